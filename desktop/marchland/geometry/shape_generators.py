"""Shapes for new maps: grids, and the coasts of invented land."""

import math

import numpy as np
import shapely

from marchland.geometry.array_types import Floats
from marchland.geometry.noise import curl_noise, noise
from marchland.geometry.shapes import GRID, Shape, canonical, polygons_of


def squares(columns: int, rows: int, extent: float) -> list[Shape]:
    """Return the cells of a square grid, row by row. Its longer side is about `extent`."""
    side = round(extent / max(columns, rows), 2)
    return [
        _cell(np.array([(0, 0), (1, 0), (1, 1), (0, 1)]) + np.array([column, row]), side, side)
        for row in range(rows)
        for column in range(columns)
    ]


def hexagons(columns: int, rows: int, extent: float) -> list[Shape]:
    """Return the cells of a hex grid, row by row: flat tops, every second column half a cell lower."""
    half_side = extent / max(3 * columns + 1, math.sqrt(3) * (2 * rows + 1))
    steps = round(half_side, 2), round(half_side * math.sqrt(3), 2)
    corners = np.array([(0, 1), (1, 0), (3, 0), (4, 1), (3, 2), (1, 2)])
    return [
        _cell(corners + np.array([3 * column, 2 * row + column % 2]), *steps)
        for row in range(rows)
        for column in range(columns)
    ]


def _cell(corners: Floats, across: float, down: float) -> Shape:
    return canonical(shapely.Polygon(np.round(corners * (across, down), 2)))


def random_landmasses(width: float, random: np.random.Generator) -> list[Shape]:
    """Return a mainland and up to three islands, largest first, with plain coasts and no lakes."""
    while True:
        mainland, *others = _land_polygons(random)
        kept = [mainland]
        for part in others:
            gap = min(part.distance(land) for land in kept)
            if len(kept) < 4 and part.area > 12 and 1.5 < gap < 6:
                kept.append(part)
        left, top, right, bottom = shapely.total_bounds(kept)
        if (
            mainland.area / sum(part.area for part in (mainland, *others)) > 0.7
            and 0.6 < mainland.area / mainland.convex_hull.area < 0.82
            and 1.2 < (right - left) / (bottom - top) < 1.8
            and (len(kept) > 1 or random.random() < 0.15)
        ):
            break
    placed = shapely.transform(
        shapely.simplify(kept, 0.55), lambda points: (points - (left, top)) * width / (right - left)
    )
    return [canonical(part) for part in shapely.set_precision(placed, GRID)]


def _land_polygons(random: np.random.Generator) -> list[Shape]:
    """Return the highest parts of a noisy dome, largest first, in units of one cell of its raster."""
    x, y = np.meshgrid(np.arange(-40.0, 41), np.arange(-29.0, 30))
    squares = np.stack([x.ravel(), y.ravel()], axis=1)
    points = squares / (32, 22)
    warped = points + 0.15 * curl_noise(points * 1.5, random)
    hills = sum(noise(warped * 2.1 * 2**layer, random) * 0.6**layer for layer in range(4))
    heights = hills - 1.1 * np.hypot(*points.T) ** 2
    dry = squares[heights > np.quantile(heights, 0.7)]
    blocks = shapely.coverage_union_all(shapely.box(*dry.T, *(dry + 1).T))
    # Out, in and out again: no strait and no isthmus is left too narrow to see.
    rounded = blocks.buffer(0.8, quad_segs=3).buffer(-1.7, quad_segs=3).buffer(0.9, quad_segs=3)
    parts = [shapely.Polygon(part.exterior) for part in polygons_of(rounded)]
    return sorted(parts, key=lambda part: -part.area)
