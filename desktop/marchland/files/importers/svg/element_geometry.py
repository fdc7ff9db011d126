"""The geometry of one SVG element: its strokes as points, and the area that they fill."""

import math
import re
from collections.abc import Iterator
from typing import Any, Literal, NamedTuple
from xml.etree.ElementTree import Element

import numpy as np
import shapely

from marchland.geometry.array_types import Floats
from marchland.geometry.shapes import Point, Shape, ShapeArray, as_array, canonical
from marchland.problems import MarchlandError

SHAPE_TAGS = frozenset({"path", "polygon", "polyline", "line", "rect", "circle", "ellipse"})
TANGLED = "The drawing’s shapes are too tangled to be read."

_NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?", re.ASCII)
_UNITS = {"pt": 4 / 3, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96, "em": 16}
_MOST_STEPS = 48
_MOST_CROSSINGS = 50_000
# What svgelements raises when its input is malformed.
_MALFORMED = (ValueError, TypeError, IndexError, AttributeError, ArithmeticError)


class SvgOutline(NamedTuple):
    """An element's strokes. If `is_damaged`, they end at a mistake, as a browser draws them."""

    strokes: list[Floats]
    is_damaged: bool = False


def parse_numbers(text: str) -> list[float]:
    return [float(number) for number in _NUMBER.findall(text)]


def parse_length(element: Element, key: str, whole: float, default: float = 0) -> float:
    """Return an attribute in user units. A percentage is one of `whole`."""
    text = element.get(key, "").strip()
    if not (number := _NUMBER.match(text)):
        return default
    unit = text[number.end() :].strip()
    return float(number[0]) * (whole / 100 if unit == "%" else _UNITS.get(unit, 1))


def parse_transform(transform: str) -> Floats:
    """Return a transform's matrix. One that cannot be read changes nothing, as in a browser."""
    import svgelements  # type: ignore[import-untyped]

    try:
        m = svgelements.Matrix(transform)
        return np.array([[m.a, m.c, m.e], [m.b, m.d, m.f], [0, 0, 1]], dtype=float)
    except _MALFORMED:
        return np.eye(3)


