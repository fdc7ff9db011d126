import argparse
from functools import partial

from marchland.cli.helpers import add_json_flag, load_and_warn, print_json, whole_number
from marchland.engine.interface.odds_command import Flag
from marchland.files.formats import scenario_of
from marchland.problems import MarchlandError
from marchland.rulesets import rulesets

HELP = "give the exact odds of a battle"
_LARGEST_NUMBER = 1_000_000


def configure(parser: argparse.ArgumentParser) -> None:
    games = parser.add_subparsers(title="rulesets", metavar="RULESET", required=True)
    for ruleset in rulesets().values():
        if ruleset.odds:
            game = games.add_parser(ruleset.id, help=ruleset.name)
            game.set_defaults(ruleset=ruleset)
            for flag in ruleset.odds.flags:
                _add_flag(game, flag)
            game.add_argument("--scenario", metavar="FILE", help="use this scenario's tables")
            add_json_flag(game)


def _add_flag(parser: argparse.ArgumentParser, flag: Flag) -> None:
    add = partial(parser.add_argument, f"--{flag.name}", dest=flag.name, help=flag.help)
    if flag.kind is bool:
        add(action="store_true")
    elif flag.kind is int:
        add(type=whole_number(0, _LARGEST_NUMBER), default=0, metavar=flag.metavar or "N")
    else:
        add(required=True, metavar=flag.metavar or None)


def run(arguments: argparse.Namespace) -> int:
    ruleset = arguments.ruleset
    scenario = scenario_of(load_and_warn(arguments.scenario)) if arguments.scenario else None
    if scenario and scenario.ruleset != ruleset.id:
        raise MarchlandError(f"{arguments.scenario} is not a scenario of {ruleset.id}.")
    answer = ruleset.odds.answer(vars(arguments), scenario)
    if arguments.json:
        print_json(answer.figures)
    else:
        print(answer.text)
    return 0
