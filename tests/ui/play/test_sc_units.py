"""The screens for the SC game's traits, its opening, the calculator and inventing a unit."""

import pytest

from marchland.engine.verify import verify
from marchland.rulesets.sc.tables import ALL_UNITS
from tests.builders import grid_map, sc_scenario, seat
from tests.rulesets.sc.test_house_rules import red, scenario_of
from tests.ui.user import SHIFT


@pytest.fixture
def start(user, tmp_path):
    def begin(red, blue, dice="", **options):
        players = seat("red", "a", red, money=30), seat("blue", "e", blue)
        map_ = grid_map("a b c d e", "~s1 ~s2 ~s3 ~s4 ~s5")
        user.open(sc_scenario(map_, *players, units=ALL_UNITS, **options), tmp_path)
        if dice:
            user.choose(user.play.lobby.dice, dice)
        user.press("Start the game")
        return user

    return begin


def units_in(user, region):
    return sorted(unit.type for unit in user.state.units.values() if unit.region == region)


def forecast(user, region):
    orders = user.turn.tool.selection
    return orders.preview(orders.moves[region])


def test_guns_fire_first_at_the_chosen_type_and_the_rest_follow(start):
    user = start({"b": {"artillery": 1, "tank": 1}}, {"c": {"infantry": 1, "tank": 1}}, "Real")
    user.click("b")
    user.choose(user.turn.stack.guns, "Fire only at infantry")
    assert forecast(user, "c").title == "Fire into c"
    assert "Expect to destroy 0.5" in forecast(user, "c").lines[1]
    user.click("c")
    user.keys("3")
    assert (units_in(user, "b"), units_in(user, "c")) == (["artillery", "tank"], ["tank"])
    user.click("b")
    assert forecast(user, "c").title == "Attack c: 67% to take it"


def test_guns_can_move_in_instead(start):
    user = start({"b": {"artillery": 1}}, {"c": {"infantry": 1}})
    user.click("b")
    user.choose(user.turn.stack.guns, "Move in")
    assert forecast(user, "c").title == "Attack c: 83% to take it"
    user.click("c")
    assert units_in(user, "c") == ["artillery", "infantry"]


def test_one_click_sends_troops_and_flyers_and_the_flyers_come_home(start):
    user = start({"b": {"bomber": 1, "tank": 1}}, {"c": {"infantry": 2}}, "Real")
    user.click("b")
    assert forecast(user, "c").title == "Attack c: 56% to take it"
    user.click("c")
    user.keys("Return", "5", "4")
    assert (units_in(user, "b"), units_in(user, "c")) == (["bomber"], ["tank"])


def test_a_flight_into_a_sam_site_is_warned_of(start):
    user = start({"b": {"fighter": 1}}, {"c": {"sam-site": 1, "infantry": 1}})
    user.click("b", "c")
    assert "Each fighter is shot down on the way" in user.notice
    assert units_in(user, "b") == ["fighter"]


def test_the_warning_counts_the_flyers_that_a_sam_site_has_shots_for(start):
    user = start({"b": {"bomber": 8}}, {"c": {"sam-site": 1}})
    user.click("b", "c")
    assert "2 bombers are shot down on the way for certain" in user.notice


def test_flyers_that_would_surely_be_shot_down_stay_behind(start):
    user = start({"b": {"fighter": 1, "tank": 1}}, {"c": {"sam-site": 1}})
    user.click("b", "c")
    assert (units_in(user, "b"), units_in(user, "c")) == (["fighter"], ["sam-site", "tank"])


def test_a_submarine_goes_on_where_its_escort_must_stop(start):
    user = start({"s1": {"submarine": 1, "destroyer": 1}}, {"s2": {"battleship": 1}})
    user.click("s1", "s4")
    assert (units_in(user, "s1"), units_in(user, "s4")) == (["destroyer"], ["submarine"])


def test_a_sweeper_needs_no_roll(start):
    user = start({"s1": {"minesweeper": 1}}, {"s2": {"mine": 1}})
    user.click("s1", "s2")
    assert "sweeps the mine with no roll" in user.reads()
    user.press("One duel")
    assert units_in(user, "s2") == ["minesweeper"]


def test_sam_sites_and_mines_are_placed_by_clicks(start):
    user = start({"a": {"infantry": 1}, "b": {"infantry": 1}, "c": {"infantry": 1}}, {})
    user.end_turns(2)
    shop = user.turn.buy_panel
    for _ in range(2):
        user.press(shop.steppers["sam-site"].more)
    user.click("d")
    assert user.notice == "SAM sites can be placed only on your own land."
    user.click("b", "c")
    user.press("Sea")
    user.press(shop.steppers["mine"].more)
    user.click("s3")
    user.press("Buy for 19")
    assert units_in(user, "b") == units_in(user, "c") == ["infantry", "sam-site"]
    assert units_in(user, "s3") == ["mine"]


