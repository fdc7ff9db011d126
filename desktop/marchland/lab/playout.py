"""One game between bots."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from marchland.engine.dice import SeededDice
from marchland.engine.events import Result
from marchland.engine.game import Game, bot_random
from marchland.engine.ruleset import Rules
from marchland.engine.scenario import Scenario
from marchland.files.storage import save
from marchland.rulesets import rulesets


class Outcome(NamedTuple):
    """`result` is None for a game that was stopped."""

    seed: int
    rounds: int
    result: Result | None


class _Unrecorded:
    """Plays like a `Game` but keeps no history, which would cost more than the rules do."""

    def __init__(self, rules: Rules[Any, Any], seed: int) -> None:
        self.rules = rules
        self._dice = SeededDice(seed)
        self.state, _ = rules.start(self._dice)

    def play(self, player: str, action: object) -> None:
        self.rules.apply(self.state, player, action, self._dice)


def play_out(
    scenario: Scenario,
    bots: Mapping[str, str],
    seed: int,
    max_rounds: int,
    save_as: Path | None = None,
) -> Outcome:
    """`bots` names a bot for each player id. The scenario must have passed its check."""
    ruleset = rulesets()[scenario.ruleset]
    game = (
        Game.start(ruleset, scenario, seed)
        if save_as
        else _Unrecorded(ruleset.rules(scenario), seed)
    )
    rules = game.rules
    made = {name: ruleset.bots[name](rules) for name in set(bots.values())}
    steps = 1
    while (waiting := rules.to_act(game.state)) and rules.round(game.state) <= max_rounds:
        player = waiting[0]
        view = rules.view(game.state, player)
        for action in made[bots[player]].plan(view, player, bot_random(seed, steps)):
            game.play(player, action)
            steps += 1
            if player not in rules.to_act(game.state):
                break
    if save_as and isinstance(game, Game):
        save(game, save_as)
    return Outcome(seed, min(rules.round(game.state), max_rounds), rules.result(game.state))
