"""The line above the map: the mode, whose turn it is, what to do next, and the main button."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from marchland.render.styles.theme import text_colour_on
from marchland.ui.shell.command_binding import Commands
from marchland.ui.shell.key_names import shortcut_name
from marchland.ui.widgets.elided_text import ElidedLabel
from marchland.ui.widgets.factories import button, escape_mnemonics, icon_button, label, row
from marchland.ui.widgets.segmented_control import Segmented


class TopBar(QFrame):
    """The bar's widgets, which the current mode fills in."""

    def __init__(self, commands: Commands) -> None:
        super().__init__()
        self.setObjectName("top-bar")
        self.modes = Segmented({"edit": "Edit", "play": "Play", "review": "Look back"})
        commands.watch_enabled("mode.review", self.modes.buttons["review"].setVisible)
        self.modes.chosen.connect(lambda mode: commands[f"mode.{mode}"].trigger())
        self.turn = label()
        self.turn.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.turn.setFixedHeight(32)
        self.hint = ElidedLabel()
        self.suggest = button("Suggest a move", commands["game.suggest"].trigger)
        self.suggest.setToolTip(f"Ask the bot ({shortcut_name('game.suggest')})")
        self.undo = button("Undo", commands["edit.undo"].trigger)
        self.redo = button("Redo", commands["edit.redo"].trigger)
        commands.watch_enabled("edit.undo", self.undo.setEnabled)
        commands.watch_enabled("edit.redo", self.redo.setEnabled)
        self.primary = button("", role="primary")
        self.primary.setMinimumWidth(116)
        start = icon_button("start", "Start screen", commands["file.start"].trigger)
        parts = row(
            start,
            self.modes,
            4,
            self.turn,
            self.hint,
            self.suggest,
            self.undo,
            self.redo,
            self.primary,
            spacing=8,
        )
        parts.setContentsMargins(10, 3, 12, 7)
        self.setLayout(parts)
        commands.watch_enabled("game.suggest", self.suggest.setVisible)
        self._colour = ""

    def show_turn(self, text: str, colour: str = "") -> None:
        self.turn.setVisible(bool(text))
        self.turn.setText(
            self.turn.fontMetrics().elidedText(text, Qt.TextElideMode.ElideMiddle, 260)
        )
        if text and colour != self._colour:
            self._colour = colour
            self.turn.setStyleSheet(
                f"background: {colour}; color: {text_colour_on(colour).name()}; border-radius: 7px;"
                "padding: 0 16px; font-size: 14px; font-weight: 600;"
            )

    def show_primary(self, text: str, *, enabled: bool = True) -> None:
        self.primary.setText(
            escape_mnemonics(self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideMiddle, 220))
        )
        self.primary.setEnabled(enabled)
