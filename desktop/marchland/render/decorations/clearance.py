"""The boxes around decorations that labels keep off."""

import math
from collections.abc import Container
from functools import lru_cache

import numpy as np
from PySide6.QtGui import QTransform

from marchland.geometry.shapes import Bounds
from marchland.render.decorations.artwork import artwork_of
from marchland.render.decorations.drawing import Drawing
from marchland.render.scene import Scene

# For one line of text.
_MOST_BOXES = 12


def boxes_kept_clear(
    scene: Scene, kinds: Container[str] = ("title", "compass", "scale", "text")
) -> list[Bounds]:
    """Return the boxes that cover the decorations of these kinds, if they show."""
    boxes: list[Bounds] = []
    for it in () if "art" in scene.hidden else scene.map.decorations:
        if it.kind in kinds:
            outline, drawing, to_map = artwork_of(it, scene)
            boxes += _text_boxes(drawing, to_map) if it.kind == "text" else [outline.bounds]
    return boxes


@lru_cache(maxsize=8192)
def _text_boxes(text: Drawing, to_map: QTransform) -> list[Bounds]:
    """Return boxes that closely cover each line or letter of a text, however it is turned."""
    corners, boxes = [to_map.map(it).toTuple() for it in text.corners], []
    for first, second, third, fourth in np.reshape(corners, (-1, 4, 2)):
        count = round(math.dist(first, second) / (math.dist(first, fourth) or 1))
        cuts = np.linspace((first, fourth), (second, third), min(_MOST_BOXES, count or 1) + 1)
        for piece in np.concatenate([cuts[:-1], cuts[1:]], axis=1):
            (left, top), (right, bottom) = piece.min(axis=0).tolist(), piece.max(axis=0).tolist()
            boxes.append((left, top, right, bottom))
    return boxes
