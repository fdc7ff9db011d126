"""Finds what divides a picture's areas: ink on paper, or the edges between flat colours."""

from typing import Any, NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from marchland.files.importers.raster.pixel_operations import (
    Mask,
    Picture,
    blur,
    colour_difference,
    connected_components,
    dilate,
)

_BLOCK = 12
_NOISY = 0.4
_CLEAR_AS_GREY = 240
_DARKEST_PAPER = 80


class PictureLines(NamedTuple):
    """The pixels of a picture's lines, as `mask`.

    `colours` is the picture less its noise. Colours that differ by `contrast` are two.
    """

    mask: Mask
    colours: Picture
    contrast: float
    is_outline: bool


def find_border_lines(pixels: Picture) -> PictureLines:
    colours = _flattened(pixels)
    noise = _noise(colours)
    is_noisy = noise > _NOISY
    if is_noisy:
        colours = blur(colours)
    contrast = 6 + 2.5 * noise if is_noisy else 4
    is_light_on_dark = np.median(colours[::_BLOCK, ::_BLOCK].max(axis=2)) < _DARKEST_PAPER
    drawing = 255 - colours if is_light_on_dark else colours
    paper = _lightest(drawing)
    surround = _dark_surround(paper) & is_noisy
    if _is_even(paper, contrast + 4, surround):
        ink = _ink(drawing, paper, noise, _enlarged(surround, colours))
        return PictureLines(ink, colours, contrast, True)
    edges = _edges(colours, contrast, 2 if is_noisy else 1)
    # Dithering and hatching are all edges, until they are blurred into the colour that they make.
    for passes in (2, 6):
        if (~dilate(~edges, 8)).mean() < 0.01:
            break
        for _ in range(passes):
            colours = blur(colours)
        contrast = max(contrast, 7)
        edges = _edges(colours, contrast, 2)
    return PictureLines(edges, colours, contrast, False)


def _flattened(pixels: Picture) -> Picture:
    """Drop the alpha. Clear parts become a light grey that shows black lines and white land."""
    if pixels[..., 3].min() == 255:
        return np.ascontiguousarray(pixels[..., :3])
    alpha = pixels[..., 3:].astype(np.uint16)
    return ((pixels[..., :3] * alpha + _CLEAR_AS_GREY * (255 - alpha)) // 255).astype(np.uint8)


def _noise(colours: Picture) -> float:
    """Return how much nearby pixels differ where nothing is drawn."""
    rows = colours[::7]
    steps = np.sort(colour_difference(rows[:, 3:], rows[:, :-3]), axis=None)
    # JPEG leaves flat areas flat and ripples near lines, so many faint steps are noise too.
    ripples = np.count_nonzero((steps > 0) & (steps < 4)) / (np.count_nonzero(steps > 12) + 1)
    return max(float(steps[: len(steps) * 3 // 4].mean()), 1.0 if ripples > 0.6 else 0.0)


def _lightest(colours: Picture) -> Picture:
    """Return the lightest colour of each block, which no thin dark line changes."""
    rows = np.maximum.reduceat(colours, np.arange(0, colours.shape[0], _BLOCK), axis=0)
    return np.maximum.reduceat(rows, np.arange(0, colours.shape[1], _BLOCK), axis=1)


def _enlarged(blocks: NDArray[Any], colours: Picture) -> NDArray[Any]:
    height, width = colours.shape[:2]
    return blocks.repeat(_BLOCK, axis=0).repeat(_BLOCK, axis=1)[:height, :width]


def _dark_surround(paper: Picture) -> Mask:
    """Return the blocks of the dark surround of a photographed page, and of the page's edge."""
    light = paper.sum(axis=2)
    dark = connected_components(np.pad(light < 0.6 * np.median(light), 1, constant_values=True))
    surround = dark[1:-1, 1:-1] == dark[0, 0]
    outline = shapely.oriented_envelope(shapely.MultiPoint(np.argwhere(~surround)))
    is_page = np.count_nonzero(~surround) > 0.88 * outline.area
    return np.asarray(dilate(surround, 3) & is_page)


def _is_even(paper: Picture, contrast: float, surround: Mask) -> bool:
    """Return whether the light changes only gradually, away from the rim where a scanner's lid may show."""
    top, left = (side // 14 for side in paper.shape[:2])
    middle = np.s_[top : paper.shape[0] - top, left : paper.shape[1] - left]
    inner, counts = dilate(paper, 1)[middle], ~surround[middle]
    down = (colour_difference(inner[2:], inner[:-2]) > contrast) & counts[1:-1]
    across = (colour_difference(inner[:, 2:], inner[:, :-2]) > contrast) & counts[:, 1:-1]
    return bool(down.sum() + across.sum() < max(inner.shape[:2]) / 2)


def _ink(colours: Picture, paper: Picture, noise: float, surround: Mask) -> Mask:
    """Return the pixels much darker than the paper around them. Ruling and smudges are too faint."""
    light = _enlarged(blur(dilate(paper, 1)).sum(axis=2, dtype=np.float32) + 1, colours)
    total = colours[..., 0].astype(np.uint16) + colours[..., 1] + colours[..., 2] + 1
    darkness = np.where(surround, 0, 1 - total / light)
    sample = darkness[::2, ::2]
    blank = float(np.median(sample))
    strong = float(np.quantile(sample, 1 - 0.5 / max(surround.shape))) - blank
    least = max(0.03 + noise / 80, strong / 3) if noise > _NOISY else max(0.03, strong / 4)
    return np.asarray(darkness > blank + least)


def _edges(colours: Picture, contrast: float, span: int) -> Mask:
    edges = np.zeros(colours.shape[:2], dtype=bool)
    down = colour_difference(colours[span:], colours[:-span]) > contrast
    across = colour_difference(colours[:, span:], colours[:, :-span]) > contrast
    edges[span - 1 : -1] |= down
    edges[:, span - 1 : -1] |= across
    if span == 1:
        edges[1:] |= down
        edges[:, 1:] |= across
    # The middle of a line is level, and must not pass for an area.
    return np.asarray(~dilate(~dilate(edges, span - 1), span - 1))
