"""House rules on the new-game screen, the map and the side panel, with real input."""

from unittest import mock

import msgspec
import pytest
from msgspec.structs import replace
from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QScrollArea
from shapely import Point

from marchland.engine.game import Game
from marchland.engine.house_rule_model import HouseRules
from marchland.engine.interface.map_position import Badge
from marchland.files.storage import load
from marchland.mapping.model import Site, Zone
from marchland.render.export.svg import svg_of
from marchland.render.labels.layout import lay_out_labels
from marchland.render.rule_marks import GOAL_BADGE, RuleMarks, ZoneTag, terrain_badge
from marchland.render.viewport import Viewport
from marchland.ui.canvas import region_notes
from marchland.ui.canvas.overlay import Overlay
from marchland.ui.play.rules_dialog import RulesDialog
from tests.builders import SC, grid_map, sc_scenario, seat

RULES = {
    "zone_bonuses": True,
    "terrain": {"mountains": {"defence": 1}},
    "sites": {"fort": {"defence": 2}},
    "victory": [
        {"for": ["allies"], "when": [{"test": "holds", "regions": ["b"], "rounds": 2}]},
        {"when": [{"test": "holds-any", "amount": 7}]},
    ],
    "events": [
        {"text": "The <b>bridge</b> is down.", "closes": [["c", "d"]]},
        {"when": [{"test": "round", "amount": 2}], "text": "A ferry runs.", "opens": [["a", "g"]]},
    ],
}


def scenario(rules=RULES, team="allies"):
    grid = grid_map("a b c d e f g")
    regions = tuple(
        replace(
            it,
            name=it.id.upper(),
            zones=("west",) * (it.id in "abc"),
            terrain="Mountains" * (it.id == "b"),
        )
        for it in grid.regions
    )
    fort = Site(kind="fort", region="b", at=(150, 50))
    map_ = replace(grid, regions=regions, zones=(Zone(id="west", bonus=3),), sites=(fort,))
    plain = sc_scenario(
        map_,
        seat("red", "a", {"a": {"tank": 1}}, team=team),
        seat("blue", "e", {"e": {"infantry": 1}}, team=team),
        seat("green", "g", {"g": {"infantry": 1}}),
    )
    return replace(plain, house_rules=msgspec.convert(rules, HouseRules))


@pytest.fixture
def playing(user, tmp_path):
    user.open(scenario(), tmp_path)
    user.press("Start the game")
    return user


def play_until(user, is_reached):
    for _ in range(40):
        if is_reached():
            return
        user.keys("Return")
    raise AssertionError


def news(user):
    card = user.play.news_card
    return user.reads(card) if card.isVisible() else ""


def test_painted_things_leave_no_mark_without_house_rules(user, tmp_path):
    user.open(scenario({}, team=""), tmp_path)
    assert "IN THIS GAME" not in user.reads()
    user.press("Start the game")
    assert user.canvas.scene.rule_marks == RuleMarks()
    assert not user.canvas.scene.rule_marks.notes
    assert not user.play.game_panel.tracker.isVisible()
    assert not news(user)


def test_as_written_drops_the_scenario_s_rules_and_teams_also_for_the_next_game(user, tmp_path):
    user.open(scenario(), tmp_path)
    lobby = user.play.lobby
    assert lobby.preset.choice == "scenario"
    assert "Team Allies wins by holding B for 2 rounds." in user.reads()
    assert "1 zone with a bonus, mountains, forts and 2 events" in user.reads()
    user.press("As written")
    assert (lobby.preset.choice, user.canvas.scene.rule_marks) == ("written", RuleMarks())
    user.press("Start the game")
    played = user.play.session.game.scenario
    assert (played.house_rules, {it.team for it in played.players}) == (HouseRules(), {""})
    user.menu("Game", "New game")
    assert user.play.lobby.preset.choice == "written"
    user.press("The scenario")
    assert user.play.lobby.scenario.house_rules == scenario().house_rules
    assert user.play.lobby.scenario.by_id["red"].team == "allies"


def test_two_friends_team_up_against_a_bot(user, tmp_path):
    user.open(scenario({}, team=""), tmp_path)
    lobby = user.play.lobby
    assert (lobby.preset.choice, lobby.rows["red"].team.isVisible()) == ("written", False)
    user.choose(lobby.rows["green"].seat, "Steady")
    user.press("Teams")
    user.press("People against bots")
    assert lobby.preset.choice is None
    user.choose(lobby.rows["green"].team, "Team A")
    assert "nobody to play against" in user.reads()
    user.choose(lobby.rows["green"].team, "No team")
    user.press("Start the game")
    assert [it.team for it in user.play.session.game.scenario.players] == ["A", "A", ""]
    assert "Team A" in user.bar.hint.text()


def test_a_team_that_the_rules_name_cannot_be_left_empty(user, tmp_path):
    user.open(scenario(), tmp_path)
    for player in ("red", "blue"):
        user.choose(user.play.lobby.rows[player].team, "No team")
    assert "name the team “allies”, so it needs a player" in user.reads()
    assert not user.bar.primary.isEnabled()


