"""Reads a region's `shape`, and checks that the shapes of a whole map are a coverage."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import shapely
from msgspec.structs import replace

from marchland.files.yaml.nodes import ListNode, Node, ScalarNode
from marchland.geometry.parallel import apply_in_two_threads
from marchland.geometry.repair.coverage_repair import (
    is_clean_coverage,
    is_coverage,
    overlaps_in,
    repair_coverage,
)
from marchland.geometry.shapes import (
    MAX_COORDINATE,
    Shape,
    ShapeArray,
    all_canonical,
    as_array,
    canonical,
)
from marchland.mapping.model import Map
from marchland.problems import MarchlandError, Problem
from marchland.text import join_words

_EXAMPLE = "POLYGON ((0 0, 100 0, 100 100, 0 0))"
_DEEPEST_PILE = 20
_BATCH = 400


def count_vertices(node: Node | None) -> int:
    """Return how many vertices a shape has, found without building it."""
    if isinstance(node, ScalarNode):
        return node.text.count(",") + 1
    return len(node.items) if isinstance(node, ListNode) else 0


def read_valid_shapes(nodes: Sequence[Node | None]) -> dict[str, Shape]:
    """Parse the valid shapes at once, by their text. `read_shape` says what is wrong with others."""
    texts = as_array(n.text for n in nodes if isinstance(n, ScalarNode) and _is_polygon(n.text))
    # Parsing holds the GIL and checking does not, so one batch is checked while the next is read.
    with ThreadPoolExecutor(1) as helper:
        batches = [
            (batch, helper.submit(shapely.is_valid, batch))
            for batch in map(_flat_or_none, np.array_split(texts, len(texts) // _BATCH + 1))
        ]
    is_good = np.concatenate([check.result() for _, check in batches])
    shapes = apply_in_two_threads(_tidied, np.concatenate([batch for batch, _ in batches])[is_good])
    return dict(zip(texts[is_good], shapes, strict=True))


def _flat_or_none(texts: ShapeArray) -> ShapeArray:
    with np.errstate(invalid="ignore", over="ignore"):
        shapes = np.asarray(shapely.from_wkt(texts, on_invalid="ignore"))
        is_near = (np.abs(shapely.bounds(shapes)) <= MAX_COORDINATE).all(axis=1)
    shapes[~is_near | shapely.has_z(shapes) | shapely.has_m(shapes)] = None
    return shapes


def _tidied(shapes: ShapeArray) -> ShapeArray:
    return all_canonical(shapely.remove_repeated_points(shapes))


def _is_polygon(text: str) -> bool:
    return text.lstrip()[:12].upper().startswith(("POLYGON", "MULTIPOLYGON"))


def read_shape(node: Node) -> Shape:
    """Parse one shape, or raise `MarchlandError` with the end of a sentence about it."""
    with np.errstate(invalid="ignore", over="ignore"):
        shape = _from_wkt(node.text) if isinstance(node, ScalarNode) else _from_points(node)
    if not isinstance(shape, shapely.Polygon | shapely.MultiPolygon) or shape.is_empty:
        raise MarchlandError(f"must be a polygon or multipolygon, such as {_EXAMPLE}")
    if not (np.abs(shapely.get_coordinates(shape)) <= MAX_COORDINATE).all():
        raise MarchlandError(f"has a coordinate that is not a number within ±{MAX_COORDINATE:,}")
    if not shape.is_valid:
        reason = shapely.is_valid_reason(shape).replace("[", " at ").rstrip("]").lower()
        raise MarchlandError(f"is not a proper outline: {reason}")
    return canonical(shapely.remove_repeated_points(shapely.force_2d(shape)))


def _from_wkt(text: str) -> Shape | None:
    if not _is_polygon(text):
        return None
    if "(" in text and "," not in text and ")" not in text:
        raise MarchlandError("breaks off after its first point. Inside { }, it needs quotes")
    try:
        return shapely.from_wkt(text)
    except shapely.errors.ShapelyError as error:
        cause = str(error).partition(": ")[2].strip()[:120]
        if "closed" in cause:
            raise MarchlandError("must end each ring on the point that it starts with") from None
        raise MarchlandError(f"cannot be read ({cause}). Write it like {_EXAMPLE}") from None


def _from_points(node: Node) -> Shape:
    points = []
    for item in node.items if isinstance(node, ListNode) else []:
        match item:
            case ListNode(items=[ScalarNode(text=x), ScalarNode(text=y)]):
                try:
                    points.append((float(x), float(y)))
                except ValueError:
                    raise MarchlandError(
                        f"has a point on line {item.line} that is not two numbers"
                    ) from None
            case _:
                raise MarchlandError(f"has an entry on line {item.line} that is not a point [x, y]")
    if len(set(points)) < 3 or not np.isfinite(points).all():
        raise MarchlandError("needs at least three different points with ordinary numbers")
    return shapely.Polygon(points)


def as_coverage(map_: Map) -> tuple[Map, list[Problem]]:
    """Return the map with its borders joined, or what prevents that."""
    shapes = as_array(map_.shapes)
    if (problems := _piled_up(map_)) or is_clean_coverage(shapes):
        return map_, problems
    problems = [] if is_coverage(shapes) else list(_overlaps(map_))
    if problems or shapely.is_empty(shapes).any():
        return map_, problems
    regions = tuple(
        region if shape is region.shape else replace(region, shape=shape)
        for region, shape in zip(map_.regions, repair_coverage(map_.shapes), strict=True)
    )
    return replace(map_, regions=regions), [
        Problem(
            f"{region.title} is thinner than the grid of 0.01. Draw it larger.",
            path=("regions", index),
        )
        for index, region in enumerate(regions)
        if region.shape.is_empty
    ]


def _piled_up(map_: Map) -> list[Problem]:
    """Return one problem for many stacked regions, whose pairs would take hours to list."""
    shapes = as_array(map_.shapes)
    tree = shapely.STRtree(shapes)
    for shape in shapes[:: len(shapes) // 100 + 1]:
        point = shape.point_on_surface()
        pile = sorted(tree.query(point, predicate="within").tolist())
        if len(pile) > _DEEPEST_PILE:
            names = join_words([map_.regions[index].title for index in pile], most=3)
            message = f"{names} all overlap around ({point.x:.6g}, {point.y:.6g})."
            return [Problem(message, path=("regions", pile[1], "shape"))]
    return []


def _overlaps(map_: Map) -> Iterator[Problem]:
    for first, second, (x, y) in overlaps_in(map_.shapes):
        earlier, later = map_.regions[first], map_.regions[second]
        yield Problem(
            f"{later.title} overlaps {earlier.title} around ({x:.6g}, {y:.6g}).",
            path=("regions", second, "shape"),
        )
