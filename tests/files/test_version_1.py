"""Files of the first release, which every later one must open whole. They are never written again."""

import hashlib
from collections import Counter
from pathlib import Path

import pytest
import yaml

from marchland.engine.timeline import Timeline
from marchland.engine.verify import verify
from marchland.files.mail.packets import rules_of
from marchland.files.mail.returned_sheets import read_returned_sheet
from marchland.files.saving.game_autosave import read_journal
from marchland.files.storage import load
from marchland.files.yaml.write import to_yaml
from marchland.problems import errors_in
from marchland.rulesets.great_war import actions as o
from tests.builders import play_at_random

SAMPLES = Path(__file__).parent / "version_1"
GAMES = ("sc", "world-war-x", "districts", "great-war")
STORED = ["every-part.map", *(f"{it}.{kind}" for it in GAMES for kind in ("scenario", "game"))]


def values_in(data):
    if isinstance(data, dict):
        data = [value for key, value in data.items() if key != "version"]
    return [it for part in data for it in values_in(part)] if isinstance(data, list) else [data]


def test_the_samples_are_as_they_were_written():
    def digest_of(files):
        return hashlib.sha256(b"".join(map(Path.read_bytes, sorted(files)))).hexdigest()[:16]

    journals = {SAMPLES / f"{it}.journal" for it in GAMES[1:]}
    assert digest_of(set(SAMPLES.iterdir()) - journals) == "8a16fb56ed49a0ca"
    assert digest_of(journals) == "93f2b97d1ea8966e"


@pytest.mark.parametrize("name", STORED)
def test_it_opens_with_every_value(name):
    path = SAMPLES / f"{name}.yaml"
    loaded = load(path)
    assert (loaded.warnings, errors_in(loaded.findings())) == ((), [])
    texts = path.read_text("utf-8"), to_yaml(loaded.content)
    before, after = (Counter(values_in(yaml.load(it, yaml.CBaseLoader))) for it in texts)
    assert before - after == Counter()


@pytest.mark.parametrize("ruleset", GAMES)
def test_a_game_verifies_can_be_looked_back_at_and_goes_on(ruleset):
    game = load(SAMPLES / f"{ruleset}.game.yaml").content
    assert (game.rules.round(game.state), verify(game).problems) == (4, [])
    timeline, steps = Timeline(game), len(game.history)
    timeline.seek(0)
    assert game.rules.round(timeline.state) <= 1
    assert len(play_at_random(game, 3).history) == steps + 3


def test_an_autosave_resumes():
    resumed, saved = read_journal(SAMPLES / "sc.journal"), load(SAMPLES / "sc.game.yaml").content
    assert resumed.history == saved.history[:24]


@pytest.mark.parametrize(
    ("ruleset", "added", "round_", "rolled"), [("world-war-x", 8, 4, 22), ("districts", 8, 6, 17)]
)
def test_an_autosave_with_a_change_of_seats_resumes_and_goes_on(ruleset, added, round_, rolled):
    game, saved = (
        read_journal(SAMPLES / f"{ruleset}.journal"),
        load(SAMPLES / f"{ruleset}.game.yaml").content,
    )
    assert game.history[:-added] == saved.history
    assert (game.rules.round(game.state), game.to_act, game.dice.rolled) == (
        round_,
        ("green",),
        rolled,
    )
    assert [seat.bot for seat in game.scenario.seats] == ["", "steady", ""]
    assert verify(play_at_random(game, 3)).problems == []


def test_an_autosave_with_an_undo_and_a_draft_resumes():
    game, saved = (
        read_journal(SAMPLES / "great-war.journal"),
        load(SAMPLES / "great-war.game.yaml").content,
    )
    assert (game.history[:-1], game.history[-1].player) == (saved.history, "green")
    assert game.drafts["red"]["sheet"]["loans"] == [{"amount": 20}]
    assert verify(game).problems == []


def test_a_packet_opens_and_its_orders_are_taken():
    game, packet = (load(SAMPLES / f"{it}.yaml").content for it in ("great-war.game", "red.packet"))
    assert rules_of(packet).position(packet.view) == game.rules.position(game.view("red"))
    written = [o.Message("Peace?", ("blue",)), o.Policy(tax=30), o.Borrow(20), o.Build("infantry")]
    returned = read_returned_sheet(game, SAMPLES / "red.orders.yaml")
    assert (returned.player, returned.sheet) == ("red", o.Sheet.of(4, written))
