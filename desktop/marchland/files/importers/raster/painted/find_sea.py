"""Tells which of a painted picture's areas are sea, and which lines across it are routes."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
import shapely

from marchland.files.importers.raster.colour_layers import is_blue
from marchland.files.importers.raster.painted.find_lines import PictureLines
from marchland.files.importers.raster.pixel_operations import (
    Labels,
    Mask,
    Picture,
    colour_difference,
    dilate,
    label_boxes,
    label_contacts,
    label_sizes,
)
from marchland.geometry.array_types import Indices
from marchland.geometry.shapes import Point, Shape, as_array

_FEWEST_ROUTES, _FEWEST_CROSSINGS = 4, 8
_BOLD = 70
# In pixels: how far a route's end is put into the land, and the shortest line that counts.
_INLAND, _SHORTEST = 2, 3


class SeaRoutes(NamedTuple):
    """The lines that run from shore to shore.

    They are likely routes if they are short and most of the sea's lines, since many borders of sea
    zones meet each other in open water.
    """

    ends: list[tuple[Point, Point]]
    is_likely: bool
    # Whether one of them leaves by a side of the picture and comes back by the other.
    wraps: bool


def find_sea(labels: Labels, tints: Picture, is_map: Mask, rim: Indices, slack: float) -> Mask:
    """Select the blues that hold much of the rim, or that spread among the land from side to side.

    One blue country among others is no sea. Colours within `slack` are one.
    """
    sizes = label_sizes(labels) * is_map
    is_water = is_blue(tints) & (sizes > 0)

    def alike(models: Mask) -> Mask:
        found = np.zeros_like(is_water)
        for tint in np.unique(tints[models], axis=0):
            found |= is_water & (colour_difference(tints, tint) <= slack)
        return found

    is_sea = alike(is_water & (rim > rim.sum() / 50))
    if rim[is_sea].sum() <= rim.sum() * 0.35:
        if not is_water.any():
            return is_water
        _, shade = np.unique(tints[is_water] // 8, axis=0, return_inverse=True)
        is_commonest = np.zeros_like(is_water)
        is_commonest[is_water] = (
            shade.ravel() == np.bincount(shade.ravel(), sizes[is_water]).argmax()
        )
        is_sea = alike(is_commonest & (sizes == (sizes * is_commonest).max()))
        boxes = label_boxes(labels)[is_sea]
        spread = (boxes[:, 2:].max(axis=0) - boxes[:, :2].min(axis=0)) / labels.shape[::-1]
        first, second, _, _ = label_contacts(labels, np.broadcast_to(False, labels.shape))
        shores = np.union1d(first[is_sea[second]], second[is_sea[first]])
        lands = np.count_nonzero((is_map & ~is_sea)[shores])
        is_sea &= sizes[is_sea].sum() > labels.size / 6 and spread.max() > 0.8 and lands >= 4
    return np.asarray(is_sea & sizes[~is_sea].any())


def find_routes(shapes: Mapping[int, Shape], is_sea: Mask, width: int) -> SeaRoutes | None:
    """Return the lines between the seas that may be routes, if there are any."""
    seas = as_array(shape for label, shape in shapes.items() if is_sea[label])
    land = shapely.STRtree([shape for label, shape in shapes.items() if not is_sea[label]])
    first, second = shapely.STRtree(seas).query(seas, "intersects")
    shared = shapely.intersection(seas[first[first < second]], seas[second[first < second]])
    lines = shapely.get_parts(shapely.line_merge(shared))
    lines = lines[shapely.length(lines) >= _SHORTEST]
    ends = np.stack([shapely.get_coordinates(shapely.get_point(lines, n)) for n in (0, -1)], 1)
    is_ashore = np.zeros((len(lines), 2), dtype=bool)
    is_ashore.flat[land.query(shapely.points(ends.reshape(-1, 2)), "dwithin", distance=1)[0]] = True
    is_route = is_ashore.all(axis=1)
    if not is_route.any():
        return None
    is_short = np.median(shapely.length(lines[is_route])) ** 2 < np.median(
        shapely.area(land.geometries)
    )
    is_likely = bool(is_short and is_route.sum() >= max(_FEWEST_ROUTES, 0.6 * len(lines)))
    headings = ends - ends[:, ::-1]
    inland = ends + _INLAND * headings / np.maximum(np.linalg.norm(headings, axis=2)[..., None], 1)
    routes = [(tuple(a), tuple(b)) for a, b in inland[is_route].tolist()]
    west, east = (inland[is_ashore & (ends[:, ::-1, 0] == x)].tolist() for x in (0, width))
    around = [(tuple(a), tuple(b)) for a in west for b in east if abs(a[1] - b[1]) < width / 40]
    return SeaRoutes(routes + around, is_likely, bool(around))


def is_grid_at_sea(labels: Labels, is_sea: Mask) -> bool:
    """Return whether the lines between seas cross, as a grid's do. Borders of seas meet in threes."""
    first, second, lengths, _ = label_contacts(labels, np.broadcast_to(False, labels.shape))
    at_sea = is_sea[first] & is_sea[second] & (lengths > 2 * _SHORTEST)
    pairs = list(zip(first[at_sea].tolist(), second[at_sea].tolist(), strict=True))
    near: defaultdict[int, set[int]] = defaultdict(set)
    for a, b in pairs:
        near[a].add(b)
        near[b].add(a)
    triangles = sum(len(near[a] & near[b]) for a, b in pairs) / 3
    rings = len(pairs) - len(near) + 1
    return rings >= _FEWEST_CROSSINGS and triangles < rings / 3


def has_own_ink_at_sea(labels: Labels, tints: Picture, is_sea: Mask, lines: PictureLines) -> bool:
    """Return whether the lines between seas are bold, and in another colour than the land's borders."""
    inks = []
    for is_kind in (is_sea, ~is_sea):
        own = np.where(is_kind[labels], labels, 0)
        at = (dilate(own, 1) != own) & ~dilate(own == 0, 2)
        if not at.any():
            return False
        colours = lines.colours[at]
        depths = np.abs(colours.astype(int) - tints[labels[at]]).mean(axis=1)
        depth = np.quantile(depths, 0.8)
        inks.append((np.median(colours[depths >= depth], axis=0), depth))
    (at_sea, depth), (on_land, _) = inks
    return bool(depth > _BOLD and np.abs(at_sea - on_land).max() > _BOLD)
