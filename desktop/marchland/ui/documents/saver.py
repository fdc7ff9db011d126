"""Saving and exporting, and asking before work would be lost."""

import dataclasses
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from marchland.engine.apart.sending import copy_for_the_table
from marchland.engine.apart_model import ONLY_A_VIEW
from marchland.engine.scenario import Scenario
from marchland.files.formats import Content, kind_of, map_alone, scenario_of
from marchland.files.readers.document import MapLink
from marchland.files.saving.file_extensions import name_fits
from marchland.files.saving.file_names import file_stem
from marchland.files.shipped_files import is_shipped
from marchland.files.storage import SaveResult, verified_bytes, write_document
from marchland.mapping.model import Map
from marchland.problems import MarchlandError, ProblemsError
from marchland.render.export.formats import STORY_ENDINGS
from marchland.text import join_words, quote_text
from marchland.ui import dialogs
from marchland.ui.documents.export_choices import PRINT_AND_PLAY
from marchland.ui.documents.export_dialog import ExportDialog
from marchland.ui.documents.export_source import (
    content_on_screen,
    drawing_on_screen,
    game_on_screen,
)
from marchland.ui.documents.file_locks import FileLocks
from marchland.ui.documents.game_file_tracker import AutosaveLinks
from marchland.ui.editor.setup_edits import with_text
from marchland.ui.forms.tables_dialog_base import TablesDialogBase
from marchland.ui.shell.workspace import Workspace
from marchland.ui.start.thumbnails import preview_in_steps
from marchland.ui.tasks import Task
from marchland.ui.user_profile import Profile
from marchland.ui.widgets.notice import Notice
from marchland.ui.widgets.pending_input import commit_pending_input

Written = Callable[[Path], object]


class _Target(NamedTuple):
    """Where and how to write a document."""

    path: Path
    # Whether the file there has changes from elsewhere, and so gets a backup beside it.
    keeps_backup: bool = False
    link: MapLink | None = None


_Files = Sequence[tuple[Content, _Target]]


def _write_all(files: _Files) -> list[SaveResult]:
    """Write the files, or none of them if one could not be read again."""
    documents = [(verified_bytes(content, to.path, to.link), to) for content, to in files]
    return [
        write_document(data, to.path, keep_backup_beside=to.keeps_backup) for data, to in documents
    ]


