import argparse
from pathlib import Path

from marchland.cli.helpers import write_output
from marchland.files.json_schemas import schema_files
from marchland.problems import one_line
from marchland.rulesets import rulesets

HELP = "write JSON Schemas of the formats, for text editors"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "-o", "--output", type=Path, required=True, metavar="DIR", help="the folder for them"
    )


def run(arguments: argparse.Namespace) -> int:
    arguments.output.mkdir(parents=True, exist_ok=True)
    for name, data in schema_files(rulesets().values()).items():
        write_output(arguments.output / name, data)
        print(one_line(f"Wrote {arguments.output / name}"))
    return 0
