from multiprocessing import active_children

import pytest
from msgspec.structs import replace

from marchland.engine.verify import verify
from marchland.files.saving.game_autosave import read_journal
from marchland.rulesets import rulesets
from marchland.ui.widgets.player_row import PlayerRow
from tests.builders import grid_map, proposed
from tests.lab.ring_scenarios import lopsided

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
    user.press("Make it fair")
    wait_for(user, lab)
    assert lab.fix.headline in user.reads()
    assert user.document.scenario == lab.fix.scenario != original
    assert lab.tally is lab.fix.after
    user.keys("Ctrl+Z")
    assert user.document.scenario == original


def test_make_it_fair_is_one_step_from_the_setup_tab_and_leaves_a_fair_start_alone(user, lab):
    scenario = user.document.scenario
    fair = scenario.with_player(replace(scenario.by_id["red"], money=0))
    user.document.change("Even", lambda _: fair)
    lab.panel.settings.games.setValue(60)
    user.press("Setup")
    user.press("Make it fair")
    wait_for(user, lab)
    assert user.notice.startswith("It is fair as it is: in 60 games")
    assert (user.document.scenario, lab.tally.games) == (fair, 60)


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


@pytest.mark.parametrize("name", rulesets())
def test_seats_go_to_bots_during_a_game_and_come_back(user, tmp_path, name):
    def hand_all(player):
        user.menu("Game", "Who plays")
        for row in user.front.findChildren(PlayerRow):
            user.choose(row.seat, player)
        user.press("Close")

    user.open(proposed(rulesets()[name]), tmp_path)
    user.press("Start the game")
    session = user.play.session
    game, opening = session.game, len(session.game.history)
    hand_all("Random bot")
    user.qtbot.waitUntil(lambda: len(game.history) > opening + 1, timeout=PATIENCE)
    assert not user.bar.primary.isEnabled()
    hand_all("Person")
    steps = len(game.history)
    user.qtbot.wait(900)
    assert len(game.history) == steps
    assert user.bar.primary.isEnabled()
    if session.has_curtain:
        user.press(user.bar.primary)
    assert session.actor.id in game.to_act
    assert "bot" not in user.bar.hint.text()
    assert not any(seat.bot for seat in read_journal(session.autosave).scenario.seats)
    assert verify(game).problems == []
