"""Production, upkeep, tax, the draft and trade (7.1–7.12, 7.19, 7.20)."""

import pytest

from marchland.rulesets.great_war import actions as o
from marchland.rulesets.great_war.rules.economy import production, trade
from marchland.rulesets.great_war.rules.politics.morale import morale_from_tax
from marchland.rulesets.great_war.state import Stack
from tests.rulesets.great_war.small_game import SmallGame


def test_revenue_is_industrial_capacity_and_goods_are_stockpiled():
    table = SmallGame()
    steel = table["red"].stock["steel"]
    table.play()
    assert table.books("red", "production/money") == production.industry(table.board, "red") == 60
    assert table["red"].stock["steel"] == steel + 18 - 1


@pytest.mark.parametrize(("morale", "revenue"), [(80, 66), (50, 63), (30, 60), (20, 55), (-5, 42)])
def test_morale_moves_output(morale, revenue):
    table = SmallGame(nations={"red": {"morale": morale}}).play()
    assert table.books("red", "production/money") == revenue


def test_occupied_land_yields_half():
    table = SmallGame().at_war("red", "blue")
    table.state.holders["b2"] = "red"
    assert [production.industry(table.board, it) for it in ("red", "blue")] == [75, 30]


def test_tax_goes_in_steps_of_five_and_stands_until_changed():
    table = SmallGame()
    assert "steps of 5%" in table.refusal("red", o.Policy(tax=33))
    assert "tax" in table.refusal("red", o.Policy(tax=105))
    assert table.play(red=[o.Policy(tax=0)]).books("red", "tax/money") == 0
    assert table.play(red=[o.Policy(tax=50)]).books("red", "tax/money") == 90
    assert table.play().books("red", "tax/money") == 90
    assert table.mood("red", "taxes") < -1


def test_tax_hurts_an_unhappy_people_more_and_a_low_one_pleases_a_happy_people_more():
    board = SmallGame(nations={"red": {"morale": 10}, "blue": {"morale": 60}}).board
    assert morale_from_tax(board, "red", 50) < morale_from_tax(board, "blue", 50) < 0
    assert 0 <= morale_from_tax(board, "red", 10) < morale_from_tax(board, "blue", 10)
    assert morale_from_tax(board, "blue", 100) < 4 * morale_from_tax(board, "blue", 50)


def test_nobody_spends_what_he_does_not_have():
    table = SmallGame()
    money = table.draft("red").stock["money"]
    assert table.refusal("red", o.Deposit(money)) == ""
    assert table.refusal("red", o.Deposit(money + 1)) == "You are short of $1."


def test_an_order_that_has_become_too_dear_is_trimmed_and_noted():
    table = SmallGame()
    table.state.sheets["red"] = o.Sheet.of(1, [o.Deposit(400)])
    table["red"].stock["money"] = 0
    assert table.play()["red"].deposit == 0
    assert "Not carried out as written: Deposit $400 You are short of" in table.read_by("red")


def test_a_depression_deepens_each_month_and_at_length_troops_desert():
    table = SmallGame()
    table["red"].stock["money"] = -2000
    assert [table.play().mood("red", "depression") for _ in range(3)] == [-1, -2, -3]
    assert table.books("red", "overdraft/money") < 0
    assert sum(table.units("red", "r2").values()) == 10
    assert sum(table.play().units("red", "r2").values()) == 9
    assert table.books("red", "desertion/money") > 0


def test_upkeep_buys_what_it_lacks_unless_forbidden():
    table = SmallGame(
        forces={"red": {"r2": {"aircraft": 20}}}, nations={"red": {"stock": {"oil": 0}}}
    )
    assert table.play().books("red", "shortfalls/oil") == 4
    assert table["red"].shortages == []
    assert table.play(red=[o.Policy(buy_shortfalls=False)])["red"].shortages == ["oil"]
    assert "oil" in table.refusal("red", o.Move("r2", "r1", {"aircraft": 1}))


