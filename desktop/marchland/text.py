"""Small helpers for ids and for messages in plain English."""

import difflib
import re
import unicodedata
from collections.abc import Container, Iterable, Sequence
from fractions import Fraction
from itertools import islice

# Comparing every wrong id of a file with every id of a huge map would take minutes.
_MOST_CANDIDATES = 1000


def pluralise(count: int, singular: str, plural: str = "") -> str:
    return f"{count} {singular if count == 1 else plural or singular + 's'}"


def join_words(items: Sequence[str], conjunction: str = "and", most: int = 0) -> str:
    """Join items as `a, b and c`. With `most`, a longer list ends in `and 3 more`."""
    if most and len(items) > most:
        items = [*items[:most], f"{len(items) - most} more"]
    if len(items) < 2:
        return "".join(items)
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}"


def percent(chance: Fraction) -> str:
    """Format a chance as a whole percentage, never rounded to a certainty that it is not."""
    whole = round(chance * 100)
    if whole == 0 and chance > 0:
        return "under 1%"
    return "over 99%" if whole == 100 and chance < 1 else f"{whole}%"


def possessive(name: str) -> str:
    return f"{name}’" if name.endswith("s") else f"{name}’s"


def quote_text(text: str) -> str:
    """Put a user's text in quotes for a message, cut short if it is long."""
    return f"“{text if len(text) <= 60 else text[:57] + '…'}”"


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """Return a sentence, with a leading space, that offers the nearest known word; or ""."""
    by_folded = {name.casefold(): name for name in islice(known, _MOST_CANDIDATES + 1)}
    if len(by_folded) > _MOST_CANDIDATES:
        return ""
    nearest = difflib.get_close_matches(word.casefold()[:100], by_folded, n=1, cutoff=0.6)
    return f" Did you mean {quote_text(by_folded[nearest[0]])}?" if nearest else ""


def without_accents(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))


def slug(name: str, fallback: str) -> str:
    return re.sub(r"[\W_]+", "-", without_accents(name).lower())[:60].strip("-") or fallback


def unique_id(base: str, taken: Container[str], separator: str = "-") -> str:
    """Return `base`, or else the first free of `base-2`, `base-3`… `base-7` goes on to `base-8`."""
    numbered = re.fullmatch(rf"(.+){separator}([1-9][0-9]{{0,5}})", base)
    stem, number = (numbered[1], int(numbered[2])) if numbered else (base, 1)
    candidate = base
    while candidate in taken:
        number += 1
        candidate = f"{stem}{separator}{number}"
    return candidate
