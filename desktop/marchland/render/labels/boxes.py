"""Boxes for marks, on whole pixels, and places to try for them."""

import math
from collections.abc import Iterator, Sequence
from itertools import chain, product

from PySide6.QtCore import QPointF, QRectF

# In pixels between the marks of one region.
GAP = 1.0


def places_around(centre: QPointF, reach: int) -> Iterator[QPointF]:
    """Yield places for a mark on a leader line, from near to far."""
    distances = chain(range(20, 40, 6), range(40, reach, 12))
    for distance, turn in product(distances, range(12)):
        angle = turn * math.pi / 6
        yield centre + QPointF(math.sin(angle) * 1.4, math.cos(angle)) * distance


def box_at(x: float, y: float, width: float, height: float) -> QRectF:
    return QRectF(round(x - width / 2), round(y - height / 2), width, height)


def boxes_in_rows(
    widths: Sequence[float], height: float, per_row: int, centre: QPointF
) -> list[QRectF]:
    return [
        QRectF(round(centre.x() + dx), round(centre.y() + dy), width, height)
        for dx, dy, width in offsets_in_rows(widths, height, per_row)
    ]


def offsets_in_rows(
    widths: Sequence[float], height: float, per_row: int
) -> list[tuple[float, float, float]]:
    """Return the left, top and width of each box, measured from the centre of all."""
    rows = [widths[start : start + per_row] for start in range(0, len(widths), per_row)]
    top = -len(rows) * (height + GAP) / 2
    offsets = []
    for row in rows:
        left = -(sum(row) + GAP * (len(row) - 1)) / 2
        for width in row:
            offsets.append((left, top, width))
            left += width + GAP
        top += height + GAP
    return offsets
