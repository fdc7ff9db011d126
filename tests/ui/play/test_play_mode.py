import pytest
from msgspec.structs import replace

from marchland.engine.verify import verify
from marchland.files.saving.game_autosave import read_journal
from marchland.mapping.model import Wrap
from marchland.render.styles.theme import LIGHT
from marchland.ui.play.display.history_list import latest_first
from marchland.ui.widgets.player_row import PlayerRow
from tests.builders import grid_map, sc_scenario, seat
from tests.ui.user import SHIFT


@pytest.fixture
def start(user, tmp_path):
    def begin(red, blue, *others, rows=("a b c d", "~s ~s2 ~s3 ~s4"), **options):
        players = [seat("red", "a", red, money=10), seat("blue", "d", blue), *others]
        user.open(sc_scenario(grid_map(*rows), *players, **options), tmp_path)
        user.press("Start the game")
        return user

    return begin


def units_in(user, region):
    return sorted(unit.type for unit in user.state.units.values() if unit.region == region)


def test_targets_are_lit_and_only_the_units_that_reach_one_go(start):
    user = start({"a": {"infantry": 2, "tank": 1}}, {"d": {"infantry": 1}})
    user.click("a")
    assert set(user.turn.tool.selection.moves) == {"b", "c"}
    user.click("c")
    assert (units_in(user, "a"), units_in(user, "c")) == (["infantry"] * 2, ["tank"])
    assert user.state.owners["b"] == user.state.owners["c"] == "red"
    assert [counter.spent for counter in user.canvas.scene.position.counters["c"]] == [True]


def test_shift_click_sends_one_and_keeps_the_selection(start):
    user = start({"b": {"infantry": 3}}, {"d": {"infantry": 1}})
    user.click("b")
    user.click("c", "a", modifier=SHIFT)
    assert [len(units_in(user, region)) for region in "abc"] == [1, 1, 1]


def test_the_odds_come_before_the_attack_and_the_dice_after(start):
    user = start({"b": {"tank": 3}}, {"c": {"infantry": 2}})
    user.click("b")
    orders = user.turn.tool.selection
    assert orders.preview(orders.moves["c"]).title == "Attack c: 74% to take it"
    user.click("c")
    assert user.turn.battle.odds.text() == "74% to take it"
    user.press("Fight in c")
    faces = [roll.face for roll in user.play.session.game.history[-1].rolls]
    assert [event.faces[0] for event in user.play.moments.battle_card.report.events] == faces
    history = user.play.game_panel.history
    (row,) = [row for row, line in enumerate(history.log.lines) if line.parts]
    assert history.log.events[row].text == "Red attacked c"
    for shown in (faces, []):
        user.press(history.viewport(), history.visualRect(history.log.index(row)).center())
        assert [event.faces[0] for event in history.log.events if event.faces] == shown
    assert not user.bar.undo.isEnabled()


def test_emptying_the_headquarters_takes_a_second_word(start):
    user = start({"a": {"infantry": 2}}, {"d": {"infantry": 1}})
    user.click("a")
    assert len(user.turn.tool.selection.picked) == 1
    user.press(user.turn.stack.steppers[0].more)
    user.click("b")
    assert "leaves the headquarters in a empty" in user.notice
    assert len(units_in(user, "a")) == 2
    user.press("Move anyway")
    assert len(units_in(user, "b")) == 2


def test_an_attack_that_cannot_hit_is_warned_of(start):
    user = start({"s": {"transport": 1}}, {"s2": {"battleship": 1}})
    user.click("s", "s2")
    assert "1 transport cannot hit" in user.notice
    assert units_in(user, "s") == ["transport"]
    user.click("s2")
    assert units_in(user, "s") == []


def test_a_refusal_gives_its_reason(start):
    user = start({"b": {"infantry": 1}}, {"d": {"infantry": 1}})
    user.click("b", "s2")
    assert user.notice == "Land units need a transport with room in s2."


