"""House rules in Districts. The land lies so, and each district has 4 points and reserve 4:

s1 s2 g1 g2 t1 t2
s3 s4 g3 g4 t3 t4
"""

from random import Random

import pytest
from msgspec import convert
from msgspec.structs import replace

from marchland.engine.dice import ScriptedDice, SeededDice
from marchland.engine.house_rule_model import HouseRules
from marchland.engine.house_rules.rulebook import full_rulebook
from marchland.engine.scenario_check import scenario_problems
from marchland.engine.state_diff import to_plain
from marchland.mapping.model import Site, Zone
from marchland.rulesets.districts.actions import Attack, Offer, Pass, Post, Resign
from marchland.ui.play.districts.action_preview import preview_district
from tests.rulesets.districts.scripted_game import (
    DISTRICTS,
    ROWS,
    ScriptedGame,
    number,
    scenario_of,
)

WITH_REBELS = ("s1 s2 g1 g2 t1 t2", "s3 s4 r1 g4 t3 t4")
DEFENCES = {"terrain": {"mountains": {"defence": 2}}, "sites": {"fort": {"defence": 1}}}


def housed(rows=ROWS, *, team=(), zone=(), peaks=(), at=(), bonus=3, game=None, **rules):
    """A scenario with one zone, mountains on `peaks`, and `at` as pairs of a site and a district."""
    scenario = scenario_of(rows, **(game or {}))
    map_ = scenario.map
    regions = tuple(
        replace(it, zones=("vale",) * (it.id in zone), terrain="Mountains" * (it.id in peaks))
        for it in map_.regions
    )
    sites = tuple(Site(kind=kind, region=r, at=map_.by_id[r].anchor.point) for kind, r in at)
    zones = (Zone(id="vale", name="Vale", bonus=bonus),)
    return replace(
        scenario,
        map=replace(map_, regions=regions, sites=sites, zones=zones),
        players=tuple(replace(it, team="pact" * (it.id in team)) for it in scenario.players),
        house_rules=convert(rules, HouseRules),
    )


def game_of(*args, **fields):
    return ScriptedGame(housed(*args, **fields))


def told(table):
    return [f"{event.text}. {event.detail}" for event in table.events]


def in_round(round_, **event):
    return {"when": [{"test": "round", "amount": round_}], **event}


def problems(scenario):
    return [(it.severity, it.message) for it in scenario_problems(scenario, DISTRICTS)]


def test_what_is_painted_does_nothing_without_rules():
    table = game_of(zone=("s1",), peaks=("g1",), at=[("deposit", "s1"), ("fort", "g1")])
    assert to_plain(table.state) == to_plain(ScriptedGame().state)
    assert (table.board.resources["sweden"], table.board.reserve("g1")) == (16, 4)


def test_a_zone_gives_resources_while_it_is_whole():
    table = game_of(zone=("s2", "g1"), zone_bonuses=True)
    assert (
        "Taking it gives you all of Vale: +3"
        in preview_district(table.board, "g1", is_deciding=True).lines
    )
    table.hit("g1", 5)
    assert table.board.resources["sweden"] == 20 + 3
    assert "Sweden holds all of Vale. Its bonus is 3 resource points" in told(table)
    table.hit("g1", 5)
    assert table.board.resources["sweden"] == 16
    assert told(table)[1].endswith("all of Vale. It loses the bonus of 3 resource points")


def test_a_deposit_gives_resources_to_whoever_holds_it():
    table = game_of(at=[("deposit", "g1")], sites={"deposit": {"pays": 2}})
    assert table.board.resources["germany"] == 18
    assert "Germany holds the deposit in g1. That is worth 2 resource points" in told(table)
    table.hit("g1", 5)
    assert (table.board.resources["sweden"], table.board.resources["germany"]) == (22, 12)
    assert table.kinds[:2] == ["capture", "site"]


@pytest.mark.parametrize(("blow", "kind"), [(7, "damage"), (8, "capture")])
def test_terrain_and_a_fort_add_reserve_and_say_so(blow, kind):
    table = game_of(peaks=("g1",), at=[("fort", "g1")], **DEFENCES)
    preview = preview_district(table.board, "g1", is_deciding=True)
    assert preview.title == "Attack g1: 10% to take it"
    assert "Reserve 7 (4 + 2 mountains + 1 fort)" in preview.lines
    assert table.board.reserve_gauge("germany").total == 19
    event = table.hit("g1", blow, crit=9)[0]
    assert event.kind == kind
    assert event.detail.endswith("The reserve counts mountains +2, fort +1")


