from dataclasses import replace
from functools import cache

import numpy as np
import pytest
import shapely
from msgspec import structs
from PySide6.QtGui import QPainter

from marchland.engine.interface.map_position import Position
from marchland.engine.scenario import Player
from marchland.files.shipped_files import shipped_files
from marchland.files.storage import load
from marchland.mapping.landforms import Landform, landforms_at
from marchland.mapping.model import Map, Region, Wrap
from marchland.mapping.style import Decoration, MapStyle
from marchland.render.layers.base_layer import PAINT_MARGIN
from marchland.render.nature.georeference import georeference_of
from marchland.render.nature.relief_layer import ReliefLayer
from marchland.render.nature.river_layer import RiverLayer
from marchland.render.nature.terrain_layer import TerrainLayer
from marchland.render.offscreen import blank_image
from marchland.render.scene import Scene
from marchland.render.styles.player_style import player_styles_of
from marchland.render.styles.theme import LIGHT
from marchland.render.viewport import Viewport

pytestmark = pytest.mark.usefixtures("qapp")
ALPS, UKRAINE, DNIEPER, BISCAY = (10.5, 46.6), (33.5, 46.6), (31.0, 50.15), (-5, 45.5)
VIEW = Viewport(600, 200)
RIVER = Decoration(kind="river", size=10, path=((20, 40), (200, 40), (580, 40)))
RANGE = Decoration(kind="terrain", terrain="Mountains", size=40, path=((20, 170), (580, 170)))


@cache
def shipped(name):
    return load(shipped_files()[name]).content


def scene_in(style, map_, **fields):
    return Scene(structs.replace(map_, style=MapStyle(base=style)), LIGHT, **fields)


def drawn_map(terrain="", **fields):
    """Return two land regions and a sea in a row, each 200 square. The first has the terrain."""
    west, east, sea = (shapely.box(x, 0, x + 200, 200) for x in (0, 200, 400))
    regions = (
        Region(id="west", shape=west, terrain=terrain),
        Region(id="east", shape=east),
        Region(id="sea", shape=sea, kind="sea"),
    )
    return Map(regions=regions, **fields)


def pixels(layer, viewport=VIEW):
    image = blank_image(viewport, 1, "transparent")
    with QPainter(image) as painter:
        painter.setTransform(viewport.transform)
        list(layer.paint_in_steps(painter, viewport, viewport.bounds(PAINT_MARGIN)))
    return np.frombuffer(image.constBits(), np.uint8).reshape(viewport.height, -1, 4).astype(int)


def ink(layer_class, scene, viewport=VIEW):
    return pixels(layer_class(scene), viewport)[..., 3] / 255


def around(map_, place, scale=1.0, side=40):
    point = georeference_of(map_).to_map(np.array([place], dtype=float))[0]
    return Viewport(side, side, scale).centred_on(map_.wrapped(tuple(point)))


@pytest.mark.parametrize(("layer", "style"), [(ReliefLayer, "relief"), (TerrainLayer, "antique")])
@pytest.mark.parametrize(("name", "scale"), [("europe", 0.6), ("world", 3)])
def test_real_mountains_are_where_the_earth_has_them(layer, style, name, scale):
    map_ = shipped(name)
    alps, steppe, sea = (
        ink(layer, scene_in(style, map_), around(map_, place, scale)).mean()
        for place in (ALPS, UKRAINE, BISCAY)
    )
    assert alps > 0.1 > 5 * steppe
    assert sea == 0


@pytest.mark.parametrize(
    ("layer", "style", "place", "hidden"),
    [
        (ReliefLayer, "relief", ALPS, "terrain"),
        (TerrainLayer, "antique", ALPS, "terrain"),
        (RiverLayer, "relief", DNIEPER, "rivers"),
    ],
)
def test_the_earth_shows_only_on_land_and_not_in_plain_or_when_hidden(layer, style, place, hidden):
    map_ = shipped("europe")
    view = around(map_, place)
    point = shapely.Point(view.to_map(view.middle))
    regions = (
        structs.replace(it, kind="sea") if it.shape.distance(point) < 40 else it
        for it in map_.regions
    )
    flooded = map_.with_same_shapes(tuple(regions))
    assert georeference_of(flooded)
    assert ink(layer, scene_in(style, map_), view).any()
    assert not ink(layer, scene_in(style, flooded), view).any()
    assert not ink(layer, scene_in("plain", map_), view).any()
    assert not ink(layer, scene_in(style, map_, hidden=frozenset([hidden])), view).any()


