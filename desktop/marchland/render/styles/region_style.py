"""How a region is filled, and how the border between two is stroked."""

from typing import NamedTuple

from PySide6.QtGui import QBrush, QColor

from marchland.mapping.model import Region
from marchland.render.scene import Scene
from marchland.render.styles.theme import Theme, lightness, mix_colours, with_opacity

# How much of a colour is blended into the plain fill.
OWNER_STRENGTH, TINT_STRENGTH = 0.46, 0.55
_PALE_STRENGTH = 0.28
# A band tells the owner too, so the fill within it is lighter by this factor.
_WITHIN_BAND, _WITHIN_BAND_ON_PAPER = 0.76, 0.66
# The opacity of a colour over a board's picture.
_WASH = 0.2
# A hatching differs from its fill by this much lightness, which every eye can see.
_HATCH_STEP, _MONOCHROME_HATCH_STEP = 0.09, 0.24
# In degrees: land of these hues is taken for water, so it is turned down, or from sky blue on up.
_WATER_HUES = range(173, 222)
_AQUAMARINE, _SKY_BLUE, _CORNFLOWER = 172, 198, 226
# Of 255. A brighter one glares.
_BRIGHTEST_AQUAMARINE = 196
_ARGB = QColor.NameFormat.HexArgb


class RegionStyle(NamedTuple):
    """All of a region that decides its fill and its borders."""

    kind: str
    is_water: bool
    owner: str
    is_pale: bool
    tint: str
    # The zones of house rules that it is in.
    zones: tuple[int, ...] = ()


class BorderStroke(NamedTuple):
    """The pen of a border. Strokes sort by width, so that the heaviest lines end up on top."""

    width: float
    colour: str
    dashes: tuple[float, ...] = ()
    # A line of one pixel is drawn twice for weight, which is far quicker than a wider one.
    is_doubled: bool = False


def region_style_of(scene: Scene, region: Region) -> RegionStyle:
    position, id_ = scene.position, region.id
    owner, tint = position.owners.get(id_, ""), scene.tints.get(id_, "")
    owner = "" if "owners" in scene.hidden else owner
    zones = scene.rule_marks.zones_of.get(id_, ())
    return RegionStyle(region.kind, region.is_water, owner, id_ in position.pale, tint, zones)


def fill_colour(scene: Scene, region: Region) -> QColor:
    return _colour(scene, region_style_of(scene, region))


def _colour(scene: Scene, style: RegionStyle) -> QColor:
    theme = scene.theme
    plain: str | QColor = (
        theme.sea if style.is_water else theme.land if style.kind == "land" else theme.impassable
    )
    if player_style := scene.player_styles.get(style.owner):
        strength = _PALE_STRENGTH if style.is_pale else OWNER_STRENGTH
        if style.is_water or not scene.look.has_bands:
            return mix_colours(plain, player_style.colour, strength)
        # Blue on cream would be grey, so some of the land's own hue is taken out first.
        colour = band_colour(player_style.colour)
        is_blue = colour != player_style.colour
        grey = QColor.fromHslF(0, 0, min(1, lightness(plain) + 0.06))
        is_paper = scene.look.has_paper_tone
        plain = mix_colours(plain, grey, 0.6 if is_blue else 0 if is_paper else 0.3)
        strength *= _WITHIN_BAND_ON_PAPER if is_paper else _WITHIN_BAND
        return mix_colours(plain, colour, strength)
    return mix_colours(plain, style.tint or plain, TINT_STRENGTH)


def band_colour(colour: str) -> str:
    """Return the colour of the band along a player's border: its own, unless that looks like water."""
    band = QColor(colour)
    if band.hsvHue() not in _WATER_HUES:
        return colour
    if band.hsvHue() >= _SKY_BLUE:
        return QColor.fromHsv(_CORNFLOWER, band.hsvSaturation(), band.value()).name()
    value = min(band.value(), _BRIGHTEST_AQUAMARINE)
    return QColor.fromHsv(_AQUAMARINE, band.hsvSaturation(), value).name()


def fill_brush(scene: Scene, style: RegionStyle, density: float) -> QBrush:
    """Return the brush that fills a region. A hatching is in the device's pixels."""
    fill, player_style = _colour(scene, style), scene.player_styles.get(style.owner)
    if not (scene.is_hatched and player_style and player_style.is_hatched):
        return QBrush(fill)
    return QBrush(player_style.hatch(fill, hatch_colour(fill, scene), density))


