"""Encodes the pictures that importers find, which needs Qt."""

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage

from marchland.files.importers.source import SourcePicture
from marchland.render.layers.background_picture import (
    LONGEST_SIDE,
    decode_raster,
    encode_background,
)
from marchland.render.svg_picture import render_svg

_MOST_SVG_ELEMENTS = 200_000


def encode_source_picture(picture: SourcePicture, is_mirrored: bool) -> str:
    """Return a picture as a `Background.image` of the shape of its box, or raise `MarchlandError`."""
    content = picture.content
    if not isinstance(content, bytes):
        rows = np.ascontiguousarray(content)
        height, width = rows.shape[:2]
        image = QImage(rows.data, width, height, QImage.Format.Format_RGBA8888).copy()
    elif content.lstrip().startswith(b"<"):
        image = render_svg(content, LONGEST_SIDE, _MOST_SVG_ELEMENTS)
    else:
        image = decode_raster(content)
    left, top, right, bottom = picture.box
    height = round(image.width() * abs((bottom - top) / (right - left)))
    if abs(height - image.height()) > 1 and 0 < height <= 4 * image.height():
        smooth = Qt.TransformationMode.SmoothTransformation
        image = image.scaled(image.width(), height, mode=smooth)
    return encode_background(image.flipped(Qt.Orientation.Vertical) if is_mirrored else image)
