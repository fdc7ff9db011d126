"""The tools that follow real borders: Paint provinces and Split along real borders."""

import math
from collections.abc import Callable

import shapely
from PySide6.QtCore import Qt

from marchland.geometry.shapes import Point, Shape
from marchland.mapping.atlas.data import YEARS
from marchland.mapping.atlas.province_groups import Granularity
from marchland.mapping.atlas.real_provinces import (
    Reach,
    RealArea,
    area_around,
    place_of,
    real_provinces,
)
from marchland.mapping.edits.real_borders import paint_provinces, split_along_borders
from marchland.mapping.edits.result import Edit
from marchland.mapping.model import Map
from marchland.problems import EditError
from marchland.text import join_words, pluralise
from marchland.ui.canvas.overlay import Overlay
from marchland.ui.canvas.tool import Pointer
from marchland.ui.documents.document import Document
from marchland.ui.editor.real_geography import RealGeography
from marchland.ui.editor.tools.edit_tool import EditTool
from marchland.ui.editor.tools.shapes.split_fill_smooth import Operation
from marchland.ui.shell.key_names import CTRL, ESC, SHIFT
from marchland.ui.widgets.factories import button, framed, row
from marchland.ui.widgets.inputs import Combo
from marchland.ui.widgets.segmented_control import Segmented

_REACHES: dict[str, Reach] = {"Province": "province", "District": "district", "Country": "country"}
# A quick drag is looked at this many pixels apart.
_DRAG_STEP = 3
# A drag that ends within this many pixels of its start is a loop.
_LOOP_GAP = 16


def _year_choice(geography: RealGeography, tool: EditTool) -> Combo:
    choice = Combo([(None, "Today"), *((year, str(year)) for year in YEARS)])
    choice.setAccessibleName("Year of the borders")
    choice.setToolTip("Year of the borders")
    choice.setFixedWidth(84)
    choice.activated.connect(lambda: geography.set_year(choice.currentData()))
    choice.activated.connect(tool.typing_finished)
    geography.changed.connect(lambda: choice.choose(geography.year))
    return choice


