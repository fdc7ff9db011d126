"""Turns a user's picture file into the small PNG that a scenario keeps as a symbol or flag."""

import base64
from pathlib import Path

from PySide6.QtCore import QBuffer, QSize, Qt
from PySide6.QtGui import QBitmap, QImage, QImageWriter, QPainter, QRegion

from marchland.engine.picture_data import MAX_PICTURE_SIDE, picture_from_base64
from marchland.files.saving.disk import read_bytes
from marchland.problems import MarchlandError
from marchland.render.layers.background_picture import PICTURE_ENDINGS, decode_raster
from marchland.render.svg_picture import render_svg

SYMBOL_ENDINGS = (*PICTURE_ENDINGS, ".svg")
_MOST_SVG_ELEMENTS = 20_000
# Larger than what is kept, since clear margins are cut off.
_SVG_SIDE = 512
_KEEP_RATIO = Qt.AspectRatioMode.KeepAspectRatio


def import_picture(path: Path) -> str:
    """Return a file as a picture within the limits, without its clear margins and its metadata."""
    data = read_bytes(path)
    try:
        if path.suffix.lower() == ".svg":
            image = render_svg(data, _SVG_SIDE, _MOST_SVG_ELEMENTS)
        else:
            image = decode_raster(data)
        image = _trimmed(image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied))
    except MarchlandError as error:
        raise MarchlandError(
            f"{path.name} cannot be used: {str(error).removesuffix('.')}."
        ) from None
    limit = QSize(MAX_PICTURE_SIDE, MAX_PICTURE_SIDE)
    size = image.size().scaled(limit, _KEEP_RATIO).boundedTo(image.size()).expandedTo(QSize(1, 1))
    image = image.scaled(size, mode=Qt.TransformationMode.SmoothTransformation)
    # A new image has none of the old one's texts or colour profile.
    bare = QImage(size, image.format())
    bare.fill(0)
    with QPainter(bare) as painter:
        painter.drawImage(bare.rect(), image)
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(bare)
    return picture_from_base64(base64.b64encode(buffer.data().data()).decode())


def _trimmed(image: QImage) -> QImage:
    box = QRegion(QBitmap.fromImage(image.createAlphaMask())).boundingRect()
    if box.isEmpty():
        raise MarchlandError("nothing shows in it")
    return image.copy(box)
