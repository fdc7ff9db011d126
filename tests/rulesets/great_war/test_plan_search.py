from random import Random

import pytest

from marchland.rulesets.great_war import actions as o
from marchland.rulesets.great_war.bots.military import plan_search
from marchland.rulesets.great_war.bots.military.plan_evaluator import PlanEvaluator
from marchland.rulesets.great_war.bots.profiles import STEADY, STRONG
from tests.rulesets.great_war.test_bots import advice, run, wanting
from tests.rulesets.great_war.two_power_war import TwoPowerWar, general, infantry


def attacks(front, profile=STRONG):
    moves = (it for it in advice(front, "red", "army", profile=profile) if isinstance(it, o.Move))
    return [it for it in moves if it.units and it.to.startswith("b")]


def test_it_attacks_a_weak_zone_and_leaves_strong_trenches_alone():
    assert attacks(TwoPowerWar({"r3": infantry(12)}, {"b3": infantry(2)}))
    assert not attacks(
        TwoPowerWar({"r3": infantry(9)}, {"b3": infantry(15), "b6": infantry(15)}).wait(4)
    )


@pytest.mark.parametrize("profile", [STEADY, STRONG])
def test_it_brings_troops_from_the_rear_into_the_same_months_attack(profile):
    red = {"red": {"leaders": [general("Roth", "r2")], "goals": wanting("b3")}}
    front = TwoPowerWar({"r2": infantry(14), "r3": infantry(2)}, {"b3": infantry(3)}, nations=red)
    # In winter the march might not arrive in time.
    front.wait(5)
    assert run(front, 1, "army", profile=profile).holder("b3") == "red"


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("work", [20, STRONG.work])
def test_its_orders_are_legal_repeatable_and_within_the_budget(monkeypatch, seed, work):
    random, games = Random(seed), []

    def troops(side):
        return {f"{side}{n}": infantry(random.randint(1, 12)) for n in (2, 3, 5, 6)}

    def watched(*arguments):
        games.append(PlanEvaluator(*arguments))
        return games[-1]

    monkeypatch.setattr(plan_search, "PlanEvaluator", watched)
    front, profile = TwoPowerWar(troops("r"), troops("b")), STRONG._replace(work=work)
    orders = advice(front, "red", "army", profile=profile)
    assert front.refusal("red", *orders) == ""
    assert advice(front, "red", "army", profile=profile) == orders
    # The plan that it is weighing when the budget ends is finished.
    assert 0 < games[0].work < work + 30
