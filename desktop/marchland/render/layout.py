"""Places names, point badges and counters so that none collide.

Boxes are in pixels at one scale, measured from the map's origin, so panning changes nothing.
Counters are always shown, in a crowd as chips. Figures, names and points appear as zoom gives room.
"""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import product

import shapely
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFont

from marchland.engine.position import Badge, Counter, gathered
from marchland.mapping.model import Map, Region, Site
from marchland.render.fonts import font, text_width
from marchland.render.marks import (
    BADGE_HEIGHT,
    COUNTER_HEIGHT,
    badge_width,
    counter_width,
    figure_width,
)
from marchland.render.scene import Scene
from marchland.render.symbols import MIXED

STAR_SIZE = 12.0
SITE_SIZE = 14.0
CAPTION_PIXELS = 10
_SMALLEST_CAPTIONED, _SMALLEST_YIELDING = 48, 80
_COUNTER_OFFSETS = ((0, 8), (0, 0), (0, 14), (7, 6), (-7, 6), (0, -8), (12, 0), (-12, 0))
_FIGURE_OFFSETS = ((0, 7), (0, 0), (0, 13), (6, 7), (-6, 7), (0, -7), (12, 0), (-12, 0))
_LONGEST_INITIALS = 3
_GAP = 1.0
_CELL = 64
# In pixels across: a smaller region gets no name or badge, and one below the second no counter inside.
_SMALLEST_LABELLED, _SMALLEST_OCCUPIED = 20, 14
# More leader lines than this would bury the map.
_MOST_LEADERS = 24
_CHIP_WIDTH, _CHIP_HEIGHT = 8, 6


@dataclass
class Label:
    """What one region shows. `leader` is where a line from displaced counters ends.

    `chips` stand in for counters that have no room, one for each player, under all else.
    """

    region: Region
    face: QFont
    lines: list[tuple[QRectF, str]] = field(default_factory=list)
    counters: list[tuple[QRectF, Counter]] = field(default_factory=list)
    chips: list[tuple[QRectF, str]] = field(default_factory=list)
    star: QRectF | None = None
    badge: QRectF | None = None
    figures: list[tuple[QRectF, Badge]] = field(default_factory=list)
    leader: QPointF | None = None
    sites: list[tuple[QRectF, Site]] = field(default_factory=list)
    captions: list[tuple[QRectF, str]] = field(default_factory=list)

    @property
    def boxes(self) -> list[QRectF]:
        return [
            *self.own_boxes,
            *(box for box, _ in self.sites),
            *(box for box, _ in self.captions),
        ]

    @property
    def own_boxes(self) -> list[QRectF]:
        """Without those of the region's sites."""
        marks = [box for box in (self.star, self.badge) if box is not None]
        return [*marks, *(box for box, _ in (*self.lines, *self.counters, *self.figures))]


