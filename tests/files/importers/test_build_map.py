import json
import math

import pytest
import shapely
from msgspec.structs import replace

from marchland.cli import main
from marchland.files.data_export import regions_to_geojson
from marchland.files.importers.field_mapping import field_names, guess_field_choices
from marchland.files.importers.source import ImportSource, SourceFeature
from marchland.files.storage import load
from marchland.mapping.model import Link, Projection, Wrap
from tests.builders import grid_map
from tests.files.importers.sample_files import (
    built,
    collection,
    feature,
    imported,
    names_of,
    square,
    written,
)


def table(**columns):
    rows = (dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True))
    features = [SourceFeature(shapely.box(n, 0, n + 1, 1), row) for n, row in enumerate(rows)]
    return ImportSource("Table", features, "y-up")


@pytest.mark.parametrize(
    ("columns", "expected"),
    [
        ({"code": ["A1", "A2"], "NAME": ["Ayr", "Bute"]}, "NAME"),
        ({"NAME_0": ["Peru", "Peru"], "NAME_1": ["Lima", "Puno"]}, "NAME_1"),
        ({"name": ["", ""], "LAD21NM": ["Ayr", "Bute"], "LAD21CD": ["S1", "S2"]}, "LAD21NM"),
        ({"id": ["1", "2"], "gemeinde": ["Aach", "Bühl"]}, "gemeinde"),
        ({"id": ["1", "2"], "colour": ["#aabbcc", "#ffeedd"]}, ""),
    ],
)
def test_names_are_found(columns, expected):
    assert guess_field_choices(table(**columns)).name == expected


def test_repeated_names_are_told_apart_by_their_group():
    source = table(
        name=["Lee", "Lee", "Clay", "Clay", "Polk"],
        code=["IA", "OH", "OH", "OH", "IA"],
        state=["Iowa", "Ohio", "Ohio", "Ohio", "Iowa"],
    )
    map_, report = built(source, name="name")
    assert names_of(map_) == ["Lee (Iowa)", "Lee (Ohio)", "Clay", "Clay 2", "Polk"]
    assert "Told apart 2 regions" in report


def test_fields_that_nothing_fills_in_are_not_offered():
    assert field_names(table(b=["", "1"], empty=["", ""], a=["x", "y"])) == ["b", "a"]


def test_names_and_ids_are_made_distinct():
    map_, report = built(table(name=["Ayr", "ayr", "Ayr 2", "", " Bute\n", "Büte"]))
    assert names_of(map_) == ["Ayr", "ayr 3", "Ayr 2", "Region 4", "Bute", "Büte"]
    assert len(map_.by_id) == 6
    assert "1 repeated name: ayr 3" in report
    assert "had no name: Region 4" in report


@pytest.mark.parametrize(
    ("values", "points", "said"),
    [
        (["0", "3", "12"], [0, 3, 12], ""),
        (["1,000,000", "4000000", "16 000 000", "5"], [2, 4, 8, 1], "Scaled “n”"),
        (["2", "-99", "n/a"], [2, 0, 0], "no points to 2 regions"),
    ],
)
def test_a_field_of_numbers_gives_points(values, points, said):
    map_, report = built(table(n=values), points="n")
    assert [region.points for region in map_.regions] == points
    assert said in report


def test_land_has_one_point_and_a_field_gives_zones():
    source = table(name=["a", "b", "c"], part=["North", "", "North"])
    source.features[1].kind = "sea"
    map_, _ = built(source, zone="part")
    assert [(r.points, r.zones) for r in map_.regions] == [
        (1, ("north",)),
        (0, ()),
        (1, ("north",)),
    ]
    assert [zone.name for zone in map_.zones] == ["North"]


def drawn():
    map_ = grid_map("a b c d", "e f g h")
    first, second, *others = map_.regions
    first = replace(first, name="=Same", points=500, terrain="hills", numbers={"oil": 2.5})
    return replace(
        map_,
        name="Drawn",
        regions=(first, replace(second, name="=Same", kind="sea", points=0), *others),
        links=(Link(kind="rail", name="Express", between=(first.id, others[-1].id)),),
        blocked=((first.id, second.id),),
    )


def wrapping(meridian=None):
    map_ = drawn()
    left, _, right, _ = map_.bounds
    map_ = replace(map_, wrap=Wrap(left=left, right=right))
    if meridian is None:
        return map_
    half = math.pi * 6_371_000
    crs, scale = f"+proj=mill +lon_0={meridian} +R=6371000 +units=m", 2 * half / (right - left)
    return replace(map_, projection=Projection(crs=crs, scale=scale, origin=(-half, half / 2)))


@pytest.mark.parametrize(
    "make",
    [lambda: load("europe").content, drawn, wrapping, lambda: wrapping(0), lambda: wrapping(11)],
    ids=["europe", "drawn", "wrapping", "world", "world-off-centre"],
)
def test_an_export_comes_back(tmp_path, make):
    before = make()
    paid = (replace(zone, set="Realms", bonus=2) for zone in before.zones[:3])
    before = replace(before, zones=(*paid, *before.zones[3:]))
    after, _ = imported(written(tmp_path, regions_to_geojson(before)))
    for part in ("name", "projection", "wrap", "zones", "links", "neighbours"):
        assert getattr(after, part) == getattr(before, part)
    for old, new in zip(before.regions, after.regions, strict=True):
        assert replace(new, shape=old.shape, label=old.label) == replace(old, name=old.title)
    changed = shapely.area(shapely.symmetric_difference(before.shapes, after.shapes))
    assert (changed < shapely.area(before.shapes) / 10_000).all()


def test_an_export_that_another_program_saved_keeps_its_meaning(tmp_path):
    before = load("europe").content
    document = json.loads(regions_to_geojson(before))
    del document["marchland"]
    after, _ = imported(written(tmp_path, document))
    assert after.neighbours == before.neighbours
    assert [(r.kind, r.zones) for r in after.regions] == [(r.kind, r.zones) for r in before.regions]


def test_a_recorded_projection_may_name_no_file(tmp_path):
    document = json.loads(regions_to_geojson(wrapping(0)))
    document["marchland"]["projection"]["crs"] += f" +nadgrids={tmp_path}/grid"
    map_, report = imported(written(tmp_path, document))
    assert "nadgrids" not in map_.projection.crs
    assert "not a plain one" in report


def test_the_command_takes_fields_and_reports_to_standard_error(tmp_path, capsys):
    towns = [feature("a", square(0, 0), Label="Ayr", size=7), feature("b") | {"geometry": None}]
    source, output = str(written(tmp_path, collection(*towns))), tmp_path / "out.map.yaml"
    assert main(["import", source, "-o", str(output), "--name", "label", "--points", "size"]) == 0
    assert capsys.readouterr().err == "Left out 1 feature without a shape: b.\n"
    assert [(region.name, region.points) for region in load(output).content.regions] == [("Ayr", 7)]
    assert main(["import", source, "-o", str(output), "--zone", "sizes"]) == 1
    assert "Did you mean “size”? Its fields are name, Label and size." in capsys.readouterr().err
    assert main(["import", source, "-o", str(output), "--points", "label"]) == 1
    assert "holds text such as “Ayr”. Numbers are in size." in capsys.readouterr().err
