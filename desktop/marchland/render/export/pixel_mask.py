"""A pixel mask of the free room on an exported map, for marks too small for the screen's layout."""

import math
from collections.abc import Iterable, Iterator
from functools import reduce
from operator import or_

from PySide6.QtCore import QLineF, QPointF, QRectF

Offset = tuple[int, int]


class PixelMask:
    """Which pixels of an area are taken, as a bit mask for each row. Beyond its edge all are."""

    def __init__(self, area: QRectF) -> None:
        self._left, self._top = area.left(), area.top()
        self._width, self._height = int(area.width()), int(area.height())
        self._rows = [0] * self._height

    def _pixels(self, box: QRectF) -> tuple[int, int, int, int]:
        left, top = box.x() - self._left, box.y() - self._top
        right, bottom = left + box.width(), top + box.height()
        return math.floor(left), math.floor(top), math.ceil(right), math.ceil(bottom)

    def free_offsets(self, box: QRectF, offsets: Iterable[Offset]) -> Iterator[Offset]:
        """Yield the offsets by which `box` can be moved onto free pixels."""
        left, top, right, bottom = self._pixels(box)
        bits, bands = (1 << (right - left)) - 1, dict[int, int]()
        for dx, dy in offsets:
            if -left <= dx <= self._width - right and -top <= dy <= self._height - bottom:
                if (band := bands.get(dy)) is None:
                    band = bands[dy] = reduce(or_, self._rows[top + dy : bottom + dy], 0)
                if not band >> (left + dx) & bits:
                    yield dx, dy

    def is_free(self, box: QRectF) -> bool:
        return any(self.free_offsets(box, [(0, 0)]))

    def take(self, box: QRectF, margin: float = 2) -> None:
        left, top, right, bottom = self._pixels(box.adjusted(-margin, 0, margin, 0))
        left, right = max(0, left), min(self._width, right)
        if left < right:
            rows, bits = slice(max(0, top), max(0, bottom)), (1 << right) - (1 << left)
            self._rows[rows] = [row | bits for row in self._rows[rows]]

    def crossings(self, line: QLineF, spare: int) -> int:
        """Return how many pixels of `line` are taken, leaving out the last `spare`."""
        dots = self._dots(line)[:-spare]
        return sum(not self._has(x, y) or self._rows[y] >> x & 1 for x, y in dots)

    def take_line(self, line: QLineF) -> None:
        for x, y in self._dots(line):
            if self._has(x, y):
                self._rows[y] |= 1 << x

    def _has(self, x: int, y: int) -> bool:
        return 0 <= x < self._width and 0 <= y < self._height

    def _dots(self, line: QLineF) -> list[Offset]:
        count, dx, dy = int(line.length()), line.dx(), line.dy()
        x, y = line.x1() - self._left, line.y1() - self._top
        return [
            (math.floor(x + dx * n / count), math.floor(y + dy * n / count)) for n in range(count)
        ]


def box_centred_on(centre: QPointF, width: float, height: float) -> QRectF:
    return QRectF(round(centre.x() - width / 2), round(centre.y() - height / 2), width, height)


def leader_from(box: QRectF, anchor: QPointF) -> QLineF:
    """Return the line from the nearest point of the box to `anchor`."""
    x = min(max(anchor.x(), box.left()), box.right())
    return QLineF(QPointF(x, min(max(anchor.y(), box.top()), box.bottom())), anchor)
