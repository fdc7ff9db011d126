"""Adds to the nations' production until they can pay their way with the reserves called up."""

from collections import Counter
from collections.abc import Mapping

from msgspec.structs import replace

from marchland.engine.scenario import Scenario
from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.economy import production, trade, upkeep
from marchland.rulesets.great_war.rules.static_data import StaticData
from marchland.rulesets.great_war.setup.initial_state import initial_state
from marchland.rulesets.great_war.tables.ids import GOODS, Item

_Balance = Mapping[Item, int]

# What a seat has left each month at the least: enough for an embassy, a laboratory or a division.
# Oil and minerals are not listed, so that a nation without wells or mines depends on the market.
_LEAST_LEFT: _Balance = {"money": 30, "steel": 2, "ammo": 2, "utilities": 40, "supplies": 0}
# Morale scales what is added too, so one addition may fall a little short.
_ADDITIONS = 3


def make_solvent(scenario: Scenario) -> Scenario:
    return _raise_production(scenario, {seat.id: _LEAST_LEFT for seat in scenario.seats})


def level_production(scenario: Scenario, fixed: Mapping[str, _Balance]) -> Scenario:
    """Give the seats in `fixed` as much of everything left each month as the best placed of them.

    `fixed` holds each one's production that must stay as it is.
    """
    left = [it for seat, it in balances(scenario).items() if seat in fixed]
    items: tuple[Item, ...] = ("money", *GOODS)
    best = {item: max(_LEAST_LEFT.get(item, 0), *(it[item] for it in left)) for item in items}
    return _raise_production(
        scenario,
        {it: {item: best[item] for item in items if item not in fixed[it]} for it in fixed},
    )


def balances(scenario: Scenario) -> dict[str, Counter[Item]]:
    """Return what each seat would have left of the first month, were all its forces active."""
    nations = {id_: replace(it, mobilised=True) for id_, it in scenario.tables.nations.items()}
    static = StaticData(replace(scenario, tables=replace(scenario.tables, nations=nations)))
    board = Board(static, initial_state(static))
    return {seat: _balance(board, seat) for seat in static.seats}


def _balance(board: Board, seat: str) -> Counter[Item]:
    left = Counter(production.output(board, seat))
    left["money"] += production.tax_yield(board, seat, board.nations[seat].tax)
    left["money"] += sum((trade.land_trade(board, seat) | trade.sea_trade(board, seat)).values())
    left.subtract(upkeep.monthly_upkeep(board, seat))
    return left


def _raise_production(scenario: Scenario, least: Mapping[str, _Balance]) -> Scenario:
    for _ in range(_ADDITIONS):
        nations = dict(scenario.tables.nations)
        balance = balances(scenario)
        for seat, wanted in least.items():
            made, left = dict(nations[seat].production), balance[seat]
            for item, amount in wanted.items():
                if left[item] < amount:
                    made[item] = made.get(item, 0) + amount - left[item]
            nations[seat] = replace(nations[seat], production=made)
        if nations == scenario.tables.nations:
            break
        scenario = replace(scenario, tables=replace(scenario.tables, nations=nations))
    return scenario
