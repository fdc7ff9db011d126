"""How a region is filled, and how the border between two is stroked."""

from typing import NamedTuple

from PySide6.QtGui import QBrush, QColor

from marchland.mapping.model import Region
from marchland.render.scene import Scene
from marchland.render.squared_paper import paper_colour, pencil
from marchland.render.theme import Theme, lightness, mixed

# How much of a colour is blended into the plain fill.
OWNER_STRENGTH, TINT_STRENGTH = 0.46, 0.55
_PALE_STRENGTH = 0.28
# A hatching differs from its fill by this much lightness, which every eye can see.
_HATCH_STEP = 0.09


class Look(NamedTuple):
    """All of a region that decides its fill and its borders."""

    kind: str
    is_water: bool
    owner: str
    is_pale: bool
    tint: str


class Stroke(NamedTuple):
    """The pen of a border. Strokes sort by width, so that the heaviest lines end up on top."""

    width: float
    colour: str
    dashes: tuple[float, ...] = ()


def look_of(scene: Scene, region: Region) -> Look:
    position, id_ = scene.position, region.id
    owner, tint = position.owners.get(id_, ""), scene.tints.get(id_, "")
    return Look(region.kind, region.is_water, owner, id_ in position.pale, tint)


def colour_of(scene: Scene, region: Region) -> QColor:
    return _colour(scene, look_of(scene, region))


def _colour(scene: Scene, look: Look) -> QColor:
    theme = scene.theme
    plain: str | QColor = (
        theme.sea if look.is_water else theme.land if look.kind == "land" else theme.impassable
    )
    if scene.map.squared_paper:
        plain = paper_colour(theme, look.kind, look.is_water)
    if livery := scene.liveries.get(look.owner):
        return mixed(plain, livery.colour, _PALE_STRENGTH if look.is_pale else OWNER_STRENGTH)
    return mixed(plain, look.tint or plain, TINT_STRENGTH)


def brush_of(scene: Scene, look: Look, density: float) -> QBrush:
    """Return the brush that fills a region. A hatching is in the device's pixels."""
    ground = _colour(scene, look)
    if not (livery := scene.liveries.get(look.owner)) or not livery.is_hatched:
        return QBrush(ground)
    return QBrush(livery.hatch(ground, hatch_on(ground, scene.theme), density))


def hatch_on(ground: QColor, theme: Theme) -> QColor:
    """Return the colour of a hatching on this fill.

    It differs from the text colour where it can, so that it is not taken for borders or lettering.
    """
    room = abs(lightness(theme.halo) - lightness(ground))
    if room > _HATCH_STEP:
        return mixed(ground, theme.halo, _HATCH_STEP / room)
    return mixed(ground, theme.ink, _HATCH_STEP / abs(lightness(theme.ink) - lightness(ground)))


def blocked_stroke(scene: Scene) -> Stroke:
    return Stroke(4.0, scene.theme.danger, (0.5, 0.6))


def stroke_between(scene: Scene, sides: list[Look]) -> Stroke:
    """Return the stroke of the border between two regions. An open edge has one side."""
    stroke, traced = _usual_stroke(scene, sides), scene.map.background
    if stroke.width < 1 and scene.shows_background and traced and traced.opacity > 0.3:
        return Stroke(
            1.3, scene.theme.sea_name if stroke.dashes else scene.theme.caution, stroke.dashes
        )
    return stroke


def _usual_stroke(scene: Scene, sides: list[Look]) -> Stroke:
    theme = scene.theme
    colours = [scene.liveries[side.owner].colour for side in sides if side.owner in scene.liveries]
    if scene.map.squared_paper and len({side.is_water for side in sides}) == 2:
        return Stroke(2.2, pencil(theme, 0.78))
    if len(colours) == 2 and sides[0].owner == sides[1].owner:
        return Stroke(1.0, mixed(theme.muted, colours[0], 0.55).name())
    if len(colours) == 2:
        return Stroke(1.8, mixed(mixed(min(colours), max(colours), 0.5), theme.ink, 0.5).name())
    if colours:
        return Stroke(1.4, mixed(colours[0], theme.ink, 0.18).name())
    if all(side.is_water for side in sides):
        return Stroke(0.95, theme.sea_border, (5, 3) if len(sides) == 2 else ())
    if any(side.tint for side in sides):
        return Stroke(1.0, mixed(theme.land_border, theme.ink, 0.55).name())
    return Stroke(0.99, pencil(theme, 0.5) if scene.map.squared_paper else theme.land_border)
