"""What the map shows of a game, in terms that can be drawn without knowing the rules."""

from collections import Counter as Tally
from collections.abc import Iterable
from typing import Literal

from msgspec import Struct


class Piece(Struct, frozen=True):
    """A kind of unit that a player can place, and the kind of region that it stands in.

    Of some pieces there is only `one_per` region, or for each player. One that `docks` may also
    stand on a coast. `counted_as` has the words for one and for several, within a sentence.
    """

    id: str
    name: str
    symbol: str
    stands_on: str
    one_per: Literal["", "region", "player"] = ""
    docks: bool = False
    counted_as: tuple[str, str] = ("unit", "units")


class Counter(Struct, frozen=True):
    """Like units in one region. `spent` ones have nothing left to do this turn.

    A token is a single thing such as a pawn, which shows no number.
    """

    player: str
    symbol: str
    count: int
    spent: bool = False
    is_token: bool = False


class Badge(Struct, frozen=True):
    """A small figure about a region, beside its points."""

    text: str
    symbol: str = ""
    tone: Literal["plain", "good", "bad", "goal"] = "plain"


class Position(Struct, frozen=True):
    """What the map shows, by region.

    `headquarters` marks those in use, and `homelands` all others too. `pale` regions are held
    weakly. A caption stands in place of its region's name.
    """

    owners: dict[str, str] = {}
    counters: dict[str, tuple[Counter, ...]] = {}
    headquarters: frozenset[str] = frozenset()
    homelands: frozenset[str] = frozenset()
    contested: frozenset[str] = frozenset()
    pale: frozenset[str] = frozenset()
    captions: dict[str, str] = {}
    badges: dict[str, tuple[Badge, ...]] = {}
    shows_points: bool = True
    shows_names: bool = True


def merge_counters(counters: Iterable[Counter]) -> tuple[Counter, ...]:
    """Merge counters into one for each player and symbol, spent only if all of its units are."""
    counts: Tally[tuple[str, str]] = Tally()
    fresh = set()
    for counter in counters:
        counts[counter.player, counter.symbol] += counter.count
        if not counter.spent:
            fresh.add((counter.player, counter.symbol))
    return tuple(Counter(*key, count, key not in fresh) for key, count in counts.items() if count)
