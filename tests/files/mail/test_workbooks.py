import io
import zipfile
from pathlib import Path

import pytest
from openpyxl import Workbook, load_workbook

from marchland.files.mail import returned_sheets
from marchland.files.mail.cell_values import CellReader
from marchland.files.mail.packets import mail_of, packet_for
from marchland.files.mail.returned_sheets import read_returned_sheet
from marchland.files.mail.workbook.read import read_workbook
from marchland.files.mail.workbook.write import workbook_bytes
from marchland.problems import MarchlandError
from marchland.rulesets.great_war import actions as o
from tests.files.mail.helpers import (
    MEANT,
    TYPED,
    cell_of,
    heading,
    new_game,
    open_book,
    place,
    sent_back,
    with_part,
)

SHEET = o.Sheet.of(1, MEANT)
ONE_OF_EACH = [
    o.Deploy("r2", "r1", {"cavalry": 1}, ("General Red",)),
    o.Policy(0, False, False, True),
    o.Answer("blue", "peace", accept=False),
    o.Offer(
        "blue",
        "peace",
        True,
        3,
        {"money": 1200},
        {"oil": 1},
        True,
        ("r2", "b2"),
        ("b1",),
        "r1",
        {"tank": 2},
    ),
    o.Renounce("green", "non-aggression"),
    o.DeclareWar("tiny"),
    o.Reply("green", "hold", False, "No troops"),
    o.Request("blue", "attack", "b2", {"oil": 2}, "green"),
    o.Shelter("green", allow=False),
    o.Flee("r2"),
    o.DestroyStocks(("oil", "ammo")),
    o.Message("- first\n- second", ("blue",), conference=True),
    o.Announce("Report: all is quiet"),
    *(kind(7) for kind in (o.Withdraw, o.Borrow, o.Repay, o.Deposit, o.Interrogate)),
    o.Sell("steel", 2),
    o.Buy("supplies", 3),
    o.Build("long-range-gun"),
    o.Place(4, "r1"),
    o.Convert("west", 2),
    o.Upgrade("r2", "artillery", 2),
    o.Mobilise(),
    o.Mobilise("r1"),
    o.Disband("r2", {"infantry": 1}, to_reserve=True),
    o.Facility("economic", 2),
    o.Research("machine-guns", 1),
    o.SendAdvisors("green", "aviation"),
    o.Recruit(),
    o.Promote("General Red"),
    o.CounterIntelligence(),
    o.SendSpy("blue", "diplomatic", dormant=True),
    o.DirectSpy(3, "morale", dormant=True, recall=True),
    o.Sabotage("blue", "railways", "b1"),
    o.Assassinate("blue", "General Blue", "b1"),
    o.TurnAgent(5, "silence"),
    o.Court("far", "blue"),
    o.ImproveDiplomacy(2),
    o.Move(
        "r2", "b1", {"infantry": 3}, ("General Red",), "rail", ("b2", "r2", "bay"), True, "tiny"
    ),
    o.Defend("r2"),
    o.Resignation(confirm=True),
    o.Sortie("r1", "b2", {"airship": 1}, "bomb"),
]


@pytest.fixture(scope="module")
def game():
    return new_game()


@pytest.fixture(scope="module")
def filled(game):
    buffer = io.BytesIO()
    open_book(game, typed=TYPED).save(buffer)
    return buffer.getvalue()


@pytest.fixture
def book(filled):
    return load_workbook(io.BytesIO(filled))


def test_it_has_its_pages_with_lists_and_totals(book):
    shown = [sheet.title for sheet in book if sheet.sheet_state == "visible"]
    assert shown == [
        "Nation Notes",
        "Economic",
        "Military",
        "Map",
        "Zones",
        "Diplomatic",
        "Arrivals",
    ]
    cell = cell_of(book, "Declare war", "Nation")
    (rule,) = (it for it in cell.parent.data_validations.dataValidation if cell.coordinate in it)
    offered = book["Lists"][rule.formula1.partition("!")[2].replace("$", "")]
    assert [it.value for (it,) in offered] == ["Blue", "Green", "Far", "Tiny"]
    left = heading(book, "Left")
    assert book["Military"]["B2"].value == f"='Economic'!$B${left.row}"


