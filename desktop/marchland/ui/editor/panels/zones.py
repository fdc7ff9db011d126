"""The Zones tab."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from marchland.engine.house_rules.suggestions import suggested_bonuses, with_zone_bonuses
from marchland.engine.scenario import Scenario
from marchland.mapping.edits import zones
from marchland.mapping.model import MAX_POINTS
from marchland.render.styles.colour_modes import zone_colours
from marchland.render.styles.player_style import PlayerStyle
from marchland.ui.documents.document import Document
from marchland.ui.editor.brush_settings import BrushSettings
from marchland.ui.shell.command_binding import Commands
from marchland.ui.widgets.factories import (
    STRETCH,
    button,
    column,
    icon_button,
    label,
    number_label,
    replace_widgets,
    row,
    set_style_property,
)
from marchland.ui.widgets.inputs import Spin
from marchland.ui.widgets.named_row import NamedRow


class ZoneRow(NamedRow):
    """A zone's colour, name, totals and bonus."""

    def __init__(self, select: Callable[[], object], remove: Callable[[], object]) -> None:
        super().__init__("Zone's name")
        self.regions, self.points = number_label("", 24), number_label("", 26)
        self.bonus = Spin(0, MAX_POINTS)
        self.bonus.setButtonSymbols(Spin.ButtonSymbols.NoButtons)
        self.bonus.setAlignment(Qt.AlignmentFlag.AlignRight)
        self.bonus.setFixedWidth(32)
        self.bonus.setObjectName("narrow")
        self.bonus.installEventFilter(self)
        self.select = icon_button("select", "Select its regions", select)
        self.remove = icon_button("close", "Remove this zone", remove)
        self.points.setMaximumWidth(40)
        for narrow in (self.select, self.remove):
            narrow.setFixedWidth(20)
            narrow.setObjectName("narrow")
        for widget in (self.regions, self.points, self.bonus, self.select, self.remove):
            self.parts.addWidget(widget)
        self.parts.setStretchFactor(self.name, 1)


class ZonesPanel(QWidget):
    """A row for each zone, with its totals. The shaded one is the zone that the brush paints."""

    def __init__(self, document: Document, brush: BrushSettings, commands: Commands) -> None:
        super().__init__()
        self._document, self._brush, self._commands = document, brush, commands
        self.rows: dict[str, ZoneRow] = {}
        self._column = column(spacing=0)
        self.add = button("Add a zone", self._add)
        advice = (
            "A zone is a set of regions, such as a continent. "
            "Choose one and drag over the map. A region can be in several."
        )
        titles = label("regions · points · bonus", "muted")
        header = row(label("Zones", "heading"), STRETCH, titles, 42)
        self.suggestion = button("", self._take_suggestion, "chip")
        self.suggestion.setToolTip(
            "From the zone’s size, and how many of its regions are on its border"
        )
        self._suggested: dict[str, int] = {}
        self._suggested_for: object = None
        self.setLayout(
            column(
                label(advice, "muted", wrap=True),
                row(self.add, self.suggestion),
                4,
                header,
                self._column,
                STRETCH,
                margin=14,
            )
        )
        document.changed.connect(self._refresh)
        brush.changed.connect(self._refresh)

    def showEvent(self, event: object) -> None:
        self._refresh()

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        map_, chosen = self._document.map, self._brush.zone
        if list(self.rows) != [zone.id for zone in map_.zones]:
            self.rows = {zone.id: self._row(zone.id) for zone in map_.zones}
            replace_widgets(self._column, self.rows.values())
        if self._suggested_for is not map_.regions:
            self._suggested_for, self._suggested = map_.regions, suggested_bonuses(map_)
        colours = zone_colours(map_)
        for zone in map_.zones:
            widget, points = (
                self.rows[zone.id],
                [r.points for r in map_.regions if zone.id in r.zones],
            )
            widget.show_named(zone.name, zone.id, PlayerStyle(colours[zone.id], 0))
            widget.regions.setText(str(len(points)))
            widget.points.setText(str(sum(points)))
            widget.bonus.show_value(zone.bonus)
            widget.bonus.setAccessibleName(f"Bonus of {zone.title}")
            widget.bonus.setToolTip(
                f"For holding all of it. Suggested: {self._suggested.get(zone.id, 0)}"
            )
            set_style_property(widget, "chosen", zone is chosen)
        suggested = self._suggested.get(chosen.id, 0) if chosen else 0
        self.suggestion.setText(f"Suggested bonus: {suggested}")
        self.suggestion.setVisible(bool(chosen and suggested and suggested != chosen.bonus))

    def _take_suggestion(self) -> None:
        if zone := self._brush.zone:
            self._set_bonus(zone.id, self._suggested[zone.id])

    def _set_bonus(self, zone: str, bonus: int) -> None:
        """The first bonus that a scenario's map gets also turns the house rule on."""
        ruleset = self._document.ruleset

        def make(scenario: Scenario) -> Scenario:
            is_first = bonus and not any(it.bonus for it in scenario.map.zones)
            scenario = scenario.after(zones.change_zone(scenario.map, zone, bonus=bonus))
            is_taken = ruleset and ruleset.house_rules.takes("zone_bonuses")
            return with_zone_bonuses(scenario) if is_first and is_taken else scenario

        self._document.change("Set bonus", make, zone)

    def _row(self, zone: str) -> ZoneRow:
        document = self._document

        def select() -> None:
            self._commands["tool.select"].trigger()
            document.select(region.id for region in document.map.regions if zone in region.zones)

        def edit(field: str, value: str) -> None:
            name = "Rename zone" if field == "name" else "Recolour zone"
            document.change_map(
                name, lambda map_: zones.change_zone(map_, zone, **{field: value}), zone
            )

        widget = ZoneRow(
            select,
            lambda: document.change_map("Remove zone", lambda map_: zones.remove_zone(map_, zone)),
        )
        widget.edited.connect(edit)
        widget.bonus.valueChanged.connect(partial(self._set_bonus, zone))
        widget.name.returnPressed.connect(self._commands["tool.zone"].trigger)
        widget.touched.connect(partial(self._brush.choose_zone, zone))
        return widget

    def _add(self) -> None:
        self._document.change_map("Add zone", lambda map_: zones.add_zone(map_, "Zone"))
        zone = self._document.map.zones[-1].id
        self._brush.choose_zone(zone)
        self._commands["tool.zone"].trigger()
        self.rows[zone].name.setFocus()
        self.rows[zone].name.selectAll()
