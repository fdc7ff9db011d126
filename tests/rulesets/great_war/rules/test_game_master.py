"""The game master's interventions (2.1.1)."""

import pytest

from marchland.cli import main
from marchland.engine.events import GAME_MASTER
from marchland.engine.game import Game
from marchland.engine.state_diff import to_plain
from marchland.engine.verify import verify
from marchland.files.storage import load
from marchland.files.yaml.write import to_yaml
from marchland.problems import IllegalActionError
from marchland.rulesets.great_war import actions as o
from marchland.rulesets.great_war.rules import game_master
from marchland.rulesets.great_war.rules.politics import random_events
from marchland.rulesets.great_war.text import news
from tests.rulesets.great_war.small_game import GREAT_WAR, three_powers

INVASION = o.Sheet.of(1, [o.DeclareWar("blue"), o.Move("r2", "b2", {"infantry": 3})])


def presided(**changes):
    game = Game.start(GREAT_WAR, three_powers(**changes), 1)
    game.play(GAME_MASTER, game_master.Preside())
    return game


def all_in(game, **sheets):
    for nation in game.to_act:
        game.play(nation, sheets.get(nation, o.Sheet(game.state.month)))
    return game


def months(game):
    return news.events_by_month(event for step in game.history for event in step.events)


def test_a_presided_month_waits_and_is_published_as_it_was_previewed():
    game = all_in(presided(options={"events": "all"}), red=INVASION)
    assert (game.to_act, game.state.month) == ((GAME_MASTER,), 1)
    assert game.view(GAME_MASTER).sheets["red"] == INVASION
    month = game_master.preview(game)
    step = game.play(GAME_MASTER, game_master.Publish())
    assert (game.state, list(step.events[1:])) == (month.state, month.events)


def test_leaving_the_desk_sets_off_a_month_that_waits():
    game = all_in(presided())
    game.play(GAME_MASTER, game_master.Preside(on=False))
    assert game.state.month == 2


def test_a_veto_a_battle_and_an_event_can_be_overruled():
    game = all_in(presided(nations={"red": {"government": "democracy", "morale": 1}}), red=INVASION)
    (veto,) = (it for it in game_master.preview(game).decisions if it.key.startswith("veto"))
    assert veto.outcome == "vetoed"
    rulings = {veto.key: "passed", random_events.ruling_key("jubilee", "green"): "happens"}
    (battle,) = (
        it for it in game_master.preview(game, rulings).decisions if it.key.startswith("battle")
    )
    assert battle.outcome != "taken"
    step = game.play(GAME_MASTER, game_master.Publish(rulings | {battle.key: "taken"}))
    assert (game.state.holders, game.state.happened) == ({"b2": "red"}, {"jubilee": 1})
    assert sum(event.text.startswith("Ruled") for event in step.events) == 3


def test_an_event_can_be_averted_and_nothing_else_changes():
    game = all_in(presided(options={"events": "all"}, events={"omen": {"chance": 100}}))
    plain = game_master.preview(game)
    (omen,) = (it for it in plain.decisions if "omen" in it.key)
    averted = game_master.preview(game, {omen.key: "averted"})
    assert plain.state.happened.pop("omen") == 1
    assert plain.state == averted.state


def test_a_sheet_can_be_changed_or_given_back_and_its_nation_is_told():
    game = all_in(presided(), red=INVASION)
    step = game.play(GAME_MASTER, game_master.Amend("red", o.Sheet.of(1, INVASION.declarations)))
    assert [it.detail for it in step.events if it.is_seen_by("red")] == [
        "Struck out: Move 3 infantry divisions from r2 to b2."
    ]
    game.play(GAME_MASTER, game_master.Amend("red"))
    assert game.to_act == ("red",)


