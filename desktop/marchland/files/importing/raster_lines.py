"""Finds what divides a picture's areas: ink on paper, or the edges between flat colours."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from marchland.files.importing.pixels import Mask, blurred, dilated

Picture = NDArray[np.uint8]

_BLOCK = 12
_BEHIND_GLASS = 240


class Lines(NamedTuple):
    """`colours` is the picture less its noise. Colours that differ by `contrast` are two."""

    mask: Mask
    colours: Picture
    contrast: float
    is_outline: bool


def lines_in(pixels: Picture) -> Lines:
    colours = _flattened(pixels)
    noise = _noise(colours)
    is_noisy = noise > 0.4
    if is_noisy:
        colours = blurred(colours)
    contrast = 6 + 2.5 * noise if is_noisy else 4
    paper = _lightest(colours)
    if _is_even(paper, contrast + 4):
        return Lines(_ink(colours, paper, noise), colours, contrast, True)
    return Lines(_edges(colours, contrast, 2 if is_noisy else 1), colours, contrast, False)


def _flattened(pixels: Picture) -> Picture:
    """Clear parts become a light grey that shows both black lines and white land."""
    if pixels[..., 3].min() == 255:
        return np.ascontiguousarray(pixels[..., :3])
    alpha = pixels[..., 3:].astype(np.uint16)
    return ((pixels[..., :3] * alpha + _BEHIND_GLASS * (255 - alpha)) // 255).astype(np.uint8)


def difference(first: Picture, second: Picture) -> Picture:
    """By the channel that differs most."""
    gaps = np.maximum(first, second) - np.minimum(first, second)
    return np.asarray(np.maximum(np.maximum(gaps[..., 0], gaps[..., 1]), gaps[..., 2]))


def _noise(colours: Picture) -> float:
    """How much nearby pixels differ where nothing is drawn."""
    rows = colours[::7]
    steps = np.sort(difference(rows[:, 3:], rows[:, :-3]), axis=None)
    # JPEG leaves flat areas flat and ripples near lines, so many faint steps are noise too.
    ripples = np.count_nonzero((steps > 0) & (steps < 4)) / (np.count_nonzero(steps > 12) + 1)
    return max(float(steps[: len(steps) * 3 // 4].mean()), 1.0 if ripples > 0.6 else 0.0)


def _lightest(colours: Picture) -> Picture:
    """The lightest colour of each block, which no thin dark line changes."""
    rows = np.maximum.reduceat(colours, np.arange(0, colours.shape[0], _BLOCK), axis=0)
    return np.maximum.reduceat(rows, np.arange(0, colours.shape[1], _BLOCK), axis=1)


def _is_even(paper: Picture, contrast: float) -> bool:
    """Whether the light changes only gradually, away from the rim where a table may show."""
    top, left = (side // 14 for side in paper.shape[:2])
    inner = dilated(paper, 1)[top : paper.shape[0] - top, left : paper.shape[1] - left]
    steps = np.count_nonzero(difference(inner[2:], inner[:-2]) > contrast)
    steps += np.count_nonzero(difference(inner[:, 2:], inner[:, :-2]) > contrast)
    return bool(steps < max(inner.shape[:2]) / 2)


def _ink(colours: Picture, paper: Picture, noise: float) -> Mask:
    """What is much darker than the paper around it. Ruling and smudges are too faint."""
    height, width = colours.shape[:2]
    light = blurred(dilated(paper, 1)).sum(axis=2, dtype=np.float32) + 1
    light = light.repeat(_BLOCK, axis=0).repeat(_BLOCK, axis=1)[:height, :width]
    darkness = (
        1 - (colours[..., 0].astype(np.uint16) + colours[..., 1] + colours[..., 2] + 1) / light
    )
    sample = darkness[::2, ::2]
    blank = float(np.median(sample))
    strong = float(np.quantile(sample, 1 - 0.5 / max(height, width))) - blank
    least = max(0.03 + noise / 80, strong / 3) if noise > 0.4 else max(0.03, strong / 4)
    return np.asarray(darkness > blank + least)


def _edges(colours: Picture, contrast: float, span: int) -> Mask:
    edges = np.zeros(colours.shape[:2], dtype=bool)
    down = difference(colours[span:], colours[:-span]) > contrast
    across = difference(colours[:, span:], colours[:, :-span]) > contrast
    edges[span - 1 : -1] |= down
    edges[:, span - 1 : -1] |= across
    if span == 1:
        edges[1:] |= down
        edges[:, 1:] |= across
    # The middle of a line is level, and must not pass for an area.
    return np.asarray(~dilated(~dilated(edges, span - 1), span - 1))
