import pytest

from marchland.engine.dice import SeededDice
from marchland.engine.events import Event
from marchland.engine.game import Game
from marchland.files.mail.packets import mail_of
from marchland.rulesets.great_war import actions as o
from marchland.rulesets.great_war.rules.static_data import StaticData
from marchland.rulesets.great_war.text.news import events_by_month
from marchland.rulesets.great_war.text.press_edition import (
    lead_story,
    press_edition,
    sort_by_importance,
)
from tests.rulesets.great_war.small_game import GREAT_WAR, three_powers

WORLD = StaticData(three_powers())


def story(kind, text, detail="", **more):
    return Event(kind, "", text, detail, **more)


def test_items_that_differ_only_in_their_last_nation_run_together():
    events = [
        story("military.mobilisation", "General mobilisation in Red", "Trains."),
        story("military.mobilisation", "Reservists recalled in Green", "A precaution."),
        story("military.mobilisation", "General mobilisation in Blue", "Trains."),
        story("diplomatic.war", "Red declares war on Blue", "A pledge."),
        story("diplomatic.war", "Red declares war on Green", "A grievance."),
        story("diplomatic.war", "Red declares war on Tiny", "A pledge."),
        story("diplomatic.peace", "Peace between Red and Far"),
        story("diplomatic.peace", "Peace between Red and Green"),
    ]
    printed = [it.text for stories in press_edition(WORLD, events).values() for it in stories]
    assert printed == [
        "Red declares war on Blue and Tiny",
        "Red declares war on Green",
        "Peace between Red and Far",
        "Peace between Red and Green",
        "General mobilisation in Red and Blue",
        "Reservists recalled in Green",
    ]


def test_wars_of_powers_outweigh_conquests_and_those_outweigh_scandals():
    in_order = [
        story("diplomatic.surrender", "Blue lays down its arms"),
        story("diplomatic.war", "Red declares war on Blue"),
        story("battles.land", "B1 falls to Red", regions=("b2", "b1"), figures={"taken": 1}),
        story("diplomatic.war", "Tiny declares war on Blue"),
        story("battles.land", "B2 falls to Red", regions=("r2", "b2"), figures={"taken": 1}),
        story("battles.land", "B2 holds", regions=("r2", "b2"), figures={"taken": 0}),
        story("diplomatic.war", "Tiny declares war on Far"),
        story("events.scandal", "Minister disgraced in Green"),
    ]
    assert sort_by_importance(WORLD, reversed(in_order)) == in_order


@pytest.mark.parametrize("kind", ["economic.prices", "master.master"])
def test_a_month_with_no_news_has_no_lead(kind):
    assert lead_story(WORLD, [story(kind, "Red")]) is None


def test_a_packet_weighs_the_news_as_the_game_does():
    army = {"infantry": 40, "artillery": 10}
    scenario = three_powers(forces={"red": {"r2": army}, "blue": {"b2": {"infantry": 1}}})
    game = Game.start(GREAT_WAR, scenario, SeededDice(1))
    attack = [o.DeclareWar("blue"), o.Move("r2", "b2", army)]
    for nation in ("red", "blue", "green"):
        game.play(nation, o.Sheet.of(1, attack * (nation == "red")))
    told = events_by_month(it for step in game.history for it in step.events)[0]
    mailed = mail_of(game.rules).news(game.history, "green")[0].events
    battles = (press_edition(WORLD, events)["battles"] for events in (told, mailed))
    assert [[it.figures.get("taken") for it in each] for each in battles] == [[1], [1]]
