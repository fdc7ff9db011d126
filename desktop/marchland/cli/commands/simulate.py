import argparse
import os
import sys
import time
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

from msgspec.structs import replace

from marchland.cli.common import add_json_flag, print_json, print_table, whole_number
from marchland.engine.checks import scenario_problems
from marchland.engine.scenario import Scenario
from marchland.files.disk import failure
from marchland.files.formats import kind_of
from marchland.files.nodes import field_name
from marchland.files.storage import load
from marchland.lab.playout import Outcome
from marchland.lab.simulation import MAX_GAMES, Simulation, summarise
from marchland.problems import MarchlandError, ProblemsError, errors_in
from marchland.rulesets import rulesets
from marchland.words import counted, listed

HELP = "let bots play a scenario many times"


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("scenario", metavar="SCENARIO")
    add("--games", metavar="N", type=whole_number(1, MAX_GAMES), default=100, help="(100)")
    add("--seed", metavar="S", type=whole_number(0, 10**20), default=1, help="(1)")
    add("--bots", metavar="A,B,…", help="a bot for each seat in order, or one for all")
    add(
        "--max-rounds",
        metavar="R",
        type=whole_number(1, 100_000),
        default=200,
        help="stop a game after R rounds (200)",
    )
    add(
        "--jobs",
        metavar="J",
        type=whole_number(1, 256),
        default=os.cpu_count() or 1,
        help="processes (one a core)",
    )
    add("--save", metavar="DIR", type=Path, help="save each game in DIR")
    add(
        "--option",
        metavar="KEY=VALUE",
        action="append",
        default=[],
        help="change one of the scenario's options",
    )
    add_json_flag(parser)


def run(arguments: argparse.Namespace) -> int:
    scenario = _scenario(arguments)
    bots = _bots(arguments, scenario)
    if arguments.save:
        try:
            arguments.save.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise failure("make", arguments.save, error) from None
    simulation = Simulation(
        scenario, bots, arguments.games, arguments.seed, arguments.max_rounds, arguments.save
    )
    outcomes = list(_with_progress(simulation.outcomes(arguments.jobs), arguments.games))
    summary = summarise(scenario, outcomes)
    if arguments.json:
        print_json(asdict(summary))
        return 0
    games = counted(summary.games, "game")
    print(f"{summary.finished} of {games} finished. Median rounds: {summary.median_rounds:g}")
    rows = [[p.title, bots[p.id], f"{summary.wins[p.id]:.4g}"] for p in scenario.seats]
    print_table([["Player", "Bot", "Wins"], *rows])
    return 0


def _scenario(arguments: argparse.Namespace) -> Scenario:
    loaded = load(arguments.scenario)
    scenario = loaded.content
    if not isinstance(scenario, Scenario):
        raise MarchlandError(
            f"{arguments.scenario} is a {kind_of(scenario)}, and bots need a scenario."
        )
    ruleset = rulesets()[scenario.ruleset]
    declared = {option.key: option for option in ruleset.options}
    options = dict(scenario.options)
    for setting in arguments.option:
        key, _, value = setting.partition("=")
        if field_name(key) not in declared:
            arguments.usage_error(f"there is no option {key!r}; use {listed(list(declared), 'or')}")
        try:
            options[field_name(key)] = declared[field_name(key)].parse(value)
        except MarchlandError as error:
            arguments.usage_error(str(error))
    scenario = replace(scenario, options=options)
    if errors := errors_in(scenario_problems(scenario, ruleset)):
        raise ProblemsError(loaded.located(errors))
    for warning in loaded.warnings:
        print(warning, file=sys.stderr)
    return scenario


def _bots(arguments: argparse.Namespace, scenario: Scenario) -> dict[str, str]:
    known, players = list(rulesets()[scenario.ruleset].bots), scenario.seats
    if arguments.bots is None:
        return {player.id: player.bot or known[0] for player in players}
    names = [name.strip().casefold() for name in arguments.bots.split(",")]
    if unknown := [name for name in names if name not in known]:
        arguments.usage_error(f"there is no bot {unknown[0]!r}; use {listed(known, 'or')}")
    if len(names) not in (1, len(players)):
        arguments.usage_error(f"--bots takes one name or {len(players)}, one for each seat")
    return {player.id: names[seat % len(names)] for seat, player in enumerate(players)}


def _with_progress(outcomes: Iterator[Outcome], total: int) -> Iterator[Outcome]:
    """A terminal gets one line that counts up; a log gets a line every few seconds."""
    is_terminal, last = sys.stderr.isatty(), time.monotonic()
    for done, outcome in enumerate(outcomes, 1):
        if is_terminal or time.monotonic() - last > 5:
            end = "\r" if is_terminal and done < total else "\n"
            print(f"Played {done} of {total}", end=end, file=sys.stderr, flush=True)
            last = time.monotonic()
        yield outcome
