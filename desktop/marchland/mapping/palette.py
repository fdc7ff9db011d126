"""Default colours for players and zones."""

from collections.abc import Iterable

# Ordered so that the first few differ most. All differ under each kind of colour blindness too.
COLOURS = {
    "Red": "#cf4f32",
    "Blue": "#2580bd",
    "Green": "#29ac7f",
    "Purple": "#5b3996",
    "Orange": "#d9821a",
    "Slate": "#4e5b7b",
    "Pink": "#d072a7",
    "Olive": "#869856",
}


def unused_colour(taken: Iterable[str | None]) -> str:
    """Return the first of the least used default colours."""
    return min(COLOURS.values(), key=list(taken).count)
