"""Places a region's points and badges, and the tags of its zones."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product

from PySide6.QtCore import QLineF, QPointF, QRectF
from shapely import Point

from marchland.mapping.model import Region
from marchland.render.labels.boxes import GAP, box_at, boxes_in_rows, places_around
from marchland.render.labels.marks import (
    BADGE_HEIGHT,
    badge_width,
    points_size,
)
from marchland.render.labels.placement.space import (
    SMALLEST_LABELLED,
    SMALLEST_OCCUPIED,
    LabelSpace,
)
from marchland.render.labels.zone_tag import TAG_HEIGHT, tag_offsets, tag_width
from marchland.render.rule_marks import GOAL_BADGE

_BADGE_OFFSETS = ((0, 7), (0, 0), (0, 13), (6, 7), (-6, 7), (0, -7), (12, 0), (-12, 0))
# Of a zone's regions, so many are searched for room for its tag.
_MOST_TAG_HOSTS = 6
# In pixels: how far a leader line may reach for a goal.
_GOAL_REACH = 60


def place_points(space: LabelSpace) -> None:
    if space.label.points_box is None:
        size = points_size(space.points, space.content.lettering)
        space.label.points_box = space.claim_beside(*size)


def place_badges(space: LabelSpace) -> None:
    """Place the badges in rows after the points. Where room is short, the last ones are left out."""
    if space.size < SMALLEST_OCCUPIED:
        return
    head = [points_size(space.points, space.content.lettering)[0]] if space.points else []
    widths = [*head, *map(badge_width, space.badges)]
    for shown in range(len(widths), len(head), -1):
        for per_row in range(shown, (shown - 1) // 2, -1):
            if sum(widths[:per_row]) > space.chord + 12 and per_row > 2:
                continue
            for centre in _badge_centres(space, math.ceil(shown / per_row) * BADGE_HEIGHT):
                boxes = boxes_in_rows(widths[:shown], BADGE_HEIGHT, per_row, centre)
                if space.claim(boxes, space.is_clearly_mine):
                    space.label.points_box = boxes.pop(0) if head else None
                    space.label.badges = list(zip(boxes, space.badges, strict=False))
                    return


def place_leftover_badges(space: LabelSpace) -> None:
    """Place a goal that found no room inside, and the badges before it, on a leader line."""
    label = space.label
    left = space.badges[len(label.badges) : space.badges.index(GOAL_BADGE) + 1]
    if not left or space.size < SMALLEST_LABELLED:
        return
    widths = [badge_width(badge) for badge in left]
    for at in places_around(space.centre, _GOAL_REACH):
        if space.claim(boxes := boxes_in_rows(widths, BADGE_HEIGHT, len(left), at)):
            nearest = min((QLineF(it.center(), space.centre) for it in boxes), key=QLineF.length)
            label.badges = (*label.badges, *zip(boxes, left, strict=True))
            label.leaders = (*label.leaders, nearest)
            return


def _badge_centres(space: LabelSpace, height: float) -> Iterator[QPointF]:
    if (block := space.block()) is not None:
        heights = (block.bottom() + height / 2 + GAP + 1, block.top() - height / 2 - GAP)
        centres = [QPointF(block.center().x(), y) for y in heights]
        return filter(space.is_clearly_mine, centres)
    offsets = _BADGE_OFFSETS if space.name and space.size > 30 else _BADGE_OFFSETS[1:]
    return filter(space.is_inside, (space.centre + QPointF(*offset) for offset in offsets))


def place_zone_tags(space: LabelSpace) -> None:
    """Place each zone's tag on or off the shore of its land, without its name if room is short."""
    for whole, regions in space.content.zones:
        tags = (whole, whole._replace(title="")) if whole.bonus or whole.is_goal else (whole,)
        hosts = regions[:_MOST_TAG_HOSTS]
        for tag, ring, host in product(tags, tag_offsets(), hosts):
            if box := _claim_near(space, host, ring, tag_width(tag)):
                space.label.zone_tags = (*space.label.zone_tags, (box, tag))
                break


def _claim_near(
    space: LabelSpace, host: Region, offsets: Sequence[tuple[int, int]], width: float
) -> QRectF | None:
    def suits(x: float, y: float) -> bool:
        # Further out at sea it could be taken for another shore's.
        gap = host.shape.distance(Point(x / space.scale, y / space.scale)) * space.scale
        return not gap or (gap < TAG_HEIGHT * 0.7 and not space.land_at(x, y))

    left, top = (value * space.scale for value in host.anchor.point)
    for x, y in ((left + dx, top + dy) for dx, dy in offsets):
        box = box_at(x, y, width, TAG_HEIGHT)
        if space.claim_edges([box.getCoords()], partial(suits, x, y)):
            return box
    return None
