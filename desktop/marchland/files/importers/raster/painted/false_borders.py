"""Joins the patches that only lettering, or a line far fainter than the borders, keeps apart."""

import heapq
from collections import defaultdict
from typing import NamedTuple

import numpy as np

from marchland.files.importers.raster.colour_layers import is_blue
from marchland.files.importers.raster.painted.find_lines import PictureLines
from marchland.files.importers.raster.pixel_operations import (
    Labels,
    Mask,
    Picture,
    colour_difference,
    dilate,
    grow_labels,
    union_find_roots,
)
from marchland.geometry.array_types import Floats, Indices

_WIDEST_GAP, _MOST_SEAS = 64, 150
# A line with more contrast than this is never faint, and a step in colour with more is never shading.
_FAINTEST_BORDER, _SLIGHTEST_STEP = 55, 12
# Two patches are one if less than this share of where they meet is border.
_LEAST_BORDER = 0.3
# How much of a word, at least, is gaps and letters of several strokes.
_LEAST_OPEN = 0.08


class _Crossings(NamedTuple):
    """Short straight paths across what divides the patches, as flat indices of their two ends."""

    starts: Indices
    ends: Indices
    lengths: Indices


def without_false_borders(labels: Labels, tints: Picture, lines: PictureLines) -> Labels:
    """Return the labels of the patches between the lines, with those of one area made equal."""
    # Small lettering leaves no room between its strokes. Large lettering needs a coarser look.
    for room in (1, max(4, max(labels.shape) // 400)):
        labels = _joined(labels, _crossings(labels, room), tints, lines)
    return labels


def _joined(labels: Labels, crossings: _Crossings, tints: Picture, lines: PictureLines) -> Labels:
    first, second = labels.ravel()[crossings.starts], labels.ravel()[crossings.ends]
    if not len(first):
        return labels
    colours, side = lines.colours.reshape(-1, 3), max(labels.shape)
    steps = np.minimum(
        colour_difference(colours[crossings.starts], colours[crossings.ends]),
        colour_difference(tints[first], tints[second]),
    )
    strengths, strokes = _ink_along(crossings, lines.colours, lines.contrast)
    # A line on dark ground cannot be much darker than that.
    strengths *= 200 / np.maximum(tints[first].mean(axis=1), 100)
    is_plain = (strokes == 1) & (steps <= _SLIGHTEST_STEP)
    usual = np.quantile(crossings.lengths[is_plain], 0.35) if is_plain.any() else 0
    is_thin = (strokes == 1) & (crossings.lengths <= 1.1 * usual + 1)
    least = 0.6 * lines.contrast
    faint = np.full(len(first), least)
    # Borders at sea are often fainter than those on land, but countless seas are a grid's cells.
    at_sea = is_blue(tints)[first] & is_blue(tints)[second]
    at_sea &= len(np.unique(first[at_sea])) <= _MOST_SEAS or at_sea.mean() > 0.9
    for is_here in (at_sea, ~at_sea):
        if len(plain := strengths[is_here & is_thin & is_plain]) > side:
            faint[is_here] = np.clip(0.45 * np.quantile(plain, 0.9), least, _FAINTEST_BORDER)
    is_step = steps > np.maximum(np.minimum(faint, _SLIGHTEST_STEP), lines.contrast)
    is_step |= crossings.lengths > _WIDEST_GAP
    is_clear = ~is_step & (strengths <= faint)
    is_line = is_step | (~is_clear & is_thin)
    is_broken = ~is_step & ~is_clear & (strokes > 1)
    return _merged(len(tints), first, second, (is_line, is_clear, is_broken), side)[labels]


def _crossings(labels: Labels, room: int) -> _Crossings:
    """Return a path for each step along the middle of the gaps, between the nearest open ground.

    Ground is open where a square fits that reaches `room` pixels each way.
    """
    is_open = dilate(~dilate(labels == 0, room), room)
    places = np.arange(1, labels.size + 1, dtype=np.int32).reshape(labels.shape)
    nearest = grow_labels(places * is_open, _WIDEST_GAP) - 1
    owners = np.where(nearest >= 0, labels.ravel()[nearest], 0)
    starts, ends = [], []
    for here, there in ((np.s_[:-1], np.s_[1:]), (np.s_[:, :-1], np.s_[:, 1:])):
        meets = (owners[here] != owners[there]) & (owners[here] > 0) & (owners[there] > 0)
        starts.append(nearest[here][meets])
        ends.append(nearest[there][meets])
    start, end = (np.concatenate(each).astype(np.intp) for each in (starts, ends))
    spans = np.subtract(np.divmod(end, labels.shape[1]), np.divmod(start, labels.shape[1]))
    return _Crossings(start, end, np.ceil(np.hypot(*spans)).astype(np.intp))


def _ink_along(crossings: _Crossings, colours: Picture, contrast: float) -> tuple[Floats, Indices]:
    """Return how far each path strays from the colours of its ends, and how many strokes it crosses."""
    start, end = (np.stack(np.divmod(each, colours.shape[1])) for each in crossings[:2])
    ends = colours[*start].astype(np.int16), colours[*end].astype(np.int16)
    low, high = np.minimum(*ends), np.maximum(*ends)
    strengths, strokes = np.zeros(len(low)), np.zeros(len(low), dtype=np.intp)
    was_inked, before = np.zeros(len(low), dtype=bool), start.copy()
    for step in range(1, min(crossings.lengths.max(), _WIDEST_GAP) + 1):
        on = np.flatnonzero(crossings.lengths >= step)
        share = step / crossings.lengths[on]
        y, x = np.rint(start[:, on] + (end[:, on] - start[:, on]) * share).astype(np.intp)
        # Going by way of the corner, no path slips between the pixels of a slanted line.
        seen = np.stack([colours[y, before[1, on]], colours[y, x]])
        ink = (np.maximum(low[on] - seen, 0) + np.maximum(seen - high[on], 0)).mean(2).max(0)
        # A stroke ends only where the ground comes back, which it does not between two coasts.
        is_inked = ink > np.where(was_inked[on], contrast / 2 + strengths[on] / 20, contrast)
        strengths[on] = np.maximum(strengths[on], ink)
        strokes[on] += is_inked & ~was_inked[on]
        was_inked[on], before[:, on] = is_inked, (y, x)
    return strengths, strokes


def _merged(
    count: int, first: Labels, second: Labels, kinds: tuple[Mask, Mask, Mask], side: int
) -> Labels:
    """Join the pairs with least border first, and judge each union by all that it then meets.

    `kinds` select the crossings of one thin line, of nothing, and of several strokes.
    """
    keys = np.minimum(first, second).astype(np.intp) * count + np.maximum(first, second)
    pairs, pair = np.unique(keys, return_inverse=True)
    sums = np.stack([np.bincount(pair), *(np.bincount(pair, kind) for kind in kinds)], 1)
    contacts: defaultdict[int, dict[int, Floats]] = defaultdict(dict)
    queue: list[tuple[float, int, int]] = []

    def border_share(a: int, b: int) -> float:
        length, line, clear, broken = contacts[a][b].tolist()
        inked = length - clear
        # A name may cover most of a true border, and a dashed one is thin wherever it is inked.
        is_word = line < min(max(10, side / 30, 0.1 * length), 0.75 * inked)
        is_word &= clear > 0 and clear + broken / 2 >= max(2, _LEAST_OPEN * length)
        return float(((line if is_word else inked) + 1) / length)

    def meet(a: int, b: int, added: Floats) -> None:
        contacts[a][b] = contacts[b][a] = contacts[a].get(b, 0) + added
        if (share := border_share(a, b)) < _LEAST_BORDER:
            heapq.heappush(queue, (share, a, b))

    for key, row in zip(pairs.tolist(), sums, strict=True):
        meet(key // count, key % count, row)
    joined = []
    while queue:
        share, kept, gone = heapq.heappop(queue)
        if gone not in contacts[kept] or share != border_share(kept, gone):
            continue
        if len(contacts[kept]) < len(contacts[gone]):
            kept, gone = gone, kept
        joined.append((kept, gone))
        for other, row in contacts.pop(gone).items():
            del contacts[other][gone]
            if other != kept:
                meet(kept, other, row)
    return union_find_roots(count, *np.array(joined, dtype=np.intp).reshape(-1, 2).T)
