"""Finds the decoration under the pointer, and moves, scales, turns and reshapes it by its handles."""

import math
from collections.abc import Callable
from itertools import compress, pairwise

import numpy as np
import shapely
from msgspec.structs import replace

from marchland.geometry.shapes import Point, Shape, as_array, boxes_of
from marchland.mapping.edits.decorations import transformed
from marchland.mapping.style import LINE_KINDS, Decoration
from marchland.render.decorations.artwork import CURVE_STEPS, artwork_of, curve_of, layer_of
from marchland.render.scene import Scene
from marchland.ui.canvas.overlay import Overlay
from marchland.ui.canvas.tool import Pointer
from marchland.ui.editor.tools.transform_handles import HandleDrag, TransformFrame

# Returns the decoration as it is with the pointer dragged to here.
Drag = Callable[[Pointer], Decoration]
# In pixels: the pointer's reach, the frame's distance, and the shortest stretch that offers a point.
_REACH, _FRAME_GAP, _SHORTEST_SPLIT = 6, 12, 36


def decoration_at(scene: Scene, pointer: Pointer) -> int | None:
    """Return the index of the topmost decoration under the pointer. Lines lie under the rest."""
    decorations, y = scene.map.decorations, pointer.point[1]
    boxes = boxes_of(as_array(artwork_of(it, scene).outline for it in decorations))
    # Only the height is compared, which holds on a map that wraps too.
    is_level = np.maximum(boxes[:, 1] - y, y - boxes[:, 3]) <= _REACH * pointer.pixel
    hits = [
        (it.kind not in LINE_KINDS, index)
        for index, it in compress(enumerate(decorations), is_level)
        if layer_of(it) not in scene.hidden and Handles(scene, it).is_under(pointer)
    ]
    return max(hits)[1] if hits else None


class Handles:
    """A decoration's frame and points."""

    def __init__(self, scene: Scene, decoration: Decoration) -> None:
        self._map, self._decoration = scene.map, decoration
        self._outline = artwork_of(decoration, scene).outline

    @property
    def _body(self) -> Shape:
        """What can be pointed at: not the hollow of a curved text, nor all of a wide stroke."""
        it = self._decoration
        if it.kind == "text" and it.follows_path:
            return shapely.LineString(curve_of(it)).buffer(it.size / 2)
        return self._outline

    def _near(self, pointer: Pointer) -> Pointer:
        """Return the pointer in the repetition of a wrapping map that has the decoration."""
        left, top, right, _ = self._outline.bounds
        point = self._map.nearest_repetition(pointer.point, ((left + right) / 2, top))
        return pointer._replace(point=point)

    def _frame(self, pixel: float) -> TransformFrame:
        it, gap = self._decoration, _FRAME_GAP * pixel
        left, top, right, bottom = shapely.GeometryCollection([self._outline, self._body]).bounds
        rotates = not (it.kind == "compass" and self._map.projection)
        return TransformFrame((left - gap, top - gap, right + gap, bottom + gap), rotates)

    def _middles(self, pixel: float) -> dict[int, Point]:
        """Return where a point can be added, by the index that it would get."""
        chords = [math.dist(*ends) for ends in pairwise(self._decoration.path)]
        stretches = [(index, chord) for index, chord in enumerate(chords, 1) if chord]
        middles = curve_of(self._decoration)[CURVE_STEPS // 2 :: CURVE_STEPS].tolist()
        return {
            index: (x, y)
            for (index, chord), (x, y) in zip(stretches, middles, strict=True)
            if chord > _SHORTEST_SPLIT * pixel
        }

    def _nearest(self, points: dict[int, Point], pointer: Pointer) -> int | None:
        at = self._near(pointer).point
        distance, index = min((math.dist(it, at), n) for n, it in points.items())
        return index if distance <= _REACH * pointer.pixel else None

    def is_under(self, pointer: Pointer) -> bool:
        return bool(self._body.dwithin(self._near(pointer).as_shape, _REACH * pointer.pixel))

    def point_at(self, pointer: Pointer) -> int | None:
        """Return the index of the line's point that is under the pointer."""
        it = self._decoration
        return self._nearest(dict(enumerate(it.path)), pointer) if it.follows_path else None

    def drag_from(self, pointer: Pointer) -> Drag | None:
        """Return the drag that begins here: of a point, a new point, a handle or the whole."""
        it, start = self._decoration, self._near(pointer)
        middles = self._middles(pointer.pixel) if it.follows_path else {}

        def reached(to: Pointer) -> Point:
            return self._map.nearest_repetition(to.point, start.point)

        def replacing(first: int, last: int) -> Drag:
            return lambda to: replace(it, path=(*it.path[:first], reached(to), *it.path[last:]))

        if (index := self.point_at(pointer)) is not None:
            return replacing(index, index + 1)
        if middles and (index := self._nearest(middles, pointer)) is not None:
            return replacing(index, index)
        handle = self._frame(pointer.pixel).handle_at(start)
        if not handle and not self.is_under(pointer):
            return None
        drag = handle or HandleDrag("move", start.point, start.point)
        # Letters and symbols keep their proportions, so Shift only steps the angle.
        steps = drag.action == "rotate"
        return lambda to: transformed(it, drag.matrix(reached(to), with_shift=steps and to.shift))

    def paint_outline(self, overlay: Overlay) -> None:
        if isinstance(body := self._body, shapely.LineString):
            overlay.line([(x, y) for x, y in body.coords], overlay.theme.accent, 1.4)
        else:
            overlay.shape(body, overlay.theme.accent, 0.08, 1)

    def paint(self, overlay: Overlay) -> None:
        it, pixel, accent = self._decoration, 1 / overlay.viewport.scale, overlay.theme.accent
        self._frame(pixel).paint(overlay)
        if it.follows_path:
            overlay.line([(x, y) for x, y in curve_of(it).tolist()], accent, 1)
            for middle in self._middles(pixel).values():
                overlay.ring(middle, accent, 1.2, 2.4)
            for point in it.path:
                overlay.dot(point, accent, 3.5)
