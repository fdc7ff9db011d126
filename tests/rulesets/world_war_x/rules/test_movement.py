from random import Random

import pytest

from marchland.rulesets.world_war_x.actions import Buy, EndTurn, Move, RollToMove
from marchland.rulesets.world_war_x.rules.path_search import exact_paths
from tests.builders import grid_map
from tests.rulesets.world_war_x.scripted_game import ScriptedGame, nation


def test_a_pawn_moves_exactly_the_roll_and_never_diagonally():
    paper = ScriptedGame().play(RollToMove(), 1)
    assert {action.region for action in paper.rules.actions(paper.state, "red")} == {"a2", "b1"}
    assert paper.refusal(Move("b2")) == "b2 is 2 steps away, and you rolled 1."
    assert paper.goals(2) == {"a3", "b2", "c1"}


def test_a_move_may_bend_but_visits_no_square_twice():
    assert "b1" in ScriptedGame().goals(3)
    corridor = ScriptedGame(nation("red", "a"), nation("blue", "e"), map_=grid_map("a b c d e"))
    assert corridor.goals(3) == {"d"}
    assert "exactly 3 steps" in corridor.play(RollToMove(), 3).refusal(Move("b"))


def test_an_empty_square_becomes_a_camp_marked_with_small_initials():
    paper = ScriptedGame().go(2, "c1")
    assert (paper.at("c1"), paper.at("b1")) == ("red", "")
    position = paper.rules.position(paper.state)
    assert (position.captions["c1"], position.captions["a1"], position.pale) == ("re", "RE", {"c1"})


@pytest.mark.parametrize("conquered", [False, True])
def test_an_occupied_square_means_war(conquered):
    paper = ScriptedGame().draw("b1", "blue", conquered=conquered).go(1, "b1")
    assert paper.state.war.defender == "blue"
    assert "Fight the war" in paper.refusal(EndTurn())


def test_only_own_and_allied_territory_can_be_passed():
    players = nation("usa", "a1"), nation("japan", "e1"), nation("red", "e5")
    paper = ScriptedGame(*players).draw("b1", "japan").draw("a2", "red")
    assert paper.goals(2) == paper.draw("b1", "usa").goals(2) == {"c1", "b2"}
    assert "block the way" in paper.play(RollToMove(), 2).refusal(Move("a3"))


def test_pawns_do_not_block():
    paper = ScriptedGame()
    paper.state.powers["blue"].pawn = "b1"
    assert "c1" in paper.goals(2)
    assert paper.go(1, "b1").at("b1") == "red"


def test_with_no_legal_move_the_pawn_stays_and_may_still_buy():
    paper = ScriptedGame().draw("b1", "blue").draw("a2", "blue").play(RollToMove(), 4)
    assert (paper.events[-1].kind, paper.state.powers["red"].pawn) == ("stuck", "a1")
    assert paper.play(Buy("terrorist")).actor == "blue"


@pytest.mark.parametrize(
    ("owner", "settles", "mark"),
    [("usa", False, "usa"), ("usa", True, "USA"), ("japan", True, "japan")],
)
def test_landing_on_a_friendly_camp_does_nothing_but_by_the_house_rule(owner, settles, mark):
    players = nation("usa", "a1"), nation("japan", "e1"), nation("red", "e5")
    paper = ScriptedGame(*players, settle_camps=settles).draw("b1", owner).go(1, "b1")
    assert (paper.at("b1"), paper.state.phase) == (mark, "act")


def test_house_rules_of_movement():
    assert "b1" not in ScriptedGame().draw("b1", "blue").goals(2)
    assert ScriptedGame(stop_to_attack=True).draw("b1", "blue").goals(2) == {"b1", "b2", "a3"}
    assert ScriptedGame(straight_moves=True).goals(3) == {"d1", "a4"}
    truce = ScriptedGame(truce_rounds=2).draw("b1", "blue").play(RollToMove(), 1)
    assert "until round 3" in truce.refusal(Move("b1"))


@pytest.mark.parametrize("seed", range(40))
def test_the_path_search_finds_what_trying_every_path_finds(seed):
    random, names = Random(seed), "abcdefghijk"
    pairs = [(a, b) for a in names for b in names if a < b and random.random() < 0.3]
    graph = {n: [a if b == n else b for a, b in pairs if n in (a, b)] for n in names}
    walls, walks = set(random.sample(names[1:], 2)), [("a",)]
    for steps in range(1, 7):
        walks = [(*w, n) for w in walks if w[-1] not in walls for n in graph[w[-1]] if n not in w]
        found = exact_paths(graph, "a", steps, lambda square: square not in walls)
        assert set(found) == {walk[-1] for walk in walks}
        assert all(("a", *path) in walks for path in found.values())
