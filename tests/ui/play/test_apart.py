"""Playing apart in two windows, each with a profile of its own."""

import shutil

import pytest
from PySide6.QtWidgets import QDialog

from marchland.engine.game import Game
from marchland.engine.verify import verify
from marchland.files.saving.game_autosave import read_journal
from marchland.files.storage import load
from marchland.rulesets.sc.actions import Buy, EndTurn, Move
from marchland.ui.start.card import ThumbnailCard
from marchland.ui.widgets.player_row import PlayerRow
from tests.builders import SC, grid_map, sc_scenario, seat
from tests.files.apart.computers import Computer, short_scenario, start_apart
from tests.rulesets.secrecy import brief_in_secret


def at(user):
    user.window.activateWindow()
    user.settle()
    return user


def give_away(user, number):
    user.menu("Game", "Who plays")
    dialog = user.window.findChild(QDialog)
    user.choose(dialog.findChildren(PlayerRow)[number].seat, "Friend away")
    user.press("Close")


def send(user, path):
    with user.answering(path):
        user.press("Send the turn")
    return path


def look_in_folder(user, until):
    user.play.apart.poll()
    user.qtbot.waitUntil(until)
    user.settle()


@pytest.fixture
def red(launch, tmp_path):
    """Red has raided Blue, who has gone home."""
    user = launch("red")
    seats = seat("red", "a", {"a": {"tank": 1}}), seat("blue", "d", regions=("b",))
    user.open(Game.start(SC, sc_scenario(grid_map("a b c d"), *seats), 1), tmp_path)
    user.play.client.play(Move((1,), ("b",)))
    give_away(user, 1)
    user.play.client.play(EndTurn())
    user.settle()
    return user


def test_a_turn_goes_by_file_and_opens_on_what_happened(red, launch, tmp_path):
    assert (red.bar.turn.text(), red.play.client.player) == ("Over to Blue", None)
    assert red.bar.undo.isEnabled()
    first = send(red, tmp_path / "first.turn")
    assert (red.bar.turn.text(), red.bar.undo.isEnabled()) == ("Waiting for Blue", False)
    blue = launch("blue")
    blue.passes_hand_overs = False
    blue.drop(first)
    assert "You lost b." in blue.reads()
    assert blue.notice == "You play Blue. After your turn you get a file to send on."
    blue.begin_turn()
    assert not blue.bar.undo.isEnabled()
    blue.end_turns(1)
    assert not blue.notice
    blue.drop(first)
    assert "first.turn is a turn that you have already" in blue.notice
    assert blue.state.phase == "buy"
    second = send(blue, tmp_path / "second.turn")
    red.window.close()
    red = launch("red")
    red.drop(second)
    assert (red.play.client.player, red.state.phase) == ("red", "buy")
    with red.answering(tmp_path / "copy.game.yaml"):
        red.keys("Ctrl+S")
    saved = load(tmp_path / "copy.game.yaml").content
    assert verify(saved) == ([], 0)
    assert saved.dice.seed != red.play.session.game.dice.seed


def test_the_folder_brings_turns_and_the_start_screen_says_so(red, launch, tmp_path):
    (shared := tmp_path / "Dropbox").mkdir()
    with red.answering(shared):
        red.press("Use a synced folder")
    red.window.show_start()
    assert "WAITING FOR YOU" not in red.reads()
    blue = launch("blue")
    blue.drop(*shared.glob("*/*.turn"))
    blue.end_turns(1)
    blue.press("Send the turn")
    (second,) = shared.glob("*/*-for-red.turn")
    at(red).window.start.look_for_turns()
    assert "WAITING FOR YOU" in red.reads()
    whole = second.read_bytes()
    second.write_bytes(whole[:-9])
    cards = red.window.start.findChildren(ThumbnailCard)
    red.press(
        next(it for it in cards if it.isVisible() and it.preview.caption == "A turn has come")
    )
    look_in_folder(red, lambda: "has arrived only in part" in red.reads())
    second.write_bytes(whole)
    shutil.copy(second, second.with_stem(f"{second.stem} (Blue's conflicted copy)"))
    look_in_folder(red, lambda: "is a turn that you have already" in red.reads())
    assert "only in part" not in red.reads()
    assert red.play.client.player == "red"

    other = Computer(tmp_path / "other", game=start_apart(short_scenario("sc"), "red"))
    other.exchange.use_folder(shared)
    other.send()
    at(blue).window.show_start()
    cards = blue.window.start.findChildren(ThumbnailCard)
    blue.press(next(it for it in cards if it.isVisible() and it.preview.caption == "Join as Red"))
    assert blue.notice == "You play Red. Turns go through the folder that this one is in."


def test_a_guest_of_the_great_war_writes_sheets_and_is_told_the_true_scores(launch, tmp_path):
    host = launch("host")
    host.open(brief_in_secret(short_scenario("great-war")), tmp_path)
    host.choose(host.play.lobby.rows["blue"].seat, "Friend away")
    host.choose(host.play.lobby.rows["green"].seat, "Empty")
    host.press("Start the game")
    first = send(host, tmp_path / "first.turn")
    assert host.turn.sheet.model.nation == "red"
    host.play.client.play(host.turn.drafted_action())
    assert host.bar.turn.text() == "Waiting for Blue"
    guest = launch("guest")
    guest.drop(first)
    assert guest.turn.sheet.model.nation == "blue"
    guest.play.client.play(guest.turn.drafted_action())
    assert "game master" not in guest.reads().lower()
    assert [it.play.client.view.viewer for it in (host, guest)] == ["red", "blue"]
    guest.press("Take it back")
    guest.play.client.play(guest.turn.drafted_action())
    answer = send(guest, tmp_path / "answer.turn")
    at(host).drop(answer)
    assert host.state.month == 2
    second = send(host, tmp_path / "second.turn")
    guest.window.close()
    guest = launch("guest")
    guest.drop(second)
    assert guest.turn.sheet.model.board.state.month == 2
    guest.window.commands["mode.review"].trigger()
    guest.window.commands["review.first"].trigger()
    assert guest.workspace.review.timeline.round == 1
    assert "Play on from here" not in guest.reads()
    guest.press("Back to the game")
    guest.play.client.play(guest.turn.drafted_action())
    at(host).play.client.play(host.turn.drafted_action())
    host.drop(send(at(guest), tmp_path / "second-answer.turn"))
    guest.drop(send(at(host), tmp_path / "last.turn"))
    assert guest.turn.standings().rows["red"][0] == 35
    assert read_journal(guest.play.session.autosave).scenario.tables.nations["red"].goals


def test_a_conflict_is_named_and_going_on_from_it_keeps_ones_own_version(red, tmp_path):
    first, blue = send(red, tmp_path / "first.turn"), Computer(tmp_path / "b", "blue")

    def play_blues_turn():
        blue.game = None
        blue.open(first)
        blue.play()
        red.drop(*blue.send())

    play_blues_turn()
    red.play.client.play(Buy())
    own = list(red.play.session.game.history)
    play_blues_turn()
    assert (
        "conflicts with your copy: from Round 1 on, Blue played the same turn again" in red.notice
    )
    red.press("Go on from that file")
    assert red.play.session.game.history == blue.game.history != own
    assert own in [read_journal(it).history for it in red.window.profile.autosaves()]
    assert "Blue played the turn twice" in red.reads()
    red.press("OK")
    assert "twice" not in red.reads()
