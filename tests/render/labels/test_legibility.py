"""Marks stay with their regions, and a far view names realms in place of regions."""

import dataclasses
from functools import cache
from itertools import combinations, pairwise

import pytest
import shapely
from msgspec.structs import replace

from marchland.engine.interface.map_position import Badge, Counter, Position
from marchland.files.storage import load
from marchland.mapping.model import Site
from marchland.mapping.style import Decoration, MapStyle
from marchland.render.decorations.clearance import boxes_kept_clear
from marchland.render.labels.layout import LabelLayout, lay_out_labels
from marchland.render.offscreen import scene_of
from marchland.render.rule_marks import GOAL_BADGE, RuleMarks, ZoneMark, ZoneTag, terrain_badge
from marchland.render.scene import Scene
from marchland.render.styles.player_style import PlayerStyle
from marchland.render.styles.theme import LIGHT
from tests.builders import grid_map

pytestmark = pytest.mark.usefixtures("qapp")
SCENARIOS = [
    "sc-europe",
    "sc-usa",
    "sc-world",
    "great-war-1914",
    "great-war-europe",
    "world-war-x",
    "districts",
]


@cache
def shipped(name):
    return scene_of(load(name).content, LIGHT)


def scales(scene, zooms=(1, 2.5, 6)):
    left, _, right, _ = scene.map.bounds
    return [zoom * 1000 / (right - left) for zoom in zooms]


def styled(scene, **style):
    return dataclasses.replace(scene, map=replace(scene.map, style=MapStyle(**style)))


def area_names(labels):
    named = (label.area_name for label in labels if label.area_name)
    return {" ".join(text for _, text in name.lines).replace("- ", "-") for name in named}


def sites_of(labels):
    return [site for label in labels for _, site in label.sites]


@pytest.mark.parametrize("name", SCENARIOS)
def test_no_mark_lands_in_another_region_without_a_leader_and_no_active_site_is_dropped(name):
    kinds = frozenset({"fort", "capital"})
    scene = dataclasses.replace(shipped(name), rule_marks=RuleMarks(site_kinds=kinds))
    map_ = scene.map
    active = [s for s in map_.sites if s.kind in kinds and map_.by_id[s.region].kind == "land"]
    for scale in scales(scene):
        labels = lay_out_labels(scene, scale)
        assert all(site in sites_of(labels) for site in active)
        for label in labels:
            if label.region.id in scene.position.homelands and scale > scales(scene)[1]:
                assert label.star or label.has_star_on_counter, label.region.id
            ends = {line.p1().toTuple(): line.p2() for line in label.leaders}
            strict = [label.star, *(box for box, site in label.sites if site.kind in kinds)]
            coastal = [label.points_box, *(box for box, _ in (*label.counters, *label.badges))]
            for box in filter(None, strict + coastal):
                at = (ends.get(box.center().toTuple(), box.center()) / scale).toTuple()
                if label.region.shape.distance(shapely.Point(at)) * scale > 1:
                    under = map_.region_at(map_.wrapped(at))
                    is_offshore = label.region.kind == "land" and (
                        not under or under.kind != "land"
                    )
                    assert is_offshore, (label.region.id, scale)
                    assert box in coastal, (label.region.id, scale)


@pytest.mark.parametrize("name", SCENARIOS)
def test_a_new_site_shows_where_it_was_put_and_nothing_covers_it(name):
    scene = shipped(name)
    # Where the counters and the names of the headquarters would stand.
    ids = sorted(scene.position.homelands)[:3] or [scene.map.regions[0].id]
    new = [Site(kind="city", region=it, at=scene.map.by_id[it].anchor.point) for it in ids]
    scene = dataclasses.replace(
        scene,
        map=replace(scene.map, sites=(*scene.map.sites, *new)),
        keeps_detail=True,
        pinned_sites=frozenset(site.at for site in new),
    )
    for scale in scales(scene, (1, 4)):
        labels = lay_out_labels(scene, scale)
        marks = [(box, site) for label in labels for box, site in label.sites if site in new]
        assert len(marks) == len(new)
        others = [it for label in labels for it in label.boxes if it not in [b for b, _ in marks]]
        for box, site in marks:
            assert box.center().toTuple() == pytest.approx([x * scale for x in site.at], abs=1)
            assert not any(map(box.intersects, others))


