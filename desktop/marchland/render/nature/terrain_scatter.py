"""Where terrain symbols stand: on jittered grids, kept off water, rivers, borders and labels.

What covers the ground is painted into a small raster, in which the grids' points are looked up.
A symbol therefore depends only on what is near it, and stays put when the map is edited elsewhere.
"""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QImage, QPainter

from marchland.geometry.array_types import Floats
from marchland.geometry.shapes import Bounds
from marchland.mapping.georeference import Georeference
from marchland.mapping.landforms import Landform, landforms_at
from marchland.mapping.model import Map, Region, precompute_anchors
from marchland.mapping.style import Decoration
from marchland.mapping.terrain_words import TerrainKind, terrain_kind
from marchland.render.nature import land
from marchland.render.nature.river_layer import box_of, course_of
from marchland.render.nature.terrain_symbols import VARIANTS
from marchland.render.qt_paths import path_of, pen, polyline

# In symbol sizes: a block's side, and how far from what causes it a symbol can reach.
BLOCK, REACH = 24, 3
# In pixels of the raster: a symbol size, and the step at which the Earth is looked up.
_PIXELS, _LANDFORM_STEP = 8, 4
_INSIDE = slice(REACH * _PIXELS, (REACH + BLOCK) * _PIXELS)
_ANCHORS_AT_ONCE = 6
# Of the usual size, on real geography.
REAL_SIZE = 0.75
# Half the width and height of the clearing for a label, in symbol sizes.
_CLEARING = 1.35, 0.55
_LEAST_ROOM = 0.7
# Points all over a symbol, in its own size.
_BODY = np.mgrid[-0.7:0.7:7j, -0.85:0.1:5j].reshape(2, -1).T


class Cover(NamedTuple):
    """A way to cover ground: with what, how large, how far apart, and on what share of the grid."""

    kind: TerrainKind
    size: float
    spacing: tuple[float, float]
    share: float


_COVERS = {
    "peaks": Cover("mountains", 1.35, (1.1, 0.6), 1),
    "mountains": Cover("mountains", 1.0, (1.0, 0.58), 0.92),
    "hills": Cover("hills", 1.1, (1.3, 0.66), 0.8),
    "foothills": Cover("hills", 0.9, (1.2, 0.66), 0.6),
    "forest": Cover("forest", 0.82, (0.5, 0.38), 0.9),
    "jungle": Cover("jungle", 0.95, (0.7, 0.5), 0.85),
    "marsh": Cover("marsh", 0.9, (1.2, 0.66), 0.85),
    "desert": Cover("desert", 1.1, (1.6, 0.8), 0.8),
    "tundra": Cover("tundra", 1.0, (2.0, 1.2), 0.6),
}
_CODES = {name: code for code, name in enumerate(_COVERS, 1)}
_CLEAR = 255
_REAL_COVERS = {
    Landform.PEAKS: "peaks",
    Landform.MOUNTAINS: "mountains",
    Landform.HILLS: "foothills",
    Landform.MARSH: "marsh",
    Landform.DESERT: "desert",
}
_REAL_CODES = np.array([_CODES.get(_REAL_COVERS.get(it, ""), 0) for it in Landform], np.uint32)


class Placed(NamedTuple):
    """A symbol with its foot at (x, y) in a region, that may reach into `others`.

    Symbols sort from back to front.
    """

    y: float
    x: float
    kind: TerrainKind
    variant: int
    size: float
    region: str
    others: tuple[str, ...]


@dataclass(frozen=True)
class TerrainSources:
    """All that decides where symbols stand.

    Strokes lie over the Earth's landforms, and those over the `covers` of regions, by id.
    """

    map: Map
    covers: dict[str, str]
    strokes: list[Decoration]
    rivers: list[Decoration]
    georeference: Georeference | None


