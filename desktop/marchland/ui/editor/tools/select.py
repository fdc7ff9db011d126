"""The box and lasso selection tool."""

import shapely
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from marchland.geometry.shapes import Point, Shape, enclosed_by
from marchland.ui.canvas.overlay import Overlay
from marchland.ui.canvas.tool import Pointer
from marchland.ui.documents.document import Document
from marchland.ui.editor.region_edits import delete
from marchland.ui.editor.tools.edit_tool import EditTool
from marchland.ui.shell.key_names import DELETE, ENTER, SHIFT_CLICK, shortcut_name


class SelectTool(EditTool):
    """Selects by click, or by dragging a box or a lasso, which takes the regions whose labels it holds."""

    def __init__(self, document: Document, *, lassos: bool) -> None:
        super().__init__(document)
        self._lassos = lassos
        self._trace: list[Point] = []

    @property
    def is_busy(self) -> bool:
        return bool(self._trace)

    def hint(self) -> str:
        if not self.document.selection:
            form = "loop" if self._lassos else "box"
            return f"Click a region to select it, or drag a {form} around several"
        if len(self.document.selection) == 1:
            return f"{ENTER} renames, digits set points, {SHIFT_CLICK} adds others. Neighbours are green"
        return (
            "Changes apply to all the selected regions. "
            f"{shortcut_name('edit.merge')} merges them, {DELETE} deletes them"
        )

    def click(self, pointer: Pointer) -> None:
        self.select_at(pointer)

    def double_click(self, pointer: Pointer) -> None:
        if self.document.selection == (pointer.region,) and not (pointer.shift or pointer.control):
            self.rename_wanted.emit()
        else:
            self.select_at(pointer)

    def begin_drag(self, pointer: Pointer) -> None:
        self._trace = [pointer.point]

    def drag(self, pointer: Pointer) -> None:
        if self._trace:
            self._trace.append(self.document.map.nearest_repetition(pointer.point, self._trace[-1]))
        self.hover(pointer)

    def end_drag(self, pointer: Pointer) -> None:
        if self._trace:
            kept = self.document.selection if pointer.shift or pointer.control else ()
            self.document.select([*kept, *self._enclosed()])
        self.cancel()

    def cancel(self) -> None:
        self._trace = []
        self.changed.emit()

    def key(self, event: QKeyEvent) -> bool:
        if event.key() == Qt.Key.Key_Backspace and self.document.selection:
            delete(self.document)
            return True
        return super().key(event)

    def _area(self) -> Shape:
        if self._lassos:
            return enclosed_by(self._trace)
        return shapely.MultiPoint([self._trace[0], self._trace[-1]]).envelope

    def _enclosed(self) -> list[str]:
        area, map_ = self._area(), self.document.map
        if area.is_empty:
            return []
        middle = area.centroid.x, area.centroid.y
        left, top, right, bottom = area.bounds
        if map_.seam and not map_.seam[0] <= left <= right <= map_.seam[1]:
            left, right = map_.seam
        found = map_.tree.query(shapely.box(left, top, right, bottom))
        near = [map_.regions[index] for index in sorted(found.tolist())]
        return [
            r.id
            for r in near
            if shapely.intersects_xy(area, *map_.nearest_repetition(r.anchor.point, middle))
        ]

    def paint_under(self, overlay: Overlay) -> None:
        overlay.regions(
            self._enclosed() if self._trace else self.hovered, overlay.theme.accent, 0.12
        )
        super().paint_under(overlay)
        overlay.regions(() if self._trace else self.hovered, overlay.theme.ink, 0, 1.2)

    def paint_over(self, overlay: Overlay) -> None:
        if self._trace:
            overlay.shape(self._area(), overlay.theme.accent, 0.08, 1)
