"""What this computer remembers of a game that is played apart, even once the game is deleted."""

import hashlib
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple, Self

import msgspec
from msgspec import Struct

from marchland.engine.apart_model import FRIEND, Apart, Code, new_code
from marchland.engine.history import Step
from marchland.files.apart import RECORDS_FOLDER
from marchland.files.apart.turn_head import ENDING, TurnHead, head_of
from marchland.files.saving.disk import file_error, write_atomically
from marchland.files.saving.file_names import is_housekeeping

Status = Literal["to play", "to send", "waiting", "over"]


class Stamp(NamedTuple):
    """What tells one state of a file from the next, while it is being synced."""

    size: int
    modified: int


class Plays(Struct):
    """How often one turn was played here, and how many of its steps the last try cannot undo."""

    count: int = 1
    fixed_steps: int = 0


class Past(Struct, frozen=True):
    """The first `steps` of a history, as a digest by which a branch of that game is known."""

    steps: int
    digest: str

    @classmethod
    def of(cls, history: Sequence[Step], steps: int) -> Self:
        played = [(it.player, it.action, it.rolls) for it in history[:steps]]
        return cls(steps, hashlib.sha256(msgspec.json.encode(played, order="sorted")).hexdigest())


class LocalRecord(Struct, kw_only=True):
    """It is small, so that the start screen can tell which games are waiting without opening them.

    `folders` has the synced folder, by guest's seat for a host and otherwise under "". `seen` has
    the size of each file there that has been dealt with, but not its time, which syncing may
    change. `written` has this computer's own files.
    """

    id: Code
    computer: Code
    viewer: str = ""
    is_host: bool = False
    autosave: str = ""
    own_seats: list[str] = []
    status: Status = "to play"
    # What the start screen says while the status is "waiting".
    caption: str = ""
    sent_steps: int = 0
    # The ids of the sendings that the game has.
    sendings: list[str] = []
    # The game up to this computer's last sending, or before that up to the first of all.
    past: Past | None = None
    folders: dict[str, str] = {}
    seen: dict[str, int] = {}
    written: list[str] = []
    plays: dict[str, Plays] = {}
    # The sendings whose remarks the player has dismissed.
    read: list[str] = []

    def new_files(self) -> dict[Path, Stamp]:
        """Return this game's files that have come or changed in its folders, each with its stamp."""
        found = {}
        for folder in self.folders.values():
            with suppress(OSError):
                for path in Path(folder).glob(f"*-{self.id[:6]}-*{ENDING}"):
                    status = path.stat()
                    if not is_housekeeping(path) and self.seen.get(str(path)) != status.st_size:
                        found[path] = Stamp(status.st_size, status.st_mtime_ns)
        return found

    def why_waiting(self) -> str:
        """Return what this computer has to do in the game, in a few words; empty if nothing."""
        if any(self._is_for_here(it.apart) for it in map(head_of, self.new_files()) if it):
            return "A turn has come"
        return {"to play": "Your turn", "to send": "Not sent yet"}.get(self.status, "")

    def _is_for_here(self, head: Apart) -> bool:
        is_known = head.computer == self.computer or head.sendings[-1].id in self.sendings
        if head.id != self.id or is_known:
            return False
        is_addressed = not set(head.sendings[-1].to).isdisjoint(self.own_seats)
        return self.is_host or (is_addressed and head.sent_steps >= self.sent_steps)


class LocalRecords:
    """The records in a user's folder."""

    def __init__(self, user_folder: Path) -> None:
        self._folder = user_folder / RECORDS_FOLDER

    def all(self) -> list[LocalRecord]:
        return [it for path in self._folder.glob("*.json") if (it := _read(path))]

    def synced_folders(self) -> list[Path]:
        """Return the folders that the games' own synced folders lie in."""
        return sorted({Path(it).parent for record in self.all() for it in record.folders.values()})

    def is_a_games_folder(self, folder: Path) -> bool:
        return any(str(folder) in it.folders.values() for it in self.all())

    def invitations(self) -> dict[Path, TurnHead]:
        """Return the turns in those folders that wait for a friend to join a game not known here."""
        known, newest = [f"-{it.id[:6]}-" for it in self.all()], {}
        for folder in self.synced_folders():
            with suppress(OSError):
                for path in sorted(folder.glob(f"*-{'[0-9a-f]' * 6}*/*{ENDING}")):
                    if not (is_housekeeping(path) or any(tag in path.name for tag in known)):
                        newest[path.parent] = path
        heads = {path: head for path in newest.values() if (head := head_of(path))}
        return {path: head for path, head in heads.items() if _awaits_a_newcomer(head.apart)}

    def has_game_behind(self, history: Sequence[Step]) -> bool:
        """Return whether a history goes on from that of a game known here."""
        pasts = (it.past for it in self.all() if it.past)
        # Any two games of a scenario may have the same setup.
        return any(it.steps > 1 and it == Past.of(history, it.steps) for it in pasts)

    def decline(self, invitation: Apart) -> None:
        self.store(LocalRecord(id=invitation.id, computer=new_code(), viewer=invitation.viewer))

    def find(self, apart: Apart) -> LocalRecord | None:
        """Return the record of a copy or a received turn. A host's serves for all its guests."""
        return _read(self._path(apart.id, apart.viewer)) or _read(self._path(apart.id, ""))

    def store(self, record: LocalRecord) -> None:
        path = self._path(record.id, record.viewer)
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise file_error("save", path, error) from None
        write_atomically(path, msgspec.json.encode(record))

    def _path(self, id_: str, viewer: str) -> Path:
        seat = hashlib.sha256(viewer.encode(errors="replace")).hexdigest()[:8]
        return self._folder / f"{id_}-{seat}.json"


def _awaits_a_newcomer(head: Apart) -> bool:
    awaited = [it for it in head.sendings[-1].to if head.viewer in ("", it)]
    return any(head.seats.get(it) == FRIEND for it in awaited)


def _read(path: Path) -> LocalRecord | None:
    try:
        return msgspec.json.decode(path.read_bytes(), type=LocalRecord)
    except (OSError, msgspec.MsgspecError, UnicodeError):
        return None
