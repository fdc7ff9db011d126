import numpy as np
import pytest
import shapely
from msgspec.structs import replace

from marchland.geometry.partition.patches import junctions_of
from marchland.geometry.shapes import polygons_of
from marchland.mapping.edits.simplify_smooth_roughen import (
    roughen_borders,
    simplify_borders,
    smooth_borders,
)
from marchland.mapping.model import Site, Wrap
from marchland.problems import EditError
from tests.builders import grid_map
from tests.mapping.sample_maps import clicked, europe, map_of, sound

each_finish = pytest.mark.parametrize("finish", [simplify_borders, smooth_borders, roughen_borders])


def everywhere(finish, map_, strength=0.5):
    """The finished map, having checked that nothing but the course of its borders changed."""
    after = sound(finish(map_, map_.by_id, strength).map)
    assert after.neighbours == map_.neighbours
    assert ring_counts(after) == ring_counts(map_)
    assert np.array_equal(junctions_of(after.shapes), junctions_of(map_.shapes))
    return after


def ring_counts(map_):
    return [sorted(len(part.interiors) for part in polygons_of(shape)) for shape in map_.shapes]


def vertices(map_):
    return shapely.get_num_coordinates(map_.shapes).sum()


def length(map_):
    return shapely.length(map_.shapes).sum()


@pytest.mark.parametrize("strength", [0.5, 1])
@each_finish
def test_europe_keeps_its_islands_neighbours_and_frame(finish, strength):
    after = everywhere(finish, europe(), strength)
    assert shapely.union_all(after.shapes).equals(shapely.box(*europe().bounds))
    assert shapely.area(after.shapes) == pytest.approx(shapely.area(europe().shapes), rel=0.4)


def test_the_default_strength_shows():
    assert vertices(everywhere(simplify_borders, europe())) < vertices(europe()) / 3
    assert length(everywhere(smooth_borders, europe())) < length(europe()) * 0.92
    assert length(everywhere(roughen_borders, europe())) > length(europe()) * 1.05
    assert length(everywhere(roughen_borders, clicked())) > length(clicked()) * 1.12


def test_simplifying_only_takes_points_away():
    before, after = (
        set(map(tuple, shapely.get_coordinates(map_.shapes).tolist()))
        for map_ in (europe(), everywhere(simplify_borders, europe()))
    )
    assert after < before


def test_smoothing_rounds_an_island_and_keeps_its_area():
    before, after = clicked().shapes[3], everywhere(smooth_borders, clicked()).shapes[3]
    steps = np.diff(shapely.get_coordinates(after), axis=0) @ (1, 1j)
    assert np.degrees(np.abs(np.angle(steps / np.roll(steps, 1)))).max() < 25
    assert after.area == pytest.approx(before.area, rel=0.01)


@each_finish
def test_only_the_chosen_regions_and_those_across_their_borders_change(finish):
    edit = finish(europe(), ["hungary"], 0.5)
    changed = {
        old.id
        for old, new in zip(europe().regions, sound(edit.map).regions, strict=True)
        if old is not new
    }
    assert changed == {"hungary", *europe().neighbours["hungary"]}
    assert edit == finish(europe(), ["hungary"], 0.5)


@pytest.mark.parametrize("finish", [smooth_borders, roughen_borders])
def test_repeats_do_not_pile_up_points(finish):
    map_ = once = everywhere(finish, clicked())
    for _ in range(12):
        map_ = everywhere(finish, map_)
    assert vertices(map_) < 1.5 * vertices(once)


@each_finish
def test_no_border_leaps_over_an_islet_or_a_site(finish):
    cape = shapely.Polygon([(0, 0), (200, 20), (400, 0), (390, 200), (400, 400), (-30, 380)])
    islets = [shapely.Point(x, y).buffer(0.5, 2) for x, y in ((200, 17), (393, 200), (404, 402))]
    sites = tuple(Site(kind="port", region="a", at=at) for at in ((399, 398), (-28, 378), (1, 1)))
    map_ = replace(map_of(a=cape, b=shapely.MultiPolygon(islets)), sites=sites)
    after = everywhere(finish, map_, 1)
    assert after.sites == sites
    assert all(after.region_at(site.at).id == "a" for site in sites)


def test_a_long_sliver_of_a_gap_does_not_stop_the_rest():
    north = shapely.Polygon([(0, 0), (150, -200), (300, 10)])
    south = shapely.Polygon([(0, 0.05), (300, 10.3), (150, 200)])
    map_ = map_of(a=north, b=south)
    assert length(everywhere(roughen_borders, map_, 1)) > length(map_) * 1.1


def test_the_seam_stays_put():
    west = shapely.Polygon([(0, 0), (150, -40), (120, 200), (0, 100)])
    east = shapely.Polygon([(900, 50), (900, 150), (750, 190), (780, -30)])
    map_ = replace(map_of(a=west, b=east), wrap=Wrap(left=0, right=900))
    after = everywhere(roughen_borders, map_, 1)
    assert after.bounds[::2] == (0, 900)
    assert after.shapes[0].intersection(shapely.LineString([(0, -99), (0, 299)])).length == 100


@pytest.mark.parametrize(("scale", "offset"), [(0.02, 0), (1, -5e6), (10_000, 0)])
def test_any_scale_will_do(scale, offset):
    map_ = clicked(scale, offset)
    rough = everywhere(roughen_borders, map_)
    assert 1.1 < length(rough) / length(map_) < 1.5
    assert length(everywhere(smooth_borders, rough)) < length(rough) * 0.92
    assert vertices(everywhere(simplify_borders, rough)) < vertices(rough) / 3


@each_finish
@pytest.mark.parametrize(
    ("ids", "strength", "reason"),
    [([], 0.5, "Select"), (["a"], 0, "strength above 0"), (["a"], 1, "edge of the map never move")],
)
def test_refusals(finish, ids, strength, reason):
    with pytest.raises(EditError, match=reason):
        finish(grid_map("a"), ids, strength)
