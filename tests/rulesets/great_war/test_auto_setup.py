from collections import Counter
from functools import cache

import pytest
from msgspec.structs import replace

from marchland.engine.game import Game
from marchland.engine.scenario import Player, Scenario
from marchland.files.storage import load
from marchland.mapping.generators import hex_grid, random_continent
from marchland.mapping.graph import components, steps_from
from marchland.problems import EditError
from marchland.rulesets import rulesets
from marchland.rulesets.great_war.actions import Sheet
from marchland.rulesets.great_war.rules.static_data import StaticData
from marchland.rulesets.great_war.tables.ids import GOODS
from tests.builders import grid_map
from tests.rulesets.great_war.sheet_review import review

GREAT_WAR = rulesets()["great-war"]
GROUNDS = {
    "hexes": lambda: (hex_grid(7, 6), 4),
    "four regions": lambda: (grid_map("a b", "c d"), 2),
    "islands": lambda: (grid_map("a ~s b", "~t ~u ~v", "c ~w d"), 4),
    "continent": lambda: (random_continent(60, 1), 3),
    "europe": lambda: (load("europe").content, 5),
    "world": lambda: (load("world").content, 8),
}
everywhere = pytest.mark.parametrize("ground", GROUNDS)


def blank(map_, seats):
    players = tuple(Player(id=f"p{number}") for number in range(seats))
    tables = GREAT_WAR.default_tables()
    return Scenario(name="Drawn", ruleset="great-war", tables=tables, map=map_, players=players)


@cache
def world_on(ground):
    return StaticData(GREAT_WAR.propose(blank(*GROUNDS[ground]())))


def errors(scenario):
    return [problem for problem in GREAT_WAR.check(scenario) if problem.is_error]


@everywhere
def test_the_proposal_is_playable_and_all_land_has_one_owner(ground):
    static = world_on(ground)
    assert errors(static.scenario) == []
    owned = [zone for player in static.scenario.players for zone in player.owned]
    assert sorted(owned) == sorted(static.land)


@everywhere
def test_homelands_are_whole_and_of_like_industry(ground):
    static, industries = world_on(ground), []
    for seat in static.seats:
        home = static.homelands[seat]
        inland = {zone: [it for it in static.overland[zone] if it in home] for zone in home}
        assert len(components(inland)) == 1
        industries.append(sum(static.land[zone].industry for zone in home))
    assert min(industries) >= max(30, 0.85 * max(industries))


@everywhere
def test_seats_have_the_same_army_and_generals(ground):
    static = world_on(ground)

    def army(seat):
        return sum(
            (Counter(it) for zone, it in seat.forces.items() if zone in static.land), Counter()
        )

    def generals(seat):
        leaders = static.data[seat.id].leaders
        return [replace(it, name="", zone="") for it in leaders if it.branch == "army"]

    first, *others = static.scenario.seats
    assert army(first)["infantry"] >= 18
    assert all((army(it), generals(it)) == (army(first), generals(first)) for it in others)
    names = [leader.name for seat in static.seats for leader in static.data[seat].leaders]
    assert len(set(names)) == len(names)


@everywhere
def test_every_seat_claims_land_of_one_rival_and_is_claimed_by_one(ground):
    static, rivals = world_on(ground), []
    for seat in static.seats:
        [rival] = static.data[seat].casus_belli
        [claim] = static.goals[seat]["claim"].needs
        assert {static.first_owners[zone] for zone in claim.zones} == {rival} != {seat}
        rivals.append(rival)
    assert sorted(rivals) == sorted(static.seats)


@everywhere
def test_every_seat_has_as_much_left_each_month(ground):
    static = world_on(ground)
    game = Game.start(GREAT_WAR, static.scenario, 1)
    forecasts = [review(static, game.view(seat), Sheet(1)).forecast for seat in static.seats]
    assert not any(it.shortages for it in forecasts)
    for item in ("money", *GOODS):
        gains = [it.closing[item] - it.opening[item] for it in forecasts]
        assert 0 <= min(gains) >= max(gains) - 2, item


@pytest.mark.parametrize("ground", ["hexes", "continent", "europe", "world"])
def test_capitals_lie_apart_with_minors_to_win(ground):
    static = world_on(ground)
    capitals = [static.capitals[seat] for seat in static.seats]
    for capital in capitals:
        steps = steps_from(static.overland, [capital])
        assert min(steps[other] for other in capitals if other != capital) >= 3
    assert len(static.names) > len(static.seats)


def test_islanders_get_ships_to_carry_their_armies():
    static = world_on("islands")
    for seat in static.scenario.seats:
        [sea] = seat.forces.keys() & static.waters.keys()
        assert sea in static.coasts[seat.headquarters]
        assert seat.forces[sea]["transport"] >= 3


def test_proposing_again_changes_nothing():
    scenario = world_on("europe").scenario
    assert GREAT_WAR.propose(scenario) == scenario


def test_a_historical_scenario_can_be_dealt_afresh():
    scenario = GREAT_WAR.propose(load("great-war-europe").content)
    assert errors(scenario) == []
    assert len(scenario.seats) == 7
    assert scenario.tables.treaties == ()


def test_what_cannot_be_set_up_is_refused_with_the_reason():
    with pytest.raises(EditError, match=r"3 nations need 3 land regions .* this map has 2"):
        GREAT_WAR.propose(blank(grid_map("a b"), 3))
    with pytest.raises(EditError, match="Add some players"):
        GREAT_WAR.propose(blank(grid_map("a b"), 0))
