"""Checks a returned file against its game: which orders are kept, and why the rest are not."""

import re
from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from marchland.engine.game import Game
from marchland.engine.interface.mail import Mail
from marchland.engine.interface.turn_sheet_form import WordList
from marchland.engine.state_diff import to_plain
from marchland.files.mail.cell_values import CellReader, NameLookup, normalise_spelling
from marchland.files.mail.orders_file import read_orders
from marchland.files.mail.outgoing_files import player_file_stem
from marchland.files.mail.packets import mail_of
from marchland.files.mail.seat_codes import SeatCode, seat_code
from marchland.files.mail.typed_sheet import (
    CellAddress,
    ReadingProblem,
    Typed,
    TypedCell,
    TypedRow,
    TypedSheet,
)
from marchland.files.saving.disk import read_bytes
from marchland.files.text_decoding import decode_text
from marchland.problems import MarchlandError, Problem, ProblemsError
from marchland.text import quote_text

MOST_ROWS = 1000
_OTHER_SHEETS = (".xls", ".ods", ".numbers")
_ZIP, _OLD_OFFICE = b"PK", b"\xd0\xcf\x11\xe0"


class ReturnedSheet(NamedTuple):
    """A checked turn sheet. With no `player` the whole file is refused, and `refused` says why.

    `sender` is the seat that is to be told of refusals, if it is known.
    """

    path: Path
    refused: list[ReadingProblem]
    player: str = ""
    sheet: Any = None
    kept: tuple[ReadingProblem, ...] = ()
    sender: str = ""


def is_spreadsheet(path: Path) -> bool:
    return path.suffix.lower() in (".xlsx", *_OTHER_SHEETS)


def is_returned_sheet(path: Path) -> bool:
    """Return whether it looks like a spreadsheet or an orders file."""
    return is_spreadsheet(path) or _declares(path, b"orders")


def is_packet(path: Path) -> bool:
    return _declares(path, b"packet")


def _declares(path: Path, kind: bytes) -> bool:
    return bool(re.search(rb"format\W{1,8}marchland-" + kind, _head(path), re.IGNORECASE))


