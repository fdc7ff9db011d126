"""Finds the areas of a painted board that are only marks on others: dots, and the stripes of hatching."""

import numpy as np

from marchland.files.importers.raster.pixel_operations import (
    Labels,
    Mask,
    Picture,
    colour_difference,
    grow_labels,
    label_boxes,
    label_contacts,
    label_sizes,
    union_find_roots,
)
from marchland.geometry.array_types import Floats

_FEWEST_DOTS, _FEWEST_STRIPES = 5, 6
_MOST_DOTS = 2000
_SAME_INK = 30


def without_dots(labels: Labels, tints: Picture, is_land: Mask) -> tuple[Labels, Floats]:
    """Give the land its small discs of one size and colour. Return the labels and their centres."""
    sizes, boxes = label_sizes(labels), label_boxes(labels)
    spans = np.maximum(boxes[:, 2:] - boxes[:, :2], 1)
    is_land = is_land & (sizes > 0)
    is_round = is_land & (spans.max(axis=1) < 1.35 * spans.min(axis=1))
    is_round &= (sizes > 0.62 * spans.prod(axis=1)) & (spans.max(axis=1) < max(labels.shape) / 25)
    discs = np.flatnonzero(is_round)[:_MOST_DOTS]
    is_alike = colour_difference(tints[discs, None], tints[discs]) <= _SAME_INK
    is_alike &= np.abs(np.log(sizes[discs, None] / sizes[discs])) < 0.45
    none = labels, np.empty((0, 2))
    if is_alike.sum(axis=1).max(initial=0) < _FEWEST_DOTS:
        return none
    dots = discs[is_alike[is_alike.sum(axis=1).argmax()]]
    is_dot = np.isin(np.arange(len(sizes)), dots)
    is_ground = is_land & ~is_dot & (sizes > 4 * np.median(sizes[dots]))
    first, second, _, _ = label_contacts(labels, np.broadcast_to(False, labels.shape))
    # Small provinces of one colour touch each other, and islands touch no land.
    is_on_land = np.isin(dots, np.append(first[is_ground[second]], second[is_ground[first]]))
    if is_on_land.mean() < 0.8 or 4 * np.count_nonzero(is_dot[first] & is_dot[second]) > len(dots):
        return none
    is_dot[dots[~is_on_land]] = False
    inside = is_dot[labels]
    ground = np.where(is_land[labels] & ~inside, labels, 0)
    grown = grow_labels(ground, max(labels.shape) // 20, barrier=~inside)
    centres = (boxes[is_dot, :2] + boxes[is_dot, 2:]) / 2
    return np.where(inside & (grown > 0), grown, labels), centres


def without_hatching(labels: Labels) -> Labels:
    """Join each run of many narrow, straight stripes that lie side by side into one area."""
    sizes = label_sizes(labels)
    first, second, lengths, _ = label_contacts(labels, np.broadcast_to(False, labels.shape))
    rims = np.bincount(np.append(first, second), np.tile(lengths, 2), len(sizes))
    is_narrow = (2 * sizes < rims * max(labels.shape) / 100) & (sizes > 0)
    angles, slenderness = _main_axes(np.where(is_narrow[labels], labels, 0), len(sizes))
    is_narrow &= slenderness > 2
    is_beside = is_narrow[first] & is_narrow[second]
    is_beside &= np.abs(np.sin(angles[first] - angles[second])) < 0.15
    is_beside &= lengths > 0.25 * np.minimum(rims[first], rims[second])
    runs = union_find_roots(len(sizes), first[is_beside], second[is_beside])
    is_hatched = np.bincount(runs, slenderness > 4, len(sizes))[runs] >= _FEWEST_STRIPES
    return np.where(is_hatched, runs, np.arange(len(sizes), dtype=labels.dtype))[labels]


def _main_axes(labels: Labels, count: int) -> tuple[Floats, Floats]:
    """Return the angle of each label's long axis, and how many times as long as wide it is."""
    rows, columns = np.nonzero(labels)
    owners = labels[rows, columns]
    sizes = np.maximum(np.bincount(owners, minlength=count), 1)
    y, x = (it - (np.bincount(owners, it, count) / sizes)[owners] for it in (rows, columns))
    xx, yy, xy = (np.bincount(owners, it, count) / sizes for it in (x * x, y * y, x * y))
    mean, spread = (xx + yy) / 2 + 0.1, np.hypot((xx - yy) / 2, xy)
    return np.arctan2(2 * xy, xx - yy) / 2, np.sqrt((mean + spread) / (mean - spread))
