"""A game in progress, with the history that saving, undo and review rest on."""

from collections.abc import Iterable
from copy import copy
from random import Random
from typing import Any

import msgspec

from marchland.engine.apart_model import Apart
from marchland.engine.dice import RecordingDice, SeededDice, TypedFirstDice, TypedRolls
from marchland.engine.events import Result
from marchland.engine.history import Step
from marchland.engine.interface.ruleset import Ruleset
from marchland.engine.scenario import Scenario
from marchland.engine.scenario_check import scenario_problems
from marchland.engine.state_diff import (
    Change,
    apply_changes,
    changes_between,
    reversed_changes,
    to_plain,
)
from marchland.problems import IllegalActionError, MarchlandError, ProblemsError, errors_in
from marchland.record_types import TitledRecord

_NONE_TYPED = TypedRolls()


class Game:
    """A game's state, dice and history.

    It plays each action on a copy of the state, so that whatever goes wrong changes nothing.
    """

    def __init__(
        self,
        ruleset: Ruleset,
        scenario: Scenario,
        state: Any,
        dice: SeededDice,
        history: Iterable[Step],
    ) -> None:
        self.ruleset = ruleset
        self.scenario = scenario
        self.rules = ruleset.rules(scenario)
        self.state = state
        self.dice = dice
        self.history = list(history)
        self.about = TitledRecord()
        # Whether people roll real dice and type the faces in.
        self.has_real_dice = False
        # By player: orders that are written but not played, as plain data. Replaced, never changed.
        self.drafts: dict[str, Any] = {}
        # Set if it is played between computers. Autosaves and turn files hold it, saved games do not.
        self.apart: Apart | None = None

    def __copy__(self) -> "Game":
        other = object.__new__(type(self))
        vars(other).update(vars(self))
        return other

    def __getstate__(self) -> dict[str, Any]:
        """Leave out the rules when pickling: their caches may not go to another process."""
        return {name: value for name, value in vars(self).items() if name != "rules"}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self.rules = self.ruleset.rules(self.scenario)

    @classmethod
    def start(
        cls,
        ruleset: Ruleset,
        scenario: Scenario,
        seed: int | SeededDice,
        typed: TypedRolls = _NONE_TYPED,
    ) -> "Game":
        """Return a new game, or raise `ProblemsError` if the scenario fails its check."""
        if errors := errors_in(scenario_problems(scenario, ruleset)):
            raise ProblemsError(errors)
        dice = SeededDice(seed) if isinstance(seed, int) else seed
        game = cls(ruleset, scenario, None, dice, [])
        recorder = RecordingDice(TypedFirstDice(typed, game.dice))
        game.state, events = game.rules.start(recorder)
        game.history.append(
            Step(
                revision=ruleset.revision,
                rolls=tuple(recorder.rolls),
                typed=min(len(typed.faces), len(recorder.rolls)),
                events=tuple(events),
                changes=tuple(changes_between({}, to_plain(game.state))),
            )
        )
        return game

    @property
    def to_act(self) -> tuple[str, ...]:
        return self.rules.to_act(self.state)

    @property
    def result(self) -> Result | None:
        return self.rules.result(self.state)

    def view(self, player: str | None) -> Any:
        return self.rules.view(self.state, player)

    def play(self, player: str, action: object, typed: TypedRolls = _NONE_TYPED) -> Step:
        """Play an action and return its step. On any error the game is unchanged."""
        before = to_plain(self.state)
        state, dice = self._to_state(before), copy(self.dice)
        recorder = RecordingDice(TypedFirstDice(typed, dice))
        action = self._as_saved(action)
        events = self.rules.apply(state, player, action, recorder)
        step = Step(
            player=player,
            action=to_plain(action),
            revision=self.ruleset.revision,
            rolls=tuple(recorder.rolls),
            typed=min(len(typed.faces), len(recorder.rolls)),
            events=tuple(events),
            changes=tuple(changes_between(before, to_plain(state))),
        )
        self.state, self.dice = state, dice
        self.history.append(step)
        return step

    def _as_saved(self, action: object) -> object:
        """Return the action as `verify` will read it, with no defaults spelt out by another process.

        One that cannot be saved stays as it is, for the rules to refuse in their own words.
        """
        try:
            return msgspec.convert(to_plain(action), self.ruleset.action_type, str_keys=True)
        except (msgspec.ValidationError, UnicodeError):
            return action

    @property
    def can_undo(self) -> bool:
        return len(self.history) > 1 and not self.history[-1].rolls

    def undo(self) -> Step:
        """Take back the last step and return it, or raise `IllegalActionError` if it rolled dice."""
        if not self.can_undo:
            raise IllegalActionError("Undo goes back only as far as the last die roll.")
        self._patch(reversed_changes(self.history[-1].changes))
        return self.history.pop()

    def redo(self, step: Step) -> None:
        """Apply a step that was recorded from this very state, without running the rules."""
        self._patch(step.changes)
        self.dice = self.dice.after(self.dice.rolled + len(step.seeded_rolls))
        self.history.append(step)

    def frozen_copy(self) -> "Game":
        """Return a copy that later play leaves alone. It is cheap, since play replaces a state whole."""
        other = copy(self)
        other.history = list(self.history)
        return other

    def with_scenario(self, scenario: Scenario) -> "Game":
        """Return a copy that goes on in a scenario of the same game; see `is_same_game`."""
        other = self.frozen_copy()
        other.scenario, other.rules = scenario, self.ruleset.rules(scenario)
        return other

    def without_later_steps(self) -> "Game":
        """Return a copy in the present state whose history has only the first step."""
        other = copy(self)
        other.history = self.history[:1]
        return other

    def branch(self, state: object, dice: SeededDice) -> "Game":
        """Return a game under the same rules from another state, given as plain data, with no history."""
        other = copy(self)
        other.state, other.dice, other.history = self.checked_state(state), dice, []
        return other

    def _patch(self, changes: Iterable[Change]) -> None:
        state = to_plain(self.state)
        apply_changes(state, changes)
        self.state = self.checked_state(state)

    def checked_state(self, plain: object) -> Any:
        """Convert plain data to a state, or raise `MarchlandError` if it cannot occur.

        Recorded changes may have been edited in their file.
        """
        try:
            state = self._to_state(plain)
        except msgspec.ValidationError as error:
            reason = f"{error}."
        else:
            if not (reason := self.rules.why_impossible(state)):
                return state
        raise MarchlandError(f"The history leads to a state that cannot occur. {reason}")

    @property
    def is_view(self) -> bool:
        """Whether it is a guest's copy, which has only what one seat may know."""
        return bool(self.apart and self.apart.viewer)

    @property
    def state_type(self) -> Any:
        """The type of `state`, which in a guest's copy of a game with secrets is that of a view."""
        mail = self.ruleset.mail
        is_view = mail and isinstance(self.state, mail.view_type)
        return self.ruleset.view_type if is_view else self.ruleset.state_type

    def _to_state(self, state: object) -> Any:
        return msgspec.convert(state, self.state_type, str_keys=True)


def bot_random(seed: int, steps_played: int) -> Random:
    """Return a bot's own random numbers, which are repeatable and tell nothing about the dice."""
    return Random(f"bot:{seed}:{steps_played}")
