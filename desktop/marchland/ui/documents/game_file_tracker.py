"""Links a saved game's file to its autosave, so that the player sees one game and not two."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from marchland.engine.game import Game
from marchland.files.saving.backup_origins import ENDING, Origin, origin_of, write_origin
from marchland.files.saving.game_autosave import has_seed, read_journal
from marchland.files.saving.later_autosave import fingerprint
from marchland.problems import ProblemsError
from marchland.ui.documents.file_locks import FileLocks
from marchland.ui.user_profile import Profile


class Autosave(NamedTuple):
    """An autosave of the game in a file."""

    path: Path
    game: Game
    # Whether it was played on from that very file, as the file is now.
    continues_the_file: bool


def leads_to(earlier: Game, later: Game) -> bool:
    """Return whether `later` is the same game, with all the actions of `earlier` and perhaps more."""
    return (
        earlier.dice.seed == later.dice.seed
        and earlier.history == later.history[: len(earlier.history)]
    )


class AutosaveLinks:
    """Remembers, beside each autosave, which file its game was last saved to or opened from."""

    def __init__(self, profile: Profile, file_locks: FileLocks) -> None:
        self._profile, self._file_locks = profile, file_locks
        # This window's own, in case the profile cannot be written.
        self._origins: dict[Path, Origin] = {}

    def origin(self, autosave: Path) -> Origin:
        return self._origins.get(autosave) or origin_of(autosave)

    def link(self, autosave: Path, path: Path, file_digest: str, game: Game) -> None:
        """Note that the file at `path` holds `game`, which goes on in `autosave`."""
        origin = Origin(str(path), "game", file_digest, fingerprint(game))
        self._origins = {autosave: origin}
        with suppress(OSError, ProblemsError):
            autosave.parent.mkdir(parents=True, exist_ok=True)
            for note in autosave.parent.glob(f"*{ENDING}"):
                other = note.with_suffix(autosave.suffix)
                is_stale = not other.exists() or origin_of(other).path == origin.path
                if is_stale and not self._file_locks.is_open_elsewhere(other):
                    note.unlink()
            write_origin(autosave, origin)

    def mark_as_ahead(self, autosave: Path) -> None:
        """Note a change that the game's file lacks and `fingerprint` does not cover."""
        if (origin := self.origin(autosave)).path:
            self._origins = {autosave: origin._replace(position="")}
            with suppress(OSError, ProblemsError):
                write_origin(autosave, self._origins[autosave])

    def is_ahead_of_file(self, autosave: Path, game: Game) -> bool:
        """Return whether the game has a file, and has changed since that was written."""
        origin = self.origin(autosave)
        return bool(origin.path) and origin.position != fingerprint(game)

    def autosave_of(self, game: Game, path: Path, file_digest: str) -> Autosave | None:
        """Return the autosave that goes on from this file, or else one with play that it lacks."""
        for autosave, saved, origin in self._autosaves_of(game):
            # A file that was moved or renamed is still the same file.
            is_its_file = origin.path == str(path) or not Path(origin.path).exists()
            if origin.digest == file_digest and is_its_file:
                return Autosave(autosave, saved, continues_the_file=True)
            if not leads_to(saved, game) and (origin.path == str(path) or leads_to(game, saved)):
                return Autosave(autosave, saved, continues_the_file=False)
        return None

    def superseded_autosave(self, game: Game, path: Path) -> Path | None:
        """Return the file's own autosave, if the file has gone on from it elsewhere."""
        for autosave, saved, origin in self._autosaves_of(game):
            is_unchanged = origin.position == fingerprint(saved)
            if origin.path == str(path) and is_unchanged and leads_to(saved, game):
                return autosave
        return None

    def _autosaves_of(self, game: Game) -> Iterator[tuple[Path, Game, Origin]]:
        """Yield those with the game's seed that no other window is playing, the latest first."""
        for path in self._profile.autosaves():
            if has_seed(path, game.dice.seed) and not self._file_locks.is_open_elsewhere(path):
                with suppress(ProblemsError):
                    # One that has gone on apart has left its file behind for good.
                    if not (saved := read_journal(path)).apart:
                        yield path, saved, self.origin(path)
