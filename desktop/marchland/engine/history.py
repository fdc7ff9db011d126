"""A step of a game's history: an action with its rolls, events and changes."""

from typing import Any

from msgspec import Struct

from marchland.engine.dice import Roll
from marchland.engine.events import Event
from marchland.engine.state_diff import Change
from marchland.record_types import Count


class Step(Struct, frozen=True, omit_defaults=True, kw_only=True, forbid_unknown_fields=True):
    """One action and all that it did. The first step of a game has no action: it is the setup.

    The first `typed` of its rolls were made with real dice, and the others come from the seed.
    `extra` keeps the keys that someone added to the step in a file, such as a note.
    """

    player: str = ""
    action: Any = None
    revision: int
    rolls: tuple[Roll, ...] = ()
    typed: Count = 0
    events: tuple[Event, ...] = ()
    changes: tuple[Change, ...] = ()
    extra: dict[str, Any] = {}

    @property
    def seeded_rolls(self) -> tuple[Roll, ...]:
        return self.rolls[self.typed :]