def test_from_far_away_realms_are_named_and_regions_come_with_zoom():
    scene = shipped("great-war-europe")
    far, near = lay_out_labels(scene, 0.34), lay_out_labels(scene, 1)
    assert area_names(far) >= {"FRANCE", "GERMANY", "AUSTRIA-HUNGARY", "RUSSIA"}
    assert not area_names(near)
    assert [
        any(label.lines for label in labels if label.region.id == "burgundy")
        for labels in (far, near)
    ] == [False, True]
    for label in far:
        players = [counter.player for _, counter in label.counters]
        assert len(players) == len(set(players))
    boxes = [box for label in far for box in label.boxes]
    assert not any(a.intersects(b) for a, b in combinations(boxes, 2))


def test_unowned_land_is_named_by_zone_but_the_editor_keeps_its_regions():
    scene = shipped("world")
    playing = lay_out_labels(scene, 0.29)
    editing = lay_out_labels(dataclasses.replace(scene, keeps_detail=True), 0.29)
    assert area_names(playing) >= {"AFRICA", "ASIA", "NORTH AMERICA", "SOUTH AMERICA"}
    assert not any(label.points_box for label in playing)
    assert sum(bool(label.points_box) for label in editing) > 50


def test_an_army_shows_its_main_unit_and_a_fleet_its_ships_rather_than_their_cargo():
    map_ = grid_map("a b")
    map_ = replace(map_, regions=(map_.regions[0], replace(map_.regions[1], kind="sea")))
    counters = {
        "a": (Counter("", "infantry", 2), Counter("", "tank", 3)),
        "b": (Counter("", "transport", 1), Counter("", "infantry", 2)),
    }
    scene = dataclasses.replace(scene_of(map_, LIGHT), position=Position(counters=counters))
    shown = [(c.symbol, c.count) for it in lay_out_labels(scene, 0.25) for _, c in it.counters]
    assert shown == [("tank", 5), ("transport", 3)]


def test_plain_badges_wait_for_zoom_but_warnings_do_not():
    position = Position(badges={"a": (Badge("4"), Badge("!", tone="bad"))})
    scene = dataclasses.replace(scene_of(grid_map("a b"), LIGHT), position=position)
    far, near = (
        [badge.text for label in lay_out_labels(scene, scale) for _, badge in label.badges]
        for scale in (0.3, 1)
    )
    assert (far, near) == (["!"], ["4", "!"])


def test_a_far_layout_follows_conquests_edits_and_styles_to_where_a_fresh_one_ends():
    scene, layout = shipped("sc-world"), LabelLayout(0.29)
    land = [region.id for region in scene.map.regions if region.kind == "land"]
    owners = dict.fromkeys(land[::2] + land[:40], next(iter(scene.player_styles)))
    conquered = dataclasses.replace(scene, position=replace(scene.position, owners=owners))
    regions = tuple(
        replace(it, zones=()) if it.id in land[50:90] else it for it in scene.map.regions
    )
    rezoned = dataclasses.replace(scene, map=replace(scene.map, regions=regions))
    for each in (conquered, scene, rezoned, scene, styled(scene, typeface="serif", label_size=0.7)):
        layout.follow(each)
        while layout.step():
            pass
        assert layout.labels == lay_out_labels(each, 0.29)


@pytest.mark.parametrize(
    ("layer", "part"),
    [("names", "lines"), ("points", "points_box"), ("counters", "counters"), ("sites", "sites")],
)
def test_a_hidden_layer_is_left_out(layer, part):
    scene = shipped("sc-usa")
    hidden = dataclasses.replace(scene, hidden=frozenset({layer}))
    assert any(getattr(label, part) for label in lay_out_labels(scene, 0.6))
    assert not any(getattr(label, part) for label in lay_out_labels(hidden, 0.6))


def test_badges_and_zone_tags_are_hidden_together():
    map_ = grid_map("a b")
    zone = ZoneMark(ZoneTag("North", "+2", False, ("", "")), map_.regions)
    marks = RuleMarks(zones=(zone,), badges={"a": (GOAL_BADGE,)})
    scene = Scene(map_, LIGHT, Position(badges={"b": (Badge("3"),)}), rule_marks=marks)
    for hidden, count in ((frozenset(), 3), (frozenset({"badges"}), 0)):
        labels = lay_out_labels(dataclasses.replace(scene, hidden=hidden), 2)
        assert sum(len(it.badges) + len(it.zone_tags) for it in labels) == count


