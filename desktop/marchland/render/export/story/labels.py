"""Lays out the labels of every round, and records them as sprites for the web page."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import isqrt
from typing import Any

import numpy as np
from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QImage, QPainter

from marchland.render.labels.label import RegionLabel
from marchland.render.labels.layout import LabelLayout
from marchland.render.labels.marks import paint_leader
from marchland.render.layers.label_layer import paint_labels_in_steps
from marchland.render.offscreen import blank_image
from marchland.render.scene import Scene
from marchland.render.styles.theme import Theme
from marchland.render.viewport import Viewport

SPRITE_DENSITY = 2
_LEAST_SHEET_WIDTH = 2048
# Each channel's nearest of 32 levels. The eye cannot tell, and the sheet packs a third smaller.
_LEVELS = np.round(np.round(np.arange(256) * 31 / 255) * 255 / 31).astype(np.uint8)
# In square pixels of map for each region with counters. With less they hide the map.
_COUNTER_ROOM = 2000


def labels_by_scene(scenes: Sequence[Scene], viewport: Viewport) -> Iterator[list[RegionLabel]]:
    """Yield each scene's labels, which last until the next are asked for."""
    layout = LabelLayout(viewport.scale)
    for scene in scenes:
        layout.follow(scene)
        layout.precompute()
        while layout.step():
            pass
        yield layout.labels
    layout.close()


class _MarkRecorder(QPainter):
    """Notes the cached pictures of marks, and their places, in place of painting them."""

    def __init__(self, device: QImage) -> None:
        super().__init__(device)
        self.marks: list[tuple[int, int, QImage]] = []

    def drawImage(self, *arguments: Any, **_: Any) -> None:
        self.marks.append(arguments)


def _leaders(label: RegionLabel, theme: Theme) -> Iterator[tuple[int, int, QImage]]:
    """Yield the lines from displaced marks to their region, which are never cached, as pictures."""
    for line in label.leaders:
        mark = next(box for box in label.boxes if box.center() == line.p1())
        area = QRectF(line.p1(), line.p2()).normalized().adjusted(-4, -4, 4, 4).toAlignedRect()
        image = blank_image(Viewport(area.width(), area.height()), SPRITE_DENSITY, "transparent")
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(-area.topLeft())
            paint_leader(painter, line, mark, theme)
        yield area.x(), area.y(), image


class SpriteSheet:
    """Collects the marks of many rounds. Each picture is stored once, however often it is shown."""

    def __init__(self) -> None:
        self._images: list[QImage] = []
        self._by_key: dict[int, int] = {}
        self._by_pixels: dict[tuple[int, bytes], int] = {}

    def record(
        self, scenes: Sequence[Scene], viewport: Viewport, *, may_thin: bool
    ) -> list[list[int]]:
        """Return rows of sprite, x, y, first scene and last scene, from the bottom up.

        With `may_thin`, counters that would crowd the map are left to a nearer view.
        """
        busiest = max(len(scene.position.counters) for scene in scenes)
        if may_thin and viewport.width * viewport.height < _COUNTER_ROOM * busiest:
            scenes = [replace(it, hidden=it.hidden | {"counters", "badges"}) for it in scenes]
        device = QImage(1, 1, QImage.Format.Format_ARGB32_Premultiplied)
        device.setDevicePixelRatio(SPRITE_DENSITY)
        rows: list[list[int]] = []
        depths: dict[int, float] = {}
        shown: dict[tuple[int, int, int], list[int]] = {}
        for index, labels in enumerate(labels_by_scene(scenes, viewport)):
            with (painter := _MarkRecorder(device)):
                for _ in paint_labels_in_steps(painter, scenes[index], labels):
                    pass
            painter.marks += (it for label in labels for it in _leaders(label, scenes[index].theme))
            before, shown = shown, {}
            for depth, (x, y, image) in enumerate(painter.marks):
                key = self._number_of(image), x + round(viewport.x), y + round(viewport.y)
                if not (row := shown.get(key) or before.get(key)):
                    rows.append(row := [*key, index, index])
                shown[key], row[-1] = row, index
                depths[key[0]] = max(depths.get(key[0], 0), depth / len(painter.marks))
        # Chips lie under all else, and a star over its counter, whichever of them came first.
        return sorted(rows, key=lambda row: depths[row[0]])

    def _number_of(self, image: QImage) -> int:
        if image.cacheKey() not in self._by_key:
            pixels = image.width(), bytes(image.constBits())
            if pixels not in self._by_pixels:
                self._by_pixels[pixels] = len(self._images)
                self._images.append(image)
            self._by_key[image.cacheKey()] = self._by_pixels[pixels]
        return self._by_key[image.cacheKey()]

    def packed(self) -> tuple[QImage, list[tuple[int, ...]]]:
        """Return one picture of all sprites, and the left, top, width and height of each in it."""
        boxes, x, y, bottom = [it.rect() for it in self._images], 0, 0, 1
        # Near to square, since WebP limits each side.
        width = max(_LEAST_SHEET_WIDTH, isqrt(sum(it.width() * it.height() for it in boxes)))
        for box in sorted(boxes, key=lambda it: (it.height(), it.width())):
            if x + box.width() > width:
                x, y = 0, bottom
            box.moveTo(x, y)
            x, bottom = x + box.width(), max(bottom, y + box.height())
        sheet = QImage(width, bottom, QImage.Format.Format_ARGB32_Premultiplied)
        sheet.fill(0)
        with QPainter(sheet) as painter:
            for box, image in zip(boxes, self._images, strict=True):
                painter.drawImage(box, image)
        sheet.convertTo(QImage.Format.Format_ARGB32)
        channels = np.frombuffer(sheet.bits(), np.uint8)
        channels[:] = _LEVELS[channels]
        return sheet, [_figures(box) for box in boxes]


def _figures(box: QRect) -> tuple[int, ...]:
    return box.x(), box.y(), box.width(), box.height()
