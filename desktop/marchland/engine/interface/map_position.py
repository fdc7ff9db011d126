"""What the map shows of a game, in terms that can be drawn without knowing the rules."""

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

    A token is a single thing such as a pawn, which shows no number. An estimate is marked “~”, and
    `leaders` are stars on the counter's edge.
    """

    player: str
    symbol: str
    count: int
    spent: bool = False
    is_token: bool = False
    is_estimate: bool = False
    leaders: int = 0


class Badge(Struct, frozen=True):
    """A small figure about a region, beside its points."""

    text: str
    symbol: str = ""
    tone: Literal["plain", "good", "bad", "goal"] = "plain"


class Position(Struct, frozen=True):
    """What the map shows, by region.

    `headquarters` marks those in use, and `homelands` all others too. `pale` regions are held
    weakly, and `unseen` ones may hold forces that are not shown. A caption stands in place of
    its region's name.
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
    unseen: frozenset[str] = frozenset()


def merge_counters(counters: Iterable[Counter]) -> tuple[Counter, ...]:
    """Merge counters into one for each player and symbol, spent only if all of its units are."""
    groups: dict[tuple[str, str], list[Counter]] = {}
    for counter in counters:
        groups.setdefault((counter.player, counter.symbol), []).append(counter)
    return tuple(
        Counter(
            *key,
            count,
            all(it.spent for it in group),
            is_estimate=any(it.is_estimate for it in group),
            leaders=sum(it.leaders for it in group),
        )
        for key, group in groups.items()
        if (count := sum(it.count for it in group))
    )
