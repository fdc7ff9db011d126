from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from marchland.engine.state_diff import to_plain
from marchland.files.storage import load
from marchland.lab.playout import Playout
from marchland.mapping.generators import hex_grid
from marchland.rulesets.world_war_x.actions import Answer, Buy, Move, Nuke, OfferEnd, RollToMove
from marchland.rulesets.world_war_x.bots.landing_squares import LandingSquares
from marchland.rulesets.world_war_x.rules import movement
from tests.builders import grid_map, play_out, proposed
from tests.rulesets.world_war_x.scripted_game import WWX, ScriptedGame, nation, scenario_of

BOTH = pytest.mark.parametrize("bot", ["steady", "strong"])


def choice(paper, bot, seed=0):
    before = to_plain(paper.state)
    (action,) = WWX.bots[bot](paper.rules).plan(paper.state, paper.actor, Random(seed))
    assert to_plain(paper.state) == before
    return action


def test_steady_bots_use_every_item_and_ally():
    shipped, used = load("world-war-x").content, Counter()
    scenario = replace(shipped, options=shipped.options | {"even_nations": False})
    for seed in range(3):
        playout = Playout(scenario, dict.fromkeys(scenario.by_id, "steady"), seed)
        assert playout.play(30, recorded=True).result
        for step in playout.game.history[1:]:
            used.update([step.action.get("item", step.action["do"])])
            used.update(event.kind for event in step.events if event.kind == "alliance")
        board = playout.game.rules.board(playout.game.state)
        # Bots that only raid each other leave about ten.
        assert sum(board.score(player)[0] for player in board.survivors) > 25
    wanted = {"terrorist", "mine", "ammunition", "base", "terrorise", "nuke", "fight", "alliance"}
    assert wanted - used.keys() == set()


@BOTH
@pytest.mark.parametrize(
    "options",
    [
        {"round_limit": 0, "settle_camps": False, "stop_to_attack": False},
        {"straight_moves": True, "truce_rounds": 2},
        {"hidden_mines": True, "single_use_mines": True},
    ],
)
def test_bots_finish_a_game_under_any_rules(bot, options):
    scenario = proposed(WWX, 3, hex_grid(4, 4))
    scenario = replace(scenario, options=scenario.options | options)
    assert play_out(scenario, dict.fromkeys(scenario.by_id, bot), 1, 90).result


@BOTH
def test_a_bot_beats_a_random_one_and_plays_the_same_game_again(bot):
    scenario = scenario_of(round_limit=12, settle_camps=True, stop_to_attack=True)
    bots = {"red": "random", "blue": bot}
    first, again = ([play_out(scenario, bots, seed, 12) for seed in range(5)] for _ in range(2))
    assert first == again
    assert [outcome.result.winners for outcome in first].count(("blue",)) >= 4


@BOTH
def test_a_bot_attacks_the_square_without_a_mine(bot):
    paper = ScriptedGame(nation("red", "a1"), nation("blue", "e5", "b1", "a2"), round_limit=1)
    for mined, other in (("b1", "a2"), ("a2", "b1")):
        paper.state.mines, paper.state.phase = {mined: []}, "roll"
        assert choice(paper.play(RollToMove(), 1), bot) == Move(other)


def test_strong_takes_the_square_that_it_can_keep():
    rivals = nation("blue", "g", "d", "b")
    paper = ScriptedGame(nation("red", "c"), rivals, map_=grid_map("a b c d e f g"), round_limit=1)
    paper.state.powers["blue"].pawn = "g"
    paper.play(RollToMove(), 1)
    # After Red's last move Blue can still reach d, but not b, which lies behind Red's c.
    assert {choice(paper, "strong", seed) for seed in range(6)} == {Move("b")}


def test_a_nuke_goes_where_it_does_most_harm():
    paper = ScriptedGame(nation("russia", "a1"), nation("blue", "e1", "c3", "c4", "d4", "b4"))
    assert choice(paper.stand("russia"), "steady") == Buy("ammunition")
    paper.state.powers["russia"].ammunition = 1
    assert choice(paper, "steady") == Nuke("c4")


@pytest.mark.parametrize(("land", "agrees"), [(("e5", "e4"), True), (("e5",), False)])
def test_a_bot_agrees_to_end_only_if_it_wins_or_cannot(land, agrees):
    paper = ScriptedGame(nation("red", "a1"), nation("blue", *land), round_limit=30).draw(
        "a2", "red"
    )
    assert choice(paper.play(OfferEnd()), "steady") == Answer(agrees)


@pytest.mark.parametrize("stops", [False, True])
def test_the_estimate_of_reach_misses_no_move_and_is_exact_for_short_ones(stops):
    paper = ScriptedGame(
        nation("red", "a1"), nation("blue", "b2", "c2", "d4"), stop_to_attack=stops
    )
    reach = LandingSquares(paper.board, "red")
    for start in paper.board.static.land.graph:
        for roll, goals in enumerate(reach.goals(start), 1):
            exact = set(movement.routes(paper.board, "red", roll, start))
            assert exact == set(goals) if roll < 5 else exact <= set(goals)


def test_steady_raids_from_the_start_in_a_duel():
    paper = ScriptedGame(
        nation("red", "a1"), nation("blue", "e5", "b1"), round_limit=30, settle_camps=True
    )
    assert choice(paper.draw("a2", "red").play(RollToMove(), 1), "steady") == Move("b1")
