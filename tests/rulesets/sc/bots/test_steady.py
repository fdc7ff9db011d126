from collections import Counter
from itertools import islice
from random import Random

import pytest
from msgspec.structs import replace

from marchland.engine.dice import SeededDice
from marchland.engine.player_edits import add_player
from marchland.engine.scenario import Player
from marchland.engine.scenario_check import scenario_problems
from marchland.engine.state_diff import to_plain
from marchland.files.storage import load
from marchland.lab.simulation import Simulation, summarise
from marchland.mapping.generators import random_continent
from marchland.mapping.graph import steps_from
from marchland.problems import EditError, errors_in
from marchland.rulesets.sc.actions import Buy, EndTurn, FightAll, Move, MoveHeadquarters
from marchland.rulesets.sc.bots.steady import SteadyBot
from marchland.rulesets.sc.tables import ALL_UNITS, WRITTEN_UNITS, UnitType
from tests.builders import SC, ScriptedScGame, coasts, grid_map, play_out, sc_scenario, seat


@pytest.fixture(scope="module")
def europe():
    return load("sc-europe").content


def plan(table):
    return SteadyBot(table.rules).plan(table.state, table.state.player, Random(0))


def take_turn(table, seed=1):
    """Let the bot play out one turn or purchase, and return its actions."""
    state, dice, played = table.state, SeededDice(seed), []
    turn = state.player, state.phase
    while (state.player, state.phase) == turn:
        for action in plan(table):
            table.rules.apply(state, state.player, action, dice)
            played.append(action)
    return played


def against_idler(table, rounds):
    """The first player's actions over some rounds in which the others do nothing but fight back."""
    state, played, dice = table.state, [], SeededDice(0)
    while not state.result and state.round <= rounds:
        if state.player == state.order[0]:
            played += take_turn(table, seed=state.round)
        else:
            legal = table.rules.actions(state, state.player)
            action = next(a for a in legal if isinstance(a, FightAll | EndTurn | Buy))
            table.rules.apply(state, state.player, action, dice)
    return played


def duo(rows, red, blue, money=0, **points):
    """Red at `home` against blue at `lair`."""
    players = seat("red", "home", red, money=money), seat("blue", "lair", blue)
    return ScriptedScGame(sc_scenario(grid_map(*rows, **points), *players))


def summary(scenario, games):
    bots = dict.fromkeys(scenario.by_id, "steady")
    return summarise(scenario, list(Simulation(scenario, bots, games, 7, 80).outcomes(jobs=1)))


def holds_in(least, games, scenario, is_so, bots=None, rounds=80):
    """Whether something is so of `least` of these games. No more are played than it takes to know."""
    bots = {p.id: (bots or {}).get(p.id, "steady") for p in scenario.players}
    simulation = Simulation(scenario, bots, games, 7, rounds)
    return len(list(islice(filter(is_so, map(simulation.play, range(games))), least))) == least


def is_finished(outcome):
    return outcome.result


def owners_in(state, region):
    return {unit.owner for unit in state.units.values() if unit.region == region}


@pytest.fixture(scope="module")
def europe_games(europe):
    """The results of 100 games, and each plan in them that emptied a headquarters too soon."""
    rules, results, desertions = SC.rules(europe), [], []
    bot = SteadyBot(rules)
    for seed in range(7_000_000, 7_000_100):
        dice = SeededDice(seed)
        state, _ = rules.start(dice)
        while not state.result and state.round <= 80:
            player = state.player
            home = state.powers[player].headquarters
            was_held = owners_in(state, home) == {player}
            for action in bot.plan(state, player, None):
                rules.apply(state, player, action, dice)
            if was_held and not state.result and player not in owners_in(state, home):
                desertions.append((seed, state.round, player))
        results.append(state.result)
    return results, desertions


def set_up(map_, players, units=WRITTEN_UNITS):
    seats = (Player(id=f"p{number}") for number in range(players))
    return SC.propose(sc_scenario(map_, *seats, units=units, turn_order="drawn"))


def test_tanks_take_two_regions_and_someone_stays_home():
    table = duo(["a b home c d e f g lair"], {"home": {"infantry": 1, "tank": 2}}, {})
    take_turn(table)
    assert {table.state.owners.get(region) for region in "abcd"} == {"red"}
    assert table.stack("home") == {"red infantry": 1}


