import re
from collections import Counter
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
from marchland.mapping.atlas import catalogue, data
from marchland.mapping.atlas.area_selection import select_area
from marchland.mapping.atlas.build_map import AtlasOptions, atlas_map
from marchland.mapping.atlas.clusters import MIN_COUNTER_AREA
from marchland.mapping.atlas.map_extent import LonLatBox, MapExtent
from marchland.mapping.atlas.projected_provinces import project_provinces
from marchland.mapping.atlas.province_groups import group_provinces
from marchland.mapping.graph import components, graph_of
from marchland.mapping.terrain_words import terrain_kind
from marchland.problems import MarchlandError
from tests.builders import SC, play_out, sc_scenario

COUNTS = {
    **dict.fromkeys(catalogue.continents(), 40),
    "Europe": 50,
    "world": 42,
    "Japan": 30,
    "Chile": 25,
    "Switzerland": 40,
}
every_area = pytest.mark.parametrize("area", COUNTS)


@cache
def result(area, grain=None, year=None):
    return atlas_map(
        area if isinstance(area, LonLatBox) else tuple(area.split("+")),
        grain or COUNTS[area],
        AtlasOptions(year=year),
    )


def made(area, grain=None, year=None):
    return result(area, grain, year).map


def remarks(area, grain=None):
    return "\n".join(result(area, grain, None).remarks)


def land_of(map_):
    return [region for region in map_.regions if region.kind == "land"]


def region_at(map_, longitude, latitude):
    east, north = pyproj.Proj(map_.projection.crs)(longitude, latitude)
    (left, top), scale = map_.projection.origin, map_.projection.scale
    return map_.region_at(((east - left) / scale, (top - north) / scale))


@every_area
def test_there_are_about_as_many_regions_as_asked_and_those_of_a_country_are_comparable(area):
    lands = land_of(made(area))
    assert len(lands) == pytest.approx(COUNTS[area], rel=0.05)
    assert min(region.shape.area for region in lands) > MIN_COUNTER_AREA
    sizes = [
        region.shape.area / median(r.shape.area for r in lands if r.zones[-1] == region.zones[-1])
        for region in lands
    ]
    assert max(sizes) < 5
    assert sum(0.4 < size < 2.5 for size in sizes) > 0.85 * len(sizes)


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


def test_the_pacific_and_the_atlantic_do_not_meet_north_of_canada():
    world = made("world")
    for at in [(-68, 73), (-140, 73)]:
        assert not re.search("Pacific|Atlantic", region_at(world, *at).name)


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
    [("Nepal+Bhutan", "rail", "A railway links"), ("Lebanon+Qatar", "sea-lane", "A sea lane")],
)
def test_countries_far_apart_can_reach_each_other(area, kind, remark):
    map_ = made(area, 2)
    assert len(components(graph_of(map_, "land", "sea"))) == 1
    assert {link.kind for link in map_.links} - {"strait"} == {kind}
    assert remark in remarks(area, 2)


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
    spain = made("Spain+Canary Islands+Azores", 8)
    assert region_at(spain, -16.6, 28.25).kind == "land"
    assert region_at(spain, -25.4, 37.78).kind == "land"
    assert "Canary" not in remarks("Spain+Canary Islands+Azores", 8).partition("\n")[0]


