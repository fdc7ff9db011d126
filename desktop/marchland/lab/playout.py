"""One game between bots."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from marchland.engine.dice import SeededDice
from marchland.engine.events import Event, Result
from marchland.engine.game import Game, bot_random
from marchland.engine.interface.rules import Rules
from marchland.engine.interface.ruleset import Bot
from marchland.engine.scenario import Scenario
from marchland.lab.region_activity import RegionActivity
from marchland.problems import MarchlandError
from marchland.rulesets import rulesets

# A bot that goes round in circles would never reach the round limit.
MOST_ACTIONS_A_ROUND = 20_000


class Outcome(NamedTuple):
    """How one game ended. `result` is None for a game that was stopped or that failed.

    `order` is who had the first turn, the second and so on; it is empty if they act at once.
    """

    seed: int
    rounds: int
    result: Result | None
    order: tuple[str, ...] = ()
    failure: str = ""
    # Where a failed game was saved.
    saved: Path | None = None
    activity: RegionActivity | None = None
    # Whether saving the game moved another file to the store of replaced files.
    replaced_a_file: bool = False

    @property
    def ending(self) -> str:
        return "failed" if self.failure else "finished" if self.result else "stopped"

    @property
    def ending_label(self) -> str:
        """The ending as charts and lists name it."""
        if self.result:
            return "Won" if self.result.winners else "No winner"
        return "Failed" if self.failure else "Never ended"


class _Unrecorded:
    """Plays like a `Game` but keeps no history, which would cost more than the rules do."""

    def __init__(self, rules: Rules[Any, Any], seed: int) -> None:
        self.rules = rules
        self.dice = SeededDice(seed)
        self.state, _ = rules.start(self.dice)


class RulesAndBots:
    """A scenario's rules and bots. Games that share them share what they work out about the map."""

    def __init__(self, scenario: Scenario) -> None:
        self._scenario, self._bots = scenario, dict[str, Bot]()

    @cached_property
    def rules(self) -> Rules[Any, Any]:
        return rulesets()[self._scenario.ruleset].rules(self._scenario)

    def bot(self, name: str) -> Bot:
        if name not in self._bots:
            self._bots[name] = rulesets()[self._scenario.ruleset].bots[name](self.rules)
        return self._bots[name]

    def __reduce__(self) -> tuple[object, ...]:
        """Leave out the caches when pickling: they may not go to another process."""
        return RulesAndBots, (self._scenario,)


class Playout:
    """Plays one game. `bots` names a bot for each seat. The scenario must have passed its check."""

    def __init__(
        self,
        scenario: Scenario,
        bots: Mapping[str, str],
        seed: int,
        shared: RulesAndBots | None = None,
    ) -> None:
        self._shared = shared or RulesAndBots(scenario)
        self._scenario, self._bots, self._seed = scenario, bots, seed
        self._ruleset = rulesets()[scenario.ruleset]
        self._order: dict[str, None] = {}
        self._round = 0
        # The game as far as it got, if it is recorded.
        self.game: Game | None = None

    def play(
        self, max_rounds: int, *, recorded: bool = False, records_activity: bool = False
    ) -> Outcome:
        """Play to the end or to `max_rounds`. Raises whatever the rules or a bot raise."""
        ruleset, scenario, seed = self._ruleset, self._scenario, self._seed
        self.game = Game.start(ruleset, scenario, seed) if recorded else None
        rules = self._shared.rules
        game = self.game or _Unrecorded(rules, seed)
        activity = RegionActivity() if records_activity else None
        steps = round_began = 1
        has_turns = len(rules.to_act(game.state)) == 1
        while (waiting := rules.to_act(game.state)) and (
            number := rules.round(game.state)
        ) <= max_rounds:
            if number != self._round:
                self._round, round_began = number, steps
                if activity:
                    activity.note_round(rules, game.state)
            player, before = waiting[0], steps
            if has_turns:
                self._order[player] = None
            bot, view = self._shared.bot(self._bots[player]), rules.view(game.state, player)
            for action in bot.plan(view, player, bot_random(seed, steps)):
                events = _apply(game, player, action)
                steps += 1
                if activity:
                    activity.note_events(events, ruleset.fight_kinds)
                if player not in rules.to_act(game.state):
                    break
            if steps == before or steps - round_began > MOST_ACTIONS_A_ROUND:
                name = scenario.by_id[player].title
                raise MarchlandError(f"The {self._bots[player]} bot of {name} never ends its turn.")
        if activity:
            activity.note_end(rules, game.state)
        rounds = min(rules.round(game.state), max_rounds)
        return Outcome(
            seed, rounds, rules.result(game.state), tuple(self._order), activity=activity
        )

    def attempt(
        self, max_rounds: int, *, recorded: bool = False, records_activity: bool = False
    ) -> Outcome:
        """Like `play`, but a fault ends the game and becomes its outcome."""
        try:
            return self.play(max_rounds, recorded=recorded, records_activity=records_activity)
        except Exception as error:  # One game's fault must not end the run.
            kind = "" if isinstance(error, MarchlandError) else f"{type(error).__name__}: "
            return Outcome(self._seed, self._round, None, failure=f"{kind}{error}" or repr(error))


def _apply(game: Game | _Unrecorded, player: str, action: object) -> Sequence[Event]:
    if isinstance(game, Game):
        return game.play(player, action).events
    return game.rules.apply(game.state, player, action, game.dice)
