"""What an action did, for the log, the screen and statistics."""

from msgspec import Struct

# In a game that has a game master: the player of his actions, and the audience of his secrets.
GAME_MASTER = "game master"
# The kind of event that says what he did.
INTERVENTION = "desk.master"


class Event(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """One thing that an action did, as the log shows it.

    `text` and `detail` are finished sentences, so an old game reads the same under new rules.
    `regions` is where it happened, in order for a move. `faces` are the dice and `figures` the
    arithmetic. Only a game master and the `audience` may see it; an empty one means everybody.
    """

    kind: str
    player: str
    text: str
    detail: str = ""
    regions: tuple[str, ...] = ()
    faces: tuple[int, ...] = ()
    figures: dict[str, int] = {}
    audience: tuple[str, ...] = ()

    def is_seen_by(self, player: str | None) -> bool:
        return not self.audience or player in self.audience or player == GAME_MASTER


class Result(Struct, frozen=True):
    """Who won a finished game, and why."""

    winners: tuple[str, ...]
    reason: str
