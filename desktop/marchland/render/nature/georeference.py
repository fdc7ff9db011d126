"""Tells whether a map shows real geography, and projects the Earth's rivers onto it."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from marchland.geometry.array_types import Floats, Indices
from marchland.geometry.shapes import Seam
from marchland.mapping.georeference import Georeference, georeference_for
from marchland.mapping.landforms import Landform, landforms_at
from marchland.mapping.model import Map, precompute_anchors
from marchland.render.nature import earth_data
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


@lru_cache(maxsize=4)
def projected_rivers(georeference: Georeference, seam: Seam) -> ProjectedRivers:
    places, counts, ranks = earth_data.rivers()
    points, stops = georeference.to_map(places), np.cumsum(counts)
    starts = stops - counts
    with np.errstate(invalid="ignore"):
        if seam:
            left, right = seam
            points[:, 0] = (points[:, 0] - left) % (right - left) + left
        steps = np.hypot(*np.diff(points, axis=0, prepend=0).T) * georeference.metres_a_unit
    steps[starts] = 0
    longest = np.maximum.reduceat(steps, starts)
    kept = np.flatnonzero((longest > 0) & (longest < _LONGEST_STEP))
    boxes = np.hstack([end.reduceat(points, starts) for end in (np.minimum, np.maximum)])
    lines = [points[a:b] for a, b in zip(starts[kept].tolist(), stops[kept].tolist(), strict=True)]
    return ProjectedRivers(lines, ranks[kept], BoxIndex(boxes[kept]))


def georeference_of(map_: Map) -> Georeference | None:
    """Return where a map lies on the Earth, or None if nowhere, or if it was moved off its place."""
    if not (projection := map_.projection) or not map_.regions:
        return None
    found = georeference_for(projection)
    return found if found and _lies_in_place(map_, found) else None


def _lies_in_place(map_: Map, georeference: Georeference) -> bool:
    """Return whether most of the largest land regions are on real land, and most seas at sea."""
    largest = np.argsort(-map_.areas, kind="stable")[:_SAMPLES].tolist()
    regions = [map_.regions[index] for index in largest]
    precompute_anchors(regions)
    places = georeference.to_earth(np.array([region.anchor.point for region in regions]))
    is_water = np.array([region.is_water for region in regions])
    agrees = (landforms_at(places) == Landform.SEA) == is_water
    weights = np.sqrt(map_.areas[largest])
    return all(
        weights[kind & agrees].sum() >= _LEAST_AGREEMENT * weights[kind].sum()
        for kind in (is_water, ~is_water)
    )
