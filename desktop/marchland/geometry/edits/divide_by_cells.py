"""Divides shapes along the borders of a second coverage, such as real provinces, without slivers.

The two coverages draw the same coast or border differently. So each polygon is divided only among the
cells that it really holds, and what those leave of it goes to the nearest of them.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

import numpy as np
import shapely

from marchland.geometry.array_types import Floats, Indices
from marchland.geometry.edits.pieces import SMALLEST_AREA, ShapePieces, finish_edit
from marchland.geometry.partition.patches import shared_lengths
from marchland.geometry.shapes import GRID, Shape, ShapeArray, as_array, boxes_near, polygons_of
from marchland.geometry.topology.adjacency import segments_of
from marchland.geometry.topology.faces import (
    Face,
    coverage_union,
    enclosed_polygons,
    faces_around,
    points_inside,
)
from marchland.geometry.topology.half_edges import OUTSIDE
from marchland.progress import report_progress

# However thin the overlap, a polygon holds a cell if it has this share of the cell's covered area.
_HELD_SHARE = 1 / 3


class Cells(NamedTuple):
    """Polygons that form a coverage. An overlap with no room for a circle of `tolerance` is a sliver."""

    tree: shapely.STRtree
    tolerance: float

    @property
    def polygons(self) -> ShapeArray:
        return np.asarray(self.tree.geometries)


class Holding(NamedTuple):
    """A polygon of a shape, the cells that it holds, and a point of it in each."""

    shape_index: int
    polygon: Shape
    cells: Indices
    points: ShapeArray


class Division(NamedTuple):
    """The changed shapes, and for each shape that was looked at the label of each of its pieces."""

    pieces: ShapePieces
    labels: dict[int, list[int]]


def holdings_of(
    coverage: Sequence[Shape], indices: Collection[int], ground: Collection[int], cells: Cells
) -> list[Holding]:
    """Return what each polygon of the shapes at `indices` holds. `ground` are all that could hold any.

    An island outside all cells holds the nearest that its shape holds, and a shape outside them nothing.
    """
    holders = shapely.STRtree([coverage[index] for index in ground])
    found = []
    for index in indices:
        report_progress()
        own = [
            Holding(index, it, *_held(it, cells, holders)) for it in polygons_of(coverage[index])
        ]
        held = np.concatenate([it.cells for it in own])
        found += [within_cells(holding, held, cells) for holding in own if len(held)]
    return found


def within_cells(holding: Holding, allowed: Indices, cells: Cells) -> Holding:
    """Return a holding of only the `allowed` cells, or if it has none of them, of the nearest."""
    if (is_kept := np.isin(holding.cells, allowed)).any():
        return holding._replace(cells=holding.cells[is_kept], points=holding.points[is_kept])
    point = holding.polygon.point_on_surface()
    nearest = allowed[[shapely.distance(cells.polygons[allowed], point).argmin()]]
    return holding._replace(cells=nearest, points=as_array([point]))


def _held(polygon: Shape, cells: Cells, holders: shapely.STRtree) -> tuple[Indices, ShapeArray]:
    near = np.sort(cells.tree.query(polygon, "intersects"))
    overlaps = cells.polygons[near]
    crossing = ~np.isin(near, cells.tree.query(polygon, "contains"))
    overlaps[crossing] = shapely.intersection(overlaps[crossing], polygon)
    areas = shapely.area(overlaps)
    is_held = areas >= _HELD_SHARE * shapely.area(cells.polygons[near])
    for number in np.flatnonzero(~is_held & (areas > 0)).tolist():
        cell = cells.polygons[near[number]]
        is_held[number] = _is_thick(overlaps[number], cells.tolerance) or areas[number] >= (
            _HELD_SHARE
            * shapely.area(
                shapely.intersection(holders.geometries[holders.query(cell)], cell)
            ).sum()
        )
    if not is_held.any() and areas.any():
        is_held[areas.argmax()] = True
    mains = as_array(max(polygons_of(it), key=shapely.area) for it in overlaps[is_held])
    return near[is_held], as_array(shapely.point_on_surface(mains))


def _is_thick(shape: Shape, tolerance: float) -> bool:
    return shape.area > 3 * tolerance**2 and not shape.buffer(-tolerance, quad_segs=2).is_empty


def divide_by_cells(
    coverage: Sequence[Shape], holdings: Sequence[Holding], cells: Cells, labels: Indices
) -> Division:
    """Divide each holder into a piece for each label of its cells, largest first. No outline moves."""
    shapes, areas, lines = as_array(coverage), {}, [as_array([])]
    by_shape = defaultdict(list)
    for holding in holdings:
        by_shape[holding.shape_index].append(holding)
        if len(set(labels[holding.cells].tolist())) > 1:
            report_progress()
            faces, face_labels = areas[id(holding)] = _labelled_areas(holding, cells, labels)
            between = np.asarray(shapely.linestrings(_segments_between(faces, face_labels)))
            near = between[shapely.STRtree(between).query(holding.polygon, "dwithin", GRID)]
            line: Shape = shapely.line_merge(shapely.MultiLineString(list(near)))
            line = _led_to_junctions(line, holding.polygon, shapes, cells.tolerance)
            lines.append(shapely.get_parts(line))
    cut: dict[int | None, list[Face]] = defaultdict(list)
    if areas:
        line = shapely.MultiLineString(list(np.concatenate(lines)))
        for face in faces_around(shapes, line, line)[1]:
            cut[face.owner].append(face)
    pieces = {
        index: [coverage_union(face.polygon for face in faces)]
        for index, faces in cut.items()
        if index is not None and index not in by_shape
    }
    piece_labels = {}
    for index, own in by_shape.items():
        grouped = defaultdict(list)
        for holding, faces_in in _faces_by_holding(own, cut[index]):
            found = [int(labels[holding.cells[0]])] * len(faces_in)
            if id(holding) in areas:
                found = _face_labels(faces_in, *areas[id(holding)], holding.points, cells.tolerance)
            for face, label in zip(faces_in, found, strict=True):
                grouped[label].append(face.polygon)
        sizes = {label: shapely.area(polygons).sum() for label, polygons in grouped.items()}
        main, *others = sorted(sizes, key=lambda label: -sizes[label])
        for label in [it for it in others if sizes[it] < SMALLEST_AREA]:
            grouped[main] += grouped[label]
            others.remove(label)
        piece_labels[index] = [main, *others]
        pieces[index] = [coverage_union(grouped[label]) for label in piece_labels[index]]
    return Division(finish_edit(shapes, pieces) if pieces else {}, piece_labels)


def _led_to_junctions(line: Shape, polygon: Shape, shapes: ShapeArray, tolerance: float) -> Shape:
    """Return a line that, where it leaves a polygon beside a junction of borders, leaves at it.

    Otherwise two shapes that do not really meet would become neighbours by a hair.
    """
    crossings = shapely.get_parts(line.intersection(polygon.boundary))
    ends = segments_of(
        shapes[boxes_near(shapes, crossings[~shapely.is_empty(crossings)], tolerance)]
    ).ends
    vertices, degrees = np.unique(ends.reshape(-1, 2), axis=0, return_counts=True)
    junctions = np.asarray(shapely.points(vertices[degrees > 2]))
    for junction in junctions[shapely.intersects(polygon, junctions)]:
        if (gap := shapely.distance(crossings, junction).min()) < tolerance:
            disc = junction.buffer(2 * gap + GRID, quad_segs=3)
            entries = shapely.get_parts(line.intersection(disc.boundary).intersection(polygon))
            if len(entries) == 1 and isinstance(entries[0], shapely.Point) and entries[0]:
                way_out = shapely.LineString([entries[0], junction])
                line = shapely.MultiLineString([*shapely.get_parts(line.difference(disc)), way_out])
    return line


def _faces_by_holding(
    holdings: list[Holding], faces: list[Face]
) -> Iterator[tuple[Holding, list[Face]]]:
    """Yield each polygon of a shape with its faces. With no `faces`, each is its own."""
    if not faces:
        yield from ((it, [Face(it.polygon, it.points[0], it.shape_index)]) for it in holdings)
        return
    homes = shapely.STRtree([it.polygon for it in holdings]).nearest([it.inside for it in faces])
    for number in np.unique(homes).tolist():
        yield holdings[number], [faces[it] for it in np.flatnonzero(homes == number).tolist()]


def _segments_between(polygons: ShapeArray, labels: Indices) -> Floats:
    ends, owner, other = segments_of(polygons)
    return np.asarray(ends[(other != OUTSIDE) & (labels[owner] != labels[other])])


def _labelled_areas(holding: Holding, cells: Cells, labels: Indices) -> tuple[ShapeArray, Indices]:
    """Return polygons that cover the holder, each with the label of the cell that it is in or next to."""
    held, own = cells.polygons[holding.cells], labels[holding.cells]
    ends, owner, other = segments_of(held)
    is_outer = other == OUTSIDE
    inner, outer = ends[~is_outer & (own[owner] != own[other])], ends[is_outer]
    seeds, sources = _seeds_along(outer, cells.tolerance)
    seed_labels = own[owner[is_outer]][sources]
    frame = shapely.box(*shapely.total_bounds([holding.polygon, *held])).buffer(
        1, join_style="mitre"
    )
    nearest = shapely.get_parts(
        shapely.voronoi_polygons(shapely.multipoints(seeds), extend_to=frame, ordered=True)
    )
    bisectors = _segments_between(nearest, seed_labels)
    lines = shapely.multilinestrings(np.concatenate([inner, outer, bisectors]))
    faces = enclosed_polygons(
        as_array([*shapely.get_parts(shapely.line_merge(lines)), frame.exterior])
    )
    points = points_inside(faces)
    found = seed_labels[shapely.STRtree(np.asarray(shapely.points(seeds))).nearest(points)]
    cell, face = shapely.STRtree(points).query(held, "intersects")
    found[face] = own[cell]
    return faces, found


def _seeds_along(segments: Floats, step: float) -> tuple[Floats, Indices]:
    """Return points at most `step` apart along segments, and which segment each is on.

    The outermost are equally near their ends, so a border runs on from where it meets the coast.
    """
    starts, spans = segments[:, 0], segments[:, 1] - segments[:, 0]
    lengths = np.hypot(*spans.T).clip(GRID)
    counts = np.ceil(lengths / step).astype(np.intp) + 1
    sources = np.repeat(np.arange(len(segments)), counts)
    steps = np.arange(len(sources)) - np.repeat(np.cumsum(counts) - counts, counts)
    margins = np.minimum(step / 20 / lengths, 1 / 3)[sources]
    shares = margins + (1 - 2 * margins) * steps / (counts[sources] - 1)
    points = np.round(starts[sources] + spans[sources] * shares[:, None], 4)
    seeds, firsts = np.unique(points, axis=0, return_index=True)
    return seeds, sources[firsts]


def _face_labels(
    faces: list[Face], areas: ShapeArray, labels: Indices, kept: ShapeArray, tolerance: float
) -> list[int]:
    """Return each face's label. A sliver, unless it has a `kept` point, takes that of its neighbour."""
    found: list[int] = labels[shapely.STRtree(areas).nearest([it.inside for it in faces])].tolist()
    polygons = [face.polygon for face in faces]
    settled = set(shapely.STRtree(polygons).nearest(kept).tolist())
    settled |= {n for n, it in enumerate(polygons) if n not in settled and _is_thick(it, tolerance)}
    shared = shared_lengths(polygons) if len(settled) < len(faces) else []
    while due := [
        (length, number, other)
        for number, around in enumerate(shared)
        for other, length in around.items()
        if number not in settled and other in settled
    ]:
        _, number, other = max(due)
        found[number] = found[other]
        settled.add(number)
    return found