def scatter(sources: TerrainSources, size: float, column: int, row: int) -> Iterator[list[Placed]]:
    """Yield the symbols whose feet are in a block, a few at a time."""
    bounds = land.block_bounds(BLOCK * size, column, row, REACH * size)
    raster = _Raster(sources, bounds, size)
    if not raster.regions:
        return
    yield []
    for start in range(0, len(raster.roomy), _ANCHORS_AT_ONCE):
        precompute_anchors(raster.roomy[start : start + _ANCHORS_AT_ONCE])
        yield []
    raster.cover()
    ids = ["", *(region.id for region in raster.regions)]
    present = set(np.flatnonzero(np.bincount(raster.covers[_INSIDE, _INSIDE].ravel())).tolist())
    for name, cover in _COVERS.items():
        if _CODES[name] not in present:
            continue
        if sources.map.projection:
            cover = _on_real_geography(cover)
        feet, chances = _grid_points(cover, column, row)
        feet *= size
        is_kept = (chances[:, 0] < cover.share) & (raster.at(raster.covers, feet) == _CODES[name])
        if wrap := sources.map.wrap:
            is_kept &= (feet[:, 0] >= wrap.left) & (feet[:, 0] < wrap.right)
        feet, chances = feet[is_kept], chances[is_kept]
        is_free = raster.has_room(feet, cover)
        feet, chances = feet[is_free], chances[is_free]
        sizes = size * cover.size * np.where(chances[:, 1] < 0.4, 0.84, 1)
        variants = (chances[:, 2] * VARIANTS).astype(int)
        under = raster.at(
            raster.numbers, (feet[:, None] + _BODY * cover.size * size).reshape(-1, 2)
        )
        own_numbers, under = raster.at(raster.numbers, feet), under.reshape(-1, len(_BODY))
        numbers = own_numbers.tolist()
        others: list[tuple[str, ...]] = [()] * len(numbers)
        for at in np.flatnonzero((under != own_numbers[:, None]).any(axis=1)).tolist():
            others[at] = tuple(ids[it] for it in sorted(set(under[at].tolist()) - {0, numbers[at]}))
        yield [
            Placed(y, x, cover.kind, variant, own, ids[number], beside)
            for (x, y), variant, own, number, beside in zip(
                feet.tolist(), variants.tolist(), sizes.tolist(), numbers, others, strict=True
            )
        ]


def _on_real_geography(cover: Cover) -> Cover:
    """Return a cover with smaller symbols, to follow narrow ranges, and with woods kept open."""
    (across, down), is_high = cover.spacing, cover.kind in ("mountains", "hills")
    share = cover.share if is_high else min(0.5, 0.6 * across * down)
    return Cover(cover.kind, REAL_SIZE * cover.size, (REAL_SIZE * across, REAL_SIZE * down), share)


def _grid_points(cover: Cover, column: int, row: int) -> tuple[Floats, Floats]:
    """Return a block's points in symbol sizes, each with three random numbers from 0 to 1."""
    counts = np.rint(BLOCK / np.array(cover.spacing)).astype(int)
    random = np.random.default_rng((column % 2**32, row % 2**32, *counts.tolist()))
    cells = np.indices(counts.tolist(), dtype=float).reshape(2, -1).T
    cells[:, 0] += cells[:, 1] % 2 / 2
    cells += random.uniform((0, 0.15), (0.5, 0.85), cells.shape)
    return (cells / counts + (column, row)) * BLOCK, random.random((len(cells), 3))


