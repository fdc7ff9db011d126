"""Writing a sheet: checks, costs, the forecast, standing orders and advisors (2.1.2, 3.11–3.13)."""

import pytest

from marchland.engine.dice import SeededDice
from marchland.engine.game import Game
from marchland.problems import IllegalActionError
from marchland.rulesets.great_war import actions as o
from marchland.rulesets.great_war.rules.economy.bank import debt
from marchland.rulesets.great_war.rules.turns.order_handler import OrderHandler
from marchland.rulesets.great_war.rules.turns.sequence import SEQUENCE
from marchland.rulesets.great_war.state import Agent, Arrival, Call, Loan
from marchland.rulesets.great_war.tables.ids import ITEMS
from marchland.rulesets.great_war.text.order_text import order_text
from marchland.rulesets.great_war.turn_sheet.advisors import advisor_warnings
from marchland.rulesets.great_war.turn_sheet.validation import standing_sheet
from tests.rulesets.great_war.small_game import GREAT_WAR, SmallGame, three_powers

EVERY_ORDER = [
    o.Deploy("r2", "r1", {"infantry": 1}),
    o.Renounce("green", "defensive-alliance"),
    o.DeclareWar("tiny"),
    o.Answer("green", "trade"),
    o.Offer("green", "military-alliance"),
    o.Reply("green", "goods"),
    o.Request("blue", "terms"),
    o.Shelter("green"),
    o.Flee("r2"),
    o.Message("Hello", ("green",)),
    o.Announce("Hello"),
    o.Policy(tax=40),
    o.Withdraw(5),
    o.Borrow(5),
    o.Sell("oil", 5),
    o.Buy("oil", 5),
    o.Repay(5),
    o.Deposit(5),
    o.Build("infantry"),
    o.Place(1, "r2"),
    o.Convert("bay"),
    o.Upgrade("r2", "infantry"),
    o.Mobilise(),
    o.Disband("r2", {"infantry": 1}),
    o.Facility("other"),
    o.Research("aviation"),
    o.SendAdvisors("green", "machine-guns"),
    o.Recruit(),
    o.Promote("General Red"),
    o.CounterIntelligence(),
    o.SendSpy("blue"),
    o.DirectSpy(2, "morale"),
    o.Sabotage("blue"),
    o.Assassinate("blue"),
    o.Interrogate(3),
    o.TurnAgent(3),
    o.Court("far"),
    o.ImproveDiplomacy(),
    o.Move("r2", "r1", {"infantry": 1}),
    o.Defend("r2"),
    o.Sortie("r2", "b1", {"aircraft": 1}),
    o.DestroyStocks(("oil",)),
    o.Resignation(confirm=True),
]


def busy():
    """A position in which red can give every kind of order."""
    table = SmallGame(
        forces={"red": {"r2": {"infantry": 6, "aircraft": 1}, "bay": {"merchant": 1}}}
    )
    red = table.at_war("blue", "red").sign("defensive-alliance", "red", "green")["red"]
    red.deposit, red.loans, red.plans, red.technologies = 9, [Loan(9, 9)], 1, {"machine-guns": 1}
    red.reserves, red.offers = {"r1": {"cavalry": 1}}, {"green": [o.Offer("red", "trade")]}
    red.requests = {"green": [o.Request("red", "goods", gets={"money": 1})]}
    red.arrivals, red.agents = {1: Arrival("tank", 1, 9)}, {2: Agent("spy", "blue", 1)}
    table["blue"].agents = {1: Agent("spy", "red", 1, case=3)}
    red.next_number = table["blue"].next_number = 4
    return table


def test_the_month_carries_orders_out_in_the_order_of_the_sheet():
    assert [type(order) for order in EVERY_ORDER] == list(o.SHEET_FIELDS)
    kinds = [step.kind for step in SEQUENCE if isinstance(step, OrderHandler)]
    assert kinds == [kind for kind in o.SHEET_FIELDS if kind in kinds]


@pytest.mark.parametrize("order", EVERY_ORDER, ids=lambda order: type(order).__name__)
def test_every_kind_of_order_is_accepted_and_acts(order):
    attack = [o.Move("b2", "r2", {"infantry": 6})] * isinstance(order, o.Defend)
    dice = {"watch": 100, "weather": 1}
    idle, acting = busy().play(dice, blue=attack), busy().play(dice, red=[order], blue=attack)
    assert order_text(acting.static, order)
    assert "Not carried out" not in acting.read_by("red")
    if isinstance(order, o.Message | o.Announce | o.Interrogate):
        assert acting.events != idle.events
    else:
        assert acting.state != idle.state


def test_the_forecast_is_what_happens():
    orders = [
        it
        for it in EVERY_ORDER
        if not isinstance(
            it,
            o.Promote | o.Assassinate | o.Sortie | o.Answer | o.SendAdvisors | o.Move | o.Sabotage,
        )
    ]
    table = busy()
    forecast = table.draft("red", *orders).forecast()
    red = table.play(red=orders)["red"]
    assert (forecast.closing, forecast.deposit, forecast.debt) == (
        red.stock,
        red.deposit,
        debt(red),
    )
    for item in ITEMS:
        total = sum(changes.get(item, 0) for changes in forecast.changes.values())
        assert forecast.opening[item] + total == forecast.closing[item]


