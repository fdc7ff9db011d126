"""What the commands write is what its name says and can be read, and what it replaces is kept."""

import os
import re
from datetime import datetime
from pathlib import Path

import pytest
from msgspec.structs import replace

from marchland.cli.commands import atlas
from marchland.files.formats import kind_of
from marchland.files.saving import replaced_files
from marchland.files.storage import load, save
from tests.builders import coasts, grid_map, random_game
from tests.files.mail.helpers import new_game


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch, _own_home):
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("MARCHLAND_HOME", str(folder))
    return folder


def copies_in(home):
    return sorted(home.glob("replaced/*/*/*/*"))


@pytest.mark.parametrize(
    ("command", "name"),
    [
        ("export map.yaml -o", "war.yaml"),
        ("export map.yaml -o", "counties.geojson"),
        ("export map.yaml -o", "sketch.png"),
        ("import made.geojson -o", "mine.map.yaml"),
        ("simulate coasts.yaml --games 1 --max-rounds 2 --export", "notes.csv"),
    ],
)
def test_a_replaced_file_is_kept_and_the_command_says_where(run, qapp, home, command, name):
    run("export map.yaml -o made.geojson")
    Path(name).write_bytes(b"a year's work")
    before = set(Path().iterdir())
    ran = run(command, name)
    copy = Path(re.search("is kept as (.*)", ran.err)[1])
    assert (ran.status, copy.read_bytes(), copies_in(home)) == (0, b"a year's work", [copy])
    assert Path(name).read_bytes() != b"a year's work"
    assert set(Path().iterdir()) == before


def test_saved_bot_games_and_packets_are_kept(run, home):
    simulate = "simulate coasts.yaml --games 2 --max-rounds 2 --jobs 1 --save games --seed"
    assert "replaced" not in run(simulate, "1").err
    first = Path("games/game-0002.game.yaml").read_bytes()
    assert f"This replaced 2 files, kept in {home}" in run(simulate, "2").err
    assert first in map(Path.read_bytes, copies_in(home))
    for seed in (1, 2):
        save(new_game(seed), Path("war.game.yaml"))
        ran = run("mail out war.game.yaml -o post")
    assert re.search(r"is kept as .*red-.*packet\.yaml", ran.err)


def test_writing_the_same_again_keeps_nothing(run, home):
    for _ in range(2):
        assert run("export map.yaml -o out.csv").err == ""
    assert copies_in(home) == []


def test_a_script_that_exports_again_and_again_never_pushes_out_the_first_file(run, home):
    Path("out.csv").write_bytes(b"a year's work")
    for points in range(20):
        save(grid_map("a b", a=points), Path("draft.yaml"))
        assert run("export draft.yaml -o out.csv").status == 0
    assert len(copies_in(home)) == 1 + replaced_files.MAX_VERSIONS
    assert copies_in(home)[0].read_bytes() == b"a year's work"


@pytest.mark.parametrize(("bound", "value"), [("MAX_STORE_FILES", 4), ("MAX_STORE_BYTES", 40)])
def test_the_store_is_bounded_at_the_cost_of_the_most_crowded_folder(
    tmp_path, home, monkeypatch, bound, value
):
    monkeypatch.setattr(replaced_files, bound, value)
    started = datetime.now()
    for name in ("work/precious", *(f"bulk/{number}" for number in range(9))):
        (path := tmp_path / name).parent.mkdir(exist_ok=True)
        path.write_bytes(b"ten bytes.")
        replaced_files.write_keeping_copy(path, b"new")
    replaced_files.prune(started)
    assert len(copies_in(home)) == 10
    replaced_files.prune(datetime.max)
    assert {copy.name for copy in copies_in(home)} == {"precious", "6", "7", "8"}
    assert len(list(home.glob("replaced/*/*"))) == 4


def test_a_file_that_cannot_be_kept_is_not_replaced(run, home):
    (home / "replaced").write_text("in the way")
    Path("out.csv").write_bytes(b"a year's work")
    ran = run("export map.yaml -o out.csv")
    assert (ran.status, Path("out.csv").read_bytes()) == (1, b"a year's work")
    assert "no copy of it can be kept" in ran.err


@pytest.mark.parametrize(
    ("source", "name", "kind"),
    [
        ("game.yaml", "share.scenario.yaml", "scenario"),
        ("game.yaml", "Share.Scenario.YML", "scenario"),
        ("game.yaml", "scenario.yaml", "scenario"),
        ("game.yaml", "board.map.yaml", "map"),
        ("game.yaml", "copy.yaml", "game"),
        ("coasts.yaml", "board.map.yaml", "map"),
    ],
)
def test_export_writes_the_part_that_the_name_says(run, source, name, kind):
    assert run("export", source, "-o", name).status == 0
    assert kind_of(load(name).content) == kind
    assert ("seed" in Path(name).read_text("utf-8")) == (kind == "game")


def test_a_scenario_from_a_game_is_the_one_that_it_began_with(run):
    run("export game.yaml -o share.scenario.yaml")
    assert load("share.scenario.yaml").content == coasts()


@pytest.mark.parametrize(
    ("command", "name"),
    [
        ("export map.yaml -o", "war.game.yaml"),
        ("export map.yaml -o", "war.scenario.yaml"),
        ("export game.yaml -o", "red.orders.yaml"),
        ("import made.geojson -o", "x.png"),
        ("import made.geojson -o", "x.game.yaml"),
        ("atlas Andorra -o", "x.geojson"),
        ("mail in great.yaml --force -o", "x.scenario.yaml"),
        ("simulate coasts.yaml --save-fix", "x.csv"),
    ],
)
def test_a_name_for_another_kind_of_file_is_refused(run, command, name):
    save(new_game(), Path("great.yaml"))
    save(random_game(2), Path(name))
    before = Path(name).read_bytes()
    ran = run(command, name)
    assert (ran.status, Path(name).read_bytes()) == (2, before)
    assert f"“{name}” is a name for" in ran.err


def test_a_command_writes_nothing_that_it_would_not_read(run, monkeypatch):
    map_ = grid_map("a b")
    unreadable = replace(map_, regions=(replace(map_.regions[0], points=10**6), map_.regions[1]))
    monkeypatch.setattr(atlas, "atlas_map", lambda *_: (unreadable, []))
    before = Path("map.yaml").read_bytes()
    ran = run("atlas Andorra -o map.yaml")
    assert (ran.status, Path("map.yaml").read_bytes()) == (1, before)
    assert "could not be opened again. “points”" in ran.err


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="This system has no named pipes in folders.")
def test_a_pipe_is_not_replaced_by_a_file(run):
    os.mkfifo("pipe.yaml")
    ran = run("export map.yaml -o pipe.yaml")
    assert (ran.status, Path("pipe.yaml").is_fifo()) == (1, True)
    assert "a device or a pipe" in ran.err


@pytest.mark.parametrize(
    "name", ["a.scenario (1).yaml", "a.scenario - Copy.yaml", "a.scenario-2.yml"]
)
def test_the_name_of_a_copy_still_says_scenario(run, name):
    assert run("export game.yaml -o", name).status == 0
    assert "format: marchland-scenario" in Path(name).read_text("utf-8")
