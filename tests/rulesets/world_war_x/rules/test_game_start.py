"""The nations, and where they start."""

import pytest
from msgspec.structs import replace

from marchland.engine.scenario_check import scenario_problems
from marchland.rulesets.world_war_x.actions import Fight, Nuke, Place, Terrorise
from marchland.rulesets.world_war_x.tables import Nation, Tables, table_problems
from tests.builders import grid_map, proposed
from tests.rulesets.world_war_x.scripted_game import WWX, ScriptedGame, nation, scenario_of


def errors(scenario):
    return " ".join(p.message for p in scenario_problems(scenario, WWX) if p.severity == "error")


def test_everyone_starts_with_3000_and_a_conquered_square_of_choice_on_the_coast():
    paper = ScriptedGame(nation("red"), nation("blue"))
    assert "not on the coast" in paper.refusal(Place("c3"))
    assert "already Red’s" in paper.play(Place("a3")).refusal(Place("a3"))
    paper.play(Place("e1"))
    assert (paper.at("a3"), paper.at("e1"), paper.cash("red")) == ("RED", "BLUE", 3000)
    assert (paper.actor, paper.state.phase, paper.state.powers["red"].pawn) == ("red", "roll", "a3")


def test_the_coast_is_land_beside_sea_or_the_edge_but_not_beside_a_wall():
    map_ = grid_map("a b c d e", "f g ~h i j", "k l m n o", "p q #r s t", "u v w x y")
    inland = set("abcdefgijklmnopqstuvwxy") - set(
        ScriptedGame(*map(nation, "12"), map_=map_).board.static.land.coast
    )
    assert inland == set("lnqs")


def test_the_order_is_rolled_and_ties_roll_again():
    paper = ScriptedGame(
        *map(nation, ("red", "blue", "green")), turn_order="rolled", dice=(3, 5, 3, 1, 2)
    )
    assert paper.state.order == ["blue", "green", "red"]


@pytest.mark.parametrize(
    ("first", "second", "troops"), [("usa", "red", (5000, 7000)), ("red", "usa", (4000, 8000))]
)
def test_the_usa_has_1000_more_troops_in_any_war(first, second, troops):
    paper = ScriptedGame(nation(first, "a1"), nation(second, "b1")).go(1, "b1")
    war = paper.play(Fight(once=True), 2, 2, 3, 4).state.war
    assert (war.attack, war.defence) == troops


def test_japan_plays_only_as_the_ally_of_the_usa_and_without_its_bonus():
    usa, japan, red = nation("usa", "e5"), nation("japan", "a1"), nation("red", "b1")
    assert "only as the ally of USA" in errors(scenario_of(japan, red))
    assert "needs two sides" in errors(scenario_of(japan, usa))
    paper = ScriptedGame(japan, usa, red)
    assert (paper.board.side("usa"), paper.cash("japan")) == (["japan", "usa"], 6000)
    assert paper.go(1, "b1").play(Fight(once=True), 2, 2, 3, 4).state.war.attack == 4000


def test_russia_starts_with_a_base_and_no_ammunition():
    paper = ScriptedGame(nation("russia"), nation("red", "e5")).play(Place("a1"))
    assert paper.state.squares["a1"].base
    assert "no nuke" in paper.stand("russia").refusal(Nuke("e5"))


def test_germany_places_a_second_square_anywhere_on_the_coast_after_the_others():
    paper = ScriptedGame(nation("germany"), nation("red")).play(Place("a1")).play(Place("a2"))
    assert "not on the coast" in paper.refusal(Place("b2"))
    paper.play(Place("e5"))
    assert [paper.at(region) for region in ("a1", "a2", "e5")] == ["GERMANY", "RED", "GERMANY"]
    assert paper.state.powers["germany"].pawn == "a1"


def test_iraq_starts_with_two_trained_terrorists():
    paper = (
        ScriptedGame(nation("iraq", "a1"), nation("red", "e5")).go(1, "a2").play(Terrorise("e5"))
    )
    assert (paper.at("e5"), paper.state.powers["iraq"].terrorists) == ("red", 1)


def test_china_starts_with_2000_more():
    assert ScriptedGame(nation("china", "a1"), nation("red", "e5")).cash("china") == 5000


def test_a_custom_nation_is_built_from_the_same_effects():
    oz = Nation(id="oz", cash=1, territories=1, terrorists=3, bases=2, ammunition=4, mines=1)
    paper = ScriptedGame(
        nation("red", "a1", "a5", nation="oz"), nation("blue", "e5"), tables=Tables(nations=(oz,))
    )
    power = paper.state.powers["red"]
    assert (paper.cash("red"), power.terrorists, power.ammunition) == (3001, 3, 4)
    assert [square.base for square in paper.state.squares.values()] == [True, True, False]
    assert list(paper.state.mines) == ["a1"]


@pytest.mark.parametrize(
    ("fields", "words"),
    [({"ally": "oz"}, "own ally"), ({"ally": "x"}, "“x”"), ({"bases": 2}, "too few for 2 bases")],
)
def test_an_impossible_nation_is_refused(fields, words):
    (problem,) = table_problems(Tables(nations=(Nation(id="oz", **fields),)))
    assert words in problem.message


def test_a_scenario_places_pawns_camps_bases_and_mines():
    forces = {"c3": {"pawn": 1}, "a1": {"base": 1}, "a2": {"camp": 1}, "a3": {"mine": 1}}
    paper = ScriptedGame(nation("red", "a1", forces=forces), nation("blue", "e5"))
    assert [paper.at(region) for region in ("a1", "a2", "a3", "c3")] == ["RED", "red", "red", ""]
    assert (paper.state.powers["red"].pawn, list(paper.state.mines)) == ("c3", ["a3"])
    assert paper.board.has_working_base("red")


@pytest.mark.parametrize(
    ("forces", "words"),
    [
        ({"a1": {"tank": 1}}, "“tank”"),
        ({"a1": {"pawn": 1}, "a2": {"pawn": 1}}, "A nation has one"),
        ({"e5": {"camp": 1}}, "claimed by Red and Blue"),
    ],
)
def test_impossible_pieces_are_refused(forces, words):
    assert words in errors(scenario_of(nation("red", forces=forces), nation("blue", "e5")))


@pytest.mark.parametrize(
    ("row", "words"),
    [("a ~b", "two land regions"), ("a ~b c", "join islands"), ("a b", "3 starting squares")],
)
def test_a_map_with_too_little_land_is_refused_with_the_reason(row, words):
    assert words in errors(scenario_of(*map(nation, ("red", "blue", "green")), map_=grid_map(row)))


def test_set_up_for_me_keeps_a_chosen_nation_and_makes_the_game_end():
    blank = scenario_of(nation("china"), replace(nation("red", "a1"), name="Ada"))
    scenario = WWX.propose(blank)
    assert [(p.name, p.nation, p.owned) for p in scenario.players] == [
        ("China", "china", ()),
        ("Ada", "germany", ()),
    ]
    assert (
        scenario.options["round_limit"]
        > proposed(WWX, 2, grid_map("a b", "c d")).options["round_limit"]
        > 0
    )
    assert errors(scenario) == ""
