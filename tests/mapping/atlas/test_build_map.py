from functools import cache
from statistics import median

import pyproj
import pytest
import shapely

from marchland.cli import main
from marchland.engine.scenario import Player
from marchland.files.storage import load, save
from marchland.geometry.repair.coverage_repair import is_coverage
from marchland.geometry.shapes import as_array
from marchland.mapping.atlas import catalogue
from marchland.mapping.atlas.build_map import atlas_map
from marchland.mapping.atlas.map_extent import LonLatBox
from marchland.mapping.graph import components, graph_of
from marchland.problems import MarchlandError
from tests.builders import SC, play_out, sc_scenario

COUNTS = {
    **dict.fromkeys(catalogue.continents(), 40),
    "world": 90,
    "Japan": 30,
    "Chile": 25,
    "Switzerland": 40,
}
every_area = pytest.mark.parametrize("area", COUNTS)


@cache
def result(area, grain=None):
    return atlas_map(
        area if isinstance(area, LonLatBox) else tuple(area.split("+")), grain or COUNTS[area]
    )


def made(area, grain=None):
    return result(area, grain).map


def remarks(area, grain=None):
    return "\n".join(result(area, grain).remarks)


def land_of(map_):
    return [region for region in map_.regions if region.kind == "land"]


def region_at(map_, longitude, latitude):
    east, north = pyproj.Proj(map_.projection.crs)(longitude, latitude)
    (left, top), scale = map_.projection.origin, map_.projection.scale
    return map_.region_at(((east - left) / scale, (top - north) / scale))


@every_area
def test_there_are_about_as_many_regions_as_asked_and_of_comparable_size(area):
    areas = [region.shape.area for region in land_of(made(area))]
    assert len(areas) == pytest.approx(COUNTS[area], rel=0.1)
    assert max(areas) < 5 * median(areas)
    assert sum(0.4 < each / median(areas) < 2.5 for each in areas) > 0.85 * len(areas)


@every_area
def test_it_passes_check_and_reads_back_unchanged(area, tmp_path):
    map_, path = made(area), tmp_path / "made.map.yaml"
    save(map_, path)
    assert main(["check", str(path)]) == 0
    assert is_coverage(as_array(map_.shapes))
    assert load(str(path)).content.neighbours == map_.neighbours
    assert len(components(graph_of(map_, "land", "sea"))) == 1


@every_area
def test_regions_have_real_names_points_and_zones(area):
    map_ = made(area)
    assert len({region.name for region in map_.regions}) == len(map_.regions)
    assert not [r.name for r in map_.regions if r.kind != "impassable" and r.name[-1].isdigit()]
    assert all(region.points and len(region.zones) > 1 for region in land_of(map_))
    assert any(site.kind == "capital" for site in map_.sites)
    assert all(map_.by_id[s.region].shape.intersects(shapely.Point(s.at)) for s in map_.sites)


@every_area
def test_bots_finish_a_game_after_set_up_for_me(area):
    players = [Player(id=f"p{number}") for number in range(3)]
    scenario = SC.propose(sc_scenario(made(area), *players))
    assert play_out(scenario, {player.id: "steady" for player in players}, 1, 300, None).result


def test_the_world_wraps_and_has_its_canals():
    world = made("world")
    assert world.wrap
    assert "+proj=mill" in world.projection.crs
    assert {"Suez Canal", "Panama Canal", "Bering Strait"} <= {link.name for link in world.links}
    assert region_at(world, -168, -20).id in world.neighbours[region_at(world, -169, -20).id]


def test_countries_keep_their_names_and_microstates_are_absorbed():
    europe = made("Europe", "countries")
    names = {region.name for region in land_of(europe)}
    assert {"France", "Portugal", "Iceland", "Serbia"} <= names
    assert not {"Andorra", "Monaco", "San Marino", "Liechtenstein"} & names
    assert region_at(europe, 34.2, 45.2).name == "Ukraine"
    assert europe.by_id["germany"].points > europe.by_id["belarus"].points


def test_overseas_parts_do_not_stretch_a_country_and_its_neighbours_are_impassable():
    france = made("France", "provinces")
    assert france.bounds[2] * france.projection.scale < 1_500_000
    assert region_at(france, 9.1, 42.3).kind == "land"
    assert region_at(france, 8.5, 49).kind == "impassable"


def test_a_box_may_cross_the_antimeridian():
    strait = made(LonLatBox(165, 58, -150, 72), 12)
    assert "russia" in region_at(strait, 175, 67).zones
    assert "united-states" in region_at(strait, -157, 66).zones
    assert region_at(strait, 179.99, 67) == region_at(strait, -179.99, 67)


@pytest.mark.parametrize(
    ("area", "kind", "remark"),
    [("Austria+Belarus", "rail", "A railway links"), ("Germany+China", "sea-lane", "A sea lane")],
)
def test_countries_far_apart_can_reach_each_other(area, kind, remark):
    map_ = made(area, 8)
    assert len(components(graph_of(map_, "land", "sea"))) == 1
    assert {link.kind for link in map_.links} - {"strait"} == {kind}
    assert remark in remarks(area, 8)


