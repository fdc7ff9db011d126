"""Simplifies, smooths and roughens the borders of a coverage."""

import math
import zlib
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
import shapely

from marchland.geometry.array_types import Floats
from marchland.geometry.edits.move_without_crossing import MoveLimits, TargetPath, displace_borders
from marchland.geometry.noise import curl_noise, seeded_generator
from marchland.geometry.shapes import GRID, Shape, as_array
from marchland.geometry.topology.arcs import (
    Arcs,
    densify,
    distances_along,
    on_frame,
    points_along,
    swept_areas,
)
from marchland.progress import cancellable, report_progress


class FilterInput(NamedTuple):
    """An arc, and a length typical of the smaller thing beside it."""

    path: Floats
    size: float
    is_loop: bool


# Takes the borders and a strength from 0 to 1.
BorderFilter = Callable[[Sequence[FilterInput], float], list[TargetPath]]

# Roughening fades out as a border gets this many times as long as its general course.
_MOST_WINDING = 1.7
# The lengths of the bends that roughening adds, and their depths, as shares of a border's size.
_BENDS = ((0.4, 0.08), (0.18, 0.056), (0.085, 0.028), (0.04, 0.012))
_STEPS = 3


def filter_borders(
    coverage: Sequence[Shape],
    is_chosen: Callable[[list[int]], bool],
    border_filter: BorderFilter,
    strength: float,
    limits: MoveLimits,
) -> dict[int, Shape]:
    """Apply a filter to borders, and return the shapes that change.

    `is_chosen` gets the one or two shapes beside each border.
    """
    arcs = Arcs(coverage, limits.frame)
    sizes = np.sqrt(shapely.area(as_array(coverage)))
    borders = {}
    for arc, (path, sides) in enumerate(zip(cancellable(arcs.paths), arcs.sides, strict=True)):
        if is_chosen(sides) and not on_frame(path, limits.frame).all(axis=0).any():
            size = float(sizes[sides].min())
            if (path[0] == path[-1]).all():
                size = min(size, 2.5 * math.sqrt(abs(swept_areas(path - path[0])[-1])))
            borders[arc] = FilterInput(path, size, arc in arcs.loops)
    if not borders:
        return {}
    target_paths = border_filter(list(borders.values()), strength)
    return displace_borders(coverage, arcs, dict(zip(borders, target_paths, strict=True)), limits)


def simplify(borders: Sequence[FilterInput], strength: float) -> list[TargetPath]:
    share = 0.001 + 0.12 * strength**2
    return [
        TargetPath(path, np.ones(len(path), dtype=bool), path, size * share)
        for path, size, _ in borders
    ]


def smooth(borders: Sequence[FilterInput], strength: float) -> list[TargetPath]:
    return [_smooth_border(border, strength) for border in cancellable(borders)]


def _smooth_border(border: FilterInput, strength: float) -> TargetPath:
    length = distances_along(border.path)[-1]
    # A clicked outline needs wider curves than a detailed one before the change shows.
    stride = length / (len(border.path) - 1)
    width = strength * min(0.05 * border.size + 0.4 * stride, 0.3 * border.size, length / 6)
    base, is_old = densify(border.path, max(width / 3, length / 2000, 5 * GRID))
    target = _blur(base, max(width, GRID), border.is_loop)
    if border.is_loop:
        # Blurring shrinks, and an island would waste away.
        centre = target.mean(axis=0)
        before, after = (abs(swept_areas(ring - centre)[-1]) for ring in (base, target))
        target = centre + (target - centre) * math.sqrt(before / max(after, before / 2))
    return TargetPath(base, is_old, target, max(border.size / 450, GRID))


