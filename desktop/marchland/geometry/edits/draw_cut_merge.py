"""The basic edits of a coverage: draw, cut, merge and remove."""

from collections.abc import Collection, Sequence

import shapely

from marchland.geometry.edits.pieces import (
    SMALLEST_AREA,
    ShapePieces,
    finish_edit,
    reassign_faces,
    refuse_far_points,
)
from marchland.geometry.seam import groups_across_seam, wrap_area, wrap_line, wrapped_distance
from marchland.geometry.shapes import (
    Point,
    Seam,
    Shape,
    ShapeArray,
    as_array,
    boxes_near,
    enclosed_by,
    polygons_of,
)
from marchland.geometry.topology.faces import Face, coverage_union, faces_around, faces_by_owner
from marchland.problems import EditError

# A piece smaller than this share of the whole is taken for a drawing slip.
_MIN_PIECE_SHARE = 0.04
_NOTHING_ENCLOSED = "The outline encloses nothing. Draw around an area."


def draw(coverage: Sequence[Shape], outline: Sequence[Point], seam: Seam = None) -> ShapePieces:
    """Add the uncovered area inside `outline` as a new shape. If there is none, carve it out instead."""
    area = area_inside(outline, seam)
    shapes = as_array(coverage)
    indices, faces = faces_around(shapes, area.boundary, area)
    inside = [face for face in faces if area.contains(face.inside)]
    taken = [face for face in inside if face.owner is None]
    if sum(face.polygon.area for face in taken) < SMALLEST_AREA:
        taken = inside
    else:
        groups = groups_across_seam([face.polygon for face in taken], seam)
        areas = [sum(taken[number].polygon.area for number in group) for group in groups]
        taken = [
            taken[number]
            for group, size in zip(groups, areas, strict=True)
            if size >= max(areas) * _MIN_PIECE_SHARE
            for number in group
        ]
        taken += _pockets_beside(taken, faces, shapes, set(indices))
    if not taken:
        raise EditError(_NOTHING_ENCLOSED)
    taken_ids = set(map(id, taken))
    given = {number: len(shapes) for number, face in enumerate(faces) if id(face) in taken_ids}
    return finish_edit(shapes, reassign_faces(shapes, indices, faces, given))


def area_inside(outline: Sequence[Point], seam: Seam) -> Shape:
    """Return the area inside a drawn outline, wrapped at the seam. An empty one is refused."""
    refuse_far_points(outline)
    area = enclosed_by(outline)
    if area.area < SMALLEST_AREA:
        raise EditError(_NOTHING_ENCLOSED)
    return wrap_area(area, seam)


def _pockets_beside(
    taken: list[Face], faces: list[Face], shapes: ShapeArray, looked_at: set[int]
) -> list[Face]:
    """Return the small gaps that a rough outline has just shut in between itself and its neighbours."""
    drawn = coverage_union(face.polygon for face in taken)
    return [
        face
        for face in faces
        if face.owner is None
        and face.polygon.area < drawn.area * _MIN_PIECE_SHARE
        and not drawn.contains(face.inside)
        and drawn.boundary.intersection(face.polygon.boundary).length > 0
        # A face with no owner may hold shapes too far from the outline to have been looked at.
        and not any(
            shapes[index].relate_pattern(face.polygon, "T********")
            for index in boxes_near(shapes, as_array([face.polygon])).tolist()
            if index not in looked_at
        )
    ]


def cut(
    coverage: Sequence[Shape],
    stroke: Sequence[Point],
    only: Collection[int] | None = None,
    seam: Seam = None,
) -> ShapePieces:
    """Divide the shapes that `stroke` crosses from side to side; with `only`, just those."""
    refuse_far_points(stroke)
    if len(set(stroke)) < 2:
        raise EditError("A cut needs at least two points.")
    shapes = as_array(coverage)
    line = wrap_line(shapely.LineString(stroke), seam)
    indices, faces = faces_around(shapes, line, line)
    owned = faces_by_owner(faces)
    divided = {
        index: parts
        for index in indices
        if (only is None or index in only)
        and len(parts := _cut_pieces(shapes[index], owned[index], seam)) > 1
    }
    if not divided:
        raise EditError("The line must cross a region from one side to the other.")
    # A stroke overshoots, and so clips corners off the shapes around the one that was meant.
    share = {index: parts[1].area / shapes[index].area for index, parts in divided.items()}
    least = min(_MIN_PIECE_SHARE, max(share.values()))
    pieces = {index: [coverage_union(owned[index])] for index in indices}
    pieces |= {index: parts for index, parts in divided.items() if share[index] >= least}
    return finish_edit(shapes, pieces)


def _cut_pieces(shape: Shape, faces: list[Shape], seam: Seam) -> list[Shape]:
    """Return the pieces that a cut made of `shape`. Islands and scraps go to the nearest."""
    whole = [
        coverage_union(faces[number] for number in group)
        for group in groups_across_seam(faces, seam)
    ]
    pieces = _group_faces(shape, whole, seam)
    # One cut does not part a belt that goes all round the map, so the seam is its other end.
    is_belt = seam and any(part.bounds[::2] == seam for part in polygons_of(shape))
    return _group_faces(shape, faces, None) if is_belt and len(pieces) < 2 else pieces


def _group_faces(shape: Shape, faces: list[Shape], seam: Seam) -> list[Shape]:
    if len(faces) < 2:
        return [shape]
    faces = sorted(faces, key=lambda face: -face.area)
    first, second = shapely.STRtree(faces).query(as_array(faces), predicate="touches").tolist()
    cut_apart = {
        a
        for a, b in zip(first, second, strict=True)
        if faces[a].area >= SMALLEST_AREA and faces[a].intersection(faces[b]).length > 0
    }
    cores = [
        number
        for rank, number in enumerate(sorted(cut_apart))
        if rank < 2 or faces[number].area >= shape.area * _MIN_PIECE_SHARE
    ]
    if len(cores) < 2:
        return [shape]
    groups = {core: [faces[core]] for core in cores}
    for number, face in enumerate(faces):
        if number not in groups:
            nearest = min(cores, key=lambda core: wrapped_distance(faces[core], face, seam))
            groups[nearest].append(face)
    return sorted(map(coverage_union, groups.values()), key=lambda piece: -piece.area)


def merge(coverage: Sequence[Shape], indices: Sequence[int]) -> ShapePieces:
    """Merge the shapes at `indices` into the first of them. They need not touch."""
    pieces: ShapePieces = {index: [] for index in indices}
    pieces[indices[0]] = [
        coverage_union(part for index in indices for part in polygons_of(coverage[index]))
    ]
    return finish_edit(as_array(coverage), pieces)


def remove(coverage: Sequence[Shape], indices: Sequence[int]) -> ShapePieces:
    return finish_edit(as_array(coverage), {index: [] for index in indices})
