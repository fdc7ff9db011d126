import os
import subprocess
import sys
from collections import Counter
from functools import cache
from pathlib import Path

import pyproj
import pytest
import shapely
import yaml
from msgspec.structs import replace

from marchland.engine.game import Game
from marchland.files.storage import load
from marchland.mapping.atlas import data
from marchland.mapping.graph import components, graph_of, steps_from
from marchland.resources import MAPS
from marchland.rulesets import rulesets
from marchland.rulesets.great_war.actions import Sheet
from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.economy.production import output
from marchland.rulesets.great_war.rules.economy.trade import linked_merchants, merchants
from marchland.rulesets.great_war.rules.economy.upkeep import monthly_upkeep
from marchland.rulesets.great_war.rules.static_data import StaticData
from marchland.rulesets.great_war.setup.initial_state import initial_state
from tests.rulesets.great_war.sheet_review import review

WORLD, EUROPE = "great-war-1914", "great-war-europe"
both = pytest.mark.parametrize("name", [WORLD, EUROPE])
OWNERS = yaml.safe_load(Path(__file__).with_name("owners-1914.yaml").read_text("utf-8"))
CAMPS = {
    "Central Powers": {"germany", "austria-hungary", "italy", "rumania"},
    "Triple Entente": {"france", "russia", "united-kingdom"},
}
OTHERS = {
    *("ottoman-empire", "united-states", "japan", "serbia", "bulgaria"),
    *("china", "southern-warlords", "mexico", "constitutionalists"),
}


@cache
def loaded(name):
    return load(name)


@cache
def static_data_of(name):
    return StaticData(loaded(name).content)


@cache
def towns():
    """Where the largest town of each name and country lies."""
    provinces = data.provinces()
    return {f"{it.name} {provinces[it.province].code[:2]}": it.at for it in data.towns()[::-1]}


def zones_of(name, places):
    """The nearest land to each town that is on the sheet, since coasts are simplified."""
    map_ = loaded(name).content.map
    crs, scale, (left, top) = map_.projection.crs, map_.projection.scale, map_.projection.origin
    project = pyproj.Transformer.from_crs("EPSG:4326", crs, always_xy=True).transform
    land = [it for it in map_.regions if it.kind != "sea" and it.terrain != "water"]
    tree, frame = shapely.STRtree([it.shape for it in land]), shapely.box(*map_.bounds)
    for place in places:
        x, y = project(*towns()[place])
        point = shapely.Point((x - left) / scale, (top - y) / scale)
        if frame.contains(point) and (zone := land[tree.nearest(point)]).kind == "land":
            yield place, zone.id


def count(name, nation, unit):
    return sum(units.get(unit, 0) for units in loaded(name).content.by_id[nation].forces.values())


@both
def test_the_scenario_has_no_faults(name):
    assert not loaded(name).findings()
    assert "Natural Earth" in loaded(name).content.map.license
    assert "GeoNames" in loaded(name).content.map.license


@pytest.mark.parametrize(("name", "on_map"), [(WORLD, 220), (EUROPE, 108)])
def test_towns_have_their_owners_of_january_1914(name, on_map):
    wanted = {town: owner for owner, line in OWNERS.items() for town in line.split(", ")}
    found = {town: static_data_of(name).first_owners[zone] for town, zone in zones_of(name, wanted)}
    assert found == {town: wanted[town] for town in found}
    assert len(found) == on_map


def test_the_world_wraps_and_is_finest_in_europe():
    static, map_ = static_data_of(WORLD), loaded(WORLD).content.map
    assert 250 <= len(static.land) <= 400
    assert len(static.waters) >= 60
    assert map_.wrap
    assert "bering-sea" in static.coasts["alaska"]
    assert "bering-sea" in static.coasts["yakutsk-and-kamchatka"]
    [(finest, zones), *_] = Counter(it.continent for it in static.land.values()).most_common()
    assert (finest, zones > len(static.land) / 3) == ("europe", True)


@both
def test_zones_are_numbered_named_and_owned(name):
    static, map_ = static_data_of(name), loaded(name).content.map
    numbers = [map_.by_id[zone].numbers["number"] for zone in static.places]
    assert numbers == list(range(1, len(numbers) + 1))
    assert len(set(static.places.values())) == len(numbers)
    assert static.first_owners.keys() == static.land.keys()
    assert all(ground.continent and ground.population for ground in static.land.values())


@both
def test_every_zone_can_be_reached_and_every_harbour_has_a_sea(name):
    static, map_ = static_data_of(name), loaded(name).content.map
    assert len(components(graph_of(map_, "land", "sea"))) == 1
    assert len(components(static.waters)) == 1
    harbours = {site.region for site in map_.sites if site.kind in ("port", "shipyard")}
    assert [zone for zone in harbours if not static.coasts[zone]] == []
    assert {site.kind for site in map_.sites} == {
        *("capital", "city", "factory", "shipyard", "port", "fort", "deposit")
    }


@both
def test_armies_cannot_walk_to_islands(name):
    static = static_data_of(name)
    mainland = steps_from(static.overland, ["brandenburg"])
    assert {"london", "crete", "dodecanese", "sardinia", "eastern-honshu"}.isdisjoint(mainland)
    assert static.overland["athens"] == ("thessaly-and-epirus",)


