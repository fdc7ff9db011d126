"""The tool that places pasted regions."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from marchland.engine.map_changes import describe_side_effects
from marchland.geometry.shapes import Point
from marchland.mapping.edits.move_copy_paste import paste
from marchland.mapping.edits.result import Edit
from marchland.mapping.model import Map
from marchland.ui.canvas.overlay import Overlay
from marchland.ui.canvas.tool import Pointer
from marchland.ui.editor.tools.edit_tool import EditTool
from marchland.ui.shell.key_names import ENTER, ESC


class PasteTool(EditTool):
    """Holds the clipboard's regions under the pointer until a click puts them down."""

    uses_crosshair = True
    cursor = Qt.CursorShape.CrossCursor
    drag_pans = is_one_shot = True
    clip = Map()

    def hint(self) -> str:
        return (
            f"Click to put the regions down, or press {ENTER} for the place they came from. "
            f"{ESC} cancels"
        )

    def _offset(self, pointer: Pointer) -> Point:
        left, top, right, bottom = self.clip.bounds or (0, 0, 0, 0)
        return pointer.point[0] - (left + right) / 2, pointer.point[1] - (top + bottom) / 2

    def _commit(self, offset: Point) -> None:
        effects: list[str] = []

        def make(map_: Map) -> Edit:
            edit = paste(map_, self.clip, offset)
            effects.extend(describe_side_effects(map_, edit.map, edit.made))
            return edit

        if self.document.change_map("Paste", make):
            self.finished.emit()
            if effects:
                self.document.side_effects_reported.emit(" ".join(effects))

    def click(self, pointer: Pointer) -> None:
        self._commit(self._offset(pointer))

    def right_click(self, pointer: Pointer) -> None:
        self.finished.emit()

    def key(self, event: QKeyEvent) -> bool:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._commit((0, 0))
        elif event.key() == Qt.Key.Key_Escape:
            self.finished.emit()
        else:
            return False
        return True

    def paint_over(self, overlay: Overlay) -> None:
        offset = self._offset(self.pointer) if self.pointer else (0, 0)
        overlay.shapes(self.clip.shapes, overlay.theme.accent, 0.25, 1.6, (1, 0, 0, 1, *offset))
