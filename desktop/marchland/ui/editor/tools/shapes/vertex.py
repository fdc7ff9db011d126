"""The tool that edits the points of borders."""

import numpy as np
import shapely
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from marchland.geometry.shapes import Point
from marchland.mapping.edits import vertices
from marchland.mapping.edits.result import Edit
from marchland.mapping.model import Map
from marchland.problems import EditError
from marchland.ui.canvas.overlay import Overlay
from marchland.ui.canvas.tool import Pointer
from marchland.ui.documents.document import Document
from marchland.ui.editor.snapping import Snap, Snapper, border_near, paint_snap_marker
from marchland.ui.editor.tools.edit_tool import EditTool
from marchland.ui.shell.key_names import CTRL, ESC

_MOST_HANDLES = 500


class VertexTool(EditTool):
    """Drags, adds and deletes the points of borders, for every region that shares them."""

    uses_crosshair = True
    snaps = True

    def __init__(self, document: Document, snapper: Snapper) -> None:
        super().__init__(document)
        self._snapper = snapper
        self._under: Snap | None = None
        # During a drag: the map with the held point in it, that point, and where it is now.
        self._held: tuple[Map, Point] | None = None
        self._goal: Snap | None = None
        self._preview: Edit | None = None
        document.changed.connect(self.cancel)

    @property
    def is_busy(self) -> bool:
        return self._held is not None

    def hint(self) -> str:
        if self._held:
            return f"Let go to put it down. {CTRL} turns snapping off, {ESC} cancels"
        return "Drag a point to move it. Drag or double-click a border to add one; right-click deletes one"

    def hover(self, pointer: Pointer | None) -> None:
        self._under = border_near(self.document.map, pointer) if pointer else None
        super().hover(pointer)

    def double_click(self, pointer: Pointer) -> None:
        if (under := border_near(self.document.map, pointer)).to == "border":
            self.document.change_map(
                "Add point", lambda map_: vertices.insert_vertex(map_, under.point)[0]
            )

    def right_click(self, pointer: Pointer) -> None:
        if border_near(self.document.map, pointer).to == "corner":
            self._delete_point(pointer)
        else:
            super().right_click(pointer)

    def _delete_point(self, pointer: Pointer) -> None:
        if (under := border_near(self.document.map, pointer)).to == "corner":
            self.document.change_map(
                "Delete point", lambda map_: vertices.delete_vertex(map_, under.point)
            )

    def activate(self) -> None:
        # Del then means the point under the pointer, and not a region.
        self.document.select(())

    def key(self, event: QKeyEvent) -> bool:
        if (
            event.key() in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete)
            and self.pointer
            and not self._held
        ):
            self._delete_point(self.pointer)
            return True
        return super().key(event)

    def begin_drag(self, pointer: Pointer) -> None:
        map_, under = self.document.map, border_near(self.document.map, pointer)
        if under.to == "corner":
            self._held = map_, under.point
        elif under.to == "border":
            try:
                edit, point = vertices.insert_vertex(map_, under.point)
            except EditError as error:
                self.document.refused.emit(str(error))
            else:
                self._held = edit.map, point

    def drag(self, pointer: Pointer) -> None:
        if self._held:
            map_, point = self._held
            sharing = map_.tree.query(shapely.Point(point), predicate="intersects").tolist()
            self._goal = self._snapper.snap(
                map_, pointer, [map_.regions[index].id for index in sharing]
            )
            try:
                self._preview = self._moved()
            except EditError:
                self._preview = None
            self.changed.emit()

    def _moved(self) -> Edit:
        assert self._held
        assert self._goal
        map_, point = self._held
        return vertices.pull_vertex(map_, point, map_.nearest_repetition(self._goal.point, point))

    def end_drag(self, pointer: Pointer) -> None:
        if self._held and self._goal:
            self.document.change_map("Move point", lambda _: self._moved()._replace(made=()))
        self.cancel()

    def cancel(self) -> None:
        self._held = self._goal = self._preview = self._under = None
        self.changed.emit()

    def paint_under(self, overlay: Overlay) -> None:
        if self._preview:
            overlay.reshaped(self._preview.map)

    def paint_over(self, overlay: Overlay) -> None:
        theme = overlay.theme
        if self._held and self._goal:
            if not self._preview:
                overlay.line([self._held[1], self._goal.point], theme.danger, 1.4, dashed=True)
            overlay.handle(self._goal.point, theme.accent if self._preview else theme.danger, 3)
            paint_snap_marker(overlay, self._goal if self._preview else None)
        elif self.pointer:
            for point in self._handles(self.pointer, overlay):
                overlay.handle(point, theme.muted, 2)
            paint_snap_marker(overlay, self._under)

    def _handles(self, pointer: Pointer, overlay: Overlay) -> list[Point]:
        """The points in sight of the regions by the pointer; if they are many, the nearest."""
        map_, bounds = self.document.map, overlay.viewport.bounds()
        near = map_.tree.query(pointer.as_shape, predicate="dwithin", distance=30 * pointer.pixel)
        points = np.unique(
            shapely.get_coordinates([map_.shapes[index] for index in near.tolist()]), axis=0
        )
        points = points[((points >= bounds[:2]) & (points <= bounds[2:])).all(axis=1)]
        distances = np.hypot(*(points - pointer.point).T)
        if len(points) > _MOST_HANDLES // 4:
            points = points[np.argsort(distances)[:_MOST_HANDLES]][
                np.sort(distances)[:_MOST_HANDLES] < 70 * pointer.pixel
            ]
        return [(x, y) for x, y in points.tolist()]
