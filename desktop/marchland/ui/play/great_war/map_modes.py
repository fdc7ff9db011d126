"""The map modes, such as alliances and trade. Each colours the map from one nation's view."""

from collections.abc import Callable
from typing import NamedTuple

import shapely
from msgspec.structs import replace

from marchland.engine.interface.map_position import Badge, Position
from marchland.geometry.shapes import Shape
from marchland.rulesets.great_war.mail.workbook_vocabulary import Vocabulary
from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.economy import trade
from marchland.rulesets.great_war.rules.map_position import position_of
from marchland.rulesets.great_war.rules.war.combat.attack_estimates import fronts
from marchland.text import join_words

# These stay apart for the colour-blind.
_BLUE, _GREEN, _GREY, _AMBER, _RED, _VIOLET = (
    "#0b62b0",
    "#4cc49a",
    "#9a9a94",
    "#e8a31e",
    "#c2330f",
    "#8a5fb8",
)


_PALETTE = (_BLUE, _AMBER, _GREEN, _VIOLET, _RED)


class MapColouring(NamedTuple):
    """What a map mode draws. `key` is its legend, `lanes` join seas, and `borders` are fronts."""

    position: Position
    tints: dict[str, str] = {}
    key: dict[str, str] = {}
    lanes: tuple[tuple[str, str], ...] = ()
    borders: tuple[Shape, ...] = ()


def _tinted(position: Position, meanings: dict[str, str], colours: dict[str, str]) -> MapColouring:
    used = set(meanings.values())
    return MapColouring(
        replace(position, owners={}, pale=frozenset()),
        {zone: colours[meaning] for zone, meaning in meanings.items()},
        {meaning: colour for meaning, colour in colours.items() if meaning in used},
    )


def _bare(board: Board) -> Position:
    return replace(
        position_of(board), counters={}, badges={}, contested=frozenset(), unseen=frozenset()
    )


def _by_holder(board: Board, meanings: dict[str, str]) -> dict[str, str]:
    return {zone: meanings[holder] for zone, holder in board.holders.items() if holder in meanings}


def _political(board: Board, viewer: str) -> MapColouring:
    return MapColouring(position_of(board))


def _alliances(board: Board, viewer: str) -> MapColouring:
    """Colour each bloc of nations that known alliances connect."""
    static, blocs, colours = board.static, dict[str, str](), dict[str, str]()
    for first in board.seated:
        members = [] if first in blocs else [first]
        for member in members:
            members += [it for it in board.allies[member] if it not in members]
        if len(members) > 1:
            name = join_words([static.names[it] for it in members], most=3)
            blocs |= dict.fromkeys(members, name)
            colours[name] = _PALETTE[len(colours) % len(_PALETTE)]
    blocs = dict.fromkeys(board.seated, "A power with no ally") | blocs
    colours["A power with no ally"] = _GREY
    return _tinted(_bare(board), _by_holder(board, blocs), colours)


def _standing(board: Board, viewer: str) -> MapColouring:
    static, usual = board.static, board.tables.diplomacy.usual_standing
    colours = {"Controlled": _BLUE, "Friendly": _GREEN, "Neutral": _GREY, "Cold": _AMBER}
    colours |= {"At war": _RED, "Controlled by another": _VIOLET}
    meanings, badges = {}, {}
    for minor in board.minors:
        controller = board.nations[minor].controller
        standing = board.standing(minor, viewer) if viewer else usual
        meanings[minor] = (
            "At war"
            if viewer and board.war(minor, viewer)
            else ("Controlled" if viewer in ("", controller) else "Controlled by another")
            if controller
            else ("Cold", "Neutral", "Friendly")[(standing >= usual - 10) + (standing > usual + 10)]
        )
        if viewer:
            badges[static.capitals[minor]] = (Badge(str(standing)),)
    captions = {static.capitals[minor]: static.names[minor] for minor in board.minors}
    position = replace(_bare(board), badges=badges, captions=captions)
    return _tinted(position, _by_holder(board, meanings), colours)


