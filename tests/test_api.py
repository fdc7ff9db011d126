"""The API is a promise: a change that fails the first two tests breaks other people's code."""

import inspect
import json
import os
import re
import shlex
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from marchland import api
from marchland.resources import DOCS

MANUAL = (DOCS / "api.md").read_text("utf-8")
TITLED = "name author description license"
# Each function's parameters, and each type's members. Those before a `|` may be given by position.
PROMISED = {
    "load": "file",
    "check": "file",
    "save": "content path",
    "start": "scenario seed",
    "Map": f"{TITLED} regions zones links blocked sites wrap squared_paper background projection "
    "by_id neighbours",
    "Region": "id shape name kind points zones terrain numbers label title",
    "Scenario": f"{TITLED} ruleset map briefing options players tables by_id seats",
    "Player": "id name colour nation minor bot money headquarters homeland regions forces title owned",
    "Game": "to_act result view(player) play(player,action)",
    "Problem": "message severity path regions file line |",
    "MarchlandError": "",
    "ProblemsError": "",
    "IllegalActionError": "",
    "EditError": "",
    "Ruleset": "options tables_type migrations odds house_rules rules(scenario) check(scenario) "
    "propose(scenario) default_tables() broken_tables(tables) pieces(scenario)",
    "Rules": "start(dice) to_act(state) actions(state,player) apply(state,player,action,dice) "
    "view(state,player) round(state) result(state) position(view) why_impossible(state) "
    "action_text(view,player,action) action_regions(view,player,action) house_rule_host(state)",
    "HouseRuleSupport": "meanings measures",
    "HouseRuleReferee": "begin_round(host,dice) end_round(host) scenario_now(memory) "
    "why_impossible(memory)",
    "HouseRuleHost": "round() survivors() holders() measure(test,player) add_money(player,amount) "
    "hand_over(region,player) add_forces(region,player,units)",
    "HouseRuleState": "",
    "Measure": "test phrase |",
    "Dice": "roll(sides,purpose)",
    "RandomBot": "plan(view,player,random)",
    "Tables": "",
    "TableSwitch": "option is_on turn|",
    "Option": "key label help default minimum maximum choices",
    "Event": "kind player text detail regions faces figures audience |",
    "Result": "winners reason |",
    "Position": "owners counters |",
    "Counter": "player symbol count |",
    "Piece": "id name symbol stands_on |",
    "Migration": "scenario state action |",
    "Flag": "name help kind |",
    "OddsCommand": "flags answer |",
    "OddsAnswer": "text figures |",
}


def takes(function, names):
    """Whether it has these parameters first, and needs no others."""
    found = [it for it in inspect.signature(function).parameters.values() if it.name != "self"]
    is_optional = all(it.default is not it.empty for it in found[len(names) :])
    return [it.name for it in found[: len(names)]] == names and is_optional


def test_the_promised_names_are_there_and_described():
    assert sorted(api.__all__) == sorted(PROMISED)
    for name, members in PROMISED.items():
        assert re.search(f"`{name}[`(]", MANUAL), name
        value = getattr(api, name)
        if inspect.isfunction(value) or members.endswith("|"):
            assert takes(value, members.rstrip("|").split()), name
            continue
        for member, bracket, parameters in (it.partition("(") for it in members.split()):
            found = getattr(value, member)
            assert not bracket or takes(found, re.findall(r"\w+", parameters)), (name, member)


def test_an_outside_ruleset_has_nothing_new_to_provide():
    assert api.Ruleset.__abstractmethods__ == {"rules", "check", "propose"}
    optional = {"action_text", "action_regions", "house_rule_host"}
    required = set(re.findall(r"(\w+)\(", PROMISED["Rules"])) - optional
    assert api.Rules.__abstractmethods__ == required


def test_refusals(tmp_path):
    (path := tmp_path / "bad.yaml").write_text("format: marchland-map\nregions: 3\n", "utf-8")
    assert [(problem.line, problem.severity) for problem in api.check(path)] == [(2, "error")]
    with pytest.raises(api.ProblemsError, match="must be a list"):
        api.load(path)
    with pytest.raises(api.ProblemsError, match="needs a scenario"):
        api.start(api.load("notebook"), 1)


