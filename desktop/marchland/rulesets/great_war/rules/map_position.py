"""What the map shows of a state or a view: owners, counters and badges."""

from collections import Counter as Tally
from collections.abc import Iterator

from marchland.engine.interface.map_position import Badge, Counter, Piece, Position, merge_counters
from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.sight import unseen_zones
from marchland.rulesets.great_war.rules.zone_data import reads_points
from marchland.rulesets.great_war.tables.catalogue import Catalogue, counts_by_type
from marchland.rulesets.great_war.tables.standard_units import UNITS

_OF_ROLE = {unit.role: unit.symbol or id_ for id_, unit in reversed(UNITS.items())}


def symbol_of(catalogue: Catalogue, unit: str) -> str:
    """Return a unit's counter symbol: its own, or that of the first standard unit of its role."""
    kind = catalogue.units[unit]
    return kind.symbol or (unit if unit in UNITS else _OF_ROLE[kind.role])


def pieces_of(catalogue: Catalogue) -> list[Piece]:
    return [
        Piece(
            id_,
            catalogue.unit_name(id_),
            symbol_of(catalogue, id_),
            "sea" if it.is_ship else "land",
            docks=it.is_ship,
        )
        for id_, it in catalogue.units.items()
        if not it.is_works
    ]


def _counters(board: Board, nation: str, zone: str, symbols: dict[str, str]) -> Iterator[Counter]:
    """Yield a nation's units in a zone. Generals are on the most numerous troops, admirals on ships."""
    kinds, stack = board.static.units, board.nations[nation].forces.get(zone)
    counts = counts_by_type(stack.units) if stack else {}
    led = Tally[str]()
    for leader in board.nations[nation].leaders.values():
        if leader.zone == zone and counts:
            is_navy = leader.branch == "navy"
            led[max(counts, key=lambda it: (kinds[it].is_ship == is_navy, counts[it]))] += 1
    for unit, symbol in symbols.items():
        if stack and unit in counts:
            is_estimate = stack.estimate and kinds[unit].role != "merchant"
            yield Counter(nation, symbol, counts[unit], is_estimate=is_estimate, leaders=led[unit])


def position_of(board: Board) -> Position:
    """Return what the map shows. Occupied land is pale, and reserves are a badge."""
    static, nations = board.static, board.nations
    symbols = {id_: symbol_of(static, id_) for id_ in static.units}
    counters: dict[str, list[Counter]] = {}
    alone: dict[str, list[Counter]] = {}
    reserves: dict[str, int] = {}
    for id_ in static.names:
        for zone in nations[id_].forces:
            counters.setdefault(zone, []).extend(_counters(board, id_, zone, symbols))
        posts = (it.zone for it in nations[id_].leaders.values() if it.zone and not it.captor)
        for zone in dict.fromkeys(it for it in posts if it not in nations[id_].forces):
            alone.setdefault(zone, []).append(Counter(id_, "leader", 1, is_token=True))
        for zone, units in nations[id_].reserves.items():
            reserves[zone] = reserves.get(zone, 0) + sum(units.values())
    return Position(
        owners=dict(board.holders),
        counters={
            zone: (*merge_counters(counters.get(zone, ())), *alone.get(zone, ()))
            for zone in counters | alone
        },
        headquarters=frozenset(nations[id_].seat for id_ in board.seated),
        homelands=frozenset(static.capitals[id_] for id_ in static.seats),
        contested=frozenset(board.state.battles),
        pale=frozenset(board.state.holders),
        badges={zone: (Badge(str(count), "reserve"),) for zone, count in reserves.items()},
        unseen=unseen_zones(board),
        shows_points=reads_points(static.scenario.map),
    )
