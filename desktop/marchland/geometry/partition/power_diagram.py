"""Power diagrams: Voronoi cells that a weight for each site makes larger or smaller."""

import math

import numpy as np
import shapely

from marchland.geometry.array_types import Floats, Indices
from marchland.geometry.noise import rotate_points
from marchland.geometry.shapes import Point, Shape

_MOST_PROBES = 200_000


def sample_points(body: Shape, count: int, random: np.random.Generator) -> Floats:
    """Return about `count` points spread evenly over `body`; fewer if it is very thin."""
    left, top, right, bottom = body.bounds
    step = math.sqrt(max(body.area / count, (right - left) * (bottom - top) / _MOST_PROBES))
    x, y = np.meshgrid(np.arange(left, right, step), np.arange(top, bottom, step))
    points = np.stack([x.ravel(), y.ravel()], axis=1) + random.uniform(0, step, (x.size, 2))
    return np.asarray(points[shapely.contains_xy(body, *points.T)])


def relax_sites(
    points: Floats, masses: Floats, count: int, random: np.random.Generator, balance: float
) -> tuple[Floats, Floats]:
    """Return sites and their weights by Lloyd's relaxation. `balance` evens out the cells' masses."""
    origin = points.mean(axis=0)
    points = points - origin
    sites = np.array(_initial_sites(points, masses, count, random))
    weights = np.zeros(count)
    for _ in range(30):
        owner = nearest_sites(points, sites, weights)
        held = np.bincount(owner, masses, count)
        spread = float(np.mean((points - sites[owner]) ** 2))
        for axis in (0, 1):
            moment = np.bincount(owner, masses * points[:, axis], count)
            np.divide(moment, held, out=sites[:, axis], where=held > 0)
        weights += balance * spread * np.clip(1 - held / held.mean(), -1, 1)
    return sites + origin, weights


def nearest_sites(points: Floats, sites: Floats, weights: Floats) -> Indices:
    origin = sites[0]
    sites = sites - origin
    power = (points - origin) @ (-2 * sites).T
    power += (sites**2).sum(axis=1) - weights
    return np.asarray(power.argmin(axis=1))


def _initial_sites(
    points: Floats, masses: Floats, count: int, random: np.random.Generator
) -> list[Floats]:
    """Return the centres of `count` groups of equal mass, made by halving roughly across the length."""
    centre = np.average(points, axis=0, weights=masses)
    if count == 1 or len(points) < 2:
        return [centre + random.normal(0, 1e-3, 2) for _ in range(count)]
    axis = np.linalg.eigh(np.cov(points.T))[1][:, -1]
    order = np.argsort(points @ rotate_points(axis, random.normal(0, 0.4)), kind="stable")
    few = (count + int(random.integers(2))) // 2
    middle = np.searchsorted(masses[order].cumsum(), masses.sum() * few / count)
    first, second = np.split(order, [int(np.clip(middle, 1, len(order) - 1))])
    return [
        *_initial_sites(points[first], masses[first], few, random),
        *_initial_sites(points[second], masses[second], count - few, random),
    ]


def cell_borders(sites: Floats, weights: Floats, body: Shape) -> Shape:
    """Return the lines between the cells, as far as a little beyond `body`."""
    left, top, right, bottom = body.bounds
    margin = (right - left + bottom - top) / 50
    box = np.array(
        shapely.box(left - margin, top - margin, right + margin, bottom + margin).exterior.coords[
            :-1
        ]
    )
    lines = []
    for number, site in enumerate(sites):
        offsets = sites - site
        gaps = np.maximum(np.hypot(*offsets.T), 1e-9)
        limits = (gaps**2 + weights[number] - weights) / (2 * gaps)
        limits[number] = np.inf
        corners = [(x, y, -1) for x, y in (box - site).tolist()]
        for other in np.argsort(limits).tolist():
            if not corners or limits[other] > max(math.hypot(x, y) for x, y, _ in corners):
                break
            normal = offsets[other] / gaps[other]
            corners = _clip_cell(corners, tuple(normal.tolist()), float(limits[other]), other)
        lines += [
            (site + start[:2], site + stop[:2])
            for start, stop in zip(corners, corners[1:] + corners[:1], strict=True)
            if start[2] > number
        ]
    # Three cells each work out the corner that they share, and must round it alike.
    return shapely.MultiLineString(np.round(np.round(lines, 5) + 1e-6, 2).tolist())


def _clip_cell(
    corners: list[tuple[float, float, int]], normal: Point, limit: float, other: int
) -> list[tuple[float, float, int]]:
    """Cut a cell with a line. Each corner names the site across the edge that starts there."""
    kept = []
    for (x, y, across), (next_x, next_y, _) in zip(corners, corners[1:] + corners[:1], strict=True):
        over = x * normal[0] + y * normal[1] - limit
        next_over = next_x * normal[0] + next_y * normal[1] - limit
        if over <= 0:
            kept.append((x, y, across))
        if (over <= 0) != (next_over <= 0):
            share = over / (over - next_over)
            crossing = x + (next_x - x) * share, y + (next_y - y) * share
            kept.append((*crossing, other if over <= 0 else across))
    return kept
