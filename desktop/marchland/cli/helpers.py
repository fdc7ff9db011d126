"""Arguments, loading, saving and printing that several commands share."""

import argparse
import errno
import json
import sys
from collections.abc import Callable
from pathlib import Path

from marchland.engine.apart.sending import copy_for_the_table
from marchland.engine.game import Game
from marchland.files.apart.turn_file import load_document_or_turn
from marchland.files.formats import Content
from marchland.files.saving.disk import file_error
from marchland.files.saving.file_extensions import require_fitting_name
from marchland.files.saving.later_autosave import has_later_autosave
from marchland.files.saving.replaced_files import write_keeping_copy
from marchland.files.storage import verified_bytes, write_document
from marchland.problems import MarchlandError, one_line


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


def load_and_warn(name: str, *, must_be_current: bool = False) -> Content:
    """Load a file and print its warnings. With `must_be_current`, refuse a game that has gone on."""
    loaded = load_document_or_turn(name)
    if isinstance(turn := loaded.content, Game) and turn.apart:
        if turn.is_view:
            raise MarchlandError(f"{name} has only one seat's view. Open it in Marchland's window.")
        return copy_for_the_table(turn)
    for warning in loaded.warnings:
        print(warning, file=sys.stderr)
    if isinstance(loaded.content, Game) and has_later_autosave(Path(name), loaded.digest):
        behind = f"{name} lacks what has been played in Marchland's window since it was saved."
        if must_be_current:
            raise MarchlandError(f"{behind} Open it there, and save it or go back to it.")
        print_error(behind)
    return loaded.content


def require_output_name(arguments: argparse.Namespace, path: Path, kind: str) -> None:
    """Stop with a usage error, before any work, if the name is not one for a file of `kind`."""
    try:
        require_fitting_name(path, kind)
    except MarchlandError as error:
        arguments.usage_error(one_line(str(error)))


def require_output_folder(path: Path) -> None:
    """Raise if the file's folder is missing, so that a slip does not cost a long run."""
    if not path.parent.is_dir():
        raise file_error("save", path, FileNotFoundError(errno.ENOENT, ""))


def save_document(content: Content, path: Path) -> None:
    """Write a document that Marchland can read again, and say where any replaced file is kept."""
    saved = write_document(verified_bytes(content, path), path, keep_copy=True)
    if saved.backup:
        print_error(f"The old file had comments, so it is kept as {saved.backup}")
    report_kept_copy(saved.copy)


def write_output(path: Path, data: bytes) -> None:
    """Write any other file, and say where any replaced file is kept."""
    report_kept_copy(write_keeping_copy(path, data))


def report_kept_copy(copy: Path | None) -> None:
    if copy:
        print_error(f"The file that this replaced is kept as {copy}")


def print_error(text: str) -> None:
    """Print one line to standard error."""
    print(one_line(text), file=sys.stderr)


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not text.isdecimal() or len(text) > 30 or not least <= int(text) <= most:
            raise argparse.ArgumentTypeError(f"must be a whole number from {least} to {most:,}")
        return int(text)

    return parse
