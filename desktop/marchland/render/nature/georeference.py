"""Converts between a map's coordinates and the Earth's, where the map shows real geography."""

from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from marchland.geometry.array_types import Floats, Indices
from marchland.geometry.shapes import Point, Seam
from marchland.mapping.model import Map, precompute_anchors
from marchland.render.nature import earth_data
from marchland.render.nature.earth_data import Landform
from marchland.render.spatial_index import BoxIndex

# How many regions are looked up, and what share of them must lie on land or sea as on the Earth.
_SAMPLES, _LEAST_AGREEMENT = 60, 0.7
# In metres. A longer step of a river has jumped across a cut in the projection.
_LONGEST_STEP = 600_000


class ProjectedRivers(NamedTuple):
    """The Earth's stretches of river in map coordinates."""

    lines: list[Floats]
    ranks: Indices
    boxes: BoxIndex


class Georeference:
    """A projection, both ways. Points that are off the globe or the map come out as infinite."""

    def __init__(self, crs: str, scale: float, origin: Point, wrap: Seam) -> None:
        import pyproj

        self._proj, self._origin, self._wrap = pyproj.Proj(crs), origin, wrap
        self.metres_a_unit = scale

    def to_earth(self, points: Floats) -> Floats:
        x, y = (points * (self.metres_a_unit, -self.metres_a_unit) + self._origin).T
        return np.stack(self._proj(x, y, inverse=True), axis=1)

    def to_map(self, places: Floats) -> Floats:
        points = np.stack(self._proj(*places.T), axis=1) - self._origin
        return np.asarray(points / (self.metres_a_unit, -self.metres_a_unit))

    @cached_property
    def rivers(self) -> ProjectedRivers:
        places, counts, ranks = earth_data.rivers()
        points, stops = self.to_map(places), np.cumsum(counts)
        starts = stops - counts
        with np.errstate(invalid="ignore"):
            if self._wrap:
                left, right = self._wrap
                points[:, 0] = (points[:, 0] - left) % (right - left) + left
            steps = np.hypot(*np.diff(points, axis=0, prepend=0).T) * self.metres_a_unit
        steps[starts] = 0
        longest = np.maximum.reduceat(steps, starts)
        kept = np.flatnonzero((longest > 0) & (longest < _LONGEST_STEP))
        boxes = np.hstack([end.reduceat(points, starts) for end in (np.minimum, np.maximum)])
        lines = [points[a:b] for a, b in zip(starts[kept], stops[kept], strict=True)]
        return ProjectedRivers(lines, ranks[kept], BoxIndex(boxes[kept]))


@lru_cache(maxsize=4)
def _georeference(crs: str, scale: float, origin: Point, wrap: Seam) -> Georeference | None:
    import pyproj

    try:
        return Georeference(crs, scale, origin, wrap)
    except pyproj.exceptions.ProjError:
        return None


def georeference_of(map_: Map) -> Georeference | None:
    """Return where a map lies on the Earth, or None if nowhere, or if it was moved off its place."""
    if not (projection := map_.projection) or not map_.regions:
        return None
    found = _georeference(projection.crs, projection.scale, projection.origin, map_.seam)
    return found if found and _lies_in_place(map_, found) else None


def _lies_in_place(map_: Map, georeference: Georeference) -> bool:
    """Return whether most of the largest land regions are on real land, and most seas at sea."""
    largest = np.argsort(-map_.areas, kind="stable")[:_SAMPLES].tolist()
    regions = [map_.regions[index] for index in largest]
    precompute_anchors(regions)
    places = georeference.to_earth(np.array([region.anchor.point for region in regions]))
    is_water = np.array([region.is_water for region in regions])
    agrees = (earth_data.landforms_at(places) == Landform.SEA) == is_water
    weights = np.sqrt(map_.areas[largest])
    return all(
        weights[kind & agrees].sum() >= _LEAST_AGREEMENT * weights[kind].sum()
        for kind in (is_water, ~is_water)
    )
