"""Replaces a part of a border with a drawn stroke.

The stroke and the old border enclose *pockets*, and each goes to the shape across the old border.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import shapely

from marchland.geometry.edits.pieces import (
    SMALLEST_AREA,
    ShapePieces,
    finish_edit,
    reassign_faces,
    refuse_far_points,
)
from marchland.geometry.rings import nearest_on_segments
from marchland.geometry.seam import groups_across_seam, wrap_line, wrap_point, wrapped_copies
from marchland.geometry.shapes import Point, Seam, Shape, ShapeArray, as_array
from marchland.geometry.topology.adjacency import border_lengths, segments_of
from marchland.geometry.topology.faces import Face, faces_around
from marchland.geometry.topology.gaps import box_around, reaches_top_or_bottom
from marchland.problems import EditError

# An end is led to a border if it is nearer than this share of the stroke since the last crossing.
_SHORTFALL = 0.25
# A pocket on another border than the main one is an overshoot unless it has this share of the stroke.
_OVERSHOOT = 0.15
_MISSED = "Start and end the stroke on the border that it should replace."


class _Patch(NamedTuple):
    """Faces that are one across the seam, and how long their borders with other patches are."""

    faces: list[int]
    owner: int | None
    along_stroke: Counter[int]
    along_old: Counter[int]


def redraw(coverage: Sequence[Shape], stroke: Sequence[Point], seam: Seam = None) -> ShapePieces:
    refuse_far_points(stroke)
    if len(set(stroke)) < 2 or not coverage:
        raise EditError(_MISSED)
    shapes = as_array(coverage)
    line = wrap_line(_extend_to_borders(shapes, _without_loops(stroke), seam), seam)
    frame = box_around([*coverage, line], seam)
    lines = shapely.MultiLineString([*shapely.get_parts(line), frame.exterior.coords])
    looked_at: list[Shape] = [line]
    seen = -1
    # The shapes around a pocket, and the islands in it, may be far from the stroke.
    while True:
        indices, faces = faces_around(shapes, lines, shapely.GeometryCollection(looked_at))
        faces = [face for face in faces if face.owner is not None or frame.contains(face.inside)]
        patches = _patches(faces, seam)
        pockets = _pockets(patches, faces, frame)
        for pocket in pockets:
            looked_at += [
                copy
                for face in patches[pocket].faces
                for copy in wrapped_copies(faces[face].polygon, seam)
            ]
        near = shapely.STRtree(shapes).query(looked_at, "intersects")[1]
        if set(near.tolist()) <= set(indices) or len(indices) == seen:
            break
        seen = len(indices)
    given = _new_owners(patches, pockets)
    if sum(faces[face].polygon.area for face in given) < SMALLEST_AREA:
        raise EditError(_MISSED)
    return finish_edit(shapes, reassign_faces(shapes, indices, faces, given))


def _without_loops(stroke: Sequence[Point]) -> list[Point]:
    """Return the stroke with the small loops of an unsteady hand cut out."""
    ends = np.stack([stroke[:-1], stroke[1:]], axis=1)
    segments = as_array(shapely.linestrings(ends[(ends[:, 0] != ends[:, 1]).any(axis=1)]))
    run = np.cumsum(shapely.length(segments))
    last_met: dict[int, int] = {}
    for first, second in shapely.STRtree(segments).query(segments, "crosses").T.tolist():
        if first < second and run[second - 1] - run[first] < run[-1] / 3:
            last_met[first] = max(second, last_met.get(first, 0))
    points, number = [stroke[0]], 0
    while number < len(segments):
        onward = last_met.get(number)
        end = segments[number].intersection(segments[onward]) if onward else segments[number]
        x, y = end.coords[-1]
        points.append((x, y))
        number = onward or number + 1
    return points


def _extend_to_borders(shapes: ShapeArray, stroke: list[Point], seam: Seam) -> Shape:
    """Return the stroke, with each end that stops just short of a border extended to it."""
    line = shapely.LineString(stroke)
    reach = line.length * _SHORTFALL
    near = shapely.STRtree(shapes).query(wrap_line(line, seam), "dwithin", distance=reach)
    ends, owner, _ = segments_of(shapes[near])
    if seam:
        # The stroke is moved as a whole to start on the map, and the borders are repeated beside it.
        shift = wrap_point(stroke[0], seam)[0] - stroke[0][0]
        stroke = [(x + shift, y) for x, y in stroke]
        line, width = shapely.LineString(stroke), seam[1] - seam[0]
        x, y = ends.mean(axis=1).T
        on_seam = np.flatnonzero(np.isin(x, seam))
        # Where a shape goes on across the seam, the seam is no border.
        across = np.round(sum(seam) - x[on_seam], 2), y[on_seam]
        ends = np.delete(
            ends, on_seam[shapely.intersects_xy(shapes[near][owner[on_seam]], *across)], 0
        )
        ends = np.concatenate([np.add(ends, (turn * width, 0)) for turn in (-1, 0, 1)])
    if not len(ends):
        return line
    low, high = np.reshape(line.bounds, (2, 2))
    beside = ((ends.max(axis=1) >= low) & (ends.min(axis=1) <= high)).all(axis=1)
    met = line.intersection(shapely.MultiLineString(ends[beside].tolist()))
    along = shapely.line_locate_point(line, shapely.points(shapely.get_coordinates(met)))

    def lead(end: Point, tail: float) -> list[Point]:
        spot = nearest_on_segments(ends, end)[1]
        return [spot] if 0 < math.dist(spot, end) <= tail * _SHORTFALL else []

    head = lead(stroke[0], np.min(along, initial=line.length))
    foot = lead(stroke[-1], line.length - np.max(along, initial=0))
    return shapely.LineString([*head, *stroke, *foot])


def _patches(faces: Sequence[Face], seam: Seam) -> list[_Patch]:
    owned: defaultdict[int | None, list[int]] = defaultdict(list)
    for number, face in enumerate(faces):
        owned[face.owner].append(number)
    patches = [
        _Patch([numbers[member] for member in group], owner, Counter(), Counter())
        for owner, numbers in owned.items()
        for group in groups_across_seam([faces[number].polygon for number in numbers], seam)
    ]
    patch_of = {face: number for number, patch in enumerate(patches) for face in patch.faces}
    for pair, length in border_lengths([face.polygon for face in faces], seam).items():
        first, second = patch_of[pair[0]], patch_of[pair[1]]
        if first != second:
            for near, far in ((first, second), (second, first)):
                patch = patches[near]
                is_stroke = patch.owner == patches[far].owner
                (patch.along_stroke if is_stroke else patch.along_old)[far] += round(length * 100)
    return patches


def _pockets(patches: Sequence[_Patch], faces: Sequence[Face], frame: Shape) -> list[int]:
    """Return the patches that the stroke parted, except the one that has most of the old border."""

    def is_outside(number: int) -> bool:
        return any(
            reaches_top_or_bottom(faces[face].polygon, frame) for face in patches[number].faces
        )

    pockets: list[int] = []
    seen: set[int] = set()
    for start in range(len(patches)):
        if start in seen:
            continue
        parted = [start]
        for number in parted:
            parted += [other for other in patches[number].along_stroke if other not in parted]
        seen.update(parted)
        body = max(
            parted, key=lambda number: (is_outside(number), patches[number].along_old.total())
        )
        pockets += [number for number in parted if number != body and not is_outside(number)]
    return pockets


def _new_owners(patches: Sequence[_Patch], pockets: Sequence[int]) -> dict[int, int | None]:
    """Return the new owner of each face of the pockets that were meant."""
    takers: dict[int, int | None] = {}
    for pocket in pockets:
        borders: Counter[int | None] = Counter()
        for other, length in patches[pocket].along_old.items():
            if other not in pockets:
                borders[patches[other].owner] += length
        if borders:
            takers[pocket] = borders.most_common(1)[0][0]
    sides = {pocket: frozenset((patches[pocket].owner, taker)) for pocket, taker in takers.items()}
    drawn: Counter[frozenset[int | None]] = Counter()
    for pocket, pair in sides.items():
        drawn[pair] += patches[pocket].along_stroke.total()
    least = min(drawn.total() * _OVERSHOOT, max(drawn.values(), default=0))
    return {
        face: taker
        for pocket, taker in takers.items()
        if drawn[sides[pocket]] >= least
        for face in patches[pocket].faces
    }
