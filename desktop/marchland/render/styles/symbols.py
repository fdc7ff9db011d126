"""Unit symbols and icons from `assets`, in any colour."""

from functools import cache

from PySide6.QtCore import QByteArray, QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtSvg import QSvgRenderer

from marchland.engine.picture_data import is_picture
from marchland.render.styles.fonts import font
from marchland.render.styles.pictures import paint_picture
from marchland.resources import ASSETS

SHIPS = frozenset(
    ("battleship", "cruiser", "destroyer", "merchant", "minesweeper", "submarine", "transport")
) | {"galley", "sailing-ship", "sea-monster"}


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
    """Paint a unit symbol, the user's own picture, or one of the map's `marks/` or `sites/`.

    A symbol may be spelt as a name, such as “Sea monster”. An unknown one is its first letters.
    """
    if is_picture(symbol):
        # Most pictures are square, and the box is wider than high.
        rise = (box.width() - box.height()) * 0.4
        paint_picture(painter, box.adjusted(0, -rise, 0, rise), symbol, colour)
        return
    folder, _, name = symbol.casefold().replace(" ", "-").rpartition("/")
    if folder in ("", "marks", "sites") and name in _symbols_in(folder or "symbols"):
        inset = (box.width() - box.height()) / 2 * (folder == "sites")
        renderer = svg_renderer(folder or "symbols", name, colour.name())
        renderer.render(painter, box.adjusted(inset, 0, -inset, 0))
    else:
        painter.setPen(colour)
        painter.setFont(font(round(box.height() * 0.85), bold=True))
        flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip
        painter.drawText(box, flags, symbol[:2].capitalize())
