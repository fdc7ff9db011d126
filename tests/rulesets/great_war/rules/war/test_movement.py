import pytest

from marchland.rulesets.great_war.actions import Deploy, Move
from marchland.rulesets.great_war.rules.war.combat.attack_estimates import target_of
from tests.rulesets.great_war.two_power_war import (
    TwoPowerWar,
    admiral,
    front_map,
    general,
    infantry,
)


def test_infantry_marches_two_zones_and_cavalry_three():
    front = TwoPowerWar({"r1": infantry(1, cavalry=1)})
    assert "3 steps away, and they make 2" in front.refusal("red", Move("r1", "r6", infantry(1)))
    front.play(red=[Move("r1", "r3", infantry(1)), Move("r1", "r6", {"cavalry": 1})])
    assert (front.units("red", "r3"), front.units("red", "r6")) == (infantry(1), {"cavalry": 1})


def test_mountains_take_two_steps_but_one_zone_is_never_too_far():
    front = TwoPowerWar({"r1": infantry(1, tank=1)}, map_=front_map(r2={"terrain": "mountains"}))
    assert "3 steps away" in front.refusal("red", Move("r1", "r3", infantry(1)))
    assert front.refusal("red", Move("r1", "r2", {"tank": 1})) == ""


def test_a_unit_takes_one_order_a_month():
    front = TwoPowerWar({"r1": infantry(3)})
    why = front.refusal("red", Move("r1", "r2", infantry(2)), Move("r1", "r4", infantry(2)))
    assert "1 infantry division without orders, not 2" in why


def test_neutral_land_is_closed():
    front = TwoPowerWar({"r6": infantry(1)})
    assert "neither allied nor at war" in front.refusal("red", Move("r6", "tiny", infantry(1)))


def test_only_cavalry_rides_on_through_enemy_land():
    front = TwoPowerWar({"r3": infantry(1, cavalry=1, artillery=1)})
    assert "No way leads" in front.refusal("red", Move("r3", "b2", infantry(1)))
    assert "can enter enemy land" in front.refusal("red", Move("r3", "b3", {"artillery": 1}))
    front.play(red=[Move("r3", "b2", {"cavalry": 1})])
    assert (front.holder("b3"), front.holder("b2")) == ("red", "red")


def test_railways_carry_ten_thousand_men_for_each_point_of_infrastructure_any_distance():
    front = TwoPowerWar({"r1": infantry(5)}, nations={"red": {"infrastructure": 6}})
    why = front.refusal("red", Move("r1", "r6", infantry(5), by="rail"))
    assert "room for 60,000 more men, not 75,000" in why
    assert front.play(red=[Move("r1", "r6", infantry(4), by="rail")]).units(
        "red", "r6"
    ) == infantry(4)


def test_trains_need_friendly_ground_all_the_way_and_cannot_attack():
    front = TwoPowerWar({"r1": infantry(1), "r3": infantry(1)})
    assert "only on friendly ground" in front.refusal(
        "red", Move("r3", "b3", infantry(1), by="rail")
    )
    front.state.holders |= {"r2": "blue", "r5": "blue"}
    assert "No railway runs" in front.refusal("red", Move("r1", "r6", infantry(1), by="rail"))


def test_a_journey_between_continents_takes_two_months_in_which_the_troops_take_no_order():
    map_ = front_map(r1={"zones": ("asia",)}, r6={"zones": ("europe",)})
    front = TwoPowerWar({"r1": infantry(2)}, map_=map_)
    front.play(red=[Move("r1", "r6", infantry(2), by="rail")])
    (halfway,) = front["red"].forces
    assert halfway not in ("r1", "r6")
    assert "without orders" in front.refusal("red", Move(halfway, "r1", infantry(1)))
    assert front.wait(1).units("red", "r6") == infantry(2)


def test_troops_that_came_by_train_defend():
    blue = {"blue": {"infrastructure": 15}}
    front = TwoPowerWar({"r3": infantry(5)}, {"b1": infantry(10)}, nations=blue)
    assert front.attack(blue=[Move("b1", "b3", infantry(10), by="rail")]).fire() == (15, 30)


