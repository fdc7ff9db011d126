"""One computer's side of a game that is played apart: its folders, its sendings and its second tries."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from marchland.engine.apart.seats import seat_names, seats_elsewhere
from marchland.engine.apart.sending import as_sent, awaited_names, is_sending_due, outgoing_copies
from marchland.engine.apart_model import Apart
from marchland.engine.game import Game
from marchland.files.apart.local_record import LocalRecord, LocalRecords, Past, Plays, Status
from marchland.files.apart.turn_file import game_stem, seat_stem, turn_bytes, turn_name
from marchland.files.apart.turn_head import ENDING, head_of
from marchland.files.saving.disk import file_error, read_bytes, write_atomically
from marchland.problems import MarchlandError
from marchland.text import quote_text

# How many of its own files a computer leaves in a folder. Each holds the whole game.
_KEPT_FILES = 2


class OutgoingFile(NamedTuple):
    """A turn that is ready to be written. `guest` is the seat that a host sends it to."""

    name: str
    data: bytes
    guest: str


class Outgoing(NamedTuple):
    """The files of a sending, and the game to go on with once they are written."""

    game: Game
    files: Sequence[OutgoingFile]


def status_of(game: Game) -> Status:
    if is_sending_due(game):
        return "to send"
    if game.result:
        return "over"
    return "waiting" if seats_elsewhere(game).issuperset(game.to_act) else "to play"


class Exchange:
    """Keeps the `LocalRecord` of a game up to date. It never changes the game."""

    def __init__(self, records: LocalRecords, game: Game, autosave: Path) -> None:
        self._records, self._game = records, game
        apart = self._apart
        self.record = records.find(apart) or LocalRecord(
            id=apart.id, computer=apart.computer, viewer=apart.viewer, is_host=apart.is_host
        )
        if self.record.autosave != autosave.name:
            self.record.autosave, self.record.seen = autosave.name, {}
        self._stored = ""

    @property
    def _apart(self) -> Apart:
        assert self._game.apart
        return self._game.apart

    def _turn_key(self) -> str:
        """Return the same text for every try of the turn that was last received."""
        apart = self._apart
        if not apart.viewer:
            return apart.sendings[-1].id if apart.sendings else ""
        # The host may have sent the same turn more than once.
        confirmed = self._game.history[: apart.sent_steps]
        own = sum(step.player == apart.viewer for step in confirmed)
        return f"{apart.sendings[-1].round}:{own}"

    @property
    def plays(self) -> int:
        """How often the present turn has been played at this computer."""
        return self.record.plays.get(self._turn_key(), Plays()).count

    def follow(self) -> None:
        """Take in a change of the game, after it is autosaved. Raise `ProblemsError` if it cannot."""
        game, apart, record = self._game, self._apart, self.record
        # A host's copy is the game itself, and nothing is received that could be played again.
        if apart.sendings and not (apart.has_sent_last or apart.is_host):
            own = game.history[apart.sent_steps :]
            fixed = max((number for number, it in enumerate(own, 1) if it.rolls), default=0)
            plays = record.plays.setdefault(self._turn_key(), Plays())
            plays.count += fixed < plays.fixed_steps
            plays.fixed_steps = fixed
        record.own_seats, record.sent_steps = apart.own_seats, apart.sent_steps
        record.status, record.sendings = status_of(game), [it.id for it in apart.sendings]
        who = f"{seat_names(game.scenario, [apart.viewer])} waits" if apart.viewer else "Waiting"
        record.caption = f"{who} for {awaited_names(game)}" if record.status == "waiting" else ""
        if apart.sendings and not apart.host:
            sent = [apart.sendings[0], *(it for it in apart.sendings if it.by == apart.computer)]
            if not record.past or record.past.steps != sent[-1].steps:
                record.past = Past.of(game.history, sent[-1].steps)
        self.store()

    def store(self) -> None:
        if (text := repr(self.record)) != self._stored:
            self._records.store(self.record)
            self._stored = text

    def prepare(self, frozen: Game) -> Outgoing:
        """Make the files of a sending from a frozen copy of the game. It may run in a thread."""
        sent, is_host = as_sent(frozen, self.plays), self._apart.is_host
        files = [
            OutgoingFile(turn_name(it), turn_bytes(it), it.apart.viewer * is_host)
            for it in outgoing_copies(sent)
            if it.apart
        ]
        return Outgoing(sent, files)

    def note_sending(self) -> None:
        """Count the present try of the turn as played, just before the game goes on `as_sent`."""
        if (plays := self.record.plays.get(self._turn_key())) and not self._apart.has_sent_last:
            plays.fixed_steps = len(self._game.history) - self._apart.sent_steps + 1

    @property
    def _guests(self) -> Sequence[str]:
        """The keys of the record's folders."""
        return self._apart.friends if self._apart.is_host else [""]

    def take_over_folders(self, folders: Mapping[str, str]) -> None:
        """Use the folders of an earlier game, each for the seat that had it."""
        self.record.folders = {it: folders[it] for it in self._guests if it in folders}

    def use_folder(self, chosen: Path | None) -> None:
        """Exchange turns through a folder for this game in `chosen`, or with None by files again."""
        folders = {it: str(self._folder_in(chosen, it)) for it in self._guests} if chosen else {}
        self.record.folders = folders
        self.pass_over_known_files()
        self.store()

    def _folder_in(self, chosen: Path, guest: str) -> Path:
        """Return the game's folder: `chosen` itself if it is that, or else one that is made in it."""
        game, tag = self._game, f"-{self._apart.id[:6]}"
        seat = guest or self._apart.viewer
        ending = f"{tag}-{seat_stem(game, seat)}" if seat else tag
        has_turns = not guest and any(chosen.glob(f"*{tag}-*{ENDING}"))
        if has_turns or chosen.name.endswith(ending):
            return chosen
        # One guest's folder must never lie inside another's.
        is_taken = f"{tag}-" in chosen.name or self._records.is_a_games_folder(chosen)
        parent = chosen.parent if is_taken else chosen
        own = parent / (game_stem(game).removesuffix(tag) + ending)
        folder = next(parent.glob(f"*{ending}"), own)
        try:
            folder.mkdir(exist_ok=True)
        except OSError as error:
            raise file_error("make", folder, error) from None
        return folder

    def adopt_folder_of(self, path: Path) -> None:
        """Use the folder of an opened turn, if it was made for this game or serves an earlier one."""
        folder, tag = path.parent, f"-{self._apart.id[:6]}"
        is_synced = tag in folder.name or self._records.is_a_games_folder(folder)
        has_one = any(Path(it).is_dir() for it in self.record.folders.values())
        if is_synced and not has_one and not self._apart.is_host:
            self.record.folders = {"": str(folder)}

    def pass_over_known_files(self) -> None:
        """Count the turns in the folder that the game already has as dealt with."""
        known = {it.id for it in self._apart.sendings}
        for path, stamp in self.record.new_files().items():
            if (head := head_of(path)) and head.apart.sendings[-1].id in known:
                self.record.seen[str(path)] = stamp.size

    def write_to_folder(self, file: OutgoingFile) -> Path:
        """Write a turn, and remove this computer's older ones there but for the last."""
        record = self.record
        if file.guest not in record.folders:
            beside = Path(next(iter(record.folders.values()))).parent
            record.folders[file.guest] = str(self._folder_in(beside, file.guest))
        if not (folder := Path(record.folders[file.guest])).is_dir():
            raise MarchlandError(f"The synced folder {quote_text(folder.name)} is not there.")
        path = folder / file.name
        # Another try of the same turn has the same name, and must not replace the first unseen.
        while path.exists() and read_bytes(path) != file.data:
            path = path.with_stem(f"{path.stem}-again")
        write_atomically(path, file.data)
        record.written = [*(it for it in record.written if it != str(path)), str(path)]
        record.seen[str(path)] = len(file.data)
        for old in [it for it in record.written if Path(it).parent == folder][:-_KEPT_FILES]:
            with suppress(OSError):
                Path(old).unlink(missing_ok=True)
                record.written.remove(old)
                record.seen.pop(old, None)
        return path
