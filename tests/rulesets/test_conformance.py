"""What every ruleset must do, checked by playing it at random."""

import pickle
from random import Random

import msgspec
import pytest

from marchland.engine import client
from marchland.engine.dice import SeededDice
from marchland.engine.events import Event
from marchland.engine.game import Game
from marchland.engine.verify import verify
from marchland.files.shipped_files import shipped_files
from marchland.files.storage import load, load_text
from marchland.files.yaml.write import to_yaml
from marchland.mapping.generators import hex_grid
from marchland.problems import EditError, IllegalActionError
from marchland.rulesets import rulesets
from tests.builders import grid_map, play_at_random, proposed
from tests.rulesets.secrecy import SECRETS, keeps_secrets

STEPS = 150
# On a large map, this many of the listed actions are tried at each step.
SAMPLE = 12
GROUNDS = {
    "hex grid": lambda: (hex_grid(7, 6), 4),
    "europe": lambda: (load("europe").content, 4),
    "four regions": lambda: (grid_map("a b", "c d"), 2),
}


@pytest.fixture(scope="module", params=sorted(rulesets()))
def scenario(request):
    ruleset = rulesets()[request.param]
    return proposed(ruleset, max(3, ruleset.seats[0]))


def start(scenario, seed):
    return Game.start(rulesets()[scenario.ruleset], scenario, seed)


def each_step(game, steps=STEPS):
    while game.to_act and len(game.history) <= steps:
        yield
        play_at_random(game, 1)


def copy_of(game):
    return msgspec.json.decode(msgspec.json.encode(game.state), type=game.ruleset.state_type)


def accepts_listed_actions(game, seed, most=None):
    for player in game.to_act[: 1 if most else None]:
        actions = game.rules.actions(game.view(player), player)
        assert actions
        for action in Random(seed).sample(actions, min(most or len(actions), len(actions))):
            state = copy_of(game)
            game.rules.apply(state, player, action, SeededDice(seed))
            assert game.rules.why_impossible(state) == ""


def refusals_among(game, actions, random):
    """How many of the actions are refused, each with a reason and no change."""
    refusals = 0
    for action in actions:
        player = random.choice([*game.to_act * 4, *game.scenario.by_id])
        state, dice = copy_of(game), SeededDice(0)
        try:
            game.rules.apply(state, player, action, dice)
        except IllegalActionError as error:
            reason = str(error)
        else:
            assert player in game.to_act
            assert game.rules.why_impossible(state) == ""
            continue
        assert reason.endswith(".")
        assert (state, dice.rolled) == (game.state, 0)
        refusals += 1
    return refusals


def conforms(scenario):
    """All of this file's tests in one shorter game."""
    game, random, seen = start(scenario, 1), Random(1), []
    for _ in each_step(game, 60):
        seen += game.rules.actions(game.state, game.to_act[0])
        if len(game.history) % 3 == 1:
            accepts_listed_actions(game, len(game.history), SAMPLE)
            refusals_among(game, random.choices(seen[-200:], k=4), random)
            assert game.rules.position(game.view(None)).owners.keys() <= scenario.map.by_id.keys()
    loaded = load_text(to_yaml(game), "game")
    assert loaded.warnings == ()
    assert (loaded.content.state, loaded.content.history) == (game.state, game.history)
    assert verify(loaded.content) == ([], 0)
    assert play_at_random(loaded.content, 5).history == play_at_random(game, 5).history


@pytest.mark.parametrize("shipped_id", sorted(shipped_files("scenario")))
def test_each_shipped_scenario_conforms(shipped_id):
    conforms(load(shipped_id).content)


@pytest.mark.parametrize("ground", GROUNDS)
@pytest.mark.parametrize("ruleset", sorted(rulesets()))
def test_each_game_conforms_on_other_maps(ruleset, ground):
    map_, players = GROUNDS[ground]()
    conforms(proposed(rulesets()[ruleset], players, map_))


