import shapely
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from marchland.geometry.shapes import Shape
from marchland.ui.canvas.overlay import Overlay
from marchland.ui.canvas.tool import Pointer
from marchland.ui.document import Document
from marchland.ui.editor.region_edits import delete
from marchland.ui.editor.tools.base import EditTool


class SelectTool(EditTool):
    """Selects by click or by box. A box takes the regions whose labels it holds."""

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._start: Pointer | None = None

    def hint(self) -> str:
        if not self.document.selection:
            return "Click a region to select it, or drag a box around several"
        if len(self.document.selection) == 1:
            return "Enter renames, digits set points, Shift+click adds others. Neighbours are green"
        return "Changes apply to all the selected regions. M merges them, Del deletes them"

    def click(self, pointer: Pointer) -> None:
        clicked = [pointer.region] if pointer.region else []
        selection = self.document.selection
        if not (pointer.shift or pointer.control):
            self.document.select(clicked)
        elif pointer.region in selection:
            self.document.select(region for region in selection if region != pointer.region)
        else:
            self.document.select([*selection, *clicked])

    def double_click(self, pointer: Pointer) -> None:
        if self.document.selection == (pointer.region,) and not (pointer.shift or pointer.control):
            self.rename_wanted.emit()
        else:
            self.click(pointer)

    def begin_drag(self, pointer: Pointer) -> None:
        self._start = pointer

    def drag(self, pointer: Pointer) -> None:
        self.hover(pointer)

    def end_drag(self, pointer: Pointer) -> None:
        if self._start:
            kept = self.document.selection if pointer.shift or pointer.control else ()
            self.document.select([*kept, *self._boxed()])
        self.cancel()

    def cancel(self) -> None:
        self._start = None
        self.changed.emit()

    def key(self, event: QKeyEvent) -> bool:
        if event.key() == Qt.Key.Key_Escape and self._start:
            self.cancel()
        elif event.key() == Qt.Key.Key_Backspace and self.document.selection:
            delete(self.document)
        else:
            return super().key(event)
        return True

    def _box(self) -> Shape | None:
        if not (self._start and self.pointer):
            return None
        return shapely.MultiPoint([self._start.point, self.pointer.point]).envelope

    def _boxed(self) -> list[str]:
        box, map_ = self._box(), self.document.map
        if box is None:
            return []
        near = (map_.regions[index] for index in sorted(map_.tree.query(box).tolist()))
        return [region.id for region in near if box.intersects(shapely.Point(region.anchor.point))]

    def paint_under(self, overlay: Overlay) -> None:
        overlay.regions(self._boxed() if self._start else self.hovered, overlay.theme.accent, 0.12)
        super().paint_under(overlay)

    def paint_over(self, overlay: Overlay) -> None:
        if (box := self._box()) is not None:
            overlay.shape(box, overlay.theme.accent, 0.08, 1)
