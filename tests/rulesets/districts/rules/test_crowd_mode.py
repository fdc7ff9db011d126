import pytest

from marchland.rulesets.districts.actions import Accept, Attack, Offer, Pass, Post
from marchland.rulesets.districts.rules.crowd_mode import numbers_in
from tests.rulesets.districts.scripted_game import ScriptedGame, scenario_of


@pytest.mark.parametrize(
    ("round_", "matching"), [(3, range(3, 100, 10)), (10, range(10, 20)), (34, range(30, 40))]
)
def test_a_post_decides_by_dubs_or_by_matching_the_round(round_, matching):
    def decides(ending):
        table = ScriptedGame(scenario)
        table.state.round = round_
        table.play(Post(Pass()), 555_555_500 + ending)
        return table.state.player == "germany"

    scenario = scenario_of(mode="crowd")
    assert set(filter(decides, range(100))) == {*range(0, 100, 11), *matching}


def test_the_first_post_that_qualifies_decides_and_its_number_strikes():
    table = ScriptedGame(mode="crowd")
    table.play(Post(Attack("g3"), "Ann"), 999_999_998)
    assert table.state == ScriptedGame(mode="crowd").state
    table.play(Post(Attack("g1"), "Bo"), 51)
    assert [event.text for event in table.events] == [
        "Bo: attack g1",
        "Sweden took g1 from Germany",
    ]


def test_a_repeated_post_draws_until_it_counts():
    table = ScriptedGame(mode="crowd")
    table.play(Post(Offer("germany"), repeat=True), 12, 23, 44)
    assert numbers_in(table.events[0]) == [12, 23, 44]
    table.play(Accept("sweden"))
    assert table.state.ceasefires


def test_each_mode_refuses_the_others_actions_and_a_post_must_be_legal():
    assert "crowd decides" in ScriptedGame(mode="crowd").refusal(Pass())
    assert "crowd mode" in ScriptedGame().refusal(Post(Pass()))
    assert "out of reach" in ScriptedGame(mode="crowd").refusal(Post(Attack("t1")))
