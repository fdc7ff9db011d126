"""What several commands share."""

import argparse
import json
import sys
from collections.abc import Callable
from pathlib import Path

from marchland.files.formats import Content
from marchland.files.storage import load, save
from marchland.problems import one_line


def add_json_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")


def print_json(data: object) -> None:
    print(json.dumps(data, indent=2))


def print_table(rows: list[list[str]]) -> None:
    rows = [list(map(one_line, row)) for row in rows]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print(
            "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip()
        )


def load_and_warn(name: str) -> Content:
    loaded = load(name)
    for warning in loaded.warnings:
        print(warning, file=sys.stderr)
    return loaded.content


def save_and_tell(content: Content, path: Path) -> None:
    if backup := save(content, path).backup:
        print(one_line(f"The old file had comments, so it is kept as {backup}"), file=sys.stderr)


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not text.isdecimal() or len(text) > 30 or not least <= int(text) <= most:
            raise argparse.ArgumentTypeError(f"must be a whole number from {least} to {most:,}")
        return int(text)

    return parse
