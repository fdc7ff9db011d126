import pytest
from msgspec.structs import replace

from marchland.engine.game import Game
from marchland.engine.scenario_check import scenario_problems
from marchland.problems import ProblemsError
from marchland.rulesets.sc.tables import WRITTEN_UNITS
from tests.builders import SC, ScriptedScGame, coasts, grid_map, sc_scenario, seat

MAP = grid_map("a m z", "~s ~t ~u")
ONE = {"infantry": 1}
RED, BLUE = seat("red", "a", {"a": ONE}), seat("blue", "z", {"z": ONE})


def findings(*players, map_=MAP, **options):
    scenario = sc_scenario(map_, *(players or (RED, BLUE)), **options)
    return [str(problem) for problem in scenario_problems(scenario, SC)]


def test_a_sound_setup_has_no_findings():
    assert findings() == []


@pytest.mark.parametrize(
    ("blue", "finding"),
    [
        ({"headquarters": "", "homeland": ()}, "error: Blue has no homeland."),
        ({"headquarters": ""}, "error: Blue has no headquarters in its homeland."),
        ({"regions": ("t",)}, "error: Blue owns t, but only land has an owner."),
        ({"bot": "genius"}, "error: There is no bot “genius”. Use steady, strong, easy or random."),
        ({"forces": {}}, "warning: Blue starts with no units."),
        ({"forces": {"t": {"tank": 1}}}, "error: Tanks of Blue are in t, but must start on land."),
        (
            {"forces": {"z": {"transport": 1}}},
            "error: Transports of Blue are in z, but must start at sea.",
        ),
        (
            {"forces": {"z": {"dragon": 1}}},
            "error: Blue has “dragon”, which is not in the unit table.",
        ),
        ({"forces": {"a": ONE}}, "error: Blue and Red both start in a. Enemies must start apart."),
        ({"regions": ("a",)}, "error: a belongs to both Red and Blue."),
    ],
)
def test_each_fault_of_a_player_is_told_once(blue, finding):
    assert findings(RED, replace(BLUE, **blue)) == [finding]


def test_an_intruder_from_an_earlier_seat_is_told_once():
    assert findings(replace(RED, forces={"z": ONE}), BLUE) == [
        "error: Red and Blue both start in z. Enemies must start apart."
    ]


def test_enemies_never_start_in_one_sea():
    fleet = {"t": {"battleship": 1}}
    assert findings(replace(RED, forces=fleet), replace(BLUE, forces=fleet)) == [
        "error: Blue and Red both start in t. Enemies must start apart."
    ]


def test_two_to_eight_play():
    assert findings(RED) == ["error: The SC game needs 2 to 8 players; there is 1."]
    map_ = grid_map(" ".join("abcdefghi"), " ".join(f"~s{n}" for n in range(9)))
    players = [seat(id_, id_, {id_: ONE}) for id_ in "abcdefghi"]
    assert findings(*players[:8], map_=map_) == []
    assert findings(*players, map_=map_) == [
        "error: The SC game needs 2 to 8 players; there are 9."
    ]


@pytest.mark.parametrize(
    ("map_", "finding"),
    [
        (grid_map("a z"), "warning: The map has no sea, so this game has no ships."),
        (grid_map("a z ~s"), "warning: Red is landlocked, so its ships appear in s."),
        (
            grid_map("a ~s z", a=0, z=0),
            "warning: No region has resource points, so nobody can buy.",
        ),
        (grid_map("a ~s z . x"), "warning: x cannot be reached from the rest of the map."),
    ],
)
def test_warnings_about_the_map(map_, finding):
    assert findings(map_=map_) == [finding]


def test_the_map_needs_land():
    found = findings(seat("red", ""), seat("blue", ""), map_=grid_map())
    assert found[0] == "error: The map needs at least two land regions. Draw some."


def test_headquarters_must_reach_each_other_unless_a_round_limit_ends_the_game():
    def errors(map_, **options):
        return [found[:28] for found in findings(map_=map_, **options) if found.startswith("error")]

    assert errors(grid_map("a #wall z")) == ["error: Red cannot reach Blue"]
    assert errors(grid_map("a ~s z"), units=WRITTEN_UNITS[:3]) == ["error: Red cannot reach Blue"]
    assert errors(grid_map("a ~s z")) == []
    assert errors(grid_map("~pond a b ~sea c z ~mere")) == ["error: Red cannot reach Blue"]
    assert errors(grid_map("a ~sea c z ~mere")) == []
    assert errors(grid_map("a #wall z"), round_limit=5) == []


def test_some_land_unit_must_move():
    assert findings(units=[replace(WRITTEN_UNITS[0], move=0)]) == [
        "error: The unit table needs a land unit that can move."
    ]


def test_one_headquarters_cannot_be_enough_to_win():
    assert findings(headquarters_to_win=1) == [
        "error: Everyone starts with one headquarters, so it must take at least two to win."
    ]


def test_starting_forces_are_limited():
    horde, fleet = {"infantry": 999, "tank": 999}, {"battleship": 999, "transport": 999}
    assert findings(replace(RED, forces={"a": horde, "m": horde, "s": fleet}), BLUE) == [
        "error: A game can start with at most 5000 units."
    ]


def test_broken_tables():
    tables = replace(SC.default_tables(), units=(replace(WRITTEN_UNITS[0], carries=1),) * 2)
    assert {problem.message for problem in SC.broken_tables(tables)} == {
        "The unit id “infantry” is used twice. Give each unit its own.",
        "Only a ship can carry units, and Infantry is not one.",
    }


def test_a_game_does_not_start_with_errors():
    with pytest.raises(ProblemsError, match="needs 2 to 8 players"):
        Game.start(SC, sc_scenario(MAP, RED), 1)


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda s: s.order.append("red"), "A player is in the turn order twice."),
        (lambda s: s.order.remove("blue"), "There is no player in the turn order “blue”."),
        (lambda s: s.owners.update(s1="red"), "There is no land region “s1”."),
        (lambda s: s.owners.pop("d"), "Red does not hold its headquarters."),
        (lambda s: setattr(s, "phase", "over"), "The phase does not fit the result."),
        (lambda s: setattr(s, "round", 0), "Rounds and units are numbered from 1."),
        (lambda s: setattr(s, "next_unit", 18), "Unit 18 must have a number from 1 to below"),
        (lambda s: setattr(s.powers["red"], "money", -1), "The savings and purchases of Red"),
        (lambda s: setattr(s.units[1], "type", "dragon"), "There is no unit type “dragon”."),
        (lambda s: setattr(s.units[1], "region", "s1"), "Unit 1 cannot be where it is."),
        (lambda s: setattr(s.units[1], "steps", -9), "Unit 1 cannot be where it is."),
        (lambda s: setattr(s.units[1], "aboard", 2), "Unit 1 cannot be where it is."),
        (lambda s: setattr(s.units[6], "aboard", 6), "Unit 6 cannot be where it is."),
    ],
)
def test_states_that_cannot_occur(spoil, reason):
    table = ScriptedScGame(coasts(), [1, 1])
    spoil(table.state)
    assert table.rules.why_impossible(table.state).startswith(reason)
