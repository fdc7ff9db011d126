"""Tells whether a saved game has been played on in the window since its file was written."""

import json
from contextlib import suppress
from pathlib import Path

from marchland.engine.game import Game
from marchland.engine.state_diff import to_plain
from marchland.files.saving.backup_origins import origin_of
from marchland.files.saving.disk import digest
from marchland.files.saving.game_autosave import read_journal
from marchland.problems import ProblemsError
from marchland.resources import user_folder


def fingerprint(game: Game) -> str:
    """Return a digest of all that play changes."""
    parts = len(game.history), to_plain(game.state), game.drafts, to_plain(game.scenario.players)
    return digest(json.dumps(parts, sort_keys=True, default=str).encode())


def has_later_autosave(path: Path, file_digest: str) -> bool:
    """Return whether this user has an autosave that goes on from the file, as the file is now."""
    for autosave in (user_folder() / "games").glob("*.journal"):
        origin = origin_of(autosave)
        with suppress(OSError, ProblemsError):
            is_its_own = origin.digest == file_digest and path.samefile(origin.path)
            if is_its_own and fingerprint(read_journal(autosave)) != origin.position:
                return True
    return False