def test_the_last_unit_never_leaves_the_headquarters():
    table = duo(["a home b c d lair"], {"home": {"tank": 1}}, {"lair": {"infantry": 1}}, a=9)
    assert take_turn(table) == [EndTurn()]


@pytest.mark.parametrize(("camp", "guards"), [("y", 4), ("z", 1)])
def test_the_garrison_answers_only_to_tanks_in_range(camp, guards):
    rows = [". a . . . .", "b home x y v w z lair", ". c . . . ."]
    table = duo(rows, {"home": {"infantry": 4}}, {camp: {"tank": 3}, "lair": {"infantry": 1}})
    take_turn(table)
    assert table.stack("home") == {"red infantry": guards}


def test_an_army_two_turns_away_does_not_keep_it_from_the_land_next_door():
    rows = ["a home x y v w lair"]
    blue = {"v": {"tank": 9}, "lair": {"infantry": 1}}
    table = duo(rows, {"home": {"infantry": 4}}, blue, a=3)
    take_turn(table)
    assert table.state.owners.get("a") == "red"


@pytest.mark.parametrize(("tanks", "goes"), [(3, False), (20, True)])
def test_a_guard_takes_free_land_unless_it_may_decide_the_siege(tanks, goes):
    blue = {"y": {"tank": tanks}, "lair": {"infantry": 1}}
    table = duo(["a home x y v w lair"], {"home": {"infantry": 4}}, blue, a=3)
    take_turn(table)
    assert (table.state.owners.get("a") == "red") == goes


def test_infantry_takes_rich_free_land_before_a_doubtful_fight():
    blue = {"x": {"infantry": 1}, "lair": {"infantry": 1}}
    table = duo(["a home x y v w lair"], {"home": {"infantry": 5}}, blue, a=4, x=3)
    assert FightAll("x") not in take_turn(table)
    assert table.state.owners.get("a") == "red"


@pytest.mark.parametrize("players", [2, 4, 6, 8])
@pytest.mark.parametrize("continent", [None, 1, 3])
def test_everyone_expands_at_once_from_a_proposed_start(europe, continent, players):
    scenario = sc_scenario(random_continent(30, continent) if continent else europe.map)
    for _ in range(players):
        scenario = add_player(scenario)
    table = ScriptedScGame(SC.propose(scenario))
    state, land = table.state, table.rules.static.land
    while state.phase == "move":
        player = state.player
        taken = {unit.region for unit in state.units.values()} | state.owners.keys()
        has_room = not taken.issuperset(land[state.powers[player].headquarters])
        fought = any(isinstance(action, FightAll) for action in take_turn(table))
        assert list(state.owners.values()).count(player) > 1 or fought or not has_room
    while state.phase == "buy":
        ashore = steps_from(land, [state.powers[state.player].headquarters])
        is_marooned = len(state.homelands.keys() & ashore) == 1
        bought = take_turn(table)[-1].units
        assert "transport" not in bought or bought.get("tank", 0) >= 2 or is_marooned


@pytest.mark.parametrize("seed", range(3))
def test_eight_crowded_players_take_land_and_buy_troops_before_ships(europe, seed):
    homes = [
        "belarus",
        "denmark",
        "leon",
        "saratov",
        "archangel",
        "wallachia",
        "brittany",
        "morocco",
    ]
    players = (seat(home, home, {home: {"infantry": 4, "tank": 2}}, money=5) for home in homes)
    table = ScriptedScGame(sc_scenario(europe.map, *players))
    for home in homes:
        take_turn(table, seed)
        assert list(table.state.owners.values()).count(home) > 1
    for _ in homes:
        bought = take_turn(table)[-1].units
        assert "transport" not in bought or bought.get("tank", 0) >= 2


def test_the_garrison_counts_on_a_landing():
    rows = [". a . . . .", "b home ~s1 ~s2 ~s3 lair"]
    blue = {"lair": {"infantry": 1, "tank": 2}, "s3": {"transport": 1}}
    quiet, menaced = (duo(rows, {"home": {"infantry": 3}}, blue) for _ in range(2))
    menaced.skip_to("blue")
    menaced.move("lair", "s3", kind="tank")
    menaced.skip_to("red")
    take_turn(quiet)
    take_turn(menaced)
    assert quiet.stack("home") == {"red infantry": 1}
    assert menaced.stack("home") == {"red infantry": 3}


