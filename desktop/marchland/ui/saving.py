"""Saving and exporting, and asking before work would be lost."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from marchland.engine.game import Game
from marchland.engine.scenario import Scenario
from marchland.files.formats import Content, kind_of, scenario_of
from marchland.files.storage import Saved, save
from marchland.mapping.model import Map
from marchland.problems import ProblemsError
from marchland.ui import dialogs
from marchland.ui.custody import Custody
from marchland.ui.editor.setup_edits import with_text
from marchland.ui.export_dialog import ExportDialog
from marchland.ui.profile import Profile
from marchland.ui.scribe import Scribe
from marchland.ui.thumbnails import preview_in_steps
from marchland.ui.widgets.notice import Notice
from marchland.ui.workspace import Workspace
from marchland.words import quoted, slug

Written = Callable[[Path, Content], object]


class Saving(QObject):
    """Save writes the game while one is on screen, and otherwise the map or scenario."""

    saved = Signal()

    def __init__(
        self,
        window: QWidget,
        workspace: Workspace,
        profile: Profile,
        custody: Custody,
        notice: Notice,
    ) -> None:
        super().__init__(window)
        self._window, self._workspace, self._document = window, workspace, workspace.document
        self._profile, self._custody, self._notice = profile, custody, notice
        self.scribe = Scribe(self)

    @property
    def folder(self) -> Path:
        return self._profile.folder_for(self._document.path)

    def may_discard(self) -> bool:
        """Games are autosaved, so only edits can be lost, or a game whose autosave is failing."""
        self.scribe.finish()
        session, document = self._workspace.play.session, self._document
        if session and not session.is_safe:
            what = f"this game of {quoted(session.game.scenario.title)}"
            if not self._settle(what, self._save_game, lambda: session.is_safe):
                return False
        what = f"the {kind_of(document.content)} {quoted(document.scenario.title)}"
        return not document.is_modified or self._settle(
            what, self._save_document, lambda: not document.is_modified
        )

    def _settle(
        self, what: str, save_it: Callable[..., None], is_saved: Callable[[], bool]
    ) -> bool:
        answer = dialogs.ask_about_changes(self._window, what)
        if answer == "save":
            save_it(ask=False)
            self.scribe.finish()
            return is_saved()
        return answer == "discard"

    def save(self, *, ask: bool) -> None:
        self.scribe.finish()
        if correspondent := self._workspace.correspondent:
            correspondent.save_orders(ask=ask)
        elif self._workspace.is_about_game:
            self._save_game(ask=ask)
        else:
            self._save_document(ask=ask)

    def _save_game(self, *, ask: bool) -> None:
        session = self._workspace.play.session
        assert session

        def written(path: Path, game: Content) -> None:
            session.path = path
            session.is_safe |= isinstance(game, Game) and game.state is session.game.state
            self.saved.emit()

        self._write(session.game, None if ask else session.path, "Save the game", written)

    def _save_document(self, *, ask: bool) -> None:
        document = self._document
        kind = kind_of(document.content)

        def written(path: Path, content: Content) -> None:
            document.path, document.saved_kind = path, kind
            # Editing may have gone on meanwhile.
            if content == document.content:
                document.history.setClean()
            else:
                document.history.resetClean()
            self.saved.emit()

        # A map that has gained players becomes a scenario, which must not replace the map's file.
        known = None if ask or kind != document.saved_kind else document.path
        self._write(document.content, known, f"Save the {kind}", written)

    def export(self) -> None:
        """The whole scenario in one file, or the map if there is no more than that."""

        def written(path: Path, content: Content) -> None:
            if isinstance(content, Scenario) and self._workspace.editor.errors():
                self._notice.warn(f"Exported {path.name}, but it is not ready to play yet.")
            else:
                text = f"Exported {path.name}. This one file is all that a friend needs."
                self._notice.tell(text)

        if content := self._exported(self._document.content):
            self._write(content, None, f"Export the {kind_of(content)} as one file", written)

    def export_map(self) -> None:
        map_ = self._document.map
        if content := self._exported(replace(map_, name=map_.name or self._document.scenario.name)):
            self._write(content, None, "Export the map alone", lambda *_: None)

    def _exported(self, content: Map | Scenario) -> Map | Scenario | None:
        """With or without the background picture, as the user says; None if they cancel."""
        map_ = scenario_of(content).map
        wanted = (
            dialogs.ask_about_picture(self._window, len(map_.background.image))
            if map_.background
            else True
        )
        if wanted is None:
            return None
        map_ = map_ if wanted else replace(map_, background=None)
        return map_ if isinstance(content, Map) else replace(content, map=map_)

    def export_as(self) -> None:
        """What is on screen: the position of a game, or else the map or scenario."""
        session = self._workspace.play.session
        content: Content = (
            session.game if session and self._workspace.is_about_game else self._document.content
        )
        if correspondent := self._workspace.correspondent:
            content = correspondent.packet
        dialog = ExportDialog(self._window, content, self._suggest(content, "png"))
        dialog.accepted.connect(lambda: self._note_written(dialog.path))

    def _write(self, content: Content, known: Path | None, title: str, written: Written) -> None:
        keeps_theirs: bool | None = False
        if known and self._custody.foreign_version(known):
            if (keeps_theirs := dialogs.ask_about_conflict(self._window, known.name)) is None:
                return
            known = known if keeps_theirs else None
        suggested = self._suggest(content, f"{kind_of(content)}.yaml")
        if (chosen := known or dialogs.ask_where_to_save(self._window, title, suggested)) is None:
            return
        path = chosen.resolve()
        if isinstance(content, Game):
            content = content.as_it_stands()
        elif isinstance(content, Map | Scenario) and not (
            content.name or scenario_of(content).map.name
        ):
            content = self._titled(content, path.name.partition(".")[0])
        self._notice.tell(f"Saving {path.name}…")
        self.scribe.do(
            partial(save, content, path, keep_old=bool(keeps_theirs)),
            partial(self._conclude, content, path, title, written),
        )

    def _conclude(
        self, content: Content, path: Path, title: str, written: Written, saving: Future[Saved]
    ) -> None:
        try:
            saved = saving.result()
        except ProblemsError as error:
            self._notice.hide()
            dialogs.show_problems(
                self._window,
                f"{path.name} was not saved",
                "Your work is still open, and any earlier file of that name is as it was.",
                error.problems,
                ("Save elsewhere…", lambda: self._write(content, None, title, written)),
            )
            return
        self._custody.digests[path] = saved.digest
        self._profile.note_file(path, preview_in_steps(content))
        self._note_written(path)
        written(path, content)
        if saved.backup:
            self._notice.tell(
                f"Saved {path.name}. The old file had comments or changes that are not in it, "
                f"so it is kept as {saved.backup.name}.",
                {"OK": lambda: None},
            )

    def _titled(self, content: Map | Scenario, title: str) -> Map | Scenario:
        """Work that has no title takes the name of its file."""
        self._document.change("Set title", lambda scenario: with_text(scenario, "name", title))
        return replace(content, name=title)

    def _note_written(self, path: Path) -> None:
        self._profile.note_folder(path)
        self._notice.tell(f"Saved {path.name}.")

    def _suggest(self, content: Content, ending: str) -> Path:
        return self.folder / f"{slug(scenario_of(content).title, 'untitled')}.{ending}"
