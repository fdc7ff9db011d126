from fractions import Fraction
from itertools import product
from random import Random

import pytest

from marchland.engine.dice import ScriptedDice
from marchland.rulesets.sc.actions import Buy, Duel, EndTurn, FightAll
from marchland.rulesets.sc.odds_command import parse_force
from marchland.rulesets.sc.rules import combat
from marchland.rulesets.sc.rules.battle_order import hypothetical_odds
from marchland.rulesets.sc.tables import WRITTEN_UNITS, UnitType
from marchland.text import percent
from tests.builders import ScriptedScGame, grid_map, sc_scenario, seat

FIELD = grid_map("a b z", "~s1 ~s2 ~s3", b=5)


def unit(id_, attack, defence, price=3):
    return UnitType(id=id_, attack=attack, defence=defence, move=1, price=price)


def attack(red, blue, units=WRITTEN_UNITS, origin="a", target="b"):
    players = seat("red", "a", {origin: red}), seat("blue", "z", {target: blue})
    table = ScriptedScGame(sc_scenario(FIELD, *players, units=units))
    table.move(origin, target)
    return table


def test_the_unit_table_is_as_written():
    assert {u.id: (u.attack, u.defence, u.move, u.price) for u in WRITTEN_UNITS} == {
        "infantry": (1, 2, 1, 3),
        "tank": (3, 2, 2, 5),
        "battleship": (5, 4, 3, 8),
        "transport": (0, 4, 3, 5),
    }


@pytest.mark.parametrize(
    ("strength", "defence", "hits"),
    [(1, 2, 2), (3, 2, 4), (2, 2, 3), (0, 2, 1), (1, 4, 0), (0, 4, 0), (5, 2, 6), (9, 0, 6)],
)
def test_a_duel_hits_when_the_face_less_three_is_at_most_attack_less_defence(
    strength, defence, hits
):
    units = unit("sword", strength, 0), unit("shield", 0, defence)
    for face in range(1, 7):
        table = attack({"sword": 1}, {"shield": 1}, units)
        event = table.play(Duel(1, 2), face)[0]
        assert table.stack("b") == {"red sword" if face <= hits else "blue shield": 1}
        assert table.state.owners["b"] == ("red" if face <= hits else "blue")
        assert event.faces == (face,)
        assert event.figures == {
            "attack": strength,
            "defence": defence,
            "needed": hits,
            "hit": int(face <= hits),
        }


def test_the_attacker_picks_order_and_targets():
    table = attack({"infantry": 1, "tank": 1}, {"infantry": 1, "tank": 1})
    table.play(Duel(*table.ids("b", "infantry"), *table.ids("b", "tank", "blue")), 2)
    assert table.stack("b") == {"red infantry": 1, "red tank": 1, "blue infantry": 1}


def test_a_unit_attacks_once():
    table = attack({"tank": 1}, {"infantry": 2})
    table.play(Duel(1, 2), 1)
    assert table.refusal(Duel(1, 3)) == "A unit attacks only once a turn."
    assert table.refusal(FightAll("b")) == "You have no attack to make there."


def test_a_fight_cannot_be_avoided():
    assert attack({"tank": 1}, {"tank": 1}).refusal(EndTurn()) == (
        "Fight in b before you end the turn."
    )


def test_a_unit_that_enters_must_attack_even_if_it_cannot_hit():
    table = attack({"transport": 1}, {"battleship": 1}, origin="s1", target="s2")
    battle = combat.battle_in(table.board, "s2", "red")
    assert combat.hopeless_attackers(table.board, *battle) == [1]
    assert combat.hopeless_attackers(table.board, [1], []) == []
    assert "Fight in s2" in table.refusal(EndTurn())
    assert table.play(FightAll("s2"), 1)[0].detail == "s2: rolled 1, could not hit"
    assert table.stack("s2") == {"blue battleship": 1}


def contested():
    table = attack({"tank": 1}, {"infantry": 3})
    table.play(FightAll("b"), 1)
    return table


def test_a_contested_region_keeps_its_owner_and_yields_nothing():
    table = contested()
    assert table.state.owners["b"] == "blue"
    assert (table.board.income("red"), table.board.income("blue")) == (1, 1)
    assert table.rules.position(table.state).contested == {"b"}


def test_units_in_a_contested_region_cannot_leave_and_each_attacks():
    table = contested()
    table.play(EndTurn())
    assert "cannot leave b" in table.refusal(table.going("b", "z", count=1))
    assert "Fight in b" in table.refusal(EndTurn())
    table.play(FightAll("b"), 3, 3)
    assert (table.stack("b"), table.state.owners["b"]) == ({"red tank": 1}, "red")


def test_a_unit_that_did_not_need_to_fight_may_move_once_the_enemy_is_gone():
    table = contested()
    table.play(EndTurn())
    table.play(FightAll("b"), 2)
    assert [action.path for action in table.rules.actions(table.state, "blue")[:-1]] == [
        ("a",),
        ("z",),
    ]


def test_a_unit_that_could_hit_nothing_need_not_attack_and_may_withdraw():
    table = attack({"battleship": 1}, {"transport": 2}, origin="s1", target="s2")
    table.play(FightAll("s2"), 4)
    table.play(EndTurn())
    assert EndTurn() in table.rules.actions(table.state, "blue")
    table.move("s2", "s3")
    assert table.stack("s3") == {"blue transport": 1}


