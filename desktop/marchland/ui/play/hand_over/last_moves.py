"""The arrows of each player's latest turn, read from the history and drawn on the map."""

import math
from collections.abc import Iterable
from itertools import accumulate, pairwise
from typing import NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainterPath, QPolygonF

from marchland.engine.client import PlayerClient, SeenStep
from marchland.mapping.model import Map
from marchland.render.qt_paths import pen
from marchland.render.styles.theme import mix_colours, with_opacity
from marchland.ui.canvas.overlay import Overlay

# In pixels: how far an arrow keeps from the labels at its ends.
_GAP = 13
_SHORTEST = 14
# Enough for a round of the largest games.
_MOST_STEPS = 600


class Arrow(NamedTuple):
    """The regions that a move or an attack went through."""

    player: str
    regions: tuple[str, ...]


def arrows_of(client: PlayerClient, steps: Iterable[SeenStep]) -> list[Arrow]:
    """Return the public moves and attacks of these steps' players, each once and with no way back."""
    # A nuke's regions are its blast, and no way.
    kinds = (client.ruleset.fight_kinds | {"move"}) - {"nuke"}
    arrows = (
        Arrow(step.player, _way(client.scenario.map, event.regions))
        for step in steps
        for event in step.events
        if event.kind in kinds
        and event.player == step.player
        and len(event.regions) > 1
        and not event.audience
    )
    kept: dict[Arrow, None] = {}
    returns = set()
    for arrow in arrows:
        if arrow not in returns:
            kept[arrow] = None
            returns.add(Arrow(arrow.player, (arrow.regions[-1], arrow.regions[0])))
    return list(kept)


def _way(map_: Map, regions: tuple[str, ...]) -> tuple[str, ...]:
    """Leave the seas out of a flight from land to land: their middles lie far off its course."""
    land = tuple(it for it in regions if it not in map_.by_id or not map_.by_id[it].is_water)
    return land if regions[0] in land and regions[-1] in land else regions


def last_moves(client: PlayerClient) -> list[Arrow]:
    """Return the arrows of each player's last turn, the oldest first.

    Once it is a player's turn again, or a round has passed, its arrows go.
    """
    by_player: dict[str, list[SeenStep]] = {}
    finished, rounds_back = set(), 0
    for step in reversed(client.history[-_MOST_STEPS:]):
        # The step that begins a round is the last of the one before.
        if any(event.kind == "round" for event in step.events):
            rounds_back += 1
            finished = set(by_player)
        if rounds_back > 1:
            break
        if step.player not in finished:
            by_player.setdefault(step.player, []).insert(0, step)
    if client.player:
        by_player.pop(client.player, None)
    return arrows_of(client, (step for steps in reversed(by_player.values()) for step in steps))


def paint_arrows(overlay: Overlay, arrows: Iterable[Arrow], *, is_faint: bool = False) -> None:
    """Draw arrows in their players' colours. They are plainer than `Overlay.arrow`, and far quicker."""
    painter, scene = overlay.painter, overlay.scene
    width, head = (2, 10) if is_faint else (3, 12)
    for player, regions in arrows:
        if player not in scene.player_styles or not all(it in scene.map.by_id for it in regions):
            continue
        places = accumulate(
            map(overlay.anchor, regions), lambda at, to: scene.map.nearest_repetition(to, at)
        )
        points = [overlay.viewport.to_screen(place) for place in places]
        points[0] = _towards(points[0], points[1], _GAP)
        leg = QPainterPath(points[-2])
        leg.lineTo(_towards(points[-1], points[-2], _GAP))
        reach = overlay.short_of_counters(leg, regions[-1], _SHORTEST, leg.length())
        tip = leg.pointAtPercent(leg.percentAtLength(reach))
        if (length := _length(tip - points[-2])) < 2:
            continue
        along = (tip - points[-2]) * (min(head, length) / length)
        across = QPointF(-along.y(), along.x()) / 2
        shaft = QPainterPath(points[0])
        for corner, following in pairwise(points[1:]):
            shaft.lineTo(_towards(corner, shaft.currentPosition(), _GAP))
            shaft.quadTo(corner, _towards(corner, following, _GAP))
        shaft.lineTo(tip - along)
        # In the player's plain colour it would be lost on the player's own land.
        colour = mix_colours(scene.player_styles[player].colour, scene.theme.ink, 0.35)
        halo = with_opacity(scene.theme.halo, 0.75 if is_faint else 1)
        for ink, edge in ((halo, 2.4), (colour, 0)):
            painter.strokePath(shaft, pen(ink, width + edge))
            painter.setPen(pen(ink, edge) if edge else Qt.PenStyle.NoPen)
            painter.setBrush(ink)
            painter.drawPolygon(QPolygonF([tip, tip - along + across, tip - along - across]))


def _length(vector: QPointF) -> float:
    return math.hypot(vector.x(), vector.y())


def _towards(start: QPointF, goal: QPointF, pixels: float) -> QPointF:
    """Return the point so far along the way, but at most a quarter of it."""
    return start + (goal - start) * min(0.25, pixels / (_length(goal - start) or 1))
