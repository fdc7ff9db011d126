import json
import re
import zipfile
from random import Random

import pytest
import yaml
from msgspec.structs import replace

from marchland.cli import main
from marchland.engine.events import GAME_MASTER
from marchland.engine.interface.migration import Migration
from marchland.engine.verify import verify
from marchland.files import migrations
from marchland.files.mail.orders_file import orders_yaml
from marchland.files.mail.outgoing_files import write_player_files
from marchland.files.mail.packets import packet_for, rules_of
from marchland.files.mail.returned_sheets import read_returned_sheet
from marchland.files.mail.seat_codes import seat_code
from marchland.files.mail.workbook.write import workbook_bytes
from marchland.files.storage import load, load_text, save
from marchland.files.yaml.write import to_yaml
from marchland.problems import ProblemsError
from marchland.rulesets.great_war import actions as o
from marchland.rulesets.great_war.bots.random_orders import random_sheet
from marchland.rulesets.great_war.rules.game_master import Preside, Publish, SetValue, WriteNote
from tests.files.mail.helpers import MEANT, TYPED, cell_of, new_game, open_book, place
from tests.rulesets.great_war.small_game import GREAT_WAR


def complaints(capsys):
    """Standard error, less the line that says where a replaced game is kept."""
    return re.sub(r"The file that this replaced is kept as .*\n", "", capsys.readouterr().err)


def test_secrets_are_in_their_nations_files_and_in_no_others(tmp_path):
    blue = {
        "briefing": "SECRET-BRIEFING",
        "goals": [
            {"id": "secret-goal", "text": "SECRET-GOAL", "points": 5, "when": [{"test": "at-war"}]}
        ],
        "later_leaders": [{"name": "SECRET-GENERAL"}],
    }
    game = new_game(987654321987, nations={"blue": blue})
    game.play(GAME_MASTER, Preside())
    for path, value in {
        ("stock", "steel"): 778899,
        ("deposit",): 665544,
        ("morale",): 31.37,
    }.items():
        game.play(GAME_MASTER, SetValue(("nations", "blue", *path), value))
    game.play(GAME_MASTER, WriteNote(("blue",), "SECRET-NOTE"))
    game.play("blue", o.Sheet.of(1, [o.Message("SECRET-LETTER", ("green",)), o.Borrow(1)]))
    game.play(GAME_MASTER, Publish())
    game.play(GAME_MASTER, SetValue(("nations", "blue", "stock", "steel"), 778899))
    game.play(GAME_MASTER, SetValue(("nations", "blue", "deposit"), 665544))
    game.play("blue", o.Sheet.of(2, [o.Announce("SECRET-ORDER")]))
    game.drafts = {"blue": "SECRET-DRAFT"}
    own = {"SECRET-BRIEFING", "SECRET-GOAL", "SECRET-NOTE", "SECRET-LETTER", "SECRET-ORDER"}
    own |= {"778899", "665544", str(seat_code(game, "blue"))}
    nobodys = {"SECRET-GENERAL", "SECRET-DRAFT", "987654321987", "seed:", "rolled:", "history:"}
    nobodys.add(str(game.state.nations["blue"].morale))
    for nation, allowed in {"blue": own, "green": {"SECRET-LETTER"}, "red": set()}.items():
        packet, workbook = write_player_files(game, nation, tmp_path)
        with zipfile.ZipFile(workbook) as parts:
            cells = (
                b"".join(map(parts.read, parts.namelist())).decode().replace("665,544", "665544")
            )
        for text in (packet.read_text(), cells):
            assert {it for it in own | nobodys if it in text} == allowed
        news = [event for month in load(packet).content.news for event in month.events]
        assert {it.audience for it in news} <= {(), (nation,)}
        assert not any("SECRET" in it.text + it.detail for it in news if not it.audience)


