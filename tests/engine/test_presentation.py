"""An edit keeps a running game exactly when the rules cannot tell the difference."""

import pytest
from msgspec.structs import replace
from shapely.affinity import scale

from marchland.engine.cosmetic_edits import is_same_game
from marchland.engine.game import Game
from marchland.engine.verify import verify
from marchland.geometry.shapes import canonical
from marchland.mapping.model import Site, Zone
from marchland.rulesets import BUILT_IN_IDS, rulesets
from tests.builders import play_at_random, proposed


def each_region(change):
    return lambda map_: replace(
        map_, regions=tuple(replace(it, **change(it)) for it in map_.regions)
    )


EDITS = {
    "name": each_region(lambda it: {"name": f"New {it.id}"}),
    "points": each_region(lambda it: {"points": it.points + 1}),
    "terrain": each_region(lambda _: {"terrain": "mountains"}),
    "numbers": each_region(lambda _: {"numbers": {"reserve": 1, "population": 9}}),
    "shape": each_region(lambda it: {"shape": canonical(scale(it.shape, 2, 2, origin=(0, 0)))}),
    "zones": lambda it: replace(
        each_region(lambda _: {"zones": ("z",)})(it), zones=(Zone(id="z"),)
    ),
    "sites": lambda it: replace(it, sites=(Site(kind="fort", region="a", at=(5, 5)),)),
    "blocked": lambda it: replace(it, blocked=(("a", "b"),)),
}
HARMLESS = {
    "sc": {"name", "terrain", "numbers", "shape", "zones", "sites"},
    "world-war-x": {"name", "points", "numbers", "zones", "sites"},
    "districts": {"name", "terrain", "shape", "zones", "sites"},
    "great-war": {"name", "shape"},
}


@pytest.mark.parametrize("name", BUILT_IN_IDS)
def test_a_game_replays_after_each_edit_that_keeps_it(name):
    ruleset = rulesets()[name]
    scenario = proposed(ruleset)
    game = play_at_random(Game.start(ruleset, scenario, 1), 12)
    edited = {key: replace(scenario, map=edit(scenario.map)) for key, edit in EDITS.items()}
    assert {key for key in EDITS if is_same_game(scenario, edited[key], ruleset)} == HARMLESS[name]
    for key in HARMLESS[name]:
        assert not verify(game.with_scenario(edited[key])).problems


@pytest.mark.parametrize("name", BUILT_IN_IDS)
def test_a_reshaping_that_changes_neighbours_is_another_game(name):
    scenario = proposed(ruleset := rulesets()[name])
    first, *rest = scenario.map.regions
    island = replace(first, shape=canonical(scale(first.shape, 0.5, 0.5)))
    edited = replace(scenario, map=replace(scenario.map, regions=(island, *rest)))
    assert not is_same_game(scenario, edited, ruleset)


@pytest.mark.parametrize("name", BUILT_IN_IDS)
def test_a_game_replays_after_its_players_are_renamed(name):
    scenario = proposed(ruleset := rulesets()[name])
    game = play_at_random(Game.start(ruleset, scenario, 1), 12)
    players = tuple(replace(it, name=f"United {it.id}s") for it in scenario.players)
    edited = replace(scenario, players=players)
    assert is_same_game(scenario, edited, ruleset)
    assert verify(game.with_scenario(edited)) == ([], 0)
