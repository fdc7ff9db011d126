from msgspec.structs import replace

from marchland.engine.events import Event
from marchland.engine.state_diff import Change, to_plain
from marchland.engine.timeline import Timeline
from marchland.engine.verify import verify
from marchland.files.storage import load
from tests.builders import random_game


def look_back(user, game, folder):
    user.open(game, folder)
    user.press("Look back")
    review = user.workspace.review
    user.qtbot.waitUntil(lambda: not review.milestone_reader.is_reading)
    return review


def position_at(game, step):
    timeline = Timeline(game)
    timeline.seek(step)
    return game.rules.position(timeline.state)


def test_buttons_keys_and_slider_move_through_the_game_and_leave_it_as_it_was(user, tmp_path):
    game = random_game(120)
    review = look_back(user, game, tmp_path)
    user.keys("Home")
    assert user.canvas.scene.position == position_at(game, 0)
    user.keys("PgDown", "PgDown")
    assert user.bar.turn.text() == "Round 3"
    third = review.timeline.at
    user.press("One step on")
    assert review.timeline.at > third
    user.press("One round back")
    assert review.timeline.at == third
    user.press(review.timeline_bar.slider)
    assert abs(review.timeline.at - 60) <= 1
    assert user.canvas.scene.position == position_at(game, review.timeline.at)
    user.keys("Esc")
    assert user.workspace.mode is user.play
    assert to_plain(user.state) == to_plain(game.state)
    assert user.canvas.scene.position == game.rules.position(game.state)


def test_watching_starts_over_and_runs_to_the_end(user, tmp_path):
    user.menu("Game", "Bot speed", "Instant")
    review = look_back(user, random_game(20), tmp_path)
    user.press("Watch or pause")
    assert review.timeline.at < 20
    user.qtbot.waitUntil(lambda: review.timeline.at == 20, timeout=30_000)


def test_a_line_of_the_log_and_a_point_of_a_chart_lead_to_their_step(user, tmp_path):
    user.open(random_game(120), tmp_path)
    history, review = user.play.game_panel.history, user.workspace.review
    user.press(history.viewport(), history.visualRect(history.log.index(2)).center())
    assert user.workspace.mode is review
    assert review.timeline.at == history.log.lines[2].step
    user.press("Charts")
    user.qtbot.waitUntil(lambda: not review.milestone_reader.is_reading)
    assert list(review.panel.charts.charts) == ["Territory", "Income", "Strength"]
    chart = review.panel.charts.charts["Income"]
    user.press(chart, chart.place_of(1).toPoint())
    assert user.bar.turn.text() == "Round 2"
    assert chart.marker == 2
    ticks = [text for _, text in chart.axis()]
    assert ticks[-1] in ("Now", "End")
    assert str(chart.count()) not in ticks


def test_the_luck_page_counts_a_players_rolls(user, tmp_path):
    game = random_game(300)
    review = look_back(user, game, tmp_path)
    user.press("Luck")
    user.choose(review.panel.luck.whose, "Red")
    rolls = [e for step in game.history[1:] for e in step.events if e.player == "red" and e.faces]
    hits = sum(event.figures["hit"] for event in rolls)
    assert f"{len(rolls)} ROLLS OF 1–6" in user.reads()
    assert f"Won {hits} of" in user.reads()


def test_playing_on_from_the_past_makes_a_new_game_that_saves_and_verifies(user, tmp_path):
    game = random_game(120)
    review = look_back(user, game, tmp_path)
    user.keys("PgUp", "PgUp")
    step = review.timeline.at
    user.press("Play on from here")
    assert user.workspace.mode is user.play
    with user.answering(tmp_path / "branch.yaml"):
        user.keys("Ctrl+S")
    branch = load(tmp_path / "branch.yaml").content
    assert branch.history == game.history[: step + 1]
    assert branch.dice.seed != game.dice.seed
    assert verify(branch).problems == []
    assert load(tmp_path / "opened.yaml").content.history == game.history


def test_a_position_becomes_an_unsaved_scenario(user, tmp_path):
    game = random_game(120)
    review = look_back(user, game, tmp_path)
    user.keys("PgUp")
    owners = position_at(game, review.timeline.at).owners
    user.press("Make a scenario")
    assert user.workspace.mode is user.editor
    assert user.document.is_modified
    assert {r: p.id for p in user.document.scenario.players for r in p.owned} == owners


def test_secrets_of_others_stay_hidden_while_the_game_goes_on(user, tmp_path):
    game = random_game(20)
    other = next(seat.id for seat in game.scenario.seats if seat.id != game.to_act[0])
    secret = Event("note", other, "A secret", audience=(other,))
    game.history[-1] = replace(game.history[-1], events=(secret,))
    review = look_back(user, game, tmp_path)
    assert secret not in review.panel.history.log.events
    assert "A secret" not in user.reads()
    assert not review.panel.viewer_row.isVisible()


def test_an_edited_history_is_reported_and_the_rest_can_be_seen(user, tmp_path):
    game = random_game(40)
    game.history[10] = replace(game.history[10], changes=(Change(("round",), 7, 99),))
    review = look_back(user, game, tmp_path)
    assert "Part of this history cannot be shown" in user.notice
    user.keys("Home", ",")
    assert 10 < review.timeline.at < 40
