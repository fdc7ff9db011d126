from pathlib import Path

import pytest

from marchland.files.storage import load
from tests.files.importers.sample_files import collection, feature, square, written


def regions():
    return load("a.map.yaml").content.regions


def write_cells():
    cells = [("Ash", "West", "wood"), ("Birch", "West", "wood"), ("Cedar", "East", "wood")]
    cells += [("Deep", "", "brine"), ("Elm", "East", "wood")]
    features = [
        feature(name, square(x, x % 2 / 2), realm=realm, cover=cover)
        for x, (name, realm, cover) in enumerate(cells)
    ]
    written(Path(), collection(*features), "a.geojson")


def test_ambiguous_points_are_remarked_on_until_the_decimal_mark_is_given(run):
    features = [feature(text, square(x, 0), points=text) for x, text in enumerate(["3.000", "7"])]
    written(Path(), collection(*features), "a.geojson")
    for option, points in (("", [3000, 7]), ("--decimal-mark point", [3, 7])):
        ran = run(f"import a.geojson -o a.map.yaml {option}")
        assert [region.points for region in regions()] == points
        assert ("are ambiguous" in ran.err) == (not option)


def test_features_are_merged_and_made_sea_by_their_fields(run):
    write_cells()
    assert run("import a.geojson -o a.map.yaml --merge-by REALM --sea cover=Brine").status == 0
    assert sorted(region.kind for region in regions()) == ["land", "land", "sea"]


def test_single_regions_are_corrected_by_name(run):
    write_cells()
    run("import a.geojson -o a.map.yaml --merge ash Birch --drop Elm --make-sea Deep")
    assert [region.kind for region in regions()] == ["land", "land", "sea"]
    assert regions()[0].shape.area == pytest.approx(2 * regions()[1].shape.area, rel=0.01)


def test_a_layer_that_is_named_takes_the_place_of_the_guessed_one(run):
    rings = [[[0, 0], [2, 0], [2, 1], [0, 1], [0, 0]], square(0, 0), square(1, 0)]
    areas = [
        {"type": "Polygon", "arcs": [[n]], "properties": {"name": name}}
        for n, name in enumerate(["Realm", "Ash", "Birch"])
    ]
    objects = {
        name: {"type": "GeometryCollection", "geometries": chosen}
        for name, chosen in (("states", areas[:1]), ("shires", areas[1:]))
    }
    written(Path(), {"type": "Topology", "arcs": rings, "objects": objects}, "a.json")
    listed = [line.split()[:2] for line in run("import a.json --list").out.splitlines()]
    assert ["states", "nothing"] in listed
    assert ["shires", "regions"] in listed
    run("import a.json -o a.map.yaml --layer states")
    assert [region.name for region in regions()] == ["Realm"]
    run("import a.json -o a.map.yaml --layer shires=nothing --layer states=sea")
    assert [(region.name, region.kind) for region in regions()] == [("Realm", "sea")]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--drop Ashe", "Did you mean “Ash”"),
        ("--merge Ash", "two or more"),
        ("--sea cover", "such as type=ocean"),
        ("--sea cover=salt", "wood and brine"),
        ("--layer top", "no layer “top”"),
        ("--board", "no art"),
    ],
)
def test_a_flag_that_names_nothing_is_refused_with_its_cause(run, flags, cause):
    write_cells()
    ran = run(f"import a.geojson -o a.map.yaml {flags}")
    assert (ran.status, Path("a.map.yaml").exists()) == (1, False)
    assert cause in ran.err


def test_a_doubtful_map_is_written_with_a_word_of_what_to_try(run):
    written(Path(), collection(feature("Deep", square(0, 0), kind="sea")), "a.geojson")
    ran = run("import a.geojson -o a.map.yaml")
    assert ran.status == 0
    assert "This may not be right. It has no land. Try --sea." in ran.err
