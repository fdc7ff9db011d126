"""Painting provinces and splitting along real borders, on shipped maps."""

from functools import cache

import pytest
import shapely
from msgspec.structs import replace

from marchland.engine import scenario as scenarios
from marchland.engine.scenario import Player, Scenario
from marchland.files.storage import load
from marchland.geometry.repair.coverage_repair import is_coverage
from marchland.geometry.shapes import as_array, polygons_of
from marchland.mapping.atlas import data
from marchland.mapping.atlas.real_provinces import area_around, place_of, real_provinces
from marchland.mapping.checks import broken_references
from marchland.mapping.edits.real_borders import paint_provinces, split_along_borders
from marchland.mapping.edits.region_edits import change_regions, set_number
from marchland.mapping.edits.simplify_smooth_roughen import roughen_borders
from marchland.mapping.model import Projection
from marchland.problems import EditError


@cache
def shipped(name):
    map_ = load(name).content
    return map_, real_provinces(place_of(map_))


def area(name, reach="province"):
    number = next(n for n, province in enumerate(data.provinces()) if province.name == name)
    return area_around(number, reach).provinces


def checked(before, edit):
    """Return the edit's first region, once it is plain that only land has changed hands."""
    assert is_coverage(as_array(edit.map.shapes))
    assert not list(broken_references(edit.map))
    added = sum(it.points for it in edit.map.regions) - sum(it.points for it in before.regions)
    # A point is added only where there are too few to go round.
    assert added == 0 or (added > 0 and {edit.map.by_id[it].points for it in edit.made} == {1})
    assert all(edit.map.by_id[it].points for it in edit.made)
    for old in (region for region in before.regions if region.is_water):
        new = edit.map.by_id[old.id].shape
        assert new is old.shape or new.symmetric_difference(old.shape).area < 1
    return edit.map.by_id[edit.made[0]]


@pytest.mark.parametrize("is_roughened", [False, True])
def test_a_painted_province_follows_its_real_border_and_leaves_no_slivers(is_roughened):
    map_, real = shipped("europe")
    if is_roughened:
        map_ = roughen_borders(map_, ["bavaria"], 0.3).map
    edit = paint_provinces(map_, real, area("Bavaria"))
    bavaria = checked(map_, edit)
    (true,) = real.cells.polygons[real.cells_of(area("Bavaria"))]
    assert (bavaria.id, bavaria.name) == ("bavaria", "Bavaria")
    assert bavaria.shape.symmetric_difference(true).area < 0.08 * true.area
    (rest,) = (edit.map.by_id[it] for it in edit.successors["bavaria"] if it != "bavaria")
    assert rest.name == "Baden-Württemberg"
    assert is_roughened or "austria" not in edit.map.neighbours[rest.id]
    border = rest.shape.intersection(bavaria.shape)
    assert border.difference(true.boundary.buffer(0.02)).length < 0.05 * border.length
    for id_ in (bavaria.id, *edit.map.neighbours[bavaria.id]):
        was = len(polygons_of(map_.by_id[id_].shape)) if id_ in map_.by_id else 1
        assert len(polygons_of(edit.map.by_id[id_].shape)) == was


def test_a_name_grows_with_its_region_and_amounts_go_by_people():
    map_, real = shipped("europe")
    map_ = set_number(map_, ["aragon"], "recruits", 100).map
    first = paint_provinces(map_, real, area("Barcelona"))
    barcelona = checked(map_, first)
    assert barcelona.name == "Barcelona"
    assert barcelona.shape.area < 0.15 * map_.by_id["aragon"].shape.area
    assert barcelona.numbers["recruits"] > 35
    second = paint_provinces(first.map, real, area("Barcelona", "district"), barcelona.id, True)
    catalonia = checked(map_, second)
    assert (catalonia.id, catalonia.name) == ("catalonia", "Catalonia")
    assert second.successors == {"barcelona": ("catalonia",)}


def test_a_region_painted_away_is_merged_and_one_that_is_nibbled_keeps_its_owner():
    map_, real = shipped("europe")
    players = (
        Player(id="red", regions=("czechia", "slovakia"), forces={"slovakia": {"tank": 2}}),
        Player(id="blue", regions=("austria",), forces={"austria": {"tank": 1}}),
    )
    edit = paint_provinces(map_, real, area("Bratislava", "country") | area("Vienna"), "czechia")
    assert checked(map_, edit).name == "Czechia"
    after = Scenario(map=map_, players=players).after(edit)
    assert not list(scenarios.broken_references(after))
    assert "slovakia" not in after.map.by_id
    assert [(it.regions, it.forces) for it in after.players] == [
        (("czechia",), {"czechia": {"tank": 2}}),
        (("austria",), {"austria": {"tank": 1}}),
    ]
    assert paint_provinces(edit.map, real, area("Vienna"), "czechia").map is edit.map


def test_small_strokes_move_as_many_points_as_one_large_one():
    map_, real = shipped("europe")
    map_ = change_regions(map_, {"aragon": {"points": 4}}).map
    at_once = paint_provinces(map_, real, area("Barcelona", "district"), "aquitaine").map
    stepwise, remainders = map_, {}
    for name in ("Girona", "Lleida", "Tarragona", "Barcelona"):
        stepwise = paint_provinces(stepwise, real, area(name), "aquitaine", False, remainders).map
    assert [it.points for it in stepwise.regions] == [it.points for it in at_once.regions]
    assert stepwise.by_id["aragon"].points < 4


