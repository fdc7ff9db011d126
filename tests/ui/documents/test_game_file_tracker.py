"""A game's file and its autosave are one game to the player."""

import re

import pytest

from marchland.cli import main
from marchland.files.saving.game_autosave import Journal
from marchland.files.storage import load, save
from marchland.ui.start.card import ThumbnailCard
from tests.builders import play_at_random, random_game


def steps_in(user):
    return len(user.play.session.game.history)


def play_on(user, steps=30):
    session = user.play.session
    for step in play_at_random(session.game.frozen_copy(), steps).history[steps_in(user) :]:
        session.game.redo(step)
    session.assign_seat("red", "")
    user.settle()


@pytest.fixture
def played_on(user, tmp_path):
    """The file of a game of 4 steps, which has 34 by now in the user's window."""
    path = user.open(random_game(3), tmp_path)
    play_on(user)
    return path


@pytest.fixture
def left_behind(user, played_on):
    with user.answering("Not now"):
        user.keys("Ctrl+Q")
    assert len(load(played_on).content.history) == 4
    return played_on


def test_quitting_offers_to_bring_the_file_up_to_date(user, played_on, launch):
    with user.answering("Cancel"):
        user.keys("Ctrl+Q")
    assert user.window.isVisible()
    with user.answering("Save"):
        user.keys("Ctrl+Q")
    assert len(load(played_on).content.history) == 34
    later = launch()
    later.drop(played_on)
    assert (steps_in(later), later.notice) == (34, "")
    play_on(later, 1)
    assert len(later.window.profile.autosaves()) == 1


@pytest.mark.parametrize("name", ["opened.yaml", "renamed.game.yaml"])
def test_the_file_opens_where_the_game_was_left(left_behind, launch, name):
    path, user = left_behind.rename(left_behind.with_name(name)), launch()
    user.drop(path)
    assert steps_in(user) == 34
    assert f"You played on after saving {name} (Round 1)" in user.notice
    user.keys("Ctrl+S")
    assert len(load(path).content.history) == 34
    assert len(user.window.profile.autosaves()) == 1


def test_going_back_to_the_saved_position_keeps_the_later_one(left_behind, launch):
    user = launch()
    user.drop(left_behind)
    later = user.play.session.autosave
    user.press("Go back to the saved position")
    assert steps_in(user) == 4
    play_on(user, 1)
    user.keys("Ctrl+S")
    user.window.opener.resume(later)
    assert (steps_in(user), user.play.session.path) == (34, None)


def test_a_continue_card_shows_round_and_date_and_saves_to_the_file(left_behind, launch):
    user = launch()
    card = next(it for it in user.window.start.findChildren(ThumbnailCard) if it.date)
    assert re.fullmatch(
        r"Coasts, Round \d+ · \w+ to play, \d+ \w+ 20\d\d, \d\d:\d\d", card.accessibleName()
    )
    user.press(card)
    user.keys("Ctrl+S")
    assert len(load(left_behind).content.history) == 34


def test_an_autosave_that_names_no_file_is_offered(launch, tmp_path):
    (tmp_path / "profile/games").mkdir(parents=True)
    Journal(tmp_path / "profile/games/old.journal", play_at_random(random_game(3), 30)).update()
    user = launch()
    assert (
        "Round"
        in next(
            it for it in user.window.start.findChildren(ThumbnailCard) if it.date
        ).preview.caption
    )
    user.open(random_game(3), tmp_path)
    assert (steps_in(user), "has moves that opened.yaml" in user.notice) == (4, True)
    user.press("Go on from the autosave")
    assert steps_in(user) == 34


def test_a_file_that_went_on_elsewhere_takes_the_place_of_its_autosave(user, played_on, launch):
    user.keys("Ctrl+S", "Ctrl+Q")
    save(play_at_random(load(played_on).content, 5), played_on)
    later = launch()
    later.drop(played_on)
    assert (steps_in(later), later.notice) == (39, "")
    play_on(later, 1)
    assert len(later.window.profile.autosaves()) == 1


def test_another_game_under_the_same_name_leaves_the_autosave_alone(left_behind, launch):
    save(random_game(5, seed=2), left_behind)
    user = launch()
    [earlier] = user.window.profile.autosaves()
    user.drop(left_behind)
    assert steps_in(user) == 6
    user.window.opener.resume(earlier)
    assert (steps_in(user), user.play.session.path) == (34, None)


def test_commands_say_that_a_file_is_behind_its_autosave(user, left_behind, monkeypatch, capsys):
    monkeypatch.setenv("MARCHLAND_HOME", str(user.window.profile.folder))
    assert main(["info", str(left_behind)]) == 0
    assert "lacks what has been played" in capsys.readouterr().err
    assert main(["mail", "out", str(left_behind), "-o", str(left_behind.parent)]) == 1
    assert "save it or go back to it" in capsys.readouterr().err
    save(random_game(4), left_behind)
    assert main(["info", str(left_behind)]) == 0
    assert capsys.readouterr().err == ""
