"""Finds the encoding of a shapefile's table, which a .cpg file or a byte of the .dbf may name."""

import codecs
import re
from collections.abc import Sequence
from contextlib import suppress

from marchland.geometry.shapes import Point

# By encoding, the bytes that name it. Many programs write 0x57 whatever they mean, so it is not here.
_LANGUAGE_DRIVERS = {
    "cp437": "01 09 0b 0d 0f 11 15 18 19 1b",
    "cp850": "02 0a 0e 10 12 14 16 1a 1d 25 37",
    "cp852": "1f 22 23 40 64 87",
    "cp737": "6a 86", "cp857": "6b 88", "cp860": "24", "cp861": "67", "cp863": "1c 6c",
    "cp865": "08 17 66", "cp866": "26 65", "cp874": "50 7c", "cp932": "13 7b", "cp936": "4d 7a",
    "cp949": "4e 79", "cp950": "4f 78", "cp1250": "c8", "cp1251": "c9", "cp1252": "03 58 59",
    "cp1253": "cb", "cp1254": "ca", "cp1255": "7d", "cp1256": "7e", "cp1257": "cc",
    "mac_roman": "04", "mac_cyrillic": "96", "mac_latin2": "97", "mac_greek": "98",
}  # fmt: skip
# Where Windows has another code page than 1252, as west, south, east and north. The first that fits counts.
_LATIN_LANDS = (
    ("cp1257", (20.9, 54.2, 28.3, 59.8)), ("cp1250", (13.8, 42.2, 30, 54.9)),
    ("cp1254", (26, 36, 45, 42.1)),
)  # fmt: skip
_OTHER_LANDS = (
    ("cp950", (119.3, 21.8, 122.1, 25.4)), ("cp950", (113.8, 22.1, 114.5, 22.55)),
    ("cp949", (124.5, 33, 129.6, 40)), ("cp932", (127, 24, 146, 41)),
    ("cp932", (139, 41, 146, 45.6)), ("cp874", (97, 5, 106, 20.5)),
    ("gb18030", (75, 17, 135, 50)), ("cp1253", (19, 34.5, 28.5, 41.2)),
    ("cp1255", (34.2, 29.4, 35.6, 33.3)), ("cp1256", (-17, 10, 75, 38.5)),
    ("cp1251", (18, 38.5, 180, 82)),
)  # fmt: skip


def table_encoding(
    texts: Sequence[bytes], cpg: bytes, driver: int, place: Point | None, notes: list[str]
) -> str:
    """Return the encoding of `texts`, which are the table's values that are not ASCII.

    Text that reads as UTF-8 is that, since programs often leave the old declarations behind. If
    nothing names an encoding, it is the usual one at `place`, a longitude and latitude.
    """
    # A full column may cut the last letter in half, which an unfinished decoding allows.
    decoder = codecs.getincrementaldecoder("utf-8")
    try:
        if not texts or not "".join(decoder().decode(text) for text in texts).isascii():
            return "utf-8"
    except UnicodeError:
        pass
    said = cpg[:40].decode("ascii", "ignore").strip().lower()
    said = re.sub(r"^(?:(?:iso)?[ _-]?8859[ _-]?|2859(?=\d$))", "iso8859-", said)
    said = re.sub(r"^(?:ansi|oem|windows|cp)?[ _-]?(?=\d+$)", "cp", said)
    named = [name for name, codes in _LANGUAGE_DRIVERS.items() if driver in bytes.fromhex(codes)]
    for name in (said, *named):
        try:
            b"\xe4 ".decode(name, "replace")
            if codecs.lookup(name).name != "utf-8" and b"Name".decode(name) == "Name":
                return name
        except (LookupError, ValueError):
            continue
    name = _usual_at(place, texts) if place else "cp1252"
    notes.append(
        f"It does not say how its text is encoded, so {name.replace('cp', 'Windows-')} was assumed."
        " If names look wrong, put the encoding, such as 1251, in a .cpg file of the same name."
    )
    return name


def _usual_at(place: Point, texts: Sequence[bytes]) -> str:
    """Return the code page of a place. Names in Latin letters may come from a foreign atlas."""
    letters = re.sub(rb"[^A-Za-z\x80-\xff]", b"", b"".join(texts))
    is_latin = 2 * len(letters.decode("ascii", "ignore")) >= len(letters)
    is_latin |= not any(re.search(rb"[\x80-\xff]{3}", text) for text in texts)
    for name, (west, south, east, north) in _LATIN_LANDS if is_latin else _OTHER_LANDS:
        if west <= place[0] <= east and south <= place[1] <= north:
            with suppress(UnicodeError):
                for text in texts:
                    codecs.getincrementaldecoder(name)().decode(text)
                return name
    return "cp1252"