def test_buying_stops_at_the_purse_and_can_repeat(start):
    user = start({"a": {"infantry": 1}}, {"d": {"infantry": 1}})
    user.end_turns(2)
    shop = user.turn.buy_panel
    assert not shop.again.isEnabled()
    user.press(shop.steppers["transport"].more)
    assert not shop.steppers["battleship"].more.isEnabled()
    user.end_turns(4)
    user.press("Same as last round")
    user.press("Buy for 5")
    assert units_in(user, "s") == ["transport"] * 2
    assert user.state.powers["red"].money == 2


def test_the_headquarters_moves_to_a_captured_homeland(start):
    user = start({"a": {"infantry": 1, "tank": 1}}, {}, seat("green", "b"))
    user.click("a", "b")
    assert "out" in user.reads(user.play.game_panel.standings)
    user.end_turns(2)
    user.press(user.turn.buy_panel.steppers["infantry"].more)
    user.choose(user.turn.buy_panel.headquarters, "b")
    user.press("Buy for 3")
    assert units_in(user, "b") == ["infantry", "tank"]


def test_a_turn_can_be_played_by_keys_alone(start):
    user = start({"b": {"tank": 1}}, {"d": {"infantry": 1}})
    user.keys("N", "Right", "Space")
    assert units_in(user, "c") == ["tank"]


def test_units_and_their_arrow_cross_the_seam(user, tmp_path):
    ring = replace(grid_map("a b c d"), wrap=Wrap(left=0, right=400))
    user.open(
        sc_scenario(ring, seat("red", "b", {"a": {"infantry": 1}}), seat("blue", "c")), tmp_path
    )
    user.press("Start the game")
    user.scroll("b", (1, 0), pixels=(round(200 * user.canvas.viewport.scale), 0))
    user.click("a")
    user.hover("d")
    picture, seam = user.canvas.grab().toImage(), round(user.canvas.to_screen((0, 50)).x())
    assert LIGHT.ink in {picture.pixelColor(seam, y).name() for y in range(picture.height())}
    user.click("d")
    assert units_in(user, "d") == ["infantry"]


def test_digits_pick_the_strongest_and_shift_enter_fights_one_duel(start):
    user = start({"b": {"infantry": 2, "tank": 2}}, {"c": {"infantry": 3}})
    user.click("b")
    user.keys("3")
    user.click("c")
    assert units_in(user, "b") == ["infantry"]
    user.keys("Shift+Return", "Shift+Return")
    assert len(user.play.moments.battle_card.report.events) == 2
    assert user.turn.battle.attacker.currentText() == "Infantry"


def test_a_fleet_stays_selected_from_boarding_to_sailing(start):
    user = start({"b": {"infantry": 1}, "s2": {"transport": 1}}, {})
    user.click("b", "s2", "s3")
    assert units_in(user, "s3") == ["infantry", "transport"]


def test_a_click_on_a_lit_sea_launches_the_ships_there(start):
    user = start({}, {}, rows=("~n . . .", "a b c d", "~s . . ."))
    user.end_turns(2)
    user.press(user.turn.buy_panel.steppers["transport"].more)
    assert user.turn.buy_panel.offered == ["n", "s"]
    user.click("s")
    user.press("Buy for 5")
    assert units_in(user, "s") == ["transport"]


def test_a_player_who_can_buy_nothing_is_not_asked(start):
    user = start({}, {})
    user.end_turns(3)
    assert user.bar.turn.text() == "Blue to buy"
    user.press("Buy nothing")
    assert user.bar.turn.text() == "Red to move"


def test_the_shorter_game_skips_the_impossible_one_headquarters(user, tmp_path):
    user.open(sc_scenario(grid_map("a b"), seat("red", "a"), seat("blue", "b")), tmp_path)
    user.press(user.play.lobby.options.fields["headquarters_to_win"])
    for key, value in (("Up", 2), ("Down", 0)):
        user.keys(key)
        assert user.play.lobby.scenario.options["headquarters_to_win"] == value


