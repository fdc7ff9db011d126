"""What the charts, the lab and the rules page ask of the game."""

import pytest
from msgspec.structs import replace

from marchland.engine.game import Game
from marchland.files.storage import load, load_text
from marchland.files.yaml.write import to_yaml
from marchland.rulesets.world_war_x.tables import Tables
from tests.builders import play_at_random
from tests.rulesets.world_war_x.scripted_game import WWX, ScriptedGame, nation, scenario_of


def test_measures_are_the_score():
    paper = ScriptedGame().go(1, "b1")
    assert paper.rules.measures(paper.state) == {
        "Conquered squares": {"red": 1, "blue": 1},
        "Camps": {"red": 1, "blue": 0},
        "Cash": {"red": 3000, "blue": 3000},
    }


@pytest.mark.parametrize("steps", [3, 90, 250])
def test_a_position_becomes_a_scenario_that_starts_from_it(steps):
    game = play_at_random(Game.start(WWX, load("world-war-x").content, 2), steps)
    scenario = load_text(to_yaml(game.rules.as_scenario(game.state)), "scenario").content
    again = Game.start(WWX, scenario, 1)
    assert again.rules.position(again.state) == game.rules.position(game.state)
    before, after = game.rules.board(game.state), again.rules.board(again.state)
    for player in before.survivors:
        assert set(after.side(player)) == set(before.side(player))
        assert after.cash(player) == max(0, before.cash(player))
    assert scenario.options["round_limit"] == 31 - game.state.round


def test_a_handicap_changes_one_seats_troops_in_attack():
    scenario = scenario_of(nation("usa"), nation("red", nation="usa"), nation("china"))
    stronger = WWX.handicap(scenario, "red", 2)
    assert stronger.text == "Red: extra troops in attack 1,000 → 3,000, with the nations evened out"
    nations = WWX.rules(stronger.scenario).static.nations
    assert (nations["red"].attack_troops, nations["usa"].attack_troops) == (3000, 1000)
    as_written = WWX.rules(replace(stronger.scenario, options={})).static.nations["red"]
    assert (as_written.attack_troops, as_written.troops) == (1000, 1000)
    assert WWX.handicap(scenario, "china", -1) is None


def test_the_rules_page_has_the_scenario_s_numbers_and_marks_them_as_supplied():
    def training(tables):
        rules = [r for chapter in WWX.rulebook(scenario_of(tables=tables)) for r in chapter.rules]
        return next(rule for rule in rules if "trains for" in rule.text)

    written, changed = training(Tables()), training(Tables(training_turns=1))
    assert ("3 turns" in written.text, "1 turn," in changed.text) == (True, True)
    assert (written.source, changed.source) == ("written", "supplied")
