"""A game's story as one web page that needs nothing else.

All words and charts are in the markup, since a phone's preview of an attachment runs no script.
They are put in as elements and never as HTML, so users' text stays text.
"""

import hashlib
import json
import math
from base64 import b64encode
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate
from string import Template
from xml.etree.ElementTree import Element, tostring

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from marchland.engine.game import Game
from marchland.engine.story.rounds import Headline
from marchland.render.export.options import DEFAULT_DRAWING, DrawingOptions
from marchland.render.export.story.labels import labels_by_scene
from marchland.render.export.story.map_data import data_address, map_data, region_numbers
from marchland.render.export.story.replay import Replay
from marchland.render.layers.base_layer import BaseLayer
from marchland.render.layers.label_layer import paint_labels
from marchland.render.offscreen import blank_image
from marchland.render.styles.fonts import css_families
from marchland.render.styles.pictures import paint_flag
from marchland.render.viewport import Viewport
from marchland.resources import ASSETS
from marchland.text import pluralise

_FOLDER = ASSETS / "story"
_POSTER_SIDE, _POSTER_DENSITY = 760, 1.5
_MOST_COLUMNS = 3


def web_page_of(game: Game, options: DrawingOptions = DEFAULT_DRAWING) -> bytes:
    return _Page(Replay(game, options)).html().encode(errors="replace")


def _tag(name: str, /, *parts: Element | str, **attributes: object) -> Element:
    """Return an element. `name` may end in classes, as in `p.muted`; `data_x` becomes `data-x`."""
    name, *classes = name.split(".")
    element = Element(name, {key.replace("_", "-"): str(it) for key, it in attributes.items()})
    if classes := [it for it in classes if it]:
        element.set("class", " ".join(classes))
    for part in parts:
        if not isinstance(part, str):
            element.append(part)
        elif len(element):
            element[-1].tail = part
        else:
            element.text = part
    return element


def _figure(value: float) -> str:
    return f"{value:,.0f}" if value == round(value) or abs(value) >= 100 else f"{value:.1f}"


def _points(values: Sequence[float], low: float, high: float) -> list[str]:
    """Return values as points across a chart of 1000 by 100. A lone one becomes a level line."""
    values = [*values, *values] if len(values) == 1 else values
    return [
        f"{1000 * at / (len(values) - 1):.4g},{100 - 100 * (it - low) / (high - low or 1):.4g}"
        for at, it in enumerate(values)
    ]


def _ticks(low: float, high: float) -> list[float]:
    """Return a few round values at even steps, which span `low` to `high`."""
    least = (high - low or 1) / 5
    power = 10 ** max(0, math.floor(math.log10(least)))
    step = next(it * power for it in (1, 2, 5, 10) if it * power >= least)
    first = math.floor(low / step)
    return [step * it for it in range(first, max(first + 1, math.ceil(high / step)) + 1)]


def _plot(*shapes: Element) -> Element:
    return _tag(
        "svg", *shapes, viewBox="0 0 1000 100", preserveAspectRatio="none", aria_hidden="true"
    )


