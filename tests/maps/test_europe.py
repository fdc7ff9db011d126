from collections import Counter
from itertools import combinations, permutations
from pathlib import Path
from statistics import median

import pytest
import shapely

from marchland.files.storage import load, save
from marchland.geometry.repair.coverage_repair import is_coverage
from marchland.geometry.shapes import as_array, canonical, polygons_of
from marchland.mapping.graph import components, graph_of, steps_from

FILE = Path(__file__).parents[2] / "maps" / "europe.map.yaml"
PRICES = {"infantry": 3, "tank": 5, "battleship": 8, "transport": 5}
SHIPS = {"battleship", "transport"}


@pytest.fixture(scope="module")
def europe():
    return load("europe").content


@pytest.fixture(scope="module")
def scenario():
    return load("sc-europe").content


def of_kind(map_, kind):
    return [region for region in map_.regions if region.kind == kind]


def points_of(map_, regions):
    return sum(map_.by_id[region].points for region in regions)


def in_zone(map_, zone):
    return [region.id for region in map_.regions if zone in region.zones]


def test_the_file_is_small_and_saving_it_changes_nothing(europe, tmp_path):
    save(europe, tmp_path / FILE.name)
    assert (tmp_path / FILE.name).read_bytes() == FILE.read_bytes()
    assert FILE.stat().st_size < 400_000
    assert shapely.get_num_coordinates(europe.shapes).sum() <= 20_000


def test_it_credits_its_source_and_records_its_projection(europe):
    assert "Made with Natural Earth" in europe.license
    assert "laea" in europe.projection.crs


def test_the_regions_fill_a_rectangle(europe):
    assert is_coverage(as_array(europe.shapes))
    assert all(shape == canonical(shape) for shape in europe.shapes)
    assert shapely.coverage_union_all(europe.shapes).equals(shapely.box(*europe.bounds))
    left, top, right, bottom = europe.bounds
    assert 1.3 <= (right - left) / (bottom - top) <= 1.45


def test_counts_and_names(europe):
    assert 55 <= len(of_kind(europe, "land")) <= 90
    assert 16 <= len(of_kind(europe, "sea")) <= 22
    names = [region.name for region in europe.regions]
    assert len(set(names)) == len(names)
    assert all(0 < len(name) <= 15 for name in names)


def test_land_regions_are_of_comparable_size(europe):
    areas = [region.shape.area for region in of_kind(europe, "land")]
    assert median(areas) / 5 < min(areas)
    assert max(areas) < median(areas) * 3


def test_every_region_in_play_has_room_for_a_counter(europe):
    pixels = 1300 / europe.bounds[2]
    for region in [*of_kind(europe, "land"), *of_kind(europe, "sea")]:
        assert 2 * region.anchor.room * pixels >= 24, region.id
        assert region.label in (None, region.anchor.point), region.id


def test_no_border_is_too_short_to_see(europe):
    playable = [region for region in europe.regions if region.kind != "impassable"]
    for one, other in combinations(playable, 2):
        if other.id in europe.neighbours[one.id] and one.shape.intersects(other.shape):
            assert one.shape.intersection(other.shape).length >= 20, (one.id, other.id)


def test_points(europe):
    assert points_of(europe, in_zone(europe, "germany")) == 4
    assert points_of(europe, in_zone(europe, "italy")) == 3
    assert europe.by_id["serbia"].points == 1
    unusual = {region.id for region in of_kind(europe, "land") if not 1 <= region.points <= 3}
    assert unusual == {"sicily", "sardinia"}
    assert not any(region.points for region in europe.regions if region.kind != "land")


def test_every_zone_has_a_name_a_colour_and_several_regions(europe):
    for zone in europe.zones:
        assert zone.name
        assert zone.colour
        assert len(in_zone(europe, zone.id)) > 1


def test_crimea_is_in_ukraine(europe):
    assert europe.by_id["crimea"].zones == ("ukraine",)


