from typing import get_args, get_type_hints

from msgspec import StructMeta
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from marchland.files.storage import load, save
from marchland.problems import errors_in
from marchland.record_types import Record
from marchland.rulesets.great_war.tables import nation_data, rows, settings
from marchland.rulesets.great_war.tables.condition_tests import TESTS, Test
from marchland.rulesets.great_war.tables.expand import field_hints
from marchland.rulesets.great_war.tables.model import Tables
from marchland.ui.play.great_war.tables_editor.conditions_field import fields_read_by
from marchland.ui.play.great_war.tables_editor.draft import TablesDraft
from marchland.ui.play.great_war.tables_editor.labels import TableLabels
from marchland.ui.play.great_war.tables_editor.page_tree import pages_under
from marchland.ui.play.great_war.tables_editor.record_form import RecordForm
from marchland.ui.play.great_war.tables_editor.table_overview import TableOverview
from tests.rulesets.great_war.small_game import GREAT_WAR, three_powers


def pages(labels, path=()):
    yield path
    for page in pages_under(labels, path):
        yield from pages(labels, page)


def find(user, words):
    user.fill(user.front.contents.search, words)
    user.keys("Return")
    return user.front.page


def test_every_field_has_words_and_a_control_that_gives_back_its_value(qtbot):
    draft = TablesDraft(
        three_powers(
            wars=[{"attacker": "red", "defender": "blue"}],
            treaties=[{"kind": "trade", "between": ["red", "gone"], "gives": {"oil": 0}}],
            passages=[{"between": ["west", "bay"], "opens": "1914-08"}],
        )
    )
    labels, seen = TableLabels(draft), {nation_data.Condition}
    for path in pages(labels):
        value = draft.at(path)
        if not isinstance(value, Record):
            assert TableOverview(labels, path).rows.topLevelItemCount() == len(value)
        elif type(value) not in seen:
            seen.add(type(value))
            form = RecordForm(labels, path)
            below = [page[-1] for page in pages_under(labels, path)]
            assert {*form.fields, *below} == set(field_hints(type(value)))
            for name, field in form.fields.items():
                own = getattr(value, name)
                assert field.value() == own or sorted(field.value()) == sorted(own), (path, name)
    classes = (it for module in (nation_data, rows, settings) for it in vars(module).values())
    records = {it for it in classes if isinstance(it, StructMeta) and "great_war" in it.__module__}
    assert seen == {Tables, *records}
    for record in seen:
        hints = get_type_hints(record, include_extras=True)
        for name in field_hints(record):
            assert hints[name].__metadata__[-1].title, f"Declare {record.__name__}.{name}"
    assert set(TESTS) == set(get_args(Test))
    read = {name for test in TESTS for name in fields_read_by(test)}
    assert read | {"test", "of", "unless"} == set(field_hints(nation_data.Condition))


def test_a_game_master_edits_nations_and_tables_as_one_step(user, tmp_path):
    user.open(three_powers(), tmp_path)
    user.press("Edit")
    document = user.document
    before = document.scenario
    user.menu("Map", "Tables")
    dialog = user.front

    page = find(user, "truce")
    user.fill(page.fields["truce_months"].spin, "24")
    user.fill(page.fields["grudge"].spin, "9")
    assert [it.text() for it in page.resets.values() if it.isVisible()] == [
        "Reset to 6",
        "Reset to 3",
    ]
    user.press("Reset to 3")

    page = find(user, "blue")
    user.press(page.fields["briefing"].box)
    user.type("Hold on")
    user.keys("Tab")
    assert QApplication.focusWidget() is page.fields["camp"].line
    user.choose(page.fields["enemies"].picker, "Red")
    user.choose(page.fields["stock"].adder.picker, "Oil")
    user.type("0")
    user.press("Goals")
    user.press("Add")
    dialog.check()
    assert "has no condition" in dialog.faults.item(0).text()
    user.press(dialog.page.fields["needs"].adder)
    user.choose(dialog.page.fields["needs"].cards[0]["test"].picker, "be at war")
    user.choose(dialog.page.fields["needs"].cards[0]["nations"].picker, "Green")

    find(user, "cavalry division")
    user.press("Remove")
    assert "6 placed units" in dialog.news.text()
    user.fill(dialog.page.name, "Uhlans")
    user.keys("Return")
    user.choose(dialog.page.fields["role"].picker, "Cavalry")
    find(user, "militia")
    user.press("Remove")
    user.press("Undo")

    find(user, "treaties")
    user.press("Add")
    find(user, "weather")
    user.press("OK")
    assert dialog.isVisible()
    assert not dialog.ok.isEnabled()
    assert "between two or more" in dialog.faults.item(0).text()
    user.press(
        dialog.faults.viewport(), dialog.faults.visualItemRect(dialog.faults.item(0)).center()
    )
    for name in ("Red", "Green"):
        user.choose(dialog.page.fields["between"].picker, name)
    with user.answering("Cancel"):
        QTest.keyClick(dialog, Qt.Key_Escape)
    user.press("OK")

    tables = document.scenario.tables
    blue = tables.nations["blue"]
    assert (tables.diplomacy.truce_months, tables.diplomacy.grudge) == (24, 3)
    assert (blue.briefing, blue.enemies, blue.stock) == ("Hold on", ("red",), {"oil": 0})
    assert blue.goals[0].needs == (nation_data.Condition(test="at-war", nations=("green",)),)
    assert (list(tables.units), tables.units["uhlans"].role) == (["uhlans"], "cavalry")
    assert tables.without == ("cavalry",)
    assert tables.treaties[0].between == ("red", "green")
    assert not list(GREAT_WAR.check(document.scenario))
    save(document.scenario, tmp_path / "edited.yaml")
    assert load(tmp_path / "edited.yaml").content.tables == tables
    user.keys("Ctrl+Z")
    assert document.scenario == before


def test_the_editors_own_tools_suit_the_game(user, tmp_path):
    user.open(three_powers(wars=[{"attacker": "red", "defender": "green"}]), tmp_path)
    user.press("Edit")
    document, panel = user.document, user.editor.panel
    user.click("r1")
    user.fill(panel.regions.numbers.spins["population"], "2.5")
    assert document.map.by_id["r1"].numbers == {"population": 2.5}

    user.press("Setup")
    user.press("Dreadnought")
    user.click("r1", "west", "far")
    user.press("Infantry")
    user.click("tiny")
    red = document.scenario.by_id["red"]
    assert set(red.forces) == {"r2", "r1", "west", "tiny"}
    assert "tiny" in document.scenario.by_id["tiny"].owned

    user.press(panel.setup.players.rows["green"].parts.itemAt(3).widget())
    assert "green" not in document.scenario.tables.nations
    assert not document.scenario.tables.wars
    user.press("Add a player")
    user.press("Homeland")
    user.click("g1")
    user.press("Owner")
    user.click("g2")
    user.fill(panel.setup.savings, "70")
    user.press("A minor nation")
    new = document.scenario.players[-1]
    assert (new.headquarters, new.regions, new.money, new.minor) == ("g1", ("g2",), 70, True)
    assert not errors_in(GREAT_WAR.check(document.scenario))

    user.press("Sites")
    sites = user.editor.tool_manager.tools["sites"]
    user.choose(sites.next_kind, "Place a factory")
    user.click("b1")
    user.fill(sites.amount, "30")
    user.keys("Return")
    assert document.map.sites[0].amount == 30
