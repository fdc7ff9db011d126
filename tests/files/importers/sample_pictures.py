"""Small picture files for the importers' tests."""

import numpy as np
from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage, QImageWriter


def picture_file(rows, kind="png"):
    """The bytes of a file of these rows of greys or of RGB."""
    rows = np.ascontiguousarray(np.dstack([rows] * 3) if rows.ndim == 2 else rows, dtype=np.uint8)
    height, width = rows.shape[:2]
    buffer = QBuffer()
    image = QImage(rows.data, width, height, 3 * width, QImage.Format.Format_RGB888)
    QImageWriter(buffer, kind.encode()).write(image)
    return bytes(buffer.data().data())
