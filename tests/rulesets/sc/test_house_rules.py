"""Each house rule in the SC game, with scripted dice."""

from collections import Counter
from fractions import Fraction
from math import sqrt

import pytest
from msgspec import convert
from msgspec.structs import replace

from marchland.engine.dice import SeededDice
from marchland.engine.house_rule_model import HouseRules
from marchland.engine.scenario_check import scenario_problems
from marchland.mapping.model import Site, Zone
from marchland.rulesets.sc.actions import Buy, ChooseHomeland, Duel, EndTurn, FightAll, Fire, Resign
from marchland.rulesets.sc.rules import combat, movement
from marchland.rulesets.sc.rules.board import Board
from marchland.rulesets.sc.tables import ALL_UNITS
from tests.builders import SC, ScriptedScGame, grid_map, sc_scenario, seat

TERRAIN = {"c": "Mountains", "h": "swamp"}
SITES = {"c": "fort", "b": "factory", "i": "shipyard", "g": "deposit"}


def scenario_of(*players, options=None, **rules):
    """Two rows of land over a row of sea. The west is a and b; red starts in a and blue in e."""
    map_ = grid_map("a b c d e", "f g h i j", "~s1 ~s2 ~s3 ~s4 ~s5")
    regions = tuple(
        replace(it, terrain=TERRAIN.get(it.id, ""), zones=("west",) * (it.id in "ab"))
        for it in map_.regions
    )
    sites = tuple(Site(kind=k, region=r, at=map_.by_id[r].anchor.point) for r, k in SITES.items())
    zones = (Zone(id="west", name="The West", bonus=3),)
    seats = {"red": red(), "blue": blue()} | {it.id: it for it in players}
    scenario = sc_scenario(
        replace(map_, regions=regions, sites=sites, zones=zones),
        *seats.values(),
        units=ALL_UNITS,
        **options or {},
    )
    return replace(scenario, house_rules=convert(rules, HouseRules))


def red(forces=None, **fields):
    return seat("red", "a", forces or {"a": {"tank": 1}}, **fields)


def blue(forces=None, **fields):
    return seat("blue", "e", forces or {"e": {"infantry": 1}}, **fields)


def green(forces=None, **fields):
    return seat("green", "f", forces or {"f": {"tank": 1}}, **fields)


def game(*players, **rules):
    scenario = scenario_of(*players, **rules)
    assert not messages(scenario, "error")
    return ScriptedScGame(scenario)


def messages(scenario, severity):
    return [it.message for it in scenario_problems(scenario, SC) if it.severity == severity]


def finish_round(table):
    """Pass until the next round or the end, and return the last action's events."""
    number = table.state.round
    while table.state.round == number and not table.state.result:
        table.play(Buy() if table.state.phase == "buy" else EndTurn())
    return [event.text for event in table.events]


def in_round(number, **effects):
    return {"when": [{"test": "round", "amount": number}], "for": ["red"], **effects}


FORTIFIED = {"terrain": {"mountains": {"defence": 1}}, "sites": {"fort": {"defence": 1}}}


def test_a_zone_and_a_deposit_pay_and_the_history_says_so():
    table = game(red(regions=("b", "g")), zone_bonuses=True, sites={"deposit": {"pays": 2}})
    table.skip_to("red", "buy")
    assert table.state.powers["red"].money == 3 + 3 + 2
    assert table.events[0].detail == (
        "That includes 3 for The West and 2 for the deposit in g. 8 to spend"
    )
    assert game(zone_bonuses=True).board.income("red") == 1
    assert game(red(regions=("b", "g"))).board.income("red") == 3


def test_terrain_and_a_fort_defend_their_holder_but_not_an_invader():
    table = game(red({"b": {"tank": 2}}), blue({"c": {"infantry": 2}}), **FORTIFIED)
    table.move("b", "c")
    hit, miss = table.play(FightAll("c"), 2, 3)
    assert (hit.figures["defence"], hit.figures["hit"], miss.figures["hit"]) == (4, 1, 0)
    assert miss.detail == "c (mountains +1, fort +1): rolled 3, needed 2 or less"
    table.play(EndTurn())
    (reply,) = table.play(FightAll("c"), 2)
    assert (reply.figures["defence"], reply.figures["hit"]) == (2, 1)


