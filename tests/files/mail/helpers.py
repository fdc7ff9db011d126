"""A small game by mail, and a player's hands in its workbooks."""

import io
import zipfile

from msgspec.structs import replace
from openpyxl import load_workbook

from marchland.engine.events import GAME_MASTER
from marchland.engine.game import Game
from marchland.files.mail.packets import packet_for
from marchland.files.mail.returned_sheets import read_returned_sheet
from marchland.files.mail.workbook.write import workbook_bytes
from marchland.mapping.model import Site
from marchland.rulesets.great_war import actions as o
from marchland.rulesets.great_war.rules.game_master import Preside, SetValue
from tests.rulesets.great_war.small_game import GREAT_WAR, three_powers

NAMES = {"r1": "Rouge", "r2": "Baden and Württemberg", "b2": "Metz, Upper", "tiny": "Tiny Land"}
# What a player types for Red, and what it means.
TYPED = {
    "Policy": [{"Tax, %": 30, "Draft": "Yes"}],
    "Build": [{"Unit": "Infantry division", "Count": 2, "Place": "Rouge"}],
    "Buy": [{"Good": "Oil", "Amount": 5}],
    "Declare war": [{"Nation": "Green"}],
    "Move": [
        {"From": "Baden and Württemberg", "To": "Rouge", "Units": "2 infantry, 1 artillery"},
        {"From": "Baden and Württemberg", "To": "Rouge", "Leaders": "General Red"},
    ],
    "Make an offer": [
        {"To": "Blue", "Kind": "Trade treaty", "We give": "3 oil", "We get": "4 money"}
    ],
    "Write a message": [{"Text": "=1+1 <b>Grüße</b>\nfrom Red", "To": "Blue, Green"}],
}
MEANT = [
    o.Policy(30, draft=True),
    o.Build("infantry", 2, "r1"),
    o.Buy("oil", 5),
    o.DeclareWar("green"),
    o.Move("r2", "r1", {"infantry": 2, "artillery": 1}),
    o.Move("r2", "r1", leaders=("General Red",)),
    o.Offer("blue", "trade", gives={"oil": 3}, gets={"money": 4}),
    o.Message("=1+1 <b>Grüße</b>\nfrom Red", ("blue", "green")),
]


def new_game(seed=1, bots=(), **changes):
    scenario = three_powers(**changes)
    regions = tuple(replace(it, name=NAMES.get(it.id, it.name)) for it in scenario.map.regions)
    players = tuple(replace(it, bot="steady" * (it.id in bots)) for it in scenario.players)
    town = Site(
        kind="city", name="Strasbourg", region="r2", at=scenario.map.by_id["r2"].anchor.point
    )
    map_ = replace(scenario.map, regions=regions, sites=(*scenario.map.sites, town))
    scenario = replace(scenario, players=players, map=map_)
    game = Game.start(GREAT_WAR, scenario, seed)
    game.play(GAME_MASTER, Preside())
    for nation in ("red", "blue", "green"):
        game.play(GAME_MASTER, SetValue(("nations", nation, "stock", "money"), 900))
    game.play(GAME_MASTER, Preside(on=False))
    return game


def open_book(game, nation="red", typed=None):
    book = load_workbook(io.BytesIO(workbook_bytes(packet_for(game, nation))))
    for table, rows in (typed or {}).items():
        for number, entries in enumerate(rows):
            for title, entry in entries.items():
                write(cell_of(book, table, title, number), entry)
    return book


def write(cell, entry):
    cell.value = entry
    if isinstance(entry, str):
        cell.data_type = "s"


def heading(book, text):
    (found,) = (cell for sheet in book for cell in sheet["A"] if cell.value == text)
    return found


def cell_of(book, table, title, number=0):
    top = heading(book, f"Orders: {table}")
    (column,) = (it for it in top.parent[top.row + 1] if it.value == title)
    return column.offset(row=1 + number)


def sent_back(game, book, folder):
    book.save(folder / "back.xlsx")
    return read_returned_sheet(game, folder / "back.xlsx")


def with_part(filled, name, change):
    buffer = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(filled)) as old,
        zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for part in old.namelist():
            new.writestr(part, change(old.read(part)) if part == name else old.read(part))
    return buffer.getvalue()


def place(cell):
    return f"{cell.parent.title}, cell {cell.coordinate}"
