"""Gives every pixel of a picture to one of the areas between its lines."""

from functools import partial

import numpy as np
import shapely

from marchland.files.importers.raster.painted.false_borders import without_false_borders
from marchland.files.importers.raster.painted.find_lines import PictureLines
from marchland.files.importers.raster.painted.find_marks import without_hatching
from marchland.files.importers.raster.pixel_operations import (
    Labels,
    Mask,
    Picture,
    colour_difference,
    connected_components,
    dilate,
    grow_labels,
    label_boxes,
    label_contacts,
    label_sizes,
    union_find_roots,
)
from marchland.geometry.array_types import Indices

_LONGEST_CHANNEL = 200
_DARK = 110


def label_areas(lines: PictureLines) -> tuple[Labels, int]:
    """Return the labels, and how many specks and letters went into the areas around them."""
    side = max(lines.mask.shape)
    labels = _patches(lines, reach=max(2, round(side / 300)) if lines.is_outline else 2)
    sizes = label_sizes(labels)
    is_speck = sizes < max(16, (side / (130 if lines.is_outline else 170)) ** 2)
    is_speck |= _is_in_lettering(labels, lines) if lines.is_outline else _is_stroke(labels, lines)
    is_speck[0] = False
    labels[is_speck[labels]] = 0
    if labels.any():
        labels = without_false_borders(labels, median_colours(labels, lines.colours), lines)
        if lines.is_outline:
            labels = _without_letter_insides(grow_labels(labels, 2 * side), lines)
        else:
            labels = _grown_by_colour(labels, lines)
        labels = without_hatching(_without_chequered_frame(labels))
    return labels, int(np.count_nonzero(is_speck & (sizes > 0)))