def test_units_come_back_to_a_threatened_headquarters():
    red = {"home": {"infantry": 1}, "b": {"tank": 3}}
    table = duo(["a b home x y lair"], red, {"y": {"tank": 3}, "lair": {"infantry": 1}})
    take_turn(table)
    assert table.stack("home") == {"red infantry": 1, "red tank": 3}


@pytest.mark.parametrize(("unit", "count", "attacks"), [("tank", 4, True), ("infantry", 2, False)])
def test_it_attacks_only_when_that_pays(unit, count, attacks):
    red = {"home": {"infantry": 1}, "c": {unit: count}}
    table = duo(["home a b c d e f lair"], red, {"d": {"infantry": 2}, "lair": {"infantry": 1}})
    assert (FightAll("d") in take_turn(table)) == attacks


def test_an_army_marches_as_one_and_storms_the_headquarters():
    red = {"home": {"infantry": 1, "tank": 8}}
    table = duo(["home a b c lair"], red, {"lair": {"infantry": 2}}, a=0, b=0, c=0)
    tanks = table.ids("home", "tank")
    assert against_idler(table, 2)[:2] == [Move(tanks, ("a", "b")), EndTurn()]
    assert table.state.result.winners == ("red",)


def test_it_walks_into_an_empty_headquarters():
    table = duo(["home a lair b"], {"home": {"infantry": 1, "tank": 1}}, {"b": {"infantry": 1}})
    take_turn(table)
    assert table.state.result.winners == ("red",)


def test_it_builds_in_the_homeland_nearest_the_enemy():
    table = ScriptedScGame(
        sc_scenario(
            grid_map("home a b c fort d e f lair"),
            seat("red", "home", {"home": {"infantry": 1}, "c": {"tank": 1}}, money=10),
            seat("blue", "lair", {"lair": {"infantry": 1}}),
            seat("green", "fort"),
        )
    )
    take_turn(table)
    table.skip_to("red", "buy")
    assert take_turn(table)[0] == MoveHeadquarters("fort")


def test_it_buys_transports_and_invades_an_island():
    red, blue = {"home": {"infantry": 1}}, {"lair": {"infantry": 6}}
    table = duo(["home a ~s1 ~s2 ~s3 ~s4 lair"], red, blue, home=10)
    bought = [action.units for action in against_idler(table, 20) if isinstance(action, Buy)]
    assert table.state.result.winners == ("red",)
    assert sum(units.get("transport", 0) for units in bought) >= 2
    assert not any("battleship" in units for units in bought)


def test_it_sinks_a_blockade_before_it_crosses():
    red, blue = {"home": {"tank": 4}}, {"lair": {"infantry": 1}, "s2": {"battleship": 2}}
    table = duo(["home ~s1 ~s2 lair"], red, blue, home=10)
    played = against_idler(table, 20)
    assert FightAll("s2") in played
    assert table.state.result.winners == ("red",)


def test_it_buys_no_ships_for_an_enemy_that_it_can_walk_to():
    rows = ["home a b c lair", "~s1 ~s2 ~s3 ~s4 ~s5"]
    table = duo(rows, {"home": {"infantry": 1}}, {"lair": {"infantry": 9}}, money=40)
    bought = {kind for a in against_idler(table, 5) if isinstance(a, Buy) for kind in a.units}
    assert "tank" in bought
    assert bought <= {"infantry", "tank"}


def test_it_reads_the_figures_of_units_and_not_their_ids():
    ids = [unit.id for unit in WRITTEN_UNITS]
    swap = dict(zip(ids, reversed(ids), strict=True))
    scenario = coasts()
    swapped = replace(
        scenario,
        tables=replace(
            scenario.tables, units=tuple(replace(u, id=swap[u.id]) for u in WRITTEN_UNITS)
        ),
        players=tuple(
            replace(p, forces={r: {swap[u]: n for u, n in s.items()} for r, s in p.forces.items()})
            for p in scenario.players
        ),
    )
    assert summary(swapped, 5) == summary(scenario, 5)


def test_a_plan_leaves_the_view_alone_and_ignores_its_order_and_earlier_plans(europe):
    rules, dice = SC.rules(europe), SeededDice(3)
    state, _ = rules.start(dice)
    veteran = SteadyBot(rules)
    while not state.result:
        before, player = to_plain(state), state.player
        tables = ("powers", "homelands", "owners", "units")
        mirrored = replace(state, **{t: dict(reversed(getattr(state, t).items())) for t in tables})
        actions = veteran.plan(state, player, Random(0))
        assert actions
        assert to_plain(state) == before
        assert SteadyBot(rules).plan(mirrored, player, Random(0)) == actions
        for action in actions:
            rules.apply(state, player, action, dice)


