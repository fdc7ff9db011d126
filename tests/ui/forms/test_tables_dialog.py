from typing import Annotated, Literal

import pytest
from msgspec import Meta
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from marchland.engine.interface.ruleset import Ruleset
from marchland.engine.scenario import Scenario, Tables
from marchland.files.storage import load
from marchland.problems import Problem
from marchland.record_types import Record
from marchland.rulesets import rulesets
from tests.builders import grid_map


class Crop(Record, frozen=True, kw_only=True):
    id: str
    name: str = ""
    season: Literal["spring", "late-summer"]
    price: Annotated[int, Meta(ge=1)]


class FarmTables(Tables, frozen=True, kw_only=True):
    rent: Annotated[int, Meta(title="Rent a year")] = 5
    rain: float = 0.5
    has_frost: bool = False
    code: Annotated[str, Meta(pattern="^[a-z]*$")] = ""
    crops: tuple[Crop, ...] = ()
    rota: dict[str, tuple[int, ...]] = {}


class Farm(Ruleset):
    id, name, summary, revision, seats = "farm", "Farm", "", 1, range(1, 3)
    tables_type, bots = FarmTables, {}
    check = propose = rules = lambda self, scenario: ()

    def broken_tables(self, tables):
        return [Problem("Nobody pays that.")] * (tables.rent > 99)


def test_undeclared_tables_from_outside_are_edited(user, tmp_path, monkeypatch):
    monkeypatch.setitem(rulesets(), "farm", Farm())
    tables = FarmTables(rota={"a": (1, 2)})
    user.open(Scenario(ruleset="farm", map=grid_map("a b"), tables=tables), tmp_path)
    user.window.commands["mode.edit"].trigger()
    user.press("Setup")
    user.press("Tables")
    dialog = user.front
    fields, crop = dialog.fields, dialog.fields["crops"].form.fields
    user.press("Add a row")
    user.type("Rye")
    user.choose(crop["season"].picker, "Late summer")
    user.press("Numbers")
    assert "Rent a year" in user.reads(dialog)
    assert "The rest is changed in the scenario’s file" in user.reads(dialog)
    for name, wrong, fault, right in (
        ("rent", "100", "Nobody pays that", "-3"),
        ("code", "A", "cannot be saved", "a"),
    ):
        user.fill(fields[name], wrong)
        assert (fault in user.reads(dialog), dialog.ok.isEnabled()) == (True, False)
        user.fill(fields[name], right)
    user.fill(fields["rain"], "1.25")
    user.press(fields["has_frost"].box)
    user.press("OK")
    rye = Crop(id="rye", name="Rye", season="late-summer", price=1)
    assert user.document.scenario.tables == replace(
        tables, rent=-3, rain=1.25, has_frost=True, code="a", crops=(rye,)
    )


@pytest.fixture
def dialog_of(user, tmp_path):
    def open_(name):
        user.open(load(name).content, tmp_path)
        user.press("Edit")
        user.menu("Map", "Tables")
        return user.front

    return open_


def test_a_new_row_is_referred_to_by_the_id_from_its_name(user, dialog_of):
    nations = dialog_of("world-war-x").fields["nations"]
    user.press("Add a nation")
    user.type("Oz")
    nations.list.setCurrentRow(0)
    user.choose(nations.form.fields["ally"].picker, "Oz")
    user.press(nations.form.fields["colour"])
    menu = QApplication.activePopupWidget()
    QTest.mouseClick(menu, Qt.LeftButton, pos=menu.actionGeometry(menu.actions()[3]).center())
    colour = nations.form.fields["colour"].value()
    user.press("OK")
    scenario = user.document.scenario
    usa = scenario.tables.by_id["usa"]
    assert (usa.ally, usa.colour, scenario.by_id["usa"].colour) == ("oz", colour, colour)
    assert colour != "#2580bd"


def test_a_unit_that_changes_its_element_leaves_the_map(user, dialog_of):
    dialog = dialog_of("sc-europe")

    def placed():
        players = dialog.edited().players
        return {unit for it in players for units in it.forces.values() for unit in units}

    before = placed()
    user.choose(dialog.fields["units"].cells["tank", "kind"].picker, "Sea")
    assert before - placed() == {"tank"}
    user.press("The first four")
    assert dialog.edited() == user.document.scenario
