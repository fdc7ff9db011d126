"""Damaged files of a game by mail. Each function tries one, and says whether it was taken."""

import io
import zipfile
from functools import cache

from marchland.engine.state_diff import to_plain
from marchland.files.mail.orders_file import orders_yaml
from marchland.files.mail.packets import packet_for
from marchland.files.mail.returned_sheets import read_returned_sheet
from marchland.files.yaml.write import to_yaml
from marchland.rulesets.great_war import actions as o
from marchland.rulesets.great_war.bots.random_orders import random_sheet
from tests.files import damaged_files
from tests.files.mail.helpers import MEANT, TYPED, cell_of, new_game, open_book, with_part, write

ODD_CELLS = [
    *damaged_files.ODD_NUMBERS,
    None,
    True,
    "",
    "=A1",
    "#REF!",
    "Rouge",
    "Blue",
    "3 oil",
    "1,5",
]


@cache
def _game():
    return new_game()


@cache
def _workbook():
    open_book(_game(), typed=TYPED).save(buffer := io.BytesIO())
    return buffer.getvalue()


@cache
def _packet():
    game = new_game()
    for nation in game.to_act:
        game.play(nation, o.Sheet.of(1, MEANT if nation == "red" else ()))
    return to_yaml(packet_for(game, "red"))


def _damaged(text, random):
    if random.random() < 0.2:
        return damaged_files.damaged_text(text, random)
    return damaged_files.text_of(damaged_files.damaged_data(damaged_files.data_of(text), random))


def damaged_packet(random):
    return _damaged(_packet(), random)


def _hand_in(path):
    """The orders that are kept must be ones that the month can be resolved with."""
    returned = read_returned_sheet(_game(), path)
    assert returned.player or returned.refused
    if returned.player:
        game = _game().branch(to_plain(_game().state), _game().dice)
        for nation in game.to_act:
            game.play(nation, returned.sheet if nation == returned.player else o.Sheet(1))
    return bool(returned.player)


def packet(_folder, random):
    return damaged_files.use_document(damaged_packet(random))


def orders(folder, random):
    game = _game()
    at_random = random_sheet(game.rules.static, game.view("red"), random)
    sheet = random.choice([o.Sheet.of(1, MEANT), at_random])
    text = _damaged(orders_yaml(packet_for(game, "red"), sheet), random)
    (folder / "f.yaml").write_text(text, "utf-8")
    return _hand_in(folder / "f.yaml")


def workbook(folder, random):
    """Odd entries in its cells, or faults in the XML behind them."""
    if random.random() < 0.3:
        book = open_book(_game(), typed=TYPED)
        for table, rows in random.sample(list(TYPED.items()), 3):
            cell = cell_of(book, table, random.choice(list(rows[0])))
            write(cell.offset(random.randint(0, 1)), random.choice(ODD_CELLS))
        book.save(folder / "f.xlsx")
    else:
        part = random.choice(zipfile.ZipFile(io.BytesIO(_workbook())).namelist())
        spoilt = with_part(
            _workbook(),
            part,
            lambda xml: damaged_files.damaged_text(
                xml.decode(), random, damaged_files.ODD_MARKUP
            ).encode(),
        )
        (folder / "f.xlsx").write_bytes(spoilt)
    return _hand_in(folder / "f.xlsx")
