"""Finds every problem of a file, whatever kind it is."""

from dataclasses import replace
from pathlib import Path

from marchland.files.apart.turn_file import load_document_or_turn
from marchland.files.mail.returned_sheets import is_returned_sheet, is_spreadsheet
from marchland.files.saving.disk import read_bytes
from marchland.files.text_decoding import decode_text
from marchland.files.yaml.convert import Converter
from marchland.files.yaml.parse import parse_yaml
from marchland.problems import Problem, ProblemsError

_NEEDS_ITS_GAME = "Orders can be checked only against their game: use “marchland mail in --hold”."


def check_file(name: str) -> list[Problem]:
    """Return the errors and warnings of the file at a path or with a shipped id."""
    if is_returned_sheet(Path(name)):
        return [replace(problem, file=name) for problem in _of_orders(Path(name))]
    try:
        return load_document_or_turn(name).findings()
    except ProblemsError as error:
        return list(error.problems)


def _of_orders(path: Path) -> list[Problem]:
    if is_spreadsheet(path):
        return [Problem(_NEEDS_ITS_GAME)]
    reader = Converter()
    try:
        root, reader.problems = parse_yaml(decode_text(read_bytes(path)))
    except ProblemsError as error:
        return list(error.problems)
    reader.body(root, "orders")
    return [*reader.problems, Problem(_NEEDS_ITS_GAME, "warning")]
