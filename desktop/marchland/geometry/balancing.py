"""Divides one polygon into compact, connected pieces of equal weight.

Power cells suit a broad shape. A winding one, which such cells would reach across, is better
halved by chords again and again. Both are tried, and the better result is taken.
"""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import shapely

from marchland.geometry.arcs import distances_along, points_along, swept_areas
from marchland.geometry.cells import cell_borders, nearest_sites, scattered, spread_sites
from marchland.geometry.noise import Floats
from marchland.geometry.patches import merged_down, patches_of, shared_lengths
from marchland.geometry.shapes import GRID, Shape, as_array

# Pieces this near to the mean are even enough to be judged by their looks alone.
_EVEN = 0.05
_STARTS = 4
_STATIONS = 240


class Load(NamedTuple):
    """Area that counts towards whichever piece holds the point `at`, such as an island's."""

    at: Shape
    area: float


def balanced(
    body: Shape, count: int, loads: Sequence[Load], random: np.random.Generator
) -> list[Shape]:
    """Divide `body` into `count` pieces of equal weight, or fewer if the grid is too coarse."""
    if count == 1:
        return [body]

    def demerit(pieces: Sequence[Shape]) -> float:
        outline = sum(piece.length for piece in pieces) - body.length
        length = outline / math.sqrt(body.area * count)
        return 30 * max(0, _error(pieces, loads) - _EVEN) + length + 1000 * (count - len(pieces))

    results = []
    for start in range(_STARTS):
        results.append(_by_cells(body, count, loads, random))
        # A few pieces are quick to make, and their arrangement matters more.
        made = (start + 1) * count
        if made >= 100 or (made >= 12 and _error(results[-1], loads) < _EVEN):
            break
    best = min(results, key=demerit)
    if count < 12 or len(best) < count or _error(best, loads) > 1.6 * _EVEN:
        # A few pieces look best with plain cuts; many would look like brickwork.
        lines = shapely.MultiLineString(list(_chords(body, count, loads)))
        chords = merged_down(patches_of(body, lines), count)
        if demerit(chords) * (1.08 if count > 4 else 0.95) < demerit(best):
            return chords
    return best


def holders(pieces: Sequence[Shape], loads: Sequence[Load]) -> list[int]:
    """Return the number of the piece that holds each extra weight."""
    points = as_array(load.at for load in loads)
    return list(shapely.STRtree(pieces).query_nearest(points, all_matches=False)[1].tolist())


def _weighed(pieces: Sequence[Shape], loads: Sequence[Load]) -> Floats:
    weights = np.array([piece.area for piece in pieces])
    np.add.at(weights, holders(pieces, loads), [load.area for load in loads])
    return weights


def _error(pieces: Sequence[Shape], loads: Sequence[Load]) -> float:
    if not pieces:
        return math.inf
    weights = _weighed(pieces, loads)
    return float(np.abs(weights / weights.mean() - 1).max())


def _by_cells(
    body: Shape, count: int, loads: Sequence[Load], random: np.random.Generator
) -> list[Shape]:
    ground = scattered(body, max(1200, 40 * count), random)
    if len(ground) < count:
        return [body]
    points = np.concatenate([ground, shapely.get_coordinates([load.at for load in loads])])
    masses = np.array([body.area / len(ground)] * len(ground) + [load.area for load in loads])
    sites, weights = spread_sites(points, masses, count, random, balance=2)
    sketch = body.simplify(math.sqrt(body.area / count) / 100)
    best, least, step = weights, math.inf, np.zeros(count)
    for _ in range(8):
        pieces = merged_down(patches_of(sketch, cell_borders(sites, weights, body)), count)
        inside = shapely.get_coordinates(shapely.point_on_surface(pieces))
        order = nearest_sites(inside, sites, weights)
        error = _error(pieces, loads) if len(set(order.tolist())) == count else math.inf
        if error < least:
            best, least = weights, error
            step = _newton_step([pieces[number] for number in np.argsort(order)], sites, loads)
        else:
            step = step / 2
        if least < _EVEN / 3 or least == math.inf:
            break
        weights = best + step
    return merged_down(patches_of(body, cell_borders(sites, best, body)), count)


def _newton_step(pieces: Sequence[Shape], sites: Floats, loads: Sequence[Load]) -> Floats:
    """Return the change of weights that would even out the pieces if their borders kept their lengths."""
    slopes = np.zeros((len(pieces), len(pieces)))
    for number, borders in enumerate(shared_lengths(pieces)):
        for other, length in borders.items():
            slopes[number, other] = -length / (2 * math.dist(sites[number], sites[other]) + GRID)
    slopes += np.diag(1e-6 - slopes.sum(axis=1))
    weights = _weighed(pieces, loads)
    return np.asarray(np.linalg.solve(slopes, weights.mean() - weights), dtype=np.float64)


def _chords(body: Shape, count: int, loads: Sequence[Load]) -> Iterator[shapely.LineString]:
    """Yield a chord that halves `body`, then those that halve the halves."""
    for line in _cuts(body, count, loads) if count > 1 else ():
        halves = merged_down(patches_of(body, line), 2)
        if len(halves) == 2:
            yield line
            weights, held = _weighed(halves, loads), holders(halves, loads)
            share = int(np.clip(round(count * weights[0] / weights.sum()), 1, count - 1))
            for side, pieces in enumerate((share, count - share)):
                own = [load for load, holder in zip(loads, held, strict=True) if holder == side]
                yield from _chords(halves[side], pieces, own)
            return


def _cuts(body: Shape, count: int, loads: Sequence[Load]) -> Iterator[shapely.LineString]:
    """Yield chords that leave whole pieces' worth of weight on each side, the best first."""
    shell, *holes = shapely.get_rings(shapely.orient_polygons(body))
    path = shapely.get_coordinates(shell)
    origin, along = path[0], distances_along(path)
    stations = np.arange(_STATIONS) * along[-1] / _STATIONS
    points = points_along(path - origin, along, stations)
    swept = np.interp(stations, along, swept_areas(path - origin))
    lakes = map(shapely.Polygon, holes)
    extras = [*loads, *(Load(lake.centroid, -lake.area) for lake in lakes)]
    for load in extras:
        swept[stations > shell.project(load.at)] += load.area
    first, second = np.triu_indices(_STATIONS, 1)
    start, stop = points[first], points[second]
    closing = (stop[:, 0] * start[:, 1] - stop[:, 1] * start[:, 0]) / 2
    mean = (body.area + sum(load.area for load in loads)) / count
    worth = (swept[second] - swept[first] + closing) / mean
    whole = np.clip(np.rint(worth), 1, count - 1)
    fewer = np.minimum(whole, count - whole)
    costs = np.hypot(*(stop - start).T) / np.sqrt(mean * fewer) + 8 * np.abs(
        worth - whole
    ) / np.sqrt(fewer)
    filled = shapely.Polygon(shell)
    shapely.prepare(filled)
    for batch in np.array_split(np.argsort(costs, kind="stable"), 60):
        ends = np.stack([start[batch], stop[batch]], axis=1) + origin
        cores = shapely.linestrings(ends + (ends[:, ::-1] - ends) / 500)
        for chord in ends[shapely.contains_properly(filled, cores)][:2]:
            # A little too long, so that it still meets an earlier chord when both are rounded.
            overshoot = (chord - chord[::-1]) * 2 * GRID / math.dist(*chord)
            yield shapely.LineString(chord + overshoot)
