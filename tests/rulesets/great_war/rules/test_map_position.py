from marchland.engine.interface.map_position import Counter
from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.state import Insight
from marchland.rulesets.great_war.text.report_text import spy_lines
from marchland.rulesets.great_war.text.zone_text import force_lines
from tests.rulesets.great_war.two_power_war import TwoPowerWar, general, infantry


def war():
    nations = {
        "red": {"leaders": [general("Roth", "r3"), general("Rot", "r1")]},
        "blue": {"leaders": [general("Blau", "b1")]},
    }
    blue = {"b3": infantry(10), "b1": infantry(5)}
    return TwoPowerWar({"r3": infantry(7, cavalry=1)}, blue, nations=nations)


def test_the_map_tells_a_count_from_an_estimate_and_unseen_from_empty():
    front = war()
    view = front.rules.view(front.state, "red")
    position = front.rules.position(view)
    assert position.counters["r3"] == (
        Counter("red", "infantry", 7, leaders=1),
        Counter("red", "cavalry", 1),
    )
    assert position.counters["r1"] == (Counter("red", "leader", 1, is_token=True),)
    assert position.counters["b3"] == (Counter("blue", "infantry", 9, is_estimate=True),)
    assert {"b1", "b6"} & position.unseen == {"b1"}
    assert "Out of sight" in next(force_lines(Board(front.board.static, view), "b1"))
    assert not front.rules.position(front.state).unseen


def test_a_spy_puts_forces_and_leaders_on_the_map():
    front = war()
    front["red"].insights = [Insight("blue", "military")]
    view = front.rules.view(front.state, "red")
    position = front.rules.position(view)
    assert position.counters["b1"] == (Counter("blue", "infantry", 5, leaders=1),)
    assert "b1" not in position.unseen
    ((_, where),) = spy_lines(front.board.static, view)
    assert where.startswith("Blau in ")
