from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QListWidget, QListWidgetItem, QWidget

from marchland.mapping.atlas import catalogue
from marchland.mapping.atlas.making import FEWEST_REGIONS, MOST_REGIONS, atlas_map
from marchland.mapping.model import Map
from marchland.render.fonts import font
from marchland.ui.start.new_map_dialog import NewMapDialog
from marchland.ui.start.previews import made_by
from marchland.ui.start.world_picker import WorldPicker
from marchland.ui.widgets.basic import Spin, column, label, row
from marchland.ui.widgets.elided import ElidedLabel
from marchland.ui.widgets.finder import folded
from marchland.ui.widgets.segmented import Segmented
from marchland.words import listed

_WORLD = "World"


class AtlasDialog(NewMapDialog):
    """A part of the world, by names or by a box, and how finely to divide it."""

    def __init__(self, parent: QWidget, create: Callable[[Map], object]) -> None:
        super().__init__(parent, "New map from the atlas", create)
        self._names: list[str] = ["Europe"]
        self._large = [_WORLD, *catalogue.continents()]
        self.picker = WorldPicker()
        self.picker.picked.connect(lambda: self._choose([]))
        self.filter = QLineEdit(placeholderText="Find a continent or country, or drag a box above")
        self.filter.textChanged.connect(self._narrow)
        self.list = QListWidget()
        self.list.setAccessibleName("Areas")
        self._items = [
            QListWidgetItem(name, self.list)
            for name in dict.fromkeys([*self._large, *catalogue.countries()])
        ]
        for item in self._items:
            # The whole row is the check box, so the box must not also toggle by itself.
            item.setFlags(Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable)
            item.setFont(font(13, bold=item.text() in self._large))
        self.list.itemClicked.connect(self._toggle)
        self.list.installEventFilter(self)
        self.filter.installEventFilter(self)
        self._chosen = ElidedLabel(role="strong")
        self.grain = Segmented(
            {"countries": "Countries", "provinces": "Provinces", "count": "About"}
        )
        self.grain.chosen.connect(self._divide)
        self.count = Spin(FEWEST_REGIONS, MOST_REGIONS)
        self.count.setValue(60)
        self.count.setAccessibleName("Land regions")
        self.count.valueChanged.connect(lambda: self._divide("count"))
        self.grain.show_choice("count")
        self._show_names()
        self.start(
            column(
                self.picker,
                self.filter,
                self.list,
                self._chosen,
                label("Land regions", "heading"),
                row(self.grain, self.count),
            )
        )

    def request(self) -> None:
        if area := tuple(self._names) or self.picker.box:
            self.job.run(
                made_by,
                atlas_map,
                area,
                self.count.value() if self.grain.choice == "count" else self.grain.choice,
            )
        else:
            self.job.cancel()
            self.object_to("Tick a continent or some countries, or drag a box on the world.")

    def _divide(self, grain: str) -> None:
        self.grain.show_choice(grain)
        self.reconsider()

    def _toggle(self, item: QListWidgetItem) -> None:
        """A country replaces continents, and the world replaces everything; likes add up."""
        name = item.text()
        alike = [
            other
            for other in self._names
            if _WORLD not in (name, other) and (other in self._large) == (name in self._large)
        ]
        self.picker.clear()
        self._choose(
            [other for other in self._names if other != name]
            if name in self._names
            else [*alike, name]
        )

    def _choose(self, names: list[str]) -> None:
        self._names = names
        self._show_names()
        self.reconsider()

    def _show_names(self) -> None:
        for item in self._items:
            item.setCheckState(
                Qt.CheckState.Checked if item.text() in self._names else Qt.CheckState.Unchecked
            )
        self._chosen.setText(
            listed(self._names) or ("The box" if self.picker.box else "Nothing is chosen")
        )

    def _narrow(self, text: str) -> None:
        for item in self._items:
            item.setHidden(folded(text).strip() not in folded(item.text()))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Enter after typing ticks the first match, and Space in the list ticks the present row."""
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        if watched is self.list and event.key() == Qt.Key.Key_Space and self.list.currentItem():
            self._toggle(self.list.currentItem())
            return True
        if (
            watched is self.filter
            and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
            and self.filter.text()
        ):
            typed = folded(self.filter.text()).strip()
            if shown := [item for item in self._items if not item.isHidden()]:
                self._toggle(min(shown, key=lambda item: not folded(item.text()).startswith(typed)))
                self.filter.clear()
            return True
        return False
