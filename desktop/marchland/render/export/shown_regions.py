"""Stores in an exported PNG the regions that it shows, so that importing it gives them back."""

import numpy as np
import shapely
from PySide6.QtCore import QPointF, QRectF

from marchland.files.importers.raster.embedded_regions import ShownMap, ShownRegion, with_regions
from marchland.geometry.shapes import GRID, Bounds, Shape
from marchland.mapping.model import Map
from marchland.render.export.legend import uniform_points
from marchland.render.export.page import ExportPage

# Of a pixel. The file holds no finer detail than this.
_PRECISION = 1 / 8


def with_shown_regions(png: bytes, page: ExportPage, density: float, is_cropped: bool) -> bytes:
    """Return the page's PNG file with its regions' shapes, and the names and points that it prints.

    Pictures are posted in public, so nothing may go in that an onlooker could not read from it.
    """
    scene, viewport, marks = page.scene, page.viewport, page.marks
    map_ = scene.map
    shapes = _cropped(map_, viewport.bounds()) if is_cropped else list(map_.shapes)
    seen = [pair for pair in zip(map_.regions, shapes, strict=True) if not pair[1].is_empty]
    if not seen:
        return png
    keyed = {number.region.id for number in marks.numbers}
    named, scored = set(keyed), set(keyed)
    area = QRectF(-viewport.x, -viewport.y, viewport.width, viewport.height)
    turn = (map_.wrap.right - map_.wrap.left) * viewport.scale if map_.wrap else 0

    def is_seen(box: QRectF) -> bool:
        return area.intersects(box) or area.intersects(box.translated(turn, 0))

    for label in marks.labels:
        if label.lines and all(is_seen(box) for box, _ in label.lines):
            named.add(label.region.id)
        if label.points_box is not None and is_seen(label.points_box):
            scored.add(label.region.id)
    if uniform_points(map_) and "legend" not in scene.hidden:
        scored = set(map_.by_id)
    shows_names = scene.position.shows_names and "names" not in scene.hidden
    shows_points = scene.position.shows_points and "points" not in scene.hidden
    regions = [
        ShownRegion(
            region.kind,
            region.title if shows_names and region.id in named else "",
            region.points if shows_points and region.id in scored else None,
        )
        for region, _ in seen
    ]
    position = {region.id: index for index, (region, _) in enumerate(seen)}
    ways = [] if "links" in scene.hidden else [link.between for link in map_.links]
    links, blocked = (
        [
            (min(position[a], position[b]), max(position[a], position[b]))
            for a, b in pairs
            if a in position and b in position
        ]
        for pairs in (ways, map_.blocked)
    )
    box = (*viewport.to_map(QPointF()), *viewport.to_map(QPointF(page.width, page.height)))
    seam = (map_.wrap.left, map_.wrap.right) if map_.wrap and not is_cropped else None
    unit = GRID * max(1, int(_PRECISION / (viewport.scale * density * GRID)))
    if seam:
        seam = round(seam[0] / unit) * unit, round(seam[1] / unit) * unit
    shown = ShownMap(regions, links, blocked, box, seam)
    return with_regions(png, shown, [shape for _, shape in seen], unit)


def _cropped(map_: Map, bounds: Bounds) -> list[Shape]:
    """Return what is inside the bounds of each region, also beyond the seam of a map that wraps."""
    frame = shapely.box(*bounds)
    inside = shapely.intersection(map_.shapes, frame, grid_size=GRID)
    if map_.wrap and bounds[2] > map_.wrap.right:
        turn = np.array([map_.wrap.right - map_.wrap.left, 0])
        again = shapely.transform(map_.shapes, lambda points: points + turn)
        beyond = shapely.intersection(again, frame, grid_size=GRID)
        inside = shapely.union(shapely.buffer(inside, 0), shapely.buffer(beyond, 0))
    # Shapes that only touch the frame leave lines.
    return list(shapely.buffer(inside, 0))
