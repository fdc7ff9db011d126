"""Who commands a force, and where a force may go without a leader (9.3, 9.5, 9.8, 9.9)."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from marchland.mapping.graph import steps_from
from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.static_data import StaticData
from marchland.rulesets.great_war.rules.war.unit_groups import Body
from marchland.rulesets.great_war.state import Leader
from marchland.rulesets.great_war.tables.ids import Branch

FAR = 10_000


class Officer(NamedTuple):
    """A leader with his nation and name."""

    nation: str
    name: str
    leader: Leader


def by_seniority(officers: Iterable[Officer]) -> list[Officer]:
    return sorted(officers, key=lambda it: (-it.leader.rank, it.name, it.nation))


def officers(board: Board, zone: str, nations: Iterable[str], branch: Branch) -> list[Officer]:
    """Return these nations' leaders of one branch in a zone, the most senior first."""
    return by_seniority(
        Officer(nation, name, leader)
        for nation in dict.fromkeys(nations)
        for name, leader in board.leaders(nation, zone, branch).items()
    )


def commander(candidates: Iterable[Officer], force: Iterable[Body]) -> Officer | None:
    """Return the most senior of those whose nation has at least half of the force."""
    shares: Counter[str] = Counter()
    for body in force:
        shares[body.nation] += sum(body.units.values())
    eligible = (it for it in candidates if 2 * shares[it.nation] >= max(1, shares.total()))
    return next(iter(by_seniority(eligible)), None)


@lru_cache(maxsize=256)
def home_seas(static: StaticData, nation: str) -> frozenset[str]:
    return frozenset(sea for zone in static.homelands[nation] for sea in static.coasts[zone])


@lru_cache(maxsize=256)
def _steps_home(static: StaticData, nation: str, branch: Branch) -> dict[str, int]:
    if branch == "navy":
        return steps_from(static.waters, home_seas(static, nation))
    return steps_from(static.neighbours, static.homelands[nation])


def needs_general(board: Board, nation: str, origin: str, path: Sequence[str]) -> bool:
    """Return whether a march needs a general. Troops with none stay home, or head there peacefully."""
    static = board.static
    abroad = [zone for zone in path if zone in static.land and zone not in static.homelands[nation]]
    if any(not board.is_friendly(zone, nation) for zone in abroad):
        return True
    steps = _steps_home(static, nation, "army")
    return bool(abroad) and steps.get(path[-1], FAR) >= max(1, steps.get(origin, FAR))


def needs_admiral(board: Board, nation: str, origin: str, path: Sequence[str]) -> bool:
    """Return whether surface ships need an admiral. With none they stay in or head for home seas."""
    static = board.static
    steps = _steps_home(static, nation, "navy")
    if not any(steps.get(zone, FAR) for zone in path if zone in static.waters):
        return False

    def distance(zone: str) -> int:
        return min((steps.get(sea, FAR) for sea in static.coasts.get(zone, (zone,))), default=FAR)

    return distance(path[-1]) >= distance(origin)
