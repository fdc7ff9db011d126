"""Default colours for players and zones."""

from collections.abc import Iterable

# Ordered so that the first few differ most.
COLOURS = {
    "Red": "#cf4f32",
    "Blue": "#2580bd",
    "Green": "#1f9a6e",
    "Purple": "#8659b5",
    "Orange": "#d9821a",
    "Slate": "#5a688a",
    "Pink": "#cc5c9a",
    "Olive": "#7d8526",
}


def unused_colour(taken: Iterable[str | None]) -> str:
    """Return the first of the least used default colours."""
    return min(COLOURS.values(), key=list(taken).count)
