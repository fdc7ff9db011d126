import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QGuiApplication

from marchland.files.storage import load
from tests.builders import grid_map


@pytest.fixture
def user(user, tmp_path):
    user.open(grid_map("a b c", "d ~s e", b=10, c=2), tmp_path)
    user.keys("Ctrl+T")
    return user


def click_cell(user, row, title):
    table = user.editor.table
    column = [each.title for each in table.model.columns].index(title)
    user.press(
        table.view.viewport(), table.view.visualRect(table.model.index(row, column)).center()
    )


def test_sorting_filtering_and_selecting(user):
    table = user.editor.table
    header = table.view.horizontalHeader()
    for _ in range(2):
        user.press(header.viewport(), QPoint(header.sectionViewportPosition(2) + 20, 8))
    assert table.model.ids[:2] == ["b", "c"]
    user.fill(table.filter, "sea")
    assert table.model.ids == ["s"]
    click_cell(user, 0, "Name")
    assert user.document.selection == ("s",)


def test_typing_edits_a_cell_and_no_tool_key_fires(user):
    click_cell(user, 0, "Name")
    user.type("dusk")
    user.keys("Return")
    assert user.map.by_id["a"].name == "dusk"
    assert user.editor.tool_manager.name == "select"


@pytest.mark.parametrize("leave", ["Ctrl+S", "Return", "Tab"])
def test_invalid_text_stays_in_its_cell_and_is_said_not_to_be_saved(user, tmp_path, leave):
    table = user.editor.table
    click_cell(user, 1, "Points")
    cell = table.view.currentIndex()
    user.type("12abc")
    user.keys(leave, "Ctrl+S")
    assert user.notice.startswith("Saved")
    assert load(tmp_path / "opened.yaml").content.by_id["b"].points == 10
    assert cell.data() == "12abc"
    assert "“12abc”" in user.reads(table)
    assert "this cell is not saved" in user.reads(table)
    click_cell(user, 1, "Points")
    user.keys("F2", "End", "Backspace", "Backspace", "Backspace", "Return")
    assert (user.map.by_id["b"].points, cell.data()) == (12, "12")
    assert "not saved" not in user.reads(table)


def test_invalid_text_can_be_discarded(user):
    click_cell(user, 1, "Points")
    cell = user.editor.table.view.currentIndex()
    user.type("abc")
    user.keys("Return")
    user.press("Discard")
    assert cell.data() == "10"
    assert "not saved" not in user.reads(user.editor.table)


def test_a_named_number_is_pasted_in_and_colours_the_map(user):
    user.fill(user.editor.table.new_number, "oil")
    user.keys("Return")
    click_cell(user, 1, "oil")
    QGuiApplication.clipboard().setText("4\r\n2,5\r\n")
    user.keys("Ctrl+V")
    assert [region.numbers for region in user.map.regions[:3]] == [{}, {"oil": 4}, {"oil": 2.5}]
    user.choose(user.editor.colour_by_panel.choice, "oil")
    assert set(user.canvas.scene.tints) == {"b", "c"}
    click_cell(user, 1, "oil")
    user.keys("Del")
    assert user.map.by_id["b"].numbers == {}


def test_the_table_goes_to_a_spreadsheet_and_comes_back_in_another_order(user):
    user.press("Copy table")
    heading, *rows = QGuiApplication.clipboard().text().splitlines()
    QGuiApplication.clipboard().setText(
        "\n".join([heading, *reversed(rows)]).replace("land\t10", "land\t11")
    )
    user.press("Paste")
    assert [region.points for region in user.map.regions] == [1, 11, 2, 1, 0, 1]


def test_a_bad_paste_names_the_cell_and_changes_nothing(user):
    before = user.map
    click_cell(user, 0, "Points")
    QGuiApplication.clipboard().setText("3\nmany")
    user.keys("Ctrl+V")
    assert user.notice == "Points of b: “many” is not a number."
    assert user.map is before


def test_the_layout_is_remembered(user, launch, tmp_path):
    user.keys("#")
    user.window.close()
    later = launch()
    later.open(grid_map("a b"), tmp_path)
    assert later.editor.table.isVisible()
    assert later.editor.tool_manager.snapper.has_grid


def test_an_unclear_paste_asks_for_the_decimal_mark(user):
    QGuiApplication.clipboard().setText("Id\tPopulation\na\t350.000\nb\t900")
    user.press("Paste")
    assert user.map.by_id["a"].numbers == {}
    user.press("Comma")
    assert user.map.by_id["a"].numbers == {"population": 350_000}


def test_the_menu_of_a_number_column_declares_its_kind(user):
    table = user.editor.table
    user.fill(table.new_number, "height")
    user.keys("Return")
    click_cell(user, 0, "height")
    table.view.customContextMenuRequested.emit(QPoint(5, 5))
    amount, rating, _ = table.kind_menu.actions()
    assert amount.isChecked()
    user.press(table.kind_menu, table.kind_menu.actionGeometry(rating).center())
    assert user.map.number_kinds == {"height": "rating"}


def test_the_first_edit_of_a_shipped_map_makes_it_a_copy_until_it_is_undone(user, tmp_path):
    user.open(load("notebook").content, tmp_path)
    click_cell(user, 0, "Name")
    user.type("dusk")
    user.keys("Return")
    assert (user.map.name, user.map.author) == ("Notebook (edited)", "")
    user.keys("Ctrl+Z")
    assert (user.map.name, user.map.author) == ("Notebook", "Marchland")


def test_a_macs_delete_key_clears_cells_and_deletes_no_region(user):
    user.fill(user.editor.table.new_number, "oil")
    user.keys("Return")
    click_cell(user, 1, "oil")
    user.type("45")
    user.keys("Backspace")
    user.keys("Return")
    assert user.map.by_id["b"].numbers == {"oil": 4}
    click_cell(user, 1, "oil")
    user.keys("Backspace")
    assert user.map.by_id["b"].numbers == {}
