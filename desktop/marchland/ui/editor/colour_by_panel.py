"""The Colour by control and legend, and building the editor's scene from the document."""

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, QRect, Qt, QTimer
from PySide6.QtWidgets import QFrame, QLayout

from marchland.engine.scenario import Scenario
from marchland.files.formats import position_of
from marchland.geometry.shapes import Point
from marchland.render.rule_marks import RuleMarks
from marchland.render.scene import Scene
from marchland.render.styles.colour_modes import (
    OWNER,
    ZONE,
    colour_modes,
    colouring_for,
    zone_set_mode,
    zone_set_of_mode,
)
from marchland.render.styles.player_style import player_styles_of
from marchland.ui.documents.document import Document
from marchland.ui.editor.brush_settings import BrushSettings
from marchland.ui.editor.real_geography import RealGeography
from marchland.ui.shell.mode_context import ModeContext
from marchland.ui.widgets.factories import column, label, row
from marchland.ui.widgets.inputs import Combo
from marchland.ui.widgets.legend import LegendWidget, tint_mark
from marchland.ui.widgets.style import theme

_MARGIN = 8
# In pixels: how far counters reach from their region's label, and how finely they are looked for.
_COUNTER_REACH, _PROBE = 40, 16
_PAUSE_MS = 150


class ColourByPanel(QFrame):
    """Puts the document on the canvas, coloured as chosen here, and shows the legend in a corner."""

    def __init__(
        self,
        context: ModeContext,
        document: Document,
        brush: BrushSettings,
        geography: RealGeography,
    ) -> None:
        super().__init__(context.canvas)
        self.setObjectName("floating")
        self._context, self._document, self._brush = context, document, brush
        self._geography = geography
        self.choice = Combo()
        self.choice.setAccessibleName("Colour by")
        self.choice.setFixedWidth(112)
        self.choice.activated.connect(lambda: self.colour_by(self.choice.currentData()))
        self._key = OWNER
        self.legend = LegendWidget()
        self._checked_view: tuple[object, ...] = ()
        self._fold_timer = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._fold_timer.timeout.connect(
            lambda: self.legend.set_in_the_way(self._covers_a_counter())
        )
        context.canvas.installEventFilter(self)
        context.canvas.corner_widget = self
        choosing = row(4, self.legend.switch, label("Colour by", "muted"), self.choice)
        parts = column(self.legend, choosing, spacing=4, margin=4)
        parts.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self.setLayout(parts)
        self.hide()
        for signal in (document.changed, document.draft_changed, brush.changed, geography.changed):
            signal.connect(self.refresh)
        context.commands["tool.sites"].toggled.connect(self.refresh)
        context.canvas.resized.connect(self._keep_in_corner)
        context.commands.bind("view.graph", self.refresh)
        for key in (OWNER, ZONE, "terrain", "points"):
            context.commands.bind(f"colour.{key}", lambda key=key: self.colour_by(key))  # type: ignore[misc]

    def colour_by(self, key: str) -> None:
        """Choose a colour mode. That of a zone set also puts the set on show in the Zones tab."""
        name = zone_set_of_mode(key)
        self._key = key if name is None else ZONE
        if name is not None:
            self._brush.choose_zone_set(name)
        self.legend.forget_choice()
        self.refresh()

    def refresh(self) -> None:
        if self.isHidden():
            return
        scenario = self._document.draft or self._document.scenario
        ways = colour_modes(scenario.map)
        key = self._key = self._key if self._key in (*ways, ZONE) else OWNER
        if key not in ways:
            key = zone_set_mode(self._brush.zone_set)
        self.choice.offer(ways.items())
        self.choice.choose(key)
        zone, position = self._brush.zone, position_of(scenario)
        tints, legend = colouring_for(scenario, key, zone.id if zone else "")
        player_styles = player_styles_of(scenario.players)
        rules = scenario.house_rules
        site_kinds = frozenset[str](rules.sites).union(
            *(it.sites for _, _, it in rules.conditions())
        )
        self._context.canvas.show_scene(
            Scene(
                scenario.map,
                theme(),
                position if key == OWNER else replace(position, owners={}),
                player_styles,
                tints,
                shows_background=True,
                shows_graph=self._context.commands["view.graph"].isChecked(),
                real_borders=self._geography.borders,
                rule_marks=RuleMarks(zone_set=zone_set_of_mode(key), site_kinds=site_kinds),
                keeps_detail=True,
                pinned_sites=self._pinned_sites(scenario),
            )
        )
        marks = (
            player_styles.values() if key == OWNER else [tint_mark(colour) for _, colour in legend]
        )
        self.legend.show_entries(
            [(text, mark) for (text, _), mark in zip(legend, marks, strict=True)]
        )
        self._keep_in_corner()

    def _pinned_sites(self, scenario: Scenario) -> frozenset[Point]:
        """Return the places of the sites put down since opening; with the Sites tool, of all."""
        places = frozenset(site.at for site in scenario.map.sites)
        shows_all = self._context.commands["tool.sites"].isChecked()
        return places if shows_all else places - self._document.opened_sites

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint and self.isVisible():
            canvas = self._context.canvas
            if self._checked_view != (sight := (canvas.viewport, id(canvas.scene))):
                self._checked_view = sight
                self._fold_timer.start()
        return False

    def _covers_a_counter(self) -> bool:
        """Return whether the legend, if unfolded, would hide a counter."""
        canvas, size = self._context.canvas, self.legend.sizeHint()
        if not canvas.scene.position.counters:
            return False
        row_height = self.choice.height() + _MARGIN
        area = QRect(0, 0, max(size.width(), 2 * self.choice.width()), size.height())
        area.moveBottomRight(canvas.rect().bottomRight() - QPoint(_MARGIN, _MARGIN + row_height))
        area.adjust(-_COUNTER_REACH, -_COUNTER_REACH, 0, 0)
        found = {
            canvas.pointer_at(QPointF(x, y), Qt.KeyboardModifier.NoModifier).region
            for x in range(area.left(), area.right(), _PROBE)
            for y in range(area.top(), area.bottom(), _PROBE)
        }
        regions, counters = canvas.scene.map.by_id, canvas.scene.position.counters
        return any(
            area.contains(canvas.to_screen(regions[id_].anchor.point).toPoint())
            for id_ in found
            if id_ and counters.get(id_)
        )

    def _keep_in_corner(self) -> None:
        canvas = self._context.canvas
        self.adjustSize()
        self.move(
            canvas.width() - self.width() - _MARGIN, canvas.height() - self.height() - _MARGIN
        )

    def resizeEvent(self, event: object) -> None:
        self._keep_in_corner()