@pytest.mark.parametrize("mode", ["hot-seat", "crowd"])
def test_rolled_attacks_agree_with_the_odds_under_terrain_and_a_fort(mode):
    game = {"reserves": {"g1": 2}, "mode": mode}
    table = game_of(("s1 g1 g2",), peaks=("g1",), at=[("fort", "g1")], game=game, **DEFENCES)
    action = Post(Attack("g1"), repeat=True) if mode == "crowd" else Attack("g1")
    first, dice, tries = table.state, SeededDice(1), 2_000 if mode == "crowd" else 20_000
    taken = 0
    for _ in range(tries):
        state = replace(first, owners=dict(first.owners), damage={}, last_chance=False)
        table.rules.apply(state, "sweden", action, dice)
        taken += state.owners["g1"] == "sweden"
    chance = float(table.board.chance("sweden", "g1"))
    assert abs(taken / tries - chance) < 3.5 * (chance * (1 - chance) / tries) ** 0.5


def test_neutral_forces_add_reserve_until_the_district_is_taken():
    scenario = housed(WITH_REBELS, neutral_forces={"r1": {"reserve": 3}})
    (badge,) = DISTRICTS.opening_position(scenario).badges["r1"]
    assert (badge.text, badge.symbol) == ("7", "rebel")
    table = ScriptedGame(scenario)
    assert table.hit("r1", 8, crit=9)[0].detail.endswith("rebels +3")
    assert (table.state.owners["r1"], table.board.reserve("r1")) == ("sweden", 4)


def test_team_mates_never_fight_and_win_together_even_when_out():
    table = game_of(team=("sweden", "germany"))
    assert table.rules.actions(table.state, "sweden") == [Offer("turkey"), Pass()]
    assert "team-mates never fight" in table.refusal(Attack("g1"))
    assert "need no ceasefire" in table.refusal(Offer("germany"))
    table.play(Resign())
    table.play(Pass())
    table.play(Resign())
    assert table.state.result.winners == ("sweden", "germany")
    assert told(table)[-1] == "Sweden and Germany win. The last team left"


def test_a_rich_team_mate_does_not_raise_the_floor():
    game = {"points": {"s1": 30, "g1": 5}, "floor_rise": 20}
    table = game_of(team=("sweden", "germany"), game=game)
    while not table.state.result:
        table.play(Pass())
    assert table.state.alive == ["sweden", "germany"]


@pytest.mark.parametrize(
    ("condition", "last_round"),
    [
        ({"test": "holds", "regions": ["g1"]}, 1),
        ({"test": "holds", "regions": ["g1", "t1"], "amount": 1, "rounds": 3}, 3),
        ({"test": "holds", "map_zones": ["vale"]}, 1),
        ({"test": "holds-sites", "sites": ["city"]}, 1),
        ({"test": "holds-any", "amount": 5}, 1),
        ({"test": "income", "amount": 20}, 1),
        ({"test": "reserve", "amount": 20}, 1),
        ({"test": "round", "amount": 4}, 4),
        ({"test": "knocked-out", "players": ["germany"]}, 1),
    ],
)
def test_each_way_to_win_ends_the_game_with_its_round(condition, last_round):
    victory = [{"for": ["sweden"], "when": [condition]}]
    table = game_of(zone=("s1", "g1"), at=[("city", "g1")], victory=victory)
    table.hit("g1", 5)
    table.play(Resign() if condition["test"] == "knocked-out" else Pass())
    while not table.state.result:
        assert table.state.round <= last_round
        table.play(Pass())
    assert (table.state.result.winners, table.state.round) == (("sweden",), last_round)
    assert (table.kinds[-1], table.rules.to_act(table.state)) == ("result", ())


def test_money_is_lasting_resources_and_never_leaves_less_than_none():
    events = [{"for": ["sweden"], "money": 5}, in_round(2, money=-100, **{"for": ["turkey"]})]
    table = game_of(events=events)
    table.skip_to("sweden", 2)
    assert table.board.resources == {"sweden": 21, "germany": 16, "turkey": 0}
    assert "Turkey loses 16 resource points. " in told(table)


