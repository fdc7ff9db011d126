"""The lab's findings on the canvas."""

from msgspec.structs import replace
from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QLayout

from marchland.engine.interface.map_position import Badge, Position
from marchland.engine.scenario import Scenario
from marchland.files.formats import position_of
from marchland.lab.results.heat_maps import HeatMap, heat_map, region_lines
from marchland.lab.results.tally import RegionFigures, Tally
from marchland.render.scene import Scene
from marchland.render.styles.player_style import player_styles_of
from marchland.ui.canvas.overlay import Overlay
from marchland.ui.canvas.tool import Pointer, Tool
from marchland.ui.canvas.widget import Canvas
from marchland.ui.widgets.factories import column, label, row
from marchland.ui.widgets.legend import LegendWidget, tint_mark
from marchland.ui.widgets.segmented_control import Segmented
from marchland.ui.widgets.style import theme


class RegionInfoTool(Tool):
    """Shows the lab's figures for the region under the pointer."""

    escaped = Signal()

    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas)
        self.scenario: Scenario | None = None
        self.regions: dict[str, RegionFigures] = {}
        self._pointer: Pointer | None = None

    def hover(self, pointer: Pointer | None) -> None:
        self._pointer = pointer
        self.changed.emit()

    def key(self, event: QKeyEvent) -> bool:
        if is_escape := event.key() == Qt.Key.Key_Escape:
            self.escaped.emit()
        return is_escape

    def paint_under(self, overlay: Overlay) -> None:
        if self._pointer and self._pointer.region in self.regions:
            overlay.regions([self._pointer.region], overlay.theme.ink, 0, 1.6)

    def paint_once(self, overlay: Overlay) -> None:
        if self.scenario and self._pointer and (id_ := self._pointer.region) in self.regions:
            lines = region_lines(self.regions[id_], self.scenario)
            overlay.callout(self._pointer.screen, self.scenario.map.title_of(id_), lines)


class ResultsMap(QFrame):
    """Shades the map in one of three ways, which it offers with their legend in a corner."""

    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas)
        self.setObjectName("floating")
        self._canvas = canvas
        self.tool = RegionInfoTool(canvas)
        self.ways = Segmented(
            {"holders": "Holders", "fighting": "Fighting", "unvisited": "Unvisited"}
        )
        self.ways.show_choice("holders")
        self.ways.chosen.connect(self._choose)
        self._note, self.legend = label(role="muted"), LegendWidget()
        choosing = row(self.legend.switch, self.ways)
        parts = column(self.legend, row(3, self._note), choosing, spacing=4, margin=5)
        parts.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self.setLayout(parts)
        self.hide()
        canvas.resized.connect(self._keep_in_corner)

    def show_findings(self, scenario: Scenario, tally: Tally | None) -> None:
        """`tally` is of this scenario, and without one the map is shown as it is set up."""
        self.tool.scenario, self.tool.regions = scenario, tally.regions() if tally else {}
        self.setVisible(bool(self.tool.regions))
        self._shade()

    def _choose(self, way: str) -> None:
        self.ways.show_choice(way)
        self._shade()

    def _shade(self) -> None:
        if not (scenario := self.tool.scenario):
            return
        position, player_styles = position_of(scenario), player_styles_of(scenario.players)
        tints: dict[str, str] = {}
        if self.tool.regions:
            shaded = heat_map(self.ways.choice or "", self.tool.regions, scenario)
            position, tints = _shaded(position, shaded), dict(shaded.tints)
            self._show_legend(shaded, scenario)
        self._canvas.show_scene(Scene(scenario.map, theme(), position, player_styles, tints))

    def _show_legend(self, shaded: HeatMap, scenario: Scenario) -> None:
        player_styles, holders = player_styles_of(scenario.players), set(shaded.holders.values())
        legend = [(p.title, player_styles[p.id]) for p in scenario.players if p.id in holders] or [
            (text, tint_mark(colour)) for text, colour in shaded.legend
        ]
        self._note.setText(shaded.note)
        self.legend.show_entries(legend)

    def _keep_in_corner(self) -> None:
        self.move(
            self._canvas.width() - self.width() - 8, self._canvas.height() - self.height() - 8
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._keep_in_corner()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange and self.isVisible():
            self._shade()


def _shaded(opening: Position, shaded: HeatMap) -> Position:
    return replace(
        opening,
        owners=dict(shaded.holders),
        pale=shaded.pale,
        counters={},
        badges={region: (Badge(text),) for region, text in shaded.figures.items()},
        shows_points=False,
    )
