"""The brushes for points, zones, terrain and kind."""

from PySide6.QtGui import QKeyEvent

from marchland.engine.interface.ruleset import RegionNumber
from marchland.engine.map_changes import set_region_kind
from marchland.engine.scenario import Scenario
from marchland.mapping.edits import zones
from marchland.mapping.edits.region_edits import change_regions, set_number
from marchland.mapping.model import MAX_POINTS, Region
from marchland.problems import EditError
from marchland.text import pluralise, quote_text
from marchland.ui.canvas.overlay import Overlay
from marchland.ui.canvas.tool import Pointer
from marchland.ui.documents.document import Document
from marchland.ui.editor.brush_settings import BrushSettings
from marchland.ui.editor.terrain_field import TerrainField
from marchland.ui.editor.tools.region_brush import RegionBrush
from marchland.ui.shell.key_names import CTRL
from marchland.ui.widgets.factories import framed, row
from marchland.ui.widgets.inputs import Combo, Spin
from marchland.ui.widgets.segmented_control import Segmented


class _AttributeBrush(RegionBrush):
    def activate(self) -> None:
        self.document.select(())

    def paint_under(self, overlay: Overlay) -> None:
        overlay.regions(self.hovered, overlay.theme.accent, 0.1, 1.5)


class PointsBrush(_AttributeBrush):
    """Paints resource points, or one of the numbers that the ruleset reads."""

    name = "Paint points"
    colouring = "points"

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.points = Spin(0, MAX_POINTS)
        self.points.setValue(2)
        self.points.setAccessibleName("Points to paint")
        self.points.valueChanged.connect(lambda: self.changed.emit())
        self.what = Combo()
        self.what.setFixedWidth(150)
        self.what.setAccessibleName("Figure to paint")
        self.what.activated.connect(self._follow_choice)
        self.options = framed(row(self.what, self.points))
        self._numbers: dict[str, RegionNumber] = {}
        document.changed.connect(self._list_numbers)
        self._list_numbers()

    @property
    def _number(self) -> RegionNumber | None:
        return self._numbers.get(self.what.currentData())

    def _list_numbers(self) -> None:
        ruleset = self.document.ruleset
        self._numbers = {number.key: number for number in ruleset.region_numbers} if ruleset else {}
        labels = [(key, number.label) for key, number in self._numbers.items()]
        self.what.offer([("", "Resource points"), *labels])
        self.what.setVisible(bool(labels))
        self._follow_choice()

    def _follow_choice(self) -> None:
        number = self._number
        self.name = f"Paint {number.label.lower() if number else 'points'}"
        if self.points.maximum() != (most := number.maximum if number else MAX_POINTS):
            self.points.setMaximum(most)
        self.changed.emit()

    def hint(self) -> str:
        value, number = self.points.value(), self._number
        figure = f"{number.label.lower()} {value}" if number else pluralise(value, "point")
        return f"Drag over land to give it {figure}. Digits change that"

    def key(self, event: QKeyEvent) -> bool:
        if event.text().isdecimal():
            self.points.setValue(int(event.text()))
        return event.text().isdecimal()

    def apply(
        self, scenario: Scenario, region: Region, pointer: Pointer, *, erases: bool
    ) -> Scenario:
        if region.kind != "land" and not erases:
            raise EditError(f"{region.title} is not land, so its points would go to nobody.")
        value = None if erases else self.points.value()
        if number := self._number:
            return scenario.after(set_number(scenario.map, [region.id], number.key, value))
        return scenario.after(change_regions(scenario.map, {region.id: {"points": value or 0}}))


class ZoneBrush(_AttributeBrush):
    """Adds regions to the chosen zone."""

    name = "Paint zone"
    colouring = "zone"
    tab = "zones"

    def __init__(self, document: Document, brush: BrushSettings) -> None:
        super().__init__(document)
        self._brush = brush
        self.options = self._zones = Combo()
        self._zones.setFixedWidth(170)
        self._zones.setAccessibleName("Zone to paint")
        self._zones.activated.connect(lambda: brush.choose_zone(self._zones.currentData()))
        document.changed.connect(self._list_zones)
        brush.changed.connect(self._list_zones)

    def _list_zones(self) -> None:
        self._zones.offer(
            [(zone.id, zone.title) for zone in self._brush.zones] or [("", "A new zone")]
        )
        self._zones.choose(zone.id if (zone := self._brush.zone) else "")

    def hint(self) -> str:
        name = quote_text(zone.title) if (zone := self._brush.zone) else "a new zone"
        verb = "move them to" if zone and zone.set else "put them in"
        return f"Drag over regions to {verb} {name}. Right-click or {CTRL} takes them out"

    def apply(
        self, scenario: Scenario, region: Region, pointer: Pointer, *, erases: bool
    ) -> Scenario:
        map_, zone = (
            (scenario.map, self._brush.zone)
            if self._brush.zone
            else zones.find_or_add_zone(scenario.map, "Zone")
        )
        return scenario.after(zones.set_members(map_, zone.id, {region.id: not erases}))

    def paint_under(self, overlay: Overlay) -> None:
        if zone := self._brush.zone:
            overlay.regions(
                [r.id for r in self.document.map.regions if zone.id in r.zones],
                overlay.theme.ink,
                0,
                1.4,
            )
        super().paint_under(overlay)


class TerrainBrush(_AttributeBrush):
    """Sets regions' terrain."""

    name = "Paint terrain"
    colouring = "terrain"

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.options = self.terrain = TerrainField(document)
        self.terrain.setEditText("forest")

    def hint(self) -> str:
        return f"Choose or type a terrain, and drag over regions. Right-click or {CTRL} clears it"

    def apply(
        self, scenario: Scenario, region: Region, pointer: Pointer, *, erases: bool
    ) -> Scenario:
        terrain = "" if erases else self.terrain.currentText().strip()
        return scenario.after(change_regions(scenario.map, {region.id: {"terrain": terrain}}))


class KindBrush(_AttributeBrush):
    """Makes regions land, sea or impassable."""

    name = "Paint kind"

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.options = self._kinds = Segmented(
            {"land": "Land", "sea": "Sea", "impassable": "Impassable"}
        )
        self._kinds.chosen.connect(self._kinds.show_choice)
        self._kinds.show_choice("sea")

    def hint(self) -> str:
        return f"Drag over regions to change their kind. Right-click or {CTRL} makes them land"

    def apply(
        self, scenario: Scenario, region: Region, pointer: Pointer, *, erases: bool
    ) -> Scenario:
        return set_region_kind(
            scenario, [region.id], "land" if erases else self._kinds.choice or "land"
        )
