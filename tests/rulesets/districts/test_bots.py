from random import Random
from statistics import median

import pytest
from msgspec.structs import replace

from marchland.engine.game import Game
from marchland.engine.state_diff import to_plain
from marchland.engine.verify import verify
from marchland.files.storage import load, load_text
from marchland.files.yaml.write import to_yaml
from marchland.rulesets.districts.actions import Accept, Attack, Offer, Pass
from marchland.rulesets.districts.bots.strong import StrongBot
from tests.builders import play_out
from tests.rulesets.districts.scripted_game import DISTRICTS, ScriptedGame, scenario_of


@pytest.fixture(scope="module")
def shipped():
    return load("districts").content


def choice(table, bot):
    before = to_plain(table.state)
    (action,) = DISTRICTS.bots[bot](table.rules).plan(table.state, table.state.player, Random(1))
    assert to_plain(table.state) == before
    return action


def test_the_median_bot_game_lasts_twenty_to_fifty_rounds(shipped):
    bots = dict.fromkeys(shipped.by_id, "steady")
    outcomes = [play_out(shipped, bots, seed, 200) for seed in range(25)]
    assert all(outcome.result for outcome in outcomes)
    assert 20 <= median(outcome.rounds for outcome in outcomes) <= 50


@pytest.mark.parametrize(("bot", "mode"), [("steady", "crowd"), ("strong", "hot-seat")])
def test_bots_use_all_of_the_rules(shipped, tmp_path, bot, mode):
    scenario = replace(shipped, options=shipped.options | {"mode": mode})
    bots = dict(zip(shipped.by_id, [bot, "steady"] * 4, strict=True))
    play_out(scenario, bots, 3, 200, tmp_path / "game.yaml")
    game = load(tmp_path / "game.yaml").content
    kinds = {e.kind for step in game.history for e in step.events if bots.get(e.player) == bot}
    assert game.result
    assert kinds >= {"capture", "offer", "ceasefire"}


@pytest.mark.parametrize("bot", ["steady", "strong"])
def test_on_its_last_chance_a_bot_takes_the_likeliest_rescue(bot):
    table = ScriptedGame(points={"g2": 1, "t3": 1, "s4": 30}, reserves={"t3": 1, "s4": 5})
    table.hit("g1", 5)
    assert choice(table, bot) == Attack("t3")


def test_strong_sees_a_prize_three_districts_away_and_steady_does_not():
    rows = ("r3 r2 r1 s1 q1 q2 g1",)
    points = {"r3": 30, "r2": 0, "r1": 0, "q1": 2, "q2": 0, "s1": 30, "g1": 30}
    reserves = dict.fromkeys(points, 1) | {"g1": 99}
    table = ScriptedGame(rows=rows, points=points, reserves=reserves, reserve_floor=0)
    assert (choice(table, "strong"), choice(table, "steady")) == (Attack("r1"), Attack("q1"))


def test_strong_takes_the_district_from_which_a_rival_threatens_its_resources():
    points = {"r1": 0, "s1": 0, "s2": 30, "g1": 0, "g2": 0, "g3": 30}
    reserves = {"r1": 1, "s2": 1, "g1": 2, "g2": 99}
    table = ScriptedGame(
        rows=("r1 s1 s2 g1 g2 g3",), points=points, reserves=reserves, reserve_floor=0
    )
    assert choice(table, "strong") == Attack("g1")


def test_strong_still_decides_with_no_budget():
    table = ScriptedGame(points={"g3": 9})
    assert StrongBot(table.rules, budget=0).plan(table.state, "sweden", Random(1)) == [Attack("g3")]


def at_peace(**fields):
    """Sweden to move, in a ceasefire with Germany, its only neighbour."""
    table = ScriptedGame(reserve_floor=0, **fields)
    table.make_peace("germany")
    table.skip_to("sweden")
    return table


@pytest.mark.parametrize("bot", ["easy", "steady", "strong"])
@pytest.mark.parametrize(
    ("points", "reserve", "action"), [(4, 1, Pass()), (40, 8, Pass()), (40, 1, Attack("g1"))]
)
def test_a_bot_keeps_its_word_unless_a_breach_clearly_pays(bot, points, reserve, action):
    table = at_peace(points={"g1": points}, reserves={"g1": reserve, "g3": 9})
    assert choice(table, bot) == action


def offered_peace(betrayer="", wealth=4):
    """Germany to move, with an offer from Sweden, which it cannot harm but has to fear."""
    reserves = {"s2": 99, "s4": 99, "t1": 99, "t3": 99, "g1": 1}
    table = ScriptedGame(points={"s1": wealth}, reserves=reserves, resource_floor=0)
    if betrayer:
        table.make_peace("germany")
        table.skip_to(betrayer, 2)
        table.hit("g3" if betrayer == "sweden" else "s4", 0)
        table.skip_to("sweden", 9)
        assert not table.state.penalties
    table.play(Offer("germany"))
    return table


@pytest.mark.parametrize("bot", ["easy", "steady", "strong"])
def test_a_bot_makes_no_peace_with_its_betrayer_or_a_runaway_leader(bot):
    assert choice(offered_peace(), bot) == Accept("sweden")
    assert choice(offered_peace(betrayer="germany"), bot) == Accept("sweden")
    assert choice(offered_peace(betrayer="sweden"), bot) != Accept("sweden")
    assert choice(offered_peace(wealth=30), bot) != Accept("sweden")


def test_a_breach_is_saved_and_a_game_that_recorded_none_still_verifies():
    game = Game.start(DISTRICTS, scenario_of(), 1)
    for action in Offer("germany"), Accept("sweden"), Attack("s2"):
        game.play(game.to_act[0], action)
    text = to_yaml(game)
    assert "\nversion: 2" in text
    assert load_text(text, "game").content.state.breaches == {"germany": ["sweden"]}
    assert verify(game) == ([], 0)
    last = game.history[-1]
    changes = tuple(it for it in last.changes if it.path[0] != "breaches")
    game.history[-1], game.state.breaches = replace(last, changes=changes), {}
    assert verify(game) == ([], 0)