class _Raster:
    """A block's ground: the `numbers` of land regions and, after `cover`, the codes of its `covers`.

    `roomy` are the regions that are large enough for their anchors to matter.
    """

    covers: NDArray[np.uint32]

    def __init__(self, sources: TerrainSources, bounds: Bounds, size: float) -> None:
        self._sources, self._bounds, self._size = sources, bounds, size
        wrap = sources.map.wrap
        self._shifts = [(wrap.right - wrap.left) * turn for turn in (-1, 0, 1)] if wrap else [0]
        self.regions: list[Region] = []
        self.numbers = self._paint(self._paint_land)
        self.roomy = list(filter(self._is_roomy, self.regions))

    def _is_roomy(self, region: Region) -> bool:
        map_ = self._sources.map
        return bool(map_.areas[map_.index[region.id]] >= math.pi * (_LEAST_ROOM * self._size) ** 2)

    def cover(self) -> None:
        """Lay the regions' covers, the Earth's landforms over them, and strokes and clearings on top."""
        codes = [_CODES.get(self._sources.covers.get(it.id, ""), 0) for it in self.regions]
        covers = np.array([0, *codes], np.uint32).take(self.numbers)
        if georeference := self._sources.georeference:
            real = self._landform_codes(georeference)
            np.copyto(covers[_INSIDE, _INSIDE], real, where=real > 0)
        marks = self._paint(self._paint_marks)
        self.covers = np.where(marks, marks, covers)
        rooms = (it.anchor.room if self._is_roomy(it) else 0 for it in self.regions)
        self._rooms = np.array([0, *rooms])

    def _landform_codes(self, georeference: Georeference) -> NDArray[np.uint32]:
        """Return the codes of the Earth's landforms in the block, looked up at every few pixels."""
        step, count = _LANDFORM_STEP, BLOCK * _PIXELS // _LANDFORM_STEP
        squares = self.numbers[_INSIDE, _INSIDE].reshape(count, step, -1).any(axis=1)
        rows, columns = np.nonzero(squares.reshape(count, count, step).any(axis=2))
        within = (np.column_stack([columns, rows]) + 0.5) * (step / _PIXELS) + REACH
        places = georeference.to_earth(within * self._size + self._bounds[:2])
        codes = np.zeros((count, count), np.uint32)
        codes[rows, columns] = _REAL_CODES[landforms_at(places)]
        return codes.repeat(step, 1).repeat(step, 0)

    def at(self, grid: NDArray[np.uint32], points: Floats) -> NDArray[np.uint32]:
        x, y = (
            ((points[:, axis] - self._bounds[axis]) * (_PIXELS / self._size)).astype(np.intp)
            for axis in (0, 1)
        )
        return np.asarray(grid.take(y * len(grid) + x))

    def has_room(self, feet: Floats, cover: Cover) -> NDArray[np.bool_]:
        half, height = {"mountains": (0.5, 0.75), "forest": (0.22, 0.6), "jungle": (0.25, 0.6)}.get(
            cover.kind, (0.48, 0.25)
        )
        probes = np.array([(0, 0.1), (-1, 0), (1, 0), (0, -1), (-0.5, -0.4), (0.5, -0.4), (0, 0)])
        points = feet[:, None] + probes * (half, height) * cover.size * self._size
        points = points.reshape(-1, 2)
        numbers = self.at(self.numbers, points)
        is_free = (numbers > 0) & (self.at(self.covers, points) != _CLEAR)
        if cover.kind != "mountains":
            # A border stays easy to follow. Only a range, which often is one, stands on it.
            own = self.at(self.numbers, feet).repeat(len(probes))
            is_free &= (numbers == own) | (self._rooms[own] < self._size)
        return np.asarray(is_free.reshape(-1, len(probes)).all(axis=1))

    def _paint(self, paint: Callable[[QPainter, Bounds], None]) -> NDArray[np.uint32]:
        side, (left, top, right, bottom) = (BLOCK + 2 * REACH) * _PIXELS, self._bounds
        image = QImage(side, side, QImage.Format.Format_RGB32)
        image.fill(0)
        with QPainter(image) as painter:
            for shift in self._shifts:
                painter.resetTransform()
                painter.scale(_PIXELS / self._size, _PIXELS / self._size)
                painter.translate(-left - shift, -top)
                paint(painter, (left + shift, top, right + shift, bottom))
        return np.frombuffer(image.constBits(), np.uint32).reshape(side, side) & np.uint32(0xFFFFFF)

    def _paint_land(self, painter: QPainter, bounds: Bounds) -> None:
        for region in land.regions_in(self._sources.map, bounds):
            if not region.is_water:
                self.regions.append(region)
                painter.fillPath(path_of(region.shape), QColor(len(self.regions)))

    def _paint_marks(self, painter: QPainter, bounds: Bounds) -> None:
        sources, size = self._sources, self._size

        def draw(decoration: Decoration, code: int, width: float) -> None:
            if land.touches(np.array([box_of(decoration)]), bounds):
                painter.setPen(pen(QColor(code), width))
                if len(course := course_of(decoration.path)) > 1:
                    painter.drawPolyline(polyline(course))
                else:
                    painter.drawPoint(QPointF(*course[0]))

        for stroke in sources.strokes:
            # An unknown word gets tufts of grass, so that no stroke is invisible.
            draw(
                stroke,
                _CODES[terrain_kind(stroke.terrain) or "tundra"],
                max(stroke.size, 1.3 * size),
            )
            if terrain_kind(stroke.terrain) == "mountains" and stroke.size > 1.5 * size:
                draw(stroke, _CODES["peaks"], 0.45 * stroke.size)
        for river in sources.rivers:
            draw(river, _CLEAR, river.size + 0.3 * size)
        painter.setPen(pen(QColor(_CLEAR), 0))
        painter.setBrush(QColor(_CLEAR))
        for (x, y), room in {region.id: region.anchor for region in self.roomy}.values():
            # A clearing would leave a very small region with no symbols.
            if room < _LEAST_ROOM * size:
                continue
            half = min(size, room * 0.6)
            painter.drawEllipse(QPointF(x, y), _CLEARING[0] * half, _CLEARING[1] * half)
