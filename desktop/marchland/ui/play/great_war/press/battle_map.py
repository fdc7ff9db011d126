"""The picture in an issue: where the month's battles were, numbered as in their reports."""

from collections.abc import Sequence

import shapely
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from marchland.engine.events import Event
from marchland.render.fonts import font
from marchland.render.ground import paint_ground
from marchland.render.livery import liveries_of
from marchland.render.outlines import Outlines
from marchland.render.picture import blank_image
from marchland.render.scene import Scene
from marchland.render.theme import LIGHT
from marchland.render.viewport import Viewport
from marchland.ui.canvas.overlay import Overlay
from marchland.ui.play.great_war.press.issues import Issue

WIDTH, HEIGHT = 760, 330
_DENSITY, _MARGIN, _RADIUS = 2, 50, 9
# However few the battles, the picture is this many of their zones wide.
_LEAST_ZONES = 9


def battle_map(issue: Issue, battles: Sequence[Event]) -> QImage:
    scenario = issue.world.scenario
    map_, scene = (
        scenario.map,
        Scene(scenario.map, LIGHT, issue.position, liveries_of(scenario.players)),
    )
    places = [map_.by_id[event.regions[-1]] for event in battles]
    reach = min(place.shape.area for place in places) ** 0.5 * _LEAST_ZONES / 4
    bounds = shapely.MultiPoint([place.anchor.point for place in places]).buffer(reach).bounds
    viewport = Viewport(WIDTH, HEIGHT).fitted(bounds, _MARGIN / 2)
    if map_.bounds:
        viewport = viewport.kept_within(map_.bounds)
    image = blank_image(viewport, _DENSITY, LIGHT.backdrop)
    with QPainter(image) as painter:
        paint_ground(painter, scene, Outlines(map_), viewport)
        overlay = Overlay(painter, scene, viewport)
        for event in battles:
            for origin in event.regions[:-1]:
                overlay.arrow([origin, event.regions[-1]], LIGHT.ink)
        taken: list[QPointF] = []
        for number, place in enumerate(places, 1):
            at = viewport.to_screen(place.anchor.point)
            while any((at - other).manhattanLength() < 2 * _RADIUS for other in taken):
                at += QPointF(_RADIUS, 0)
            taken.append(at)
            box = QRectF(at.x() - _RADIUS, at.y() - _RADIUS, 2 * _RADIUS, 2 * _RADIUS)
            painter.setPen(QColor("white"))
            painter.setBrush(QColor(LIGHT.danger))
            painter.drawEllipse(box)
            painter.setFont(font(10, bold=True))
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, str(number))
    return image
