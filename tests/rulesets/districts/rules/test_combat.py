import pytest
from msgspec.structs import replace

from marchland.mapping.model import Link
from marchland.rulesets.districts.actions import Attack, Pass
from marchland.rulesets.districts.tables import Tables
from tests.rulesets.districts.scripted_game import ScriptedGame, scenario_of


def test_the_eight_nations_have_their_written_attack_points():
    assert {nation.name: nation.attack for nation in Tables().nations} == {
        "Sweden": 5,
        "Germany": 6,
        "Paraguay": 4,
        "United States": 5,
        "Turkey": 9,
        "Iceland under the Faroe Islands": 8,
        "Finland": 5,
        "Canada": 4,
    }


def test_resources_and_reserve_come_from_districts_and_attack_points_do_not():
    table = ScriptedGame(points={"s1": 0, "g1": 7}, reserves={"s1": 6})
    assert (table.board.resources["sweden"], table.board.reserve_gauge("sweden").total) == (12, 18)
    table.hit("g1", 5)
    assert table.board.resources == {"sweden": 19, "germany": 12, "turkey": 16}
    assert table.board.reserve_gauge("sweden").total == 22
    assert table.rules.static.attack["sweden"] == 5


def test_a_turn_is_one_of_three_decisions():
    table = ScriptedGame()
    kinds = {type(action).__name__ for action in table.rules.actions(table.state, "sweden")}
    assert kinds == {"Attack", "Offer", "Pass"}


def test_a_pass_does_nothing_and_a_round_ends_when_all_have_decided():
    table, opening = ScriptedGame(), ScriptedGame().state
    turns = []
    for _ in range(3):
        table.play(Pass())
        turns.append((table.state.round, table.state.player))
    assert turns == [(1, "germany"), (1, "turkey"), (2, "sweden")]
    assert replace(table.state, round=1) == opening


@pytest.mark.parametrize(("round_", "blow"), [(1, 3), (9, 3), (10, 2), (34, 2), (100, 2)])
def test_the_blow_is_the_digit_beside_the_rounds_place(round_, blow):
    table = ScriptedGame()
    table.state.round = round_
    assert table.play(Attack("g1"), 987_654_032)[0].figures["blow"] == blow


@pytest.mark.parametrize(
    ("digit", "third", "blow", "crit"), [(8, 4, 5, 0), (8, 5, 8, 3), (8, 9, 8, 3), (3, 9, 3, 0)]
)
def test_the_excess_over_attack_points_counts_only_on_a_crit(digit, third, blow, crit):
    figures = ScriptedGame(reserves={"g1": 9}).hit("g1", digit, third)[0].figures
    assert (figures["blow"], figures["crit"]) == (blow, crit)


@pytest.mark.parametrize(
    ("blow", "owner", "left"),
    [(5, "sweden", 4), (4, "germany", 0), (1, "germany", 3), (0, "germany", 4)],
)
def test_only_a_greater_blow_takes_a_district_and_a_lesser_comes_off(blow, owner, left):
    table = ScriptedGame()
    table.hit("g1", blow)
    assert (table.state.owners["g1"], table.board.reserve("g1")) == (owner, left)


def test_damage_lasts_through_the_next_round():
    table = ScriptedGame()
    table.hit("g1", 3)
    table.skip_to("turkey", 2)
    assert table.board.reserve("g1") == 1
    table.play(Pass())
    assert table.board.reserve("g1") == 4


def test_blows_add_up_and_each_heals_on_its_own():
    table = ScriptedGame(reserves={"g1": 8})
    table.hit("g1", 3)
    table.skip_to("sweden")
    table.hit("g1", 2)
    assert table.board.reserve("g1") == 3
    table.skip_to("sweden")
    assert table.board.reserve("g1") == 6


def test_anyone_may_exploit_damage_and_takes_the_district_whole():
    table = ScriptedGame(rows=("s1 g1 t1", "s2 g2 t2", "s3 g3 t3", "s4 g4 t4"))
    table.hit("g1", 4)
    table.skip_to("turkey")
    table.hit("g1", 1)
    assert (table.state.owners["g1"], table.board.reserve("g1")) == ("turkey", 4)


@pytest.mark.parametrize(
    ("target", "reason"),
    [("g2", "out of reach"), ("s1", "own district"), ("bay", "Only land"), ("x", "no district")],
)
def test_other_targets_are_refused(target, reason):
    table = ScriptedGame(rows=("s1 s2 g1 g2", "s3 ~bay g3 g4"))
    assert reason in table.refusal(Attack(target))


def test_links_and_ferries_bring_a_district_into_reach():
    rows = ("s1 s2 s3 ~bay g1 g2 g3",)
    apart = scenario_of(rows)
    linked = replace(apart, map=replace(apart.map, links=(Link(between=("s1", "g3")),)))
    reached = [
        ScriptedGame(s).board.targets("sweden")
        for s in (apart, linked, scenario_of(rows, ferries=True))
    ]
    assert reached == [[], ["g3"], ["g1"]]


def test_the_event_shows_the_number_and_the_arithmetic():
    event = ScriptedGame(reserves={"g1": 6}).hit("g1", 8, 7)[0]
    assert event.text == "Sweden took g1 from Germany"
    assert event.detail == "No. 123456780. Digit 8: attack 5 + crit 3. Blow 8 beats reserve 6"
