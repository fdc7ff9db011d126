"""Terrain as symbols: from regions' terrain words, from strokes, and from the Earth's ranges."""

import math
from collections.abc import Iterator

import numpy as np
import shapely
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QImage, QPaintEngine, QPainter, QPainterPath

from marchland.geometry.array_types import Floats
from marchland.geometry.shapes import Bounds
from marchland.mapping.terrain_words import terrain_kind
from marchland.render.nature import land
from marchland.render.nature.georeference import georeference_of
from marchland.render.nature.river_layer import box_of, changed_decorations, course_of
from marchland.render.nature.terrain_scatter import (
    BLOCK,
    REACH,
    REAL_SIZE,
    Placed,
    TerrainSources,
    scatter,
)
from marchland.render.nature.terrain_symbols import Symbol, paint_symbol, sprite_of
from marchland.render.qt_paths import path_of
from marchland.render.scene import Scene
from marchland.render.styles.region_style import RegionStyle, fill_colour, region_style_of
from marchland.render.viewport import Viewport

# A symbol's size in map units. It is doubled or halved to stay within a range of pixels.
_USUAL_SIZE, _PIXEL_RANGE = 16, (8.5, 48)
_LEAST_PIXELS, _LARGEST_SPRITE = 4, 100
_MOST_BLOCKS, _BATCH = 400, 60


class TerrainLayer:
    """Paints terrain symbols from back to front, each in the colour of the region that it is in."""

    def __init__(self, scene: Scene, earlier: "TerrainLayer | None" = None) -> None:
        self._scene, map_ = scene, scene.map
        is_same = earlier and (earlier._scene.look, earlier._scene.hidden) == (
            scene.look,
            scene.hidden,
        )
        earlier = earlier if is_same else None
        self._sources: TerrainSources = (
            earlier._sources
            if earlier and earlier._scene.map is map_
            else terrain_sources_of(scene)
        )
        sources = self._sources
        self.is_blank = not (sources.covers or sources.strokes or sources.georeference)
        left, top, right, bottom = map_.bounds or (0, 0, 0, 0)
        # Damage is in map units, so there must be a size that no symbol exceeds at any scale.
        self._largest = 2.0 ** math.ceil(math.log2(max(right - left, bottom - top, 1500) / 60))
        self._blocks: dict[tuple[float, int, int], list[Placed]] = {}
        self._grounds: dict[str, str] = {}
        self._fills: dict[RegionStyle, str] = {}
        self.damage: Floats | None = None
        if earlier and self.is_blank and earlier.is_blank:
            self.damage = land.NO_DAMAGE
        elif earlier and self._setting == earlier._setting:
            self._follow(earlier)

    @property
    def _setting(self) -> object:
        map_ = self._scene.map
        return self._largest, self._sources.georeference, map_.wrap, map_.projection

    def _follow(self, earlier: "TerrainLayer") -> None:
        """Keep the blocks that still hold, and work out the damage."""
        old, new, map_ = earlier._sources, self._sources, self._scene.map
        before, now = earlier._scene, self._scene

        def boxes_of(ids: set[str]) -> Floats:
            return map_.borders.boxes[[map_.index[id_] for id_ in ids if id_ in map_.index]]

        moved = land.NO_DAMAGE
        if old is not new:
            drawn = changed_decorations(old.strokes, new.strokes)
            drawn += changed_decorations(old.rivers, new.rivers)
            moved = np.concatenate(
                [
                    land.changed_boxes(old.map, map_, lambda it: (it.id, it.is_water, it.label)),
                    boxes_of({id_ for id_, _ in old.covers.items() ^ new.covers.items()}),
                    np.reshape(list(map(box_of, drawn)), (-1, 4)),
                ]
            )
        turn = map_.wrap.right - map_.wrap.left if map_.wrap else 0
        around = np.concatenate([moved + np.array([by, 0, by, 0]) for by in {-turn, 0, turn}])
        self._blocks = {
            (size, column, row): placed
            for (size, column, row), placed in earlier._blocks.items()
            if not len(moved)
            or not land.touches(around, land.block_bounds(BLOCK * size, column, row, REACH * size))
        }
        recoloured = {
            id_ for id_, _ in before.position.owners.items() ^ now.position.owners.items()
        }
        recoloured |= {id_ for id_, _ in before.tints.items() ^ now.tints.items()}
        recoloured |= before.position.pale ^ now.position.pale
        kinds = land.changed_boxes(old.map, map_, lambda it: it.kind)
        grown = np.array([-1, -1, 1, 1]) * self._largest
        self.damage = np.concatenate(
            [moved + grown * REACH, np.concatenate([boxes_of(recoloured), kinds]) + grown * 1.4]
        )

    def paint_in_steps(
        self, painter: QPainter, viewport: Viewport, bounds: Bounds
    ) -> Iterator[None]:
        shrinkage = REAL_SIZE if self._scene.map.projection else 1
        size = min(self._largest, _symbol_size(viewport.scale * shrinkage))
        if size * viewport.scale < _LEAST_PIXELS:
            return
        left, top, right, bottom = (np.array([-1.2, -0.3, 1.2, 1.4]) * size + bounds).tolist()
        seen: list[Placed] = []
        for at in land.blocks_in((left, top, right, bottom), self._scene.map.bounds, BLOCK * size):
            if (placed := self._blocks.get((size, *at))) is None:
                placed = []
                for some in scatter(self._sources, size, *at):
                    placed += some
                    yield
                if len(self._blocks) >= _MOST_BLOCKS:
                    del self._blocks[next(iter(self._blocks))]
                self._blocks[size, *at] = placed
            seen += [it for it in placed if left < it.x < right and top < it.y < bottom]
        yield from self._paint_symbols(painter, sorted(seen), size)

    def _paint_symbols(self, painter: QPainter, seen: list[Placed], size: float) -> Iterator[None]:
        """Paint images on whole pixels, which is quick and sharp, but paths in PDF and SVG."""
        on_map, device = painter.transform(), painter.deviceTransform()
        density, zoom = painter.device().devicePixelRatioF(), device.m11()
        is_raster = painter.paintEngine().type() == QPaintEngine.Type.Raster
        if has_sprites := is_raster and 0 < size * zoom < _LARGEST_SPRITE:
            painter.resetTransform()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        dx, dy = device.dx() + 0.5001, device.dy() + 0.5001

        look = self._scene.look
        # Hashing a look for every symbol would take as long as painting it.
        sprites: dict[tuple[str, int, str, float], tuple[QImage, int, int]] = {}
        outlines: dict[str, QPainterPath] = {}

        def paint(it: Placed, ground: str) -> None:
            if not has_sprites:
                painter.translate(it.x, it.y)
                painter.scale(it.size, it.size)
                paint_symbol(painter, Symbol(it.kind, it.variant, look, ground))
                painter.setTransform(on_map)
                return
            if (key := (it.kind, it.variant, ground, it.size)) not in sprites:
                symbol = Symbol(it.kind, it.variant, look, ground)
                image, foot = sprite_of(symbol, round(2 * it.size * zoom) / 2, density)
                sprites[key] = image, foot.x(), foot.y()
            image, left, top = sprites[key]
            x, y = math.floor(it.x * zoom + dx) - left, math.floor(it.y * zoom + dy) - top
            painter.drawImage(QPointF(x / density, y / density), image)

        for count, it in enumerate(seen, 1):
            paint(it, ground := self._ground(it.region))
            # No owner's colour may spill over a border.
            for other in it.others:
                if self._ground(other) != ground:
                    painter.save()
                    if other not in outlines:
                        outline = path_of(self._scene.map.by_id[other].shape)
                        outlines[other] = on_map.map(outline) if has_sprites else outline
                    painter.setClipPath(outlines[other], Qt.ClipOperation.IntersectClip)
                    paint(it, self._ground(other))
                    painter.restore()
            if count % _BATCH == 0:
                yield

    def _ground(self, region: str) -> str:
        if region not in self._grounds:
            found = self._scene.map.by_id[region]
            if (style := region_style_of(self._scene, found)) not in self._fills:
                self._fills[style] = fill_colour(self._scene, found).name()
            self._grounds[region] = self._fills[style]
        return self._grounds[region]


