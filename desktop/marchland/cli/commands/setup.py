import argparse
from pathlib import Path

from marchland.cli.helpers import (
    load_and_warn,
    require_output_folder,
    require_output_name,
    save_document,
    whole_number,
)
from marchland.cli.simulation_output import ProgressLine, add_jobs_flag, print_failures, print_fix
from marchland.engine.auto_setup import convert_scenario, ready_to_deal
from marchland.engine.game import Game
from marchland.engine.house_rules.suggestions import describe_new_rules
from marchland.engine.interface.ruleset import Ruleset
from marchland.engine.scenario import Scenario
from marchland.engine.scenario_check import scenario_problems
from marchland.files.formats import kind_of
from marchland.lab.fix_search import NoFixError, suggest_fix
from marchland.lab.results.tally import Tally
from marchland.lab.simulation import MAX_GAMES, USUAL_GAMES, USUAL_ROUNDS, Simulation
from marchland.lab.worker_pool import WorkerPool
from marchland.mapping.model import Map
from marchland.problems import MarchlandError, ProblemsError, errors_in, one_line
from marchland.rulesets import rulesets
from marchland.text import pluralise

HELP = "set a map up for a game, and even it out by bot games if asked"


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE", help="a map, or a scenario whose start is to be completed")
    add("--ruleset", metavar="ID", choices=list(rulesets()), help="(the scenario's, or sc)")
    add("--players", metavar="N", type=whole_number(1, 999), help="(the scenario's, or up to 4)")
    add(
        "--seed",
        metavar="S",
        type=whole_number(0, 10**20),
        default=1,
        help="picks among the good sets of homelands, and seeds the games (1)",
    )
    add("--balance", action="store_true", help="even out the wins by bot games")
    add(
        "--games",
        metavar="N",
        type=whole_number(1, MAX_GAMES),
        default=USUAL_GAMES,
        help=f"fresh games that prove the balance; the search plays three times as many ({USUAL_GAMES})",
    )
    add_jobs_flag(parser)
    add("-o", "--output", metavar="SCENARIO", type=Path, required=True)


def run(arguments: argparse.Namespace) -> int:
    require_output_name(arguments, arguments.output, "scenario")
    require_output_folder(arguments.output)
    given, ruleset = _under_its_ruleset(arguments)
    starts = list(ruleset.setups(ready_to_deal(given, ruleset, arguments.players or 0)))
    scenario = starts.pop((arguments.seed - 1) % len(starts))
    if errors := errors_in(scenario_problems(scenario, ruleset)):
        raise ProblemsError(errors)
    if turned_on := describe_new_rules(given, scenario):
        print(one_line(turned_on))
    has_failures = False
    if arguments.balance:
        scenario, has_failures = _balanced(arguments, scenario, starts)
    save_document(scenario, arguments.output)
    players = pluralise(len(scenario.seats), "player")
    print(one_line(f"Wrote {arguments.output}: {ruleset.name} for {players}"))
    return int(has_failures)


def _under_its_ruleset(arguments: argparse.Namespace) -> tuple[Scenario, Ruleset]:
    content = load_and_warn(arguments.file)
    if isinstance(content, Game) or not isinstance(content, Map | Scenario):
        raise MarchlandError(f"{arguments.file} is a {kind_of(content)}, not a map or a scenario.")
    scenario = Scenario(map=content) if isinstance(content, Map) else content
    ruleset = rulesets()[arguments.ruleset or scenario.ruleset or next(iter(rulesets()))]
    wanted, fewest, most = arguments.players, ruleset.seats[0], ruleset.seats[-1]
    if wanted and not fewest <= wanted <= most:
        arguments.usage_error(f"{ruleset.name} takes {fewest} to {most} players")
    if len(scenario.seats) > (wanted or most):
        raise MarchlandError(
            f"{arguments.file} has {len(scenario.seats)} players, more than {wanted or most}. "
            "Remove some in the editor first."
        )
    is_converted = ruleset.id != scenario.ruleset
    return convert_scenario(scenario, ruleset) if is_converted else scenario, ruleset


def _balanced(
    arguments: argparse.Namespace, scenario: Scenario, other_starts: list[Scenario]
) -> tuple[Scenario, bool]:
    """Return the evenest scenario that was found, and whether any game failed."""
    usual = next(iter(rulesets()[scenario.ruleset].bots))
    bots = dict.fromkeys((seat.id for seat in scenario.seats), usual)
    tally = Tally(Simulation(scenario, bots, arguments.games, arguments.seed, USUAL_ROUNDS))
    progress = ProgressLine()
    try:
        with WorkerPool(arguments.jobs if arguments.jobs > 1 else 0) as pool:
            fix = suggest_fix(tally, pool, progress.show_search, other_starts)
    except NoFixError as error:
        progress.clear()
        print(one_line(str(error)))
        return scenario, False
    progress.clear()
    print_fix(fix)
    print_failures(fix.failures)
    return fix.scenario if fix.holds else scenario, bool(fix.failures)
