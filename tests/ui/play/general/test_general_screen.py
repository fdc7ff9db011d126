"""Rulesets from other packages, found by their entry points, set up and played with real input.

`packages/land_grab.py` is Land grab as the manual of the first release prints it. Never change it.
"""

import re
import sys
from pathlib import Path

import pytest
from msgspec.structs import replace

from marchland import api
from marchland.engine.house_rule_model import Condition, HouseRules, Victory
from marchland.files.saving.game_autosave import read_journal
from marchland.resources import DOCS
from marchland.rulesets import rulesets
from marchland.ui.play.general.action_panel import ActionButton
from tests.builders import grid_map
from tests.ui.user import RIGHT
from tests.ui.widget_texts import texts_in

ENTRY_POINTS = """[marchland.rulesets]
released = land_grab:LandGrab
clickable = clickable:LandGrab
teams = team_grab:TeamGrab
marches = trial_games:Marches
auction = trial_games:Auction
faulty = trial_games:Faulty
"""
GRID = grid_map("a b c", "d e f", "g h i")
# Without points, every claim succeeds.
MAP = replace(GRID, regions=tuple(replace(it, name=it.id.upper(), points=0) for it in GRID.regions))


@pytest.fixture(autouse=True)
def _installed(tmp_path, monkeypatch):
    (metadata := tmp_path / "site" / "games-1.0.dist-info").mkdir(parents=True)
    (metadata / "METADATA").write_text("Name: games\n", "utf-8")
    (metadata / "entry_points.txt").write_text(ENTRY_POINTS, "utf-8")
    manual = (DOCS / "api.md").read_text("utf-8")
    today = re.search(r"`land_grab.py`:\n\n```python\n(.*?)```", manual, re.DOTALL)[1]
    source = today.replace('"land-grab"', '"clickable"').replace('"Land grab"', '"Clickable"')
    (metadata.parent / "clickable.py").write_text(source, "utf-8")
    teams = re.search(r"`team_grab.py`:\n\n```python\n(.*?)```", manual, re.DOTALL)[1]
    teams = teams.replace("import land_grab", "import clickable as land_grab")
    (metadata.parent / "team_grab.py").write_text(teams, "utf-8")
    monkeypatch.syspath_prepend(metadata.parent)
    monkeypatch.syspath_prepend(Path(__file__).parent / "packages")
    rulesets.cache_clear()
    yield
    rulesets.cache_clear()
    for module in ("land_grab", "clickable", "team_grab", "trial_games"):
        sys.modules.pop(module, None)


@pytest.fixture
def begin(user, tmp_path):
    def open_game(ruleset, *, bot="", has_real_dice=False, rounds=10):
        players = (
            api.Player(id="red", name="Red", regions=("a",)),
            api.Player(id="blue", name="Blue", regions=("i",), bot=bot),
        )
        scenario = api.Scenario(
            ruleset=ruleset, map=MAP, players=players, options={"rounds": rounds}
        )
        game = api.start(replace(scenario, tables=api.Tables()), 7)
        game.has_real_dice = has_real_dice
        user.open(game, tmp_path)
        return user.play.session.game

    return open_game


def buttons(user):
    return [it.accessibleName() for it in user.turn.findChildren(ActionButton) if it.isVisible()]


def played(game):
    return [(step.player, *step.action.values()) for step in game.history[1:]]


def history(user):
    return [event.text for event in user.play.game_panel.history.log.events]


def test_the_released_land_grab_is_set_up_in_the_editor_and_played_to_its_end(user, tmp_path):
    user.open(MAP, tmp_path)
    user.press("Setup")
    setup = user.editor.panel.setup
    user.choose(setup.ruleset, "Land grab")
    assert not setup.tables.isVisible()
    user.press(setup.add_player)
    user.click("i")
    user.press(setup.add_player)
    user.press(setup.propose)
    user.fill(setup.options.fields["rounds"], "2")
    user.keys("Ctrl+2")
    first, second = user.play.session.game.scenario.players
    assert (list(first.owned), list(second.owned)) == (["i"], ["e"])
    assert buttons(user) == ["Claim F", "Claim H"]
    assert not user.window.commands["game.resign"].isEnabled()
    for region in "HDFA":
        user.press(f"Claim {region}")
    assert "share the win" in user.reads(user.play.result_card)
    assert history(user)[0] == f"{second.title} takes A"
    user.press(user.button("Look back", user.play.result_card))
    user.keys("Home", ".")
    assert user.canvas.scene.position.owners == {"i": first.id, "h": first.id, "e": second.id}
    user.keys("Ctrl+R")
    page = user.workspace.reference_windows.windows["rules"].text.toPlainText()
    assert "Claim free land" in page
    assert "Rounds: 2. How long it lasts." in page


