"""The mode in which a player by mail writes orders from a packet."""

from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from marchland.engine.interface.mail import Packet
from marchland.render.offscreen import scene_of
from marchland.rulesets import rulesets
from marchland.ui.play.correspondent import Correspondent
from marchland.ui.play.ruleset_screens import screens_of
from marchland.ui.play.turn_screen import TurnScreen
from marchland.ui.shell.menus import SECRET_COMMANDS
from marchland.ui.shell.mode_context import ModeContext
from marchland.ui.widgets.factories import column, replace_widgets
from marchland.ui.widgets.style import theme

# What needs a game at this laptop.
_BARRED = ("game.seats", "game.step", "game.resign", "game.briefing", "game.new", "secret.curtain")


class PacketMode(QObject):
    """Shows one player's packet. It takes the place of play mode, with no game behind it."""

    def __init__(self, context: ModeContext) -> None:
        super().__init__(context.canvas)
        self._context, self._is_active = context, False
        self.panel, self._slot = QWidget(), column()
        self.panel.setLayout(self._slot)
        self.correspondent: Correspondent | None = None
        self.turn: TurnScreen | None = None
        context.commands.bind("game.proceed", self.proceed)
        context.commands.bind("game.next", self._select_next)

    def take_up(self, packet: Packet, path: Path | None) -> None:
        self.close()
        if make := screens_of(rulesets()[packet.setting.ruleset]).packet:
            self.correspondent = Correspondent(packet, path, self._context, self.panel)
            self.turn = make(self.correspondent, self._context)
            self.turn.tool.changed.connect(self._show_prompt)
            replace_widgets(self._slot, [self.turn])

    def close(self) -> None:
        replace_widgets(self._slot, [])
        self.correspondent = self.turn = None

    def enter(self) -> None:
        assert self.turn
        assert self.correspondent
        context, self._is_active = self._context, True
        context.commands["edit.undo"].setText("&Undo")
        context.commands["edit.redo"].setText("&Redo")
        for command in (*SECRET_COMMANDS, "game.proceed", "game.next", *_BARRED):
            context.commands.allow(command, command not in _BARRED)
        context.canvas.set_tool(self.turn.tool)
        context.canvas.show_scene(scene := scene_of(self.correspondent.packet, theme()))
        self.turn.refresh(None)
        context.canvas.show_scene(self.turn.decorate_scene(scene))
        self._show_prompt()

    def leave(self) -> None:
        self._is_active = False
        self._context.canvas.set_tool(None)
        self._context.animator.stop()
        for command in _BARRED:
            self._context.commands.allow(command, True)

    def undo(self) -> None:
        if self.turn and (undo_target := self.turn.undo_target()):
            undo_target.undo()

    def redo(self) -> None:
        if self.turn and (undo_target := self.turn.undo_target()):
            undo_target.redo()

    def proceed(self) -> None:
        if self.turn and self._is_active:
            self.turn.proceed()

    def _select_next(self) -> None:
        if self.turn and self._is_active:
            self.turn.select_next()

    def _show_prompt(self) -> None:
        if not (self._is_active and self.turn and self.correspondent):
            return
        context, packet = self._context, self.correspondent.packet
        prompt, undo_target = self.turn.prompt(), self.turn.undo_target()
        context.commands.allow("edit.undo", bool(undo_target and undo_target.can_undo))
        context.commands.allow("edit.redo", bool(undo_target and undo_target.can_redo))
        context.bar.show_turn(prompt.status, packet.setting.by_id[packet.player].colour)
        context.bar.hint.setText(prompt.hint)
        context.bar.show_primary(f"{prompt.button}  ↵", enabled=True)
