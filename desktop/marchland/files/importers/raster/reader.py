"""Finds the regions in a picture of outlines or of flat colours."""

import numpy as np
import shapely
from numpy.typing import NDArray

from marchland.files.importers.raster.find_areas import label_areas, median_colours
from marchland.files.importers.raster.find_lines import (
    Picture,
    PictureLines,
    colour_difference,
    find_border_lines,
)
from marchland.files.importers.raster.pixel_operations import (
    Labels,
    Mask,
    label_boxes,
    label_sizes,
    reduced,
)
from marchland.files.importers.raster.vectorise import vectorise
from marchland.files.importers.source import ImportSource, SourceFeature
from marchland.geometry.array_types import Indices
from marchland.problems import MarchlandError
from marchland.text import pluralise

_SMALLEST, _LONGEST_SIDE = 8, 2600
_MOST_FRAMES = 4
_NO_AREAS = (
    "No areas were found in the picture. It needs closed dark outlines on a light ground, "
    "or flat colours."
)


def read_raster(pixels: NDArray[np.uint8], title: str) -> ImportSource:
    """Find the regions in `pixels`, which are rows of RGBA."""
    if min(pixels.shape[:2]) < _SMALLEST:
        raise MarchlandError("The picture is too small to hold a map.")
    lines = find_border_lines(reduced(pixels, _LONGEST_SIDE))
    if lines.mask.mean() > 0.6:
        raise MarchlandError(_NO_AREAS)
    labels, specks = label_areas(lines)
    if labels.min() == labels.max():
        raise MarchlandError(_NO_AREAS)
    tints = median_colours(labels, lines.colours)
    is_blank, rim = _background(labels, tints, lines)
    is_sea = _sea(tints, rim, label_sizes(labels) * ~is_blank, lines)
    labels[is_blank[labels]] = 0
    scale = np.divide(pixels.shape[1::-1], labels.shape[::-1])
    features = [
        SourceFeature(
            shapely.transform(shape, lambda points: points * scale),
            {} if lines.is_outline else {"colour": f"#{tints[label].tobytes().hex()}"},
            kind="sea" if is_sea[label] else "land",
        )
        for label, shape in vectorise(labels).items()
    ]
    if not features:
        raise MarchlandError(_NO_AREAS)
    notes = [f"Read the picture as {'outlines' if lines.is_outline else 'flat colours'}."]
    if is_blank.any():
        notes.append("Left out the background around the map.")
    if seas := sum(feature.kind == "sea" for feature in features):
        notes.append(f"Took {pluralise(seas, 'blue area')} for sea.")
    if specks:
        what = pluralise(specks, "speck or piece of lettering", "specks or pieces of lettering")
        notes.append(f"Gave {what} to the areas around them.")
    return ImportSource(title, features, "y-down", tolerance=0, notes=notes)


def _is_blue(tints: Picture) -> Mask:
    red, green, blue = tints.astype(int).T
    return np.asarray((blue > red + 12) & (green > red + 3) & (blue > green - 8))


def _background(labels: Labels, tints: Picture, lines: PictureLines) -> tuple[Mask, Indices]:
    """Return which labels are background, and how much of the map's rim each other one holds."""
    sizes, boxes = label_sizes(labels), label_boxes(labels)
    is_left = (sizes > 0) & ~_is_caption(sizes, boxes, tints, lines)
    is_sea_like = _is_blue(tints) & (not lines.is_outline)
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


def _is_caption(sizes: Indices, boxes: Indices, tints: Picture, lines: PictureLines) -> Mask:
    """Find a white strip along one whole side of a coloured map, and the legend on it."""
    found = np.zeros_like(sizes, dtype=bool)
    spans = boxes[:, 2:] - boxes[:, :2]
    shares = spans / lines.mask.shape[::-1]
    is_outermost = ((boxes[:, :2] == 0) | (boxes[:, 2:] == lines.mask.shape[::-1])).all(axis=1)
    is_strip = is_outermost & (shares.max(axis=1) == 1) & (shares.min(axis=1) < 0.25)
    is_strip &= (sizes > 0.85 * spans.prod(axis=1)) & (tints.min(axis=1) > 235)
    for box in boxes[is_strip & (not lines.is_outline)]:
        found |= (boxes[:, :2] >= box[:2]).all(axis=1) & (boxes[:, 2:] <= box[2:]).all(axis=1)
    return np.asarray(found & sizes[~found].any())


def _like_paper(outer: int, tints: Picture, sizes: Indices, lines: PictureLines) -> Mask:
    """Select `outer`, and its bays and lakes too if the land has another colour than the paper."""
    is_alike = (colour_difference(tints, tints[outer]) <= lines.contrast) & (sizes > 0)
    is_rare = sizes[is_alike].sum() - sizes[outer] < sizes[~is_alike].sum() / 2
    if is_rare and np.ptp(tints[outer]) < 25 and not lines.is_outline:
        return np.asarray(is_alike)
    return np.asarray(np.arange(len(sizes)) == outer)


def _sea(tints: Picture, rim: Indices, sizes: Indices, lines: PictureLines) -> Mask:
    """Select the blues that hold much of the rim. One blue country among others is no sea."""
    is_blue = _is_blue(tints) & (sizes > 0) & (not lines.is_outline)
    is_sea = np.zeros_like(is_blue)
    for tint in np.unique(tints[is_blue & (rim > rim.sum() / 50)], axis=0):
        is_sea |= is_blue & (colour_difference(tints, tint) <= lines.contrast + 8)
    is_clear = rim[is_sea].sum() > rim.sum() * 0.35 and sizes[~is_sea].any()
    return np.asarray(is_sea & is_clear)