def test_with_the_optional_members_a_click_plays_and_a_double_click_plays_once(user, begin):
    game = begin("clickable")
    assert (buttons(user), sorted(user.turn.tool.targets)) == ([], ["b", "d"])
    user.hover("b")
    assert user.callouts() == ["Claim B with a roll over 0"]
    user.click("e")
    assert user.notice == "There is nothing to do in E. Click a lit region."
    user.double_click("b")
    user.keys("N", "N", "Return")
    assert played(game) == [("red", "claim", "b"), ("blue", "claim", "h")]
    assert read_journal(user.play.session.autosave).state == game.state


def test_a_double_click_on_a_button_plays_once(user, begin):
    game = begin("land-grab")
    user.double_press("Claim B")
    assert played(game) == [("red", "claim", "b")]


def test_a_click_on_a_region_lists_the_buttons_that_name_it(user, begin):
    game = begin("land-grab")
    user.click("d")
    assert [entry.text for entry in user.front.entries] == ["Claim D"]
    user.keys("Return")
    assert played(game) == [("red", "claim", "d")]


def test_real_dice_and_a_bot(user, begin, qtbot):
    game = begin("clickable", bot="random", has_real_dice=True)
    user.click("b")
    assert not played(game)
    user.keys("4")
    assert game.history[1].events[0].faces == (4,)
    qtbot.waitUntil(lambda: len(game.history) == 3, timeout=60_000)
    assert user.bar.turn.text() == "Red to play"


def test_from_and_to_a_choice_undo_and_search(user, begin):
    game = begin("marches")
    user.double_click("a")
    assert sorted(user.turn.tool.targets) == ["b", "d"]
    assert buttons(user) == [
        "Build: region A, what fort",
        "Build: region A, what <b>R&D</b>",
        "Back",
    ]
    assert "Build: region A, what <b>R&D</b>" in [text for _, text in texts_in(user.turn)]
    user.click("b", button=RIGHT)
    assert list(user.turn.tool.targets) == ["a"]
    user.click("a", "b", "b")
    user.double_press("Build: region B, what fort")
    assert played(game) == [("red", "march", "a", "b"), ("red", "build", "b", "fort")]
    user.keys("Ctrl+Z", "Ctrl+Z")
    assert user.canvas.scene.position.owners == {"a": "red", "i": "blue"}
    assert buttons(user) == [*(f"Bid {amount}" for amount in range(10)), "Wait"]
    user.press("Search all 501")
    user.type("437")
    user.keys("Return")
    user.button("Wait").setFocus()
    user.keys("Return")
    assert played(game) == [("red", "bid", 437), ("red", "wait")]


def test_a_ruleset_without_bots_has_a_lobby(user, begin):
    begin("marches")
    user.menu("Game", "New game")
    user.keys("Return")
    assert user.bar.turn.text() == "Red to play"


def test_secret_orders_are_given_behind_a_curtain(user, begin):
    game = begin("auction")
    assert buttons(user) == ["Sit down as Red", "Sit down as Blue"]
    user.press(user.button("Sit down as Blue", user.turn))
    user.press("Bid 1")
    user.keys("Ctrl+Z")
    user.press("Bid 2")
    assert (history(user), buttons(user)) == (["You bid 2"], [])
    user.double_press(user.bar.primary)
    assert (history(user), buttons(user)) == ([], ["Sit down as Red"])
    user.keys("Return")
    assert not history(user)
    assert not user.bar.undo.isEnabled()
    user.press("Bid 1")
    assert history(user) == ["The bids make 3", "You bid 1"]
    assert not user.bar.undo.isEnabled()
    assert played(game) == [("blue", "bid", 2), ("red", "bid", 1)]


def test_one_person_among_bots_stays_seated(user, begin, qtbot):
    game = begin("auction", bot="random", rounds=1)
    qtbot.waitUntil(lambda: len(game.history) == 2, timeout=60_000)
    assert not history(user)
    user.press("Bid 1")
    assert game.result


def test_faults_in_the_optional_members_leave_the_game_whole(user, begin):
    game = begin("faulty")
    assert "failed" in user.notice
    assert buttons(user) == ["Claim B", "Claim D"]
    user.press("Claim D")
    assert game.state.owners == {"a": "red", "d": "red", "i": "blue"}
    assert buttons(user) == ["Claim F", "Claim H"]


def test_a_ruleset_that_takes_house_rules_shows_teams_and_ways_to_win(user, tmp_path):
    players = tuple(
        api.Player(id=id_, regions=(home,), team=team)
        for id_, home, team in (("red", "a", "A"), ("blue", "c", "A"), ("green", "i", ""))
    )
    rules = HouseRules(victory=(Victory(when=(Condition(test="holds", regions=("b", "f")),)),))
    scenario = api.Scenario(ruleset="team-grab", map=MAP, players=players, house_rules=rules)
    user.open(api.start(replace(scenario, tables=api.Tables()), 7), tmp_path)
    assert set(user.canvas.scene.rule_marks.badges) == {"b", "f"}
    user.click("b", "f")
    assert "Team A wins at the end of this round" in user.reads()
    user.click("h")
    assert user.bar.turn.text() == "Team A wins"
