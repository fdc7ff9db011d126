"""What the screens for hot-seat play and for play by mail share: map modes, tool and press."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace

from PySide6.QtGui import QHideEvent, QShowEvent

from marchland.render.scene import Scene
from marchland.rulesets.great_war.board import Board
from marchland.rulesets.great_war.catalogue import by_type
from marchland.rulesets.great_war.politics import goals
from marchland.rulesets.great_war.state import State
from marchland.rulesets.great_war.world import World
from marchland.ui.play.great_war.map_bar import MapBar
from marchland.ui.play.great_war.map_modes import MODES
from marchland.ui.play.great_war.map_tool import CommandTool
from marchland.ui.play.great_war.press.issues import Issue
from marchland.ui.play.great_war.press.reader import PressReader
from marchland.ui.play.great_war.sheet_panel import SheetPanel
from marchland.ui.play.turn_screen import Standings, TurnScreen, Undoing
from marchland.ui.stage import Stage

_HOME_STEPS = 4


class MapRoom(TurnScreen):
    """The base of both turn screens. A subclass lays out the panel and supplies the view."""

    own_width = 440
    tool: CommandTool

    def __init__(self, world: World, stage: Stage) -> None:
        super().__init__()
        self._world, self._stage = world, stage
        self.tool = CommandTool(stage.notice.warn)
        self.reader: PressReader | None = None
        self._dressed_for: object = None
        self.map_bar = MapBar(stage.canvas, self.open_press, self._draw_curtain)
        self.map_bar.mode.currentIndexChanged.connect(self._follow)
        self.destroyed.connect(self.map_bar.deleteLater)
        commands = stage.commands
        commands["secret.curtain"].triggered.connect(self._draw_curtain)
        commands["secret.press"].triggered.connect(self._toggle_press)
        commands["secret.next_page"].triggered.connect(self._leaf_on)
        commands["secret.last_page"].triggered.connect(self._leaf_back)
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

    def _back_issues(self) -> tuple[int, Callable[[int], Issue]]:
        """Return the number of press issues, and a function that gives one by its month."""
        raise NotImplementedError

    def _draw_curtain(self) -> None:
        pass

    def home(self) -> Collection[str]:
        world, person = self._world, self._person
        if person not in world.homelands:
            return [world.capitals[seat] for seat in world.seats]
        near = {world.capitals[person]}
        for _ in range(_HOME_STEPS):
            near.update(*(world.overland[zone] for zone in near))
        return near.union(*(world.coasts[zone] for zone in near if zone in world.homelands[person]))

    def _follow(self) -> None:
        sheet = self.sheet
        board = sheet.paper.board if sheet else Board(self._world, self._view)
        self.tool.follow(board, sheet)
        if self.isVisible() and self._dressed_for != (board, self.map_bar.mode.currentData()):
            self._stage.canvas.show_scene(self.dressed(self._stage.canvas.scene))

    def dressed(self, scene: Scene) -> Scene:
        board, sheet, mode = self.tool.board, self.sheet, self.map_bar.mode.currentData()
        assert board
        if self._dressed_for != (board, mode) or not self.tool.look:
            self._dressed_for = board, mode
            self.tool.look = MODES[mode](board, sheet.paper.nation if sheet else "")
        self.map_bar.show_key(self.tool.look.key)
        return replace(scene, position=self.tool.look.position, tints=self.tool.look.tints)

    def open_press(self) -> None:
        (count, issue_of), name = self._back_issues(), self._world.calendar.name
        if count:
            self._read([name(month + 1) for month in range(count)], issue_of)
        else:
            self._stage.notice.tell("The first issue comes out at the end of this month.")

    def _read(self, titles: Sequence[str], issue_of: Callable[[int], Issue]) -> None:
        self._close_press()
        self.reader = PressReader(self._stage, titles, issue_of)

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

    def _leaf_on(self) -> None:
        if self.sheet:
            self.sheet.leaf(1)

    def _leaf_back(self) -> None:
        if self.sheet:
            self.sheet.leaf(-1)

    def _next_map(self) -> None:
        self.map_bar.mode.setCurrentIndex((self.map_bar.mode.currentIndex() + 1) % len(MODES))

    def showEvent(self, event: QShowEvent) -> None:
        self.map_bar.show()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self.map_bar.hide()
            self._close_press()

    def undoing(self) -> Undoing | None:
        return self.sheet.paper if self.sheet else None

    def standings(self) -> Standings:
        board = Board(self._world, self._view)
        rows = {
            seat: [goals.points(board, seat), len(board.lands[seat])]
            if board.is_seated(seat)
            else None
            for seat in self._world.seats
        }
        return Standings(("Points", "Zones"), rows)

    def go_to(self, region: str) -> None:
        if self.sheet and region in self._world.places:
            self.sheet.choose(region)
        self._stage.canvas.walk_wanted.emit(region)

    def select_next(self) -> None:
        """Go to the next force without orders: those facing an enemy first, then the largest.

        Merchants earn where they lie, so they are not idle.
        """
        if not (sheet := self.sheet):
            return
        board, nation, world = sheet.paper.board, sheet.paper.nation, self._world
        idle = {
            zone: sum(
                count
                for unit, count in by_type(sheet.muster.staff.free(nation, zone)).items()
                if world.units[unit].role != "merchant"
            )
            for zone in board.nations[nation].forces
        }
        zones = sorted(
            filter(idle.get, idle),
            key=lambda zone: (
                not any(board.is_hostile(it, nation) for it in world.neighbours[zone]),
                -idle[zone],
            ),
        )
        # The map is about to move from under the pointer.
        self.tool.hover(None)
        if zones:
            at = zones.index(sheet.muster.zone) + 1 if sheet.muster.zone in zones else 0
            self.go_to(zones[at % len(zones)])
