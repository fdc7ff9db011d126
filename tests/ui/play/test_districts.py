import pytest
from PySide6.QtWidgets import QApplication

from marchland.engine.verify import verify
from marchland.files.storage import load
from marchland.rulesets.districts.tables import Tables
from marchland.ui.play.districts.action_preview import preview_district
from marchland.ui.play.districts.nation_panel import GaugeBar
from tests.rulesets.districts.scripted_game import scenario_of
from tests.ui.user import RIGHT


@pytest.fixture
def start(user, tmp_path):
    def begin(*, real_dice=False, seed=0, **fields):
        user.open(scenario_of(**fields), tmp_path)
        if seed:
            user.fill(user.play.lobby.seed, str(seed))
        user.press("Start the game")
        user.play.session.game.has_real_dice = real_dice
        return user

    return begin


def badges(user, district):
    return [badge.text for badge in user.canvas.scene.position.badges[district]]


def facts(user, district):
    return preview_district(user.turn.tool.board, district, is_deciding=True).lines


def attack(user, district, number):
    user.click(district)
    user.type(str(number))
    user.keys("Return")


def offer(user, name):
    user.press("Offer a ceasefire")
    menu = QApplication.activePopupWidget()
    entry = next(action for action in menu.actions() if action.text().startswith(name))
    user.press(menu, menu.actionGeometry(entry).center())


@pytest.mark.parametrize("mode", ["hot-seat", "crowd"])
def test_a_game_by_mouse_to_the_result_screen(start, mode):
    user = start(mode=mode, seed=1, floor_rise=5, tables=Tables(calm_rounds=3))
    game = user.play.session.game
    if mode == "crowd":
        user.press("Until it counts")
    for _ in range(60):
        if game.result:
            break
        if user.turn.tool.lit:
            user.click(user.turn.tool.lit[0])
        else:
            user.press(user.bar.primary)
        if "will collapse" in user.notice:
            user.press("Do it anyway")
    winner = game.scenario.by_id[game.result.winners[0]].name
    assert f"{winner} wins" in user.reads(user.play.result_card)
    assert verify(game) == ([], 0)


def test_the_chance_is_on_the_map_and_the_number_shows_its_working(start):
    user = start(real_dice=True, reserves={"g3": 6})
    assert not user.window.commands["game.step"].isEnabled()
    assert (user.turn.tool.lit, badges(user, "g3"), badges(user, "g2")) == (
        ["g1", "g3"],
        ["6", "15%"],
        ["4"],
    )
    assert "Needs a digit of 7 or more, and a crit" in facts(user, "g3")
    attack(user, "g3", 123456484)
    digits = user.turn.strip.digits
    assert digits.number == 123456484
    assert {place: (mark.caption, mark.has_effect) for place, mark in digits.marks.items()} == {
        1: ("blow", True),
        2: ("crit", False),
    }
    assert badges(user, "g3") == ["1", "2"]
    assert not user.bar.undo.isEnabled()


def test_a_click_out_of_reach_says_why_and_a_double_click_is_one_turn(start):
    user = start(rows=("s1 s2 s3 r1 g1 g2 g3",), reserves={"r1": 17})
    user.click("g2")
    assert "g2 is out of reach" in user.notice
    user.double_click("r1")
    assert len(user.play.session.game.history) == 2


def test_keys_choose_the_best_target_and_attack_it(start):
    user = start(points={"g3": 9})
    user.keys("N")
    assert user.bar.primary.text().startswith("Attack g3")
    user.click("s1", button=RIGHT)
    assert user.bar.primary.text().startswith("Pass")
    user.keys("N", "N", "Return")
    assert user.play.session.game.history[-1].action == {"do": "attack", "district": "g1"}


def test_the_card_of_a_target_chosen_by_key_goes_with_the_turn(start):
    user = start()
    user.keys("N")
    assert user.callouts()
    user.keys("Return")
    assert user.bar.primary.text().startswith("Pass")
    assert not user.callouts()


