"""Small picture files for tests."""

import base64

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QColor, QImage, QImageWriter

from marchland.engine.picture_data import picture_from_base64


def picture_bytes(width=4, height=4, colour="#00ff00", kind="png"):
    image, buffer = QImage(width, height, QImage.Format.Format_RGB32), QBuffer()
    image.fill(QColor(colour))
    QImageWriter(buffer, kind.encode()).write(image)
    return buffer.data().data()


def picture(*args, **more):
    return picture_from_base64(base64.b64encode(picture_bytes(*args, **more)).decode())
