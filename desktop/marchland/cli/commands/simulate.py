import argparse
import secrets
import sys
import tempfile
from pathlib import Path

from msgspec.structs import replace

from marchland.cli.helpers import (
    add_json_flag,
    print_error,
    print_json,
    require_output_folder,
    require_output_name,
    save_document,
    whole_number,
    write_output,
)
from marchland.cli.simulation_output import (
    ProgressLine,
    add_jobs_flag,
    print_failures,
    print_fix,
    print_tally,
)
from marchland.engine.scenario import Scenario
from marchland.engine.scenario_check import scenario_problems
from marchland.files.formats import kind_of
from marchland.files.saving.disk import file_error
from marchland.files.saving.replaced_files import store_for
from marchland.files.storage import load
from marchland.files.yaml.nodes import field_name
from marchland.lab.fix_search import NoFixError, suggest_fix
from marchland.lab.results.exports import ENDINGS, export_bytes
from marchland.lab.results.json_csv import fix_figures, tally_figures
from marchland.lab.results.tally import Tally
from marchland.lab.simulation import MAX_GAMES, MAX_ROUNDS, USUAL_ROUNDS, Simulation
from marchland.lab.worker_pool import WorkerPool
from marchland.problems import MarchlandError, ProblemsError, errors_in, one_line
from marchland.rulesets import rulesets
from marchland.text import join_words, pluralise

HELP = "let bots play a scenario many times, to see whether it is fair"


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
    add_jobs_flag(parser)
    add("--save", metavar="DIR", type=Path, help="save each game in DIR")
    add(
        "--option",
        metavar="KEY=VALUE",
        action="append",
        default=[],
        help="change one of the scenario's options",
    )
    add(
        "--export",
        metavar="FILE",
        type=Path,
        action="append",
        default=[],
        help="write the results as .html, .csv or .json",
    )
    add("--fix", action="store_true", help="search for small changes that even out the wins")
    add("--save-fix", metavar="FILE", type=Path, help="like --fix, and save the changed scenario")
    add_json_flag(parser)


def run(arguments: argparse.Namespace) -> int:
    for path in arguments.export:
        if path.suffix.lower() not in ENDINGS:
            arguments.usage_error(f"--export must end in {join_words(ENDINGS, 'or')}")
    if arguments.save_fix:
        require_output_name(arguments, arguments.save_fix, "scenario")
    simulation = _simulation(arguments)
    wants_fix = arguments.fix or arguments.save_fix
    tally, progress = Tally(simulation), ProgressLine()
    fix, no_fix, copies = None, "", 0
    with WorkerPool(arguments.jobs if min(arguments.jobs, arguments.games) > 1 else 0) as pool:
        for outcome in pool.play(simulation):
            tally.add(outcome)
            copies += outcome.replaced_a_file
            progress.show(f"Played {tally.games} of {simulation.games}")
        progress.clear()
        if not arguments.json:
            print_tally(tally)
        try:
            if wants_fix:
                fix = suggest_fix(tally, pool, progress.show_search)
        except NoFixError as error:
            no_fix = str(error)
        progress.clear()
    if arguments.json:
        found = {"fix": fix and fix_figures(fix), "no_fix": no_fix or None} if wants_fix else {}
        print_json(tally_figures(tally) | found)
    elif fix:
        print_fix(fix)
    elif no_fix:
        print(f"\n{one_line(no_fix)}")
    failures = [*tally.failures(), *(fix.failures if fix else ())]
    print_failures(failures)
    if copies:
        print_error(
            f"This replaced {pluralise(copies, 'file')}, kept in {store_for(arguments.save)}"
        )
    for path in arguments.export:
        write_output(path, export_bytes(tally, fix, path.suffix.lower()))
    if arguments.save_fix and fix and fix.holds:
        save_document(fix.scenario, arguments.save_fix)
    elif arguments.save_fix:
        print(f"With no fix that holds, {arguments.save_fix} was not written.", file=sys.stderr)
    return 1 if failures else 0


def _simulation(arguments: argparse.Namespace) -> Simulation:
    scenario = _scenario(arguments)
    bots = _bots(arguments, scenario)
    if arguments.save:
        try:
            arguments.save.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise file_error("make", arguments.save, error) from None
    for path in filter(None, (*arguments.export, arguments.save_fix)):
        require_output_folder(path)
    return Simulation(
        scenario,
        bots,
        arguments.games,
        arguments.seed,
        arguments.max_rounds,
        arguments.save,
        rotates=arguments.rotate,
        records_activity=bool(arguments.export),
        failures=arguments.save
        or Path(tempfile.gettempdir()) / f"marchland-failed-{secrets.token_hex(6)}",
    )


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
            arguments.usage_error(
                f"there is no option {key!r}; use {join_words(list(declared), 'or')}"
            )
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
        arguments.usage_error(f"there is no bot {unknown[0]!r}; use {join_words(known, 'or')}")
    if len(names) not in (1, len(players)):
        arguments.usage_error(f"--bots takes one name or {len(players)}, one for each seat")
    return {player.id: names[seat % len(names)] for seat, player in enumerate(players)}
