"""The basic edits of a coverage: draw, cut, merge and remove."""

from collections.abc import Collection, Mapping, Sequence

import numpy as np
import shapely

from marchland.geometry.faces import Face, by_owner, faces_around, united
from marchland.geometry.joining import HAIRLINE, is_coverage, is_sound, joined
from marchland.geometry.seam import clusters, distance, folded, folded_line
from marchland.geometry.shapes import (
    GRID,
    MAX_COORDINATE,
    Point,
    Seam,
    Shape,
    ShapeArray,
    as_array,
    boxes_near,
    enclosed_by,
    polygons_of,
)
from marchland.geometry.stitching import stitched
from marchland.problems import EditError

# What each changed shape became, largest first: nothing, one shape or several.
# A new shape has the index after the last.
Pieces = dict[int, list[Shape]]

# A piece smaller than this share of the whole is taken for a drawing slip.
_SLIP = 0.04
SMALLEST_AREA = (10 * GRID) ** 2
_NOTHING_ENCLOSED = "The outline encloses nothing. Draw around an area."
_TOO_FINE = "The borders there would be too close to keep apart. Try it a little differently."


def draw(coverage: Sequence[Shape], outline: Sequence[Point], seam: Seam = None) -> Pieces:
    """Add the uncovered area inside `outline` as a new shape. If there is none, carve it out instead."""
    area = area_inside(outline, seam)
    shapes = as_array(coverage)
    indices, faces = faces_around(shapes, area.boundary, area)
    inside = [face for face in faces if area.contains(face.inside)]
    taken = [face for face in inside if face.owner is None]
    if sum(face.polygon.area for face in taken) < SMALLEST_AREA:
        taken = inside
    else:
        groups = clusters([face.polygon for face in taken], seam)
        areas = [sum(taken[number].polygon.area for number in group) for group in groups]
        taken = [
            taken[number]
            for group, size in zip(groups, areas, strict=True)
            if size >= max(areas) * _SLIP
            for number in group
        ]
        taken += _pockets_beside(taken, faces, shapes, set(indices))
    if not taken:
        raise EditError(_NOTHING_ENCLOSED)
    taken_ids = set(map(id, taken))
    given = {number: len(shapes) for number, face in enumerate(faces) if id(face) in taken_ids}
    return settled(shapes, regrouped(shapes, indices, faces, given))


def area_inside(outline: Sequence[Point], seam: Seam) -> Shape:
    """Return the area inside a drawn outline, wrapped at the seam. An empty one is refused."""
    refuse_far_points(outline)
    area = enclosed_by(outline)
    if area.area < SMALLEST_AREA:
        raise EditError(_NOTHING_ENCLOSED)
    return folded(area, seam)


def regrouped(
    shapes: ShapeArray,
    indices: Sequence[int],
    faces: Sequence[Face],
    given: Mapping[int, int | None],
) -> Pieces:
    """Return the shapes that `faces` make up once some of them, by number, are `given` to new owners."""
    owned = by_owner(
        face._replace(owner=given.get(number, face.owner)) for number, face in enumerate(faces)
    )
    takers = sorted(index for index in owned if index is not None)
    pieces = {index: [united(owned[index])] for index in dict.fromkeys((*indices, *takers))}
    if any(pieces[index][0].area < min(SMALLEST_AREA, shapes[index].area / 2) for index in indices):
        raise EditError("That would swallow a whole region. Merge or delete that one instead.")
    return pieces


def _pockets_beside(
    taken: list[Face], faces: list[Face], shapes: ShapeArray, looked_at: set[int]
) -> list[Face]:
    """Return the small gaps that a rough outline has just shut in between itself and its neighbours."""
    drawn = united(face.polygon for face in taken)
    tree = shapely.STRtree(shapes)
    return [
        face
        for face in faces
        if face.owner is None
        and face.polygon.area < drawn.area * _SLIP
        and not drawn.contains(face.inside)
        and drawn.boundary.intersection(face.polygon.boundary).length > 0
        # A face with no owner may hold shapes too far from the outline to have been looked at.
        and not any(
            shapes[index].relate_pattern(face.polygon, "T********")
            for index in tree.query(face.polygon).tolist()
            if index not in looked_at
        )
    ]