def test_no_report_has_a_text_that_a_typed_number_would_be_completed_to():
    game = new_game()
    for nation in game.to_act:
        game.play(nation, o.Sheet.of(1, [o.Build("artillery"), o.Borrow(5)]))
    pages = open_book(game).worksheets[1:5]
    texts = [
        it for page in pages for row in page.iter_rows(max_col=3, values_only=True) for it in row
    ]
    assert [it for it in texts if isinstance(it, str) and it[0].isdigit()] == []


def test_every_kind_of_order_can_be_written_and_reads_back(game, tmp_path):
    assert {type(it) for it in ONE_OF_EACH} == set(o.SHEET_FIELDS)
    packet, mail = packet_for(game, "red"), mail_of(game.rules)
    packet.view.sheets["red"] = sheet = o.Sheet.of(1, ONE_OF_EACH)
    (tmp_path / "all.xlsx").write_bytes(workbook_bytes(packet))
    rows = read_workbook(tmp_path / "all.xlsx", mail).rows(mail.form(game.view("red"), ()))
    orders, faults = returned_sheets._orders(list(rows))
    assert (o.Sheet.of(1, (order for _, order in orders)), faults) == (sheet, [])


def test_a_workbook_saved_by_libreoffice_reads_the_same(game):
    path = Path(__file__).with_name("saved-by-libreoffice.xlsx")
    assert b"LibreOffice" in zipfile.ZipFile(path).read("docProps/app.xml")
    returned = read_returned_sheet(game, path)
    assert (returned.sheet, returned.refused) == (SHEET, [])


def test_a_sheet_reads_the_same_however_it_was_left(game, book, tmp_path):
    assert sent_back(game, book, tmp_path)[1:4] == ([], "red", SHEET)
    tax = cell_of(book, "Policy", "Tax, %")
    tax.value, tax.number_format = 0.3, "0%"
    cell_of(book, "Policy", "Draft").value = True
    cell_of(book, "Build", "Count").value = " 2 "
    cell_of(book, "Build", "Place").value = 1
    cell_of(book, "Move", "From").value = "baden and wurttemberg\N{NO-BREAK SPACE}"
    cell_of(book, "Move", "From", 1).value = "2"
    cell_of(book, "Move", "Units").value = "Infantry divisions: 2 and 1x ARTILLERY"
    cell_of(book, "Move", "Leaders", 1).value = "red"
    cell_of(book, "Make an offer", "We get").value = "$4"
    cell_of(book, "Buy", "Amount").offset(-1, 1).value = "Why"
    cell_of(book, "Buy", "Why").value = "for the fleet"
    second = cell_of(book, "Move", "From", 1)
    second.parent.insert_rows(second.row, 3)
    for sheet in book.worksheets[:-1]:
        sheet.merged_cells.ranges.clear()
        sheet.insert_rows(1, 2)
        sheet.insert_cols(1)
        for cell in (it for row in sheet for it in row):
            if cell.data_type == "s" and cell.value and "Grüße" not in cell.value:
                cell.value = cell.value.upper()
    book["Military"].move_range(f"B1:B{book['Military'].max_row}", cols=12)
    book["Nation Notes"].insert_cols(3)
    for row in range(1, 9):
        book["Nation Notes"].cell(row, 3, "checked")
    book["Military"].title, book["Economic"].title = "My army", " economic"
    book.move_sheet("Diplomatic", -3)
    book.create_sheet("Scribbles")["A1"] = "Attack at dawn"
    assert sent_back(game, book, tmp_path)[1:4] == ([], "red", SHEET)


