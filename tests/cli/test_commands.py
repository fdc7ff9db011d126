import json
import os
import re
import shlex
import struct
import subprocess
import sys
from pathlib import Path

import pytest

import marchland
from marchland.cli.commands import info
from marchland.files.storage import load, save
from marchland.files.yaml.write import to_yaml
from marchland.record_types import TitledRecord
from tests.builders import SC, THREE_FIELDS, TWO_BANKS, coasts, play_at_random, random_game
from tests.cli.conftest import Ran


def printed(ran):
    assert ran.status == 0, ran.err
    return json.loads(ran.out)


def in_new_process(*arguments):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    env = {name: value for name, value in os.environ.items() if name not in hidden}
    env |= {"PYTHONPATH": str(Path(marchland.__file__).parents[1]), "PYTHONIOENCODING": "ascii"}
    command = [sys.executable, "-m", "marchland", *arguments]
    done = subprocess.run(command, capture_output=True, text=True, env=env, check=False)
    return Ran(done.returncode, done.stdout, done.stderr)


def test_list(run):
    entries = printed(run("list --json"))
    assert {"id": "europe", "kind": "map", "name": "Europe", "ruleset": None} in entries
    assert ("sc-europe", "scenario", "sc") in [(e["id"], e["kind"], e["ruleset"]) for e in entries]
    assert [line.split()[0] for line in run("list").out.splitlines()] == [e["id"] for e in entries]


def test_check_passes_sound_files(run):
    assert run("check map.yaml game.yaml sc-europe") == (
        0,
        "map.yaml: ok\ngame.yaml: ok\nsc-europe: ok\n",
        "",
    )


def test_check_passes_with_warnings(run):
    Path("map.yaml").write_text(f"{THREE_FIELDS}auther: Ann\n")
    assert run("check map.yaml") == (
        0,
        "map.yaml: ok, 1 warning\n",
        "map.yaml:13: warning: The key “auther” means nothing here. Did you mean “author”?\n",
    )


def test_check_goes_through_every_file(run):
    Path("banks.yaml").write_text(TWO_BANKS.replace("    headquarters: east\n", ""))
    ran = run("check bad.yaml gone.yaml banks.yaml . map.yaml")
    assert (ran.status, ran.out) == (1, "map.yaml: ok\n")
    assert ran.err.splitlines() == [
        "bad.yaml:8: error: “points” must be a whole number, not “x”.",
        "gone.yaml: error: There is no such file, and nothing shipped has that id.",
        "banks.yaml:12: error: blue has no homeland.",
        ".: error: Cannot read it: it is a folder.",
    ]


def test_check_as_json(run):
    ran = run("check bad.yaml --json")
    (problem,) = json.loads(ran.out)
    assert (ran.status, problem["file"], problem["line"]) == (1, "bad.yaml", 8)


def test_info_of_a_map(run):
    facts = printed(run("info map.yaml --json"))
    assert [facts[key] for key in ("kind", "name", "ruleset", "players")] == [
        "map",
        "Three fields",
        None,
        [],
    ]
    assert facts["regions"][0] == {
        "id": "west",
        "name": "West Bank",
        "kind": "land",
        "points": 3,
        "zones": ["north"],
        "neighbours": ["NO", "bay"],
        "area": 20000,
        "owner": None,
    }


def test_info_of_a_scenario(run):
    facts = printed(run("info banks.yaml --json"))
    assert (facts["kind"], facts["ruleset"]) == ("scenario", "sc")
    assert facts["players"] == [{"id": "red", "name": "red"}, {"id": "blue", "name": "blue"}]
    assert [region["owner"] for region in facts["regions"]] == ["red", "blue", None]
    assert "Player   red: 1 region, 3 points\n" in run("info banks.yaml").out


def test_info_of_a_game_gives_the_present_owners_and_its_own_name(run):
    game = random_game(20)
    game.about = TitledRecord(name="Tuesday\x1b[2J")
    save(game, Path("game.yaml"))
    facts = printed(run("info game.yaml --json"))
    assert {r["id"]: r["owner"] for r in facts["regions"] if r["owner"]} == game.state.owners
    assert (facts["kind"], facts["to_act"]) == ("game", list(game.to_act))
    assert run("info game.yaml").out.startswith("Name     Tuesday [2J\n")


def test_export_embeds_the_map_and_a_second_export_changes_nothing(run):
    assert run("export sc-europe -o one.yaml") == (0, "Wrote one.yaml\n", "")
    assert run("export one.yaml -o two.YML").status == 0
    assert b"\n  - id: serbia\n" in Path("one.yaml").read_bytes()
    assert Path("one.yaml").read_bytes() == Path("two.YML").read_bytes()


