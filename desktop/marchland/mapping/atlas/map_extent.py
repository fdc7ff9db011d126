"""The rectangle that a map covers, and the projection of the Earth onto it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
import shapely
from shapely.affinity import translate

from marchland.geometry.array_types import Floats, Indices
from marchland.geometry.shapes import Bounds, Point, Seam, Shape, ShapeArray, as_array
from marchland.mapping.model import Projection

if TYPE_CHECKING:
    import pyproj

_RADIUS = 6_371_000
# The side of a square as large as the sheet, in map units.
_SIDE = 2200
# Further than this many degrees from its centre, an azimuthal map is too bent to recognise.
_WIDEST_AZIMUTHAL = 66
_FARTHEST_NORTH, _FARTHEST_SOUTH = 84.0, -80.0


class LonLatBox(NamedTuple):
    """A box in degrees. With `west` greater than `east`, it crosses the antimeridian."""

    west: float
    south: float
    east: float
    north: float

    @property
    def span(self) -> float:
        return self.east - self.west + (360 if self.west > self.east else 0)


@cache
def _proj(crs: str) -> "pyproj.Proj":
    # Importing it takes longer than the rest of start-up.
    import pyproj

    return pyproj.Proj(crs)


@dataclass(frozen=True)
class MapExtent:
    """A map's rectangle and projection. `meridian` is the central one."""

    projection: Projection
    meridian: float
    width: float
    height: float
    wraps: bool = False

    @cached_property
    def frame(self) -> Shape:
        return shapely.box(0, 0, self.width, self.height)

    @property
    def seam(self) -> Seam:
        return (0.0, self.width) if self.wraps else None

    def units(self, kilometres: float) -> float:
        return 1000 * kilometres / self.projection.scale

    def points(self, places: Floats | Sequence[Point]) -> Floats:
        """Return the map coordinates of places given in longitude and latitude."""
        east, north = _metres(self._crs, _around(np.array(places), self.meridian)).T
        (left, top), scale = self.projection.origin, self.projection.scale
        return np.column_stack([(east - left) / scale, (top - north) / scale])

    def place_at(self, point: Point) -> Point:
        """Return the longitude and latitude of a map point."""
        (left, top), scale = self.projection.origin, self.projection.scale
        return _proj(self._crs)(left + point[0] * scale, top - point[1] * scale, inverse=True)

    def places(self, points: Floats) -> Floats:
        """Return the longitudes and latitudes of map points."""
        east, north = (points * (1, -1) * self.projection.scale + self.projection.origin).T
        return np.column_stack(_proj(self._crs)(east.tolist(), north.tolist(), inverse=True))

    def project_shapes(self, shapes: ShapeArray) -> tuple[ShapeArray, Indices]:
        """Project and clip lon/lat `shapes`. Return their polygons, and which shape each is from."""
        parts, owners = shapely.get_parts(shapes, return_index=True)
        pieces, sources = [], []
        for turn in (-360, 0, 360):
            window = translate(self._window, -turn)
            near = np.flatnonzero(shapely.intersects(shapely.envelope(parts), window))
            clipped = shapely.segmentize(_clip(parts[near], window), 0.5)
            pieces.append(shapely.transform(clipped, lambda xy, by=turn: self._placed(xy, by)))  # type: ignore[misc]
            sources.append(owners[near])
        parts, index = shapely.get_parts(
            _clip(np.concatenate(pieces), self.frame), return_index=True
        )
        kept = shapely.area(parts) > 0
        return parts[kept], np.concatenate(sources)[index[kept]]

    @property
    def _crs(self) -> str:
        # Without this, the two edges of a world map could fall on the same side.
        return f"{self.projection.crs} +over"

    def _placed(self, places: Floats, turn: float) -> Floats:
        metres = _metres(self._crs, places + np.array([turn, 0]))
        return np.asarray((metres - self.projection.origin) / self.projection.scale * (1, -1))

    @cached_property
    def _window(self) -> Shape:
        """A lon/lat box that holds the extent, within half a turn of the meridian."""
        x, y = np.meshgrid(np.linspace(0, self.width, 41), np.linspace(0, self.height, 41))
        (left, top), scale = self.projection.origin, self.projection.scale
        metres = left + x.ravel() * scale, top - y.ravel() * scale
        places = np.column_stack(_proj(self._crs)(*metres, inverse=True))
        places = places[np.isfinite(places).all(axis=1)]
        low, high = places.min(axis=0), places.max(axis=0)
        room = (high - low) / 20
        west, south, east, north = map(float, np.concatenate([low - room, high + room]))
        west, east = max(west, self.meridian - 180), min(east, self.meridian + 180)
        return shapely.box(west, south, east, north)


