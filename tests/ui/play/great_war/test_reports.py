"""Battle tables, requests, final scores and resigning, in the window."""

from marchland.files.mail.outgoing_files import write_player_files
from marchland.rulesets.great_war import actions as o
from tests.files.mail.helpers import new_game
from tests.ui.play.great_war.sheet_helpers import hand_in, orders, planting, turn_to


def test_a_war_shows_its_battles_its_enemys_reply_and_at_the_end_every_goal(begin):
    goal = {"id": "Take b1", "needs": [{"test": "holds", "zones": ["b1"]}]}
    user = begin(
        ("blue", "green"),
        planting(wars={"red": {"blue": {"since": 0}}}),
        options={"months": 3},
        nations={"red": {"goals": [goal]}},
    )
    turn_to(user, "Diplomatic")
    user.press("Ask…")
    user.press(user.turn.sheet.form.confirm)
    assert orders(user) == [o.Request("blue", "terms")]
    user.click("r2", "b2")
    hand_in(user)
    for words in ("Red against Blue", "Fire of the units", "To break through", "The estimate for"):
        assert words in user.reads()
    hand_in(user)
    assert "Blue declines to name" in user.reads()
    hand_in(user)
    assert "Take b1" in user.reads()


def test_in_a_packet_resigning_is_an_order_that_can_be_taken_back(user, tmp_path):
    packet, _ = write_player_files(new_game(), "red", tmp_path)
    user.drop(packet)
    user.menu("Game", "Resign")
    user.press("Resign")
    assert orders(user) == [o.Resignation(confirm=True)]
    assert "You resign with this sheet" in user.reads()
    user.keys("Ctrl+Z")
    assert orders(user) == []


def test_a_request_for_goods_can_be_typed_from_top_to_bottom(begin):
    user = begin(("blue", "green"))
    user.turn.sheet.open_form(o.Request, to="blue", kind="goods")
    user.settle()
    user.keys("Tab", "Tab", "4", "Return")
    assert orders(user) == [o.Request("blue", "goods", gets={"money": 4})]
