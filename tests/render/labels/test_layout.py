import dataclasses
from itertools import combinations
from random import Random

import pytest
import shapely
from msgspec.structs import replace

from marchland.engine.interface.map_position import merge_counters
from marchland.files.storage import load
from marchland.mapping.model import Link
from marchland.mapping.style import MapStyle
from marchland.render.labels.armies import pooled_counters
from marchland.render.labels.layout import LabelLayout, lay_out_labels
from marchland.render.layers.links import link_ends, link_line
from marchland.render.offscreen import scene_of
from marchland.render.styles.theme import LIGHT
from tests.builders import grid_map, sc_scenario, seat

pytestmark = pytest.mark.usefixtures("qapp")


@pytest.fixture(scope="module")
def europe():
    return scene_of(load("sc-europe").content, LIGHT)


@pytest.mark.parametrize("scale", [0.05, 0.2, 0.4, 0.55, 1.5])
def test_nothing_collides_and_every_unit_is_shown(europe, scale):
    labels = lay_out_labels(europe, scale)
    boxes = [box for label in labels for box in label.boxes]
    assert not [pair for pair in combinations(boxes, 2) if pair[0].intersects(pair[1])]
    assert sum(counter.count for label in labels for _, counter in label.counters) == 40


def test_names_appear_as_zoom_gives_them_room_and_sit_inside(europe):
    named = [
        [label for label in lay_out_labels(europe, scale) if label.lines]
        for scale in (0.1, 0.3, 1.5)
    ]
    assert len(named[0]) < len(named[1]) < len(named[2])
    land = [label for label in named[2] if label.region.kind == "land"]
    assert len(land) == sum(region.kind == "land" for region in europe.map.regions)
    for label in land:
        centre = label.lines[-1][0].center() / 1.5
        assert shapely.contains_xy(label.region.shape, centre.x(), centre.y()), label.region.id


def renamed(scene, id_, name):
    regions = tuple(replace(it, name=name) if it.id == id_ else it for it in scene.map.regions)
    return dataclasses.replace(scene, map=replace(scene.map, regions=regions))


def test_a_name_that_is_too_long_is_elided_until_zoom_gives_it_room(europe):
    plain = dataclasses.replace(europe, map=replace(europe.map, style=MapStyle()))
    scene = renamed(plain, "berlin", "Brandenburgerland")
    far, near = (
        [
            text
            for it in lay_out_labels(scene, scale)
            if it.region.id == "berlin"
            for _, text in it.lines
        ]
        for scale in (0.36, 1.5)
    )
    assert (far, near) == (["Brandenburg…"], ["Brandenburgerland"])


def test_after_renames_and_moves_the_layout_ends_where_a_fresh_one_does(europe):
    random, layout, scene = Random(1), LabelLayout(0.36), europe
    positions = [europe.position, replace(europe.position, counters={})]
    for _ in range(6):
        for region in random.sample(scene.map.regions, 4):
            scene = renamed(scene, region.id, region.name + random.choice(["shire", " on Sea"]))
            scene = dataclasses.replace(scene, position=random.choice(positions))
            layout.follow(scene)
            for _ in range(random.choice([0, 3, 30])):
                layout.step()
        while layout.step():
            pass
        assert layout.labels == lay_out_labels(scene, 0.36)


def test_a_strait_between_touching_regions_is_marked_at_their_border():
    start, end = link_ends(grid_map("a b"), Link(between=("a", "b")))
    assert (start[0], end[0]) == pytest.approx((100, 100.01))


def test_a_railway_bends_at_the_border_rather_than_cross_a_bay():
    map_, link = grid_map("a b"), Link(kind="rail", between=("a", "b"))
    assert link_line(map_, link, "rail").bend is None
    west = shapely.box(0, 0, 100, 100) | shapely.box(0, 100, 200, 120)
    east = shapely.box(300, 0, 400, 100) | shapely.box(200, 100, 400, 120)
    regions = tuple(replace(it, shape=s) for it, s in zip(map_.regions, (west, east), strict=True))
    line = link_line(replace(map_, regions=regions), link, "rail")
    assert (line.bend, line.bounds[3]) == ((200, 100), 100)


def test_a_sea_lane_between_two_lands_runs_from_shore_to_shore():
    start, end = link_ends(grid_map("a . b"), Link(kind="sea-lane", between=("a", "b")))
    assert (start[0], end[0]) == (100, 200)


def test_a_speck_of_an_island_is_named_beside_itself():
    labels = lay_out_labels(scene_of(grid_map("a b . . isle"), LIGHT), 0.05)
    assert [text for label in labels for _, text in label.lines] == ["isle"]


def is_displaced(label):
    return any(box.contains(line.p1()) for box, _ in label.counters for line in label.leaders)


def test_counters_that_do_not_fit_gather_and_then_get_a_leader():
    players = seat("red", "a", {"a": {"infantry": 2, "tank": 3}}), seat("blue", "b")
    scene = scene_of(sc_scenario(grid_map("a b"), *players), LIGHT)
    roomy, tight, tiny = (
        next(label for label in lay_out_labels(scene, scale) if label.counters)
        for scale in (1, 0.25, 0.05)
    )
    assert [counter.count for _, counter in roomy.counters] == [2, 3]
    assert [counter.count for _, counter in tight.counters] == [5]
    assert not is_displaced(roomy)
    assert not is_displaced(tight)
    assert tiny.leaders[0].p2().toTuple() == (2.5, 2.5)


def test_from_far_away_the_fleets_that_share_a_small_sea_are_chips():
    scene = scene_of(load("great-war-1914").content, LIGHT)
    seas = {it.id for it in scene.map.regions if it.is_water}
    fleets = {id_: some for id_, some in scene.position.counters.items() if id_ in seas}
    # Too few for a crowd.
    fleets = dict([it for it in fleets.items() if len({c.player for c in it[1]}) > 1][:6])
    position = replace(scene.position, counters=fleets)
    labels = lay_out_labels(dataclasses.replace(scene, position=position), 0.2)
    assert {label.region.id for label in labels if label.counters or label.chips} == fleets.keys()
    assert any(label.chips for label in labels)
    assert not any(map(is_displaced, labels))


def units_in(counters):
    return set(merge_counters(it for some in counters.values() for it in some))


def test_a_crowd_of_counters_waits_for_zoom_pooled_or_as_chips():
    scene = scene_of(load("great-war-1914").content, LIGHT)
    occupied = scene.position.counters.keys()
    far, near = lay_out_labels(scene, 0.2), lay_out_labels(scene, 6)
    marked = {label.region.id for label in far if label.counters or label.chips}
    pooled, hosts = pooled_counters(scene.map, scene.position, 0.2)
    assert marked == pooled.keys()
    assert len(marked) < 0.7 * len(occupied)
    assert units_in(pooled) == units_in(scene.position.counters)
    large = {it.player for label in far for _, it in label.counters if it.count > 60}
    assert large >= {"germany", "france", "russia"}
    assert all(it.player == scene.position.owners[id_] for id_ in hosts for it in pooled[id_])
    assert all(hosts[label.region.id] >= 5 for label in far if is_displaced(label))
    [channel] = [label for label in far if label.region.id == "english-channel"]
    assert [player for _, player in channel.chips] == ["germany", "france", "united-kingdom"]
    assert {label.region.id for label in near if label.counters} == occupied
