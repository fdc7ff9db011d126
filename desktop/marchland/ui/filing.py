"""Opening, saving and exporting, and asking before work would be lost."""

from collections.abc import Callable
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from marchland.engine.game import Game
from marchland.engine.scenario import Scenario
from marchland.files.formats import Content, kind_of, scenario_of
from marchland.files.importing.opening import is_foreign
from marchland.files.journal import recover
from marchland.files.storage import is_shipped, load, save
from marchland.mapping.model import Map
from marchland.problems import MarchlandError, Problem, ProblemsError
from marchland.render.background import PICTURE_ENDINGS, read_picture
from marchland.ui import dialogs, recovery
from marchland.ui.editor.map_commands import with_picture
from marchland.ui.editor.setup_edits import with_text
from marchland.ui.export_dialog import ExportDialog
from marchland.ui.profile import Profile
from marchland.ui.start.importing import ImportDialog
from marchland.ui.widgets.notice import Notice
from marchland.ui.workspace import Workspace
from marchland.words import counted, quoted, slug

_UNTOUCHED = "Nothing that you had open has changed."


class Filing(QObject):
    """Save writes the game while one is on screen, and otherwise the map or scenario."""

    opened = Signal()
    saved = Signal()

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
        self.recovery = recovery.Recovery(self._document, profile)
        self.recovery.failed.connect(notice.warn)
        workspace.review.scenario_made.connect(self._edit_new_scenario)

    def _edit_new_scenario(self, scenario: Scenario) -> None:
        if self._replace_with(scenario, None):
            self._workspace.enter(self._workspace.editor)
            self._document.history.resetClean()
            self._notice.tell("This new scenario starts from that position. Save it to keep it.")

    def new_map(self, map_: Map | None = None) -> bool:
        """False if the user would rather keep what is open."""
        return self._replace_with(map_ or Map(), None)

    def ask_and_trace(self) -> None:
        if path := dialogs.ask_for_picture(self._window, self._folder()):
            self._trace_on_new_map(path)

    def _trace_on_new_map(self, path: Path) -> None:
        try:
            self.new_map(with_picture(Map(), read_picture(path)))
        except MarchlandError as error:
            self._notice.warn(str(error))

    def ask_and_import(self) -> None:
        if path := dialogs.ask_what_to_import(self._window, self._folder()):
            self._import(path)

    def ask_and_import_folder(self) -> None:
        if path := dialogs.ask_for_folder(self._window, self._folder()):
            self._import(path)

    def _import(self, path: Path) -> None:
        ImportDialog(self._window, path, self.new_map)

    def open_dropped(self, path: Path) -> None:
        """A picture goes under the map that is being edited, or else under a new one."""
        if is_foreign(path):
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

    def recover_work(self, path: Path) -> None:
        """Take up what a crashed window left, as unsaved changes to the file that it came from."""
        try:
            content = load(path).content
        except ProblemsError as error:
            dialogs.show_problems(
                self._window, "The work cannot be recovered", _UNTOUCHED, error.problems
            )
            return
        origin, kind = recovery.origin_of(path)
        if self._replace_with(content, origin):
            self._workspace.enter(self._workspace.editor)
            self._workspace.canvas.fit()
            self._document.saved_kind = kind
            self._document.history.resetClean()
            if self.recovery.write():
                recovery.discard(self._profile, path)

    def ask_and_open(self) -> None:
        if path := dialogs.ask_what_to_open(self._window, self._folder()):
            self.open_dropped(path)

    def open_path(self, path: Path) -> None:
        """A shipped file opens as a copy."""
        try:
            loaded = load(path)
        except ProblemsError as error:
            dialogs.show_problems(
                self._window, f"{path.name} cannot be opened", _UNTOUCHED, error.problems
            )
            return
        if not self._replace_with(loaded.content, None if is_shipped(path) else path.resolve()):
            return
        if not is_shipped(path):
            self._profile.note_file(path, loaded.content)
        if warnings := loaded.warnings:
            remark = "The file is open all the same, and saving keeps what Marchland does not know."
            self._notice.warn(
                f"{path.name} opened with {counted(len(warnings), 'warning')}.",
                {"Show": lambda: dialogs.show_problems(self._window, "Warnings", remark, warnings)},
            )

    def resume(self, autosave: Path) -> None:
        session = self._workspace.play.session
        if session and session.autosave == autosave:
            self.opened.emit()
            self._workspace.enter(self._workspace.play)
            return
        try:
            game = recover(autosave)
        except ProblemsError as error:
            dialogs.show_problems(
                self._window, "The game cannot be resumed", _UNTOUCHED, error.problems
            )
            return
        self._replace_with(game, None, autosave)

    def _replace_with(
        self, content: Content, path: Path | None, autosave: Path | None = None
    ) -> bool:
        if not self.may_discard():
            return False
        # The canvas must have its size before it can choose what to show.
        self.opened.emit()
        self._workspace.open(content, path, autosave)
        return True

    def may_discard(self) -> bool:
        """Games are autosaved, so only edits can be lost, or a game whose autosave is failing."""
        session = self._workspace.play.session
        if session and not session.is_safe:
            answer = dialogs.ask_about_changes(
                self._window, f"this game of {quoted(session.game.scenario.title)}"
            )
            if answer == "cancel" or (answer == "save" and not self._save_game(ask=False)):
                return False
        if not self._document.is_modified:
            return True
        what = f"the {kind_of(self._document.content)} {quoted(self._document.scenario.title)}"
        answer = dialogs.ask_about_changes(self._window, what)
        return answer == "discard" or (answer == "save" and self._save_document(ask=False))

    def save(self, *, ask: bool) -> None:
        if self._workspace.is_about_game:
            self._save_game(ask=ask)
        else:
            self._save_document(ask=ask)

    def _save_game(self, *, ask: bool) -> bool:
        session = self._workspace.play.session
        assert session
        path = self._write(session.game, None if ask else session.path, "Save the game")
        session.path = path or session.path
        return path is not None

    def _save_document(self, *, ask: bool) -> bool:
        document = self._document
        kind = kind_of(document.content)
        # A map that has gained players becomes a scenario, which must not replace the map's file.
        known = None if ask or kind != document.saved_kind else document.path
        if path := self._write(document.content, known, f"Save the {kind}"):
            document.path, document.saved_kind = path, kind
            document.history.setClean()
            self.saved.emit()
        return path is not None

    def export(self) -> None:
        """The whole scenario in one file, or the map if there is no more than that."""
        if (content := self._exported(self._document.content)) is None:
            return
        if path := self._write(content, None, f"Export the {kind_of(content)} as one file"):
            text = f"Exported {path.name}. This one file is all that a friend needs."
            if isinstance(content, Scenario) and self._workspace.editor.errors():
                self._notice.warn(f"Exported {path.name}, but it is not ready to play yet.")
            else:
                self._notice.tell(text)

    def export_map(self) -> None:
        map_ = self._document.map
        if content := self._exported(replace(map_, name=map_.name or self._document.scenario.name)):
            self._write(content, None, "Export the map alone")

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
        content = (
            session.game if session and self._workspace.is_about_game else self._document.content
        )
        dialog = ExportDialog(self._window, content, self._suggest(content, "png"))
        dialog.accepted.connect(lambda: self._note_written(dialog.path))

    def _write(self, content: Content, known: Path | None, title: str) -> Path | None:
        suggested = self._suggest(content, f"{kind_of(content)}.yaml")
        path = known or dialogs.ask_where_to_save(self._window, title, suggested)
        if path is None:
            return None
        if not isinstance(content, Game) and not (content.name or scenario_of(content).map.name):
            content = self._titled(content, path.name.partition(".")[0])
        if not self._attempt(path, lambda: save(content, path)):
            return None
        self._profile.note_file(path, content)
        return path

    def _titled(self, content: Map | Scenario, title: str) -> Map | Scenario:
        """Work that has no title takes the name of its file."""
        self._document.change("Set title", lambda scenario: with_text(scenario, "name", title))
        return replace(content, name=title)

    def _attempt(self, path: Path, write: Callable[[], None]) -> bool:
        try:
            write()
        except MarchlandError as error:
            problems = error.problems if isinstance(error, ProblemsError) else [Problem(str(error))]
            remark = "Your work is still open, and any earlier file of that name is as it was."
            dialogs.show_problems(self._window, f"{path.name} was not saved", remark, problems)
            return False
        self._note_written(path)
        return True

    def _note_written(self, path: Path) -> None:
        self._profile.settings.setValue("folder", str(path.parent))
        self._notice.tell(f"Saved {path.name}.")

    def _suggest(self, content: Content, ending: str) -> Path:
        return self._folder() / f"{slug(scenario_of(content).title, 'untitled')}.{ending}"

    def _folder(self) -> Path:
        return self._profile.folder_for(self._document.path)