def _clip(shapes: ShapeArray, box: Shape) -> ShapeArray:
    shapes = shapes.copy()
    broken = ~shapely.is_valid(shapes)
    shapes[broken] = shapely.make_valid(shapes[broken], method="structure", keep_collapsed=False)
    crossing = ~shapely.covers(box, shapely.envelope(shapes))
    shapes[crossing] = shapely.intersection(shapes[crossing], box)
    return shapes


def _metres(crs: str, places: Floats) -> Floats:
    if not len(places):
        return places
    return np.column_stack(_proj(crs)(places[:, 0].tolist(), places[:, 1].tolist()))


def _around(places: Floats, meridian: float) -> Floats:
    longitudes = (places[:, 0] - meridian + 180) % 360 - 180 + meridian
    return np.column_stack([longitudes, places[:, 1]])


def _cylindrical(meridian: float, cylinder: str = "mill") -> str:
    return f"+proj={cylinder} +lon_0={meridian:g} +R={_RADIUS} +units=m"


def _fit_extent(crs: str, meridian: float, bounds: Bounds) -> MapExtent:
    left, bottom, right, top = bounds
    scale = float(f"{math.sqrt((right - left) * (top - bottom)) / _SIDE:.3g}")
    projection = Projection(crs=crs, scale=scale, origin=(float(round(left)), float(round(top))))
    size = (float(max(1, round(side / scale))) for side in (right - left, top - bottom))
    return MapExtent(projection, meridian, next(size), next(size))


def world_extent(
    south: float = -58, north: float = _FARTHEST_NORTH, cylinder: str = "mill"
) -> MapExtent:
    """Return an extent that wraps in the Bering Strait. `cylinder` is PROJ's name."""
    meridian, width = 11.4, 3600.0
    crs = _cylindrical(meridian, cylinder)
    half = float(_metres(crs, np.array([[meridian + 90, 0]]))[0, 0]) * 2
    south, north = max(south, _FARTHEST_SOUTH), min(north, _FARTHEST_NORTH)
    bottom, top = _metres(crs, np.array([[meridian, south], [meridian, north]]))[:, 1].tolist()
    projection = Projection(crs=crs, scale=2 * half / width, origin=(-half, float(round(top))))
    return MapExtent(
        projection, meridian, width, float(round((top - bottom) / projection.scale)), True
    )


def extent_around(places: Floats, margin: float, *, cylindrical: bool = False) -> MapExtent:
    """Return an extent around `places`, equal-area and azimuthal if they allow it.

    `margin` is a share of their size.
    """
    longitudes = np.unique(places[:, 0] % 360)
    gaps = np.diff(longitudes, append=longitudes[0] + 360)
    meridian = round(float((longitudes[gaps.argmax()] + gaps.max() / 2) % 360 - 180), 1)
    places = _around(places, meridian)
    parallel = round(float(places[:, 1].min() + places[:, 1].max()) / 2, 1)
    crs = f"+proj=laea +lat_0={parallel:g} +lon_0={meridian:g} +datum=WGS84 +units=m"
    metres = _metres(crs, places)
    reach = 2 * _RADIUS * math.sin(math.radians(_WIDEST_AZIMUTHAL / 2))
    if cylindrical or np.hypot(*metres.T).max() > reach:
        if gaps.max() < 360 * 3 * margin:
            return world_extent()
        crs = _cylindrical(meridian)
        metres = _metres(
            f"{crs} +over", places.clip((-720, _FARTHEST_SOUTH), (720, _FARTHEST_NORTH))
        )
    low, high = metres.min(axis=0), metres.max(axis=0)
    extent = high - low
    # A long, thin country gets room at its sides, for its seas and its labels.
    room = np.maximum(margin * extent.max(), (0.4 * extent.max() - extent) / 2) if margin else 0
    left, bottom, right, top = np.concatenate([low - room, high + room]).tolist()
    return _fit_extent(crs, meridian, (left, bottom, right, top))


def lon_lat_shapes(box: LonLatBox) -> ShapeArray:
    """Return the box, on each side of the antimeridian that it reaches."""
    whole = shapely.box(box.west, box.south, box.west + box.span, box.north)
    return as_array([whole, translate(whole, -360)])
