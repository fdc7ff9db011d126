"""The picture to trace: reading a user's file, and decoding what a map holds."""

import base64
import binascii
from functools import lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QBuffer, QByteArray, QSize, Qt
from PySide6.QtGui import QImage, QImageIOHandler, QImageReader, QImageWriter, QPainter

from marchland.files.saving.disk import read_bytes
from marchland.geometry.shapes import Bounds
from marchland.mapping.model import Background
from marchland.problems import MarchlandError

PICTURE_ENDINGS = (".png", ".jpg", ".jpeg", ".bmp", ".gif")
# Enough to trace from, and small enough to travel inside the map's file.
LONGEST_SIDE = 2600
_QUALITY = 82
# A province picture cannot be scaled down, and the largest have 16,384 × 8,192 pixels.
_MOST_IMPORTED_MB = 512


def decode_raster(data: bytes, keeps_size: bool = False) -> QImage:
    """Decode a picture, upright as the camera held it and no larger than is needed.

    With `keeps_size` only a JPEG is scaled down, since it has no exact colours to lose.
    """
    buffer = QBuffer()
    buffer.setData(QByteArray(data))
    reader = QImageReader(buffer)
    if f".{bytes(reader.format().data()).decode()}" not in PICTURE_ENDINGS:
        raise MarchlandError("it is not a PNG, JPEG, BMP or GIF picture")
    reader.setAutoTransform(True)
    size, limit = reader.size(), QSize(LONGEST_SIDE, LONGEST_SIDE)
    is_huge = size.width() * size.height() * 4 > reader.allocationLimit() << 20
    if is_huge and not reader.supportsOption(QImageIOHandler.ImageOption.ScaledSize):
        raise MarchlandError(
            f"at {size.width()} × {size.height()} pixels it is too large. Scale it down first"
        )
    keeps_size = keeps_size and reader.format().data() != b"jpeg"
    if max(size.width(), size.height()) > LONGEST_SIDE and not keeps_size:
        reader.setScaledSize(
            size.scaled(limit, Qt.AspectRatioMode.KeepAspectRatio).expandedTo(QSize(1, 1))
        )
    image = reader.read()
    if image.isNull():
        raise MarchlandError("it is too large. Scale it down first" if is_huge else "it is damaged")
    return image


def pixels_of(data: bytes) -> NDArray[np.uint8]:
    """Return a picture file as rows of RGBA, for the importer."""
    usual_limit = QImageReader.allocationLimit()
    QImageReader.setAllocationLimit(_MOST_IMPORTED_MB)
    try:
        image = decode_raster(data, keeps_size=True)
        image.convertTo(QImage.Format.Format_RGBA8888)
    except MarchlandError as error:
        raise MarchlandError(f"The picture cannot be used: {error}.") from None
    finally:
        QImageReader.setAllocationLimit(usual_limit)
    return (
        np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), image.width(), 4).copy()
    )


def read_picture(path: Path) -> str:
    """Return the file as a `Background.image`. Encoding it anew also drops a photo's place and date."""
    data = read_bytes(path)
    try:
        image = decode_raster(data)
    except MarchlandError as error:
        raise MarchlandError(f"{path.name} cannot be used: {error}.") from None
    return encode_background(image)


def encode_background(image: QImage) -> str:
    """Return a picture as a `Background.image`, on white and no larger than is needed."""
    if max(image.width(), image.height()) > LONGEST_SIDE:
        size = image.size().scaled(LONGEST_SIDE, LONGEST_SIDE, Qt.AspectRatioMode.KeepAspectRatio)
        smooth = Qt.TransformationMode.SmoothTransformation
        image = image.scaled(size.expandedTo(QSize(1, 1)), mode=smooth)
    flat = QImage(image.size(), QImage.Format.Format_RGB32)
    flat.fill(Qt.GlobalColor.white)
    image.setDevicePixelRatio(1)
    with QPainter(flat) as painter:
        painter.drawImage(0, 0, image)
    buffer = QBuffer()
    writer = QImageWriter(buffer, b"jpeg")
    writer.setQuality(_QUALITY)
    writer.write(flat)
    return base64.b64encode(buffer.data().data()).decode()


@lru_cache(maxsize=2)
def image_of(encoded: str) -> QImage:
    """Decode a `Background.image`. The image is null if the text is not a picture."""
    try:
        return decode_raster(base64.b64decode(encoded))
    except (MarchlandError, binascii.Error, ValueError):
        return QImage()


def bounds_of_background(background: Background) -> Bounds:
    image, (left, top) = image_of(background.image), background.at
    height = background.width * (image.height() / image.width() if image.width() else 1)
    return left, top, left + background.width, top + height