def test_a_late_nation_goes_on_with_its_standing_orders():
    game = all_in(presided(), red=o.Sheet.of(1, [o.Sell("steel", 5)]))
    game.play(GAME_MASTER, game_master.Publish())
    assert game_master.preview(game).books["red"]["market/steel"] == -5
    assert (
        "No sheet came from Red, Blue and Green"
        in game.play(GAME_MASTER, game_master.Publish()).events[0].detail
    )


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("nations/red/morale", 88.5),
        ("nations/red/technologies/tanks", 2),
        ("nations/red/forces/r1/units/tank", 2),
        ("nations/red/forces/r2", None),
        ("nations/red/leaders/General Red/offence", 4),
        ("holders/tiny", "red"),
        ("wars/red/blue", {"since": 1}),
    ],
)
def test_any_value_can_be_changed(path, value):
    game, path = presided(), tuple(path.split("/"))
    game.play(GAME_MASTER, game_master.SetValue(path, value))
    assert game_master.value_at(game.state, path) == value
    game.play(GAME_MASTER, game_master.Publish())
    assert verify(game) == ([], 0)


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        (game_master.SetValue(("nations", "red", "morale"), 101), "not allowed"),
        (game_master.SetValue(("nations", "red", "moral"), 1), "no value “nations/red/moral”"),
        (game_master.SetValue(("nations", "red", "tax", "rate"), 1), "no value"),
        (game_master.SetValue(("nations", "red", "stock", "oil"), -1), "less than nothing"),
        (
            game_master.SetValue(("nations", "red", "forces", "bay", "units", "tank"), 1),
            "has troops in",
        ),
        (
            game_master.SetValue(("nations", "red", "forces", "r1", "units", "tank+x"), 1),
            "no model of unit",
        ),
        (
            game_master.SetValue(("nations", "red", "reserves", "r1", "tank"), 10**6),
            "more than 100,000",
        ),
        (
            game_master.SetValue(("nations", "red", "next_number"), 10**15),
            "No figure may be beyond",
        ),
        (game_master.SetValue(("nations", "red")), "Red is missing"),
        (game_master.SetValue(("holders", "r1"), "atlantis"), "no nation"),
        (game_master.SetValue(("interest",), 10), "changes nothing"),
        (game_master.Amend("red", o.Sheet.of(1, [o.Borrow(10**6)])), "will lend you only"),
        (game_master.Amend("far"), "no seated nation"),
        (game_master.WriteNote(("far",), "Hello"), "no seated nation"),
        (game_master.PrintItem(" "), "Write a headline"),
        (game_master.PrintItem("Hello", section="sport"), "cannot be saved"),
        (game_master.RollBack(()), "Only the last month"),
    ],
)
def test_a_bad_intervention_is_refused_and_changes_nothing(action, reason):
    game = presided()
    before = to_plain(game.state)
    with pytest.raises(IllegalActionError, match=reason):
        game.rules.apply(game.state, GAME_MASTER, action, game.dice)
    assert to_plain(game.state) == before


def test_a_nation_cannot_intervene():
    with pytest.raises(IllegalActionError, match="Only the game master"):
        presided().play("red", game_master.Publish())


def test_a_note_is_private_and_an_item_is_in_the_months_press():
    game = presided()
    note = game.play(GAME_MASTER, game_master.WriteNote(("red",), "Beware"))
    assert [any(it.is_seen_by(reader) for it in note.events) for reader in ("red", "blue")] == [
        True,
        False,
    ]
    game.play(GAME_MASTER, game_master.PrintItem("Orders are due on Monday"))
    game.play(GAME_MASTER, game_master.Publish())
    assert [it.text for it in news.press_by_section(months(game)[0])["master"]] == [
        "Orders are due on Monday"
    ]


def test_months_roll_back_one_after_another_with_their_sheets():
    game = Game.start(GREAT_WAR, three_powers(options={"months": 2}), 1)
    with pytest.raises(IllegalActionError, match="No month"):
        game_master.roll_back(game)
    first = to_plain(game.state)
    all_in(all_in(game, red=INVASION))
    assert game.result
    game.play(GAME_MASTER, game_master.roll_back(game))
    assert (game.state.month, game.to_act, len(months(game))) == (2, (GAME_MASTER,), 2)
    game.play(GAME_MASTER, game_master.roll_back(game))
    assert (to_plain(game.state.nations), game.state.sheets["red"]) == (first["nations"], INVASION)
    game.play(GAME_MASTER, game_master.Amend("red", o.Sheet(1)))
    game.play(GAME_MASTER, game_master.Publish())
    assert not any("declares war" in event.text for month in months(game) for event in month)
    assert verify(game) == ([], 0)


def test_verify_accepts_and_lists_interventions(tmp_path, capsys):
    game = all_in(presided(), red=INVASION)
    game.play(GAME_MASTER, game_master.SetValue(("nations", "red", "stock", "oil"), 7))
    game.play(GAME_MASTER, game_master.Publish())
    game.play(GAME_MASTER, game_master.roll_back(game))
    path = tmp_path / "desk.game.yaml"
    path.write_text(to_yaml(game), encoding="utf-8")
    assert load(str(path)).content.state == game.state
    assert main(["verify", str(path)]) == 0
    assert capsys.readouterr().out.splitlines()[1:] == [
        "Step 1, game master: Took the desk.",
        "Step 5, game master: Changed nations/red/stock/oil. From 18 to 7.",
        "Step 6, game master: Published January 1914.",
        "Step 7, game master: Rolled back January 1914.",
    ]