def test_bad_cells_are_named_and_the_rest_is_kept(game, book, tmp_path):
    faults = {
        ("Build", "Count", 0): ("two", "“Count” must be a whole number, not “two”."),
        ("Build", "Unit", 1): (
            "Infantery",
            "There is no unit “Infantery”. Did you mean “infantry”?",
        ),
        ("Borrow", "Amount", 0): (-5, "“Amount” must be from 1 to 1,000,000, not -5."),
        ("Buy", "Amount", 1): (
            "=B2",
            "The formula was saved without its result. Type the value in.",
        ),
        ("Deposit", "Amount", 0): ("#REF!", "The cell shows the error “#REF!”."),
        ("Move", "To", 0): (None, "“To” must be filled in."),
        ("Promote", "Leader", 0): ("Nobody", "There is no leader “Nobody”. Use General Red."),
        ("Declare war", "Nation", 1): ("Red", "That is your own nation."),
    }
    expected = set()
    cell_of(book, "Buy", "Good", 1).value = "Steel"
    for where, (entry, text) in faults.items():
        cell_of(book, *where).value = entry
        expected.add(f"{place(cell_of(book, *where))}: {text}")
    returned = sent_back(game, book, tmp_path)
    assert set(map(str, returned.refused)) == expected
    assert returned.sheet == o.Sheet.of(1, (it for it in MEANT if it not in (MEANT[1], MEANT[4])))


def test_nothing_is_misread_or_lost_in_silence_when_the_layout_is_broken(game, book, tmp_path):
    cell_of(book, "Sell", "Good").value, cell_of(book, "Sell", "Amount").value = "Steel", 1
    stray = cell_of(book, "Declare war", "Nation").offset(column=3)
    stray.value = "at dawn"
    cell_of(book, "Build", "Count").offset(-1).value = "How many"
    for text in ("Orders: Sell", "Report: What you can build"):
        for cell in book["Economic"][heading(book, text).row][:2]:
            if cell.value:
                cell.value = None
    book.copy_worksheet(book["Military"])
    book.remove(book["Arrivals"])
    returned = sent_back(game, book, tmp_path)
    assert returned.sheet == o.Sheet.of(1, (it for it in MEANT if it != MEANT[1]))
    assert [(it.place.page, it.text[:28]) for it in returned.refused] == [
        ("Arrivals", "The page is missing, so none"),
        ("Diplomatic", "This is under no column titl"),
        ("Economic", "The heading “Orders: Sell” i"),
        ("Economic", "The title of this column has"),
        ("Economic", "This row is under no heading"),
        ("Military Copy", "This looks like a copy of “M"),
    ]


def test_the_wrong_game_nation_or_month_is_named(game, book, tmp_path):
    def refusal(game):
        returned = sent_back(game, book, tmp_path)
        assert not returned.player
        return str(*returned.refused)

    assert refusal(new_game(seed=2)).startswith("Nation Notes, cell B2: It is for another game.")
    later = new_game()
    for nation in later.to_act:
        later.play(nation, o.Sheet(1))
    assert (
        refusal(later)
        == "Nation Notes, cell B4: It is for “January 1914”, and the game is in February 1914."
    )
    book["Nation Notes"]["B3"] = "blue"
    assert refusal(game) == "Nation Notes, cell B3: It says Blue, but was sent to Red."


@pytest.mark.parametrize(
    ("field", "typed", "meant"),
    [
        ("gives", "1,200 money,3 oil", {"money": 1200, "oil": 3}),
        ("gives", "oil 3; Oil 2\nammunition=1", {"oil": 5, "ammo": 1}),
        ("gives", "1.5 oil", "whole number"),
        ("gives", "oil", "such as “2 oil”"),
        ("gives", "-3 oil", "from 0"),
        ("months", "1.000", "whole number"),
        ("months", "12,0", 12),
        ("cedes", "Metz, Upper, Baden and Württemberg and rouge", ("b2", "r2", "r1")),
        ("cedes", "3,1", ("b2", "r1")),
        ("zone", "Rouge (1)", "r1"),
        ("zone", "strasbourg", "r2"),
        pytest.param("cedes", "1," * 61, "at most 60", id="long"),
        ("zone", "-1", "no zone"),
        ("secret", "maybe", "Yes or No"),
        ("units", "2 factories, 1 long range gun", {"factory": 2, "long-range-gun": 1}),
    ],
)
def test_what_a_cell_may_hold(game, field, typed, meant):
    (offers,) = (
        it for it in mail_of(game.rules).form(game.view("red"), ()).tables if it.kind is o.Offer
    )
    (column,) = (it for it in offers.columns if it.field == field)
    try:
        assert CellReader().read(column, typed) == meant
    except MarchlandError as error:
        assert meant in str(error)  # noqa: PT017


