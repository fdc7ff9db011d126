"""Battles, moments, rounds and highlights, read from recorded games."""

from pathlib import Path

import pytest
from msgspec.structs import replace

from marchland.engine.dice import TypedRolls
from marchland.engine.events import GAME_MASTER, Event
from marchland.engine.game import Game
from marchland.engine.house_rule_model import Condition, HouseRules, ScenarioEvent
from marchland.engine.interface.map_position import Position
from marchland.engine.story.battles import battles_of, continued
from marchland.engine.story.highlights import story_of
from marchland.engine.story.moments import moments_of
from marchland.engine.timeline import Timeline
from marchland.engine.verify import verify
from marchland.files.storage import load
from marchland.rulesets.great_war.actions import DeclareWar, Sheet
from marchland.rulesets.great_war.rules.game_master import Preside, Publish, roll_back
from marchland.rulesets.sc.actions import Buy, Duel, EndTurn, FightAll, Move, Resign
from marchland.rulesets.sc.tables import ALL_UNITS
from tests.builders import SC, grid_map, sc_scenario, seat
from tests.rulesets.great_war.small_game import GREAT_WAR, three_powers

STORED = Path(__file__).parent.parent / "files" / "version_1"


def units(game, region, owner):
    found = game.state.units.items()
    return tuple(n for n, unit in found if (unit.region, unit.owner) == (region, owner))


def play(game, action, *faces):
    """Play for whoever is to act, and return the battles."""
    before = game.state
    step = game.play(game.to_act[0], action, TypedRolls(faces))
    return battles_of(game.rules.reporter(), step.events, before, game.state)


def end_round(game):
    number = game.state.round
    while game.state.round == number:
        play(game, Buy() if game.state.phase == "buy" else EndTurn())


def facing(red, blue, *others):
    players = seat("red", "a", {"b": red}), seat("blue", "d", {"c": blue}), *others
    game = Game.start(SC, sc_scenario(grid_map("a b c d e f"), *players), 1)
    play(game, Move(units(game, "b", "red"), ("c",)))
    return game


def test_each_die_fells_the_unit_that_its_event_names():
    game = facing({"infantry": 3, "tank": 3}, {"infantry": 2, "tank": 3})
    (report,) = play(game, FightAll("c"), 6, 1, 1, 6, 1, 6)
    symbols = {n: it.symbol for army in report.armies for n, it in army.units.items()}
    assert len(report.exchanges) == 6
    for exchange in report.exchanges:
        attacker, target = exchange.dueling
        words = exchange.event.text.lower().split()
        assert (words[0], words[-1]) == (symbols[attacker], symbols[target])
        assert exchange.fallen == ((target,) if exchange.event.figures["hit"] else (attacker,))
    left = len(units(game, "c", "red")), len(units(game, "c", "blue"))
    assert (report.strengths()[0], report.strengths()[-1]) == ((6, 5), left)


def test_duels_one_by_one_make_one_battle():
    game, report = facing({"tank": 3}, {"infantry": 2}), None
    for face in (6, 1, 1):
        assert not (report and report.is_over)
        fresh = [n for n in units(game, "c", "red") if not game.state.units[n].attacked]
        (part,) = play(game, Duel(fresh[0], units(game, "c", "blue")[0]), face)
        report = continued(game.rules.reporter(), report, part)
    assert report.strengths() == [(3, 2), (2, 2), (2, 1), (2, 0)]
    assert report.is_over


def test_a_flyer_that_was_shot_down_does_not_meet_the_next_guns():
    guns = {"b": {"sam-site": 1}, "c": {"sam-site": 1}}
    players = seat("red", "a", {"a": {"bomber": 2}}), seat("blue", "d", guns)
    one_shot = [replace(it, shots=1) for it in ALL_UNITS]
    game = Game.start(SC, sc_scenario(grid_map("a b c d"), *players, units=one_shot), 1)
    first, second = play(game, Move(units(game, "a", "red"), ("b", "c")), 1, 1)
    assert (first.strengths(), second.strengths()) == ([(1, 2), (1, 1)], [(1, 1), (1, 0)])


def test_a_breach_and_a_nuke_have_a_place_and_a_victim():
    scenario = sc_scenario(grid_map("a b c d"), seat("red", "a"), seat("blue", "d"))
    before = Position(owners={"b": "red", "c": "blue", "d": "blue"})
    after = Position(owners={"a": "red", "b": "red", "c": "red"})
    events = [
        Event("breach", "red", "Red broke its word"),
        Event("capture", "red", "Red took c", regions=("b", "c")),
        Event("nuke", "red", "Red nuked d", regions=("c", "d")),
    ]
    assert [it[:4] for it in moments_of(scenario, events, before, after)] == [
        ("breach", "red", "blue", ("b", "c")),
        ("nuke", "red", "blue", ("c", "d")),
        ("capture", "red", "blue", ("c",)),
    ]


