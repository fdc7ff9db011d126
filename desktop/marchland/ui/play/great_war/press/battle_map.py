"""The picture in an issue: where the month's battles were, numbered as in their reports."""

import math
from collections.abc import Sequence
from itertools import chain, combinations, product

import shapely
from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from marchland.engine.events import Event
from marchland.mapping.model import Map, Region
from marchland.render.layers.base_layer import BaseLayer
from marchland.render.offscreen import blank_image
from marchland.render.scene import Scene
from marchland.render.styles.fonts import font
from marchland.render.styles.player_style import player_styles_of
from marchland.render.styles.theme import LIGHT
from marchland.render.viewport import Viewport
from marchland.ui.canvas.overlay import Overlay
from marchland.ui.play.great_war.press.issues import PressIssue

WIDTH, HEIGHT = 760, 330
_DENSITY, _MARGIN, _RADIUS, _GAP, _INSET_WIDTH = 2, 25, 9, 6, 230
# However few its battles, a theatre is shown this many of their zones wide.
_LEAST_ZONES = 9
# Battles are in one theatre if they are nearer than this share of the map's width.
_THEATRE = 0.07
_MOST_THEATRES = 3

Numbered = tuple[int, Event]


def battle_map(issue: PressIssue, battles: Sequence[Event]) -> QImage:
    """Draw the battles, with the busiest theatre large and any others as insets."""
    scenario = issue.static.scenario
    scene = Scene(scenario.map, LIGHT, issue.position, player_styles_of(scenario.players))
    theatres, ground = _theatres(scenario.map, battles), BaseLayer(scene)
    image = blank_image(Viewport(WIDTH, HEIGHT), _DENSITY, "transparent")
    with QPainter(image) as painter:
        for theatre, frame in zip(theatres, _frames(len(theatres) - 1), strict=True):
            painter.save()
            painter.setClipRect(frame)
            painter.fillRect(frame, QColor(LIGHT.backdrop))
            painter.translate(frame.topLeft())
            viewport = _framed(scenario.map, theatre, frame)
            ground.paint(painter, viewport)
            _paint_battles(Overlay(painter, scene, viewport), theatre)
            painter.restore()
    return image


def _place(map_: Map, battle: Numbered) -> Region:
    return map_.by_id[battle[1].regions[-1]]


def _theatres(map_: Map, battles: Sequence[Event]) -> list[list[Numbered]]:
    assert map_.bounds
    near = (map_.bounds[2] - map_.bounds[0]) * _THEATRE

    def gap(first: list[Numbered], second: list[Numbered]) -> float:
        points = [[_place(map_, it).anchor.point for it in group] for group in (first, second)]
        return min(math.dist(*pair) for pair in product(*points))

    theatres: list[list[Numbered]] = []
    for battle in enumerate(battles, 1):
        joined = [it for it in theatres if gap(it, [battle]) < near]
        theatres = [it for it in theatres if it not in joined] + [[*chain(*joined), battle]]
    while len(theatres) > _MOST_THEATRES:
        first, second = min(combinations(theatres, 2), key=lambda pair: gap(*pair))
        theatres.remove(second)
        first += second
    return sorted(theatres, key=len, reverse=True)


def _frames(insets: int) -> list[QRect]:
    if not insets:
        return [QRect(0, 0, WIDTH, HEIGHT)]
    step, left = (HEIGHT + _GAP) // insets, WIDTH - _INSET_WIDTH
    small = (QRect(left, number * step, _INSET_WIDTH, step - _GAP) for number in range(insets))
    return [QRect(0, 0, left - _GAP, HEIGHT), *small]


def _framed(map_: Map, theatre: list[Numbered], frame: QRect) -> Viewport:
    assert map_.bounds
    places = [_place(map_, battle) for battle in theatre]
    reach = min(place.shape.area for place in places) ** 0.5 * _LEAST_ZONES / 4
    bounds = shapely.MultiPoint([place.anchor.point for place in places]).buffer(reach).bounds
    return Viewport(frame.width(), frame.height()).fitted(bounds, _MARGIN).kept_within(map_.bounds)


def _paint_battles(overlay: Overlay, theatre: list[Numbered]) -> None:
    painter, taken = overlay.painter, list[QPointF]()
    for _, event in theatre:
        for origin in event.regions[:-1]:
            overlay.arrow([origin, event.regions[-1]], LIGHT.ink)
    for number, event in theatre:
        at = overlay.viewport.to_screen(overlay.anchor(event.regions[-1]))
        while any((at - other).manhattanLength() < 2 * _RADIUS for other in taken):
            at += QPointF(_RADIUS, 0)
        taken.append(at)
        box = QRectF(at.x() - _RADIUS, at.y() - _RADIUS, 2 * _RADIUS, 2 * _RADIUS)
        painter.setPen(QColor("white"))
        painter.setBrush(QColor(LIGHT.danger))
        painter.drawEllipse(box)
        painter.setFont(font(10, bold=True))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, str(number))