def test_export_draws_an_earlier_round_in_another_style_without_some_layers(run, qapp):
    save(random_game(60), Path("long.yaml"))
    assert load("long.yaml").content.state.round > 2
    assert (
        run("export long.yaml -o g.svg --round 2 --style Antique --hide points,counters").status
        == 0
    )
    drawn = Path("g.svg").read_text(encoding="utf-8")
    assert "Coasts, round 2" in drawn
    assert "Garamond" in drawn


def test_export_tells_a_story_up_to_the_start_of_a_round(run, qapp):
    save(random_game(60), Path("long.yaml"))
    assert run("export long.yaml -o g.html --round 3") == (0, "Wrote g.html\n", "")
    page = Path("g.html").read_text(encoding="utf-8")
    assert ">Round 2</a>" in page
    assert "Round 3" not in page


def test_export_draws_a_picture_without_a_display(run):
    assert in_new_process("export", "game.yaml", "-o", "g.png", "--width", "320").status == 0
    data = Path("g.png").read_bytes()
    assert (data[1:4], struct.unpack(">I", data[16:20])) == (b"PNG", (320,))


@pytest.mark.parametrize(
    ("attack", "defend", "win"),
    [
        ("3 tanks", "2 infantry", 20 / 27),
        ("3 Tanks AND 5 infantry", "3x infantry; 2 tank", 1727 / 6561),
        ("tank, infantry", "battleship, infantry", 1 / 9),
        ("infantry, tank", "battleship, infantry", 0),
    ],
)
def test_odds_are_exact_in_the_order_typed(run, attack, defend, win):
    assert printed(run("odds sc --json --attack", attack, "--defend", defend))["win"] == win


def test_odds_in_words(run):
    assert run("odds sc --attack", "3 tanks", "--defend", "2 infantry").out.splitlines() == [
        "3 tanks against 2 infantry",
        "Takes the region: 74.07% (20/27)",
        "Attackers lost on average: 0.85",
        "Defenders lost on average: 1.70",
    ]


def test_odds_by_a_scenarios_table(run):
    Path("own.yaml").write_text(to_yaml(coasts()).replace("attack: 3", "attack: 4"))
    ran = run("odds sc --attack tank --defend tank --scenario own.yaml --json")
    assert printed(ran)["win_exact"] == "5/6"


SIMULATE = "simulate coasts.yaml --games 4 --bots random --option round_limit=4 --json"


def test_simulate_gives_the_same_on_any_number_of_processes(run):
    summary = printed(run(f"{SIMULATE} --seed 3 --jobs 1"))
    assert (summary["games"], summary["finished"], round(sum(summary["wins"].values()), 9)) == (
        4,
        4,
        4,
    )
    assert list(summary["wins"]) == ["red", "blue", "green"]
    assert printed(run(f"{SIMULATE} --seed 3 --jobs 1 --save one")) == summary
    assert printed(in_new_process(*f"{SIMULATE} --seed 3 --jobs 2 --save two".split())) == summary
    printed(run(f"{SIMULATE} --seed 4 --jobs 1 --save other"))
    one, two, other = (
        {path.read_bytes() for path in Path(folder).iterdir()} for folder in ("one", "two", "other")
    )
    assert (len(one), one, one & other) == (4, two, set())


def test_a_stopped_game_is_saved_as_it_stands_and_can_go_on(run):
    ran = run(
        "simulate coasts.yaml --games 1 --bots steady,random,steady --max-rounds 1 --save a/b"
    )
    assert ran.out.startswith("0 of 1 game finished. Median rounds: 1\n")
    assert run("verify a/b/game-0001.game.yaml").status == 0
    game = load("a/b/game-0001.game.yaml").content
    assert game.state.round == 2
    assert play_at_random(game, 60).state.round > 2


def test_a_shared_win_counts_as_a_fraction(run):
    Path("banks.yaml").write_text(
        TWO_BANKS.replace("{infantry: 1, tank: 2}", "{}").replace("{infantry: 2}", "{}")
    )
    summary = printed(run("simulate banks.yaml --games 1 --option round-limit=1 --json"))
    assert {key: summary[key] for key in ("games", "finished", "median_rounds", "wins")} == {
        "games": 1,
        "finished": 1,
        "median_rounds": 1,
        "wins": {"red": 0.5, "blue": 0.5},
    }


def test_verify(run):
    ran = run("verify game.yaml")
    assert (ran.status, ran.err) == (0, "")
    assert ran.out.startswith("game.yaml: verified 21 steps")


