import json

import pytest

from marchland.files.importers.detect_format import read_source
from tests.files.importers.sample_files import (
    SAMPLES,
    collection,
    feature,
    imported,
    names_of,
    square,
    write_shapefile,
    written,
    zipped,
)
from tests.files.importers.test_detect_format import TOPOLOGY, TWO


def roles_of(path, roles=None):
    return {layer.name: layer.role for layer in read_source(path, None, roles).layers}


def test_choosing_a_layer_ousts_the_one_with_the_same_ground(tmp_path):
    path = written(tmp_path, TOPOLOGY)
    assert roles_of(path) == {"nation": "nothing", "states": "regions"}
    assert roles_of(path, {"nation": "regions"}) == {"nation": "regions", "states": "nothing"}
    nothing = read_source(path, None, {"nation": "nothing", "states": "nothing"})
    assert (nothing.features, len(nothing.layers)) == ([], 2)


def test_the_shapefiles_of_a_folder_are_layers(tmp_path):
    write_shapefile(tmp_path / "ne_ocean", {"Atlantic": [square(2, 0)]})
    write_shapefile(tmp_path / "shires", {"A": [square(0, 0)], "B": [square(1, 0)]})
    write_shapefile(tmp_path / "lakes", {f"P{n}": [square(n / 4, 0.4, 0.1)] for n in range(5)})
    write_shapefile(tmp_path / "in_metres", {"Far": [square(5000, 5000)]})
    assert roles_of(tmp_path) == {
        "in_metres": "nothing",
        "lakes": "nothing",
        "ne_ocean": "sea",
        "shires": "regions",
    }


def test_a_zip_of_json_files_survives_those_that_are_no_maps(tmp_path):
    files = {"land.geojson": json.dumps(TWO), "package.json": "{}"}
    map_, report = imported(zipped(tmp_path / "a.zip", files))
    assert names_of(map_) == ["Köln", "Bonn"]
    assert "Left out “package.json”. This is JSON, but neither" in report


def test_a_table_names_its_code_page_by_a_byte():
    map_, report = imported(SAMPLES / "code-page" / "l.shp")
    assert (names_of(map_), report) == (["Łódź", "Kraków"], "")


def test_topojson_in_pixels_needs_no_transform_to_be_upright():
    map_, report = imported(SAMPLES / "pixels.topo.json")
    upper, lower = map_.regions
    assert (upper.name, upper.shape.centroid.y < lower.shape.centroid.y) == ("Łódź", True)
    assert "turn it over" in report


@pytest.mark.parametrize(
    ("field", "values", "kinds"),
    [
        ("TYPE", ["coast", "Sea zone"], ["land", "sea"]),
        ("terrain", ["deep_ocean", "Waterfall"], ["sea", "land"]),
        ("ENGTYPE_1", ["Province", "Water body"], ["land", "sea"]),
        ("isWater", [False, True], ["land", "sea"]),
        ("is_land", [0, 1], ["sea", "land"]),
        ("water", [1, 35], ["land", "land"]),
        ("county", ["Lake", "Cook"], ["land", "land"]),
        ("type", ["lake", "lake"], ["land", "land"]),
    ],
)
def test_water_is_known_by_the_usual_fields(tmp_path, field, values, kinds):
    features = [feature(f"F{n}", square(n, 0), **{field: it}) for n, it in enumerate(values)]
    source = read_source(written(tmp_path, collection(*features)), None)
    assert [it.kind for it in source.features] == kinds
