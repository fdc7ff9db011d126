"""The canvas, top bar and side panel, and switching between the modes that use them."""

import math
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QByteArray, Qt
from PySide6.QtWidgets import QSplitter, QStackedWidget, QWidget

from marchland.engine.client import PacketClient
from marchland.engine.events import GAME_MASTER
from marchland.engine.game import Game
from marchland.engine.interface.mail import Packet
from marchland.engine.scenario import Scenario
from marchland.files.formats import Content, position_of, scenario_of
from marchland.ui.canvas.animator import Animator
from marchland.ui.canvas.gestures import Gestures
from marchland.ui.canvas.widget import Canvas
from marchland.ui.documents.document import Document
from marchland.ui.editor.mode import EditMode
from marchland.ui.play.display.history_list import HistoryLine
from marchland.ui.play.lobby.panel import LobbyChoices
from marchland.ui.play.mode import PlayMode
from marchland.ui.play.reference_windows import ReferenceWindows
from marchland.ui.play.turn_screen import TurnScreen
from marchland.ui.review.mode import ReviewMode
from marchland.ui.shell.command_binding import Commands
from marchland.ui.shell.layer_switches import LayerSwitches
from marchland.ui.shell.mode_context import Mode, ModeContext
from marchland.ui.shell.region_search import find_regions
from marchland.ui.shell.repeated_input_guard import InputGuard
from marchland.ui.shell.top_bar import TopBar
from marchland.ui.user_profile import Profile
from marchland.ui.widgets.factories import column, framed, icon_button, row
from marchland.ui.widgets.notice import Notice

_PANEL_WIDTH = 320
_ZOOM_STEP = 1.4
_SWITCHES = ("view.table", "view.graph", "view.grid", "view.real_borders")


