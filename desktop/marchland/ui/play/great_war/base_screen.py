"""What the screens for hot-seat play and for play by mail share: map modes, tool and press."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace

from PySide6.QtGui import QHideEvent, QShowEvent

from marchland.render.scene import Scene
from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.politics import goals
from marchland.rulesets.great_war.rules.static_data import StaticData
from marchland.rulesets.great_war.state import State
from marchland.rulesets.great_war.tables.catalogue import counts_by_type
from marchland.ui.play.great_war.map_mode_bar import MapModeBar
from marchland.ui.play.great_war.map_modes import MODES
from marchland.ui.play.great_war.map_tool import MapTool
from marchland.ui.play.great_war.press.issues import PressIssue
from marchland.ui.play.great_war.press.reader import PressReader
from marchland.ui.play.great_war.turn_sheet.panel import SheetPanel
from marchland.ui.play.turn_screen import Standings, TurnScreen, UndoTarget
from marchland.ui.shell.mode_context import ModeContext

_HOME_STEPS = 4


class BaseScreen(TurnScreen):
    """The base of both turn screens. A subclass lays out the panel and supplies the view."""

    panel_width = 440
    tool: MapTool

    def __init__(self, static: StaticData, context: ModeContext) -> None:
        super().__init__()
        self._static, self._context = static, context
        self.tool = MapTool(context.notice.warn)
        self.reader: PressReader | None = None
        self._coloured_for: object = None
        self.map_bar = MapModeBar(context.canvas, self.open_press, self._draw_curtain)
        self.map_bar.mode.currentIndexChanged.connect(self._follow)
        self.destroyed.connect(self.map_bar.deleteLater)
        commands = context.commands
        commands["secret.curtain"].triggered.connect(self._draw_curtain)
        commands["secret.press"].triggered.connect(self._toggle_press)
        commands["secret.next_page"].triggered.connect(self._next_page)
        commands["secret.last_page"].triggered.connect(self._previous_page)
        commands["secret.map"].triggered.connect(self._next_map)

    @property
    def sheet(self) -> SheetPanel | None:
        """The turn sheet on screen, if any."""
        raise NotImplementedError

    @property
    def _person(self) -> str | None:
        """The nation or game master who is looking, or None behind the curtain."""
        raise NotImplementedError

    @property
    def _view(self) -> State:
        """The state as `_person` may know it."""
        raise NotImplementedError

    def _back_issues(self) -> tuple[int, Callable[[int], PressIssue]]:
        """Return the number of press issues, and a function that gives one by its month."""
        raise NotImplementedError

    def _draw_curtain(self) -> None:
        pass

    def home_regions(self) -> Collection[str]:
        static, person = self._static, self._person
        if person not in static.homelands:
            return [static.capitals[seat] for seat in static.seats]
        near = {static.capitals[person]}
        for _ in range(_HOME_STEPS):
            near.update(*(static.overland[zone] for zone in near))
        return near.union(
            *(static.coasts[zone] for zone in near if zone in static.homelands[person])
        )

    def _follow(self) -> None:
        sheet = self.sheet
        board = sheet.model.board if sheet else Board(self._static, self._view)
        self.tool.follow(board, sheet)
        if self.isVisible() and self._coloured_for != (board, self.map_bar.mode.currentData()):
            self._context.canvas.show_scene(self.decorate_scene(self._context.canvas.scene))

    def decorate_scene(self, scene: Scene) -> Scene:
        board, sheet, mode = self.tool.board, self.sheet, self.map_bar.mode.currentData()
        assert board
        if self._coloured_for != (board, mode) or not self.tool.colouring:
            self._coloured_for = board, mode
            self.tool.colouring = MODES[mode](board, sheet.model.nation if sheet else "")
        self.map_bar.show_key(self.tool.colouring.key)
        return replace(
            scene, position=self.tool.colouring.position, tints=self.tool.colouring.tints
        )

    def open_press(self) -> None:
        (count, issue_of), name = self._back_issues(), self._static.calendar.name
        if count:
            self._read([name(month + 1) for month in range(count)], issue_of)
        else:
            self._context.notice.tell("The first issue comes out at the end of this month.")

    def _read(self, titles: Sequence[str], issue_of: Callable[[int], PressIssue]) -> None:
        self._close_press()
        self.reader = PressReader(self._context, titles, issue_of)

    def _close_press(self) -> None:
        if self.reader:
            self.reader.hide()
            self.reader.deleteLater()
        self.reader = None

    def _toggle_press(self) -> None:
        if self.reader and self.reader.isVisible():
            self._close_press()
        elif self.isVisible():
            self.open_press()

    def _next_page(self) -> None:
        if self.sheet:
            self.sheet.turn_page(1)

    def _previous_page(self) -> None:
        if self.sheet:
            self.sheet.turn_page(-1)

    def _next_map(self) -> None:
        self.map_bar.mode.setCurrentIndex((self.map_bar.mode.currentIndex() + 1) % len(MODES))

    def showEvent(self, event: QShowEvent) -> None:
        self.map_bar.show()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self.map_bar.hide()
            self._close_press()

    def undo_target(self) -> UndoTarget | None:
        return self.sheet.model if self.sheet else None

    def standings(self) -> Standings:
        board = Board(self._static, self._view)
        rows = {
            seat: [goals.victory_points(board, seat), len(board.lands[seat])]
            if board.is_seated(seat)
            else None
            for seat in self._static.seats
        }
        return Standings(("Points", "Zones"), rows)

    def go_to(self, region: str) -> None:
        if self.sheet and region in self._static.places:
            self.sheet.choose(region)
        self._context.canvas.key_pointer_wanted.emit(region)

    def select_next(self) -> None:
        """Go to the next force without orders: those facing an enemy first, then the largest.

        Merchants earn where they lie, so they are not idle.
        """
        if not (sheet := self.sheet):
            return
        board, nation, static = sheet.model.board, sheet.model.nation, self._static
        idle = {
            zone: sum(
                count
                for unit, count in counts_by_type(
                    sheet.selection.allocator.free(nation, zone)
                ).items()
                if static.units[unit].role != "merchant"
            )
            for zone in board.nations[nation].forces
        }
        zones = sorted(
            filter(idle.get, idle),
            key=lambda zone: (
                not any(board.is_hostile(it, nation) for it in static.neighbours[zone]),
                -idle[zone],
            ),
        )
        # The map is about to move from under the pointer.
        self.tool.hover(None)
        if zones:
            at = zones.index(sheet.selection.zone) + 1 if sheet.selection.zone in zones else 0
            self.go_to(zones[at % len(zones)])