def _symbol_size(scale: float) -> float:
    least, most = (math.log2(pixels / scale / _USUAL_SIZE) for pixels in _PIXEL_RANGE)
    return _USUAL_SIZE * 2.0 ** min(max(0, math.ceil(least)), math.floor(most))


def terrain_sources_of(scene: Scene) -> TerrainSources:
    """Return what a style shows. `plain` and a board's picture have only the strokes."""
    map_, look = scene.map, scene.look
    if "terrain" in scene.hidden:
        return TerrainSources(map_, {}, [], [], None)
    strokes = [it for it in map_.decorations if it.kind == "terrain" and it.path]
    rivers = [it for it in map_.decorations if it.kind == "river" and it.path]
    if look.base == "plain" or scene.board:
        return TerrainSources(map_, {}, strokes, rivers, None)
    covers: dict[str, str] = {
        it.id: kind for it in map_.regions if it.terrain and (kind := terrain_kind(it.terrain))
    }
    if georeference := georeference_of(map_):
        # The Earth knows better where in a region the mountains are.
        covers = {id_: it for id_, it in covers.items() if it not in ("mountains", "hills")}
    for stroke in (it for it in strokes if terrain_kind(it.terrain) == "mountains"):
        # So does a range that was drawn through it.
        ridge = shapely.multipoints(course_of(stroke.path))
        for region in land.regions_in(map_, box_of(stroke)):
            if covers.get(region.id) == "mountains" and region.shape.intersects(ridge):
                covers[region.id] = "foothills"
    return TerrainSources(map_, covers, strokes, rivers, None if look.has_relief else georeference)
