import struct
import zlib

import numpy as np
import pytest
from PySide6.QtGui import QImage

from marchland.render.export.png_encoder import png_bytes

FORMATS = QImage.Format


def noise(width, height, format_):
    pixels = np.random.default_rng(0).integers(0, 256, (height, width, 4), np.uint8)
    return QImage(pixels.data, width, height, FORMATS.Format_ARGB32).convertToFormat(format_).copy()


@pytest.mark.parametrize("size", [(1, 1), (7, 3), (1023, 514)])
@pytest.mark.parametrize(
    "format_", [FORMATS.Format_RGB32, FORMATS.Format_ARGB32, FORMATS.Format_Grayscale8]
)
def test_a_picture_reads_back_the_same(size, format_):
    image = noise(*size, format_)
    image.setDotsPerMeterX(5000)
    read = QImage.fromData(png_bytes(image))
    assert read == image
    assert read.dotsPerMeterX() == 5000


def test_the_strips_make_one_stream_with_its_checksum():
    data, at, stream = png_bytes(noise(1000, 600, FORMATS.Format_RGB32)), 8, b""
    while at < len(data):
        length, kind = struct.unpack_from(">I4s", data, at)
        stream += data[at + 8 : at + 8 + length] * (kind == b"IDAT")
        at += length + 12
    assert len(zlib.decompress(stream)) == 600 * 3001
