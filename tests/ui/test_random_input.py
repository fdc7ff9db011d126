"""Random clicks, drags and keys. Nothing may raise, break the map, escape undo or skip a turn."""

import os
from functools import partial
from itertools import permutations
from random import Random

import pytest
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog

from marchland.engine import scenario as scenarios
from marchland.engine.game import Game
from marchland.geometry.repair.coverage_repair import is_coverage
from marchland.geometry.shapes import as_array
from marchland.mapping import checks
from marchland.rulesets import rulesets
from tests.builders import coasts, grid_map, proposed, sc_scenario, seat
from tests.rulesets.districts import scripted_game as districts
from tests.rulesets.great_war.small_game import three_powers
from tests.rulesets.world_war_x import scripted_game
from tests.ui.play.great_war.sheet_helpers import sit
from tests.ui.user import CONTROL, LEFT, NONE, RIGHT, SHIFT

SESSIONS = int(os.environ.get("MARCHLAND_CLUMSY_SESSIONS", "3"))
KEYS = (
    "Return Return Esc Backspace Del M 2 F + N Left Space Ctrl+Z Ctrl+Z Ctrl+Y Ctrl+C Ctrl+V Ctrl+A"
)
COMMANDS = ("tool.", "mode.", "map.wrap", "view.", "edit.propose", "edit.add_player", "colour.")


def fumble(user, random):
    def spot():
        left, top, right, bottom = user.canvas.viewport.bounds(margin=-170)
        return random.uniform(left, right), random.uniform(top, bottom)

    luck = random.random()
    if luck < 0.05:
        user.double_click(spot())
    elif luck < 0.2:
        commands = user.window.commands
        ids = [
            id_ for id_ in commands.ids() if id_.startswith(COMMANDS) and commands[id_].isEnabled()
        ]
        commands[random.choice(ids)].trigger()
    elif luck < 0.45:
        user.canvas.setFocus()
        (user.hold if luck < 0.25 else user.keys)(random.choice(KEYS.split()))
    elif luck < 0.75:
        button, modifier = (
            random.choice([LEFT] * 4 + [RIGHT]),
            random.choice([NONE] * 4 + [SHIFT, CONTROL]),
        )
        user.click(spot(), button=button, modifier=modifier)
        if user.editor.context_menu.isVisible():
            user.keys(*["Down"] * random.randint(1, 4), random.choice(["Return", "Esc"]))
    else:
        places = [spot() for _ in range(random.randint(2, 4))]
        last = user.pixel(places[-1])
        user.drag(*places, release=False)
        if luck > 0.95:
            user.keys(random.choice([*KEYS.split(), "V", "Ctrl+2"]))
        user.release(last)
    for dialog in user.window.findChildren(QDialog):
        dialog.reject()


@pytest.mark.parametrize("seed", range(SESSIONS))
def test_no_fumbling_breaks_the_map_and_all_of_it_undoes(user, tmp_path, seed):
    user.open(coasts(), tmp_path)
    user.press("Edit")
    first, random = user.document.scenario, Random(seed)
    for _ in range(120):
        fumble(user, random)
        scenario = user.document.scenario
        assert is_coverage(as_array(scenario.map.shapes))
        assert [
            *checks.broken_references(scenario.map),
            *scenarios.broken_references(scenario),
        ] == []
    while user.document.history.canUndo():
        user.document.history.undo()
    assert user.document.scenario is first


GAMES = {
    "sc": lambda: sc_scenario(
        grid_map("a b c d", "e f g h"),
        seat("red", "a", {"a": {"infantry": 3}}),
        seat("blue", "h", {"h": {"infantry": 3}}),
    ),
    "world-war-x": scripted_game.scenario_of,
    "districts": districts.scenario_of,
    "districts-crowd": lambda: districts.scenario_of(mode="crowd"),
    "great-war": three_powers,
}
# These open other screens or windows, or take a long time to think.
NOT_PRESSED = ("Rules", "Calculator", "Referee", "New game", "Take the game master")


def hurry(user, random):
    """Make one gesture: a click or a key, often doubled, repeated or held down."""
    luck, style = random.random(), random.choice(["once", "quickly", "quickly", "doubled"])
    if luck < 0.35:
        key = random.choice(["Return"] * 5 + ["Space", "N", "Esc", "2"])
        once = partial(user.keys, key)
        doubled = partial(user.hold, key, is_flagged=random.random() < 0.5)
    else:
        if luck < 0.55:
            aim = getattr(user.turn.tool, "aim", None) or user.turn.tool
            region = random.choice(getattr(aim, "lit", None) or list(user.canvas.scene.map.by_id))
            user.canvas.fit()
            pixel = user.pixel(region)
        else:
            buttons = [
                button
                for part in (user.turn, user.window.notice)
                for button in part.findChildren(QAbstractButton)
                if not (button.visibleRegion().isEmpty() or button.text().startswith(NOT_PRESSED))
            ]
            button = random.choice(buttons) if buttons and luck < 0.75 else user.bar.primary
            pixel = button.mapTo(user.window, button.rect().center())
        once, doubled = partial(user.click_at, pixel), partial(user.double_click_at, pixel)
    (doubled if style == "doubled" else once)()
    if style == "quickly":
        with user.hastily(random.randint(50, 300)):
            for _ in range(random.randint(1, 3)):
                once()
    while popup := QApplication.activePopupWidget():
        popup.close()


@pytest.mark.parametrize("seed", range(max(1, SESSIONS // 3)))
@pytest.mark.parametrize("name", GAMES)
def test_no_turn_passes_without_an_input_made_after_it_began(user, tmp_path, name, seed):
    scenario, random = GAMES[name](), Random(seed)
    user.passes_hand_overs = False
    user.open(Game.start(rulesets()[scenario.ruleset], scenario, seed), tmp_path)
    session = user.play.session
    game, turns = session.game, []

    def follow():
        turn = session.person, game.rules.round(game.state)
        if turns[-1:] != [turn]:
            turns.append(turn)

    follow()
    session.changed.connect(follow)
    for _ in range(300):
        if game.result or len(turns) > 8:
            break
        begun, steps, person = len(turns), len(game.history), session.person
        hurry(user, random)
        assert {step.player for step in game.history[steps:]} <= {person}
        assert len(turns) <= begun + 1, turns[begun - 1 :]
    assert len(turns) > 4


@pytest.mark.parametrize("ruleset", rulesets())
def test_any_kind_of_region_may_be_clicked_and_then_any_other_pointed_at(user, tmp_path, ruleset):
    map_ = grid_map("a b c ~n1 i", "d #alps f ~n2 ~n3", "~s1 ~s2 g h j", a=3, i=4, j=3)
    scenario = proposed(rulesets()[ruleset], 2, map_)
    user.open(Game.start(rulesets()[ruleset], scenario, 1), tmp_path)
    player = scenario.by_id[user.play.session.game.to_act[0]]
    if ruleset == "great-war":
        sit(user, player.title)
    own = (*player.homeland, *player.regions, "a")[0]
    for first, second in permutations([own, "alps", "s1"], 2):
        user.canvas.fit()
        user.click(first)
        user.hover(second)
        user.canvas.grab()
        user.keys("Esc")
        user.drag(first, second)
    assert "alps" not in user.canvas.scene.position.owners
