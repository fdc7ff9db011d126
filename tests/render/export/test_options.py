"""Crop, layers, style, label size and monochrome, in each kind of file."""

import re
from xml.etree import ElementTree

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPointF
from PySide6.QtGui import QImage

from marchland.mapping.edits.region_edits import change_regions
from marchland.mapping.model import Wrap
from marchland.mapping.style import Decoration, MapStyle
from marchland.problems import MarchlandError
from marchland.render.export.formats import ExportFormat
from marchland.render.export.options import DrawingOptions, crop_around, restyled
from marchland.render.export.page import ExportPage
from marchland.render.export.png import png_of
from marchland.render.export.preview import preview_of
from marchland.render.export.svg import svg_of
from tests.builders import coasts, grid_map

pytestmark = pytest.mark.usefixtures("qapp")
SVG = "{http://www.w3.org/2000/svg}"


def drawn(content, **options):
    root = ElementTree.fromstring(svg_of(content, DrawingOptions(**options)))
    paths = {path.get("id"): path for path in root.find(f"{SVG}g[@id='regions']")}
    return paths, {text.text for text in root.iter(f"{SVG}text")}


def test_a_crop_leaves_the_other_regions_out_of_the_drawing_and_its_key():
    map_ = grid_map("a b c d")
    assert set(drawn(map_, crop=(110, 0, 290, 100))[0]) == {"b", "c"}
    marks = ExportPage(map_, 800, DrawingOptions(crop=(110, 0, 290, 100))).marks
    assert (marks.key, marks.unmarked) == ([], 0)


def test_a_crop_crosses_the_seam_with_its_names():
    map_ = replace(grid_map("a b c d e f"), wrap=Wrap(left=0, right=600))
    crop = crop_around(map_, ["f", "a"])
    assert crop[2] - crop[0] < 250
    paths, texts = drawn(map_, crop=crop)
    assert set(paths) == {"e", "f", "a", "b"}
    assert {map_.title_of("f"), map_.title_of("a")} <= texts
    assert re.search("[M ]450,", paths["a"].get("d"))


@pytest.mark.parametrize("crop", [(900, 0, 1000, 50), (10, 10, 10.001, 90)])
def test_a_crop_beside_the_map_or_as_thin_as_a_hair_is_refused(crop):
    with pytest.raises(MarchlandError, match="The crop"):
        png_of(grid_map("a b"), 100, DrawingOptions(crop=crop))


def test_hidden_layers_leave_the_map_and_the_legend():
    scenario = coasts()
    entries = {"Red", "Tank", "Headquarters"}
    assert entries <= drawn(scenario)[1]
    assert not entries & drawn(scenario, hidden=frozenset({"owners", "counters"}))[1]
    assert not drawn(scenario, hidden=frozenset({"names", "points", "counters", "legend"}))[1]


def test_the_legend_explains_terrain_only_in_a_style_that_draws_it():
    map_ = change_regions(grid_map("a b"), {"a": {"terrain": "deep woods"}}).map
    assert "Forest" in drawn(map_, style="antique")[1]
    assert "Forest" not in drawn(map_)[1]


def test_every_reference_in_an_svg_leads_somewhere_and_no_id_is_taken_twice():
    scenario = coasts()
    map_ = change_regions(scenario.map, {"b": {"terrain": "mountains"}}).map
    svg = svg_of(replace(scenario, map=map_), DrawingOptions(style="antique", is_hatched=True))
    elements = list(ElementTree.fromstring(svg).iter())
    assert {f"{SVG}{tag}" for tag in ("clipPath", "use", "pattern")} <= {it.tag for it in elements}
    ids = [it.get("id") for it in elements if it.get("id")]
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'(?:url\(|href=")#([^")]+)', svg.decode())) <= set(ids)
    assert set(drawn(grid_map("d0 d1"), style="antique")[0]) == {"d0", "d1"}


def test_a_title_keeps_its_letter_spacing_in_an_svg():
    title = Decoration(kind="title", text="Realm", size=10, path=((100, 50),))
    root = ElementTree.fromstring(svg_of(replace(grid_map("a b"), decorations=(title,))))
    spaced = {it.text for it in root.iter(f"{SVG}text") if it.get("letter-spacing")}
    assert spaced == {"Realm"}


def test_another_style_comes_in_its_own_colours_and_the_maps_own_keeps_them():
    map_ = replace(grid_map("a"), style=MapStyle(base="antique", land_colour="#ff0000"))
    assert restyled(map_, DrawingOptions(style="antique")) is map_
    changed = restyled(map_, DrawingOptions(style="relief", label_size=1.5))
    assert changed.style == MapStyle(base="relief", label_size=1.5)


def test_monochrome_is_grey_and_hatched():
    options = DrawingOptions(is_monochrome=True)
    assert QImage.fromData(png_of(coasts(), 200, options)).allGray()
    assert ExportPage(coasts(), 640, options).scene.is_hatched


@pytest.mark.parametrize("format_", [ExportFormat("png"), ExportFormat("pdf", across=2)])
def test_a_preview_knows_where_the_map_lies_in_it(format_):
    scenario = coasts()
    preview = preview_of(scenario, format_, 300, 300)
    image, page = QImage.fromData(preview.png), ExportPage(scenario, 1600)
    whole = QImage.fromData(png_of(scenario, 1600))
    for region in scenario.map.regions:
        corner = QPointF(*region.shape.bounds[:2]) + QPointF(20, 20)
        small, large = (it.to_screen(corner.toTuple()) for it in (preview.viewport, page.viewport))
        assert image.pixelColor(small.toPoint()) == whole.pixelColor(large.toPoint())


@pytest.mark.parametrize(("style", "is_framed"), [("antique", True), ("relief", False)])
def test_a_crop_of_a_framed_map_has_a_frame(style, is_framed):
    options = DrawingOptions(style=style, crop=(110, 20, 190, 80), hidden=frozenset(["legend"]))
    image = QImage.fromData(png_of(grid_map("a b c"), 900, options))
    darkest = min(image.pixelColor(x, 300).lightness() for x in range(10))
    assert (darkest < 130) == is_framed
