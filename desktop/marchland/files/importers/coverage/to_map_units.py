"""Brings a file's shapes into map units: repaired, projected if in degrees, scaled, north up."""

import math
import re
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
import shapely

from marchland.files.importers.coverage.choose_projection import (
    RADIUS,
    centre_all_on_meridian,
    choose_projection,
    unwrap_antimeridian,
)
from marchland.files.importers.coverage.make_valid import (
    make_valid,
    refuse_too_many_crossings,
    thickness,
)
from marchland.files.importers.source import ImportSource
from marchland.files.size_limits import MAX_VERTICES
from marchland.geometry.array_types import Flags, Floats, Indices
from marchland.geometry.parallel import apply_in_two_threads
from marchland.geometry.segments import cross
from marchland.geometry.shapes import GRID, MAX_COORDINATE, ShapeArray, as_array, to_grid
from marchland.mapping.model import Map, Projection, Wrap
from marchland.problems import MarchlandError

# The longer side of a map, in map units. It grows until the thinnest region is well above the grid.
_USUAL_SIDE, _LONGEST_SIDE, _THINNEST = 2000, 100_000, 0.2
# Drawings of these sizes keep their own units.
_DRAWN_SIDES = 500, 20_000
# Longer edges, in degrees, are divided, so that a parallel bends as it should.
_LONGEST_EDGE = 0.5
_EQUATOR = 2 * math.pi * RADIUS
_MIDDLE = re.compile(r"proj=(?!laea).*lon_0=(-?\d{1,3}(?:\.\d+)?)")

Move = Callable[[Floats], Floats]


class ProjectedShapes(NamedTuple):
    """Valid shapes, some perhaps empty. `move` takes any points of the file to the map."""

    shapes: ShapeArray
    was_invalid: Flags
    move: Move
    zoom: float
    projection: Projection | None = None
    wrap: Wrap | None = None


def to_map_units(source: ImportSource) -> ProjectedShapes:
    shapes = shapely.force_2d(as_array(feature.shape for feature in source.features))
    if (
        source.recorded
        and source.tolerance == 0
        and (same := _as_recorded(shapes, source.recorded))
    ):
        return same
    if source.space == "degrees":
        shapes = unwrap_antimeridian(shapes)
    refuse_too_many_crossings(shapes)
    was_invalid = ~apply_in_two_threads(shapely.is_valid, shapes)
    shapes = make_valid(shapes, was_invalid)
    if not shapely.area(shapes).max(initial=0) > 1e-30:
        raise MarchlandError("None of its shapes encloses an area.")
    if source.space == "degrees":
        return _from_degrees(shapes, was_invalid)
    return _from_flat(shapes, was_invalid, source)


def _from_flat(shapes: ShapeArray, was_invalid: Flags, source: ImportSource) -> ProjectedShapes:
    left, low, right, high = shapely.total_bounds(shapes).tolist()
    if source.seam:
        left, right = min(left, source.seam[0]), max(right, source.seam[1])
    side = max(right - left, high - low)
    zoom = _side_for(shapes, side) / side
    if source.space == "y-down" and _DRAWN_SIDES[0] <= side <= _DRAWN_SIDES[1]:
        zoom = 1 if zoom * side == _USUAL_SIDE else math.ceil(zoom)
    origin, flip = ((left, high), -1) if source.space == "y-up" else ((left, low), 1)

    def move(points: Floats) -> Floats:
        return np.asarray((points - origin) * (zoom, flip * zoom))

    shapes, wrap = make_valid(shapely.transform(shapes, move)), None
    if source.seam:
        west, east = to_grid(((source.seam[0] - left) * zoom, (source.seam[1] - left) * zoom))
        if east - west >= 1:
            wrap = Wrap(left=west, right=east)
            shapes = _clipped(shapes, wrap)
    return ProjectedShapes(shapes, was_invalid, move, zoom, wrap=wrap)


def _clipped(shapes: ShapeArray, wrap: Wrap) -> ShapeArray:
    bounds = shapely.bounds(shapes)
    over = (bounds[:, 0] < wrap.left) | (bounds[:, 2] > wrap.right)
    band = shapely.box(wrap.left, -MAX_COORDINATE, wrap.right, MAX_COORDINATE)
    shapes[over] = shapely.intersection(shapes[over], band)
    return make_valid(shapes)


