"""Tells whether a board's art has the names of its regions printed on it."""

import numpy as np

from marchland.files.importers.raster.painted.find_areas import median_colours
from marchland.files.importers.raster.pixel_operations import (
    Labels,
    Picture,
    colour_difference,
    dilate,
)

_INK, _PLAIN = 80, 25
# In pixels of ink.
_SHORTEST_NAME = 25


def has_printed_names(labels: Labels, colours: Picture) -> bool:
    """Return whether nearly all the larger regions have lettering on plain ground. Label 0 is none."""
    if labels.shape != colours.shape[:2] or not labels.any():
        return False
    inner = np.where(dilate(labels, 3) == -dilate(-labels, 3), labels, 0)
    contrast = colour_difference(colours, median_colours(inner, colours)[inner])
    is_ink = contrast > _INK
    # Unlike a dot or a mountain, a letter is all thin strokes.
    is_stroke = is_ink & ~dilate(~dilate(~is_ink, 2), 3)
    sizes = np.bincount(inner.ravel())[1:]
    ink, plain = (
        np.bincount(inner[it], minlength=len(sizes) + 1)[1:]
        for it in (is_stroke, contrast < _PLAIN)
    )
    is_named = (ink >= _SHORTEST_NAME) & (plain > 0.5 * sizes)
    return bool(sizes.any() and is_named[sizes >= np.median(sizes[sizes > 0])].mean() >= 0.85)
