"""A map's stored style, resolved to the values that drawing needs."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, Literal

from msgspec.structs import asdict

from marchland.mapping.model import Map
from marchland.mapping.style import MapStyle, StyleName, Typeface
from marchland.render.styles.theme import DARK, LIGHT, Theme, lightness, mix_colours

Coast = Literal["line", "shallows", "water_lines"]
# Land or lettering with less lightness than this is dark.
_DARK_BELOW = 0.42


@dataclass(frozen=True)
class MapLook:
    """A style with every value filled in. `theme` holds the map's colours; its `ink` is for text."""

    base: StyleName
    theme: Theme
    river: str
    typeface: Typeface = "sans"
    label_size: float = 1
    points_as_pips: bool = False
    has_relief: bool = False
    has_frame: bool = False
    has_bands: bool = False
    has_paper_tone: bool = False
    coast: Coast = "line"

    @property
    def is_dark(self) -> bool:
        return self.theme.is_dark


_RELIEF = MapLook(
    "relief",
    replace(
        LIGHT,
        backdrop="#eceae3",
        land="#f1ecd8",
        sea="#7dadcf",
        impassable="#d3cfc0",
        shore="#b9dde8",
        land_border="#38342c",
        sea_border="#ffffff",
        sea_name="#123a5c",
        muted="#48443c",
    ),
    river="#6aa3cf",
    points_as_pips=True,
    has_relief=True,
    has_bands=True,
    coast="shallows",
)
_ANTIQUE = MapLook(
    "antique",
    replace(
        LIGHT,
        raised="#f6ecd2",
        ink="#382816",
        muted="#6b5a41",
        backdrop="#eadcb9",
        land="#f4e6c0",
        sea="#c7d6c6",
        impassable="#dccda8",
        shore="#a2bab0",
        land_border="#42301a",
        sea_border="#5c6c5e",
        sea_name="#41594f",
        halo="#f8efd6",
    ),
    river="#7fa9ad",
    typeface="serif",
    points_as_pips=True,
    has_frame=True,
    has_bands=True,
    has_paper_tone=True,
    coast="water_lines",
)


def style_name_of(map_: Map) -> StyleName:
    """Return the built-in style that a map starts from. `squared_paper` alone means `pencil`."""
    return "pencil" if map_.squared_paper and map_.style.base == "plain" else map_.style.base


def look_of(map_: Map, window_theme: Theme) -> MapLook:
    """Return a map's look. Equal styles give the same object.

    Only `plain` and `pencil` in their own colours turn dark with the window.
    """
    values = asdict(map_.style) | {"base": style_name_of(map_)}
    del values["extra"]
    return _resolve(window_theme, **values)


@lru_cache(maxsize=64)
def _resolve(window_theme: Theme, **values: Any) -> MapLook:
    style = MapStyle(**values)
    base = style.base
    if style.land_colour or style.sea_colour or style.border_colour or style.text_colour:
        window_theme = DARK if lightness(style.land_colour or LIGHT.land) < _DARK_BELOW else LIGHT
    look = {"relief": _RELIEF, "antique": _ANTIQUE}.get(base) or MapLook(
        base, window_theme, river="#4f7f9f" if window_theme.is_dark else "#86b3d1"
    )
    if base == "pencil":
        river = mix_colours(look.river, window_theme.raised, 0.2).name()
        look = replace(look, theme=_in_pencil(window_theme), river=river)
    return replace(
        look,
        theme=_override_colours(look, style),
        river=style.river_colour or look.river,
        typeface=style.typeface or look.typeface,
        label_size=style.label_size,
        has_frame=look.has_frame if style.frame is None else style.frame,
    )


def _in_pencil(theme: Theme) -> Theme:
    """Return the colours of an exercise book, in which only the water's edge is fully coloured."""
    return replace(
        theme,
        land=mix_colours(theme.raised, theme.land, 0.7 if theme.is_dark else 0.22).name(),
        sea=mix_colours(theme.raised, theme.sea, 0.85 if theme.is_dark else 0.36).name(),
        shore=theme.sea,
        land_border=mix_colours(theme.raised, theme.ink, 0.72).name(),
    )


def _override_colours(look: MapLook, style: MapStyle) -> Theme:
    """Return the look's theme with the style's colours, and others that stay readable on them."""
    theme = look.theme
    if land := style.land_colour:
        if lightness(land) < _DARK_BELOW:
            theme = replace(DARK, sea=theme.sea, shore=theme.shore, sea_name=theme.sea_name)
            theme = replace(theme, sea_border=look.theme.sea_border, land_border="#b5b1a3")
        theme = replace(theme, land=land, impassable=mix_colours(land, "#77746c", 0.25).name())
    if sea := style.sea_colour:
        is_dark = lightness(sea) < _DARK_BELOW
        contrast = "#ffffff" if is_dark else "#0c2233"
        is_darkened = look.coast == "water_lines" or look.base == "pencil"
        shore = (contrast, 0.16) if is_dark or is_darkened else ("#ffffff", 0.55)
        theme = replace(
            theme,
            sea=sea,
            shore=mix_colours(sea, *shore).name(),
            sea_border=mix_colours(sea, contrast, 0.28).name(),
            sea_name=mix_colours(sea, contrast, 0.68).name(),
        )
    if style.border_colour:
        theme = replace(theme, land_border=style.border_colour)
    if text := style.text_colour:
        is_light = lightness(text) > 0.55
        halo = theme.halo if is_light == theme.is_dark else (DARK if is_light else LIGHT).halo
        theme = replace(theme, ink=text, halo=halo)
    return theme
