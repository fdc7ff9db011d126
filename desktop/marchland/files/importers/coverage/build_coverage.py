"""The slow half of importing, which no choice of fields changes: from features to a coverage."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
import shapely

from marchland.files.importers.coverage.resolve_overlaps import fit_coverage
from marchland.files.importers.coverage.to_map_units import Move, to_map_units
from marchland.files.importers.source import ImportSource, SourceFeature
from marchland.files.size_limits import MAX_REGIONS, MAX_VERTICES
from marchland.geometry.label_anchors import anchor_of
from marchland.geometry.shapes import Point, Shape, as_array, to_grid
from marchland.geometry.topology.adjacency import bordering_pairs
from marchland.mapping.model import Projection, Wrap
from marchland.problems import MarchlandError

Pair = tuple[int, int]


class ImportedCoverage(NamedTuple):
    """The fitted shapes of an import, and what fitting changed.

    Every number is a position in `ImportSource.features`. `shapes` lacks those that were left out.
    `findings` are sentences for the report, in which `{}` stands for a count of regions.
    """

    shapes: dict[int, Shape]
    projection: Projection | None
    wrap: Wrap | None
    # Takes any points of the file to the map.
    move: Move
    capitals: dict[int, Point]
    links: list[Pair]
    blocked: list[Pair]
    findings: dict[str, Sequence[int]]
    # How many features lost ground to others that lay on them.
    overlapped: int


def build_coverage(source: ImportSource) -> ImportedCoverage:
    """Project, repair and fit the features, or raise `MarchlandError` if no map can be made."""
    if not source.features:
        raise MarchlandError("It has no areas to make regions of.")
    if len(source.features) > MAX_REGIONS:
        raise MarchlandError(f"It has more than {MAX_REGIONS:,} regions.")
    _limit_vertices(feature.shape for feature in source.features)
    try:
        with np.errstate(all="ignore"):
            return _build(source)
    except shapely.errors.GEOSException as error:
        raise MarchlandError(f"Its shapes are damaged beyond repair ({error}).") from None


def _build(source: ImportSource) -> ImportedCoverage:
    projected = to_map_units(source)
    seam = to_grid((projected.wrap.left, projected.wrap.right)) if projected.wrap else None
    tolerance = None if source.tolerance is None else source.tolerance * projected.zoom
    fit = fit_coverage(projected.shapes, tolerance, seam)
    shapes = {index: shape for index, shape in enumerate(fit.shapes) if not shape.is_empty}
    if not shapes:
        raise MarchlandError("None of its shapes encloses an area.")
    _limit_vertices(shapes.values())
    capitals = {
        index: _within(shape, projected.move(np.array([capital], dtype=float))[0].tolist())
        for index, shape in shapes.items()
        if (capital := source.features[index].capital)
    }
    links, blocked = list[Pair](), list[Pair]()
    if any(feature.neighbours is not None for feature in source.features):
        links, blocked = _corrections(
            source.features, shapes, bordering_pairs(list(fit.shapes), seam)
        )
    gone = set(range(len(source.features))).difference(shapes, fit.covered)
    findings = {
        "Left out {} with no area": sorted(gone),
        "Left out {} that others cover entirely": fit.covered,
        "Repaired the outline of {}": [index for index in shapes if projected.was_invalid[index]],
        "Cut smaller regions out of {} that overlapped them": fit.trimmed,
        "Closed thin gaps and overlaps around {}": fit.closed,
        "Enlarged {} too small to draw": fit.enlarged,
        "Left out specks too small to draw from {}": fit.stripped,
    }
    return ImportedCoverage(
        shapes,
        projected.projection,
        projected.wrap,
        projected.move,
        capitals,
        links,
        blocked,
        findings,
        len(fit.covered) + len(fit.trimmed),
    )


def _limit_vertices(shapes: Iterable[Shape]) -> None:
    if shapely.get_num_coordinates(as_array(shapes)).sum() > MAX_VERTICES:
        raise MarchlandError(f"It has more than {MAX_VERTICES:,} vertices. Simplify it first.")


def _within(shape: Shape, point: Point) -> Point:
    point = to_grid(point)
    return point if shape.contains(shapely.Point(point)) else to_grid(anchor_of(shape).point)


def _corrections(
    features: list[SourceFeature], shapes: dict[int, Shape], touching: set[Pair]
) -> tuple[list[Pair], list[Pair]]:
    """Return the links and the blocked borders that make the neighbours those that the file states."""
    stated = {
        (min(index, other), max(index, other))
        for index in shapes
        for other in features[index].neighbours or ()
        if other != index and other in shapes
    }
    denied = (
        pair for pair in touching - stated if all(features[i].neighbours is not None for i in pair)
    )
    return sorted(stated - touching), sorted(denied)
