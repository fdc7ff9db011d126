import pytest

from marchland.rulesets.great_war.actions import Build, Defend, Move, Promote, Recruit
from marchland.rulesets.great_war.state import Stack
from tests.rulesets.great_war.two_power_war import TwoPowerWar, admiral, general, infantry

ALLIED = [{"kind": "military-alliance", "between": ["red", "green"]}]
ALL_AT_WAR = [{"attacker": id_, "defender": "blue"} for id_ in ("red", "green")]


def led(red=(), blue=(), green=(), plans=0):
    named = {"red": red, "blue": blue, "green": green}
    return {id_: {"leaders": list(leaders), "plans": plans} for id_, leaders in named.items()}


def even(leaders, **units):
    return TwoPowerWar(
        {"r3": infantry(10, **units)}, {"b3": infantry(10, **units)}, nations=leaders
    )


def test_each_point_of_a_rating_is_a_point_on_the_die():
    leaders = led(
        [general("Roth", "r3", offence=2, defence=-3)], [general("Blau", "b3", defence=-1)]
    )
    assert even(leaders).attack().fire() == (33, 28.5)


def test_the_most_senior_leader_in_the_battle_is_the_one_who_counts():
    blue = [general("Old", "b3", rank=3, defence=-2), general("Able", "b3", rank=2, defence=3)]
    assert even(led([general("Roth", "r3")], blue)).attack().fire() == (30, 27)


def test_an_admiral_leads_no_troops_and_a_general_no_ships():
    front = even(led([admiral("Tar", "r3", offence=3)]))
    assert "need a general" in front.refusal("red", Move("r3", "b3", infantry(5), ("Tar",)))
    front = TwoPowerWar({"r4": {"cruiser": 1}}, nations=led([general("Roth", "r4")]))
    assert "need an admiral" in front.refusal("red", Move("r4", "o1", {"cruiser": 1}))


def test_troops_need_a_general_only_outside_their_homeland():
    front = TwoPowerWar({"r6": infantry(4)})
    assert front.refusal("red", Move("r6", "r5", infantry(4))) == ""
    assert "need a general" in front.refusal("red", Move("r6", "b6", infantry(4)))


def test_leaderless_troops_abroad_may_head_home_but_go_no_further():
    front = TwoPowerWar({"r3": infantry(4)}).attack()
    front["red"].leaders.clear()
    assert front.refusal("red", Move("b3", "r3", infantry(4))) == ""
    assert "need a general" in front.refusal("red", Move("b3", "b2", infantry(4)))


def test_ships_need_an_admiral_beyond_home_waters_but_submarines_do_not():
    front = TwoPowerWar({"r4": {"cruiser": 1, "submarine": 1}})
    assert front.refusal("red", Move("r4", "bay", {"cruiser": 1})) == ""
    assert "need an admiral" in front.refusal("red", Move("r4", "o2", {"cruiser": 1}))
    assert front.refusal("red", Move("r4", "o2", {"submarine": 1})) == ""


def test_a_leader_goes_with_his_troops_and_rides_trains_free():
    front = TwoPowerWar({"r3": infantry(1)}, nations={"red": {"infrastructure": 0}})
    assert front.attack()["red"].leaders["Roth"].zone == "b3"
    front.play(red=[Move("b3", "r4", leaders=("Roth",), by="rail")])
    assert front["red"].leaders["Roth"].zone == "r4"


@pytest.mark.parametrize(("greens", "rating"), [(4, "-1"), (5, "+3"), (6, "+3")])
def test_an_allied_leader_commands_only_if_his_nation_has_half_the_force(greens, rating):
    leaders = led(
        [general("Roth", "r3", rank=1, defence=-1)],
        [general("Blau", "b3")],
        [general("Verde", "g1", rank=5, defence=3)],
    )
    front = TwoPowerWar(
        {"r3": infantry(5)}, {"b3": infantry(9)}, nations=leaders, treaties=ALLIED, wars=ALL_AT_WAR
    )
    front["green"].forces["r3"], front["green"].leaders["Verde"].zone = (
        Stack(infantry(greens)),
        "r3",
    )
    front.play(blue=[Move("b3", "r3", infantry(9))])
    assert f"Ratings +0 against {rating}." in front.desk()


def test_a_foreign_general_cannot_lead_an_army_that_has_none_of_his_countrymen():
    leaders = led(green=[general("Verde", "g1")])
    front = TwoPowerWar({"r3": infantry(5)}, nations=leaders, treaties=ALLIED, wars=ALL_AT_WAR)
    front["green"].leaders["Verde"].zone = "r3"
    assert "need a general" in front.refusal("red", Move("r3", "b3", infantry(5)))


