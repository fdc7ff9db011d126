"""The House rules tab, the zones' bonuses, and what the problems list says of both."""

import msgspec
import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from marchland.engine.house_rule_model import (
    Condition,
    HouseRules,
    ScenarioEvent,
    SiteRule,
    TerrainRule,
    Victory,
)
from marchland.engine.house_rules.check import features_used, house_rule_problems
from marchland.engine.scenario import broken_references
from marchland.files.storage import load
from marchland.mapping.edits import region_edits, zones
from marchland.mapping.model import Site
from marchland.problems import EditError, errors_in
from marchland.render.labels.layout import lay_out_labels
from marchland.rulesets import rulesets
from marchland.ui.editor.house_rules.blanks import ChoiceBlank, NumberBlank, TextBlank
from marchland.ui.editor.house_rules.sentences import neutral_forces, sentences_of
from marchland.ui.editor.house_rules.templates import templates_of
from marchland.ui.editor.house_rules.vocabulary import Vocabulary
from marchland.ui.editor.setup_edits import with_ruleset
from tests.builders import grid_map, proposed, sc_scenario, seat
from tests.rulesets.random_house_rules import with_random_house_rules

MAP = grid_map("a b c d", "e f g h", "i j ~s k")
HOMES = {"red": "a", "blue": "e", "green": "d", "grey": "k"}
SCENARIO = sc_scenario(MAP, *(seat(it, at, {at: {"tank": 1}}) for it, at in HOMES.items()))
GAMES = [it for it in rulesets().values() if it.house_rules.meanings]


@pytest.fixture
def start(user, tmp_path):
    """Opens a scenario with these rules on the tab, and gives its file."""

    def start_(map_=MAP, **rules):
        path = user.open(replace(SCENARIO, map=map_, house_rules=HouseRules(**rules)), tmp_path)
        user.press("Edit")
        user.press("House rules")
        return path

    return start_


def rules(user):
    return user.document.scenario.house_rules


def choose(user, *texts):
    """Click through the open menu."""
    for text in texts:
        menu = QApplication.activePopupWidget()
        action = next(it for it in menu.actions() if it.text().startswith(text))
        QTest.mouseClick(menu, Qt.LeftButton, pos=menu.actionGeometry(action).center())
        user.qtbot.waitUntil(lambda menu=menu: QApplication.activePopupWidget() is not menu)
        user.settle()


def add(user, *texts):
    user.press("Add a rule")
    choose(user, *texts)


def blank(user, name):
    widgets = user.editor.panel.rules.open_card.findChildren(QWidget)
    return next(it for it in widgets if it.isVisible() and it.accessibleName().startswith(name))


def test_a_siege_is_built_with_no_yaml(user, start):
    path = start()
    assert "plays by the book" in user.reads(user.editor.panel.rules)
    add(user, "Players are a team")
    add(user, "Players are a team")
    add(user, "A terrain", "Mountains")
    user.click("b", "f", "j")
    add(user, "Sites", "Forts")
    user.drag("b", "j")
    add(user, "Win by holding cities")
    user.type("8")
    add(user, "Reinforcements")
    user.type("8")
    user.click("b")
    assert list(rules(user).events[0].forces) == ["b"]
    user.fill(blank(user, "How many"), "6")
    user.press(blank(user, "Kind of unit"))
    choose(user, "Tank")
    user.press(blank(user, "Where"))
    user.click("f")
    user.keys("O", "1")
    user.click("b", "f", "j")
    user.keys("Shift+H")
    user.press("Add…")
    choose(user, "A text")
    user.type("Relief <b>& all")
    user.keys("Ctrl+S")

    saved = load(path).content
    assert [it.team for it in saved.players] == ["Allies", "Allies", "Rivals", "Rivals"]
    assert [it.id for it in saved.map.regions if it.terrain == "mountains"] == ["b", "f", "j"]
    assert [(it.kind, it.region) for it in saved.map.sites] == [("fort", it) for it in "bfj"]
    siege = Condition(test="holds-sites", sites=("fort",), rounds=8)
    relief = ScenarioEvent(
        when=(Condition(test="round", amount=8),),
        for_=("red",),
        forces={"f": {"tank": 6}},
        text="Relief <b>& all",
    )
    assert saved.house_rules == HouseRules(
        terrain={"mountains": TerrainRule(defence=1, stops=True)},
        sites={"fort": SiteRule(defence=1)},
        victory=(Victory(for_=("Allies",), when=(siege,)),),
        events=(relief,),
    )
    assert [it for it in user.problems() if "landlocked" not in it] == []
    assert "Team Allies wins by holding all forts for 8 rounds." in user.reads()
    panel = user.editor.panel
    assert panel.rules.width() <= panel.width() >= panel.tabs.sizeHint().width() + 20


def test_the_number_typed_into_a_new_rule_is_how_many(user, start):
    start()
    add(user, "Win by holding so many")
    user.type("7")
    user.keys("Return")
    (condition,) = rules(user).victory[0].when
    assert (condition.amount, condition.rounds > 1) == (7, False)


