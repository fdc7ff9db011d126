"""What holds over random sheets: the accounts, the order of handing in, and secrecy."""

from random import Random

import pytest
from msgspec.structs import replace

from marchland.engine.dice import SeededDice
from marchland.engine.events import GAME_MASTER
from marchland.files.yaml.write import to_yaml
from marchland.rulesets.great_war import actions as o
from marchland.rulesets.great_war.rules.public_scenario_and_events import public_scenario
from marchland.rulesets.great_war.rules.static_data import StaticData
from marchland.rulesets.great_war.rules.turns.sequence import resolve_month
from marchland.rulesets.great_war.rules.turns.state_copy import sorted_copy
from marchland.rulesets.great_war.state import Agent, Arrival, Call, Insight, Loan, Nation, Stack
from marchland.rulesets.great_war.turn_sheet.draft import SheetDraft
from tests.builders import proposed
from tests.rulesets.great_war.month_invariants import audited_month, random_sheets
from tests.rulesets.great_war.sheet_review import review
from tests.rulesets.great_war.small_game import GREAT_WAR, SmallGame


def random_months(seed, months):
    rules, random = GREAT_WAR.rules(proposed(GREAT_WAR, 4)), Random(seed)
    state, _ = rules.start(SeededDice(seed))
    while state.month <= months and not state.result:
        sheets = random_sheets(rules, state, random)
        yield rules, state, sheets
        state = audited_month(rules, state, sheets, random)


@pytest.mark.parametrize("seed", range(3))
def test_the_accounts_balance_in_any_order_of_handing_in(seed):
    assert sum(1 for _ in random_months(seed, 20)) > 5


def test_a_month_leaves_the_state_that_it_was_given_alone():
    for rules, state, sheets in random_months(3, 5):
        given = replace(state, sheets=dict(sheets))
        before = sorted_copy(given)
        resolve_month(rules.static, given, SeededDice(0))
        assert given == before


def test_a_sheet_is_the_same_in_whatever_order_it_is_written():
    for rules, state, sheets in random_months(4, 6):
        for nation, sheet in sheets:
            draft = SheetDraft(rules.static, rules.view(state, nation), nation)
            orders = list(sheet.orders())
            for order in Random(state.month).sample(orders, len(orders)):
                draft.attempt(order)
            again = review(rules.static, draft.view, draft.sheet)
            assert (again.refused, again.forecast.closing) == ([], draft.forecast().closing)


SECRETS = {
    "morale": 77.5,
    "effectiveness": 7,
    "stock": {"money": 4321},
    "tax": 60,
    "draft": True,
    "buy_shortfalls": False,
    "shortages": ["oil"],
    "depression": 2,
    "deposit": 99,
    "loans": [Loan(5, 9)],
    "has_defaulted": True,
    "blockade": 40,
    "closed_seas": ["east"],
    "disrupted": 9,
    "derailed": 9,
    "reserves": {"b1": {"infantry": 3}},
    "arrivals": {1: Arrival("tank", 2, 9)},
    "journeys": [o.Move("b1", "b2", {"infantry": 1}, by="rail")],
    "plans": 2,
    "recruited": {"army": 1},
    "technologies": {"tanks": 1},
    "attempts": {"aviation": 4},
    "advised": {"aviation": 1},
    "facilities": {"other": 2},
    "agents": {2: Agent("spy", "red", 1)},
    "vigilance": {9: 3},
    "insights": [Insight("red", "military")],
    "scouted": ["r1"],
    "offers": {"green": [o.Offer("blue", "trade")]},
    "calls": [Call("green", "red")],
    "requests": {"green": [o.Request("blue", "hold", "b1")]},
    "guests": ["green"],
    "signed": ["green"],
    "goals": {"homeland": "failed"},
    "penalties": 5,
    "next_number": 9,
    "routine": o.Sheet.of(0, [o.Research("aviation")]),
}


@pytest.mark.parametrize("viewer", ["red", "tiny", None])
def test_states_that_differ_only_in_another_nations_secrets_give_the_same_view(viewer):
    fields = Nation.__struct_fields__
    assert set(SECRETS) == set(fields[fields.index("forces") + 1 :])
    plain, secretive = SmallGame(), SmallGame()
    plain.state.sheets["blue"] = o.Sheet(1)
    secretive.state.sheets["blue"] = o.Sheet.of(1, [o.DeclareWar("red")])
    secretive.state.nations["blue"] = blue = replace(secretive["blue"], **SECRETS)
    blue.forces["b1"], blue.forces["gulf"] = Stack({"tank": 9}), Stack({"submarine": 2})
    blue.forces["b2"].units = {"infantry+2": 7, "cavalry": 2, "artillery": 2}
    blue.leaders["General Blue"] = replace(blue.leaders["General Blue"], zone="b1", offence=3)
    secretive.sign("military-alliance", "blue", "green", secret=True)
    assert plain.view(viewer) == secretive.view(viewer)
    assert plain.view("blue") != secretive.view("blue")


def test_a_nation_sees_its_allies_exactly_its_neighbours_roughly_and_all_merchants():
    forces = {
        "blue": {"b2": {"infantry": 11}, "b1": {"infantry": 5}},
        "green": {"g2": {"infantry": 11}, "deep3": {"merchant": 7, "cruiser": 1}},
    }
    table = SmallGame(forces=forces)
    seen = table.view("red").nations
    assert seen["blue"].forces == {"b2": Stack({"infantry": 13}, estimate=True)}
    assert seen["green"].forces == {"deep3": Stack({"merchant": 7})}
    table.sign("defensive-alliance", "red", "green")["red"].scouted = ["b1"]
    seen = table.view("red").nations
    assert (seen["green"].forces, list(seen["blue"].forces)) == (
        table["green"].forces,
        ["b1", "b2"],
    )


def test_only_the_game_master_knows_a_leaders_ratings():
    table = SmallGame(
        nations={"red": {"leaders": [{"name": "Ace", "rank": 4, "offence": 3, "defence": 2}]}}
    )
    own, real = (table.view(it).nations["red"].leaders["Ace"] for it in ("red", GAME_MASTER))
    assert (own.rank, own.offence, own.defence, own.command, real.offence) == (4, 0, 0, 0, 3)


def test_a_public_scenario_holds_no_secret():
    blue = {
        "briefing": "MARKED",
        "stock": {"oil": 98765},
        "goals": [{"id": "MARKED"}],
        "later_leaders": [{"name": "MARKED"}],
    }
    pact = {"kind": "trade", "between": ["blue", "green"], "secret": True, "name": "MARKED"}
    table = SmallGame(nations={"blue": blue, "red": {"briefing": "Mine"}}, treaties=[pact])
    text = to_yaml(public_scenario(table.scenario, "red"))
    assert [it for it in ("MARKED", "98765", "infantry", "General", "Mine") if it in text] == [
        "Mine"
    ]


def test_a_public_scenario_is_enough_to_check_a_sheet():
    for rules, state, sheets in random_months(5, 6):
        for nation, sheet in sheets:
            view, static = (
                rules.view(state, nation),
                StaticData(public_scenario(rules.scenario, nation)),
            )
            assert review(static, view, sheet) == review(rules.static, view, sheet)