@pytest.mark.parametrize(
    ("area", "grain", "place", "names"),
    [
        ("UK+Ireland", 20, (-0.1, 51.5), {"London", "Southeast England"}),
        ("UK+Ireland", 20, (-3.5, 52.3), {"Wales"}),
        ("Italy", 12, (12.1, 45.6), {"Venetia", "Veneto", "Venice"}),
        ("Italy", 12, (14.4, 40.95), {"Campania", "Campania and Foggia", "Naples"}),
        ("Egypt", 2, (32.9, 24.1), {"Southern Egypt"}),
        ("Europe", None, (13.4, 52.5), {"Northeastern Germany", "Eastern Germany"}),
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


def test_far_islands_that_are_not_played_on_have_their_own_names():
    assert region_at(made("Africa"), -16.6, 28.25).name.startswith("Canary")


def test_the_same_request_gives_the_same_map():
    assert atlas_map(("it",), 12).map == made("Italy", 12)


@pytest.mark.parametrize(
    ("area", "grain", "message"),
    [
        (("Germny",), 20, "Did you mean “Germany”"),
        (("new", "zeland"), 20, "Did you mean “New Zealand”"),
        (("Antarctica",), 20, "leaves out Antarctica"),
        (("Nepal", "Laos"), 2, "from (Nepal to Laos|Laos to Nepal)"),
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
    isles = land_of(made("UK+Ireland", 20))
    assert not [r for r in isles if r.name == "Northern Ireland" and "ireland" in r.zones]
    assert "Southwestern India" not in [
        r.name for r in land_of(atlas_map(LonLatBox(86, -10, 128, 28), 30).map)
    ]


def regions_by_country(map_):
    return Counter(region.zones[-1] for region in land_of(map_))


def test_europe_is_shared_by_people_and_countries():
    europe = made("Europe")
    assert {"Denmark", "Switzerland", "Portugal"} <= {region.name for region in land_of(europe)}
    counts = regions_by_country(europe)
    assert counts["united-kingdom"] >= 2
    assert max(counts.values()) <= 50 / 6


def test_no_region_of_the_world_is_on_two_continents():
    world = made("world")
    for one, other in [((37.6, 55.7), (83, 55)), ((31, 27), (45, 24)), ((-74, 5), (-87, 14.5))]:
        assert region_at(world, *one).zones[0] != region_at(world, *other).zones[0]


def extent_of(map_):
    meridian = pyproj.CRS(map_.projection.crs).to_json_dict()["conversion"]["parameters"]
    east = next(each["value"] for each in meridian if "Longitude" in each["name"])
    return MapExtent(map_.projection, east, *map_.bounds[2:])


def namesakes(region, places):
    """Return the shapes of the places in a name such as Peru, Northern Peru or Peru and Chile."""
    bare = re.sub(r"^(North|South|East|West)(east|west)?ern |^Central ", "", region.name)
    for names in ([region.name], [bare], region.name.split(" and ")):
        if all(name in places for name in names):
            return [shape for name in names for shape in places[name]]
    return []


@pytest.mark.parametrize(
    ("area", "year"),
    [*((area, None) for area in COUNTS if area != "Switzerland"), ("Europe", 1914)],
)
def test_a_region_is_mostly_the_country_or_sea_of_its_name_and_its_label_stands_there(area, year):
    map_, shapes = made(area, None, year), data.province_shapes(year, coarse=True)
    places = {"land": {}, "sea": {}, "impassable": {}}
    for id_, numbers in data.provinces_by_country(year).items():
        places["land"][data.countries(year)[id_].name] = shapes[sorted(numbers)]
    for water, shape in zip(data.waters(), water_shapes(), strict=True):
        # An ocean's basins have no real edges.
        for name in {water.name, water.part_of} - {""}:
            if not water.part_of or name == water.part_of or water.part_of.split()[-1] not in name:
                places["sea"].setdefault(name, []).append(shape)
    named = [(r, own) for r in map_.regions if (own := namesakes(r, places[r.kind]))]
    assert named
    extent = extent_of(map_)
    for region, own in named:
        ground = extent.project_shapes(as_array(own))[0]
        share = shapely.area(shapely.intersection(ground, region.shape)).sum() / region.shape.area
        # The outlines of seas stop a little short of simplified coasts.
        assert share > (0.5 if region.kind == "land" else 0.45), region.name
        assert shapely.dwithin(ground, shapely.Point(region.anchor.point), 1).any(), region.name


@cache
def water_shapes():
    return data.parse_outlines(water.outline for water in data.waters())


def test_terrain_follows_the_real_landforms():
    places = {
        ("Europe", 8.2, 46.8): "mountains",
        ("Europe", 5.5, 52.2): "plains",
        ("Africa", 18, 27): "desert",
        ("Asia", 46, 23): "desert",
        ("Oceania", 127, -27): "desert",
        ("South America", -63, -4): "jungle",
        ("world", -42, 72): "tundra",
    }
    assert {(a, *at): region_at(made(a), *at).terrain for a, *at in places} == places
    words = {region.terrain for area in COUNTS for region in land_of(made(area))}
    assert all(terrain_kind(word) == word for word in words - {"plains"})


def test_continents_and_countries_are_sets_and_neighbours_differ_in_colour():
    world = made("world")
    zones = {zone.id: zone for zone in world.zones}
    assert [zone.set for zone in world.zones[:7]] == ["Continents"] * 6 + ["Countries"]
    for region in land_of(world):
        for other in (world.by_id[id_] for id_ in world.neighbours[region.id]):
            for end in (0, -1) if other.kind == "land" else ():
                one, two = zones[region.zones[end]], zones[other.zones[end]]
                assert one == two or one.colour != two.colour


def grouped(area, count, detail=None, **options):
    """Return the number of regions that each set of countries gets."""
    counts = Counter()
    for group in group_provinces(projected(area), count, detail or {}, **options):
        counts[frozenset(data.provinces()[n].country for n in group.provinces)] += group.pieces
    return counts


@cache
def projected(area):
    return project_provinces(select_area((area,)))


def test_detail_moves_regions_between_countries_and_keeps_their_number():
    greece, romania, montenegro = (frozenset([id_]) for id_ in ("GRC", "ROU", "MNE"))
    usual, asked = grouped("Balkans", 12), grouped("Balkans", 12, {"GRC": 2, "ROU": -1, "MNE": 1})
    assert asked[greece] >= usual[greece] + 2
    assert 0 < asked[romania] < usual[romania]
    assert (usual[montenegro], asked[montenegro]) == (0, 1)
    assert usual.total() == asked.total() == 12
    assert grouped("Balkans", 12, {"ROU": 5})[greece]


def test_borders_are_kept_even_if_that_takes_more_regions():
    assert max(map(len, grouped("Balkans", 6))) > 1
    assert [len(each) for each in grouped("Balkans", 6, keeps_borders=True).elements()] == [1] * 11


def test_the_borders_and_names_of_1914():
    europe = made("Europe", None, 1914)
    assert europe.name == "Europe in 1914"
    assert is_coverage(as_array(europe.shapes))
    owners = {
        (7.5, 48.4): "germany",
        (17, 52.4): "germany",
        (18.9, 52.2): "russia",
        (24, 49.8): "austria-hungary",
        (11.3, 46.5): "austria-hungary",
        (-8, 53.2): "united-kingdom",
        (27, 41.4): "ottoman-empire",
    }
    assert {at: region_at(europe, *at).zones[-1] for at in owners} == owners
    capitals = {site.name for site in europe.sites if site.kind == "capital"}
    assert {"St Petersburg", "Christiania", "Vienna"} <= capitals
    assert not {"Warsaw", "Moscow", "Dublin"} & capitals
    assert not {"Czechia", "Belarus", "Slovakia"} & {region.name for region in europe.regions}


def test_the_command_takes_detail_borders_and_a_year(tmp_path, capsys):
    path = str(tmp_path / "made.map.yaml")
    asked = [
        "atlas",
        "Serbia",
        "Montenegro",
        "--regions",
        "4",
        "--keep-borders",
        "--year",
        "1914",
        "--more",
    ]
    assert main([*asked, "montenegro", "-o", path]) == 0
    assert regions_by_country(load(path).content) == {"serbia": 2, "montenegro": 2}
    for country, cause in [("Peru", "not on this map"), ("Kosovo", "is not one in 1914")]:
        assert main([*asked, country, "-o", path]) == 1
        assert cause in capsys.readouterr().err
