"""Autosave: a snapshot of a game followed by one line for each action or undo.

Writing a long game as YAML takes seconds; appending a line of JSON takes no time. Recovery patches
the snapshot with the recorded changes and runs no rules.
"""

import re
from collections.abc import Sequence
from concurrent.futures import Executor, Future
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeAlias

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from marchland.engine.apart_model import Apart
from marchland.engine.dice import SeededDice
from marchland.engine.game import Game
from marchland.engine.history import Step
from marchland.engine.scenario import Scenario
from marchland.engine.state_diff import Change, apply_changes, reversed_changes, to_plain
from marchland.files.migrations import MISFITS, migrate_history, migration_since, ruleset_version
from marchland.files.readers.game import unknown_names
from marchland.files.saving.disk import append_bytes, file_error, write_atomically
from marchland.files.storage import load_text
from marchland.files.yaml.write import to_yaml
from marchland.problems import MarchlandError, Problem, ProblemsError

_VERSION = 1
_HEAD_BYTES = 65536


class _Snapshot(Struct, tag="snapshot"):
    """The first line. `game` is the game as it is saved, but with only its first step."""

    version: int
    game: str
    history: list[Step]
    ruleset_version: int = 1
    apart: Apart | None = None


class _Played(Struct, tag="played"):
    step: Step


class _Undone(Struct, tag="undone"):
    pass


class _Seated(Struct, tag="seated"):
    """The bot of each player, or an empty name for a person."""

    bots: dict[str, str]


class _Drafted(Struct, tag="drafted"):
    player: str
    draft: Any


class _Exchanged(Struct, tag="exchanged"):
    """A change in a game that is played apart, which may also have given it new dice."""

    apart: Apart | None
    dice: SeededDice


_Record: TypeAlias = _Played | _Undone | _Seated | _Drafted | _Exchanged


class Journal:
    """Keeps the file at `path` up with one game. After a failed write it starts a new snapshot.

    With an executor the first snapshot is made ahead, so that the first action need not wait for it.
    """

    def __init__(self, path: Path, game: Game, ahead: Executor | None = None) -> None:
        self.path = path
        self._game = game
        # The game as the file has it.
        self._written: Game | None = None
        self._ahead: tuple[Game, Future[bytes]] | None = None
        if ahead:
            first = game.frozen_copy()
            self._ahead = first, ahead.submit(_snapshot_of, first)

    def update(self) -> None:
        """Record whatever was drafted, played, undone or handed to a bot since the last call."""
        written, self._written = self._written, None
        game = self._game.frozen_copy()
        try:
            # Other rules mean another scenario, which only a snapshot holds.
            if written is None or written.rules is not game.rules or not self.path.exists():
                written = self._write_snapshot(game)
            self._append(_records_between(written, game))
        except OSError as error:
            raise file_error("autosave", self.path, error) from None
        self._written = game

    def _write_snapshot(self, game: Game) -> Game:
        ahead, self._ahead = self._ahead, None
        game, line = (ahead[0], ahead[1].result()) if ahead else (game, _snapshot_of(game))
        self.path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(self.path, line)
        return game

    def _append(self, records: Sequence[_Record]) -> None:
        append_bytes(self.path, msgspec.json.Encoder().encode_lines(records))


def _snapshot_of(game: Game) -> bytes:
    abridged = to_yaml(game.without_later_steps())
    snapshot = _Snapshot(
        _VERSION, abridged, game.history, ruleset_version(game.ruleset), game.apart
    )
    return msgspec.json.encode(snapshot) + b"\n"


def _bots_of(scenario: Scenario) -> dict[str, str]:
    return {player.id: player.bot for player in scenario.players}


def _records_between(before: Game, after: Game) -> list[_Record]:
    written, history = before.history, after.history
    kept = min(len(written), len(history))
    while kept and written[kept - 1] is not history[kept - 1]:
        kept -= 1
    records: list[_Record] = [*(_Undone() for _ in written[kept:]), *map(_Played, history[kept:])]
    if (bots := _bots_of(after.scenario)) != _bots_of(before.scenario):
        records.append(_Seated(bots))
    drafts = after.drafts.items()
    records += [_Drafted(id_, it) for id_, it in drafts if it != before.drafts.get(id_)]
    if (after.apart, after.dice.seed) != (before.apart, before.dice.seed):
        records.append(_Exchanged(after.apart, after.dice))
    return records


def has_seed(path: Path, seed: int) -> bool:
    """Return whether the autosave seems to have this dice seed, from its first lines alone."""
    with suppress(OSError), path.open("rb") as file:
        return re.search(rb"seed: %d\b" % seed, file.read(_HEAD_BYTES)) is not None
    return False


def read_journal(path: Path) -> Game:
    """Return the game as of the last whole record; a crash may have cut off the one after it."""
    try:
        first, *lines = path.read_bytes().split(b"\n")
        snapshot = msgspec.json.decode(first, type=_Snapshot)
        if snapshot.version > _VERSION:
            raise MarchlandError("a newer Marchland wrote it")
        return _apply_records(snapshot, _records(lines), path.name)
    except OSError as error:
        raise file_error("read", path, error) from None
    except (msgspec.MsgspecError, RecursionError, *MISFITS) as error:
        problem = Problem(f"This autosave cannot be resumed: {error}", file=str(path))
        raise ProblemsError([problem]) from None


def _records(lines: list[bytes]) -> list[_Record]:
    decoder = msgspec.json.Decoder(_Record)
    lines = [line for line in lines if line]
    records = [decoder.decode(line) for line in lines[:-1]]
    with suppress(msgspec.DecodeError, UnicodeError):
        records += [decoder.decode(line) for line in lines[-1:]]
    return records


def restore_game(abridged: str, history: list[Step], version: int, apart: Apart) -> Game:
    """Return a game from the parts of a snapshot. `version` is the ruleset's."""
    return _apply_records(_Snapshot(_VERSION, abridged, history, version, apart), [], "")


def _apply_records(snapshot: _Snapshot, records: list[_Record], name: str) -> Game:
    is_view = bool(snapshot.apart and snapshot.apart.viewer)
    game = load_text(snapshot.game, name, is_view=is_view).content
    if not isinstance(game, Game) or not snapshot.history:
        raise MarchlandError("it holds no game")
    game.apart = snapshot.apart
    history, rolled, changes = snapshot.history, game.dice.rolled, list[Change]()
    for record in records:
        if isinstance(record, _Seated):
            players = (replace(each, bot=record.bots[each.id]) for each in game.scenario.players)
            game.scenario = replace(game.scenario, players=tuple(players))
        elif isinstance(record, _Drafted):
            game.drafts = game.drafts | {record.player: record.draft}
        elif isinstance(record, _Exchanged):
            game.apart, game.dice, rolled = record.apart, record.dice, record.dice.rolled
        elif isinstance(record, _Played):
            history.append(record.step)
            changes += record.step.changes
            rolled += len(record.step.seeded_rolls)
        elif len(history) > 1:
            undone = history.pop()
            changes += reversed_changes(undone.changes)
            rolled -= len(undone.seeded_rolls)
        else:
            raise MarchlandError("it undoes more than was played")
    if migration := migration_since(game.ruleset, snapshot.ruleset_version):
        history, state = migrate_history(history, migration)
    else:
        state = to_plain(game.state)
        apply_changes(state, changes)
    game = game.branch(state, game.dice.after(rolled))
    game.history = history
    for problem in unknown_names(game):
        raise MarchlandError(problem.message)
    if game.apart and not game.apart.fits([it.id for it in game.scenario.seats], len(history)):
        raise MarchlandError("its seats and sendings are not those of its game")
    return game
