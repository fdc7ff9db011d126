"""Groups small cells, such as those of an ocean, into compact regions of a playable size."""

import heapq
import math

import numpy as np
import shapely

from marchland.geometry.array_types import Floats
from marchland.geometry.noise import seeded_generator
from marchland.geometry.partition.power_diagram import relax_sites
from marchland.geometry.shapes import ShapeArray
from marchland.geometry.topology.adjacency import bordering_pairs

# Cells are compared at this size, so that the map's grid is fine enough for the smallest.
_SIDE = 100_000
_MOST_SAMPLES = 4000


def cluster_cells(cells: ShapeArray, size: float) -> list[list[int]]:
    """Return the positions of the cells in each connected region of about `size`, from the top."""
    left, low, right, high = shapely.total_bounds(cells)
    zoom = _SIDE / max(right - left, high - low, 1e-30)
    cells = shapely.transform(cells, lambda points: (points - (left, low)) * zoom)
    size *= zoom**2
    bounds = np.nan_to_num(shapely.bounds(cells))
    centres, areas = (bounds[:, :2] + bounds[:, 2:]) / 2, shapely.area(cells)
    neighbours: list[list[int]] = [[] for _ in cells]
    for first, second in sorted(bordering_pairs(list(cells))):
        neighbours[first].append(second)
        neighbours[second].append(first)
    clusters: list[list[int]] = []
    for body in _bodies(neighbours):
        count = min(round(areas[body].sum() / size), len(body) // 2)
        clusters += _divide(body, count, centres, areas, neighbours) if count > 1 else [body]

    def reading_order(cluster: list[int]) -> tuple[float, float]:
        x, y = centres[cluster].mean(axis=0)
        return -y // math.sqrt(size), x

    return sorted(clusters, key=reading_order)


def _bodies(neighbours: list[list[int]]) -> list[list[int]]:
    """Return the groups of cells that hang together."""
    bodies, seen = [], set[int]()
    for start in range(len(neighbours)):
        if start not in seen:
            seen.add(start)
            bodies.append(body := [start])
            for cell in body:
                fresh = [other for other in neighbours[cell] if other not in seen]
                seen.update(fresh)
                body += fresh
    return bodies


def _divide(
    body: list[int], count: int, centres: Floats, areas: Floats, neighbours: list[list[int]]
) -> list[list[int]]:
    """Grow `count` connected regions from evenly spread cells, always by the nearest free cell."""
    random = seeded_generator(0)
    sample = random.permutation(body)[: max(_MOST_SAMPLES, 4 * count)]
    sites, _ = relax_sites(centres[sample], areas[sample] + 1e-9, count, random, balance=0.5)
    points = centres[body]
    seeds = dict.fromkeys(body[np.hypot(*(points - site).T).argmin()] for site in sites)
    places, queue = centres.tolist(), sorted((0.0, seed, seed) for seed in seeds)
    clusters: dict[int, list[int]] = {seed: [] for seed in seeds}
    taken = set[int]()
    while queue:
        _, cell, seed = heapq.heappop(queue)
        if cell not in taken:
            taken.add(cell)
            clusters[seed].append(cell)
            for other in neighbours[cell]:
                if other not in taken:
                    heapq.heappush(queue, (math.dist(places[other], places[seed]), other, seed))
    return list(filter(None, clusters.values()))
