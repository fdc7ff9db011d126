"""Tidies the labels of a picture in which each region has an exact colour of its own."""

import numpy as np

from marchland.files.importers.raster.pixel_operations import (
    Labels,
    connected_components,
    dilate,
    grow_labels,
    label_contacts,
    label_sizes,
)

# All in pixels.
_LARGEST_STRAY = 5
_WIDEST_GUTTER = 12
_LARGEST_PINHOLE = 30


def without_strays(labels: Labels) -> Labels:
    """Unlabel the specks that a soft brush leaves far from the region whose colour they have."""
    patches = connected_components(labels)
    sizes = label_sizes(patches)
    owners = np.zeros(len(sizes), dtype=np.int32)
    owners[patches] = labels
    largest = np.zeros(labels.max() + 1, dtype=sizes.dtype)
    np.maximum.at(largest, owners, sizes)
    is_stray = (sizes <= _LARGEST_STRAY) & (sizes < largest[owners])
    return np.where(is_stray[patches], 0, labels)


def close_gutters(labels: Labels, pairs: set[tuple[int, int]] | None = None) -> Labels:
    """Divide the blank lines between regions among them. Coasts, bays and wider straits stay.

    If `pairs` lists the neighbours, the gap between any other two stays as well.
    """
    count = int(labels.max()) + 1
    may_meet = None if pairs is None else np.zeros((count, count), dtype=bool)
    if may_meet is not None:
        for first, second in pairs or ():
            if max(first, second) < count:
                may_meet[first, second] = True
    grown, lengths = labels, []
    for _ in range(_WIDEST_GUTTER // 2 + 1):
        firsts, seconds, length, _ = label_contacts(grown, labels == 0)
        lengths.append(length[firsts > 0 if may_meet is None else may_meet[firsts, seconds]].sum())
        grown = grow_labels(grown, 1)
    # Borders grow quickly until the usual gutter is closed, and only at their ends from then on.
    reach = next(n for n, length in enumerate(lengths) if length >= 0.6 * lengths[-1]) + 1
    met = grow_labels(labels, reach)
    highest, lowest = dilate(met, 1), count - dilate(np.where(met > 0, count - met, 0), 1)
    is_border = lowest < highest
    if may_meet is not None:
        is_border &= may_meet[lowest % count, highest]
    is_gutter = dilate(is_border, reach) & ~dilate(~dilate(labels > 0, reach), reach)
    labels = grow_labels(labels, 2 * reach, barrier=~is_gutter)
    holes = connected_components(labels == 0)
    is_kept = label_sizes(holes) > _LARGEST_PINHOLE * reach
    return grow_labels(labels, _LARGEST_PINHOLE, barrier=is_kept[holes])