def test_withdrawing_gives_up_the_ground():
    table = attack({"knight": 1}, {"monk": 2}, [unit("knight", 3, 5), unit("monk", 0, 1)])
    table.play(FightAll("b"), 1)
    table.play(EndTurn())
    table.move("b", "z")
    assert table.state.owners["b"] == "red"


def test_a_contested_headquarters_still_builds():
    players = seat("red", "a", {"b": {"tank": 1}}), seat("blue", "z", {"z": {"tank": 3}}, money=3)
    table = ScriptedScGame(
        sc_scenario(FIELD, *players, units=[unit("tank", 0, 3), unit("guard", 0, 0)])
    )
    table.state.units[1].region = "z"
    table.skip_to("blue", "buy")
    table.play(Buy({"guard": 1}))
    assert table.stack("z") == {"red tank": 1, "blue tank": 3, "blue guard": 1}


def duels(events):
    return [event.text for event in events if event.kind == "duel"]


def test_fight_all_sends_the_strongest_against_the_dearest_and_stops_when_none_is_left():
    table = attack({"infantry": 3, "tank": 1}, {"infantry": 1, "tank": 1})
    assert duels(table.play(FightAll("b"), 4, 3, 2)) == [
        "Tank destroyed Blue’s tank",
        "Infantry lost to Blue’s infantry",
        "Infantry destroyed Blue’s infantry",
    ]


def test_fight_all_passes_over_a_defender_that_cannot_be_hit():
    table = attack(
        {"infantry": 1}, {"infantry": 1, "fort": 1}, [*WRITTEN_UNITS, unit("fort", 0, 5)]
    )
    assert duels(table.play(FightAll("b"), 2)) == ["Infantry destroyed Blue’s infantry"]


def enumerated(table):
    """The outcome of "fight all" averaged over every sequence of faces."""
    mine, theirs = len(table.ids("b")), len(table.ids("b", player="blue"))
    totals = [0, 0, 0]
    for faces in product(range(1, 7), repeat=mine):
        trial = table.copy()
        trial.rules.apply(trial.state, "red", FightAll("b"), ScriptedDice(faces))
        left = len(trial.ids("b", player="blue"))
        outcome = not left, mine - len(trial.ids("b", player="red")), theirs - left
        totals = [total + part for total, part in zip(totals, outcome, strict=True)]
    return tuple(Fraction(total, 6**mine) for total in totals)


@pytest.mark.parametrize("seed", range(24))
def test_fight_all_rolls_just_what_its_odds_say(seed):
    random = Random(seed)
    red = [unit(f"r{n}", random.randint(0, 5), 0) for n in range(4 if seed < 3 else 3)]
    defences = random.sample(range(7), random.randint(2, 3))
    blue = [unit(f"b{n}", 0, defence) for n, defence in enumerate(defences)]
    players = (
        seat("red", "a", {"a": {kind.id: 1 for kind in red}}),
        seat("blue", "z", {"b": {kind.id: 1 for kind in blue}}),
    )
    table = ScriptedScGame(sc_scenario(FIELD, *players, units=red + blue))
    foretold = combat.odds_of(
        table.board, combat.battle_in(table.board, "b", "red", table.ids("a"))
    )
    table.move("a", "b")
    assert combat.odds_of(table.board, combat.battle_in(table.board, "b", "red")) == foretold
    assert enumerated(table) == foretold[:3]

    # The same units, had they been there since an earlier turn.
    for number in table.ids("b"):
        table.state.units[number].stopped, table.state.units[number].steps = False, 0
    if (battle := combat.battle_in(table.board, "b", "red")).attackers:
        assert enumerated(table) == combat.odds_of(table.board, battle)[:3]


@pytest.mark.parametrize(
    ("attackers", "defenders", "win", "lost"),
    [
        ("1 tank", "1 infantry", "2/3", "1/3"),
        ("1 infantry", "1 battleship", "0", "1"),
        ("3 tanks", "2 infantry", "20/27", "23/27"),
        ("2 tanks", "3 infantry", "0", "2/3"),
        ("5 infantry, 3 tanks", "3 infantry, 2 tanks", "1727/6561", "9368/2187"),
        ("3 tanks, 5 infantry", "3 infantry, 2 tanks", "1727/6561", "9041/2187"),
    ],
)
def test_reference_figures(attackers, defenders, win, lost):
    odds = hypothetical_odds(
        parse_force(attackers, WRITTEN_UNITS), parse_force(defenders, WRITTEN_UNITS), as_listed=True
    )
    assert (odds.win, odds.attackers_lost) == (Fraction(win), Fraction(lost))


def test_the_board_shows_the_reference_figure_of_its_own_order():
    table = attack({"infantry": 5, "tank": 3}, {"infantry": 3, "tank": 2})
    odds = combat.odds_of(table.board, combat.battle_in(table.board, "b", "red"))
    assert (odds.win, odds.attackers_lost) == (Fraction(1727, 6561), Fraction(9041, 2187))


def test_against_mixed_defence_the_order_changes_the_chance():
    infantry, tank, battleship, _ = WRITTEN_UNITS
    defenders = battleship, infantry
    assert hypothetical_odds([tank, infantry], defenders, as_listed=True).win == Fraction(1, 9)
    assert hypothetical_odds([infantry, tank], defenders, as_listed=True).win == 0


@pytest.mark.parametrize(
    ("chance", "text"),
    [("0", "0%"), ("1/999", "under 1%"), ("2/3", "67%"), ("998/999", "over 99%"), ("1", "100%")],
)
def test_a_chance_is_never_rounded_to_a_certainty(chance, text):
    assert percent(Fraction(chance)) == text
