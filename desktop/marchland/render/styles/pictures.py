"""Decodes and paints the user's own pictures: units' symbols and players' flags."""

import math
from functools import lru_cache

from PySide6.QtCore import QBuffer, QByteArray, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QImageReader, QPaintEngine, QPainter, QPen

from marchland.engine.picture_data import MAX_PICTURES, checked_picture
from marchland.problems import MarchlandError

_PLATE = QColor("#fbf8f0")
# How far a channel may be from black or white in a picture that counts as a silhouette.
_NEARLY = 56
# An SVG export holds a copy for each counter.
_SVG_SIZE = QSize(64, 64)


@lru_cache(maxsize=2 * MAX_PICTURES)
def decode_picture(picture: str) -> QImage:
    """Decode a picture as the PNG or JPEG that its header says. The image is null if that fails."""
    try:
        data, header = checked_picture(picture)
    except MarchlandError:
        return QImage()
    buffer = QBuffer()
    buffer.setData(QByteArray(data))
    reader = QImageReader(buffer, header.format.encode())
    reader.setAutoDetectImageFormat(False)
    if reader.size() != QSize(header.width, header.height):
        return QImage()
    return reader.read().convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)


@lru_cache(maxsize=2 * MAX_PICTURES)
def _is_silhouette(picture: str) -> bool:
    """Whether a picture is all black or all white, on a clear ground."""
    image = decode_picture(picture).convertToFormat(QImage.Format.Format_RGBA8888)
    pixels = bytes(image.constBits())
    solid = [pixels[at : at + 3] for at in range(0, len(pixels), 4) if pixels[at + 3] > 127]
    channels = b"".join(solid)
    is_cut_out = 0 < len(solid) < len(pixels) // 4
    return is_cut_out and (max(channels) < _NEARLY or min(channels) > 255 - _NEARLY)


@lru_cache(maxsize=4 * MAX_PICTURES)
def _prepared(picture: str, size: tuple[int, int], tint: str) -> QImage:
    """Return a picture scaled and tinted. A PDF holds an image once if it is the same object."""
    smooth = Qt.TransformationMode.SmoothTransformation
    image = decode_picture(picture).scaled(QSize(*size), mode=smooth).copy()
    if tint:
        with QPainter(image) as tinter:
            tinter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
            tinter.fillRect(image.rect(), QColor(tint))
    return image


def paint_picture(
    painter: QPainter, box: QRectF, picture: str, ink: QColor | None = None
) -> QRectF:
    """Paint a picture as large as fits the box, and return where. A damaged one is a blank plate.

    A silhouette takes the `ink`, if there is one. Anything else lies on a light plate, so that it
    shows on every player's colour.
    """
    image = decode_picture(picture)
    if image.isNull():
        painter.fillRect(box, _PLATE)
        return box
    place = QRectF(box)
    place.setSize(QSizeF(image.size()).scaled(box.size(), Qt.AspectRatioMode.KeepAspectRatio))
    place.moveCenter(box.center())
    tint = ink.name() if ink is not None and _is_silhouette(picture) else ""
    if not tint:
        painter.fillRect(place, _PLATE)
    size, engine = image.size(), painter.paintEngine().type()
    if engine == QPaintEngine.Type.Raster:
        # The painter's own filter skips pixels when it shrinks to less than half.
        shown = painter.deviceTransform().mapRect(place)
        size = QSize(math.ceil(shown.width()), math.ceil(shown.height()))
    elif engine == QPaintEngine.Type.SVG:
        size = size.scaled(_SVG_SIZE, Qt.AspectRatioMode.KeepAspectRatio).expandedTo(QSize(1, 1))
    image = _prepared(picture, size.boundedTo(image.size()).toTuple(), tint)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawImage(place, image)
    painter.restore()
    return place


def paint_flag(painter: QPainter, box: QRectF, flag: str, colour: str) -> None:
    """Paint a flag with a border in its player's colour."""
    place = paint_picture(painter, box.adjusted(1, 1, -1, -1), flag)
    painter.setPen(QPen(QColor(colour), 1.2))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRect(place.adjusted(-0.5, -0.5, 0.5, 0.5))
