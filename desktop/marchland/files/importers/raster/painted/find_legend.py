"""Finds a painted picture's legend: its colour swatches, the panel under them, and boxes of text."""

import numpy as np

from marchland.files.importers.raster.painted.find_lines import PictureLines
from marchland.files.importers.raster.pixel_operations import (
    Labels,
    Mask,
    Picture,
    colour_difference,
    connected_components,
    label_boxes,
    label_contacts,
    label_sizes,
)
from marchland.geometry.array_types import Indices

_FEWEST_SWATCHES, _MOST_SWATCHES = 3, 24
_LARGEST_PANEL = 0.25
_MOST_AREAS = 3000


def find_legend(labels: Labels, tints: Picture, is_land: Mask, lines: PictureLines) -> Mask:
    """Select the labels of the legend among those that `is_land`."""
    slack = 2 * lines.contrast + 4
    is_own_colour = colour_difference(lines.colours, tints[labels]) <= slack
    # An area has grown over the lines around it, but its own colour shows what was drawn.
    boxes, sizes = label_boxes(np.where(is_own_colour, labels, 0)), label_sizes(labels)
    boxes = np.pad(boxes, ((0, len(sizes) - len(boxes)), (0, 0)))
    found = _text_boxes(labels, boxes, tints, is_land, is_own_colour, slack)
    for swatches in _swatch_sets(boxes, sizes, tints, is_land, slack, max(labels.shape)):
        found[swatches] = True
        if panel := _panel(labels, boxes, swatches, lines, slack):
            inside = np.bincount(labels[panel].ravel(), minlength=len(sizes))
            found |= is_land & (inside > 0.5 * sizes)
    return np.asarray(found & (sizes[found].sum() < sizes[is_land].sum() / 2))


def _swatch_sets(
    boxes: Indices, sizes: Indices, tints: Picture, is_land: Mask, slack: float, side: int
) -> list[Indices]:
    """Return the sets of small boxes of one size, in line, each in another of the map's colours."""
    spans, play = boxes[:, 2:] - boxes[:, :2], max(3, side // 300)
    is_block = is_land & (sizes > 0.7 * spans.prod(axis=1)) & (spans.min(axis=1) < side / 14)
    left, sets = np.flatnonzero(is_block)[:_MOST_AREAS], []
    while len(left):
        is_like = (np.abs(spans[left] - spans[left[0]]) <= play).all(axis=1)
        members, left = left[is_like], left[~is_like]
        if not _FEWEST_SWATCHES <= len(members) <= 2 * _MOST_SWATCHES:
            continue
        offsets = np.abs(boxes[members, None, :2] - boxes[members, :2])
        is_next = (offsets.min(axis=2) <= play) & (offsets.max(axis=2) < side / 5)
        is_next &= (offsets[..., 1] > play) <= (offsets[..., 1] < 3 * spans[members[0], 1])
        members = members[is_next.sum(axis=1) > 1]
        is_same = colour_difference(tints[members, None], tints[members]) <= slack / 2
        if len(members) < _FEWEST_SWATCHES or is_same.sum() > len(members):
            continue
        is_other = is_land & (sizes > 0)
        is_other[members] = False
        is_used = (colour_difference(tints[members, None], tints[is_other]) <= slack).any(axis=1)
        if is_used.mean() >= 0.6:
            sets.append(members)
    return sets


def _panel(
    labels: Labels, boxes: Indices, swatches: Indices, lines: PictureLines, slack: float
) -> tuple[slice, slice] | None:
    """Return the rows and columns of the small panel that the swatches stand on, if there is one."""
    margin = max(4, max(labels.shape) // 120)
    low, high = boxes[swatches, :2].min(axis=0), boxes[swatches, 2:].max(axis=0)
    near = np.s_[max(low[1] - 2, 0) : high[1] + 2, max(low[0] - 2, 0) : high[0] + 2]
    is_between = np.ones(labels.shape, dtype=bool)
    for left, top, right, bottom in boxes[swatches]:
        is_between[top:bottom, left:right] = False
    between = lines.colours[near][is_between[near]]
    if not len(between):
        return None
    paper = np.median(between, axis=0).astype(np.uint8)
    patches = connected_components(colour_difference(lines.colours, paper) <= slack)
    under = np.setdiff1d(patches[near], [0])
    extents = np.vstack([label_boxes(patches)[under], [*low, *high]])
    (left, top), (right, bottom) = extents[:, :2].min(axis=0), extents[:, 2:].max(axis=0)
    if (right - left) * (bottom - top) > _LARGEST_PANEL * labels.size:
        return None
    return np.s_[max(top - margin, 0) : bottom + margin, max(left - margin, 0) : right + margin]


def _text_boxes(
    labels: Labels, boxes: Indices, tints: Picture, is_land: Mask, is_own_colour: Mask, slack: float
) -> Mask:
    """Select rectangles full of writing that stand apart, in a colour that no other land has."""
    sizes = label_sizes(labels)
    areas = np.maximum(boxes[:, 2:] - boxes[:, :2], 1).prod(axis=1)
    plain = np.bincount(labels[is_own_colour], minlength=len(sizes))
    is_rectangle = is_land & (sizes > 0.95 * areas)
    found = is_rectangle & (plain < 0.93 * areas) & (sizes > labels.size / 200)
    found &= 4 * sizes[is_rectangle].sum() < sizes[is_land].sum()
    first, second, lengths, _ = label_contacts(labels, is_own_colour)
    for label in np.flatnonzero(found):
        is_its = (first == label) | (second == label)
        on_land = lengths[is_its & is_land[first] & is_land[second]].sum()
        is_alike = is_land & (colour_difference(tints, tints[label]) <= slack)
        found[label] = (
            3 * on_land < lengths[is_its].sum() and sizes[is_alike].sum() < 1.2 * sizes[label]
        )
    return np.asarray(found)