@pytest.mark.parametrize(("owned", "stand_in"), [(("czechia",), "czechia"), ((), "austria")])
def test_units_follow_the_largest_town_into_their_own_land(owned, stand_in):
    map_, real = shipped("europe")
    blue = Player(id="blue", headquarters="austria", regions=owned, forces={"austria": {"tank": 1}})
    edit = paint_provinces(map_, real, area("Vienna"), "czechia")
    (after,) = Scenario(map=map_, players=(blue,)).after(edit).players
    assert (after.headquarters, after.forces) == (stand_in, {stand_in: {"tank": 1}})
    assert set(after.owned) == set(blue.owned)


def test_a_speck_of_a_province_goes_with_the_land_around_it():
    map_, real = shipped("europe")
    edit = paint_provinces(map_, real, area("Lower Austria"))
    (vienna,) = real.cells.polygons[real.cells_of(area("Vienna"))]
    assert checked(map_, edit).shape.contains(vienna.centroid)


def test_a_name_and_a_real_terrain_stay_true():
    map_, real = shipped("europe")
    fields = {
        "name": "Aragon and Catalonia",
        "terrain": real.terrain_of(map_.by_id["aragon"].shape),
    }
    map_ = change_regions(map_, {"aragon": fields, "czechia": {"terrain": "lava"}}).map
    edit = paint_provinces(map_, real, area("Barcelona", "district"), "aquitaine")
    assert "Catalonia" not in edit.map.title_of(edit.successors["aragon"][0])
    assert fields["terrain"] != "mountains"
    assert checked(map_, paint_provinces(map_, real, area("Girona"))).terrain == "mountains"
    assert checked(map_, paint_provinces(map_, real, area("Zlín"))).terrain == "lava"


def test_a_strait_goes_when_one_region_has_both_its_shores():
    map_, real = shipped("europe")
    (strait,) = (it for it in map_.links if it.name == "North Channel")
    shapes = [map_.by_id[id_].shape for id_ in strait.between]
    shores = {real.province_at(point) for point in shapely.shortest_line(*shapes).coords}
    edit = paint_provinces(map_, real, shores)
    assert {it.name for it in map_.links} - {it.name for it in edit.map.links} == {strait.name}


def test_a_province_is_painted_beside_the_seam():
    map_, real = shipped("world")
    edit = paint_provinces(map_, real, area("Alaska"))
    alaska = checked(map_, edit)
    assert alaska.name == "Alaska"
    true = shapely.union_all(real.cells.polygons[real.cells_of(area("Alaska"))])
    assert alaska.shape.intersection(true).area > 0.85 * true.area


@pytest.mark.parametrize(
    ("ids", "into", "names"),
    [
        (["livonia"], "countries", {"Estonia", "Latvia"}),
        (["pomerania", "silesia", "mazovia", "low-countries"], "countries", {"Poland", "Belgium"}),
        (["bavaria"], "provinces", {"Bavaria", "Baden-Württemberg"}),
    ],
)
def test_a_split_gives_real_names(ids, into, names):
    map_, real = shipped("europe")
    edit = split_along_borders(map_, real, ids, into)
    checked(map_, edit)
    assert names <= {edit.map.title_of(id_) for id_ in edit.made}


def test_no_region_lives_on_as_a_speck():
    map_, real = shipped("europe")
    edit = paint_provinces(map_, real, area("Bologna", "country"))
    assert checked(map_, edit).name == "Italy"
    assert [edit.successors[id_] for id_ in ("lombardy", "rome")] == [("italy",), ("italy",)]
    assert not {"lombardy", "rome", "san-marino"} & edit.map.by_id.keys()


def test_a_region_that_loses_its_namesake_is_renamed():
    map_, real = shipped("europe")
    edit = paint_provinces(map_, real, area("Lviv"), "mazovia")
    (rest,) = edit.successors["lviv"]
    assert checked(map_, edit).name == "Mazovia"
    assert "Lviv" not in edit.map.title_of(rest)


def test_a_split_into_groups_makes_about_that_many():
    map_, real = shipped("europe")
    edit = split_along_borders(map_, real, ["aquitaine"], 4)
    checked(map_, edit)
    assert len(edit.made) == 4


def test_the_borders_of_1914_give_that_years_countries():
    map_, _ = shipped("europe")
    real = real_provinces(place_of(map_, 1914))
    warsaw = real.province_at(map_.by_id["mazovia"].anchor.point)
    assert "Russia" in area_around(warsaw, "country", 1914).name
    edit = split_along_borders(map_, real, ["pomerania", "silesia", "mazovia"], "countries")
    checked(map_, edit)
    assert len(edit.made) == 3


def test_what_cannot_be_done_is_explained():
    map_, real = shipped("europe")
    with pytest.raises(EditError, match="Portugal is all one country"):
        split_along_borders(map_, real, ["portugal"], "countries")
    with pytest.raises(EditError, match="Click the land"):
        split_along_borders(map_, real, ["north-sea"], 2)
    nowhere = replace(map_, projection=Projection(crs="+proj=what", scale=1, origin=(0, 0)))
    with pytest.raises(EditError, match="projection"):
        real_provinces(place_of(nowhere))
