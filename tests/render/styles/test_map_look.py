"""The four styles, a board's picture, hidden layers, and highlights on each of them."""

import base64
import dataclasses
import weakref
from xml.etree import ElementTree

import numpy as np
import pytest
from msgspec.structs import replace
from PySide6.QtGui import QColor, QImage, QPainter

from marchland.engine.interface.map_position import Position
from marchland.mapping.edits.region_edits import merge_regions
from marchland.mapping.model import Background, Link, Wrap
from marchland.mapping.palette import COLOURS
from marchland.mapping.style import STYLE_NAMES, MapStyle
from marchland.render.export.png_encoder import png_bytes
from marchland.render.export.svg import svg_of
from marchland.render.layers.base_layer import BaseLayer
from marchland.render.layers.paper import page_bounds
from marchland.render.offscreen import blank_image
from marchland.render.scene import Scene
from marchland.render.styles.player_style import PlayerStyle
from marchland.render.styles.region_style import fill_colour
from marchland.render.styles.theme import DARK, LIGHT, lightness
from marchland.render.viewport import Viewport
from marchland.ui.canvas.overlay import Overlay
from tests.builders import grid_map

pytestmark = pytest.mark.usefixtures("qapp")
VIEW = Viewport(400, 100)
MAP = grid_map("~a b c d")


def scene_in(base, colour="#cf4f32", map_=MAP, theme=LIGHT, **values):
    """Red holds b and c."""
    map_ = replace(map_, style=MapStyle(base=base, **values))
    position = Position(owners={"b": "red", "c": "red"})
    return Scene(map_, theme, position, {"red": PlayerStyle(colour, 1)})


def drawn(scene, highlight=lambda overlay: None):
    image = blank_image(VIEW, 1, scene.theme.backdrop)
    with QPainter(image) as painter:
        BaseLayer(scene).paint(painter, VIEW)
        highlight(Overlay(painter, scene, VIEW))
    image = image.convertToFormat(QImage.Format_RGBX8888)
    return np.frombuffer(image.constBits(), np.uint8).reshape(100, 400, 4)[..., :3].astype(int)


def rgb(colour):
    return list(QColor(colour).getRgb()[:3])


def test_squared_paper_alone_is_pencil_and_pencil_alone_has_squares():
    stored = scene_in("plain", map_=replace(MAP, squared_paper=10))
    assert stored.look.base == "pencil"
    assert (drawn(stored) == drawn(scene_in("pencil"))).all()
    assert np.ptp(drawn(stored)[55, 320:380], axis=0).max() > 8


@pytest.mark.parametrize("style", ["relief", "antique"])
def test_a_style_is_the_same_in_a_dark_window(style):
    assert (drawn(scene_in(style)) == drawn(scene_in(style, theme=DARK))).all()


@pytest.mark.parametrize("style", STYLE_NAMES)
@pytest.mark.parametrize("theme", [LIGHT, DARK], ids=["light", "dark"])
@pytest.mark.parametrize(("land", "sea"), [("#202830", "#ddeeff"), ("#ffeecc", "#001030")])
def test_overridden_colours_are_used_and_lettering_stays_readable(style, theme, land, sea):
    colours = scene_in(style, theme=theme, land_colour=land, sea_colour=sea).theme
    assert (colours.land, colours.sea) == (land, sea)
    assert abs(lightness(colours.ink) - lightness(land)) > 0.5
    assert abs(lightness(colours.sea_name) - lightness(sea)) > 0.4


def test_a_band_follows_the_border_of_a_players_land_and_shallows_the_coast():
    scene = scene_in("relief")
    row = drawn(scene)[50]
    assert row[103, 1] < row[150, 1] - 25 > row[296, 1]
    assert (row[196] == row[150]).all()
    assert list(row[303]) == rgb(scene.theme.land)
    assert list(row[30]) == rgb(scene.theme.sea)
    assert row[96].sum() > row[30].sum() + 60


def test_an_svg_has_the_water_lines_as_strokes_clipped_to_the_sea():
    scene = scene_in("antique")
    svg = ElementTree.fromstring(svg_of(scene.map))
    clipped = [group for group in svg.iter() if "clip-path" in group.attrib]
    clips = {f"url(#{it.get('id')})" for it in svg.iter() if it.tag.endswith("clipPath")}
    assert {group.get("clip-path") for group in clipped} <= clips
    assert scene.theme.sea_name in {each.get("stroke") for it in clipped for each in it.iter()}


@pytest.mark.parametrize("style", STYLE_NAMES)
def test_land_is_hatched_only_for_those_who_ask(style):
    scene = scene_in(style)
    change = drawn(dataclasses.replace(scene, is_hatched=True)) - drawn(scene)
    assert np.abs(change[30:70, 130:170]).max() > 15
    assert not change[:, 310:].any()


