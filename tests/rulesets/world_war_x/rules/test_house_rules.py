"""Zones, terrain, sites, neutral forces, teams, victories and events in World War X."""

from itertools import permutations
from random import Random

import pytest
from msgspec import convert
from msgspec.structs import replace

from marchland.engine.dice import ScriptedDice
from marchland.engine.house_rule_model import HouseRules
from marchland.engine.house_rules.rulebook import full_rulebook
from marchland.engine.scenario_check import scenario_problems
from marchland.files.storage import load_text
from marchland.files.yaml.write import to_yaml
from marchland.mapping.model import Site, Zone
from marchland.rulesets.world_war_x.actions import (
    Answer,
    EndTurn,
    Fight,
    Move,
    Nuke,
    OfferAlliance,
    Place,
    Resign,
    RollToMove,
)
from marchland.rulesets.world_war_x.rules import war
from marchland.rulesets.world_war_x.rules.odds import war_odds
from marchland.rulesets.world_war_x.rules.path_search import exact_paths, shortest_paths
from marchland.rulesets.world_war_x.state import War
from tests.builders import grid_map
from tests.rulesets.world_war_x.scripted_game import (
    GRID_MAP,
    LOSE,
    WIN,
    WWX,
    ScriptedGame,
    nation,
    scenario_of,
)

# The west is a1 and a2. b1 is a mountain with a fort, c1 a city, and a3 has a deposit.
MAP = replace(
    GRID_MAP,
    regions=tuple(
        replace(
            it,
            zones=("west",) if it.id in ("a1", "a2") else (),
            terrain="mountains" if it.id == "b1" else "",
        )
        for it in GRID_MAP.regions
    ),
    zones=(Zone(id="west", name="West", bonus=3),),
    sites=tuple(
        Site(kind=kind, region=at, at=GRID_MAP.by_id[at].anchor.point)
        for kind, at in (("fort", "b1"), ("city", "c1"), ("deposit", "a3"))
    ),
)
DEFENCES = {"terrain": {"mountains": {"defence": 1}}, "sites": {"fort": {"defence": 2}}}
INCOME = {"zone_bonuses": True, "sites": {"deposit": {"pays": 2}}}
TEAMS = (nation("red", "a1", team="t"), nation("blue", "e5"), nation("pink", "a5", team="t"))


def game_with(rules, *players, map_=MAP, **settings):
    return ScriptedGame(*players, map_=map_, house_rules=convert(rules, HouseRules), **settings)


def end_round(game, *faces):
    return game.stand(game.board.survivors[-1]).play(EndTurn(), *faces)


def told(game, kind):
    return [(it.text, it.detail) for it in game.events if it.kind == kind]


def test_a_zone_and_a_deposit_pay_at_the_start_of_their_holders_turn():
    game = game_with(INCOME).draw("a2", "red").draw("a3", "red")
    assert game.pass_turn("red").cash("red") == 3000
    assert end_round(game).cash("red") == 3500
    assert told(game, "income") == [
        ("Red collected $500", "$300 for all of West, $200 for the deposit on a3")
    ]
    assert game.rules.measures(game.state)["Income"] == {"red": 500, "blue": 0}
    assert game.draw("a2", "blue").draw("a3", "blue").pass_turn("red").cash("blue") == 3200
    assert end_round(game).cash("red") == 3500


def test_what_is_painted_does_nothing_without_house_rules():
    game = game_with({}).draw("a2", "red").draw("a3", "red").draw("b1", "blue")
    assert (end_round(game).cash("red"), war.defending_troops(game.board, "b1")) == (3000, 0)


def test_terrain_and_a_fort_give_the_defender_troops_once():
    game = game_with(DEFENCES).draw("b1", "blue").go(1, "b1")
    game.play(Fight(once=True), 3, 2, 1, 1, 1, 1, 1, 2)
    assert (game.state.war.attack, game.state.war.defence) == (7000, 8000)
    assert told(game, "muster")[1] == (
        "Blue mustered 5,000",
        "With its extra 3,000 (mountains +1,000, fort +2,000)",
    )


@pytest.mark.parametrize("neutrals", [{}, {"b1": {"army": 1}}])
def test_rolled_wars_agree_with_the_odds(neutrals):
    game, random, wins = game_with(DEFENCES | {"neutral_forces": neutrals}), Random(5), 0
    dice = type("FastDice", (), {"roll": lambda _, sides, purpose: random.randint(1, sides)})()
    game.state.powers["red"].pawn = "b1"
    for number in range(10_000):
        game.state.squares.pop("b1", None)
        game.state.armies = {"b1": 1} if neutrals else {}
        board = game.rules.board((game if neutrals else game.draw("b1", "blue")).state)
        if not number:
            chance = float(war.odds_of_attack(board, "red", "b1").win)
        war.fight(board, War(board.defender("b1")), dice, once=False)
        wins += game.at("b1").lower() == "red"
    assert chance == float(war_odds(game.scenario.tables, 0, 4000 if neutrals else 3000).win)
    assert wins / 10_000 == pytest.approx(chance, abs=0.015)


