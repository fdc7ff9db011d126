"""The lower layer of a map: regions, borders and links."""

import shapely
from PySide6.QtCore import Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPolygonF, QTransform

from marchland.mapping.model import Region
from marchland.render.outlines import Border, Outlines
from marchland.render.paths import pen
from marchland.render.scene import Scene
from marchland.render.theme import mixed
from marchland.render.viewport import Viewport

# Wide pens cost too much on a map with more vertices than this.
_MOST_VERTICES_FOR_SHORE = 60_000


def is_water(region: Region) -> bool:
    return region.kind == "sea" or (region.kind == "impassable" and region.terrain == "water")


def paint_ground(painter: QPainter, scene: Scene, outlines: Outlines, viewport: Viewport) -> None:
    regions, bounds = scene.map.regions, viewport.bounds(margin=8)
    visible = sorted(scene.map.tree.query(shapely.box(*bounds)).tolist())
    borders = outlines.borders_within(bounds)
    density = painter.device().devicePixelRatioF()
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setTransform(viewport.transform, combine=True)

    def fill(*, water: bool) -> None:
        for index in visible:
            if is_water(regions[index]) == water:
                brush = _brush(scene, regions[index], viewport.scale, density)
                painter.fillPath(outlines.paths[index], brush)

    fill(water=True)
    if outlines.vertices < _MOST_VERTICES_FOR_SHORE:
        shore = pen(scene.theme.shore, 5 / viewport.scale)
        shore.setJoinStyle(Qt.PenJoinStyle.BevelJoin)
        painter.setPen(shore)
        for line, owner, other in borders:
            if other >= 0 and is_water(regions[owner]) != is_water(regions[other]):
                painter.drawPolyline(line)
    fill(water=False)
    _paint_borders(painter, scene, borders, viewport.scale)
    painter.restore()
    _paint_links(painter, scene, viewport)


def _brush(scene: Scene, region: Region, scale: float, density: float) -> QBrush:
    theme = scene.theme
    plain = (
        theme.sea if is_water(region) else theme.land if region.kind == "land" else theme.impassable
    )
    if livery := scene.liveries.get(scene.position.owners.get(region.id, "")):
        ground, line = mixed(plain, livery.colour, 0.46), mixed(plain, livery.colour, 0.56)
        brush = QBrush(livery.hatch(ground, line, density))
        brush.setTransform(QTransform.fromScale(1 / scale / density, 1 / scale / density))
        return brush
    tint = scene.tints.get(region.id)
    return QBrush(mixed(plain, tint, 0.4) if tint else QColor(plain))


def _paint_borders(painter: QPainter, scene: Scene, borders: list[Border], scale: float) -> None:
    theme, regions = scene.theme, scene.map.regions
    # By width, colour and dashes, so that the heaviest lines end up on top.
    styles: dict[tuple[float, str, tuple[float, ...]], list[QPolygonF]] = {}
    for line, *indices in borders:
        sides = [regions[index] for index in indices if index >= 0]
        owners = [scene.position.owners.get(side.id) for side in sides]
        colours = [scene.liveries[owner].colour for owner in owners if owner in scene.liveries]
        dashes: tuple[float, ...] = ()
        if len(colours) == 2 and owners[0] == owners[1]:
            width, colour = 1.0, mixed(theme.muted, colours[0], 0.55).name()
        elif len(colours) == 2:
            width, colour = 1.8, mixed(mixed(colours[0], colours[1], 0.5), theme.ink, 0.5).name()
        elif colours:
            width, colour = 1.4, mixed(colours[0], theme.ink, 0.18).name()
        elif all(map(is_water, sides)):
            width, colour, dashes = 0.95, theme.sea_border, (5, 3) if len(sides) == 2 else ()
        else:
            width, colour = 0.99, theme.land_border
        styles.setdefault((width, colour, dashes), []).append(line)
    for (width, colour, dashes), lines in sorted(styles.items()):
        painter.setPen(pen(colour, width / scale, dashes))
        for line in lines:
            painter.drawPolyline(line)


def _paint_links(painter: QPainter, scene: Scene, viewport: Viewport) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for link in scene.map.links:
        first, second = (scene.map.by_id[region] for region in link.between)
        ends = shapely.get_coordinates(shapely.shortest_line(first.shape, second.shape)).tolist()
        start, end = (viewport.to_screen(point) for point in ends)
        along = end - start
        length = (along.x() ** 2 + along.y() ** 2) ** 0.5
        if not length:
            continue
        # A strait is often a pixel wide, so the mark reaches a little way into both sides.
        reach = along * (4 / length)
        colour = scene.theme.sea_name if is_water(first) and is_water(second) else scene.theme.muted
        painter.setPen(pen(colour, 1.6, (1.6, 1.2)))
        painter.drawLine(start - reach, end + reach)
        painter.setPen(pen(colour, 1.2))
        painter.setBrush(QColor(scene.theme.halo))
        for point in (start - reach, end + reach):
            painter.drawEllipse(point, 2.0, 2.0)
    painter.restore()