class _Occupancy:
    """`turn` is the width of a map that wraps, where a box also stands a turn to either side."""

    def __init__(self, turn: float) -> None:
        self._shifts = (0, -turn, turn) if turn else (0,)
        self._cells: defaultdict[tuple[int, int], list[QRectF]] = defaultdict(list)

    def _around(self, box: QRectF) -> Iterator[list[QRectF]]:
        for x in range(int(box.left() // _CELL), int(box.right() // _CELL) + 1):
            for y in range(int(box.top() // _CELL), int(box.bottom() // _CELL) + 1):
                yield self._cells[x, y]

    def claim(self, boxes: Sequence[QRectF]) -> bool:
        """Take all of the boxes, if all are free."""
        if any(
            box.intersects(other) for box in boxes for cell in self._around(box) for other in cell
        ):
            return False
        for box, shift in product(boxes, self._shifts):
            padded = box.adjusted(shift - 3, 0, shift + 3, 0)
            for cell in self._around(padded):
                cell.append(padded)
        return True


def lay_out(scene: Scene, scale: float) -> list[Label]:
    position, wrap = scene.position, scene.map.wrap
    taken = _Occupancy((wrap.right - wrap.left) * scale if wrap else 0)
    sites: defaultdict[str, list[Site]] = defaultdict(list)
    for site in scene.map.sites:
        sites[site.region].append(site)
    spots = [
        _Spot(scene, region, scale, taken)
        for region in scene.map.regions
        if position.counters.get(region.id)
        or region.id in position.homelands
        or region.id in position.badges
        or region.id in position.captions
        or _is_lone_island(scene.map, region)
        or math.sqrt(region.shape.area) * scale >= _SMALLEST_LABELLED
    ]
    # Small regions have the least choice, so they choose first.
    spots.sort(key=lambda spot: (not spot.is_seat, spot.region.kind != "land", spot.size))
    homeless = [spot for spot in spots if not spot.place_counters()]
    for spot in homeless:
        if len(homeless) <= _MOST_LEADERS:
            spot.displace_counters()
        else:
            spot.place_chips()
    for spot in spots:
        spot.place_figures()
    # In a large region the name makes way for the sites; in a small one they wait for more zoom.
    for spot in spots:
        if spot.size >= _SMALLEST_YIELDING:
            spot.place_sites(sites[spot.region.id])
    for spot in sorted(spots, key=lambda spot: spot.size < _SMALLEST_LABELLED and not spot.is_seat):
        spot.place_name()
    for spot in spots:
        spot.place_badge()
    for spot in spots:
        if spot.size < _SMALLEST_YIELDING:
            spot.place_sites(sites[spot.region.id])
    for spot in spots:
        spot.place_captions()
    return [spot.label for spot in spots]


def _is_lone_island(map_: Map, region: Region) -> bool:
    """However small it is, it has water around it in which its name can stand."""
    return region.kind == "land" and all(
        map_.by_id[other].is_water for other in map_.neighbours[region.id]
    )


class _Spot:
    """The search for one region's label."""

    def __init__(self, scene: Scene, region: Region, scale: float, taken: _Occupancy) -> None:
        self._map = scene.map
        self.region, self._scale, self._taken = region, scale, taken
        self.size = math.sqrt(region.shape.area) * scale
        self.is_seat = region.id in scene.position.homelands
        position = scene.position
        self._counters = position.counters.get(region.id, ())
        self._figures = position.badges.get(region.id, ())
        self._points = region.points if position.shows_points else 0
        self._caption = position.captions.get(region.id, "")
        is_named = position.shows_names and (region.name or region.kind != "impassable")
        self._name = " ".join((self._caption or (region.title if is_named else "")).split())
        (x, y), room = region.anchor
        self._centre = QPointF(x * scale, y * scale)
        self._width = max(2 * room * scale * 1.5, self.size * 1.2)
        pixels = 13 if self.size > 190 else 12 if self.size > 110 else 11 if self.size > 62 else 10
        if 0 < len(self._caption) <= _LONGEST_INITIALS:
            pixels = round(min(max(self.size / 3, 10), 20))
        is_bold = self.is_seat or bool(self._caption)
        self.label = Label(region, font(pixels, bold=is_bold, italic=region.kind != "land"))
        shapely.prepare(region.shape)

    def _is_inside(self, point: QPointF) -> bool:
        x, y = point.x() / self._scale, point.y() / self._scale
        return bool(shapely.contains_xy(self.region.shape, x, y))

    def _is_clearly_mine(self, point: QPointF) -> bool:
        """Inside, or for land just off its coast: nowhere that another region would seem to be meant."""
        if self._is_inside(point):
            return True
        other = self._map.region_at((point.x() / self._scale, point.y() / self._scale))
        return self.region.kind == "land" and (other is None or other.kind != "land")

    def place_counters(self) -> bool:
        """Whether they fit inside."""
        if not self._counters:
            return True
        merged = _one_for_each_player(self._counters)
        if self.size >= _SMALLEST_OCCUPIED:
            # Counters sit low to leave room for a name, unless figures must go below them too.
            sits_low = self.size > 30 and not (self._caption and self._figures)
            for counters, per_row in self._arrangements(merged):
                for dx, dy in _COUNTER_OFFSETS if sits_low else _COUNTER_OFFSETS[1:]:
                    at = self._centre + QPointF(dx, dy)
                    if self._is_inside(at) and self._claim_counters(counters, per_row, at):
                        return True
        return False

    def place_chips(self) -> None:
        players = list(dict.fromkeys(counter.player for counter in self._counters))
        boxes = _in_rows([_CHIP_WIDTH] * len(players), _CHIP_HEIGHT, 2, self._centre)
        self._taken.claim(boxes)
        self.label.chips = list(zip(boxes, players, strict=True))

    def displace_counters(self) -> None:
        merged = _one_for_each_player(self._counters)
        self.label.leader = self._centre
        for distance in range(24, 400, 12):
            for turn in range(12):
                angle = turn * math.pi / 6
                at = self._centre + QPointF(math.sin(angle) * 1.4, math.cos(angle)) * distance
                if self._claim_counters(merged, len(merged), at):
                    return

    def _arrangements(self, merged: Sequence[Counter]) -> Iterator[tuple[Sequence[Counter], int]]:
        """From the most to the least telling: every counter in rows, then one for each player."""
        for per_row in range(len(self._counters), 0, -1):
            rows = math.ceil(len(self._counters) / per_row)
            width = sum(sorted(map(counter_width, self._counters))[-per_row:])
            if width <= min(
                self._width + 14, self._chord + (34 if self.region.kind == "land" else 20)
            ) and rows * COUNTER_HEIGHT <= max(COUNTER_HEIGHT, self.size * 0.7):
                yield self._counters, per_row
        yield merged, len(merged)
        yield merged, 1

    def _claim_counters(self, counters: Sequence[Counter], per_row: int, centre: QPointF) -> bool:
        boxes = _in_rows(list(map(counter_width, counters)), COUNTER_HEIGHT, per_row, centre)
        if not self._taken.claim(boxes):
            return False
        self.label.counters = list(zip(boxes, counters, strict=True))
        return True

    def place_figures(self) -> None:
        """In rows with the points at their head; where room is short, the last ones are left out."""
        if not self._figures or self.size < _SMALLEST_OCCUPIED:
            return
        head = [badge_width(self._points)] if self._points else []
        widths = [*head, *map(figure_width, self._figures)]
        for shown in range(len(widths), len(head), -1):
            for per_row in range(shown, (shown - 1) // 2, -1):
                if sum(widths[:per_row]) > self._chord + 12 and per_row > 2:
                    continue
                for centre in self._figure_centres(math.ceil(shown / per_row) * BADGE_HEIGHT):
                    boxes = _in_rows(widths[:shown], BADGE_HEIGHT, per_row, centre)
                    if self._taken.claim(boxes):
                        self.label.badge = boxes.pop(0) if head else None
                        self.label.figures = list(zip(boxes, self._figures, strict=False))
                        return

    def _figure_centres(self, height: float) -> Iterator[QPointF]:
        if (block := self._block()) is not None:
            heights = (block.bottom() + height / 2 + _GAP + 1, block.top() - height / 2 - _GAP)
            centres = [QPointF(block.center().x(), y) for y in heights]
            return filter(self._is_clearly_mine, centres)
        offsets = _FIGURE_OFFSETS if self._name and self.size > 30 else _FIGURE_OFFSETS[1:]
        return filter(self._is_inside, (self._centre + QPointF(*offset) for offset in offsets))

    def place_name(self) -> None:
        label, name = self.label, self._name
        star = STAR_SIZE + 2 if self.is_seat else 0
        line_height = label.face.pixelSize() + 2
        is_speck = self.size < _SMALLEST_LABELLED and _is_lone_island(self._map, self.region)
        smallest = _SMALLEST_OCCUPIED if self._caption else _SMALLEST_LABELLED
        is_named = name and (is_speck or self.size >= smallest)
        ways = list(_breaks(name)) if is_named else []
        chord = self._chord if ways else 0
        # A name may hang over the coast, but a sea's name on land would be taken for the land's.
        room = (
            self._width + 10
            if self.region.kind == "land"
            else chord + (44 if self._counters else 22)
        )
        if text_width(name, label.face) + star > chord + 6:
            ways.reverse()
        for lines in ways:
            widths = [text_width(line, label.face) for line in lines]
            if max(widths) > room and not is_speck:
                continue
            widths[0] += star
            for centre in self._name_centres(len(lines) * line_height):
                top = centre.y() - len(lines) * line_height / 2
                boxes = [
                    QRectF(
                        centre.x() - width / 2, round(top + row * line_height), width, line_height
                    )
                    for row, width in enumerate(widths)
                ]
                ends = (
                    QPointF(x, box.center().y()) for box in boxes for x in (box.left(), box.right())
                )
                if is_speck and not all(map(self._is_clearly_mine, ends)):
                    continue
                if self._taken.claim(boxes):
                    if star:
                        label.star = _box_at(
                            boxes[0].left() + STAR_SIZE / 2,
                            boxes[0].center().y(),
                            STAR_SIZE,
                            STAR_SIZE,
                        )
                        boxes[0] = boxes[0].adjusted(star, 0, 0, 0)
                    label.lines = list(zip(boxes, lines, strict=True))
                    return
        if star:
            label.star = self._claim_beside(STAR_SIZE, STAR_SIZE, anywhere=True)

    @cached_property
    def _chord(self) -> float:
        """The widest level line, centred on the anchor, that stays inside; to within a few pixels."""
        half = self.region.anchor.room * self._scale
        while half < 80 and all(
            self._is_inside(self._centre + QPointF(dx, 0)) for dx in (-half - 4, half + 4)
        ):
            half += 4
        return 2 * half

    def _name_centres(self, height: float) -> Iterator[QPointF]:
        block = self._block()
        if block is None and self.size < _SMALLEST_LABELLED and not self._caption:
            block = _box_at(self._centre.x(), self._centre.y(), self.size + 4, self.size + 4)
        if block is None:
            has_badge = self._points and self.size > 30
            heights = [
                self._centre.y() + dy for dy in (6 if has_badge else 0, 0, -7, 12, -14, 20, -22)
            ]
        else:
            heights = [block.top() - height / 2 - _GAP, block.bottom() + height / 2 + _GAP]
        for dx in (0, -7, 7, -14, 14):
            for y in heights:
                centre = QPointF(self._centre.x() + dx, y)
                if self._is_inside(centre) or (block is not None and self._is_clearly_mine(centre)):
                    yield centre

    def place_badge(self) -> None:
        if self._points and self.label.badge is None and self.size >= _SMALLEST_LABELLED:
            width = badge_width(self._points)
            self.label.badge = self._claim_beside(width, BADGE_HEIGHT, anywhere=False)

    def place_sites(self, sites: Sequence[Site]) -> None:
        for site in sites:
            box = _box_at(site.at[0] * self._scale, site.at[1] * self._scale, SITE_SIZE, SITE_SIZE)
            if self._taken.claim([box]):
                self.label.sites.append((box, site))

    def place_captions(self) -> None:
        for mark, site in self.label.sites if self.size >= _SMALLEST_CAPTIONED else ():
            goods = (
                f"{site.resource} {site.amount:g}"
                if site.kind == "deposit" and site.resource
                else ""
            )
            if text := " ".join((site.name or goods).split()):
                width, middle = text_width(text, font(CAPTION_PIXELS)), mark.center()
                reach = width / 2 + SITE_SIZE / 2 + 4
                for dx, dy in ((reach, 0), (-reach, 0), (0, 14), (0, -14)):
                    box = _box_at(middle.x() + dx, middle.y() + dy, width, CAPTION_PIXELS + 2)
                    if self._taken.claim([box]):
                        self.label.captions.append((box, text))
                        break

    def _claim_beside(self, width: float, height: float, *, anywhere: bool) -> QRectF | None:
        """A free box against what the region shows already, inside the region if that can be."""
        block, centres = self._block(), [self._centre]
        if block is not None:
            last = self.label.counters[-1][0] if self.label.counters else block
            first = self.label.counters[0][0] if self.label.counters else block
            centres = [
                QPointF(block.center().x(), block.top() - height / 2 - _GAP),
                QPointF(block.center().x(), block.bottom() + height / 2 + _GAP),
                QPointF(last.right() + width / 2 + 4, last.center().y()),
                QPointF(first.left() - width / 2 - 4, first.center().y()),
            ]
        inside = list(filter(self._is_inside, centres))
        for centre in inside + (
            centres if anywhere else list(filter(self._is_clearly_mine, centres))
        ):
            box = _box_at(centre.x(), centre.y(), width, height)
            if self._taken.claim([box]):
                return box
        return None

    def _block(self) -> QRectF | None:
        displaced = [box for box, _ in self.label.counters] if self.label.leader is not None else []
        boxes = [box for box in self.label.own_boxes if box not in displaced]
        block = boxes[0] if boxes else None
        for box in boxes[1:]:
            block = box.united(block) if block is not None else box
        return block


def _box_at(x: float, y: float, width: float, height: float) -> QRectF:
    return QRectF(round(x - width / 2), round(y - height / 2), width, height)


def _in_rows(widths: Sequence[float], height: float, per_row: int, centre: QPointF) -> list[QRectF]:
    rows = [widths[start : start + per_row] for start in range(0, len(widths), per_row)]
    top = centre.y() - len(rows) * (height + _GAP) / 2
    boxes = []
    for row in rows:
        left = centre.x() - (sum(row) + _GAP * (len(row) - 1)) / 2
        for width in row:
            boxes.append(QRectF(round(left), round(top), width, height))
            left += width + _GAP
        top += height + _GAP
    return boxes


def _breaks(name: str) -> Iterator[list[str]]:
    """The name on one line, and then on two that are as even as can be."""
    yield [name]
    cuts = [index + 1 for index, letter in enumerate(name[:-1]) if letter in " -"]
    if cuts:
        cut = min(cuts, key=lambda index: abs(2 * index - len(name)))
        yield [name[:cut].strip(), name[cut:]]


def _one_for_each_player(counters: Sequence[Counter]) -> tuple[Counter, ...]:
    """Tokens cannot be added up, so each player's first one stands for the rest."""
    tokens: dict[str, Counter] = {}
    for token in (counter for counter in counters if counter.is_token):
        tokens.setdefault(token.player, token)
    units = [counter for counter in counters if not counter.is_token]
    players = [counter.player for counter in units]
    merged = gathered(
        Counter(c.player, MIXED if players.count(c.player) > 1 else c.symbol, c.count, c.spent)
        for c in units
    )
    return (*tokens.values(), *merged)
