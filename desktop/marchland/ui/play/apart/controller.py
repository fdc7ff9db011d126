"""Sends a session's turns, takes those that come, and watches the synced folder."""

from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, QUrl, Signal
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QApplication, QWidget

from marchland.engine.apart.receiving import RefusedTurnError, receive
from marchland.engine.apart.seats import draw_new_dice, remarks, seat_names
from marchland.engine.apart.sending import (
    awaited_friends,
    copy_for_the_table,
    has_unsent_play,
    is_sending_due,
)
from marchland.engine.apart_model import Apart
from marchland.engine.game import Game
from marchland.files.apart.exchange import Exchange, Outgoing, status_of
from marchland.files.apart.local_record import LocalRecords, Stamp
from marchland.files.apart.turn_file import read_turn
from marchland.files.apart.turn_head import head_of
from marchland.files.saving.disk import write_atomically
from marchland.files.saving.game_autosave import Journal
from marchland.problems import MarchlandError, ProblemsError
from marchland.ui import dialogs
from marchland.ui.play.apart.panel import ApartCard, Note
from marchland.ui.play.session import Session
from marchland.ui.play.turn_screen import Prompt
from marchland.ui.progress_dialog import run_with_progress
from marchland.ui.shell.mode_context import ModeContext
from marchland.ui.tasks import Task
from marchland.ui.widgets.notice import NoticeActions

POLL_MS = 2000


def _cause(error: MarchlandError) -> str:
    return error.problems[0].message if isinstance(error, ProblemsError) else str(error)


def _show_folder(folder: Path) -> None:
    QDesktopServices.openUrl(QUrl.fromLocalFile(folder))


