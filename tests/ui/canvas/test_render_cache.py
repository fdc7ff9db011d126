"""The canvas draws again only what changed, and must end with the picture of a new canvas."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest
from msgspec import structs
from PySide6.QtCore import QPointF
from PySide6.QtGui import QImage, QPainter

from marchland.engine.interface.map_position import Counter
from marchland.files.storage import load
from marchland.mapping.edits import region_edits
from marchland.mapping.model import Link, Wrap
from marchland.mapping.style import MapStyle
from marchland.render.labels import layout
from marchland.render.layers.base_layer import BaseLayer
from marchland.render.layers.label_layer import paint_labels
from marchland.render.offscreen import blank_image, scene_of
from marchland.render.styles.theme import DARK, LIGHT
from marchland.render.viewport import Viewport
from marchland.ui.canvas.render_cache import RenderCache
from tests.builders import grid_map

pytestmark = pytest.mark.usefixtures("qapp")


def pixels(image):
    image = image.convertToFormat(QImage.Format_RGB32)
    shape = image.height(), image.width(), 4
    return np.frombuffer(image.constBits(), np.uint8).reshape(shape).astype(int)


def frame(cache, viewport, density):
    image = blank_image(viewport, density, "magenta")
    with QPainter(image) as painter:
        cache.paint_base_layer(painter)
        cache.paint_label_tiles(painter)
    return pixels(image)


def drawn(cache, scene, viewport, density):
    cache.set_view(scene, viewport, density, is_moving=False)
    while not cache.is_fully_drawn:
        cache.work(0.002)
    return frame(cache, viewport, density)


def styled(name, style):
    scene = scene_of(load(name).content, LIGHT)
    return replace(scene, map=structs.replace(scene.map, style=MapStyle(base=style)))


def on_pixels(viewport):
    return replace(viewport, x=2 * round(viewport.x / 2), y=2 * round(viewport.y / 2))


def changes(scene, random):
    """Scenes that follow one from another, each with a change near the region it names."""
    land = [region.id for region in scene.map.regions if region.kind == "land"]
    here = random.choice([id_ for id_ in scene.position.counters if id_ in land])
    near, player = scene.map.neighbours[here][0], next(iter(scene.player_styles))
    (left, _, right, _), (_, y) = (
        scene.map.by_id[here].shape.bounds,
        scene.map.by_id[here].anchor.point,
    )

    def with_position(**fields):
        return replace(scene, position=structs.replace(scene.position, **fields))

    yield here, (scene := with_position(owners=scene.position.owners | {near: player}))
    stack = {near: (Counter(player, "tank", 12), Counter(player, "infantry", 3)), here: ()}
    yield here, (scene := with_position(counters=scene.position.counters | stack))
    yield here, (scene := with_position(contested=frozenset([here]), pale=frozenset([near])))
    for change in (
        lambda map_: (
            region_edits.change_regions(map_, {here: {"name": "Far longer", "points": 44}}).map
        ),
        lambda map_: structs.replace(map_, blocked=((here, near),)),
        lambda map_: structs.replace(map_, links=(Link(kind="rail", between=(here, land[0])),)),
        lambda map_: (
            region_edits.cut_regions(map_, [(left - 1, y), (right + 1, y + 2)], [here]).map
        ),
        lambda map_: region_edits.change_regions(map_, {near: {"kind": "impassable"}}).map,
        lambda map_: region_edits.merge_regions(map_, [here, near]).map,
        lambda map_: (
            region_edits.delete_regions(map_, [{here, near}.intersection(map_.by_id).pop()]).map
        ),
    ):
        yield here, (scene := replace(scene, map=change(scene.map)))
    yield here, (scene := replace(scene, window_theme=DARK, is_hatched=True))
    yield here, replace(scene, hidden=frozenset(["owners", "links"]))


@pytest.mark.parametrize(
    ("name", "style", "density"),
    [("sc-europe", "antique", 1), ("sc-world", "plain", 2), ("sc-world", "relief", 1.5)],
)
def test_it_equals_a_fresh_drawing_after_pans_zooms_and_edits(name, style, density, monkeypatch):
    # So that the world is laid out a part at a time, as a large map is.
    monkeypatch.setattr(layout, "_MOST_AT_ONCE", 150)
    first, random, cache = styled(name, style), Random(density), RenderCache()
    viewport = Viewport(400, 300).fitted(first.map.bounds)
    viewport = viewport.zoomed(3, viewport.middle)
    steps = list(changes(first, random))
    viewport = on_pixels(viewport.centred_on(first.map.by_id[steps[0][0]].anchor.point))
    drawn(cache, first, viewport, density)
    for number, scene in enumerate([*(scene for _, scene in steps), first]):
        if number % 3 == 2:
            viewport = on_pixels(viewport.panned(random.uniform(-70, 70), random.uniform(-50, 50)))
        if number == 7:
            viewport = on_pixels(viewport.zoomed(1.3, viewport.middle))
        cached, fresh = (drawn(each, scene, viewport, density) for each in (cache, RenderCache()))
        # Qt rounds a blended pixel up or down by one according to where it lies in memory.
        assert np.abs(cached - fresh).max() <= 1, number
        cache.work_ahead(0.005)


@pytest.mark.parametrize(("style", "density"), [("plain", 1), ("relief", 1), ("antique", 2)])
def test_its_squares_make_up_the_picture_that_one_stroke_would(style, density):
    scene = styled("sc-europe", style)
    viewport = on_pixels(Viewport(700, 500).fitted(scene.map.bounds))
    whole = blank_image(viewport, density, scene.theme.backdrop)
    label_tiles = blank_image(viewport, density, "transparent")
    with QPainter(label_tiles) as painter:
        paint_labels(painter, scene, layout.lay_out_labels(scene, viewport.scale), viewport)
    with QPainter(whole) as painter:
        BaseLayer(scene).paint(painter, viewport)
        painter.drawImage(0, 0, label_tiles)
    differences = np.abs(drawn(RenderCache(), scene, viewport, density) - pixels(whole)).max(axis=2)
    # A dashed line may begin its pattern anew at the edge of a square.
    assert (differences > 24).mean() < 0.002


def test_during_a_zoom_the_old_picture_stands_in_and_leaves_no_gap():
    scene, cache = scene_of(grid_map("a b c", "d e f"), LIGHT), RenderCache()
    close = on_pixels(Viewport(400, 300, 30).centred_on((150, 100)))
    drawn(cache, scene, close, 1)
    far = close.zoomed(0.06, close.middle)
    cache.set_view(scene, far, 1, is_moving=True)
    while not cache.work_ahead(0.01):
        pass
    assert not cache.is_fully_drawn
    stand_in, fresh = frame(cache, far, 1), drawn(RenderCache(), scene, far, 1)
    assert (np.abs(stand_in - fresh).max(axis=2) > 4).mean() < 0.1


@pytest.mark.parametrize("scale", [0.503, 0.611, 0.777])
def test_no_line_shows_where_the_seam_runs_through_a_region(scale):
    map_ = structs.replace(grid_map("~a b ~c"), wrap=Wrap(left=0, right=300))
    scene = scene_of(region_edits.merge_regions(map_, ["a", "c"]).map, DARK)
    scene = replace(scene, position=structs.replace(scene.position, shows_names=False))
    viewport = on_pixels(Viewport(30, 20, scale).centred_on((300, 50)))
    assert len(np.unique(drawn(RenderCache(), scene, viewport, 1).reshape(-1, 4), axis=0)) == 1


def test_the_canvas_sharpens_by_itself_after_a_zoom(user, qtbot, tmp_path):
    user.open(grid_map("a b c"), tmp_path)
    user.canvas.zoom(2, QPointF(300, 300))
    assert not user.canvas.is_fully_drawn
    qtbot.waitUntil(lambda: user.canvas.is_fully_drawn)


@pytest.mark.parametrize("density", [1, 1.5])
def test_a_pan_right_after_the_first_picture_shows_no_undrawn_part_of_a_tile(density):
    scene, cache = scene_of(grid_map("a b c", "d e f"), LIGHT), RenderCache()
    viewport = Viewport(200, 100, 4, -300, -300)
    drawn(cache, scene, viewport, density)
    moved = viewport.panned(20, 20)
    cache.set_view(scene, moved, density, is_moving=True)
    assert not cache.is_fully_drawn
    assert frame(cache, moved, density)[..., :3].max(axis=2).min() > 0
    sharp, fresh = (drawn(each, scene, moved, density) for each in (cache, RenderCache()))
    assert np.abs(sharp - fresh).max() <= 1
