"""The base class of tools that draw a line, by clicks or freehand."""

import math
import time
from contextlib import suppress

import shapely
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent

from marchland.geometry.shapes import Point
from marchland.mapping.edits.result import Edit
from marchland.mapping.model import Map
from marchland.problems import EditError
from marchland.ui.canvas.overlay import Overlay
from marchland.ui.canvas.tool import Pointer
from marchland.ui.documents.document import Document
from marchland.ui.editor.snapping import SNAP_PIXELS, Snap, Snapper, paint_snap_marker
from marchland.ui.editor.tools.edit_tool import EditTool
from marchland.ui.tasks import Task

_SHORTEST_PAUSE_MS, _LONGEST_PAUSE_MS = 40, 500
# A drag shorter than this many pixels is a click with an unsteady hand.
_SHORTEST_FREEHAND = 14
# One stroke closes by itself if its ends are nearer than this share of its extent.
_NEARLY_CLOSED = 0.3


class StrokeTool(EditTool):
    """Collects a line from clicks and freehand stretches, and previews the edit that it would make."""

    uses_crosshair = True
    cursor = Qt.CursorShape.CrossCursor
    # Subclasses set the name of the undo step, and whether the line is a closed outline.
    name: str
    closes: bool
    snaps = True

    def __init__(self, document: Document, snapper: Snapper) -> None:
        super().__init__(document)
        self._snapper = snapper
        # Each click or drag adds a stretch. Backspace takes one back.
        self._segments: list[list[Point]] = []
        # The points that were left, and the stretches that redo would put after them.
        self._undone: tuple[list[Point], list[list[Point]]] = [], []
        self._is_dragging = False
        self._next: Snap | None = None
        # The points before `_next` that a click would add too, to follow a real border.
        self._way: list[Point] = []
        self.preview: Edit | None = None
        self._previewer = QTimer(self, singleShot=True, interval=_SHORTEST_PAUSE_MS)
        self._previewer.timeout.connect(self._update_preview)
        self._task = Task(self)
        self._task.succeeded.connect(self._show_preview)
        self._previewed: list[Point] = []
        self._began = 0.0
        document.changed.connect(self._forget_preview)

    def edit(self, map_: Map, points: list[Point]) -> Edit:
        """Return the edit that the line makes. It runs in a thread, so it must touch no widget."""
        raise NotImplementedError

    @property
    def points(self) -> list[Point]:
        return [point for stretch in self._segments for point in stretch]

    def unfinished_line(self) -> list[Point]:
        return self.points

    def _following(self, point: Point) -> Point:
        """On a map that wraps, a line goes on beyond the seam rather than back across the map."""
        return (
            self.document.map.nearest_repetition(point, self._segments[-1][-1])
            if self._segments
            else point
        )

    def _snapped(self, pointer: Pointer) -> Snap:
        snap = self._snapper.snap(self.document.map, pointer)
        return snap._replace(point=self._following(snap.point))

    def _way_to(self, snap: Snap, pointer: Pointer) -> list[Point]:
        if not self._segments or pointer.control:
            return []
        last = self._segments[-1][-1]
        return self._snapper.way_between(self.document.map, last, snap, pointer.pixel)

    def hover(self, pointer: Pointer | None) -> None:
        self._next, self._way = None, []
        if pointer:
            self._next = (
                Snap(self.points[0], "corner")
                if self._would_close(pointer)
                else self._snapped(pointer)
            )
            self._way = self._way_to(self._next, pointer)
        super().hover(pointer)
        self._ask_for_preview()

    def click(self, pointer: Pointer) -> None:
        if self._would_close(pointer):
            if way := self._way_to(Snap(self.points[0], "corner"), pointer):
                self._segments.append(way)
            self.finish()
        else:
            snap = self._snapped(pointer)
            self._segments.append([*self._way_to(snap, pointer), snap.point])
            self.hover(pointer)

    def double_click(self, pointer: Pointer) -> None:
        if len(self.points) > self.closes + 1:
            self.finish()

    def begin_drag(self, pointer: Pointer) -> None:
        self._is_dragging, self._next = True, None
        self._segments.append([self._snapped(pointer).point])

    def drag(self, pointer: Pointer) -> None:
        if self._is_dragging:
            self._segments[-1].append(self._following(pointer.point))
            self._ask_for_preview()
            self.changed.emit()

    def end_drag(self, pointer: Pointer) -> None:
        if not self._is_dragging:
            return
        self._is_dragging = False
        end = self._snapped(pointer).point
        line = shapely.LineString([*self._segments.pop(), end])
        if line.length < _SHORTEST_FREEHAND * pointer.pixel:
            self.click(pointer)
            return
        self._segments.append([(x, y) for x, y in line.simplify(0.7 * pointer.pixel).coords])
        if self._is_complete(pointer):
            self.finish()

    def _is_complete(self, pointer: Pointer) -> bool:
        """Whether letting go ends the line. Halfway along a coast, it only rests the hand."""
        points, is_one_stroke = self.points, len(self._segments) == 1
        if not self.closes:
            return is_one_stroke
        left, top, right, bottom = shapely.MultiPoint(points).bounds
        nearly = math.hypot(right - left, bottom - top) * _NEARLY_CLOSED if is_one_stroke else 0
        leans_on_regions = all(map(self.document.map.region_at, (points[0], points[-1])))
        gap = math.dist(points[0], points[-1])
        return gap <= max(nearly, 2 * SNAP_PIXELS * pointer.pixel) or (
            is_one_stroke and leans_on_regions
        )

    def key(self, event: QKeyEvent) -> bool:
        if not self._segments:
            return super().key(event)
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.finish()
        elif event.key() == Qt.Key.Key_Backspace:
            self.undo_step()
        else:
            return event.key() == Qt.Key.Key_Escape and super().key(event)
        return True

    @property
    def is_busy(self) -> bool:
        return bool(self._segments)

    def undo_step(self) -> None:
        taken = [*(self._undone[1] if self.can_redo_step else []), *self._segments[-1:]]
        self._segments, self._way, self._is_dragging = self._segments[:-1], [], False
        self._undone = self.points, taken
        self._forget_preview()

    @property
    def can_redo_step(self) -> bool:
        left, taken = self._undone
        return bool(taken) and left == self.points

    def redo_step(self) -> None:
        *others, last = self._undone[1]
        self._segments.append(last)
        self._undone = self.points, others
        self._forget_preview()

    def deactivate(self) -> None:
        """Keep the unfinished line, so that tracing can go on after another tool is used."""
        self._is_dragging = False

    def finish(self) -> None:
        """Make the edit. A line of clicks that is refused stays, so that it can be corrected."""
        points, self._is_dragging = self.points, False
        if (
            self.document.change_map(self.name, lambda map_: self.edit(map_, points))
            or len(self._segments) == 1
        ):
            self.cancel()

    def cancel(self) -> None:
        self._segments, self._undone, self._is_dragging = [], ([], []), False
        self._forget_preview()

    def _would_close(self, pointer: Pointer) -> bool:
        points = self.points
        return (
            self.closes
            and len(points) > 2
            and math.dist(points[0], self._following(pointer.point)) <= SNAP_PIXELS * pointer.pixel
        )

    def _so_far(self) -> list[Point]:
        return [*self.points, *([*self._way, self._next.point] if self._next else [])]

    def _forget_preview(self) -> None:
        self._task.cancel()
        self.preview = None
        self._ask_for_preview()
        self.changed.emit()

    def _ask_for_preview(self) -> None:
        if self._segments and not self._previewer.isActive():
            self._previewer.start()

    def _update_preview(self) -> None:
        if self._segments and not self._task.is_running:
            self._previewed, self._began = self._so_far(), time.monotonic()
            self._task.run(self._make_preview, self.document.map, self._previewed)

    def _make_preview(self, map_: Map, points: list[Point]) -> Edit | None:
        with suppress(EditError):
            edit = self.edit(map_, points)
            if self.closes:
                _ = edit.map.neighbours  # An outline shows whom it would border.
            return edit
        return None

    def _show_preview(self, preview: Edit | None) -> None:
        self.preview = preview
        # On a heavy map the preview comes less often, so that the line keeps up with the hand.
        spent_ms = round(1000 * (time.monotonic() - self._began))
        self._previewer.setInterval(min(max(_SHORTEST_PAUSE_MS, spent_ms), _LONGEST_PAUSE_MS))
        if self._previewed != self._so_far():
            self._ask_for_preview()
        self.changed.emit()

    def paint_over(self, overlay: Overlay) -> None:
        theme, points = overlay.theme, self._so_far()
        if self._segments:
            overlay.line(points, theme.ink, 1.8)
            if self.closes and len(points) > 2:
                overlay.line([points[-1], points[0]], theme.ink, 1, dashed=True)
            for stretch in self._segments[1:]:
                overlay.dot(stretch[-1], theme.ink, 2.5)
            overlay.dot(points[0], theme.ink, 4.5 if self.closes else 2.5)
        paint_snap_marker(overlay, self._next)
