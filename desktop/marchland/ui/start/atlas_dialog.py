"""The dialog that makes a map from the atlas."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QListWidget, QListWidgetItem, QWidget

from marchland.mapping.atlas import catalogue
from marchland.mapping.atlas.build_map import FEWEST_REGIONS, MOST_REGIONS
from marchland.mapping.model import Map
from marchland.render.styles.fonts import font
from marchland.text import join_words
from marchland.ui.start.new_map_dialog import NewMapDialog
from marchland.ui.start.new_map_worker import NewMapResult, from_atlas
from marchland.ui.start.world_picker import WorldPicker
from marchland.ui.widgets.elided_text import ElidedLabel
from marchland.ui.widgets.factories import column, label, row
from marchland.ui.widgets.inputs import Spin
from marchland.ui.widgets.segmented_control import Segmented

_WORLD = catalogue.WORLD
# Provinces and other parts are listed only when a search finds them, and then only so many.
_MOST_FOUND = 40


class AtlasDialog(NewMapDialog):
    """A part of the world, by names or by a box, and how finely to divide it."""

    def __init__(self, parent: QWidget, create: Callable[[Map], object]) -> None:
        super().__init__(parent, "New map from the atlas", create)
        self._names: list[str] = ["Europe"]
        self._large = [_WORLD, *catalogue.continents()]
        self.picker = WorldPicker()
        self.picker.picked.connect(lambda: self._choose([]))
        self.filter = QLineEdit(placeholderText="Find a country or province, or drag a box above")
        self.filter.textChanged.connect(self._narrow)
        self.list = QListWidget()
        self.list.setAccessibleName("Areas")
        self._usual = list(
            dict.fromkeys([*self._large, *catalogue.countries(), *catalogue.groups()])
        )
        self.list.itemClicked.connect(self._toggle)
        self.list.installEventFilter(self)
        self.filter.installEventFilter(self)
        self._chosen = ElidedLabel(role="strong")
        self.granularity = Segmented(
            {"countries": "Countries", "provinces": "Provinces", "count": "About"}
        )
        self.granularity.chosen.connect(self._divide)
        self.count = Spin(FEWEST_REGIONS, MOST_REGIONS)
        self.count.setValue(60)
        self.count.setAccessibleName("Land regions")
        self.count.valueChanged.connect(lambda: self._divide("count"))
        self.granularity.show_choice("count")
        self._narrow("")
        self.start(
            column(
                self.picker,
                self.filter,
                self.list,
                self._chosen,
                label("Land regions", "heading"),
                row(self.granularity, self.count),
            )
        )
        self.remarks.show()

    def start_task(self) -> None:
        if area := tuple(self._names) or self.picker.box:
            self.task.restart(
                from_atlas,
                area,
                self.count.value()
                if self.granularity.choice == "count"
                else self.granularity.choice,
            )
        else:
            self.task.cancel()
            self.show_error("Tick a continent or some countries, or drag a box on the world.")

    def show_details(self, new_map: NewMapResult) -> None:
        self.remarks.setPlainText("\n".join(new_map.report) or "Nothing is left out.")

    def _divide(self, granularity: str) -> None:
        self.granularity.show_choice(granularity)
        self.schedule_preview()

    def _toggle(self, item: QListWidgetItem) -> None:
        """Tick or untick an area. Areas of one level add up; another level replaces them."""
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
        self.schedule_preview()

    def _show_names(self) -> None:
        self.picker.highlight(self._names)
        for item in map(self.list.item, range(self.list.count())):
            item.setCheckState(
                Qt.CheckState.Checked if item.text() in self._names else Qt.CheckState.Unchecked
            )
        self._chosen.setText(
            join_words(self._names) or ("The box" if self.picker.box else "Nothing is chosen")
        )

    def _narrow(self, text: str) -> None:
        """Without a search, the list also has the provinces that are ticked."""
        extra = [name for name in self._names if name not in self._usual]
        names = (
            catalogue.search_areas(text)[:_MOST_FOUND] if text.strip() else [*extra, *self._usual]
        )
        self.list.clear()
        for name in names:
            item = QListWidgetItem(name, self.list)
            # The whole row is the check box, so the box must not also toggle by itself.
            item.setFlags(Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable)
            item.setFont(font(13, bold=name in self._large))
        self._show_names()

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
            if self.list.count():
                self._toggle(self.list.item(0))
                self.filter.clear()
            return True
        return False
