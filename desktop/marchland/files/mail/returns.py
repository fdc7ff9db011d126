"""What a returned file comes to in a game: the orders that are kept, and why the rest are not."""

import re
from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from marchland.engine.changes import to_plain
from marchland.engine.forms import Words
from marchland.engine.game import Game
from marchland.engine.mail import Code, Mail, code_of
from marchland.files.disk import read_bytes
from marchland.files.mail.cells import CellReader, Lexicon, folded
from marchland.files.mail.letters import Cell, Letter, Place, Remark, Row
from marchland.files.mail.orders_file import read_orders
from marchland.files.mail.packets import mail_of
from marchland.files.parsing import decoded
from marchland.problems import MarchlandError, ProblemsError
from marchland.words import quoted

MOST_ROWS = 1000
_OTHER_SHEETS = (".xls", ".ods", ".numbers")
_ZIP, _OLD_OFFICE = b"PK", b"\xd0\xcf\x11\xe0"


class Return(NamedTuple):
    """With no `player` the whole file is refused, and `refused` says why."""

    path: Path
    refused: list[Remark]
    player: str = ""
    sheet: Any = None
    kept: tuple[Remark, ...] = ()


def is_spreadsheet(path: Path) -> bool:
    return path.suffix.lower() in (".xlsx", *_OTHER_SHEETS)


def is_return(path: Path) -> bool:
    """Whether it looks like a spreadsheet or an orders file."""
    return is_spreadsheet(path) or _declares(path, b"orders")


def is_packet(path: Path) -> bool:
    return _declares(path, b"packet")


def _declares(path: Path, kind: bytes) -> bool:
    try:
        with path.open("rb") as file:
            # Without its zero bytes, UTF-16 reads as ASCII.
            head = file.read(4096).replace(b"\0", b"")
    except OSError:
        return False
    return bool(re.search(rb"format\W{1,8}marchland-" + kind, head, re.IGNORECASE))


def examine(game: Game, path: Path) -> Return:
    """Reads an orders file or a workbook, and changes nothing."""
    mail = mail_of(game.rules)
    try:
        letter = _letter(game, mail, path)
    except ProblemsError as error:
        return Return(path, [Remark(Place(line=it.line), it.message) for it in error.problems])
    except MarchlandError as error:
        return Return(path, [Remark(Place(), str(error))])
    player = _sender(game, mail, letter)
    if isinstance(player, Remark):
        return Return(path, [player])
    view = game.view(player)
    read, refused = _orders(list(islice(letter.rows(mail.form(view, ())), MOST_ROWS + 1)))
    kept = []
    for (place, order), refusal in zip(
        read, mail.refusals(view, [it for _, it in read]), strict=True
    ):
        if refusal:
            refused.append(Remark(place, refusal))
        else:
            kept.append((place, order))
    sheet = mail.sheet(game.rules.round(game.state), [order for _, order in kept])
    lines = tuple(Remark(place, mail.describe(order)) for place, order in kept)
    return Return(path, sorted(refused, key=_in_reading_order), player, sheet, lines)


def one_for_each_seat(game: Game, returns: Sequence[Return]) -> list[Return]:
    """Of two different sheets for a seat, only the game master knows which is meant."""
    checked = []
    for it in returns:
        rivals = [other for other in returns if it.player and other.player == it.player]
        if other := next((other for other in rivals if other.sheet != it.sheet), None):
            name = game.scenario.by_id[it.player].title
            fault = f"{other.path} has other orders for {name}. Give only one of them."
            checked.append(Return(it.path, [Remark(Place(), fault)]))
        elif not rivals or rivals[0] is it:
            checked.append(it)
    return checked


def _in_reading_order(remark: Remark) -> tuple[str, int, str]:
    page, cell, line = remark.place
    return page, line or int(re.sub("[A-Z]", "", cell) or 0), cell


def _letter(game: Game, mail: Mail, path: Path) -> Letter:
    if not (data := read_bytes(path)):
        raise MarchlandError("The file is empty.")
    if data.startswith(_OLD_OFFICE) or path.suffix.lower() in (*_OTHER_SHEETS, ".csv"):
        raise MarchlandError("Marchland cannot read this. Save it as .xlsx, with no password.")
    if data.startswith(_ZIP) or path.suffix.lower() == ".xlsx":
        # openpyxl takes long to import.
        from marchland.files.mail.workbook_reading import read_workbook

        return read_workbook(path, mail)
    blank = to_plain(mail.sheet(game.rules.round(game.state), ()))
    return read_orders(decoded(data), game.ruleset, blank)


def _text(cell: Cell) -> str:
    return " ".join(cell.typed.split())[:200] if isinstance(cell.typed, str) else ""


def _sender(game: Game, mail: Mail, letter: Letter) -> str | Remark:
    """The seat whose sheet it is, or why it has no place in this round of this game."""
    rules, names = game.rules, {seat.id: seat.title for seat in game.scenario.seats}
    codes = {folded(str(code_of(game, seat))): seat for seat in names}
    head = {"game": letter.game, mail.player_title: letter.player, mail.round_title: letter.round}
    for title, cell in head.items():
        if not _text(cell):
            return Remark(cell.place, f"It does not say which {title.lower()} it is for.")
    if not (owner := codes.get(folded(_text(letter.game)))):
        own = f"G{code_of(game, '').game}"
        if _text(letter.game).upper().startswith(own) or not Code.fits(_text(letter.game)):
            return Remark(
                letter.game.place, "The game's code has been changed. Copy it from the packet."
            )
        return Remark(
            letter.game.place, f"It is for another game. The codes of this one begin with {own}."
        )
    try:
        player = Lexicon(Words(mail.player_title.lower(), names)).find(_text(letter.player))
    except MarchlandError as error:
        return Remark(letter.player.place, f"{error} This sheet was sent to {names[owner]}.")
    if player != owner:
        return Remark(
            letter.player.place, f"It says {names[player]}, but was sent to {names[owner]}."
        )
    if game.result or player not in mail.seated(game.state):
        return Remark(
            letter.player.place,
            "The game is over." if game.result else f"{names[player]} has left the game.",
        )
    now, said = rules.round(game.state), _text(letter.round)
    if folded(said) not in (str(now), folded(rules.round_name(now))):
        meant = rules.round_name(int(said)) if re.fullmatch("[0-9]{1,4}", said) else quoted(said)
        return Remark(
            letter.round.place, f"It is for {meant}, and the game is in {rules.round_name(now)}."
        )
    return player


def _orders(rows: list[Row | Remark]) -> tuple[list[tuple[Place, Any]], list[Remark]]:
    """An order with any bad cell is left out whole, since the rest might mean something else."""
    reader, orders, faults = CellReader(), [], []
    for row in rows[:MOST_ROWS]:
        if isinstance(row, Remark):
            faults.append(row)
            continue
        fields, before = {}, len(faults)
        for column in row.table.columns:
            cell = row.cells.get(column.field, Cell(row.place))
            try:
                if cell.fault:
                    raise MarchlandError(cell.fault)
                if cell.typed:
                    fields[column.field] = reader.read(column, cell.typed)
                elif column.is_required:
                    raise MarchlandError(f"{quoted(column.title)} must be filled in.")
            except MarchlandError as error:
                faults.append(Remark(cell.place, str(error)))
        if len(faults) == before:
            orders.append((row.place, row.table.kind(**fields)))
    if len(rows) > MOST_ROWS:
        faults.append(
            Remark(rows[-1].place, f"Only {MOST_ROWS:,} orders are read, and none from here on.")
        )
    return orders, faults
