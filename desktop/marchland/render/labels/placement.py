"""Places one region's label: its counters, badges, name, points and sites."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial
from itertools import product
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF
from shapely import Point

from marchland.engine.interface.map_position import Badge, Counter
from marchland.mapping.model import Region, Site
from marchland.render.labels.areas import Area, place_area_name
from marchland.render.labels.armies import armies_of
from marchland.render.labels.boxes import GAP, box_at, boxes_in_rows, places_around
from marchland.render.labels.label import RegionLabel
from marchland.render.labels.lettering import Lettering, line_breaks, line_height
from marchland.render.labels.marks import (
    BADGE_HEIGHT,
    COUNTER_HEIGHTS,
    CounterForm,
    badge_width,
    counter_width,
    points_size,
)
from marchland.render.labels.occupancy import Box
from marchland.render.labels.zone_tag import TAG_HEIGHT, tag_offsets, tag_width
from marchland.render.qt_paths import path_of
from marchland.render.rule_marks import GOAL_BADGE, ZoneMark
from marchland.render.styles.fonts import has_italics, text_width

STAR_SIZE = 12.0
SITE_SIZE, ACTIVE_SITE_SIZE, _SMALL_SITE_SIZE = 14.0, 16.0, 12.0
# Of a zone's regions, so many are searched for room for its tag.
_MOST_TAG_HOSTS = 6
_SMALLEST_CAPTIONED, _SMALLEST_YIELDING = 48, 80
_COUNTER_OFFSETS = ((0, 8), (0, 0), (0, 14), (7, 6), (-7, 6), (0, -8), (12, 0), (-12, 0))
_BADGE_OFFSETS = ((0, 7), (0, 0), (0, 13), (6, 7), (-6, 7), (0, -7), (12, 0), (-12, 0))
_NEAR_OFFSETS = sorted(product(range(-28, 29, 4), repeat=2), key=lambda it: math.hypot(*it))
_LONGEST_INITIALS = 3
# The letters to try of a name that has no room, and the least size of a region that gets them.
_ELIDED_LENGTHS, _SMALLEST_ELIDED = (11, 8, 6), 36
# In pixels across: a smaller region gets no name or points, and one below the second no counter inside.
SMALLEST_LABELLED, _SMALLEST_OCCUPIED = 20, 12
_CHIP_WIDTH, _CHIP_HEIGHT = 8, 6
_LONGEST_ROW = 5
# In a smaller region, the counter of a whole army is small, to leave room for the name.
_SMALLEST_FULL_ARMY = 48
# In pixels: how far a leader line may reach for a star, a goal, and what is never left out.
_STAR_REACH, _GOAL_REACH, _LONGEST_REACH = 40, 60, 400


class LabelContent(NamedTuple):
    """All that a region has to show. `is_island` says that it has only water around it.

    `active_sites` are those that house rules give an effect. A zone's first region has its tag,
    and an `area`'s its name. `pinned_sites` stand just where they are, whatever must make way.
    `is_far` asks for one small counter an army, and for the area's name before other names.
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
    pinned_sites: tuple[Site, ...] = ()
    area: Area | None = None
    lettering: Lettering = Lettering()
    is_far: bool = False


