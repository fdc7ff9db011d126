"""Alliances, endings and the referee."""

import pytest

from marchland.rulesets.world_war_x.actions import (
    Answer,
    Buy,
    OfferAlliance,
    OfferEnd,
    Resign,
    RollToMove,
    Ruling,
)
from marchland.rulesets.world_war_x.state import Square
from tests.rulesets.world_war_x.scripted_game import WIN, ScriptedGame, nation

YES, NO = Answer(agrees=True), Answer(agrees=False)


def three(**options):
    return ScriptedGame(nation("red", "a1"), nation("blue", "b1"), nation("green", "a2"), **options)


def test_allies_share_one_purse_and_their_earnings():
    paper = three().play(OfferAlliance("red", "blue")).play(YES).attack("a2", *WIN)
    assert paper.cash("red") == paper.cash("blue") == 7200
    assert paper.play(Buy("base", "a1")).cash("blue") == 2200


def test_allies_cannot_fight_each_other():
    paper = three().play(OfferAlliance("red", "blue")).play(YES).go(1, "b1")
    assert (paper.state.war, paper.at("b1")) == (None, "BLUE")


def test_an_alliance_needs_consent():
    paper = three().play(OfferAlliance("red", "blue"))
    assert "Blue must answer" in paper.refusal(RollToMove())
    assert (len(paper.play(NO).board.sides), paper.actor) == (3, "red")


def test_an_alliance_can_be_made_at_any_time_even_in_a_war_or_another_s_turn():
    paper = three().go(1, "b1").play(OfferAlliance("red", "blue")).play(YES)
    assert (paper.events[-1].kind, paper.state.phase) == ("peace", "act")
    paper = three().play(OfferAlliance("blue", "green")).play(YES).play(YES)
    assert (paper.board.side("green"), paper.actor) == (["blue", "green"], "red")


def test_a_nation_with_no_land_at_the_end_of_its_turn_is_out_and_the_last_one_wins():
    paper = ScriptedGame(nation("red", "a1"), nation("blue", "b1")).attack("b1", *WIN)
    assert paper.pass_turn("red").state.result is None
    assert paper.pass_turn("blue").state.result.winners == ("red",)


def test_the_game_ends_when_only_allies_are_left_and_they_score_apart():
    paper = three().draw("e5", "blue", conquered=True).play(OfferAlliance("red", "blue")).play(YES)
    assert paper.stand("green").play(Resign()).state.result.winners == ("blue",)


def test_all_must_agree_to_end_early():
    assert three().play(OfferEnd()).play(YES).play(NO).state.result is None


@pytest.mark.parametrize(
    ("conquered", "camps", "cash", "winners"),
    [
        ("green", "blue", "red", ("green",)),
        ("", "blue", "red", ("blue",)),
        ("", "", "red", ("red",)),
        ("", "", "", ("red", "blue", "green")),
    ],
)
def test_most_conquered_squares_wins_then_camps_then_cash(conquered, camps, cash, winners):
    paper = three()
    if conquered:
        paper.draw("e5", conquered, conquered=True)
    if camps:
        paper.draw("e1", camps).draw("e2", camps)
    if cash:
        paper.board.pay(cash, 1)
    assert paper.play(OfferEnd()).play(YES).play(YES).state.result.winners == winners


def test_the_round_limit_ends_the_game_after_the_last_player():
    paper = ScriptedGame(round_limit=2).pass_turn("red").pass_turn("blue").pass_turn("red")
    assert paper.state.result is None
    assert "time ran out" in paper.pass_turn("blue").state.result.reason


def test_the_referee_edits_cash_items_and_squares_in_the_log():
    paper = ScriptedGame()
    assert "changes nothing" in paper.refusal(Ruling())
    assert "0 nukes to lose" in paper.refusal(Ruling(nation="red", ammunition=-1))
    paper.play(Ruling("Oil", "blue", -500, 2, 0, "c3", Square("red", conquered=True), mine=True))
    assert (paper.cash("blue"), paper.at("c3"), list(paper.state.mines)) == (2500, "RED", ["c3"])
    assert "Blue gets 2 terrorists. Blue loses $500" in paper.events[0].text
    assert paper.events[0].detail == "Entered by Red: Oil"