def _resources(board: Board, viewer: str) -> MapColouring:
    colours = {"Oil": _VIOLET, "Minerals": _AMBER, "Industry": _BLUE, "Other goods": _GREEN}
    meanings, badges = {}, {}
    for zone, land in board.static.land.items():
        figures = {good.capitalize(): round(amount) for good, amount in land.deposits.items()}
        figures |= {"Industry": board.industry(zone), "Yards": board.shipyard(zone)}
        if found := {name: figure for name, figure in figures.items() if figure}:
            meanings[zone] = next((it for it in colours if it in found), "Other goods")
            badges[zone] = tuple(Badge(f"{name} {figure}") for name, figure in found.items())
    return _tinted(replace(_bare(board), badges=badges), meanings, colours)


def _trade(board: Board, viewer: str) -> MapColouring:
    static, position = board.static, position_of(board)
    colours = {"Your route": _BLUE, "Your fleet, cut off": _AMBER, "Closed by the enemy": _RED}
    colours |= {"Trade partner": _GREEN}
    symbols = {kind.symbol or id_ for id_, kind in static.units.items() if kind.role == "merchant"}
    fleets = {
        zone: kept
        for zone, counters in position.counters.items()
        if (kept := tuple(it for it in counters if it.symbol in symbols or zone in static.waters))
    }
    position = replace(
        _bare(board), counters=fleets, unseen=position.unseen.difference(static.land)
    )
    if not viewer:
        return MapColouring(position)
    chain = trade.linked_merchants(board, viewer)
    meanings = _by_holder(board, dict.fromkeys(trade.partners(board, viewer), "Trade partner"))
    meanings |= dict.fromkeys(trade.merchants(board, viewer), "Your fleet, cut off")
    meanings |= dict.fromkeys(chain, "Your route")
    meanings |= dict.fromkeys(board.nations[viewer].closed_seas, "Closed by the enemy")
    incomes = trade.land_trade(board, viewer) | trade.sea_trade(board, viewer)
    badges = {zone: (Badge(f"${money}", tone="good"),) for zone, money in incomes.items() if money}
    lanes = tuple(
        (sea, it) for sea in chain for it in static.waters[sea] if it in chain and sea < it
    )
    return _tinted(replace(position, badges=badges), meanings, colours)._replace(lanes=lanes)


def _weather(board: Board, viewer: str) -> MapColouring:
    """Colour last month's weather and this month's ice."""
    kinds = sorted(board.static.weather.values(), key=lambda it: -it.attack)

    foul = [it for it in kinds if it.slows or it.attack < 100 or it.search < 100 or not it.can_fly]
    colours = {it.name: _PALETTE[n % len(_PALETTE)] for n, it in enumerate(foul)} | {"Ice": _GREY}
    found = {z: "Ice" if board.is_frozen(z) else board.weather(z).name for z in board.static.places}
    return _tinted(_bare(board), {z: name for z, name in found.items() if name in colours}, colours)


def _fronts(board: Board, viewer: str) -> MapColouring:
    lines, position = fronts(board, viewer), position_of(board)
    borders = tuple(_border(board, *front) for front in lines)
    if not viewer:
        return MapColouring(position, borders=borders)
    sides = dict.fromkeys(board.friends(viewer), "Friends") | {viewer: "Ours"}
    sides |= dict.fromkeys(board.enemies[viewer], "Enemies")
    colours = {"Ours": _BLUE, "Friends": _GREEN, "Enemies": _AMBER}
    return _tinted(position, _by_holder(board, sides), colours)._replace(borders=borders)


def _numbers(board: Board, viewer: str) -> MapColouring:
    numbers = {zone: str(it) for zone, it in Vocabulary(board).zone_numbers.items()}
    return MapColouring(replace(_bare(board), captions=numbers, shows_points=False))


def _border(board: Board, *zones: str) -> Shape:
    first, second = (board.static.scenario.map.by_id[zone].shape for zone in zones)
    return shapely.line_merge(first.boundary.intersection(second.boundary))


MODES: dict[str, Callable[[Board, str], MapColouring]] = {
    "Political": _political,
    "Alliances": _alliances,
    "Standing of minors": _standing,
    "Resources": _resources,
    "Trade and blockade": _trade,
    "Weather": _weather,
    "Fronts": _fronts,
    "Zone numbers": _numbers,
}
