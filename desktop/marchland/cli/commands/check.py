import argparse
import sys
from pathlib import Path

from marchland.cli.common import add_json_flag, print_json
from marchland.files.mail.returns import is_return, orders_problems
from marchland.files.storage import load
from marchland.problems import Problem, ProblemsError, errors_in
from marchland.words import counted

HELP = "report every problem in maps, scenarios, games or packets"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE")
    add_json_flag(parser)


def run(arguments: argparse.Namespace) -> int:
    everything: list[Problem] = []
    for name in arguments.files:
        try:
            problems = (
                orders_problems(Path(name)) if is_return(Path(name)) else load(name).findings()
            )
        except ProblemsError as error:
            problems = list(error.problems)
        everything += problems
        for problem in problems:
            print(problem, file=sys.stderr)
        if not arguments.json and not errors_in(problems):
            print(f"{name}: ok" + (f", {counted(len(problems), 'warning')}" if problems else ""))
    if arguments.json:
        keys = ("file", "line", "severity", "message")
        print_json([{key: getattr(problem, key) for key in keys} for problem in everything])
    return 1 if errors_in(everything) else 0