def _head(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            # Without its zero bytes, UTF-16 reads as ASCII.
            return file.read(4096).replace(b"\0", b"")
    except OSError:
        return b""


def read_returned_sheet(game: Game, path: Path) -> ReturnedSheet:
    """Read and check an orders file or a workbook, without changing the game."""
    mail = mail_of(game.rules)
    try:
        returned = _read_typed_sheet(game, mail, path)
    except MarchlandError as error:
        problems = error.problems if isinstance(error, ProblemsError) else [Problem(str(error))]
        faults = [ReadingProblem(CellAddress(line=it.line), it.message) for it in problems]
        return ReturnedSheet(path, faults, sender=_sender_of_unreadable(game, path))
    player = _sender(game, mail, returned)
    if isinstance(player, ReadingProblem):
        return ReturnedSheet(path, [player], sender=_sender_of_refused(game, returned))
    view = game.view(player)
    read, refused = _orders(list(islice(returned.rows(mail.form(view, ())), MOST_ROWS + 1)))
    kept = []
    checked = mail.check(view, [it for _, it in read])
    for (row, _), (order, refusal) in zip(read, checked, strict=True):
        if refusal:
            refused.append(ReadingProblem(row.place, refusal, _as_typed(row)))
        else:
            kept.append((row.place, order))
    sheet = mail.make_sheet(game.rules.round(game.state), [order for _, order in kept])
    lines = tuple(ReadingProblem(place, mail.describe(order)) for place, order in kept)
    return ReturnedSheet(path, sorted(refused, key=_in_reading_order), player, sheet, lines, player)


def one_for_each_seat(game: Game, returns: Sequence[ReturnedSheet]) -> list[ReturnedSheet]:
    """Drop repeated sheets, and refuse both of two that differ: only a person can choose."""
    checked = []
    for it in returns:
        rivals = [other for other in returns if it.player and other.player == it.player]
        if other := next((other for other in rivals if other.sheet != it.sheet), None):
            name = game.scenario.by_id[it.player].title
            fault = f"Another file, {other.path.name}, has other orders for {name}. Give only one."
            checked.append(
                ReturnedSheet(it.path, [ReadingProblem(CellAddress(), fault)], sender=it.player)
            )
        elif not rivals or rivals[0] is it:
            checked.append(it)
    return checked


def _in_reading_order(remark: ReadingProblem) -> tuple[str, int, str]:
    page, cell, line = remark.place
    return page, line or int(re.sub("[A-Z]", "", cell) or 0), cell


def _read_typed_sheet(game: Game, mail: Mail, path: Path) -> TypedSheet:
    if not (data := read_bytes(path)):
        raise MarchlandError("The file is empty.")
    if data.startswith(_OLD_OFFICE) or path.suffix.lower() in (*_OTHER_SHEETS, ".csv"):
        raise MarchlandError("Marchland cannot read this. Save it as .xlsx, with no password.")
    if data.startswith(_ZIP) or path.suffix.lower() == ".xlsx":
        # openpyxl takes long to import.
        from marchland.files.mail.workbook.read import read_workbook

        return read_workbook(path, mail)
    blank = to_plain(mail.make_sheet(game.rules.round(game.state), ()))
    return read_orders(decode_text(data), game.ruleset, blank)


def _text(cell: TypedCell) -> str:
    return " ".join(cell.typed.split())[:200] if isinstance(cell.typed, str) else ""


def _seat_with_code(game: Game, code: str) -> str:
    codes = {normalise_spelling(str(seat_code(game, it.id))): it.id for it in game.scenario.seats}
    return codes.get(normalise_spelling(code), "")


def _sender(game: Game, mail: Mail, returned: TypedSheet) -> str | ReadingProblem:
    """Return the seat whose sheet it is, or why it has no place in this round of this game."""
    rules, names = game.rules, {seat.id: seat.title for seat in game.scenario.seats}
    head = {
        "game": returned.game,
        mail.player_title: returned.player,
        mail.round_title: returned.round,
    }
    for title, cell in head.items():
        if not _text(cell):
            return ReadingProblem(cell.place, f"It does not say which {title.lower()} it is for.")
    if not (owner := _seat_with_code(game, _text(returned.game))):
        own = f"G{seat_code(game, '').game}"
        if _text(returned.game).upper().startswith(own) or not SeatCode.fits(_text(returned.game)):
            return ReadingProblem(
                returned.game.place, "The game's code has been changed. Copy it from the packet."
            )
        return ReadingProblem(
            returned.game.place,
            f"It is for another game. The codes of this one begin with {own}.",
        )
    try:
        player = NameLookup(WordList(mail.player_title.lower(), names)).find(_text(returned.player))
    except MarchlandError as error:
        return ReadingProblem(
            returned.player.place, f"{error} This sheet was sent to {names[owner]}."
        )
    if player != owner:
        return ReadingProblem(
            returned.player.place, f"It says {names[player]}, but was sent to {names[owner]}."
        )
    if game.result or player not in mail.active_players(game.state):
        return ReadingProblem(
            returned.player.place,
            "The game is over." if game.result else f"{names[player]} has left the game.",
        )
    now, said = rules.round(game.state), _text(returned.round)
    if normalise_spelling(said) not in (str(now), normalise_spelling(rules.round_name(now))):
        meant = (
            rules.round_name(int(said)) if re.fullmatch("[0-9]{1,4}", said) else quote_text(said)
        )
        return ReadingProblem(
            returned.round.place,
            f"It is for {meant}, and the game is in {rules.round_name(now)}.",
        )
    return player


def _sender_of_refused(game: Game, returned: TypedSheet) -> str:
    """Return the seat whose code the file has, or else the one it names, unless it is another game's."""
    code, names = _text(returned.game), {it.id: it.title for it in game.scenario.seats}
    if owner := _seat_with_code(game, code):
        return owner
    if SeatCode.fits(code) and not code.upper().startswith(f"G{seat_code(game, '').game}"):
        return ""
    try:
        return NameLookup(WordList("player", names)).find(_text(returned.player))
    except MarchlandError:
        return ""


def _sender_of_unreadable(game: Game, path: Path) -> str:
    """Return the one seat whose code is in the file's head, or else whose workbook had its name."""
    head, seats = _head(path).upper(), [it.id for it in game.scenario.seats]
    round_ = game.rules.round_name(game.rules.round(game.state))
    found = [it for it in seats if str(seat_code(game, it)).encode() in head] or [
        it
        for it in seats
        if path.name.lower().startswith(player_file_stem(game.scenario, it, round_))
    ]
    return found[0] if len(found) == 1 else ""


def _as_typed(row: TypedRow) -> str:
    def text(typed: Typed) -> str:
        if isinstance(typed, dict):
            typed = [f"{amount} {name}" for name, amount in typed.items()]
        return typed if isinstance(typed, str) else ", ".join(typed)

    entries = [text(cell.typed)[:60] for cell in row.cells.values() if cell.typed]
    return f"{row.table.title}: {'; '.join(entries)}"


def _orders(
    rows: list[TypedRow | ReadingProblem],
) -> tuple[list[tuple[TypedRow, Any]], list[ReadingProblem]]:
    """Parse rows into orders. One with a bad cell is left out whole, lest it mean something else."""
    reader, orders, faults = CellReader(), [], []
    for row in rows[:MOST_ROWS]:
        if isinstance(row, ReadingProblem):
            faults.append(row)
            continue
        fields, before = {}, len(faults)
        for column in row.table.columns:
            cell = row.cells.get(column.field, TypedCell(row.place))
            try:
                if cell.fault:
                    raise MarchlandError(cell.fault)
                if cell.typed:
                    fields[column.field] = reader.read(column, cell.typed)
                elif column.is_required:
                    raise MarchlandError(f"{quote_text(column.title)} must be filled in.")
            except MarchlandError as error:
                faults.append(ReadingProblem(cell.place, str(error), _as_typed(row)))
        if len(faults) == before:
            orders.append((row, row.table.kind(**fields)))
    if len(rows) > MOST_ROWS:
        faults.append(
            ReadingProblem(
                rows[-1].place, f"Only {MOST_ROWS:,} orders are read, and none from here on."
            )
        )
    return orders, faults