def test_in_a_game_the_names_of_sites_wait_for_more_zoom_than_in_the_editor():
    site = Site(kind="city", name="Ur", region="a", at=(20, 15))
    scene = Scene(replace(grid_map("a b"), sites=(site,)), LIGHT)
    for keeps_detail, scale, is_named in ((True, 1, True), (False, 1, False), (False, 1.5, True)):
        labels = lay_out_labels(dataclasses.replace(scene, keeps_detail=keeps_detail), scale)
        assert sites_of(labels) == [site]
        assert any(label.captions for label in labels) == is_named


def test_the_style_gives_names_their_typeface_and_size_and_points_their_form():
    def paris(**style):
        labels = lay_out_labels(styled(shipped("sc-europe"), **style), 1)
        return next(label for label in labels if label.region.id == "paris")

    plain, large, antique = paris(), paris(label_size=1.5), paris(base="antique")
    assert (plain.face.family(), antique.face.family()) == ("Inter", "EB Garamond")
    assert large.face.pixelSize() == pytest.approx(plain.face.pixelSize() * 1.5, abs=0.5)
    assert antique.points_box.height() < plain.points_box.height() < antique.points_box.width()


def test_label_size_scales_counters():
    position = Position(counters={"a": (Counter("", "tank", 3),)})
    scene = dataclasses.replace(scene_of(grid_map("a b"), LIGHT), position=position)
    usual, large = (
        next(box for it in lay_out_labels(each, 2) for box, _ in it.counters)
        for each in (scene, styled(scene, label_size=2))
    )
    assert large.size() == usual.size() * 2


def test_a_seas_name_keeps_off_the_land_or_else_has_a_halo():
    scene, scale = shipped("sc-europe"), 0.6
    land = shapely.STRtree([it.shape for it in scene.map.regions if it.kind == "land"])
    seas = [it for it in lay_out_labels(scene, scale) if it.region.is_water and it.lines]
    assert sum(it.needs_halo for it in seas) < len(seas) / 4
    for box in (box for it in seas if not it.needs_halo for box, _ in it.lines):
        ends = [(x / scale, box.center().y() / scale) for x in (box.left(), box.right())]
        assert not land.query(shapely.points(ends), "within").size


@pytest.mark.parametrize(
    ("kind", "size", "is_covered"),
    [("text", 20, False), ("compass", 50, False), ("compass", 200, True)],
)
def test_a_name_steps_aside_for_artwork_or_else_stands_on_it(kind, size, is_covered):
    art = Decoration(kind=kind, text="Old Kingdom", size=size, angle=15, path=((50, 50),))
    scene = scene_of(replace(grid_map("a b"), decorations=(art,)), LIGHT)
    [(name, _)] = next(it.lines for it in lay_out_labels(scene, 2) if it.region.id == "a")
    name = shapely.box(*(edge / 2 for edge in name.getCoords()))
    assert any(name.intersects(shapely.box(*it)) for it in boxes_kept_clear(scene)) == is_covered


def test_a_realm_wider_than_a_window_is_named_more_than_once():
    map_ = grid_map(" ".join(f"r{number}" for number in range(40)))
    position = Position(owners=dict.fromkeys(map_.by_id, "it"))
    scene = Scene(map_, LIGHT, position, {"it": PlayerStyle("#cf4f32", 0, "Rus")})
    names = [it.area_name for it in lay_out_labels(scene, 0.3) if it.area_name]
    xs = sorted([0, 1200, *(name.lines[0][0].center().x() for name in names)])
    assert max(b - a for a, b in pairwise(xs)) < 500


def test_a_terrain_that_the_style_draws_gets_its_badge_only_from_near():
    map_ = grid_map("a")
    hills = replace(map_.regions[0], terrain="hills")
    map_ = replace(map_, style=MapStyle(base="antique"), regions=(hills,))
    marks = RuleMarks(badges={"a": (terrain_badge("hills"),)})
    scene = dataclasses.replace(scene_of(map_, LIGHT), rule_marks=marks)
    counts = [sum(len(it.badges) for it in lay_out_labels(scene, scale)) for scale in (1, 1.5)]
    assert counts == [0, 1]


def test_a_terrains_badge_waits_for_room_but_a_goal_does_not():
    marks = RuleMarks(badges={"a": (GOAL_BADGE, terrain_badge("hills"))})
    scene = dataclasses.replace(scene_of(grid_map("a b"), LIGHT), rule_marks=marks)
    counts = [sum(len(it.badges) for it in lay_out_labels(scene, scale)) for scale in (0.5, 1)]
    assert counts == [1, 2]
