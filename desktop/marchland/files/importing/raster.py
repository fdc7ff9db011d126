"""Finds the regions in a picture of outlines or of flat colours."""

import numpy as np
from numpy.typing import NDArray

from marchland.files.importing.pixels import Indices, Labels, Mask, boxes_of, contacts, sizes_of
from marchland.files.importing.raster_areas import areas_between, colours_of
from marchland.files.importing.raster_lines import Lines, Picture, difference, lines_in
from marchland.files.importing.source import Feature, Source
from marchland.files.importing.tracing import traced
from marchland.problems import MarchlandError
from marchland.words import counted

_SMALLEST = 8
_NO_AREAS = (
    "No areas were found in the picture. It needs closed dark outlines on a light ground, "
    "or flat colours."
)


def read_raster(pixels: NDArray[np.uint8], title: str) -> Source:
    """`pixels` are rows of RGBA."""
    if min(pixels.shape[:2]) < _SMALLEST:
        raise MarchlandError("The picture is too small to hold a map.")
    lines = lines_in(pixels)
    if lines.mask.mean() > 0.6:
        raise MarchlandError(_NO_AREAS)
    labels, specks = areas_between(lines)
    if labels.min() == labels.max():
        raise MarchlandError(_NO_AREAS)
    tints = colours_of(labels, lines.colours)
    is_blank, rim = _background(labels, tints, lines)
    is_sea = _sea(tints, rim, sizes_of(labels) * ~is_blank, lines)
    labels[is_blank[labels]] = 0
    features = [
        Feature(
            shape,
            {} if lines.is_outline else {"colour": f"#{tints[label].tobytes().hex()}"},
            kind="sea" if is_sea[label] else "land",
        )
        for label, shape in traced(labels).items()
    ]
    if not features:
        raise MarchlandError(_NO_AREAS)
    notes = [f"Read the picture as {'outlines' if lines.is_outline else 'flat colours'}."]
    if is_blank.any():
        notes.append("Left out the background around the map.")
    if seas := sum(feature.kind == "sea" for feature in features):
        notes.append(f"Took {counted(seas, 'blue area')} for sea.")
    if specks:
        what = counted(specks, "speck or piece of lettering", "specks or pieces of lettering")
        notes.append(f"Gave {what} to the areas around them.")
    return Source(title, features, "y-down", tolerance=0, notes=notes)


def _is_blue(tints: Picture) -> Mask:
    red, green, blue = tints.astype(int).T
    return np.asarray((blue > red + 12) & (green > red + 3) & (blue > green - 8))


def _background(labels: Labels, tints: Picture, lines: Lines) -> tuple[Mask, Indices]:
    """Which labels are background, and how much of the map's rim each of the others holds."""
    sizes, boxes = sizes_of(labels), boxes_of(labels)
    is_blank = np.zeros(len(sizes), dtype=bool)
    edges = np.concatenate([labels[0], labels[-1], labels[:, 0], labels[:, -1]])
    rim = np.bincount(edges, minlength=len(sizes))
    first, second, lengths, _ = contacts(labels, lines.mask)
    # A margin, a frame and the blank inside that frame come off one after the other.
    while rim.any():
        outer = int(rim.argmax())
        is_alike = difference(tints, tints[outer]) <= lines.contrast
        is_left = (sizes > 0) & ~is_blank
        # Where land has another colour than the paper, bays and lakes of that colour are blank too.
        is_apart = not lines.is_outline and _is_paper(
            tints[outer], is_alike, sizes * is_left, outer
        )
        blank = is_left & is_alike if is_apart else np.arange(len(sizes)) == outer
        is_sea = not lines.is_outline and _is_blue(tints)[outer] and tints[outer].min() < 240
        if is_sea or rim[blank].sum() < rim.sum() * 0.6 or not (is_left & ~blank).any():
            break
        is_blank |= blank
        crosses = is_blank[first] != is_blank[second]
        within = np.where(is_blank[first], second, first)[crosses]
        rim = np.bincount(within, lengths[crosses], len(sizes)).astype(np.intp)
        left = boxes[is_left & ~blank]
        frame = (left[:, 2:].max(axis=0) - left[:, :2].min(axis=0)).prod()
        if sizes[~is_blank].sum() < 0.93 * frame:
            return is_blank, np.zeros_like(rim)
        if np.count_nonzero(is_left & ~blank) < 4:
            break
    return is_blank, rim


def _is_paper(tint: Picture, is_alike: Mask, sizes: Indices, outer: int) -> bool:
    is_plain = int(tint.max()) - int(tint.min()) < 25
    others = sizes[is_alike].sum() - sizes[outer]
    return bool(is_plain and others < sizes[~is_alike].sum() / 2)


def _sea(tints: Picture, rim: Indices, sizes: Indices, lines: Lines) -> Mask:
    """A blue that holds much of the rim is sea. One blue country among others is not."""
    is_blue = _is_blue(tints) & (sizes > 0)
    if lines.is_outline or not (rim * is_blue).any():
        return np.zeros(len(tints), dtype=bool)
    is_sea = is_blue & (difference(tints, tints[(rim * is_blue).argmax()]) <= lines.contrast + 8)
    is_clear = rim[is_sea].sum() > rim.sum() * 0.35 and sizes[~is_sea].any()
    return np.asarray(is_sea & is_clear)