def test_a_new_briefing_keeps_the_game_and_a_new_game_keeps_the_bots(start):
    user = start({"b": {"tank": 1}}, {})
    user.click("b", "c")
    user.menu("Game", "Who plays")
    user.choose(user.front.findChildren(PlayerRow)[1].seat, "Steady bot")
    user.press("Close")
    game = user.play.session.game
    user.press("Edit")
    user.press("About")
    user.fill(user.editor.panel.about.briefing, "Onward")
    user.press("Play")
    history, game = game.history, user.play.session.game
    assert (game.history, game.scenario.briefing) == (history, "Onward")
    user.press("Edit")
    user.click("c")
    user.keys("5")
    user.press("Play")
    assert [player.bot for player in user.play.session.game.scenario.players] == ["", "steady"]
    user.press("Go back to it")
    assert user.play.session.game is game


def test_resigning_asks_first(start):
    user = start({}, {})
    user.menu("Game", "Resign")
    assert user.play.session.game.result is None
    user.press("Resign")
    assert user.bar.turn.text() == "Blue wins"


def test_every_action_is_autosaved_and_resumes_in_a_new_window(start, launch):
    user = start({"b": {"tank": 2}}, {"c": {"infantry": 1}})
    for action in (
        lambda: user.click("b", "c"),
        lambda: user.keys("Ctrl+Z"),
        lambda: user.click("b", "c"),
        lambda: user.keys("Return"),
    ):
        action()
        assert read_journal(user.play.session.autosave).state == user.state
    # The first window is left open, as if it had crashed.
    later = launch()
    later.press("Grid, Round 1")
    assert later.state == user.state
    assert later.play.session.game.dice == user.play.session.game.dice


def test_a_failing_autosave_is_reported_and_play_goes_on(start, tmp_path):
    (tmp_path / "profile").mkdir(exist_ok=True)
    (tmp_path / "profile" / "games").write_text("in the way")
    user = start({"b": {"tank": 1}}, {})
    user.click("b", "c")
    assert "not being autosaved" in user.notice
    assert units_in(user, "c") == ["tank"]


def test_a_changed_scenario_starts_a_new_game_and_keeps_the_old(start):
    user = start({"b": {"tank": 1}}, {})
    user.click("b", "c")
    old = user.play.session.autosave
    user.press("Edit")
    user.click("c")
    user.keys("5")
    user.press("Play")
    assert units_in(user, "b") == ["tank"]
    assert "under Continue" in user.notice
    assert read_journal(old).state.owners["c"] == "red"


def test_bots_take_their_seats_and_undo_steps_back_over_them(user, tmp_path, qtbot):
    players = [seat("red", "a", {"a": {"infantry": 2}}), seat("blue", "h", {"h": {"infantry": 3}})]
    user.open(sc_scenario(grid_map("a b c d e f g h"), *players), tmp_path)
    user.menu("Game", "Bot speed", "Instant")
    user.choose(user.play.lobby.rows["blue"].seat, "Steady bot")
    user.press("Start the game")
    user.end_turns(1)
    qtbot.waitUntil(lambda: user.bar.turn.text() == "Red to buy", timeout=60_000)
    assert user.state.owners["g"] == "blue"
    user.press("Undo")
    assert user.bar.turn.text() == "Red to move"
    assert "g" not in user.state.owners
    assert not user.document.scenario.players[1].bot


def test_bots_alone_play_to_a_winner(user, tmp_path, qtbot):
    players = [seat("red", "a", {"a": {"tank": 6}}), seat("blue", "d", {"d": {"infantry": 1}})]
    user.open(
        sc_scenario(grid_map("a b c d"), *(replace(p, bot="steady") for p in players)), tmp_path
    )
    user.menu("Game", "Bot speed", "Instant")
    user.press("Start the game")
    qtbot.waitUntil(lambda: user.bar.turn.text() == "Red wins", timeout=60_000)
    game = user.play.session.game
    assert verify(game).problems == []
    heading, latest, *_ = latest_first(user.play.client.history, None)
    assert heading.event.text == f"Round {game.rules.round(game.state)}"
    assert latest.event.text == "Red wins"
