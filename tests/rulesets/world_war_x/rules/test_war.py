import json
from fractions import Fraction

import pytest

from marchland.cli import main
from marchland.engine.dice import SeededDice
from marchland.rulesets.world_war_x.actions import Buy, Fight
from marchland.rulesets.world_war_x.rules import war
from marchland.rulesets.world_war_x.rules.odds import mustered_odds, war_odds
from marchland.rulesets.world_war_x.state import War
from marchland.rulesets.world_war_x.tables import Tables
from tests.rulesets.world_war_x.scripted_game import LOSE, WIN, ScriptedGame, nation

ONCE = Fight(once=True)
# Attacker, defender, whether there is a mine; the attacker's chance and the winner's mean earnings.
REFERENCE = [
    ("red", "blue", False, 0.6307564824, 449.956344),
    ("usa", "blue", False, 0.7008145777, 490.256527),
    ("red", "usa", False, 0.5527398024, 435.830069),
    ("red", "blue", True, 0.5589287553, 422.336444),
]


def at_war(attacker="red", defender="blue", *, mine=False, **settings):
    paper = ScriptedGame(nation(attacker, "a1"), nation(defender, "b1", "e5"), **settings)
    if mine:
        paper.state.mines["b1"] = []
    return paper.go(1, "b1")


def troops(paper):
    return paper.state.war.attack, paper.state.war.defence


def test_the_attacker_and_then_the_owner_roll_two_dice_for_thousands():
    assert troops(at_war().play(ONCE, 1, 2, 6, 5)) == (3000, 11000)


def test_equal_armies_roll_again_and_add_until_they_differ():
    assert troops(at_war().play(ONCE, 1, 2, 2, 1, 3, 3, 5, 1, 1, 1, 2, 2)) == (11000, 13000)


def test_the_usa_s_bonus_counts_once_and_before_the_tie_test():
    assert troops(at_war("usa").play(ONCE, 1, 1, 1, 2, 2, 2, 1, 1)) == (7000, 5000)
    assert troops(at_war("usa").play(ONCE, 1, 1, 1, 1)) == (3000, 2000)


def test_by_the_house_rule_the_usa_s_bonus_counts_only_in_attack():
    assert troops(at_war("usa", even_nations=True).play(ONCE, 1, 1, 3, 3)) == (3000, 6000)
    assert troops(at_war("red", "usa", even_nations=True).play(ONCE, 1, 1, 3, 3)) == (
        2000,
        6000,
    )


def test_blows_alternate_from_the_attacker_until_one_side_has_no_troops():
    paper = at_war().play(ONCE, 3, 3, 4, 4)
    assert troops(paper.play(ONCE, 2)) == (6000, 6000)
    assert troops(paper.play(ONCE, 5)) == (1000, 6000)
    assert paper.play(ONCE, 6).state.war is None
    assert (paper.at("b1"), paper.cash("red"), paper.cash("blue")) == ("RED", 3100, 2900)


@pytest.mark.parametrize(
    ("conquered", "faces", "mark"),
    [(False, LOSE, "BLUE"), (False, WIN, "red"), (True, WIN, "RED"), (True, LOSE, "BLUE")],
)
def test_what_becomes_of_the_square(conquered, faces, mark):
    assert (
        ScriptedGame().draw("b1", "blue", conquered=conquered).attack("b1", *faces).at("b1") == mark
    )


def test_a_beaten_attacker_loses_only_money_and_stays():
    paper = at_war().play(Fight(), *LOSE)
    assert (paper.cash("red"), paper.cash("blue")) == (1900, 4100)
    assert (paper.at("a1"), paper.state.powers["red"].pawn, paper.actor) == ("RED", "b1", "red")


def test_a_loser_goes_ever_deeper_into_debt_and_cannot_spend():
    paper = ScriptedGame(tables=Tables(starting_cash=500)).draw("b1", "blue").draw("c1", "blue")
    assert paper.attack("b1", *LOSE).cash("red") == -600
    assert paper.pass_turn("blue").attack("c1", *LOSE).cash("red") == -1700
    assert "you have −$1,700" in paper.stand("red").refusal(Buy("terrorist"))


def test_a_mine_takes_1000_after_the_muster_and_stays():
    assert troops(at_war(mine=True).play(ONCE, 2, 2, 1, 2)) == (3000, 3000)
    assert "b1" in at_war(mine=True).play(Fight(), *WIN).state.mines
    assert not at_war(mine=True, single_use_mines=True).play(Fight(), *WIN).state.mines


def test_a_war_tells_each_side_s_luck():
    paper = at_war(mine=True).play(Fight(), *LOSE)
    assert [gamble for event in paper.events for gamble in paper.rules.gambles(event)] == [
        ("red", 0.558929, False),
        ("blue", 0.441071, True),
    ]


@pytest.mark.parametrize(("attacker", "defender", "mine", "win", "earnings"), REFERENCE)
def test_the_reference_figures(attacker, defender, mine, win, earnings):
    odds = war.odds_of_attack(at_war(attacker, defender, mine=mine).board, attacker, "b1")
    assert float(odds.win) == pytest.approx(win, abs=1e-10)
    assert float(odds.earnings) == pytest.approx(earnings, abs=1e-6)


def test_the_reference_figure_for_mustered_armies():
    odds = mustered_odds(Tables(), 2000, 3000)
    assert (odds.win, odds.earnings) == (Fraction(155, 216), Fraction(1625, 9))


@pytest.mark.parametrize(
    ("attacker", "defender", "mine", "tables"),
    [
        ("red", "blue", False, Tables()),
        ("red", "usa", True, Tables(muster_dice=1, losses_per_pip=700, mine_losses=2500)),
    ],
)
def test_20000_rolled_wars_agree_with_the_odds(attacker, defender, mine, tables):
    paper, dice, count = at_war(attacker, defender, mine=mine, tables=tables), SeededDice(1), 20_000
    wins = earnings = 0
    for _ in range(count):
        board = paper.draw("b1", defender).rules.board(paper.state)
        war.fight(board, War(defender), dice, once=False)
        wins += paper.state.squares["b1"].owner == attacker
        earnings += board.events[-1].figures["earnings"]
    odds = war_odds(tables, 0, 1000 * (defender == "usa"), mine=mine)
    # Three standard errors.
    assert wins / count == pytest.approx(float(odds.win), abs=0.0107)
    assert earnings / count == pytest.approx(float(odds.earnings), abs=6.5)


@pytest.mark.parametrize(
    ("flags", "win"),
    [
        ("", 0.6307564824),
        ("--attack-bonus 1000", 0.7008145777),
        ("--defend-bonus 1000", 0.5527398024),
        ("--mine", 0.5589287553),
        ("--attack-troops 2000 --defend-troops 3000", 155 / 216),
    ],
)
def test_the_odds_command(flags, win, capsys):
    assert main(["odds", "world-war-x", *flags.split(), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["win"] == pytest.approx(win, abs=1e-10)


@pytest.mark.parametrize(
    ("flags", "words"), [("--attack-bonus 999999", "at most"), ("--attack-troops 5", "both sides")]
)
def test_the_odds_command_says_what_is_wrong(flags, words, capsys):
    assert main(["odds", "world-war-x", *flags.split()]) == 1
    assert words in capsys.readouterr().err
