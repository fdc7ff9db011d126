from random import Random

import pytest

from marchland.engine.dice import SeededDice
from marchland.engine.events import Result
from marchland.engine.state_diff import to_plain
from marchland.rulesets.sc.actions import EndTurn
from marchland.rulesets.sc.bots.lookahead import Lookahead, win_chance
from marchland.rulesets.sc.bots.steady import SteadyBot
from marchland.rulesets.sc.bots.strong import StrongBot
from marchland.rulesets.sc.tables import ALL_UNITS
from tests.builders import ScriptedScGame, grid_map, play_out, sc_scenario, seat


def duo(row, red, blue, **points):
    players = seat("red", "home", red), seat("blue", "lair", blue)
    return ScriptedScGame(sc_scenario(grid_map(row, **points), *players))


def lookahead_of(table):
    steady = SteadyBot(table.rules)
    return Lookahead(table.rules, table.state, lambda s: steady.plan(s, s.player, Random(0)))


@pytest.fixture
def front():
    army = {"home": {"infantry": 2, "tank": 3}, "a": {"tank": 2}}
    return duo("home a b c d lair", army, {"lair": {"infantry": 2}, "c": {"tank": 3}}, b=3)


def test_prospects_add_up_to_one_and_favour_the_larger_army(front):
    red, blue = (win_chance(front.board, player) for player in ("red", "blue"))
    assert red + blue == pytest.approx(1)
    assert red > blue
    front.state.result = Result(("blue",), "")
    assert (win_chance(front.board, "red"), win_chance(front.board, "blue")) == (0, 1)


def test_a_trial_sees_the_reply_to_an_empty_headquarters():
    table = duo(
        "a home b lair", {"home": {"infantry": 3}}, {"b": {"tank": 1}, "lair": {"infantry": 1}}
    )
    lookahead = lookahead_of(table)
    assert lookahead.trial([table.going("home", "a"), EndTurn()], 1) == 0
    assert lookahead.trial([EndTurn()], 1) > 0.3


def test_a_plan_is_repeatable_and_leaves_the_view_alone(front):
    before = to_plain(front.state)
    plans = [StrongBot(front.rules, 20_000).plan(front.state, "red", Random(5)) for _ in range(2)]
    assert plans[0] == plans[1]
    assert to_plain(front.state) == before


def test_its_work_stops_within_a_trial_of_the_budget(front, monkeypatch):
    spent, trial = [0], Lookahead.trial

    def counted(self, plan, seed):
        score = trial(self, plan, seed)
        spent.append(self.work)
        return score

    monkeypatch.setattr(Lookahead, "trial", counted)
    StrongBot(front.rules, 5000).plan(front.state, "red", Random(0))
    assert 0 < spent[-3] < 5000


def test_it_risks_its_guards_for_a_win_that_the_steady_bot_passes_up():
    red = {"home": {"tank": 6}}
    blue = {"lair": {"infantry": 1}, "camp": {"tank": 9}}
    won = {}
    for make in (SteadyBot, StrongBot):
        table = duo("camp a home b lair", red, blue)
        bot, dice = make(table.rules), SeededDice(1)
        while table.state.player == "red" and not table.state.result:
            for action in bot.plan(table.state, "red", Random(0)):
                table.rules.apply(table.state, "red", action, dice)
        won[make] = bool(table.state.result)
    assert won == {SteadyBot: False, StrongBot: True}


def test_it_plays_from_choosing_a_homeland_with_every_unit():
    army = {unit.id: 1 for unit in ALL_UNITS if unit.kind != "sea"}
    scenario = sc_scenario(
        grid_map("a b c d e", "~s1 ~s2 ~s3 ~s4 ~s5"),
        seat("red", "a", {"a": army, "s1": {"transport": 1, "mine": 1}}),
        seat("blue", "e", {"e": army, "s5": {"submarine": 1, "minesweeper": 1}}),
        units=ALL_UNITS,
        homelands="chosen",
        placement="chosen",
        round_limit=3,
    )
    assert play_out(scenario, {"red": "strong", "blue": "steady"}, 1, 5).result
