"""The tool that moves, scales and rotates regions."""

import math
from typing import NamedTuple

import numpy as np
import shapely

from marchland.engine.map_changes import describe_side_effects
from marchland.engine.scenario import Scenario
from marchland.geometry.shapes import Point, Shape, bounds_of
from marchland.mapping.edits.move_copy_paste import transform_regions, unwrapped_shapes
from marchland.ui.canvas.overlay import Overlay
from marchland.ui.canvas.tool import Pointer
from marchland.ui.documents.document import Document
from marchland.ui.editor.snapping import Snap, Snapper, paint_snap_marker
from marchland.ui.editor.tools.edit_tool import EditTool
from marchland.ui.editor.tools.transform_handles import (
    HandleDrag,
    Matrix,
    TransformFrame,
    compose_matrices,
)
from marchland.ui.shell.key_names import CTRL, ESC, SHIFT, SHIFT_CLICK

_SLIP_PIXELS = 10


class _Placed(NamedTuple):
    start: Scenario
    selection: tuple[str, ...]
    matrix: Matrix
    result: Scenario


class MoveTool(EditTool):
    """Moves, scales and rotates the selection. In a move, the corner nearest to the grip snaps."""

    uses_crosshair = True
    snaps = True

    def __init__(self, document: Document, snapper: Snapper) -> None:
        super().__init__(document)
        self._snapper = snapper
        self._handle_drag: HandleDrag | None = None
        self._matrix: Matrix | None = None
        self._snap: Snap | None = None
        self._placed: _Placed | None = None
        self._last: Point = (0, 0)
        document.changed.connect(self.cancel)

    @property
    def is_busy(self) -> bool:
        return self._handle_drag is not None

    def hint(self) -> str:
        if self._handle_drag:
            shift = {"scale": f"{SHIFT} frees the proportions", "rotate": f"{SHIFT} turns by 15°"}
            tip = shift.get(self._handle_drag.action, f"{CTRL} turns snapping off")
            return f"They take the ground they land on. {tip}, {ESC} cancels"
        if self.document.selection:
            return "Drag the regions to move them, a corner to scale them, the knob to rotate them"
        return f"Drag a region to move it. Click and {SHIFT_CLICK} to select several"

    def _shapes(self) -> list[Shape]:
        return unwrapped_shapes(self.document.map, self.document.selection)

    def _frame(self) -> TransformFrame | None:
        bounds = bounds_of(self._shapes())
        return TransformFrame(bounds, rotates=True) if bounds else None

    def click(self, pointer: Pointer) -> None:
        self.select_at(pointer)

    def begin_drag(self, pointer: Pointer) -> None:
        if frame := self._frame():
            pointer = pointer._replace(
                point=self.document.map.nearest_repetition(pointer.point, frame.centre)
            )
        self._last = pointer.point
        self._handle_drag = frame.handle_at(pointer) if frame else None
        if not self._handle_drag and pointer.region:
            if pointer.region not in self.document.selection:
                self.document.select([pointer.region])
            corners = shapely.get_coordinates(self._shapes())
            x, y = corners[np.hypot(*(corners - pointer.point).T).argmin()].tolist()
            self._handle_drag = HandleDrag("move", pointer.point, (x, y))

    def drag(self, pointer: Pointer) -> None:
        if not (handle_drag := self._handle_drag):
            return
        map_ = self.document.map
        to = self._last = map_.nearest_repetition(pointer.point, self._last)
        if handle_drag.action == "move":
            dx, dy = (
                handle_drag.pivot[0] - handle_drag.start[0],
                handle_drag.pivot[1] - handle_drag.start[1],
            )
            corner = to[0] + dx, to[1] + dy
            self._snap = self._snapper.snap(
                map_, pointer._replace(point=map_.wrapped(corner)), self.document.selection
            )
            x, y = map_.nearest_repetition(self._snap.point, corner)
            to = x - dx, y - dy
        self._matrix = handle_drag.matrix(to, with_shift=pointer.shift)
        self.changed.emit()

    def end_drag(self, pointer: Pointer) -> None:
        handle_drag, matrix = self._handle_drag, self._matrix
        if (
            handle_drag
            and matrix
            and math.dist(handle_drag.start, self._last) > _SLIP_PIXELS * pointer.pixel
        ):
            self._commit(handle_drag.action.capitalize(), matrix)
        self.cancel()

    def _commit(self, name: str, matrix: Matrix) -> None:
        """Apply a transform. A repeated move starts from the earlier map, restoring what it covered."""
        document, selection = self.document, self.document.selection
        start = document.scenario
        if self._placed and self._placed.result is start and self._placed.selection == selection:
            start, matrix = self._placed.start, compose_matrices(self._placed.matrix, matrix)
        effects: list[str] = []

        def make(_: Scenario) -> Scenario:
            edit = transform_regions(start.map, selection, matrix)
            effects.extend(describe_side_effects(start.map, edit.map, selection))
            return start.after(edit)

        if document.change(name, make, in_thread=True):
            self._placed = _Placed(start, selection, matrix, document.scenario)
            if effects:
                document.side_effects_reported.emit(" ".join(effects))

    def cancel(self) -> None:
        self._handle_drag = self._matrix = self._snap = None
        self.changed.emit()

    def paint_under(self, overlay: Overlay) -> None:
        self.paint_selection(overlay)

    def paint_over(self, overlay: Overlay) -> None:
        if self._matrix:
            overlay.shapes(self._shapes(), overlay.theme.accent, 0.25, 1.6, self._matrix)
            paint_snap_marker(overlay, self._snap)
        elif frame := self._frame():
            frame.paint(overlay)
