"""Which side is running away with a game, for any game's bots to lean against."""

from collections.abc import Hashable, Mapping
from typing import TypeVar

Side = TypeVar("Side", bound=Hashable)

# A lead starts to alarm the others at the first ratio to the runner-up, and does fully at the second.
_CLEAR_LEAD, _HUGE_LEAD = 1.3, 1.8


def runaway_leader(strengths: Mapping[Side, float]) -> tuple[Side, float]:
    """Return the strongest side, and from 0 to 1 how far it has run away from the next.

    That is always 0 between two sides, since nobody is left to make common cause with.
    """
    leader, *others = sorted(strengths, key=lambda side: -strengths[side])
    if len(others) < 2:
        return leader, 0
    ratio = strengths[leader] / max(1, strengths[others[0]])
    return leader, max(0, min(1, (ratio - _CLEAR_LEAD) / (_HUGE_LEAD - _CLEAR_LEAD)))
