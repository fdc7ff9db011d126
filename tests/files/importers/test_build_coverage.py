import math
from itertools import product
from random import Random

import pytest
import shapely
from shapely import MultiPolygon, Polygon, box

from marchland.files.importers.source import ImportSource, SourceFeature
from marchland.geometry.topology.gaps import gaps_in
from marchland.problems import MarchlandError
from tests.files.importers.sample_files import built, flat, names_of


def globe(**shapes):
    return ImportSource("Globe", flat(**shapes).features, "degrees")


def pairs_in(map_):
    return sum(map(len, map_.neighbours.values())) // 2


@pytest.mark.parametrize("seed", range(10))
def test_squares_that_just_miss_border_along_sides_and_not_at_corners(seed):
    random = Random(seed)

    def jittered(x, y):
        corners = box(x * 100, y * 100, x * 100 + 100, y * 100 + 100).exterior.coords[:4]
        return Polygon([[value + random.uniform(-0.3, 0.3) for value in at] for at in corners])

    map_, report = built(
        flat(**{f"r{x}{y}": jittered(x, y) for x, y in product(range(4), repeat=2)})
    )
    assert (pairs_in(map_), gaps_in(map_.shapes)) == (24, [])
    assert "Closed thin gaps" in report


def test_a_gap_is_closed_where_no_vertices_meet_but_a_strait_stays():
    map_, _ = built(
        flat(a=box(0, 0, 300, 100), b=box(50, 100.2, 200, 200), c=box(310, 0, 400, 100))
    )
    assert map_.neighbours == {"a": ("b",), "b": ("a",), "c": ()}


def test_a_gap_is_closed_between_very_detailed_shapes():
    west, east = shapely.segmentize([box(0, 0, 499, 500), box(500, 0, 1000, 500)], 0.04)
    assert pairs_in(built(flat(west=west, east=east))[0]) == 1


def test_even_gutters_between_all_shapes_are_borders():
    cells = product(range(0, 400, 100), repeat=2)
    map_, _ = built(flat(**{f"r{x}-{y}": box(x, y, x + 93, y + 93) for x, y in cells}))
    assert (pairs_in(map_), gaps_in(map_.shapes)) == (24, [])


def test_both_halves_of_a_bow_tie_stay():
    map_, report = built(flat(tie=Polygon([(0, 0), (1000, 1000), (1000, 0), (0, 1000)])))
    assert map_.shapes[0].area == 500_000
    assert report == "Repaired the outline of 1 region: tie."


def test_enclaves_and_exclaves_survive_without_holes_for_them():
    large = MultiPolygon([box(0, 0, 600, 600), box(800, 100, 820, 120)])
    map_, report = built(flat(large=large, small=box(600, 0, 900, 300), town=box(50, 50, 60, 60)))
    assert map_.neighbours["town"] == ("large",)
    assert map_.region_at((810, 110)).id == "large"
    assert "Cut smaller regions out of 2 regions" in report


def test_a_whole_that_its_parts_cover_is_left_out_and_so_is_a_copy():
    west = box(0, 0, 300, 600)
    map_, report = built(
        flat(city=box(0, -2, 600, 600), west=west, east=box(300, 0, 600, 600), again=west)
    )
    assert names_of(map_) == ["west", "east"]
    assert "others cover entirely: city and again" in report


def test_a_region_far_below_the_grid_is_kept():
    speck = box(5, 5, 5.00001, 5.00001)
    map_, report = built(flat(wide=box(0, 0, 1000, 1000), speck=speck))
    assert map_.neighbours["speck"] == ("wide",)
    assert "Enlarged 1 region" in report


@pytest.mark.parametrize("seed", range(15))
def test_any_scribbles_become_a_coverage(seed):
    random = Random(seed)
    rings = ([(random.uniform(0, 900), random.uniform(0, 900)) for _ in range(7)] for _ in range(6))
    built(flat(**{f"r{number}": Polygon(ring) for number, ring in enumerate(rings)}))


