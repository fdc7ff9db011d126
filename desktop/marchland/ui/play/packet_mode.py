"""The mode in which a player by mail writes orders from a packet."""

from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from marchland.engine.mail import Packet
from marchland.render.picture import scene_of
from marchland.rulesets import rulesets
from marchland.ui.menus import SECRET_COMMANDS
from marchland.ui.play.correspondent import Correspondent
from marchland.ui.play.turn_screen import TurnScreen
from marchland.ui.screens import screens_of
from marchland.ui.stage import Stage
from marchland.ui.style import theme
from marchland.ui.widgets.basic import column, refill

# What needs a game at this laptop.
_BARRED = ("game.seats", "game.step", "game.resign", "game.briefing", "game.new", "secret.curtain")


class PacketMode(QObject):
    """Shows one player's packet. It takes the place of play mode, with no game behind it."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage.canvas)
        self._stage, self._is_active = stage, False
        self.panel, self._slot = QWidget(), column()
        self.panel.setLayout(self._slot)
        self.correspondent: Correspondent | None = None
        self.turn: TurnScreen | None = None
        stage.commands.bind("game.proceed", self.proceed)
        stage.commands.bind("game.next", self._select_next)

    def take_up(self, packet: Packet, path: Path | None) -> None:
        self.close()
        if make := screens_of(rulesets()[packet.setting.ruleset]).packet:
            self.correspondent = Correspondent(packet, path, self._stage, self.panel)
            self.turn = make(self.correspondent, self._stage)
            self.turn.tool.changed.connect(self._show_prompt)
            refill(self._slot, [self.turn])

    def close(self) -> None:
        refill(self._slot, [])
        self.correspondent = self.turn = None

    def enter(self) -> None:
        assert self.turn
        assert self.correspondent
        stage, self._is_active = self._stage, True
        stage.commands["edit.undo"].setText("&Undo")
        stage.commands["edit.redo"].setText("&Redo")
        for command in (*SECRET_COMMANDS, "game.proceed", "game.next", *_BARRED):
            stage.commands.allow(command, command not in _BARRED)
        stage.canvas.use(self.turn.tool)
        stage.canvas.show_scene(scene := scene_of(self.correspondent.packet, theme()))
        self.turn.refresh(None)
        stage.canvas.show_scene(self.turn.dressed(scene))
        self._show_prompt()

    def leave(self) -> None:
        self._is_active = False
        self._stage.canvas.use(None)
        self._stage.animator.stop()
        for command in _BARRED:
            self._stage.commands.allow(command, True)

    def undo(self) -> None:
        if self.turn and (undoing := self.turn.undoing()):
            undoing.undo()

    def redo(self) -> None:
        if self.turn and (undoing := self.turn.undoing()):
            undoing.redo()

    def proceed(self) -> None:
        if self.turn and self._is_active:
            self.turn.proceed()

    def _select_next(self) -> None:
        if self.turn and self._is_active:
            self.turn.select_next()

    def _show_prompt(self) -> None:
        if not (self._is_active and self.turn and self.correspondent):
            return
        stage, packet = self._stage, self.correspondent.packet
        prompt, undoing = self.turn.prompt(), self.turn.undoing()
        stage.commands.allow("edit.undo", bool(undoing and undoing.can_undo))
        stage.commands.allow("edit.redo", bool(undoing and undoing.can_redo))
        stage.bar.show_turn(prompt.doing, packet.setting.by_id[packet.player].colour)
        stage.bar.hint.setText(prompt.hint)
        stage.bar.show_primary(f"{prompt.button}  ↵", enabled=True)
