"""How long games will take, going by those that have been played."""

import time

# Until then, starting the processes would spoil the guess.
_LEAST_GAMES, _LEAST_SECONDS = 4, 3


class TimeEstimate:
    """Measures the time that a game takes. The clock starts when it is made."""

    def __init__(self) -> None:
        self._began = time.monotonic()
        self._games, self._seconds = 0, 0.0

    def note_game(self) -> None:
        self._games, self._seconds = self._games + 1, time.monotonic() - self._began

    def time_for(self, games: int) -> str:
        """Return a text such as “about 5 min”, or "" while it is too early to say."""
        if self._games < _LEAST_GAMES or self._seconds < _LEAST_SECONDS:
            return ""
        seconds = self._seconds / self._games * games
        if seconds < 90:
            return f"about {round(seconds / 5) * 5 or 5} s"
        minutes = round(seconds / 60)
        return f"about {minutes} min" if minutes < 120 else f"about {round(minutes / 60)} hours"
