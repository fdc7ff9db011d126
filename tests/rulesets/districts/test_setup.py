import pytest
from msgspec.structs import replace

from marchland.engine.interface.rules import Gamble
from marchland.engine.scenario_check import scenario_problems
from marchland.engine.table_edits import with_tables
from marchland.files.storage import load
from marchland.mapping.generators import hex_grid
from marchland.mapping.graph import components
from marchland.problems import EditError, errors_in
from marchland.rulesets.districts.actions import Pass, Resign
from marchland.rulesets.districts.rules.static_data import StaticData
from marchland.rulesets.districts.tables import WRITTEN_NATIONS, Tables
from tests.builders import proposed
from tests.rulesets.districts.scripted_game import DISTRICTS, ScriptedGame, scenario_of


def errors(scenario):
    return [problem.message for problem in errors_in(scenario_problems(scenario, DISTRICTS))]


def test_the_shipped_scenario_has_eight_nations_of_twelve_districts():
    scenario = load("districts").content
    static = StaticData(scenario)
    assert not list(scenario_problems(scenario, DISTRICTS))
    assert len(static.points) == len(static.first_owners) == 96
    assert set(static.reserves.values()) == {3, 4, 5, 6}
    assert [static.floor_in(round_) for round_ in (10, 11, 12)] == [10, 11, 12]
    for player, nation in zip(scenario.players, WRITTEN_NATIONS, strict=True):
        assert (player.nation, player.colour) == (nation.id, nation.colour)
        assert sorted(static.points[district] for district in player.owned) == [0] * 6 + [3] * 6


def test_set_up_for_me_gives_connected_nations_of_like_wealth_and_an_end():
    scenario = proposed(DISTRICTS, 4, hex_grid(8, 7))
    table = ScriptedGame(scenario)
    for held in table.board.holdings.values():
        neighbours = {
            own: [r for r in table.rules.static.neighbours[own] if r in held] for own in held
        }
        assert len(components(neighbours)) == 1
    wealth = table.board.resources.values()
    assert max(wealth) <= 1.35 * min(wealth)
    assert scenario.options["floor_rise"]
    assert not list(scenario_problems(scenario, DISTRICTS))


@pytest.mark.parametrize(
    ("scenario", "reason"),
    [
        (scenario_of(("s1 s2 s3 ~bay g1 g2 g3",)), "can never reach Sweden"),
        (scenario_of(resource_floor=40), "would collapse at once"),
        (scenario_of(("s1 g1",), points={"s1": 0, "g1": 0}), "No district has resource points"),
        (scenario_of(reserves={"g1": 2.5}), "must be a whole number"),
        (scenario_of(tables=Tables(nations=WRITTEN_NATIONS[:2])), "no nation “turkey”"),
    ],
)
def test_an_unplayable_scenario_is_refused_with_the_reason(scenario, reason):
    assert reason in " ".join(errors(scenario))


def test_seats_follow_an_edited_table_of_nations():
    sweden, germany = WRITTEN_NATIONS[:2]
    scenario = scenario_of()
    scenario = scenario.with_player(replace(scenario.players[1], name="Bo"))
    nations = replace(sweden, name="Norway"), replace(germany, name="Prussia")
    players = with_tables(DISTRICTS, scenario, Tables(nations=nations)).players
    assert [(p.name, p.nation) for p in players] == [
        ("Norway", "sweden"),
        ("Bo", "germany"),
        ("Turkey", ""),
    ]


@pytest.mark.parametrize("steps", [-1, 1, 5])
def test_a_handicap_changes_one_nations_resources_and_stays_playable(steps):
    def totals(scenario):
        board = ScriptedGame(scenario).board
        return {p: (n, board.reserve_gauge(p).total) for p, n in board.resources.items()}

    before = totals(scenario_of())
    changed = DISTRICTS.handicap(scenario_of(), "germany", steps)
    resources, reserves = before["germany"]
    assert totals(changed.scenario) == before | {"germany": (resources + steps, reserves)}
    assert not errors(changed.scenario)
    assert DISTRICTS.handicap(scenario_of(), "germany", -resources) is None


def test_measures_and_gambles_follow_the_game():
    table = ScriptedGame()
    assert table.rules.gambles(table.hit("g1", 5)[0]) == [Gamble("sweden", 0.5, True)]
    assert table.rules.gambles(table.hit("t1", 2)[0]) == [Gamble("germany", 0.5, False)]
    assert not table.rules.gambles(table.play(Resign())[0])
    assert table.rules.measures(table.state) == {
        "Territory": {"sweden": 5, "germany": 3, "turkey": 0},
        "Resources": {"sweden": 20, "germany": 12, "turkey": 0},
        "Reserve": {"sweden": 20, "germany": 12, "turkey": 0},
    }


def test_a_blow_that_names_no_nation_tells_nothing_of_luck():
    table = ScriptedGame()
    assert not table.rules.gambles(replace(table.hit("g1", 5)[0], player=""))


def test_a_position_becomes_a_playable_scenario():
    table = ScriptedGame(floor_rise=1)
    table.hit("g1", 5)
    table.play(Resign())
    table.skip_to("turkey", 13)
    scenario = table.rules.as_scenario(table.state)
    again = ScriptedGame(scenario)
    assert not errors(scenario)
    assert (again.state.owners, again.state.order) == (table.state.owners, ["turkey", "sweden"])
    assert [again.rules.static.floor_in(round_) for round_ in (1, 2)] == [13, 14]
    table.play(Pass())
    table.play(Resign())
    with pytest.raises(EditError, match="one nation is left"):
        table.rules.as_scenario(table.state)


def test_the_rules_page_shows_this_scenarios_numbers_as_house_rules():
    def kind_of(words, scenario):
        rules = [rule for chapter in DISTRICTS.rulebook(scenario) for rule in chapter.rules]
        (kind,) = [rule.source for rule in rules if words in rule.text]
        return kind

    changed = scenario_of(tables=Tables(ceasefire_rounds=3), resource_floor=12)
    assert kind_of("runs for 5 rounds", scenario_of()) == "written"
    assert kind_of("runs for 3 rounds", changed) == kind_of("12 resources", changed) == "supplied"
