"""The Regions tab."""

from functools import partial
from itertools import compress, pairwise

from PySide6.QtCore import QStringListModel, Qt, Signal
from PySide6.QtWidgets import QCompleter, QLayout, QLineEdit, QPushButton, QWidget

from marchland.mapping.edits.region_edits import change_regions
from marchland.mapping.model import MAX_POINTS, Region, Zone
from marchland.render.styles.player_style import PlayerStyle
from marchland.text import join_words, pluralise
from marchland.ui.documents.document import Document
from marchland.ui.editor import region_edits
from marchland.ui.editor.brush_settings import BrushSettings
from marchland.ui.editor.panels.map_style import MapStylePanel
from marchland.ui.editor.panels.number_fields import NumberFields
from marchland.ui.editor.terrain_field import TerrainField
from marchland.ui.shell.command_binding import Commands
from marchland.ui.shell.key_names import ENTER
from marchland.ui.widgets.emblems import emblem
from marchland.ui.widgets.factories import (
    STRETCH,
    button,
    column,
    framed,
    label,
    replace_widgets,
    row,
    tooltip,
)
from marchland.ui.widgets.flow_layout import FlowLayout
from marchland.ui.widgets.inputs import Spin
from marchland.ui.widgets.segmented_control import Segmented

_MIXED = -1