class _Page:
    def __init__(self, replay: Replay) -> None:
        self._replay, self._scene = replay, replay.scenes[-1]
        self._styles, self._regions = self._scene.player_styles, region_numbers(replay)
        # Ids are users' text too, so the page knows players by number.
        self._classes = {id_: f"p{number}" for number, id_ in enumerate(self._styles)}
        self._lands = [Counter(it.position.owners.values()) for it in replay.rounds]
        self._last = len(replay.rounds) - 1

    def html(self) -> str:
        replay = self._replay
        script = "".join((_FOLDER / it).read_text("utf-8") for it in ("map.js", "page.js"))
        summary = f"{replay.outcome}. {replay.reason}".strip()
        markup: dict[str, Iterable[Element]] = {
            "head": [
                _tag("title", replay.title),
                _tag("meta", property="og:title", content=replay.title),
                _tag("meta", property="og:description", content=summary),
            ],
            "header": self._header(),
            "poster": [_tag("img", src=self._poster(), alt="The map in the last round")],
            "timeline": [self._land_chart()],
            "standings": self._standings(),
            "highlights": self._highlights(),
            "order": [self._finishing_order()],
            "charts": self._charts(),
            "rounds": self._rounds(),
            "credit": [_tag("span", self._credit())],
        }
        return Template((_FOLDER / "page.html").read_text("utf-8")).substitute(
            {k: "".join(tostring(it, "unicode", "html") for it in v) for k, v in markup.items()},
            style=(_FOLDER / "page.css").read_text("utf-8") + "\n".join(self._style_rules()),
            order_title="Finishing order" if replay.result else "Standings",
            last=self._last,
            data=json.dumps(map_data(replay), separators=(",", ":")).replace("<", "\\u003c"),
            script=script,
            script_hash=b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        )

    def _style_rules(self) -> Iterator[str]:
        serif = "Garamond" * (self._scene.look.typeface == "serif")
        yield f":root{{--aspect:{self._replay.aspect:.4f};--display:{css_families(serif)}}}"
        yield f".map{{background:{QColor(self._scene.theme.backdrop).name()}}}"
        if self._scene.is_monochrome:
            yield "html{filter:grayscale(1)}"
        for id_, style in self._styles.items():
            yield f".{self._classes[id_]}{{--colour:{QColor(style.colour).name()}}}"
            if style.flag:
                image = blank_image(Viewport(20, 16), 3, "transparent")
                with QPainter(image) as painter:
                    paint_flag(painter, QRectF(1, 1, 18, 14), style.flag, style.colour)
                flag = f"background:url({data_address(image)}) 0/100% 100%;box-shadow:none"
                yield f".player.{self._classes[id_]}::before{{{flag};width:20px;height:16px}}"

    def _poster(self) -> str:
        scene = self._scene
        viewport = self._replay.viewport(round(_POSTER_SIDE / max(1, self._replay.aspect)) or 1)
        image = blank_image(viewport, _POSTER_DENSITY, scene.theme.backdrop)
        with QPainter(image) as painter:
            BaseLayer(scene).paint(painter, viewport)
            for labels in labels_by_scene([scene], viewport):
                paint_labels(painter, scene, labels, viewport)
        return data_address(image, 72)

    def _player(self, id_: str) -> Element:
        return _tag(f"span.player.{self._classes[id_]}", self._styles[id_].title)

    def _header(self) -> Iterator[Element]:
        replay = self._replay
        facts = pluralise(len(replay.players), "player"), pluralise(self._last, "round")
        winners = replay.result.winners if replay.result else replay.players
        yield _tag("div.colours", *(_tag(f"i.{self._classes[id_]}") for id_ in winners))
        yield _tag(
            "div.wide",
            _tag(
                "div",
                _tag("p.kicker", " · ".join((replay.game_name, *facts))),
                _tag("h1", replay.title),
            ),
            _tag("div.outcome", _tag("strong", replay.outcome), _tag("p", replay.reason)),
        )

    def _land_chart(self) -> Element:
        players = self._replay.players
        stacks = [list(accumulate((it[id_] for id_ in players), initial=0)) for it in self._lands]
        most = max(stack[-1] for stack in stacks)
        edges = [_points(edge, 0, most) for edge in zip(*stacks, strict=True)]
        return _plot(
            *(
                _tag(f"polygon.{self._classes[id_]}", points=" ".join(lower + upper[::-1]))
                for id_, lower, upper in zip(players, edges, edges[1:], strict=False)
            )
        )

    def _series(self, id_: str, values: Sequence[float], most: float) -> Element:
        """Return a player's last value, with those of all rounds for the script."""
        return _tag(
            f"li.{self._classes[id_]}",
            self._player(id_),
            _tag("b", _figure(values[-1])),
            data_values=" ".join(map(_figure, values)),
            data_most=most or 1,
            style=f"--share:{values[-1] / (most or 1):.3f}",
        )

    def _standings(self) -> Iterator[Element]:
        players = self._replay.players
        most = max((it[id_] for it in self._lands for id_ in players), default=0)
        return (self._series(id_, [it[id_] for it in self._lands], most) for id_ in players)

    def _places(self, regions: Sequence[str]) -> str:
        return " ".join(str(self._regions[it]) for it in regions if it in self._regions)

    def _highlights(self) -> Iterator[Element]:
        for it in self._replay.highlights:
            when = "" if it.round is None else f" · {self._replay.rounds[it.round].name}"
            parts = _tag("p.kicker", it.kind + when), _tag("h3", it.text), _tag("p", it.detail)
            tile = _tag(f"{'a' if when else 'div'}.tile.{self._classes.get(it.player, '')}", *parts)
            if when:
                tile.attrib |= {"href": f"#round-{it.round}", "data-at": self._places(it.regions)}
            yield tile

    def _finishing_order(self) -> Element:
        figures = list(self._replay.measures[-1].items())[:_MOST_COLUMNS]
        head = _tag("tr", _tag("td", colspan=2), *(_tag("th", title) for title, _ in figures))
        rows = []
        for id_, place, fell_in in self._replay.placings:
            cells = [_tag("td", _figure(it[id_]) if id_ in it else "") for _, it in figures]
            if fell_in:
                when = fell_in.name.replace("Round", "round") if fell_in.number else "the setup"
                cells = [_tag("td.muted", f"out in {when}", colspan=len(figures))]
            row = f"tr.{'first' * (place == 1)}"
            rows.append(_tag(row, _tag("td", str(place)), _tag("th", self._player(id_)), *cells))
        return _tag("table", _tag("thead", head), _tag("tbody", *rows))

    def _charts(self) -> Iterator[Element]:
        replay = self._replay
        for title in dict.fromkeys(title for it in replay.measures for title in it):
            figures = [it.get(title, {}) for it in replay.measures]
            series = {
                id_: [it.get(id_, 0) for it in figures]
                for id_ in replay.players
                if any(id_ in it for it in figures)
            }
            values = [0, *(value for it in series.values() for value in it)]
            ticks = _ticks(min(values), max(values))
            low, high = ticks[0], ticks[-1]
            grid = (_tag(f"i.{'zero' * (not it)}", data_value=_figure(it)) for it in ticks)
            lines = [
                _tag(f"polyline.{self._classes[id_]}", points=" ".join(_points(it, low, high)))
                for id_, it in reversed(series.items())
            ]
            ends = _tag("span", replay.rounds[0].name), _tag("span", replay.rounds[-1].name)
            yield _tag(
                "figure",
                _tag(
                    "figcaption",
                    _tag("h3", title),
                    _tag("span.when", replay.round_name(self._last)),
                ),
                _tag("div.plot", *grid, _plot(*lines)),
                _tag("div.axis", *ends),
                _tag("ul.key", *(self._series(id_, it, high) for id_, it in series.items())),
            )

    def _rounds(self) -> Iterator[Element]:
        for index, round_ in enumerate(self._replay.rounds):
            quiet = "No land changed hands." if index else self._replay.scenario.description
            news = [self._headline(it) for it in round_.headlines] or [_tag("li.muted", quiet)]
            link = _tag("a", self._replay.round_name(index), href=f"#round-{index}")
            yield _tag("li", _tag("h3", link), _tag("ul.headlines", *news), id=f"round-{index}")

    def _headline(self, it: Headline) -> Element:
        return _tag(
            f"li.{it.kind}.{self._classes.get(it.player, '')}",
            _tag("b", it.text),
            _tag("span", it.detail),
            data_at=self._places(it.regions),
        )

    def _credit(self) -> str:
        scenario, map_ = self._replay.scenario, self._scene.map
        by = (
            scenario.author and f"Scenario by {scenario.author}",
            map_.author and f"Map by {map_.author}",
        )
        return " · ".join(filter(None, (*by, map_.license, "Played in Marchland")))
