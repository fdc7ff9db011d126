"""Tells dots, letters, counters and other small symbols from small regions."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np
import shapely

from marchland.files.importers.svg.document import SvgItem
from marchland.files.importers.svg.styles import paint_of
from marchland.geometry.shapes import Shape, as_array

# Shares of the page's diagonal and area.
_WIDEST_DOT, _WIDEST_SYMBOL, _ALL_MARKS = 0.035, 0.06, 0.1
_FEWEST_COPIES = 4


def find_letters(shapes: Sequence[SvgItem], page: Shape) -> set[SvgItem]:
    """Return the lettering that was turned into outlines.

    It keeps the id of a text, or is many rows of small, unlike shapes in an ink that no area has.
    """
    widest = _WIDEST_DOT * _diagonal(page)
    grounds = {item.fill for item in shapes if _width(item) > 3 * widest}
    rows: list[list[SvgItem]] = []
    for item in shapes:
        if _width(item) < widest and item.fill not in grounds and (item.is_copy or not item.name):
            if rows and _follows(rows[-1][-1], item):
                rows[-1].append(item)
            else:
                rows.append([item])
    words = [row for row in rows if len({f"{it.shape.area:.1e}" for it in row}) > 2]
    inks = Counter(row[0].fill for row in words)
    found = {
        item
        for row in rows
        if grounds and inks[row[0].fill] >= max(_FEWEST_COPIES, len(words) / 4) and len(row) > 1
        for item in row
    }
    return found | {
        item
        for item in shapes
        if any(re.fullmatch(r"text\d[-\d]*", each.get("id", "")) for each in item.ancestry[-2:])
    }


def _follows(one: SvgItem, other: SvgItem) -> bool:
    """Return whether they stand as letters do: near each other, but apart."""
    reach = max(_width(one), _width(other))
    if one.fill != other.fill or one.groups != other.groups:
        return False
    is_drawn_as_area = paint_of(one.style, "stroke")[0] not in ("none", one.fill)
    return not is_drawn_as_area and 0 < one.shape.distance(other.shape) < reach


def find_symbols(shapes: Sequence[SvgItem], page: Shape) -> set[SvgItem]:
    """Return the small shapes that are stamped again and again on larger ones, with their parts."""
    small = [item for item in shapes if _width(item) < _WIDEST_SYMBOL * _diagonal(page)]
    copies: defaultdict[tuple[str, int], list[SvgItem]] = defaultdict(list)
    for item in small:
        if not _is_round(item) and not item.is_copy:
            copies[f"{item.shape.area:.2e}", len(item.strokes[0])].append(item)
    tree = shapely.STRtree([item.shape for item in shapes])
    sizes = np.asarray(shapely.area(tree.geometries))
    found: set[SvgItem] = set()
    for alike in copies.values():
        if len(alike) >= _FEWEST_COPIES:
            size = alike[0].shape.area
            pairs = tree.query(as_array(item.centre for item in alike), "within")
            stamped, under = pairs[:, sizes[pairs[1]] > 2 * size]
            # The cells of a board are alike too, but they fill what they lie on.
            is_sparse = size * len(alike) < sizes[np.unique(under)].sum() / 4
            found.update(alike if is_sparse and len(set(stamped)) > len(alike) / 2 else ())
    holders = {item.groups for item in found if item.groups and len(item.groups[-1]) <= 10}
    members = [item for item in shapes if item.groups in holders]
    # A group with anything much larger is a region, with a symbol on it.
    widest = {item.groups: 3 * _width(item) for item in found}
    holders -= {item.groups for item in members if _width(item) > widest[item.groups]}
    return found | {item for item in members if item.groups in holders}


def find_dots(
    shapes: Sequence[SvgItem],
    lines: Sequence[SvgItem],
    layers: Sequence[Sequence[SvgItem]],
    page: Shape,
) -> set[SvgItem]:
    """Return the small circles and copied symbols, unless they fill the page as a board's cells do.

    One that lies apart among regions is an island, and one that is named and painted as they are
    is a small country.
    """
    widest = _WIDEST_DOT * _diagonal(page)
    marks = [it for it in shapes if _width(it) < widest and (it.is_copy or _is_round(it))]
    if sum(item.shape.area for item in marks) > _ALL_MARKS * page.area:
        return set()
    larger = set(shapes).difference(marks)
    strokes = [shapely.LineString(stroke) for item in lines for stroke in item.strokes]
    tree = shapely.STRtree([*(item.shape for item in larger), *strokes])
    hulls = shapely.convex_hull(as_array(item.shape for item in marks))
    dots = {
        marks[mark]
        for mark, under in tree.query(hulls, "intersects").T.tolist()
        if under >= len(larger) or tree.geometries[under].area > hulls[mark].area
    }
    for layer in layers:
        if regions := larger.intersection(layer):
            fills = {item.fill for item in regions} - {"#000000", "none"}
            named = [
                it for it in layer if it in dots and it.name and it.fill in fills and it.opacity
            ]
            dots -= set(named if len(named) < len(regions) / 4 else ())
        elif larger or lines:
            dots |= set(layer).intersection(marks)
    return dots


def _diagonal(page: Shape) -> float:
    return math.dist(page.bounds[:2], page.bounds[2:])


def _width(item: SvgItem) -> float:
    left, top, right, bottom = item.shape.bounds
    return max(right - left, bottom - top)


def _is_round(item: SvgItem) -> bool:
    hull = item.shape.convex_hull
    across = (item.strokes[0].max(axis=0) - item.strokes[0].min(axis=0)).max()
    return bool(4 * math.pi * hull.area > 0.95 * hull.length**2 and across > _width(item) / 4)
