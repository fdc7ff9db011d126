"""Whole-picture operations on masks and on labels, where label 0 is nobody's."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from marchland.geometry.array_types import Indices

Mask = NDArray[np.bool_]
Labels = NDArray[np.int32]
Picture = NDArray[np.uint8]


def union_find_roots(count: int, first: NDArray[Any], second: NDArray[Any]) -> Labels:
    """Return, for each of `count` items, the lowest item that the pairs connect it with."""
    root = np.arange(count, dtype=np.int32)
    while len(first):
        a, b = root[first], root[second]
        apart = a != b
        first, second, a, b = first[apart], second[apart], a[apart], b[apart]
        np.minimum.at(root, np.maximum(a, b), np.minimum(a, b))
        while not np.array_equal(higher := root[root], root):
            root = higher
    return root


def connected_components(values: Mask | Labels) -> Labels:
    """Number from 1 the patches of each value but 0. Pixels that meet at a corner are not connected."""
    mask = values.astype(bool, copy=False)
    starts = mask.copy()
    starts[:, 1:] &= values[:, 1:] != values[:, :-1]
    runs = np.cumsum(starts, dtype=np.int32).reshape(mask.shape)
    count = int(runs[-1, -1]) + 1
    runs *= mask
    meet = mask[1:] & (values[:-1] == values[1:]) & (starts[:-1] | starts[1:])
    root = union_find_roots(count, runs[:-1][meet], runs[1:][meet])
    numbers = np.cumsum(root == np.arange(count), dtype=np.int32) - 1
    return np.asarray(numbers[root][runs], dtype=np.int32)


def label_sizes(labels: Labels) -> Indices:
    return np.bincount(labels.ravel())


def label_boxes(labels: Labels) -> Indices:
    """Return each label's first column and row, and the column and row after its last."""
    is_end = np.ones(labels.shape, dtype=bool)
    is_end[:, 1:-1] = (labels[:, 1:-1] != labels[:, 2:]) | (labels[:, 1:-1] != labels[:, :-2])
    y, x = np.nonzero(is_end)
    boxes = np.zeros((4, labels.max() + 1), dtype=np.intp)
    boxes[:2] = max(labels.shape)
    for side, along in enumerate((x, y, x + 1, y + 1)):
        (np.minimum if side < 2 else np.maximum).at(boxes[side], labels[y, x], along)
    return boxes.T


def dilate(values: NDArray[Any], reach: int) -> NDArray[Any]:
    """Return the greatest value within `reach` rows and columns."""
    for _ in range(reach):
        tall = values.copy()
        np.maximum(tall[1:], values[:-1], out=tall[1:])
        np.maximum(tall[:-1], values[1:], out=tall[:-1])
        values = tall.copy()
        np.maximum(values[:, 1:], tall[:, :-1], out=values[:, 1:])
        np.maximum(values[:, :-1], tall[:, 1:], out=values[:, :-1])
    return values


def colour_difference(first: Picture, second: Picture) -> Picture:
    """Return the difference of two colours in the channel that differs most."""
    gaps = np.maximum(first, second) - np.minimum(first, second)
    return np.asarray(np.maximum(np.maximum(gaps[..., 0], gaps[..., 1]), gaps[..., 2]))


def blur(values: NDArray[np.uint8]) -> NDArray[np.uint8]:
    wide = np.pad(values, [(1, 1), (1, 1), (0, 0)][: values.ndim], mode="edge").astype(np.uint16)
    wide = wide[:-2] + 2 * wide[1:-1] + wide[2:]
    return np.asarray((wide[:, :-2] + 2 * wide[:, 1:-1] + wide[:, 2:] + 8) >> 4, dtype=np.uint8)


def reduced(pixels: NDArray[np.uint8], longest: int) -> NDArray[np.uint8]:
    """Return the picture with no side over `longest`, by averaging blocks of pixels."""
    scale = longest / max(pixels.shape[:2])
    for axis in (0, 1) if scale < 1 else ():
        side = pixels.shape[axis]
        cuts = np.linspace(0, side, max(1, round(side * scale)) + 1).astype(int)
        sums = np.add.reduceat(pixels, cuts[:-1], axis, dtype=np.uint32)
        pixels = (sums // np.expand_dims(np.diff(cuts), (1 - axis, 2))).astype(np.uint8)
    return pixels


def grow_labels(
    labels: Labels,
    steps: int,
    barrier: Mask | None = None,
    admits: Callable[[Indices, Indices, Labels], Mask] | None = None,
) -> Labels:
    """Spread every label a pixel a step over free pixels, so two meet halfway across a gap.

    `admits` is asked about rows, columns and the labels that want them.
    """
    padded = np.pad(labels, 1, constant_values=-1)
    if barrier is not None:
        padded[1:-1, 1:-1][barrier & (labels == 0)] = -1
    width, flat = padded.shape[1], padded.ravel()
    front = np.flatnonzero((padded > 0) & dilate(padded == 0, 1))
    sides = [1, -1, width, -width]
    corners = [width + 1, -width - 1, width - 1, 1 - width]
    for step in range(steps):
        owners, reached = flat[front], []
        # Taking corners every other step makes the spread round. They would slip through a barrier.
        for offset in sides + corners if step % 2 and barrier is None else sides:
            is_free = flat[front + offset] == 0
            to, owner = front[is_free] + offset, owners[is_free]
            if admits:
                is_admitted = admits(to // width - 1, to % width - 1, owner)
                to, owner = to[is_admitted], owner[is_admitted]
            flat[to] = owner
            reached.append(to)
        front = np.concatenate(reached)
        if not len(front):
            break
    return np.maximum(padded[1:-1, 1:-1], 0)


def label_contacts(labels: Labels, marked: Mask) -> tuple[Indices, Indices, Indices, Indices]:
    """Return the pairs of labels that meet, along how many pixel edges, and how many are marked."""
    count = int(labels.max()) + 1
    keys, marks = [], []
    for here, there in ((np.s_[:-1], np.s_[1:]), (np.s_[:, :-1], np.s_[:, 1:])):
        differs = labels[here] != labels[there]
        a, b = labels[here][differs].astype(np.intp), labels[there][differs].astype(np.intp)
        keys.append(np.minimum(a, b) * count + np.maximum(a, b))
        marks.append(marked[here][differs] | marked[there][differs])
    pairs, pair, lengths = np.unique(np.concatenate(keys), return_inverse=True, return_counts=True)
    on_marks = np.bincount(pair[np.concatenate(marks)], minlength=len(pairs))
    return pairs // count, pairs % count, lengths, on_marks
