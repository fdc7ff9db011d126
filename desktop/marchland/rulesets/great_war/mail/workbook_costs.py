"""What each kind of order does to the stocks, in a form that a spreadsheet can add up."""

from collections.abc import Iterator, Mapping
from typing import Any

from marchland.engine.interface.turn_sheet_form import Tariff
from marchland.rulesets.great_war import actions as o
from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.economy import market, production
from marchland.rulesets.great_war.state import View
from marchland.rulesets.great_war.tables.ids import GOODS, Item
from marchland.rulesets.great_war.turn_sheet.draft import SheetDraft


def _paid(cost: Mapping[Item, float]) -> dict[str, float]:
    return {item: -amount for item, amount in cost.items()}


def _fee(field: str, money: int, times: str = "") -> list[Tariff]:
    return [Tariff(field, {None: {"money": -money}}, times)]


def order_costs(board: Board, view: View) -> dict[type[o.Order], list[Tariff]]:
    static, tables, nation = board.static, board.tables, view.viewer
    spying, diplomacy = tables.espionage, tables.diplomacy
    bought = {it: {"money": -market.asking_price(board, it), it: 1} for it in GOODS}
    sold = {it: {"money": market.bid_price(board, it), it: -1} for it in GOODS}
    share = tables.economy.upgrade_cost / 100
    upgrades = {
        unit: _paid({item: n * share for item, n in kind.cost.items() if item != "men"})
        for unit, kind in static.units.items()
    }
    studies = {id_: _paid(it.cost) for id_, it in static.technologies.items()}
    unturned = (case for case, it in view.prisoners.items() if not it.is_turned)
    return {
        o.Policy: list(_policies(board, view)),
        o.Withdraw: _fee("amount", -1, "amount"),
        o.Borrow: _fee("amount", -1, "amount"),
        o.Repay: _fee("amount", 1, "amount"),
        o.Deposit: _fee("amount", 1, "amount"),
        o.Sell: [Tariff("good", sold, "amount", 0)],
        o.Buy: [Tariff("good", bought, "amount", 0)],
        o.Build: [
            Tariff("unit", {id_: _paid(it.cost) for id_, it in static.units.items()}, "count")
        ],
        o.Convert: _fee("zone", 0 if board.enemies[nation] else tables.economy.conversion, "count"),
        o.Upgrade: [Tariff("unit", upgrades, "count")],
        o.Facility: _fee("category", tables.research.facility_cost, "count"),
        o.Research: [Tariff("technology", studies)],
        o.SendAdvisors: _fee("to", tables.research.advisors_cost),
        o.Recruit: _fee("branch", tables.leadership.recruit_cost),
        o.Promote: _fee("leader", tables.leadership.promotion_cost),
        o.CounterIntelligence: _fee("steps", spying.counter_cost, "steps"),
        o.SendSpy: _fee("target", spying.spy_cost),
        o.Sabotage: _fee("target", spying.sabotage_cost),
        o.Assassinate: _fee("target", spying.assassin_cost),
        o.TurnAgent: [Tariff("case", {it: {"money": -spying.turning_cost} for it in unturned})],
        o.Court: _fee("minor", diplomacy.courting_cost),
        o.ImproveDiplomacy: _fee("attempts", diplomacy.effectiveness_cost, "attempts"),
    }


def _policies(board: Board, view: View) -> Iterator[Tariff]:
    nation = view.viewer
    own = view.nations[nation]
    yields = [production.tax_yield(board, nation, tax) for tax in range(101)]
    yield Tariff("tax", {tax: {"money": it - yields[own.tax]} for tax, it in enumerate(yields)})
    usual = SheetDraft(board.static, view, nation).stock
    for switch in ("draft", "buy_shortfalls"):
        flipped: dict[str, Any] = {switch: not getattr(own, switch)}
        stock = SheetDraft(board.static, view, nation, [o.Policy(**flipped)]).stock
        yield Tariff(switch, {flipped[switch]: {it: stock[it] - usual[it] for it in stock}})
