"""The ten added units, each trait with scripted dice."""

from fractions import Fraction
from random import Random

import pytest
from msgspec.structs import replace

from marchland.engine.dice import SeededDice
from marchland.render.styles.symbols import unit_symbols
from marchland.rulesets.sc.actions import Buy, Duel, EndTurn, FightAll, Fire
from marchland.rulesets.sc.odds_command import parse_force
from marchland.rulesets.sc.rules import combat, flight, movement, ranged_fire
from marchland.rulesets.sc.rules.battle_order import hypothetical_odds
from marchland.rulesets.sc.tables import ALL_UNITS, Tables, symbol_of
from tests.builders import SC, ScriptedScGame, grid_map, sc_scenario, seat

COAST = grid_map("a b c d z", "~s1 ~s2 ~s3 ~s4 ~s5")


def table_of(red, blue, units=ALL_UNITS):
    players = seat("red", "a", red, money=20), seat("blue", "z", blue)
    return ScriptedScGame(sc_scenario(COAST, *players, units=units))


def test_the_added_units_have_their_written_figures():
    assert {u.id: (u.attack, u.defence, u.move, u.price) for u in ALL_UNITS[4:]} == {
        "anti-tank": (2, 1, 1, 3),
        "artillery": (4, 0, 1, 4),
        "bomber": (4, 1, 3, 7),
        "fighter": (3, 2, 2, 5),
        "submarine": (4, 2, 3, 6),
        "missile": (5, 0, 4, 4),
        "sam-site": (5, 5, 0, 8),
        "destroyer": (4, 3, 3, 5),
        "mine": (0, 5, 0, 3),
        "minesweeper": (0, 2, 3, 4),
    }


def test_every_unit_has_a_picture_of_its_own():
    assert len(set(map(symbol_of, ALL_UNITS)) & set(unit_symbols())) == 14


@pytest.mark.parametrize(("target", "needed"), [("tank", 5), ("infantry", 3)])
def test_anti_tank_infantry_has_two_more_against_tanks(target, needed):
    for face, survivor in ((needed, "red anti-tank"), (needed + 1, f"blue {target}")):
        table = table_of({"b": {"anti-tank": 1}}, {"c": {target: 1}})
        table.move("b", "c")
        table.play(FightAll("c"), face)
        assert table.stack("c") == {survivor: 1}


def test_artillery_fires_next_door_at_two_less_and_survives_a_miss():
    table = table_of({"b": {"artillery": 2}}, {"c": {"infantry": 1}, "d": {"infantry": 1}})
    guns = table.ids("b")
    assert "out of range" in table.refusal(Fire(guns, "d"))
    table.play(Fire(guns, "c"), 4, 3)
    assert (table.stack("b"), table.stack("c")) == ({"red artillery": 2}, {})
    assert table.state.owners["c"] == "blue"
    assert "has fought" in table.refusal(table.going("b", "c"))


def test_artillery_that_has_moved_cannot_fire():
    table = table_of({"a": {"artillery": 1}}, {"c": {"infantry": 1}})
    table.move("a", "b")
    assert "only instead of moving" in table.refusal(Fire(table.ids("b"), "c"))


def test_a_bomber_flies_over_sea_and_enemies_captures_nothing_and_returns():
    table = table_of({"a": {"bomber": 1}}, {"b": {"tank": 1}, "c": {"infantry": 1}})
    table.move("a", "b", "c")
    table.play(FightAll("c"), 5)
    assert (table.stack("a"), table.stack("c")) == ({"red bomber": 1}, {})
    assert table.state.owners["c"] == "blue"


def test_a_fighter_attacks_ships_but_lands_only_on_its_own_ground():
    table = table_of({"a": {"fighter": 1}}, {"s2": {"transport": 1}})
    for path in (("b",), ("s1",)):
        assert "land on your own ground" in table.refusal(table.going("a", *path))
    table.move("a", "s1", "s2")
    assert "Fight in s2" in table.refusal(EndTurn())
    table.play(FightAll("s2"), 3)
    assert (table.stack("a"), table.stack("s2")) == ({}, {"blue transport": 1})


@pytest.mark.parametrize(("face", "left"), [(4, {}), (5, {"blue battleship": 1})])
def test_a_missile_is_spent_hit_or_miss(face, left):
    table = table_of({"a": {"missile": 1}}, {"s3": {"battleship": 1}})
    table.move("a", "b", "c", "s3")
    table.play(FightAll("s3"), face)
    assert (table.stack("a"), table.stack("s3")) == ({}, left)


