"""Joins the sender, the receiver and the folder watcher to the top bar and the side panel."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from marchland.engine.apart.seats import draw_new_dice
from marchland.engine.apart.sending import awaited_names, is_sending_due
from marchland.ui import dialogs
from marchland.ui.play.apart.context import ApartContext
from marchland.ui.play.apart.folder_watcher import FolderWatcher
from marchland.ui.play.apart.panel import ApartCard
from marchland.ui.play.apart.receiver import TurnReceiver
from marchland.ui.play.apart.sender import TurnSender
from marchland.ui.play.session import Session
from marchland.ui.play.turn_screen import Prompt
from marchland.ui.shell.mode_context import ModeContext


class ApartController(QObject):
    """It exists while the session's game is played apart."""

    # The top bar must be filled in anew.
    changed = Signal()

    def __init__(self, mode: ModeContext, session: Session, parent: QWidget) -> None:
        super().__init__(session)
        self._context = context = ApartContext(mode, session, parent)
        self.card = ApartCard()
        self._sender, self.receiver = TurnSender(context), TurnReceiver(context)
        self.watcher = FolderWatcher(context, self.receiver)
        context.changed.connect(self.refresh)
        context.changed.connect(self.changed)
        self._sender.sent.connect(self.receiver.forget_news)
        self.receiver.received.connect(self._sender.forget_saved_file)
        self.watcher.idle.connect(self._sender.send_if_final)
        self.watcher.idle.connect(self.refresh)
        # So that no copy of the autosave can be opened to try out the coming rolls.
        if not context.apart.is_host:
            draw_new_dice(session.game)
        session.path = None
        session.autosave_now()
        context.store_record()

    def close(self) -> None:
        self.watcher.close()
        self._context.withdraw_notice()
        self.card.hide()
        self.card.deleteLater()

    def confirm_close(self) -> bool:
        """Offer to send a turn that friends wait for. Return False if the window is to stay."""
        game = self._context.game
        if not is_sending_due(game):
            return True
        answer = dialogs.ask_about_unsent_turn(self._context.widget, awaited_names(game))
        if answer:
            self._sender.send()
        return answer is False or not is_sending_due(game)

    @property
    def folders(self) -> dict[str, str]:
        """The synced folders, as `LocalRecord` has them."""
        return self._context.exchange.record.folders

    def take_over_folders(self, folders: dict[str, str]) -> None:
        """Go on in the last game's synced folders, which the same friends share already."""
        self._context.exchange.take_over_folders(folders)
        self.follow()
        self._context.changed.emit()

    def follow(self) -> None:
        """Take in a change of the game."""
        self._context.store_record()
        self._context.withdraw_notice_after_play()
        self.watcher.follow()

    @property
    def prompt(self) -> Prompt | None:
        """The top bar's texts, or None while there is play at this computer."""
        game, session = self._context.game, self._context.session
        if not session.client.elsewhere.issuperset(game.to_act) or session.person:
            return None
        when, awaited = game.rules.round_name(game.rules.round(game.state)), awaited_names(game)
        if is_sending_due(game):
            status = "The game is over" if game.result else f"Over to {awaited}"
            return Prompt(status, f"{when} · Nothing has been sent yet", "Send the turn")
        if game.result:
            return None
        if self._context.folders:
            return Prompt(f"Waiting for {awaited}", f"{when} · It will come by itself", "")
        hint = f"{when} · Drop their file on this window when it comes"
        return Prompt(f"Waiting for {awaited}", hint, "Open a turn…")

    def proceed(self) -> None:
        if is_sending_due(self._context.game):
            self._sender.send()
        elif not self._context.folders:
            self._context.mode.commands["file.open"].trigger()

    def refresh(self) -> None:
        status = self._sender.notes(offers_sending=not self.prompt)
        self.card.show_notes([*status, *self.receiver.notes(), *self.watcher.notes()])