def test_months_by_mail_end_as_they_do_at_the_laptop(tmp_path, capsys, qapp):
    at_table, path = new_game(options={"events": "all"}), tmp_path / "war.game.yaml"
    save(at_table, path)
    for month in (1, 2, 3):
        assert main(["mail", "out", str(path), "-o", str(tmp_path / "out"), "--json"]) == 0
        files = []
        for sent in json.loads(capsys.readouterr().out):
            packet, nation = load(sent["packet"]).content, sent["player"]
            sheet = random_sheet(rules_of(packet).static, packet.view, Random(f"{nation}{month}"))
            if (nation, month) == ("red", 1):
                sheet = o.Sheet.of(1, MEANT)
                open_book(at_table, typed=TYPED).save(sent["workbook"])
            elif nation != "green":
                packet.view.sheets[nation] = sheet
                (tmp_path / sent["workbook"]).write_bytes(workbook_bytes(packet))
            else:
                (tmp_path / "green.yaml").write_text(orders_yaml(packet, sheet), "utf-8")
            files.insert(0, str(tmp_path / "green.yaml") if nation == "green" else sent["workbook"])
            at_table.play(nation, sheet)
        assert main(["mail", "in", str(path), *files, "-o", str(path)]) == 0
        assert complaints(capsys) == ""
        by_mail = load(path).content
        assert (by_mail.state, by_mail.dice) == (at_table.state, at_table.dice)
    assert by_mail.state.month == 4
    assert not verify(by_mail).problems


def test_the_month_waits_for_people_and_bots_write_for_themselves(tmp_path, capsys):
    game, path = new_game(bots=("green",)), tmp_path / "war.game.yaml"
    save(game, path)
    book = open_book(game, typed=TYPED | {"Borrow": [{"Amount": "lots"}]})
    book.save(red := tmp_path / "red.xlsx")
    open_book(game).save(idle := tmp_path / "idle.xlsx")

    def mail_in(*arguments):
        status = main(["mail", "in", str(path), *map(str, arguments), "-o", str(path)])
        return status, complaints(capsys), load(path).content

    status, errors, game = mail_in(red, idle)
    assert (status, game.state.sheets) == (1, {})
    assert "has other orders for Red" in errors
    assert mail_in(idle, "--hold")[:2] == (0, "")
    status, errors, game = mail_in(red)
    assert f"{red}: {place(cell_of(book, 'Borrow', 'Amount'))}: “Amount” must be" in errors
    assert "no sheet has come from Blue" in errors
    assert (status, game.state.sheets) == (1, {"red": o.Sheet.of(1, MEANT)})
    status, errors, game = mail_in("--force")
    assert (status, game.state.month, game.state.is_presided) == (0, 2, False)
    assert "green" in [step.player for step in game.history]
    assert not verify(game).problems


def test_a_refused_file_keeps_the_last_sheet_from_resolving_the_month(tmp_path, capsys):
    game, path = new_game(), tmp_path / "war.game.yaml"
    for nation in ("blue", "green"):
        game.play(nation, o.Sheet(1))
    save(game, path)
    _, workbook = write_player_files(game, "red", tmp_path)
    assert main(["mail", "in", str(path), str(workbook), str(path), "-o", str(path), "--json"]) == 1
    answer = json.loads(capsys.readouterr().out)
    assert (answer["resolved"], [it["player"] for it in answer["sheets"]]) == (False, ["red", None])
    assert load(path).content.to_act == (GAME_MASTER,)
    assert main(["mail", "out", "sc-usa", "-o", str(tmp_path)]) == 1
    assert "mail needs a game" in capsys.readouterr().err


def test_sending_again_keeps_a_workbook_that_was_filled_in(tmp_path):
    game = new_game()
    _, workbook = write_player_files(game, "red", tmp_path)
    assert len(write_player_files(game, "red", tmp_path)) == 2
    open_book(game, typed=TYPED).save(workbook)
    *_, backup = write_player_files(game, "red", tmp_path)
    assert read_returned_sheet(game, backup).sheet == o.Sheet.of(1, MEANT)


