"""Smooth random fields, the same for the same seed."""

import numpy as np

from marchland.geometry.array_types import Floats

_TILE = 64


def seeded_generator(seed: int) -> "np.random.Generator":
    """Return numpy's random generator for a seed, which may be negative."""
    return np.random.default_rng(seed % 2**64)


def noise(points: Floats, random: "np.random.Generator") -> Floats:
    """Return a value from -1 to 1 for each point, alike for points much less than 1 apart."""
    return _value_noise(points, random)[0]


def curl_noise(points: Floats, random: "np.random.Generator") -> Floats:
    """Return a flow along the contours of `noise`.

    It swirls, but neither squeezes nor spreads an area.
    """
    return rotate_points(_value_noise(points, random)[1], np.pi / 2)


def _value_noise(points: Floats, random: "np.random.Generator") -> tuple[Floats, Floats]:
    """Return heights and slopes, interpolated between random heights on a lattice."""
    table = random.uniform(-1, 1, (_TILE, _TILE))
    # Turned at random, so that the lattices of several layers do not line up.
    angle = random.uniform(0, np.pi)
    turned = rotate_points(points, angle).T + random.uniform(0, _TILE, (2, 1))
    corner = np.floor(turned)
    within = turned - corner
    across, down = within * within * (3 - 2 * within)
    x, y = corner.astype(np.int64) % _TILE
    next_x, next_y = (x + 1) % _TILE, (y + 1) % _TILE
    first = table[x, y]
    rightward, downward = table[next_x, y] - first, table[x, next_y] - first
    twist = table[next_x, next_y] - first - rightward - downward
    heights = first + rightward * across + (downward + twist * across) * down
    slopes = np.stack([rightward + twist * down, downward + twist * across])
    return heights, rotate_points((slopes * 6 * within * (1 - within)).T, -angle)


def rotate_points(points: Floats, angle: float) -> Floats:
    cos, sin = np.cos(angle), np.sin(angle)
    return np.asarray(points @ np.array([[cos, sin], [-sin, cos]]))
