"""A player reads what was refused in the next packet and workbook, and nobody else does."""

import pytest
from openpyxl import load_workbook

from marchland.cli import main
from marchland.engine.verify import verify
from marchland.files.mail.outgoing_files import write_player_files
from marchland.files.mail.packets import packet_for
from marchland.files.mail.seat_codes import seat_code
from marchland.files.storage import load, save
from tests.files.mail.helpers import cell_of, new_game, open_book, place

FAULTY = {"Borrow": [{"Amount": "lots"}], "Buy": [{"Good": "Oil", "Amount": 9999}]}


@pytest.fixture
def mail_in(tmp_path):
    save(new_game(bots=("blue", "green")), path := tmp_path / "war.game.yaml")

    def run(*arguments):
        main(["mail", "in", str(path), *map(str, arguments), "-o", str(path)])
        return load(path).content

    return run


def notes(game, nation):
    events = (it for month in packet_for(game, nation).news for it in month.events)
    return [it.detail for it in events if it.detail.startswith("Your orders for January 1914")]


@pytest.mark.parametrize("is_held", [False, True])
def test_refused_orders_are_in_that_players_next_files(mail_in, tmp_path, is_held):
    book = open_book(new_game(), typed=FAULTY)
    book.save(sheet := tmp_path / "red.xlsx")
    if is_held:
        mail_in(sheet, "--hold")
    game = mail_in(sheet)
    assert game.state.month == 2
    (note,) = notes(game, "red")
    assert f"{place(cell_of(book, 'Borrow', 'Amount'))}: “Amount” must be" in note
    assert "(Buy: Oil; 9999)" in note
    assert str(tmp_path) not in note
    for nation in ("red", "blue"):
        packet, workbook = write_player_files(game, nation, tmp_path / "out")
        cells = [str(it.value) for row in load_workbook(workbook)["Nation Notes"] for it in row]
        assert any(note in it for it in cells) == (nation == "red")
        assert ("lots" in packet.read_text("utf-8")) == (nation == "red")
    assert not verify(game).problems


def test_a_corrected_sheet_cancels_the_list(mail_in, tmp_path):
    open_book(new_game(), typed=FAULTY).save(sheet := tmp_path / "red.xlsx")
    mail_in(sheet, "--hold")
    open_book(new_game()).save(sheet)
    mail_in(sheet, "--hold")
    _, last = notes(mail_in(sheet), "red")
    assert "the refusals before this do not count" in last


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.yaml", "game: {code}\nplayer: red\nround: 5", "It is for May 1914"),
        ("a.yaml", "game: {code}\nplayer: blue\nround: 1", "was sent to Red"),
        ("a.yaml", "game: forgotten\nplayer: red\nround: 1", "code has been changed"),
        ("a.yaml", "game: {code}\nplayer: [red", "line"),
        ("red-january-1914.ods", "", "Save it as .xlsx"),
        ("a.yaml", "game: G000000-000000\nplayer: red\nround: 1", None),
    ],
)
def test_the_sender_of_a_refused_file_is_told_if_known(mail_in, tmp_path, name, text, cause):
    text = text.format(code=seat_code(new_game(), "red"))
    (sheet := tmp_path / name).write_text(f"format: marchland-orders\n{text}\n", "utf-8")
    game = mail_in(sheet, "--force")
    told = [f"{name} was refused whole" in it and cause in it for it in notes(game, "red")]
    assert told == [True] * bool(cause)
    assert notes(game, "blue") == []