@pytest.mark.parametrize("ruleset", sorted(rulesets()))
def test_a_map_with_no_room_is_refused_with_the_reason(ruleset):
    with pytest.raises(EditError, match=r"(?i)land|region|district|square|zone"):
        proposed(rulesets()[ruleset], 2, grid_map("a ~b ~c"))


def looking_changes_nothing(game):
    before, scenario = copy_of(game), game.scenario
    for player in (None, *scenario.by_id):
        position = game.rules.position(game.view(player))
        assert {*position.owners, *position.counters} <= scenario.map.by_id.keys()
        if player and player not in game.to_act:
            assert game.rules.actions(game.state, player) == []
    assert (game.state, game.result) == (before, None)


@pytest.mark.parametrize("seed", range(3))
def test_every_step_of_a_random_game(scenario, seed):
    """Listed actions are accepted, looks and refusals change nothing, and only a result ends it."""
    game, random, seen, refusals = start(scenario, seed), Random(seed), [], 0
    for _ in each_step(game):
        looking_changes_nothing(game)
        accepts_listed_actions(game, seed)
        seen += game.rules.actions(game.state, game.to_act[0])
        # Actions from other moments of the game are the likeliest to be nearly legal.
        refusals += refusals_among(game, random.choices(seen[-200:], k=8), random)
    assert refusals > 20
    assert bool(game.result) != bool(game.to_act)
    if seed == 0:
        assert play_at_random(start(scenario, seed), STEPS).history == game.history
        assert play_at_random(start(scenario, 6), 20).history != game.history[:21]
        assert verify(game) == ([], 0)


def test_saving_and_loading_at_any_step_changes_nothing(scenario):
    game = start(scenario, 4)
    for step in range(70):
        # Steps are read one by one, so those that were read before are mostly left out.
        earlier = game.history[:-1] if step % 23 else []
        del game.history[: len(earlier)]
        loaded = load_text(to_yaml(game), "game")
        assert loaded.warnings == ()
        assert (loaded.content.state, loaded.content.dice) == (game.state, game.dice)
        assert (loaded.content.scenario, loaded.content.history) == (game.scenario, game.history)
        loaded.content.history[:0] = earlier
        game = play_at_random(loaded.content, 1)
    assert to_yaml(game) == to_yaml(play_at_random(start(scenario, 4), 70))


def test_an_action_from_another_process_is_recorded_as_any_other(scenario):
    game, twin = start(scenario, 7), start(scenario, 7)
    for _ in range(8):
        player = game.to_act[0]
        action = game.rules.actions(game.state, player)[-1]
        assert twin.play(player, pickle.loads(pickle.dumps(action))) == game.play(player, action)


def test_a_game_can_go_to_another_process(scenario):
    game = play_at_random(start(scenario, 7), 8)
    sent = pickle.loads(pickle.dumps(game))
    assert sent.rules.position(sent.view(None)) == game.rules.position(game.view(None))
    assert sent.history == game.history


@pytest.mark.parametrize("ruleset", sorted(rulesets()))
def test_a_client_keeps_secrets(ruleset):
    keeps_secrets(rulesets()[ruleset])


def with_every_action(ruleset, step, viewer, honest=client.step_as_seen):
    return honest(ruleset, step, viewer)._replace(action=step.action)


LEAKS = {
    "state": lambda _: (Game, "view", lambda game, _: game.state),
    "tables": lambda it: (type(it), "public_scenario", lambda _, scenario, __: scenario),
    "events": lambda _: (Event, "is_seen_by", lambda *_: True),
    "actions": lambda _: (client, "step_as_seen", with_every_action),
    "seed": lambda _: (client.GameClient, "new", property(lambda it: it._game.dice.seed)),
    "changes": lambda _: (
        client.GameClient,
        "new",
        property(lambda it: it._game.history[0].changes),
    ),
}


@pytest.mark.parametrize("leak", LEAKS)
@pytest.mark.parametrize("name", SECRETS)
def test_the_secrecy_check_finds_a_planted_leak(name, leak, monkeypatch):
    monkeypatch.setattr(*LEAKS[leak](rulesets()[name]), raising=False)
    with pytest.raises(AssertionError):
        keeps_secrets(rulesets()[name])
