"""The `marchland-turn` file: two lines of JSON under gzip, whose checksum shows a cut or a change."""

import gzip
import io
import zlib
from pathlib import Path

import msgspec
from msgspec import Struct

from marchland.engine.apart.receiving import RefusedTurnError, altered
from marchland.engine.apart.seats import seat_names
from marchland.engine.apart_model import BOT
from marchland.engine.game import Game
from marchland.engine.history import Step
from marchland.engine.state_diff import Plain, apply_changes, changes_between, to_plain
from marchland.files.apart.turn_head import ENDING, FORMAT, VERSION, TurnHead, is_turn_file
from marchland.files.migrations import MISFITS, ruleset_version
from marchland.files.readers.document import LoadedFile
from marchland.files.saving.disk import read_bytes
from marchland.files.saving.file_names import file_stem
from marchland.files.saving.game_autosave import restore_game
from marchland.files.size_limits import MAX_BYTES
from marchland.files.storage import load
from marchland.files.yaml.nodes import MappingNode
from marchland.files.yaml.write import to_yaml
from marchland.problems import MarchlandError, Problem, ProblemsError, errors_in
from marchland.text import slug, unique_id

_LONGEST_TITLE = 32


class _Version(Struct):
    format: str
    version: int


class _Body(Struct):
    """`game` is the game as it is saved, but with only its first step."""

    game: str
    history: list[Step]
    ruleset_version: int = 1


def turn_bytes(turn: Game) -> bytes:
    """Return the file of one of the `outgoing_copies`."""
    assert turn.apart
    seats = [turn.apart.viewer] if turn.is_view else turn.apart.sendings[-1].to
    addressee = seat_names(turn.scenario, seats) if turn.apart.sendings[-1].to else "the host"
    head = TurnHead(FORMAT, VERSION, turn.apart, turn.scenario.title, addressee)
    body = _Body(to_yaml(turn.without_later_steps()), turn.history, ruleset_version(turn.ruleset))
    lines = msgspec.json.Encoder().encode_lines([head, body])
    if len(lines) > MAX_BYTES:
        raise MarchlandError(f"At over {MAX_BYTES >> 20} MB, this game is too large to be sent.")
    return gzip.compress(lines, compresslevel=6, mtime=0)


def game_stem(game: Game) -> str:
    """Return what the game's files and folders begin with, such as `europe-3f9a21`."""
    assert game.apart
    title = file_stem(game.scenario.title[:_LONGEST_TITLE], "game")
    return f"{title}-{game.apart.id[:6]}"


def seat_stem(game: Game, seat: str) -> str:
    stems: dict[str, str] = {}
    for it in game.scenario.seats:
        stems[it.id] = unique_id(slug(it.title[:_LONGEST_TITLE], "player"), stems.values())
    return stems[seat]


def turn_name(turn: Game) -> str:
    """Return a name such as `europe-3f9a21-007-for-france.turn`."""
    assert turn.apart
    apart, sending = turn.apart, turn.apart.sendings[-1]
    if apart.viewer:
        way = f"{'for' if sending.by == apart.host else 'from'}-{seat_stem(turn, apart.viewer)}"
    else:
        way = "the-end" if turn.result else f"for-{seat_stem(turn, sending.to[0])}"
    return f"{game_stem(turn)}-{len(apart.sendings):03}-{way}{ENDING}"


def read_turn(path: Path) -> Game:
    """Return the sender's copy of the game, or raise `RefusedTurnError`. No rule is run."""
    try:
        lines = _unpacked(read_bytes(path))
    except ProblemsError as error:
        raise RefusedTurnError("incomplete", f"was not read. {error.problems[0].message}") from None
    first, _, second = lines.partition(b"\n")
    try:
        declared = msgspec.json.decode(first, type=_Version)
        if declared.format != FORMAT:
            raise RefusedTurnError("altered", "is not a turn of Marchland.")
        if declared.version > VERSION:
            raise RefusedTurnError("altered", "comes from a newer Marchland. Update this one.")
        apart = msgspec.json.decode(first, type=TurnHead).apart
        body = msgspec.json.decode(second, type=_Body)
        turn = restore_game(body.game, body.history, body.ruleset_version, apart)
        _require_consistent(turn)
    except RefusedTurnError:
        raise
    except ProblemsError as error:
        cause = errors_in(error.problems)[0].message
        raise RefusedTurnError("altered", f"has a game that cannot be opened. {cause}") from None
    except (msgspec.MsgspecError, RecursionError, *MISFITS) as error:
        raise altered(f"It cannot be read: {str(error).rstrip('.')}.") from None
    return turn


def load_document_or_turn(name: str) -> LoadedFile:
    """Open a file as `load` does, or a turn as the game in it. Raise `ProblemsError`."""
    if not is_turn_file(path := Path(name)) or not path.is_file():
        return load(name)
    try:
        return LoadedFile(read_turn(path), (), name, MappingNode(0, []))
    except RefusedTurnError as refusal:
        raise ProblemsError([Problem(f"This file {refusal}", file=name)]) from None


def _unpacked(data: bytes) -> bytes:
    cut_short = RefusedTurnError(
        "incomplete", "has arrived only in part. Wait for it to sync, or ask for it again."
    )
    # A sync program may make room for a file, as zeros, before it has the content.
    if len(data.rstrip(b"\0")) < 2:
        raise cut_short
    if not data.startswith(b"\x1f\x8b"):
        raise RefusedTurnError("altered", "is not a turn of Marchland, or was saved as text.")
    try:
        lines = gzip.GzipFile(fileobj=io.BytesIO(data)).read(MAX_BYTES + 1)
    except EOFError:
        raise cut_short from None
    except (OSError, zlib.error):
        if data.endswith(b"\0" * 8):
            raise cut_short from None
        raise RefusedTurnError("altered", "was damaged on its way. Ask for it again.") from None
    if len(lines) > MAX_BYTES:
        raise RefusedTurnError("altered", f"unpacks to over {MAX_BYTES >> 20} MB.")
    return lines


def _require_consistent(turn: Game) -> None:
    assert turn.apart
    apart, state = turn.apart, Plain()
    if not apart.sendings or (apart.sent_steps, apart.sendings[-1].by) != (
        len(turn.history),
        apart.computer,
    ):
        raise altered("Its last sending is not the end of its history.")
    if not bool(apart.host) == bool(apart.viewer) == turn.ruleset.has_secrets(turn.scenario):
        raise altered("A game has a host if it has secrets, and only then.")
    bots = {it.removeprefix(BOT) for it in apart.seats.values() if it.startswith(BOT)}
    if apart.seats != apart.sendings[-1].seats or not bots <= turn.ruleset.bots.keys():
        raise altered("Its seats are not those of its last sending.")
    for step in turn.history:
        apply_changes(state, step.changes)
    if any(changes_between(state, to_plain(turn.state))):
        raise altered("The state is not the one that the history leads to.")
