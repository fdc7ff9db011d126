"""Choosing units' symbols and players' flags in the editor, and where they then show."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from marchland.engine import picture_data, pictures
from marchland.files.mail.packets import packet_for
from marchland.files.storage import load_text
from marchland.files.yaml.write import to_yaml
from marchland.ui import dialogs
from marchland.ui.documents import document
from marchland.ui.play.great_war.tables_editor.draft import TablesDraft
from marchland.ui.widgets import picture_chooser
from marchland.ui.widgets.player_row import PlayerRow
from tests.builders import grid_map, sc_scenario, seat
from tests.files.mail.helpers import new_game
from tests.pictures import picture, picture_bytes


@pytest.fixture
def editor(user, tmp_path, monkeypatch):
    monkeypatch.setattr(dialogs, "ask_for_picture", lambda *_: tmp_path / "own.png")
    (tmp_path / "own.png").write_bytes(picture_bytes(300, 200))
    user.open(sc_scenario(grid_map("a b c"), seat("red", "a", {}), seat("blue", "c", {})), tmp_path)
    user.press("Start the game")
    user.press("Edit")
    user.press("Setup")
    return user


def choose_for_first_player(user, text):
    user.press(next(it for it in user.window.findChildren(PlayerRow) if it.isVisible()).colour)
    menu = QApplication.activePopupWidget()
    menu.setActiveAction(next(it for it in menu.actions() if it.text().startswith(text)))
    QTest.keyClick(menu, Qt.Key_Return)
    user.settle()


def test_a_symbol_follows_a_new_units_name_until_one_is_picked(editor):
    editor.press("Unit table")
    table = editor.front
    editor.press("Invent a unit")
    editor.type("Red dragon")
    cells = table.fields["units"].cells
    assert cells["new", "symbol"].value() == "dragon"
    editor.press(cells["new", "symbol"].button)
    editor.press(QApplication.activePopupWidget().buttons["wolf"])
    editor.fill(cells["new", "name"].line, "Orc")
    editor.press(cells["tank", "symbol"].button)
    editor.press(QApplication.activePopupWidget().file_button)
    editor.press(table.ok)
    symbols = {unit.id: unit.symbol for unit in editor.document.scenario.tables.units}
    assert (symbols["orc"], picture_data.is_picture(symbols["tank"])) == ("wolf", True)


def test_a_flag_reaches_the_running_game_and_is_held_to_the_limit(editor, monkeypatch):
    choose_for_first_player(editor, "Flag from")
    flag = editor.document.scenario.players[0].flag
    assert picture_data.checked_picture(flag)[1] == ("png", 128, 85)
    editor.press("Play")
    assert editor.play.session.game.scenario.players[0].flag == flag
    editor.press("Edit")
    choose_for_first_player(editor, "Remove the flag")
    assert "pictures" not in to_yaml(editor.document.scenario)

    for module in (picture_chooser, document):
        monkeypatch.setattr(module, "MAX_PICTURES", 0)
    choose_for_first_player(editor, "Flag from")
    assert "can hold at most" in editor.reads(editor.front)
    flagged = replace(editor.document.scenario.players[0], flag=picture())
    assert not editor.document.change("Flag", lambda it: it.with_player(flagged))


def test_great_war_pictures_travel_in_a_packet():
    game = new_game()
    draft = TablesDraft(game.scenario)
    assert draft.at(draft.add(("units",), "War elephant")).symbol == "elephant"
    draft.put(("units", "infantry", "symbol"), picture(5))
    scenario = draft.result().with_player(replace(game.scenario.players[0], flag=picture(6)))
    setting = load_text(to_yaml(packet_for(game.with_scenario(scenario), "red")), "red").content
    assert pictures.pictures_in(setting.setting) == [picture(6), picture(5)]
