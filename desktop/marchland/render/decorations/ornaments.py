"""A symbol, a title in its cartouche, a compass rose and a scale bar, each in the map's style."""

import cmath
import math
import re
from functools import lru_cache

from PySide6.QtCore import QByteArray, QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QPolygonF
from PySide6.QtSvg import QSvgRenderer

from marchland.mapping.style import StyleName
from marchland.render.decorations.drawing import UNIT, Drawing, lettering_font
from marchland.render.styles.fonts import has_italics, text_width
from marchland.render.styles.map_look import MapLook
from marchland.render.styles.theme import lightness, mix_colours, with_opacity
from marchland.resources import ASSETS

# How much of a symbol's own colours a style keeps. The rest is the land's.
_COLOURFULNESS: dict[StyleName, float] = {
    "plain": 0.85,
    "relief": 1,
    "antique": 0.55,
    "pencil": 0.1,
}
_FILL = re.compile('(?<=fill=")#[0-9a-f]{6}')
# In pixels. Qt refuses, with a warning, to draw an SVG much larger.
_LARGEST_SYMBOL = 30_000
_NORTH_RED = "#a8402c"


def symbol(name: str, look: MapLook, ink: str) -> Drawing:
    drawing, box = Drawing(), QRectF(-UNIT / 2, -UNIT / 2, UNIT, UNIT)
    # Light lines need darker colours between them.
    strength = _COLOURFULNESS[look.base] * (0.5 if lightness(ink) > 0.7 else 1)
    renderer = _symbol_renderer(name, ink, look.theme.land, strength)
    drawing.cover(box.adjusted(-1, -1, 1, 1))

    def paint(painter: QPainter) -> None:
        if painter.transform().mapRect(box).width() < _LARGEST_SYMBOL:
            renderer.render(painter, box)

    drawing.parts.append(paint)
    return drawing


@lru_cache(maxsize=256)
def _symbol_renderer(name: str, ink: str, land: str, strength: float) -> QSvgRenderer:
    source = (ASSETS / "decorations" / f"{name}.svg").read_text(encoding="utf-8")
    source = _FILL.sub(lambda fill: mix_colours(land, fill[0], strength).name(), source)
    return QSvgRenderer(QByteArray(source.replace("currentColor", ink).encode()))


def title(text: str, look: MapLook, ink: str) -> Drawing:
    """Return the first line large, and any others small under a rule, on a panel that fits them."""
    name, *rest = text.splitlines() or [""]
    is_antique, drawing = look.base == "antique", Drawing()
    spacing = 0.12 if has_italics(name) and look.base != "pencil" else 0
    large = lettering_font(look, UNIT, bold=look.base != "pencil", spacing=spacing)
    small = lettering_font(look, 50, italic_for=" ".join(rest))
    width = max(2 * UNIT, text_width(name, large), *(text_width(it, small) for it in rest)) + 190
    height = 210 + (30 + 66 * len(rest) if rest else 0)
    panel = QRectF(-width / 2, -height / 2, width, height)
    corner, paper = 30 if is_antique else 0, _paper(look, ink)
    if look.base != "pencil":
        drawing.shape(_panel(panel.translated(5, 7), corner), with_opacity("#000000", 0.13))
    drawing.shape(_panel(panel, corner), paper, ink, 5.5 if is_antique else 3.5)
    if look.base != "pencil":
        drawing.shape(_panel(panel.adjusted(13, 13, -13, -13), corner), "", ink, 1.8)
    if is_antique:
        for x in (panel.left() + 6, panel.right() - 6):
            for y in (panel.top() + 6, panel.bottom() - 6):
                drawing.shape(_circle(8, x, y), ink)
    top = panel.top()
    drawing.text(name, large, ink, 0, top + (105 if not rest else 98))
    if rest:
        y, half = top + 178, min(width / 2 - 95, 260)
        drawing.shape(_polygon((-half, y), (0, y - 2.2), (half, y), (0, y + 2.2)), ink)
        if is_antique:
            drawing.shape(_polygon((-15, y), (0, y - 9), (15, y), (0, y + 9)), ink)
    for number, line in enumerate(rest):
        drawing.text(line, small, ink, 0, top + 230 + 66 * number)
    return drawing


