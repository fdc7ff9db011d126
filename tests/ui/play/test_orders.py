"""Dragging counters, picking in one click, marches, threats, and a pasted thread."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication

from marchland.engine.game import Game
from marchland.engine.verify import verify
from marchland.files.saving.game_autosave import read_journal
from tests.builders import grid_map, sc_scenario, seat
from tests.rulesets.districts.scripted_game import scenario_of
from tests.rulesets.world_war_x import scripted_game as world_war_x
from tests.ui.play.test_sc_units import units_in
from tests.ui.user import CONTROL


@pytest.fixture
def start(user, tmp_path):
    def begin(red, blue):
        players = seat("red", "a", red), seat("blue", "l", blue)
        user.open(sc_scenario(grid_map("a b c d e f", "g h i j k l"), *players), tmp_path)
        user.press("Start the game")
        return user

    return begin


def counter_in(user, region, symbol):
    """The map point of a counter, found as the eye would."""
    canvas, middle = user.canvas, user.canvas.mapFrom(user.window, user.pixel(region))
    around = (middle + QPoint(x, y) for y in range(-40, 40, 6) for x in range(-60, 60, 6))
    pointers = (canvas.pointer_at(at.toPointF(), CONTROL) for at in around)
    found = [it.point for it in pointers if it.counter and it.counter.symbol == symbol]
    return found[len(found) // 2]


def test_a_counter_is_dragged_and_a_stack_is_picked_in_one_click(start):
    user = start({"b": {"infantry": 5, "tank": 4}}, {})
    user.canvas.is_animated = False
    user.click("b")
    for chip, counts in (("Half", [3, 2]), ("None", [0, 0]), ("Tanks", [0, 4]), ("All", [5, 4])):
        user.press(chip)
        assert [it.spin.value() for it in user.turn.stack.steppers.values()] == counts
    user.keys("Esc")
    tanks = counter_in(user, "b", "tank")
    user.drag(tanks, "c", release=False)
    user.keys("Esc")
    user.release(user.pixel("c"))
    user.drag(tanks, "c", release=False)
    user.release(user.pixel("f") + QPoint(250, 0))
    assert len(units_in(user, "b")) == 9
    user.drag(tanks, "d")
    assert (units_in(user, "b"), units_in(user, "d")) == (["infantry"] * 5, ["tank"] * 4)
    before = user.canvas.viewport
    user.drag("j", "k")
    assert user.canvas.viewport != before


def test_a_march_goes_on_by_itself_is_saved_and_halts_before_the_enemy(start):
    user = start({"c": {"infantry": 1}}, {"f": {"infantry": 1}})
    user.canvas.is_animated = True
    user.click("c")
    user.hover("f")
    assert user.callouts() == ["Send to f: 2 turns"]
    user.click("f", modifier=CONTROL)
    user.keys("Ctrl+Z")
    assert not user.turn.tool.marches
    user.drag(counter_in(user, "c", "infantry"), "f")
    assert read_journal(user.play.session.autosave).drafts["red"]
    user.end_turns(4)
    assert units_in(user, "d") == ["infantry"]
    user.end_turns(4)
    assert units_in(user, "e") == ["infantry"]
    assert not user.turn.tool.marches


def test_threats_are_on_the_map_and_end_turn_warns_by_the_chance(start):
    user = start({"a": {"infantry": 1}, "g": {"infantry": 1}}, {"c": {"tank": 1}})
    user.keys("!")
    assert [it.text for it in user.canvas.scene.position.badges["a"]] == ["▼67%"]
    assert user.canvas.scene.rule_marks.notes("a") == [
        "Falls to Blue 67% of the time: 1 tank from c."
    ]
    user.keys("Return")
    assert user.notice.startswith("a falls 67% of the time, and then you are out.")
    user.click("g", "a")
    assert "a" not in user.canvas.scene.position.badges
    user.press("Threats")
    assert not user.play.game_panel.threats.isVisible()
    user.keys("Return")
    assert user.state.player == "blue"


def test_buying_warns_of_a_headquarters_that_falls_before_the_next_turn(start):
    user = start({"c": {"infantry": 1}, "j": {"tank": 1}}, {})
    user.end_turns(3)
    user.keys("Return")
    assert user.notice.startswith("l falls for certain, and then you are out.")
    user.press("Go on anyway")
    assert (user.state.player, user.state.phase) == ("red", "move")


def test_a_turn_of_world_war_x_is_a_press_a_drag_and_a_press(user, tmp_path):
    game = Game.start(world_war_x.WWX, world_war_x.scenario_of(), 1)
    game.has_real_dice, user.passes_hand_overs = True, False
    user.open(game, tmp_path)
    questions = []
    for _ in range(3):
        user.press("Begin and roll")
        user.type("1")
        power, goal = user.state.powers[mover := user.state.player], user.turn.tool.picker.lit[0]
        (pawn,) = user.canvas.scene.position.counters[power.pawn]
        user.drag(counter_in(user, power.pawn, pawn.symbol), goal)
        assert user.state.powers[mover].pawn == goal
        user.keys("Return")
        questions.append(user.state.player == mover)
        user.end_turns(questions[-1])
    assert questions == [True, True, False]


def test_the_preview_leaves_out_what_the_players_will_choose(user, tmp_path):
    players = seat("red", "a", {"b": {"tank": 1}}), seat("blue", "e")
    user.open(sc_scenario(grid_map("a b c d e"), *players, placement="chosen"), tmp_path)
    position = user.canvas.scene.position
    assert (sorted(position.owners), position.counters) == (["a", "b", "e"], {})
    user.choose(user.play.lobby.options.fields["homelands"].picker, "Players choose")
    position = user.canvas.scene.position
    assert (position.owners, position.headquarters) == ({}, frozenset())


def test_a_pasted_thread_is_played_up_to_the_post_that_counts(user, tmp_path):
    user.open(scenario_of(mode="crowd"), tmp_path)
    user.press("Start the game")
    game = user.play.session.game
    game.has_real_dice = True
    thread = "Ann No.900000012\nattack g3\nNo.900000013\nlol\n<b>Bo No.900000055\ntake g1\n"
    for pasted, verdict in (
        (thread, "No. 900000055 decides: attack g1."),
        (f"{thread}No.900000061\npeace with Turkey", "Left out: 3 posts from before."),
    ):
        QApplication.clipboard().setText(pasted)
        user.press("Paste a thread")
        assert verdict in user.reads()
        user.press("Post them")
    assert (user.state.owners["g1"], user.state.offers) == ("sweden", {"germany": "turkey"})
    assert verify(game)[0] == []
    user.press("Accept")
    user.press("Pass")
    user.press("Do it anyway")
    user.type("900000077")
    user.keys("Return")
    assert "Germany and Turkey: ceasefire" in user.reads()
