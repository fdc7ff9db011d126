import numpy as np
import shapely
from shapely.affinity import affine_transform

from marchland.geometry.shapes import Point, Shape, bounds_of
from marchland.mapping.arranging import transform_regions
from marchland.ui.canvas.overlay import Overlay
from marchland.ui.canvas.tool import Pointer
from marchland.ui.document import Document
from marchland.ui.editor.snapping import Snap, Snapper, paint_cue
from marchland.ui.editor.tools.base import EditTool
from marchland.ui.editor.tools.handles import Frame, Grip, Matrix


class MoveTool(EditTool):
    """Moves, scales and rotates the selection. In a move, the corner nearest to the grip snaps."""

    snaps = True

    def __init__(self, document: Document, snapper: Snapper) -> None:
        super().__init__(document)
        self._snapper = snapper
        self._grip: Grip | None = None
        self._matrix: Matrix | None = None
        self._snap: Snap | None = None
        self._last: Point = (0, 0)
        document.changed.connect(self.cancel)

    @property
    def is_busy(self) -> bool:
        return self._grip is not None

    def hint(self) -> str:
        if self._grip:
            shift = {"scale": "Shift frees the proportions", "rotate": "Shift turns by 15°"}
            tip = shift.get(self._grip.action, "Ctrl turns snapping off")
            return f"They take the ground they land on. {tip}, Esc cancels"
        if self.document.selection:
            return "Drag the regions to move them, a corner to scale them, the knob to rotate them"
        return "Drag a region to move it. Click and Shift+click to select several"

    def _shapes(self) -> list[Shape]:
        return [self.document.map.by_id[region].shape for region in self.document.selection]

    def _frame(self) -> Frame | None:
        bounds = bounds_of(self._shapes())
        return Frame(bounds, rotates=True) if bounds else None

    def click(self, pointer: Pointer) -> None:
        self.pick(pointer)

    def begin_drag(self, pointer: Pointer) -> None:
        frame, self._last = self._frame(), pointer.point
        self._grip = frame.handle_at(pointer) if frame else None
        if not self._grip and pointer.region:
            if pointer.region not in self.document.selection:
                self.document.select([pointer.region])
            corners = shapely.get_coordinates(self._shapes())
            x, y = corners[np.hypot(*(corners - pointer.point).T).argmin()].tolist()
            self._grip = Grip("move", pointer.point, (x, y))

    def drag(self, pointer: Pointer) -> None:
        if not (grip := self._grip):
            return
        map_ = self.document.map
        to = self._last = map_.beside(pointer.point, self._last)
        if grip.action == "move":
            dx, dy = grip.pivot[0] - grip.start[0], grip.pivot[1] - grip.start[1]
            corner = to[0] + dx, to[1] + dy
            self._snap = self._snapper.snap(
                map_, pointer._replace(point=map_.wrapped(corner)), self.document.selection
            )
            x, y = map_.beside(self._snap.point, corner)
            to = x - dx, y - dy
        self._matrix = grip.matrix(to, with_shift=pointer.shift)
        self.changed.emit()

    def end_drag(self, pointer: Pointer) -> None:
        if self._grip and (matrix := self._matrix):
            selection, name = self.document.selection, self._grip.action.capitalize()
            self.document.change_map(name, lambda map_: transform_regions(map_, selection, matrix))
        self.cancel()

    def cancel(self) -> None:
        self._grip = self._matrix = self._snap = None
        self.changed.emit()

    def paint_under(self, overlay: Overlay) -> None:
        self.paint_selection(overlay)

    def paint_over(self, overlay: Overlay) -> None:
        if self._matrix:
            for shape in self._shapes():
                overlay.shape(
                    affine_transform(shape, self._matrix), overlay.theme.accent, 0.25, 1.6
                )
            paint_cue(overlay, self._snap)
        elif frame := self._frame():
            frame.paint(overlay)