def test_a_sam_site_fires_once_at_each_flyer_that_enters():
    table = table_of({"a": {"bomber": 2}}, {"b": {"sam-site": 1}, "c": {"infantry": 1}})
    table.play(table.going("a", "b", "c"), 1, 2)
    assert [event.kind for event in table.events] == ["move", "flak", "flak"]
    assert (table.stack("b"), table.stack("c")) == ({"blue sam-site": 1}, {"blue infantry": 1})


def test_a_flight_goes_round_a_sam_site_if_it_can():
    table = table_of({"a": {"missile": 1}}, {"b": {"sam-site": 1}, "c": {"infantry": 1}})
    assert movement.routes(table.board, table.ids("a"))["c"] == ("s1", "s2", "s3", "c")


@pytest.mark.parametrize("picket", ["battleship", "destroyer", "mine"])
def test_a_submarine_passes_all_but_destroyers_and_mines(picket):
    table = table_of({"s1": {"submarine": 1}}, {"s2": {picket: 1}})
    if picket == "battleship":
        table.move("s1", "s2", "s3")
        assert table.stack("s3") == {"red submarine": 1}
    else:
        assert table.refusal(table.going("s1", "s2", "s3")) == "The move ends in s2."


def test_a_mine_never_attacks_and_holds_no_ship():
    table = table_of({"s1": {"battleship": 1}}, {"s2": {"mine": 2}})
    table.move("s1", "s2")
    table.play(FightAll("s2"), 3)
    table.play(EndTurn())
    mine, ship = *table.ids("s2"), *table.ids("s2", player="red")
    assert table.refusal(Duel(mine, ship)) == "Mines never attack."
    table.skip_to("red")
    table.move("s2", "s3")
    assert table.stack("s3") == {"red battleship": 1}


def test_a_minesweeper_removes_one_mine_a_turn_with_no_roll():
    table = table_of({"s1": {"minesweeper": 1}}, {"s2": {"mine": 2}})
    table.move("s1", "s2")
    table.play(FightAll("s2"))
    assert table.stack("s2") == {"red minesweeper": 1, "blue mine": 1}
    table.skip_to("red")
    table.play(FightAll("s2"))
    assert table.stack("s2") == {"red minesweeper": 1}


def test_sam_sites_and_mines_are_placed_where_the_buyer_says():
    table = table_of({"b": {"infantry": 1}}, {"s1": {"destroyer": 1}})
    table.skip_to("red", "buy")
    assert "Choose a place" in table.refusal(Buy({"mine": 1}))
    for kind, site, why in (
        ("sam-site", "c", "only on your own land"),
        ("mine", "s3", "beside your own land"),
        ("mine", "s1", "while the enemy is in s1"),
    ):
        assert why in table.refusal(Buy({kind: 1}, sites={kind: (site,)}))
    table.play(Buy({"sam-site": 1, "mine": 1}, sites={"sam-site": ("b",), "mine": ("s2",)}))
    assert (table.stack("b")["red sam-site"], table.stack("s2")) == (1, {"red mine": 1})


@pytest.mark.parametrize(
    ("traits", "fault"),
    [
        ({"dives": True}, "Only a ship can dive"),
        ({"kind": "air", "fires": True}, "cannot also fire"),
        ({"mine": True}, "move must be 0"),
        ({"bonus": {"dragon": 1}}, "not in the unit table"),
    ],
)
def test_traits_that_make_no_sense_are_named(traits, fault):
    (problem,) = SC.broken_tables(Tables(units=(replace(ALL_UNITS[0], **traits),)))
    assert fault in problem.message


def assert_agree(odds, outcomes):
    """Within four standard errors."""
    for exact, values in zip(odds, zip(*outcomes, strict=True), strict=False):
        mean = sum(values) / len(values)
        error = (sum((value - mean) ** 2 for value in values)) ** 0.5 / len(values)
        assert abs(mean - exact) <= 4 * error


def rolled(table, actions, region, seed):
    """Whether all defenders fell, the losses on each side, and whether the region was taken."""
    state = replace(
        table.state,
        owners=dict(table.state.owners),
        units={number: replace(unit) for number, unit in table.state.units.items()},
    )
    dice = SeededDice(seed)
    for action in actions:
        if action == FightAll(region) and not table.rules.board(state).own(region, "red"):
            break
        table.rules.apply(state, "red", action, dice)
    lost = [unit.owner for number, unit in table.state.units.items() if number not in state.units]
    standing = table.rules.board(state).enemies(region, "red")
    return not standing, lost.count("red"), lost.count("blue"), state.owners.get(region) == "red"