@pytest.mark.parametrize(
    ("region", "neighbours"),
    [
        ("portugal", "leon castile andalusia"),
        ("switzerland", "bavaria burgundy provence lombardy austria"),
        ("serbia", "hungary croatia bosnia albania bulgaria transylvania wallachia"),
        ("czechia", "berlin bavaria austria slovakia silesia"),
        ("denmark", "hanover gotaland"),
        ("finland", "norrland karelia petersburg"),
        ("greece", "albania bulgaria thrace"),
        ("thrace", "bulgaria greece anatolia"),
        ("crimea", "odesa kuban"),
        ("sicily", "naples"),
        ("morocco", "andalusia algeria"),
    ],
)
def test_neighbours_by_land(europe, region, neighbours):
    assert set(graph_of(europe, "land")[region]) == set(neighbours.split())


@pytest.mark.parametrize(
    ("sea", "neighbours"),
    [
        ("skagerrak", "north-sea south-baltic"),
        ("english-channel", "north-sea celtic-sea"),
        ("gulf-of-cadiz", "mid-atlantic western-mediterranean"),
        ("adriatic-sea", "ionian-sea"),
        ("black-sea", "aegean-sea"),
    ],
)
def test_neighbours_by_sea(europe, sea, neighbours):
    assert set(graph_of(europe, "sea")[sea]) == set(neighbours.split())


def test_each_sea_is_one_piece_and_ships_reach_them_all(europe):
    assert all(len(polygons_of(sea.shape)) == 1 for sea in of_kind(europe, "sea"))
    assert len(components(graph_of(europe, "sea"))) == 1


def test_only_the_british_isles_and_sardinia_need_ships(europe):
    _, *islands = components(graph_of(europe, "land"))
    isles = {"ireland", *in_zone(europe, "united-kingdom")}
    assert [set(group) for group in islands] == [isles, {"sardinia"}]
    assert len(components(graph_of(europe, "land", "sea"))) == 1


def test_straits_are_named_and_cross_narrow_water(europe):
    for link in europe.links:
        one, other = (europe.by_id[region].shape for region in link.between)
        assert link.name
        assert 0 < one.distance(other) < 15, link.name


def test_the_starting_forces_are_the_written_ones(scenario):
    counts = {}
    for player in scenario.players:
        units = sum(map(Counter, player.forces.values()), Counter())
        cost = sum(PRICES[unit] * count for unit, count in units.items())
        counts[player.id] = ([units[unit] for unit in PRICES], cost)
    assert counts == {
        "germany": ([5, 3, 3, 1], 59),
        "balkans": ([3, 2, 2, 1], 40),
        "scandinavia": ([4, 1, 3, 1], 46),
        "uk": ([3, 2, 5, 1], 64),
    }


def test_homelands_are_whole_guarded_and_of_comparable_income(scenario):
    land = graph_of(scenario.map, "land")
    for player in scenario.players:
        home = set(player.homeland)
        assert player.headquarters in home & set(player.forces)
        assert len(components({region: list(home & set(land[region])) for region in home})) == 1
        assert 4 <= points_of(scenario.map, home) <= 6


def test_armies_start_at_home_and_fleets_off_its_coast(scenario):
    for player in scenario.players:
        for region, units in player.forces.items():
            if scenario.map.by_id[region].kind == "sea":
                assert set(units) <= SHIPS
                assert set(scenario.map.neighbours[region]) & set(player.homeland)
            else:
                assert not set(units) & SHIPS
                assert region in player.homeland


@pytest.mark.parametrize(("kind", "least"), [("land", 3), ("sea", 2)])
def test_rivals_start_apart(scenario, kind, least):
    graph = graph_of(scenario.map, kind)
    for player, rival in permutations(scenario.players, 2):
        targets = [player.headquarters] if kind == "land" else player.forces
        steps = steps_from(graph, (region for region in rival.forces if region in graph))
        assert all(steps.get(target, least) >= least for target in targets), (player.id, rival.id)
