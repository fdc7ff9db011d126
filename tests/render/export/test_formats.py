import csv
import io
import json
import re
from xml.etree import ElementTree

import pytest
import shapely
from msgspec.structs import replace
from PySide6.QtCore import QPoint
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from marchland.engine.game import Game
from marchland.files.data_export import region_facts, regions_to_csv, regions_to_geojson
from marchland.files.formats import position_of
from marchland.files.storage import load
from marchland.mapping.edits.region_edits import change_regions
from marchland.mapping.model import Projection
from marchland.render.export.formats import ExportFormat, export_picture
from marchland.render.export.options import DrawingOptions
from marchland.render.export.page import ExportPage
from marchland.render.export.png import png_of
from marchland.render.export.svg import svg_of
from marchland.render.styles.theme import LIGHT
from tests.builders import SC, coasts, grid_map

pytestmark = pytest.mark.usefixtures("qapp")
SVG = "{http://www.w3.org/2000/svg}"
NAMES = {"a": "=SUM(1)", "b": '<b>R&D</b> "x"', "c": "bell\x07"}
AWKWARD = change_regions(
    grid_map("a b c"), {id_: {"name": name} for id_, name in NAMES.items()}
).map


@pytest.mark.parametrize("width", [16, 500, 1600, 5000])
def test_a_png_has_the_width_asked_for_and_a_legend_below(width):
    image = QImage.fromData(png_of(coasts(), width))
    assert image.width() == width
    assert image.height() > width * 3 / 5
    assert image.pixelColor(width - 1, image.height() - 1).name() == LIGHT.raised


def test_an_svg_has_a_named_path_for_each_region_and_names_stay_text():
    root = ElementTree.fromstring(svg_of(AWKWARD))
    paths = root.find(f"{SVG}g[@id='regions']")
    assert {path.get("id"): path.find(f"{SVG}title").text for path in paths} == NAMES | {
        "c": "bell"
    }
    assert NAMES["b"] in [text.text for text in root.iter(f"{SVG}text")]
    assert not list(root.iter(f"{SVG}b"))


def test_an_svg_of_a_game_shows_its_owners_and_legend():
    root = ElementTree.fromstring(svg_of(Game.start(SC, coasts(), 1)))
    assert root.find(f".//{SVG}path[@id='d']").get("data-owner") == "red"
    assert {"Coasts, round 1", "Red", "Tank", "Headquarters"} <= {
        t.text for t in root.iter(f"{SVG}text")
    }


def test_an_svg_holds_a_mark_once_however_many_regions_show_it():
    map_ = change_regions(grid_map("a b c"), {id_: {"points": 7} for id_ in "abc"}).map
    root = ElementTree.fromstring(svg_of(map_, DrawingOptions(hidden=frozenset(["legend"]))))
    (target,) = {it.get("{http://www.w3.org/1999/xlink}href") for it in root.iter(f"{SVG}use")}
    assert len({it.get("x") for it in root.iter(f"{SVG}use")}) == 3
    assert [it.text for it in root.find(f".//*[@id='{target[1:]}']").iter(f"{SVG}text")] == ["7"]


def test_an_svg_is_hatched_as_the_png_is():
    game, hatched = Game.start(SC, coasts(), 1), DrawingOptions(is_hatched=True)
    png = QImage.fromData(png_of(game, 1600, hatched))
    svg = QImage(png.size(), png.format())
    with QPainter(svg) as painter:
        QSvgRenderer(svg_of(game, hatched)).render(painter)
    viewport, shades = ExportPage(game, 1600).viewport, {}
    for id_ in position_of(game).owners:
        left, top, *_ = game.scenario.map.by_id[id_].shape.bounds
        corner = viewport.to_screen((left, top)).toPoint() + QPoint(20, 20)
        patch = [corner + QPoint(x, y) for x in range(10) for y in range(10)]
        shades[id_] = [len({image.pixel(at) for at in patch}) > 1 for image in (png, svg)]
    assert {tuple(each) for each in shades.values()} == {(True, True), (False, False)}


@pytest.mark.parametrize(("across", "sheets"), [(1, 1), (2, 4), (3, 9)])
def test_a_pdf_is_one_sheet_or_a_poster(across, sheets):
    pdf = export_picture(coasts(), ExportFormat("pdf", across=across))
    assert len(re.findall(rb"/Type /Page\b", pdf)) == sheets


def test_a_csv_keeps_formulas_as_text():
    rows = list(csv.DictReader(io.StringIO(regions_to_csv(AWKWARD).decode("utf-8-sig"))))
    assert [row["name"] for row in rows[:2]] == ["'=SUM(1)", NAMES["b"]]
    assert (rows[1]["neighbours"], rows[1]["points"], rows[1]["area"]) == ("a, c", "1", "10000")


def shapes_in(content):
    features = json.loads(regions_to_geojson(content))["features"]
    assert [feature["properties"] for feature in features] == region_facts(content)
    return {feature["id"]: shapely.geometry.shape(feature["geometry"]) for feature in features}


def test_geojson_is_in_degrees_where_there_is_a_projection():
    shapes = shapes_in(load("sc-europe").content)
    assert shapes["berlin"].contains(shapely.Point(13.4, 52.5))
    assert shapes["serbia"].exterior.is_ccw


def test_geojson_of_a_drawn_map_has_north_up():
    assert shapes_in(grid_map("a", "b"))["b"].bounds == (0, -200, 100, -100)


def test_geojson_is_cut_at_the_antimeridian():
    pacific = Projection(crs="+proj=mill +lon_0=180 +R=6371000", scale=10_000, origin=(-500_000, 0))
    west, east = sorted(
        part.bounds for part in shapes_in(replace(grid_map("a"), projection=pacific))["a"].geoms
    )
    assert (west[0], east[2]) == (-180, 180)
    assert (west[2], east[0]) == pytest.approx((-175.5, 175.5), abs=0.01)


def test_geojson_is_flat_where_the_projection_would_go_round_and_round():
    absurd = Projection(crs="+proj=mill", scale=1e25, origin=(0, 0))
    assert shapes_in(replace(grid_map("a"), projection=absurd))["a"].bounds == (0, -100, 100, 0)
