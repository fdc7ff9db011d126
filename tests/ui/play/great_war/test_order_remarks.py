"""What the sheet says that an order will cost is what it then costs."""

import pytest

from marchland.rulesets.great_war import actions as o
from marchland.ui.play.great_war.turn_sheet.order_choices import choices_for
from marchland.ui.play.great_war.turn_sheet.order_costs import cost_text
from marchland.ui.play.great_war.turn_sheet.order_remarks import remark_on
from marchland.ui.play.great_war.turn_sheet.order_sheet_model import OrderSheetModel
from tests.rulesets.great_war.small_game import SmallGame


def remark(game, order):
    return remark_on(OrderSheetModel(game.static, game.view("red")), order)


@pytest.mark.parametrize(
    ("order", "reason", "points"),
    [
        (o.Renounce("blue", "non-aggression"), "broken word", 5),
        (o.DeclareWar("blue"), "declaring war", 5),
        (o.DeclareWar("green"), "declaring war", 0),
        (o.Flee("r2"), "the government's flight", 0),
    ],
)
def test_a_remark_gives_the_morale_and_points_that_are_lost(qapp, order, reason, points):
    game = SmallGame().sign("non-aggression", "red", "blue")
    said = remark(game, order)
    game.play(red=[order])
    assert f" {-game.mood('red', reason):g} morale" in said
    assert game["red"].penalties == points
    assert (f"{points} victory points" in said) == bool(points)


def test_a_remark_gives_the_chance_that_parliament_vetoes_a_peace(qapp):
    game = SmallGame(nations={"red": {"government": "democracy", "morale": 100}})
    peace = o.Offer("blue", "peace")
    said = remark(game.at_war("red", "blue"), peace)
    (vote,) = (it for it in game.play(red=[peace]).events if it.kind.endswith(".parliament"))
    assert said == f"Parliament may veto it: {100 - vote.figures['chance']}%."


def test_a_deposit_is_no_cost():
    assert cost_text(o.Deposit(5), {"money": 5}) == "Moves $5 to the bank."


@pytest.mark.parametrize(
    ("keep_ground", "said"),
    [(False, "You give back b2. You get back r2."), (True, "You keep b2. You lose r2.")],
)
def test_an_offer_of_peace_names_the_land_at_stake(qapp, keep_ground, said):
    game = SmallGame().at_war("red", "blue")
    game.state.holders |= {"b2": "red", "r2": "blue"}
    assert remark(game, o.Offer("blue", "peace", keep_ground=keep_ground)).startswith(said)


def test_only_a_treaty_that_stands_is_offered_for_renouncing(qapp):
    game = SmallGame().sign("non-aggression", "red", "blue")
    model = OrderSheetModel(game.static, game.view("red"))
    choices = choices_for(model, o.Renounce, "kind", "", {"partner": "blue"})
    assert choices == [("non-aggression", "Non-aggression pact")]
