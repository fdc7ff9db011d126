"""Evaluates the conditions of goals and random events."""

from collections.abc import Callable, Iterable

from marchland.engine import conditions
from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.economy import bank, production
from marchland.rulesets.great_war.tables.catalogue import counts_by_type
from marchland.rulesets.great_war.tables.condition_tests import Test
from marchland.rulesets.great_war.tables.nation_data import Condition


def all_hold(board: Board, nation: str, conditions: Iterable[Condition]) -> bool:
    return all(condition_holds(board, nation, condition) for condition in conditions)


def condition_holds(board: Board, nation: str, condition: Condition) -> bool:
    """Return whether a condition holds. No test is true of a nation that the scenario lacks."""
    return conditions.condition_holds(
        condition, nation, lambda id_, it: id_ in board.nations and _TESTS[it.test](board, id_, it)
    )


def _held(board: Board, nation: str, zones: Iterable[str], amount: int) -> bool:
    side = (nation, *board.controlled_minors(nation))
    fits = [board.holder(zone) in side for zone in zones]
    return sum(fits) >= (amount or len(fits))


def _colonies(board: Board, nation: str, it: Condition) -> bool:
    first = board.static.scenario.by_id[nation].owned
    return _held(
        board, nation, (z for z in first if z not in board.static.homelands[nation]), it.amount
    )


def _gained(board: Board, nation: str, it: Condition) -> bool:
    former = (board.static.first_owners.get(zone) for zone in board.lands[nation])
    gains = [
        owner for owner in former if owner != nation and (not it.nations or owner in it.nations)
    ]
    return len(gains) >= (it.amount or 1)


def _among(found: Iterable[str], it: Condition) -> bool:
    return sum(not it.nations or nation in it.nations for nation in found) >= (it.amount or 1)


def _surrendered(board: Board, nation: str, it: Condition) -> bool:
    beaten = [id_ for id_, own in board.nations.items() if own.has_capitulated]
    return _among(beaten, it) if it.nations else nation in beaten


def _standing(board: Board, nation: str, it: Condition) -> bool:
    minors = (minor for minor in it.nations or board.minors if minor in board.nations)
    return any(board.standing(minor, nation) >= it.amount for minor in minors)


def count_units(board: Board, nation: str, unit: str) -> int:
    """Return a nation's number of a unit, with reserves. With no `unit`, of all land units."""
    own, types = board.nations[nation], board.static.units
    forces = (*(stack.units for stack in own.forces.values()), *own.reserves.values())
    return sum(
        count
        for force in forces
        for id_, count in counts_by_type(force).items()
        if id_ == unit or not (unit or types[id_].is_ship or types[id_].is_air)
    )


def _outnumbers(board: Board, nation: str, it: Condition) -> bool:
    own = count_units(board, nation, it.unit) * 100
    rivals = (id_ for id_ in it.nations or board.seated if id_ != nation and id_ in board.nations)
    return all(own > count_units(board, id_, it.unit) * (it.amount or 100) for id_ in rivals)


def _technology(board: Board, nation: str, it: Condition) -> bool:
    known = board.nations[nation].technologies
    level = known.get(it.technology, 0) if it.technology else sum(known.values())
    return level >= (it.amount or 1)


_TESTS: dict[Test, Callable[[Board, str, Condition], object]] = {
    "holds": lambda board, id_, it: _held(board, id_, it.zones, it.amount),
    "holds-homeland": lambda board, id_, it: _held(
        board, id_, board.static.homelands[id_], it.amount
    ),
    "holds-colonies": _colonies,
    "gained-zones": _gained,
    "at-war": lambda board, id_, it: _among(board.enemies[id_], it),
    "attacked": lambda board, id_, it: _among(
        (attacker for attacker, wars in board.state.wars.items() if id_ in wars), it
    ),
    "allied": lambda board, id_, it: _among(board.allies[id_], it),
    "controls": lambda board, id_, it: _among(board.controlled_minors(id_), it),
    "standing": _standing,
    "surrendered": _surrendered,
    "morale": lambda board, id_, it: board.nations[id_].morale >= it.amount,
    "money": lambda board, id_, it: bank.wealth(board.nations[id_]) >= it.amount,
    "industry": lambda board, id_, it: production.industry(board, id_) >= it.amount,
    "technology": _technology,
    "units": lambda board, id_, it: count_units(board, id_, it.unit) >= (it.amount or 1),
    "outnumbers": _outnumbers,
    "democracy": lambda board, id_, it: board.nations[id_].government == "democracy",
    "draft": lambda board, id_, it: board.nations[id_].draft,
    "blockaded": lambda board, id_, it: board.nations[id_].blockade >= (it.amount or 1),
    "coastal": lambda board, id_, it: any(board.static.coasts[zone] for zone in board.home(id_)),
    "unrestricted-submarines": lambda board, id_, it: board.nations[id_].unrestricted_submarines,
    "winter": lambda board, id_, it: board.is_winter(id_),
    "date": lambda board, id_, it: board.state.month >= board.static.calendar.month_of(it.date),
    "event": lambda board, id_, it: it.event in board.state.happened,
}
