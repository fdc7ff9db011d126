"""What the supplied tables must bring about."""

from random import Random

import pytest

from marchland.files.storage import load
from marchland.rulesets.great_war.actions import Borrow, Buy, Deposit, Repay, Sell, Withdraw
from marchland.rulesets.great_war.rules.economy import bank, market
from marchland.rulesets.great_war.rules.war.combat.attack_estimates import estimate_attack
from marchland.rulesets.great_war.rules.war.unit_groups import Body
from marchland.rulesets.great_war.state import Stack, War
from marchland.rulesets.great_war.tables.ids import GOODS
from tests.rulesets.great_war.small_game import SmallGame
from tests.rulesets.great_war.two_power_war import TwoPowerWar, infantry

GREAT_POWERS = (
    *("germany", "austria-hungary", "italy", "france", "russia", "united-kingdom"),
    *("ottoman-empire", "united-states", "japan"),
)


@pytest.fixture(scope="module")
def static():
    return load("great-war-1914").content


def test_no_great_power_left_without_orders_is_ruined_in_two_years_of_peace(static):
    table = SmallGame(static)
    for _ in range(24):
        table.play()
        for power in GREAT_POWERS:
            assert table[power].stock["money"] >= 0, power
            assert table[power].morale > 0, power
    assert not any(table.board.enemies[power] for power in GREAT_POWERS)


def chance(attackers, defenders):
    front = TwoPowerWar({"r3": attackers}, {"b3": defenders})
    front["blue"].forces["b3"].dug = 100
    return estimate_attack(front.board, "b3", [Body("red", "r3", attackers)]).odds.chance


@pytest.mark.parametrize("count", [1, 3, 10, 30, 60])
@pytest.mark.parametrize("guns", [0, 1, 5])
def test_an_even_attack_on_full_trenches_succeeds_less_than_15_times_in_100(count, guns):
    force = infantry(count, artillery=guns) if guns else infantry(count)
    assert chance(force, force) < 0.15


@pytest.mark.parametrize("count", [1, 2, 5, 10])
def test_three_to_one_with_artillery_succeeds_more_than_60_times_in_100(count):
    guns = max(1, count // 3)
    assert chance(infantry(3 * count - guns, artillery=guns), infantry(count)) > 0.6
    defenders = infantry(count, artillery=guns)
    assert chance({unit: 3 * n for unit, n in defenders.items()}, defenders) > 0.6


def test_whole_months_bear_those_odds_out():
    def taken(attackers):
        front = TwoPowerWar({"r3": attackers}, {"b3": infantry(6)})
        front["blue"].forces["b3"].dug = 100
        first, wins = front.state, 0
        for front.seed in range(60):
            front.state = first
            wins += front.attack({"battle": None}).holder("b3") == "red"
        return wins / 60

    assert taken(infantry(6)) < 0.15 < 0.6 < taken(infantry(15, artillery=3))


def test_germany_feels_a_blockade_within_a_year(static):
    def year(is_blockaded):
        table, earned = SmallGame(static), 0
        table.state.wars["united-kingdom"] = {"germany": War(1)}
        for nation in ("germany", "united-kingdom"):
            for zone, stack in list(table[nation].forces.items()):
                stack.units = {
                    it: n
                    for it, n in stack.units.items()
                    if table.static.type_of(it).role not in ("warship", "submarine")
                }
                if not stack.units:
                    del table[nation].forces[zone]
        for sea in ("north-sea", "english-channel") * is_blockaded:
            table["united-kingdom"].forces[sea] = Stack({"dreadnought": 10})
        for _ in range(12):
            earned += table.play().books("germany", "sea trade/money")
        return table["germany"], earned

    (free, earned), (blockaded, left) = year(False), year(True)
    assert (free.blockade, blockaded.blockade > 50) == (0, True)
    assert left < earned / 2
    assert blockaded.morale < free.morale - 2
    assert blockaded.stock["supplies"] < free.stock["supplies"] - 50


def idle_nation():
    """It makes nothing and needs nothing, so all that it gains comes from the bank or the market."""
    still = {
        "output_per_industry": {},
        "minerals_per_industry": 0,
        "food_grown": 0,
        "food_eaten": 0,
    }
    stock = {"money": 0} | dict.fromkeys(GOODS, 0)
    geography = {"oil_per_point": 0, "minerals_per_point": 0}
    return TwoPowerWar(
        wars=[], economy=still, geography=geography, nations={"red": {"stock": stock}}
    )


@pytest.mark.parametrize("seed", range(12))
def test_no_run_of_bank_and_market_orders_beats_leaving_the_money_on_deposit(seed):
    table, random, deposited = idle_nation(), Random(seed), 0.0
    for _ in range(10):
        orders = []
        for _ in range(12):
            amount, good = random.choice((1, 2, 9, 50, 300)), random.choice(GOODS)
            kinds = (Borrow, Repay, Deposit, Withdraw)
            orders += [random.choice(kinds)(amount), random.choice((Buy, Sell))(good, amount)]
        table.play(red=table.draft("red", *orders).orders)
        earned = table.books("red", "production/money") + table.books("red", "tax/money")
        deposited = (deposited + earned) * 1.05
        goods = sum(
            market.bid_price(table.board, it) * table["red"].stock.get(it, 0) for it in GOODS
        )
        assert bank.wealth(table["red"]) + goods <= deposited


def test_nothing_can_be_sold_for_what_it_costs_at_any_price_and_debt_costs_more_than_deposits_pay():
    table = idle_nation()
    for good in GOODS:
        for table.state.prices[good] in (25, 60, 100, 200, 400):
            assert market.bid_price(table.board, good) < 1 < market.asking_price(table.board, good)
    assert table.static.tables.finance.least_interest > table.static.tables.finance.deposit_interest
