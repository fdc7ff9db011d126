"""Places a region's counters."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence

from PySide6.QtCore import QLineF, QPointF

from marchland.engine.interface.map_position import Counter
from marchland.render.labels.boxes import boxes_in_rows, offsets_in_rows, places_around
from marchland.render.labels.marks import (
    COUNTER_HEIGHTS,
    CounterForm,
    counter_width,
)
from marchland.render.labels.placement.space import (
    LONGEST_REACH,
    NEAR_OFFSETS,
    SMALLEST_OCCUPIED,
    LabelSpace,
)

_COUNTER_OFFSETS = ((0, 8), (0, 0), (0, 14), (7, 6), (-7, 6), (0, -8), (12, 0), (-12, 0))
_CHIP_WIDTH, _CHIP_HEIGHT = 8, 6
_LONGEST_ROW = 5
# The armies of so many regions are too much for a chip.
_LEAST_LARGE_POOL = 5
# In a smaller region, the counter of a whole army is small, to leave room for the name.
_SMALLEST_FULL_ARMY = 48


def place_counters(space: LabelSpace) -> None:
    """Place the counters inside the region, or not at all. Only a large pool may take a leader line."""
    if space.size < SMALLEST_OCCUPIED and not space.content.pool_size:
        return
    # Counters sit low to leave room for a name, unless badges must go below them too.
    sits_low = space.size > 30 and space.name and not (space.caption and space.badges)
    offsets = _COUNTER_OFFSETS if sits_low else (*_COUNTER_OFFSETS[1:], *NEAR_OFFSETS[1:9])
    centres = list(filter(space.is_inside, (space.centre + QPointF(*it) for it in offsets)))
    for counters, form, per_row in _arrangements(space) if centres else ():
        if _claim_counters(space, counters, form, per_row, centres, space.is_clearly_mine):
            return
    further = (space.centre + QPointF(*it) for it in NEAR_OFFSETS[9:45])
    if _claim_counters(space, space.armies, "number", 2, further, space.is_inside):
        return
    if space.content.pool_size >= _LEAST_LARGE_POOL:
        _displace_counters(space)


def place_leftover_counters(space: LabelSpace) -> None:
    """Place counters that found no room inside: on a leader line, or in a crowd as chips.

    From far away a sea with several players' fleets is a crowd too: their row would cover the land.
    """
    if not space.label.counters:
        is_shared_sea = space.content.is_far and space.region.is_water and len(space.armies) > 1
        (_place_chips if space.is_crowded or is_shared_sea else _displace_counters)(space)


def _place_chips(space: LabelSpace) -> None:
    players = list(dict.fromkeys(counter.player for counter in space.counters))
    boxes = boxes_in_rows([_CHIP_WIDTH] * len(players), _CHIP_HEIGHT, 2, space.centre)
    space.claim(boxes)
    space.label.chips = list(zip(boxes, players, strict=True))


def _displace_counters(space: LabelSpace) -> None:
    form: CounterForm = "small" if space.content.is_far else "full"
    places = places_around(space.centre, LONGEST_REACH)
    if _claim_counters(space, space.armies, form, len(space.armies), places):
        leaders = (QLineF(box.center(), space.centre) for box, _ in space.label.counters)
        space.label.leaders = tuple(leaders)


def _arrangements(space: LabelSpace) -> Iterator[tuple[Sequence[Counter], CounterForm, int]]:
    """Yield counters, their form and how many to a row, from the most to the least detailed."""
    armies, is_far = space.armies, space.content.is_far
    room = min(space.width + 14, space.chord + (34 if space.region.kind == "land" else 20))
    # Counters are measured at the usual label size.
    room, size = (it / space.content.lettering.size for it in (room, space.size))
    height = COUNTER_HEIGHTS["full"]
    for per_row in range(0 if is_far else min(len(space.counters), _LONGEST_ROW), 0, -1):
        rows = math.ceil(len(space.counters) / per_row)
        width = sum(sorted(map(counter_width, space.counters))[-per_row:])
        if width <= room and rows * height <= max(height, size * 0.7):
            yield space.counters, "full", per_row
    for form in list(COUNTER_HEIGHTS)[is_far or size < _SMALLEST_FULL_ARMY :]:
        # A counter much wider than its region would take the room of the neighbours' own.
        if form == "number" or counter_width(armies[0], form) <= size * 1.45:
            for per_row in sorted({min(3, len(armies)), min(2, len(armies)), 1}, reverse=True):
                yield armies, form, per_row


def _claim_counters(
    space: LabelSpace,
    counters: Sequence[Counter],
    form: CounterForm,
    per_row: int,
    centres: Iterable[QPointF],
    suits: Callable[[QPointF], bool] | None = None,
) -> bool:
    """Place the counters around the first of the centres that has room."""
    size = space.content.lettering.size
    widths = [round(counter_width(counter, form) * size) for counter in counters]
    height = round(COUNTER_HEIGHTS[form] * size)
    offsets = offsets_in_rows(widths, height, per_row)
    if not (boxes := space.claim_first(centres, offsets, height, suits)):
        return False
    space.label.counters = list(zip(boxes, counters, strict=True))
    space.label.counter_form = form
    if len(counters) < len(space.counters):
        kinds = {(it.player, it.symbol) for it in space.counters if not it.is_token}
        shown = {(it.player, it.symbol) for it in counters}
        space.label.mixed_armies = frozenset(player for player, _ in kinds - shown)
    return True
