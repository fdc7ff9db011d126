"""Free room on a sheet, to the pixel, for marks too small for the screen's layout."""

import math

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF


class Ink:
    """Which pixels of the sheet are taken. Beyond its edge all are."""

    def __init__(self, sheet: QRectF) -> None:
        self._sheet = sheet
        self._taken = np.zeros((int(sheet.height()) + 1, int(sheet.width()) + 1), bool)

    def _pixels(self, box: QRectF) -> tuple[slice, slice]:
        box = box.intersected(self._sheet).translated(-self._sheet.topLeft())
        return (
            slice(int(box.top()), math.ceil(box.bottom())),
            slice(int(box.left()), math.ceil(box.right())),
        )

    def is_free(self, box: QRectF) -> bool:
        return self._sheet.contains(box) and not self._taken[self._pixels(box)].any()

    def take(self, box: QRectF, margin: float = 2) -> None:
        self._taken[self._pixels(box.adjusted(-margin, 0, margin, 0))] = True


def around(centre: QPointF, width: float, height: float) -> QRectF:
    return QRectF(round(centre.x() - width / 2), round(centre.y() - height / 2), width, height)


def leader_from(box: QRectF, anchor: QPointF) -> QLineF:
    """From the nearest point of the box."""
    x = min(max(anchor.x(), box.left()), box.right())
    return QLineF(QPointF(x, min(max(anchor.y(), box.top()), box.bottom())), anchor)


def dots(line: QLineF) -> list[QRectF]:
    count = int(line.length())
    return [around(line.pointAt(step / count), 1, 1) for step in range(count)]
