"""The user's own pictures, as units' symbols and players' flags.

In memory such a `symbol` or `flag` holds the picture itself, so drawing needs no look-up and an unused
picture is simply gone. A file lists each once under `pictures`, and refers to it by name.
"""

import base64
import struct
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from msgspec.structs import replace

from marchland.engine.scenario import Scenario
from marchland.problems import KeyPath, MarchlandError
from marchland.records import Record
from marchland.text import slug, unique_id

MAX_PICTURES = 100
MAX_PICTURE_SIDE = 128
# Even noise of the largest size fits as a PNG.
MAX_PICTURE_BYTES = 70_000
TOO_MANY_PICTURES = f"A scenario can hold at most {MAX_PICTURES} pictures of its own."

_PREFIX = "picture;base64,"
_FIELDS = ("symbol", "flag")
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
    text = picture.removeprefix(_PREFIX)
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


def symbols_and_flags(scenario: Scenario) -> Iterator[tuple[KeyPath, str, str]]:
    """Yield each `symbol` and `flag` that is set: its path, the id of what has it, and its value."""

    def search(value: Any, path: KeyPath) -> Iterator[tuple[KeyPath, str, str]]:
        for key, item in _parts(value):
            if not isinstance(item, str):
                yield from search(item, (*path, key))
            elif item and key in _FIELDS and isinstance(value, Record):
                yield (*path, key), str(getattr(value, "id", path[-1])), item

    for number, player in enumerate(scenario.players):
        if player.flag:
            yield ("players", number, "flag"), player.id, player.flag
    yield from search(scenario.tables, ("tables",))


def pictures_in(scenario: Scenario) -> list[str]:
    """Return the pictures that a scenario uses, each once."""
    return list(dict.fromkeys(it for _, _, it in symbols_and_flags(scenario) if is_picture(it)))


def with_pictures_listed(scenario: Scenario) -> Scenario:
    """Return the scenario as a file holds it. Each picture is named after the first that uses it."""
    uses = list(symbols_and_flags(scenario))
    taken, names = {value for _, _, value in uses}, dict[str, str]()
    for path, user, value in uses:
        if is_picture(value) and value not in names:
            names[value] = unique_id(f"{slug(user, 'own')}-{path[-1]}", taken)
            taken.add(names[value])
    if not names:
        return scenario
    listed = {name: picture.removeprefix(_PREFIX) for picture, name in names.items()}
    return replace(_with_values_replaced(scenario, names), pictures=listed)


def with_pictures_inlined(scenario: Scenario) -> Scenario:
    """Return a file's scenario with each name of a picture replaced by the picture."""
    pictures = {name: picture_from_base64(text) for name, text in scenario.pictures.items()}
    return replace(_with_values_replaced(scenario, pictures), pictures={}) if pictures else scenario


def _with_values_replaced(scenario: Scenario, new: Mapping[str, str]) -> Scenario:
    for path, _, value in list(symbols_and_flags(scenario)):
        if value in new:
            scenario = _with_value_at(scenario, path, new[value])
    return scenario


def _parts(value: Any) -> Iterator[tuple[Any, Any]]:
    if isinstance(value, Record):
        yield from ((it, getattr(value, it)) for it in value.__struct_fields__ if it != "extra")
    elif isinstance(value, dict | tuple):
        yield from value.items() if isinstance(value, dict) else enumerate(value)


def _with_value_at(holder: Any, path: KeyPath, new: str) -> Any:
    if not path:
        return new
    key: Any = path[0]
    if isinstance(holder, Record):
        return replace(holder, **{key: _with_value_at(getattr(holder, key), path[1:], new)})
    item = _with_value_at(holder[key], path[1:], new)
    if isinstance(holder, dict):
        return holder | {key: item}
    return (*holder[:key], item, *holder[key + 1 :])
