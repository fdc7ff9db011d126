"""The symbols of terrain: their shapes, their colours in each style, and a cache of them as images.

A symbol is about one unit wide and stands on the origin. The light comes from the upper left.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from random import Random
from typing import Literal, NamedTuple

import numpy as np
import shapely
from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPaintEngine, QPainter, QPainterPath

from marchland.geometry.array_types import Floats
from marchland.geometry.shapes import Point
from marchland.geometry.splines import shares_along, spline_through, stroke_outline
from marchland.mapping.terrain_words import TerrainKind
from marchland.render.qt_paths import polyline
from marchland.render.styles.map_look import MapLook
from marchland.render.styles.theme import mix_colours

VARIANTS = 6
# No symbol reaches beyond this.
EXTENT = QRectF(-0.8, -1.0, 1.6, 1.2)
# How far a simplified symbol's outline may stray.
_TOLERANCE = 0.012

Role = Literal["body", "shadow", "hatching", "outline", "stem"]
Parts = Iterator[tuple[Role, Floats]]


class Symbol(NamedTuple):
    """One symbol's looks. `ground` is the colour of the land under it, which tints it."""

    kind: TerrainKind
    variant: int
    look: MapLook
    ground: str


def _line(points: Sequence[Point] | Floats, width: float, *, is_smooth: bool = True) -> Floats:
    """Return the outline of a pen stroke that swells in the middle."""
    line = np.array(points, dtype=float)
    line = spline_through(line, 4) if is_smooth else line
    return stroke_outline(line, width * (0.25 + 0.75 * np.sin(np.pi * shares_along(line)) ** 0.7))


def _mountain(random: Random) -> Parts:
    height, lean = random.uniform(0.72, 0.92), random.uniform(-0.1, 0.1)

    def slope(foot: float, has_shoulder: bool) -> Floats:
        down = np.array(
            [0, 0.2, 0.42, 0.44, 0.75, 1] if has_shoulder else [0, 0.2, 0.34, 0.58, 0.8, 1]
        )
        out = np.array(
            [0, 0.17, 0.3, 0.46, 0.72, 1] if has_shoulder else [0, 0.13, 0.3, 0.46, 0.7, 1]
        )
        down[1:-1] += [random.uniform(-0.04, 0.04) for _ in range(4)]
        return np.stack([lean + (foot - lean) * out, height * (down - 1)], axis=1)

    side = random.randrange(3)
    left, right = slope(-0.72, side == 0), slope(0.72, side == 1)
    spine = np.array([(0, -1), (-0.04, -0.74), (0.07, -0.55), (-0.03, -0.3), (0.12, 0.1)])
    spine = spine * (random.uniform(0.8, 1.5), height) + (lean, 0)
    skyline = np.concatenate([left[::-1], right[1:]])
    yield "body", np.concatenate([skyline, spine[-1:]])
    yield "shadow", np.concatenate([right, spine[::-1]])
    for share in np.linspace(0.2, 0.86, 5):
        y = -height * (1 - share)
        start = np.interp(y, spine[:, 1], spine[:, 0]) + 0.02, y
        end = np.interp(y + 0.13, np.sort(right[:, 1]), right[:, 0]) - 0.07, y + 0.13
        yield "hatching", _line([start, end], 0.032)
    yield "outline", _line(spine[:4], 0.035, is_smooth=False)
    yield "outline", _line(skyline, 0.06, is_smooth=False)


def _hill(random: Random) -> Parts:
    height, lean = random.uniform(0.26, 0.36), random.uniform(-0.08, 0.05)
    points = [(-0.55, 0), (lean - 0.28, -0.7), (lean, -1), (lean + 0.3, -0.68), (0.55, 0)]
    skyline = spline_through(np.array(points) * (1, height), 4)
    yield "body", skyline
    yield "shadow", np.concatenate([skyline[8:], [(0.16, 0.03), (lean + 0.14, -height / 2)]])
    for x, y in skyline[10:15:2].tolist():
        yield "hatching", _line([(x - 0.02, y + 0.04), (x - 0.09, min(0.04, y + 0.2))], 0.032)
    yield "outline", _line(skyline, 0.052, is_smooth=False)


