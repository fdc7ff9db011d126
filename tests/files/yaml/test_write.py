import numpy as np
import pytest
import yaml
from hypothesis import example, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from marchland.engine.game import Game
from marchland.engine.scenario import Scenario
from marchland.engine.verify import verify
from marchland.files.shipped_files import shipped_files
from marchland.files.storage import load, load_text
from marchland.files.yaml.write import to_yaml
from marchland.mapping.edits.region_edits import change_regions
from marchland.mapping.model import Zone
from marchland.problems import ProblemsError
from marchland.record_types import TitledRecord
from tests.builders import (
    SC,
    THREE_FIELDS,
    TWO_BANKS,
    grid_map,
    play_at_random,
    random_game,
    sc_scenario,
    seat,
)

PIECES = [
    *"\n\r\t #:,-?[]{}&*!|>'\"%@`~\\=\0\x1a\x85\xa0\u2028\ufeff\ue000é😀a1.",
    *["NO", "null", "010", "1e3", "<<", "---", "...", ": ", " #", "colour: #fff", "12:30", "true"],
]
awkward = st.lists(st.sampled_from(PIECES), min_size=1, max_size=5).map("".join) | st.text(
    st.characters(codec="utf-8"), min_size=1, max_size=20
)


def reread(content):
    """The content after saving and loading, having checked that a second save changes no byte."""
    text = to_yaml(content)
    again = load_text(text, "f").content
    assert to_yaml(again) == text
    return again


def test_a_written_map():
    assert to_yaml(load_text(THREE_FIELDS, "f").content) == (
        """\
# A Marchland map. To open it, drop it on Marchland's window or use File > Open.
format: marchland-map
version: 1
name: Three fields
zones:
- {id: north}
regions:
- id: west
  name: West Bank
  points: 3
  zones: [north]
  shape: POLYGON ((0 0, 0 200, 100 200, 100 100, 100 0, 0 0))
- id: "NO"
  name: Norway
  points: 1
  shape: POLYGON ((100 0, 100 100, 200 100, 200 0, 100 0))
- id: bay
  kind: sea
  shape: POLYGON ((100 100, 100 200, 200 200, 200 100, 100 100))
"""
    )


@pytest.mark.parametrize("id_", shipped_files())
def test_shipped_files_save_as_they_load(id_):
    content = load(id_).content
    assert reread(content) == content


@settings(max_examples=250, derandomize=True, deadline=None, database=None)
@given(awkward)
@example("a\n\n")
@example(" a\nb")
def test_any_text_comes_back_as_it_was(text):
    map_ = grid_map("a")
    region = replace(map_.regions[0], id=text, name=text, zones=(text,), numbers={text: 1.5})
    map_ = replace(
        map_,
        description=text,
        zones=(Zone(id=text, name=text),),
        regions=(region,),
        extra={"note": text, "notes": {text: [text]}},
    )
    assert reread(map_) == map_
    assert yaml.safe_load(to_yaml(map_))["regions"][0]["name"] == text


@settings(max_examples=40, derandomize=True, deadline=None, database=None)
@given(awkward)
@example("null")
@example("010")
def test_a_game_with_any_ids_and_names_comes_back_and_verifies(text):
    grid = grid_map("home east")
    map_ = replace(
        grid, regions=(replace(grid.by_id["home"], id=text, name=text), grid.by_id["east"])
    )
    players = seat(text, text, {text: {"tank": 3}}), seat("blue", "east", {"east": {"tank": 3}})
    game = play_at_random(Game.start(SC, sc_scenario(map_, *players), 10**26), 12)
    again = reread(game)
    assert (again.state, again.history, again.dice) == (game.state, game.history, game.dice)
    assert verify(again) == ([], 0)


@pytest.mark.parametrize("number", [0.1, -2.0, 1e-7, 1e22, 1.5e300, np.float64(2.5)])
def test_any_number_comes_back_as_it_was(number):
    map_ = change_regions(grid_map("a"), {"a": {"numbers": {"oil": number}}}).map
    assert reread(map_) == map_
    assert yaml.safe_load(to_yaml(map_))["regions"][0]["numbers"] == {"oil": number}


def test_half_an_emoji_does_not_stop_a_save():
    assert load_text(to_yaml(replace(grid_map("a"), name="a\ud83d")), "f").content.name == "a?"


