"""Labels the small regions of an export, which nobody can zoom into.

A region that the screen's layout leaves nameless gets its name in a small font if that fits, or
else a number, in it or on a leader line, that a key explains.
"""

import math
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from itertools import islice, product
from typing import NamedTuple

import numpy as np
import shapely
from msgspec import structs
from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from marchland.geometry.shapes import Point
from marchland.mapping.model import Region, precompute_anchors
from marchland.render.decorations.clearance import boxes_kept_clear
from marchland.render.export.legend import uniform_points
from marchland.render.export.number_key import NUMBER_COLOUR, NumberKeyEntry, number_font
from marchland.render.export.options import regions_in
from marchland.render.export.pixel_mask import Offset, PixelMask, box_centred_on, leader_from
from marchland.render.labels.label import RegionLabel
from marchland.render.labels.layout import lay_out_labels
from marchland.render.labels.lettering import Lettering, line_height
from marchland.render.labels.marks import paint_text, points_size
from marchland.render.labels.placement.sites import SITE_SIZE
from marchland.render.qt_paths import cache_paths, pen
from marchland.render.scene import Scene
from marchland.render.spatial_index import RegionLocator
from marchland.render.styles.fonts import has_italics, text_width
from marchland.render.viewport import Viewport

_SMALL_FONT = 8
_LINE = _SMALL_FONT + 1
_NEAR, _SHORTEST_LEADER, _LONGEST_LEADER = 12, 9, 54
_OFFSETS = sorted(
    ((x, y) for x, y in product(range(-_LONGEST_LEADER, _LONGEST_LEADER + 1, 3), repeat=2)),
    key=lambda offset: math.hypot(*offset),
)
_NEAR_OFFSETS = [offset for offset in _OFFSETS if math.hypot(*offset) <= _NEAR]
_FAR_OFFSETS = [
    offset for offset in _OFFSETS if _SHORTEST_LEADER <= math.hypot(*offset) <= _LONGEST_LEADER
]
# In pixels across.
_SPECK, _CRAMPED = 14, 44
_PLACES_COMPARED = 30
# With this many times more regions than the key holds, numbers would bury the map and explain little.
_HOPELESS = 5
# In pixels of leader: what it costs to stand on another region's land, and to cross a taken pixel.
_LAND_COST, _CROSSING_COST = 14, 3


class KeyNumber(NamedTuple):
    """A region's number in the key. `leader` ends in the region, if the number stands outside it."""

    region: Region
    box: QRectF
    leader: QLineF | None = None


def _middle(box: QRectF) -> Point:
    return box.center().toTuple()


def _stays(label: RegionLabel, box: QRectF) -> bool:
    """Return whether `box` covers more of a label than its name and points."""
    others = structs.replace(label, lines=(), points_box=None)
    return any(map(box.intersects, others.boxes))


