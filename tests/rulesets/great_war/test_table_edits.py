import msgspec
from msgspec.structs import replace

from marchland.mapping.model import Site
from marchland.rulesets.great_war.tables.catalogue import Catalogue
from marchland.rulesets.great_war.tables.expand import ROW_TABLES, condense_tables, expand_tables
from marchland.rulesets.great_war.tables.ids import references
from marchland.rulesets.great_war.tables.model import Tables
from marchland.rulesets.great_war.tables.remove_references import remove_references
from tests.rulesets.great_war.small_game import GREAT_WAR, three_powers


def goal(id_, *needs):
    return {"id": id_, "needs": needs}


def test_tables_are_spelt_out_and_condensed_without_loss():
    assert condense_tables(expand_tables(Tables(), ["red"])) == Tables()
    tables = three_powers(
        units={"infantry": {"attack": 0}, "uhlans": {"role": "cavalry"}},
        without=["homeland", "militia"],
        common_goals=[goal("independence", {"test": "draft"})],
    ).tables
    assert condense_tables(expand_tables(tables)) == tables


def test_any_optional_row_can_go_and_takes_no_namesake_with_it():
    whole = expand_tables(Tables())
    for key in ("units", "technologies"):
        for id_ in getattr(whole, key):
            rest = {it: row for it, row in getattr(whole, key).items() if it != id_}
            edited = remove_references(replace(whole, **{key: rest}), ROW_TABLES[key].names, id_)
            tables = msgspec.convert(msgspec.to_builtins(condense_tables(edited)), Tables)
            assert not list(GREAT_WAR.broken_tables(tables))
            for it in ("units", "technologies", "events"):
                assert getattr(Catalogue(tables), it) == getattr(edited, it)


def test_tables_follow_a_removed_player():
    goals = [
        goal("war", {"test": "at-war", "nations": ["blue"]}),
        goal("fall", {"test": "surrendered", "of": "blue"}),
        goal("both", {"test": "allied", "nations": ["blue", "green"], "amount": 2}),
        goal("calm", {"test": "at-war", "nations": ["blue"], "unless": True}, {"test": "draft"}),
    ]
    scenario = three_powers(
        nations={"red": {"goals": goals, "enemies": ["blue"]}, "tiny": {"standing": {"blue": 9}}},
        wars=[{"attacker": "blue", "defender": "far"}],
        treaties=[
            {"kind": "trade", "between": ["blue", "tiny"]},
            {"kind": "non-aggression", "between": ["red", "blue", "green"]},
        ],
        events={"feast": {"nations": ["blue"]}},
    )
    after = GREAT_WAR.without_player(scenario, "blue")
    tables = after.tables
    assert "blue" not in {*after.by_id, *(it.id for it in references(tables))}
    assert (tables.wars, tables.events, tables.without) == ((), {}, ())
    assert [it.between for it in tables.treaties] == [("red", "green")]
    both, calm = tables.nations["red"].goals
    assert (both.needs[0].nations, both.needs[0].amount) == (("green",), 1)
    assert [it.test for it in calm.needs] == ["draft"]
    assert not list(GREAT_WAR.check(after))


def test_a_map_that_is_partly_filled_in_is_warned_of_and_keeps_its_points():
    scenario = three_powers()
    at = scenario.map.by_id["r1"].shape.centroid.coords[0]
    sites = tuple(Site(kind=kind, region="r1", at=at) for kind in ("factory", "deposit"))
    scenario = replace(scenario, map=replace(scenario.map, sites=sites))
    factories, deposit = (it.message for it in GREAT_WAR.check(scenario))
    assert "Blue and Green will have none" in factories
    assert "yields nothing" in deposit
    assert GREAT_WAR.opening_position(scenario).shows_points
    regions = tuple(replace(it, numbers={"population": 1}) for it in scenario.map.regions)
    scenario = replace(scenario, map=replace(scenario.map, regions=regions))
    assert not GREAT_WAR.opening_position(scenario).shows_points
