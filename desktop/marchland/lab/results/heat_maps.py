"""The three ways to shade a map by what happened on it, for the canvas and the report."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from marchland.engine.scenario import Scenario
from marchland.lab.results.tally import RegionFigures
from marchland.lab.results.verdict import percent

TITLES = {
    "holders": "Who usually holds each region",
    "fighting": "Where the fighting is",
    "unvisited": "Where nobody goes",
}
_HEAT = ("#f7dc6a", "#f29a3a", "#dc4a22", "#96100f")
# Up to which share of the games a region is visited, in words, and its colour.
_VISIT_BANDS = (
    (0, "Never visited", "#4b1d95"),
    (0.1, "In up to 10% of games", "#8b5cd6"),
    (0.5, "In up to half of games", "#c9aef0"),
)


class HeatMap(NamedTuple):
    """By region: its holder, or a tint, and a figure to write on it. `pale` ones are held weakly."""

    legend: Sequence[tuple[str, str]]
    note: str
    figures: Mapping[str, str]
    tints: Mapping[str, str] = {}
    holders: Mapping[str, str] = {}
    pale: frozenset[str] = frozenset()


def heat_map(way: str, regions: Mapping[str, RegionFigures], scenario: Scenario) -> HeatMap:
    if way == "holders":
        return _holders(regions, scenario)
    return _fighting(regions) if way == "fighting" else _unvisited(regions)


def _holders(regions: Mapping[str, RegionFigures], scenario: Scenario) -> HeatMap:
    holders = {id_: holder for id_, region in regions.items() if (holder := region.holder)}
    parts = {id_: regions[id_].held[holder] for id_, holder in holders.items()}
    return HeatMap(
        [
            (player.title, player.colour)
            for player in scenario.players
            if player.id in holders.values()
        ],
        "Share of the rounds held, if not all; pale if under half.",
        {id_: text for id_, part in parts.items() if (text := percent(part)) != percent(1)},
        holders=holders,
        pale=frozenset(id_ for id_, part in parts.items() if part < 0.5),
    )


def _fighting(regions: Mapping[str, RegionFigures]) -> HeatMap:
    fights = {id_: region.fights for id_, region in regions.items() if region.fights}
    if not fights:
        return HeatMap([], "There was no fighting.", {})
    step = max(fights.values()) / len(_HEAT)
    # Regions with a stray skirmish stay plain, or the whole map would be tinted.
    shown = {id_: count for id_, count in fights.items() if count >= step / 5}
    return HeatMap(
        [
            (f"{_rounds(max(at, 0.2) * step)} to {_rounds((at + 1) * step)}", colour)
            for at, colour in reversed(list(enumerate(_HEAT)))
        ],
        "Rounds with fighting there, per game.",
        {id_: _rounds(count) for id_, count in shown.items()},
        {id_: _HEAT[min(int(count / step), len(_HEAT) - 1)] for id_, count in shown.items()},
    )


def _rounds(count: float) -> str:
    return f"{count:.{2 if count < 0.095 else 1 if count < 9.95 else 0}f}"


def _unvisited(regions: Mapping[str, RegionFigures]) -> HeatMap:
    tints = {
        id_: next(colour for most, _, colour in _VISIT_BANDS if region.visited <= most)
        for id_, region in regions.items()
        if region.visited <= _VISIT_BANDS[-1][0]
    }
    if not tints:
        return HeatMap([], "Every region is visited in most games.", {})
    return HeatMap(
        [(text, colour) for _, text, colour in _VISIT_BANDS],
        "Share of the games in which anybody came.",
        {id_: percent(regions[id_].visited) for id_ in tints},
        tints,
    )


def region_lines(region: RegionFigures, scenario: Scenario) -> list[str]:
    """Return the lines of a region's tooltip."""
    held = sorted(region.held.items(), key=lambda entry: -entry[1])[:4]
    return [
        *(
            f"{scenario.by_id[id_].title} holds it {percent(part)} of the time"
            for id_, part in held
        ),
        f"Fought over in {_rounds(region.fights)} rounds a game"
        if region.fights
        else "No fighting",
        f"Visited in {percent(region.visited)} of games",
    ]
