"""Drawing roads, text and ornaments."""

import math
from dataclasses import replace as replace_field
from random import Random
from xml.etree import ElementTree

import numpy as np
import pyproj
import pytest
import shapely
from msgspec.structs import replace

from marchland.mapping.georeference import kilometres_per_unit, north_at
from marchland.mapping.model import Projection, Wrap
from marchland.mapping.style import STYLE_NAMES, SYMBOL_NAMES, Decoration, MapStyle
from marchland.render.decorations.artwork import artwork_of
from marchland.render.decorations.layer import DecorationLayer
from marchland.render.export.svg import svg_of
from marchland.render.labels.layout import lay_out_labels
from marchland.render.layers.paper import page_bounds
from marchland.render.offscreen import scene_of
from marchland.render.styles.theme import LIGHT
from marchland.render.viewport import Viewport
from marchland.ui.canvas.render_cache import RenderCache
from tests.builders import grid_map
from tests.ui.canvas.test_render_cache import drawn, on_pixels

pytestmark = pytest.mark.usefixtures("qapp")

MAP = grid_map("a b c", "d e f")
SIDE = MAP.bounds[2] / 3
MERCATOR = Projection(crs="+proj=merc +ellps=WGS84", scale=1000, origin=(0, 0))


def decoration(kind, size, *path, **fields):
    points = tuple((x * SIDE, y * SIDE) for x, y in path)
    return Decoration(kind=kind, size=size * SIDE, path=points, **fields)


ALL = (
    decoration("road", 0.04, (0.1, 0.2), (1.5, 0.9), (3.4, 0.3)),
    decoration("title", 0.15, (1, 1.5), text="Mu <b>\n& beyond", angle=10),
    decoration("text", 0.15, (0.2, 1), (1, 0.6), (2, 1), text="Gulf of Mu"),
    decoration("compass", 0.8, (2.9, 1.4)),
    decoration("scale", 1, (2, 1.8), text="ten leagues"),
    *(decoration("symbol", 0.3, (n * 0.3, 0.3), symbol=it) for n, it in enumerate(SYMBOL_NAMES)),
)


def scene_with(decorations, **fields):
    return scene_of(replace(MAP, decorations=tuple(decorations), **fields), LIGHT)


def test_the_cached_canvas_equals_a_fresh_drawing_as_they_change():
    viewport, cache = on_pixels(Viewport(520, 330).fitted(MAP.bounds, 20)), RenderCache()
    wrap, moved = Wrap(left=0, right=3 * SIDE), replace(ALL[1], path=((2 * SIDE, SIDE),))
    scenes = [
        scene_with(each, wrap=wrap)
        for each in ((), ALL, (ALL[0], moved, *ALL[2:]), (replace(ALL[0], size=1), *ALL[4:]))
    ]
    pictures = []
    for scene in [*scenes, replace_field(scenes[1], hidden=frozenset({"art"}))]:
        cached, fresh = (drawn(each, scene, viewport, 1) for each in (cache, RenderCache()))
        assert np.abs(cached - fresh).max() <= 1
        pictures.append(fresh)
    assert np.abs(pictures[0] - pictures[1]).max() > 100
    assert np.abs(pictures[0] - pictures[-1]).max() <= 1


def test_a_change_damages_only_its_own_boxes():
    layer = DecorationLayer(scene_with(ALL))
    assert len(DecorationLayer(scene_with(ALL), layer).damage) == 0
    (box,) = DecorationLayer(scene := scene_with(ALL[:3] + ALL[4:]), layer).damage
    assert tuple(box) == artwork_of(ALL[3], scene).outline.bounds


def test_the_page_grows_only_where_a_decoration_lies_beyond_it():
    assert page_bounds(replace(MAP, decorations=ALL[1:2])) == MAP.bounds
    left, *others = page_bounds(replace(MAP, decorations=(decoration("compass", 1, (-2, 1)),)))
    assert (-2.5 * SIDE < left < -2.4 * SIDE, tuple(others)) == (True, MAP.bounds[1:])
    # Its points end just inside the edge.
    assert (
        page_bounds(replace(MAP, decorations=(decoration("compass", 1, (0.4, 1)),))) == MAP.bounds
    )


def test_names_keep_off_a_title():
    scene = scene_with([title := decoration("title", 0.08, (0.5, 0.5), text="Mu")])
    cartouche = artwork_of(title, scene).outline
    for each, is_covered in ((scene_with(()), True), (scene, False)):
        boxes = [box.getCoords() for label in lay_out_labels(each, 1) for box in label.boxes]
        assert any(cartouche.intersects(shapely.box(*box)) for box in boxes) == is_covered


def test_north_and_kilometres_are_those_of_the_place():
    polar = Projection(crs="+proj=stere +lat_0=90", scale=1000, origin=(0, 0))
    assert north_at(polar, (2000, 0)) == pytest.approx(-90, abs=0.01)
    assert north_at(polar, (-2000, 2000)) == pytest.approx(45, abs=0.01)
    sixty = 0, -pyproj.Proj(MERCATOR.crs)(0, 60)[1] / 1000
    assert kilometres_per_unit(MERCATOR, sixty, 0) == pytest.approx(0.5, rel=0.005)
    assert north_at(replace(polar, crs="nonsense"), (0, 0)) is None
    assert kilometres_per_unit(replace(polar, crs="+proj=ortho"), (9000, 0), 0) is None


def test_a_scale_bar_is_as_long_as_it_says():
    bar = Decoration(kind="scale", size=SIDE, text="unused", path=((SIDE, SIDE),))
    map_ = replace(MAP, decorations=(bar,), projection=replace(MERCATOR, scale=230_000 / SIDE))
    assert {"0", "100", "200 km"} <= texts_in_svg(map_)
    artwork = artwork_of(bar, scene_of(map_, LIGHT))
    right_end = max(it.x() for it in artwork.drawing.corners[:16])
    assert 2 * right_end / 100 * 230 == pytest.approx(200, rel=0.015)


def texts_in_svg(map_):
    root = ElementTree.fromstring(svg_of(map_))
    texts = root.iter("{http://www.w3.org/2000/svg}text")
    return {it.text for it in texts if it.get("text-anchor") == "middle"}


def test_text_stays_centred_text_in_svg():
    assert {"Mu <b>", "& beyond", "ten leagues", "G"} <= texts_in_svg(replace(MAP, decorations=ALL))


@pytest.mark.parametrize("style", STYLE_NAMES)
def test_odd_decorations_are_drawn_within_finite_bounds(style):
    random = Random(style)
    figures = 0, 1e-300, SIDE, SIDE, -1e7, 1e7
    texts = "", " \n\n", "\x00\ud83d", "e\u0301😀 שלום", "W" * 60
    odd = [
        replace(
            random.choice(ALL[:6]),
            text=random.choice(texts),
            size=random.choice((1e-300, 0.01, SIDE, 1e7)),
            path=((SIDE, 1), *((random.choice(figures), random.choice(figures)) for _ in range(2))),
        )
        for _ in range(25)
    ]
    scene = scene_with(odd, style=MapStyle(base=style), projection=MERCATOR)
    drawn(RenderCache(), scene, Viewport(100, 100).fitted(MAP.bounds), 1)
    assert all(math.isfinite(sum(artwork_of(it, scene).outline.bounds)) for it in odd)