def test_a_game_is_played_by_mouse_from_choosing_homelands_to_the_result(start):
    army = {"a": {"infantry": 1, "tank": 2}, "s1": {"transport": 1}}
    user = start(
        army, {"e": {"fighter": 1}}, "Real", homelands="chosen", placement="chosen", homeland_size=2
    )
    user.click("a", "b")
    assert "borders another headquarters" in user.notice
    user.click("d")
    user.press("Choose for me")
    user.click("b")
    user.click("a", modifier=SHIFT)
    user.click("b", "s2")
    assert [units_in(user, r) for r in ("a", "b", "s2")] == [
        ["infantry"],
        ["tank"] * 2,
        ["transport"],
    ]
    user.press("Done")
    user.press("Place the rest")
    user.click("b", "d")
    user.press("Fight all")
    user.press("Face 6")
    user.press("Face 4")
    assert "Red wins" in user.reads(user.play.result_card)
    assert verify(user.play.session.game).problems == []


def test_n_and_space_choose_a_homeland(start):
    user = start({}, {}, homelands="chosen", homeland_size=1)
    second = user.turn.phase_panel.offered[1]
    user.keys("N", "N", "Space")
    assert user.state.owners == {second: "red"}


def test_the_final_standings_go_by_income(user, tmp_path):
    homes = {"red": "a", "blue": "c", "green": "e"}
    players = [seat(id_, home, {home: {"tank": 1}}) for id_, home in homes.items()]
    user.open(sc_scenario(grid_map("a b c d e", c=2, e=3), *players, round_limit=1), tmp_path)
    user.press("Start the game")
    user.end_turns(3)
    assert "Green wins" in user.reads(user.play.result_card)
    for table in (user.play.result_card.order, user.play.game_panel.standings):
        lines = user.reads(table).lower().splitlines()
        assert [it for it in lines if it in user.state.order] == ["green", "blue", "red"]
    assert ", in round" not in user.reads()


def test_the_calculator_gives_the_reference_figure(start):
    user = start({}, {})
    user.press("Calculator")
    window = user.workspace.reference_windows.windows["calculator"]
    for stepper in [window.attackers["tank"]] * 3 + [window.defenders["infantry"]] * 2:
        user.press(stepper.more)
    assert "74.07% (20/27)" in user.reads(window)
    assert not window.attackers["mine"].more.isEnabled()


def test_a_unit_is_invented_with_traits_that_make_sense(start):
    user = start({}, {})
    user.press("Edit")
    user.press("Setup")
    user.press("Unit table")
    table = user.front
    user.press("Invent a unit")
    user.type("Mortar")
    cells = table.fields["units"].cells
    user.press(cells["new", "traits"])
    form = user.front
    for field in ("fires", "dives"):
        user.press(form.form.fields[field].box)
    user.fill(form.form.fields["bonus"].spins["infantry"], "1")
    user.press(form.ok)
    assert "Only a ship can dive" in user.reads(table)
    assert not table.ok.isEnabled()
    user.choose(cells["new", "kind"].picker, "Sea")
    user.press(cells["tank", "remove"])
    user.press(table.ok)
    units = {unit.id: unit for unit in user.document.scenario.tables.units}
    assert (units["mortar"].fires, units["mortar"].bonus) == (True, {"infantry": 1})
    assert units["anti-tank"].bonus == {}


@pytest.mark.parametrize(("presses", "types", "bombers"), [(1, 4, 0), (2, 14, 1)])
def test_the_further_units_are_a_switch_that_loses_nothing(user, tmp_path, presses, types, bombers):
    players = seat("red", "a", {"a": {"bomber": 1, "tank": 1}}), seat("blue", "c")
    user.open(sc_scenario(grid_map("a b c"), *players, units=ALL_UNITS), tmp_path)
    for _ in range(presses):
        user.press(user.play.lobby.options.fields["further_units"].box)
    user.press("Start the game")
    assert len(user.play.client.scenario.tables.units) == types
    assert units_in(user, "a").count("bomber") == bombers


def test_the_switch_adds_the_further_units_to_the_first_four(user, tmp_path):
    user.open(sc_scenario(grid_map("a b c"), seat("red", "a"), seat("blue", "c")), tmp_path)
    user.press(user.play.lobby.options.fields["further_units"].box)
    user.press("Start the game")
    assert user.play.client.scenario.tables.units == ALL_UNITS


def test_forecasts_explain_house_rules_and_a_click_picks_the_factory(user, tmp_path):
    scenario = scenario_of(
        red({"a": {"infantry": 1}, "g": {"tank": 1}}, money=10),
        zone_bonuses=True,
        terrain={"mountains": {"defence": 1}},
        sites={"factory": {"builds": True}},
        neutral_forces={"c": {"infantry": 1}},
    )
    user.open(scenario, tmp_path)
    user.press("Start the game")
    user.click("c")
    assert "defence: mountains +1" in user.reads(user.turn.stack)
    user.click("g")
    assert forecast(user, "c").title == "Attack c: 50% to take it"
    assert "Defence: mountains +1" in forecast(user, "c").lines
    assert "Completes The West: +3 more" in forecast(user, "b").lines
    user.click("b")
    user.end_turns(2)
    user.fill(user.turn.buy_panel.steppers["tank"].spin, "2")
    user.click("b")
    user.press("Buy for 10")
    assert units_in(user, "b") == ["tank"] * 3