@pytest.mark.parametrize("style", STYLE_NAMES)
def test_a_base_layer_is_freed_without_the_garbage_collector(style):
    layer, image = BaseLayer(scene_in(style)), blank_image(VIEW, 1, "white")
    with QPainter(image) as painter:
        layer.paint(painter, VIEW)
    kept, layer = weakref.ref(layer), BaseLayer(scene_in(style), layer)
    assert kept() is None


def test_hidden_owners_and_links_leave_no_trace():
    bare = Scene(replace(MAP, style=MapStyle(base="relief")), LIGHT)
    scene = scene_in("relief", map_=replace(MAP, links=(Link(kind="rail", between=("b", "d")),)))
    hidden = dataclasses.replace(scene, hidden=frozenset(["owners", "links"]))
    assert (drawn(hidden) == drawn(bare)).all()


def test_only_a_board_shows_outside_the_editor_with_owners_lightly_over_it():
    image = QImage(4, 1, QImage.Format_RGB32)
    image.fill(QColor("#208040"))
    text = base64.b64encode(png_bytes(image)).decode()
    traced = Background(at=(0, 0), width=400, opacity=1, image=text)
    scene = scene_in("plain", map_=replace(MAP, background=traced))
    assert (drawn(scene) == drawn(scene_in("plain"))).all()
    row = drawn(scene_in("plain", map_=replace(MAP, background=replace(traced, board=True))))[50]
    assert list(row[350]) == rgb("#208040")
    assert 15 < np.abs(row[150] - row[350]).max() < 60
    wider = replace(traced, at=(-200, -50), width=800, board=True)
    assert page_bounds(replace(MAP, background=wider)) == (-200, -50, 600, 150)


@pytest.mark.parametrize("style", STYLE_NAMES)
@pytest.mark.parametrize("theme", [LIGHT, DARK], ids=["light", "dark"])
def test_targets_show_on_every_colour(style, theme):
    for colour in (*COLOURS.values(), "#f0cf1d", "#ffffff"):
        lit = drawn(scene_in(style, colour, theme=theme), lambda it: it.targets("ab"))
        for left in (30, 130):
            assert np.ptp(lit[40:60, left : left + 20] @ (0.299, 0.587, 0.114)) > 40, colour


@pytest.mark.parametrize(("colour", "is_striped"), [("#cf4f32", False), ("#e0a81c", True)])
def test_a_target_that_nobody_owns_is_not_taken_for_a_gold_players_land(colour, is_striped):
    lit = drawn(scene_in("relief", colour), lambda it: it.targets("d"))
    assert (np.ptp(lit[40:60, 340:360, 1]) > 30) == is_striped


def test_the_outline_of_a_region_that_crosses_the_seam_has_no_false_line():
    map_ = merge_regions(replace(MAP, wrap=Wrap(left=0, right=400)), ["a", "d"]).map
    scene = scene_in("plain", map_=map_)
    merged = [region.id for region in map_.regions if region.id in "ad"]
    change = drawn(scene, lambda it: it.regions(merged, "#ff00ff", 0, 4)) - drawn(scene)
    assert np.flatnonzero(change[50].any(axis=1)).tolist() == [98, 99, 100, 101, 298, 299, 300, 301]


@pytest.mark.parametrize("style", ["relief", "antique"])
@pytest.mark.parametrize("colour", [COLOURS["Blue"], "#4fc3e0"])
def test_a_blue_players_land_and_band_have_not_the_hue_of_water(style, colour):
    scene = scene_in(style, colour)
    row = drawn(scene)[50].tolist()
    for x in (103, 150):
        assert abs(QColor(*row[x]).hsvHue() - QColor(scene.theme.sea).hsvHue()) > 15


@pytest.mark.parametrize(("theme", "fill"), [(LIGHT, "#94bacc"), (DARK, "#366079")])
def test_plain_keeps_the_colours_of_the_first_release(theme, fill):
    scene = scene_in("plain", COLOURS["Blue"], theme=theme)
    assert fill_colour(scene, MAP.by_id["b"]).name() == fill


@pytest.mark.parametrize("style", ["relief", "antique", "pencil"])
def test_a_border_within_a_players_land_is_darker_than_a_river(style):
    scene = scene_in(style)
    # It falls between two pixels, where a thin line is at its faintest.
    darkest = (drawn(scene)[50, 197:203] @ (0.299, 0.587, 0.114)).min() / 255
    assert darkest < lightness(scene.look.river) - 0.15


def test_the_frame_lies_around_the_map_and_within_the_page():
    framed = scene_in("antique")
    assert (drawn(framed) == drawn(scene_in("antique", frame=False)))[1:-1, 1:-1].all()
    assert page_bounds(framed.map) == pytest.approx((-3.8, -3.8, 403.8, 103.8))