def test_forces_are_reserve_in_land_that_the_side_holds():
    forces = {"s2": {"reserve": 2}, "s4": {"reserve": -9}, "g1": {"reserve": 2}}
    table = game_of(events=[{"for": ["sweden"], "forces": forces}])
    assert [table.board.reserve(it) for it in forces] == [6, 0, 4]
    table.play(Pass())
    table.hit("s2", 7, crit=9)
    assert table.board.reserve("s2") == 4


def test_repeating_events_stop_at_their_limits():
    forces = {"s2": {"reserve": 999}}
    event = {"for": ["sweden"], "repeats": True, "money": 1_000_000, "forces": forces}
    table = game_of(events=[event])
    table.skip_to("sweden", 5)
    assert (table.board.reserve("s2"), table.state.grants) == (17, {"sweden": 999_999})


def test_a_nation_that_is_handed_away_is_out_before_its_turn():
    regions = ["s1", "s2", "s3", "s4"]
    table = game_of(events=[in_round(2, regions=regions, **{"for": ["turkey"]})])
    table.skip_to("germany", 2)
    assert (table.state.alive, len(table.board.holdings["turkey"])) == (["germany", "turkey"], 8)


def test_an_uprising_everywhere_still_leaves_a_winner():
    everywhere = {district: {"reserve": 1} for row in ROWS for district in row.split()}
    table = game_of(events=[{"neutral_forces": everywhere}])
    assert table.state.result.winners == ("turkey",)
    assert (table.board.reserve("s1"), "s1" in table.state.owners) == (5, False)
    assert table.rules.why_impossible(table.state) == ""


@pytest.mark.parametrize(("face", "resources"), [(30, 17), (31, 16)])
def test_an_event_by_chance_rolls_when_the_round_turns(face, resources):
    table = game_of(events=[in_round(2, chance=30, money=1)])
    table.skip_to("turkey")
    table.play(Pass(), face)
    assert table.board.resources["sweden"] == resources


@pytest.mark.parametrize("ferries", [False, True])
def test_events_open_and_close_ways(ferries):
    event = {"opens": [["s1", "t2"]], "closes": [["s2", "g1"], ["s4", "g3"]]}
    table = game_of((*ROWS, "~bay"), events=[event], game={"ferries": ferries})
    assert table.board.targets("sweden") == ["t2"]
    assert "closed the way" in table.refusal(Attack("g1"))
    assert table.hit("t2", 5)[0].regions == ("s1", "t2")


def test_crowd_mode_plays_by_the_same_rules():
    victory = [{"when": [{"test": "holds", "regions": ["g3", "s1"]}]}]
    table = game_of(team=("sweden", "turkey"), victory=victory, game={"mode": "crowd"})
    table.play(Post(Attack("g3")), number(5) + 1)
    for _ in range(2):
        table.play(Post(Pass()), 11)
    assert table.state.result.winners == ("sweden", "turkey")


def test_a_position_keeps_what_events_did_and_the_rules_still_to_come():
    done = {"money": 2, "forces": {"s1": {"reserve": 1}}, "closes": [["s2", "g1"]]}
    when = [{"test": "round", "amount": 9}, {"test": "knocked-out", "players": ["turkey"]}]
    table = game_of(
        WITH_REBELS,
        neutral_forces={"r1": {"reserve": 3}},
        events=[done, in_round(5, text="Later"), in_round(6, money=1, **{"for": ["turkey"]})],
        victory=[{"for": ["sweden"], "when": when}],
    )
    table.skip_to("turkey", 2)
    table.play(Resign())
    scenario = table.rules.as_scenario(table.state)
    assert [it for it in problems(scenario) if it[0] == "error"] == []
    again = ScriptedGame(scenario)
    for figure in ("resources", "full_reserves", "neighbours"):
        assert getattr(again.board, figure) == getattr(table.board, figure)
    again.skip_to("sweden", 3)
    assert "Later. " in told(again)
    while not again.state.result:
        again.play(Pass())
    assert again.state.round == 7


