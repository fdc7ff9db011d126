"""Every region can be told on an exported map."""

import re
from functools import cache
from itertools import combinations
from xml.etree import ElementTree

import pytest
import shapely
from msgspec.structs import replace
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage

from marchland.cli import main
from marchland.files.storage import load, save
from marchland.mapping.generators import square_grid
from marchland.mapping.model import Map, Region, Zone
from marchland.render.export.formats import ExportFormat, export_picture
from marchland.render.export.page import ExportPage
from marchland.render.export.svg import svg_of
from tests.builders import grid_map

pytestmark = pytest.mark.usefixtures("qapp")


@cache
def world_page():
    return ExportPage(load("sc-world").content, 1100)


def with_enclave():
    enclave = shapely.box(300, 300, 301, 301)
    empire = shapely.box(0, 0, 1000, 600) - enclave
    return Map(
        regions=(
            Region(id="empire", name="Empire", points=9, shape=empire),
            Region(id="city", name="<b>Free City</b>", points=2, shape=enclave),
        )
    )


def test_each_region_has_its_name_and_points_on_the_map_or_in_the_key():
    marks, regions = world_page().marks, world_page().scene.map.regions
    named = [label.region.id for label in marks.labels if label.lines]
    numbered = [number.region.id for number in marks.numbers]
    assert numbered
    scenery = [it.id for it in regions if it.kind == "impassable" and it.id not in named]
    assert sorted(named + numbered + scenery) == sorted(region.id for region in regions)
    assert [(entry.number, entry.name) for entry in marks.key[: len(numbered)]] == [
        (str(count), number.region.name) for count, number in enumerate(marks.numbers, 1)
    ]
    told = {(label.region.name, label.region.points) for label in marks.labels if label.points_box}
    told |= {(entry.name, entry.points) for entry in marks.key}
    assert told >= {(region.name, region.points) for region in regions if region.points}


def test_numbers_stand_in_or_point_to_their_regions_and_nothing_collides_or_is_cut():
    marks, viewport = world_page().marks, world_page().viewport
    for region, box, leader in marks.numbers:
        at = (box.center() if leader is None else leader.p2()) / viewport.scale
        assert region.shape.contains(shapely.Point(at.toTuple()))
    texts = [number.box for number in marks.numbers]
    texts += [box for label in marks.labels for box, _ in label.lines]
    sheet = QRectF(-round(viewport.x), -round(viewport.y), viewport.width, viewport.height)
    assert all(map(sheet.contains, texts))
    assert not any(a.intersects(b) for a, b in combinations(texts, 2))


def test_the_key_and_the_halos_of_an_svg_are_text():
    root = ElementTree.fromstring(svg_of(with_enclave()))
    drawn = list(root.iter("{http://www.w3.org/2000/svg}text"))
    assert [text.text for text in drawn if text.get("aria-hidden")] == ["1", "Empire"]
    texts = [text.text for text in drawn if not text.get("aria-hidden")]
    assert texts[-2:] == ["1", "<b>Free City</b> (2)"]
    assert texts[:2] == ["1", "Empire"]


def test_a_sheet_too_small_for_all_counts_the_rest_and_stays_one_sheet():
    crowded = square_grid(24, 18)
    marks = ExportPage(crowded, 300).marks
    assert marks.unmarked == 24 * 18 - len(marks.numbers) > 0
    assert len(re.findall(rb"/Type /Page\b", export_picture(crowded, ExportFormat("pdf")))) == 1


def test_a_key_that_would_explain_few_of_the_regions_is_left_out():
    fine = square_grid(40, 30)
    fine = replace(fine, regions=tuple(replace(r, name=f"Parish {r.id}") for r in fine.regions))
    hopeless, partial = ExportPage(fine, 400).marks, ExportPage(fine, 1200).marks
    assert (hopeless.numbers, hopeless.key, hopeless.unmarked) == ([], [], 40 * 30)
    assert partial.numbers


def test_a_drawing_is_coloured_by_zone_on_request(tmp_path):
    map_ = grid_map("a b")
    zoned = (replace(map_.regions[0], zones=("west",)), map_.regions[1])
    source, output = tmp_path / "in.yaml", tmp_path / "out.png"
    save(replace(map_, regions=zoned, zones=(Zone(id="west", colour="#0000ff"),)), source)
    assert main(["export", str(source), "-o", str(output), "--colour-by", "Zone"]) == 0
    image = QImage(str(output))
    west, east = image.pixelColor(200, 200), image.pixelColor(1400, 200)
    assert west.blue() > west.red()
    assert east.blue() < east.red()
    assert west in [image.pixelColor(54, y) for y in range(image.height() - 70, image.height())]


def test_a_capital_is_marked_even_where_the_screen_has_no_room_for_it():
    labels = ExportPage(load("usa").content, 1600).marks.labels
    assert [site.name for label in labels for _, site in label.sites if site.kind == "capital"] == [
        "Washington"
    ]
