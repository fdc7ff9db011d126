"""Resamples the Earth's hill shade into square blocks of a map.

A block is a mesh of cells. Only their corners are projected, and only cells with land are sampled.
Arrays of pixels have a row for each such cell, and hold small integers, which is quickest.
"""

import math
from functools import cache

import numpy as np
from numpy.typing import NDArray

from marchland.geometry.array_types import Flags, Floats, Indices
from marchland.mapping.georeference import Georeference
from marchland.render.nature import earth_data
from marchland.render.nature.earth_data import FLAT, SHADE_LEVELS, SHADE_PIXELS_A_DEGREE, Greys

Singles = NDArray[np.float32]
Positions = NDArray[np.int32]

# The pixels of a block's side and of a cell's.
SIDE, _CELL = 256, 16
_CELLS = SIDE // _CELL
# Samples are taken at sixteenths of the data's pixels, so that interpolating fits into 16 bits.
_BITS, _PARTS = 4, 16
# From afar the slopes average out, and are made stronger.
_GAIN_A_LEVEL = 0.3
# With this many pixels to one of the data's, rock shows, and the relief has faded away.
_LEAST_ENLARGED, _MOST_ENLARGED = 1.5, 64
# From this many on, the ruggedness would show the data's pixels unless it is interpolated.
_COARSE = 5


def hill_shade(
    georeference: Georeference, side: float, column: int, row: int, is_land: Flags
) -> Greys | None:
    """Return the hill shade of a block, which is flat but for `is_land`, or None if it has none."""
    # One level for the whole map, or the blocks would show.
    enlarged = 111_195 / SHADE_PIXELS_A_DEGREE / (georeference.metres_a_unit * side / SIDE)
    if enlarged > _MOST_ENLARGED or not is_land.any():
        return None
    strips = np.bitwise_or.reduce(is_land.view(np.uint64).reshape(_CELLS, _CELL, -1), axis=1)
    wanted = np.flatnonzero(strips.reshape(_CELLS**2, -1).any(axis=1))
    cells, (longitudes, latitudes) = _corners(georeference, side, column, row, wanted)
    if not len(cells):
        return None
    level = min(SHADE_LEVELS - 1, max(0, math.floor(0.7 - math.log2(enlarged))))
    per_degree = SHADE_PIXELS_A_DEGREE / 2**level
    x, y = (longitudes + 180) * per_degree - 0.5, (90 - latitudes) * per_degree - 0.5
    left, top = math.floor(x.min()) - 3, math.floor(y.min()) - 3
    window = earth_data.shade_window(level, left, top, int(x.max()) + 5, int(y.max()) + 5)
    across, down = _positions(x, left), _positions(y, top)
    if enlarged < _LEAST_ENLARGED:
        shade = _Samples(across, down, window.shape[1]).interpolated(window)
        if level:
            shade = _to_greys((shade - np.float32(FLAT)) * (1 + _GAIN_A_LEVEL * level))
    else:
        rocks = _rock_blocks()
        rock = rocks[row % len(rocks), column % len(rocks)][cells]
        shade = _enlarge(window, across, down, enlarged, rock)
    block = np.full((_CELLS**2, _CELL**2), FLAT, np.uint8)
    block[cells] = shade
    block = block.reshape(_CELLS, _CELLS, _CELL, _CELL).swapaxes(1, 2).reshape(SIDE, SIDE)
    return np.asarray((block - FLAT) * is_land.view(np.uint8) + FLAT, np.uint8)


