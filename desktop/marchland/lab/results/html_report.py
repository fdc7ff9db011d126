"""A tally as one HTML page that needs no other file and runs no script."""

from collections.abc import Iterator, Mapping, Sequence
from html import escape
from string import Template

import numpy as np
import shapely

from marchland.lab.fix_search import Fix
from marchland.lab.results.game_lengths import length_bins, range_text
from marchland.lab.results.heat_maps import TITLES, heat_map, region_lines
from marchland.lab.results.tally import Tally
from marchland.lab.results.verdict import (
    ending_remark,
    length_remark,
    map_remarks,
    order_remark,
    percent,
    verdict_of,
)
from marchland.lab.results.win_shares import WinShare, highest_bound
from marchland.resources import ASSETS
from marchland.rulesets import rulesets
from marchland.text import join_words, pluralise

# The maps' width in their own units.
_ACROSS = 1000
_PLAIN = "#4f8fc7"
_MOST_FAILURES = 50


def results_html(tally: Tally, fix: Fix | None = None) -> bytes:
    simulation, verdict = tally.simulation, verdict_of(tally)
    scenario = simulation.scenario
    bots = join_words([share.name for share in tally.by_bot()])
    run = (
        f"{rulesets()[scenario.ruleset].name} · {pluralise(tally.games, 'game')} between {bots} bots"
        f"{', seats rotated' if simulation.rotates else ''} · seed {simulation.seed}"
    )
    page = Template((ASSETS / "report.html").read_text("utf-8")).substitute(
        title=escape(scenario.title),
        run=escape(run),
        kind=verdict.kind,
        headline=escape(verdict.headline),
        reason=escape(verdict.reason),
        charts="\n".join(_charts(tally, fix)),
        maps="\n".join(_maps(tally)),
    )
    return page.encode(errors="replace")


def _section(title: str, remark: str, *parts: str) -> str:
    return f"<section><h2>{escape(title)}</h2><p>{escape(remark)}</p>{''.join(parts)}</section>"


def _items(lines: Sequence[str]) -> str:
    return f"<ul>{''.join(f'<li>{escape(line)}</li>' for line in lines)}</ul>"


def _charts(tally: Tally, fix: Fix | None) -> Iterator[str]:
    players = tally.simulation.scenario.by_id
    colours = {id_: players[side[0]].colour for id_, side in tally.sides.items()}
    key = "Whiskers are 95% intervals; the dashed line is an even share."
    yield _section(
        f"Wins by {'side' if tally.teams else 'player'}", key, _bars(tally.by_side(), colours)
    )
    if len(bots := tally.by_bot()) > 1:
        yield _section("Wins by bot", "A bot’s wins in all of its seats together.", _bars(bots))
    if remark := order_remark(tally):
        yield _section(
            "Turn order", remark, _bars(tally.by_place()) if tally.is_order_drawn else ""
        )
    if remark := length_remark(tally):
        yield _section("Game length", remark, _histogram(tally))
    endings = [
        WinShare(name, name, games, tally.games, 0) for name, games in tally.by_ending().items()
    ]
    failures = [
        f"Game {number}, round {outcome.rounds}: {outcome.failure}"
        for number, outcome in tally.failures()[:_MOST_FAILURES]
    ]
    yield _section("How the games ended", ending_remark(tally), _bars(endings), _items(failures))
    if fix:
        before, after = fix.before.by_side(), fix.after.by_side()
        reach = highest_bound([*before, *after])
        yield _section(
            fix.headline,
            fix.remark,
            _items(fix.changes),
            f"<h3>Before</h3>{_bars(before, colours, reach)}<h3>After</h3>{_bars(after, colours, reach)}",
        )


