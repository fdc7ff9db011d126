"""Edits that transfer area from shape to shape of a coverage."""

from collections.abc import Container, Mapping, Sequence

import shapely

from marchland.geometry.edits.draw_cut_merge import area_inside
from marchland.geometry.edits.pieces import SMALLEST_AREA, ShapePieces, finish_edit, reassign_faces
from marchland.geometry.seam import wrap_area
from marchland.geometry.shapes import Point, Seam, Shape, ShapeArray, as_array, polygons_of
from marchland.geometry.topology.faces import Face, coverage_union, faces_around
from marchland.problems import EditError

# What an outline leaves of a shape is a slip of the hand if it is less than this share of it.
_REMNANT_SHARE = 0.02


def transfer_area(
    coverage: Sequence[Shape],
    outline: Sequence[Point],
    taker: int,
    yielding: Container[int | None],
    seam: Seam = None,
    *,
    may_swallow: bool = False,
) -> ShapePieces:
    """Give `taker` the area inside `outline` of the `yielding` shapes, where None is uncovered area.

    Returns nothing if there is no such area. `taker` may be the index after the last. Taking all
    of a shape is refused unless `may_swallow`.
    """
    area = area_inside(outline, seam)
    shapes = as_array(coverage)
    indices, faces = faces_around(shapes, area.boundary, area)
    taken = [
        number
        for number, face in enumerate(faces)
        if face.owner != taker and face.owner in yielding and area.contains(face.inside)
    ]
    if sum(faces[number].polygon.area for number in taken) < SMALLEST_AREA:
        return {}
    if may_swallow:
        return _give_with_remnants(shapes, indices, faces, taken, taker)
    if taker < len(shapes) and taker not in indices:
        # It is far from the outline, so it gains a part and is otherwise as it was.
        pieces = reassign_faces(shapes, indices, faces, dict.fromkeys(taken, taker))
        pieces[taker] = [
            coverage_union([*polygons_of(shapes[taker]), *polygons_of(pieces[taker][0])])
        ]
        return finish_edit(shapes, pieces)
    return finish_edit(shapes, reassign_faces(shapes, indices, faces, dict.fromkeys(taken, taker)))


def _give_with_remnants(
    shapes: ShapeArray,
    indices: Sequence[int],
    faces: Sequence[Face],
    taken: Sequence[int],
    taker: int,
) -> ShapePieces:
    """Give `taker` the `taken` faces, and the rest of any shape that keeps next to nothing."""
    left = {owner: shapes[owner].area for n in taken if (owner := faces[n].owner) is not None}
    for face in (faces[number] for number in taken):
        if face.owner is not None:
            left[face.owner] -= face.polygon.area
    gone = {owner for owner, area in left.items() if area < _REMNANT_SHARE * shapes[owner].area}
    given = dict.fromkeys([*taken, *(n for n, it in enumerate(faces) if it.owner in gone)], taker)
    pieces = reassign_faces(shapes, [it for it in indices if it not in gone], faces, given)
    return finish_edit(shapes, pieces | {index: [] for index in gone})


def overlay_shapes(
    coverage: Sequence[Shape],
    overlaid: Mapping[int, Shape],
    seam: Seam = None,
    beneath: Mapping[int, Shape] | None = None,
) -> ShapePieces:
    """Put shapes down, in place of those with their indices or after the last, over what is there.

    They need not be on the grid, but must not overlap each other. `beneath` holds shapes that have
    changed, as a coverage, with the lifting of the old ones.
    """
    before = as_array(coverage)
    lifted = {index: shapely.Polygon() for index in overlaid if index < len(before)}
    shapes = before.copy()
    for index, shape in {**(beneath or {}), **lifted}.items():
        shapes[index] = shape
    takers = list(overlaid)
    areas = as_array(wrap_area(_valid(shape), seam) for shape in overlaid.values())
    lines = shapely.MultiLineString(list(shapely.get_parts(shapely.boundary(areas))))
    indices, faces = faces_around(shapes, lines, shapely.GeometryCollection(list(areas)))
    points = shapely.STRtree([face.inside for face in faces])
    covering, covered = points.query(areas, predicate="intersects").tolist()
    given = {face: takers[area] for area, face in zip(covering, covered, strict=True)}
    pieces = {index: [shape] for index, shape in (beneath or {}).items()}
    pieces |= reassign_faces(shapes, indices, faces, given)
    for index in overlaid:
        least = min(SMALLEST_AREA, before[index].area / 2) if index < len(before) else 0
        if index not in given.values() or pieces[index][0].area < least:
            raise EditError("That would leave a region too small to keep.")
    return finish_edit(before, pieces)


def transfer_parts(
    coverage: Sequence[Shape], area: Shape, giver: int | None, taker: int
) -> ShapePieces:
    """Give `taker`, which may be the index after the last, a whole gap or whole parts of `giver`."""
    parts = polygons_of(area)
    held = polygons_of(coverage[taker]) if taker < len(coverage) else []
    pieces = {taker: [coverage_union([*held, *parts])]}
    if giver is not None:
        kept = [part for part in polygons_of(coverage[giver]) if part not in parts]
        pieces[giver] = [coverage_union(kept)]
    return finish_edit(as_array(coverage), pieces)


def _valid(shape: Shape) -> Shape:
    """Return a valid shape. Rotation can push a hole that touched its shell slightly through it."""
    if shape.is_valid:
        return shape
    return shapely.make_valid(shape, method="structure", keep_collapsed=False)