def test_without_minerals_trains_stop_and_winter_is_twice_as_hard():
    def starved(start):
        table = SmallGame(start=start, geography={"minerals_per_point": 0})
        return table.play(red=[o.Policy(buy_shortfalls=False)])

    winter, summer = starved("1914-01"), starved("1914-07")
    assert (winter.mood("red", "shortages"), summer.mood("red", "shortages")) == (-2, -1)
    assert "minerals" in summer.refusal("red", o.Move("r2", "r1", {"infantry": 1}, by="rail"))
    assert summer.play().books("red", "production/steel") == 9


def test_the_draft_needs_a_war_adds_five_percent_once_and_is_resented_in_peace():
    table = SmallGame(nations={"red": {"stock": {"men": 0}}})
    assert table.refusal("red", o.Policy(draft=True)) == "Only a nation at war can call a draft."
    assert table.refusal("red", o.Policy(draft=True), o.DeclareWar("tiny")) == ""
    table.at_war("red", "tiny").play(red=[o.Policy(draft=True)])
    assert (table.books("red", "recruits/men"), table.play().books("red", "recruits/men")) == (
        42,
        42,
    )
    at_war, table.state.wars = table.mood("red", "the draft"), {}
    assert table.play().mood("red", "the draft") < at_war < 0


def merchants(**seas):
    table = SmallGame(forces={"blue": {sea: {"merchant": n} for sea, n in seas.items()}})
    return table.sign("trade", "blue", "green")


def test_each_fleet_collects_from_each_treaty_port_on_its_sea():
    assert merchants(east=2).play().books("blue", "sea trade/money") == 4
    chained = merchants(east=1, deep=1, deep2=1, deep3=1)
    assert trade.sea_trade(chained.board, "blue") == {"g1": 4, "g2": 2}
    chained.state.treaties = {}
    assert chained.play().books("blue", "sea trade/money") == 0


def test_a_broken_chain_a_blockade_or_a_siege_stops_sea_trade():
    assert trade.sea_trade(merchants(gulf=1, deep2=1, deep3=1).board, "blue") == {}
    blockaded, besieged = merchants(east=1), merchants(east=1)
    blockaded["blue"].closed_seas = ["east"]
    besieged["blue"].forces["b1"] = Stack({"infantry": 1}, cut_off=1)
    assert trade.sea_trade(blockaded.board, "blue") == trade.sea_trade(besieged.board, "blue") == {}


def test_neighbours_trade_overland_for_what_a_fleet_would_get():
    table = SmallGame().sign("trade", "red", "blue").sign("trade", "red", "green").play()
    assert table.books("blue", "land trade/money") == table.static.land["r2"].port_trade == 2
    assert table.books("green", "land trade/money") == 0


def test_goods_need_a_route_and_are_delivered_for_the_months_agreed():
    table = SmallGame()
    offer = o.Offer("green", "trade", months=2, gives={"steel": 30}, gets={"money": 20})
    assert "chain of merchant fleets" in table.refusal("blue", offer)
    table["blue"].forces["east"] = Stack({"merchant": 1})
    table.play(blue=[offer]).play(green=[o.Answer("blue", "trade")])
    assert table.books("green", "trade treaties/steel") == 30
    assert table.play().books("blue", "trade treaties/money") == 20
    assert table.play().books("green", "trade treaties/steel") == 0


def test_nobody_pays_for_goods_that_do_not_come():
    table = SmallGame(nations={"red": {"stock": {"oil": 4}}})
    table.sign("trade", "red", "blue", gives={"oil": 20}, gets={"money": 40}).play()
    assert [table.books("blue", f"trade treaties/{it}") for it in ("oil", "money")] == [10, -20]


def test_conversion_costs_five_dollars_is_free_at_war_and_goes_one_way():
    table = merchants(east=3).play(blue=[o.Convert("east", 2)])
    assert table.books("blue", "conversion/money") == -10
    table.at_war("red", "blue").play(blue=[o.Convert("east")])
    assert table.books("blue", "conversion/money") == 0
    assert table.units("blue", "east") == {"transport": 3}
    assert "no merchant fleets" in table.refusal("blue", o.Convert("east"))


def test_a_merchant_fleet_is_placed_anywhere_its_seas_lead():
    table = merchants(gulf=1).play(blue=[o.Move("gulf", "deep3", {"merchant": 1})])
    assert table.units("blue", "deep3") == {"merchant": 1}