def _corners(
    georeference: Georeference, side: float, column: int, row: int, cells: Indices
) -> tuple[Indices, Floats]:
    """Return some cells, and the longitudes and the latitudes of their four corners.

    Cells that are partly off the globe, or cut at a pole, are left out.
    """
    nodes = (cells + cells // _CELLS)[:, None] + (0, 1, _CELLS + 1, _CELLS + 2)
    used = np.flatnonzero(np.bincount(nodes.ravel()))
    mesh = np.empty((2, used[-1] + 1))
    within = np.column_stack(np.divmod(used, _CELLS + 1)[::-1]) / _CELLS
    mesh[:, used] = georeference.to_earth(np.add(within, (column, row)) * side).T
    corners = mesh[:, nodes]
    is_known = np.isfinite(corners).all(axis=(0, 2))
    cells, corners = cells[is_known], corners[:, is_known]
    longitudes = corners[0]
    longitudes -= 360 * np.rint((longitudes - longitudes[:, :1]) / 360)
    is_sound = (np.abs(longitudes - longitudes[:, :1]) < 90).all(axis=1)
    # Neighbouring cells are kept on one side of the date line, so that the window stays small.
    longitudes -= 360 * np.rint((longitudes[:, :1] - longitudes[:1, :1]) / 360)
    return cells[is_sound], corners[:, is_sound]


def _positions(corners: Floats, start: int) -> Positions:
    """Return where each pixel of each cell lies, in `_PARTS` of the data's pixels from `start`.

    The arithmetic is exact, so that no pixel depends on which other cells have land.
    """
    parts = np.rint(corners * _PARTS) - start * _PARTS
    least = parts.min(axis=1, keepdims=True)
    positions: Positions = ((parts - least + 0.5).astype(np.float32) @ _weights()).astype(np.int32)
    positions += least.astype(np.int32)
    return positions


@cache
def _weights() -> Singles:
    """Return the share of each corner of a cell in each of its pixels."""
    after = (np.arange(_CELL, dtype=np.float32) + 0.5) / _CELL
    shares = np.stack([1 - after, after])
    return np.asarray(np.kron(shares, shares), np.float32)


@cache
def _rock_blocks() -> NDArray[np.int8]:
    """Return the slopes of the rock texture by row and column of blocks, cell and pixel."""
    texture = earth_data.rock_texture()
    count = len(texture) // SIDE
    split = (texture - FLAT).view(np.int8).reshape((count, _CELLS, _CELL) * 2)
    return split.transpose(0, 3, 1, 4, 2, 5).reshape(count, count, _CELLS**2, _CELL**2)


def _enlarge(
    window: Greys, across: Positions, down: Positions, enlarged: float, rock: NDArray[np.int8]
) -> Greys:
    """Sample data that is coarser than the screen, with a rock texture where it is rugged.

    The texture also displaces the samples, which hides the data's square pixels.
    """
    steep = np.abs(window.astype(np.int16) - FLAT)
    steep = steep[:-2] + steep[1:-1] + steep[2:]
    ruggedness = np.zeros_like(window)
    ruggedness[1:-1, 1:-1] = (steep[:, :-2] + steep[:, 1:-1] + steep[:, 2:] + 4) // 9
    slopes = rock.astype(np.float32)
    shift = (slopes * (_PARTS / FLAT * min(0.9, 0.2 * enlarged))).astype(np.int32)
    across += shift
    down += shift
    samples = _Samples(across, down, window.shape[1])
    fading = min(1, 0.3 * math.log2(_MOST_ENLARGED / enlarged))
    slopes *= (samples.nearest if enlarged < _COARSE else samples.interpolated)(ruggedness)
    slopes *= fading * min(1.5, 0.55 * enlarged) / FLAT
    slopes += (samples.interpolated(window) - np.float32(FLAT)) * (fading * 0.72)
    return _to_greys(slopes)


def _to_greys(slopes: Singles) -> Greys:
    slopes += FLAT
    return slopes.clip(0, 255, out=slopes).astype(np.uint8)


class _Samples:
    """Places in grids of one width, given in `_PARTS` of a pixel. It uses up `x` and `y`."""

    def __init__(self, x: Positions, y: Positions, width: int) -> None:
        self._rightward, self._downward = (
            it.astype(np.uint16) & np.uint16(_PARTS - 1) for it in (x, y)
        )
        x >>= _BITS
        y >>= _BITS
        y *= width
        y += x
        self._first, self._width = y.astype(np.intp), width

    def nearest(self, grid: Greys) -> Greys:
        """Return the pixel above and to the left of each place."""
        return grid.ravel().take(self._first, mode="wrap")

    def interpolated(self, grid: Greys) -> Greys:
        values, width = grid.ravel(), self._width
        a, b, c, d = (
            self.nearest(values[by:]).astype(np.uint16) for by in (0, 1, width, width + 1)
        )
        upper, lower = _mix(a, b, self._rightward), _mix(c, d, self._rightward)
        return (_mix(upper, lower, self._downward) >> 2 * _BITS).astype(np.uint8)


def _mix(
    first: NDArray[np.uint16], second: NDArray[np.uint16], parts: NDArray[np.uint16]
) -> NDArray[np.uint16]:
    """Return `_PARTS` times the value between two, in place. Differences wrap around, and back."""
    second -= first
    second *= parts
    first <<= _BITS
    first += second
    return first
