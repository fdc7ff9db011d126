"""Places one region's label: its counters, badges, name, points and sites."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, lru_cache, partial
from itertools import chain, product
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from shapely import Point

from marchland.engine.interface.map_position import Badge, Counter, merge_counters
from marchland.mapping.model import Region, Site
from marchland.render.labels.label import RegionLabel
from marchland.render.labels.marks import (
    BADGE_HEIGHT,
    COUNTER_HEIGHT,
    badge_width,
    counter_width,
    points_width,
)
from marchland.render.labels.occupancy import Box
from marchland.render.labels.zone_tag import TAG_HEIGHT, tag_offsets, tag_width
from marchland.render.qt_paths import path_of
from marchland.render.rule_marks import ZoneMark
from marchland.render.styles.fonts import font, has_italics, text_width
from marchland.render.styles.symbols import MIXED_SYMBOL

STAR_SIZE = 12.0
SITE_SIZE, ACTIVE_SITE_SIZE = 14.0, 16.0
# Of a zone's regions, so many are searched for room for its tag.
_MOST_TAG_HOSTS = 6
CAPTION_PIXELS = 10
_SMALLEST_CAPTIONED, _SMALLEST_YIELDING = 48, 80
_COUNTER_OFFSETS = ((0, 8), (0, 0), (0, 14), (7, 6), (-7, 6), (0, -8), (12, 0), (-12, 0))
_BADGE_OFFSETS = ((0, 7), (0, 0), (0, 13), (6, 7), (-6, 7), (0, -7), (12, 0), (-12, 0))
_LONGEST_INITIALS = 3
# The letters to try of a name that has no room, and the least size of a region that gets them.
_ELIDED_LENGTHS, _SMALLEST_ELIDED = (11, 8, 6), 36
_GAP = 1.0
# In pixels across: a smaller region gets no name or points, and one below the second no counter inside.
SMALLEST_LABELLED, _SMALLEST_OCCUPIED = 20, 14
_CHIP_WIDTH, _CHIP_HEIGHT = 8, 6


class LabelContent(NamedTuple):
    """All that a region has to show. `is_island` says that it has only water around it.

    `active_sites` are those that house rules give an effect. A zone's first region has its tag.
    """

    region: Region
    counters: tuple[Counter, ...]
    badges: tuple[Badge, ...]
    caption: str
    sites: tuple[Site, ...]
    has_star: bool
    is_island: bool
    shows_points: bool
    shows_names: bool
    active_sites: tuple[Site, ...] = ()
    zones: tuple[ZoneMark, ...] = ()


class LabelPlacer:
    """Searches for free places for the parts of one region's label.

    Each `place_` method adds to `label`, and changes none of its parts in place. `claim` takes some
    boxes if all are free, and `is_land` says what is at a map point.
    """

    label: RegionLabel
    # Whether so many counters lack room that leader lines would bury the map.
    is_crowded = False

    def __init__(
        self,
        content: LabelContent,
        bounds: Sequence[float],
        size: float,
        scale: float,
        claim: Callable[..., bool],
        is_land: Callable[[float, float], bool],
    ) -> None:
        self.content, self.size, self._scale = content, size, scale
        self._bounds, self._claim_edges, self._is_land = bounds, claim, is_land
        self.region = region = content.region
        self.has_star, self._counters, self._badges = (
            content.has_star,
            content.counters,
            content.badges,
        )
        self._points = region.points if content.shows_points else 0
        self._caption = content.caption
        is_named = content.shows_names and (region.name or region.kind != "impassable")
        self._name = " ".join((self._caption or (region.title if is_named else "")).split())
        # The map points at which it mattered what other regions are like.
        self.probed_points: list[tuple[float, float]] = []

    def blank(self) -> RegionLabel:
        size = self.size
        pixels = 13 if size > 190 else 12 if size > 110 else 11 if size > 62 else 10
        if 0 < len(self._caption) <= _LONGEST_INITIALS:
            pixels = round(min(max(size / 3, 10), 20))
        is_bold = self.has_star or bool(self._caption)
        is_italic = self.region.kind != "land" and has_italics(self.region.name)
        return RegionLabel(self.region, font(pixels, bold=is_bold, italic=is_italic))

    def placement_steps(self) -> list[tuple[tuple[int, ...], Callable[[], None]]]:
        """Return the steps to take, each with its rank among those of all regions."""
        size, sites = self.size, self.content.sites
        has_sites = sites or self.content.active_sites
        is_small = size < SMALLEST_LABELLED
        may_elide = self.region.kind == "land" and len(self._name) > _ELIDED_LENGTHS[0]
        # In a large region the name makes way for the sites; in a small one they wait for more zoom.
        steps = (
            ((0, 0), self._counters, self.place_counters),
            ((0, 1), self._counters, self.place_leftover_counters),
            ((1,), self._badges, self.place_badges),
            ((2,), sites and size >= _SMALLEST_YIELDING, self.place_sites),
            ((3, is_small and not self.has_star), self._name or self.has_star, self.place_name),
            ((3, 2), self.content.active_sites, self.place_active_sites),
            ((4,), self._points and not is_small, self.place_points),
            ((4, 1), self.content.zones, self.place_zone_tags),
            ((5,), sites and size < _SMALLEST_YIELDING, self.place_sites),
            ((6,), has_sites and size >= _SMALLEST_CAPTIONED, self.place_captions),
            ((7,), may_elide and size >= _SMALLEST_ELIDED, self.place_elided_name),
        )
        return [(turn, step) for turn, is_needed, step in steps if is_needed]

    @cached_property
    def _centre(self) -> QPointF:
        x, y = self.region.anchor.point
        return QPointF(x * self._scale, y * self._scale)

    @property
    def _width(self) -> float:
        return max(2 * self.region.anchor.room * self._scale * 1.5, self.size * 1.2)

    def _claim(self, boxes: Sequence[QRectF]) -> bool:
        return self._claim_edges([box.getCoords() for box in boxes])

    def _is_inside(self, point: QPointF) -> bool:
        x, y = point.x() / self._scale, point.y() / self._scale
        (left, top, right, bottom), (anchor, room) = self._bounds, self.region.anchor
        return math.dist(anchor, (x, y)) < room or (
            left < x < right
            and top < y < bottom
            and path_of(self.region.shape).contains(QPointF(x, y))
        )

    def _is_clearly_mine(self, point: QPointF) -> bool:
        """Return whether a point suggests no other region: it is inside or, for land, offshore."""
        if self._is_inside(point):
            return True
        self.probed_points.append(place := (point.x() / self._scale, point.y() / self._scale))
        return self.region.kind == "land" and not self._is_land(*place)

    def place_counters(self) -> None:
        """Place the counters inside the region, or not at all."""
        merged = _one_for_each_player(self._counters)
        if self.size >= _SMALLEST_OCCUPIED:
            # Counters sit low to leave room for a name, unless badges must go below them too.
            sits_low = self.size > 30 and not (self._caption and self._badges)
            for counters, per_row in self._arrangements(merged):
                for dx, dy in _COUNTER_OFFSETS if sits_low else _COUNTER_OFFSETS[1:]:
                    at = self._centre + QPointF(dx, dy)
                    if self._is_inside(at) and self._claim_counters(counters, per_row, at):
                        return

    def place_leftover_counters(self) -> None:
        """Place counters that found no room inside: on a leader line, or in a crowd as chips."""
        if not self.label.counters:
            (self._place_chips if self.is_crowded else self._displace_counters)()

    def _place_chips(self) -> None:
        players = list(dict.fromkeys(counter.player for counter in self._counters))
        boxes = _in_rows([_CHIP_WIDTH] * len(players), _CHIP_HEIGHT, 2, self._centre)
        self._claim(boxes)
        self.label.chips = list(zip(boxes, players, strict=True))

    def _displace_counters(self) -> None:
        merged = _one_for_each_player(self._counters)
        self.label.leader = self._centre
        for distance in range(24, 400, 12):
            for turn in range(12):
                angle = turn * math.pi / 6
                at = self._centre + QPointF(math.sin(angle) * 1.4, math.cos(angle)) * distance
                if self._claim_counters(merged, len(merged), at):
                    return

    def _arrangements(self, merged: Sequence[Counter]) -> Iterator[tuple[Sequence[Counter], int]]:
        """Yield from the most to the least detailed: every counter in rows, then one for each player."""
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
        if not self._claim(boxes):
            return False
        self.label.counters = list(zip(boxes, counters, strict=True))
        return True

    def place_badges(self) -> None:
        """Place the badges in rows after the points. Where room is short, the last ones are left out."""
        if self.size < _SMALLEST_OCCUPIED:
            return
        head = [points_width(self._points)] if self._points else []
        widths = [*head, *map(badge_width, self._badges)]
        for shown in range(len(widths), len(head), -1):
            for per_row in range(shown, (shown - 1) // 2, -1):
                if sum(widths[:per_row]) > self._chord + 12 and per_row > 2:
                    continue
                for centre in self._badge_centres(math.ceil(shown / per_row) * BADGE_HEIGHT):
                    boxes = _in_rows(widths[:shown], BADGE_HEIGHT, per_row, centre)
                    if self._claim(boxes):
                        self.label.points_box = boxes.pop(0) if head else None
                        self.label.badges = list(zip(boxes, self._badges, strict=False))
                        return

    def _badge_centres(self, height: float) -> Iterator[QPointF]:
        if (block := self._block()) is not None:
            heights = (block.bottom() + height / 2 + _GAP + 1, block.top() - height / 2 - _GAP)
            centres = [QPointF(block.center().x(), y) for y in heights]
            return filter(self._is_clearly_mine, centres)
        offsets = _BADGE_OFFSETS if self._name and self.size > 30 else _BADGE_OFFSETS[1:]
        return filter(self._is_inside, (self._centre + QPointF(*offset) for offset in offsets))

    def place_name(self) -> None:
        label, name = self.label, self._name
        star = STAR_SIZE + 2 if self.has_star else 0
        smallest = _SMALLEST_OCCUPIED if self._caption else SMALLEST_LABELLED
        is_named = name and (self._is_speck or self.size >= smallest)
        ways = list(_line_breaks(name)) if is_named else []
        if len(ways) > 1 and not self._has_chord(text_width(name, label.face) + star - 6):
            ways.reverse()
        if not self._claim_name(ways, star) and star:
            label.star = self._claim_beside(STAR_SIZE, STAR_SIZE, anywhere=True)

    def place_elided_name(self) -> None:
        """Place the start of a long name that found no room, in what all else has left."""
        if not self.label.lines:
            ways = [[f"{self._name[:length].rstrip(' -')}…"] for length in _ELIDED_LENGTHS]
            self.label.is_elided = self._claim_name(ways, 0)

    @property
    def _is_speck(self) -> bool:
        return self.size < SMALLEST_LABELLED and self.content.is_island

    def _claim_name(self, ways: Sequence[Sequence[str]], star: float) -> bool:
        """Place the first of these sets of lines that has room, after a star of this width."""
        label, is_speck = self.label, self._is_speck
        line_height = label.face.pixelSize() + 2
        # A name may hang over the coast, but a sea's name on land would be taken for the land's.
        room = (
            self._width + 10
            if self.region.kind == "land"
            else self._chord + (44 if self._counters else 22)
        )
        block = self._block()
        if block is None and self.size < SMALLEST_LABELLED and not self._caption:
            block = _box_at(self._centre.x(), self._centre.y(), self.size + 4, self.size + 4)
        for lines in ways:
            widths = [text_width(line, label.face) for line in lines]
            if max(widths) > room and not is_speck:
                continue
            widths[0] += star
            rows = [(width / 2, row * line_height) for row, width in enumerate(widths)]
            for x, y in self._name_centres(len(lines) * line_height, block):
                top = y - len(lines) * line_height / 2
                # Most places fail, so they are tried as plain numbers.
                edges = [
                    (x - half, (upper := round(top + drop)), x + half, upper + line_height)
                    for half, drop in rows
                ]
                overhang = edges if is_speck else []
                if self._claim_edges(edges, partial(self._suits_name, x, y, block, overhang)):
                    boxes = [QRectF(a, b, c - a, d - b) for a, b, c, d in edges]
                    if star:
                        label.star = _box_at(
                            boxes[0].left() + STAR_SIZE / 2,
                            boxes[0].center().y(),
                            STAR_SIZE,
                            STAR_SIZE,
                        )
                        boxes[0] = boxes[0].adjusted(star, 0, 0, 0)
                    label.lines = list(zip(boxes, lines, strict=True))
                    return True
        return False

    @cached_property
    def _chord(self) -> float:
        """The widest level line, centred on the anchor, that stays inside; to within a few pixels."""
        ((x, y), room), path, scale = self.region.anchor, path_of(self.region.shape), self._scale
        half = room * scale
        while half < 80 and all(
            path.contains(QPointF(x + dx / scale, y)) for dx in (-half - 4, half + 4)
        ):
            half += 4
        return 2 * half

    def _has_chord(self, width: float) -> bool:
        if width > (self._bounds[2] - self._bounds[0]) * self._scale:
            return False
        return width <= 2 * self.region.anchor.room * self._scale or width <= self._chord

    def _name_centres(self, height: float, block: QRectF | None) -> Iterator[tuple[float, float]]:
        x, y = self._centre.x(), self._centre.y()
        if block is None:
            has_points = self._points and self.size > 30
            heights = [y + dy for dy in (6, 0, -7, 12, -14, 20, -22)[not has_points :]]
        else:
            heights = [block.top() - height / 2 - _GAP, block.bottom() + height / 2 + _GAP]
        return product((x, x - 7, x + 7, x - 14, x + 14), heights)

    def _suits_name(
        self, x: float, y: float, block: QRectF | None, overhang: Sequence[Box]
    ) -> bool:
        """Return whether a name may stand here.

        Beside a `block` it may stand offshore. The `overhang` must not end on others' land.
        """
        is_mine = self._is_inside if block is None else self._is_clearly_mine
        ends = (QPointF(end, (box[1] + box[3]) / 2) for box in overhang for end in box[::2])
        return is_mine(QPointF(x, y)) and all(map(self._is_clearly_mine, ends))

    def place_points(self) -> None:
        if self.label.points_box is None:
            width = points_width(self._points)
            self.label.points_box = self._claim_beside(width, BADGE_HEIGHT, anywhere=False)

    def place_sites(self) -> None:
        for site in self.content.sites:
            box = _box_at(site.at[0] * self._scale, site.at[1] * self._scale, SITE_SIZE, SITE_SIZE)
            if self._claim([box]):
                self.label.sites = (*self.label.sites, (box, site))

    def place_active_sites(self) -> None:
        """Place each site where it is, or else as near to that as there is room."""
        for site in self.content.active_sites:
            at = QPointF(*site.at) * self._scale
            for offset in chain(*tag_offsets()[:3]):
                centre = at + QPointF(*offset)
                box = _box_at(centre.x(), centre.y(), ACTIVE_SITE_SIZE, ACTIVE_SITE_SIZE)
                if self._claim_edges([box.getCoords()], partial(self._is_clearly_mine, centre)):
                    self.label.sites = (*self.label.sites, (box, site))
                    break

    def place_zone_tags(self) -> None:
        """Place each zone's tag on or off the shore of its land, without its name if room is short."""
        for whole, regions in self.content.zones:
            tags = (whole, whole._replace(title=""))
            hosts = regions[:_MOST_TAG_HOSTS]
            for tag, ring, host in product(tags, tag_offsets(), hosts):
                if box := self._claim_near(host, ring, tag_width(tag)):
                    self.label.zone_tags = (*self.label.zone_tags, (box, tag))
                    break

    def _claim_near(
        self, host: Region, offsets: Sequence[tuple[int, int]], width: float
    ) -> QRectF | None:
        def suits(x: float, y: float) -> bool:
            self.probed_points.append(place := (x / self._scale, y / self._scale))
            # Further out at sea it could be taken for another shore's.
            gap = host.shape.distance(Point(place)) * self._scale
            return not gap or (gap < TAG_HEIGHT * 0.7 and not self._is_land(*place))

        left, top = (value * self._scale for value in host.anchor.point)
        for x, y in ((left + dx, top + dy) for dx, dy in offsets):
            box = _box_at(x, y, width, TAG_HEIGHT)
            if self._claim_edges([box.getCoords()], partial(suits, x, y)):
                return box
        return None

    def place_captions(self) -> None:
        for mark, site in self.label.sites:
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
                    if self._claim([box]):
                        self.label.captions = (*self.label.captions, (box, text))
                        break

    def _claim_beside(self, width: float, height: float, *, anywhere: bool) -> QRectF | None:
        """Claim a free box against what the region shows already, inside the region if possible."""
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
        beside = centres if anywhere else filter(self._is_clearly_mine, centres)
        for centre in chain(filter(self._is_inside, centres), beside):
            box = _box_at(centre.x(), centre.y(), width, height)
            if self._claim([box]):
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


@lru_cache(maxsize=8192)
def _line_breaks(name: str) -> list[list[str]]:
    """Return the name on one line, and then on two that are as even as can be."""
    cuts = [index + 1 for index, letter in enumerate(name[:-1]) if letter in " -"]
    if not cuts:
        return [[name]]
    cut = min(cuts, key=lambda index: abs(2 * index - len(name)))
    return [[name], [name[:cut].strip(), name[cut:]]]


def _one_for_each_player(counters: Sequence[Counter]) -> tuple[Counter, ...]:
    """Merge counters by player. Tokens cannot be added up, so the first stands for the rest."""
    tokens: dict[str, Counter] = {}
    for token in (counter for counter in counters if counter.is_token):
        tokens.setdefault(token.player, token)
    units = [counter for counter in counters if not counter.is_token]
    players = [counter.player for counter in units]
    merged = merge_counters(
        Counter(
            c.player, MIXED_SYMBOL if players.count(c.player) > 1 else c.symbol, c.count, c.spent
        )
        for c in units
    )
    return (*tokens.values(), *merged)
