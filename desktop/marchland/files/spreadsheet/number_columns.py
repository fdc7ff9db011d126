"""Reads a column of numbers that are stored as text, with one decimal mark for all of it."""

import math
import re
from collections.abc import Sequence
from typing import NamedTuple

from marchland.text import quote_text

POINT, COMMA = ".", ","
_LONGEST = 400


class ExactNumber(str):
    """The text of a value that was stored as a number. Its point is always a decimal point."""


class NumberColumn(NamedTuple):
    """The `values` of a column, with None for what is no number.

    `doubt` is a sentence if the column does not settle its decimal mark. The values are then a
    guess: a mark before exactly three digits is taken to set thousands apart.
    """

    values: list[float | None]
    ambiguity: str = ""


def _pattern(decimal: str, thousands: str) -> re.Pattern[str]:
    groups = rf"(?:[{thousands}]\d{{3}})+|(?:[\s'’]\d{{3}})+"
    # Groups of two are India's: 12,34,567.
    grouped = rf"[1-9]\d{{0,2}}(?:{groups})|[1-9]\d?(?:,\d\d)+,\d{{3}}"
    fraction = rf"[{decimal}]\d"
    return re.compile(
        rf"[-+]?(?:(?:{grouped})(?:{fraction}*)?|(?:\d+(?:{fraction}*)?|{fraction}+)(?:[eE][-+]?\d+)?)"
    )


_PATTERNS = {POINT: _pattern(POINT, COMMA), COMMA: _pattern(COMMA, POINT)}


def values_by_decimal_mark(text: str) -> dict[str, float]:
    """Return the number that the text is, by each decimal mark with which it is one."""
    if isinstance(text, ExactNumber):
        return dict.fromkeys(_PATTERNS, float(text))
    text, found = text.strip().replace("−", "-"), {}
    for mark, pattern in _PATTERNS.items():
        if len(text) <= _LONGEST and pattern.fullmatch(text) and text.count(mark) <= 1:
            number = float(re.sub(rf"[^-+\deE{mark}]", "", text).replace(mark, POINT))
            if math.isfinite(number):
                found[mark] = number
    return found


def read_column(texts: Sequence[str], decimal_mark: str = "") -> NumberColumn:
    """Read every text with the decimal mark that the column shows, as `1,5` or `1.200.000` do.

    `decimal_mark` decides where the column shows none, or both.
    """
    cells = [values_by_decimal_mark(text) for text in texts]
    # For each mark, a text that can be read with that mark alone.
    proofs = {next(iter(it)): text for text, it in zip(texts, cells, strict=True) if len(it) == 1}
    mark = next(iter(proofs)) if len(proofs) == 1 else decimal_mark
    values = [it[mark] if mark in it else max(it.values(), key=abs, default=None) for it in cells]
    if mark:
        return NumberColumn(values)
    if proofs:
        both = f"{quote_text(proofs[POINT])} and {quote_text(proofs[COMMA])}"
        return NumberColumn(values, f"{both} are written with different decimal marks.")
    for text, cell in zip(texts, cells, strict=True):
        if len(set(cell.values())) > 1:
            large, small = (f"{it:g}" for it in sorted(cell.values(), key=abs, reverse=True))
            ambiguity = f"{quote_text(text)} could be thousands or decimals: {large} or {small}."
            return NumberColumn(values, ambiguity)
    return NumberColumn(values)
