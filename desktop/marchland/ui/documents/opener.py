"""Opens, imports and recovers files, and watches the open ones for external changes."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from marchland.engine.apart.receiving import RefusedTurnError
from marchland.engine.game import Game
from marchland.engine.scenario import Scenario
from marchland.files.apart.local_record import LocalRecords
from marchland.files.apart.turn_head import is_turn_file
from marchland.files.formats import Content, scenario_of
from marchland.files.importers.detect_format import is_importable
from marchland.files.mail.returned_sheets import is_packet, is_returned_sheet
from marchland.files.readers.document import LoadedFile, MapLink
from marchland.files.saving.backup_origins import origin_of
from marchland.files.saving.game_autosave import read_journal
from marchland.files.shipped_files import is_shipped
from marchland.files.storage import load
from marchland.mapping.model import Map
from marchland.mapping.style import MapStyle
from marchland.problems import MarchlandError, ProblemsError
from marchland.render.layers.background_picture import PICTURE_ENDINGS, read_picture
from marchland.render.layers.base_layer import precompute
from marchland.text import pluralise
from marchland.ui import dialogs
from marchland.ui.documents import unsaved_edit_backup
from marchland.ui.documents.file_locks import FileLocks
from marchland.ui.documents.game_file_tracker import AutosaveLinks
from marchland.ui.documents.saver import DocumentSaver
from marchland.ui.documents.turn_opener import join_game, read_turn_with_progress
from marchland.ui.editor.map_commands import with_picture
from marchland.ui.progress_dialog import run_with_progress
from marchland.ui.shell.workspace import Workspace
from marchland.ui.start.import_dialog.dialog import ImportDialog
from marchland.ui.start.thumbnails import preview_in_steps
from marchland.ui.user_profile import Profile
from marchland.ui.widgets.notice import Notice

T = TypeVar("T")
_NOT_AT_THE_DESK = (
    "Orders and workbooks are for the game master: open the game, sit down at his desk and drop "
    "them there. A player opens the packet instead."
)
_UNTOUCHED = "Nothing that you had open has changed."


def _round_of(game: Game) -> str:
    return game.rules.round_name(game.rules.round(game.state))


def _load(path: Path) -> LoadedFile:
    loaded = load(path)
    precompute(scenario_of(loaded.content).map)
    return loaded


class DocumentOpener(QObject):
    """Opens files in the workspace, once what was open is saved or discarded."""

    opened = Signal()

    def __init__(
        self, window: QWidget, workspace: Workspace, profile: Profile, notice: Notice
    ) -> None:
        super().__init__(window)
        self._window, self._workspace, self._profile, self._notice = (
            window,
            workspace,
            profile,
            notice,
        )
        self._document = workspace.document
        self._file_locks = FileLocks(profile.folder / "open")
        self._reported_digest = ""
        self._autosave_links = AutosaveLinks(profile, self._file_locks)
        self.saver = DocumentSaver(
            window, workspace, profile, self._file_locks, self._autosave_links, notice
        )
        self.saver.saved.connect(self._lock_open_files)
        workspace.play.game_opened.connect(self._lock_open_files)
        workspace.play.corrected.connect(self._autosave_links.mark_as_ahead)
        self.recovery = unsaved_edit_backup.CrashRecovery(self._document, profile, self._file_locks)
        self.recovery.failed.connect(notice.warn)
        workspace.review.scenario_made.connect(self._edit_new_scenario)

    def _edit_new_scenario(self, scenario: Scenario) -> None:
        if self._replace_with(scenario, None):
            self._workspace.enter(self._workspace.editor)
            self._document.history.resetClean()
            self._notice.tell("This new scenario starts from that position. Save it to keep it.")

    def new_map(self, content: Map | Scenario | None = None) -> bool:
        """Open a new map, as unsaved work if it has regions. False if the user keeps what is open."""
        if not self._replace_with(content or Map(style=MapStyle(base="relief")), None):
            return False
        if self._document.map.regions:
            self._document.history.resetClean()
        return True

    def ask_and_trace(self) -> None:
        if path := dialogs.ask_for_picture(self._window, self.saver.folder):
            self._trace_on_new_map(path)

    def _trace_on_new_map(self, path: Path) -> None:
        self._profile.remember_folder(path)
        try:
            self.new_map(with_picture(Map(), read_picture(path)))
        except MarchlandError as error:
            self._notice.warn(str(error))

    def ask_and_import(self) -> None:
        if path := dialogs.ask_what_to_import(self._window, self.saver.folder):
            self._import(path)

    def ask_and_import_folder(self) -> None:
        if path := dialogs.ask_for_folder(self._window, self.saver.folder):
            self._import(path)

    def _import(self, path: Path) -> None:
        self._profile.remember_folder(path)
        ImportDialog(self._window, path, self.new_map)

    def _pass_to_desk(self, *paths: Path) -> bool:
        play = self._workspace.play
        game_panel = play.game_panel if self._workspace.mode is play else None
        return bool(game_panel and game_panel.turn.import_returned_files(paths))

    def open_dropped(self, path: Path, *others: Path) -> None:
        # A packet that a player sent back by mistake must not take the place of the game.
        if not (is_packet(path) and self._pass_to_desk(path, *others)):
            self.open_any(path, *others)

    def open_any(self, path: Path, *others: Path) -> None:
        """Open a file of any kind: a document, a turn, returned orders, a map to import or a picture.

        A picture goes under the map that is being edited, or else under a new one.
        """
        if is_turn_file(path):
            for turn in filter(is_turn_file, (path, *others)):
                try:
                    self._open_turn(turn)
                except RefusedTurnError as refusal:
                    self._notice.warn(f"{turn.name} {refusal} {_UNTOUCHED}", {"OK": lambda: None})
        elif any(map(is_returned_sheet, (path, *others))):
            if not self._pass_to_desk(path, *others):
                self._notice.warn(_NOT_AT_THE_DESK)
        elif is_importable(path):
            self._import(path)
        elif path.suffix.lower() not in PICTURE_ENDINGS:
            self.open_path(path)
        else:
            before = self._document.map.background
            if self._workspace.mode is self._workspace.editor:
                self._workspace.editor.map_commands.trace(path)
            else:
                self._trace_on_new_map(path)
            if self._document.map.background is not before:
                self._notice.tell(
                    "Trace over the picture, or:",
                    {"Turn its areas into regions": lambda: self._import(path)},
                )

    def _open_turn(self, path: Path) -> None:
        """Show the game that a turn belongs to, and let it take the turn."""
        if not (turn := read_turn_with_progress(path)):
            return
        assert turn.apart
        play, records = self._workspace.play, LocalRecords(self._profile.folder)
        record = records.find(turn.apart)
        saved = (it for it in self._profile.autosaves() if record and it.name == record.autosave)
        if autosave := next(saved, None):
            if self._file_locks.is_open_elsewhere(autosave):
                self._notice.warn(
                    f"Another window is playing the game of {path.name}. Drop the file on that one."
                )
                return
            self.resume(autosave)
            is_shown = bool(play.session and play.session.autosave == autosave)
        else:
            game = join_game(self._window, turn, records)
            is_shown = bool(game and self._replace_with(game, None))
        if is_shown and play.apart:
            play.apart.receiver.open_turn(path, turn if autosave else None)

    def _read(self, read: Callable[[Path], T], path: Path, name: str, failure: str) -> T | None:
        """Read a file with progress. Return None if the user cancels, or after showing its problems."""
        try:
            return run_with_progress(f"Opening {name}", partial(read, path))
        except ProblemsError as error:
            dialogs.show_problems(self._window, failure, _UNTOUCHED, error.problems)
            return None

    def recover_work(self, path: Path) -> None:
        """Open a crash backup as unsaved changes to the file that it came from."""
        if not (
            loaded := self._read(_load, path, "the unsaved work", "The work cannot be recovered")
        ):
            return
        origin = origin_of(path)
        source = Path(origin.path) if origin.path else None
        if self._replace_with(loaded.content, source):
            if source:
                self._file_locks.digests[source] = origin.digest
                with suppress(ProblemsError):
                    self._note_map_link(load(source).map_link)
            self._workspace.enter(self._workspace.editor)
            self._workspace.canvas.fit(mainland=True)
            self._document.saved_kind = origin.kind
            self._document.history.resetClean()
            if self.recovery.write():
                self._profile.delete(path)

    def ask_and_open(self) -> None:
        if path := dialogs.ask_what_to_open(self._window, self.saver.folder):
            self.open_any(path)

    def open_path(self, path: Path) -> None:
        """Open a Marchland file. A shipped file opens as a copy."""
        self.saver.write_task.wait()
        if not (loaded := self._read(_load, path, path.name, f"{path.name} cannot be opened")):
            return
        own = None if is_shipped(path) else path.resolve()
        if own and self._file_locks.is_open_elsewhere(own):
            if (is_copy := dialogs.ask_about_second_window(self._window, own.name)) is None:
                return
            own = None if is_copy else own
        known = own and self._file_locks.digests.get(own)
        if not self.saver.confirm_discard():
            return
        if own and self._file_locks.digests.get(own) != known:
            # The answer was to save, and into this very file.
            self.open_path(path)
            return
        if own and isinstance(loaded.content, Game):
            self._open_game_file(loaded.content, own, loaded.digest)
        else:
            self._show(loaded.content, own)
        if own:
            self._file_locks.digests[own] = loaded.digest
            self._note_map_link(loaded.map_link)
            self._profile.add_recent_file(path, preview_in_steps(loaded.content))
        if warnings := loaded.warnings:
            remark = "The file is open all the same, and saving keeps what Marchland does not know."
            self._notice.warn(
                f"{path.name} opened with {pluralise(len(warnings), 'warning')}.",
                {"Show": lambda: dialogs.show_problems(self._window, "Warnings", remark, warnings)},
            )

    def _note_map_link(self, link: MapLink | None) -> None:
        self._document.map_link = link
        if link:
            self._file_locks.digests[link.path] = link.digest

    def _open_game_file(self, game: Game, path: Path, digest: str) -> None:
        """Open a saved game where it was left, which may be in its autosave."""
        later = self._autosave_links.autosave_of(game, path, digest)
        in_file = game.frozen_copy()

        def show(shown: Game, autosave: Path | None) -> None:
            self._show(shown, path, autosave)
            if session := self._workspace.play.session:
                self._autosave_links.link(session.autosave, path, digest, in_file)

        def switch(shown: Game, autosave: Path | None) -> None:
            if self.saver.confirm_discard(asks_about_game_file=False):
                show(shown, autosave)

        if not later:
            if superseded := self._autosave_links.superseded_autosave(game, path):
                self._profile.delete(superseded)
            show(game, None)
        elif later.continues_the_file and not self._autosave_links.is_ahead_of_file(
            later.path, later.game
        ):
            show(game, later.path)
        elif later.continues_the_file:
            show(later.game, later.path)
            self._notice.tell(
                f"You played on after saving {path.name} ({_round_of(game)}). "
                "This is where you stopped.",
                {"Go back to the saved position": partial(switch, game, None)},
            )
        else:
            show(game, None)
            self._notice.warn(
                f"An autosave of this game ({_round_of(later.game)}) has moves that "
                f"{path.name} ({_round_of(game)}) lacks. It stays under Continue.",
                {"Go on from the autosave": partial(switch, later.game, later.path)},
            )

    def resume(self, autosave: Path) -> None:
        """Go on with an autosaved game, whose Save goes to the file that it had."""
        session = self._workspace.play.session
        if session and session.autosave == autosave:
            self.opened.emit()
            self._workspace.enter(self._workspace.play)
            return
        if not (
            game := self._read(read_journal, autosave, "the game", "The game cannot be resumed")
        ):
            return
        if self._file_locks.is_open_elsewhere(autosave):
            if game.apart:
                self._notice.warn("Another window is playing that game. Go on with it there.")
            elif self._replace_with(game, None):
                self._notice.tell("Another window is playing that game, so this one plays a copy.")
            return
        origin = self._autosave_links.origin(autosave)
        has_file = not game.apart and os.path.isfile(origin.path)  # noqa: PTH113
        path = Path(origin.path) if has_file else None
        if self._replace_with(game, path, autosave) and path:
            self._file_locks.digests[path] = origin.digest
            self._reported_digest = ""
            self.check_external_changes()

    def _replace_with(
        self, content: Content, path: Path | None, autosave: Path | None = None
    ) -> bool:
        if not self.saver.confirm_discard():
            return False
        self._show(content, path, autosave)
        return True

    def _show(self, content: Content, path: Path | None, autosave: Path | None = None) -> None:
        # The canvas must have its size before it can choose what to show.
        self.opened.emit()
        self._workspace.open(content, path, autosave)
        self._lock_open_files()

    def _lock_open_files(self) -> None:
        session = self._workspace.play.session
        games = (session.path, session.autosave) if session else ()
        self._file_locks.hold([self._document.path, *games])

    def check_external_changes(self) -> None:
        """Offer the new version of a file that another program has changed, once for each."""
        session = self._workspace.play.session
        path = session.path if session and self._workspace.is_showing_game else self._document.path
        if not path or self.saver.write_task.is_running:
            return
        if (version := self._file_locks.external_digest(path)) not in ("", self._reported_digest):
            self._reported_digest = version
            self._notice.warn(
                f"{path.name} has been changed outside this window.",
                {"Open the new version": partial(self.open_path, path), "Keep mine": lambda: None},
            )

    def close(self) -> None:
        self.recovery.close()
        self._file_locks.hold([])
