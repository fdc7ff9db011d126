"""Random clicks, drags and keys. Nothing may raise, break the map, or escape undo."""

import os
from random import Random

import pytest
from PySide6.QtWidgets import QDialog

from marchland.engine import scenario as scenarios
from marchland.geometry.joining import is_coverage
from marchland.geometry.shapes import as_array
from marchland.mapping import checks
from tests.builders import coasts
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
    if luck < 0.2:
        commands = user.window.commands
        ids = [
            id_ for id_ in commands.ids() if id_.startswith(COMMANDS) and commands[id_].isEnabled()
        ]
        commands[random.choice(ids)].trigger()
    elif luck < 0.45:
        user.canvas.setFocus()
        user.keys(random.choice(KEYS.split()))
    elif luck < 0.75:
        button, modifier = (
            random.choice([LEFT] * 4 + [RIGHT]),
            random.choice([NONE] * 4 + [SHIFT, CONTROL]),
        )
        user.click(spot(), button=button, modifier=modifier)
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
