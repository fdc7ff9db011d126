"""What the Decorate tool can add, and how each thing starts out."""

from typing import NamedTuple

from marchland.mapping.model import Map
from marchland.mapping.style import Decoration, DecorationKind, SymbolName


class Choice(NamedTuple):
    """An entry of the tool's list. `pixels` is its first size on the screen."""

    kind: DecorationKind
    name: str
    pixels: float
    is_drawn: bool = False


CHOICES = (
    Choice("river", "river", 3.5, is_drawn=True),
    Choice("road", "road", 4.5, is_drawn=True),
    Choice("terrain", "terrain stroke", 44, is_drawn=True),
    Choice("text", "text", 20),
    Choice("text", "curved text", 20, is_drawn=True),
    Choice("symbol", "symbol", 46),
    Choice("title", "title", 26),
    Choice("compass", "compass", 130),
    Choice("scale", "scale", 190),
)
# The last of a kind sets the next one's size, unless that is this many times too large or small.
_MOST_MISFIT = 2.5


def choice_of(decoration: Decoration) -> Choice:
    key = decoration.kind, decoration.follows_path
    return next(it for it in CHOICES if (it.kind, it.is_drawn) == key)


def new_decoration(
    choice: Choice, map_: Map, pixel: float, terrain: str, symbol: SymbolName
) -> Decoration:
    """Return a decoration with no path yet, of the size and colour of the last of its kind."""
    kind, size = choice.kind, float(f"{choice.pixels * pixel:.2g}")
    last = next((it for it in reversed(map_.decorations) if it.kind == kind), None)
    if last and size / _MOST_MISFIT < last.size < size * _MOST_MISFIT:
        size = last.size
    texts = {
        "text": "Text",
        "title": map_.name.strip()[:100] or "Title",
        "scale": "" if map_.projection else "100 miles",
    }
    return Decoration(
        kind=kind,
        text=texts.get(kind, ""),
        terrain=terrain if kind == "terrain" else "",
        symbol=symbol if kind == "symbol" else None,
        colour=last.colour if last else None,
        size=size,
        path=(),
    )