def _blur(path: Floats, width: float, is_loop: bool) -> Floats:
    """Return where each point of `path` goes under a Gaussian blur. The ends of an open path stay."""
    along = distances_along(path)
    even = np.linspace(0, along[-1], min(math.ceil(4 * along[-1] / width), 8000) + 8)
    points = points_along(path, along, even)
    reach = math.ceil(3 * width / even[1])
    kernel = np.exp(-0.5 * (np.arange(-reach, reach + 1) * even[1] / width) ** 2)
    if is_loop:
        padded = np.pad(points[:-1], ((reach, reach + 1), (0, 0)), mode="wrap")
    else:
        padded = np.pad(points, ((reach, reach), (0, 0)), mode="reflect", reflect_type="odd")
    columns = [np.convolve(column, kernel / kernel.sum(), mode="valid") for column in padded.T]
    target = points_along(np.stack(columns, axis=1), even, along)
    target[[0, -1]] = target[0] if is_loop else path[[0, -1]]
    return target


def roughen(borders: Sequence[FilterInput], strength: float, seed: int = 0) -> list[TargetPath]:
    dense = [densify(path, max(size / 90, 8 * GRID)) for path, size, _ in cancellable(borders)]
    counts = [len(base) for base, _ in dense]
    pairs = [(base, border) for (base, _), border in zip(dense, borders, strict=True)]
    points = np.concatenate([_round_corners(*pair, strength) for pair in cancellable(pairs)])
    sizes = np.repeat([border.size for border in borders], counts)[:, None]
    appetites = [_roughening_gain(border) for border in cancellable(borders)]
    gain = np.repeat(appetites, counts)[:, None] * strength**0.6
    freedom = np.concatenate([_to_nearer_end(*pair) for pair in cancellable(pairs)])[:, None]
    # Seeded by the shapes: a second go adds other bends, a stronger one deepens the same.
    seed += zlib.crc32(np.concatenate([border.path for border in borders]).tobytes())
    # Points follow curl noise, in small steps. That keeps inlets open and folds nothing to a spike.
    for layer, (length, depth) in enumerate(_BENDS):
        step = sizes * depth * gain * np.minimum(1, freedom / (sizes * length * 0.6)) / _STEPS
        for _ in range(_STEPS):
            report_progress()
            points = points + step * curl_noise(
                points / (sizes * length), seeded_generator(seed + layer)
            )
    targets = np.split(points, np.cumsum(counts)[:-1])
    return [
        TargetPath(base, is_old, _preserve_area(base, target), max(border.size / 300, GRID))
        for border, (base, is_old), target in zip(cancellable(borders), dense, targets, strict=True)
    ]


def _round_corners(path: Floats, border: FilterInput, strength: float) -> Floats:
    """Round the corners between long straight lines, which roughening alone would leave visible."""
    length = distances_along(path)[-1]
    stride = length / (len(border.path) - 1)
    if stride < border.size / 8:
        return path
    return _blur(
        path, max(min(stride, border.size, length / 3) * strength / 5, GRID), border.is_loop
    )


def _to_nearer_end(path: Floats, border: FilterInput) -> Floats:
    along = distances_along(path)
    return np.full_like(along, np.inf) if border.is_loop else np.minimum(along, along[-1] - along)


def _preserve_area(base: Floats, target: Floats) -> Floats:
    """Return `target`, bowed so that neither side of a fairly direct border gains area."""
    along, chord = distances_along(base)[:, None], base[-1] - base[0]
    bow = np.sin(np.pi * along / along[-1]) * (-chord[1], chord[0])
    before, after, bowed = (
        swept_areas(path - base[0])[-1] for path in (base, target, target + bow)
    )
    if abs(bowed - after) < along[-1, 0] ** 2 / 4:
        return target
    return np.asarray(target + bow * (before - after) / (bowed - after))


def _roughening_gain(border: FilterInput) -> float:
    """Return from 1 for a plain border to 0 for one that winds enough, so that repeats converge."""
    line = shapely.LineString(border.path)
    general = line.simplify(border.size / 8, preserve_topology=False).length
    winding = line.length / max(general, GRID)
    return float(np.clip(1.4 * (_MOST_WINDING - winding) / (_MOST_WINDING - 1), 0, 1))
