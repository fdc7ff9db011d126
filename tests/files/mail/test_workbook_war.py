"""What a player with only the workbook is shown and offered, and the short forms that he may type."""

import io
import zipfile

import pytest
from msgspec.structs import replace

from marchland.engine.interface.turn_sheet_form import ReportTable
from marchland.files.mail.cell_values import CellReader
from marchland.files.mail.orders_file import orders_yaml
from marchland.files.mail.packets import mail_of, packet_for
from marchland.files.mail.workbook.write import workbook_bytes
from marchland.problems import MarchlandError
from marchland.render.export.turn_sheet_map import turn_sheet_map
from marchland.rulesets.great_war import actions as o
from marchland.rulesets.great_war.state import Stack
from tests.files.mail.helpers import new_game, open_book, sent_back
from tests.rulesets.great_war.small_game import SmallGame, three_powers


@pytest.fixture(scope="module")
def war():
    scenario = three_powers()
    names = {"green": "United Kingdom"}
    players = tuple(replace(it, name=names.get(it.id, it.name)) for it in scenario.players)
    table = SmallGame(replace(scenario, players=players)).at_war("red", "blue")
    table["red"].leaders["General Red"].zone = "r2"
    table["red"].deposit, table["red"].plans = 70, 2
    table["red"].forces["bay"] = Stack({"cruiser": 2, "merchant": 1})
    return table


@pytest.fixture(scope="module")
def form(war):
    return mail_of(war.rules).form(war.view("red"), ())


def table_of(form, kind):
    return next(it for it in form.tables if it.kind is kind)


def column_of(form, kind, field):
    return next(it for it in table_of(form, kind).columns if it.field == field)


def rows_of(form, title):
    reports = (it for parts in form.pages.values() for it in parts if isinstance(it, ReportTable))
    return next(it.rows for it in reports if it.title == title)


def read(form, kind, **typed):
    return kind(**{it: CellReader().read(column_of(form, kind, it), typed[it]) for it in typed})


def test_it_reports_what_a_war_needs(war, form):
    plans, railways = rows_of(form, "Plans, trains and transports")
    assert (plans[1], railways[1]) == (2, war.draft("red").war.allocator.rail_left("red"))
    assert rows_of(form, "Strengths and speeds")[0][:5] == ["Infantry division", 3, 3, 2, 15]
    assert rows_of(form, "Where your trains run") == [["From r1", "r2"]]
    assert [(it[0], it[-1]) for it in rows_of(form, "Attacks")] == [
        ("b2", "r2. Unseen armies in b1 may join the defence, and are not counted.")
    ]
    wars = dict(rows_of(form, "If you declare war"))
    assert "Blue" not in wars
    assert wars["United Kingdom"] == "The war costs 15 morale."


def test_it_offers_only_what_the_rules_accept(form):
    assert "Blue" not in column_of(form, o.DeclareWar, "on").offered
    assert "Tank brigade" not in column_of(form, o.Build, "unit").offered
    assert column_of(form, o.Offer, "kind").narrowed["Blue",] == ["Peace"]
    ends = column_of(form, o.Move, "to").narrowed
    assert (ends["r2", ""], ends["r2", "By rail"]) == (["b2", "r1"], ["r1"])
    assert table_of(form, o.Repay).why_closed == "You owe nothing."
    assert not table_of(form, o.Withdraw).why_closed


def test_every_offered_move_is_accepted(war, form):
    ends, loads = (column_of(form, o.Move, it).narrowed for it in ("to", "units"))
    moves = [
        read(form, o.Move, origin=origin, by=by, to=to, units=loads[origin, by][0])
        for origin, by in ends
        if by
        for to in ends[origin, by]
    ]
    assert len(moves) > 3
    assert {war.refusal("red", it) for it in moves} == {""}


def test_short_names_are_read_unless_they_are_ambiguous(form):
    assert read(form, o.DeclareWar, on="Britain") == o.DeclareWar("green")
    units = read(form, o.Disband, zone="r2", units="30 inf, 2cav + 1 arty, 3 U-boats").units
    assert units == {"infantry": 30, "cavalry": 2, "artillery": 1, "submarine": 3}
    with pytest.raises(MarchlandError, match="could be Aircraft wing or Airship"):
        read(form, o.Build, unit="air")
    with pytest.raises(MarchlandError, match="whole number"):
        read(form, o.Borrow, amount="all")


def test_all_is_what_the_other_rows_leave(war, form):
    orders = [
        read(form, o.Move, origin="r2", to="b2", units="All", leaders="all"),
        read(form, o.Move, origin="r2", to="r1", units="2 inf, all cav"),
        read(form, o.Disband, zone="r2", units="1 art"),
        read(form, o.Move, origin="bay", to="west", units="all"),
        read(form, o.Withdraw, amount="all"),
        read(form, o.Message, text="Hello", to="everybody"),
        read(form, o.Move, origin="r2", to="r1", units="the rest"),
    ]
    *kept, (_, refusal) = mail_of(war.rules).check(war.view("red"), orders)
    assert kept == [
        (o.Move("r2", "b2", {"infantry": 4, "artillery": 1}, ("General Red",)), ""),
        (o.Move("r2", "r1", {"infantry": 2, "cavalry": 2}), ""),
        (orders[2], ""),
        (o.Move("bay", "west", {"cruiser": 2}), ""),
        (o.Withdraw(70), ""),
        (o.Message("Hello", ("blue", "green")), ""),
    ]
    assert refusal == "R2 has no units left for this order."


def test_a_player_resigns_when_the_month_ends_unless_he_takes_it_back(tmp_path):
    game = new_game()
    typed = {"Resign": [{"I give up the game": "yes"}], "Announce": [{"Text": "Farewell"}]}
    sheet = sent_back(game, open_book(game, typed=typed), tmp_path).sheet
    assert "version: 2" in orders_yaml(packet_for(game, "red"), sheet)
    for nation, handed_in in (("red", sheet), ("blue", sheet), ("blue", o.Sheet(1))):
        for move in mail_of(game.rules).submit_actions(game.state, nation, handed_in, hold=False):
            game.play(*move)
    assert not game.state.nations["red"].has_resigned
    game.play("green", o.Sheet(1))
    assert game.to_act == ("blue", "green")
    assert "Farewell" in str(game.history[-1].events)


def test_its_pictures_and_cells_do_not_change_with_a_secret(qapp):
    def parts(game):
        with zipfile.ZipFile(
            io.BytesIO(workbook_bytes(packet_for(game, "red"), turn_sheet_map))
        ) as it:
            return {name: it.read(name) for name in it.namelist() if name.startswith("xl/")}

    game = new_game()
    before = parts(game)
    green = game.state.nations["green"]
    green.forces["g2"], green.plans = Stack({"tank": 9}), 3
    assert before["xl/media/image1.png"].startswith(b"\x89PNG")
    assert parts(game) == before
