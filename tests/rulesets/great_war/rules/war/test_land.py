from random import Random

import pytest

from marchland.rulesets.great_war.actions import Move, Sortie
from marchland.rulesets.great_war.rules.war.combat.attack_estimates import fronts
from marchland.rulesets.great_war.rules.war.combat.attack_forecast import forecast_attacks
from marchland.rulesets.great_war.rules.war.combat.odds import BattleSide, battle_odds, roll_fight
from marchland.rulesets.great_war.state import Stack
from marchland.rulesets.great_war.tables.settings import LandWar
from tests.rulesets.great_war.two_power_war import TwoPowerWar, front_map, general, infantry


def even(red=None, **more):
    return TwoPowerWar({"r3": red or infantry(10)}, {"b3": infantry(10)}, **more)


@pytest.mark.parametrize(("face", "fire"), [(1, 16.5), (10, 30), (20, 45)])
def test_a_line_fires_at_half_and_a_twentieth_for_each_point(face, fire):
    assert even().attack({"battle": face}).fire() == (fire, fire)


@pytest.mark.parametrize(("face", "holder"), [(17, "blue"), (18, "red")])
def test_seven_to_five_in_fire_takes_the_zone(face, holder):
    assert even().attack({"battle": [face, 10, 1, 20, 1, 20]}).holder("b3") == holder


def test_a_battle_lasts_three_rounds_unless_it_is_hopeless():
    assert even().attack().desk().count(" against ") == 1 + 3
    assert even(infantry(4)).attack().desk().count(" against ") == 1 + 1


def test_a_hundred_of_fire_destroys_nine_tenths_of_a_unit():
    result = roll_fight(
        LandWar(rounds=1), BattleSide(200, 0, 50), BattleSide(100, 0, 50), lambda sides: 10
    )
    assert (result.attacker_losses, result.defender_losses) == pytest.approx((0.9, 1.8))


def test_troops_dig_a_quarter_a_month_and_full_trenches_double_the_defence():
    front = even()
    assert [front.wait(1)["blue"].forces["b3"].dug for _ in range(5)] == [25, 50, 75, 100, 100]
    assert front.attack().fire() == (30, 60)


def test_troops_that_move_leave_their_trenches_behind():
    front = even().wait(4).play(blue=[Move("b3", "b6", infantry(10))])
    assert front["blue"].forces["b6"].dug == 0


def test_terrain_and_forts_add_to_the_defence_and_a_stormed_fort_loses_a_level():
    front = even(infantry(24), map_=front_map(b3={"terrain": "hills"}))
    front.state.forts["b3"] = 2
    front.attack({"battle": [20, 1, 1]})
    assert front.fire()[1] == pytest.approx((30 * 0.55 + 4 * 0.75) * 1.7, abs=0.06)
    assert (front.holder("b3"), front.board.fort("b3")) == ("red", 1)


def test_units_beyond_the_frontage_count_a_tenth():
    assert (
        even(infantry(20), map_=front_map(b3={"terrain": "mountains"})).attack().fire()[0] == 38.4
    )


def test_quality_morale_and_technology_scale_fire():
    assert even(nations={"red": {"quality": 120}}).attack().fire()[0] == 36
    assert even(nations={"red": {"morale": 80}}).attack().fire()[0] == 33
    front = even()
    front["red"].forces["r3"] = Stack({"infantry+2": 10})
    assert front.attack().fire()[0] == 39


def test_a_battle_uses_ammunition_and_with_none_fire_is_halved():
    assert even().attack().books("red", "battles/ammo") == -3
    dry = {"output_per_industry": {"steel": 0.3, "utilities": 3}}
    assert even(nations={"red": {"stock": {"ammo": 0}}}, economy=dry).attack().fire() == (15, 30)


def test_tanks_undo_part_of_the_trenches():
    front = even(infantry(10, tank=2))
    front["blue"].forces["b3"].dug = 100
    assert front.attack().fire()[1] == 30 * 1.8


def test_scouting_aircraft_add_a_quarter_to_the_guns():
    front = TwoPowerWar(
        {"r3": infantry(10, artillery=4), "r2": {"aircraft": 1}}, {"b3": infantry(10)}
    )
    orders = [Move("r3", "b3", infantry(10, artillery=4)), Sortie("r2", "b3", {"aircraft": 1})]
    front.play({"battle": [10, 3, 10]}, red=orders)
    assert front.fire()[0] == pytest.approx(30 + 20 * 0.95 * 1.25, abs=0.06)


def test_an_attack_from_ground_just_conquered_fires_at_three_fifths_until_it_has_rested():
    def second_attack(rest):
        front = TwoPowerWar({"r3": infantry(10)}, {"b2": infantry(1)}).attack().wait(rest)
        return front.play(red=[Move("b3", "b2", infantry(10))]).fire()[0]

    assert (second_attack(0), second_attack(1)) == (18, 30)


