"""Choosing a ruleset, setting up, renaming, typing and the table dialogs lose nothing."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLineEdit, QSpinBox

from marchland.engine import map_changes, player_edits
from marchland.engine.game import Game
from marchland.engine.verify import verify
from marchland.files.saving.game_autosave import read_journal
from marchland.files.storage import load
from marchland.mapping.edits.region_edits import change_regions, cut_regions, merge_regions
from marchland.rulesets import BUILT_IN_IDS, rulesets
from marchland.rulesets.great_war.tables.nation_data import NationData
from tests.builders import coasts, play_at_random, proposed, random_game

each_game = pytest.mark.parametrize("name", BUILT_IN_IDS)
EDITED_TABLES = {
    "sc": lambda it: replace(it, units=tuple(replace(unit, price=9) for unit in it.units)),
    "world-war-x": lambda it: replace(it, starting_cash=77),
    "districts": lambda it: replace(it, penalty=7),
    "great-war": lambda it: replace(it, event_chance=7),
}


def edit(user, content, folder):
    path = user.open(content, folder)
    user.keys("Ctrl+1")
    user.editor.panel.show_tab("setup")
    return path


def choose(user, name):
    user.choose(user.editor.panel.setup.ruleset, rulesets()[name].name if name else "None")


@each_game
def test_a_ruleset_that_is_chosen_again_has_its_setup_back(user, tmp_path, name):
    scenario = proposed(rulesets()[name])
    option = next(it for it in rulesets()[name].options if type(it.default) is int)
    tables, options = EDITED_TABLES[name](scenario.tables), scenario.options | {option.key: 5}
    edit(user, replace(scenario, tables=tables, options=options, briefing="Go"), tmp_path)
    before = user.document.scenario
    for detour in ([""], [it for it in (*BUILT_IN_IDS, "") if it != name]):
        for other in (*detour, name):
            choose(user, other)
        assert user.document.scenario == before
    user.keys("Ctrl+Z")
    choose(user, name)
    assert user.document.scenario == before


@pytest.mark.parametrize(("name", "other"), [("sc", "districts"), ("great-war", "sc"), ("sc", "")])
def test_the_setup_that_comes_back_has_followed_the_edits_between(user, tmp_path, name, other):
    edit(user, proposed(rulesets()[name]), tmp_path)
    document, expected = user.document, user.document.scenario
    choose(user, other)
    for make in (
        lambda map_: cut_regions(map_, [(50, -5), (50, 205)]),
        lambda map_: merge_regions(map_, ["h", "j"]),
        lambda map_: merge_regions(map_, ["b", "c"]),
    ):
        expected = expected.after(make(expected.map))
        assert document.change_map("Edit", make)
    expected = map_changes.set_region_kind(expected, ["i"], "sea")
    document.change("Flood", lambda it: map_changes.set_region_kind(it, ["i"], "sea"))
    if other:
        document.change("Remove", lambda it: player_edits.remove_player(it, "blue"))
        document.change("Name", lambda it: it.with_player(replace(it.by_id["red"], name="Rose")))
        expected = rulesets()[name].without_player(expected, "blue")
        expected = expected.with_player(replace(expected.by_id["red"], name="Rose"))
    choose(user, name)
    assert document.scenario == expected


def test_set_up_for_me_keeps_painted_land_and_offers_a_fresh_start(user, tmp_path):
    edit(user, coasts().map, tmp_path)
    user.press("Add a player")
    user.click("b", "e")
    user.press(user.editor.panel.setup.propose)
    first, second = user.document.scenario.players
    assert (first.homeland, bool(first.forces), bool(second.forces)) == (("b", "e"), True, True)
    user.press("Set up afresh")
    assert len(user.document.scenario.players[0].homeland) == 1


def test_a_new_player_is_named_by_typing(user, tmp_path):
    edit(user, coasts().map, tmp_path)
    for name, region in (("Britain", "b"), ("Spain", "e")):
        user.press("Add a player")
        user.type(name)
        user.keys("Return")
        assert user.canvas.hasFocus()
        user.click(region)
    players = user.document.scenario.players
    assert [(it.name, it.homeland) for it in players] == [("Britain", ("b",)), ("Spain", ("e",))]


def renamed(scenario):
    map_ = change_regions(scenario.map, {"a": {"name": "Alba", "label": (20.0, 20.0)}}).map
    players = tuple(replace(it, name=f"New {it.id}", colour="#123456") for it in scenario.players)
    tables = scenario.tables
    if scenario.ruleset == "great-war":
        red = replace(tables.nations["red"], briefing="New")
        nations = tables.nations | {"red": red, players[-1].id: NationData(adjective="New")}
        tables = replace(tables, nations=nations, newspaper="New")
        players = tuple(replace(it, colour="#123456") for it in scenario.players)
    else:
        key = "units" if scenario.ruleset == "sc" else "nations"
        rows = tuple(replace(it, name=f"New {it.id}") for it in getattr(tables, key))
        tables = replace(tables, **{key: rows})
    return replace(scenario, map=map_, players=players, tables=tables, briefing="New")


@each_game
def test_names_and_colours_are_corrected_in_the_running_game(user, tmp_path, name):
    game = play_at_random(Game.start(rulesets()[name], proposed(rulesets()[name]), 1), 6)
    path = user.open(game, tmp_path)
    user.keys("Ctrl+1")
    user.document.change("Rename", renamed)
    user.keys("Ctrl+2")
    assert user.canvas.scene.map.title_of("a") == "Alba"
    session = user.play.session
    autosaved = read_journal(session.autosave)
    user.keys("Ctrl+S")
    for kept in (session.game, autosaved, load(path).content):
        assert (kept.scenario, kept.state) == (user.document.scenario, game.state)
        assert len(kept.history) == len(game.history)
    assert not verify(session.game).problems

    user.keys("Ctrl+1")
    user.document.change(
        "Block", lambda it: replace(it, map=replace(it.map, blocked=(("a", "b"),)))
    )
    user.keys("Ctrl+2")
    assert len(user.play.session.game.history) == 1


def test_a_correction_outlives_a_game_file_that_is_not_saved_again(user, tmp_path):
    path = user.open(random_game(4), tmp_path)
    user.keys("Ctrl+1")
    user.document.change("Rename", renamed)
    user.keys("Ctrl+2")
    with user.answering("Not now", "Discard"):
        user.drop(path)
    assert user.play.scenario.map.title_of("a") == "Alba"


def test_a_correction_keeps_what_was_chosen_in_the_lobby(user, tmp_path):
    user.open(coasts(), tmp_path)
    user.fill(user.play.lobby.rows["red"].name, "Anna")
    user.press(user.bar.primary)
    game = user.play.session.game
    user.keys("Ctrl+1")
    user.click("a")
    user.keys("F2")
    user.type("Alba")
    user.keys("Ctrl+2")
    now = user.play.session.game
    assert (now.scenario.by_id["red"].name, now.scenario.map.title_of("a")) == ("Anna", "Alba")
    assert now.history[0] is game.history[0]
    user.menu("Game", "New game")
    assert user.play.scenario.by_id["red"].name == "Anna"


def test_a_title_does_not_change_the_codes_of_a_game_by_mail(user, tmp_path):
    ruleset = rulesets()["great-war"]
    user.open(Game.start(ruleset, proposed(ruleset), 1), tmp_path)
    user.keys("Ctrl+1")
    user.document.change("Title", lambda it: replace(it, name="Other", briefing="New"))
    user.keys("Ctrl+2")
    assert (user.play.scenario.title, user.play.scenario.briefing) == ("Coasts", "New")


def type_in_a_cell(user):
    user.keys("Ctrl+T")
    view = user.editor.table.view
    model = view.model()
    headings = [
        model.headerData(n, Qt.Horizontal, Qt.DisplayRole) for n in range(model.columnCount())
    ]
    index = model.index(0, headings.index("Name"))
    user.press(view.viewport(), view.visualRect(index).center())
    user.type("Alba")
    assert isinstance(QApplication.focusWidget(), QLineEdit)
    return view


def test_a_cell_that_is_being_typed_is_saved(user, tmp_path):
    path = edit(user, coasts(), tmp_path)
    view = type_in_a_cell(user)
    user.keys("Ctrl+S")
    assert load(path).content.map.regions[0].name == "Alba"
    assert (view.hasFocus(), user.document.is_modified) == (True, False)


@pytest.mark.parametrize("way", ["close", "drop", "export", "play"])
def test_a_cell_that_is_being_typed_counts_on_every_way_out(user, tmp_path, way):
    path = edit(user, coasts(), tmp_path)
    type_in_a_cell(user)
    if way == "play":
        user.keys("Ctrl+2")
        assert user.play.scenario.map.regions[0].name == "Alba"
    elif way == "export":
        with user.answering(path := tmp_path / "shared.scenario.yaml"):
            user.press("Export to share")
    else:
        with user.answering("Save"):
            user.window.close() if way == "close" else user.drop(path)
    assert way == "play" or load(path).content.map.regions[0].name == "Alba"


def change_a_table(user):
    """Returns the dialog, with a number half typed."""
    user.menu("Map", "Tables")
    dialog = user.front
    if user.document.scenario.ruleset == "great-war":
        user.fill(dialog.contents.search, "Months with random events")
        user.keys("Return")
    user.settle()
    spin = next(it for it in dialog.findChildren(QSpinBox) if it.isVisible())
    user.fill(spin, "8")
    return dialog


@each_game
def test_edits_in_a_table_dialog_are_backed_up_and_never_dropped_unasked(user, tmp_path, name):
    edit(user, proposed(rulesets()[name]), tmp_path)
    before, backup = user.document.scenario, user.window.opener.recovery
    dialog = change_a_table(user)
    edited = dialog.edited()
    assert edited.tables != before.tables
    user.qtbot.waitUntil(lambda: user.document.unconfirmed == edited, timeout=20_000)
    backup.write()
    assert load(backup.path).content == edited
    for leave in (lambda: user.keys("Escape"), dialog.close, user.window.close):
        with user.answering("Cancel"):
            leave()
        assert dialog.isVisible()
    with user.answering("Discard"):
        user.keys("Escape")
    backup.write()
    assert (user.document.scenario, backup.path.exists()) == (before, False)
    change_a_table(user)
    with user.answering("Keep"):
        user.keys("Escape")
    assert user.document.scenario == edited
