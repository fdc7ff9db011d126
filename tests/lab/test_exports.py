import csv
import json

import pytest
from msgspec.structs import replace

from marchland.cli import main
from marchland.engine.scenario_check import scenario_problems
from marchland.files.storage import load, save
from marchland.lab.results.exports import export_bytes
from marchland.lab.results.tally import Tally
from marchland.lab.simulation import Simulation
from marchland.problems import errors_in
from marchland.rulesets import rulesets
from tests.builders import proposed
from tests.lab.ring_scenarios import lopsided


@pytest.mark.parametrize("ruleset", rulesets().values(), ids=rulesets())
def test_every_game_can_be_traced_replayed_exported_and_nudged(ruleset):
    scenario = proposed(ruleset)
    bots = {seat.id: next(iter(ruleset.bots)) for seat in scenario.seats}
    simulation = Simulation(scenario, bots, 2, 1, 8, records_activity=True)
    tally = Tally(simulation, simulation.outcomes(1))
    assert tally.failures() == []
    assert any(region.holder for region in tally.regions().values())
    assert tally.mean_measures()
    replay = simulation.replay(1)
    assert replay.result == tally.outcomes[1].result
    assert b"Who usually holds each region" in export_bytes(tally, None, ".html")
    helped = ruleset.handicap(scenario, scenario.seats[0].id, 1).scenario
    assert helped != scenario
    assert not errors_in(scenario_problems(helped, ruleset))


def test_the_three_exports_agree_and_names_stay_text(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    scenario = replace(lopsided(), name="<b>$title</b>")
    save(scenario.with_player(replace(scenario.by_id["red"], name="<b>R&D")), tmp_path / "s.yaml")
    line = (
        "simulate s.yaml --games 20 --jobs 1 --json --export r.csv --export r.json --export r.html"
    )
    assert main(line.split()) == 0
    printed = json.loads(capsys.readouterr().out)
    data = json.loads((tmp_path / "r.json").read_bytes())
    rows = list(csv.DictReader((tmp_path / "r.csv").read_text("utf-8-sig").splitlines()))
    page = (tmp_path / "r.html").read_text("utf-8")
    assert data["wins"] == printed["wins"]
    assert [int(row["rounds"]) for row in rows] == [game["rounds"] for game in data["each_game"]]
    assert len(rows) == 20
    assert "peak" not in data["regions"]
    assert "&lt;b&gt;R&amp;D" in page
    assert "&lt;b&gt;$title" in page
    assert not any(mark in page for mark in ("<b>", "<script", "http"))


def test_the_command_saves_a_fix_that_holds(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    save(lopsided(), tmp_path / "s.yaml")
    line = "simulate s.yaml --games 40 --jobs 1 --save-fix fixed.yaml --export r.html"
    assert main(line.split()) == 0
    assert "Not fair. Red" in capsys.readouterr().out
    assert "Red: savings 16 → " in (tmp_path / "r.html").read_text("utf-8")
    assert load("fixed.yaml").content != load("s.yaml").content
