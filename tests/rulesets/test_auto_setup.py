"""Set up for me keeps what a scenario has, and supplies the rest."""

from random import Random

import pytest
from msgspec.structs import replace

from marchland.engine import player_edits
from marchland.engine.interface.ruleset import Ruleset
from marchland.engine.scenario import Scenario
from marchland.engine.scenario_check import scenario_problems
from marchland.files.storage import load
from marchland.problems import EditError, errors_in
from marchland.rulesets import BUILT_IN_IDS, rulesets
from marchland.rulesets.great_war.tables.nation_data import NationData, WarData
from tests.builders import SC, grid_map

MAP = grid_map(*(" ".join([*(f"{x}{y}" for x in "abcdef"), f"~sea{y}"]) for y in range(5)))
PIECES = {"sc": "tank", "world-war-x": "base", "great-war": "infantry"}
OPTIONS = {
    "sc": {"round_limit": 9},
    "world-war-x": {"round_limit": 9, "settle_camps": False},
    "districts": {"resource_floor": 1, "floor_rise": 0, "ferries": True},
    "great-war": {"months": 9},
}
each_game = pytest.mark.parametrize("name", BUILT_IN_IDS)


def blank(name, players=3):
    scenario = Scenario(ruleset=name, tables=rulesets()[name].default_tables(), map=MAP)
    for _ in range(players):
        scenario = player_edits.add_player(scenario)
    return scenario


def painted(scenario, seat, *regions, homeland=True):
    for region in regions:
        scenario = player_edits.give_region(
            scenario, region, scenario.players[seat].id, homeland=homeland
        )
    return scenario


def completed(scenario):
    ruleset = rulesets()[scenario.ruleset]
    done = ruleset.complete_setup(scenario)
    assert not errors_in(scenario_problems(done, ruleset))
    assert ruleset.complete_setup(done) == done
    return done


@each_game
def test_a_blank_scenario_gets_the_fresh_start(name):
    assert completed(blank(name)) == rulesets()[name].propose(blank(name))


@each_game
def test_what_was_set_by_hand_stays(name):
    scenario = painted(painted(blank(name), 0, "b1", "a1", "a0"), 1, "f4", "e4", "f3")
    first, second, third = scenario.players
    scenario = scenario.with_player(replace(second, name="Ruritania", bot="strong", money=7))
    scenario = scenario.with_player(replace(third, colour="#123456"))
    if name in PIECES:
        scenario = player_edits.add_units(scenario, "a1", first.id, PIECES[name], 1)
    scenario = replace(scenario, options=OPTIONS[name], briefing="Mine")
    done = completed(scenario)
    for before, after in zip(scenario.players, done.seats, strict=True):
        for field in ("id", "name", "colour", "bot", "headquarters", "homeland", "forces", "money"):
            assert getattr(before, field) in (getattr(after, field), "", (), {}, 0), field
    assert [it.owned for it in done.players[:2]] == [it.owned for it in scenario.players[:2]]
    assert done.options.items() >= OPTIONS[name].items()
    assert done.briefing == "Mine"
    if name != "world-war-x":
        assert 1 <= len(done.players[2].owned) <= 4
    if name in ("sc", "great-war"):
        assert all(it.forces for it in done.players)


@each_game
@pytest.mark.parametrize("seed", range(4))
def test_scattered_land_stays_with_its_painter(name, seed):
    random, scenario = Random(seed), blank(name, 4)
    land = random.sample([it.id for it in MAP.regions if it.kind == "land"], 12)
    for seat in range(1 + seed):
        scenario = painted(scenario, seat, *land[seat::4], homeland=bool(seat % 2))
    for before, after in zip(scenario.players, completed(scenario).seats, strict=True):
        assert set(before.owned) in (set(after.owned), set())


@pytest.mark.parametrize("name", ["sc-europe", "great-war-europe"])
def test_a_finished_scenario_is_left_alone(name):
    scenario = load(name).content
    assert rulesets()[scenario.ruleset].complete_setup(scenario) == scenario


@pytest.mark.parametrize(
    ("name", "edit"), [("districts", {"rise_every": 7}), ("world-war-x", {"move_die": 40})]
)
def test_edited_numbers_stay(name, edit):
    scenario = blank(name)
    scenario = replace(scenario, tables=replace(scenario.tables, **edit))
    assert completed(scenario).tables == scenario.tables


def test_the_great_wars_edited_tables_and_minors_stay():
    scenario = painted(blank("great-war", 4), 3, "c2")
    red, blue, _, minor = scenario.by_id
    scenario = scenario.with_player(replace(scenario.by_id[minor], minor=True))
    tables = replace(
        scenario.tables,
        nations={red: NationData(morale=60, briefing="Ours", production={"steel": 1})},
        wars=(WarData(attacker=red, defender=blue),),
        geography=replace(scenario.tables.geography, oil_per_point=3),
    )
    done = completed(replace(scenario, tables=tables))
    own = done.tables.nations[red]
    assert (own.morale, own.briefing, own.production["steel"]) == (60, "Ours", 1)
    assert own.leaders
    assert (done.tables.wars, done.tables.geography.oil_per_point) == (tables.wars, 3)
    assert done.players[3:] == scenario.players[3:]


@pytest.mark.parametrize("name", ["districts", "great-war"])
def test_a_full_map_has_no_room_for_another_player(name):
    crowded = player_edits.add_player(completed(blank(name)))
    with pytest.raises(EditError, match="not enough free land for 1 more player"):
        rulesets()[name].complete_setup(crowded)


def test_a_ruleset_from_outside_keeps_painted_land_too():
    scenario = painted(blank("sc"), 0, "b1", "a1")
    done = Ruleset.complete_setup(SC, scenario)
    assert done.players[0] == scenario.players[0]
    assert all(it.headquarters for it in done.players)
