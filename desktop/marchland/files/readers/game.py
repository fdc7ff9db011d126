"""Reads a saved game. Its history is taken as recorded: no rule is run."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import Any

import msgspec
from msgspec.structs import replace

from marchland.engine.dice import SeededDice
from marchland.engine.events import GAME_MASTER
from marchland.engine.game import Game
from marchland.engine.history import Step
from marchland.engine.interface.migration import Migration
from marchland.files.formats import SavedGame
from marchland.files.migrations import MISFITS, migrate_history
from marchland.files.readers.scenario import migration_due
from marchland.files.yaml.convert import UNREADABLE, Converter, Readers
from marchland.files.yaml.nodes import ListNode, MappingNode, Node, to_data
from marchland.mapping.checks import unknown_id
from marchland.problems import Problem, errors_in
from marchland.record_types import TitledRecord
from marchland.rulesets import rulesets


def read_game(
    reader: Converter, read_scenario: Callable[[Node], Any], node: Node, *, is_view: bool
) -> Any:
    if (body := reader.body(node, "game")) is UNREADABLE:
        return UNREADABLE
    readers: Readers = {
        "scenario": read_scenario,
        "history": partial(_history, reader),
        "state": lambda state: state,
    }
    saved = reader.read(body, SavedGame, "game", readers)
    if saved is UNREADABLE:
        return UNREADABLE
    ruleset = rulesets()[saved.scenario.ruleset]
    # Only what the rules cannot do without is asked of a saved game, whatever checks came later.
    if not errors_in(reader.problems):
        reader.report(ruleset.broken_start(saved.scenario), body.get("scenario"))
    if migration := migration_due(reader, body.get("scenario"), ruleset):
        saved = _migrated(reader, saved, migration)
    if saved.state is UNREADABLE:
        return UNREADABLE
    state = reader.read(saved.state, ruleset.view_type if is_view else ruleset.state_type, "state")
    if errors_in(reader.problems):
        return UNREADABLE
    dice = SeededDice(saved.dice.seed, saved.dice.rolled, saved.dice.earlier)
    game = Game(ruleset, saved.scenario, state, dice, saved.history)
    game.has_real_dice, game.drafts = saved.dice.real, saved.drafts
    game.about = TitledRecord(
        **{field: getattr(saved, field) for field in TitledRecord.__struct_fields__}
    )
    if reason := game.rules.why_impossible(state):
        reader.error(saved.state, f"This state cannot occur in its scenario. {reason}")
    reader.report(unknown_names(game), body)
    return game


def _migrated(reader: Converter, saved: SavedGame, migration: Migration) -> SavedGame:
    try:
        history, _ = migrate_history(saved.history, migration)
    except MISFITS:
        fault = "The history does not have the layout of the version that the file names."
        return replace(saved, state=reader.error(saved.state, fault))
    state = reader.migrated(saved.state, migration.state)
    return replace(saved, state=state, history=tuple(history))


def _history(reader: Converter, node: Node) -> Any:
    if not isinstance(node, ListNode) or not node.items:
        return reader.error(node, "“history” must be a list of steps.")
    steps = [_step(reader, item) for item in node.items]
    return tuple(step for step in steps if step is not UNREADABLE)


def _step(reader: Converter, node: Node) -> Any:
    # A step just as it was written needs none of the converter's leniency, which is slow.
    with suppress(msgspec.ValidationError):
        if not (step := msgspec.convert(to_data(node), Step)).extra:
            return step
    step = reader.read(node, Step, "history")
    if step is UNREADABLE or not isinstance(node, MappingNode):
        return UNREADABLE
    # As plain data, like the rest of the step, so that the autosave can hold it.
    kept = {key.text: to_data(value) for key, value in node.pairs if key.text in step.extra}
    return replace(step, extra=kept)


def unknown_names(game: Game) -> Iterator[Problem]:
    """Yield a problem for each unknown player or region in the history, which the log looks up."""
    players, regions = game.scenario.by_id, game.scenario.map.by_id
    for number, step in enumerate(game.history):
        if step.player not in ("", GAME_MASTER):
            yield from unknown_id(step.player, players, "player", ("history", number, "player"))
        for index, event in enumerate(step.events):
            path = ("history", number, "events", index)
            if event.player:
                yield from unknown_id(event.player, players, "player", path)
            for region in event.regions:
                yield from unknown_id(region, regions, "region", path)
