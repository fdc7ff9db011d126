import pytest

from marchland.rulesets.sc.actions import Buy, EndTurn, Move
from tests.builders import ScriptedScGame, grid_map, sc_scenario, seat

COAST = grid_map("~n a b ~e", "~w c d ~f", "x y z .", a=4, b=2, z=3)


def buying(map_=COAST, money=20, blue=None, **red):
    table = ScriptedScGame(
        sc_scenario(map_, seat("red", "a", money=money, **red), seat("blue", "z", blue))
    )
    table.skip_to("red", "buy")
    return table


@pytest.mark.parametrize(
    ("faces", "order"),
    [((1, 1), "red blue green"), ((3, 1), "green red blue"), ((2, 2), "blue green red")],
)
def test_turn_order_is_drawn_at_the_start(faces, order):
    players = seat("red", "a"), seat("blue", "z"), seat("green", "x")
    table = ScriptedScGame(sc_scenario(COAST, *players, turn_order="drawn"), faces)
    seen = []
    for action in [EndTurn()] * 3 + [Buy()] * 3 + [EndTurn()]:
        seen.append(table.state.player)
        table.play(action)
    assert seen == (order.split() * 3)[:7]
    assert table.state.round == 2


def test_players_start_with_the_scenarios_placement_and_own_where_they_stand():
    red = seat("red", "a", {"c": {"tank": 2}, "n": {"transport": 1}}, homeland=("b",))
    table = ScriptedScGame(sc_scenario(COAST, red, seat("blue", "z", regions=("y",))))
    assert table.state.owners == {"a": "red", "b": "red", "c": "red", "y": "blue", "z": "blue"}
    assert (table.stack("c"), table.stack("n")) == ({"red tank": 2}, {"red transport": 1})


def test_everyone_collects_after_the_last_turn_and_savings_carry_over():
    table = ScriptedScGame(sc_scenario(COAST, seat("red", "a", regions=("b",)), seat("blue", "z")))

    def money():
        return [power.money for power in table.state.powers.values()]

    table.play(EndTurn())
    assert money() == [0, 0]
    table.play(EndTurn())
    assert money() == [6, 3]
    table.play(Buy({"tank": 1}))
    table.skip_to("red", "buy")
    assert money() == [7, 6]
    assert table.state.powers["red"].bought == {"tank": 1}


def test_land_units_appear_at_the_headquarters_and_ships_in_any_sea_of_the_homeland():
    table = buying(homeland=("a", "b"))
    table.play(Buy({"infantry": 2, "battleship": 1}, "e"))
    assert (table.stack("a"), table.stack("e")) == ({"red infantry": 2}, {"red battleship": 1})
    assert table.state.powers["red"].money == 26 - 14


def test_a_coast_outside_the_homeland_builds_no_ships():
    table = buying(regions=("b",))
    assert table.refusal(Buy({"transport": 1}, "e")) == "Your ships can appear only in n."


def test_new_ships_avoid_the_enemy_unless_sent_to_it():
    table = buying(homeland=("a", "b"), blue={"n": {"battleship": 1}})
    chosen = table.copy()
    table.play(Buy({"transport": 1}))
    assert table.stack("e") == {"red transport": 1}
    chosen.play(Buy({"battleship": 1}, "n"))
    assert chosen.stack("n") == {"blue battleship": 1, "red battleship": 1}


def test_a_landlocked_homeland_builds_in_the_nearest_sea():
    table = buying(grid_map("~far p q a r ~near z"))
    table.play(Buy({"transport": 1}))
    assert table.stack("near") == {"red transport": 1}


def test_a_map_with_no_sea_has_no_ships():
    table = buying(grid_map("a z"))
    assert table.refusal(Buy({"transport": 1})) == "This map has no sea, so there are no ships."
    assert table.rules.actions(table.state, "red") == [
        Buy(),
        Buy({"infantry": 7}),
        Buy({"tank": 4}),
    ]


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        (Buy({"tank": 5}), "That costs 25, and you have 24."),
        (Buy({"tank": 5, "infantry": -1}), "Buy from 0 to 999 of a unit."),
        (Buy({"dragon": 1}), "There is no unit “dragon”."),
        (Move((1,), ("b",)), "It is time to buy; units move again next round."),
        (EndTurn(), "It is time to buy; units move again next round."),
    ],
)
def test_refused_purchases(action, reason):
    assert buying().refusal(action) == reason
