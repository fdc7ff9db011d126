"""`Artwork`, a decoration laid out at its place on the map, and the extent of all of a map's."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely
from msgspec.structs import replace
from PySide6.QtGui import QPainter, QTransform

from marchland.geometry.array_types import Floats
from marchland.geometry.shapes import Bounds, Shape, bounds_of
from marchland.geometry.splines import spline_through
from marchland.mapping.georeference import kilometres_per_unit, north_at
from marchland.mapping.model import Projection
from marchland.mapping.style import LINE_KINDS, Decoration, Layer
from marchland.render.decorations import lettering, ornaments
from marchland.render.decorations.drawing import UNIT, Drawing
from marchland.render.scene import Scene
from marchland.render.styles.map_look import MapLook

# The segments of a curve from one of its points to the next.
CURVE_STEPS = 8
# As a share of the map's size. A road may end this share of the margin beyond the map's edge.
_MARGIN, _OVERSHOOT = 0.025, 0.1


class Artwork(NamedTuple):
    """`outline` is a line's curve, or the convex hull of anything else. Lines have no `drawing`."""

    outline: Shape
    drawing: Drawing = Drawing()
    to_map: QTransform = QTransform()

    def paint(self, painter: QPainter) -> None:
        """Paint with a painter that is in map coordinates."""
        painter.save()
        painter.setTransform(self.to_map, combine=True)
        for part in self.drawing.parts:
            part(painter)
        painter.restore()


def layer_of(decoration: Decoration) -> Layer:
    """Return the layer with which a decoration is hidden."""
    if decoration.kind == "terrain":
        return "terrain"
    return "rivers" if decoration.kind == "river" else "art"


def artwork_of(decoration: Decoration, scene: Scene) -> Artwork:
    # Without their dicts of unknown keys, records can be the keys of a cache.
    projection = scene.map.projection and replace(scene.map.projection, extra=None)
    return _artwork(replace(decoration, extra=None), scene.look, projection)


def bounds_with_decorations(scene: Scene, bounds: Bounds | None) -> Bounds | None:
    """Return `bounds` with room for the decorations that reach beyond them, and a margin there.

    A map that wraps gets no wider.
    """
    if not (drawn := bounds_of(artwork_of(it, scene).outline for it in scene.map.decorations)):
        return bounds
    inner = bounds or drawn
    margin = _MARGIN * max(inner[2] - inner[0], inner[3] - inner[1], 1)
    left, top, right, bottom = (
        edge + way * margin if not bounds or way * (edge - own) > margin * _OVERSHOOT else own
        for edge, own, way in zip(drawn, inner, (-1, -1, 1, 1), strict=True)
    )
    return (
        (inner[0], top, inner[2], bottom)
        if bounds and scene.map.wrap
        else (left, top, right, bottom)
    )


def curve_of(decoration: Decoration) -> Floats:
    """Return the smooth line through a decoration's points."""
    return spline_through(np.array(decoration.path, dtype=float), CURVE_STEPS)


@lru_cache(maxsize=8192)
def _artwork(it: Decoration, look: MapLook, projection: Projection | None) -> Artwork:
    if it.kind in LINE_KINDS:
        return Artwork(shapely.LineString(curve_of(it)))
    ink, at, angle = it.colour or look.theme.ink, it.path[0], it.angle
    scale = max(it.size, 1e-6) / UNIT
    if it.follows_path:
        drawing, angle = lettering.curved_text(it.text, (curve_of(it) - at) / scale, look, ink), 0
    elif it.kind == "symbol" and it.symbol:
        drawing = ornaments.symbol(it.symbol, look, ink)
    elif it.kind == "title":
        drawing = ornaments.title(it.text, look, ink)
    elif it.kind == "compass":
        north = north_at(projection, at) if projection else None
        drawing, angle = ornaments.compass(look, ink), angle if north is None else north
    elif it.kind == "scale":
        each = kilometres_per_unit(projection, at, angle) if projection else None
        drawing = ornaments.scale_bar(it.text, each and each * scale * UNIT, look, ink)
    else:
        drawing = lettering.straight_text(it.text, look, ink)
    to_map = QTransform().translate(*at).rotate(angle).scale(scale, scale)
    corners = [(point.x(), point.y()) for point in map(to_map.map, drawing.corners)]
    return Artwork(shapely.MultiPoint(corners or it.path).convex_hull, drawing, to_map)
