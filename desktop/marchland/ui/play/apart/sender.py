"""Writes the turn to a file or a synced folder, and says on the card where it is."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from marchland.engine.apart.sending import awaited_names, has_unsent_play, is_sending_due
from marchland.files.apart.exchange import Outgoing, status_of
from marchland.files.saving.disk import write_atomically
from marchland.problems import MarchlandError
from marchland.ui import dialogs
from marchland.ui.play.apart.context import ApartContext, cause_of, show_folder
from marchland.ui.play.apart.panel import Note
from marchland.ui.progress_dialog import run_with_progress


class TurnSender(QObject):
    sent = Signal()

    def __init__(self, context: ApartContext) -> None:
        super().__init__(context)
        self._context = context
        # Where the last turn was saved, if it is to be sent by hand.
        self._saved_in: Path | None = None
        self._failure = ""

    def forget_saved_file(self) -> None:
        self._saved_in = None

    def notes(self, *, offers_sending: bool) -> Iterator[Note]:
        """Yield where the turn is. With `offers_sending`, the note has the button that sends it."""
        context = self._context
        game, apart, folders = context.game, context.apart, context.folders
        status, awaited = status_of(game), awaited_names(game)
        # A guest's folder is the host's to make.
        way = {} if apart.viewer else {"Use a synced folder…": self._ask_for_folder}
        if folders:
            way = {"Send files instead": partial(self._use_folder, None)}
        if status == "to send":
            buttons = {"Send the turn": self.send} if offers_sending else {}
            if apart.pending is not None:
                buttons["Take it back"] = context.session.undo
            text = self._failure or f"The turn is ready for {awaited}."
            yield Note(text, "warning" if self._failure else "strong", buttons | way)
        elif status == "waiting" or (status == "over" and apart.has_sent_last):
            text = "Turns go through the synced folder." if folders else "Turns go as files."
            if game.result:
                text = "The last turn has been sent."
            shown = {}
            if folders:
                folder = folders[0].parent if len(folders) > 1 else folders[0]
                shown["Show it"] = partial(show_folder, folder)
            elif self._saved_in:
                text = f"Now mail the file to {awaited}, or drop it in a chat."
                shown["Show it"] = partial(show_folder, self._saved_in)
            if missing := [it.name for it in folders if not it.is_dir()]:
                text = f"The synced folder {missing[0]} is not there."
            may_repeat = apart.is_host or (apart.has_sent_last and not has_unsent_play(game))
            again = {"Send again": self.send} if may_repeat else {}
            yield Note(text, "warning" if missing else "muted", shown | again | way)

    def send_if_final(self) -> None:
        """Send a turn that is due, once nothing in it can be undone."""
        context = self._context
        if is_sending_due(context.game) and not self._failure:
            is_final = context.apart.pending is not None or not context.session.can_undo
            if is_final or context.game.ruleset.has_secret_orders:
                self.send()

    def send(self) -> None:
        """Write the turn into the synced folder, or else where the player says."""
        context, notice = self._context, self._context.mode.notice
        with context.busy():
            prepare = partial(context.exchange.prepare, context.game.frozen_copy())
            try:
                outgoing = run_with_progress("Preparing the turn", prepare)
                write = self._write_to_folders if context.folders else self._write_files
                if not outgoing or not (told := write(outgoing)):
                    self._failure = "The turn has not been sent." if context.folders else ""
                    return
            except MarchlandError as error:
                self._failure = f"The turn has not been sent. {cause_of(error)}"
                notice.warn(self._failure)
                return
            context.exchange.note_sending()
            self._failure = ""
            self.sent.emit()
            context.session.note_sending(outgoing.game)
            notice.tell(told)

    def _write_to_folders(self, outgoing: Outgoing) -> str:
        for file in outgoing.files:
            self._context.exchange.write_to_folder(file)
        return f"The turn is in the synced folder, for {awaited_names(self._context.game)}."

    def _write_files(self, outgoing: Outgoing) -> str:
        profile, parent, files = self._context.mode.profile, self._context.widget, outgoing.files
        folder = profile.dialog_folder(None)
        if len(files) == 1:
            path = dialogs.ask_where_to_save(parent, "Send the turn", folder / files[0].name)
            paths = [path] if path else []
        else:
            chosen = dialogs.ask_for_folder(parent, folder, "Put the turns into")
            paths = [chosen / it.name for it in files] if chosen else []
        if not paths:
            return ""
        for path, file in zip(paths, files, strict=True):
            write_atomically(path, file.data)
        profile.remember_folder(paths[0])
        self._saved_in = paths[0].parent
        if len(paths) > 1:
            return f"Saved {len(paths)} turns. Send each friend only the one with their name."
        return f"Saved {paths[0].name}."

    def _ask_for_folder(self) -> None:
        context = self._context
        start, title = context.mode.profile.dialog_folder(None), "Choose a folder that is synced"
        if context.apart.is_host:
            title = "Choose a synced folder that no other player can see"
        else:
            start = next((it for it in context.records.synced_folders() if it.is_dir()), start)
        with context.busy():
            folder = dialogs.ask_for_folder(context.widget, start, title)
        if folder:
            self._use_folder(folder)

    def _use_folder(self, folder: Path | None) -> None:
        context = self._context
        try:
            context.exchange.use_folder(folder)
        except MarchlandError as error:
            context.mode.notice.warn(cause_of(error))
            return
        self._failure = ""
        if folder and (is_sending_due(context.game) or context.apart.has_sent_last):
            self.send()
        if folder and not self._failure:
            self._advise_on_sharing()
        context.changed.emit()

    def _advise_on_sharing(self) -> None:
        context = self._context
        first, *others = context.folders
        if others:
            text = (
                f"Each friend has a folder in {first.parent.name}. Share it with that friend alone."
            )
        else:
            people = (
                f"{awaited_names(context.game)} alone" if context.apart.host else "your friends"
            )
            text = f"Share the folder {first.name} with {people}."
        text += " Once they have opened the turn in it, turns come by themselves."
        context.tell(text, {"Show it": partial(show_folder, first.parent)})
