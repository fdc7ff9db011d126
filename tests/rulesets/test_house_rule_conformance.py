"""Every game conforms under house rules drawn at random, played at random and by its bots.

`MARCHLAND_HOUSE_RULE_SEEDS` asks for more of them.
"""

import os
from functools import cache

import pytest

from marchland.engine.house_rules.check import features_used
from marchland.engine.house_rules.rulebook import full_rulebook
from marchland.engine.scenario_check import scenario_problems
from marchland.engine.verify import verify
from marchland.lab.simulation import Simulation
from marchland.mapping.generators import hex_grid
from marchland.rulesets import rulesets
from tests.builders import proposed
from tests.rulesets.random_house_rules import with_random_house_rules
from tests.rulesets.test_conformance import conforms

SEEDS = range(int(os.environ.get("MARCHLAND_HOUSE_RULE_SEEDS", "3")))
TAKERS = sorted(id_ for id_, it in rulesets().items() if it.house_rules.meanings)


@cache
def plain(ruleset):
    return proposed(rulesets()[ruleset], 4, hex_grid(7, 6))


@pytest.mark.parametrize(
    ("ruleset", "seed"), [*((id_, n) for id_ in TAKERS for n in SEEDS), ("great-war", 0)]
)
def test_random_play(ruleset, seed):
    scenario = with_random_house_rules(plain(ruleset), seed)
    assert full_rulebook(scenario, rulesets()[ruleset])
    conforms(scenario)


@pytest.mark.parametrize(("ruleset", "seed"), [(id_, n) for id_ in TAKERS for n in SEEDS])
def test_bots_play_legally_and_teams_win_whole(ruleset, seed):
    scenario = with_random_house_rules(plain(ruleset), 1000 + seed)
    bots = dict.fromkeys(scenario.by_id, "steady")
    simulation = Simulation(scenario, bots, 1, seed, 10)
    (outcome,) = simulation.outcomes(1)
    assert not outcome.failure
    game = simulation.replay(0)
    assert game.rules.why_impossible(game.state) == ""
    assert verify(game) == ([], 0)
    team = {it.id for it in scenario.players if it.team}
    assert not game.result or team & set(game.result.winners) in (team, set())


@pytest.mark.parametrize("ruleset", sorted(rulesets()))
def test_a_rule_that_a_game_does_not_take_is_a_warning(ruleset):
    game, scenario = rulesets()[ruleset], with_random_house_rules(plain(ruleset), 1)
    warned = [it.path for it in scenario_problems(scenario, game) if "does not take" in it.message]
    ignored = [path for key, path, _ in features_used(scenario) if not game.house_rules.takes(key)]
    assert ignored
    assert set(warned) <= set(ignored)
    assert {path[:2] for path in ignored if path[0] != "players"} <= {path[:2] for path in warned}
