"""The lower layer of a map: regions, borders and links."""

import shapely
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPolygonF, QTransform

from marchland.mapping.model import Region
from marchland.render.background import bounds_of_background, image_of
from marchland.render.connections import paint_graph, paint_links
from marchland.render.outlines import Border, Outlines
from marchland.render.paths import pen
from marchland.render.scene import Scene
from marchland.render.squared_paper import paint_ruling, paper_colour, pencil
from marchland.render.theme import mixed
from marchland.render.viewport import Viewport

# Wide pens cost too much on a map with more vertices than this.
_MOST_VERTICES_FOR_SHORE = 60_000
# How much of a colour is stirred into the ground.
OWNER_STRENGTH, TINT_STRENGTH = 0.46, 0.55
_PALE_STRENGTH = 0.16


def paint_ground(
    painter: QPainter, scene: Scene, outlines: Outlines, viewport: Viewport, *, fills: bool = True
) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for repetition in viewport.repetitions(scene.map.wrap):
        painter.save()
        painter.setTransform(repetition.transform, combine=True)
        if fills:
            _paint_regions(painter, scene, outlines, repetition)
        if scene.map.squared_paper:
            paint_ruling(painter, scene, repetition)
        _paint_borders(
            painter, scene, outlines.borders_within(repetition.bounds(margin=8)), repetition.scale
        )
        painter.restore()
    # A line across the seam belongs to one repetition and reaches into the next.
    for repetition in viewport.repetitions(scene.map.wrap, spare=1):
        if scene.shows_graph:
            paint_graph(painter, scene, repetition)
        paint_links(painter, scene, repetition)


def _paint_regions(painter: QPainter, scene: Scene, outlines: Outlines, viewport: Viewport) -> None:
    regions, bounds = scene.map.regions, viewport.bounds(margin=8)
    visible = sorted(scene.map.tree.query(shapely.box(*bounds)).tolist())
    borders = outlines.borders_within(bounds)
    density = painter.device().devicePixelRatioF()
    background = scene.map.background if scene.shows_background else None

    def fill(*, water: bool) -> None:
        for index in visible:
            if regions[index].is_water == water:
                brush = _brush(scene, regions[index], viewport.scale, density)
                painter.fillPath(outlines.paths[index], brush)

    if background:
        left, top, right, bottom = bounds_of_background(background)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.setOpacity(background.opacity)
        painter.drawImage(QRectF(left, top, right - left, bottom - top), image_of(background.image))
        # The stronger the picture, the more of it shows through the regions.
        painter.setOpacity(1 - background.opacity / 2)
    fill(water=True)
    if outlines.vertices < _MOST_VERTICES_FOR_SHORE and not background:
        glow, width = (scene.theme.sea, 12) if scene.map.squared_paper else (scene.theme.shore, 5)
        shore = pen(glow, width / viewport.scale)
        shore.setJoinStyle(Qt.PenJoinStyle.BevelJoin)
        painter.setPen(shore)
        for line, owner, other in borders:
            is_coast = other >= 0 and regions[owner].is_water != regions[other].is_water
            # On the seam, the glow would fall on land that the repetition before has drawn.
            if is_coast and not (
                scene.map.wrap and line.boundingRect().right() == scene.map.wrap.left
            ):
                painter.drawPolyline(line)
    fill(water=False)
    painter.setOpacity(1)


def colour_of(scene: Scene, region: Region) -> QColor:
    theme = scene.theme
    plain: str | QColor = (
        theme.sea if region.is_water else theme.land if region.kind == "land" else theme.impassable
    )
    if scene.map.squared_paper:
        plain = paper_colour(theme, region)
    if livery := scene.liveries.get(scene.position.owners.get(region.id, "")):
        is_pale = region.id in scene.position.pale
        return mixed(plain, livery.colour, _PALE_STRENGTH if is_pale else OWNER_STRENGTH)
    return mixed(plain, scene.tints.get(region.id, plain), TINT_STRENGTH)


def _brush(scene: Scene, region: Region, scale: float, density: float) -> QBrush:
    ground = colour_of(scene, region)
    if not (livery := scene.liveries.get(scene.position.owners.get(region.id, ""))):
        return QBrush(ground)
    brush = QBrush(livery.hatch(ground, mixed(ground, livery.colour, 0.2), density))
    brush.setTransform(QTransform.fromScale(1 / scale / density, 1 / scale / density))
    return brush


def _paint_borders(painter: QPainter, scene: Scene, borders: list[Border], scale: float) -> None:
    theme, regions = scene.theme, scene.map.regions
    blocked = set(map(frozenset, scene.map.blocked))
    is_tracing = (
        scene.shows_background and scene.map.background and scene.map.background.opacity > 0.3
    )
    # By width, colour and dashes, so that the heaviest lines end up on top.
    styles: dict[tuple[float, str, tuple[float, ...]], list[QPolygonF]] = {}
    for line, *indices in borders:
        sides = [regions[index] for index in indices if index >= 0]
        owners = [scene.position.owners.get(side.id) for side in sides]
        colours = [scene.liveries[owner].colour for owner in owners if owner in scene.liveries]
        dashes: tuple[float, ...] = ()
        if len(sides) == 2 and sides[0] is sides[1]:
            # The seam, where it runs through one region: hide the hairline between the two fills.
            width, colour = 0.9, colour_of(scene, sides[0]).name()
        elif frozenset(side.id for side in sides) in blocked:
            width, colour, dashes = 4.0, theme.danger, (0.5, 0.6)
        elif scene.map.squared_paper and len({side.is_water for side in sides}) == 2:
            width, colour = 2.2, pencil(theme, 0.78)
        elif len(colours) == 2 and owners[0] == owners[1]:
            width, colour = 1.0, mixed(theme.muted, colours[0], 0.55).name()
        elif len(colours) == 2:
            width, colour = 1.8, mixed(mixed(colours[0], colours[1], 0.5), theme.ink, 0.5).name()
        elif colours:
            width, colour = 1.4, mixed(colours[0], theme.ink, 0.18).name()
        elif all(each.is_water for each in sides):
            width, colour, dashes = 0.95, theme.sea_border, (5, 3) if len(sides) == 2 else ()
        elif any(side.id in scene.tints for side in sides):
            width, colour = 1.0, mixed(theme.land_border, theme.ink, 0.55).name()
        elif scene.map.squared_paper:
            width, colour = 0.99, pencil(theme, 0.5)
        else:
            width, colour = 0.99, theme.land_border
        if is_tracing and width < 1:
            width, colour = 1.3, theme.sea_name if dashes else theme.caution
        styles.setdefault((width, colour, dashes), []).append(line)
    for (width, colour, dashes), lines in sorted(styles.items()):
        painter.setPen(pen(colour, width / scale, dashes))
        for line in lines:
            painter.drawPolyline(line)
