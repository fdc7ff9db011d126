"""Recovers the islands that were taken for specks, and gives nameless ones to the land beside them."""

import numpy as np

from marchland.files.importers.raster.painted.find_lines import PictureLines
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

_MOST_LAND_COLOURS, _LEAST_SHARE = 24, 0.02
# In pixels of edge.
_SHORTEST_NAME = 14
_INK = 60


def with_islets(labels: Labels, tints: Picture, is_land: Mask, lines: PictureLines) -> Labels:
    """Label the solid spots of a land's colour in the sea or background.

    One near land of its colour becomes part of that, and the others get new labels.
    """
    sizes, side = label_sizes(labels), max(labels.shape)
    is_off_shore = ~dilate(is_land[labels], 1)
    is_off_shore &= colour_difference(lines.colours, tints[labels]) > 2 * lines.contrast + 4
    spots, colours = np.zeros_like(labels), lines.colours[is_off_shore]
    kinds, left = np.zeros(len(colours), dtype=np.int32), sizes * is_land
    for _ in range(_MOST_LAND_COLOURS):
        is_alike = colour_difference(tints, tints[model := int(left.argmax())]) <= lines.contrast
        if left[is_alike].sum() > _LEAST_SHARE * sizes[is_land].sum():
            kinds[colour_difference(colours, tints[model]) <= lines.contrast + 2] = model
        left[is_alike] = 0
    spots[is_off_shore] = kinds
    patches = connected_components(spots)
    boxes, areas = label_boxes(patches), label_sizes(patches)
    insides = np.bincount(
        patches[~dilate(spots == 0, 1 if lines.contrast < 6 else 2)], minlength=len(areas)
    )
    # Letters in a land's colour have thin strokes, and fill little of their box.
    is_islet = (9 * insides >= areas) & (2.2 * areas > (boxes[:, 2:] - boxes[:, :2]).prod(axis=1))
    # What the picture's edge cuts is more likely a piece of a frame.
    is_islet &= (boxes[:, :2] > 1).all(axis=1) & (boxes[:, 2:] + 1 < labels.shape[::-1]).all(axis=1)
    is_islet[0] = False
    if not is_islet.any():
        return labels
    patches = np.where(is_islet[patches], patches, 0)
    nearest = grow_labels(np.where(is_land[labels], labels, 0), side // 25)
    numbers = (np.cumsum(is_islet) + len(sizes) - 1).astype(np.int32)
    at = (patches > 0) & (nearest > 0)
    is_alike = colour_difference(tints[nearest[at]], tints[spots[at]]) <= 4 * lines.contrast
    numbers[patches[at][is_alike]] = nearest[at][is_alike]
    patches = grow_labels(patches, 1, barrier=~is_off_shore)
    return np.where(patches > 0, numbers[patches], labels)


def join_nameless_islands(
    labels: Labels, tints: Picture, is_land: Mask, lines: PictureLines
) -> Labels:
    """Return the label that each label becomes.

    Where nearly all areas bear names, a small island without one joins like land close by.
    """
    sizes, side = label_sizes(labels), max(labels.shape)
    unchanged = np.arange(len(sizes), dtype=np.int32)
    is_land = is_land & (sizes > 0)
    if np.count_nonzero(is_land) < 5:
        return unchanged
    land = np.where(is_land[labels], labels, 0)
    reach = max(3, side // 130)
    near = grow_labels(land, reach)
    is_inner = dilate(labels, 3) == -dilate(-labels, 3)
    # The glow around a coast has edges too, but no ink.
    is_ink = dilate(colour_difference(lines.colours, tints[labels]) > _INK, 1)
    is_named = (
        np.bincount(near[lines.mask & is_inner & is_ink], minlength=len(sizes)) >= _SHORTEST_NAME
    )
    usual = np.median(sizes[is_land])
    if is_named[is_land & (sizes >= usual)].mean() < 0.85:
        return unchanged
    first, second, lengths, _ = label_contacts(land, lines.mask)
    shared = np.bincount(np.append(first, second), np.tile(lengths * (first > 0), 2), len(sizes))
    coast = np.bincount(second, lengths * (first == 0), len(sizes))
    is_stray = is_land & ~is_named & (sizes < usual) & (shared < coast / 8)
    # Of two shores the nearer comes first, and of two as near the longer.
    contacts = [
        label_contacts(grow_labels(land, n), lines.mask)
        for n in (0, reach // 3, 2 * reach // 3, reach)
    ]
    ranks = [each[2] - n * labels.size for n, each in enumerate(contacts)]
    first, second = (np.concatenate([each[end] for each in contacts]) for end in (0, 1))
    island, shore = np.append(first, second), np.append(second, first)
    rank = np.tile(np.concatenate(ranks), 2)
    is_fit = is_stray[island] & is_land[shore] & (is_named[shore] | (sizes[shore] > sizes[island]))
    is_fit &= colour_difference(tints[island], tints[shore]) <= lines.contrast
    fits = np.flatnonzero(is_fit)[np.argsort(-rank[is_fit], kind="stable")]
    best = fits[np.unique(island[fits], return_index=True)[1]]
    return union_find_roots(len(sizes), island[best], shore[best])
