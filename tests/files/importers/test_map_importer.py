"""Corrections, doubts, sites, routes and art, which every kind of file shares."""

import numpy as np
import pytest
import shapely
from shapely import box

from marchland.files.importers import map_importer
from marchland.files.importers.corrections import Correction
from marchland.files.importers.map_importer import ImportChoices, MapImporter
from marchland.files.importers.source import (
    ImportSource,
    SourceFeature,
    SourcePicture,
    SourceSite,
    SourceZone,
)
from marchland.files.storage import load_text
from marchland.files.yaml.write import to_yaml
from marchland.render.layers.background_picture import bounds_of_background, image_of
from marchland.render.source_picture import encode_source_picture


@pytest.fixture
def build(monkeypatch):
    def build(features, *corrections, choices=None, **members):
        source = ImportSource("Board", features, "y-down", tolerance=0, **members)
        monkeypatch.setattr(map_importer, "read_source", lambda *_: source)
        made = tuple(Correction(kind, tuple(points)) for kind, *points in corrections)
        importer = MapImporter(None, None, encode_source_picture)
        imported = importer.build(ImportChoices(corrections=made, **choices or {}))
        map_ = imported.scenario.map
        assert load_text(to_yaml(map_), "imported").content == map_
        return map_, imported

    return build


def strip(*names):
    return [
        SourceFeature(box(200 * n, 0, 200 * n + 200, 200), {"name": name})
        for n, name in enumerate(names)
    ]


def test_merged_areas_keep_the_name_that_one_has_and_later_corrections_follow(build):
    merges = ("merge", (100, 50), (300, 50)), ("merge", (300, 50), (500, 50))
    map_, _ = build(strip("", "Ash", "", "Birch"), *merges)
    assert [(r.name, r.points, r.shape.area) for r in map_.regions] == [
        ("Ash", 1, 120_000),
        ("Birch", 1, 40_000),
    ]


def test_a_numbered_area_is_renamed_as_sea_and_an_area_that_is_gone_is_skipped(build):
    changes = ("sea", (100, 50)), ("drop", (500, 50)), ("sea", (500, 50)), ("drop", (9e3, 0))
    map_, _ = build(strip("", "Ash", "Birch"), *changes)
    assert [(r.name, r.kind, r.points) for r in map_.regions] == [
        ("Sea 1", "sea", 0),
        ("Ash", "land", 1),
    ]


def test_a_dropped_legend_leaves_no_hole_in_the_sea(build):
    sea = SourceFeature(box(0, 200, 600, 600), kind="sea")
    map_, _ = build(
        [*strip("A", "B", "C"), sea, SourceFeature(box(50, 300, 150, 400))], ("drop", (99, 350))
    )
    assert len(map_.regions) == 4
    assert map_.regions[3].shape.equals(sea.shape)


def test_sites_routes_and_bonuses_reach_the_map(build):
    features = strip("Ash", "Birch", "Cedar")
    for feature in features:
        feature.fields["zone"] = "Woods"
    map_, imported = build(
        features,
        sites=[SourceSite((250, 50), "Mill"), SourceSite((250, 900))],
        routes=[((50, 205), (550, 205)), ((50, 50), (250, 50)), ((50, 50), (50, 900))],
        zones={"Woods": SourceZone(3, "#123456")},
    )
    assert [(site.name, site.region) for site in map_.sites] == [("Mill", "birch")]
    assert [link.between for link in map_.links] == [("ash", "cedar")]
    assert [(zone.bonus, zone.colour) for zone in map_.zones] == [(3, "#123456")]
    assert "Left out 1 site outside the regions." in imported.report
    assert "Left out 1 route with an end far from land." in imported.report


@pytest.mark.parametrize("is_turned_over", [False, True])
def test_the_art_lies_under_the_regions_either_way_up(build, qapp, is_turned_over):
    pixels = np.full((40, 60, 4), 255, np.uint8)
    pixels[:20, :, 1:3] = 0
    features = [*strip("Red"), SourceFeature(box(0, 200, 600, 300), {"name": "White"})]
    art = SourcePicture(pixels, (0, 0, 600, 400))
    map_, _ = build(
        features, art=art, art_is_board=True, choices={"is_turned_over": is_turned_over}
    )
    left, top, right, _ = bounds_of_background(map_.background)
    assert map_.background.board
    assert (map_.by_id["red"].anchor.point[1] > 150) == is_turned_over
    for region, green in (("red", 0), ("white", 255)):
        x, y = map_.by_id[region].anchor.point
        at = (round(value * 60 / (right - left)) for value in (x - left, y - top))
        colour = image_of(map_.background.image).pixelColor(*at)
        assert colour.green() == pytest.approx(green, abs=30)


def dots(count):
    return [SourceFeature(box(20 * n, 300, 20 * n + 5, 305)) for n in range(count)]


def ringed():
    inner = [SourceFeature(box(60 * n, 0, 60 * n + 60, 60)) for n in range(9)]
    return [*inner, SourceFeature(shapely.difference(box(-99, -99, 640, 160), box(0, 0, 540, 60)))]


@pytest.mark.parametrize(
    ("features", "members", "finding"),
    [
        (strip("A", "B", "C") + dots(6), {}, "6 of 9 regions are tiny"),
        (strip(*"ABCD") + strip(*"EFGH"), {}, "4 of its 8 shapes lie under others"),
        (dots(6), {}, "Hardly any regions touch"),
        (ringed(), {}, "borders 9 of the 9 other regions"),
        (strip("A"), {}, "one region"),
        (strip("A", "B"), {"unused_share": 0.8}, "Most of the drawing (80%)"),
    ],
)
def test_a_doubtful_result_says_why(build, features, members, finding):
    assert any(finding in doubt.finding for doubt in build(features, **members)[1].doubts)


def test_a_sound_or_corrected_result_raises_no_doubt(build):
    assert not build(strip("A", "B", "C", "D"))[1].doubts
    assert not build(ringed(), ("sea", (-50, -50)))[1].doubts
