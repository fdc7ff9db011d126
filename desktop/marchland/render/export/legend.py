"""The strip under an exported map: its title, the players, and what the marks mean."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from marchland.engine.game import Game
from marchland.engine.house_rule_model import terrain_key
from marchland.engine.interface.map_position import Badge, Counter
from marchland.files.formats import Content, scenario_of
from marchland.mapping.model import Map
from marchland.mapping.terrain_words import TerrainKind, terrain_kind
from marchland.render.labels import marks
from marchland.render.labels.lettering import Lettering
from marchland.render.layers.links import link_pens
from marchland.render.nature.terrain_layer import terrain_sources_of
from marchland.render.nature.terrain_symbols import Symbol, paint_symbol
from marchland.render.qt_paths import pen
from marchland.render.rule_marks import GOAL_BADGE, terrain_badge
from marchland.render.scene import Scene
from marchland.render.styles.fonts import font, text_width
from marchland.render.styles.pictures import paint_flag
from marchland.render.styles.player_style import PlayerStyle
from marchland.render.styles.theme import Theme
from marchland.rulesets import rulesets

MARGIN, _ROW, _MARK, _GAP = 14, 24, 34, 18
_MOST_TINTS = 60
_PLAIN = PlayerStyle("#6f6b61", 0)
_LEFT = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine

# Paints a mark around a point.
PaintMark = Callable[[QPainter, QPointF], None]


class _Entry(NamedTuple):
    text: str
    paint: PaintMark


class Legend:
    """Lays out and paints a legend of only what the map shows. `tints` are (text, colour)."""

    def __init__(
        self, content: Content, scene: Scene, width: float, tints: Sequence[tuple[str, str]]
    ) -> None:
        scenario = scenario_of(content)
        self._theme, self._width = scene.theme, width
        self._font = partial(font, typeface=scene.look.typeface)
        self._title = scenario.title + (
            f", round {content.rules.round(content.state)}" if isinstance(content, Game) else ""
        )
        author = scenario.author or ("" if scenario.ruleset else scenario.map.author)
        self._credit = " · ".join(filter(None, [author and f"By {author}", scenario.map.license]))
        self._placed: list[tuple[QPointF, str, list[PaintMark]]] = []
        x, y = float(MARGIN), MARGIN + 1.5 * _ROW
        # A terrain may have a tint, a symbol and a badge, which stand side by side.
        terrain: defaultdict[str, list[PaintMark]] = defaultdict(list)
        for text, paint in _terrain_entries(scene):
            terrain[text].append(paint)
        entries = [
            (text, [paint, *terrain.pop(text.capitalize(), ())])
            for text, paint in _tint_entries(tints)
        ]
        entries += [(text, [paint]) for text, paint in _entries(content, scene)]
        for text, paints in (*entries, *terrain.items()):
            needed = _MARK * len(paints) + 6 + text_width(text, self._font(12))
            if x > MARGIN and x + needed > width - MARGIN:
                x, y = MARGIN, y + _ROW
            self._placed.append((QPointF(x, y), text, paints))
            x += needed + _GAP
        self.height = round(y + (_ROW if self._placed else -_ROW) / 2 + MARGIN)

    def paint(self, painter: QPainter, top: float) -> None:
        theme, room = self._theme, self._width - 2 * MARGIN
        painter.save()
        painter.translate(0, top)
        painter.fillRect(QRectF(0, 0, self._width, self.height), QColor(theme.raised))
        left = float(MARGIN)
        for text, face, ink in (
            (self._title, self._font(16, bold=True), theme.ink),
            (self._credit, self._font(11), theme.muted),
        ):
            line = QFontMetricsF(face).elidedText(
                " ".join(text.split()), Qt.TextElideMode.ElideRight, room + MARGIN - left
            )
            painter.setFont(face)
            painter.setPen(QColor(ink))
            painter.drawText(QRectF(left, MARGIN - 2, room, _ROW), _LEFT, line)
            left += text_width(line, face) + _GAP
        for at, text, paints in self._placed:
            for number, paint in enumerate(paints):
                paint(painter, at + QPointF((number + 0.5) * _MARK, 0))
            painter.setFont(self._font(12))
            painter.setPen(QColor(theme.ink))
            left = at.x() + _MARK * len(paints) + 6
            painter.drawText(QRectF(left, at.y() - _ROW / 2, room, _ROW), _LEFT, text)
        painter.restore()


def uniform_points(map_: Map) -> int:
    """Return the points of each land region if they are all alike and nothing else has any, or else 0."""
    land = {region.points for region in map_.regions if region.kind == "land"}
    others = any(region.points for region in map_.regions if region.kind != "land")
    return land.pop() if len(land) == 1 and not others else 0


def _around(centre: QPointF, width: float, height: float) -> QRectF:
    return QRectF(centre.x() - width / 2, centre.y() - height / 2, width, height)


def _paint_badge(badge: Badge, theme: Theme, painter: QPainter, at: QPointF) -> None:
    marks.paint_badge(
        painter, _around(at, marks.badge_width(badge), marks.BADGE_HEIGHT), badge, theme
    )


def _tint_entries(tints: Sequence[tuple[str, str]]) -> Iterator[_Entry]:
    def patch(colour: str, painter: QPainter, at: QPointF) -> None:
        painter.fillRect(_around(at, 26, 16), QColor(colour))

    # With more than this, colours repeat too often to tell anything.
    for text, colour in tints if len(tints) <= _MOST_TINTS else ():
        yield _Entry(" ".join(text.split()), partial(patch, colour))


def _entries(content: Content, scene: Scene) -> Iterator[_Entry]:
    scenario, map_, theme, hidden = scenario_of(content), scene.map, scene.theme, scene.hidden

    def swatch(player_style: PlayerStyle, painter: QPainter, at: QPointF) -> None:
        box = _around(at, 26, 16)
        if flag := player_style.flag:
            box = _around(at - QPointF(10, 0), 14, 16)
            paint_flag(painter, _around(at + QPointF(9, 0), 20, 16), flag, player_style.colour)
        player_style.paint_swatch(painter, box, hatched=scene.is_hatched)

    def counter(like: Counter, painter: QPainter, at: QPointF) -> None:
        one = Counter("", like.symbol, 1, is_token=like.is_token)
        box = _around(at, marks.counter_width(one), marks.COUNTER_HEIGHT)
        marks.paint_counter(painter, box, one, _PLAIN)

    def site(kind: str, painter: QPainter, at: QPointF) -> None:
        marks.paint_site(painter, _around(at, 14, 14), kind, theme)

    def line(kind: str, painter: QPainter, at: QPointF) -> None:
        for stroke in (
            [pen(theme.danger, 4, (0.5, 0.6))] if kind == "blocked" else link_pens(kind, theme)
        ):
            painter.setPen(stroke)
            painter.drawLine(QLineF(at - QPointF(13, 0), at + QPointF(13, 0)))

    stacks = () if "counters" in hidden else scene.position.counters.values()
    shown = {each.symbol: each for stack in stacks for each in stack}
    for player in scenario.seats if shown or "owners" not in hidden else ():
        yield _Entry(
            " ".join(player.title.split()), partial(swatch, scene.player_styles[player.id])
        )
    for piece in rulesets()[scenario.ruleset].pieces(scenario) if scenario.ruleset else ():
        if piece.symbol in shown:
            yield _Entry(piece.name, partial(counter, shown[piece.symbol]))
    if scene.position.homelands and "owners" not in hidden:
        yield _Entry(
            "Headquarters (or a flag)" if any(it.flag for it in scenario.seats) else "Headquarters",
            lambda painter, at: marks.paint_star(painter, _around(at, 13, 13), theme, filled=True),
        )
    shows_points = scene.position.shows_points and "points" not in hidden
    if shows_points and any(region.points for region in map_.regions):
        even = uniform_points(map_)
        yield _Entry(
            f"Resource points: {even} in each land region" if even else "Resource points",
            lambda painter, at: marks.paint_points(
                painter, _around(at, 14, 14), 1, True, Lettering.of(scene.look), theme
            ),
        )
    for site_kind in dict.fromkeys(each.kind for each in map_.sites if "sites" not in hidden):
        yield _Entry(site_kind.capitalize(), partial(site, site_kind))
    for link_kind in dict.fromkeys(
        link.kind for link in scenario.map.links if "links" not in hidden
    ):
        yield _Entry(link_kind.replace("-", " ").capitalize(), partial(line, link_kind))
    if map_.blocked:
        yield _Entry("Blocked border", partial(line, "blocked"))
    if any(GOAL_BADGE in each for each in scene.rule_badges.values()):
        yield _Entry("Counts for a way to win", partial(_paint_badge, GOAL_BADGE, theme))
    for change in dict.fromkeys(
        change for _, change in scene.rule_marks.ways if "links" not in hidden
    ):
        yield _Entry(f"{change.capitalize()} by an event", partial(line, change))


def _terrain_entries(scene: Scene) -> Iterator[_Entry]:
    """Yield an entry for each kind of terrain that the style draws, and for each with a badge."""

    def symbol(kind: TerrainKind, painter: QPainter, at: QPointF) -> None:
        painter.fillRect(_around(at, 28, 20), QColor(scene.theme.land))
        painter.save()
        painter.translate(at.x(), at.y() + 6)
        painter.scale(15, 15)
        paint_symbol(painter, Symbol(kind, 0, scene.look, scene.theme.land))
        painter.restore()

    sources = terrain_sources_of(scene)
    words = {*sources.covers.values(), *(stroke.terrain for stroke in sources.strokes)}
    badged = (id_ for id_, each in scene.rule_badges.items() if each != (GOAL_BADGE,))
    rough = sorted({terrain_key(scene.map.by_id[id_].terrain) for id_ in badged})
    names = {terrain_kind(word): word for word in rough}
    for kind in sorted(filter(None, set(map(terrain_kind, words)))):
        yield _Entry(names.get(kind, kind).capitalize(), partial(symbol, kind))
    for word in rough:
        yield _Entry(word.capitalize(), partial(_paint_badge, terrain_badge(word), scene.theme))