class ApartController(QObject):
    """It exists while the session's game is played apart, and looks at folders while `is_active`."""

    # The top bar must be filled in anew.
    changed = Signal()
    # A turn has been taken.
    received = Signal()

    def __init__(self, context: ModeContext, session: Session, parent: QWidget) -> None:
        super().__init__(session)
        self._context, self._session, self._parent = context, session, parent
        self._game = game = session.game
        self.card = ApartCard()
        self.is_active = False
        self._records = LocalRecords(context.profile.folder)
        self._exchange = Exchange(self._records, game, session.autosave)
        # Where the last turn was saved, if it is to be sent by hand.
        self._saved_in: Path | None = None
        # Files in the folder that were not taken, each with its stamp.
        self._refused: dict[Path, tuple[Stamp, RefusedTurnError]] = {}
        self._ignored: dict[Path, Stamp] = {}
        self._news: list[str] = []
        self._failure, self._is_busy = "", False
        # The last notice that stays, and the length of the history then.
        self._told, self._told_at = "", 0
        self._reading = Task(self, "file_thread")
        self._timer = QTimer(self, interval=POLL_MS)
        self._timer.timeout.connect(self.poll)
        self._timer.start()
        # So that no copy of the autosave can be opened to try out the coming rolls.
        if not self._apart.is_host:
            draw_new_dice(game)
        session.path = None
        session.autosave_now()
        self._remember()

    def close(self) -> None:
        self.is_active = False
        self._withdraw_notice()
        self._timer.stop()
        self._reading.cancel()
        self.card.hide()
        self.card.deleteLater()

    @property
    def _apart(self) -> Apart:
        assert self._game.apart
        return self._game.apart

    @property
    def _has_folder(self) -> bool:
        return bool(self._exchange.record.folders)

    def _remember(self) -> None:
        # The autosave is in the same folder, and its failure is reported.
        with suppress(MarchlandError):
            self._exchange.follow()

    def follow(self) -> None:
        """Take in a change of the game."""
        self._remember()
        if any(it.player in self._apart.own_seats for it in self._game.history[self._told_at :]):
            self._withdraw_notice()
        if self._has_folder:
            QTimer.singleShot(0, self, self.poll)

    # What is shown.

    @property
    def _awaited(self) -> str:
        game = self._game
        return (
            "the host" if self._apart.viewer else seat_names(game.scenario, awaited_friends(game))
        )

    @property
    def prompt(self) -> Prompt | None:
        """The top bar's texts, or None while there is play at this computer."""
        game, session = self._game, self._session
        if not session.client.elsewhere.issuperset(game.to_act) or session.person:
            return None
        when = game.rules.round_name(game.rules.round(game.state))
        if is_sending_due(game):
            status = "The game is over" if game.result else f"Over to {self._awaited}"
            return Prompt(status, f"{when} · Nothing has been sent yet", "Send the turn")
        if game.result:
            return None
        if self._has_folder:
            return Prompt(f"Waiting for {self._awaited}", f"{when} · It will come by itself", "")
        hint = f"{when} · Drop their file on this window when it comes"
        return Prompt(f"Waiting for {self._awaited}", hint, "Open a turn…")

    def proceed(self) -> None:
        if is_sending_due(self._game):
            self.send()
        elif not self._has_folder:
            self._context.commands["file.open"].trigger()

    def refresh(self) -> None:
        self.card.show_notes([*self._status_notes(), *self._remark_notes(), *self._file_notes()])

    def _status_notes(self) -> Iterator[Note]:
        game, apart, status = self._game, self._apart, status_of(self._game)
        folders = [Path(it) for it in self._exchange.record.folders.values()]
        # A guest's folder is the host's to make.
        way = {} if apart.viewer else {"Use a synced folder…": self._ask_for_folder}
        if folders:
            way = {"Send files instead": partial(self._use_folder, None)}
        if status == "to send":
            buttons = {} if self.prompt else {"Send the turn": self.send}
            if apart.pending is not None:
                buttons["Take it back"] = self._session.undo
            text = self._failure or f"The turn is ready for {self._awaited}."
            yield Note(text, "warning" if self._failure else "strong", buttons | way)
        elif status == "waiting" or (status == "over" and apart.has_sent_last):
            text = "Turns go through the synced folder." if folders else "Turns go as files."
            if game.result:
                text = "The last turn has been sent."
            shown = {}
            if folders:
                folder = folders[0].parent if len(folders) > 1 else folders[0]
                shown["Show it"] = partial(_show_folder, folder)
            elif self._saved_in:
                text = f"Now mail the file to {self._awaited}, or drop it in a chat."
                shown["Show it"] = partial(_show_folder, self._saved_in)
            if missing := [it.name for it in folders if not it.is_dir()]:
                text = f"The synced folder {missing[0]} is not there."
            may_repeat = apart.is_host or (apart.has_sent_last and not has_unsent_play(game))
            again = {"Send again": self.send} if may_repeat else {}
            yield Note(text, "warning" if missing else "muted", shown | again | way)

    def _file_notes(self) -> Iterator[Note]:
        for path, (_, refusal) in self._refused.items():
            buttons = self._choices(path, refusal) | {"OK": partial(self._set_aside, path)}
            is_harmless = refusal.verdict in ("old", "repeated", "incomplete")
            yield Note(f"{path.name} {refusal}", "muted" if is_harmless else "warning", buttons)

    def _remark_notes(self) -> Iterator[Note]:
        read = self._exchange.record.read
        unread = {id_: text for id_, text in remarks(self._game).items() if id_ not in read}
        texts = [*self._news, *dict.fromkeys(unread.values())]
        if texts:
            yield Note(" ".join(texts), "warning", {"OK": self._dismiss_remarks})
        if self._exchange.plays > 1 and not self._apart.has_sent_last:
            yield Note("You have played this turn before. The others will be told.", "warning")

    def _dismiss_remarks(self) -> None:
        self._news, self._exchange.record.read = [], list(remarks(self._game))
        self._remember()
        self.refresh()

    def _choices(self, path: Path, refusal: RefusedTurnError) -> dict[str, Callable[[], object]]:
        if not refusal.can_be_forced:
            return {}
        return {"Go on from that file": partial(self._force, path)}

    def _tell(self, text: str, choices: NoticeActions, *, warns: bool = False) -> None:
        """Show a notice that stays until it is answered, or the game goes on."""
        notice = self._context.notice
        (notice.warn if warns else notice.tell)(text, choices)
        self._told, self._told_at = text, len(self._game.history)

    def _withdraw_notice(self) -> None:
        if self._told and self._context.notice.message.text() == self._told:
            self._context.notice.hide()
        self._told = ""

    @contextmanager
    def _busy(self) -> Iterator[None]:
        """Keep the folder's files out while a dialog or a thread has the game."""
        self._is_busy = True
        try:
            yield
        finally:
            self._is_busy = False
        self.refresh()
        self.changed.emit()

    # Sending.

    def send(self) -> None:
        """Write the turn into the synced folder, or else where the player says."""
        with self._busy():
            prepare = partial(self._exchange.prepare, self._game.frozen_copy())
            try:
                outgoing = run_with_progress("Preparing the turn", prepare)
                write = self._write_to_folders if self._has_folder else self._write_files
                if not outgoing or not (told := write(outgoing)):
                    self._failure = "The turn has not been sent." * self._has_folder
                    return
            except MarchlandError as error:
                self._failure = f"The turn has not been sent. {_cause(error)}"
                self._context.notice.warn(self._failure)
                return
            self._exchange.note_sending()
            self._failure, self._news = "", []
            self._session.note_sending(outgoing.game)
            self._context.notice.tell(told)

    def _write_to_folders(self, outgoing: Outgoing) -> str:
        for file in outgoing.files:
            self._exchange.write_to_folder(file)
        return f"The turn is in the synced folder, for {self._awaited}."

    def _write_files(self, outgoing: Outgoing) -> str:
        profile, files = self._context.profile, outgoing.files
        folder = profile.dialog_folder(None)
        if len(files) == 1:
            path = dialogs.ask_where_to_save(self._parent, "Send the turn", folder / files[0].name)
            paths = [path] if path else []
        else:
            chosen = dialogs.ask_for_folder(self._parent, folder, "Put the turns into")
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
        start, title = self._context.profile.dialog_folder(None), "Choose a folder that is synced"
        if self._apart.is_host:
            title = "Choose a synced folder that no other player can see"
        else:
            start = next((it for it in self._records.synced_folders() if it.is_dir()), start)
        with self._busy():
            folder = dialogs.ask_for_folder(self._parent, start, title)
        if folder:
            self._use_folder(folder)

    def _use_folder(self, folder: Path | None) -> None:
        try:
            self._exchange.use_folder(folder)
        except MarchlandError as error:
            self._context.notice.warn(_cause(error))
            return
        self._failure, self._refused = "", {}
        if folder and (is_sending_due(self._game) or self._apart.has_sent_last):
            self.send()
        if folder and not self._failure:
            self._advise_on_sharing()
        self.refresh()
        self.changed.emit()

    def _advise_on_sharing(self) -> None:
        first, *others = map(Path, self._exchange.record.folders.values())
        if others:
            text = (
                f"Each friend has a folder in {first.parent.name}. Share it with that friend alone."
            )
        else:
            people = f"{self._awaited} alone" if self._apart.host else "your friends"
            text = f"Share the folder {first.name} with {people}."
        text += " Once they have opened the turn in it, turns come by themselves."
        self._tell(text, {"Show it": partial(_show_folder, first.parent)})

    # Receiving.

    def open_turn(self, path: Path, turn: Game | None) -> None:
        """Take a turn that the player has opened, or with None note the file that began this copy."""
        self._exchange.adopt_folder_of(path)
        if not self._has_folder:
            self._context.profile.remember_folder(path)
        if not turn:
            self._welcome()
        elif refusal := self._take(turn):
            choices = self._choices(path, refusal) or {"OK": lambda: None}
            self._tell(f"{path.name} {refusal} Your game is as it was.", choices, warns=True)
        self._exchange.pass_over_known_files()
        self._remember()
        self.refresh()
        self.changed.emit()

    def _welcome(self) -> None:
        own = seat_names(self._game.scenario, self._apart.own_seats)
        way = (
            "Turns go through the folder that this one is in."
            if self._has_folder
            else "After your turn you get a file to send on."
        )
        self._tell(
            f"You play {own}. {way}", {"Briefing": self._context.commands["game.briefing"].trigger}
        )

    def _take(self, turn: Game, *, is_forced: bool = False) -> RefusedTurnError | None:
        """Go on with the turn, or return why not."""
        game = self._game
        with self._busy():
            while True:
                before = game.frozen_copy()
                # With rules of its own, whose caches the screens do not share.
                check = partial(receive, game.with_scenario(game.scenario), turn)
                try:
                    taken = run_with_progress(
                        "Checking the turn", partial(check, is_forced=is_forced)
                    )
                except RefusedTurnError as refusal:
                    return refusal
                if not taken:
                    return RefusedTurnError("incomplete", "was not taken, since you cancelled.")
                # A bot may have played meanwhile.
                if game.state is before.state:
                    break
            self._news = list(_outcome_of_pending(before, taken))
            self._saved_in = None
            self._context.input_guard.arm()
            self._withdraw_notice()
            if turn.apart and self._apart.is_host and game.ruleset.has_secret_orders:
                name = seat_names(game.scenario, [turn.apart.viewer])
                self._context.notice.tell(f"The orders of {name} have come.")
            self._session.go_on_from(taken)
            self.received.emit()
        return None

    def _force(self, path: Path) -> None:
        notice, is_view = self._context.notice, bool(self._apart.viewer)
        own, kept = copy_for_the_table(self._game), self._context.profile.new_autosave()
        try:
            if not (turn := run_with_progress(f"Opening {path.name}", partial(read_turn, path))):
                return
            if not is_view:
                Journal(kept, own).update()
            if refusal := self._take(turn, is_forced=True):
                raise refusal
        except MarchlandError as error:
            self._context.profile.delete(kept)
            notice.warn(
                f"{path.name} {error}" if isinstance(error, RefusedTurnError) else _cause(error)
            )
            return
        self._set_aside(path)
        if not is_view:
            notice.tell("Your own version is kept under Continue, as a game at this computer.")

    def _set_aside(self, path: Path) -> None:
        if entry := self._refused.pop(path, None):
            stamp, refusal = entry
            self._ignored[path] = stamp
            # A file that is still being synced may have its full size already.
            if refusal.verdict != "incomplete":
                self._exchange.record.seen[str(path)] = stamp.size
                self._remember()
        self.refresh()

    def poll(self) -> None:
        """Read the oldest new file in the folder, or else send a turn that can no longer be undone."""
        is_free = not (
            self._is_busy or self._reading.is_running or QApplication.activeModalWidget()
        )
        if not (self.is_active and self._has_folder and is_free):
            return
        listed = self._exchange.record.new_files().items()
        found = {path: stamp for path, stamp in listed if self._ignored.get(path) != stamp}
        self._refused = {path: it for path, it in self._refused.items() if found.get(path) == it[0]}
        if new := [path for path in found if path not in self._refused]:
            path = min(new, key=lambda it: len(head.apart.sendings) if (head := head_of(it)) else 0)
            self._reading.run(read_turn, path, then=partial(self._take_read, path, found[path]))
        elif is_sending_due(self._game) and not self._failure:
            is_final = self._apart.pending is not None or not self._session.can_undo
            if is_final or self._game.ruleset.has_secret_orders:
                self.send()
        self.refresh()

    def _take_read(self, path: Path, stamp: Stamp, read: Future[Game]) -> None:
        if self._is_busy or not self.is_active or QApplication.activeModalWidget():
            return
        try:
            refusal = self._take(read.result())
        except RefusedTurnError as error:
            refusal = error
        if refusal:
            self._refused[path] = stamp, refusal
        else:
            self._exchange.record.seen[str(path)] = stamp.size
            self._remember()
            QApplication.alert(self._parent.window())
        QTimer.singleShot(0, self, self.poll)


def _outcome_of_pending(before: Game, after: Game) -> Iterator[str]:
    """Yield how a fight that the host has played for this seat went. The recap begins after it."""
    if before.apart and before.apart.pending is not None:
        for step in after.history[len(before.history) :][:1]:
            fights = [it for it in step.events if it.kind in after.ruleset.fight_kinds]
            yield from (f"{it.text}." for it in fights[-1:] if step.player == before.apart.viewer)