@pytest.mark.parametrize(
    "shape",
    [
        "POLYGON ((0 0, 0 0, 0 0, 100 200, 0 200, 0 0))",
        "POLYGON ((0 0, 100 200, 100 200, 0 200, 0 0, 0 0))",
        "[[0, 0], [0, 0], [100, 200], [0, 200]]",
    ],
)
def test_a_point_typed_twice_is_one_point(shape):
    text = f"format: marchland-map\nversion: 1\nregions:\n- id: a\n  shape: {shape}\n"
    assert "POLYGON ((0 0, 0 200, 100 200, 0 0))" in to_yaml(load_text(text, "f").content)


def test_one_edit_changes_one_line():
    map_ = load("europe").content
    edited = change_regions(map_, {"serbia": {"points": 7}}).map
    pairs = zip(to_yaml(map_).splitlines(), to_yaml(edited).splitlines(), strict=True)
    assert [new for old, new in pairs if old != new] == ["  points: 7"]


@pytest.mark.parametrize(
    "value",
    ["010", "NO", '"010"', "1.50", "", "12:30", "2001-01-01 10:00:00", "a, b", "{x: [1, {y: ~}]}"],
)
def test_unknown_keys_warn_and_survive_wherever_they_are(value):
    text = f"""\
format: marchland-scenario
ruleset: sc
odd: {value}
options:
  odd: {value}
players:
- id: red
  odd: {value}
tables:
  odd: {value}
  units:
  - odd: {value}
    <<: {{id: pike, attack: 1, defence: 1, move: 1, price: 1}}
map:
  odd: {value}
  zones:
  - id: z
    odd: {value}
  regions:
  - id: a
    shape: [[0, 0], [1, 0], [1, 1]]
    odd: {value}
"""
    loaded = load_text(text, "f")
    assert [warning.line for warning in loaded.warnings] == [3, 5, 8, 10, 12, 15, 18, 22]
    data = yaml.safe_load(to_yaml(reread(loaded.content)))
    holders = [data, data["options"], *data["players"], data["tables"], *data["tables"]["units"]]
    holders += [data["map"], *data["map"]["zones"], *data["map"]["regions"]]
    assert [holder["odd"] for holder in holders] == [yaml.safe_load(value)] * 8


def test_notes_on_a_game_and_its_steps_survive():
    text = to_yaml(random_game(3)).replace("\n  action:", "\n  note: bold\n  Action:", 1)
    loaded = load_text(f"{text}club: Tuesdays\n", "f")
    assert len(loaded.warnings) == 2
    assert verify(loaded.content) == ([], 0)
    data = yaml.safe_load(to_yaml(reread(loaded.content)))
    assert (data["club"], data["history"][1]["note"]) == ("Tuesdays", "bold")


def test_an_unknown_key_in_what_play_rewrites_is_said_to_be_dropped():
    text = to_yaml(random_game(3)).replace("\nstate:\n", "\nstate:\n  mood: grim\n")
    (warning,) = load_text(text, "f").warnings
    assert warning.message == "The key “mood” means nothing here, and will not be saved."


def test_every_kind_of_file_carries_its_credits():
    about = {"author": "Ann", "description": "One\nTwo\n", "license": "CC0"}
    game = random_game(1)
    game.about = TitledRecord(**about)
    for content in (reread(replace(game.scenario, **about)), reread(game).about):
        assert {key: getattr(content, key) for key in about} == about


def test_a_scenario_with_no_ruleset_is_saved_as_its_map():
    assert reread(Scenario(map=grid_map("a b"))) == grid_map("a b")


def test_a_game_reads_the_same_after_another_program_rewrites_it():
    game = random_game(40)
    again = load_text(yaml.safe_dump(yaml.safe_load(to_yaml(game))), "f").content
    assert (again.state, again.history) == (game.state, game.history)


def test_opening_a_game_runs_no_rule_and_no_setup_check(monkeypatch):
    game = random_game(30)
    text = to_yaml(game)
    for owner, name in ((type(game.rules), "apply"), (type(game.rules), "start"), (SC, "check")):
        monkeypatch.setattr(owner, name, None)
    assert load_text(text, "f").content.state == game.state


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("  player: red\n", "  player: pink\n", "There is no player “pink”"),
        ("  round: 1\n", "  round: soon\n", "“round” must be a whole number, not “soon”."),
        (f"revision: {SC.revision}", "revision: x", "“revision” must be a whole number, not “x”."),
        ("order, player: red", "order, player: pink", "There is no player “pink”"),
        ('    "2": {', '    "01": {', "The key “01” is given twice"),
    ],
)
def test_a_damaged_game_gets_its_cause(old, new, message):
    text = to_yaml(Game.start(SC, load_text(TWO_BANKS, "f").content, 1))
    with pytest.raises(ProblemsError, match=message):
        load_text(text.replace(old, new, 1), "f")
