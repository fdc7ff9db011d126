"""Checks that a client tells a seat nothing that is secret from it."""

from collections.abc import Mapping, Sequence, Set
from itertools import combinations

from msgspec import Struct
from msgspec.structs import astuple, replace

from marchland.engine.client import GameClient
from marchland.engine.dice import Roll, SeededDice
from marchland.engine.game import Game
from marchland.engine.history import Step
from marchland.engine.state_diff import Change
from marchland.rulesets.great_war.tables.nation_data import Goal, NationData
from tests.builders import play_at_random, proposed

SEED = 918_273_645_546


def with_hidden_mines(scenario):
    scenario = scenario.with_player(replace(scenario.by_id["red"], regions=("a",)))
    return replace(scenario, options=scenario.options | {"hidden_mines": True})


def hide_a_mine(scenario):
    red = scenario.by_id["red"]
    return scenario.with_player(replace(red, forces=red.forces | {red.owned[0]: {"mine": 1}}))


def brief_in_secret(scenario):
    nations = scenario.tables.nations
    own = replace(nations.get("red", NationData()), briefing="Strike in May.", wealth=77)
    own = replace(own, goals=(Goal(id="plot", points=5),))
    return replace(scenario, tables=replace(scenario.tables, nations=nations | {"red": own}))


# For the games that have secrets: an edit that allows them, and one that gives Red one.
SECRETS = {
    "world-war-x": (with_hidden_mines, hide_a_mine),
    "great-war": (lambda it: it, brief_in_secret),
}


def handed_out(client):
    """The values of all of a client's public attributes, so that a new one is checked too."""
    values = {name: getattr(client, name) for name in dir(client) if not name.startswith("_")}
    values = {name: it for name, it in values.items() if not callable(it)}
    steps = len(client.history)
    return values | {
        "history": list(client.history),
        "actions": client.actions(),
        "positions": [client.position_at(step) for step in (0, steps - 1)],
    }


def reachable(value, seen):
    if id(value) in seen or isinstance(value, type):
        return
    seen[id(value)] = value
    yield value
    if isinstance(value, Mapping):
        parts = [*value, *value.values()]
    elif isinstance(value, Struct):
        parts = astuple(value)
    elif isinstance(value, Sequence | Set) and not isinstance(value, str | bytes):
        parts = value
    else:
        parts = getattr(value, "__dict__", {}).values()
    for part in parts:
        yield from reachable(part, seen)


def knowledge(game, viewer):
    known = handed_out(GameClient(game, viewer))
    return known | {name: known[name].scenario for name in ("rules", "referee")}


def holds_nothing_of_the_game(game, viewer):
    client = GameClient(game, viewer)
    for value in reachable(handed_out(client), {}):
        assert not isinstance(value, Game | Step | Change | SeededDice | Roll)
        assert not (isinstance(value, int | str) and str(SEED) in str(value))
    for seen, step in zip(client.history, game.history, strict=True):
        assert seen.action is None or step.player == viewer
        told = [it.text for it in step.events if not it.audience or viewer in it.audience]
        assert [it.text for it in seen.events] == told


def compare_secret_choices(game, viewers):
    """Check that others cannot tell apart the actor's secret choices; return how many were tried."""
    player, outcomes, compared = game.to_act[0], [], 0
    for action in game.rules.actions(game.state, player):
        after = game.frozen_copy()
        step = after.play(player, action)
        is_secret = game.ruleset.has_secret_orders or any(it.audience for it in step.events)
        if is_secret and not step.rolls:
            outcomes.append((after, [it for it in step.events if not it.audience], step))
    for (first, public, step), (second, also_public, _) in combinations(outcomes[:3], 2):
        told = {player, *(reader for it in step.events for reader in it.audience)}
        for viewer in viewers - told if public == also_public else ():
            assert knowledge(first, viewer) == knowledge(second, viewer)
            compared += 1
    return compared


def keeps_secrets(ruleset):
    allow_secrets, add_secret = SECRETS.get(ruleset.id, (lambda it: it, None))
    scenario = allow_secrets(proposed(ruleset, max(3, ruleset.seats[0])))
    game, viewers, compared = Game.start(ruleset, scenario, SEED), {None, *scenario.by_id}, 0
    if add_secret:
        other = Game.start(ruleset, add_secret(scenario), SEED)
        for viewer in viewers:
            assert (knowledge(game, viewer) == knowledge(other, viewer)) == (viewer != "red")
    for _ in range(9 if ruleset.has_secret_orders else 60):
        if game.result:
            break
        compared += compare_secret_choices(game, viewers)
        if len(game.history) % 8 == 1:
            for viewer in viewers:
                holds_nothing_of_the_game(game, viewer)
        play_at_random(game, 1)
    assert compared or not add_secret
