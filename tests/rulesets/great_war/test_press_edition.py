import pytest
from msgspec.structs import replace

from marchland.engine.dice import SeededDice
from marchland.engine.events import Event
from marchland.engine.game import Game
from marchland.files.mail.packets import mail_of
from marchland.rulesets.great_war import actions as o
from marchland.rulesets.great_war.rules.static_data import StaticData
from marchland.rulesets.great_war.text.news import events_by_month, nations_in, story_figures
from marchland.rulesets.great_war.text.press_edition import (
    lead_story,
    press_edition,
    sort_by_importance,
)
from tests.builders import play_at_random
from tests.rulesets.great_war.small_game import GREAT_WAR, three_powers

WORLD = StaticData(three_powers())


def story(kind, text, detail="", about=(), ending="", figures=None, **more):
    facts = (figures or {}) | story_figures(about, ending)
    return Event(kind, "", text, detail, figures=facts, **more)


def war(nation, enemy, why=""):
    return story(
        "diplomatic.war", f"{nation} declares war on {enemy}", why, [nation.lower()], enemy.lower()
    )


def test_items_that_differ_only_in_their_last_nation_run_together():
    events = [
        story("military.mobilisation", "General mobilisation in Red", "Trains.", ending="red"),
        story(
            "military.mobilisation", "Reservists recalled in Green", "A precaution.", ending="green"
        ),
        story("military.mobilisation", "General mobilisation in Blue", "Trains.", ending="blue"),
        war("Red", "Blue", "A pledge."),
        war("Red", "Green", "A grievance."),
        war("Red", "Tiny", "A pledge."),
        story("diplomatic.peace", "Peace between Red and Far", about=["red", "far"]),
        story("diplomatic.peace", "Peace between Red and Green", about=["red", "green"]),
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
        story("diplomatic.surrender", "Blue lays down its arms", about=["blue"]),
        war("Red", "Blue"),
        story("battles.land", "B1 falls to Red", regions=("b2", "b1"), figures={"taken": 1}),
        war("Tiny", "Blue"),
        story("battles.land", "B2 falls to Red", regions=("r2", "b2"), figures={"taken": 1}),
        story("battles.land", "B2 holds", regions=("r2", "b2"), figures={"taken": 0}),
        war("Tiny", "Far"),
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


def test_names_in_a_headline_do_not_change_its_weight():
    minors = story("diplomatic.war", "Red Tiny declares war on Blue Far", about=["tiny", "far"])
    powers = story("diplomatic.war", "Old Prussia attacks Gaul", about=["red", "blue"])
    assert lead_story(WORLD, [minors, powers]) is powers


def test_stories_of_an_old_game_keep_their_words_and_a_war_still_leads():
    battle = story("battles.land", "B2 holds", regions=("r2", "b2"))
    wars = [replace(war("Red", it), figures={}) for it in ("Blue", "Green")]
    assert press_edition(WORLD, wars)["diplomatic"] == wars
    assert lead_story(WORLD, [battle, *wars]) is wars[0]


def test_a_story_is_about_no_nation_that_it_does_not_name():
    game = Game.start(GREAT_WAR, three_powers(), 3)
    game.play("red", o.Sheet.of(1, [o.DeclareWar("blue"), o.Policy(draft=True)]))
    play_at_random(game, 44)
    static, events = game.rules.static, [it for step in game.history for it in step.events]
    named = [(it, nation) for it in events if not it.audience for nation in nations_in(it)]
    assert {it.kind for it, _ in named} >= {"diplomatic.war", "military.draft"}
    for event, nation in named:
        assert static.names[nation] in f"{event.text} {event.detail}"
