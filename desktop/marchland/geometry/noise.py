"""Smooth random fields, the same for the same seed."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.float64]
Indices: TypeAlias = NDArray[np.intp]
Flags: TypeAlias = NDArray[np.bool_]

_TILE = 64


def generator(seed: int) -> np.random.Generator:
    """Like numpy's, but for negative seeds too."""
    return np.random.default_rng(seed % 2**64)


def noise(points: Floats, random: np.random.Generator) -> Floats:
    """A value from -1 to 1 for each point, alike for points much less than 1 apart."""
    table = random.uniform(-1, 1, (_TILE, _TILE))
    # Turned at random, so that the lattices of several layers do not line up.
    turned = rotated(points, random.uniform(0, np.pi)).T + random.uniform(0, _TILE, (2, 1))
    corner = np.floor(turned)
    within = turned - corner
    across, down = within * within * (3 - 2 * within)
    x, y = corner.astype(np.int64) % _TILE
    next_x, next_y = (x + 1) % _TILE, (y + 1) % _TILE
    upper = table[x, y] * (1 - across) + table[next_x, y] * across
    lower = table[x, next_y] * (1 - across) + table[next_x, next_y] * across
    return np.asarray(upper * (1 - down) + lower * down)


def current(points: Floats, random: np.random.Generator) -> Floats:
    """A direction and a speed for each point."""
    return np.stack([noise(points, random), noise(points, random)], axis=1)


def rotated(points: Floats, angle: float) -> Floats:
    cos, sin = np.cos(angle), np.sin(angle)
    return np.asarray(points @ np.array([[cos, sin], [-sin, cos]]))
