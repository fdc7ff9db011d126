"""JSON as it is found: also a value a line, edited by hand, or wrapped for a web page."""

import json
import re
from collections.abc import Iterator
from typing import Any

from marchland.files.size_limits import MAX_FEATURES, MAX_NODES, MAX_VERTICES
from marchland.problems import MarchlandError, Problem, ProblemsError

# Comments, a Markdown fence, or `var states =`, as in the data of Leaflet maps.
_PREAMBLE = re.compile(
    r"(?:\s|//[^\n]*|/\*(?>.*?\*/)|```\w*|(?:export\s+)?(?:var|let|const)\s+[\w$]+\s*=)*+(?=[{\[])",
    re.DOTALL,
)
_STRING = r'("(?:[^"\\]++|\\.)*+"?)'
_COMMENT = re.compile(_STRING + r"|//[^\n]*|/\*.*?(?:\*/|\Z)|```\w*", re.DOTALL)
_STRAY_MARK = re.compile(_STRING + r"|,(?=\s*+[\]}])|;(?=\s*+\Z)", re.DOTALL)


def is_json(text: str) -> bool:
    return _PREAMBLE.match(text) is not None


def parse_json_values(text: str) -> list[Any]:
    """Parse the values of a text that `is_json`. Raises `ProblemsError` with a mistake's place."""
    _refuse_if_too_large(text)
    try:
        return list(_documents(text))
    except ProblemsError:
        # What is not JSON becomes spaces, so that a mistake keeps its line and column.
        for pattern in (_COMMENT, _STRAY_MARK):
            text = pattern.sub(lambda found: found[1] or _blanked(found[0]), text)
        preamble = found[0] if (found := _PREAMBLE.match(text)) else ""
        return list(_documents(_blanked(preamble) + text[len(preamble) :]))


def _refuse_if_too_large(text: str) -> None:
    """Check the limits by counting marks, as decoded JSON can take 30 times its text's memory."""
    if text.count("[") > MAX_VERTICES or text.count(",") > 3 * MAX_VERTICES:
        raise MarchlandError(f"It has more than {MAX_VERTICES:,} vertices. Simplify it first.")
    if text.count("{") > MAX_NODES:
        raise MarchlandError(f"It holds more than {MAX_NODES:,} values.")
    if text.count('Polygon"') > MAX_FEATURES:
        raise MarchlandError(f"It has more than {MAX_FEATURES:,} features.")


def _blanked(text: str) -> str:
    return "\n".join(" " * len(line) for line in text.split("\n"))


def _documents(text: str) -> Iterator[Any]:
    """Yield one JSON value, or several in a row, as in files with a feature on each line."""
    decoder, start = json.JSONDecoder(strict=False), 0
    blank = re.compile(r"[\s\x1e]*")
    while (gap := blank.match(text, start)) and gap.end() < len(text):
        try:
            document, start = decoder.raw_decode(text, gap.end())
        except json.JSONDecodeError as error:
            cause = error.msg.lower().removesuffix(" at").removesuffix(" starting")
            if error.pos >= len(text.rstrip()) or "unterminated" in cause:
                cause = "it breaks off"
            message = f"The JSON is damaged at column {error.colno}: {cause}."
            raise ProblemsError([Problem(message, line=error.lineno)]) from None
        except ValueError:
            raise MarchlandError("It holds a number with thousands of digits.") from None
        yield document
