"""Longitudes and latitudes: the antimeridian, the poles, and which projection suits an area."""

import math
from typing import NamedTuple

import numpy as np
import shapely
from shapely.affinity import translate

from marchland.files.importers.coverage.make_valid import make_valid
from marchland.geometry.array_types import Floats
from marchland.geometry.shapes import Point, Shape, ShapeArray, as_array, polygons_of
from marchland.problems import MarchlandError

RADIUS = 6_378_137
# An edge that spans more degrees than this goes the short way, across the antimeridian.
_JUMP = 240
_WHOLE_WORLD = 300
# How far from its centre, in degrees, an azimuthal map still looks right, and still does for outliers.
_REACH, _FARTHEST = 75, 120
_ON_MERIDIAN = 2e-4


class ProjectionChoice(NamedTuple):
    """A projection, the meridian in its middle, and whether it shows every longitude."""

    crs: str
    centre: float
    is_cylindrical: bool
    wraps: bool = False


def unwrap_antimeridian(shapes: ShapeArray) -> ShapeArray:
    """Return the shapes with rings that jump across the antimeridian made continuous."""
    shapes = np.asarray(shapely.transform(shapes, _onto_edges))
    west, _, east, _ = shapely.bounds(shapes).T
    is_wide = east - west > _JUMP
    shapes[is_wide] = as_array(map(_unwrapped, shapes[is_wide]))
    return shapes


def _unwrapped(shape: Shape) -> Shape:
    parts = []
    for part in polygons_of(shape):
        shell, *holes = (_continuous(shapely.get_coordinates(r)) for r in shapely.get_rings(part))
        middle = (shell[:, 0].min() + shell[:, 0].max()) / 2
        holes = [
            np.add(hole, (360 * round((middle - hole[:, 0].mean()) / 360), 0)) for hole in holes
        ]
        parts.append(shapely.Polygon(shell, holes))
    return shapely.MultiPolygon(parts)


def _onto_edges(points: Floats) -> Floats:
    """Snap longitudes near the antimeridian onto it, since files cut at 179.9999° mean 180°."""
    near = np.abs(np.abs(points[:, 0]) - 180) < _ON_MERIDIAN
    points[near, 0] = np.sign(points[near, 0]) * 180
    points[:, 1] = points[:, 1].clip(-90, 90)
    return points


def _continuous(ring: Floats) -> Floats:
    steps = np.diff(ring[:, 0])
    jumps = np.abs(steps) > _JUMP
    if not jumps.any():
        return ring
    turns = np.concatenate([[0], np.cumsum(-np.sign(steps) * jumps)])
    moved = ring + np.outer(turns, (360, 0))
    # An edge from one side of the world to the other may be just that, as below Antarctica.
    is_plain = (np.abs(steps[jumps]) > 359).all() and shapely.LinearRing(ring).is_simple
    if not turns[-1]:
        return ring if is_plain and not shapely.Polygon(moved).is_valid else moved
    if is_plain:
        return ring
    pole = math.copysign(90, ring[:, 1].mean())
    return np.vstack([moved, (moved[-1, 0], pole), (moved[0, 0], pole), moved[0]])


def choose_projection(shapes: ShapeArray) -> ProjectionChoice:
    """Choose a centred equal-area projection if that can show all the shapes, and else Miller."""
    bounds = shapely.bounds(shapely.get_parts(shapes))
    south, north = np.nanmin(bounds[:, 1]), np.nanmax(bounds[:, 3])
    centre, span = _middle_and_span(bounds[~np.isnan(bounds[:, 0])])
    if span > _WHOLE_WORLD and (south > 30 or north < -30):
        return _azimuthal(0, math.copysign(90, north))
    if span > _WHOLE_WORLD:
        centre = 180 if np.nanmin(bounds[:, 0]) >= -1 and np.nanmax(bounds[:, 2]) > 300 else 0
        return _miller(centre, wraps=True)
    core = _without_outliers(shapes, centre)
    bounds = shapely.bounds(shapely.get_parts(core))
    middle = (
        round(_middle_and_span(bounds)[0], 2),
        round(float(bounds[:, 1].min() + bounds[:, 3].max()) / 2, 2),
    )
    reaches = [_arcs(shapely.get_coordinates(some), middle).max() for some in (core, shapes)]
    if reaches[0] > _REACH or reaches[1] > _FARTHEST:
        return _miller(round(centre, 2), wraps=False)
    return _azimuthal(*middle)