class ProvinceBrush(EditTool):
    """Paints real provinces into the selected land region, or with none selected into a new one."""

    cursor = Qt.CursorShape.PointingHandCursor
    uses_crosshair = True

    def __init__(self, document: Document, geography: RealGeography) -> None:
        super().__init__(document)
        self._geography = geography
        # What a drag has passed over. It becomes one edit when the button is let go.
        self._stroke: set[int] | None = None
        self._path: list[Point] = []
        # The ids and names that this tool has given. A region's follows its land until it is renamed.
        self._given_names: set[tuple[str, str]] = set()
        self._point_remainders: dict[Shape, float] = {}
        self.reach = Segmented({text: text for text in _REACHES})
        self.reach.show_choice("Province")
        self.reach.chosen.connect(self.reach.show_choice)
        self.reach.chosen.connect(self.typing_finished)
        self.new = button("New region", self._start_new_region)
        self.options = framed(row(self.reach, 4, _year_choice(geography, self), 4, self.new))
        geography.changed.connect(self.changed)

    def _start_new_region(self) -> None:
        self.document.select(())
        self.typing_finished.emit()

    @property
    def _target(self) -> str | None:
        selection, by_id = self.document.selection, self.document.map.by_id
        return selection[0] if len(selection) == 1 and by_id[selection[0]].kind == "land" else None

    def hint(self) -> str:
        if not self._geography.provinces:
            return self._geography.error or "Reading the atlas…"
        if target := self._target:
            name = self.document.map.title_of(target)
            return f"Click, drag or circle to add to {name}. {SHIFT} takes a country, {ESC} starts anew"
        return (
            f"Paint a new region, or {CTRL}+click one to add to it. {SHIFT} takes a whole country"
        )

    def _area_at(self, pointer: Pointer | None) -> RealArea | None:
        if not pointer or not (real := self._geography.provinces):
            return None
        region = self.document.map.region_at(pointer.point)
        if not region or region.is_water or (number := real.province_at(pointer.point)) is None:
            return None
        reach = "country" if pointer.shift else _REACHES[self.reach.choice or "Province"]
        return area_around(number, reach, real.year)

    def click(self, pointer: Pointer) -> None:
        if pointer.control:
            self.select_at(pointer._replace(modifiers=Qt.KeyboardModifier.NoModifier))
        else:
            self.begin_drag(pointer)
            self.end_drag(pointer)

    def begin_drag(self, pointer: Pointer) -> None:
        if self._geography.wait():
            self._stroke, self._path, self.pointer = set(), [pointer.point], pointer
            self.drag(pointer)

    def drag(self, pointer: Pointer) -> None:
        if self._stroke is not None:
            map_, last = self.document.map, self.pointer or pointer
            way = shapely.linestrings(
                [last.point, map_.nearest_repetition(pointer.point, last.point)]
            )
            self._path.append(map_.nearest_repetition(pointer.point, self._path[-1]))
            way = way.segmentize(_DRAG_STEP * pointer.pixel) if way.length else way
            for x, y in way.coords:
                if area := self._area_at(pointer._replace(point=map_.wrapped((x, y)))):
                    self._stroke |= area.provinces
        self.hover(pointer)

    def end_drag(self, pointer: Pointer) -> None:
        self.drag(pointer)
        provinces, real, target = self._stroke, self._geography.provinces, self._target
        self.cancel()
        if not provinces or not real:
            return
        path = self._path
        if len(path) > 3 and math.dist(path[0], path[-1]) < _LOOP_GAP * pointer.pixel:
            provinces |= real.provinces_inside(path)
        document = self.document
        renames = not target or (target, document.map.title_of(target)) in self._given_names
        is_done = document.change_map(
            "Paint provinces",
            lambda map_: paint_provinces(
                map_, real, provinces, target, renames, self._point_remainders
            ),
        )
        if is_done and renames and (made := self._target):
            self._given_names.add((made, document.map.title_of(made)))

    @property
    def is_busy(self) -> bool:
        return self._stroke is not None

    def cancel(self) -> None:
        self._stroke = None
        self.changed.emit()

    def _shapes_of(self, provinces: set[int] | frozenset[int]) -> list[Shape]:
        real = self._geography.provinces
        return list(real.cells.polygons[real.cells_of(provinces)]) if real else []

    def paint_under(self, overlay: Overlay) -> None:
        self.paint_selection(overlay)
        if self._stroke:
            overlay.shapes(self._shapes_of(self._stroke), overlay.theme.accent, 0.35)
        elif self.pointer and self.pointer.control:
            overlay.regions(self.hovered, overlay.theme.accent, 0.1, 1.5)
        elif area := self._area_at(self.pointer):
            overlay.shapes(self._shapes_of(area.provinces), overlay.theme.target, 0.4, 1)

    def paint_once(self, overlay: Overlay) -> None:
        if self.pointer and not self.pointer.control and (area := self._area_at(self.pointer)):
            overlay.callout(self.pointer.screen, area.name, [area.country] if area.country else [])


class RealSplitTool(Operation):
    """Splits the selection into its countries, its provinces or groups of them."""

    name = "Split along real borders"

    def __init__(self, document: Document, geography: RealGeography) -> None:
        super().__init__(document)
        self._geography = geography
        self.into = Segmented({"countries": "Countries", "provinces": "Provinces", "": "Groups"})
        self.into.show_choice("")
        self.into.chosen.connect(self._choose)
        self.count = self.count_field(2, 200, 3, "Groups")
        year = _year_choice(geography, self)
        year.activated.connect(self.schedule_preview)
        self.set_controls(self.into, self.count, year)

    def _choose(self, choice: str) -> None:
        self.into.show_choice(choice)
        self.count.setEnabled(not choice)
        self.schedule_preview()
        if choice:
            self.typing_finished.emit()
        else:
            self.count.setFocus()

    def edit_function(self) -> Callable[[Map], Edit]:
        selection, year = self.document.selection, self._geography.year
        named: dict[str | None, Granularity] = {"countries": "countries", "provinces": "provinces"}
        granularity = named.get(self.into.choice, self.count.value())

        def edit(map_: Map) -> Edit:
            if not selection or not (place := place_of(map_, year)):
                raise EditError(f"Click the region to split, and others with {SHIFT}")
            return split_along_borders(map_, real_provinces(place), selection, granularity)

        return edit

    def summary(self, outcome: Edit) -> str:
        names = join_words([outcome.map.title_of(region) for region in outcome.made], most=3)
        return f"{pluralise(len(outcome.made), 'region')}: {names}"