def test_a_story_ranks_by_the_round_of_each_fall_and_names_the_highlights():
    others = seat("green", "e", {"e": {"infantry": 1}}), seat("gold", "f", {"f": {"infantry": 1}})
    game = facing({"tank": 4}, {"infantry": 2}, *others)
    play(game, FightAll("c"), 1, 1)
    end_round(game)
    play(game, Move(units(game, "c", "red"), ("d",)))
    end_round(game)
    play(game, EndTurn())
    play(game, EndTurn())
    play(game, Resign())
    end_round(game)
    play(game, EndTurn())
    play(game, Resign())
    story = story_of(game)
    finish = [(it.player, it.place, it.fell_in and it.fell_in.number) for it in story.placings]
    assert finish == [("red", 1, None), ("green", 2, 4), ("gold", 3, 3), ("blue", 4, 2)]
    assert [it.position.owners.get("d") for it in story.rounds[:3]] == ["blue", "blue", "red"]
    assert [it.text for it in story.rounds[2].headlines] == ["Blue is out", "d has fallen"]
    turn, battle, luck = story.highlights
    assert (turn.player, turn.round, turn.detail) == ("red", 1, "Red took c")
    assert (battle.round, battle.detail) == (1, "4 against 2: 2 destroyed, 0 lost")
    assert (luck.player, luck.detail[:10]) == ("red", "Won 2 of 2")


@pytest.mark.parametrize("name", ["sc", "world-war-x", "districts", "great-war"])
def test_a_game_stored_by_the_release_has_a_story_and_still_verifies(name, monkeypatch):
    game = load(STORED / f"{name}.game.yaml").content
    assert verify(game).problems == []
    monkeypatch.setattr(type(game.rules), "apply", None)
    story = story_of(game)
    assert {it.player for it in story.placings} == {it.id for it in game.scenario.seats}
    timeline = Timeline(game)
    for round_ in story.rounds:
        timeline.seek(round_.step)
        assert round_.position.owners == game.rules.position(timeline.state).owners
    assert story.rounds[-1].step == timeline.last


def test_an_unfinished_story_tells_no_secret_event():
    game = facing({"tank": 2}, {"infantry": 1})
    play(game, FightAll("c"), 1)
    assert "biggest battle" in [it.kind for it in story_of(game).highlights]
    secret = tuple(replace(it, audience=("red",)) for it in game.history[-1].events)
    game.history[-1] = replace(game.history[-1], events=secret)
    assert story_of(game).highlights == []


def told(game):
    return [[it.text for it in round_.headlines] for round_ in story_of(game).rounds[1:]]


def test_a_scenarios_event_is_told_in_its_round_and_only_once():
    second = Condition(test="round", amount=2)
    events = (
        ScenarioEvent(text="Dawn"),
        ScenarioEvent(when=(second,), repeats=True, text="Rain"),
    )
    scenario = sc_scenario(grid_map("a b c d"), seat("red", "a"), seat("blue", "d"))
    game = Game.start(SC, replace(scenario, house_rules=HouseRules(events=events)), 1)
    for _ in range(3):
        end_round(game)
    assert told(game) == [["Dawn"], ["Rain"], []]


def test_a_skirmish_comes_after_the_rounds_gains():
    players = (
        seat("red", "a", {"b": {"tank": 12}}),
        seat("blue", "f", {"c": {"infantry": 1}, "d": {"infantry": 1}}),
    )
    game = Game.start(SC, sc_scenario(grid_map("a b c d e f"), *players), 1)
    for start, goal, tanks in (("b", "c", 12), ("c", "d", 1)):
        play(game, Move(units(game, start, "red")[:tanks], (goal,)))
        play(game, FightAll(goal), 1)
        end_round(game)
    assert told(game) == [["Red attacked c", "Red took c"], ["Red took d", "Red attacked d"]]


def test_the_great_war_tells_its_front_page_but_no_month_that_was_rolled_back():
    game = Game.start(GREAT_WAR, three_powers(), 1)
    game.play(GAME_MASTER, Preside())
    for nation in game.to_act:
        game.play(nation, Sheet.of(1, [DeclareWar("blue")] * (nation == "red")))
    game.play(GAME_MASTER, Publish())
    assert told(game) == [["Red declares war on Blue"]]
    game.play(GAME_MASTER, roll_back(game))
    assert told(game) == []
    game.play(GAME_MASTER, Publish())
    assert told(game) == [["Red declares war on Blue"]]