def test_the_map_marks_each_rule_and_explains_the_region_under_the_pointer(playing):
    user = playing
    user.click("a", "b")
    user.press("Move anyway")
    labels = {it.region.id: it for it in lay_out_labels(user.canvas.scene, 1.4)}
    defence = Badge("+3", "reserve")
    assert [it for _, it in labels["b"].badges] == [defence, GOAL_BADGE, terrain_badge("mountains")]
    assert [site.kind for _, site in labels["b"].sites] == ["fort"]
    tags = [tag for label in labels.values() for _, tag in label.zone_tags]
    assert tags == [ZoneTag("west", "+3", False, ("red", "red", ""))]
    user.hover("b")
    with mock.patch(f"{user.canvas.__module__}.paint_region_notes") as paint:
        paint.side_effect = region_notes.paint_region_notes
        user.canvas.grab()
    assert user.canvas.scene.rule_marks.notes(paint.call_args.args[1].region) == [
        "Mountains: this region adds 1 to defence.",
        "The fort adds 2 to defence.",
        "Holding all of west (3 regions) gives 3 more points a round. Red holds 2.",
        "Team Allies wins by holding B for 2 rounds.",
    ]
    user.press("Rules")
    texts = [it.text.toPlainText() for it in user.window.findChildren(RulesDialog)]
    assert "A player who holds all of west (A, B and C)" in texts[0]


def test_a_small_goal_keeps_its_fort_and_badges_and_long_ways_to_win_show_whole(user, tmp_path):
    start = load("sc-europe").content
    alps = ["switzerland", "lombardy", "austria"]
    ways = [
        {"when": [{"test": "holds", "regions": alps, **it}]}
        for it in ({"rounds": 8}, {"amount": 2})
    ]
    rules = msgspec.convert({"sites": {"fort": {"defence": 1}}, "victory": ways}, HouseRules)
    swiss = start.map.by_id["switzerland"]
    fort = Site(kind="fort", region=swiss.id, at=swiss.anchor.point)
    user.open(replace(start, map=replace(start.map, sites=(fort,)), house_rules=rules), tmp_path)
    assert "Ten further units" in user.reads()
    user.press("Start the game")
    label = next(it for it in lay_out_labels(user.canvas.scene, 0.5) if it.region.id == swiss.id)
    assert GOAL_BADGE in [badge for _, badge in label.badges]
    assert swiss.shape.contains(Point((label.sites[0][0].center() / 0.5).toTuple()))
    assert not user.play.game_panel.tracker.findChild(QScrollArea).verticalScrollBar().maximum()


def test_a_tag_takes_the_first_place_that_is_clear_of_labels(playing):
    def zone_tag(area):
        return [QRectF(0, 0, 80, 20)]

    overlay = Overlay(
        None, playing.canvas.scene, Viewport(400, 300, 1, 100, 50), label_boxes=zone_tag
    )
    boxes = [QRectF(110, top, 30, 14) for top in (55, 65, 75, 85)]
    assert overlay.clearest_box(boxes) == boxes[2]


def test_a_game_tells_its_news_warns_of_a_win_and_ends_with_a_team_s(playing):
    user, tracker = playing, playing.play.game_panel.tracker
    assert "The <b>bridge</b> is down.\nThe way between C and D closes." in news(user)
    assert user.canvas.scene.map.neighbours["c"] == ("b",)
    assert "Hold B for 2 rounds\n0 of 1\n\n\nAnyone: hold 7 regions\n2 of 7" in user.reads(tracker)
    user.click("a", "b")
    user.press("Move anyway")
    assert not news(user)
    assert "Team Allies wins at the end of the next round" in user.reads(tracker)
    play_until(user, lambda: user.play.client.round == 2)
    assert "Team Allies wins at the end of this round" in user.reads(tracker)
    assert "A ferry runs." in news(user)
    assert "bridge" not in news(user)
    user.press("Close")
    assert not news(user)
    play_until(user, lambda: user.play.result_card)
    assert "Team Allies wins\n" in user.reads(user.play.result_card)
    assert user.bar.turn.text() == "Team Allies wins"
    assert b"Opened by an event" in svg_of(user.play.session.game)
    user.press(user.bar.modes.buttons["review"])
    assert "g" in user.canvas.scene.map.neighbours["a"]
    user.window.commands["review.first"].trigger()
    assert user.canvas.scene.map.neighbours["a"] == ("b",)


def test_news_from_the_bots_turns_waits_for_the_person_also_in_a_reopened_game(user, tmp_path):
    start = scenario()
    players = tuple(replace(it, bot="steady" * (it.id != "green")) for it in start.players)
    user.open(Game.start(SC, replace(start, players=players), 1), tmp_path)
    user.menu("Game", "Bot", "Instant")
    user.qtbot.waitUntil(lambda: user.play.client.player == "green", timeout=60_000)
    assert "bridge" in news(user)


def test_an_event_without_a_text_is_news_too(user, tmp_path):
    user.open(Game.start(SC, scenario({"events": [{"for": ["red"], "money": 7}]}), 1), tmp_path)
    assert "Red gets 7" in news(user)


def test_news_outlasts_the_roll_that_opens_a_turn(user, tmp_path):
    start = load("world-war-x").content
    players = tuple(replace(it, bot="") for it in start.players)
    rules = msgspec.convert({"events": [{"text": "War!"}]}, HouseRules)
    user.open(replace(start, players=players, house_rules=rules), tmp_path)
    user.press("Start the game")
    play_until(user, lambda: news(user))
    play_until(user, lambda: "You rolled" in user.bar.hint.text())
    assert "War!" in news(user)
