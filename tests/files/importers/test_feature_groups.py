from collections import Counter

import pytest
import shapely

from marchland.files.importers import feature_groups
from marchland.files.importers.source import ImportSource, SourceFeature
from marchland.problems import MarchlandError
from tests.files.importers.sample_files import (
    SAMPLES,
    built,
    collection,
    feature,
    imported,
    names_of,
    square,
    written,
)

COUNTIES = collection(
    feature("Ash", square(0, 0), code=7, realm="Mercia", pop=3, points=1),
    feature("Beech", square(1.0001, 0), code=7, realm="Mercia", pop=4, points=1),
    feature("Cedar", square(2, 0), code=9, realm="Wessex", pop=5, points=1),
    feature("Free town", square(3, 0), pop=6, points=1),
)


def test_azgaar_cells_give_provinces_a_sea_and_states():
    map_, _ = imported(SAMPLES / "cells.geojson")
    assert [(it.name, it.kind, it.zones) for it in map_.regions] == [
        ("Province 1", "land", ("state-1",)),
        ("Province 2", "land", ("state-1",)),
        ("Sea 1", "sea", ()),
    ]
    assert map_.projection is None
    assert names_of(imported(SAMPLES / "cells.geojson", merge_by="state")[0]) == [
        "State 1",
        "Sea 1",
    ]
    cells, _ = imported(SAMPLES / "cells.geojson", merge_by="")
    assert Counter(it.kind for it in cells.regions) == {"sea": 18, "land": 12}


def test_an_ocean_and_unclaimed_land_are_divided_into_connected_regions(tmp_path, monkeypatch):
    def cell(x, y):
        is_land = 4 <= x < 12 and 4 <= y < 12
        kind = "lake" if (x, y) == (6, 9) else "island" if is_land else "ocean"
        province = 1 + x // 8 if is_land and y < 6 else 0
        fields = {"height": 1, "type": kind, "state": min(province, 1), "province": province}
        return feature("", square(x, y), **fields)

    monkeypatch.setattr(feature_groups, "MAX_REGIONS", 100)
    path = written(tmp_path, collection(*(cell(x, y) for x in range(16) for y in range(16))))
    map_, _ = imported(path)
    words = Counter(it.name.split()[0] for it in map_.regions)
    assert words == {"Province": 2, "Wilds": 4, "Sea": 6, "Lake": 1}
    assert {it.shape.geom_type for it in map_.regions} == {"Polygon"}
    assert sum(it.shape.area for it in map_.regions) == pytest.approx(2000**2)
    with pytest.raises(MarchlandError, match=r"more than 100 regions\. Merge them"):
        imported(path, merge_by="")


@pytest.mark.parametrize("field", ["code", "realm"])
def test_merged_features_get_their_shared_name_their_sums_and_no_slivers(tmp_path, field):
    path = written(tmp_path, COUNTIES)
    map_, _ = imported(path, merge_by=field, points="pop")
    assert [(it.name, it.points) for it in map_.regions] == [
        ("Mercia", 7),
        ("Wessex", 5),
        ("Free town", 6),
    ]
    assert map_.regions[0].shape.geom_type == "Polygon"
    assert [it.points for it in imported(path, merge_by=field)[0].regions] == [2, 1, 1]


def test_with_no_field_of_names_the_merged_value_is_the_name(tmp_path):
    cells = collection(*(feature("", square(x, 0), ward=1 + x // 2) for x in range(4)))
    map_, report = imported(written(tmp_path, cells), merge_by="ward")
    assert (names_of(map_), report) == (
        ["Ward 1", "Ward 2"],
        "Merged 4 features into 2 regions by “ward”.",
    )


def test_the_chosen_value_alone_is_sea(tmp_path):
    map_, _ = imported(SAMPLES / "cells.geojson", sea="province=Province 1", merge_by="")
    assert Counter(it.kind for it in map_.regions) == {"sea": 6, "land": 24}


def test_stated_neighbours_follow_a_merge():
    features = [
        SourceFeature(shapely.box(x, 0, x + 100, 100), {"side": side}, neighbours=near)
        for x, side, near in [(0, "West", [1]), (100, "West", [0, 2]), (500, "East", [1])]
    ]
    map_, _ = built(ImportSource("Flat", features, "y-down"), merge_by="side")
    assert [link.between for link in map_.links] == [("west", "east")]