class Workspace(QWidget):
    """Owns the document and the modes, of which one is current.

    A game never changes the document, and takes from it only the edits that no rule reads.
    """

    def __init__(
        self, commands: Commands, profile: Profile, notice: Notice, parent: QWidget
    ) -> None:
        super().__init__(parent)
        self.document = Document()
        self.canvas = Canvas()
        self.bar = TopBar(commands)
        guard = InputGuard(notice.window())
        self._context = ModeContext(
            self.canvas, self.bar, notice, commands, profile, Animator(self.canvas), guard
        )
        self.editor = EditMode(self._context, self.document)
        self.play = PlayMode(self._context)
        self.review = ReviewMode(self._context)
        self._layers = LayerSwitches(self._context)
        self.mode: Mode | None = None
        self._before_review: Mode = self.editor
        self.reference_windows = ReferenceWindows(self, commands, self._visible_scenario)
        self._panels = QStackedWidget()
        self._panels.setObjectName("side")
        self._panels.setFixedWidth(_PANEL_WIDTH)
        self._splitter = QSplitter(
            Qt.Orientation.Vertical, childrenCollapsible=False, handleWidth=2
        )
        # Containers are placed before they are filled: a new parent restyles every descendant.
        self._map_side = map_side = column(self._splitter, spacing=0)
        self.setLayout(column(self.bar, row(map_side, self._panels, spacing=0), spacing=0))
        self._splitter.addWidget(self.canvas)
        self._splitter.addWidget(self.editor.table)
        self._splitter.setStretchFactor(0, 1)
        self._splitter.setSizes([460, 240])
        map_side.addWidget(self.review.timeline_bar)
        map_side.setStretch(0, 1)
        for panel in (self.editor.panel, self.play.panel, self.review.panel):
            self._panels.addWidget(panel)
        guard.armed.connect(Gestures(self.canvas).cancel_click)
        guard.armed.connect(lambda: self.bar.primary.setDown(False))
        self._add_zoom_buttons(commands)
        commands.bind("mode.edit", lambda: self.enter(self.editor))
        commands.bind("mode.play", self._play)
        commands.bind("game.new", self._offer_new_game)
        commands.bind("edit.undo", lambda: self.mode.undo() if self.mode else None)
        commands.bind("edit.redo", lambda: self.mode.redo() if self.mode else None)
        commands.bind("view.zoom_in", lambda: self.canvas.zoom(_ZOOM_STEP))
        commands.bind("view.zoom_out", lambda: self.canvas.zoom(1 / _ZOOM_STEP))
        commands.bind("edit.lab", self._open_lab)
        commands.bind("edit.find", self._find)
        commands.bind("view.fit", self.canvas.fit)
        self.bar.primary.clicked.connect(lambda: self.mode.proceed() if self.mode else None)
        self.document.changed.connect(self.reference_windows.follow)
        self.play.started.connect(self._zoom_to_content)
        self.play.started.connect(self._enable_review)
        commands.bind("mode.review", self._look_back)
        self.play.line_chosen.connect(self._look_back_at)
        self.editor.replay_wanted.connect(self._replay)
        self.review.left.connect(lambda: self.enter(self._before_review))
        self.review.branched.connect(self._play_branch)

    @property
    def is_showing_game(self) -> bool:
        """Whether the game at the table is on screen, as it stands or as it was."""
        shown = self._before_review if self.mode is self.review else self.mode
        return shown is self.play and self.play.session is not None

    def put_below_map(self, widget: QWidget) -> None:
        self._map_side.addWidget(widget)

    @property
    def packet(self) -> Packet | None:
        """The packet on screen, if any."""
        client = self.play.client if self.mode is self.play else None
        return client.packet if isinstance(client, PacketClient) else None

    @property
    def _turn(self) -> TurnScreen | None:
        if self.mode is self.play and self.play.game_panel:
            return self.play.game_panel.turn
        return None

    def _visible_scenario(self) -> Scenario:
        if self.mode is self.review and self.review.timeline:
            return self.review.timeline.game.scenario
        played = self.play.scenario if self.mode is self.play else None
        return played or self.document.scenario

    def _add_zoom_buttons(self, commands: Commands) -> None:
        buttons = row(
            icon_button("plus", "Zoom in (+)", commands["view.zoom_in"].trigger),
            icon_button("minus", "Zoom out (−)", commands["view.zoom_out"].trigger),
            icon_button("fit", "Whole map (F)", commands["view.fit"].trigger),
            spacing=0,
            margin=2,
        )
        zoom = framed(buttons, "floating")
        zoom.setParent(self.canvas)
        zoom.adjustSize()
        self.canvas.resized.connect(lambda: zoom.move(8, self.canvas.height() - zoom.height() - 8))

    def remember_layout(self) -> None:
        context = self._context
        context.profile.settings.setValue("splitter", self._splitter.saveState())
        context.profile.settings.setValue("grid_step", self.editor.tool_manager.snapper.step)
        for switch in _SWITCHES:
            context.profile.settings.setValue(
                switch, "on" if context.commands[switch].isChecked() else "off"
            )

    def restore_layout(self) -> None:
        context = self._context
        if isinstance(state := context.profile.settings.value("splitter"), QByteArray):
            self._splitter.restoreState(state)
        for switch in _SWITCHES:
            context.commands[switch].setChecked(context.profile.choice(switch, "off") == "on")
        tool_manager = self.editor.tool_manager
        with suppress(ValueError):
            tool_manager.strip.step.setValue(float(context.profile.choice("grid_step", "")))
        tool_manager.snapper.set_grid(
            context.commands["view.grid"].isChecked(), tool_manager.strip.step.value()
        )

    def _open_lab(self) -> None:
        self.enter(self.editor)
        self.editor.open_lab()

    def _find(self) -> None:
        def found(regions: Sequence[str]) -> None:
            if self.mode is self.editor:
                self.editor.tool_manager.choose_tool("select")
                self.document.select(regions)
            elif self._turn and len(regions) == 1:
                self._turn.go_to(regions[0])
            self.canvas.reveal(regions)

        scenario = self._visible_scenario()
        position = position_of(scenario) if self.mode is self.editor else self.canvas.scene.position
        owners = position.owners
        find_regions(self.window(), scenario, owners, found)

    def open(self, content: Content, path: Path | None, autosave: Path | None = None) -> None:
        """Show a map in the editor, a playable scenario at its briefing, or a game where it was left."""
        self.enter(None)
        self._layers.reset()
        self.play.close()
        self.reference_windows.close()
        if isinstance(content, Packet):
            self.play.open_packet(content, path)
            # Its setting is no scenario that could be played, so the editor gets the map alone.
            content, path = replace(content.setting.map, name=content.setting.title), None
        is_game = isinstance(content, Game)
        self.document.reset(scenario_of(content), None if is_game else path)
        self.editor.reset_for_new_document()
        if isinstance(content, Game):
            self.play.resume(content, path, autosave)
            self.enter(self.play)
        elif self.play.client:
            self.enter(self.play)
        elif self.document.ruleset and not self.editor.errors():
            self._offer_new_game()
        else:
            self.enter(self.editor)
        self._zoom_to_content()

    def _zoom_to_content(self) -> None:
        self._fit_panel()
        position = self.canvas.scene.position
        if self._turn and (home := self._turn.home_regions()):
            self.canvas.zoom_to_regions(home, math.inf)
        elif self._turn and self.canvas.scene.look.base != "pencil":
            self.canvas.zoom_to_regions(
                {*position.counters, *position.homelands, *position.captions}
            )
        else:
            self.canvas.fit(mainland=True)
        if self._turn and self.play.hand_over:
            self.play.hand_over.show_forces(always=True)

    def _fit_panel(self) -> None:
        wanted = self.play.panel_width if self.mode is self.play else 0
        self._panels.setFixedWidth(wanted or _PANEL_WIDTH)
        if layout := self.layout():
            layout.activate()

    def enter(self, mode: Mode | None) -> None:
        """Switch to a mode, or with None leave the current one."""
        context = self._context
        if mode is not self.mode:
            context.notice.hide()
            if self.mode:
                self.mode.leave()
            self.mode = mode
            if mode:
                self._panels.setCurrentWidget(mode.panel)
                mode.enter()
        if mode:
            name = "edit" if mode is self.editor else "review" if mode is self.review else "play"
            self._enable_review()
            context.commands.set_screen(name)
            self._layers.set_screen(name)
            context.commands[f"mode.{name}"].setChecked(True)
            self.bar.modes.show_choice(name)
            self._fit_panel()
            self.reference_windows.follow()
            self.canvas.setFocus()

    def _enable_review(self) -> None:
        has_history = bool(self.play.session) or self.mode is self.review
        for command in ("mode.review", "file.export_story"):
            self._context.commands.allow(command, has_history)

    def _look_back(self) -> None:
        if (session := self.play.session) and self.mode is not self.review:
            self.review.load_game(session.game, session.client.viewer, "Back to the game")
            self._before_review = self.play
            self.enter(self.review)

    def _look_back_at(self, line: HistoryLine) -> None:
        self._look_back()
        self.review.panel.show_tab("history")
        self.review.go_to_line(line)

    def _replay(self, game: Game) -> None:
        self.enter(None)
        viewer = GAME_MASTER if game.ruleset.has_secret_orders else None
        self.review.load_game(game, viewer, "Back to the editor")
        self._before_review = self.editor
        self.enter(self.review)
        self.review.go_to(0)
        self.window().activateWindow()

    def _play_branch(self, game: Game) -> None:
        kept = " The earlier one is kept under Continue." * self.play.has_unfinished_game
        self.play.resume(game, None, None)
        self.play.set_origin(self.document.scenario)
        self.enter(self.play)
        self._context.notice.tell(f"This is a new game, with new dice.{kept}")

    def _play(self) -> None:
        scenario = self.document.scenario
        play = self.play
        if play.client and play.client.is_by_mail and not self.document.ruleset:
            self.enter(play)
        elif play.is_based_on(scenario):
            play.take_corrections(scenario)
            self.enter(play)
        elif self._is_playable():
            earlier = play.session if play.has_unfinished_game else None
            play.start(LobbyChoices(play.with_last_bots(scenario)), scenario)
            self.enter(play)
            self._zoom_to_content()
            if earlier:
                game, path, autosave = earlier.game, earlier.path, earlier.autosave

                def go_back() -> None:
                    play.resume(game, path, autosave)
                    play.set_origin(scenario)

                self._context.notice.tell(
                    "The scenario has changed, so this is a new game. "
                    "The earlier one is kept under Continue.",
                    {"Go back to it": go_back},
                )

    def _offer_new_game(self) -> None:
        if self._is_playable():
            self.play.open_lobby(self.document.scenario)
            self.enter(self.play)
            self._zoom_to_content()

    def _is_playable(self) -> bool:
        if not self.editor.errors():
            return True
        self.enter(self.editor)
        self.editor.explain_why_not_playable()
        return False
