import numpy as np
import pytest
import shapely

from marchland.engine.game import Game
from marchland.engine.scenario import Player, Scenario
from marchland.files.storage import load, save
from marchland.geometry.splines import spline_through
from marchland.mapping.checks import broken_references
from marchland.mapping.generators import hex_grid, random_continent, square_grid
from marchland.mapping.graph import components, graph_of
from marchland.mapping.lint import lint_map
from marchland.problems import EditError
from tests.builders import SC, play_at_random
from tests.mapping.sample_maps import sound


def test_a_square_grid_has_four_neighbours_a_cell():
    grid = sound(square_grid(5, 3))
    assert grid.bounds == (0, 0, 1000, 600)
    assert grid.neighbours["b2"] == ("b1", "a2", "c2", "b3")
    assert (grid.regions[-1].name, grid.regions[-1].points) == ("E3", 1)


def test_a_hex_grid_has_six():
    grid = sound(hex_grid(7, 4))
    assert grid.bounds[2] == pytest.approx(1000, abs=1)
    assert grid.neighbours["b2"] == ("b1", "a2", "c2", "a3", "b3", "c3")
    assert not lint_map(grid)


def test_columns_go_on_after_z():
    assert [region.name for region in square_grid(53, 1).regions[25::13]] == ["Z1", "AM1", "AZ1"]


@pytest.mark.parametrize(("count", "seed"), [(2, 0), (5, -1), (12, 2), (30, 0), (30, 1), (90, 3)])
def test_a_continent_is_sound_and_whole(count, seed):
    map_ = sound(random_continent(count, seed))
    land = [region for region in map_.regions if region.kind == "land"]
    areas = shapely.area([region.shape for region in land])
    assert len(land) == count
    assert 0.35 < areas.min() / areas.mean() <= areas.max() / areas.mean() < 1.7
    assert all(region.points and len(region.zones) == 1 for region in land)
    assert map_.bounds[2] - map_.bounds[0] == pytest.approx(1000, rel=0.15)
    assert not lint_map(map_)
    assert not list(broken_references(map_))
    graph = graph_of(map_, "land")
    assert len(components(graph)) == 1
    assert len({zone.colour for zone in map_.zones}) == len(map_.zones) >= 2
    for zone in map_.zones:
        members = {region.id for region in land if zone.id in region.zones}
        within = {id_: members.intersection(graph[id_]) for id_ in members}
        assert len(components(within)) == 1
    check_landscape(map_, land)


def check_landscape(map_, land):
    """Ranges are inland and under high regions. Rivers run from them to the sea, and only join."""
    dry = shapely.union_all([region.shape for region in land])
    ranges, rivers = (
        [spline_through(np.array(it.path)) for it in map_.decorations if it.kind == kind]
        for kind in ("terrain", "river")
    )
    ridges = shapely.MultiLineString(ranges)
    assert dry.contains(ridges)
    assert dry.boundary.distance(ridges) > 25
    assert all(it.shape.distance(ridges) < 25 for it in land if it.terrain == "mountains")
    if len(land) >= 30:
        assert {"mountains", "forest", "plains"} <= {region.terrain for region in land}
    assert len(rivers) > 2
    for number, river in enumerate(rivers):
        earlier, mouth = shapely.MultiLineString(rivers[:number]), shapely.Point(river[-1])
        assert ridges.distance(shapely.Point(river[0])) < 30
        assert not ridges.intersects(shapely.LineString(river))
        assert not earlier.intersects(shapely.LineString(river[:-1]))
        assert not dry.contains(mouth) or earlier.distance(mouth) < 1e-6


def test_a_continent_follows_from_its_seed_and_survives_saving(tmp_path):
    map_ = random_continent(20, 7)
    assert map_ == random_continent(20, 7) != random_continent(20, 8)
    save(map_, tmp_path / "new.map.yaml")
    assert load(tmp_path / "new.map.yaml").content == map_


@pytest.mark.parametrize("make", [square_grid, hex_grid, random_continent])
def test_a_game_starts_at_once(make):
    players = tuple(Player(id=name) for name in ("red", "blue", "green"))
    blank = Scenario(ruleset="sc", tables=SC.default_tables(), players=players, map=make(9, 4))
    assert len(play_at_random(Game.start(SC, SC.propose(blank), 1), 20).history) >= 20


@pytest.mark.parametrize(
    ("make", "numbers"),
    [(square_grid, (0, 3)), (hex_grid, (3, 101)), (random_continent, (1, 0))],
)
def test_refusals(make, numbers):
    with pytest.raises(EditError, match="can have"):
        make(*numbers)


def test_a_continents_seas_are_named_after_its_land():
    regions = random_continent(8, 1).regions
    land = {region.name for region in regions if not region.is_water}
    namesakes = [land & set(region.name.split()) for region in regions if region.is_water]
    assert len(set.union(*namesakes)) == len(namesakes) > 1