def _bars(
    shares: Sequence[WinShare], colours: Mapping[str, str] | None = None, reach: float = 0
) -> str:
    most = reach or highest_bound(shares)

    def line(share: WinShare) -> str:
        low, high = share.interval()
        colour = escape((colours or {}).get(share.id, _PLAIN))
        marks = f'<i class="bar" style="width:{share.rate / most:.2%};background:{colour}"></i>'
        if share.even:
            marks += (
                f'<i class="even" style="left:{share.even / most:.2%}"></i>'
                f'<i class="whisker" style="left:{low / most:.2%};width:{(high - low) / most:.2%}"></i>'
            )
        aside = (
            f"{percent(low)} to {percent(high)}"
            if share.even
            else pluralise(int(share.wins), "game")
        )
        return (
            f'<tr><th>{escape(share.name)}</th><td class="track">{marks}</td>'
            f'<td>{escape(percent(share.rate))}</td><td class="muted">{escape(aside)}</td></tr>'
        )

    return f"<table>{''.join(map(line, shares))}</table>"


def _histogram(tally: Tally) -> str:
    bins = length_bins(tally.lengths())
    most = max(games for _, games in bins)
    columns = (
        f'<div title="{range_text(rounds)} rounds: {pluralise(games, "game")}">{games or ""}'
        f'<i style="height:{games / most * 90:.0f}px"></i><span>{rounds[0]}</span></div>'
        for rounds, games in bins
    )
    return f'<div class="columns">{"".join(columns)}</div>'


def _maps(tally: Tally) -> Iterator[str]:
    scenario, figures = tally.simulation.scenario, tally.regions()
    map_ = scenario.map
    if not figures or not map_.bounds:
        return
    left, top, right, bottom = map_.bounds
    scale = _ACROSS / (right - left)
    shapes = shapely.transform(map_.shapes, lambda points: (points - (left, top)) * scale)
    outlines = (
        f'<path id="r{at}" d="{_path(shape)}"/>'
        for at, shape in enumerate(shapely.simplify(shapes, 0.4))
    )
    yield f'<svg width="0" height="0" style="position:absolute"><defs>{"".join(outlines)}</defs></svg>'
    remarks = map_remarks(tally)
    for way, title in TITLES.items():
        shaded = heat_map(way, figures, scenario)
        holders = {id_: scenario.by_id[holder].colour for id_, holder in shaded.holders.items()}
        parts, texts = [], []
        for at, region in enumerate(map_.regions):
            lines = region_lines(figures[region.id], scenario) if region.id in figures else []
            tip = escape("\n".join([region.title, *lines]))
            parts.append(f'<use href="#r{at}" class="{region.kind}"><title>{tip}</title></use>')
            if colour := holders.get(region.id) or shaded.tints.get(region.id):
                strength = 0.25 if region.id in shaded.pale else 0.62
                parts.append(
                    f'<use href="#r{at}" class="tint" fill="{escape(colour)}" opacity="{strength}"/>'
                )
                x, y = region.anchor.point
                if region.id in shaded.figures and shapes[at].area > 900:
                    place = f'x="{(x - left) * scale:.0f}" y="{(y - top) * scale + 5:.0f}"'
                    texts.append(f"<text {place}>{escape(shaded.figures[region.id])}</text>")
        legend = "".join(
            f'<span><i style="background:{escape(colour)}"></i>{escape(text)}</span>'
            for text, colour in shaded.legend
        )
        yield _section(
            title,
            f"{shaded.note} {remarks.get(way, '')}",
            f'<svg viewBox="0 0 {_ACROSS} {(bottom - top) * scale:.0f}" role="img" aria-label="{title}">',
            *parts,
            *texts,
            f'</svg><p class="legend">{legend}</p>',
        )


def _path(shape: shapely.Geometry) -> str:
    rings = (
        shapely.get_coordinates(ring)[:-1] for ring in shapely.get_rings(shapely.get_parts(shape))
    )
    return "".join(
        f"M{' '.join(f'{x:g},{y:g}' for x, y in np.round(ring, 1).tolist())}Z" for ring in rings
    )