class ExportLabels:
    """The labels and key numbers of an export. At most `most_keyed` regions enter the key.

    Boxes are measured as `lay_out_labels` measures them. The key counts from 1, unless the
    regions have `own_numbers`.
    """

    def __init__(
        self, scene: Scene, viewport: Viewport, most_keyed: int, own_numbers: Mapping[str, int] = {}
    ) -> None:
        self._own_numbers = own_numbers
        self._scene, self._scale = scene, viewport.scale
        self._origin = QPointF(round(viewport.x), round(viewport.y))
        area = QRectF(0, 0, viewport.width, viewport.height).translated(-self._origin)
        wrap = scene.map.wrap
        self._area, self._turn = area, (wrap.right - wrap.left) * self._scale if wrap else 0
        cache_paths(scene.map.shapes)
        self._locator = RegionLocator(scene.map, viewport.scale)
        self._sizes = dict(
            zip(scene.map.by_id, (np.sqrt(scene.map.areas) * self._scale).tolist(), strict=True)
        )
        self._lettering = Lettering.of(scene.look)
        self._shows_points = (
            scene.position.shows_points
            and "points" not in scene.hidden
            and not uniform_points(scene.map)
        )
        self._land = shapely.STRtree([r.shape for r in scene.map.regions if r.kind == "land"])
        labels = lay_out_labels(replace(scene, keeps_detail=True), viewport.scale)
        self._labels = {label.region.id: label for label in labels}
        # Realms and zones are named only in the room that all regions leave.
        area_names = [(label, label.area_name) for label in labels if label.area_name]
        for label in labels:
            label.area_name = None
            if label.is_elided:
                label.lines = ()
        if "sites" not in scene.hidden:
            self._add_capitals()
        for label in self._labels.values():
            self._keep_on(label)
        seen = filter(self._lacks_name, regions_in(scene.map, viewport.bounds()))
        wanted = sorted(filter(self._has_middle_in_sight, seen), key=lambda r: -self._size(r))
        precompute_anchors(region for region in wanted if self._size(region) >= _SPECK)
        nameless = [region for region in wanted if not self._place_small_name(region)]
        # Nobody looks up a lake or a piece of scenery.
        captions = scene.position.captions
        nameless = [r for r in nameless if r.kind != "impassable" or r.id in captions]
        if len(nameless) > most_keyed * _HOPELESS:
            most_keyed = 0
        precompute_anchors(nameless[:most_keyed])
        placed = self._numbers_for(nameless[:most_keyed])
        self.numbers = sorted(
            placed,
            key=lambda it: (own_numbers.get(it.region.id, 0), self._text(it.region).casefold()),
        )
        self.unmarked = len(nameless) - len(placed)
        self.key = [
            self._entry(each.region, str(own_numbers.get(each.region.id, n)))
            for n, each in enumerate(self.numbers, 1)
        ]
        self.labels = list(self._labels.values())
        unbadged = [label.region for label in self.labels if not self._has_points(label)]
        unbadged = sorted(unbadged[: most_keyed - len(placed)], key=self._text)
        self.key += [self._entry(region, "") for region in unbadged]
        for label, name in area_names:
            if all(area.contains(box) and self._mask.is_free(box) for box, _ in name.lines):
                label.area_name = name

    def _add_capitals(self) -> None:
        """Show the capitals that on screen wait for more zoom. Names and points make way for them."""
        shown = {id(site) for label in self._labels.values() for _, site in label.sites}
        for site in self._scene.map.sites:
            if site.kind != "capital" or id(site) in shown:
                continue
            box = box_centred_on(QPointF(*site.at) * self._scale, SITE_SIZE, SITE_SIZE)
            under = [each for each in self._labels.values() if any(map(box.intersects, each.boxes))]
            if any(_stays(label, box) for label in under):
                continue
            for label in under:
                if any(box.intersects(line) for line, _ in label.lines):
                    label.lines = ()
                if label.points_box is not None and box.intersects(label.points_box):
                    label.points_box = None
            region = self._scene.map.by_id[site.region]
            label = self._labels.setdefault(
                region.id, RegionLabel(region, self._lettering.caption_font)
            )
            label.sites = (*label.sites, (box, site))

    def _keep_on(self, label: RegionLabel) -> None:
        """Remove, to be placed again, what the edge would cut or what would crowd others out."""
        region, size = label.region, self._size(label.region)
        if any(
            not self._shows(box) or (size < _SPECK and self._covers_other_land(box, region))
            for box, _ in label.lines
        ):
            label.lines = []
        if label.points_box is not None and (
            not self._shows(label.points_box)
            or self._lacks_name(region)
            or (size < _CRAMPED and not self._shows_points)
        ):
            label.points_box = None

    @cached_property
    def _mask(self) -> PixelMask:
        """The room that is taken. It is not needed if the screen's layout has placed everything."""
        mask, turns = PixelMask(self._area), (-1, 0, 1) if self._scene.map.wrap else (0,)
        for label in self._labels.values():
            for box, turn in product(label.boxes, turns):
                mask.take(box.translated(turn * self._turn, 0))
        for left, top, right, bottom in boxes_kept_clear(self._scene):
            mask.take(
                QRectF(QPointF(left, top) * self._scale, QPointF(right, bottom) * self._scale)
            )
        return mask

    def _shows(self, box: QRectF) -> bool:
        """Return whether a box is wholly in the drawing, which a crop may extend beyond the seam."""
        return self._area.contains(box) or self._area.contains(box.translated(self._turn, 0))

    def _has_middle_in_sight(self, region: Region) -> bool:
        left, top, right, bottom = (side * self._scale for side in region.shape.bounds)
        is_whole = self._shows(QRectF(left, top, right - left, bottom - top))
        return is_whole or self._area.contains(self._anchor(region))

    def _text(self, region: Region) -> str:
        return " ".join(self._scene.position.captions.get(region.id, region.title).split())

    def _entry(self, region: Region, number: str) -> NumberKeyEntry:
        name = self._text(region)
        if region.id in self._own_numbers:
            name = name.removeprefix(f"{number} ")
        return NumberKeyEntry(number, name, region.points if self._shows_points else 0)

    def _lacks_name(self, region: Region) -> bool:
        position, label = self._scene.position, self._labels.get(region.id)
        shows_names = position.shows_names and "names" not in self._scene.hidden
        is_named = shows_names and (region.name or region.kind != "impassable")
        return bool(is_named or region.id in position.captions) and not (label and label.lines)

    def _anchor(self, region: Region) -> QPointF:
        anchor = QPointF(*region.anchor.point) * self._scale
        return anchor + QPointF(self._turn * (anchor.x() < self._area.left()), 0)

    def _region_at(self, point: Point) -> Region | None:
        at = point[0] / self._scale, point[1] / self._scale
        return self._locator.region_at(*self._scene.map.wrapped(at))

    def _size(self, region: Region) -> float:
        return float(self._sizes[region.id])

    def _covers_other_land(self, box: QRectF, region: Region) -> bool:
        left, top, right, bottom = (
            np.array([box.left(), box.top(), box.right(), box.bottom()]) / self._scale
        )
        area = shapely.box(left, top, right, bottom)
        covered = self._land.geometries[self._land.query(area, "intersects")]
        return any(shape is not region.shape for shape in covered)

    def _is_on_other_land(self, point: Point, region: Region) -> bool:
        other = self._region_at(point)
        return other is not None and other.id != region.id and not other.is_water

    def _free_boxes(
        self, region: Region, width: float, height: float, offsets: list[Offset]
    ) -> Iterator[QRectF]:
        middle = box_centred_on(self._anchor(region), width, height)
        return (middle.translated(*offset) for offset in self._mask.free_offsets(middle, offsets))

    def _is_centred_in(self, region: Region, box: QRectF) -> bool:
        return (found := self._region_at(_middle(box))) is not None and found.id == region.id

    def _place_small_name(self, region: Region) -> bool:
        # A speck would vanish under its name.
        if self._size(region) < _SPECK:
            return False
        text = self._text(region)
        face = self._lettering.font(_SMALL_FONT, italic=region.kind != "land" and has_italics(text))
        height = line_height(face) - 1
        for box in self._free_boxes(region, text_width(text, face), height, _NEAR_OFFSETS):
            # Most places fail, and mostly at their ends.
            (x, y), width = _middle(box), box.width()
            along = (x + width * share for share in (-0.4, 0.4, -0.2, 0.2))
            is_clear = not any(self._is_on_other_land((at, y), region) for at in along)
            if is_clear and self._is_centred_in(region, box):
                label = self._labels.setdefault(region.id, RegionLabel(region, face))
                label.face, label.lines = face, [(box, text)]
                self._mask.take(box)
                return True
        return False

    def _numbers_for(self, regions: list[Region]) -> list[KeyNumber]:
        width = text_width(
            "0" * len(str(max(self._own_numbers.values(), default=len(regions)))), number_font()
        )
        numbers, outside = [], []
        for region in regions:
            is_roomy = region.anchor.room * self._scale >= _LINE / 3
            boxes = self._free_boxes(region, width, _LINE, _NEAR_OFFSETS if is_roomy else [])
            if box := next((box for box in boxes if self._is_centred_in(region, box)), None):
                self._mask.take(box)
                numbers.append(KeyNumber(region, box))
            else:
                outside.append(region)
        for region in outside:
            self._mask.take(box_centred_on(self._anchor(region), 4, 4), margin=0)
        return numbers + [
            each for region in outside if (each := self._number_with_leader(region, width))
        ]

    def _number_with_leader(self, region: Region, width: float) -> KeyNumber | None:
        anchor, least, best = self._anchor(region), math.inf, None
        for place in islice(self._free_boxes(region, width, _LINE, _FAR_OFFSETS), _PLACES_COMPARED):
            # The costs are added from the quickest to tell to the slowest.
            leader = leader_from(place, anchor)
            if (cost := abs(leader.length() - 5)) < least:
                cost += _CROSSING_COST * self._mask.crossings(leader, spare=3)
            if cost < least:
                cost += _LAND_COST * self._is_on_other_land(_middle(place), region)
            if cost < least:
                least, best = cost, place
        if (box := best) is None:
            return None
        self._mask.take(box)
        self._mask.take_line(leader_from(box, anchor))
        return KeyNumber(region, box, leader_from(box, anchor))

    def _has_points(self, label: RegionLabel) -> bool:
        """Place a named region's points beside its name if need be. Return False if there is no room."""
        region = label.region
        if (
            not (self._shows_points and region.points and label.lines)
            or label.points_box is not None
        ):
            return True
        name = label.lines[0][0].united(label.lines[-1][0])
        width, height = points_size(region.points, self._lettering)
        across, down = (name.width() + width) / 2 + 4, (name.height() + height) / 2 + 2
        for dx, dy in ((0, -down), (0, down), (across, 0), (-across, 0)):
            box = box_centred_on(name.center() + QPointF(dx, dy), width, height)
            if self._mask.is_free(box) and not self._is_on_other_land(_middle(box), region):
                self._mask.take(box)
                label.points_box = box
                return True
        return False

    def paint_numbers(self, painter: QPainter) -> None:
        painter.save()
        painter.translate(self._origin)
        painter.setPen(pen(NUMBER_COLOUR, 0.6))
        painter.setBrush(QColor(NUMBER_COLOUR))
        for number in self.numbers:
            if number.leader is not None:
                painter.drawLine(number.leader)
                painter.drawEllipse(number.leader.p2(), 0.8, 0.8)
        for number, entry in zip(self.numbers, self.key, strict=False):
            halo = self._scene.theme.halo
            paint_text(painter, number.box, entry.number, number_font(), NUMBER_COLOUR, halo)
        painter.restore()
