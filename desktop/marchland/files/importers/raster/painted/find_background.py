"""Finds the paper, margins, frames and caption around a painted map."""

import numpy as np

from marchland.files.importers.raster.colour_layers import is_blue
from marchland.files.importers.raster.painted.find_lines import PictureLines
from marchland.files.importers.raster.pixel_operations import (
    Labels,
    Mask,
    Picture,
    colour_difference,
    label_boxes,
    label_sizes,
)
from marchland.geometry.array_types import Indices

_MOST_FRAMES = 4
# Between a colour's strongest and weakest channel. Parchment and canvas are within it.
_MOST_PAPER_TINT = 60


def find_background(labels: Labels, tints: Picture, lines: PictureLines) -> tuple[Mask, Indices]:
    """Return which labels are background, and how much of the map's rim each other one holds."""
    sizes, boxes = label_sizes(labels), label_boxes(labels)
    is_left = (sizes > 0) & ~_is_caption(labels, sizes, boxes, tints, lines)
    is_sea_like = is_blue(tints) & (not lines.is_outline)
    # A margin, a frame and the blank inside that frame come off one after the other.
    for _ in range(_MOST_FRAMES):
        left, top = boxes[is_left, :2].min(axis=0)
        right, bottom = boxes[is_left, 2:].max(axis=0)
        if sizes[is_left].sum() < 0.93 * (right - left) * (bottom - top):
            return (sizes > 0) & ~is_left, np.zeros_like(sizes)
        inset = min(right - left, bottom - top) // 200
        inner = labels[top + inset : bottom - inset, left + inset : right - inset]
        edges = np.concatenate([inner[0], inner[-1], inner[:, 0], inner[:, -1]])
        rim = np.bincount(edges, minlength=len(sizes)) * is_left
        outer = int(rim.argmax())
        blank = _like_paper(outer, tints, sizes * is_left, lines)
        rest = sizes[is_left & ~blank]
        if is_sea_like[outer] or not len(rest):
            break
        is_vast = len(rest) >= 8 and sizes[outer] > 4 * rest.max()
        if rim[blank].sum() < rim.sum() * (0.35 if is_vast else 0.7):
            break
        is_left &= ~blank
    return (sizes > 0) & ~is_left, rim


def _is_caption(
    labels: Labels, sizes: Indices, boxes: Indices, tints: Picture, lines: PictureLines
) -> Mask:
    """Find a white strip along one whole side of a coloured map, and the legend on it."""
    found = np.zeros_like(sizes, dtype=bool)
    spans = boxes[:, 2:] - boxes[:, :2]
    shares = spans / lines.mask.shape[::-1]
    is_outermost = ((boxes[:, :2] == 0) | (boxes[:, 2:] == lines.mask.shape[::-1])).all(axis=1)
    is_strip = is_outermost & (shares.max(axis=1) == 1)
    # A caption with writing on it may be broad.
    has_writing = np.bincount(labels[lines.mask], minlength=len(sizes)) > 3 * spans.max(axis=1)
    is_strip &= shares.min(axis=1) < np.where(has_writing, 0.45, 0.25)
    is_strip &= (sizes > 0.85 * spans.prod(axis=1)) & (tints.min(axis=1) > 235)
    for box in boxes[is_strip & (not lines.is_outline)]:
        found |= (boxes[:, :2] >= box[:2]).all(axis=1) & (boxes[:, 2:] <= box[2:]).all(axis=1)
    return np.asarray(found & sizes[~found].any())


def _like_paper(outer: int, tints: Picture, sizes: Indices, lines: PictureLines) -> Mask:
    """Select `outer`, and its bays and lakes too if the land has another colour than the paper."""
    is_alike = (colour_difference(tints, tints[outer]) <= lines.contrast) & (sizes > 0)
    is_rare = sizes[is_alike].sum() - sizes[outer] < sizes[~is_alike].sum() / 2
    if is_rare and np.ptp(tints[outer]) < _MOST_PAPER_TINT and not lines.is_outline:
        return np.asarray(is_alike)
    return np.asarray(np.arange(len(sizes)) == outer)