def test_each_edit_is_one_step_and_undo_keeps_the_tab_in_step(user, start):
    start()
    add(user, "Win by holding regions")
    user.click("b", "s")
    assert "only land can be held" in user.notice
    user.click("c", "b")
    user.fill(blank(user, "Rounds"), "12")
    user.keys("Return")
    assert rules(user).victory[0].when == (Condition(test="holds", regions=("c",), rounds=12),)
    assert user.document.history.count() == 5
    user.press("Undo")
    user.press("Undo")
    assert blank(user, "Regions to hold").accessibleName() == "Regions to hold: b and c"
    assert blank(user, "Rounds").value() == 1
    for _ in range(3):
        user.press("Undo")
    assert rules(user) == HouseRules()
    assert not user.editor.panel.rules.open_card.isVisible()


def test_a_rule_is_made_and_deleted_by_keys_alone(user, start):
    start()
    user.editor.panel.rules.add.setFocus()
    user.keys("Space", *["Down"] * 6, "Return")
    user.keys("Right", "Space", "Return")
    assert len(rules(user).victory[0].when[0].regions) == 1
    assert user.window.focusWidget() is blank(user, "Regions to hold")
    user.keys("Tab", "3", "Escape")
    assert user.window.focusWidget().accessibleName().endswith("for 3 rounds.")
    user.keys("Delete")
    assert (rules(user), user.map) == (HouseRules(), MAP)


def test_regions_are_picked_by_name_and_a_way_by_its_two_ends(user, start):
    start()
    add(user, "Neutral forces")
    user.click("a")
    assert "cannot be neutral" in user.notice
    user.press("By name")
    user.type("j")
    user.keys("Return")
    user.fill(blank(user, "How many"), "5")
    user.click("b")
    assert rules(user).neutral_forces == {"j": {"infantry": 5}, "b": {"infantry": 5}}
    add(user, "A way opens")
    user.click("b", "k")
    assert rules(user).events[0].opens == (("b", "k"),)
    user.click("j")
    assert user.editor.rules.selected == ("neutral_forces",)
    user.press("Add…")
    choose(user, "Garrison all free land")
    held = {it for player in user.document.scenario.players for it in player.owned}
    free = [it for it in user.map.regions if it.kind == "land" and it.id not in held]
    by_points = {it.id: {"infantry": max(1, it.points)} for it in free}
    assert rules(user).neutral_forces == by_points | {"j": {"infantry": 5}, "b": {"infantry": 5}}


def test_a_long_list_of_forces_shows_those_of_the_clicked_region(user, start):
    start(neutral_forces={it: {"infantry": 1, "tank": 2} for it in "bcfghij"})
    user.click("j")
    assert blank(user, "Where").text() == "h"
    user.click("c")
    user.fill(user.editor.panel.rules.open_card.tab_order[1], "9")
    user.keys("Return")
    assert rules(user).neutral_forces["c"] == {"infantry": 9, "tank": 2}


def test_a_renamed_team_keeps_its_rules_and_a_removed_player_is_said_to_take_some(user, start):
    start()
    add(user, "Players are a team")
    add(user, "Win by knocking")
    user.press(user.editor.panel.rules.cards["teams", "Allies"])
    user.fill(blank(user, "Team’s name"), "green")
    user.keys("Return")
    assert "already names a player" in user.notice
    user.fill(blank(user, "Team’s name"), "R&D")
    user.keys("Return")
    assert rules(user).victory[0].for_ == ("R&D",)
    assert user.editor.rules.selected == ("teams", "R&D")
    user.press("Setup")
    user.press(user.button("Remove this player", user.editor.panel.setup.players.rows["grey"]))
    assert rules(user).victory == ()
    assert user.notice.startswith("This way to win is gone: ")


def test_teams_are_set_on_the_setup_tab(user, start):
    start()
    user.press("Setup")
    for player in ("red", "green"):
        user.editor.brush.choose_player(player)
        user.choose(user.editor.panel.setup.team, "Team A")
    assert [it.team for it in user.document.scenario.players] == ["A", "", "A", ""]


def test_sites_with_an_effect_always_show_and_all_do_with_the_sites_tool(user, start):
    fort, city = (
        Site(kind="fort", region="a", at=(50, 50)),
        Site(kind="city", region="e", at=(50, 150)),
    )
    start(replace(MAP, sites=(fort, city)), sites={"fort": SiteRule(defence=1)})

    def shown():
        return {site.kind for it in lay_out_labels(user.canvas.scene, 0.3) for _, site in it.sites}

    assert shown() == {"fort"}
    user.press("Sites")
    assert shown() == {"fort", "city"}
    user.press("Select")
    assert shown() == {"fort"}


def test_the_brush_button_keeps_its_kind(user, start):
    start()
    for name in ("Brush", "Terrain", "Sites", "Brush"):
        user.press(name)
    assert user.editor.tool_manager.name == "terrain"