@pytest.mark.parametrize(
    ("short", "move", "why"),
    [
        ("oil", Move("r4", "r5", {"tank": 1}), "while oil is short"),
        ("oil", Move("r4", "r5", {"aircraft": 1}), "while oil is short"),
        ("minerals", Move("r4", "r6", infantry(1), by="rail"), "No trains run"),
        ("minerals", Move("r4", "bay", {"cruiser": 1}), "they make 1"),
    ],
)
def test_what_a_shortage_stops(short, move, why):
    hungry = {"infantry": {"upkeep": {short: 900}}}
    forces = {"r4": infantry(1, tank=1, aircraft=1, cruiser=1)}
    assert TwoPowerWar(forces).refusal("red", move) == ""
    assert why in TwoPowerWar(forces, units=hungry).refusal("red", move)


def test_mud_shortens_a_march_and_weakens_an_attack():
    front = TwoPowerWar({"r1": infantry(1), "r3": infantry(10)}, {"b3": infantry(10)})
    front.play({"weather": 3}, red=[Move("r1", "r3", infantry(1)), Move("r3", "b3", infantry(10))])
    assert "Mud halted the march in r2" in front.read_by("red")
    assert front.fire() == (22.5, 30)


def test_each_climate_and_continent_has_its_own_weather_and_the_south_its_own_seasons():
    cold = ("climate-cold",)
    map_ = front_map(r1={"zones": cold}, g1={"zones": (*cold, "southern-hemisphere")})
    board = TwoPowerWar(map_=map_).play({"weather": 2}).board
    assert [board.weather(it).name for it in ("r1", "g1", "r2")] == ["Snow", "Fair", "Rain"]


def test_there_is_no_mud_at_sea():
    board = TwoPowerWar().play({"weather": 3}).board
    assert (board.weather("r1").name, board.weather("bay").name) == ("Mud", "Rain")


def test_icebound_seas_are_shut_from_december_to_march():
    front = TwoPowerWar({"r4": {"cruiser": 1}}, map_=front_map(west={"zones": ("icebound",)}))
    is_shut = []
    for front.state.month in range(1, 13):
        is_shut.append("frozen" in front.refusal("red", Move("r4", "west", {"cruiser": 1})))
    assert is_shut == [True] * 3 + [False] * 8 + [True]


def test_a_strait_is_shut_to_the_enemies_of_its_holder():
    passages = [{"between": ["gulf", "sound"], "held_from": "b6"}]
    leaders = {"red": {"leaders": [admiral("Tar", "gulf")]}}
    front = TwoPowerWar({"gulf": {"cruiser": 1}}, passages=passages, nations=leaders)
    column = front.draft("red").war.allocator.column(Move("gulf", "sound", {"cruiser": 1}))
    assert column.path == ("o4", "o5", "sound")


def test_a_transport_carries_three_units_and_a_landing_attacks_at_three_fifths():
    leaders = {"red": {"leaders": [general("Roth", "r4"), admiral("Tar", "r4")]}}
    front = TwoPowerWar({"r4": infantry(7, transport=2)}, {"b6": infantry(1)}, nations=leaders)
    assert "can carry 6 units, not 7" in front.refusal(
        "red", Move("r4", "b6", infantry(7), by="sea")
    )
    front.play(red=[Move("r4", "b6", infantry(6), by="sea")])
    assert (front.fire(), front.holder("b6")) == ((10.8, 3), "red")


def test_troops_thrown_back_from_a_beach_sail_home():
    leaders = {"red": {"leaders": [general("Roth", "r4"), admiral("Tar", "r4")]}}
    front = TwoPowerWar({"r4": infantry(3, transport=1)}, {"b6": infantry(6)}, nations=leaders)
    front.play({"losses": 100}, red=[Move("r4", "b6", infantry(3), by="sea")])
    assert (front.holder("b6"), front.units("red", "r4")) == ("blue", infantry(3))


def test_forces_are_set_up_freely_in_the_homeland_before_the_first_month_only():
    front = TwoPowerWar({"r1": infantry(4)})
    assert "in the homeland" in front.refusal("red", Deploy("r1", "colony", infantry(1)))
    assert front.play(red=[Deploy("r1", "r6", infantry(4))]).units("red", "r6") == infantry(4)
    assert "before the first month" in front.refusal("red", Deploy("r6", "r1", infantry(1)))


def test_the_sheet_accepts_a_march_to_just_the_zones_in_reach():
    front = TwoPowerWar({"r3": infantry(2)})
    accepted = {
        it for it in front.static.places if not front.refusal("red", Move("r3", it, infantry(2)))
    }
    assert accepted == {"r1", "r2", "r5", "r6", "b3", "b6"}
    allocator = front.draft("red").war.allocator
    columns = (allocator.column(Move("r3", it, infantry(2))) for it in accepted)
    assert {target_of(allocator.board, it) for it in columns} == {"", "b3", "b6"}