def compass(look: MapLook, ink: str) -> Drawing:
    """Return a rose with north up: of sixteen points in `antique`, eight in `relief`, else four."""
    drawing, paper = Drawing(), _paper(look, ink)
    rounds = {"antique": 3, "relief": 2}.get(look.base, 1)
    drawing.shape(_circle(26), with_opacity(paper, 0.55), ink, 0.7)
    if rounds > 1:
        drawing.shape(_circle(23), "", ink, 0.4)
        ticks = QPainterPath()
        for step in range(64):
            way = cmath.rect(1, step * math.tau / 64)
            ticks.addPolygon(QPolygonF([QPointF(way.real, way.imag) * far for far in (23, 26)]))
        drawing.shape(ticks, "", ink, 0.35)
    # The length and half the width of each round of points, and their bearings.
    points = [(38, 5.5, range(0, 16, 4)), (29, 4.5, range(2, 16, 4)), (21, 3, range(1, 16, 2))]
    for length, half, bearings in reversed(points[:rounds]):
        for bearing in bearings:
            way = cmath.rect(1, bearing * math.tau / 16) * -1j
            dark = _NORTH_RED if bearing == 0 and rounds > 1 else ink
            dark = mix_colours(paper, ink, 0.4).name() if look.base == "pencil" else dark
            for side, fill in ((1j, dark), (-1j, paper)):
                corners = (0j, way * length, way * (1 + side) * half)
                drawing.shape(_polygon(*((it.real, it.imag) for it in corners)), fill, ink, 0.5)
    drawing.shape(_circle(1.8), paper, ink, 0.5)
    # Letters are shaped at a large size, since a font's size is a whole number.
    drawing.text("N", lettering_font(look, UNIT, bold=True), ink, 0, -44.5, scale=0.11)
    return drawing


def scale_bar(text: str, kilometres: float | None, look: MapLook, ink: str) -> Drawing:
    """Return a bar of a round distance, if `UNIT` is known in kilometres, or else one with a text."""
    drawing, face, paper = Drawing(), lettering_font(look, UNIT), _paper(look, ink)
    length, parts, labels = float(UNIT), 4, {0.5: text.replace("\n", " ")}
    if kilometres:
        power = 10.0 ** math.floor(math.log10(kilometres))
        figure = max(it for it in (1, 1.5, 2, 3, 4, 5, 6, 8) if it <= max(1, kilometres / power))
        distance, parts = figure * power, {1.5: 3, 3: 3, 5: 5, 6: 6}.get(figure, 4)
        length = UNIT * distance / kilometres
        labels = {0: "0", 1: f"{distance:,.10g} km"}
        if parts % 2 == 0:
            labels[0.5] = f"{distance / 2:,.10g}"
    dark = mix_colours(paper, ink, 0.4).name() if look.base == "pencil" else ink
    for part in range(parts):
        left, right = (length * ((part + end) / parts - 0.5) for end in (0, 1))
        rows = ((2, 3.6), (3.6, 5.2)) if look.base == "antique" else ((2, 4.6),)
        for row, (top, bottom) in enumerate(rows):
            box = _polygon((left, top), (right, top), (right, bottom), (left, bottom))
            drawing.shape(box, paper if (part + row) % 2 else dark, ink, 0.45)
    for share, label in labels.items():
        drawing.text(label, face, ink, length * (share - 0.5), -4.5, scale=0.072)
    return drawing


def _paper(look: MapLook, ink: str) -> str:
    """Return the colour of panels: the look's, unless the ink would not show on it."""
    paper = look.theme.halo
    if abs(lightness(paper) - lightness(ink)) > 0.25:
        return paper
    return "#2b2a27" if lightness(ink) > 0.5 else "#fffdf7"


def _panel(box: QRectF, corner: float) -> QPainterPath:
    """Return a rectangle with a quarter circle cut from each corner."""
    path = QPainterPath()
    if not corner:
        path.addRect(box)
        return path
    path.moveTo(box.left(), box.top() + corner)
    for turn, at in enumerate((box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft())):
        circle = QRectF(at.x() - corner, at.y() - corner, 2 * corner, 2 * corner)
        path.arcTo(circle, 270 - 90 * turn, 90)
    path.closeSubpath()
    return path


def _polygon(*corners: tuple[float, float]) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(x, y) for x, y in corners]))
    path.closeSubpath()
    return path


def _circle(radius: float, x: float = 0, y: float = 0) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(QPointF(x, y), radius, radius)
    return path
