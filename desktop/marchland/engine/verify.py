"""Replays a game's history against the rules and the dice."""

from typing import NamedTuple

import msgspec

from marchland.engine.dice import Roll, SeededDice, TypedRolls
from marchland.engine.events import Event
from marchland.engine.game import Game
from marchland.engine.history import Step
from marchland.engine.state_diff import Plain, apply_changes, changes_between, to_plain
from marchland.problems import MarchlandError, Problem, ProblemsError


class VerifyResult(NamedTuple):
    """What `verify` found. `other_revision` counts steps of which only dice and changes were checked."""

    problems: list[Problem]
    other_revision: int


def verify(game: Game, first_step: int = 0) -> VerifyResult:
    """Replay the history, and report where it first differs from what the rules and dice give.

    Of the steps before `first_step`, only the dice and the recorded changes are checked.
    """
    dice, other_revision = game.dice.after(0), 0
    state: Plain = {}
    for number, step in enumerate(game.history):
        try:
            if step.typed and not game.has_real_dice:
                raise MarchlandError("It has typed dice, but this game rolls its own.")
            if step.revision != game.ruleset.revision:
                other_revision += 1
            elif number >= first_step:
                _replay(game, step, state, dice.after(dice.rolled), is_setup=not number)
            if any(
                roll.sides < 1 or roll != Roll(roll.sides, dice.roll(roll.sides))
                for roll in step.seeded_rolls
            ):
                raise MarchlandError("Its dice are not the ones that the seed gives.")
            apply_changes(state, step.changes)
        except (MarchlandError, msgspec.ValidationError) as error:
            problem = Problem(f"Step {number} is wrong. {error}", path=("history", number))
            return VerifyResult([problem], other_revision)
    problems = []
    # A field that is None and one that is left out are the same.
    if any(changes_between(state, to_plain(game.state))):
        problems.append(
            Problem("The state is not the one that the history leads to.", path=("state",))
        )
    if dice != game.dice:
        problems.append(Problem("The dice are not where the history leaves them.", path=("dice",)))
    return VerifyResult(problems, other_revision)


def misworded_events(game: Game, first_step: int) -> list[Event]:
    """Return, in the rules' words, the events of a verified game that it records in other words."""
    state: Plain = {}
    found, rolled = [], 0
    for number, step in enumerate(game.history):
        if number >= first_step:
            replayed = _replay(game, step, state, game.dice.after(rolled), is_setup=not number)
            pairs = zip(replayed.events, step.events, strict=True)
            found += [event for event, recorded in pairs if event != recorded]
        apply_changes(state, step.changes)
        rolled += len(step.seeded_rolls)
    return found


def _replay(game: Game, step: Step, state: Plain, dice: SeededDice, *, is_setup: bool) -> Step:
    ruleset, typed = game.ruleset, TypedRolls(tuple(roll.face for roll in step.rolls[: step.typed]))
    if is_setup:
        try:
            replayed = Game.start(ruleset, game.scenario, dice, typed).history[0]
        except ProblemsError as error:
            raise MarchlandError(error.problems[0].message) from None
    else:
        action = msgspec.convert(step.action, ruleset.action_type, str_keys=True)
        replayed = game.branch(state, dice).play(step.player, action, typed)
    if is_setup and (step.player or step.action is not None):
        raise MarchlandError("The first step must be the setup, which has no player and no action.")
    if replayed.rolls != step.rolls:
        raise MarchlandError("Its dice are not the ones that the seed gives.")
    unrecorded = ruleset.state_notes.difference(*(change.path[:1] for change in step.changes))
    if tuple(it for it in replayed.changes if it.path[0] not in unrecorded) != step.changes:
        raise MarchlandError("The rules give other changes than those recorded.")
    # Wording may improve from one release to the next; what happened may not.
    if _facts(replayed) != _facts(step):
        raise MarchlandError("The rules give other events than those recorded.")
    return replayed


def _facts(step: Step) -> list[object]:
    return [(e.kind, e.player, e.regions, e.faces, e.figures, e.audience) for e in step.events]
