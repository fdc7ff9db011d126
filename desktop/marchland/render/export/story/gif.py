"""A game as a time-lapse GIF: a frame for each round, with its main event and the players' land."""

from collections import Counter
from io import BytesIO

import numpy as np
from PIL import Image
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QImage, QPainter

from marchland.engine.game import Game
from marchland.render.export.options import DEFAULT_DRAWING, DrawingOptions
from marchland.render.export.story.labels import labels_by_scene
from marchland.render.export.story.replay import Replay, spread_indices
from marchland.render.layers.base_layer import BaseLayer
from marchland.render.layers.label_layer import paint_labels
from marchland.render.styles.fonts import font, text_width
from marchland.render.styles.theme import DARK, text_colour_on

# In pixels: the map's area, the frame's least and greatest side, and the strips around the map.
_AREA, _NARROWEST, _LONGEST = 480_000, 480, 1000
_CAPTION, _LAND_BAR, _MARGIN = 62, 24, 14
_MOST_FRAMES = 60
# In milliseconds: a round, all rounds together at most, and the first and last frames.
_ROUND_MS, _MOST_MS, _FIRST_MS, _LAST_MS = 900, 24_000, 1500, 4000


def gif_of(game: Game, options: DrawingOptions = DEFAULT_DRAWING) -> bytes:
    replay = Replay(game, options)
    frames = frames_of(replay, spread_indices(len(replay.rounds), _MOST_FRAMES))
    times = [min(_ROUND_MS, _MOST_MS // len(frames))] * len(frames)
    times[0], times[-1] = _FIRST_MS, _LAST_MS
    return _gif_bytes(frames, times)


def _gif_bytes(frames: list[QImage], milliseconds: list[int]) -> bytes:
    """Return a looping GIF. With one palette and no dithering, a frame stores only what changed."""
    pictures = [
        Image.frombytes("RGB", (it.width(), it.height()), bytes(it.constBits()), "raw", "BGRX")
        for it in frames
    ]
    sample = Image.fromarray(np.vstack([np.asarray(it)[::3, ::3] for it in pictures]))
    # The 256th colour marks unchanged pixels. A median cut would lose the small nations' colours.
    palette = sample.quantize(255, Image.Quantize.FASTOCTREE)
    first, *rest = (it.quantize(palette=palette, dither=Image.Dither.NONE) for it in pictures)
    file = BytesIO()
    first.save(file, "GIF", save_all=True, append_images=rest, duration=milliseconds, loop=0)
    return file.getvalue()


def frames_of(replay: Replay, indices: list[int]) -> list[QImage]:
    """Return a picture of each of these rounds."""
    aspect = replay.aspect
    viewport = replay.viewport(round(min((_AREA / aspect) ** 0.5, _LONGEST / max(1, aspect))))
    width, height = max(_NARROWEST, round(viewport.width)), round(viewport.height)
    scenes, frames, layer = [replay.scenes[index] for index in indices], [], None
    for index, scene, labels in zip(
        indices, scenes, labels_by_scene(scenes, viewport), strict=True
    ):
        image = QImage(width, _CAPTION + height + _LAND_BAR, QImage.Format.Format_RGB32)
        image.fill(QColor(scene.theme.backdrop))
        with QPainter(image) as painter:
            painter.translate((width - viewport.width) // 2, _CAPTION)
            (layer := BaseLayer(scene, layer)).paint(painter, viewport)
            paint_labels(painter, scene, labels, viewport)
            painter.resetTransform()
            # The sentences are English, even where they start with a name in Hebrew or Arabic.
            painter.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
            _paint_caption(painter, replay, index, width)
            _paint_land_bar(painter, replay, index, QRectF(0, _CAPTION + height, width, _LAND_BAR))
        if scene.is_monochrome:
            image.convertTo(QImage.Format.Format_Grayscale8)
            image.convertTo(QImage.Format.Format_RGB32)
        frames.append(image)
    return frames


def _paint_caption(painter: QPainter, replay: Replay, index: int, width: int) -> None:
    name, headlines = replay.round_name(index), replay.rounds[index].headlines
    news, last = headlines[0].text if headlines else "", len(replay.rounds) - 1
    if replay.result and index == last:
        name, news = replay.outcome, f"{name}: {replay.reason}"
    elif not index:
        news = replay.game_name
    painter.fillRect(0, 0, width, _CAPTION, QColor(DARK.sunken))
    painter.fillRect(0, _CAPTION - 3, width * index // max(1, last), 3, QColor(DARK.target))
    line = QRectF(_MARGIN, 6, width - 2 * _MARGIN, 28)
    heading = font(20, bold=True, typeface=replay.scenes[0].look.typeface)
    _paint_line(painter, line, name, heading, DARK.ink)
    _paint_line(painter, line.translated(0, 24), news, font(14), DARK.ink)
    rest = line.adjusted(text_width(name, heading) + 2 * _MARGIN, 0, 0, 0)
    _paint_line(painter, rest, replay.title, font(13), DARK.muted, Qt.AlignmentFlag.AlignRight)


def _paint_land_bar(painter: QPainter, replay: Replay, index: int, box: QRectF) -> None:
    """Paint each player's share of the land that is held, in the order of the seats."""
    scene, land = replay.scenes[index], Counter(replay.rounds[index].position.owners.values())
    seats = [seat.id for seat in replay.scenario.seats if land[seat.id]]
    painter.fillRect(box, QColor(DARK.sunken))
    left, face, centre = box.left(), font(12, bold=True), Qt.AlignmentFlag.AlignHCenter
    for player in seats:
        style, width = scene.player_styles[player], box.width() * land[player]
        part = QRectF(left, box.top() + 1, width / sum(land[it] for it in seats), box.height())
        painter.fillRect(part.toRect().adjusted(0, 0, -1, 0), QColor(style.colour))
        ink, left = text_colour_on(style.colour).name(), part.right()
        texts = (
            f"{style.title}\N{LEFT-TO-RIGHT MARK}  {land[player]}",
            style.title,
            str(land[player]),
        )
        text = next((it for it in texts if text_width(it, face) + 6 < part.width()), "")
        _paint_line(painter, part.adjusted(0, 0, 0, -1), text, face, ink, centre)


def _paint_line(
    painter: QPainter,
    box: QRectF,
    text: str,
    face: QFont,
    ink: str,
    side: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignLeft,
) -> None:
    text = " ".join(text.split())
    painter.setFont(face)
    painter.setPen(QColor(ink))
    text = QFontMetricsF(face).elidedText(text, Qt.TextElideMode.ElideRight, box.width())
    painter.drawText(box, side | Qt.AlignmentFlag.AlignVCenter, text)