def test_the_check_counts_events_and_ways_to_win():
    apart = ("s1 s2 s3 ~bay g1 g2 g3",)
    assert problems(housed(apart))[0][0] == "error"
    assert problems(housed(apart, events=[in_round(3, opens=[["s3", "g1"]])])) == []
    lasting = [{"for": ["sweden"], "when": [{"test": "round", "amount": 5}]}]
    assert [severity for severity, _ in problems(housed(apart, victory=lasting))] == ["warning"]
    ((_, cut),) = problems(housed(("s1 s2 s3 g1 g2 g3",), events=[{"closes": [["s3", "g1"]]}]))
    assert "may never end" in cut
    assert problems(housed(events=[{"money": 4}], game={"resource_floor": 20})) == []
    ((_, piling),) = problems(
        housed(events=[{"money": 1, "repeats": True}], game={"floor_rise": 1})
    )
    assert "pile up" in piling
    assert problems(housed(events=[{"money": 1, "repeats": True}], game={"floor_rise": 2})) == []
    ((_, wall),) = problems(housed(WITH_REBELS, neutral_forces={"r1": {"reserve": 14}}))
    assert "No nation alone can take r1" in wall


@pytest.mark.parametrize("rebels", [("s1",), ("g1", "g3")])
def test_set_up_for_me_leaves_neutral_forces_alone(rebels):
    scenario = DISTRICTS.propose(housed(neutral_forces={it: {"reserve": 2} for it in rebels}))
    assert all(it.owned and set(it.owned).isdisjoint(rebels) for it in scenario.players)
    assert [it for it in problems(scenario) if it[0] == "error"] == []


def test_a_handicap_changes_the_maps_own_figures():
    sites = {"fort": {"defence": 2}, "deposit": {"pays": 9}}
    scenario = housed(at=[(kind, f"s{n}") for kind in sites for n in range(1, 5)], sites=sites)
    changed = DISTRICTS.handicap(scenario, "sweden", 1).scenario.map
    added = [
        new.points - old.points
        for old, new in zip(scenario.map.regions, changed.regions, strict=True)
    ]
    assert sorted(added)[-2:] == [0, 3]


def test_the_rules_page_has_the_figures_and_the_limits():
    event = {"forces": {"s1": {"reserve": 1}}}
    scenario = housed(zone=("s1",), zone_bonuses=True, events=[event])
    _, nations, *_, notes = full_rulebook(scenario, DISTRICTS)
    assert nations.rows[0][-1] == 19
    assert "above 17" in notes.rules[-1].text


def hold(player, region):
    return [{"for": [player], "when": [{"test": "holds", "regions": [region], "rounds": 2}]}]


@pytest.mark.parametrize("bot", ["steady", "strong"])
@pytest.mark.parametrize(
    "fields",
    [
        {"zone": ("s4", "g3"), "zone_bonuses": True},
        {"zone": ("g3", "g4"), "zone_bonuses": True},
        {"at": [("deposit", "g3")], "sites": {"deposit": {"pays": 3}}},
        {"peaks": ("g1",), **DEFENCES},
        {"victory": hold("sweden", "g3")},
        {"victory": hold("sweden", "t3")},
        {"victory": hold("germany", "g3")},
    ],
)
def test_bots_leave_the_richer_district_for_what_the_rules_reward(bot, fields):
    def choice(scenario):
        rules = DISTRICTS.rules(scenario)
        state, _ = rules.start(ScriptedDice(()))
        state.offers = {"germany": "turkey"}
        return DISTRICTS.bots[bot](rules).plan(state, "sweden", Random(1))

    game = {"points": {"g1": 5}, "resource_floor": 0}
    assert choice(housed(game=game)) == [Attack("g1")]
    assert choice(housed(game=game, bonus=6, **fields)) == [Attack("g3")]


@pytest.mark.parametrize("bot", ["steady", "strong"])
def test_bots_do_not_spoil_a_team_mates_zone(bot):
    rows = ("s1 r1 g1 t1", "s2 r2 g2 t2")
    game = {"points": {"r1": 5}, "resource_floor": 0, "reserve_floor": 0}
    fields = {"team": ("sweden", "germany"), "zone": ("r1", "g1"), "bonus": 6, "game": game}
    for is_on, district in ((False, "r1"), (True, "r2")):
        table = game_of(rows, zone_bonuses=is_on, **fields)
        plan = DISTRICTS.bots[bot](table.rules).plan(table.state, "sweden", Random(1))
        assert plan == [Attack(district)]
