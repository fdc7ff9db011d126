"""The hand-over between people, and what a player is told of the others' turns."""

from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from marchland.engine.client import GameClient
from marchland.engine.dice import TypedRolls
from marchland.engine.events import Event
from marchland.engine.game import Game
from marchland.rulesets.districts.actions import Attack, Offer, Pass
from marchland.rulesets.sc.actions import Buy, EndTurn, FightAll, Move
from marchland.rulesets.world_war_x import actions as wwx
from marchland.rulesets.world_war_x.tables import Tables
from marchland.ui.play.hand_over import replay
from marchland.ui.play.hand_over.last_moves import arrows_of, last_moves
from marchland.ui.play.hand_over.recap import recap_for
from tests.builders import SC, grid_map, sc_scenario, seat
from tests.rulesets.districts import scripted_game as districts
from tests.rulesets.world_war_x.scripted_game import WIN, WWX, nation, scenario_of


def play(game, action, *faces):
    game.play(game.to_act[0], action, TypedRolls(faces))


def send(game, origin, goal):
    units = tuple(number for number, it in game.state.units.items() if it.region == origin)
    play(game, Move(units, (goal,)))


def raid(red_bot=""):
    """Red has sunk Blue's three battleships and taken its empty land, and has yet to end its turn."""
    red = seat("red", "a", {"a": {"tank": 1}, "west": {"battleship": 4}}, bot=red_bot)
    blue = seat("blue", "c", {"c": {"infantry": 2}, "east": {"battleship": 3}}, regions=("b",))
    game = Game.start(SC, sc_scenario(grid_map("a b c", "~west ~east ~east2"), red, blue), 1)
    send(game, "west", "east")
    play(game, FightAll("east"), 1, 6, 1, 1)
    send(game, "a", "b")
    return game


def lines(game, reader):
    recap = recap_for(GameClient(game, reader), reader)
    return [(line.text, line.detail, line.is_personal) for line in recap.lines]


def test_the_recap_counts_what_was_lost_and_arrows_outlast_the_buying():
    game = raid()
    play(game, EndTurn())
    blue = GameClient(game, "blue")
    assert recap_for(blue, "blue").losses == "You lost b and 3 battleships."
    assert lines(game, "blue") == [
        ("Red attacked you in east", "It destroyed 3 battleships and lost 1 battleship", True),
        ("Red took b from you", "", True),
    ]
    for action in (EndTurn(), Buy(), Buy()):
        play(game, action)
    assert [arrow.regions for arrow in last_moves(blue)] == [("west", "east"), ("a", "b")]
    assert last_moves(GameClient(game, "red")) == []
    play(game, EndTurn())
    assert (last_moves(blue), lines(game, "blue")) == ([], [])


def test_a_flight_over_the_sea_and_back_is_one_straight_arrow():
    client = GameClient(raid(), "blue")
    ways = ("a", "west", "east", "c"), ("c", "a"), ("a", "west")
    step = SimpleNamespace(player="red", events=[Event("move", "red", "", "", it) for it in ways])
    assert [arrow.regions for arrow in arrows_of(client, [step])] == [("a", "c"), ("a", "west")]


def test_the_recap_of_world_war_x_names_wars_and_terrorists():
    seats = nation("red", "a1", "c1"), nation("iraq", "d1")
    game = Game.start(WWX, scenario_of(*seats, tables=Tables(starting_cash=0)), 1)
    for goal in ("a2", "c1"):
        play(game, wwx.RollToMove(), 1)
        play(game, wwx.Move(goal))
    play(game, wwx.Fight(), *WIN)
    play(game, wwx.Terrorise("a1"))
    assert lines(game, "red") == [
        ("Iraq took c1 from you", "", True),
        ("Iraq attacked you in a1", "Iraq sent a terrorist to a1", True),
    ]