def wash_brush(scene: Scene, style: RegionStyle, density: float) -> QBrush:
    """Return the translucent brush that shows a region's owner or tint over a board's picture."""
    if not (player_style := scene.player_styles.get(style.owner)):
        return QBrush(with_opacity(style.tint, 2 * _WASH)) if style.tint else QBrush()
    fill = with_opacity(player_style.colour, _WASH / 2 if style.is_pale else _WASH)
    if not (scene.is_hatched and player_style.is_hatched):
        return QBrush(fill)
    return QBrush(player_style.hatch(fill, with_opacity(fill, 0.5), density))


def hatch_colour(fill: QColor, scene: Scene) -> QColor:
    """Return the colour of a hatching on this fill.

    It differs from the text colour where it can, so that it is not taken for borders or lettering.
    """
    theme, step = scene.theme, _MONOCHROME_HATCH_STEP if scene.is_monochrome else _HATCH_STEP
    room = abs(lightness(theme.halo) - lightness(fill))
    if room > step:
        return mix_colours(fill, theme.halo, step / room)
    return mix_colours(fill, theme.ink, step / abs(lightness(theme.ink) - lightness(fill)))


def blocked_stroke(scene: Scene) -> BorderStroke:
    return BorderStroke(4.0, scene.theme.danger, (0.5, 0.6))


def stroke_between(scene: Scene, sides: list[RegionStyle]) -> BorderStroke:
    """Return the stroke of the border between two regions. An open edge has one side."""
    stroke, traced = _usual_stroke(scene, sides), scene.map.background
    if any(side.zones for side in sides) and (not sides[1:] or sides[0].zones != sides[1].zones):
        is_inland = all(side.kind == "land" for side in sides) and sides[1:]
        width, darkness = (2.4, 0.7) if is_inland else (max(stroke.width, 1.2), 0.5)
        return BorderStroke(width, mix_colours(stroke.colour, scene.theme.ink, darkness).name())
    is_sea = all(side.is_water for side in sides)
    if scene.board and stroke.width <= 1:
        colour = with_opacity(scene.theme.ink, 0.7).name(_ARGB)
        return stroke._replace(colour=colour, is_doubled=not is_sea)
    if stroke.width < 1 and scene.shows_background and traced and traced.opacity > 0.3:
        return BorderStroke(1.3, scene.theme.sea_name if is_sea else scene.theme.caution)
    return stroke


def _usual_stroke(scene: Scene, sides: list[RegionStyle]) -> BorderStroke:
    theme = scene.theme
    colours = [
        scene.player_styles[side.owner].colour
        for side in sides
        if side.owner in scene.player_styles
    ]
    is_pencil, is_coast = scene.look.base == "pencil", len({side.is_water for side in sides}) == 2
    if is_pencil and is_coast:
        return BorderStroke(2.2, mix_colours(theme.land_border, theme.ink, 0.2).name())
    if colours and has_bands(scene) and not all(side.is_water for side in sides):
        return _stroke_along_band(theme, sides, colours)
    if len(colours) == 2 and sides[0].owner == sides[1].owner:
        if is_pencil:
            line = scene.map.style.border_colour or theme.ink
            return BorderStroke(1.0, mix_colours(line, colours[0], 0.08).name())
        line = scene.map.style.border_colour or theme.muted
        return BorderStroke(1.0, mix_colours(line, colours[0], 0.55).name())
    if len(colours) == 2:
        return BorderStroke(
            1.8, mix_colours(mix_colours(min(colours), max(colours), 0.5), theme.ink, 0.5).name()
        )
    if colours:
        return BorderStroke(1.4, mix_colours(colours[0], theme.ink, 0.18).name())
    if all(side.is_water for side in sides):
        # Dashes are for routes, except in pencil.
        return BorderStroke(0.95, theme.sea_border, (5, 3) if is_pencil and sides[1:] else ())
    if any(side.tint for side in sides):
        return BorderStroke(1.0, mix_colours(theme.land_border, theme.ink, 0.55).name())
    return BorderStroke(0.99, theme.land_border, is_doubled=scene.look.has_bands)


def has_bands(scene: Scene) -> bool:
    """Return whether a player's land has a band along its border."""
    return scene.look.has_bands or scene.board is not None


def _stroke_along_band(theme: Theme, sides: list[RegionStyle], colours: list[str]) -> BorderStroke:
    """Return the stroke of a border of a player's land. The band gives it weight, so it is thin."""
    if len(colours) == 2 and sides[0].owner == sides[1].owner:
        colour = mix_colours(theme.land_border, colours[0], 0.2).name()
        return BorderStroke(0.99, colour, is_doubled=True)
    if len(colours) == 2:
        return BorderStroke(1.4, mix_colours(theme.land_border, theme.ink, 0.7).name())
    return BorderStroke(1.0, mix_colours(colours[0], theme.ink, 0.62).name(), is_doubled=True)
