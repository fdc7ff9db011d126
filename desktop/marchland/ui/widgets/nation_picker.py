"""A combo box of a ruleset's nations."""

from collections.abc import Sequence

from PySide6.QtCore import Qt

from marchland.engine.interface.ruleset import NationChoice
from marchland.ui.widgets.factories import tooltip
from marchland.ui.widgets.inputs import Combo


class NationPicker(Combo):
    """Offers nations, with each one's summary as a tooltip."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Nation")
        self._offered: list[NationChoice] = []

    def show_nations(self, nations: Sequence[NationChoice], chosen: str) -> None:
        """A nation that the tables lack is shown too, until another is chosen."""
        offered = list(nations)
        if all(nation.id != chosen for nation in nations):
            offered.insert(0, NationChoice(chosen, chosen or "No nation", ""))
        if offered != self._offered:
            self._offered = offered
            self.offer((nation.id, nation.name) for nation in offered)
            for index, nation in enumerate(offered):
                self.setItemData(index, tooltip(nation.summary), Qt.ItemDataRole.ToolTipRole)
            self.view().setMinimumWidth(min(320, self.view().sizeHintForColumn(0) + 24))
        self.choose(chosen)

    @property
    def summary(self) -> str:
        return self._offered[self.currentIndex()].summary if self._offered else ""
