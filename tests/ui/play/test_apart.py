"""Playing apart in two windows, each with a profile of its own."""

import shutil

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QLabel

from marchland.engine.apart.seats import give_to_friend
from marchland.engine.apart.sending import copy_for_the_table
from marchland.engine.game import Game
from marchland.engine.verify import verify
from marchland.files.saving.game_autosave import read_journal
from marchland.files.storage import load
from marchland.rulesets.sc.actions import Buy, EndTurn, Move
from marchland.ui.start.card import ThumbnailCard
from marchland.ui.widgets.player_row import PlayerRow
from tests.builders import SC, grid_map, sc_scenario, seat
from tests.files.apart.computers import Computer, short_scenario, start_apart, with_options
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
    user.play.apart.watcher.poll()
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
    assert "Waiting for Blue" in [
        it.preview.caption for it in red.window.findChildren(ThumbnailCard)
    ]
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
    assert "conflicted copy" in red.reads()
    red.play.client.play(Buy())
    assert "conflicted copy" not in red.reads()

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
    with guest.answering("Join as Blue"):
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


def answer_with_enter(user, path):
    """Drop a turn, press Enter at the question, and return what that said."""
    said = []

    def answer():
        dialog = QApplication.activeModalWidget()
        if dialog and dialog.windowTitle() == "Join the game":
            said.extend(it.text() for it in dialog.findChildren(QLabel))
            QTest.keyClick(dialog, Qt.Key.Key_Return)

    timer = QTimer(interval=20)
    timer.timeout.connect(answer)
    timer.start()
    user.drop(path)
    timer.stop()
    return " ".join(said)


def test_a_turn_that_is_played_again_from_a_saved_copy_is_named_a_branch(red, tmp_path):
    blue = Computer(tmp_path / "b", "blue")
    blue.open(send(red, tmp_path / "first.turn"))
    branch, own = copy_for_the_table(blue.game), red.play.session.game
    give_to_friend(branch, "red")
    blue.go_on(branch)
    blue.play()
    assert "but a branch of it" in answer_with_enter(red, *blue.send())
    assert red.play.session.game is own


def test_a_guest_is_asked_before_another_seats_secrets_show(user, tmp_path):
    host = Computer(tmp_path / "a", game=start_apart(short_scenario("great-war"), "blue", "green"))
    for_blue, for_green = host.send()
    assert "for Blue alone" in answer_with_enter(user, for_blue)
    assert "You play Blue in this game" in answer_with_enter(user, for_green)
    assert user.play.client.viewer == "blue"


def test_the_host_alone_has_a_rematch_and_it_comes_through_the_same_folder(launch, tmp_path):
    (shared := tmp_path / "Dropbox").mkdir()
    host = launch("host")
    host.open(with_options(short_scenario("great-war"), months=1), tmp_path)
    host.choose(host.play.lobby.rows["blue"].seat, "Friend away")
    host.choose(host.play.lobby.rows["green"].seat, "Empty")
    host.press("Start the game")
    with host.answering(shared):
        host.press("Use a synced folder")
    host.play.client.play(host.turn.drafted_action())
    (folder,), guest = shared.iterdir(), launch("guest")
    with guest.answering("Join as Blue"):
        guest.drop(*folder.iterdir())
    guest.play.client.play(guest.turn.drafted_action())
    look_in_folder(guest, lambda: len(list(folder.iterdir())) == 2)
    look_in_folder(at(host), lambda: len(list(folder.iterdir())) == 3)
    look_in_folder(at(guest), lambda: guest.play.result_card is not None)
    assert "Rematch" not in guest.reads()

    at(host).press("Rematch")
    look_in_folder(host, lambda: len(list(folder.iterdir())) == 4)
    at(guest).window.show_start()
    cards = guest.window.start.findChildren(ThumbnailCard)
    with guest.answering("Join as Blue"):
        guest.press(next(it for it in cards if it.preview.caption == "Join as Blue"))
    assert guest.play.apart.folders == {"": str(folder)}
    assert list(shared.iterdir()) == [folder]


def test_a_host_is_told_that_orders_have_come(user, tmp_path):
    user.open(short_scenario("great-war"), tmp_path)
    user.choose(user.play.lobby.rows["blue"].seat, "Friend away")
    user.choose(user.play.lobby.rows["green"].seat, "Empty")
    user.press("Start the game")
    blue = Computer(tmp_path / "b", "blue")
    blue.open(send(user, tmp_path / "first.turn"))
    blue.play()
    user.drop(*blue.send())
    assert user.notice == "The orders of Blue have come."


def test_somebody_who_joined_with_the_wrong_seat_gets_the_right_one(user, tmp_path):
    red = Computer(tmp_path / "a", game=start_apart(short_scenario("sc"), "blue", "green"))
    red.play()
    (first,), blue = red.send(), Computer(tmp_path / "b", "blue")
    answer_with_enter(user, first)
    blue.open(first)
    blue.play()
    user.drop(*blue.send())
    with user.answering("Join as Green"):
        user.press("Go on from that file")
    assert user.play.client.player == "green"
    assert len(user.window.profile.autosaves()) == 1


def test_closing_the_window_offers_to_send_the_turn(red, tmp_path):
    with red.answering("Cancel"):
        assert not red.window.close()
    with red.answering("Send the turn", tmp_path / "first.turn"):
        assert red.window.close()
    assert Computer(tmp_path / "b", "blue").open(tmp_path / "first.turn") is None
