"""The editor's commands for the clipboard, the picture to trace, wrapping and updating the map."""

from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QObject

from marchland.engine.map_changes import describe_map_update, with_newer_map
from marchland.files.formats import scenario_of
from marchland.files.storage import load
from marchland.geometry.shapes import as_array, to_grid
from marchland.geometry.topology.adjacency import lengths_across_seam, segments_of
from marchland.mapping.edits.result import Edit
from marchland.mapping.edits.wrap_around import set_wrap
from marchland.mapping.model import Background, Map
from marchland.problems import EditError, MarchlandError, ProblemsError
from marchland.render.layers.background_picture import image_of, read_picture
from marchland.text import pluralise
from marchland.ui import dialogs
from marchland.ui.documents.document import Document
from marchland.ui.editor import clipboard, region_edits
from marchland.ui.editor.tool_manager import ToolManager
from marchland.ui.progress_dialog import run_with_progress
from marchland.ui.shell.mode_context import ModeContext

_NEW_MAP_WIDTH = 1000


def with_picture(map_: Map, image: str) -> Map:
    """Return the map with a picture, in the old one's place or else fitted to the regions."""
    if map_.background:
        return replace(map_, background=replace(map_.background, image=image, locked=False))
    size = image_of(image).size()
    aspect = size.width() / size.height()
    left, top, right, bottom = map_.bounds or (0, 0, _NEW_MAP_WIDTH, _NEW_MAP_WIDTH / aspect)
    width = min(right - left, (bottom - top) * aspect)
    at = to_grid(((left + right - width) / 2, (top + bottom - width / aspect) / 2))
    return replace(
        map_, background=Background(at=at, width=max(0.01, round(width, 2)), image=image)
    )


class MapCommands(QObject):
    """The commands that bring something into the map from outside it, and the wrap switch."""

    def __init__(self, context: ModeContext, document: Document, tool_manager: ToolManager) -> None:
        super().__init__(context.canvas)
        self._context, self._document, self._tool_manager = context, document, tool_manager
        bind = context.commands.bind
        bind("edit.copy", self._copy)
        bind("edit.cut", self._cut)
        bind("edit.paste", self._paste)
        bind("map.picture", self._ask_for_picture)
        bind("map.wrap", self._switch_wrap)
        bind("map.update", self._update)
        document.changed.connect(self._show_wrap)

    def _copy(self) -> None:
        if clipboard.copy_selection(self._document):
            self._context.notice.tell(
                f"Copied {pluralise(len(self._document.selection), 'region')}."
            )

    def _cut(self) -> None:
        if clipboard.copy_selection(self._document):
            region_edits.delete(self._document)

    def _paste(self) -> None:
        try:
            clip = clipboard.copied_regions()
        except EditError as error:
            self._context.notice.warn(str(error))
            return
        if clip:
            self._tool_manager.paste.clip = clip
            self._context.notice.hide()
            self._tool_manager.choose_tool("paste")

    def _ask_for_picture(self) -> None:
        if path := dialogs.ask_for_picture(
            self._context.canvas, self._context.profile.dialog_folder(self._document.path)
        ):
            self.trace(path)

    def trace(self, path: Path) -> None:
        self._context.profile.remember_folder(path)
        try:
            image = read_picture(path)
        except MarchlandError as error:
            self._context.notice.warn(str(error))
            return
        self._document.change_map("Choose picture", lambda map_: Edit(with_picture(map_, image)))
        self._tool_manager.choose_tool("picture" if self._document.map.regions else "land")
        self._context.canvas.fit()

    def _switch_wrap(self) -> None:
        wraps = self._document.map.wrap is None
        self._document.change_map("Wrap" if wraps else "Unwrap", lambda map_: set_wrap(map_, wraps))
        self._show_wrap()
        map_ = self._document.map
        if map_.seam and not lengths_across_seam(segments_of(as_array(map_.shapes)), *map_.seam):
            self._context.notice.tell(
                "Nothing meets across the seam yet, so draw there or fill the seas. "
                "(Hexes meet if the number of columns is even.)"
            )

    def _show_wrap(self) -> None:
        self._context.commands["map.wrap"].setChecked(self._document.map.wrap is not None)

    def _update(self) -> None:
        window, document = self._context.canvas.window(), self._document
        if not (
            path := dialogs.ask_what_to_open(
                window, self._context.profile.dialog_folder(document.path)
            )
        ):
            return

        def compare() -> tuple[Map, list[str]]:
            newer = scenario_of(load(path).content).map
            return newer, describe_map_update(document.scenario, newer)

        try:
            compared = run_with_progress(f"Reading {path.name}", compare)
        except ProblemsError as error:
            dialogs.show_problems(
                window, f"{path.name} cannot be used", "The map is as it was.", error.problems
            )
            return
        if not compared:
            return
        newer, changes = compared
        if not changes:
            self._context.notice.tell(f"{path.name} has the same regions as this map.")
            return
        dialog = dialogs.InfoDialog(
            window,
            f"Update the map from {path.name}: {pluralise(len(changes), 'change')}",
            dialogs.read_only_text("\n".join(changes)),
            confirms="Update",
        )
        dialog.accepted.connect(
            lambda: document.change(
                "Update map", lambda it: with_newer_map(it, newer), in_thread=True
            )
        )
