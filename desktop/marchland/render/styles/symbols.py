"""Unit symbols and icons from `assets`, in any colour."""

from functools import cache

from PySide6.QtCore import QByteArray, QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtSvg import QSvgRenderer

from marchland.render.styles.fonts import font
from marchland.resources import ASSETS

SHIPS = frozenset(
    ("battleship", "cruiser", "destroyer", "merchant", "minesweeper", "submarine", "transport")
)


@cache
def _symbols_in(folder: str) -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in (ASSETS / folder).glob("*.svg")))


def unit_symbols() -> tuple[str, ...]:
    return _symbols_in("symbols")


@cache
def svg_renderer(folder: str, name: str, colour: str) -> QSvgRenderer:
    """Return the renderer of an SVG file in `assets`, in this colour."""
    source = (ASSETS / folder / f"{name}.svg").read_bytes()
    return QSvgRenderer(QByteArray(source.replace(b"currentColor", colour.encode())))


def paint_symbol(painter: QPainter, box: QRectF, symbol: str, colour: QColor) -> None:
    """Paint a unit symbol, or as `marks/NAME` one of the map's. An unknown one is its first letters."""
    folder, _, name = symbol.rpartition("/")
    if symbol in unit_symbols() or (folder == "marks" and name in _symbols_in(folder)):
        svg_renderer(folder or "symbols", name, colour.name()).render(painter, box)
    else:
        painter.setPen(colour)
        painter.setFont(font(round(box.height() * 0.85), bold=True))
        flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip
        painter.drawText(box, flags, symbol[:2].capitalize())
