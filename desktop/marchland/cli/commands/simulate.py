import argparse
import secrets
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

from msgspec.structs import replace

from marchland.cli.common import add_json_flag, print_json, print_table, whole_number
from marchland.engine.checks import scenario_problems
from marchland.engine.scenario import Scenario
from marchland.files.disk import failure
from marchland.files.formats import kind_of
from marchland.files.nodes import field_name
from marchland.files.storage import load
from marchland.lab.crew import cores
from marchland.lab.figures import figures_of
from marchland.lab.playout import Outcome
from marchland.lab.shares import Share
from marchland.lab.simulation import MAX_GAMES, MAX_ROUNDS, USUAL_ROUNDS, Simulation
from marchland.lab.tally import Tally
from marchland.lab.verdict import percent, remarks_on, verdict_of
from marchland.problems import MarchlandError, ProblemsError, errors_in, one_line
from marchland.rulesets import rulesets
from marchland.words import counted, listed

HELP = "let bots play a scenario many times"


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("scenario", metavar="SCENARIO")
    add("--games", metavar="N", type=whole_number(1, MAX_GAMES), default=100, help="(100)")
    add("--seed", metavar="S", type=whole_number(0, 10**20), default=1, help="(1)")
    add("--bots", metavar="A,B,…", help="a bot for each seat in order, or one for all")
    add("--rotate", action="store_true", help="move the bots on by one seat with each game")
    add(
        "--max-rounds",
        metavar="R",
        type=whole_number(1, MAX_ROUNDS),
        default=USUAL_ROUNDS,
        help=f"stop a game after R rounds ({USUAL_ROUNDS})",
    )
    add(
        "--jobs",
        metavar="J",
        type=whole_number(1, 256),
        default=cores(),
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
        scenario,
        bots,
        arguments.games,
        arguments.seed,
        arguments.max_rounds,
        arguments.save,
        rotates=arguments.rotate,
        failures=Path(tempfile.gettempdir()) / f"marchland-failed-{secrets.token_hex(6)}",
    )
    tally = Tally(simulation, _with_progress(simulation.outcomes(arguments.jobs), arguments.games))
    if arguments.json:
        print_json(figures_of(tally))
    else:
        _print_tally(tally)
    for number, outcome in tally.failures():
        kept = f"Saved as {outcome.saved}" if outcome.saved else "It could not be saved."
        report = f"Game {number} failed in round {outcome.rounds}: {outcome.failure} {kept}"
        print(one_line(report), file=sys.stderr)
    return 1 if tally.failures() else 0


def _print_tally(tally: Tally) -> None:
    summary, verdict, simulation = tally.summary(), verdict_of(tally), tally.simulation
    games = counted(summary.games, "game")
    print(f"{summary.finished} of {games} finished. Median rounds: {summary.median_rounds:g}")
    bots = ["each in turn" if simulation.rotates else bot for bot in simulation.bots.values()]
    _print_shares("Player", tally.by_seat(), "Bot", bots)
    if len(shares := tally.by_bot()) > 1:
        _print_shares("Bot", shares, "Even share", [percent(share.even) for share in shares])
    print()
    for line in (f"{verdict.headline}. {verdict.reason}", *remarks_on(tally)):
        print(one_line(line))


def _print_shares(title: str, shares: Sequence[Share], heading: str, notes: Sequence[str]) -> None:
    rows = [
        [
            s.name,
            note,
            f"{round(s.wins, 2):g}",
            percent(s.rate),
            " to ".join(map(percent, s.interval())),
        ]
        for s, note in zip(shares, notes, strict=True)
    ]
    print()
    print_table([[title, heading, "Wins", "Share", "95% interval"], *rows])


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