def test_verify_says_what_it_could_not_check(run):
    Path("game.yaml").write_text(
        Path("game.yaml").read_text().replace(f"revision: {SC.revision}", "revision: 0")
    )
    ran = run("verify game.yaml")
    assert ran.status == 0
    assert "only the dice and the recorded changes were checked" in ran.out


def test_verify_gives_the_line_of_a_forged_step(run):
    text = Path("game.yaml").read_text().replace("{do: move,", "{do: resign,", 1)
    Path("game.yaml").write_text(text)
    line = text[: text.index("{do: resign")].count("\n")
    ran = run("verify game.yaml")
    assert (ran.status, ran.out) == (1, "")
    assert ran.err.startswith(f"game.yaml:{line}: error: Step ")


@pytest.mark.parametrize(
    ("line", "status", "cause"),
    [
        ("info bad.yaml --json", 1, "bad.yaml:8: error:"),
        ("gone.yaml", 1, "There is no such file"),
        ("export bad.yaml -o out.yaml", 1, "bad.yaml:8: error:"),
        ("export map.yaml -o gone/out.yaml", 1, "Cannot save it"),
        ("verify map.yaml", 1, "only a game has a history"),
        ("simulate map.yaml", 1, "bots need a scenario"),
        ("simulate banks.yaml --option headquarters_to_win=1", 1, "at least two to win"),
        ("simulate banks.yaml --save map.yaml/games", 1, "Cannot make it"),
        ("odds sc --attack tnak --defend tank", 1, "Did you mean “tank”?"),
        ("odds sc --attack 0tanks --defend tank", 1, "names no units"),
        ("odds sc --attack 9999tanks --defend tank", 1, "at most 1000 units"),
        ("odds sc --attack tank --defend tank --scenario map.yaml", 1, "not a scenario of sc"),
        ("chekc map.yaml", 2, "Did you mean “check”?"),
        ("--frobnicate", 2, "usage:"),
        ("check", 2, "required"),
        ("export map.yaml", 2, "required"),
        ("export map.yaml -o out.doc", 2, "must end in"),
        ("export map.yaml -o out.png --width 0", 2, "whole number"),
        ("export map.yaml -o out.png --hide names,dragons", 2, "no layer 'dragons'"),
        ("export map.yaml -o out.png --label-size nan", 2, "from 0.6 to 2"),
        ("export map.yaml -o out.png --crop atlantis", 2, "no region or zone 'atlantis'"),
        ("export map.yaml -o out.png --box 5 0 1 9", 2, "LEFT less than RIGHT"),
        ("export map.yaml -o out.png --print-and-play", 2, "must end in .pdf"),
        ("export map.yaml -o out.csv --style antique", 2, "--style is for"),
        ("export map.yaml -o out.png --round 1", 1, "needs a saved game"),
        ("export coasts.yaml -o out.html", 1, "story of a saved game"),
        ("export game.yaml -o out.gif --colour-by zone", 2, "coloured by owner"),
        ("export game.yaml -o out.png --round 999", 1, "no round 999"),
        ("odds chess", 2, "invalid choice"),
        ("odds sc --attack tank", 2, "required"),
        ("simulate banks.yaml --games 0", 2, "whole number"),
        ("simulate banks.yaml --bots genius", 2, "there is no bot"),
        ("simulate coasts.yaml --bots random,random", 2, "one name or 3"),
        ("simulate banks.yaml --option fog=on", 2, "there is no option"),
        ("simulate banks.yaml --option round_limit=soon", 2, "whole number"),
    ],
)
def test_problems_go_to_standard_error_with_their_status(run, line, status, cause):
    ran = run(line)
    assert (ran.status, ran.out) == (status, "")
    assert cause in ran.err
    assert not list(Path().glob("out.*"))


def test_even_a_fault_of_the_program_is_not_a_traceback(run, monkeypatch):
    monkeypatch.setattr(info, "describe", lambda content: 1 / 0)
    ran = run("info map.yaml")
    assert ran.status == 1
    assert ran.err.startswith(
        "marchland: stopped by a fault in Marchland itself (ZeroDivisionError"
    )


def test_a_terminal_that_knows_only_ascii(run):
    assert in_new_process("check", "bad.yaml") == (
        1,
        "",
        "bad.yaml:8: error: ?points? must be a whole number, not ?x?.\n",
    )


def test_the_manuals_examples_run(run):
    manual = (Path(__file__).parents[2] / "docs/reference/commands.md").read_text("utf-8")
    examples = re.findall(r"^marchland (.*)$", manual, re.MULTILINE)
    assert [run("", *shlex.split(example)).status for example in examples] == [0] * 13