@pytest.mark.parametrize("straight", [False, True])
def test_terrain_takes_steps_to_enter(straight):
    game = game_with({"terrain": {"mountains": {"steps": 3}}}, straight_moves=straight)
    assert ["b1" in game.goals(roll) for roll in (1, 2, 3)] == [False, False, True]
    assert ("c1" in game.goals(2), "c1" in game.goals(4)) == (False, True)
    assert game.play(RollToMove(), 2).refusal(Move("b1")) == (
        "The terrain makes b1 more than 2 steps away. It takes 3 steps to enter."
    )


def test_the_highest_roll_enters_any_terrain():
    game = game_with({"terrain": {"mountains": {"steps": 12}}})
    assert "b1" in game.goals(6)
    assert "No roll is 12" in scenario_problems(game.scenario, WWX)[0].message


@pytest.mark.parametrize("seed", range(8))
def test_paths_with_costs_are_those_found_by_trying_all(seed):
    random, graph = Random(seed), grid_map("a b c", "d e f").neighbours
    costs, wall = {at: random.randint(1, 3) for at in graph}, random.choice("bcdef")
    totals = {
        path: sum(map(costs.get, path))
        for length in range(1, 6)
        for path in permutations("bcdef", length)
        if wall not in path[:-1]
        and all(to in graph[at] for at, to in zip(("a", *path), path, strict=False))
    }
    for steps in range(1, 10):
        found = exact_paths(graph, "a", steps, wall.__ne__, costs)
        assert set(found) == {path[-1] for path, total in totals.items() if total == steps}
        assert all(totals[path] == steps for path in found.values())
        near = shortest_paths(graph, "a", steps, wall.__ne__, costs)
        assert set(near) == {path[-1] for path, total in totals.items() if total <= steps}


def test_neutral_forces_block_their_square_until_it_is_won():
    game = game_with({"neutral_forces": {"b1": {"army": 1}}})
    assert "c1" not in game.goals(2)
    assert WWX.opening_position(game.scenario).counters["b1"][0].player == ""
    game.attack("b1", *LOSE)
    assert (game.at("b1"), game.state.armies, game.cash("red")) == ("", {"b1": 1}, 1800)
    assert [it.player for event in game.events for it in game.rules.gambles(event)] == ["red"]
    end_round(game).state.powers["red"].pawn = "a1"
    game.attack("b1", *WIN)
    assert (game.at("b1"), game.state.armies, game.cash("red")) == ("RED", {}, 3000)


def test_nobody_starts_on_neutral_forces_and_a_nuke_wipes_them_out():
    game = game_with(
        {"neutral_forces": {"b1": {"army": 4}}}, nation("russia"), nation("blue", "e5")
    )
    assert "neutral forces" in game.refusal(Place("b1"))
    game.play(Place("a1")).state.powers["russia"].ammunition = 1
    assert game.stand("russia").play(Nuke("b1")).state.armies == {}


def test_a_team_is_allied_and_adds_up_its_squares():
    game = (
        game_with({}, *TEAMS, round_limit=1).draw("e4", "blue", conquered=True).draw("b1", "pink")
    )
    assert game.cash("red") == 6000
    assert game.go(1, "b1").state.war is None
    assert end_round(game).state.result.winners == ("red", "pink")


def test_a_fallen_team_mate_wins_too():
    result = game_with({}, *TEAMS).play(Resign()).play(Resign()).state.result
    assert (result.winners, result.reason) == (("red", "pink"), "The last team standing")


def test_set_up_for_me_allies_no_two_teams_and_leaves_time_to_win():
    players = [nation(f"p{n}", team="abc"[n % 3]) for n in range(6)]
    rules = convert({"victory": [{"when": [{"test": "round", "amount": 70}]}]}, HouseRules)
    scenario = WWX.propose(scenario_of(*players, house_rules=rules))
    assert "japan" not in [it.nation for it in scenario.players]
    assert scenario.options["round_limit"] == 70


@pytest.mark.parametrize(("shares", "winners"), [(False, ("red",)), (True, ("red", "blue"))])
def test_allies_share_the_win_as_an_option(shares, winners):
    players = nation("red", "a1", "a2"), nation("blue", "e5"), nation("pink", "a5")
    game = game_with({}, *players, map_=GRID_MAP, round_limit=1, allies_share_win=shares)
    game.play(OfferAlliance("red", "blue")).play(Answer(agrees=True))
    assert end_round(game).state.result.winners == winners
    text = to_yaml(game.scenario)
    assert f"\nversion: {2 if shares else 1}\n" in text
    assert load_text(text, "saved").findings() == []