def test_what_players_write_never_becomes_a_formula(tmp_path):
    game = new_game(nations={"red": {"leaders": [{"name": "=NOW()"}], "briefing": "=1+1\x01"}})
    words = '=HYPERLINK("x") <v>&amp;'
    game.play(
        "blue", o.Sheet.of(1, [o.Message(words, ("red",)), o.Announce("Orders: Declare war")])
    )
    game.play("green", o.Sheet(1))
    game.play("red", o.Sheet(1))
    game.play("red", sheet := o.Sheet.of(2, [o.Announce(words), o.Promote("=NOW()")]))
    book = open_book(game)
    cells = [cell for page in book for row in page for cell in row if cell.value]
    assert sum(words in str(cell.value) for cell in cells) == 2
    formulas = [cell.value for cell in cells if cell.data_type == "f"]
    assert all(it.startswith(("=SUMPRODUCT(", "=IFERROR(SUM(", "='Economic'!")) for it in formulas)
    assert not any("HYPERLINK" in it or "NOW" in it for it in formulas)
    assert sent_back(game, book, tmp_path)[1:4] == ([], "red", sheet)


PAGE = "xl/worksheets/sheet5.xml"
ENTITIES = '<?xml version="1.0" encoding="utf-16"?><!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'


@pytest.mark.parametrize(
    ("part", "change", "cause"),
    [
        (PAGE, lambda _: b" " * 17_000_000, "is over 16 MB"),
        (PAGE, lambda _: b"<a>" + b"<c/>" * 601_000 + b"</a>", "far too much"),
        ("xl/styles.xml", lambda _: b"<a>" + b"<xf/>" * 61_000 + b"</a>", "far too much"),
        (PAGE, lambda _: ENTITIES.encode("utf-16"), "document type"),
        (
            "xl/workbook.xml",
            lambda it: it.replace(b"<sheets>", b"<sheets>" + b"<sheet/>" * 20),
            "16 pages",
        ),
        (PAGE, lambda it: it[:-30], "damaged"),
        (PAGE, lambda it: it.replace(b'r="A1"', b'r="what"'), "damaged"),
    ],
)
def test_a_hostile_workbook_is_refused(game, filled, tmp_path, part, change, cause):
    (tmp_path / "bad.xlsx").write_bytes(with_part(filled, part, change))
    returned = read_returned_sheet(game, tmp_path / "bad.xlsx")
    assert not returned.player
    assert cause in str(*returned.refused)


def test_vast_ranges_cost_nothing(game, filled, tmp_path):
    far = b'<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>'
    data = with_part(
        filled, PAGE, lambda it: it.replace(b"</sheetData>", far).replace(b"A4:I4", b"A4:XFD999999")
    )
    (tmp_path / "vast.xlsx").write_bytes(data)
    assert read_returned_sheet(game, tmp_path / "vast.xlsx").sheet == SHEET


def test_other_files_are_refused_with_their_cause(game, filled, tmp_path):
    Workbook().save(tmp_path / "other.xlsx")
    (tmp_path / "cut.xlsx").write_bytes(filled[:5000])
    (tmp_path / "red.ods").write_bytes(filled)
    causes = {
        "other.xlsx": "not a turn sheet",
        "cut.xlsx": "incomplete",
        "red.ods": "as .xlsx",
        "no.xlsx": "no such",
    }
    for name, cause in causes.items():
        assert cause in str(*read_returned_sheet(game, tmp_path / name).refused)