def _from_degrees(shapes: ShapeArray, was_invalid: Flags) -> ProjectedShapes:
    view = choose_projection(shapes)
    shapes = centre_all_on_meridian(shapes, view.centre)
    if not view.is_cylindrical and shapely.length(shapes).sum() / _LONGEST_EDGE < MAX_VERTICES / 5:
        shapes = shapely.segmentize(shapes, _LONGEST_EDGE)
    project = _projector(view.crs)
    shapes = shapely.transform(shapes, project)
    left, low, right, high = shapely.total_bounds(shapes).tolist()
    if view.wraps:
        left, right = -_EQUATOR / 2, _EQUATOR / 2
    side = max(right - left, high - low)
    if not 1e-3 < side < math.inf:
        raise MarchlandError("Its longitudes and latitudes enclose no area.")
    width = _side_for(shapes, side)
    scale = side / width if view.wraps else float(f"{side / width:.3g}")
    origin = (left, high) if view.wraps else (math.floor(left), math.ceil(high))
    projection = Projection(crs=view.crs, scale=scale, origin=(float(origin[0]), float(origin[1])))

    def move(points: Floats) -> Floats:
        points = points.copy()
        points[:, 0] = (points[:, 0] - view.centre + 180) % 360 + view.centre - 180
        return _scaled(project(points), projection)

    shapes = make_valid(shapely.transform(shapes, lambda points: _scaled(points, projection)))
    wrap = Wrap(left=0.0, right=float(width)) if view.wraps else None
    return ProjectedShapes(shapes, was_invalid, move, _EQUATOR / 360 / scale, projection, wrap)


def _as_recorded(shapes: ShapeArray, recorded: Map) -> ProjectedShapes | None:
    """Return the shapes where they were before export, unless what was recorded cannot be right."""
    projection, wrap = recorded.projection, recorded.wrap
    try:
        project = _projector(projection.crs) if projection else None
    except MarchlandError:
        return None

    def move(points: Floats) -> Floats:
        return _scaled(project(points), projection) if project and projection else points * (1, -1)

    was_invalid = ~shapely.is_valid(shapes)
    # The export was cut at the antimeridian, but the map ends opposite its own middle.
    if projection and (middle := _MIDDLE.search(projection.crs)) and (centre := float(middle[1])):
        refuse_too_many_crossings(shapes)
        shapes = centre_all_on_meridian(make_valid(shapes), centre)
    points = move(shapely.get_coordinates(shapes))
    if not (np.abs(points) <= MAX_COORDINATE).all():
        return None
    sizes = shapely.get_num_coordinates(shapely.get_rings(shapely.get_parts(shapes)))
    moved = shapely.set_coordinates(shapes.copy(), _back_on_grid(points, np.cumsum(sizes)))
    refuse_too_many_crossings(moved)
    return ProjectedShapes(make_valid(moved), was_invalid, move, 1, projection, wrap)


def _back_on_grid(points: Floats, ring_ends: Indices) -> Floats:
    """Round points to the grid. Those added along straight edges fall onto the corner before."""
    rounded = np.round(points, 2) + 0.0
    into, out = (
        np.diff(points, axis=0, prepend=points[:1]),
        np.diff(points, axis=0, append=points[-1:]),
    )
    is_straight = np.abs(cross(into, out)) < GRID / 10 * np.hypot(*(into + out).T)
    is_added = (
        is_straight
        & ((into * out).sum(axis=1) > 0)
        & (np.abs(points - rounded).max(axis=1) > GRID / 20)
    )
    is_added[ring_ends - 1] = is_added[ring_ends[:-1]] = False
    return np.asarray(rounded[np.maximum.accumulate(np.where(is_added, 0, np.arange(len(points))))])


def _projector(crs: str) -> Move:
    import pyproj

    try:
        # With `force_over`, 180° east and west stay at their own edges.
        transformer = pyproj.Transformer.from_crs("OGC:CRS84", crs, always_xy=True, force_over=True)
    except pyproj.exceptions.ProjError:
        raise MarchlandError("Its projection is not known.") from None
    # It would take an array of one for a plain number.
    return lambda points: np.column_stack(
        transformer.transform(*(points.T if len(points) > 1 else points.T.tolist()))
    )


def _scaled(points: Floats, projection: Projection) -> Floats:
    return np.asarray((points - projection.origin) / (projection.scale, -projection.scale))


def _side_for(shapes: ShapeArray, side: float) -> int:
    widths = thickness(shapes)
    wanted = side / widths[widths > 0].min(initial=side) * _THINNEST
    return math.ceil(min(max(wanted, _USUAL_SIDE), _LONGEST_SIDE) / 1000) * 1000