def test_more_rivers_show_from_nearer():
    map_ = shipped("europe")
    far, near = (
        ink(RiverLayer, scene_in("relief", map_), around(map_, (20, 50), scale, int(640 * scale)))
        for scale in (0.25, 1)
    )
    wet_far, wet_near = (it.reshape(20, len(it) // 20, 20, -1).any((1, 3)) for it in (far, near))
    assert wet_near.sum() > 1.5 * wet_far.sum() > 0


@pytest.mark.parametrize(
    "change",
    [{"origin": (-4_400_000, 1_640_000)}, {"scale": 90_000}, {"crs": "nonsense"}, {"scale": 1e300}],
)
def test_a_map_that_is_off_its_geography_counts_as_drawn(change):
    map_ = shipped("europe")
    moved = structs.replace(map_, projection=structs.replace(map_.projection, **change))
    assert georeference_of(moved) is None
    assert not ink(ReliefLayer, scene_in("relief", moved), around(map_, ALPS)).any()


@pytest.mark.parametrize("style", ["relief", "antique", "pencil"])
def test_each_terrain_has_its_own_symbols_clear_of_the_label(style):
    words = ("Mountain", "hills", "WOODS", "jungle", "swamps", "sandy desert", "tundra")
    pictures = [ink(TerrainLayer, scene_in(style, drawn_map(word))) for word in words]
    assert len({picture.tobytes() for picture in pictures}) == len(words)
    for picture in pictures:
        assert picture[:, :200].mean() > 0.004
        assert not picture[:, 215:].any()
        assert not picture[97:103, 88:112].any()
    assert not ink(TerrainLayer, scene_in(style, drawn_map("plains"))).any()


def test_a_wood_of_tiny_regions_has_its_trees():
    cells = [
        shapely.box(x, y, x + 10, y + 10) for x in range(0, 100, 10) for y in range(0, 100, 10)
    ]
    regions = tuple(Region(id=f"r{n}", shape=it, terrain="forest") for n, it in enumerate(cells))
    assert ink(TerrainLayer, scene_in("relief", Map(regions=regions)))[:100, :100].mean() > 0.4


def test_a_range_takes_the_colour_of_the_land_on_each_side_of_a_border():
    styles = player_styles_of([Player(id="a", colour="#cc0000")])
    neutral = scene_in("pencil", drawn_map(decorations=(RANGE,)), player_styles=styles)
    owned = replace(neutral, position=Position(owners={"west": "a"}))
    is_changed = (pixels(TerrainLayer(owned)) != pixels(TerrainLayer(neutral))).any(axis=2)
    assert is_changed[:, 195:200].any()
    # Only the soft edges of a symbol let a trace through.
    red = pixels(TerrainLayer(owned))[:, 201:]
    assert (red[..., 2] - red[..., 1]).max() < 35


def test_symbols_keep_their_places_under_zoom():
    scene = scene_in("relief", drawn_map("mountains"))
    near = ink(TerrainLayer, scene, Viewport(400, 400, 2)).reshape(200, 2, 200, 2).mean((1, 3))
    assert np.abs(near - ink(TerrainLayer, scene)[:, :200]).mean() < 0.06


def test_a_drawn_river_widens_and_ends_at_the_coast_as_a_range_does():
    scene = scene_in("plain", drawn_map("forest", decorations=(RIVER, RANGE)))
    widths = ink(RiverLayer, scene).sum(axis=0)
    assert 0 < widths[30] < widths[200] < widths[390] < RIVER.size + 1
    assert not widths[401:].any()
    symbols = ink(TerrainLayer, scene)
    assert symbols[150:190, 20:390].mean() > 0.3
    assert not symbols[:120].any()
    assert not symbols[:, 408:].any()


@pytest.mark.parametrize(
    "path", [((50, 50),), ((50, 50), (50, 50)), ((50, 50), (90, 50), (50, 50))]
)
def test_a_path_may_be_a_point_or_turn_back(path):
    map_ = drawn_map(decorations=(structs.replace(RANGE, path=path),))
    assert ink(TerrainLayer, scene_in("relief", map_)).any()
    map_ = drawn_map(decorations=(structs.replace(RIVER, path=path),))
    assert ink(RiverLayer, scene_in("relief", map_)).any() == (len(set(path)) > 1)


def test_a_range_runs_on_across_the_seam():
    beyond = structs.replace(RANGE, path=((500, 170), (750, 170)))
    map_ = drawn_map(wrap=Wrap(left=0, right=600), decorations=(beyond,))
    assert ink(TerrainLayer, scene_in("relief", map_))[150:190, 10:140].mean() > 0.3


@pytest.mark.parametrize("layer_class", [RiverLayer, TerrainLayer])
@pytest.mark.parametrize("scale", [0.3, 1])
def test_an_edit_changes_nothing_beyond_its_damage_and_leaves_nothing_stale(layer_class, scale):
    view, styles = Viewport(600, 200, scale), player_styles_of([Player(id="a", colour="#cc0000")])
    scenes = [scene_in("antique", drawn_map("forest"), player_styles=styles)]
    west, east, sea = scenes[0].map.regions
    for change in (
        {"decorations": (RIVER,)},
        {"decorations": (RIVER, RANGE)},
        {"regions": (structs.replace(west, terrain="mountains"), east, sea)},
        {"regions": (west, east, structs.replace(sea, kind="land"))},
        {"regions": (structs.replace(west, label=(60, 110)), east, sea)},
        {"decorations": (RANGE,)},
    ):
        scenes.append(replace(scenes[-1], map=structs.replace(scenes[-1].map, **change)))
    scenes.append(replace(scenes[-1], position=Position(owners={"west": "a"})))
    layer = layer_class(scenes[0])
    before = pixels(layer, view)
    for scene in scenes[1:]:
        layer = layer_class(scene, layer)
        after = pixels(layer, view)
        assert np.array_equal(after, pixels(layer_class(scene), view))
        is_changed = (after != before).any(axis=2)
        grown = layer.damage * scale + np.array([-1, -1, 1, 1]) * PAINT_MARGIN
        for left, top, right, bottom in grown.clip(0).astype(int):
            is_changed[top:bottom, left:right] = False
        assert not is_changed.any()
        before = after
    assert not len(layer_class(scenes[-1], layer).damage)


@pytest.mark.filterwarnings("error")
def test_places_far_off_the_globe_are_sea():
    places = np.array([(1e300, 46), (10, -1e30), (np.inf, np.nan), ALPS])
    assert list(landforms_at(places) == Landform.SEA) == [True, True, True, False]
