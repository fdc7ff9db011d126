"""World War X by mouse and keys."""

import pytest
from PySide6.QtWidgets import QDialog

from marchland.engine.game import Game
from marchland.engine.house_rule_model import HouseRules
from marchland.engine.verify import verify
from marchland.files.storage import load
from marchland.rulesets.world_war_x.tables import Nation, Tables
from marchland.ui.play.display.history_list import is_heading
from tests.rulesets.world_war_x.scripted_game import WWX, nation, scenario_of
from tests.ui.user import SHIFT


@pytest.fixture
def sit(user, tmp_path):
    """Starts a game with real dice, and types the first roll."""

    def begin(*players, roll="1", **settings):
        game = Game.start(WWX, scenario_of(*players, **settings), 1)
        game.has_real_dice = True
        user.open(game, tmp_path)
        user.press("Roll")
        user.type(roll)

    return begin


def test_a_game_by_mouse_to_the_result_screen(user, tmp_path):
    players = nation("china"), nation("iraq")
    user.open(scenario_of(*players, round_limit=4, stop_to_attack=True), tmp_path)
    user.press("Start the game")
    user.click("c3")
    assert user.notice == "c3 is not on the coast."
    user.click("a2", "a3")
    while not user.state.result:
        if user.state.phase == "roll":
            user.press("Roll")
        if aim := user.turn.tool.picker:
            user.click(next(iter(aim.tags or aim.lit)))
        if user.state.war:
            user.press("To the end")
        if user.state.phase == "act":
            user.end_turns(1)
    game = user.play.session.game
    assert any(event.kind == "war" for step in game.history for event in step.events)
    assert " wins" in user.reads(user.play.result_card)
    assert verify(game) == ([], 0)


def test_a_war_shows_its_odds_and_goes_roll_by_roll_with_real_dice(user, sit):
    sit(nation("usa", "a1"), nation("red", "b1", "e5"))
    assert user.turn.tool.picker.lit == ["b1", "a2"]
    user.hover("b1")
    assert user.turn.tool.preview().title == "Attack b1: 70% to win"
    user.click("c1")
    assert user.notice == "c1 is 2 steps away, and you rolled 1."
    user.click("b1")
    user.press("Muster")
    user.type("1112" + "1122")
    assert "5,000 against 7,000" in user.reads()
    user.keys("Shift+Return")
    user.type("4")
    assert user.play.moments.battle_card.report.strengths()[-2:] == [(5000, 7000), (5000, 3000)]
    user.press("To the end")
    user.type("13")
    assert user.state.squares["b1"].owner == "usa"
    assert "$3,400" in user.reads()


def test_a_war_with_neutral_forces_says_why_and_reads_like_any_other(user, sit):
    sit(house_rules=HouseRules(neutral_forces={"b1": {"army": 2}}))
    user.hover("b1")
    preview = user.turn.tool.preview()
    assert (preview.title, preview.lines[0]) == (
        "Attack b1: 48% to win",
        "Defence: neutral forces +2,000",
    )
    user.click("b1")
    user.press("To the end")
    user.type("66116")
    assert [army.player for army in user.play.moments.battle_card.report.armies] == ["red", ""]
    assert user.state.squares["b1"].conquered
    assert not any(map(is_heading, user.play.session.game.history[-1].events))


def test_the_store_places_a_mine_and_counts_a_terrorist_s_training_down(user, sit):
    sit()
    user.click("b1")
    assert not user.button("Base").isEnabled()
    user.press("Mine")
    assert user.turn.tool.picker.lit == ["a1", "b1"]
    user.keys("Escape")
    assert user.turn.tool.picker is None
    user.press("Mine")
    user.click("a1")
    assert list(user.state.mines) == ["a1"]
    user.press("Roll")
    user.type("1")
    user.click("e4")
    user.press("Nuke")
    assert "no working base" in user.notice
    user.press("Terrorist")
    assert "in 3 turns" in user.reads()


def test_a_nuke_shows_its_blast_and_asks_before_it_hits_its_own_side(user, sit):
    tables = Tables(nations=(Nation(id="russia", bases=1, ammunition=1),))
    sit(nation("russia", "a1", "c2"), nation("red", "c3", "c4"), tables=tables)
    user.click("b1")
    user.press("Fire nuke")
    user.hover("c3")
    blast = user.turn.tool.preview()
    assert (blast.wiped, blast.downgraded) == (["c3"], ["c2", "c4"])
    assert "Red loses 2 conquered squares" in blast.lines
    user.click("c3")
    assert ("own side on c2" in user.notice, "c3" in user.state.squares) == (True, True)
    user.press("Do it anyway")
    assert "c3" not in user.state.squares