def test_a_terrain_rule_follows_a_name_that_is_typed_letter_by_letter(user, start):
    painted = region_edits.change_regions(MAP, {it: {"terrain": "alps"} for it in "bc"}).map
    start(painted, terrain={"alps": TerrainRule(defence=2)})
    user.press("Regions")
    user.document.select("bc")
    user.press(user.editor.panel.regions.terrain.lineEdit())
    user.keys("End", *["Backspace"] * 4)
    user.type("tors")
    assert rules(user).terrain == {"tors": TerrainRule(defence=2)}


def test_the_problems_list_offers_to_turn_on_what_is_painted_and_leads_to_rules(user, start):
    painted = region_edits.change_regions(MAP, {"b": {"terrain": "hills"}}).map
    met = Victory(when=(Condition(test="holds", regions=("a",)),))
    start(painted, victory=(met,))
    user.press("Regions")
    user.press(user.problem("already met"))
    assert blank(user, "Regions to hold").text() == "a"
    user.press(user.problem("ignores the map’s hills").fix)
    assert rules(user).terrain == {"hills": TerrainRule(defence=1)}
    assert user.editor.rules.selected == ("terrain", "hills")


def test_what_the_game_ignores_is_shown_and_can_be_removed(user, start):
    painted = region_edits.change_regions(MAP, {"b": {"terrain": "bog"}}).map
    start(painted, terrain={"bog": TerrainRule(steps=3)})
    assert "The SC game ignores this rule." in user.reads()
    user.press(user.problem("does not take"))
    user.press("Remove this part")
    assert rules(user).terrain == {"bog": TerrainRule()}
    user.press("Add…")
    assert not [it for it in user.front.actions() if "step" in it.text()]
    user.keys("Escape")


def test_a_zone_takes_its_suggested_bonus_and_set_up_says_what_it_turned_on(user, start):
    start(zones.put_in_zone(MAP, "abef", "West").map)
    user.press("Zones")
    user.press("Suggested bonus: 2")
    assert (user.map.zones[0].bonus, rules(user).zone_bonuses) == (2, True)
    user.fill(user.editor.panel.zones.rows["west"].bonus, "12")
    assert user.map.zones[0].bonus == 12
    user.press("Undo")
    assert (user.map.zones[0].bonus, rules(user).zone_bonuses) == (0, False)
    user.menu("Map", "Set up for me")
    assert user.notice.endswith("House rules are now on for zone bonuses.")


def test_rules_come_along_to_another_game_and_are_as_they_were_on_the_way_back(user, start):
    start(neutral_forces={"b": {"tank": 2, "infantry": 1}, "s": {"battleship": 1}})
    before = rules(user)
    user.press("Setup")
    user.choose(user.editor.panel.setup.ruleset, "World War X")
    assert rules(user).neutral_forces == {"b": {"army": 3}}
    user.choose(user.editor.panel.setup.ruleset, "The SC game")
    assert rules(user) == before


def changes_of(sentence):
    """Every edit that a rule's blanks, menus and crosses offer."""

    def of_menu(items):
        for item in items:
            yield from [item.change] if item.change else of_menu(item.items)

    yield sentence.remove
    for line in sentence.lines():
        yield from filter(None, [line.remove, line.add if line.offer else None])
        for it in line.blanks:
            if isinstance(it, ChoiceBlank):
                yield from of_menu(it.items)
            elif isinstance(it, NumberBlank):
                yield from (it.change(it.least), it.change(it.most))
            elif isinstance(it, TextBlank):
                yield it.change("x" * it.longest)
            else:
                for regions in (("b", "f"), ("h", "n1"), ("n1", "h")):
                    yield lambda scenario, it=it, at=regions: it.change(at)(scenario)


def outcomes(scenario, ruleset):
    words = Vocabulary(scenario, ruleset)
    for sentence in [*sentences_of(words), neutral_forces(words)]:
        for change in changes_of(sentence):
            try:
                yield change(scenario)
            except EditError:
                continue


@pytest.mark.parametrize("ruleset", GAMES, ids=lambda it: it.id)
def test_the_tab_reaches_all_that_a_game_takes_and_nothing_else(ruleset):
    scenario = proposed(ruleset)
    for group in templates_of(Vocabulary(scenario, ruleset)):
        for template in group:
            if template.add and (template.key[0] != "terrain" or not scenario.house_rules.terrain):
                scenario = template.add(scenario)
    used = set()
    for after in outcomes(scenario, ruleset):
        used |= {feature for feature, _, _ in features_used(after)}
        stored = msgspec.to_builtins(after.house_rules)
        assert msgspec.convert(stored, HouseRules) == after.house_rules
        assert not list(broken_references(after))
    assert used == set(ruleset.house_rules.meanings)


@pytest.mark.parametrize("ruleset", GAMES, ids=lambda it: it.id)
def test_any_rules_can_be_shown_and_edited_in_any_game(ruleset):
    scenario = with_random_house_rules(proposed(ruleset), 1)
    for other in rulesets().values():
        converted = with_ruleset(scenario, other.id, {})
        assert all(not list(broken_references(it)) for it in outcomes(converted, other))
        errors = errors_in(house_rule_problems(converted, other))
        assert all(it.path[-1] == "test" for it in errors)
