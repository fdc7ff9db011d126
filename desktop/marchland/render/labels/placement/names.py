"""Places a region's name and star, and the name of its area."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product

from PySide6.QtCore import QPointF, QRectF

from marchland.geometry.shapes import Point
from marchland.render.labels import areas
from marchland.render.labels.boxes import GAP, box_at
from marchland.render.labels.lettering import line_breaks, line_height
from marchland.render.labels.occupancy import Box
from marchland.render.labels.placement.space import SMALLEST_LABELLED, SMALLEST_OCCUPIED, LabelSpace
from marchland.render.styles.fonts import text_width

STAR_SIZE = 12.0
# The letters to try of a name that has no room.
ELIDED_LENGTHS = (11, 8, 6)
# In pixels: how far a leader line may reach for a star.
_STAR_REACH = 40
# In pixels: how often along a sea's name there is a check for land.
_PROBE_STEP = 12
# Where else a name is tried, in eighths of its region's size.
_FAR_STEPS = sorted(product(range(-4, 5), repeat=2), key=lambda it: math.hypot(*it))[1:]


def place_name(space: LabelSpace) -> None:
    star, ways = STAR_SIZE + 2 if space.has_star else 0, _ways_to_set(space)
    if space.region.is_water and not star:
        if not _claim_name(space, ways, 0, is_afloat=True):
            space.label.needs_halo = _claim_name(space, ways, 0)
    elif not _claim_name(space, ways, star) and star:
        # The star may be all that reached into a neighbour.
        _claim_name(space, ways, 0)
        place_star(space)


def place_name_near_artwork(space: LabelSpace) -> None:
    """Place a name that found no room: further from the middle, or else over a text or a compass."""
    if space.label.lines or not (ways := _ways_to_set(space)):
        return
    for dx, dy in _FAR_STEPS if space.block() is None else ():
        centre = space.centre + QPointF(dx, dy) * space.size / 8
        if space.is_inside(centre) and _claim_name(space, ways, 0, at=centre):
            return
    space.label.needs_halo = _claim_name(space, ways, 0, over_artwork=True)


def _ways_to_set(space: LabelSpace) -> list[list[str]]:
    """Return the name on one line and on two, the better first, or nothing if the region is too small."""
    name, star = space.name, STAR_SIZE + 2 if space.has_star else 0
    smallest = SMALLEST_OCCUPIED if space.caption else SMALLEST_LABELLED
    is_named = name and (space.is_speck or space.size >= smallest)
    ways = list(line_breaks(name)) if is_named else []
    if len(ways) > 1 and not space.has_chord(text_width(name, space.label.face) + star - 6):
        ways.reverse()
    return ways


def place_star(space: LabelSpace) -> None:
    """Place the star by itself: inside if it can, else on a counter or a short leader line."""
    label = space.label
    label.star = space.claim_inside(space.centre, STAR_SIZE)
    if label.star is None and label.counters:
        label.has_star_on_counter = True
    elif label.star is None:
        label.star = space.claim_on_leader(space.centre, STAR_SIZE, _STAR_REACH)


def place_area_name(space: LabelSpace) -> None:
    area, lettering = space.content.area, space.content.lettering
    assert area
    space.label.area_name = areas.place_area_name(
        area, lettering, space.scale, space.claim_edges, space.land_at
    )


def place_elided_name(space: LabelSpace) -> None:
    """Place the start of a long name that found no room, in what all else has left."""
    if not space.label.lines:
        ways = [[f"{space.name[:length].rstrip(' -')}…"] for length in ELIDED_LENGTHS]
        space.label.is_elided = _claim_name(space, ways, 0)


def _claim_name(
    space: LabelSpace,
    ways: Sequence[Sequence[str]],
    star: float,
    *,
    at: QPointF | None = None,
    is_afloat: bool = False,
    over_artwork: bool = False,
) -> bool:
    """Place the first of these sets of lines that has room, after a star of this width.

    It is tried `at` one place, or else around the middle. One that `is_afloat` covers no land.
    """
    label, is_speck = space.label, space.is_speck
    height = line_height(label.face)
    # A name may hang over the coast, but a sea's name on land would be taken for the land's.
    room = (
        space.width + 10
        if space.region.kind == "land"
        else space.chord + (44 if space.counters else 22)
    )
    block = space.block()
    if block is None and space.size < SMALLEST_LABELLED and not space.caption:
        block = box_at(space.centre.x(), space.centre.y(), space.size + 4, space.size + 4)
    for lines in ways:
        widths = [text_width(line, label.face) for line in lines]
        if max(widths) > room and not is_speck:
            continue
        widths[0] += star
        rows = [(width / 2, row * height) for row, width in enumerate(widths)]
        centres = [at.toTuple()] if at else _name_centres(space, len(lines) * height, block)
        for x, y in centres:
            top = y - len(lines) * height / 2
            # Most places fail, so they are tried as plain numbers.
            edges = [
                (x - half, (upper := round(top + drop)), x + half, upper + height)
                for half, drop in rows
            ]
            overhang = edges if is_speck or is_afloat else []
            star_at = edges[0][0] + STAR_SIZE / 2, edges[0][1] + height / 2
            star_box = box_at(*star_at, STAR_SIZE, STAR_SIZE) if star else None
            suits = partial(_suits_name, space, edges, block, overhang, star_box)
            if space.claim_edges(edges, suits, over_artwork=over_artwork):
                boxes = [QRectF(a, b, c - a, d - b) for a, b, c, d in edges]
                if star:
                    label.star = star_box
                    boxes[0] = boxes[0].adjusted(star, 0, 0, 0)
                label.lines = list(zip(boxes, lines, strict=True))
                return True
    return False


def _name_centres(
    space: LabelSpace, height: float, block: QRectF | None
) -> Iterator[tuple[float, float]]:
    x, y = space.centre.x(), space.centre.y()
    if block is None:
        has_points = space.points and space.size > 30
        heights = [y + dy for dy in (6, 0, -7, 12, -14, 20, -22)[not has_points :]]
    else:
        heights = [block.top() - height / 2 - GAP, block.bottom() + height / 2 + GAP]
    return product((x, x - 7, x + 7, x - 14, x + 14), heights)


def _suits_name(
    space: LabelSpace,
    lines: Sequence[Box],
    block: QRectF | None,
    overhang: Sequence[Box],
    star: QRectF | None,
) -> bool:
    """Return whether a name may stand here.

    Beside a `block` it may stand offshore, but its star may not. The `overhang` must not reach
    others' land.
    """
    x, y = (lines[0][0] + lines[0][2]) / 2, (lines[0][1] + lines[-1][3]) / 2
    if not (space.holds(x, y) or (block is not None and space.is_offshore(x, y))):
        return False
    if star is not None and not space.is_inside(star.center()):
        return False
    points = _points_along if space.region.is_water else _ends_of
    return all(space.holds(*it) or not space.land_at(*it) for box in overhang for it in points(box))


def _ends_of(line: Box) -> list[Point]:
    left, top, right, bottom = line
    return [(left, (top + bottom) / 2), (right, (top + bottom) / 2)]


def _points_along(line: Box) -> list[Point]:
    """Return points at the ends of a line, and along the top and the foot of its letters."""
    left, top, right, bottom = line
    xs = left - 1, right + 1, *range(round(left) + _PROBE_STEP, round(right), _PROBE_STEP)
    return [*_ends_of(line), *product(xs, (top + 3, bottom - 3))]
