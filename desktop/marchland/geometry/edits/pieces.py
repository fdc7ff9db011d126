"""The result of a coverage edit, and the checks that every edit goes through."""

from collections.abc import Mapping, Sequence

import numpy as np
import shapely

from marchland.geometry.repair.coverage_repair import (
    HAIRLINE,
    is_clean_coverage,
    is_coverage,
    repair_coverage,
)
from marchland.geometry.repair.local_gap_repair import close_gaps_locally
from marchland.geometry.shapes import (
    GRID,
    MAX_COORDINATE,
    Point,
    Shape,
    ShapeArray,
    as_array,
    boxes_near,
    polygons_of,
)
from marchland.geometry.topology.faces import Face, coverage_union, faces_by_owner
from marchland.problems import EditError

# What each changed shape became, largest first: nothing, one shape or several.
# A new shape has the index after the last.
ShapePieces = dict[int, list[Shape]]
SMALLEST_AREA = (10 * GRID) ** 2
_TOO_FINE = "The borders there would be too close to keep apart. Try it a little differently."


def reassign_faces(
    shapes: ShapeArray,
    indices: Sequence[int],
    faces: Sequence[Face],
    given: Mapping[int, int | None],
) -> ShapePieces:
    """Return the shapes that `faces` make up once some of them, by number, are `given` to new owners."""
    owned = faces_by_owner(
        face._replace(owner=given.get(number, face.owner)) for number, face in enumerate(faces)
    )
    takers = sorted(index for index in owned if index is not None)
    pieces = {index: [coverage_union(owned[index])] for index in dict.fromkeys((*indices, *takers))}
    if any(pieces[index][0].area < min(SMALLEST_AREA, shapes[index].area / 2) for index in indices):
        raise EditError("That would swallow a whole region. Merge or delete that one instead.")
    return pieces


def finish_edit(shapes: ShapeArray, pieces: ShapePieces) -> ShapePieces:
    """Close any hairline gap that an edit left, as reading would, and keep what differs.

    This is the last guard of an edit: what is still not a coverage is refused.
    """
    replaced = [index for index in pieces if index < len(shapes)]
    made = as_array(piece for parts in pieces.values() for piece in parts)
    edited = shapely.get_parts(np.concatenate([shapes[replaced], made]))
    others = np.setdiff1d(boxes_near(shapes, edited, 2 * GRID), np.array(replaced, dtype=np.intp))
    nearby = np.concatenate([shapes[others], made])
    after = dict(sorted(pieces.items()))
    if not shapely.is_valid(nearby).all() or not is_clean_coverage(nearby):
        after = {index: [shape] for index, shape in enumerate(shapes)} | pieces
        closed = iter(_close_gaps(as_array(piece for parts in after.values() for piece in parts)))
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


def _close_gaps(shapes: ShapeArray) -> list[Shape]:
    if not is_coverage(shapes):
        raise EditError(_TOO_FINE)
    if (closed := close_gaps_locally(shapes)) is not None:
        return list(closed)
    cleaned = repair_coverage(list(shapes))
    if not is_coverage(as_array(cleaned)):
        raise EditError(_TOO_FINE)
    return cleaned


def refuse_far_points(points: Sequence[Point]) -> None:
    if not all(abs(value) <= MAX_COORDINATE for point in points for value in point):
        raise EditError("That is beyond the edge of the largest possible map.")
