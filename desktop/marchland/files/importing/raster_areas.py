"""Gives every pixel of a picture to one of the areas between its lines."""

import numpy as np
import shapely

from marchland.files.importing.pixels import (
    Indices,
    Labels,
    Mask,
    boxes_of,
    components,
    contacts,
    dilated,
    grown,
    roots,
    sizes_of,
)
from marchland.files.importing.raster_lines import Lines, Picture, difference

_LONGEST_CHANNEL = 200
_DARK = 110


def areas_between(lines: Lines) -> tuple[Labels, int]:
    """The labels, and how many specks and letters went into the areas around them."""
    side = max(lines.mask.shape)
    labels = _patches(lines, reach=max(2, round(side / 300)) if lines.is_outline else 2)
    sizes = sizes_of(labels)
    is_speck = sizes < max(16, (side / (130 if lines.is_outline else 170)) ** 2)
    is_speck |= _is_in_lettering(labels, lines) if lines.is_outline else _is_stroke(labels, lines)
    is_speck[0] = False
    labels[is_speck[labels]] = 0
    if not lines.is_outline:
        # An area first takes what has its own colour, so that lettering on a border leaves no dent.
        tints = colours_of(labels, lines.colours)

        def is_alike(rows: Indices, columns: Indices, owners: Labels) -> Mask:
            return difference(lines.colours[rows, columns], tints[owners]) <= 2 * lines.contrast

        labels = grown(labels, side // 100 + 2, admits=is_alike)
    labels = grown(labels, 2 * side)
    if not lines.is_outline:
        labels = _without_counters(labels, lines)
    return labels, int(np.count_nonzero(is_speck & (sizes > 0)))


def colours_of(labels: Labels, colours: Picture) -> Picture:
    """The middling colour of each label, which lines and letters hardly change."""
    count = int(labels.max()) + 1
    step = 2 if labels.size > 500_000 else 1
    owners = labels[::step, ::step].ravel()
    sizes = np.bincount(owners, minlength=count)
    middles = np.minimum(sizes.cumsum() - (sizes + 1) // 2, len(owners) - 1)
    keys = owners.astype(np.int64) << 8
    channels = [np.sort(keys | colours[::step, ::step, each].ravel())[middles] for each in range(3)]
    return (np.stack(channels, axis=1) & 255).astype(np.uint8)


def _patches(lines: Lines, reach: int) -> Labels:
    """The patches between the lines, as if breaks of up to twice `reach` were drawn through."""
    labels = components(~dilated(lines.mask, reach))
    # Crumbs beside a break would otherwise join the areas on both sides of it.
    labels[(sizes_of(labels) < reach * reach)[labels]] = 0
    labels = grown(labels, _LONGEST_CHANNEL, barrier=lines.mask)
    rest = components(~lines.mask & (labels == 0))
    labels = np.where(rest > 0, rest + labels.max(), labels)
    # Two patches that meet mostly in the open are one area with a narrow neck.
    first, second, lengths, inked = contacts(grown(labels, 2 * reach), lines.mask)
    is_neck = (first > 0) & (inked < lengths * 0.6) & (lengths - inked > 0)
    return roots(int(labels.max()) + 1, first[is_neck], second[is_neck])[labels]


def _is_in_lettering(labels: Labels, lines: Lines) -> Mask:
    """The insides of letters: of small, dense blots that stand in a row with others."""
    blots = components(dilated(lines.mask, 1))
    boxes, side = boxes_of(blots), max(labels.shape)
    widths, heights = (boxes[:, 2:] - boxes[:, :2]).T
    is_letter = (heights > side / 130) & (heights < side / 12) & (widths < side / 2)
    is_letter &= sizes_of(blots) > 0.25 * widths * heights
    is_letter[0] = False
    boxes, widths, heights = boxes[is_letter], widths[is_letter], heights[is_letter]
    blocks = shapely.box(*boxes.T)
    one, other = shapely.STRtree(blocks).query(blocks, "dwithin", distance=heights * 0.6)
    is_level = np.abs(boxes[one, 3] - boxes[other, 3]) < heights[one] / 4
    is_word = widths > 2.5 * heights
    is_word[one[is_level & (one != other) & (heights[other] > heights[one] / 2)]] = True
    patches = shapely.box(*boxes_of(labels).T)
    found = np.zeros(len(patches), dtype=bool)
    found[shapely.STRtree(patches).query(blocks[is_word], "contains")[1]] = True
    return found


def _is_stroke(labels: Labels, lines: Lines) -> Mask:
    """Thick lines and bold letters have a flat inside, but a thin one. Dark ones may be thicker."""
    sizes, side = sizes_of(labels), max(labels.shape)
    first, second, lengths, _ = contacts(labels, lines.mask)
    rims = np.bincount(first, lengths, len(sizes)) + np.bincount(second, lengths, len(sizes))
    is_dark = colours_of(labels, lines.colours).max(axis=1) < _DARK
    return np.asarray(2 * sizes < rims * np.where(is_dark, max(8, side / 120), max(2, side / 800)))


def _without_counters(labels: Labels, lines: Lines) -> Labels:
    """A small area goes to its only neighbour if that has its colour, like the inside of an O."""
    first, second, _, _ = contacts(labels, lines.mask)
    inner, outer = np.concatenate([first, second]), np.concatenate([second, first])
    tints, sizes = colours_of(labels, lines.colours), sizes_of(labels)
    is_counter = (np.bincount(inner)[inner] == 1) & (sizes[inner] < (max(labels.shape) / 35) ** 2)
    is_counter &= difference(tints[inner], tints[outer]) <= lines.contrast
    return roots(len(sizes), inner[is_counter], outer[is_counter])[labels]
