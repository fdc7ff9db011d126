"""Encodes a picture as PNG, several times as fast as Qt and to about the same size.

Qt tries five filters on every row, on one core. A map does as well with one.
"""

import struct
import zlib
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np
from PySide6.QtGui import QImage

# Of 9. At 3 a shaded map takes half as long again, and is four per cent smaller.
_LEVEL = 1
_STRIP_PIXELS = 1 << 18
_UP_FILTER, _ZLIB_HEADER = 2, b"\x78\x01"
# PNG's number for each format.
_COLOUR_TYPES = {
    QImage.Format.Format_Grayscale8: 0,
    QImage.Format.Format_RGB888: 2,
    QImage.Format.Format_RGBA8888: 6,
}


def png_bytes(image: QImage) -> bytes:
    """Return a picture as a PNG file. Its strips are compressed in two threads."""
    width, height = image.width(), image.height()
    header = struct.pack(">IIBB3x", width, height, 8, _COLOUR_TYPES[_stored_format(image)])
    density = struct.pack(">IIB", image.dotsPerMeterX(), image.dotsPerMeterY(), 1)
    chunks = [_chunk(b"IHDR", header), _chunk(b"pHYs", density), _chunk(b"IDAT", _ZLIB_HEADER)]
    rows, checksum = _STRIP_PIXELS // width + 1, zlib.adler32(b"")
    with ThreadPoolExecutor(2) as pool:
        for filtered, chunk in pool.map(partial(_strip, image, rows), range(0, height, rows)):
            checksum = zlib.adler32(filtered, checksum)
            chunks.append(chunk)
    chunks += [_chunk(b"IDAT", struct.pack(">I", checksum)), _chunk(b"IEND", b"")]
    return b"".join([b"\x89PNG\r\n\x1a\n", *chunks])


def _stored_format(image: QImage) -> QImage.Format:
    if image.format() in _COLOUR_TYPES:
        return image.format()
    return QImage.Format.Format_RGBA8888 if image.hasAlphaChannel() else QImage.Format.Format_RGB888


def _strip(image: QImage, rows: int, top: int) -> tuple[memoryview, bytes]:
    """Return some rows, each less the one above, and their chunk of the compressed stream."""
    rows = min(rows, image.height() - top)
    strip = image.copy(0, top - 1, image.width(), rows + 1).convertToFormat(_stored_format(image))
    length = strip.width() * strip.depth() // 8
    pixels = np.frombuffer(strip.constBits(), np.uint8).reshape(rows + 1, -1)[:, :length]
    filtered = np.full((rows, 1 + length), _UP_FILTER, np.uint8)
    np.subtract(pixels[1:], pixels[:-1], out=filtered[:, 1:])
    if not top:
        filtered[0, 1:] = pixels[1]
    stream = zlib.compressobj(_LEVEL, wbits=-zlib.MAX_WBITS)
    ending = zlib.Z_FINISH if top + rows == image.height() else zlib.Z_SYNC_FLUSH
    return filtered.data, _chunk(b"IDAT", stream.compress(filtered.data) + stream.flush(ending))


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