def test_a_ceasefire_is_offered_accepted_and_broken_only_on_a_second_word(start):
    user = start()
    offer(user, "Germany")
    user.press("Accept")
    assert "Ceasefire with Sweden, +1 reserve: 5 rounds left" in user.reads()
    assert user.turn.tool.lit == ["t1", "t3"]
    assert "Ceasefire with Germany through round 5" in facts(user, "s1")
    assert "The bonus ends before the blow falls" in facts(user, "s2")
    user.click("s2")
    assert "breaks your ceasefire" in user.notice
    assert user.state.ceasefires
    user.press("Do it anyway")
    user.end_turns(2)
    assert "Penalty of 2 resource points: 5 rounds left" in user.reads()
    assert "Broke a ceasefire: −2 through round 6" in facts(user, "g1")


def test_the_alarm_names_the_districts_that_would_save_a_nation(start):
    user = start(real_dice=True, points={"g2": 1, "t1": 0}, reserves={"t3": 2})
    attack(user, "g1", 50)
    assert "Last turn to recover" in user.reads()
    assert user.turn.tool.lit == ["t3", "g1", "s4"]
    assert [bar.tone for bar in user.turn.findChildren(GaugeBar) if bar.isVisible()] == [
        "danger",
        "target",
    ]
    user.keys("Return")
    assert "Germany will collapse" in user.notice
    user.press("t3 70%")
    user.press("Attack t3")
    user.type("30")
    user.keys("Return")
    assert user.state.alive == ["sweden", "germany", "turkey"]


def test_the_crowd_posts_under_names_with_numbers_from_a_real_thread(start):
    user = start(real_dice=True, mode="crowd")
    user.fill(user.turn.crowd.author, "<b>Ann")
    user.keys("Return")
    assert not user.play.session.is_rolling
    attack(user, "g1", 900000012)
    assert user.state.player == "sweden"
    assert "<b>Ann: attack g1" in user.reads(user.turn.crowd)
    user.press("Post again")
    user.type("900000055")
    user.keys("Return")
    assert user.state.owners["g1"] == "sweden"
    assert "attack g1" not in user.reads(user.turn.crowd)


def test_another_map_is_set_up_given_reserves_and_played(user, tmp_path):
    user.open(load("sc-europe").content, tmp_path)
    before = user.map.shapes
    user.press("Edit")
    user.editor.panel.show_tab("setup")
    user.choose(user.editor.panel.setup.ruleset, "Districts")
    user.press("Set up for me")
    assert list(user.map.shapes) == list(before)
    user.press("Nations and numbers")
    dialog = QApplication.activeModalWidget()
    user.fill(dialog.fields["nations"].cells["sweden", "attack"], "7")
    user.fill(dialog.fields["ceasefire_rounds"], "3")
    user.press("OK")
    tables = user.document.scenario.tables
    assert (tables.nations[0].attack, tables.ceasefire_rounds) == (7, 3)
    user.press("Play")
    user.keys("N", "Return")
    assert user.play.session.game.history[1].rolls


def test_reserves_are_typed_and_painted_in_the_editor(user, tmp_path):
    user.open(scenario_of(), tmp_path)
    user.press("Edit")
    user.click("g1")
    fields = user.editor.panel.regions
    user.press(fields.points)
    user.keys("Tab")
    assert fields.numbers.spins["reserve"].hasFocus()
    user.fill(fields.numbers.spins["reserve"], "12")
    user.press("Brush")
    user.choose(user.editor.tool_manager.tool.what, "Reserve")
    user.drag("t1", "t2")
    user.click("t3", button=RIGHT)
    figures = [
        (user.map.by_id[id_].points, user.map.by_id[id_].numbers) for id_ in ("g1", "t2", "t3")
    ]
    assert figures == [(4, {"reserve": 12}), (4, {"reserve": 2}), (4, {})]