def test_keys_alone_play_a_turn_and_undo_stops_at_the_roll(user, sit):
    sit()
    user.keys("N", "N")
    assert user.bar.primary.text().startswith("Camp on a2")
    user.keys("Return", "Ctrl+Z")
    assert (user.state.phase, user.play.session.can_undo) == ("move", False)
    user.click("b1", modifier=SHIFT)
    assert (user.state.player, user.state.powers["red"].pawn) == ("blue", "b1")


def test_the_card_of_a_square_chosen_by_key_goes_with_the_move(user, sit):
    sit()
    user.keys("N", "N")
    assert user.callouts() == ["Camp on a2"]
    user.keys("Return")
    assert not user.callouts()


def test_a_treaty_is_put_to_the_other_nation(user, sit):
    sit(nation("red", "a1"), nation("blue", "e5"), nation("green", "a5", "b5"))
    user.press("Treaty")
    assert "share $6,000" in user.reads()
    user.press("Propose alliance")
    user.press("Agree")
    assert "Allied: Red and Blue" in user.reads()
    user.press("Treaty")
    user.press("Propose to end")
    user.press("Agree")
    user.press("Agree")
    assert user.play.result_card.isVisible()
    for table in (user.play.result_card.order, user.play.game_panel.standings):
        lines = user.reads(table).lower().splitlines()
        assert [it for it in lines if it in user.state.order] == ["green", "red", "blue"]


def test_the_referee_edits_cash_and_a_square(user, sit):
    sit()
    user.press("Referee")
    dialog = user.front
    assert not dialog.apply.isEnabled()
    user.fill(dialog.cash, "-250")
    user.choose(dialog.region, "c3")
    user.choose(dialog.owner, "Blue")
    user.press("Apply")
    assert (user.state.purses["red"], user.state.squares["c3"].owner) == (2750, "blue")


def test_the_calculator_gives_the_reference_figures(user, tmp_path):
    user.open(scenario_of(), tmp_path)
    user.menu("Game", "Battle calculator")
    calculator = next(d for d in user.window.findChildren(QDialog) if d.isVisible())
    assert calculator.chance.text() == "63.08%"
    user.choose(calculator.nations[1], "USA")
    assert calculator.chance.text() == "55.27%"
    user.press(calculator.moment.buttons["after"])
    calculator.troops[0].setValue(2000)
    calculator.troops[1].setValue(3000)
    assert calculator.chance.text() == "71.76%"


def test_a_nation_is_invented_in_the_editor(user, tmp_path):
    user.open(scenario_of(nation("usa"), nation("red")), tmp_path)
    user.press("Edit")
    user.press("Setup")
    user.press("Nations and numbers")
    dialog = user.front
    user.press("Remove")
    user.press("Add a nation")
    user.type("<b>Oz")
    user.fill(dialog.fields["nations"].form.fields["bases"], "2")
    assert ("too few for 2 bases" in user.reads(), dialog.ok.isEnabled()) == (True, False)
    user.fill(dialog.fields["nations"].form.fields["territories"], "1")
    user.press("Numbers")
    user.fill(dialog.fields["mine_price"], "700")
    user.press("OK")
    scenario = user.document.scenario
    oz = scenario.tables.by_id["b-oz"]
    assert (oz.name, oz.bases, scenario.tables.mine_price) == ("<b>Oz", 2, 700)
    assert (scenario.by_id["usa"].nation, scenario.tables.by_id["japan"].ally) == ("", "")
    user.keys("Ctrl+Z")
    assert user.document.scenario.tables == Tables()


def test_the_editor_places_one_pawn_and_one_base_however_often_it_is_clicked(user, tmp_path):
    user.open(scenario_of(), tmp_path)
    user.press("Edit")
    user.press("Setup")
    user.press("Pawn")
    user.click("b2", "c3")
    user.press("Nuclear base")
    user.click("a1", "a1")
    assert user.document.scenario.by_id["red"].forces == {"c3": {"pawn": 1}, "a1": {"base": 1}}


def test_a_saved_game_opens_with_the_whole_sheet_in_sight(user, tmp_path):
    seats = nation("red", "e4"), nation("blue", "j6")
    sheet = load("notebook").content
    user.open(Game.start(WWX, scenario_of(*seats, map_=sheet), 1), tmp_path)
    canvas = user.canvas
    for region in sheet.regions:
        assert canvas.rect().contains(canvas.to_screen(region.anchor.point).toPoint())
