import pytest

from marchland.cli import main
from marchland.files.storage import load, save
from tests.builders import grid_map, sc_scenario, seat
from tests.lab.ring_scenarios import lopsided


@pytest.fixture(autouse=True)
def _folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    save(grid_map("a b c d e f", "g h i j k l", "m n o p q r", "s t u v w ~x"), tmp_path / "m.yaml")


def set_up(line):
    assert main(["setup", *line.split(), "-o", "out.yaml"]) == 0
    assert main(["check", "out.yaml"]) == 0
    return load("out.yaml").content


@pytest.mark.parametrize("ruleset", ["sc", "world-war-x", "districts", "great-war"])
def test_a_map_is_set_up_for_any_game(ruleset):
    scenario = set_up(f"m.yaml --ruleset {ruleset} --players 3")
    assert (scenario.ruleset, len(scenario.seats)) == (ruleset, 3)


def test_the_seed_picks_the_homelands_and_given_ones_stay(tmp_path):
    starts = [set_up(f"m.yaml --seed {seed}").players for seed in (1, 2, 1)]
    assert starts[0] == starts[2] != starts[1]
    save(sc_scenario(load("m.yaml").content, seat("red", "i")), tmp_path / "s.yaml")
    assert set_up("s.yaml --players 3").by_id["red"].headquarters == "i"


def test_balance_evens_the_start_out_and_tells_the_proof(tmp_path, capsys):
    save(lopsided(), tmp_path / "s.yaml")
    red, blue = set_up("s.yaml --balance --games 60 --jobs 1").players
    assert abs(red.money - blue.money) <= 2
    assert "In 60 fresh games a seat won" in capsys.readouterr().out


def test_what_cannot_be_set_up_is_refused_and_nothing_is_written(tmp_path, capsys):
    assert main(["setup", "sc-europe", "--players", "3", "-o", "out.yaml"]) == 1
    assert "has 4 players, more than 3" in capsys.readouterr().err
    assert main(["setup", "m.yaml", "--balance", "-o", "nowhere/out.yaml"]) == 1
    assert not (tmp_path / "out.yaml").exists()
