"""The Earth's hill shade and rivers in `assets/geography`, by longitude and latitude."""

import zipfile
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PySide6.QtGui import QImage

from marchland.geometry.array_types import Floats, Indices
from marchland.resources import ASSETS

Greys = NDArray[np.uint8]

FOLDER = ASSETS / "geography"
# The hill shade is a pyramid of square tiles. Each level has half the pixels to a degree.
SHADE_PIXELS_A_DEGREE, SHADE_TILE, SHADE_LEVELS, FLAT = 30, 675, 4, 128
RIVER_STEPS_A_DEGREE = 500


class Rivers(NamedTuple):
    """Short stretches of river, end to end in `points`. A lower rank is a greater river."""

    points: Floats
    counts: Indices
    ranks: Indices


def greys_of(image: QImage) -> Greys:
    image = image.convertToFormat(QImage.Format.Format_Grayscale8)
    rows = np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), -1)
    return rows[:, : image.width()].copy()


@cache
def _picture(name: str) -> Greys:
    return greys_of(QImage.fromData((FOLDER / name).read_bytes()))


def rock_texture() -> Greys:
    """Return the hill shade of made-up ridges, which repeats seamlessly."""
    return _picture("rock.png")


@lru_cache(maxsize=12)
def _shade_tile(level: int, column: int, row: int) -> Greys | None:
    """Return a tile, or None if it is all sea."""
    with zipfile.ZipFile(FOLDER / "hill-shade.zip") as tiles:
        name = f"{level}/{column}-{row}.jpg"
        return greys_of(QImage.fromData(tiles.read(name))) if name in tiles.namelist() else None


def shade_window(level: int, left: int, top: int, right: int, bottom: int) -> Greys:
    """Return these pixels of a level, counted from 180°W 90°N. They repeat to the east and west."""
    window, side = np.full((bottom - top, right - left), FLAT, np.uint8), SHADE_TILE
    rows = (180 * SHADE_PIXELS_A_DEGREE >> level) // side
    for row in range(max(0, top // side), min(rows, (bottom - 1) // side + 1)):
        for column in range(left // side, (right - 1) // side + 1):
            if (tile := _shade_tile(level, column % (2 * rows), row)) is not None:
                x, y = column * side - left, row * side - top
                part = tile[max(0, -y) : len(window) - y, max(0, -x) : window.shape[1] - x]
                window[max(0, y) : y + side, max(0, x) : x + side] = part
    return window


@cache
def rivers() -> Rivers:
    with np.load(FOLDER / "rivers.npz") as stored:
        points = np.cumsum(stored["steps"], axis=1).T / RIVER_STEPS_A_DEGREE
        return Rivers(points, stored["counts"].astype(np.intp), stored["ranks"].astype(np.intp))