def test_the_description_describes_the_map():
    count = len(land_of(map_ := made("Europe", "countries")))
    assert map_.description == f"Europe, in {count} land regions drawn from real geography."


def test_the_remarks_say_what_is_left_out_or_joined():
    left_out, joined = remarks("Europe", "countries").splitlines()
    assert all(name in left_out for name in ("Malta", "Svalbard", "Azores"))
    assert "Andorra (in Spain)" in joined
    assert "French Guiana" in remarks("France", "provinces")
    assert "part of Valparaíso" in remarks("Chile")
    assert not remarks("Switzerland")


def test_a_far_part_is_on_the_map_when_it_is_named():
    spain = made("Spain+Canary Islands", 8)
    assert region_at(spain, -16.6, 28.25).kind == "land"
    assert "Canary" not in remarks("Spain+Canary Islands", 8).partition("\n")[0]


@pytest.mark.parametrize(
    ("area", "grain", "place", "names"),
    [
        ("UK", 20, (-0.1, 51.5), {"London", "Southeast England"}),
        ("UK", 20, (-3.5, 52.3), {"Wales"}),
        ("Italy", 12, (12.1, 45.6), {"Venetia", "Veneto", "Venice"}),
        ("Italy", 12, (14.4, 40.95), {"Campania", "Campania and Calabria", "Naples"}),
        ("Europe", 40, (13.4, 52.5), {"Germany", "Northern Germany", "Eastern Germany"}),
    ],
)
def test_a_name_is_true_of_the_chief_town(area, grain, place, names):
    assert region_at(made(area, grain), *place).name in names


def test_a_country_joined_to_another_is_named_or_remarked_on():
    asia = made("Asia")
    name = region_at(asia, 121, 23.7).name
    assert "Taiwan" in name or f"Taiwan (in {name})" in remarks("Asia")


def test_a_small_country_in_many_regions_needs_no_numbers():
    assert not [r.name for r in land_of(made("Luxembourg", 60)) if r.name[-1].isdigit()]


@pytest.mark.parametrize(
    ("area", "seas"),
    [
        ("Europe", ["North Sea", "Baltic Sea", "Black Sea", "Mediterranean"]),
        ("world", ["North Atlantic", "South Atlantic", "Indian Ocean", "North Pacific"]),
        ("Japan", ["Sea of Japan", "Philippine Sea"]),
    ],
)
def test_large_seas_have_their_own_names(area, seas):
    names = " ".join(region.name for region in made(area).regions if region.kind == "sea")
    assert [sea for sea in seas if sea not in names] == []


def test_the_same_request_gives_the_same_map():
    assert atlas_map(("jp",), 30).map == made("Japan")


@pytest.mark.parametrize(
    ("area", "grain", "message"),
    [
        (("Germny",), 20, "Did you mean “Germany”"),
        (("new", "zeland"), 20, "Did you mean “New Zealand”"),
        (("Antarctica",), 20, "leaves out Antarctica"),
        (("Switzerland", "Japan"), 20, "from Switzerland to Japan"),
        ((), 20, "Choose the world"),
        (("Peru",), 1, "2 to 1000"),
        (("Peru",), "countries", "single region"),
        (LonLatBox(-140, -50, -130, -40), 20, "no land"),
        (LonLatBox(0, 50, 10, 40), 20, "south below north"),
        (LonLatBox(0, float("nan"), 10, 40), 20, "south below north"),
        (LonLatBox(8, 47, 8.01, 47.01), 20, "too small"),
    ],
)
def test_what_cannot_be_made_is_refused_with_its_cause(area, grain, message):
    with pytest.raises(MarchlandError, match=message):
        atlas_map(area, grain)


def test_the_command_writes_a_map(tmp_path, capsys):
    path = str(tmp_path / "made.map.yaml")
    assert main(["atlas", "Spain", "pt", "--regions", "12", "-o", path]) == 0
    printed = capsys.readouterr().out
    assert "Spain and Portugal, 12 land regions" in printed
    assert "too small: Canary Islands, Azores" in printed
    assert main(["atlas", "--box", "-11", "51", "2", "59", "--by", "countries", "-o", path]) == 0
    assert "ireland" in load(path).content.by_id
    with pytest.raises(SystemExit, match="2"):
        main(["atlas", "-o", path])


def test_a_wind_and_a_country_make_no_false_name():
    isles = land_of(atlas_map(("UK", "Ireland"), 20).map)
    assert not [r for r in isles if r.name == "Northern Ireland" and "ireland" in r.zones]
    assert "Southwestern India" not in [
        r.name for r in land_of(atlas_map(LonLatBox(86, -10, 128, 28), 30).map)
    ]
