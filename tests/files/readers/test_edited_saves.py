"""A saved game that was edited by hand is refused, or else caught by `verify`."""

import json
from random import Random

import pytest

from marchland.engine.verify import verify
from marchland.files.saving.game_autosave import Journal, read_journal
from marchland.files.storage import load_text
from marchland.files.yaml.write import to_yaml
from marchland.problems import ProblemsError
from marchland.rulesets import rulesets
from tests.files.damaged_files import data_of, slots, sound_game, text_of

pytestmark = pytest.mark.parametrize("ruleset", sorted(rulesets()))


def saved(ruleset):
    return data_of(to_yaml(sound_game(ruleset)))


def fate(data):
    try:
        game = load_text(text_of(data), "f").content
    except ProblemsError:
        return "refused"
    return "caught" if verify(game).problems else "sound"


def test_another_number_in_the_state(ruleset):
    data = saved(ruleset)
    assert fate(data) == "sound"
    numbers = [(it, key) for it, key, _ in slots(data["state"]) if type(it[key]) is int]
    for holder, key in Random(1).sample(numbers, 2):
        holder[key] += 1
        assert fate(data) != "sound"
        holder[key] -= 1


def test_a_round_of_1e308_is_refused(ruleset):
    data = saved(ruleset)
    data["state"]["month" if "month" in data["state"] else "round"] = "1e308"
    assert fate(data) == "refused"


def test_a_step_taken_out_and_another_seed(ruleset):
    data = saved(ruleset)
    assert fate(data | {"history": data["history"][:1] + data["history"][2:]}) == "caught"
    assert fate(data | {"dice": data["dice"] | {"seed": 4}}) == "caught"


def test_land_for_a_stranger_is_refused_though_the_history_agrees(ruleset):
    data = saved(ruleset)
    first = data["scenario"]["players"][0]["id"]
    for part in ("state", "history"):
        data[part] = json.loads(json.dumps(data[part]).replace(f'"{first}"', '"stranger"'))
    assert fate(data) == "refused"


@pytest.mark.parametrize("key", ["regions", "headquarters"])
def test_a_start_in_an_unknown_region_is_refused(ruleset, key):
    data = saved(ruleset)
    data["scenario"]["players"][0][key] = ["atlantis"] if key == "regions" else "atlantis"
    with pytest.raises(ProblemsError, match="no region “atlantis”"):
        load_text(text_of(data), "f")


def test_an_autosave_whose_step_is_given_to_another_player(ruleset, tmp_path):
    game = sound_game(ruleset)
    Journal(tmp_path / "f", game).update()
    snapshot = json.loads((tmp_path / "f").read_bytes())
    step = snapshot["history"][1]

    step["player"] = next(it.id for it in game.scenario.seats if it.id != step["player"])
    (tmp_path / "f").write_text(json.dumps(snapshot), "utf-8")
    assert verify(read_journal(tmp_path / "f")).problems

    step["player"] = "stranger"
    (tmp_path / "f").write_text(json.dumps(snapshot), "utf-8")
    with pytest.raises(ProblemsError, match="no player “stranger”"):
        read_journal(tmp_path / "f")
