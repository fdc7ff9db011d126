"""How a region is filled, and how the border between two is stroked."""

from typing import NamedTuple

from PySide6.QtGui import QBrush, QColor

from marchland.mapping.model import Region
from marchland.render.scene import Scene
from marchland.render.styles.squared_paper import paper_colour, pencil_colour
from marchland.render.styles.theme import Theme, lightness, mix_colours

# How much of a colour is blended into the plain fill.
OWNER_STRENGTH, TINT_STRENGTH = 0.46, 0.55
_PALE_STRENGTH = 0.28
# A hatching differs from its fill by this much lightness, which every eye can see.
_HATCH_STEP = 0.09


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


def region_style_of(scene: Scene, region: Region) -> RegionStyle:
    position, id_ = scene.position, region.id
    owner, tint = position.owners.get(id_, ""), scene.tints.get(id_, "")
    zones = scene.rule_marks.zones_of.get(id_, ())
    return RegionStyle(region.kind, region.is_water, owner, id_ in position.pale, tint, zones)


def fill_colour(scene: Scene, region: Region) -> QColor:
    return _colour(scene, region_style_of(scene, region))


def _colour(scene: Scene, style: RegionStyle) -> QColor:
    theme = scene.theme
    plain: str | QColor = (
        theme.sea if style.is_water else theme.land if style.kind == "land" else theme.impassable
    )
    if scene.map.squared_paper:
        plain = paper_colour(theme, style.kind, style.is_water)
    if player_style := scene.player_styles.get(style.owner):
        return mix_colours(
            plain, player_style.colour, _PALE_STRENGTH if style.is_pale else OWNER_STRENGTH
        )
    return mix_colours(plain, style.tint or plain, TINT_STRENGTH)


def fill_brush(scene: Scene, style: RegionStyle, density: float) -> QBrush:
    """Return the brush that fills a region. A hatching is in the device's pixels."""
    fill = _colour(scene, style)
    if not (player_style := scene.player_styles.get(style.owner)) or not player_style.is_hatched:
        return QBrush(fill)
    return QBrush(player_style.hatch(fill, hatch_colour(fill, scene.theme), density))


def hatch_colour(fill: QColor, theme: Theme) -> QColor:
    """Return the colour of a hatching on this fill.

    It differs from the text colour where it can, so that it is not taken for borders or lettering.
    """
    room = abs(lightness(theme.halo) - lightness(fill))
    if room > _HATCH_STEP:
        return mix_colours(fill, theme.halo, _HATCH_STEP / room)
    return mix_colours(fill, theme.ink, _HATCH_STEP / abs(lightness(theme.ink) - lightness(fill)))


def blocked_stroke(scene: Scene) -> BorderStroke:
    return BorderStroke(4.0, scene.theme.danger, (0.5, 0.6))


def stroke_between(scene: Scene, sides: list[RegionStyle]) -> BorderStroke:
    """Return the stroke of the border between two regions. An open edge has one side."""
    stroke, traced = _usual_stroke(scene, sides), scene.map.background
    if any(side.zones for side in sides) and (not sides[1:] or sides[0].zones != sides[1].zones):
        is_inland = all(side.kind == "land" for side in sides) and sides[1:]
        width, darkness = (2.4, 0.7) if is_inland else (max(stroke.width, 1.2), 0.5)
        return BorderStroke(width, mix_colours(stroke.colour, scene.theme.ink, darkness).name())
    if stroke.width < 1 and scene.shows_background and traced and traced.opacity > 0.3:
        return BorderStroke(
            1.3, scene.theme.sea_name if stroke.dashes else scene.theme.caution, stroke.dashes
        )
    return stroke


def _usual_stroke(scene: Scene, sides: list[RegionStyle]) -> BorderStroke:
    theme = scene.theme
    colours = [
        scene.player_styles[side.owner].colour
        for side in sides
        if side.owner in scene.player_styles
    ]
    if scene.map.squared_paper and len({side.is_water for side in sides}) == 2:
        return BorderStroke(2.2, pencil_colour(theme, 0.78))
    if len(colours) == 2 and sides[0].owner == sides[1].owner:
        return BorderStroke(1.0, mix_colours(theme.muted, colours[0], 0.55).name())
    if len(colours) == 2:
        return BorderStroke(
            1.8, mix_colours(mix_colours(min(colours), max(colours), 0.5), theme.ink, 0.5).name()
        )
    if colours:
        return BorderStroke(1.4, mix_colours(colours[0], theme.ink, 0.18).name())
    if all(side.is_water for side in sides):
        return BorderStroke(0.95, theme.sea_border, (5, 3) if len(sides) == 2 else ())
    if any(side.tint for side in sides):
        return BorderStroke(1.0, mix_colours(theme.land_border, theme.ink, 0.55).name())
    return BorderStroke(
        0.99, pencil_colour(theme, 0.5) if scene.map.squared_paper else theme.land_border
    )