def _crown(ring: Floats, foot: float) -> Parts:
    """Yield the parts of a tree with this crown, and a trunk up to `foot`."""
    crown = shapely.Polygon(ring)
    lit = shapely.Polygon(ring + np.array([-0.13, -0.07]))
    yield "stem", np.array([(-0.035, 0.02), (-0.02, foot), (0.02, foot), (0.035, 0.02)])
    yield "outline", shapely.get_coordinates(crown.buffer(0.032, quad_segs=2))
    yield "body", ring
    for part in shapely.get_parts(crown - lit):
        yield "shadow", shapely.get_coordinates(part)


def _tree(random: Random) -> Parts:
    if random.random() < 0.4:
        half = np.array([(0, -0.78), (0.14, -0.52), (0.08, -0.52), (0.2, -0.32), (0.13, -0.32)])
        half = np.concatenate([half, [(0.25, -0.13)]]) * random.uniform(0.9, 1.05)
        return _crown(np.concatenate([half, half[:0:-1] * (-1, 1)]), -0.16)
    angles = np.linspace(0, 2 * np.pi, 36, endpoint=False)
    radii = random.uniform(0.19, 0.23) + 0.045 * np.abs(np.sin(3 * angles + random.uniform(0, 3)))
    return _crown(np.stack([radii * np.cos(angles), radii * np.sin(angles) - 0.37], axis=1), -0.2)


def _palm(random: Random) -> Parts:
    x, y = random.uniform(-0.1, 0.1), random.uniform(-0.56, -0.46)
    yield "stem", _line([(0, 0.02), (x * 0.2, y / 2), (x, y)], 0.06)
    for dx, dy in ((-0.3, 0.16), (0.3, 0.16), (-0.33, -0.07), (0.33, -0.07), (x, -0.24)):
        frond = [(x, y), (x + dx * 0.55, y + dy / 2 - 0.07), (x + dx, y + dy)]
        yield "outline", _line(frond, 0.14)
        yield "shadow" if dx > 0 else "body", _line(frond, 0.09)


def _reeds(random: Random) -> Parts:
    yield "outline", _line([(-0.42, 0), (0.42, 0)], 0.05)
    shift = random.uniform(-0.2, 0.2)
    yield "outline", _line([(shift - 0.22, 0.12), (shift + 0.22, 0.12)], 0.045)
    for lean in (-1, -0.5, 0, 0.5, 1):
        height = random.uniform(0.32, 0.42) * (1 - 0.45 * abs(lean))
        blade = [(0.13 * lean, -0.02), (0.17 * lean, -0.6 * height), (0.28 * lean, -height)]
        yield "stem", _line(blade, 0.045)


def _dune(random: Random) -> Parts:
    x, height = random.uniform(-0.05, 0.15), random.uniform(0.16, 0.24)
    back = spline_through(np.array([(-0.65, 0), (-0.3, -0.45 * height), (x, -height)]), 4)
    lee = spline_through(np.array([(x, -height), (x + 0.2, -0.4 * height), (0.6, -0.02)]), 4)
    crest = spline_through(np.array([(x, -height), (x - 0.03, -0.35 * height), (x + 0.1, 0.07)]), 4)
    yield "shadow", np.concatenate([lee, crest[::-1]])
    yield "outline", _line(np.concatenate([back, lee[1:]]), 0.045, is_smooth=False)
    for _ in range(6):
        dot = shapely.Point(random.uniform(-0.6, 0.6), random.uniform(0.03, 0.16))
        yield "outline", shapely.get_coordinates(dot.buffer(0.02, quad_segs=2))


def _tussock(random: Random) -> Parts:
    yield "outline", _line([(-0.3, 0), (random.uniform(-0.1, 0.1), -0.04), (0.3, 0)], 0.04)
    for lean in (-1, 0, 1):
        yield "outline", _line([(0.09 * lean, -0.07), (0.14 * lean, -0.2)], 0.04)