@pytest.mark.parametrize(
    ("condition", "rounds"),
    [
        ({"test": "holds", "regions": ["a3", "c1"], "rounds": 2}, 2),
        ({"test": "holds", "map_zones": ["west"]}, 1),
        ({"test": "holds-sites", "sites": ["city"]}, 1),
        ({"test": "holds-any", "amount": 5}, 1),
        ({"test": "conquered", "amount": 2}, 1),
        ({"test": "income", "amount": 500}, 1),
        ({"test": "money", "amount": 7000}, 3),
        ({"test": "round", "amount": 4}, 4),
    ],
)
def test_each_way_to_win(condition, rounds):
    game = game_with(
        INCOME | {"victory": [{"for": ["t"], "when": [condition]}]}, *TEAMS, round_limit=4
    )
    game.draw("a2", "red").draw("a3", "red").draw("c1", "pink")
    while not game.state.result:
        end_round(game)
    assert (game.state.result.winners, game.state.round) == (("red", "pink"), rounds)
    assert "time ran out" not in game.state.result.reason


def test_knocking_a_player_out_wins():
    victory = {"for": ["blue"], "when": [{"test": "knocked-out", "players": ["red"]}]}
    game = game_with({"victory": [victory]}, *TEAMS)
    assert not end_round(game).state.result
    assert end_round(game.play(Resign())).state.result.winners == ("blue",)


def test_an_event_gives_money_land_and_forces():
    forces = {"a1": {"army": 2, "mine": 1, "base": 1}, "c3": {"army": 1}, "e4": {"army": 1}}
    event = {"when": [{"test": "round", "amount": 2}], "for": ["red"], "chance": 50}
    game = game_with({"events": [event | {"money": 500, "regions": ["e5"], "forces": forces}]})
    game.draw("e4", "blue")
    assert end_round(game, 51).cash("red") == 3000
    assert end_round(game, 50).cash("red") == 3500
    assert [game.at(it) for it in ("e5", "c3", "e4")] == ["RED", "red", "blue"]
    assert (game.state.armies, game.state.mines) == ({"a1": 2, "c3": 1}, {"a1": []})
    assert "2,000 troops, 1 nuclear base and 1 mine in a1" in told(game, "scenario-event")[0][1]
    assert war.why_defended(game.board, "a1") == "garrison +2,000"


def test_an_uprising_takes_a_last_square_and_its_nation_has_a_turn_to_camp():
    game = game_with({"events": [{"neutral_forces": {"a1": {"army": 2}}}]})
    assert (game.at("a1"), game.state.armies) == ("", {"a1": 2})
    assert game.go(1, "a2").play(EndTurn()).board.survivors == ["red", "blue"]


def test_repeated_events_pass_no_limit():
    event = {"repeats": True, "for": ["red"], "money": -2000, "forces": {"a1": {"army": 999}}}
    game = game_with({"events": [event]})
    for _ in range(3):
        end_round(game)
    assert (game.cash("red"), war.defending_troops(game.board, "a1")) == (0, 50_000)


def test_events_open_and_close_ways():
    game = game_with({"events": [{"opens": [["a1", "d4"]], "closes": [["a1", "b1"]]}]})
    assert game.goals(1) == {"a2", "d4"}
    assert game.play(RollToMove(), 1).refusal(Move("b1")) == "b1 is 3 steps away, and you rolled 1."


def test_a_scenario_from_a_position_keeps_the_armies_that_are_left():
    neutrals = {"b1": {"army": 1}, "c3": {"army": 3}}
    event = {"for": ["blue"], "forces": {"e5": {"army": 2}}}
    game = game_with({"neutral_forces": neutrals, "events": [event]}).attack("b1", *WIN)
    state, _ = WWX.rules(game.rules.as_scenario(game.state)).start(ScriptedDice([]))
    assert state.armies == {"c3": 3, "e5": 2}


def test_a_scenario_from_a_lost_war_with_neutral_forces_can_be_played():
    game = game_with({"neutral_forces": {"b1": {"army": 1}}}).attack("b1", *LOSE)
    assert scenario_problems(game.rules.as_scenario(game.state), WWX) == []


def test_the_rules_page_speaks_in_troops_and_dollars():
    scenario = game_with(DEFENCES | {"zone_bonuses": True}).scenario
    page = " ".join(rule.text for it in full_rulebook(scenario, WWX) for rule in it.rules)
    assert "gets $300 a round" in page
    assert "A fort gives the defender 2,000 more troops" in page


@pytest.mark.parametrize("bot", ["steady", "strong"])
@pytest.mark.parametrize(
    ("rules", "owner"),
    [
        ({"zone_bonuses": True}, ""),
        ({"victory": [{"for": ["red"], "when": [{"test": "holds", "regions": ["a2"]}]}]}, ""),
        ({"victory": [{"for": ["blue"], "when": [{"test": "holds", "regions": ["a2"]}]}]}, "blue"),
        ({"neutral_forces": {"a2": {"army": 1}}}, ""),
    ],
)
def test_bots_go_for_what_the_house_rules_make_valuable(bot, rules, owner):
    game = game_with(rules).play(RollToMove(), 1)
    if owner:
        game.draw("a2", owner)
    plans = [WWX.bots[bot](game.rules).plan(game.state, "red", Random(n)) for n in range(4)]
    assert plans == [[Move("a2")]] * 4
