"""Tells which of a painted picture's areas are sea."""

import numpy as np

from marchland.files.importers.raster.find_lines import Picture
from marchland.files.importers.raster.pixel_operations import Mask


def is_blue(tints: Picture) -> Mask:
    """Select the colours that water is painted in, from navy and turquoise to the palest blue."""
    red, green, blue = tints.astype(int).T
    least = np.where(red > 215, 6, 12)
    return np.asarray((blue > red + least) & (green > red - 4) & (blue > green - 8))
