"""Finds the area that a coverage leaves uncovered, and divides it into sea zones."""

import math
from collections.abc import Sequence

import numpy as np
import shapely

from marchland.geometry.array_types import Floats
from marchland.geometry.edits.pieces import ShapePieces, finish_edit
from marchland.geometry.noise import seeded_generator
from marchland.geometry.partition.border_optimiser import OptimiserSettings, optimise_borders
from marchland.geometry.partition.patches import (
    cut_into_patches,
    inner_borders,
    junctions_of,
    merge_patches,
)
from marchland.geometry.partition.power_diagram import cell_borders, relax_sites, sample_points
from marchland.geometry.shapes import GRID, MAX_COORDINATE, Seam, Shape, ShapeArray, as_array
from marchland.geometry.topology.adjacency import bordering_pairs
from marchland.geometry.topology.faces import coverage_union, faces_by_owner, faces_of
from marchland.geometry.topology.frame import frame_of

_MARGIN = 0.12
# Water smaller than this share of a usual shape, or of a usual sea, is a pond.
_POND = 0.06
_SMALLEST_SEA = (50 * GRID) ** 2
# Far from any shore, water counts this much, so that zones there come out larger.
_OPEN_SEA = 0.35


def fill_with_seas(
    coverage: Sequence[Shape], count: int, seed: int, seam: Seam, *, keeps_frame: bool = True
) -> ShapePieces:
    """Fill the uncovered area, if any, with about `count` new shapes in reading order."""
    shapes = as_array(coverage)
    everything = range(len(shapes))
    edge = _extent(coverage, seam, keeps_frame=keeps_frame)
    free = [
        face.polygon
        for face in faces_of(shapes, everything, edge.boundary)
        if face.owner is None and edge.contains(face.inside)
    ]
    usual = min(float(np.median(shapely.area(shapes))), edge.area / 10)
    bodies = [body for body in free if body.area >= max(usual * _POND, _SMALLEST_SEA)]
    if not bodies:
        return {}
    water = sum(body.area for body in bodies)
    least = min(water / count * _POND, max(body.area for body in bodies))
    bodies = [body for body in bodies if body.area >= least]
    count = min(count, int(water / _SMALLEST_SEA))
    zones = _zones(bodies, coverage, count, seed, seam)
    lines = shapely.MultiLineString(
        [*shapely.get_rings(edge), *shapely.get_parts(inner_borders(zones))]
    )
    faces = faces_of(shapes, everything, lines)
    wet = [face for face in faces if face.owner is None and edge.contains(face.inside)]
    zone, held = shapely.STRtree([face.inside for face in wet]).query(zones, "intersects").tolist()
    zone_of = dict(zip(held, zone, strict=True))
    if seam:
        # A bay that the seam cuts off is no pond, but part of the sea on the other side.
        for pair in sorted(bordering_pairs([face.polygon for face in wet], seam)):
            for bay, sea in (pair, pair[::-1]):
                if sea in held:
                    zone_of.setdefault(bay, zone_of[sea])
    seas = [
        coverage_union(wet[face].polygon for face in zone_of if zone_of[face] == number)
        for number in sorted(set(zone))
    ]
    row = math.sqrt(water / len(seas))
    seas.sort(key=lambda sea: ((sea.centroid.y - edge.bounds[1]) // row, sea.centroid.x))
    owned = faces_by_owner(faces)
    pieces = {index: [_kept(shapes[index], coverage_union(owned[index]))] for index in everything}
    return finish_edit(shapes, pieces | {len(shapes) + n: [sea] for n, sea in enumerate(seas)})


def _kept(before: Shape, after: Shape) -> Shape:
    """Return `before` itself, if `after` only lists the same points in another order."""
    return before if shapely.normalize(before) == after else after


def _extent(coverage: Sequence[Shape], seam: Seam, *, keeps_frame: bool) -> Shape:
    """Return the map's frame, or on a side with none, its bounds and a margin."""
    bounds = shapely.total_bounds(as_array(coverage))
    margin = _MARGIN * max(bounds[2:] - bounds[:2]) * np.array([-1, -1, 1, 1])
    frame = np.array(frame_of(coverage, seam))
    is_kept = np.isfinite(frame) & np.array([keeps_frame or seam is not None, keeps_frame] * 2)
    extent = np.where(is_kept, frame, bounds + margin)
    left, top, right, bottom = np.round(extent.clip(-MAX_COORDINATE, MAX_COORDINATE), 2).tolist()
    return shapely.box(float(left), float(top), float(right), float(bottom))


def _zones(
    bodies: Sequence[Shape], coverage: Sequence[Shape], count: int, seed: int, seam: Seam
) -> list[Shape]:
    random, junctions = seeded_generator(seed), junctions_of(coverage)
    mean = sum(body.area for body in bodies) / count
    size = math.sqrt(mean)
    land = as_array(coverage)
    sketch = shapely.segmentize(
        shapely.simplify(land, size / 10, preserve_topology=False), size / 4
    )
    shores = shapely.STRtree(
        _as_points(shapely.get_coordinates([*sketch, *shapely.centroid(land)]))
    )
    samples, masses = [], []
    for body in bodies:
        points = sample_points(body, int(max(60, 1500 / count) * body.area / mean) + 20, random)
        _, gaps = shores.query_nearest(_as_points(points), return_distance=True, all_matches=False)
        density = _OPEN_SEA + (1 - _OPEN_SEA) * np.exp(-2 * gaps / size)
        samples.append(points)
        masses.append(density * body.area / max(len(points), 1))
    counts = [1] * len(bodies)
    for _ in range(count - len(bodies)):
        counts[max(range(len(bodies)), key=lambda n: masses[n].sum() / (counts[n] + 0.5))] += 1
    settings = OptimiserSettings(min_length=size / 14, reach=0.45, inertia=0.25)
    return [
        zone
        for body, points, mass, share in zip(bodies, samples, masses, counts, strict=True)
        for zone in optimise_borders(
            body, _divide_body(body, points, mass, share, random), junctions, settings, seam
        )
    ]


def _divide_body(
    body: Shape, points: Floats, masses: Floats, count: int, random: np.random.Generator
) -> list[Shape]:
    if count == 1 or len(points) < 2 * count:
        return [body]
    sites, weights = relax_sites(points, masses, count, random, balance=0.5)
    # A cell that lies on both sides of some land falls apart there, into patches.
    patches = cut_into_patches(body, cell_borders(sites, weights, body))
    patch, point = shapely.STRtree(_as_points(points)).query(patches, "intersects")
    weighed = np.bincount(patch, masses[point], len(patches)) + shapely.area(patches) / 100
    return merge_patches(patches, count, weighed.tolist(), even=0.5)


def _as_points(coordinates: Floats) -> ShapeArray:
    return np.asarray(shapely.points(coordinates))
