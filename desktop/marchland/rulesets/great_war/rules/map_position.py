"""What the map shows of a state or a view: owners, counters and badges."""

from marchland.engine.interface.map_position import Badge, Counter, Piece, Position, merge_counters
from marchland.rulesets.great_war.rules.board import Board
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


def position_of(board: Board) -> Position:
    """Return what the map shows. Occupied land is pale, and reserves are a badge."""
    static, nations = board.static, board.nations
    symbols = {id_: symbol_of(static, id_) for id_ in static.units}
    counters: dict[str, list[Counter]] = {}
    reserves: dict[str, int] = {}
    for id_ in static.names:
        for zone, stack in nations[id_].forces.items():
            counts = counts_by_type(stack.units)
            counters.setdefault(zone, []).extend(
                Counter(id_, symbol, counts[unit])
                for unit, symbol in symbols.items()
                if unit in counts
            )
        for zone, units in nations[id_].reserves.items():
            reserves[zone] = reserves.get(zone, 0) + sum(units.values())
    return Position(
        owners=dict(board.holders),
        counters={zone: merge_counters(found) for zone, found in counters.items()},
        headquarters=frozenset(nations[id_].seat for id_ in board.seated),
        homelands=frozenset(static.capitals[id_] for id_ in static.seats),
        contested=frozenset(board.state.battles),
        pale=frozenset(board.state.holders),
        badges={zone: (Badge(str(count), "reserve"),) for zone, count in reserves.items()},
        shows_points=reads_points(static.scenario.map),
    )