def test_tangles_and_heaps_are_refused():
    random = Random(1)
    tangle = Polygon([(random.random(), random.random()) for _ in range(20_000)])
    with pytest.raises(MarchlandError, match="cross each other"):
        built(flat(tangle=tangle))
    with pytest.raises(MarchlandError, match="heaps"):
        built(flat(**{f"r{n}": box(-n, -n, n, n) for n in range(1, 500)}))


def test_degrees_keep_their_true_areas_with_north_up():
    map_, _ = built(globe(south=box(0, 30, 10, 40), north=box(0, 60, 10, 70)))
    south, north = map_.shapes
    assert north.centroid.y < south.centroid.y
    expected = math.cos(math.radians(65)) / math.cos(math.radians(35))
    assert north.area / south.area == pytest.approx(expected, rel=0.02)


def test_a_region_overseas_does_not_tilt_the_mainland():
    mainland = {f"r{x}{y}": box(x, 44 + y, x + 1, 45 + y) for x, y in product(range(4), repeat=2)}
    map_, _ = built(globe(**mainland, overseas=box(55, -21, 56, -20)))
    assert "+lat_0=46 +lon_0=2 " in map_.projection.crs


def test_a_corner_on_a_long_parallel_still_touches_it():
    map_, _ = built(globe(top=box(0, 49, 30, 55), a=box(0, 44, 7.3, 49), b=box(7.3, 44, 30, 49)))
    assert (pairs_in(map_), gaps_in(map_.shapes)) == (3, [])


@pytest.mark.parametrize(
    "across",
    [
        MultiPolygon([box(175, -20, 180, -15), box(-180, -20, -175, -15)]),
        MultiPolygon([box(175, -20, 179.99999, -15), box(-179.99999, -20, -175, -15)]),
        Polygon([(175, -20), (-175, -20), (-175, -15), (175, -15)]),
        box(175, -20, 185, -15),
    ],
    ids=["cut", "nearly", "jumping", "past-180"],
)
def test_the_antimeridian_divides_nothing(across):
    map_, _ = built(globe(west=box(170, -20, 175, -15), mid=across, east=box(-175, -20, -170, -15)))
    assert map_.neighbours["mid"] == ("west", "east")
    assert map_.by_id["mid"].shape.geom_type == "Polygon"
    assert "laea" in map_.projection.crs
    assert map_.wrap is None


def test_a_whole_world_is_miller_and_wraps():
    thirds = {f"r{n}": box(-180 + 120 * n, -60, -60 + 120 * n, 70) for n in range(3)}
    map_, _ = built(globe(**thirds, ice=box(-180, -90, 180, -70)))
    assert "mill" in map_.projection.crs
    assert (map_.bounds[0], map_.bounds[2]) == map_.seam
    assert map_.neighbours["r0"] == ("r1", "r2")
    assert map_.by_id["ice"].shape.bounds[::2] == map_.seam


def test_a_ring_around_the_pole_encloses_it():
    coast = Polygon([(lon, -70 + lon % 20 / 5) for lon in range(-170, 180, 10)])
    map_, _ = built(globe(ice=coast))
    assert "lat_0=-90" in map_.projection.crs
    assert map_.shapes[0].area > 0.8 * shapely.convex_hull(map_.shapes[0]).area


def test_stated_neighbours_and_capitals_are_obeyed():
    features = [
        SourceFeature(box(0, 0, 300, 300), {"name": "a"}, neighbours=[2], capital=(100, 50)),
        SourceFeature(box(300, 0, 600, 300), {"name": "b"}, neighbours=[], capital=(0, 0)),
        SourceFeature(box(800, 0, 900, 300), {"name": "c"}, kind="sea", neighbours=[0]),
    ]
    map_, report = built(ImportSource("Board", features, "y-down", seam=(0, 900)))
    assert map_.neighbours == {"a": ("c",), "b": (), "c": ("a",)}
    assert (map_.blocked, map_.links) == ((("a", "b"),), ())
    assert [site.at for site in map_.sites] == [(100, 50), (450, 150)]
    assert "Blocked the border of 1 pair" in report
    map_, _ = built(ImportSource("Board", features, "y-down"))
    assert [(link.kind, link.between) for link in map_.links] == [("sea-lane", ("a", "c"))]
