"""Several people at one laptop, with and without a game master."""

from PySide6.QtCore import Qt

from marchland.engine.events import GAME_MASTER, INTERVENTION
from marchland.engine.verify import verify
from marchland.rulesets.great_war import actions as o
from marchland.rulesets.great_war.rules.game_master import WriteNote
from marchland.ui.play.great_war.map_modes import MODES
from tests.ui.play.great_war.sheet_helpers import (
    every_section,
    everything_on_screen,
    hand_in,
    named,
    orders,
    planting,
    press_exactly,
    sit,
    turn_to,
)


def wait_for_bots(user):
    user.qtbot.waitUntil(lambda: not user.play.session.waiting_bot, timeout=60_000)


def publish(user):
    sit(user, "the game master")
    user.press("Preview the month")
    user.press("Publish the month")
    wait_for_bots(user)


def test_three_months_with_two_people_a_bot_and_a_game_master(begin):
    user = begin(options={"months": 3})
    user.press("Take the game master")
    user.press("Write")
    writing = user.turn.content.page
    user.choose(writing.readers.picker, "Red")
    user.fill(writing.note.box, "Play fair")
    user.press("Send the note")
    user.fill(writing.headline, "Comet seen")
    user.press("Print it")
    user.press("Curtain")

    sit(user, "Red")
    assert "Play fair" in user.reads()
    turn_to(user, "Diplomatic")
    user.press("Make an offer")
    user.choose(user.turn.sheet.form.fields["kind"].picker, "Trade")
    user.keys("Return")
    hand_in(user)
    sit(user, "Blue")
    user.press("Let the bot propose")
    hand_in(user)
    assert (user.state.month, user.play.session.game.to_act) == (1, (GAME_MASTER,))
    publish(user)
    user.press("Curtain")

    sit(user, "Blue")
    assert "Comet seen" in user.reads()
    assert user.reads().count("Red offers") == 1
    user.press("Take it all back")
    assert "WAITING FOR YOUR ANSWER" in user.reads()
    user.press("Accept")
    assert "WAITING FOR YOUR ANSWER" not in user.reads()
    assert "ANSWERED ON THIS SHEET" in user.reads()
    hand_in(user)
    sit(user, "Red")
    hand_in(user)
    publish(user)
    assert user.state.treaties["trade blue red"]
    user.press("Curtain")

    sit(user, "Red")
    turn_to(user, "Diplomatic")
    user.press("Declare war")
    user.click("b2")
    user.keys("Return")
    user.click("r2", "b2")
    hand_in(user)
    sit(user, "Blue")
    hand_in(user)
    sit(user, "the game master")
    user.press("Preview the month")
    battle = user.turn.content.page.choices["battle b2 red"]
    assert battle.currentData() != "taken"
    user.choose(battle, "Taken")
    assert user.window.focusWidget() is user.turn.content.page.choices["battle b2 red"]
    user.press("Publish the month")
    assert user.state.holders["b2"] == "red"
    assert user.play.result_card.isVisible()

    game = user.play.session.game
    minutes = [it.text for step in game.history for it in step.events if it.kind == INTERVENTION]
    assert sum(it.startswith("Ruled") for it in minutes) == 1
    assert not verify(game).problems


def test_the_master_changes_a_value_and_a_sheet_and_rolls_the_month_back(begin):
    user = begin()
    user.press("Take the game master")
    user.press("Values")
    values = user.turn.content.page
    (interest,) = values.tree.findItems("Interest", Qt.MatchExactly)
    values.tree.setCurrentItem(interest)
    user.fill(values.value, "101")
    user.keys("Return")
    assert "not allowed" in user.notice
    user.fill(values.value, "12")
    user.keys("Return")
    assert user.state.interest == 12

    user.press("Sheets")
    user.press(named(user, "Open the sheet of Red"))
    assert "As Red sees it" in user.reads()
    turn_to(user, "Economic", "Build")
    user.press("More: Cavalry")
    user.press("Finish the sheet")
    user.press("Put it on the desk")
    assert user.state.sheets["red"] == o.Sheet.of(1, [o.Build("cavalry")])
    user.press("Preview the month")
    user.press("Read the proofs")
    assert "January 1914" in user.turn.reader.page.toPlainText()
    user.press("Publish the month")
    assert user.state.nations["red"].arrivals
    user.press("Roll January 1914 back")
    assert (user.state.month, user.state.nations["red"].arrivals) == (1, {})
    assert "Rolled back January 1914" in user.reads()


def test_a_sheet_can_be_taken_back_and_undo_reaches_no_other(begin):
    user = begin()
    sit(user, "Red")
    turn_to(user, "Economic", "Build")
    user.press("More: Cavalry")
    hand_in(user)
    assert not user.bar.undo.isEnabled()
    user.press("Take it back")
    assert (orders(user), "red" in user.state.sheets) == ([o.Build("cavalry")], False)


def test_nothing_of_one_nation_is_left_for_the_next(begin):
    plant = planting(
        nations__red__next_number=5000,
        nations__red__stock={"money": 76_543, "oil": 54_321, "supplies": 999, "utilities": 999},
        nations__red__forces={"r1": {"units": {"infantry": 437}}},
        nations__red__agents={"4242": {"kind": "assassin", "target": "green", "ready": 9}},
    )

    def prepare(game):
        plant(game)
        game.play(GAME_MASTER, WriteNote(("red",), "MARK-note"))

    goal = {"id": "mine", "text": "MARK-goal"}
    treaties = [{"kind": "non-aggression", "between": ["red", "green"], "secret": True}]
    user = begin(
        prepare=prepare,
        treaties=treaties,
        nations={"red": {"briefing": "MARK-briefing", "goals": [goal]}},
    )
    marks = (
        "MARK-note",
        "MARK-goal",
        "MARK-briefing",
        "MARK-letter",
        "76,543",
        "54,321",
        "437",
        "4242",
    )
    marks += ("ecret non-aggression",)

    def seen():
        texts = [everything_on_screen(user)]
        if user.turn.sheet:
            texts += [everything_on_screen(user) for _ in every_section(user)]
        for _ in MODES:
            user.keys("Ctrl+M")
            texts.append(everything_on_screen(user))
        for zone in ("r1", "r2"):
            texts.append(repr(user.turn.tool._callout_text(zone, None)))
        user.keys("Ctrl+3")
        for key in ("End", "PgUp", "Home"):
            user.keys(key)
            texts.append(everything_on_screen(user))
        user.keys("Ctrl+2")
        return {mark for mark in marks for text in texts if mark in text}

    sit(user, "Red")
    turn_to(user, "Diplomatic", "Letters")
    user.press("Write a message")
    user.fill(user.turn.sheet.form.fields["text"].box, "MARK-letter")
    user.choose(user.turn.sheet.form.fields["to"].picker, "Green")
    press_exactly(user, "Add it")
    assert seen() == set(marks)
    hand_in(user)
    assert seen() == set()
    sit(user, "Blue")
    assert seen() == set()
    hand_in(user)
    assert user.turn.reader.isVisible()
    assert not any(mark in everything_on_screen(user) for mark in marks)
    sit(user, "Blue")
    assert seen() == set()
