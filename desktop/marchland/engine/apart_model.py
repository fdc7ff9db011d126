"""What a game that is played apart remembers: who holds each seat, and each time that it was sent."""

import secrets
from collections.abc import Sequence
from typing import Annotated, Any

from msgspec import Meta, Struct

# A seat's holder is a computer's code, `FRIEND`, or this prefix and the name of a bot.
BOT = "bot:"
# A friend elsewhere, from whose computer nothing has come yet.
FRIEND = ""
ONLY_A_VIEW = "Only the host can do that. This computer has no more than your view of the game."

# Random, so that it says nothing of anybody. It is also part of files' names.
Code = Annotated[str, Meta(pattern=r"\A[0-9a-f]{12}\Z")]
_Number = Annotated[int, Meta(ge=1, le=10**9)]


def new_code() -> str:
    return secrets.token_hex(6)


class Sending(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One sending of the turn `by` a computer, when the history had so many `steps`.

    `to` has the seats that it waits for, and `seats` each seat's holder. `plays` counts how often
    that computer played this turn. `borrowed` has the seats of others that it had for a while.
    """

    id: Code
    by: Code
    steps: _Number
    round: int
    to: tuple[str, ...] = ()
    seats: dict[str, str]
    plays: _Number = 1
    borrowed: tuple[str, ...] = ()


class Apart(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One `computer`'s part in a game.

    A game with secrets has a `host`. A guest's copy is what the seat `viewer` may know, and
    `pending` is its action that only the host can play. The host's `key` is never sent: each
    guest's is derived from it, and shows that a file comes from that seat. `reassigned` has the
    seats of others that were given to a person or a bot here since this computer last sent.
    """

    id: Code
    computer: Code
    seats: dict[str, str]
    sendings: tuple[Sending, ...] = ()
    host: str = ""
    key: str = ""
    viewer: str = ""
    pending: Any = None
    reassigned: tuple[str, ...] = ()

    @property
    def is_host(self) -> bool:
        return bool(self.host) and not self.viewer

    @property
    def own_seats(self) -> list[str]:
        """The seats of the people at this computer."""
        if self.viewer:
            return [self.viewer]
        return [seat for seat, holder in self.seats.items() if holder == self.computer]

    @property
    def friends(self) -> list[str]:
        """The seats of the people at other computers."""
        own = self.own_seats
        return [it for it, by in self.seats.items() if it not in own and not by.startswith(BOT)]

    @property
    def free_seats(self) -> list[str]:
        """The seats of friends who have not joined yet."""
        return [seat for seat, holder in self.seats.items() if holder == FRIEND]

    @property
    def sent_steps(self) -> int:
        """How many steps of the history others have, so that they can no longer be undone."""
        return self.sendings[-1].steps if self.sendings else 0

    @property
    def has_sent_last(self) -> bool:
        return bool(self.sendings) and self.sendings[-1].by == self.computer

    def fits(self, seats: Sequence[str], steps: int) -> bool:
        """Return whether this can belong to a game with these seats and so many steps."""
        known, counts = set(seats), [it.steps for it in self.sendings]
        return (
            all(it.seats.keys() == known >= {*it.to, *it.borrowed} for it in self.sendings)
            and known.issuperset(self.reassigned)
            and self.seats.keys() == known
            and (not self.viewer or (self.viewer in known and self._has_heard_from_host))
            and [*counts, steps] == sorted([*counts, steps])
        )

    @property
    def _has_heard_from_host(self) -> bool:
        return any(it.by == self.host for it in self.sendings)
