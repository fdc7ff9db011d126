"""How a map looks, as it is stored: its style, and the decorations that are drawn on it."""

from typing import Annotated, ClassVar, Literal, get_args

from msgspec import Meta

from marchland.geometry.shapes import MAX_COORDINATE
from marchland.record_types import Colour, Record

Coordinate = Annotated[float, Meta(ge=-MAX_COORDINATE, le=MAX_COORDINATE)]
StyleName = Literal["plain", "relief", "antique", "pencil"]
Typeface = Literal["sans", "serif"]
# The parts of a drawing that can be hidden.
Layer = Literal[
    "names", "points", "counters", "badges", "sites", "owners", "terrain", "rivers", "links", "art",
    "legend",
]  # fmt: skip
DecorationKind = Literal["river", "road", "terrain", "text", "symbol", "title", "compass", "scale"]
SymbolName = Literal[
    "castle",
    "tower",
    "town",
    "ruin",
    "ship",
    "sea-serpent",
    "tree",
    "mountain",
    "volcano",
    "battle",
]
SYMBOL_NAMES: tuple[SymbolName, ...] = get_args(SymbolName)
LINE_KINDS: tuple[DecorationKind, ...] = ("river", "road", "terrain")
MAX_TEXT_LENGTH = 500
STYLE_NAMES: tuple[StyleName, ...] = get_args(StyleName)
LAYERS: tuple[Layer, ...] = get_args(Layer)


class MapStyle(Record, frozen=True, kw_only=True):
    """One of the built-in styles, `base`, with any of its values overridden. None keeps the base's."""

    short_key: ClassVar[str] = "base"

    base: StyleName = "plain"
    land_colour: Colour | None = None
    sea_colour: Colour | None = None
    border_colour: Colour | None = None
    river_colour: Colour | None = None
    text_colour: Colour | None = None
    typeface: Typeface | None = None
    label_size: Annotated[float, Meta(ge=0.6, le=2)] = 1
    frame: bool | None = None


class Decoration(Record, frozen=True, kw_only=True):
    """Something drawn on a map that no rule reads and no shape edit touches.

    A river, road or stroke of `terrain` runs along `path`. Anything else stands at its first point,
    and a text with more points follows them. `size` is a width or a height in map units, and
    `angle` is in degrees, clockwise.
    """

    kind: DecorationKind
    text: Annotated[str, Meta(max_length=MAX_TEXT_LENGTH)] = ""
    terrain: str = ""
    symbol: SymbolName | None = None
    colour: Colour | None = None
    size: Annotated[float, Meta(gt=0, le=MAX_COORDINATE)]
    angle: Annotated[float, Meta(ge=-360, le=360)] = 0
    path: tuple[tuple[Coordinate, Coordinate], ...]

    @property
    def follows_path(self) -> bool:
        """Whether it runs along its points, rather than stands at the first."""
        return self.kind in LINE_KINDS or (self.kind == "text" and len(set(self.path)) > 1)
