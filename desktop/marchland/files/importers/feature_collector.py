"""Turns a file's values into text, names and lists that are safe to show and to save."""

import math
import re
import unicodedata
from collections.abc import Sequence

from marchland.problems import one_line
from marchland.text import join_words

_SURROGATE = re.compile("[\ud800-\udfff]")
_LONGEST_NAME = 120


def first_few(names: Sequence[str]) -> str:
    """List names for a line of the report, cutting long names and long lists short."""
    return join_words([name[:60] for name in names], most=100)


def tidy_name(text: str) -> str:
    """Return text as a name: on one line, and not too long."""
    text = unicodedata.normalize("NFC", value_text(text[:1000]))
    return " ".join(one_line(text).split())[:_LONGEST_NAME].strip()


def value_text(value: object) -> str:
    if isinstance(value, str) and value.isascii():
        return value
    if isinstance(value, float):
        value = None if not math.isfinite(value) else int(value) if value.is_integer() else value
    if value is None or isinstance(value, dict | list):
        return ""
    # JSON can spell half of a surrogate pair, which no file can hold.
    return _SURROGATE.sub("\ufffd", str(value))
