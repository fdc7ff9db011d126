import pytest
import shapely
from msgspec.structs import replace

from marchland.geometry.topology.adjacency import border_lengths
from marchland.geometry.topology.gaps import gaps_in
from marchland.mapping.checks import map_warnings
from marchland.mapping.edits.region_edits import delete_regions
from marchland.mapping.edits.sea_zones import fill_seas
from marchland.mapping.model import Map, Wrap
from marchland.problems import EditError
from tests.builders import grid_map
from tests.mapping.sample_maps import clicked, europe, made_shapes, map_of, sound


@pytest.mark.parametrize(("count", "seed"), [(8, 0), (22, 1), (45, 2)])
def test_europe_gets_connected_seas_with_no_short_border(count, seed):
    seas = [region.id for region in europe().regions if region.kind == "sea"]
    land = delete_regions(europe(), seas).map
    edit = fill_seas(land, count, seed)
    assert [shape.geom_type for shape in made_shapes(edit)] == ["Polygon"] * count
    assert not gaps_in(edit.map.shapes)
    assert not list(map_warnings(edit.map))
    lengths = border_lengths(edit.map.shapes)
    assert min(lengths[pair] for pair in lengths if pair[1] >= len(land.regions)) > 5
    # The land is cut off straight on three sides, so only the west gets a margin.
    assert edit.map.bounds[0] < 0
    assert edit.map.bounds[1:] == europe().bounds[1:]


@pytest.mark.parametrize("count", [1, 2, 6])
def test_an_island_gets_a_ring_of_seas(count):
    edit = fill_seas(map_of(a=shapely.Point(0, 0).buffer(100)), count)
    assert sound(edit.map).bounds == (-124, -124, 124, 124)
    assert shapely.area(edit.map.shapes).sum() == pytest.approx(248**2)
    assert edit.map.neighbours["a"] == edit.made
    seas = [(sea.name, sea.kind, sea.points) for sea in edit.map.regions[1:]]
    assert seas == [(f"Sea {n + 1}", "sea", 0) for n in range(count)]


def test_a_lake_is_a_zone_and_a_pond_is_not():
    lake, pond = shapely.Point(-40, 0).buffer(35), shapely.Point(50, 0).buffer(4)
    filled = fill_seas(map_of(a=shapely.Point(0, 0).buffer(100) - lake - pond), 5).map
    assert filled.neighbours[filled.region_at((-40, 0)).id] == ("a",)
    assert filled.region_at((50, 0)) is None


def test_a_deleted_sea_is_laid_anew_inside_the_frame():
    map_ = delete_regions(europe(), ["north-atlantic"]).map
    edit = fill_seas(map_, 1)
    assert made_shapes(edit)[0].equals(europe().by_id["north-atlantic"].shape)
    assert all(edit.map.by_id[region.id] is region for region in map_.regions)


def test_new_seas_take_names_that_are_free():
    first = fill_seas(clicked(), 3).map
    assert fill_seas(delete_regions(first, ["sea-2"]).map, 2).made == ("sea-2", "sea-4")


def test_a_map_that_wraps_is_filled_from_edge_to_edge():
    edit = fill_seas(replace(clicked(), wrap=Wrap(left=-100, right=1000)), 10)
    assert sound(edit.map).bounds[::2] == (-100, 1000)
    west, east = (edit.map.region_at((x, 300)).id for x in (-99, 999))
    assert east in edit.map.neighbours[west]
    assert min(border_lengths(edit.map.shapes, (-100, 1000)).values()) > 5


def test_a_bay_beyond_the_seam_belongs_to_its_sea():
    land = shapely.box(0, 0, 300, 200) - shapely.box(0, 90, 5, 110)
    filled = fill_seas(replace(map_of(a=land), wrap=Wrap(left=0, right=500)), 1).map
    assert sound(filled).region_at((2, 100)).id == "sea-1"


@pytest.mark.parametrize(("scale", "offset"), [(0.02, 0), (1, -5e6), (10_000, 0)])
def test_any_scale_will_do(scale, offset):
    assert len(made_shapes(fill_seas(clicked(scale, offset), 7))) == 7


def test_the_seed_decides():
    assert fill_seas(clicked(), 9, 1) == fill_seas(clicked(), 9, 1) != fill_seas(clicked(), 9, 2)


def test_land_that_fills_its_frame_becomes_an_island():
    filled = fill_seas(grid_map("a b", "c d"), 4).map
    assert all(
        filled.region_at(at).kind == "sea" for at in ((-5, 90), (205, 90), (90, -5), (90, 205))
    )


@pytest.mark.parametrize(
    ("map_", "count", "reason"),
    [
        (Map(), 3, "Draw some land"),
        (grid_map("a ."), 0, "1 to 400"),
        (grid_map("a ~s"), 3, "already divided into seas"),
    ],
)
def test_refusals(map_, count, reason):
    with pytest.raises(EditError, match=reason):
        fill_seas(map_, count)