def element_outline(element: Element, page: Point, error: float) -> SvgOutline:
    """Return an element's strokes, with curves as straight steps within about `error` of them."""
    width, height = page

    def across(key: str, default: float = 0) -> float:
        return parse_length(element, key, width, default)

    def down(key: str, default: float = 0) -> float:
        return parse_length(element, key, height, default)

    if element.tag == "path":
        return _path(element.get("d", ""), error)
    if element.tag == "line":
        return SvgOutline([np.array([[across("x1"), down("y1")], [across("x2"), down("y2")]])])
    if element.tag in ("polygon", "polyline"):
        numbers = parse_numbers(element.get("points", ""))
        points = np.array(numbers[: len(numbers) // 2 * 2]).reshape(-1, 2)
        return SvgOutline([np.vstack([points, points[:1]]) if element.tag == "polygon" else points])
    rx, ry = across("rx", down("ry", across("r"))), down("ry", across("rx", across("r")))
    if element.tag == "rect":
        x, y, w, h = across("x"), down("y"), across("width"), down("height")
    else:
        x, y, w, h = across("cx") - rx, down("cy") - ry, 2 * rx, 2 * ry
    if not (w > 0 and h > 0):
        return SvgOutline([])
    rx, ry = (min(rx, w / 2), min(ry, h / 2)) if rx > 0 and ry > 0 else (0, 0)
    turns = np.linspace(0, math.pi / 2, _steps(max(rx, ry) / 3, error, 6) + 1 if rx else 1)
    left, top, right, bottom = x + rx, y + ry, x + w - rx, y + h - ry
    corners = [
        np.stack([cx + rx * np.cos(angles), cy + ry * np.sin(angles)], axis=1)
        for quarter, (cx, cy) in enumerate(
            [(right, bottom), (left, bottom), (left, top), (right, top)]
        )
        for angles in [turns + quarter * math.pi / 2]
    ]
    return SvgOutline([np.vstack([*corners, corners[0][:1]])])


def _steps(bulge: float, error: float, least: int) -> int:
    wanted = math.sqrt(bulge / error)
    return max(least, math.ceil(wanted)) if wanted < _MOST_STEPS else _MOST_STEPS


def _path(data: str, error: float) -> SvgOutline:
    import svgelements

    path, is_damaged = svgelements.Path(), False
    strokes: list[list[Point]] = []
    try:
        path.parse(data)
    except _MALFORMED:
        is_damaged = True
    try:
        is_closed = True
        for segment in path:
            if isinstance(segment, svgelements.Move):
                strokes.append([])
            elif is_closed:
                strokes.append([strokes[-1][-1]])
            is_closed = isinstance(segment, svgelements.Close)
            if isinstance(segment, svgelements.Curve):
                strokes[-1].extend(_along(segment, error))
            strokes[-1].append((float(segment.end.x), float(segment.end.y)))
    except _MALFORMED:
        is_damaged = True
    return SvgOutline([np.array(stroke) for stroke in strokes if len(stroke) > 1], is_damaged)


def _along(curve: Any, error: float) -> Iterator[Point]:
    """Yield a curve's inner points: the same ones for a neighbour that runs it in reverse."""
    if hasattr(curve, "sweep"):
        sweep = abs(curve.sweep)
        steps = _steps(max(curve.rx, curve.ry) * sweep**2 / 8, error, math.ceil(sweep * 3))
        for step in range(1, steps):
            point = curve.point(step / steps)
            yield float(point.x), float(point.y)
        return
    controls = [curve.control] if hasattr(curve, "control") else [curve.control1, curve.control2]
    a, *inner, d = (complex(point.x, point.y) for point in (curve.start, *controls, curve.end))
    b, c = inner if len(inner) == 2 else ((a + 2 * inner[0]) / 3, (d + 2 * inner[0]) / 3)
    bulge = 0.75 * max(abs(a - 2 * b + c), abs(b - 2 * c + d))
    steps = _steps(bulge, error, 4 if bulge > abs(d - a) / 2 else 1)
    for step in range(1, steps):
        t, s = step / steps, 1 - step / steps
        at = s**3 * a + 3 * s * t * (s * b + t * c) + t**3 * d
        yield at.real, at.imag


def filled_area(strokes: list[Floats], is_even_odd: bool) -> Shape:
    """Return the area that a fill paints. Strokes that are open count as closed."""
    rings = as_array(shapely.LinearRing(stroke) for stroke in strokes if _has_corners(stroke))
    polygons = as_array(map(shapely.Polygon, rings))
    whole = shapely.MultiPolygon(list(polygons))
    if whole.is_valid:
        return canonical(whole)
    faces = faces_between([shapely.get_coordinates(ring) for ring in rings])
    inside = as_array(shapely.point_on_surface(faces))
    tree, winding = shapely.STRtree(inside), np.zeros(len(faces), dtype=int)
    for ring, polygon in zip(rings, polygons, strict=True):
        if ring.is_simple:
            winding[tree.query(polygon, predicate="contains")] += 1 if ring.is_ccw else -1
        else:
            points = shapely.get_coordinates(ring)
            for index in tree.query(ring):
                winding[index] += _winding(points - inside[index].coords[0])
    return canonical(shapely.union_all(faces[winding % 2 == 1 if is_even_odd else winding != 0]))


def faces_between(strokes: list[Floats]) -> ShapeArray:
    steps = np.concatenate([np.stack([each[:-1], each[1:]], axis=1) for each in strokes])
    refuse_too_many_intersections(
        np.asarray(shapely.linestrings(steps)), _MOST_CROSSINGS, "crosses"
    )
    noded = shapely.union_all([shapely.LineString(each) for each in strokes])
    return shapely.get_parts(shapely.polygonize(shapely.get_parts(noded)))


def refuse_too_many_intersections(
    shapes: ShapeArray, most: int, predicate: Literal["intersects", "crosses"] = "intersects"
) -> None:
    """Raise `MarchlandError` if a sample shows more than `most` crossings, which would take hours."""
    step, tree = len(shapes) // 100 + 1, shapely.STRtree(shapes)
    if step * sum(len(tree.query(shape, predicate)) for shape in shapes[::step]) > most:
        raise MarchlandError(TANGLED)


def _has_corners(stroke: Floats) -> bool:
    return len(stroke) > 3 or (len(stroke) == 3 and bool((stroke[0] != stroke[-1]).any()))


def _winding(ring: Floats) -> int:
    """Return how often a ring goes around the origin."""
    (x1, y1), (x2, y2) = ring[:-1].T, ring[1:].T
    side = x1 * y2 - x2 * y1
    return int(
        ((y1 <= 0) & (y2 > 0) & (side > 0)).sum() - ((y1 > 0) & (y2 <= 0) & (side < 0)).sum()
    )
