"""A region's label: everything that is drawn on it, with the box of each part."""

from collections.abc import Sequence

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFont

from marchland.engine.interface.map_position import Badge, Counter
from marchland.mapping.model import Region, Site
from marchland.render.rule_marks import ZoneTag


class RegionLabel(Struct):
    """What one region shows, and where. `leader` is where a line from displaced counters ends.

    `chips` stand in for counters that have no room, one for each player, under all else.
    """

    region: Region
    face: QFont
    lines: Sequence[tuple[QRectF, str]] = ()
    counters: Sequence[tuple[QRectF, Counter]] = ()
    star: QRectF | None = None
    points_box: QRectF | None = None
    badges: Sequence[tuple[QRectF, Badge]] = ()
    leader: QPointF | None = None
    sites: Sequence[tuple[QRectF, Site]] = ()
    captions: Sequence[tuple[QRectF, str]] = ()
    chips: Sequence[tuple[QRectF, str]] = ()
    zone_tags: Sequence[tuple[QRectF, ZoneTag]] = ()
    # Whether `lines` holds only the start of a name that has no room.
    is_elided: bool = False

    @property
    def boxes(self) -> list[QRectF]:
        return self.own_boxes + [box for box, _ in (*self.sites, *self.captions, *self.zone_tags)]

    @property
    def own_boxes(self) -> list[QRectF]:
        """The boxes without those of the region's sites and zones."""
        marks = [box for box in (self.star, self.points_box) if box is not None]
        return marks + [box for box, _ in (*self.lines, *self.counters, *self.badges)]