def test_beaten_troops_retreat_toward_their_capital_and_those_surrounded_surrender():
    front = even(infantry(20)).attack({"losses": 100})
    assert (front.holder("b3"), front.units("blue", "b2")) == ("red", infantry(10))
    front = even(infantry(20))
    front.state.holders |= {"b2": "red", "b6": "red"}
    front.attack({"losses": 100})
    assert front.books("blue", "surrendered/unit:infantry") == -10
    assert "150,000 men, all of them prisoners" in front.read_by(None)


def test_of_two_armies_that_attack_each_other_the_quicker_strikes_and_the_other_defends():
    front = even(infantry(20), nations={"blue": {"leaders": [general("Blau", "b3")]}})
    front.attack(
        {"initiative red": 20, "initiative blue": 1}, blue=[Move("b3", "r3", infantry(10))]
    )
    assert (front.holder("b3"), front.holder("r3")) == ("red", "red")
    assert "The enemy struck b3 first" in front.read_by("blue")


def cut_off(fort=0):
    """Ten divisions on conquered ground, with the enemy behind them."""
    front = TwoPowerWar({"r3": infantry(10)}, {"b2": infantry(10)}).attack()
    front.state.holders["r3"], front.state.forts["b3"] = "blue", fort
    return front


def test_troops_cut_off_waste_a_tenth_a_month_and_fight_at_three_fifths():
    front = cut_off().wait(1)
    assert "b3 is cut off" in front.read_by(None).lower()
    assert front.wait(1).units("red", "b3") == infantry(9)
    front.play(red=[Move("b3", "b2", infantry(9))])
    assert front.fire()[0] == pytest.approx(27 * 0.6)


def test_each_level_of_fort_feeds_a_garrison_for_two_months():
    front = cut_off(fort=2).wait(4)
    assert front.units("red", "b3") == infantry(10)
    assert front.wait(1).units("red", "b3") == infantry(9)


def test_the_game_master_may_overrule_a_battle():
    front = even().play(rulings={"battle b3 red": "taken"}, red=[Move("r3", "b3", infantry(10))])
    assert front.holder("b3") == "red"


def test_a_raid_hits_on_a_tenth_for_each_point_of_bombs():
    def raid(face):
        front = TwoPowerWar({"r3": {"airship": 2}})
        return front.play({"raid": face}, red=[Sortie("r3", "b1", {"airship": 2}, "bomb")])

    assert (
        raid(40).books("blue", "raids/utilities"),
        raid(41).books("blue", "raids/utilities"),
    ) == (-40, 0)
    assert (raid(13).state.stopped, raid(14).state.stopped) == ({"b1": 2}, {})


def test_a_scouted_zone_is_seen_next_month():
    front = TwoPowerWar({"r3": {"aircraft": 1}}, {"b2": infantry(4)})
    assert "b2" not in front.view("red").nations["blue"].forces
    front.play(red=[Sortie("r3", "b2", {"aircraft": 1})])
    assert front.view("red").nations["blue"].forces["b2"].units == infantry(4)


@pytest.mark.parametrize("line", [20, 30, 45, 70])
def test_the_odds_agree_with_battles_fought(line):
    rules, attacker, defender = LandWar(), BattleSide(line, 10, 15, rating=1), BattleSide(35, 8, 12)
    random = Random(line)
    fights = [
        roll_fight(rules, attacker, defender, lambda n: random.randint(1, n)) for _ in range(4000)
    ]
    expected = battle_odds(rules, attacker, defender)
    assert sum(it.is_taken for it in fights) / 4000 == pytest.approx(expected.chance, abs=0.025)
    losses = sum(it.attacker_losses for it in fights) / 4000
    assert losses == pytest.approx(expected.attacker_losses, rel=0.1)


def forecast(front, move):
    allocator = front.draft("red", move).war.allocator
    return forecast_attacks(allocator.board, allocator.columns, allocator.flights)[move.to]


def test_an_estimate_knows_only_what_the_nation_sees():
    def estimate(count, defence):
        blue = {"blue": {"leaders": [general("Blau", "b3", defence=defence)]}}
        front = TwoPowerWar({"r3": infantry(14)}, {"b3": infantry(count)}, nations=blue)
        return forecast(front, Move("r3", "b3", infantry(14)))

    assert estimate(8, 3) == estimate(10, -3) != estimate(13, 3)


def test_the_fronts_are_the_borders_between_enemies():
    assert fronts(even().board, "red") == [("r3", "b3"), ("r6", "b6")]
    assert fronts(even().board, "green") == []