class LabelPlacer:
    """Searches for free places for the parts of one region's label.

    Each `place_` method adds to `label`, and changes none of its parts in place. `claim` takes some
    boxes if all are free, and `land_at` finds the land region at a map point.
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
        land_at: Callable[[float, float], Region | None],
    ) -> None:
        self.content, self.size, self._scale = content, size, scale
        self._bounds, self._claim_edges, self._find_land = bounds, claim, land_at
        self.region = region = content.region
        self.has_star, self._counters = content.has_star, content.counters
        # From far away only warnings, goals and the like are worth their room.
        self._badges = [it for it in content.badges if not content.is_far or it.tone != "plain"]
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
        face = self.content.lettering.font(pixels, bold=is_bold, italic=is_italic)
        return RegionLabel(self.region, face)

    def placement_steps(self) -> list[tuple[tuple[int, ...], Callable[[], None]]]:
        """Return the steps to take, each with its rank among those of all regions."""
        size, sites, active = self.size, self.content.sites, self.content.active_sites
        has_sites = sites or active or self.content.pinned_sites
        is_small = size < SMALLEST_LABELLED
        may_elide = self.region.kind == "land" and len(self._name) > _ELIDED_LENGTHS[0]
        # In a large region the name makes way for the sites; in a small one they wait for more zoom.
        # Sites with an effect come before a name, but after a game's caption.
        steps = (
            ((-1,), self.content.pinned_sites, self.place_pinned_sites),
            ((0, 0), self._counters, self.place_counters),
            ((0, 1), self._counters, self.place_leftover_counters),
            ((1,), self._badges, self.place_badges),
            ((1, 2), active and not self._caption, self.place_active_sites),
            ((2,), sites and size >= _SMALLEST_YIELDING, self.place_sites),
            ((2, 1), self.has_star and not self._name, self.place_star),
            ((2, 2) if self.content.is_far else (8,), self.content.area, self.place_area_name),
            ((3, is_small and not self.has_star), self._name, self.place_name),
            ((3, 2), active and self._caption, self.place_active_sites),
            ((4,), self._points and not is_small, self.place_points),
            ((4, 0), GOAL_BADGE in self._badges, self.place_leftover_badges),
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

    def _claim(
        self, boxes: Sequence[QRectF], suits: Callable[[QPointF], bool] | None = None
    ) -> bool:
        """Take the boxes if they are free, and if the middle of each `suits`."""
        edges = [box.getCoords() for box in boxes]
        return self._claim_edges(edges, lambda: not suits or all(suits(b.center()) for b in boxes))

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
        return self.region.kind == "land" and not self._land_at(point.x(), point.y())

    def _land_at(self, x: float, y: float) -> Region | None:
        self.probed_points.append(place := (x / self._scale, y / self._scale))
        return self._find_land(*place)

    @cached_property
    def _armies(self) -> tuple[Counter, ...]:
        return armies_of(self._counters, is_afloat=self.region.is_water)

    def place_counters(self) -> None:
        """Place the counters inside the region, or not at all."""
        if self.size < _SMALLEST_OCCUPIED:
            return
        # Counters sit low to leave room for a name, unless badges must go below them too.
        sits_low = self.size > 30 and self._name and not (self._caption and self._badges)
        offsets = _COUNTER_OFFSETS if sits_low else (*_COUNTER_OFFSETS[1:], *_NEAR_OFFSETS[1:9])
        centres = list(filter(self._is_inside, (self._centre + QPointF(*it) for it in offsets)))
        for (counters, form, per_row), at in product(self._arrangements(), centres):
            if self._claim_counters(counters, form, per_row, at, self._is_clearly_mine):
                return
        for dx, dy in _NEAR_OFFSETS[9:45]:
            at = self._centre + QPointF(dx, dy)
            if self._claim_counters(self._armies, "number", 2, at, self._is_inside):
                return

    def place_leftover_counters(self) -> None:
        """Place counters that found no room inside: on a leader line, or in a crowd as chips."""
        if not self.label.counters:
            (self._place_chips if self.is_crowded else self._displace_counters)()

    def _place_chips(self) -> None:
        players = list(dict.fromkeys(counter.player for counter in self._counters))
        boxes = boxes_in_rows([_CHIP_WIDTH] * len(players), _CHIP_HEIGHT, 2, self._centre)
        self._claim(boxes)
        self.label.chips = list(zip(boxes, players, strict=True))

    def _displace_counters(self) -> None:
        form: CounterForm = "small" if self.content.is_far else "full"
        for at in places_around(self._centre, _LONGEST_REACH):
            if self._claim_counters(self._armies, form, len(self._armies), at):
                leaders = (QLineF(box.center(), self._centre) for box, _ in self.label.counters)
                self.label.leaders = tuple(leaders)
                return

    def _arrangements(self) -> Iterator[tuple[Sequence[Counter], CounterForm, int]]:
        """Yield counters, their form and how many to a row, from the most to the least detailed."""
        armies, is_far = self._armies, self.content.is_far
        room = min(self._width + 14, self._chord + (34 if self.region.kind == "land" else 20))
        height = COUNTER_HEIGHTS["full"]
        for per_row in range(0 if is_far else min(len(self._counters), _LONGEST_ROW), 0, -1):
            rows = math.ceil(len(self._counters) / per_row)
            width = sum(sorted(map(counter_width, self._counters))[-per_row:])
            if width <= room and rows * height <= max(height, self.size * 0.7):
                yield self._counters, "full", per_row
        for form in list(COUNTER_HEIGHTS)[is_far or self.size < _SMALLEST_FULL_ARMY :]:
            # A counter much wider than its region would take the room of the neighbours' own.
            if form == "number" or counter_width(armies[0], form) <= self.size * 1.45:
                for per_row in sorted({min(3, len(armies)), min(2, len(armies)), 1}, reverse=True):
                    yield armies, form, per_row

    def _claim_counters(
        self,
        counters: Sequence[Counter],
        form: CounterForm,
        per_row: int,
        centre: QPointF,
        suits: Callable[[QPointF], bool] | None = None,
    ) -> bool:
        widths = [counter_width(counter, form) for counter in counters]
        boxes = boxes_in_rows(widths, COUNTER_HEIGHTS[form], per_row, centre)
        if not self._claim(boxes, suits):
            return False
        self.label.counters = list(zip(boxes, counters, strict=True))
        self.label.counter_form = form
        if len(counters) < len(self._counters):
            kinds = {(it.player, it.symbol) for it in self._counters if not it.is_token}
            shown = {(it.player, it.symbol) for it in counters}
            self.label.mixed_armies = frozenset(player for player, _ in kinds - shown)
        return True

    def place_badges(self) -> None:
        """Place the badges in rows after the points. Where room is short, the last ones are left out."""
        if self.size < _SMALLEST_OCCUPIED:
            return
        head = [points_size(self._points, self.content.lettering)[0]] if self._points else []
        widths = [*head, *map(badge_width, self._badges)]
        for shown in range(len(widths), len(head), -1):
            for per_row in range(shown, (shown - 1) // 2, -1):
                if sum(widths[:per_row]) > self._chord + 12 and per_row > 2:
                    continue
                for centre in self._badge_centres(math.ceil(shown / per_row) * BADGE_HEIGHT):
                    boxes = boxes_in_rows(widths[:shown], BADGE_HEIGHT, per_row, centre)
                    if self._claim(boxes, self._is_clearly_mine):
                        self.label.points_box = boxes.pop(0) if head else None
                        self.label.badges = list(zip(boxes, self._badges, strict=False))
                        return

    def place_leftover_badges(self) -> None:
        """Place a goal that found no room inside, and the badges before it, on a leader line."""
        label = self.label
        left = self._badges[len(label.badges) : self._badges.index(GOAL_BADGE) + 1]
        if not left or self.size < SMALLEST_LABELLED:
            return
        widths = [badge_width(badge) for badge in left]
        for at in places_around(self._centre, _GOAL_REACH):
            if self._claim(boxes := boxes_in_rows(widths, BADGE_HEIGHT, len(left), at)):
                nearest = min(
                    (QLineF(it.center(), self._centre) for it in boxes), key=QLineF.length
                )
                label.badges = (*label.badges, *zip(boxes, left, strict=True))
                label.leaders = (*label.leaders, nearest)
                return

    def _badge_centres(self, height: float) -> Iterator[QPointF]:
        if (block := self._block()) is not None:
            heights = (block.bottom() + height / 2 + GAP + 1, block.top() - height / 2 - GAP)
            centres = [QPointF(block.center().x(), y) for y in heights]
            return filter(self._is_clearly_mine, centres)
        offsets = _BADGE_OFFSETS if self._name and self.size > 30 else _BADGE_OFFSETS[1:]
        return filter(self._is_inside, (self._centre + QPointF(*offset) for offset in offsets))

    def place_name(self) -> None:
        label, name = self.label, self._name
        star = STAR_SIZE + 2 if self.has_star else 0
        smallest = _SMALLEST_OCCUPIED if self._caption else SMALLEST_LABELLED
        is_named = name and (self._is_speck or self.size >= smallest)
        ways = list(line_breaks(name)) if is_named else []
        if len(ways) > 1 and not self._has_chord(text_width(name, label.face) + star - 6):
            ways.reverse()
        if not self._claim_name(ways, star) and star:
            # The star may be all that reached into a neighbour.
            self._claim_name(ways, 0)
            self.place_star()

    def place_star(self) -> None:
        """Place the star by itself: inside if it can, else on a counter or a short leader line."""
        label = self.label
        label.star = self._claim_inside(self._centre, STAR_SIZE)
        if label.star is None and label.counters:
            label.has_star_on_counter = True
        elif label.star is None:
            label.star = self._claim_on_leader(self._centre, STAR_SIZE, _STAR_REACH)

    def place_area_name(self) -> None:
        area, lettering = self.content.area, self.content.lettering
        assert area
        self.label.area_name = place_area_name(
            area, lettering, self._scale, self._claim_edges, self._land_at
        )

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
        height = line_height(label.face)
        # A name may hang over the coast, but a sea's name on land would be taken for the land's.
        room = (
            self._width + 10
            if self.region.kind == "land"
            else self._chord + (44 if self._counters else 22)
        )
        block = self._block()
        if block is None and self.size < SMALLEST_LABELLED and not self._caption:
            block = box_at(self._centre.x(), self._centre.y(), self.size + 4, self.size + 4)
        for lines in ways:
            widths = [text_width(line, label.face) for line in lines]
            if max(widths) > room and not is_speck:
                continue
            widths[0] += star
            rows = [(width / 2, row * height) for row, width in enumerate(widths)]
            for x, y in self._name_centres(len(lines) * height, block):
                top = y - len(lines) * height / 2
                # Most places fail, so they are tried as plain numbers.
                edges = [
                    (x - half, (upper := round(top + drop)), x + half, upper + height)
                    for half, drop in rows
                ]
                overhang = edges if is_speck else []
                star_at = QPointF(edges[0][0] + STAR_SIZE / 2, edges[0][1] + height / 2)
                star_box = box_at(*star_at.toTuple(), STAR_SIZE, STAR_SIZE) if star else None
                suits = partial(self._suits_name, edges, block, overhang, star_box)
                if self._claim_edges(edges, suits):
                    boxes = [QRectF(a, b, c - a, d - b) for a, b, c, d in edges]
                    if star:
                        label.star = star_box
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
            heights = [block.top() - height / 2 - GAP, block.bottom() + height / 2 + GAP]
        return product((x, x - 7, x + 7, x - 14, x + 14), heights)

    def _suits_name(
        self,
        lines: Sequence[Box],
        block: QRectF | None,
        overhang: Sequence[Box],
        star: QRectF | None,
    ) -> bool:
        """Return whether a name may stand here.

        Beside a `block` it may stand offshore, but its star may not. The `overhang` must not end on
        others' land.
        """
        is_mine = self._is_inside if block is None else self._is_clearly_mine
        middle = QPointF(lines[0][0] + lines[0][2], lines[0][1] + lines[-1][3]) / 2
        ends = (QPointF(end, (box[1] + box[3]) / 2) for box in overhang for end in box[::2])
        return (
            is_mine(middle)
            and (star is None or self._is_inside(star.center()))
            and all(map(self._is_clearly_mine, ends))
        )

    def place_points(self) -> None:
        if self.label.points_box is None:
            size = points_size(self._points, self.content.lettering)
            self.label.points_box = self._claim_beside(*size)

    def place_sites(self) -> None:
        for site in self.content.sites:
            box = box_at(site.at[0] * self._scale, site.at[1] * self._scale, SITE_SIZE, SITE_SIZE)
            if self._claim([box]):
                self.label.sites = (*self.label.sites, (box, site))

    def place_pinned_sites(self) -> None:
        for site in self.content.pinned_sites:
            box = box_at(site.at[0] * self._scale, site.at[1] * self._scale, SITE_SIZE, SITE_SIZE)
            self._claim_edges([box.getCoords()], force=True)
            self.label.sites = (*self.label.sites, (box, site))

    def place_active_sites(self) -> None:
        """Place each site where it is, or as near as there is room, or else on a leader line."""
        side = ACTIVE_SITE_SIZE if self.size >= SMALLEST_LABELLED else _SMALL_SITE_SIZE
        for site in self.content.active_sites:
            at = QPointF(*site.at) * self._scale
            box = self._claim_inside(at, side) or self._claim_on_leader(at, side, _LONGEST_REACH)
            self.label.sites = (
                *self.label.sites,
                (box or box_at(*at.toTuple(), side, side), site),
            )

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
            # Further out at sea it could be taken for another shore's.
            gap = host.shape.distance(Point(x / self._scale, y / self._scale)) * self._scale
            return not gap or (gap < TAG_HEIGHT * 0.7 and not self._land_at(x, y))

        left, top = (value * self._scale for value in host.anchor.point)
        for x, y in ((left + dx, top + dy) for dx, dy in offsets):
            box = box_at(x, y, width, TAG_HEIGHT)
            if self._claim_edges([box.getCoords()], partial(suits, x, y)):
                return box
        return None

    def place_captions(self) -> None:
        face = self.content.lettering.caption_font
        for mark, site in self.label.sites:
            goods = (
                f"{site.resource} {site.amount:g}"
                if site.kind == "deposit" and site.resource
                else ""
            )
            if text := " ".join((site.name or goods).split()):
                width, middle = text_width(text, face), mark.center()
                reach = width / 2 + SITE_SIZE / 2 + 4
                for dx, dy in ((reach, 0), (-reach, 0), (0, 14), (0, -14)):
                    box = box_at(middle.x() + dx, middle.y() + dy, width, line_height(face))
                    if self._claim([box]):
                        self.label.captions = (*self.label.captions, (box, text))
                        break

    def _claim_beside(self, width: float, height: float) -> QRectF | None:
        """Claim a free box against what the region shows already, inside the region if possible."""
        block, centres = self._block(), [self._centre]
        if block is not None:
            row = [box for box, _ in self.label.counters if block.contains(box)] or [block]
            first, last = row[0], row[-1]
            centres = [
                QPointF(block.center().x(), block.top() - height / 2 - GAP),
                QPointF(block.center().x(), block.bottom() + height / 2 + GAP),
                QPointF(last.right() + width / 2 + 4, last.center().y()),
                QPointF(first.left() - width / 2 - 4, first.center().y()),
            ]
        boxes = [box_at(centre.x(), centre.y(), width, height) for centre in centres]
        for suits, box in product((self._is_inside, self._is_clearly_mine), boxes):
            if self._claim([box], suits):
                return box
        return None

    def _claim_inside(self, near: QPointF, side: float) -> QRectF | None:
        """Claim a square with its middle inside the region, as `near` as there is room."""
        for dx, dy in _NEAR_OFFSETS:
            if math.hypot(dx, dy) > self.size:
                break
            box = box_at(near.x() + dx, near.y() + dy, side, side)
            if self._claim([box], self._is_inside):
                return box
        return None

    def _claim_on_leader(self, target: QPointF, side: float, reach: int) -> QRectF | None:
        """Claim a square within `reach`, with a leader line from it to `target`."""
        for at in places_around(target, reach):
            if self._claim([box := box_at(at.x(), at.y(), side, side)]):
                self.label.leaders = (*self.label.leaders, QLineF(box.center(), target))
                return box
        return None

    def _block(self) -> QRectF | None:
        """Return the box around what the region shows, but for what is on leader lines."""
        displaced = [leader.p1() for leader in self.label.leaders]
        boxes = [box for box in self.label.own_boxes if box.center() not in displaced]
        block = boxes[0] if boxes else None
        for box in boxes[1:]:
            block = box.united(block) if block is not None else box
        return block
