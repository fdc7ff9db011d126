"""Saving and exporting replace only what the user means them to."""

import pytest
from msgspec.structs import replace
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QFileDialog

from marchland.files import storage
from marchland.files.storage import load, save
from marchland.mapping.edits.even_split import split_evenly
from marchland.render.layers.background_picture import read_picture
from marchland.ui import dialogs
from marchland.ui.editor.map_commands import with_picture
from tests.builders import grid_map

DUEL = """\
format: marchland-scenario
name: Duel
ruleset: sc
map: {}
players:
  - {{id: red, headquarters: {}}}
  - {{id: blue, headquarters: {}}}
"""


def update_texts(user, name="Duel 2"):
    user.document.change("Retitle", lambda scenario: replace(scenario, name=name))


@pytest.fixture
def linked(user, tmp_path):
    """The files of an open scenario and of the map that it names."""
    paths = tmp_path / "duel.scenario.yaml", tmp_path / "little.map.yaml"
    paths[0].write_text(DUEL.format(paths[1].name, "a", "c"), "utf-8")
    save(grid_map("a b c"), paths[1])
    user.drop(paths[0])
    user.press("Edit")
    return paths


def is_linked(path, reference="little.map.yaml"):
    return f"\nmap: {reference}\n" in path.read_text("utf-8")


def test_saving_keeps_the_link_to_an_unchanged_map(user, linked):
    update_texts(user)
    user.keys("Ctrl+S")
    assert (is_linked(linked[0]), load(linked[0]).content.name) == (True, "Duel 2")


def test_saving_keeps_the_id_of_a_shipped_map(user, tmp_path):
    (path := tmp_path / "duel.yaml").write_text(DUEL.format("europe", "paris", "berlin"), "utf-8")
    user.drop(path)
    user.press("Edit")
    update_texts(user)
    user.keys("Ctrl+S")
    assert (is_linked(path, "europe"), load(path).content.name) == (True, "Duel 2")


def test_a_changed_map_is_saved_in_its_own_file_after_one_question(user, linked):
    user.click("b")
    user.keys("7")
    with user.answering("Cancel"):
        user.keys("Ctrl+S")
    assert user.document.is_modified
    with user.answering("Save the map there"):
        user.keys("Ctrl+S")
    assert (is_linked(linked[0]), load(linked[1]).content.by_id["b"].points) == (True, 7)
    user.keys("Ctrl+Z", "Ctrl+S")
    assert load(linked[0]).content.map == grid_map("a b c")


def test_a_changed_map_can_go_into_the_scenario(user, linked):
    user.click("b")
    user.keys("7")
    with user.answering("Put a copy"):
        user.keys("Ctrl+S")
    assert load(linked[0]).content.map.by_id["b"].points == 7
    assert load(linked[1]).content == grid_map("a b c")


def test_a_scenario_saved_away_from_its_map_asks(user, linked, tmp_path):
    (tmp_path / "away").mkdir()
    update_texts(user)
    with user.answering(tmp_path / "away/duel.scenario.yaml", "Put a copy"):
        user.keys("Ctrl+Shift+S")
    assert load(tmp_path / "away/duel.scenario.yaml").content.map == grid_map("a b c")


@pytest.fixture
def traced(user, tmp_path):
    """The open file of a map with a picture, under the name that its title gives."""
    picture = QImage(8, 8, QImage.Format_RGB32)
    picture.fill(0)
    picture.save(str(tmp_path / "scan.png"))
    save(
        with_picture(grid_map("a b"), read_picture(tmp_path / "scan.png")),
        path := tmp_path / "grid.map.yaml",
    )
    user.drop(path)
    return path


@pytest.mark.parametrize("command", ["Export to share", "Export the map alone"])
def test_an_export_suggests_another_name_than_the_working_file(user, traced, monkeypatch, command):
    monkeypatch.setattr(dialogs, "ask_where_to_save", lambda parent, title, suggested, _: suggested)
    with user.answering("Leave it out"):
        user.menu("File", command)
    assert load(traced).content.background
    assert load(traced.with_name("grid-shared.map.yaml")).content.background is None


def test_an_export_may_not_replace_the_working_file(user, traced, tmp_path, monkeypatch):
    show = QFileDialog.exec
    # As if the user had said yes to the file dialog's own question.
    monkeypatch.setattr(
        QFileDialog, "exec", lambda it: it.setOption(QFileDialog.DontConfirmOverwrite) or show(it)
    )
    with user.answering("Leave it out", traced, "Choose another name", tmp_path / "out"):
        user.keys("Ctrl+E")
    assert load(traced).content.background
    assert load(tmp_path / "out.map.yaml").content.background is None


@pytest.mark.parametrize("name", ["x.png", "x.game.yaml"])
def test_a_name_for_another_kind_of_file_is_refused(user, tmp_path, name):
    user.open(grid_map("a b"), tmp_path)
    with user.answering(tmp_path / name, "Cancel"):
        user.keys("Ctrl+Shift+S")
    assert not (tmp_path / name).exists()


def test_a_fresh_map_is_unsaved_work(user):
    user.window.opener.new_map(grid_map("a b"))
    with user.answering("Cancel"):
        user.keys("Ctrl+N")
    assert user.window.opener.recovery.write()
    assert load(user.window.opener.recovery.path).content == user.map == grid_map("a b")


def test_opening_a_file_again_after_saving_shows_what_was_saved(user, tmp_path):
    path = user.open(grid_map("a b"), tmp_path)
    user.click("a")
    user.keys("7")
    with user.answering("Save"):
        user.drop(path)
    assert user.map.by_id["a"].points == 7


def test_an_edit_may_not_pass_the_limit_of_regions(user, tmp_path, monkeypatch):
    user.open(grid_map("a b"), tmp_path)
    monkeypatch.setattr(storage, "MAX_REGIONS", 4)
    user.document.change_map("Split", lambda map_: split_evenly(map_, "a", 4))
    assert (len(user.map.regions), user.notice) == (
        2,
        "That would make 5 regions, and a map can have 4.",
    )


def test_a_save_that_could_not_be_opened_leaves_the_good_file(user, tmp_path):
    path = user.open(grid_map("a b"), tmp_path)
    twins = (user.map.regions[0], replace(user.map.regions[1], points=-1))
    user.document.change("Break", lambda it: replace(it, map=replace(it.map, regions=twins)))
    user.keys("Ctrl+S")
    assert "could not be opened again" in user.reads()
    assert load(path).content == grid_map("a b")