_SHAPES: dict[TerrainKind, Callable[[Random], Parts]] = {
    "mountains": _mountain,
    "hills": _hill,
    "forest": _tree,
    "jungle": _palm,
    "marsh": _reeds,
    "desert": _dune,
    "tundra": _tussock,
}
# The natural colour of a kind's lit side, and that of its shadows and lines.
_PIGMENTS: dict[TerrainKind, tuple[str, str]] = {
    "mountains": ("#fffdf4", "#5e4c38"),
    "hills": ("#fff6d8", "#7a6238"),
    "forest": ("#86b060", "#2c5530"),
    "jungle": ("#62ad66", "#1f5536"),
    "marsh": ("#8fbfae", "#2f6f70"),
    "desert": ("#f7e2a0", "#a5732a"),
    "tundra": ("#ffffff", "#607690"),
}


@cache
def _paths(kind: TerrainKind, variant: int, is_simplified: bool) -> list[tuple[Role, QPainterPath]]:
    paths: list[tuple[Role, QPainterPath]] = []
    for role, ring in _SHAPES[kind](Random(variant)):
        if is_simplified:
            ring = shapely.get_coordinates(shapely.simplify(shapely.linestrings(ring), _TOLERANCE))
        path = QPainterPath()
        path.setFillRule(Qt.FillRule.WindingFill)
        path.addPolygon(polyline(np.ascontiguousarray(ring, dtype=float)))
        paths.append((role, path))
    return paths


@lru_cache(maxsize=256)
def _colours(kind: TerrainKind, look: MapLook, ground: str) -> dict[Role, QColor]:
    """Return the colour of each part that a style draws. Lines are paler than any border."""
    (lit, dark), ink = _PIGMENTS[kind], look.theme.ink
    is_tree = kind in ("forest", "jungle")
    if look.base == "pencil":
        shares: dict[Role, tuple[str, float]] = {
            "body": (ink, 0),
            "hatching": (ink, 0.22),
            "outline": (ink, 0.33),
        }
        shares["shadow"] = ink, 0.16 if is_tree else 0.04
    elif look.base == "antique":
        ink = mix_colours(look.theme.land_border, dark, 0.5).name()
        shares = {"body": (lit, 0.26), "shadow": (ink, 0.28 if is_tree else 0.13)}
        shares |= {"hatching": (ink, 0.4), "outline": (ink, 0.5)}
        if kind == "mountains":
            # Engraved in line on bare paper, since a shaded side is a smudge under an owner's wash.
            ink = mix_colours(look.theme.land_border, "#7a5526", 0.6).name()
            shares = {"body": (look.theme.land, 0.55), "shadow": (look.theme.land, 0.3)}
            shares |= {"hatching": (ink, 0.58), "outline": (ink, 0.74)}
    else:
        shares = {"body": (lit, 0.36 if is_tree else 0.45), "shadow": (dark, 0.33)}
        shares["outline"] = dark, 0.6 if kind in ("marsh", "desert") else 0.47
    if look.is_dark and look.base != "pencil":
        shares |= {"body": (lit, 0.2), "shadow": ("#000000", 0.3), "outline": (lit, 0.42)}
    shares["stem"] = shares["outline"]
    return {role: mix_colours(ground, *share) for role, share in shares.items()}


def paint_symbol(painter: QPainter, symbol: Symbol) -> None:
    colours = _colours(symbol.kind, symbol.look, symbol.ground)
    # A PDF or an SVG holds every corner of every symbol.
    is_vector = painter.paintEngine().type() != QPaintEngine.Type.Raster
    for role, path in _paths(symbol.kind, symbol.variant, is_vector):
        if role in colours:
            painter.fillPath(path, colours[role])


@lru_cache(maxsize=1024)
def sprite_of(symbol: Symbol, pixels: float, density: float) -> tuple[QImage, QPoint]:
    """Return a symbol as an image with `pixels` to its unit, and where its foot is in that."""
    foot = QPoint(math.ceil(-EXTENT.left() * pixels), math.ceil(-EXTENT.top() * pixels))
    height = foot.y() + math.ceil(EXTENT.bottom() * pixels)
    image = QImage(2 * foot.x(), height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(foot)
        painter.scale(pixels, pixels)
        paint_symbol(painter, symbol)
    image.setDevicePixelRatio(density)
    return image, foot
