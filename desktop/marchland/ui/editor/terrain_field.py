"""A combo box for a terrain's name."""

from marchland.render.styles.colour_modes import TERRAIN_COLOURS
from marchland.ui.documents.document import Document
from marchland.ui.widgets.inputs import Combo


class TerrainField(Combo):
    """Any word is a terrain. The list offers the usual ones and those that the map has."""

    def __init__(self, document: Document) -> None:
        super().__init__((name, name) for name in TERRAIN_COLOURS)
        self._document = document
        self.setEditable(True)
        self.setInsertPolicy(self.InsertPolicy.NoInsert)
        self.setAccessibleName("Terrain")
        self.setFixedWidth(132)
        self.setEditText("")

    def showPopup(self) -> None:
        text, used = self.currentText(), {region.terrain for region in self._document.map.regions}
        self.offer((name, name) for name in dict.fromkeys([*TERRAIN_COLOURS, *sorted(used - {""})]))
        self.setEditText(text)
        super().showPopup()
