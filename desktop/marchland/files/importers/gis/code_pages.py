"""Finds the encoding of a shapefile's table, which a .cpg file or a byte of the .dbf may name."""

import codecs
import re
from collections.abc import Sequence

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


def table_encoding(texts: Sequence[bytes], cpg: bytes, driver: int, notes: list[str]) -> str:
    """Return the encoding of `texts`, which are the table's values that are not ASCII.

    Text that reads as UTF-8 is that, since programs often leave the old declarations behind.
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
    notes.append(
        "It does not say how its text is encoded, so Windows-1252 was assumed. If names look wrong,"
        " put the encoding, such as 1251, in a .cpg file of the same name."
    )
    return "cp1252"
