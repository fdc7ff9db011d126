"""The dialog that makes a map from the atlas."""

from collections.abc import Callable

import numpy as np
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QCheckBox, QLineEdit, QListWidget, QListWidgetItem, QWidget

from marchland.mapping.atlas import catalogue
from marchland.mapping.atlas.build_map import FEWEST_REGIONS, MOST_REGIONS, AtlasOptions
from marchland.mapping.atlas.data import YEARS, Year
from marchland.mapping.georeference import georeference_for
from marchland.mapping.model import Map
from marchland.render.styles.fonts import font
from marchland.text import join_words
from marchland.ui.start.country_detail import CountryDetail
from marchland.ui.start.new_map_dialog import NewMapDialog
from marchland.ui.start.new_map_worker import NewMapResult, from_atlas, preview_viewport
from marchland.ui.start.world_picker import WorldPicker
from marchland.ui.widgets.elided_text import ElidedLabel
from marchland.ui.widgets.factories import STRETCH, column, label, row
from marchland.ui.widgets.inputs import Spin
from marchland.ui.widgets.segmented_control import Segmented

_WORLD = catalogue.WORLD
_YEARS: dict[str, Year] = {"Today": None, **{str(year): year for year in YEARS}}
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
        self._year: Year = None
        self.years = Segmented({key: key for key in _YEARS})
        self.years.show_choice("Today")
        self.years.chosen.connect(self._choose_year)
        self.keeps_borders = QCheckBox("No region crosses a country's border")
        self.keeps_borders.toggled.connect(self.schedule_preview)
        self.detail = CountryDetail()
        self.detail.changed.connect(lambda: self._divide("count"))
        self.picture.installEventFilter(self)
        self.picture.setCursor(Qt.CursorShape.PointingHandCursor)
        # The map in the picture, which stays there while the next is made.
        self._shown: Map | None = None
        self._narrow("")
        self.start(
            column(
                self.picker,
                self.filter,
                self.list,
                self._chosen,
                row(label("Borders", "heading"), STRETCH, self.years),
                label("Land regions", "heading"),
                row(self.granularity, self.count),
                self.keeps_borders,
                self.detail,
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
                AtlasOptions(self.detail.steps, self.keeps_borders.isChecked(), self._year),
            )
        else:
            self.task.cancel()
            self.show_error("Tick a continent or some countries, or drag a box on the world.")

    def show_details(self, new_map: NewMapResult) -> None:
        self._shown = new_map.map
        self.remarks.setPlainText("\n".join(new_map.report) or "Nothing is left out.")

    def _divide(self, granularity: str) -> None:
        self.granularity.show_choice(granularity)
        if granularity != "count":
            self.detail.clear()
        self.schedule_preview()

    def _choose_year(self, key: str) -> None:
        """Change the year. A country that has no name today, such as Austria-Hungary, is unticked."""
        if (year := _YEARS[key]) != self._year:
            self.years.show_choice(key)
            self._year = year
            self._choose(catalogue.names_in(self._names, year))
            self._narrow(self.filter.text())

    def _offer_detail(self, click: QMouseEvent) -> None:
        if not self._shown or not self._shown.projection or self.picture.pixmap().isNull():
            return
        point = preview_viewport(self._shown).to_map(click.position())
        region, earth = self._shown.region_at(point), georeference_for(self._shown.projection)
        if earth and region and region.kind == "land":
            longitude, latitude = earth.to_earth(np.array([point]))[0].tolist()
            country = catalogue.country_at((longitude, latitude), self._names, self._year)
            self.detail.offer(country, click.globalPosition().toPoint())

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
        self._names, self._shown = names, None
        self.detail.clear()
        self._show_names()
        self.schedule_preview()

    def _show_names(self) -> None:
        self.picker.highlight(self._names, self._year)
        for item in map(self.list.item, range(self.list.count())):
            item.setCheckState(
                Qt.CheckState.Checked if item.text() in self._names else Qt.CheckState.Unchecked
            )
        self._chosen.setText(
            join_words(self._names) or ("The box" if self.picker.box else "Nothing is chosen")
        )

    def _narrow(self, text: str) -> None:
        """Without a search, the list also has the provinces that are ticked."""
        usual = dict.fromkeys([*self._large, *catalogue.countries(self._year), *catalogue.groups()])
        names = [*(name for name in self._names if name not in usual), *usual]
        if text.strip():
            names = catalogue.search_areas(text, self._year)[:_MOST_FOUND]
        self.list.clear()
        for name in names:
            item = QListWidgetItem(name, self.list)
            # The whole row is the check box, so the box must not also toggle by itself.
            item.setFlags(Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable)
            item.setFont(font(13, bold=name in self._large))
        self._show_names()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Enter after typing ticks the first match, and Space in the list ticks the present row.

        A click on the picture offers more or less detail.
        """
        if isinstance(event, QMouseEvent) and watched is self.picture:
            if event.type() == QEvent.Type.MouseButtonRelease:
                self._offer_detail(event)
            return True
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