class DocumentSaver(QObject):
    """Saves the game while one is on screen, and otherwise the map or scenario."""

    saved = Signal()

    def __init__(
        self,
        window: QWidget,
        workspace: Workspace,
        profile: Profile,
        file_locks: FileLocks,
        autosave_links: AutosaveLinks,
        notice: Notice,
    ) -> None:
        super().__init__(window)
        self._window, self._workspace, self._document = window, workspace, workspace.document
        self._profile, self._file_locks, self._notice = profile, file_locks, notice
        self._autosave_links = autosave_links
        # Scenario and map files, where the user has said that changes go to the map's file.
        self._shared_maps: set[tuple[Path, Path]] = set()
        self.write_task = Task(self, "file_thread")

    @property
    def folder(self) -> Path:
        return self._profile.dialog_folder(self._document.path)

    def confirm_discard(self, *, asks_about_game_file: bool = True) -> bool:
        """Ask about whatever is in no file yet. Return False if the user would rather go on."""
        commit_pending_input()
        if not all(it.close() for it in self._window.findChildren(TablesDialogBase)):
            return False
        self.write_task.wait()
        session, document = self._workspace.play.session, self._document
        if session and not session.is_safe:
            question = (
                f"Save the changes to this game of {quote_text(session.game.scenario.title)}?"
            )
            if not self._ask_to_save(question, self._save_game, lambda: session.is_safe):
                return False
        elif asks_about_game_file and session and session.path and self.is_game_file_behind:
            question = (
                f"The game has gone on since {session.path.name} was saved. Save it there? "
                "Either way, it goes on from here on this computer."
            )
            if not self._ask_to_save(
                question, self._save_game, lambda: not self.is_game_file_behind, "Not now"
            ):
                return False
        title = quote_text(document.scenario.title)
        question = f"Save the changes to the {kind_of(document.content)} {title}?"
        return not document.is_modified or self._ask_to_save(
            question, self._save_document, lambda: not document.is_modified
        )

    @property
    def is_game_file_behind(self) -> bool:
        """Whether the game at the table has a file that lacks its latest actions."""
        session = self._workspace.play.session
        return bool(
            session and self._autosave_links.is_ahead_of_file(session.autosave, session.game)
        )

    def _ask_to_save(
        self,
        question: str,
        save_it: Callable[..., None],
        is_saved: Callable[[], bool],
        discard: str = "",
    ) -> bool:
        answer = dialogs.ask_about_changes(self._window, question, discard)
        if answer == "save":
            save_it(ask=False)
            self.write_task.wait()
            return is_saved()
        return answer == "discard"

    def save(self, *, ask: bool) -> None:
        self.write_task.wait()
        if self._workspace.packet:
            self._workspace.play.save_orders(ask=ask)
        elif self._workspace.is_showing_game:
            self._save_game(ask=ask)
        else:
            self._save_document(ask=ask)

    def _save_game(self, *, ask: bool) -> None:
        session = self._workspace.play.session
        assert session
        if session.client.is_guest:
            self._notice.tell(f"{ONLY_A_VIEW} Your part is autosaved.")
            return
        game, is_apart = copy_for_the_table(session.game), bool(session.game.apart)

        def written(path: Path) -> None:
            session.is_safe |= game.state is session.game.state
            if is_apart:
                self._notice.tell(f"Saved a copy, {path.name}. To pass the game, send the turn.")
                return
            session.path = path
            self._autosave_links.link(session.autosave, path, self._file_locks.digests[path], game)
            self.saved.emit()

        if target := self._choose_target(game, None if ask else session.path, "Save the game"):
            self._write([(game, target)], written, partial(self._save_game, ask=True))

    def _save_document(self, *, ask: bool) -> None:
        document = self._document
        kind = kind_of(document.content)
        # A map that has gained players becomes a scenario, which must not replace the map's file.
        known = None if ask or kind != document.saved_kind else document.path
        old_link = document.map_link if kind == "scenario" else None
        in_use = [old_link.path] if old_link else []
        if not (target := self._choose_target(document.content, known, f"Save the {kind}", in_use)):
            return
        if not (document.content.name or document.map.name):
            self._set_title(target.path)
        content = document.content
        if (plan := self._plan_for_map(old_link, target.path)) is None:
            return
        link, map_target = plan
        files = [(content, target._replace(link=link))]
        if map_target:
            files.insert(0, (document.map, map_target))

        def written(path: Path) -> None:
            document.path, document.saved_kind, document.map_link = path, kind, link
            if map_target and link:
                self._shared_maps.add((path, link.path))
            # Editing may have gone on meanwhile.
            if content == document.content:
                document.history.setClean()
            else:
                document.history.resetClean()
            self.saved.emit()

        self._write(files, written, partial(self._save_document, ask=True))

    def _plan_for_map(
        self, link: MapLink | None, path: Path
    ) -> tuple[MapLink | None, _Target | None] | None:
        """Decide how a scenario saved at `path` has the map that its file named. None to cancel.

        Return the link to write, or None for a copy inside; and where to save the map, if it changed.
        """
        map_, embedded = self._document.map, (None, None)
        if not link:
            return embedded
        if is_shipped(link.path):
            return (link, None) if map_ == link.map else embedded
        if not link.path.is_relative_to(path.parent):
            return embedded if dialogs.ask_about_distant_map(self._window, link.path.name) else None
        if path != self._document.path:
            link = dataclasses.replace(
                link, reference=link.path.relative_to(path.parent).as_posix()
            )
        if map_ == link.map and link.path.is_file():
            return link, None
        if (path, link.path) not in self._shared_maps:
            goes_there = dialogs.ask_about_changed_map(self._window, link.path.name)
            if not goes_there:
                return None if goes_there is None else embedded
        is_foreign = bool(self._file_locks.external_digest(link.path))
        return dataclasses.replace(link, map=map_), _Target(link.path, keeps_backup=is_foreign)

    def export(self) -> None:
        """Write the whole scenario as one file, or the map if there is no more than that."""

        def written(path: Path) -> None:
            if self._document.ruleset and self._workspace.editor.errors():
                self._notice.warn(f"Exported {path.name}, but it is not ready to play yet.")
            else:
                text = f"Exported {path.name}. This one file is all that a friend needs."
                self._notice.tell(text)

        kind = kind_of(self._document.content)
        self._export(lambda: self._document.content, f"Export the {kind} as one file", written)

    def export_map(self) -> None:
        self._export(
            lambda: map_alone(self._document.scenario), "Export the map alone", lambda _: None
        )

    def _export(self, whole: Callable[[], Map | Scenario], title: str, written: Written) -> None:
        """Write a copy for others, which may lack the picture and so must replace no working file."""
        if not (content := self._exported(whole())):
            return
        document, session = self._document, self._workspace.play.session
        files = (
            document.path,
            document.map_link and document.map_link.path,
            session and session.path,
        )
        in_use = [path for path in files if path]
        suggested = self._suggest(content, f"-shared.{kind_of(content)}.yaml")
        if suggested in in_use:
            suggested = self._suggest(content, f"-shared-again.{kind_of(content)}.yaml")
        if path := dialogs.ask_where_to_save(self._window, title, suggested, in_use):
            if not (content.name or scenario_of(content).map.name):
                content = replace(content, name=self._set_title(path))
            self._write(
                [(content, _Target(path.resolve()))],
                written,
                partial(self._export, whole, title, written),
            )

    def _exported(self, content: Map | Scenario) -> Map | Scenario | None:
        """Ask whether to keep a traced picture, and return the content. None to cancel."""
        map_ = scenario_of(content).map
        wanted = (
            dialogs.ask_about_picture(self._window, len(map_.background.image))
            if map_.background and not map_.background.board
            else True
        )
        if wanted is None:
            return None
        map_ = map_ if wanted else replace(map_, background=None)
        return map_ if isinstance(content, Map) else replace(content, map=map_)

    def export_as(self) -> None:
        self._open_export_dialog("png")

    def export_story(self) -> None:
        self._open_export_dialog("html")

    def print_and_play(self) -> None:
        self._open_export_dialog(PRINT_AND_PLAY)

    def _open_export_dialog(self, kind: str) -> None:
        commit_pending_input()
        try:
            content = content_on_screen(self._workspace)
        except MarchlandError as error:
            self._notice.warn(str(error))
            return
        on_screen, suggested = drawing_on_screen(self._workspace), self._suggest(content, ".png")
        if kind in STORY_ENDINGS:
            # Where the last battle was looked at is no frame for the whole game.
            on_screen = on_screen._replace(crop=None)
        game = game_on_screen(self._workspace)
        dialog = ExportDialog(self._window, content, game, on_screen, suggested, kind)
        dialog.accepted.connect(lambda: self._note_written(dialog.path))

    def _choose_target(
        self, content: Content, known: Path | None, title: str, in_use: Collection[Path] = ()
    ) -> _Target | None:
        """Return `known` if it may be written, or else ask for a file. None to cancel."""
        if known and name_fits(known, kind_of(content)):
            if not self._file_locks.external_digest(known):
                return _Target(known)
            if (replaces := dialogs.ask_about_conflict(self._window, known.name)) is None:
                return None
            if replaces:
                return _Target(known, keeps_backup=True)
        suggested = self._suggest(content, f".{kind_of(content)}.yaml")
        chosen = dialogs.ask_where_to_save(self._window, title, suggested, in_use)
        return _Target(chosen.resolve()) if chosen else None

    def _write(self, files: _Files, written: Written, retry: Callable[[], object]) -> None:
        """Write in the background. The last file is the one that the user asked for."""
        self._notice.tell(f"Saving {files[-1][1].path.name}…")
        self.write_task.run(
            partial(_write_all, files), then=partial(self._finish_write, files, written, retry)
        )

    def _finish_write(
        self,
        files: _Files,
        written: Written,
        retry: Callable[[], object],
        future: Future[list[SaveResult]],
    ) -> None:
        content, (path, *_) = files[-1]
        try:
            results = future.result()
        except ProblemsError as error:
            self._notice.hide()
            dialogs.show_problems(
                self._window,
                f"{path.name} was not saved",
                "Your work is still open, and any earlier file of that name is as it was.",
                error.problems,
                ("Save elsewhere…", retry),
            )
            return
        for (_, target), saved in zip(files, results, strict=True):
            self._file_locks.digests[target.path] = saved.digest
        self._profile.add_recent_file(path, preview_in_steps(content))
        self._profile.remember_folder(path)
        names = join_words([target.path.name for _, target in reversed(files)])
        self._notice.tell(f"Saved {names}.")
        written(path)
        if backups := [saved.backup.name for saved in results if saved.backup]:
            self._notice.tell(
                f"Saved {names}. The old file had comments or changes that are not in it, "
                f"so it is kept as {join_words(backups)}.",
                {"OK": lambda: None},
            )

    def _set_title(self, path: Path) -> str:
        """Give untitled work the name of its file, and return that."""
        title = path.name.partition(".")[0]
        self._document.change("Set title", lambda scenario: with_text(scenario, "name", title))
        return title

    def _note_written(self, path: Path) -> None:
        self._profile.remember_folder(path)
        self._notice.tell(f"Saved {path.name}.")

    def _suggest(self, content: Content, ending: str) -> Path:
        return self.folder / f"{file_stem(scenario_of(content).title, 'untitled')}{ending}"
