"""A player's style: a colour, with a counter shape and a hatching for those who cannot tell colours."""

from collections.abc import Sequence
from functools import cache
from itertools import count
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPainterPath, QPolygonF, QTransform

from marchland.engine.picture_data import is_picture
from marchland.engine.scenario import Player
from marchland.render.qt_paths import pen
from marchland.render.styles.theme import mix_colours, text_colour_on

# In pixels.
HATCH_TILE, HATCH_WIDTH = 10, 1.8
_SWATCH_DENSITY = 4
# For each seat, lines across a tile as (x1, y1, x2, y2) in tile widths.
_HATCHES: tuple[tuple[tuple[float, float, float, float], ...], ...] = (
    (),
    ((-1, -1, 2, 2), (0, -1, 2, 1), (-1, 0, 1, 2)),
    (
        (0.2, 0.25, 0.3, 0.25),
        (0.25, 0.2, 0.25, 0.3),
        (0.7, 0.75, 0.8, 0.75),
        (0.75, 0.7, 0.75, 0.8),
    ),
    ((-1, 0.5, 2, 0.5), (0.5, -1, 0.5, 2)),
    ((-1, 0.5, 2, 0.5),),
    ((0.5, -1, 0.5, 2),),
    ((-1, 2, 2, -1), (-1, -1, 2, 2)),
    # Legal targets are striped this way too, so it comes late.
    ((-1, 2, 2, -1), (-1, 1, 1, -1), (0, 2, 2, 0)),
    ((0.25, 0.5, 0.75, 0.5), (0.5, 0.25, 0.5, 0.75)),
    ((0.5, 0.3, 0.5, 0.7),),
    ((0, 0.3, 0.5, 0.7), (0.5, 0.7, 1, 0.3)),
    ((0.3, 0.5, 0.7, 0.5),),
    ((0.3, 0, 0.7, 0.5), (0.7, 0.5, 0.3, 1)),
    ((0.3, 0.7, 0.7, 0.3),),
    ((0.3, 0.3, 0.7, 0.7),),
    ((0.3, 0.3, 0.7, 0.7), (0.3, 0.7, 0.7, 0.3)),
)
# For the seats after the first two, how far the top, middle and bottom of each end are set in:
# first the left end and then the right.
_ENDS = (
    ((3, 1, -1), (-1, 1, 3)),
    ((4, -1, 4), (4, -1, 4)),
    ((-1, 1, 3), (3, 1, -1)),
    ((0, 0, 0), (4, -2, 4)),
    ((-1, 1, 3), (-1, 1, 3)),
    ((-1, 2, -1), (-1, 2, -1)),
)


class PlayerStyle(NamedTuple):
    """A player's colour, and the seat number that selects the counter shape and the hatching."""

    colour: str
    seat: int
    # The name of the player, for its realms.
    title: str = ""
    # The player's own picture, if it has one.
    flag: str = ""

    @property
    def is_hatched(self) -> bool:
        return bool(_HATCHES[self.seat % len(_HATCHES)])

    @property
    def hatch_lines(self) -> list[list[float]]:
        """The hatching's lines across one tile, in pixels."""
        return [[HATCH_TILE * end for end in line] for line in _HATCHES[self.seat % len(_HATCHES)]]

    def silhouette(self, box: QRectF) -> QPainterPath:
        """Return the outline of this player's counters."""
        path, seat = QPainterPath(), self.seat % (2 + len(_ENDS))
        if seat < 2:
            radius = box.height() / 2 if seat else box.height() / 4.5
            path.addRoundedRect(box, radius, radius)
            return path
        left, right = _ENDS[seat - 2]
        heights, unit = (box.top(), box.center().y(), box.bottom()), box.height() / 18
        west = [
            QPointF(box.left() + inset * unit, y) for inset, y in zip(left, heights, strict=True)
        ]
        east = [
            QPointF(box.right() - inset * unit, y) for inset, y in zip(right, heights, strict=True)
        ]
        path.addPolygon(QPolygonF(west + east[::-1]))
        path.closeSubpath()
        return path

    def hatch(self, fill: QColor, line: QColor, density: float) -> QImage:
        return _tile(
            self.seat % len(_HATCHES), fill.rgba(), line.rgba(), round(HATCH_TILE * density)
        )

    def paint_swatch(self, painter: QPainter, box: QRectF, *, hatched: bool) -> None:
        """Paint a sample with shape and any hatching, since a legend explains both land and counters."""
        colour = QColor(self.colour)
        brush = QBrush(colour)
        if hatched and self.is_hatched:
            brush = QBrush(
                self.hatch(
                    colour, mix_colours(colour, text_colour_on(colour), 0.45), _SWATCH_DENSITY
                )
            )
            scale = box.height() / 2 / HATCH_TILE / _SWATCH_DENSITY
            brush.setTransform(QTransform(scale, 0, 0, scale, box.left(), box.top()))
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.fillPath(self.silhouette(box), brush)


# For counters whose player is "".
NEUTRAL_STYLE = PlayerStyle("#77726a", 0)


def player_style_of(player: Player, seat: int) -> PlayerStyle:
    flag = player.flag if is_picture(player.flag) else ""
    return PlayerStyle(player.colour, seat, player.title, flag)


def player_styles_of(players: Sequence[Player]) -> dict[str, PlayerStyle]:
    """Return the styles by player id.

    Minor nations are plain, to leave the hatchings to those who play.
    """
    seats = count()
    return {
        player.id: player_style_of(player, 0 if player.minor else next(seats)) for player in players
    }


@cache
def _tile(hatch: int, fill: int, line: int, size: int) -> QImage:
    tile = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    tile.fill(QColor.fromRgba(fill))
    with QPainter(tile) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(pen(QColor.fromRgba(line), HATCH_WIDTH * size / HATCH_TILE))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for x1, y1, x2, y2 in _HATCHES[hatch]:
            painter.drawLine(QLineF(x1 * size, y1 * size, x2 * size, y2 * size))
    return tile
