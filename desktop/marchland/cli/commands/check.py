import argparse
import sys

from marchland.cli.file_arguments import expand_files
from marchland.cli.helpers import add_json_flag, print_json
from marchland.files.readers.check_file import check_file
from marchland.problems import Problem, errors_in
from marchland.text import pluralise

HELP = "report every problem in maps, scenarios, games or packets"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="may have * and ?")
    add_json_flag(parser)


def run(arguments: argparse.Namespace) -> int:
    everything: list[Problem] = []
    for name in expand_files(arguments.files):
        problems = check_file(name)
        everything += problems
        for problem in problems:
            print(problem, file=sys.stderr)
        if not arguments.json and not errors_in(problems):
            print(f"{name}: ok" + (f", {pluralise(len(problems), 'warning')}" if problems else ""))
    if arguments.json:
        keys = ("file", "line", "severity", "message")
        print_json([{key: getattr(problem, key) for key in keys} for problem in everything])
    return 1 if errors_in(everything) else 0
