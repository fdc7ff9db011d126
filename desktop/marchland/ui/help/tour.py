"""The tour for a first run: draw a small map and play a turn on it, in the real editor and game."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame

from marchland.engine.game import Game
from marchland.mapping.edits.even_split import split_evenly
from marchland.mapping.edits.region_edits import draw_region
from marchland.mapping.edits.sea_zones import fill_seas
from marchland.mapping.model import Region
from marchland.ui.editor import region_edits, setup_edits
from marchland.ui.shell.command_binding import Commands
from marchland.ui.shell.key_names import ENTER, SPACE, shortcut_name
from marchland.ui.shell.workspace import Workspace
from marchland.ui.widgets.factories import STRETCH, button, column, icon_button, label, row

_HEIGHT = 72
_FOLLOW_MS = 200
_PIECES, _FEWEST_PIECES, _SEAS = 10, 4, 4
_ISLAND = (
    (260, 250), (330, 150), (450, 170), (540, 110), (680, 140), (770, 230), (720, 320),
    (750, 420), (620, 470), (520, 410), (410, 480), (290, 430), (320, 330),
)  # fmt: skip


class _Step(NamedTuple):
    """A step of the tour. `prepare` selects what it needs, and `do` does it for the user."""

    title: str
    text: str
    is_done: Callable[[], object]
    prepare: Callable[[], object] | None = None
    do: Callable[[], object] | None = None


class Tour(QFrame):
    """Shows the first step that is not done, so it follows undo, and any other way of doing a step."""

    def __init__(self, workspace: Workspace, commands: Commands) -> None:
        super().__init__()
        self.setObjectName("tour")
        # So that the map does not jump from step to step.
        self.setMinimumHeight(_HEIGHT)
        self._canvas = workspace.canvas
        self._workspace, self._commands = workspace, commands
        self._document, self._play = workspace.document, workspace.play
        self._steps = self._plan()
        self._shown: _Step | None = None
        self._progress, self.title = label(role="muted"), label(role="title")
        self._text = label(wrap=True)
        self._for_me = button("Do it for me", self._do_step, "chip")
        self._manual = button("Open the manual", commands["help.manual"].trigger, "chip")
        close = icon_button("close", "End the tour", self.end)
        heading = row(
            self.title, self._progress, STRETCH, self._for_me, self._manual, close, spacing=8
        )
        self.setLayout(column(heading, self._text, STRETCH, spacing=2, margin=8))
        # A step may be finished by the editor, the lobby, a bot or an undo.
        self._timer = QTimer(self, interval=_FOLLOW_MS)
        self._timer.timeout.connect(self._follow)
        workspace.put_below_map(self)
        self.hide()

    def begin(self) -> None:
        """Start the tour. A blank map must be open."""
        self._shown = None
        self._follow()
        self._timer.start()

    def end(self) -> None:
        self._timer.stop()
        self.hide()

    def _plan(self) -> list[_Step]:
        return [
            _Step(
                "Draw an island",
                "Hold the mouse button and draw a big loop, back to where you began. "
                f"Or click its corners (arrow keys and {SPACE} will do) and press {ENTER}.",
                lambda: self._land,
                do=self._draw_island,
            ),
            _Step(
                "Split it into regions",
                f"Press {shortcut_name('tool.split')} for Split evenly, type 10 and press {ENTER}. "
                f"{shortcut_name('edit.undo')} takes back anything that you do.",
                lambda: len(self._land) >= _FEWEST_PIECES,
                self._select_largest,
                self._split,
            ),
            _Step(
                "Surround it with sea",
                f"Press {shortcut_name('tool.seas')} for Fill the seas, and then {ENTER}.",
                lambda: any(region.kind == "sea" for region in self._document.map.regions),
                do=lambda: self._document.change_map(
                    "Fill the seas", lambda m: fill_seas(m, _SEAS)
                ),
            ),
            _Step(
                "Make the land worth having",
                f"The land is selected. Press {shortcut_name('edit.invent')} to invent names for it. "
                "Then press 2, so that each region pays its owner 2 points a turn.",
                lambda: sum(region.points > 0 for region in self._land) > 1,
                self._select_land,
                self._give_points,
            ),
            _Step(
                "Start a game",
                "Press Play, at the top left, and then “Set up for me and play”.",
                lambda: self._play.scenario,
                lambda: self._document.select(()),
                self._set_up,
            ),
            _Step(
                "Take a seat",
                "Friends take turns, and bots can fill seats. Then press Start the game.",
                lambda: self._game,
                do=self._start_game,
            ),
            _Step(
                "Play a turn",
                "Click one of your stacks, then a lit region to take it. Press End turn, and buy. "
                "The line above the map always says what comes next.",
                self._has_played_a_turn,
            ),
            _Step(
                "You have drawn a map and played on it",
                "Play on: after each round you buy units, and whoever holds every headquarters wins. "
                "The start screen, at the top left, has bigger maps and other games.",
                lambda: False,
            ),
        ]

    def _follow(self) -> None:
        # Once a game is on the table, what the map lacks no longer matters.
        steps = self._steps[-3:] if self._play.scenario else self._steps
        step = next(step for step in steps if not step.is_done())
        if step is self._shown:
            return
        self._shown, number, last = step, self._steps.index(step) + 1, len(self._steps)
        self.title.setText(step.title)
        self._progress.setText(f"Step {number} of {last - 1}" if number < last else "")
        self._text.setText(step.text)
        self._for_me.setVisible(step.do is not None)
        self._manual.setVisible(number == last)
        self.setAccessibleName(f"Tour: {step.title}. {step.text}")
        self.show()
        if step.prepare and self._workspace.mode is self._workspace.editor:
            step.prepare()

    def _do_step(self) -> None:
        self._follow()
        if self._shown and self._shown.do:
            self._shown.do()
            self._follow()
        self._canvas.setFocus()

    @property
    def _land(self) -> list[Region]:
        return [region for region in self._document.map.regions if region.kind == "land"]

    @property
    def _game(self) -> Game | None:
        return self._play.session.game if self._play.session else None

    def _has_played_a_turn(self) -> bool:
        if not (game := self._game):
            return False
        people = {seat.id for seat in game.scenario.seats if not seat.bot}
        acted = {step.player for step in game.history} & people
        is_later = game.rules.round(game.state) > 1
        return bool(acted - set(game.to_act) or (is_later and (acted or not people)))

    def _select_largest(self) -> None:
        self._document.select([max(self._land, key=lambda region: region.shape.area).id])

    def _select_land(self) -> None:
        self._workspace.editor.tool_manager.choose_tool("select")
        self._document.select(region.id for region in self._land)
        self._canvas.fit()

    def _draw_island(self) -> None:
        self._document.change_map("Draw land", lambda map_: draw_region(map_, _ISLAND))
        self._canvas.reveal(self._document.selection)

    def _split(self) -> None:
        self._workspace.editor.tool_manager.choose_tool("select")
        self._select_largest()
        (island,) = self._document.selection
        self._document.change_map(
            "Split evenly", lambda map_: split_evenly(map_, island, _PIECES, natural=True)
        )

    def _give_points(self) -> None:
        self._select_land()
        region_edits.set_field(self._document, "Set points", "points", 2)
        region_edits.invent_names(self._document)

    def _set_up(self) -> None:
        inactive = self._document.inactive_setups
        if self._document.change(
            "Set up for me", lambda it: setup_edits.set_up(it, inactive, afresh=False)
        ):
            self._commands["game.new"].trigger()

    def _start_game(self) -> None:
        self._workspace.enter(self._play)
        self._play.proceed()
