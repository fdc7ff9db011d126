"""Finds the realms and zones that are named from far away, and room for their names."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import product
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QFont

from marchland.geometry.array_types import Floats, Indices
from marchland.geometry.shapes import Point
from marchland.mapping.model import Map, Region
from marchland.render.labels.lettering import Lettering, line_breaks, line_height
from marchland.render.scene import Scene
from marchland.render.styles.fonts import has_italics, text_width

# In pixels across. A smaller area gets no name.
_SMALLEST_NAMED = 20
_LONGEST_OVERHANGING = 70
# In pixels across and down. A larger area is named more than once.
_LARGEST_SECTION = (500, 380)
# A name takes milliseconds to place, so only so many are tried.
_MOST, _MOST_BESIDE_DETAIL = 48, 16
# The sizes to try, in pixels, each with the space after its letters, in ems.
_FONTS = ((24, 0.36), (20, 0.34), (17, 0.3), (14, 0.26), (12, 0.2), (10, 0.14), (9, 0.06))
# A zone with more than this share of the land says nothing about where a region is.
_WHOLE_MAP = 0.9
# Where a name is tried, in steps from the middle of its area. Sideways steps count for less.
_STEPS = sorted(product(range(-7, 8), repeat=2), key=lambda it: math.hypot(it[0] * 0.8, it[1]))[
    :130
]


class Area(NamedTuple):
    """Connected land of one `player`, or else unowned land of one zone. Its largest region is first."""

    title: str
    player: str
    regions: tuple[str, ...]
    middle: Point
    size: float


class AreaName(NamedTuple):
    """An area's name as it is placed."""

    player: str
    face: QFont
    lines: Sequence[tuple[QRectF, str]]


def areas_of(scene: Scene, scale: float) -> list[Area]:
    """Return the largest areas of more than one region, if they can be named at `scale`."""
    map_ = scene.map
    if not (map_.zones or scene.position.owners):
        return []
    keys, kinds = _keys(scene)
    first, second = map_.borders.pairs.reshape(-1, 2).T
    is_joined = (kinds[first] == kinds[second]) & (kinds[first] >= 0)
    parts = _connected_components(len(kinds), first[is_joined], second[is_joined])
    sizes = np.sqrt(np.bincount(parts, map_.areas)) * scale * (np.bincount(parts) > 1)
    largest = np.argsort(-sizes, kind="stable")[
        : _MOST_BESIDE_DETAIL if scene.keeps_detail else _MOST
    ]
    areas = []
    for part in largest[sizes[largest] >= _SMALLEST_NAMED].tolist():
        members = np.flatnonzero(parts == part)
        members = members[np.argsort(-map_.areas[members], kind="stable")]
        title, player = keys[kinds[part]]
        # An export is seen whole, so one name will do.
        for section in [members] if scene.keeps_detail else _sections(map_, members, scale):
            regions = tuple(map_.regions[index].id for index in section.tolist())
            x, y = np.average(_centres(map_, section), 0, map_.areas[section]).tolist()
            size = math.sqrt(map_.areas[section].sum()) * scale
            areas.append(Area(title, player, regions, map_.wrapped((x, y)), size))
    return sorted(areas, key=lambda it: -it.size)[:_MOST]


def _sections(map_: Map, members: Indices, scale: float) -> list[Indices]:
    """Cut an area into sections that fit a window, so that its name is in sight wherever it is."""
    centres = _centres(map_, members) * scale
    spans = np.ptp(centres, axis=0) + 1
    counts = np.ceil(spans / _LARGEST_SECTION)
    cells = (centres - centres.min(axis=0)) // (spans / counts) @ (counts[1], 1)
    return [members[cells == cell] for cell in np.unique(cells)]


