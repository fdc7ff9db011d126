"""A region's label: everything that is drawn on it, with the box of each part."""

from collections.abc import Sequence

from msgspec import Struct
from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QFont

from marchland.engine.interface.map_position import Badge, Counter
from marchland.mapping.model import Region, Site
from marchland.render.labels.areas import AreaName
from marchland.render.labels.marks import CounterForm
from marchland.render.rule_marks import ZoneTag


class RegionLabel(Struct):
    """What one region shows, and where. `leaders` run from displaced marks into the region.

    `chips` stand in for counters that have no room, one for each player, under all else.
    """

    region: Region
    face: QFont
    lines: Sequence[tuple[QRectF, str]] = ()
    counters: Sequence[tuple[QRectF, Counter]] = ()
    counter_form: CounterForm = "full"
    # The players whose counter stands for several kinds of unit.
    mixed_armies: frozenset[str] = frozenset()
    star: QRectF | None = None
    # Whether the star, for lack of room, is pinned to the first counter instead.
    has_star_on_counter: bool = False
    points_box: QRectF | None = None
    badges: Sequence[tuple[QRectF, Badge]] = ()
    leaders: Sequence[QLineF] = ()
    sites: Sequence[tuple[QRectF, Site]] = ()
    captions: Sequence[tuple[QRectF, str]] = ()
    chips: Sequence[tuple[QRectF, str]] = ()
    zone_tags: Sequence[tuple[QRectF, ZoneTag]] = ()
    area_name: AreaName | None = None
    # Whether `lines` holds only the start of a name that has no room.
    is_elided: bool = False
    # Whether the name reaches over land or artwork, so that even a sea's needs a halo.
    needs_halo: bool = False

    @property
    def boxes(self) -> list[QRectF]:
        area_lines = self.area_name.lines if self.area_name else ()
        others = (*self.sites, *self.captions, *self.zone_tags, *area_lines)
        return self.own_boxes + [box for box, _ in others] if others else self.own_boxes

    @property
    def own_boxes(self) -> list[QRectF]:
        """The boxes without those of the region's sites, zones and area."""
        marks = [box for box in (self.star, self.points_box) if box is not None]
        return marks + [box for box, _ in (*self.lines, *self.counters, *self.badges)]