def test_no_move_empties_the_headquarters_before_the_game_is_won(europe_games):
    assert europe_games[1] == []


def random_unit(random, number):
    kind = random.choice(["land", "sea"]) if number else "land"
    return UnitType(
        id=f"u{number}",
        kind=kind,
        attack=random.randint(0, 6),
        defence=random.randint(0, 6),
        move=random.choice([0, 1, 2, 3, 9]) if number else 1,
        price=random.randint(2, 12),
        carries=random.choice([0, 1, 3]) if kind == "sea" else 0,
    )


def test_it_buys_every_unit_in_a_war_between_islands():
    map_ = grid_map("a b ~s1 ~s2 g h", "c d ~s3 ~s4 i j", **dict.fromkeys("abcdghij", 7))
    players = seat("red", "b", {"b": {"tank": 3}}), seat("blue", "i", {"i": {"tank": 3}})
    rules = SC.rules(sc_scenario(map_, *players, units=ALL_UNITS))
    bot, unbought, deeds = SteadyBot(rules), {unit.id for unit in ALL_UNITS}, set()
    for seed in range(5):
        dice = SeededDice(seed)
        state, _ = rules.start(dice)
        while not state.result and state.round <= 20:
            for action in bot.plan(state, state.player, Random(0)):
                deeds |= {event.kind for event in rules.apply(state, state.player, action, dice)}
                unbought -= set(action.units if isinstance(action, Buy) else ())
        if not unbought and deeds >= {"duel", "fire", "sweep"}:
            break
    assert not unbought
    assert deeds >= {"duel", "fire", "sweep"}


def test_it_plays_legally_on_random_maps_with_random_units():
    played = 0
    for seed in range(60):
        random = Random(seed)
        rows = [[f"{random.choice(['', '', '~'])}r{x}{y}" for x in range(5)] for y in range(4)]
        units = [random_unit(random, number) for number in range(random.randint(1, 6))]
        try:
            scenario = set_up(grid_map(*map(" ".join, rows)), random.randint(2, 4), units)
        except EditError:
            continue
        assert not errors_in(scenario_problems(scenario, SC))
        bots = {player.id: "steady" for player in scenario.players}
        play_out(scenario, bots | ({"p0": "random"} if seed % 3 == 0 else {}), seed, 15)
        played += 1
    assert played > 50


@pytest.mark.parametrize(
    ("rows", "players"),
    [
        (["a b c d", "e f g h", "i j k l", "m n o p"], 4),
        (["a b ~s1 ~s2 c d", "e f ~s3 ~s4 g h"], 2),
        (["a ~s1 b", "~s2 ~s3 ~s4", "c ~s5 d"], 2),
        (["a b c"], 2),
        (["a ~s b"], 2),
    ],
    ids=["no sea", "two islands", "four islands", "three regions", "one sea"],
)
def test_games_end_on_small_maps(rows, players):
    points = dict.fromkeys("abcdefghijklmnop", 3)
    assert holds_in(9, 10, set_up(grid_map(*rows, **points), players), is_finished)


@pytest.mark.parametrize("players", [2, 5, 8])
def test_games_end_on_europe_from_a_proposed_start(europe, players):
    assert summary(set_up(europe.map, players), 4).finished == 4


def test_games_of_sc_europe_end_and_every_seat_wins_some(europe, europe_games):
    wins = Counter(winner for result in europe_games[0] if result for winner in result.winners)
    assert wins.total() >= 90
    assert all(10 <= wins[player] <= 45 for player in europe.by_id)


def test_the_game_to_three_headquarters_is_short(europe):
    scenario = replace(europe, options={"headquarters_to_win": 3})
    assert holds_in(21, 40, scenario, is_finished, rounds=20)


@pytest.mark.parametrize("steady", ["germany", "balkans", "scandinavia", "uk"])
def test_it_beats_three_random_players(europe, steady):
    bots = {player.id: "random" for player in europe.players if player.id != steady}
    assert holds_in(4, 5, europe, lambda it: it.result and it.result.winners == (steady,), bots)