@both
@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("rhineland", "liege"),
        ("flanders-and-brabant", "artois"),
        ("alsace-lorraine", "lorraine"),
        ("east-prussia", "kovno"),
        ("banat", "belgrade"),
        ("venetia", "carniola-and-the-littoral"),
        ("erzerum", "kars-and-erivan"),
        ("palestine", "suez-and-sinai"),
        ("adrianople", "aegean-sea"),
        ("brittany", "bay-of-biscay"),
        ("wessex", "western-approaches"),
        ("heligoland-bight", "western-baltic"),
    ],
)
def test_the_fronts_of_the_war_are_borders(name, one, other):
    assert other in static_data_of(name).neighbours[one]


def test_basra_can_be_reached_from_the_gulf():
    assert static_data_of(WORLD).coasts["basra"] == ("persian-gulf",)


def test_one_can_go_by_rail_from_lisbon_to_vladivostok_and_constantinople():
    reached = steps_from(static_data_of(WORLD).rails, ["portugal"])
    assert {"ile-de-france", "brandenburg", "amur", "constantinople"} <= reached.keys()
    assert "baghdad" not in reached


def test_the_camps_are_the_written_ones():
    static = static_data_of(WORLD)
    assert set(static.seats) == OTHERS.union(*CAMPS.values())
    for camp, members in CAMPS.items():
        assert {nation for nation, it in static.data.items() if it.camp == camp} == members
    assert {(war.attacker, war.defender) for war in static.tables.wars} == {
        ("southern-warlords", "china"),
        ("constitutionalists", "mexico"),
    }


@pytest.mark.parametrize(
    ("name", "start", "months", "seats"), [(WORLD, "1914-01", 60, 16), (EUROPE, "1914-07", 12, 7)]
)
def test_dates_and_seats(name, start, months, seats):
    static = static_data_of(name)
    assert (static.tables.start, static.last_month, len(static.seats)) == (start, months, seats)


@both
def test_every_seat_has_a_whole_packet(name):
    static = static_data_of(name)
    for seat in static.scenario.seats:
        own = static.data[seat.id]
        assert len(own.briefing.split()) > 50, seat.id
        assert len(own.goals) >= 4, seat.id
        assert own.enemies, seat.id
        assert any(seat.id in treaty.between for treaty in static.tables.treaties), seat.id
        assert count(name, seat.id, "infantry") >= 7, seat.id
        assert len(own.leaders) >= 3, seat.id
        assert all(leader.zone in seat.forces for leader in own.leaders), seat.id
        assert len(static.objectives[seat.id]) >= 2, seat.id


@both
def test_every_minor_is_ready_for_a_seat(name):
    static = static_data_of(name)
    for nation, own in static.data.items():
        assert all((own.briefing, own.head, own.adjective, own.goals, own.leaders)), nation
        assert static.capitals[nation] in static.objectives[nation]


@pytest.mark.parametrize("minor", ["belgium", "bhutan", "brazil", "fengtian", "switzerland"])
def test_a_minor_that_is_given_a_seat_can_play(minor):
    scenario, ruleset = loaded(WORLD).content, rulesets()["great-war"]
    scenario = scenario.with_player(replace(scenario.by_id[minor], minor=False))
    assert list(ruleset.check(scenario)) == []
    view = Game.start(ruleset, scenario, 1).view(minor)
    forecast = review(StaticData(scenario), view, Sheet(1)).forecast
    assert forecast.shortages == []
    assert forecast.closing["money"] >= forecast.opening["money"] + 25


def test_forces_and_industry_are_in_proportion():
    static = static_data_of(WORLD)

    def is_falling(measure, nations):
        amounts = [measure(nation) for nation in nations.split()]
        return amounts == sorted(amounts, reverse=True)

    def industry(nation):
        return sum(static.land[zone].industry for zone in static.homelands[nation])

    assert is_falling(industry, "united-states germany united-kingdom france italy serbia")
    assert is_falling(
        lambda nation: count(WORLD, nation, "infantry"),
        "russia germany france austria-hungary italy serbia united-states",
    )
    assert is_falling(
        lambda nation: count(WORLD, nation, "dreadnought"),
        "united-kingdom germany united-states france japan italy ottoman-empire",
    )


@both
def test_every_seat_gains_money_and_lacks_nothing_in_the_first_month(name):
    static = static_data_of(name)
    game = Game.start(rulesets()["great-war"], static.scenario, 1)
    for seat in static.seats:
        forecast = review(static, game.view(seat), Sheet(1)).forecast
        assert forecast.shortages == [], seat
        assert forecast.closing["money"] >= forecast.opening["money"] + 25, seat


@both
def test_a_blockaded_germany_runs_out_of_food_within_a_year(name):
    static = static_data_of(name)
    board = Board(static, initial_state(static))
    germany = board.nations["germany"]

    def food_left():
        return output(board, "germany")["supplies"] - monthly_upkeep(board, "germany")["supplies"]

    assert food_left() > 0
    germany.blockade = 100
    assert germany.stock["supplies"] + 12 * food_left() < 0


@both
def test_merchant_fleets_start_in_unbroken_chains(name):
    static = static_data_of(name)
    board = Board(static, initial_state(static))
    for seat in static.seats:
        assert linked_merchants(board, seat) == merchants(board, seat), seat


@both
def test_the_recipe_rebuilds_the_scenario_on_its_outlines(name, tmp_path):
    """Drawing the outlines too takes a minute: see tests/benchmarks/great_war_recipes.py."""
    path = tmp_path / "rebuilt.scenario.yaml"
    script = MAPS / "recipes" / f"{name.replace('-', '_')}.py"
    environment = {**os.environ, "PYTHONPATH": str(MAPS.parent / "desktop")}
    command = [sys.executable, script, "--keep-shapes", "-o", path]
    subprocess.run(command, check=True, env=environment)
    assert path.read_bytes() == (MAPS / f"{name}.scenario.yaml").read_bytes()
