import pytest

from marchland.rulesets.world_war_x.actions import Buy, EndTurn, Fight, Nuke, Terrorise
from marchland.rulesets.world_war_x.tables import Tables
from tests.rulesets.world_war_x.scripted_game import WIN, ScriptedGame, nation


def rich(**options):
    return ScriptedGame(tables=Tables(starting_cash=10_000), **options).stand("red")


def armed(**options):
    return rich(**options).play(Buy("base", "a1")).stand("red").play(Buy("ammunition")).stand("red")


@pytest.mark.parametrize(
    ("purchase", "price"),
    [
        (Buy("terrorist"), 1000),
        (Buy("base", "a1"), 5000),
        (Buy("ammunition"), 1500),
        (Buy("mine", "a1"), 1000),
    ],
)
def test_a_purchase_needs_its_whole_price_and_ends_the_turn(purchase, price):
    paper = ScriptedGame(tables=Tables(starting_cash=price)).go(1, "b1").play(purchase)
    assert (paper.cash("red"), paper.actor) == (0, "blue")
    assert "costs" in ScriptedGame(tables=Tables(starting_cash=price - 1)).stand("red").refusal(
        purchase
    )


def test_the_store_opens_only_after_the_move_and_may_be_passed():
    paper = ScriptedGame()
    assert "Roll the die" in paper.refusal(Buy("terrorist"))
    assert paper.go(1, "b1").play(EndTurn()).actor == "blue"


def test_a_turn_with_nothing_to_buy_or_use_ends_by_itself():
    assert ScriptedGame(tables=Tables(starting_cash=999)).go(1, "b1").actor == "blue"


def test_a_terrorist_is_trained_at_the_end_of_the_third_turn_and_used_once():
    paper = rich().play(Buy("terrorist"))
    for _ in range(3):
        assert "no trained terrorist yet" in paper.stand("red").refusal(Terrorise("e5"))
        paper.pass_turn("red").pass_turn("blue")
    assert "only conquered" in paper.draw("c3", "blue").stand("red").refusal(Terrorise("c3"))
    assert (paper.play(Terrorise("e5")).at("e5"), paper.actor) == ("blue", "blue")
    assert "no terrorist" in paper.stand("red").refusal(Terrorise("a1"))


def test_a_base_goes_on_an_own_conquered_square_and_has_no_ammunition():
    paper = rich().draw("b1", "red")
    for region in ("b1", "c1", "e5"):
        assert "conquered square of your own" in paper.refusal(Buy("base", region))
    assert "no nuke" in paper.play(Buy("base", "a1")).stand("red").refusal(Nuke("e5"))


@pytest.mark.parametrize("conquered", [True, False])
def test_a_base_is_captured_with_a_conquered_square_and_destroyed_with_a_camp(conquered):
    paper = ScriptedGame().draw("b1", "blue", conquered=conquered, base=True).attack("b1", *WIN)
    assert paper.state.squares["b1"].base == paper.board.has_working_base("red") == conquered


def test_ammunition_needs_a_base_that_is_not_on_a_camp():
    assert "needs a base" in rich().play(Buy("ammunition")).stand("red").refusal(Nuke("e5"))
    assert "needs a base" in armed().draw("a1", "red", base=True).refusal(Nuke("e5"))


def test_a_nuke_wipes_out_any_square_and_makes_camps_of_conquered_neighbours():
    paper = armed().draw("d5", "red", conquered=True).draw("d4", "blue", conquered=True)
    paper.draw("e4", "blue", conquered=True).draw("e5", "blue", conquered=True, base=True)
    paper.state.mines["e5"] = []
    paper.play(Nuke("e5"))
    assert [paper.at(region) for region in ("e5", "e4", "d5", "d4")] == ["", "blue", "red", "BLUE"]
    assert (paper.state.mines, paper.state.powers["red"].ammunition, paper.actor) == ({}, 0, "blue")


def test_a_truce_forbids_nukes_and_terrorists():
    assert "truce" in armed(truce_rounds=1).refusal(Nuke("e5"))
    iraq = ScriptedGame(nation("iraq", "a1"), nation("red", "e5"), truce_rounds=1)
    assert "truce" in iraq.stand("iraq").refusal(Terrorise("e5"))


def test_one_mine_goes_on_any_claimed_square():
    paper = rich().draw("b1", "red")
    assert "is empty" in paper.refusal(Buy("mine", "c1"))
    paper.play(Buy("mine", "b1")).stand("red").play(Buy("mine", "e5"))
    assert "has a mine already" in paper.stand("blue").refusal(Buy("mine", "e5"))
    assert set(paper.rules.view(paper.state, "blue").mines) == {"b1", "e5"}


def test_a_hidden_mine_is_a_secret_until_it_goes_off():
    paper = rich(hidden_mines=True).draw("b1", "blue").stand("blue").play(Buy("mine", "b1"))
    assert not any(event.regions for event in paper.events if event.is_seen_by("red"))
    seen = [bool(paper.rules.view(paper.state, viewer).mines) for viewer in ("red", "blue", None)]
    assert seen == [False, True, False]
    assert paper.go(1, "b1").play(Fight(once=True), 3, 3, 1, 1).state.war.attack == 5000
    assert "b1" in paper.rules.view(paper.state, "red").mines
