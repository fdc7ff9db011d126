"""The World Bank and the World Market (7.13–7.16)."""

from itertools import pairwise

import pytest

from marchland.rulesets.great_war import actions as o
from marchland.rulesets.great_war.rules.economy import bank, market
from marchland.rulesets.great_war.tables.ids import GOODS
from tests.rulesets.great_war.small_game import SmallGame


def test_the_bank_lends_ten_times_industry_at_ten_percent_a_month():
    table = SmallGame()
    assert "only $600 more" in table.refusal("red", o.Borrow(601))
    assert "only $100 more" in table.refusal("red", o.Borrow(500), o.Borrow(101))
    assert bank.debt(table.play(red=[o.Borrow(100)])["red"]) == 110
    assert bank.debt(table.play(red=[o.Repay(110)])["red"]) == 0


def test_the_rate_changes_every_month_and_stays_above_that_of_deposits():
    table = SmallGame()
    rates = [table.state.interest, *(table.play().state.interest for _ in range(30))]
    assert all(before != after for before, after in pairwise(rates))
    assert min(rates) > 5


def test_a_loan_is_collected_after_twelve_months():
    table = SmallGame().play(red=[o.Borrow(50)]).wait(11)
    owed = bank.debt(table["red"])
    assert owed > 100
    assert table.play().books("red", "loans/money") == -owed
    assert (table["red"].loans, table["red"].has_defaulted) == ([], False)


def test_a_defaulter_is_banned_and_his_income_is_taken():
    table = SmallGame().play(red=[o.Borrow(600)]).wait(11)
    table["red"].stock["money"] = 0
    assert "Red defaults" in table.play().read_by(None)
    assert table.play().books("red", "loans/money") == -98
    assert table["red"].stock["money"] == 0
    assert "defaulter" in table.refusal("red", o.Borrow(1))


def test_a_deposit_earns_five_percent_a_month():
    table = SmallGame().play(red=[o.Deposit(200)])
    assert (table["red"].deposit, table.play()["red"].deposit) == (210, 220)
    assert "only $220" in table.refusal("red", o.Withdraw(221))
    assert table.play(red=[o.Withdraw(220)]).books("red", "deposits/money") == 220


def test_the_deposit_ceiling_is_a_house_rule():
    assert (
        SmallGame(options={"deposit_ceiling": 1}).play(red=[o.Deposit(200)])["red"].deposit == 203
    )


@pytest.mark.parametrize("price", [1, 25, 100, 400, 1000])
def test_the_market_is_never_better_than_eleven_to_ten(price):
    table = SmallGame()
    table.state.prices = dict.fromkeys(GOODS, price)
    for good in GOODS:
        assert market.purchase_cost(table.board, good, 10) >= 11
        assert market.sale_proceeds(table.board, good, 11) <= 10


def test_prices_follow_trade_and_are_posted():
    table = SmallGame().play(red=[o.Buy("oil", 60), o.Sell("steel", 50)])
    assert (table.books("red", "market/oil"), table.books("red", "market/steel")) == (60, -50)
    assert table.books("red", "market/money") == 42 - 86
    assert table.state.prices["steel"] < table.state.prices["ammo"] < table.state.prices["oil"]
    assert f"oil ${market.asking_price(table.board, 'oil'):.2f}" in table.read_by(None)


def test_a_shortage_anywhere_raises_the_price():
    table = SmallGame(geography={"minerals_per_point": 0})
    table.play(**{it: [o.Policy(buy_shortfalls=False)] for it in table.static.seats})
    assert table.state.prices["minerals"] == 109


def test_a_blockade_narrows_the_market():
    table = SmallGame()
    table["red"].blockade = 100
    assert "Through the blockade you can buy only 9" in table.refusal("red", o.Buy("oil", 10))
