"""The Zones tab."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from marchland.mapping.edits import zones
from marchland.render.styles.colour_modes import zone_colours
from marchland.render.styles.player_style import PlayerStyle
from marchland.ui.documents.document import Document
from marchland.ui.editor.brush_settings import BrushSettings
from marchland.ui.shell.commands import Commands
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
from marchland.ui.widgets.named_row import NamedRow


class ZoneRow(NamedRow):
    """A zone's colour, name and totals."""

    def __init__(self, select: Callable[[], object], remove: Callable[[], object]) -> None:
        super().__init__("Zone's name")
        self.regions, self.points = number_label("", 30), number_label("", 34)
        self.select = icon_button("select", "Select its regions", select)
        self.remove = icon_button("close", "Remove this zone", remove)
        for widget in (self.regions, self.points, self.select, self.remove):
            self.parts.addWidget(widget)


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
        header = row(label("Zones", "heading"), STRETCH, label("regions · points", "muted"), 54)
        self.setLayout(
            column(
                label(advice, "muted", wrap=True),
                self.add,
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
        colours = zone_colours(map_)
        for zone in map_.zones:
            widget, points = (
                self.rows[zone.id],
                [r.points for r in map_.regions if zone.id in r.zones],
            )
            widget.show_named(zone.name, zone.id, PlayerStyle(colours[zone.id], 0))
            widget.regions.setText(str(len(points)))
            widget.points.setText(str(sum(points)))
            set_style_property(widget, "chosen", zone is chosen)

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
