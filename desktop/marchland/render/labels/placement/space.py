"""What one region's label has to show, and the room that it can claim."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, partial, reduce
from itertools import product, takewhile
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF

from marchland.engine.interface.map_position import Badge, Counter
from marchland.mapping.model import Region, Site
from marchland.render.labels.areas import Area
from marchland.render.labels.armies import armies_of
from marchland.render.labels.boxes import GAP, box_at, places_around
from marchland.render.labels.label import RegionLabel
from marchland.render.labels.lettering import Lettering
from marchland.render.qt_paths import path_of
from marchland.render.rule_marks import ZoneMark

NEAR_OFFSETS = sorted(product(range(-28, 29, 4), repeat=2), key=lambda it: math.hypot(*it))
# In pixels across: a smaller region gets no name or points, and one below the second no counter inside.
SMALLEST_LABELLED, SMALLEST_OCCUPIED = 20, 12
# In pixels: how far a leader line may reach for what is never left out.
LONGEST_REACH = 400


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
    # Whether the map has texts or ornaments that names must keep off.
    has_artwork: bool = False
    # How many regions the counters stand for, if they are those of the regions around too.
    pool_size: int = 0
    # Whether sites and their captions come at less zoom, as for editing and exports.
    keeps_detail: bool = False


class LabelSpace:
    """The room in and around one region, in which the parts of its label search for free places.

    Each `place_` function adds to `label`, and changes none of its parts in place. `claim` takes some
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
        self.content, self.size, self.scale = content, size, scale
        self._bounds, self.claim_edges, self._find_land = bounds, claim, land_at
        self.region = region = content.region
        self.has_star, self.counters = content.has_star, content.counters
        # From far away only warnings, goals and the like are worth their room.
        self.badges = content.badges
        if content.is_far:
            self.badges = tuple(it for it in content.badges if it.tone != "plain")
        self.points = region.points if content.shows_points else 0
        self.caption = content.caption
        is_named = content.shows_names and (region.name or region.kind != "impassable")
        self.name = " ".join((self.caption or (region.title if is_named else "")).split())
        # The map points at which it mattered what other regions are like.
        self.probed_points: list[tuple[float, float]] = []

    @cached_property
    def centre(self) -> QPointF:
        x, y = self.region.anchor.point
        return QPointF(x * self.scale, y * self.scale)

    @property
    def width(self) -> float:
        return max(2 * self.region.anchor.room * self.scale * 1.5, self.size * 1.2)

    @cached_property
    def chord(self) -> float:
        """The widest level line, centred on the anchor, that stays inside; to within a few pixels."""
        ((x, y), room), path, scale = self.region.anchor, path_of(self.region.shape), self.scale
        half = room * scale
        while half < 80 and all(
            path.contains(QPointF(x + dx / scale, y)) for dx in (-half - 4, half + 4)
        ):
            half += 4
        return 2 * half

    @cached_property
    def armies(self) -> tuple[Counter, ...]:
        return armies_of(self.counters, is_afloat=self.region.is_water)

    @property
    def is_speck(self) -> bool:
        return self.size < SMALLEST_LABELLED and self.content.is_island

    def has_chord(self, width: float) -> bool:
        if width > (self._bounds[2] - self._bounds[0]) * self.scale:
            return False
        return width <= 2 * self.region.anchor.room * self.scale or width <= self.chord

    def is_inside(self, point: QPointF) -> bool:
        return self.holds(point.x(), point.y())

    def holds(self, x: float, y: float) -> bool:
        """Return whether the region holds a point, given in pixels."""
        x, y = x / self.scale, y / self.scale
        left, top, right, bottom = self._bounds
        if not (left < x < right and top < y < bottom):
            return False
        anchor, room = self.region.anchor
        return math.dist(anchor, (x, y)) < room or path_of(self.region.shape).contains(
            QPointF(x, y)
        )

    def is_clearly_mine(self, point: QPointF) -> bool:
        """Return whether a point suggests no other region: it is inside or, for land, offshore."""
        return self.is_inside(point) or self.is_offshore(point.x(), point.y())

    def is_offshore(self, x: float, y: float) -> bool:
        """Return whether the region is land, and the point on none."""
        return self.region.kind == "land" and not self.land_at(x, y)

    def land_at(self, x: float, y: float) -> Region | None:
        self.probed_points.append(place := (x / self.scale, y / self.scale))
        return self._find_land(*place)

    def claim(
        self, boxes: Sequence[QRectF], suits: Callable[[QPointF], bool] | None = None
    ) -> bool:
        """Take the boxes if they are free, and if the middle of each `suits`."""
        edges = [box.getCoords() for box in boxes]
        return self.claim_edges(edges, lambda: not suits or all(suits(b.center()) for b in boxes))

    def claim_first(
        self,
        centres: Iterable[QPointF],
        offsets: Sequence[tuple[float, float, float]],
        height: float,
        suits: Callable[[QPointF], bool] | None = None,
    ) -> list[QRectF]:
        """Claim boxes, given as `offsets_in_rows`, around the first of the centres that has room."""

        def is_suitable() -> bool:
            middles = (QPointF((a + c) / 2, (b + d) / 2) for a, b, c, d in edges)
            return not suits or all(map(suits, middles))

        for centre in centres:
            x, y = centre.x(), centre.y()
            # Most places fail, so they are tried as plain numbers.
            edges = [
                ((left := round(x + dx)), (top := round(y + dy)), left + width, top + height)
                for dx, dy, width in offsets
            ]
            if self.claim_edges(edges, is_suitable):
                return [QRectF(a, b, c - a, d - b) for a, b, c, d in edges]
        return []

    def claim_beside(self, width: float, height: float) -> QRectF | None:
        """Claim a free box against what the region shows already, inside the region if possible."""
        if (block := self.block()) is None:
            centres = [self.centre.toTuple()]
        else:
            row = [box for box, _ in self.label.counters if block.contains(box)] or [block]
            first, last, x = row[0], row[-1], block.center().x()
            centres = [
                (x, block.top() - height / 2 - GAP),
                (x, block.bottom() + height / 2 + GAP),
                (last.right() + width / 2 + 4, last.center().y()),
                (first.left() - width / 2 - 4, first.center().y()),
            ]
        corners = [(round(x - width / 2), round(y - height / 2)) for x, y in centres]
        outside = []
        for x, y in corners:
            if not self.holds(x + width / 2, y + height / 2):
                outside.append((x, y))
            elif self.claim_edges([(x, y, x + width, y + height)]):
                return QRectF(x, y, width, height)
        for x, y in outside:
            is_offshore = partial(self.is_offshore, x + width / 2, y + height / 2)
            if self.claim_edges([(x, y, x + width, y + height)], is_offshore):
                return QRectF(x, y, width, height)
        return None

    def claim_inside(self, near: QPointF, side: float) -> QRectF | None:
        """Claim a square with its middle inside the region, as `near` as there is room."""
        within = takewhile(lambda it: math.hypot(*it) <= self.size, NEAR_OFFSETS)
        centres = (near + QPointF(dx, dy) for dx, dy in within)
        boxes = self.claim_first(centres, [(-side / 2, -side / 2, side)], side, self.is_inside)
        return boxes[0] if boxes else None

    def claim_on_leader(self, target: QPointF, side: float, reach: int) -> QRectF | None:
        """Claim a square within `reach`, with a leader line from it to `target`."""
        for at in places_around(target, reach):
            if self.claim([box := box_at(at.x(), at.y(), side, side)]):
                self.label.leaders = (*self.label.leaders, QLineF(box.center(), target))
                return box
        return None

    def block(self) -> QRectF | None:
        """Return the box around what the region shows, but for what is on leader lines."""
        boxes = self.label.own_boxes
        if self.label.leaders:
            displaced = [leader.p1() for leader in self.label.leaders]
            boxes = [box for box in boxes if box.center() not in displaced]
        return reduce(QRectF.united, boxes) if boxes else None