def test_the_recap_of_districts_tells_others_fights_from_ones_own():
    game = Game.start(districts.DISTRICTS, districts.scenario_of(), 1)
    play(game, Pass())
    play(game, Attack("s2"), districts.number(3) + 1)
    play(game, Attack("g2"), districts.number(8) + 1)
    assert lines(game, "sweden")[:2] == [
        ("Germany attacked you in s2", "Germany hit s2 for 3", True),
        ("Turkey took g2 from Germany", "", False),
    ]


def test_an_offer_is_personal_to_the_nation_that_it_is_made_to():
    scenario = districts.scenario_of()
    first, second, third = scenario.players
    scenario = scenario.with_player(replace(second, name=f"East {third.title}"))
    game = Game.start(districts.DISTRICTS, scenario, 1)
    game.play(first.id, Offer(second.id))
    recaps = [recap_for(GameClient(game, it.id), it.id) for it in (second, third)]
    assert [[line.is_personal for line in it.lines] for it in recaps] == [[True], [False]]


@pytest.mark.parametrize("is_animated", [True, False])
def test_the_next_person_sees_their_losses_replays_them_and_begins(
    user, tmp_path, monkeypatch, is_animated
):
    monkeypatch.setattr(replay, "_FRAME_MS", 60_000)
    monkeypatch.setattr(replay, "_LONGEST_MS", 600_000)
    user.open(raid(), tmp_path)
    user.canvas.is_animated, user.passes_hand_overs = is_animated, False
    hand_over, steps = user.play.hand_over, user.play.session.game.history
    user.canvas.zoom(6, user.canvas.to_screen((50, 50)))
    user.end_turns(1)
    assert "Blue\nYour turn to move" in user.reads(hand_over.panel)
    assert "You lost b and 3 battleships." in user.reads(hand_over.panel)
    assert hand_over.tool.tags == {"east": "−3", "b": "Lost"}
    played = len(steps)
    user.click("c", "b")
    assert (len(steps), user.is_at_hand_over) == (played, True)
    user.press("Replay")
    assert user.canvas.scene.position.owners["b"] == "blue"
    user.keys("Esc")
    assert (user.canvas.scene.position.owners["b"], user.is_at_hand_over) == ("red", True)
    user.keys("Ctrl+Z")
    assert (user.state.player, user.is_at_hand_over) == ("red", False)
    user.end_turns(1)
    user.keys("Return")
    monkeypatch.setattr(replay, "_FRAME_MS", 1)
    user.keys("Shift+L")
    user.qtbot.waitUntil(lambda: not hand_over.replay.is_running)
    user.press("Back to my turn")
    user.click("c", "b")
    assert (steps[-1].player, len(hand_over.arrows)) == ("blue", 2)


def test_a_lone_person_is_told_what_a_bot_did_and_is_not_stopped(user, tmp_path):
    game = raid("steady")
    play(game, EndTurn())
    user.passes_hand_overs = False
    user.open(game, tmp_path)
    panel = user.play.game_panel
    assert "You lost b and 3 battleships." in user.reads(panel.recap)
    user.click("c", "b")
    assert (panel.recap.isVisible(), panel.history.isVisible()) == (False, True)


def test_a_hidden_mine_stays_off_the_map_until_its_owner_has_the_laptop(user, tmp_path):
    scenario = scenario_of(hidden_mines=True)
    game = Game.start(WWX, replace(scenario, tables=Tables(starting_cash=1000)), 1)
    for goal, last in (("a2", wwx.Buy("mine", "a1")), ("e4", wwx.EndTurn())):
        play(game, wwx.RollToMove(), 1)
        play(game, wwx.Move(goal))
        play(game, last)
    user.passes_hand_overs = False
    user.open(game, tmp_path)
    assert "a1" not in user.canvas.scene.position.badges
    user.begin_turn()
    assert "a1" in user.canvas.scene.position.badges
    assert user.bar.primary.text().startswith("Roll")
