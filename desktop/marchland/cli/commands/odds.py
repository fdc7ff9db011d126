import argparse

from marchland.cli.common import add_json_flag, load_and_warn, print_json
from marchland.files.formats import scenario_of
from marchland.problems import MarchlandError
from marchland.rulesets import rulesets

HELP = "give the exact odds of a battle"


def configure(parser: argparse.ArgumentParser) -> None:
    games = parser.add_subparsers(title="rulesets", metavar="RULESET", required=True)
    for ruleset in rulesets().values():
        if ruleset.odds:
            game = games.add_parser(ruleset.id, help=ruleset.name)
            game.set_defaults(ruleset=ruleset)
            for flag, text in ruleset.odds.flags.items():
                game.add_argument(f"--{flag}", dest=flag, required=True, help=text)
            game.add_argument("--scenario", metavar="FILE", help="use this scenario's tables")
            add_json_flag(game)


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
