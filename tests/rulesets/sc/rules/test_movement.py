import pytest
from msgspec.structs import replace

from marchland.mapping.model import Link
from marchland.rulesets.sc.actions import Buy, Duel, EndTurn, FightAll, Move
from marchland.rulesets.sc.rules import movement
from tests.builders import ScriptedScGame, grid_map, sc_scenario, seat

PLAINS = grid_map("a b c d", "e f #peak z")
STRAITS = grid_map("a ~s1 ~s2 ~s3 ~s4 ~s5", "b . . x y z")


def on_land(red, blue=None, map_=PLAINS, **blue_fields):
    return ScriptedScGame(
        sc_scenario(map_, seat("red", "a", red), seat("blue", "z", blue, **blue_fields))
    )


def at_sea(red, blue=None):
    return on_land(red, blue, STRAITS)


@pytest.mark.parametrize(("kind", "reach"), [("infantry", "b e"), ("tank", "b c e f")])
def test_move_cost_is_steps_a_turn(kind, reach):
    table = on_land({"a": {kind: 1}})
    assert sorted(movement.routes(table.board, table.ids("a"))) == reach.split()


@pytest.mark.parametrize("kind", ["battleship", "transport"])
def test_ships_sail_three_steps(kind):
    table = at_sea({"s1": {kind: 1}})
    assert sorted(movement.routes(table.board, table.ids("s1"))) == ["s2", "s3", "s4"]
    assert "only 3 steps" in table.refusal(table.going("s1", "s2", "s3", "s4", "s5"))


def test_steps_can_be_taken_one_at_a_time_and_come_back_next_turn():
    table = on_land({"a": {"tank": 1}})
    table.move("a", "b")
    table.move("b", "c")
    assert table.refusal(table.going("c", "d")) == "The tank has no steps left this turn."
    table.skip_to("red")
    table.move("c", "b", "f")
    assert table.stack("f") == {"red tank": 1}


def test_a_stack_goes_as_far_as_its_slowest_unit():
    table = on_land({"a": {"tank": 1, "infantry": 1}})
    assert table.refusal(table.going("a", "b", "c")) == "These units can go only 1 step together."


def test_a_corner_is_not_a_border():
    table = on_land({"a": {"tank": 1}})
    assert table.refusal(table.going("a", "f")) == "f does not border a."


def test_impassable_ground_is_never_entered():
    table = on_land({"f": {"tank": 1}})
    assert table.refusal(table.going("f", "peak")) == "peak is impassable."


def test_links_join_and_blocked_borders_part():
    map_ = replace(PLAINS, links=(Link(between=("a", "d")),), blocked=(("a", "b"),))
    table = on_land({"a": {"infantry": 1}}, map_=map_)
    assert movement.routes(table.board, table.ids("a")) == {"d": ("d",), "e": ("e",)}


def test_undefended_land_is_taken_on_entering_and_stays_taken():
    table = on_land({"a": {"tank": 1}}, regions=("c",))
    events = table.move("a", "b", "c")
    assert [(event.text, event.detail) for event in events] == [
        ("1 tank moved to c", "From a"),
        ("1 tank took b", "It was neutral. Income +1"),
        ("1 tank took c", "Taken from Blue. Income +1"),
    ]
    assert table.state.owners == {"a": "red", "b": "red", "c": "red", "z": "blue"}


def test_of_two_equal_routes_the_richer_is_offered():
    table = on_land({"a": {"tank": 1}}, map_=grid_map("a b z", "e f .", e=5))
    assert movement.routes(table.board, table.ids("a"))["f"] == ("e", "f")


def test_seas_have_no_owner():
    table = at_sea({"s1": {"battleship": 1}})
    table.move("s1", "s2")
    assert table.state.owners == {"a": "red", "z": "blue"}


def test_meeting_the_enemy_ends_the_move():
    table = on_land({"a": {"tank": 1}}, {"b": {"infantry": 1}})
    assert table.refusal(table.going("a", "b", "c")) == "The move ends in b."
    table.move("a", "b")
    assert "cannot leave b" in table.refusal(table.going("b", "c"))
    table.play(FightAll("b"), 1)
    assert table.refusal(table.going("b", "c")) == "The tank has fought, and that ends its turn."


def test_a_unit_that_met_the_enemy_stays_even_if_others_did_the_fighting():
    table = on_land({"a": {"tank": 2}}, {"b": {"infantry": 1}})
    table.move("a", "b")
    table.play(FightAll("b"), 1)
    assert table.rules.actions(table.state, "red") == [EndTurn()]


def test_ships_stay_at_sea():
    table = at_sea({"s1": {"battleship": 1}})
    assert table.refusal(table.going("s1", "a")) == "Ships stay at sea."


def test_land_units_need_a_transport():
    table = at_sea({"a": {"infantry": 1}, "s1": {"battleship": 1}})
    assert table.refusal(table.going("a", "s1")) == "Land units need a transport with room in s1."


def test_a_transport_carries_two():
    table = at_sea({"a": {"infantry": 2, "tank": 1}, "s1": {"transport": 1}})
    assert table.refusal(table.going("a", "s1")) == "There is room aboard for only 2 units in s1."
    table.move("a", "s1", kind="infantry")
    assert "with room" in table.refusal(table.going("a", "s1"))


