"""The tool that places the background picture."""

from collections.abc import Callable

from msgspec.structs import replace
from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QCheckBox

from marchland.geometry.shapes import MAX_COORDINATE, to_grid
from marchland.mapping.edits.result import Edit
from marchland.mapping.edits.sites_and_links import change_background
from marchland.mapping.model import Map
from marchland.problems import EditError
from marchland.render.layers.background_picture import bounds_of_background
from marchland.ui.canvas.overlay import Overlay
from marchland.ui.canvas.tool import Pointer
from marchland.ui.documents.document import Document
from marchland.ui.editor.tools.drag_tool import DragTool
from marchland.ui.editor.tools.transform_handles import HandleDrag, TransformFrame
from marchland.ui.shell.key_names import shortcut_name
from marchland.ui.widgets.factories import button, framed, label, row
from marchland.ui.widgets.inputs import slider


class PictureTool(DragTool):
    """Places, scales, fades and locks the picture, and keeps it as the board."""

    name = "Place picture"

    def __init__(self, document: Document, choose_file: Callable[[], object]) -> None:
        super().__init__(document)
        self._handle_drag: HandleDrag | None = None
        self.strength = slider("Strength of the picture", 0, 20)
        self.strength.valueChanged.connect(
            lambda value: self._set("Fade picture", opacity=value / 20)
        )
        self.lock = QCheckBox("Locked")
        self.lock.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.lock.clicked.connect(lambda is_on: self._set("Lock picture", locked=is_on))
        self.board = QCheckBox("Keep as the board")
        self.board.setToolTip("Show the picture in play and in exports")
        self.board.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.board.clicked.connect(self._set_board)
        self.has_names = QCheckBox("Has names")
        self.has_names.setToolTip("Draw no names over those that are printed on the board")
        self.has_names.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.has_names.clicked.connect(lambda is_on: self._set("Board’s names", has_names=is_on))
        remove = button(
            "Remove",
            lambda: document.change_map(
                "Remove picture", lambda m: Edit(replace(m, background=None))
            ),
        )
        self._settings = framed(
            row(
                10,
                label("faint", "muted"),
                self.strength,
                label("strong", "muted"),
                6,
                self.lock,
                self.board,
                self.has_names,
                remove,
            )
        )
        self.options = framed(
            row(button("Choose a picture…", choose_file), self._settings, spacing=0)
        )
        document.changed.connect(self._show_settings)
        self._show_settings()

    def _frame(self, map_: Map) -> TransformFrame | None:
        background = map_.background
        return (
            TransformFrame(bounds_of_background(background), rotates=False)
            if background and not background.locked
            else None
        )

    def hint(self) -> str:
        if not self.document.map.background:
            return "Choose a scan or a photo to trace, or drop one on the window"
        if self.document.map.background.locked:
            return f"The picture is locked. Press {shortcut_name('tool.land')} and draw over it"
        return (
            "Drag the picture to place it, or a corner to scale it. "
            f"Then press {shortcut_name('tool.land')} and draw over it"
        )

    def grab(self, pointer: Pointer) -> bool:
        frame = self._frame(self.document.map)
        self._handle_drag = (
            (frame.handle_at(pointer) or HandleDrag("move", pointer.point, pointer.point))
            if frame
            else None
        )
        return self._handle_drag is not None

    def drag_edit(self, map_: Map, pointer: Pointer) -> Edit:
        assert self._handle_drag
        assert map_.background
        to = map_.nearest_repetition(pointer.point, self._handle_drag.start)
        scale, _, _, _, dx, dy = self._handle_drag.matrix(to, with_shift=False)
        x, y = map_.background.at
        at, width = (
            to_grid((x * scale + dx, y * scale + dy)),
            round(map_.background.width * scale, 2),
        )
        if not width or max(abs(at[0]), abs(at[1]), width) > MAX_COORDINATE:
            raise EditError("The picture cannot be that size.")
        return change_background(map_, at=at, width=width)

    def _set(self, name: str, **fields: object) -> None:
        self.document.change_map(name, lambda map_: change_background(map_, **fields), name)

    def _set_board(self, is_board: bool) -> None:
        """Keep the picture as the board, at full strength, or make it one to trace again."""
        strength = {"opacity": 1.0} if is_board else {}
        name = "Keep picture as the board" if is_board else "Trace picture only"
        self._set(name, board=is_board, **strength)

    def _show_settings(self) -> None:
        background = self.document.map.background
        self._settings.setVisible(background is not None)
        if background:
            self.lock.setChecked(background.locked)
            self.board.setChecked(background.board)
            self.has_names.setVisible(background.board)
            self.has_names.setChecked(background.has_names)
            with QSignalBlocker(self.strength):
                self.strength.setValue(round(background.opacity * 20))

    def paint_over(self, overlay: Overlay) -> None:
        if frame := self._frame(overlay.scene.map):
            frame.paint(overlay)