def _without_outliers(shapes: ShapeArray, centre: float) -> ShapeArray:
    """Drop far-off shapes, so that a few regions overseas do not tilt the mainland."""
    shapes = shapes[shapely.area(shapes) > 0]
    largest = as_array(max(polygons_of(shape), key=lambda part: part.area) for shape in shapes)
    points = shapely.get_coordinates(shapely.point_on_surface(largest))
    points[:, 0] = (points[:, 0] - centre + 180) % 360 + centre - 180
    arcs = _arcs(points, tuple(np.median(points, axis=0)))
    return np.asarray(shapes[arcs <= 2.5 * np.quantile(arcs, 0.8, method="higher")])


def _arcs(points: Floats, origin: Point) -> Floats:
    """Return great-circle distances from `origin`, in degrees."""
    (lon, lat), tilt = np.radians(points - (origin[0], 0)).T, math.radians(origin[1])
    nearness = math.sin(tilt) * np.sin(lat) + math.cos(tilt) * np.cos(lat) * np.cos(lon)
    return np.asarray(np.degrees(np.arccos(nearness.clip(-1, 1))))


def _azimuthal(centre: float, latitude: float) -> ProjectionChoice:
    crs = f"+proj=laea +lat_0={latitude:g} +lon_0={centre:g} +datum=WGS84 +units=m"
    return ProjectionChoice(crs, centre, is_cylindrical=False)


def _miller(centre: float, wraps: bool) -> ProjectionChoice:
    crs = f"+proj=mill +lon_0={centre:g} +R={RADIUS} +units=m"
    return ProjectionChoice(crs, centre, is_cylindrical=True, wraps=wraps)


def _middle_and_span(bounds: Floats) -> tuple[float, float]:
    """Return the middle and span of the longitudes, leaving out the widest empty stretch."""
    wests = bounds[:, 0] % 360
    order = np.argsort(wests)
    wests, easts = wests[order], (wests + bounds[:, 2] - bounds[:, 0])[order]
    reached = np.maximum.accumulate(np.concatenate([[easts.max() - 360], easts[:-1]]))
    widest = int((wests - reached).argmax())
    span = 360 - max(float(wests[widest] - reached[widest]), 0)
    return (float(wests[widest]) + span / 2 + 180) % 360 - 180, span


def centre_all_on_meridian(shapes: ShapeArray, centre: float) -> ShapeArray:
    west, _, east, _ = shapely.bounds(shapes).T
    shapes, is_beyond = shapes.copy(), (west < centre - 180) | (east > centre + 180)
    shapes[is_beyond] = make_valid(
        as_array(centre_on_meridian(shape, centre) for shape in shapes[is_beyond])
    )
    return shapes


def centre_on_meridian(shape: Shape, centre: float) -> Shape:
    """Move a valid shape to within 180° of `centre`, joining its parts where they then meet."""
    if shape.is_empty or (centre - 180 <= shape.bounds[0] and shape.bounds[2] <= centre + 180):
        return shape
    band, pieces = shapely.box(centre - 180, -90, centre + 180, 90), []
    for part in polygons_of(shape):
        west, _, east, _ = part.bounds
        if east - west > 720:
            raise MarchlandError("One of its shapes goes round the world several times.")
        first, last = (
            math.floor((centre - 180 - east) / 360),
            math.ceil((centre + 180 - west) / 360),
        )
        for turn in range(first + 1, last):
            copy = shapely.make_valid(translate(part, 360 * turn), method="structure")
            pieces += polygons_of(copy.intersection(band))
    return shapely.union_all(as_array(pieces))
