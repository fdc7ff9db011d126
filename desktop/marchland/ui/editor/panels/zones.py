"""The Zones tab."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from marchland.engine.house_rules.suggestions import suggested_bonuses
from marchland.mapping.edits import zones
from marchland.mapping.edits.zone_sets import zone_sets_of
from marchland.mapping.model import MAX_POINTS
from marchland.render.styles.colour_modes import zone_colours
from marchland.render.styles.player_style import PlayerStyle
from marchland.ui.documents.document import Document
from marchland.ui.editor.brush_settings import BrushSettings
from marchland.ui.editor.panels.zone_set_menu import ZoneSetMenu, change_bonuses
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
from marchland.ui.widgets.inputs import Combo, Spin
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
    """A row for each zone of the set on show. The shaded one is the zone that the brush paints."""

    def __init__(self, document: Document, brush: BrushSettings, commands: Commands) -> None:
        super().__init__()
        self._document, self._brush, self._commands = document, brush, commands
        self.rows: dict[str, ZoneRow] = {}
        self._column = column(spacing=0)
        self.add = button("Add a zone", self._add)
        self._advice = label(role="muted", wrap=True)
        self.sets = Combo()
        self.sets.setAccessibleName("Zone set")
        self.sets.activated.connect(self._show_set)
        self.menu = ZoneSetMenu(self, document, brush)
        self.menu.set_changed.connect(commands["colour.zone"].trigger)
        self.whole_set = button("")
        self.whole_set.setMenu(self.menu)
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
                self._advice,
                row(self.sets, self.whole_set),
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
        map_, chosen, shown = self._document.map, self._brush.zone, self._brush.zones
        sets, name = zone_sets_of(map_), self._brush.zone_set
        self.sets.offer(sets.items())
        self.sets.choose(name)
        self.sets.setVisible(bool(sets))
        self.whole_set.setText("This set" if sets else "All zones")
        self.whole_set.setVisible(bool(sets or shown[1:]))
        rule = (
            "A region leaves its other zones of this set."
            if name
            else "A region can be in several."
        )
        self._advice.setText(
            "A zone is a group of regions, such as a continent. "
            f"Choose one and drag over the map. {rule}"
        )
        if list(self.rows) != [zone.id for zone in shown]:
            self.rows = {zone.id: self._row(zone.id) for zone in shown}
            replace_widgets(self._column, self.rows.values())
        if self._suggested_for is not map_.regions:
            self._suggested_for, self._suggested = map_.regions, suggested_bonuses(map_)
        colours = zone_colours(map_)
        for zone in shown:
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

    def _show_set(self) -> None:
        self._brush.choose_zone_set(self.sets.currentData())
        self._commands["colour.zone"].trigger()

    def _take_suggestion(self) -> None:
        if zone := self._brush.zone:
            self._set_bonus(zone.id, self._suggested[zone.id])

    def _set_bonus(self, zone: str, bonus: int) -> None:
        edit = partial(zones.change_zone, zone_id=zone, bonus=bonus)
        change_bonuses(self._document, "Set bonus", edit, zone)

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
            lambda: document.change_map(
                "Remove zone", lambda map_: zones.remove_zones(map_, {zone})
            ),
        )
        widget.edited.connect(edit)
        widget.bonus.valueChanged.connect(partial(self._set_bonus, zone))
        widget.name.returnPressed.connect(self._commands["tool.zone"].trigger)
        widget.touched.connect(partial(self._brush.choose_zone, zone))
        return widget

    def _add(self) -> None:
        name = self._brush.zone_set
        if not self._document.change_map("Add zone", lambda it: zones.add_zone(it, "Zone", name)):
            return
        zone = self._document.map.zones[-1].id
        self._brush.choose_zone(zone)
        self._commands["tool.zone"].trigger()
        self.rows[zone].begin_naming()