def cut(
    coverage: Sequence[Shape],
    stroke: Sequence[Point],
    only: Collection[int] | None = None,
    seam: Seam = None,
) -> Pieces:
    """Divide the shapes that `stroke` crosses from side to side; with `only`, just those."""
    refuse_far_points(stroke)
    if len(set(stroke)) < 2:
        raise EditError("A cut needs at least two points.")
    shapes = as_array(coverage)
    line = folded_line(shapely.LineString(stroke), seam)
    indices, faces = faces_around(shapes, line, line)
    owned = by_owner(faces)
    divided = {
        index: parts
        for index in indices
        if (only is None or index in only)
        and len(parts := _divided(shapes[index], owned[index], seam)) > 1
    }
    if not divided:
        raise EditError("The line must cross a region from one side to the other.")
    # A stroke overshoots, and so clips corners off the shapes around the one that was meant.
    share = {index: parts[1].area / shapes[index].area for index, parts in divided.items()}
    least = min(_SLIP, max(share.values()))
    pieces = {index: [united(owned[index])] for index in indices}
    pieces |= {index: parts for index, parts in divided.items() if share[index] >= least}
    return settled(shapes, pieces)


def _divided(shape: Shape, faces: list[Shape], seam: Seam) -> list[Shape]:
    """Return the pieces that a cut made of `shape`. Islands and scraps go to the nearest."""
    whole = [united(faces[number] for number in group) for group in clusters(faces, seam)]
    pieces = _gathered(shape, whole, seam)
    # One cut does not part a belt that goes all round the map, so the seam is its other end.
    is_belt = seam and any(part.bounds[::2] == seam for part in polygons_of(shape))
    return _gathered(shape, faces, None) if is_belt and len(pieces) < 2 else pieces


def _gathered(shape: Shape, faces: list[Shape], seam: Seam) -> list[Shape]:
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
        if rank < 2 or faces[number].area >= shape.area * _SLIP
    ]
    if len(cores) < 2:
        return [shape]
    groups = {core: [faces[core]] for core in cores}
    for number, face in enumerate(faces):
        if number not in groups:
            nearest = min(cores, key=lambda core: distance(faces[core], face, seam))
            groups[nearest].append(face)
    return sorted(map(united, groups.values()), key=lambda piece: -piece.area)


def merge(coverage: Sequence[Shape], indices: Sequence[int]) -> Pieces:
    """Merge the shapes at `indices` into the first of them. They need not touch."""
    pieces: Pieces = {index: [] for index in indices}
    pieces[indices[0]] = [
        united(part for index in indices for part in polygons_of(coverage[index]))
    ]
    return settled(as_array(coverage), pieces)


def remove(coverage: Sequence[Shape], indices: Sequence[int]) -> Pieces:
    return settled(as_array(coverage), {index: [] for index in indices})


def settled(shapes: ShapeArray, pieces: Pieces) -> Pieces:
    """Close any hairline gap that an edit left, as reading would, and keep what differs.

    This is the last guard of an edit: what is still not a coverage is refused.
    """
    replaced = [index for index in pieces if index < len(shapes)]
    made = as_array(piece for parts in pieces.values() for piece in parts)
    others = np.delete(shapes, replaced)
    edited = shapely.get_parts(np.concatenate([shapes[replaced], made]))
    nearby = np.concatenate([others[boxes_near(others, edited, 2 * GRID)], made])
    after = dict(sorted(pieces.items()))
    if not shapely.is_valid(nearby).all() or not is_sound(nearby):
        after = {index: [shape] for index, shape in enumerate(shapes)} | pieces
        closed = iter(_closed(as_array(piece for parts in after.values() for piece in parts)))
        after = {index: [next(closed) for _ in parts] for index, parts in after.items()}
    differing = {
        index: parts
        for index, parts in after.items()
        if index >= len(shapes)
        or len(parts) != 1
        or (parts[0] is not shapes[index] and parts[0] != shapes[index])
    }
    for index, parts in differing.items():
        was_thin = index < len(shapes) and _is_hairline(shapes[index])
        if any(piece.is_empty or (_is_hairline(piece) and not was_thin) for piece in parts):
            raise EditError("That would leave a region too thin to keep.")
    return differing


def _is_hairline(shape: Shape) -> bool:
    """Return whether a shape is so thin that repair could wipe it out, and so block edits around it."""
    return all(part.area < part.length * HAIRLINE for part in polygons_of(shape))


def _closed(shapes: ShapeArray) -> list[Shape]:
    if not is_coverage(shapes):
        raise EditError(_TOO_FINE)
    if (closed := stitched(shapes)) is not None:
        return list(closed)
    cleaned = joined(list(shapes))
    if not is_coverage(as_array(cleaned)):
        raise EditError(_TOO_FINE)
    return cleaned


def refuse_far_points(points: Sequence[Point]) -> None:
    if not all(abs(value) <= MAX_COORDINATE for point in points for value in point):
        raise EditError("That is beyond the edge of the largest possible map.")
