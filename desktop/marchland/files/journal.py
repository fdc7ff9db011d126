"""Autosave: a snapshot of a game followed by one line for each action or undo.

Writing a long game as YAML takes seconds; appending a line of JSON takes no time. Recovery patches
the snapshot with the recorded changes and runs no rules.
"""

import os
from contextlib import suppress
from copy import copy
from pathlib import Path

import msgspec
from msgspec import Struct

from marchland.engine.changes import patch, reversed_changes, to_plain
from marchland.engine.game import Game, Step
from marchland.files.disk import failure, write_atomically
from marchland.files.storage import load_text
from marchland.files.writing import to_yaml
from marchland.problems import MarchlandError, Problem, ProblemsError

_VERSION = 1


class _Snapshot(Struct, tag="snapshot"):
    """`game` is the game as it is saved, but with only the first step of `history`."""

    version: int
    game: str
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
        self._setting = game.scenario, game.about

    def update(self) -> None:
        """Record whatever was played or undone since the last call."""
        written, self._written = self._written, None
        history, setting = self._game.history, (self._game.scenario, self._game.about)
        try:
            if written is None or setting != self._setting or not self.path.exists():
                self._write_snapshot()
            else:
                kept = min(len(written), len(history))
                while kept and written[kept - 1] is not history[kept - 1]:
                    kept -= 1
                self._append([*(_Undone() for _ in written[kept:]), *map(_Played, history[kept:])])
        except OSError as error:
            raise failure("autosave", self.path, error) from None
        self._written, self._setting = list(history), setting

    def _write_snapshot(self) -> None:
        game = self._game
        abridged = copy(game)
        abridged.history = game.history[:1]
        snapshot = _Snapshot(_VERSION, to_yaml(abridged), game.history)
        self.path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(self.path, msgspec.json.encode(snapshot) + b"\n")

    def _append(self, records: list[_Played | _Undone]) -> None:
        with self.path.open("ab") as file:
            file.write(msgspec.json.Encoder().encode_lines(records))
            file.flush()
            os.fsync(file.fileno())


def recover(path: Path) -> Game:
    """The game as of the last whole record; a crash may have cut off the one after it."""
    try:
        first, *lines = path.read_bytes().split(b"\n")
        snapshot = msgspec.json.decode(first, type=_Snapshot)
        if snapshot.version > _VERSION:
            raise MarchlandError("a newer Marchland wrote it")
        game = load_text(snapshot.game, path.name).content
        if not isinstance(game, Game) or not snapshot.history:
            raise MarchlandError("it holds no game")
        return _caught_up(game, snapshot.history, _records(lines))
    except OSError as error:
        raise failure("read", path, error) from None
    except (msgspec.MsgspecError, MarchlandError, UnicodeError, RecursionError) as error:
        problem = Problem(f"This autosave cannot be resumed: {error}", file=str(path))
        raise ProblemsError([problem]) from None


def _records(lines: list[bytes]) -> list[_Played | _Undone]:
    decoder = msgspec.json.Decoder(_Played | _Undone)
    lines = [line for line in lines if line]
    records = [decoder.decode(line) for line in lines[:-1]]
    with suppress(msgspec.DecodeError, UnicodeError):
        records += [decoder.decode(line) for line in lines[-1:]]
    return records


def _caught_up(game: Game, history: list[Step], records: list[_Played | _Undone]) -> Game:
    state, rolled = to_plain(game.state), game.dice.rolled
    for record in records:
        if isinstance(record, _Played):
            patch(state, record.step.changes)
            history.append(record.step)
            rolled += len(record.step.seeded_rolls)
        elif len(history) > 1:
            undone = history.pop()
            patch(state, reversed_changes(undone.changes))
            rolled -= len(undone.seeded_rolls)
        else:
            raise MarchlandError("it undoes more than was played")
    game = game.branch(state, game.dice.after(rolled))
    game.history = history
    return game