def test_boarding_uses_the_passengers_move_but_not_the_ships():
    table = at_sea({"a": {"tank": 1}, "s1": {"transport": 1}})
    table.move("a", "s1")
    table.move("s1", "s2", "s3", kind="transport")
    assert table.stack("s3") == {"red tank": 1, "red transport": 1}
    assert "used its move to board" in table.refusal(table.going("s3", "x", kind="tank"))


def test_a_tank_may_drive_to_the_coast_and_board():
    table = at_sea({"b": {"tank": 1}, "s1": {"transport": 1}})
    table.move("b", "a", "s1")
    assert table.board.cargo(table.ids("s1", "transport")[0]) == list(table.ids("s1", "tank"))


def loaded(blue=None):
    table = at_sea({"a": {"tank": 2}, "s1": {"transport": 1}}, blue)
    table.move("a", "s1")
    table.skip_to("red")
    return table


def test_landing_uses_the_move_and_takes_the_coast():
    table = loaded()
    table.move("s1", "s2", "s3", kind="transport")
    assert table.refusal(table.going("s3", "x", "y", kind="tank")) == "The move ends in x."
    table.move("s3", "x", kind="tank")
    assert table.state.owners["x"] == "red"
    assert "no steps left" in table.refusal(table.going("x", "y"))
    table.move("s3", "s4")
    assert table.stack("x") == {"red tank": 2}


def test_landing_may_be_an_attack():
    table = loaded({"x": {"infantry": 1}})
    table.move("s1", "s2", "s3", kind="transport")
    table.move("s3", "x", kind="tank")
    table.play(FightAll("x"), 5, 4)
    assert (table.stack("x"), table.state.owners["x"]) == ({"red tank": 1}, "red")


def test_passengers_do_not_swim():
    table = loaded()
    assert "Move the ship" in table.refusal(table.going("s1", "s2", kind="tank"))
    assert "move separately" in table.refusal(table.going("s1", "s2"))


def test_cargo_sinks_with_its_ship_and_takes_no_part_in_the_fight():
    table = loaded({"s3": {"battleship": 1}})
    table.skip_to("blue")
    table.move("s3", "s2", "s1")
    (ship,), (tank, _) = table.ids("s1"), table.ids("s1", "tank", "red")
    assert "not a passenger" in table.refusal(Duel(ship, tank))
    (event,) = table.play(FightAll("s1"), 4)
    assert event.detail.endswith(": rolled 4, needed 4 or less. 2 tanks sank with it")
    assert table.stack("s1") == {"blue battleship": 1}


def test_nobody_boards_or_lands_in_a_contested_sea():
    table = at_sea({"a": {"tank": 2}, "s1": {"transport": 2}}, {"s2": {"battleship": 1}})
    table.move("a", "s1", count=1)
    table.skip_to("blue")
    table.move("s2", "s1")
    table.play(Duel(*table.ids("s1"), table.ids("s1", "transport", "red")[1]), 1)
    table.skip_to("red")
    assert "Nobody can board" in table.refusal(table.going("a", "s1"))
    assert "Nobody can land" in table.refusal(table.going("s1", "a", kind="tank"))


def test_ships_never_fight_the_shore():
    table = at_sea({"s3": {"battleship": 1}}, {"x": {"infantry": 1}})
    assert "same region" in table.refusal(Duel(*table.ids("s3"), *table.ids("x", player="blue")))


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        (Move((), ("b",)), "Choose some units and where they go."),
        (Move((1,), ()), "Choose some units and where they go."),
        (Move((1, 1), ("b",)), "Choose some units and where they go."),
        (Move((3,), ("d",)), "You can move only your own units."),
        (Move((99,), ("b",)), "You can move only your own units."),
        (Move((1,), ("atlantis",)), "There is no such region."),
        (Move((1, 2), ("f",)), "Units move together only from one region."),
        (Duel(3, 1), "You can attack only with your own units."),
        (FightAll("atlantis"), "You have no attack to make there."),
        (Buy(), "Buying comes when everyone has moved."),
        ("charge", "That is not an action of this game."),
    ],
)
def test_senseless_actions_are_refused(action, reason):
    table = on_land({"a": {"tank": 1}, "b": {"tank": 1}}, {"z": {"tank": 1}})
    assert table.refusal(action) == reason


def test_only_the_player_to_act_may_act():
    assert on_land({}).refusal(EndTurn(), "blue") == "It is the turn of Red."


def test_every_region_out_of_reach_has_a_reason():
    table = at_sea({"a": {"tank": 1}, "s1": {"battleship": 1}})
    for units in (table.ids("a"), table.ids("s1")):
        within = {*movement.routes(table.board, units), table.state.units[units[0]].region}
        for region in STRAITS.by_id.keys() - within:
            assert movement.why_out_of_reach(table.board, units, region).endswith(".")


def test_a_counter_is_spent_only_when_it_can_neither_move_nor_attack():
    table = on_land({"a": {"infantry": 1}}, {"b": {"infantry": 2}})

    def spent():
        counters = table.rules.position(table.state).counters["b"]
        return {counter.player: counter.spent for counter in counters}

    table.move("a", "b")
    assert spent() == {"red": False, "blue": False}
    table.play(FightAll("b"), 1)
    assert spent() == {"red": True, "blue": False}
