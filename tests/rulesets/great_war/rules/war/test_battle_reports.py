from marchland.files.storage import load
from marchland.rulesets.great_war.actions import DeclareWar, Move
from marchland.rulesets.great_war.reporter import GreatWarReporter
from marchland.rulesets.great_war.rules.public_scenario_and_events import public_event
from marchland.rulesets.great_war.rules.war.combat.attack_forecast import (
    forecast_attacks,
    shown_percent,
)
from marchland.rulesets.great_war.text.battle_table import battle_rows, whole_parts
from marchland.rulesets.great_war.text.zone_text import unseen_help_text
from tests.rulesets.great_war.small_game import SmallGame
from tests.rulesets.great_war.two_power_war import TwoPowerWar, infantry

ATTACK = Move("r3", "b3", infantry(12))


def forecast(front):
    allocator = front.draft("red", ATTACK).war.allocator
    return forecast_attacks(allocator.board, allocator.columns, allocator.flights)["b3"]


def notes(front, kind, reader):
    return [it for it in front.events if it.kind == kind and reader in it.audience]


def test_a_report_adds_up_from_the_units_fire_to_the_losses_and_by_mail_too():
    front = TwoPowerWar({"r3": infantry(12)}, {"b3": infantry(10)})
    front["blue"].forces["b3"].dug = 50
    front.attack(None)
    (report,) = notes(front, "note.battle", "blue")
    table = list(battle_rows(front.board.static, report.figures))
    rows = {it.title: (it.attack, it.defence) for it in table}
    assert rows["Units"] == ("12", "10")
    assert rows["Fire of the units"] == ("36", "30")
    assert rows["Trenches and forts"] == ("", "+15")
    assert rows["Strength"] == ("36", "45")
    assert front.fire() == (36, 45)
    assert rows["To break through, after the dice: 1.4 to 1"] == ("63", "")
    assert rows["Round 1, dice 10 v 10: held"] == ("36", "45")
    assert rows["Round 3, dice 10 v 10: held"] == ("34", "42")
    left = front.units("red", "r3")["infantry"], front.units("blue", "b3")["infantry"]
    assert rows["Units lost"] == (str(12 - left[0]), str(10 - left[1]))
    assert list(battle_rows(front.board.static, public_event(report, "blue").figures)) == table


def test_the_public_has_a_battles_attacker_and_losses_as_the_press_prints_them():
    front = TwoPowerWar({"r3": infantry(12)}, {"b3": infantry(10)})
    front.attack(None)
    (story,) = (public_event(it, None) for it in front.events if it.kind == "battles.land")
    assert story.detail.endswith("The attackers lost few men and the defenders 15,000 men.")
    assert story.figures == {"attacker_men": 0, "defender_men": 15}
    told = GreatWarReporter(front.board.static).summary([story])
    assert (told.player, told.detail) == ("red", "15,000 men were lost")


def test_a_round_shows_no_rating_but_says_when_one_decided_it():
    front = TwoPowerWar({"r3": infantry(12)}, {"b3": infantry(10)})
    for general in front["red"].leaders.values():
        general.offence = 8
    front.attack(None)
    (report,) = notes(front, "note.battle", "blue")
    rows = [it[:3] for it in battle_rows(front.board.static, report.figures)]
    assert ("Round 1, dice 10 v 10: broke through by generalship", "36", "30") in rows


def test_rounded_parts_add_up():
    assert sum(whole_parts({"base": 10.4, "quality": 0.4, "terrain": 0.4}).values()) == 11


def test_the_attacker_alone_is_told_what_changed_since_his_estimate():
    front = TwoPowerWar({"r3": infantry(12)}, {"b3": infantry(5), "b2": infantry(20)})
    shown = shown_percent(forecast(front).odds.chance)
    front.play(rulings=None, red=[ATTACK], blue=[Move("b2", "b3", infantry(20))])
    (note,) = notes(front, "note.estimate", "red")
    assert note.text.endswith(f"was about {shown}%")
    assert note.detail == (
        "The defenders were 5, and not the 6 that you counted on. 20 units reinforced the defence."
    )
    assert not notes(front, "note.estimate", "blue")


def test_an_empty_zone_beside_an_army_is_no_sure_thing():
    beside = forecast(TwoPowerWar({"r3": infantry(12)}, {"b2": infantry(60), "b6": infantry(60)}))
    assert beside.odds.chance < 0.5
    assert round(beside.unaided, 6) == 1


def test_an_attack_on_a_guaranteed_minor_warns_of_its_guarantors_unseen_land():
    draft = SmallGame(load("great-war-europe").content).draft("germany", DeclareWar("belgium"))
    assert "Champagne" in unseen_help_text(draft.month, "liege", "germany")
