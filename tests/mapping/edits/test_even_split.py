import json
import math
from pathlib import Path

import numpy as np
import pytest
import shapely
from msgspec.structs import replace

from marchland.geometry.shapes import polygons_of
from marchland.geometry.topology.adjacency import border_lengths
from marchland.mapping.edits.even_split import split_evenly
from marchland.mapping.edits.region_edits import merge_regions
from marchland.mapping.model import Site, Wrap
from marchland.problems import EditError
from tests.builders import grid_map
from tests.mapping.sample_maps import clicked, europe, made_shapes, map_of

COUNTRIES = json.loads(Path(__file__).with_name("countries.json").read_text())["outlines"]
COUNTS = {"Russia": 30, "Germany": 8, "Italy": 6, "Norway": 5, "Chile": 8}


def unevenness(pieces):
    areas = shapely.area(pieces)
    return np.abs(areas / areas.mean() - 1).max()


def assert_one_stretch_a_landmass(pieces, whole):
    for landmass in polygons_of(whole):
        for piece in pieces:
            on_it = [p for p in polygons_of(piece) if landmass.contains(p.point_on_surface())]
            assert len(on_it) <= 1


@pytest.mark.parametrize("natural", [False, True])
@pytest.mark.parametrize("country", COUNTS)
def test_countries_split_into_even_connected_pieces(country, natural):
    whole = shapely.from_wkt(COUNTRIES[country])
    pieces = made_shapes(split_evenly(map_of(a=whole), "a", COUNTS[country], natural))
    assert len(pieces) == COUNTS[country]
    assert unevenness(pieces) < 0.15
    assert shapely.area(pieces).sum() == pytest.approx(whole.area, rel=1e-5)
    assert_one_stretch_a_landmass(pieces, whole)


@pytest.mark.parametrize("country", ["Russia", "Germany", "Italy", "Norway"])
def test_countries_of_europe_split_among_their_neighbours(country):
    map_, id_ = europe(), country.lower()
    if ids := [region.id for region in map_.regions if id_ in region.zones]:
        merged = merge_regions(map_, ids)
        map_, (id_,) = merged.map, merged.made
    edit = split_evenly(map_, id_, COUNTS[country], natural=True)
    pieces = made_shapes(edit)
    assert unevenness(pieces) < 0.08
    assert_one_stretch_a_landmass(pieces, map_.by_id[id_].shape)
    around = {other for piece in edit.made for other in edit.map.neighbours[piece]}
    assert around - set(edit.made) == set(map_.neighbours[id_])
    for region in map_.regions:
        if region.id not in (id_, *around):
            assert edit.map.by_id[region.id] is region


def test_pieces_are_compact_and_their_borders_can_be_seen():
    pieces = made_shapes(split_evenly(grid_map("a"), "a", 25))
    assert min(4 * math.pi * piece.area / piece.length**2 for piece in pieces) > 0.65
    assert min(border_lengths(pieces).values()) > 1


def test_a_square_is_quartered_by_a_cross():
    pieces = made_shapes(split_evenly(grid_map("a"), "a", 4))
    assert shapely.area(pieces) == pytest.approx(2500, rel=0.005)
    assert len(border_lengths(pieces)) == 4


@pytest.mark.parametrize("count", [2, 3, 7])
def test_rings_and_spirals_are_cut_across(count):
    turns = np.linspace(0, 14, 200)
    spiral = shapely.LineString(20 * (turns * [np.cos(turns), np.sin(turns)]).T).buffer(45)
    ring = shapely.Point(0, 0).buffer(300) - shapely.Point(0, 0).buffer(200)
    for shape in (ring, spiral):
        pieces = made_shapes(split_evenly(map_of(a=shape), "a", count))
        assert [piece.geom_type for piece in pieces] == ["Polygon"] * count
        assert unevenness(pieces) < 0.05


def test_the_largest_piece_keeps_the_id_and_points_and_sites_are_shared_out():
    fort = Site(kind="fort", region="a", at=(290, 50))
    map_ = replace(map_of(a=shapely.box(0, 0, 300, 100)), sites=(fort,))
    edit = split_evenly(map_, "a", 3)
    assert edit.made == edit.successors["a"] == ("a", "a-2", "a-3")
    assert edit.map.by_id["a"].shape.area == max(shapely.area(edit.map.shapes))
    assert sorted(region.points for region in edit.map.regions) == [5, 6, 6]
    assert edit.map.sites[0].region == edit.map.region_at(fort.at).id


def test_islands_go_whole_to_the_nearest_piece_and_count_towards_it():
    west, east = shapely.box(-60, 20, -10, 80), shapely.box(310, 40, 320, 50)
    map_ = map_of(a=shapely.MultiPolygon([shapely.box(0, 0, 300, 100), west, east]))
    edit = split_evenly(map_, "a", 3)
    assert unevenness(made_shapes(edit)) < 0.03
    assert edit.map.region_at((1, 50)).shape.covers(west)
    assert edit.map.region_at((299, 45)).shape.covers(east)


@pytest.mark.parametrize(("width", "parts"), [(100, 3), (150, 4)])
def test_a_big_island_is_a_piece_or_is_divided(width, parts):
    land = shapely.MultiPolygon(
        [shapely.box(0, 0, width, 100), shapely.box(width + 9, 0, 310, 100)]
    )
    pieces = made_shapes(split_evenly(map_of(a=land), "a", 3))
    assert unevenness(pieces) < 0.03
    assert sum(len(polygons_of(piece)) for piece in pieces) == parts


def test_ground_across_the_seam_stays_with_what_it_continues():
    land = shapely.MultiPolygon([shapely.box(0, 0, 20, 100), shapely.box(120, 0, 500, 100)])
    edit = split_evenly(replace(map_of(a=land), wrap=Wrap(left=0, right=500)), "a", 4)
    assert edit.map.region_at((1, 50)) is edit.map.region_at((499, 50))


@pytest.mark.parametrize(("scale", "offset"), [(0.02, 0), (1, -5e6), (10_000, 0)])
def test_any_scale_will_do(scale, offset):
    assert unevenness(made_shapes(split_evenly(clicked(scale, offset), "region-2", 7, True))) < 0.1


def test_the_seed_decides_and_natural_borders_wind():
    def pieces(natural, seed):
        return made_shapes(split_evenly(grid_map("a"), "a", 9, natural, seed))

    assert pieces(True, -3) == pieces(True, -3) != pieces(True, 4)
    straight, winding = (sum(border_lengths(pieces(n, 4)).values()) for n in (False, True))
    assert 1.08 < winding / straight < 1.5


@pytest.mark.parametrize(
    ("id_", "count", "reason"),
    [("b", 2, "Select"), ("a", 1, "2 to 400"), ("a", 401, "2 to 400"), ("a", 20, "too small")],
)
def test_refusals(id_, count, reason):
    with pytest.raises(EditError, match=reason):
        split_evenly(map_of(a=shapely.box(0, 0, 1, 1)), id_, count)
