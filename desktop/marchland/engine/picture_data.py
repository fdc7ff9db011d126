"""One picture of the user's as a string: its limits, and its header read without decoding it.

The start screen loads this module, so it must import no model.
"""

import base64
import struct
from typing import NamedTuple

from marchland.problems import MarchlandError

MAX_PICTURES = 100
MAX_PICTURE_SIDE = 128
# Even noise of the largest size fits as a PNG.
MAX_PICTURE_BYTES = 70_000
TOO_MANY_PICTURES = f"A scenario can hold at most {MAX_PICTURES} pictures of its own."

_PREFIX = "picture;base64,"
_PNG_START = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"
_JPEG_FRAME_MARKERS = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}


class PictureHeader(NamedTuple):
    format: str
    width: int
    height: int


def is_picture(value: str) -> bool:
    return value.startswith(_PREFIX)


def picture_from_base64(text: str) -> str:
    return _PREFIX + "".join(text.split())


def base64_of(picture: str) -> str:
    return picture.removeprefix(_PREFIX)


def picture_header(data: bytes) -> PictureHeader | None:
    """Return the format and size of a PNG or JPEG without decoding it, or None if it is neither."""
    if data.startswith(_PNG_START) and len(data) >= 24:
        return PictureHeader("png", *struct.unpack_from(">II", data, 16))
    at = 2
    while data.startswith(b"\xff\xd8") and at + 9 <= len(data) and data[at] == 0xFF:
        marker, length, height, width = struct.unpack_from(">xBHxHH", data, at)
        if marker in _JPEG_FRAME_MARKERS:
            return PictureHeader("jpeg", width, height)
        at += 1 if marker == 0xFF else 2 + length
    return None


def checked_picture(picture: str) -> tuple[bytes, PictureHeader]:
    """Return a picture's bytes and header, or raise the predicate of a sentence on what is wrong."""
    text = base64_of(picture)
    if len(text.rstrip("=")) * 3 // 4 > MAX_PICTURE_BYTES:
        raise MarchlandError(f"has more than {MAX_PICTURE_BYTES:,} bytes")
    try:
        data = base64.b64decode(text, validate=True)
    except ValueError:
        raise MarchlandError("must be a PNG or JPEG file in base64") from None
    if not (header := picture_header(data)):
        raise MarchlandError("is neither a PNG nor a JPEG")
    if max(header.width, header.height) > MAX_PICTURE_SIDE:
        raise MarchlandError(
            f"has {header.width:,} × {header.height:,} pixels,"
            f" and may have {MAX_PICTURE_SIDE} × {MAX_PICTURE_SIDE}"
        )
    return data, header