def python(folder, *arguments):
    paths = [str(folder), str(Path(api.__file__).parents[1])]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(paths), "PYTHONUTF8": "1"}
    command = [sys.executable, *arguments]
    ran = subprocess.run(
        command, cwd=folder, env=environment, capture_output=True, encoding="utf-8"
    )
    assert ran.returncode == 0, ran.stderr
    return ran


def test_the_script_runs_without_qt(tmp_path):
    script = re.search(r"```python\n(.*?)```", MANUAL, re.DOTALL)[1]
    ran = python(tmp_path, "-c", f"{script}import sys; assert 'PySide6' not in sys.modules")
    assert ran.stdout.splitlines()[-1] == "[]"
    game = api.load(tmp_path / "first.game.yaml")
    assert (len(game.history), {player.money for player in game.scenario.players}) == (2, {20})


def install_the_manuals_package(tmp_path, more_entries):
    for name, text in re.findall(r"^`([\w.]+)`:\n\n```\w+\n(.*?)```", MANUAL, re.DOTALL | re.M):
        (tmp_path / name).write_text(text, "utf-8")
    # What pip makes of the entry point.
    project = tomllib.loads((tmp_path / "pyproject.toml").read_text("utf-8"))["project"]
    ((group, entries),) = project["entry-points"].items()
    entries |= more_entries
    (installed := tmp_path / "land_grab-1.0.dist-info").mkdir()
    (installed / "METADATA").write_text("Name: land-grab\n", "utf-8")
    lines = [f"[{group}]", *(f"{name} = {target}" for name, target in entries.items())]
    (installed / "entry_points.txt").write_text("\n".join(lines), "utf-8")


def test_a_ruleset_from_another_package(tmp_path):
    harmless = {"broken": "nowhere:Nothing", "twin": "marchland.rulesets.sc.ruleset:ScRuleset"}
    install_the_manuals_package(tmp_path, harmless)
    commands = re.findall(r"^(marchland .*)$", MANUAL, re.MULTILINE)
    checked, _, _ = (python(tmp_path, "-m", *shlex.split(command)) for command in commands)
    assert "nowhere:Nothing is left out" in checked.stderr
    assert "the id 'sc' is taken" in checked.stderr
    info = json.loads(
        python(tmp_path, "-m", "marchland", "info", "games/game-0004.game.yaml", "--json").stdout
    )
    owners = [region["owner"] for region in info["regions"] if region["owner"]]
    assert (info["ruleset"], info["round"]) == ("land-grab", 8)
    assert owners.count(info["winners"][0]) >= len(owners) / 2 > 1


TEAM_GAMES = """
from msgspec.structs import replace
from marchland import api

scenario = api.load("teams.scenario.yaml")
rules, state = (game := api.start(scenario, 1)).rules, game.state
assert api.check("teams.scenario.yaml") == []
state.owners |= {it.id: "middle" for it in scenario.map.regions if "germany" in it.zones}
while not game.result:
    game.play(game.to_act[0], rules.actions(game.state, game.to_act[0])[0])
print(game.result.winners, rules.round(game.state))

zones = tuple(replace(it, bonus=9 * (it.id == "germany")) for it in scenario.map.zones)
bonuses = replace(scenario.house_rules, victory=(), zone_bonuses=True)
scenario = replace(scenario, map=replace(scenario.map, zones=zones), house_rules=bonuses)
print(api.start(scenario, 1).rules.score(game.state, "middle") - rules.score(game.state, "middle"))
"""


def test_an_outside_ruleset_takes_house_rules(tmp_path):
    install_the_manuals_package(tmp_path, {"team-grab": "team_grab:TeamGrab"})
    assert python(tmp_path, "-c", TEAM_GAMES).stdout.splitlines() == ["('middle',) 1", "9"]

    def run(command):
        return python(tmp_path, "-m", "marchland", *command.split()).stdout

    lab = json.loads(run("simulate teams.scenario.yaml --games 6 --jobs 1 --save games --json"))
    assert list(lab["by_side"]) == ["allies", "middle"]
    assert lab["by_side"]["allies"]["wins"] == 2 * lab["wins"]["west"] > 0
    run("verify games/game-0001.game.yaml")
    info = run("info games/game-0001.game.yaml")
    assert "Team Allies wins by holding 12 regions for 2 rounds." in info