def median_colours(labels: Labels, colours: Picture) -> Picture:
    """Return the median colour of each label, which lines and letters hardly change."""
    count = int(labels.max()) + 1
    step = 2 if labels.size > 500_000 else 1
    owners = labels[::step, ::step].ravel()
    sizes = np.bincount(owners, minlength=count)
    middles = np.minimum(sizes.cumsum() - (sizes + 1) // 2, len(owners) - 1)
    keys = owners.astype(np.int64) << 8
    channels = [np.sort(keys | colours[::step, ::step, each].ravel())[middles] for each in range(3)]
    return np.asarray(np.stack(channels, axis=1) & 255, dtype=np.uint8)


def _patches(lines: PictureLines, reach: int) -> Labels:
    """Return the patches between the lines, as if breaks of up to twice `reach` were drawn through."""
    labels = connected_components(~dilate(lines.mask, reach))
    # Crumbs beside a break would otherwise join the areas on both sides of it.
    labels[(label_sizes(labels) < reach * reach)[labels]] = 0
    labels = grow_labels(labels, _LONGEST_CHANNEL, barrier=lines.mask)
    rest = connected_components(~lines.mask & (labels == 0))
    labels = np.where(rest > 0, rest + labels.max(), labels)
    # Two patches that meet mostly in the open are one area with a narrow neck.
    first, second, lengths, inked = label_contacts(grow_labels(labels, 2 * reach), lines.mask)
    is_neck = (first > 0) & (inked < lengths * 0.6) & (lengths - inked > 0)
    return union_find_roots(int(labels.max()) + 1, first[is_neck], second[is_neck])[labels]


def _is_in_lettering(labels: Labels, lines: PictureLines) -> Mask:
    """Find the labels that are insides of letters: of small, dense blots in a row with others."""
    blots = connected_components(dilate(lines.mask, 1))
    boxes, side = label_boxes(blots), max(labels.shape)
    widths, heights = (boxes[:, 2:] - boxes[:, :2]).T
    is_letter = (heights > side / 130) & (heights < side / 12) & (widths < side / 2)
    is_letter &= label_sizes(blots) > 0.18 * widths * heights
    is_letter[0] = False
    boxes, widths, heights = boxes[is_letter], widths[is_letter], heights[is_letter]
    blocks = shapely.box(*boxes.T)
    one, other = shapely.STRtree(blocks).query(blocks, "dwithin", distance=heights * 0.6)
    is_level = np.abs(boxes[one, 3] - boxes[other, 3]) < heights[one] / 4
    is_word = widths > 2.5 * heights
    is_word[one[is_level & (one != other) & (heights[other] > heights[one] / 2)]] = True
    patches = np.asarray(shapely.box(*label_boxes(labels).T))
    words = shapely.buffer(blocks[is_word], heights[is_word] / 6, quad_segs=1)
    found = np.zeros(len(patches), dtype=bool)
    found[shapely.STRtree(patches).query(words, "contains")[1]] = True
    return np.asarray(found)


def _without_letter_insides(labels: Labels, lines: PictureLines) -> Labels:
    """Fill the insides of letters that run into a border, and so stand in no row of their own.

    Such a one is tiny, lies within one area that is not the paper, and has more ink close by.
    """
    sizes, side = label_sizes(labels), max(labels.shape)
    first, second, _, _ = label_contacts(labels, lines.mask)
    small = np.where(sizes[first] < sizes[second], first, second)
    large = first + second - small
    neighbours = np.bincount(np.append(first, second), minlength=len(sizes))
    is_inside = (neighbours[small] == 1) & (sizes[small] < (side / 35) ** 2)
    is_inside &= (sizes[large] > 15 * sizes[small]) & ~np.isin(large, labels[[0, -1]])
    blots = connected_components(dilate(lines.mask, 3))
    ink = np.zeros_like(sizes)
    np.maximum.at(ink, labels[lines.mask], label_sizes(blots)[blots[lines.mask]])
    pairs = np.flatnonzero(is_inside & (ink[small] > 4 * sizes[small]))
    return union_find_roots(len(sizes), small[pairs], large[pairs])[labels]


def _without_chequered_frame(labels: Labels) -> Labels:
    """Give the many thin pieces of a frame along the picture's edge to the areas inside them."""
    band = max(labels.shape) // 40
    sizes = label_sizes(labels)
    inner = np.bincount(labels[band:-band, band:-band].ravel(), minlength=len(sizes))
    is_piece = (sizes > 0) & (inner == 0)
    rim = np.concatenate([labels[0], labels[-1], labels[:, 0], labels[:, -1]])
    if not inner.any() or np.count_nonzero(is_piece) < 12 or is_piece[rim].mean() < 0.3:
        return labels
    return grow_labels(np.where(is_piece[labels], 0, labels), 4 * band)


def _is_stroke(labels: Labels, lines: PictureLines) -> Mask:
    """Find the labels that are the thin insides of lines or letters. Dark ones may be thicker."""
    sizes, side = label_sizes(labels), max(labels.shape)
    first, second, lengths, _ = label_contacts(labels, lines.mask)
    rims = np.bincount(first, lengths, len(sizes)) + np.bincount(second, lengths, len(sizes))
    is_dark = median_colours(labels, lines.colours).max(axis=1) < _DARK
    return np.asarray(2 * sizes < rims * np.where(is_dark, max(8, side / 120), max(2, side / 800)))


def _without_gutters(labels: Labels, tints: Picture, lines: PictureLines) -> Labels:
    """Unlabel borders in the colour of a plain background: they are lines, not arms of it."""
    paper = tints[
        np.bincount(np.concatenate([labels[0], labels[-1]]), minlength=2)[1:].argmax() + 1
    ]
    if np.ptp(paper) > 35 or paper[2] > int(paper[0]) + 12:
        return labels
    is_paper = colour_difference(tints, paper) <= lines.contrast
    is_paper[0] = False
    blank, reach = is_paper[labels], max(3, max(labels.shape) // 330)
    # Lettering on the paper must not make the paper between its letters look thin.
    is_wide = dilate(~dilate(~blank & (labels > 0), reach), reach)
    return np.where(blank & ~is_wide, 0, labels)


def _grown_by_colour(labels: Labels, lines: PictureLines) -> Labels:
    """Grow each area first over pixels like it, so that lettering on a border leaves no dent."""
    side, tints = max(labels.shape), median_colours(labels, lines.colours)

    def is_alike(rows: Indices, columns: Indices, owners: Labels, slack: float) -> Mask:
        return colour_difference(lines.colours[rows, columns], tints[owners]) <= slack

    labels = grow_labels(labels, side // 100 + 2, admits=partial(is_alike, slack=lines.contrast))
    cores = label_sizes(labels)
    for slack in (2 * lines.contrast + 4, 50):
        labels = grow_labels(labels, 4, admits=partial(is_alike, slack=slack))
    labels = grow_labels(_without_gutters(labels, tints, lines), 2 * side)
    sizes = np.bincount(labels.ravel(), minlength=len(tints))

    first, second, lengths, _ = label_contacts(labels, lines.mask)
    is_same = colour_difference(tints[first], tints[second]) <= lines.contrast

    # The inside of a letter, or a pocket that one cuts off, is small and much of it is ink.
    small = np.where(sizes[first] < sizes[second], first, second)
    large = first + second - small
    is_inky = (sizes > 1.25 * cores) & (sizes < (side / 20) ** 2)
    is_pocket = is_same & (is_inky | (sizes < (side / 90) ** 2))[small]
    pockets = np.flatnonzero(is_pocket & (sizes[large] > 15 * sizes[small]))
    pockets = pockets[np.argsort(-lengths[pockets], kind="stable")]
    pockets = pockets[np.unique(small[pockets], return_index=True)[1]]
    return union_find_roots(len(sizes), first[pockets], second[pockets])[labels]
