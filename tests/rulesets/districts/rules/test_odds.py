import json
from fractions import Fraction

import pytest

from marchland.cli import main
from marchland.engine.dice import SeededDice
from marchland.rulesets.districts.actions import Attack, Post
from marchland.rulesets.districts.rules.odds import chance_to_qualify, chance_to_take
from marchland.rulesets.districts.rules.turns import initial_state
from tests.rulesets.districts.scripted_game import ScriptedGame

REFERENCE = {
    4: [80, 70, 60, 25, 20, 15, 10, 5, 0],
    6: [80, 70, 60, 50, 40, 15, 10, 5, 0],
    9: [80, 70, 60, 50, 40, 30, 20, 10, 0],
}


@pytest.mark.parametrize("attack", REFERENCE)
def test_reference_figures(attack):
    assert [100 * chance_to_take(attack, reserve) for reserve in range(1, 10)] == REFERENCE[attack]


@pytest.mark.parametrize("round_", [1, 9, 10, 34])
def test_nineteen_posts_in_a_hundred_qualify(round_):
    assert chance_to_qualify(round_) == Fraction(19, 100)


@pytest.mark.parametrize(
    ("mode", "round_", "reserve"), [("hot-seat", 1, 6), ("hot-seat", 12, 3), ("crowd", 8, 4)]
)
def test_rolled_attacks_agree_with_the_exact_odds(mode, round_, reserve):
    rules = ScriptedGame(rows=("s1 g1 g2",), mode=mode, reserves={"g1": reserve}).rules
    action = Post(Attack("g1"), repeat=True) if mode == "crowd" else Attack("g1")
    dice, battles, taken = SeededDice(round_), 20_000, 0
    for _ in range(battles):
        state = initial_state(rules.static, ["sweden", "germany"])
        state.round = round_
        rules.apply(state, "sweden", action, dice)
        taken += state.owners["g1"] == "sweden"
    exact = float(rules.static.chance("sweden", reserve, round_))
    assert taken / battles == pytest.approx(exact, abs=3 * (exact * (1 - exact) / battles) ** 0.5)


def test_the_command_takes_a_nation_and_names_a_bad_one(capsys):
    assert main(["odds", "districts", "--attack", "Canada", "--reserve", "4", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["win"] == 0.25
    assert main(["odds", "districts", "--attack", "Kanada", "--reserve", "4"]) == 1
    assert "canada" in capsys.readouterr().err
