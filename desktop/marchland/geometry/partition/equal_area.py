"""Divides one polygon into compact, connected pieces of equal weight.

Power cells suit a broad shape. A winding one, which such cells would reach across, is better
halved by chords again and again. Both are tried, and the better result is taken.
"""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import shapely

from marchland.geometry.array_types import Floats
from marchland.geometry.partition.patches import cut_into_patches, merge_patches, shared_lengths
from marchland.geometry.partition.power_diagram import (
    cell_borders,
    nearest_sites,
    relax_sites,
    sample_points,
)
from marchland.geometry.shapes import GRID, Shape, as_array
from marchland.geometry.topology.arcs import distances_along, points_along, swept_areas

# Pieces this near to the mean are even enough to be judged by their looks alone.
_EVEN = 0.05
_STARTS = 4
_OUTLINE_SAMPLES = 240


class ExtraWeight(NamedTuple):
    """Area that counts towards whichever piece holds the point `at`, such as an island's."""

    at: Shape
    area: float


def divide_equally(
    body: Shape, count: int, extra_weights: Sequence[ExtraWeight], random: np.random.Generator
) -> list[Shape]:
    """Divide `body` into `count` pieces of equal weight, or fewer if the grid is too coarse."""
    if count == 1:
        return [body]

    def penalty(pieces: Sequence[Shape]) -> float:
        outline = sum(piece.length for piece in pieces) - body.length
        length = outline / math.sqrt(body.area * count)
        return (
            30 * max(0, _error(pieces, extra_weights) - _EVEN)
            + length
            + 1000 * (count - len(pieces))
        )

    results = []
    for start in range(_STARTS):
        results.append(_by_cells(body, count, extra_weights, random))
        # A few pieces are quick to make, and their arrangement matters more.
        made = (start + 1) * count
        if made >= 100 or (made >= 12 and _error(results[-1], extra_weights) < _EVEN):
            break
    best = min(results, key=penalty)
    if count < 12 or len(best) < count or _error(best, extra_weights) > 1.6 * _EVEN:
        # A few pieces look best with plain cuts; many would look like brickwork.
        lines = shapely.MultiLineString(list(_chords(body, count, extra_weights)))
        chords = merge_patches(cut_into_patches(body, lines), count)
        if penalty(chords) * (1.08 if count > 4 else 0.95) < penalty(best):
            return chords
    return best


def holding_pieces(pieces: Sequence[Shape], extra_weights: Sequence[ExtraWeight]) -> list[int]:
    """Return the number of the piece that holds each extra weight."""
    points = as_array(extra_weight.at for extra_weight in extra_weights)
    return list(shapely.STRtree(pieces).query_nearest(points, all_matches=False)[1].tolist())


def _piece_weights(pieces: Sequence[Shape], extra_weights: Sequence[ExtraWeight]) -> Floats:
    weights = np.array([piece.area for piece in pieces])
    np.add.at(
        weights,
        holding_pieces(pieces, extra_weights),
        [extra_weight.area for extra_weight in extra_weights],
    )
    return weights


def _error(pieces: Sequence[Shape], extra_weights: Sequence[ExtraWeight]) -> float:
    if not pieces:
        return math.inf
    weights = _piece_weights(pieces, extra_weights)
    return float(np.abs(weights / weights.mean() - 1).max())


def _by_cells(
    body: Shape, count: int, extra_weights: Sequence[ExtraWeight], random: np.random.Generator
) -> list[Shape]:
    samples = sample_points(body, max(1200, 40 * count), random)
    if len(samples) < count:
        return [body]
    points = np.concatenate(
        [samples, shapely.get_coordinates([extra_weight.at for extra_weight in extra_weights])]
    )
    masses = np.array(
        [body.area / len(samples)] * len(samples)
        + [extra_weight.area for extra_weight in extra_weights]
    )
    sites, weights = relax_sites(points, masses, count, random, balance=2)
    sketch = body.simplify(math.sqrt(body.area / count) / 100)
    best, least, step = weights, math.inf, np.zeros(count)
    for _ in range(8):
        pieces = merge_patches(cut_into_patches(sketch, cell_borders(sites, weights, body)), count)
        inside = shapely.get_coordinates(shapely.point_on_surface(pieces))
        order = nearest_sites(inside, sites, weights)
        error = _error(pieces, extra_weights) if len(set(order.tolist())) == count else math.inf
        if error < least:
            best, least = weights, error
            step = _newton_step(
                [pieces[number] for number in np.argsort(order)], sites, extra_weights
            )
        else:
            step = step / 2
        if least < _EVEN / 3 or least == math.inf:
            break
        weights = best + step
    return merge_patches(cut_into_patches(body, cell_borders(sites, best, body)), count)


def _newton_step(
    pieces: Sequence[Shape], sites: Floats, extra_weights: Sequence[ExtraWeight]
) -> Floats:
    """Return the change of weights that would even out the pieces if their borders kept their lengths."""
    slopes = np.zeros((len(pieces), len(pieces)))
    for number, borders in enumerate(shared_lengths(pieces)):
        for other, length in borders.items():
            slopes[number, other] = -length / (2 * math.dist(sites[number], sites[other]) + GRID)
    slopes += np.diag(1e-6 - slopes.sum(axis=1))
    weights = _piece_weights(pieces, extra_weights)
    return np.asarray(np.linalg.solve(slopes, weights.mean() - weights), dtype=np.float64)


def _chords(
    body: Shape, count: int, extra_weights: Sequence[ExtraWeight]
) -> Iterator[shapely.LineString]:
    """Yield a chord that halves `body`, then those that halve the halves."""
    for line in _cuts(body, count, extra_weights) if count > 1 else ():
        halves = merge_patches(cut_into_patches(body, line), 2)
        if len(halves) == 2:
            yield line
            weights, held = (
                _piece_weights(halves, extra_weights),
                holding_pieces(halves, extra_weights),
            )
            share = int(np.clip(round(count * weights[0] / weights.sum()), 1, count - 1))
            for side, pieces in enumerate((share, count - share)):
                own = [
                    extra_weight
                    for extra_weight, holder in zip(extra_weights, held, strict=True)
                    if holder == side
                ]
                yield from _chords(halves[side], pieces, own)
            return


def _cuts(
    body: Shape, count: int, extra_weights: Sequence[ExtraWeight]
) -> Iterator[shapely.LineString]:
    """Yield chords that leave whole pieces' worth of weight on each side, the best first."""
    shell, *holes = shapely.get_rings(shapely.orient_polygons(body))
    path = shapely.get_coordinates(shell)
    origin, along = path[0], distances_along(path)
    stations = np.arange(_OUTLINE_SAMPLES) * along[-1] / _OUTLINE_SAMPLES
    points = points_along(path - origin, along, stations)
    swept = np.interp(stations, along, swept_areas(path - origin))
    lakes = map(shapely.Polygon, holes)
    extras = [*extra_weights, *(ExtraWeight(lake.centroid, -lake.area) for lake in lakes)]
    for extra_weight in extras:
        swept[stations > shell.project(extra_weight.at)] += extra_weight.area
    first, second = np.triu_indices(_OUTLINE_SAMPLES, 1)
    start, stop = points[first], points[second]
    closing = (stop[:, 0] * start[:, 1] - stop[:, 1] * start[:, 0]) / 2
    mean = (body.area + sum(extra_weight.area for extra_weight in extra_weights)) / count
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