def test_a_month_allows_one_recruitment_or_one_promotion():
    front = TwoPowerWar(nations={"red": {"later_leaders": [general("Young", "")]}})
    assert "only one leader a month" in front.refusal("red", Recruit(), Promote("Roth"))
    front.play({"appointment": 51}, red=[Recruit()])
    assert (list(front["red"].leaders), front.books("red", "leaders/money")) == (["Roth"], -40)
    assert "Young" in front.play({"appointment": 50}, red=[Recruit()])["red"].leaders
    front.play({"appointment": 60}, red=[Promote("Roth")])
    assert (front["red"].leaders["Roth"].rank, front.books("red", "leaders/money")) == (2, -25)


@pytest.mark.parametrize(
    ("face", "fate"), [(25, "is killed"), (26, "is captured"), (75, "is captured"), (76, "escapes")]
)
def test_the_fate_of_a_leader_whose_army_is_destroyed(face, fate):
    leaders = led([general("Roth", "r3")], [general("Blau", "b3")])
    front = TwoPowerWar({"r3": infantry(30)}, {"b3": infantry(1)}, nations=leaders)
    assert f"Blau {fate}" in front.attack({"fate": face, "losses": 1}).read_by("blue")
    blau = front["blue"].leaders.get("Blau")
    assert (blau and blau.captor) == {"is killed": None, "is captured": "red", "escapes": ""}[fate]


def test_no_view_and_no_report_holds_a_rating():
    front = even(led([general("Roth", "r3", offence=3, defence=2, command=14)])).attack()
    roth = front.view("red").nations["red"].leaders["Roth"]
    assert (roth.offence, roth.defence, roth.command) == (0, 0, 0)
    assert "Ratings" not in front.read_by("red")


def test_a_plan_has_the_written_price_and_takes_ten_months():
    price = {"money": 75, "oil": 35, "steel": 20, "minerals": 40, "utilities": 900}
    front = TwoPowerWar(nations={"red": {"stock": price}}).play(red=[Build("plan")])
    assert {it: -front.books("red", f"building/{it}") for it in price} == price
    assert front.wait(8)["red"].plans == 0
    assert (front.wait(1)["red"].plans, front.state.month) == (1, 11)


def planned():
    front = even(led([general("Roth", "r3")], [general("Blau", "b3")], plans=1), artillery=2)
    front["blue"].forces["b3"].dug = 100
    return front


def test_an_offensive_plan_adds_five_to_the_leader_one_to_the_guns_and_cuts_trenches_a_quarter():
    throws = {"battle": [10, 3, 10, 3]}
    assert planned().attack(throws).fire() == (30 + 10 * 0.95, (30 + 8 * 0.95) * 2)
    front = planned().attack(throws, plan=True)
    assert front.fire() == pytest.approx((30 * 1.25 + 10 * 1.05, (30 + 8 * 0.95) * 1.75), abs=0.06)
    assert front["red"].plans == 0


def test_a_defensive_plan_does_the_same_for_the_zone_named_and_raises_trenches_a_quarter():
    front = planned().attack({"battle": [10, 3, 10, 3]}, blue=[Defend("b3")])
    assert front.fire()[1] == pytest.approx((30 * 1.25 + 8 * 1.05) * 2.25, abs=0.06)
    assert front["blue"].plans == 0


def test_a_defensive_plan_needs_a_leader_and_is_kept_if_nobody_attacks():
    front = planned()
    assert "needs one of your leaders" in front.refusal("blue", Defend("b6"))
    assert front.play(blue=[Defend("b3")])["blue"].plans == 1


@pytest.mark.parametrize(
    ("face", "defences", "sent"),
    [(8, [], True), (9, [], False), (13, [Defend("b3")], True), (14, [Defend("b3")], False)],
)
def test_a_leader_next_door_reacts_on_his_command_rating_which_a_plan_raises(face, defences, sent):
    blue = [general("Blau", "b3"), general("Near", "b2", command=8)]
    leaders = led([general("Roth", "r3")], blue, plans=1)
    front = TwoPowerWar(
        {"r3": infantry(3)}, {"b3": infantry(9), "b2": infantry(8)}, nations=leaders
    )
    front.attack({"reaction": face}, blue=defences)
    assert front.units("blue", "b2") == infantry(4 if sent else 8)