class RegionsPanel(QWidget):
    """The selected regions' name, kind, points, zones and neighbours; or, with none, the whole map."""

    finished_typing = Signal()

    def __init__(self, document: Document, brush: BrushSettings, commands: Commands) -> None:
        super().__init__()
        self._brush = brush
        self._document = document
        self.name = QLineEdit()
        self.name.setAccessibleName("Region's name")
        self.name.textEdited.connect(partial(region_edits.rename, document))
        self.name.returnPressed.connect(self.finished_typing)
        self.kind = Segmented({"land": "Land", "sea": "Sea", "impassable": "Impassable"})
        self.kind.chosen.connect(partial(region_edits.set_kind, document))
        self.points = Spin(0, MAX_POINTS)
        self.points.setAccessibleName("Resource points")
        self.points.setFixedWidth(132)
        self.points.valueChanged.connect(self._set_points)
        self.numbers = NumberFields(document)
        self.terrain = TerrainField(document)
        self._terrain_typing = document.scenario, document.scenario, document.selection
        self.terrain.textActivated.connect(self._set_terrain)
        if typing := self.terrain.lineEdit():
            typing.textEdited.connect(self._set_terrain)
        self.new_zone = QLineEdit(placeholderText=f"Type a zone and press {ENTER}")
        self._zone_names = QStringListModel(self)
        completer = QCompleter(self._zone_names, self)
        completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self.new_zone.setCompleter(completer)
        self.new_zone.returnPressed.connect(self._add_zone)
        completer.activated.connect(self.new_zone.clear, Qt.ConnectionType.QueuedConnection)
        self._heading, self._summary = label(role="heading"), label(wrap=True)
        self._neighbours, self._advice = label(wrap=True), label(role="muted", wrap=True)
        self._zones = FlowLayout(4)
        self._whole_map = framed(
            column(
                button("Fill the seas…", commands["tool.seas"].trigger),
                _border_buttons(commands),
                button("Table of regions", commands["view.table"].trigger),
            )
        )
        self._trace = button("Trace a picture…", commands["map.picture"].trigger)
        self.split = button("Split evenly…", commands["tool.split"].trigger)
        self.merge = button("Merge", commands["edit.merge"].trigger)
        self.delete = button("Delete", commands["edit.delete"].trigger)
        self._selected = framed(
            column(
                self._heading,
                row(self.name, button("Invent", commands["edit.invent"].trigger)),
                self.kind,
                row(label("Resource points"), STRETCH, self.points),
                self.numbers,
                row(label("Terrain"), STRETCH, self.terrain),
                8,
                label("Zones", "heading"),
                framed(self._zones),
                self.new_zone,
                8,
                label("Neighbours", "heading"),
                self._neighbours,
                8,
                row(self.split, self.merge, self.delete),
                _border_buttons(commands),
            )
        )
        self.map_style = MapStylePanel(document)
        self._overview = framed(
            column(
                label("This map", "heading"),
                self._summary,
                self._advice,
                8,
                self._whole_map,
                self._trace,
                8,
                self.map_style,
            )
        )
        self.setLayout(column(self._selected, self._overview, STRETCH, margin=14))
        document.selection_changed.connect(self._refresh)
        self._refresh()

    def start_renaming(self) -> None:
        self.name.setFocus()
        self.name.selectAll()

    def _refresh(self) -> None:
        map_ = self._document.map
        regions = [map_.by_id[region] for region in self._document.selection]
        self._selected.setVisible(bool(regions))
        self._overview.setVisible(not regions)
        if regions:
            self._show_regions(regions)
        else:
            self._show_overview()

    def _show_regions(self, regions: list[Region]) -> None:
        map_, first, is_one = self._document.map, regions[0], len(regions) == 1
        total = pluralise(sum(region.points for region in regions), "point")
        self._heading.setText(("Region" if is_one else f"{len(regions)} regions · {total}").upper())
        self.name.setPlaceholderText(first.id if is_one else "One name, numbered")
        if (is_one and self.name.text() != first.name) or not (is_one or self.name.hasFocus()):
            self.name.setText(first.name if is_one else "")
        self.kind.show_choice(first.kind if all(r.kind == first.kind for r in regions) else None)
        is_even = all(region.points == first.points for region in regions)
        if self.points.minimum() != (least := 0 if is_even else _MIXED):
            self.points.blockSignals(True)
            self.points.setSpecialValueText("" if is_even else "Mixed")
            self.points.setMinimum(least)
            self.points.blockSignals(False)
        self.points.show_value(first.points if is_even else _MIXED)
        self.numbers.show_regions(regions)
        # These fields come and go with the ruleset, and Qt would put new ones last.
        for before, after in pairwise([self.points, *self.numbers.spins.values()]):
            self.setTabOrder(before, after)
        self._zone_names.setStringList(list(dict.fromkeys(zone.title for zone in map_.zones)))
        chips = []
        for zone in map_.zones:
            if members := sum(zone.id in region.zones for region in regions):
                share = "" if members == len(regions) else f" ({members})"
                chips.append(_chip(zone, f"{zone.title}{share}  ×", "Take out of this zone"))
                chips[-1].clicked.connect(
                    lambda _=False, zone=zone: region_edits.take_out_of_zone(
                        self._document, zone.id
                    )
                )
        replace_widgets(self._zones, chips)
        selection = set(self._document.selection)
        around = dict.fromkeys(
            n for r in regions for n in map_.neighbours_of(r.id) if n not in selection
        )
        self._neighbours.setText(
            join_words([map_.title_of(region) for region in around], most=14) or "None"
        )
        self.merge.setEnabled(not is_one)
        terrain = (
            first.terrain if all(region.terrain == first.terrain for region in regions) else ""
        )
        if self.terrain.currentText().strip() != terrain:
            self.terrain.setEditText(terrain)

    def _show_overview(self) -> None:
        map_ = self._document.map
        land = [region.points for region in map_.regions if region.kind == "land"]
        seas = sum(
            region.kind == "sea" for region in compress(map_.regions, (~map_.is_land).tolist())
        )
        points = pluralise(sum(land), "point")
        self._summary.setText(
            f"{pluralise(len(land), 'land region')}, {pluralise(seas, 'sea')}, {points}"
            if map_.regions
            else "It is empty."
        )
        self._advice.setText(
            "Select a region to name it and give it points and zones."
            if map_.regions
            else "Draw a region by dragging around it, or by clicking its corners.\n\n"
            "Let the next one overlap it: the overlap is clipped away and the two share a border. "
            "Or draw a continent and split it evenly.\n\n"
            "When the land is done, “Fill the seas” does the water."
        )
        self._whole_map.setVisible(bool(map_.regions))
        self._trace.setVisible(not map_.background)

    def _set_terrain(self, terrain: str) -> None:
        """Each letter edits the scenario as it was before typing, so a rule can follow a new name."""
        document, (start, last, selection) = self._document, self._terrain_typing
        if last is not document.scenario or selection != document.selection:
            start = document.scenario
        changes = {region: {"terrain": terrain.strip()} for region in document.selection}
        edited = start.after(change_regions(start.map, changes))
        document.change("Set terrain", lambda _: edited, document.selection)
        self._terrain_typing = start, document.scenario, document.selection

    def _set_points(self, points: int) -> None:
        if points != _MIXED:
            region_edits.set_field(self._document, "Set points", "points", points)

    def _add_zone(self) -> None:
        if name := self.new_zone.text().strip():
            region_edits.put_in_zone(self._document, name, self._brush.zone_set)
        self.new_zone.clear()
        self.finished_typing.emit()


def _border_buttons(commands: Commands) -> QLayout:
    names = ("simplify", "smooth", "roughen")
    return row(
        *(button(f"{name.capitalize()}…", commands[f"tool.{name}"].trigger) for name in names)
    )


def _chip(zone: Zone, text: str, tip: str) -> QPushButton:
    chip = button(text, role="chip")
    chip.setToolTip(tooltip(tip))
    if zone.colour:
        chip.setIcon(emblem(PlayerStyle(zone.colour, 1)))
    return chip
