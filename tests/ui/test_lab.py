from multiprocessing import active_children

import pytest

from marchland.engine.verify import verify
from marchland.ui.widgets.player_row import PlayerRow
from tests.builders import grid_map
from tests.lab.rings import lopsided

PATIENCE = 120_000


@pytest.fixture
def lab(user, tmp_path):
    user.open(lopsided(), tmp_path)
    user.press("Edit")
    return user.editor.lab


def wait_for(user, lab):
    user.qtbot.waitUntil(lambda: not lab.is_running, timeout=PATIENCE)


def test_an_unfair_scenario_is_found_watched_exported_fixed_and_unfixed(user, lab, tmp_path):
    original = user.document.scenario
    lab.panel.settings.games.setValue(60)
    user.keys("Ctrl+L")
    wait_for(user, lab)
    assert "Not fair" in user.reads()
    assert user.canvas.scene.position.owners["a"] == "red"
    user.press("Fighting")
    assert user.canvas.scene.tints

    user.press("Games")
    user.press("Watch this game")
    user.qtbot.waitUntil(lambda: user.workspace.mode is not user.editor, timeout=PATIENCE)
    user.keys("Escape")
    with user.answering(tmp_path / "games.csv"):
        user.press("CSV")
    assert len((tmp_path / "games.csv").read_bytes().splitlines()) == 61

    user.press("Results")
    user.press("Suggest a fix")
    wait_for(user, lab)
    assert user.document.scenario == original
    user.press("Apply these changes")
    assert user.document.scenario == lab.fix.scenario != original
    assert lab.tally is lab.fix.after
    user.keys("Ctrl+Z")
    assert user.document.scenario == original


def test_results_fill_in_and_stopping_keeps_them(user, lab):
    others = set(active_children())
    lab.panel.settings.games.setValue(100_000)
    user.keys("Ctrl+L")
    user.qtbot.waitUntil(lambda: lab.tally.games > 5, timeout=PATIENCE)
    assert lab.panel.results.wins.isVisible()
    user.press("Stop")
    assert not lab.is_running
    assert set(active_children()) <= others
    assert f"{lab.tally.games} games between steady bots" in lab.panel.status.text()
    user.press("Close")
    assert not lab.panel.isVisible()
    user.click("b")
    assert list(user.document.selection) == ["b"]


def test_a_bare_map_is_offered_a_setup(user, tmp_path):
    user.open(grid_map("a b c", "d e f"), tmp_path)
    user.keys("Ctrl+L")
    user.press("Set up for me and test")
    assert user.editor.lab.is_running


def test_a_seat_goes_to_a_bot_in_mid_turn_and_comes_back(user, tmp_path):
    def hand(seat, player):
        user.menu("Game", "Who plays")
        user.choose(user.front.findChildren(PlayerRow)[seat].seat, player)
        user.press("Close")

    user.open(lopsided(), tmp_path)
    user.press("Start the game")
    session = user.play.session
    game, first = session.game, session.actor.id
    seat = list(game.scenario.by_id).index(first)
    hand(seat, "Steady bot")
    user.qtbot.waitUntil(lambda: len(game.history) > 1, timeout=PATIENCE)
    hand(seat, "Person")
    steps = len(game.history)
    user.qtbot.wait(600)
    assert len(game.history) == steps
    user.keys("Return")
    assert len(game.history) > steps
    assert game.history[1].player == first
    assert not verify(game).problems