def test_twenty_thousand_rolled_battles_agree_with_the_exact_odds():
    # A weaker SAM site, so that some flyers get through.
    units = [replace(u, fire_penalty=4) if u.anti_air else u for u in ALL_UNITS]
    red = {"b": {"tank": 1, "anti-tank": 1, "fighter": 1, "missile": 1}}
    table = table_of(red, {"c": {"tank": 1, "sam-site": 1}}, units)
    table.play(replace(table.going("b", "c"), units=table.ids("b")[:2]))
    sortie = table.going("b", "c")
    battle = combat.battle_in(table.board, "c", "red", sortie.units)
    odds = combat.odds_of(table.board, battle, flight.arrival_chances(table.board, sortie))
    assert 0 < odds.takes < odds.win < 1
    assert_agree(
        odds, [rolled(table, [sortie, FightAll("c")], "c", seed) for seed in range(20_000)]
    )


def test_a_volley_agrees_with_its_odds():
    table = table_of({"b": {"artillery": 3}}, {"c": {"infantry": 1, "anti-tank": 1}})
    order = Fire(table.ids("b"), "c")
    odds = combat.odds_of(table.board, ranged_fire.volley(table.board, order), is_firing=True)
    assert (odds.win, odds.attackers_lost, odds.takes) == (Fraction(11, 18), 0, 0)
    assert_agree(odds, [rolled(table, [order], "c", seed) for seed in range(1000)])


@pytest.mark.parametrize("seed", range(10))
def test_the_calculator_and_the_map_give_the_same_odds(seed):
    random = Random(seed)
    red = {kind: random.randint(1, 3) for kind in ("infantry", "tank", "anti-tank", "artillery")}
    blue = {kind: random.randint(1, 2) for kind in random.sample([*red, "bomber", "sam-site"], 3)}
    table = table_of({"b": red}, {"c": blue})
    battle = combat.battle_in(table.board, "c", "red", table.ids("b"))
    sides = (", ".join(f"{n} {kind}" for kind, n in side.items()) for side in (red, blue))
    assert hypothetical_odds(*(parse_force(side, ALL_UNITS) for side in sides)) == combat.odds_of(
        table.board, battle
    )


def flak_on(table, count, *faces):
    events = table.play(table.going("b", "c", count=count), *faces)
    return [event.text for event in events if event.kind == "flak"]


def test_a_sam_site_has_two_shots_in_each_turn_and_the_dearest_flyers_get_them():
    table = table_of({"b": {"fighter": 3, "bomber": 1}}, {"c": {"sam-site": 1}})
    chances = flight.arrival_chances(table.board, table.going("b", "c"))
    assert [table.board.type_of(n).id for n in chances if chances[n] == 1] == ["fighter"] * 2
    assert len(flak_on(table, 4, 1, 1)) == 2
    assert table.stack("c") == {"red fighter": 2, "blue sam-site": 1}


def test_shots_are_counted_over_a_turns_flights_and_come_back_after_it():
    table = table_of({"b": {"bomber": 5}}, {"c": {"sam-site": 1}})
    assert [len(flak_on(table, 1, *faces)) for faces in ([1], [1], [])] == [1, 1, 0]
    table.play(FightAll("c"), 6)
    table.skip_to("red")
    assert len(flak_on(table, 2, 1, 1)) == 2


def test_a_table_without_shots_fires_at_every_flyer():
    units = [replace(unit, shots=0) for unit in ALL_UNITS]
    table = table_of({"b": {"bomber": 8}}, {"c": {"sam-site": 1}}, units)
    assert len(flak_on(table, 8, *[6] * 8)) == 8
    assert table.stack("c") == {"blue sam-site": 1}
    assert not any(unit.shots for unit in table.state.units.values())


def test_batteries_that_share_their_targets_agree_with_the_exact_odds():
    units = [replace(u, fire_penalty=4) if u.anti_air else u for u in ALL_UNITS]
    table = table_of({"b": {"bomber": 2, "fighter": 1}}, {"c": {"sam-site": 2}}, units)
    sortie = table.going("b", "c")
    battle = combat.battle_in(table.board, "c", "red", sortie.units)
    odds = combat.odds_of(table.board, battle, flight.arrival_chances(table.board, sortie))
    sides = ([table.board.type_of(number) for number in side] for side in battle)
    assert odds == hypothetical_odds(*sides)
    assert_agree(odds, [rolled(table, [sortie, FightAll("c")], "c", seed) for seed in range(600)])