def test_cover_counts_against_guns():
    table = game(red({"b": {"artillery": 1}}), blue({"c": {"infantry": 1}}), **FORTIFIED)
    assert table.play(Fire(table.ids("b"), "c"), 2)[0].figures["needed"] == 1


def test_20000_rolled_battles_agree_with_the_odds_in_a_mountain_fort():
    attackers = {"tank": 3, "anti-tank": 1, "infantry": 1}
    table = game(red({"b": attackers}), blue({"c": {"artillery": 1, "tank": 1}}), **FORTIFIED)
    table.move("b", "c")
    battle = combat.battle_in(table.board, "c", "red")
    odds, dice, tally, start = (
        combat.odds_of(table.board, battle),
        SeededDice(1),
        Counter(),
        table.state,
    )
    for _ in range(rolled := 20_000):
        units = {number: replace(unit) for number, unit in start.units.items()}
        board = Board(table.rules.static, replace(start, units=units, owners=dict(start.owners)))
        combat.fight(board, battle, dice)
        tally["taken"] += board.state.owners["c"] == "red"
        tally["lost"] += 5 - len(board.own("c", "red"))
    assert Fraction(1, 2) < odds.takes < Fraction(9, 10)
    assert tally["taken"] / rolled == pytest.approx(odds.takes, abs=4 * 0.5 / sqrt(rolled))
    assert tally["lost"] / rolled == pytest.approx(odds.attackers_lost, abs=4 * 2 / sqrt(rolled))


def test_the_odds_command_takes_cover():
    flags = {
        "attack": "tank",
        "defend": "infantry",
        "fire": False,
        "overfly": 0,
        "fight-all": False,
    }
    assert SC.odds.answer(flags | {"cover": 2}, None).figures["win_exact"] == "1/3"


def test_terrain_stops_troops_but_not_flyers():
    forces = {"b": {"tank": 1, "bomber": 1}}
    table = game(red(forces, regions=("d",)), terrain={"mountains": {"stops": True}})
    why = "The move ends in c, which is mountains."
    assert table.refusal(table.going("b", "c", "d", kind="tank")) == why
    assert movement.why_out_of_reach(table.board, table.ids("b", "tank"), "d").endswith(why)
    table.move("b", "c", "d", kind="bomber")
    table.move("b", "c")
    assert table.refusal(table.going("c", "d")) == why


def test_terrain_is_closed_to_some_units():
    forces = {"g": {"tank": 1, "infantry": 1, "bomber": 1}}
    table = game(red(forces, regions=("i",)), terrain={"swamp": {"closed_to": ["tank", "bomber"]}})
    assert table.refusal(table.going("g", "h", kind="tank")) == "h is swamp, closed to tanks."
    assert "closed to bombers" in table.refusal(table.going("g", "h", "i", kind="bomber"))
    assert "h" not in movement.routes(table.board, table.ids("g", "tank"))
    table.move("g", "h", kind="infantry")
    assert table.state.owners["h"] == "red"


def test_a_factory_builds_and_a_shipyard_launches_for_their_holder():
    sites = {"factory": {"builds": True}, "shipyard": {"launches": True}}
    table = game(red(regions=("b", "i"), money=20), blue(money=20), sites=sites)
    table.skip_to("red", "buy")
    assert "factory" in table.refusal(Buy({"tank": 1}, sites={"tank": ("i",)}))
    table.play(Buy({"infantry": 2, "transport": 1}, "s4", {"infantry": ("a", "b")}))
    assert (table.stack("b"), table.stack("s4")) == ({"red infantry": 1}, {"red transport": 1})
    assert "factory" in table.refusal(Buy({"tank": 1}, sites={"tank": ("b",)}))
    assert "only in s5" in table.refusal(Buy({"transport": 1}, "s4"))


def test_neutral_garrisons_defend_and_never_attack():
    table = game(red({"b": {"tank": 1}}), neutral_forces={"c": {"infantry": 2}}, **FORTIFIED)
    opening = SC.opening_position(table.rules.scenario)
    assert opening.counters["c"] == table.rules.position(table.state).counters["c"]
    table.move("b", "c")
    assert table.play(FightAll("c"), 2)[0].text == "Tank destroyed the neutral infantry"
    finish_round(table)
    assert "c" not in table.state.owners
    table.play(FightAll("c"), 1)
    assert table.state.owners["c"] == "red"


