"""Diplomacy with minor nations (6)."""

import pytest

from marchland.rulesets.great_war import actions as o
from marchland.rulesets.great_war.rules.diplomacy import minors
from tests.rulesets.great_war.small_game import SmallGame


def standing(**by_power):
    return SmallGame(nations={"tiny": {"standing": by_power}})


@pytest.mark.parametrize(("total", "percent"), [(0, 20), (3, 50), (8, 100), (-2, 0)])
def test_the_reference_chances(total, percent):
    nations = {"red": {"effectiveness": 2}, "tiny": {"attitude": {"red": total - 2}}}
    assert minors.courting_chance(SmallGame(nations=nations).board, "red", "tiny") == percent
    tables = (
        SmallGame(nations=nations).play({"court": face}, red=[o.Court("tiny")])
        for face in range(1, 11)
    )
    assert 10 * sum(table.board.standing("tiny", "red") > 50 for table in tables) == percent


def test_each_minor_once_a_month_for_30_dollars_by_a_second_die():
    table = SmallGame()
    assert table.refusal("red", o.Court("tiny"), o.Court("tiny", "blue"))
    assert "has a seat" in table.refusal("red", o.Court("blue"))
    dice = {"court red tiny": [8, 7], "court red far": [10, 4]}
    table.play(dice, red=[o.Court("tiny"), o.Court("far", away_from="blue")])
    assert table.books("red", "diplomacy/money") == -60
    assert (table["tiny"].standing, table["far"].standing) == ({"red": 57}, {"blue": 46})


def test_control_begins_at_96_and_lasts_until_20():
    table = standing(red=94).play({"court": [10, 1]}, red=[o.Court("tiny")])
    assert table["tiny"].controller == ""
    assert table.play({"court": [10, 1]}, red=[o.Court("tiny")])["tiny"].controller == "red"
    table["tiny"].standing |= {"red": 21, "blue": 100}
    assert table.play()["tiny"].controller == "red"
    assert table.books("red", "controlled minors/money") == 1
    assert (
        table.play({"court": [10, 1]}, green=[o.Court("tiny", "red")])["tiny"].controller == "blue"
    )


def test_a_controlled_minor_joins_the_war_takes_orders_and_hears_no_envoy():
    table = SmallGame(nations={"tiny": {"standing": {"red": 96}, "leaders": [{"name": "Bey"}]}})
    table.play(red=[o.DeclareWar("blue")])["blue"].forces = {}
    assert "blue" in table.board.enemies["tiny"]
    assert "deaf to diplomacy" in table.refusal("green", o.Court("tiny"))
    table.play(red=[o.Move("tiny", "b2", {"infantry": 1}, nation="tiny")])
    assert table.board.holder("b2") == "tiny"


def test_standing_5_is_war_and_after_peace_attempts_are_at_minus_3():
    table = standing(red=7).play({"court": [10, 1]}, blue=[o.Court("tiny", "red")])
    assert not table.board.enemies["tiny"]
    table.play({"court": [10, 1]}, blue=[o.Court("tiny", "red")])
    assert table.board.war("tiny", "red")
    assert table.refusal("red", o.Court("tiny"))
    assert "neither beaten nor weary" in table.play(red=[o.Offer("tiny", "peace")]).read_by("red")
    table.wait(5).play(red=[o.Offer("tiny", "peace")])
    assert table.refusal("red", o.Court("tiny")) == ""
    assert (
        minors.modifier(table.board, "red", "tiny")
        == minors.modifier(table.board, "blue", "tiny") - 3
    )
    assert not table.wait(8).board.enemies["tiny"]


def test_effectiveness_can_be_bought_at_30_an_attempt():
    table = SmallGame().play({"ministry": [26, 23, 22]}, red=[o.ImproveDiplomacy(3)])
    assert (table.books("red", "diplomacy/money"), table["red"].effectiveness) == (-90, 3)


def test_a_minor_signs_by_its_standing():
    table = standing(red=39, blue=40).play(
        red=[o.Offer("tiny", "trade")], blue=[o.Offer("tiny", "trade")]
    )
    assert [it.parties for it in table.state.treaties.values()] == [("blue", "tiny")]


def test_the_press_hears_a_rumour_of_a_minor_nearly_won():
    table = standing(red=84).play({"court": [10, 1]}, red=[o.Court("tiny")])
    assert "Talk of an understanding between Tiny and Red" in table.read_by(None)


def test_an_unbeaten_minor_makes_no_peace_while_its_guarantor_fights_on():
    table = SmallGame(nations={"tiny": {"guarantors": ["blue"]}})
    table.at_war("red", "tiny").at_war("red", "blue").wait(6)
    assert "while Blue fights on" in table.play(red=[o.Offer("tiny", "peace")]).read_by("red")
    assert table.board.war("red", "tiny")
