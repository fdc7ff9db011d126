"""Evaluates the conditions of goals and random events."""

from collections.abc import Callable, Iterable, Sequence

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


def zones_asked(board: Board, nation: str, it: Condition) -> Sequence[str]:
    """Return the zones that a condition wants held, if it is about holding land."""
    home = board.static.homelands[nation]
    match it.test:
        case "holds":
            return it.zones
        case "holds-homeland":
            return [*home]
        case "holds-colonies":
            return [zone for zone in board.static.scenario.by_id[nation].owned if zone not in home]
    return ()


def _held(board: Board, nation: str, it: Condition) -> bool:
    side = (nation, *board.controlled_minors(nation))
    fits = [board.holder(zone) in side for zone in zones_asked(board, nation, it)]
    return sum(fits) >= (it.amount or len(fits))


def count_gains(board: Board, nation: str, it: Condition) -> int:
    former = (board.static.first_owners.get(zone) for zone in board.lands[nation])
    return sum(owner != nation and (not it.nations or owner in it.nations) for owner in former)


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


def count_levels(board: Board, nation: str, it: Condition) -> int:
    known = board.nations[nation].technologies
    return known.get(it.technology, 0) if it.technology else sum(known.values())


_TESTS: dict[Test, Callable[[Board, str, Condition], object]] = {
    "holds": _held,
    "holds-homeland": _held,
    "holds-colonies": _held,
    "gained-zones": lambda board, id_, it: count_gains(board, id_, it) >= (it.amount or 1),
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
    "technology": lambda board, id_, it: count_levels(board, id_, it) >= (it.amount or 1),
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
