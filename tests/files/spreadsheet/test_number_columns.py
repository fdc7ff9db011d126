"""Numbers stored as text have one decimal mark for the whole column."""

import json
from pathlib import Path

import pytest

from marchland.files.importers.build_map import build_map
from marchland.files.importers.detect_format import read_source
from marchland.files.importers.field_mapping import field_numbers
from marchland.files.importers.source import FieldChoices
from marchland.files.spreadsheet.number_columns import read_column

SAMPLES = Path(__file__).parents[1] / "importers" / "samples"


@pytest.mark.parametrize(
    ("texts", "values"),
    [
        ("1.200.000|350.000|900", [1_200_000, 350_000, 900]),
        ("1,200,000|350,000", [1_200_000, 350_000]),
        ("1,5|4,125|1.000", [1.5, 4.125, 1000]),
        ("0.125|4.125|1,000", [0.125, 4.125, 1000]),
        ("1.234,5|2.000", [1234.5, 2000]),
        ("1 234,500|1\u202f000|1’000|4,125", [1234.5, 1000, 1000, 4.125]),
        ("12,34,567|1,000", [1_234_567, 1000]),
        ("1e3|−2|+3|.5|1.5E+06", [1000, -2, 3, 0.5, 1_500_000]),
        ("|n/a|nan|inf|1e999|1_0|1 2|1,2,3|7", [*[None] * 8, 7]),
    ],
)
def test_any_cell_settles_the_column(texts, values):
    assert read_column(texts.split("|")) == (values, "")


def test_a_column_that_settles_nothing_is_in_doubt_until_it_is_told():
    texts = ["900", "350.000"]
    assert (
        read_column(texts).ambiguity == "“350.000” could be thousands or decimals: 350000 or 350."
    )
    assert read_column(texts, ".") == ([900, 350], "")
    assert read_column(texts, ",") == ([900, 350_000], "")


def test_a_column_with_both_marks_is_in_doubt():
    assert "“2.5” and “1,5” are written with different" in read_column(["1,5", "2.5"]).ambiguity


@pytest.mark.parametrize(
    ("name", "values", "points"),
    [
        ("dots-as-thousands", [1_200_000, 350_000, 4500, 900], [10, 5, 1, 1]),
        ("decimal-commas", [1.5, 35.25, 4.125, 9], [1, 7, 2, 4]),
    ],
)
def test_an_imported_field_has_one_reading(name, values, points):
    source = read_source(SAMPLES / f"{name}.geojson", None)
    assert field_numbers(source.features, "pop").values == values
    scenario, report = build_map(source, FieldChoices(points="pop"))
    map_ = scenario.map
    assert [region.points for region in map_.regions] == points
    assert "ambiguous" not in " ".join(report)


def source_with(folder, values):
    collection = json.loads((SAMPLES / "decimal-commas.geojson").read_text())
    for feature, value in zip(collection["features"], values, strict=True):
        feature["properties"]["pop"] = value
    (folder / "a.geojson").write_text(json.dumps(collection))
    return read_source(folder / "a.geojson", None)


def test_an_import_says_what_is_ambiguous_and_takes_the_answer(tmp_path):
    source = source_with(tmp_path, ["3.000", "5.000", "7", "9"])
    assert "“3.000” could be" in " ".join(build_map(source, FieldChoices(points="pop")).report)
    scenario, report = build_map(source, FieldChoices(points="pop", decimal_mark="."))
    map_ = scenario.map
    assert [region.points for region in map_.regions] == [3, 5, 7, 9]
    assert "ambiguous" not in " ".join(report)


def test_what_is_stored_as_a_number_is_never_in_doubt(tmp_path):
    source = source_with(tmp_path, [1.234, 4.125, 7, 9])
    assert field_numbers(source.features, "pop") == ([1.234, 4.125, 7, 9], "")
