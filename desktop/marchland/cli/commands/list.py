import argparse

from marchland.cli.helpers import add_json_flag, print_json, print_table
from marchland.files.formats import kind_of, scenario_of
from marchland.files.shipped_files import shipped_files
from marchland.files.storage import load

HELP = "list the shipped maps and scenarios"


def configure(parser: argparse.ArgumentParser) -> None:
    add_json_flag(parser)


def run(arguments: argparse.Namespace) -> int:
    entries = []
    for id_, path in shipped_files().items():
        content = load(path).content
        scenario = scenario_of(content)
        entries.append(
            {
                "id": id_,
                "kind": kind_of(content),
                "name": scenario.title,
                "ruleset": scenario.ruleset or None,
            }
        )
    if arguments.json:
        print_json(entries)
    else:
        print_table([[value or "" for value in entry.values()] for entry in entries])
    return 0