def test_nobody_starts_on_a_neutral_garrison():
    garrisons = {region: {"infantry": 1} for region in "acegij"}
    scenario = scenario_of(neutral_forces=garrisons)
    assert garrisons.keys().isdisjoint(it.headquarters for it in SC.propose(scenario).players)
    table = ScriptedScGame(
        replace(scenario, options={"homelands": "chosen", "turn_order": "seats"})
    )
    assert table.refusal(ChooseHomeland("c")) == "Neutral forces hold c."


def test_set_up_for_me_seats_team_mates_together():
    players = (seat(name, "", team=team) for name, team in zip("pqrs", "xyxy", strict=True))
    scenario = SC.propose(sc_scenario(grid_map("a b c d e f g h i j k l"), *players))
    teams = [it.team for it in sorted(scenario.players, key=lambda it: it.headquarters)]
    assert "".join(teams) in ("xxyy", "yyxx")


def test_team_mates_share_ground_and_never_fight():
    table = game(red(team="x"), green({"b": {"tank": 1}}, team="x"))
    table.move("a", "b")
    assert table.refusal(Duel(*table.ids("b"), *table.ids("b", player="green"))) == (
        "Green is your team-mate."
    )
    assert (table.state.owners["b"], table.board.income("green")) == ("green", 2)
    table.move("b", "c")
    assert table.state.owners["c"] == "red"


def test_a_team_wins_together_with_its_fallen_who_leave_it_their_ground():
    table = game(
        red({"d": {"tank": 1}, "g": {"tank": 1}}, team="x"), green(team="x", regions=("g",))
    )
    table.skip_to("green")
    table.play(Resign())
    assert table.state.owners["g"] == "red"
    table.skip_to("red")
    table.move("d", "e")
    table.play(FightAll("e"), 1)
    assert table.state.result.winners == ("red", "green")


def test_a_teams_incomes_count_together_at_the_round_limit():
    players = (
        red(team="x", regions=("b",)),
        green(team="x", regions=("g",)),
        blue(regions=("d", "j")),
    )
    table = game(*players, options={"round_limit": 1})
    finish_round(table)
    assert table.state.result.winners == ("red", "green")


@pytest.mark.parametrize(
    ("condition", "last_round"),
    [
        ({"test": "holds", "regions": ["b", "c"], "rounds": 2}, 2),
        ({"test": "holds", "map_zones": ["west"]}, 1),
        ({"test": "holds-sites", "sites": ["fort"], "rounds": 3}, 3),
        ({"test": "holds-any", "amount": 3}, 1),
        ({"test": "income", "amount": 3}, 1),
        ({"test": "money", "amount": 6}, 2),
        ({"test": "headquarters", "amount": 1}, 1),
        ({"test": "units", "amount": 1}, 1),
        ({"test": "round", "amount": 4}, 4),
    ],
)
def test_each_way_to_win(condition, last_round):
    table = game(victory=[{"for": ["red"], "when": [condition]}])
    table.move("a", "b", "c")
    for _ in range(last_round):
        assert not table.state.result
        finish_round(table)
    assert (table.state.result.winners, table.state.round) == (("red",), last_round)


def test_knocking_a_named_player_out_wins_and_nobody_has_to_buy_first():
    victory = {"for": ["red"], "when": [{"test": "knocked-out", "players": ["green"]}]}
    table = game(green({"j": {"tank": 1}}), victory=[victory])
    table.move("a", "f")
    table.play(EndTurn())
    table.play(EndTurn())
    assert table.state.result.winners == ("red",)


def test_events_give_and_take_money_and_forces():
    table = game(
        events=[
            in_round(1, money=10, forces={"b": {"tank": 2}, "s1": {"transport": 1}}, text="Help."),
            in_round(2, money=-99, forces={"a": {"tank": -5}}),
        ]
    )
    assert [it.text for it in table.events[1:]] == ["Round 1", "Help.", "2 tanks took b"]
    assert (table.state.powers["red"].money, table.stack("s1")) == (10, {"red transport": 1})
    finish_round(table)
    assert (table.state.powers["red"].money, table.stack("a")) == (0, {})