def test_a_packet_is_read_as_written_and_a_damaged_one_is_refused(tmp_path, capsys):
    game = new_game()
    for nation in game.to_act:
        game.play(nation, o.Sheet.of(1, MEANT if nation == "red" else ()))
    text = to_yaml(packet_for(game, "red"))
    assert to_yaml(load_text(text, "red").content) == text
    assert "scenario" not in yaml.safe_load(text)
    for old, new, cause in (
        ("\nplayer: red", "\nplayer: blue", "not that of its player"),
        ("\nplayer: red", "\nplayer: mauve", "no player “mauve”"),
        ("\n  month: 2", "\n  month: 3", "an entry for each month"),
        ("\nview:", "\nvue:", "has no view"),
        ("version: 1", "version: 99", "Update Marchland"),
    ):
        assert old in text
        with pytest.raises(ProblemsError, match=cause):
            load_text(text.replace(old, new, 1), "red")
    (path := tmp_path / "red.yaml").write_text(text, "utf-8")
    assert main(["info", str(path), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["kind"] == "packet"


def test_the_last_packets_tell_the_result_and_no_more_orders_are_taken(tmp_path):
    game = new_game(options={"months": 1})
    _, late = write_player_files(game, "red", tmp_path / "late")
    for nation in game.to_act:
        game.play(nation, o.Sheet(1))
    packet, _ = write_player_files(game, "red", tmp_path)
    assert load(packet).content.view.result == game.result
    assert f"The game is over. {game.result.reason}" in [
        it.value for it in open_book(game).active["A"]
    ]
    assert "The game is over" in str(*read_returned_sheet(game, late).refused)


TYPED_ORDERS = """\
Format: Marchland-Orders
game: {code}
player: RED
round: january 1914
orders:
  Builds:
    - {{unit: Infantry division, count: "2", zone: 1}}
    - {{unit: cavalry, cout: 3}}
  moves:
    - origin: r2
      to: Rouge
      units: 2 infantry, 1 artillery
    - {{origin: r2, to: Atlantis, units: {{cavalry: 1}}}}
  declarations: {{on: green}}
  purchase: [{{good: oil, amount: 5}}]
"""


def test_a_typed_orders_file_is_read_leniently_and_its_faults_have_lines(tmp_path, capsys):
    game, path = new_game(), tmp_path / "red.yaml"
    path.write_text(TYPED_ORDERS.format(code=str(seat_code(game, "red")).lower()), "utf-16")
    returned = read_returned_sheet(game, path)
    assert returned.sheet == o.Sheet.of(1, [MEANT[1], MEANT[3], MEANT[4]])
    assert list(map(str, returned.refused)) == [
        "line 8: The key “cout” means nothing here, so the order was left out. Did you mean “count”?",
        "line 13: There is no zone “Atlantis”.",
        "line 15: The key “purchase” means nothing here, so it was not read. Did you mean “purchases”?",
    ]
    assert main(["check", str(path)]) == 0
    assert "mail in" in capsys.readouterr().err


def test_packets_and_orders_of_earlier_versions_are_migrated(tmp_path, monkeypatch):
    game, path = new_game(), tmp_path / "red.yaml"
    packet = packet_for(game, "red")
    old_packet = to_yaml(packet).replace("\nplayer:", "\nseat:").replace("interest:", "rate:")
    old_orders = orders_yaml(packet, o.Sheet.of(1, [o.Borrow(5)]))
    path.write_text(old_orders.replace("player:", "seat:").replace("loans:", "debts:"), "utf-8")

    def seat_to_player(body):
        body.pairs = [
            (replace(k, text="player") if k.text == "seat" else k, v) for k, v in body.pairs
        ]
        return body

    def renaming(old, new):
        return lambda data: {new if key == old else key: it for key, it in data.items()}

    for kind in ("packet", "orders"):
        monkeypatch.setitem(migrations.CHAINS, kind, (seat_to_player,))
    monkeypatch.setitem(migrations.CHAINS, "scenario", (lambda body: body,))
    step = Migration(state=renaming("rate", "interest"), action=renaming("debts", "loans"))
    monkeypatch.setattr(GREAT_WAR, "migrations", (step,))
    assert load_text(old_packet, "red").content.view == packet.view
    assert load_text(to_yaml(packet), "red").warnings == ()
    assert read_returned_sheet(game, path).sheet == o.Sheet.of(1, [o.Borrow(5)])