@pytest.mark.parametrize(
    ("order", "reason"),
    [
        (o.Deposit(-5), "The amount of this order is not allowed"),
        (o.Build("infantry", 0), "The count of this order is not allowed"),
        (o.Disband("r2", {"infantry": -1}), "The units of this order is not allowed"),
        (o.Buy("gold", 1), "The good of this order is not allowed"),
        (o.Build("zeppelin"), "There is no unit “zeppelin”."),
        (o.Court("atlantis"), "There is no nation “atlantis”."),
        (o.Flee("bay"), "There is no land zone “bay”."),
        (o.DeclareWar(""), "Name the nation."),
        (o.Announce("\ud800"), "cannot be saved"),
    ],
)
def test_a_malformed_order_is_refused_with_its_reason(order, reason):
    table = SmallGame()
    assert reason in table.refusal("red", order)
    with pytest.raises(IllegalActionError, match=reason):
        table.rules.apply(table.state, "red", o.Sheet.of(1, [order]), SeededDice(0))


def test_a_later_order_may_not_spoil_an_earlier_one():
    draft = SmallGame().draft("red", o.Build("infantry"))
    assert draft.attempt(o.Deposit(draft.stock["money"] + 1)) == (
        "That would spoil “Build 1 infantry division”. You are short of $1."
    )
    assert (draft.attempt(o.Borrow(50)), draft.orders) == ("", [o.Borrow(50), o.Build("infantry")])


def test_sheets_come_in_once_each_for_the_right_month_and_the_last_sets_it_off():
    game = Game.start(GREAT_WAR, three_powers(), 1)
    game.play("green", o.Sheet(1))
    assert game.to_act == ("red", "blue")
    for nation, month, reason in (
        ("green", 1, "already"),
        ("red", 2, "January 1914"),
        ("far", 1, "seated"),
    ):
        with pytest.raises(IllegalActionError, match=reason):
            game.play(nation, o.Sheet(month))
    game.play("red", o.Sheet(1))
    game.play("blue", o.Resign())
    assert (game.rules.round_name(game.state.month), game.to_act) == (
        "February 1914",
        ("red", "green"),
    )
    game.play("red", o.Resign())
    assert game.result.winners == ("green",)


def test_standing_orders_carry_over_until_they_have_done_their_work():
    standing = [o.Sell("steel", 5), o.Research("aviation"), o.Court("tiny")]
    table = SmallGame(nations={"tiny": {"standing": {"red": 90}}})
    table.play({"research": 100, "court": 1}, red=[*standing, o.Build("infantry")])
    assert standing_sheet(table.static, table.view("red")) == o.Sheet.of(2, standing)
    table.play({"research": 1, "court": 10}, red=standing)
    assert standing_sheet(table.static, table.view("red")) == o.Sheet.of(3, standing[:1])


def counsel(table, *orders):
    return "\n".join(
        f"{who}: {text}" for who, text in advisor_warnings(table.draft("red", *orders))
    )


def test_advisors_are_silent_about_a_sound_sheet():
    assert (
        counsel(SmallGame(), o.Build("infantry"), o.Research("aviation", 1), o.Court("tiny")) == ""
    )


@pytest.mark.parametrize(
    ("orders", "warning"),
    [
        (
            [o.DeclareWar("blue")],
            "Parliament: The chamber may reject war on Blue: the risk is 45%.",
        ),
        (
            [o.DeclareWar("blue")],
            "Diplomatic: You have no casus belli against Blue: war costs 15 morale.",
        ),
        ([o.DeclareWar("blue")], "War on Blue may bring in Green."),
        ([o.Offer("tiny", "military-alliance")], "Tiny will refuse"),
        (
            [o.DeclareWar("blue"), o.Move("r2", "b2", {"infantry": 1})],
            "Military: The attack on b2 is unlikely",
        ),
        (
            [o.DeclareWar("blue"), o.Disband("r2", {"infantry": 6, "cavalry": 2, "artillery": 2})],
            "No troops will stand in r2",
        ),
        ([o.Policy(tax=70)], "Economic: A tax of 70%"),
        ([o.Borrow(9), o.Deposit(9)], "Your debt costs more"),
        ([o.Research("aviation")], "1 research point unused"),
    ],
)
def test_advisors_warn_of_unwise_orders(orders, warning):
    table = SmallGame(nations={"red": {"government": "democracy"}}).sign(
        "defensive-alliance", "blue", "green"
    )
    assert warning in counsel(table, *orders)


def test_advisors_warn_of_what_a_sheet_leaves_undone():
    table = busy().at_war("far", "green")
    red = table["red"]
    red.calls, red.stock["money"], red.loans = [Call("green", "far", True)], -500, [Loan(9, 1)]
    red.deposit = 0
    text = counsel(table)
    for warning in (
        "Unless you declare war on Far",
        "lapses unless",
        "reserves",
        "deficit",
        "will default",
    ):
        assert warning in text