def test_an_event_by_chance_rolls_until_it_happens():
    table = game(events=[in_round(2, chance=30, money=50)])
    for face, money in ((31, 1), (30, 52)):
        table.skip_to("blue", "buy")
        table.play(Buy(), face)
        assert table.state.powers["red"].money == money


def test_enemies_leave_a_region_that_is_handed_over():
    table = game(
        blue({"d": {"tank": 1}}),
        neutral_forces={"c": {"infantry": 1}},
        events=[in_round(1, regions=["c", "d"])],
    )
    assert (table.state.owners["c"], table.state.owners["d"]) == ("red", "red")
    assert (table.stack("c"), table.stack("d"), table.stack("e")) == ({}, {}, {"blue tank": 1})


def test_handing_over_a_last_headquarters_puts_its_player_out():
    table = game(green(), events=[in_round(2, regions=["a"]) | {"for": ["blue"]}])
    assert "Red is out" in finish_round(table)
    assert table.state.player == "blue"
    table = game(events=[in_round(2, regions=["e"], forces={"b": {"tank": 1}})])
    finish_round(table)
    assert table.state.result.winners == ("red",)


def test_an_uprising_takes_empty_land_but_only_contests_a_headquarters():
    rebels = {region: {"infantry": 1} for region in "ab"}
    table = game(
        red({"g": {"tank": 1}}, regions=("b",)), events=[in_round(1, neutral_forces=rebels)]
    )
    assert ("b" in table.state.owners, table.state.owners["a"]) == (False, "red")
    assert table.board.income("red") == 1


def test_events_open_and_close_ways():
    table = game(events=[in_round(2, opens=[["a", "j"]], closes=[["a", "b"]])])
    assert "does not border" in table.refusal(table.going("a", "j"))
    finish_round(table)
    assert "does not border" in table.refusal(table.going("a", "b"))
    table.move("a", "j")


def test_repeating_events_stop_at_the_limits():
    flood = {region: {"infantry": 999} for region in "abcfgh"}
    table = game(events=[in_round(1, money=1_000_000, forces=flood, repeats=True)])
    finish_round(table)
    assert (len(table.state.units), table.stack("a")["red infantry"]) == (5000, 999)
    assert table.state.powers["red"].money < 1_000_010


def test_a_position_becomes_a_scenario_with_the_rules_that_remain():
    table = game(
        red({"b": {"tank": 1}}),
        neutral_forces={"c": {"infantry": 2}},
        events=[in_round(1, money=5), in_round(4, money=7)],
    )
    table.move("b", "c")
    table.play(FightAll("c"), 1)
    finish_round(table)
    scenario = table.rules.as_scenario(table.state)
    assert not messages(scenario, "error")
    assert scenario.house_rules.neutral_forces == {"c": {"infantry": 1}}
    assert [(it.when[0].amount, it.money) for it in scenario.house_rules.events] == [(3, 7)]


def test_the_check_knows_what_makes_a_game_endless():
    troops = [it.id for it in ALL_UNITS if it.can_conquer]
    wall = {"terrain": {"mountains": {"closed_to": troops}, "swamp": {"closed_to": troops}}}
    scenario = scenario_of(**wall)
    assert not messages(scenario, "error")
    scenario = replace(
        scenario,
        tables=replace(scenario.tables, units=tuple(it for it in ALL_UNITS if not it.carries)),
    )
    assert "so nobody could win" in messages(scenario, "error")[0]
    timed = convert(wall | {"victory": [{"when": [{"test": "round", "amount": 9}]}]}, HouseRules)
    assert not messages(replace(scenario, house_rules=timed), "error")
    team = scenario_of(red(team="x"), green(team="x"), options={"headquarters_to_win": 2})
    assert "A team starts with 2 headquarters" in messages(team, "error")[0]
    steep = scenario_of(terrain={"mountains": {"defence": 6}})
    assert "No unit can hit infantry in c (mountains +6)." in messages(steep, "warning")