def _keys(scene: Scene) -> tuple[list[tuple[str, str]], Indices]:
    """Return the titles and players of areas, and each region's index in those, or -1."""
    owners, styles = {} if "owners" in scene.hidden else scene.position.owners, scene.player_styles
    facts = [
        (owners.get(it.id, ""), it.zones) if it.kind == "land" else None for it in scene.map.regions
    ]
    land = Counter(filter(None, facts))
    counts = Counter(zone for (_, zones), count in land.items() for zone in zones * count)
    most = land.total() * _WHOLE_MAP
    zones = {
        it.id: (n, it.title)
        for n, it in enumerate(scene.map.zones)
        if 1 < counts[it.id] <= most and scene.rule_marks.zone_set in (None, it.set)
    }
    keys: dict[tuple[str, str], int] = {}
    numbers: dict[object, int] = {}
    for owner, ids in land:
        if owner in styles:
            numbers[owner, ids] = keys.setdefault((styles[owner].title, owner), len(keys))
        elif named := [zones[id_] for id_ in ids if id_ in zones]:
            numbers[owner, ids] = keys.setdefault((min(named)[1], ""), len(keys))
    return list(keys), np.array([numbers.get(it, -1) for it in facts], dtype=np.intp)


def _connected_components(count: int, first: Indices, second: Indices) -> Indices:
    """Return for each node of a graph the lowest node that it is connected to."""
    roots = np.arange(count)
    while (roots[first] != roots[second]).any():
        ends = roots[first], roots[second]
        np.minimum.at(roots, np.maximum(*ends), np.minimum(*ends))
        while (roots != (higher := roots[roots])).any():
            roots = higher
    return roots


def _centres(map_: Map, members: Indices) -> Floats:
    """Return the centres of some regions, all on the first one's side of the seam."""
    boxes = map_.borders.boxes[members]
    centres = (boxes[:, :2] + boxes[:, 2:]) / 2
    if map_.wrap:
        width = map_.wrap.right - map_.wrap.left
        centres[boxes[:, 2] - boxes[:, 0] > width / 2, 0] = map_.wrap.left
        centres[:, 0] -= np.round((centres[:, 0] - centres[0, 0]) / width) * width
    return np.asarray(centres)


def place_area_name(
    area: Area,
    lettering: Lettering,
    scale: float,
    claim: Callable[..., bool],
    land_at: Callable[[float, float], Region | None],
) -> AreaName | None:
    """Place a name as large and as central as there is room. It may span water, but no other land.

    `land_at` takes a point in pixels.
    """
    ids, step = set(area.regions), max(5, round(area.size / 11))
    left, top = (round(value * scale) for value in area.middle)

    @cache
    def score(column: int, row: int) -> int:
        land = land_at(left + column * step, top + row * step)
        return 0 if land is None else 1 if land.id in ids else -1

    def suits(column: int, row: int, width: float, height: float) -> bool:
        across, down = int(width / 2 / step + 0.3), int(height / 2 / step + 0.3)
        columns = sorted(range(-across, across + 1), key=abs, reverse=True)
        if any(score(column + x, row + y) < 0 for x in columns for y in {-down, 0, down}):
            return False
        # A short name may hang over the coast, but a long one must end near its land.
        ends = (
            max(score(column + side * x, row) for x in (across, across - 1)) for side in (-1, 1)
        )
        is_filled = sum(score(column + x, row) for x in columns) >= 0.6 * len(columns)
        return is_filled and (width < _LONGEST_OVERHANGING or all(ends))

    steps = [it for it in _STEPS if math.hypot(*it) * step <= area.size * 0.7]
    for face, lines in _settings(area, lettering):
        widths, height = [text_width(line, face) for line in lines], line_height(face)
        if max(widths) > 2 * area.size:
            continue
        for column, row in steps:
            if score(column, row) <= 0:
                continue
            x, y = left + column * step, top + row * step - len(lines) * height // 2
            edges = [
                (x - width / 2, y + number * height, x + width / 2, y + (number + 1) * height)
                for number, width in enumerate(widths)
            ]
            is_suitable = partial(suits, column, row, max(widths), len(lines) * height)
            if claim(edges, is_suitable):
                boxes = [QRectF(a, b, c - a, d - b) for a, b, c, d in edges]
                return AreaName(area.player, face, list(zip(boxes, lines, strict=True)))
    return None


def _settings(area: Area, lettering: Lettering) -> Iterator[tuple[QFont, list[str]]]:
    """Yield the ways to set a name, from large to small."""
    title = " ".join(area.title.upper().split())
    for pixels, spacing in _FONTS:
        if pixels <= max(10, area.size / 7):
            # Space between letters would break up a script that joins them.
            spacing *= has_italics(title)
            face = lettering.font(pixels, bold=bool(area.player), spacing=spacing)
            yield from ((face, lines) for lines in line_breaks(title))
