"""Autosave: a snapshot of a game followed by one line for each action or undo.

Writing a long game as YAML takes seconds; appending a line of JSON takes no time. Recovery patches
the snapshot with the recorded changes and runs no rules.
"""

import os
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from marchland.engine.changes import patch, reversed_changes, to_plain
from marchland.engine.dice import SeededDice
from marchland.engine.game import Game, Step
from marchland.engine.scenario import Scenario
from marchland.files.disk import failure, write_atomically
from marchland.files.storage import load_text
from marchland.files.writing import to_yaml
from marchland.problems import MarchlandError, Problem, ProblemsError
from marchland.records import Titled
from marchland.rulesets import rulesets

_VERSION = 1


class _Snapshot(Struct, tag="snapshot"):
    version: int
    scenario: str
    about: Titled
    dice: SeededDice
    state: dict[str, Any]
    history: list[Step]


class _Played(Struct, tag="played"):
    step: Step


class _Undone(Struct, tag="undone"):
    pass


class Journal:
    """Keeps the file at `path` up with one game. After a failed write it starts a new snapshot."""

    def __init__(self, path: Path, game: Game) -> None:
        self.path = path
        self._game = game
        self._written: list[Step] | None = None

    def update(self) -> None:
        """Record whatever was played or undone since the last call."""
        written, self._written = self._written, None
        history = self._game.history
        try:
            if written is None or not self.path.exists():
                self._write_snapshot()
            else:
                kept = min(len(written), len(history))
                while kept and written[kept - 1] is not history[kept - 1]:
                    kept -= 1
                self._append([*(_Undone() for _ in written[kept:]), *map(_Played, history[kept:])])
        except OSError as error:
            raise failure("autosave", self.path, error) from None
        self._written = list(history)

    def _write_snapshot(self) -> None:
        game = self._game
        scenario, state = to_yaml(game.scenario), to_plain(game.state)
        about = msgspec.structs.replace(game.about, extra={})
        snapshot = _Snapshot(_VERSION, scenario, about, game.dice, state, game.history)
        self.path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(self.path, msgspec.json.encode(snapshot) + b"\n")

    def _append(self, records: list[_Played | _Undone]) -> None:
        with self.path.open("ab") as file:
            file.write(msgspec.json.Encoder().encode_lines(records))
            file.flush()
            os.fsync(file.fileno())


def recover(path: Path) -> Game:
    """The game as of the last whole line; a crash may have cut off the one after it."""
    try:
        first, *lines = path.read_bytes().split(b"\n")
        snapshot = msgspec.json.decode(first, type=_Snapshot)
        if snapshot.version > _VERSION:
            raise MarchlandError("a newer Marchland wrote it")
        for line in lines[:-1]:
            record = msgspec.json.decode(line, type=_Played | _Undone)
            if isinstance(record, _Played):
                patch(snapshot.state, record.step.changes)
                snapshot.history.append(record.step)
                snapshot.dice.rolled += len(record.step.rolls)
            else:
                patch(snapshot.state, reversed_changes(snapshot.history.pop().changes))
        scenario = load_text(snapshot.scenario, str(path)).content
        if not isinstance(scenario, Scenario):
            raise MarchlandError("it holds no scenario")
        ruleset = rulesets()[scenario.ruleset]
        state = msgspec.convert(snapshot.state, ruleset.state_type, str_keys=True)
    except OSError as error:
        raise failure("read", path, error) from None
    except (msgspec.MsgspecError, MarchlandError, IndexError, UnicodeError) as error:
        problem = Problem(f"This autosave cannot be resumed: {error}", file=str(path))
        raise ProblemsError([problem]) from None
    game = Game(ruleset, scenario, state, snapshot.dice, snapshot.history)
    game.about = snapshot.about
    return game
