"""Shortest paths for a nation's forces on foot, by rail, by sea and in the air."""

import heapq
from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

from marchland.rulesets.great_war.rules.board import Board

Means = Literal["foot", "horse", "rail", "ship", "convoy", "air"]


class Way(NamedTuple):
    """A path and its length in steps. It leaves out the zone that it starts from."""

    steps: int
    path: tuple[str, ...]


def is_navigable(board: Board, nation: str, here: str, there: str) -> bool:
    """Return whether the strait or canal between two seas, if there is one, is open to a nation."""
    gate = board.static.gates.get((here, there))
    return gate is None or (
        gate.opens <= board.state.month
        and not any(board.is_hostile(guard, nation) for guard in gate.guards)
    )


class Routes:
    """Finds and caches one nation's paths on a board that does not change."""

    def __init__(self, board: Board, nation: str) -> None:
        self.board, self.static, self.nation = board, board.static, nation
        self._friends, self._enemies = board.friends(nation), board.enemies[nation]
        self._feared = frozenset(board.nations[nation].closed_seas)
        self._found: dict[tuple[Means, str, int], dict[str, Way]] = {}
        self._onward: dict[Means, dict[str, tuple[tuple[str, int], ...]]] = {}
        self._frozen = frozenset(filter(board.is_frozen, board.static.icebound))

    def ways(self, means: Means, origin: str, most: int = 10_000) -> dict[str, Way]:
        """Return the shortest way to every zone within `most` steps. One zone is never too far."""
        key = means, origin, most
        if key not in self._found:
            self._found[key] = self._search(means, origin, most)
        return self._found[key]

    def _search(self, means: Means, origin: str, most: int) -> dict[str, Way]:
        """Run Dijkstra's search. Of equal paths it takes that through the fewest enemy-held seas."""
        onward: Callable[[str, bool], Iterable[tuple[str, int]]] = getattr(self, f"_by_{means}")
        known, feared, found = (
            self._onward.setdefault(means, {}),
            self._feared,
            {origin: Way(0, ())},
        )
        queue: list[tuple[int, int, tuple[str, ...]]] = sorted(
            (min(cost, most), there in feared, (there,)) for there, cost in onward(origin, True)
        )
        while queue:
            steps, danger, path = heapq.heappop(queue)
            if (here := path[-1]) in found:
                continue
            found[here] = Way(steps, path)
            if here not in known:
                known[here] = tuple(onward(here, False))
            for there, cost in known[here]:
                if there not in found and steps + cost <= most:
                    heapq.heappush(
                        queue, (steps + cost, danger + (there in feared), (*path, there))
                    )
        del found[origin]
        return found

    def may_enter(self, here: str, there: str) -> bool:
        """Return whether troops may cross a border. No attack starts from a friend who is at peace."""
        holder, host = self.board.holder(there), self.board.holder(here)
        if holder in self._enemies:
            return host not in self._friends or holder in self.board.enemies[host]
        return not holder or holder in self._friends

    def _by_horse(self, here: str, is_start: bool) -> Iterable[tuple[str, int]]:
        land = self.static.land
        near = self.static.overland.get(here, ())
        return ((it, land[it].terrain.steps) for it in near if self.may_enter(here, it))

    def _by_foot(self, here: str, is_start: bool) -> Iterable[tuple[str, int]]:
        is_halted = not is_start and self.board.holder(here) in self._enemies
        return () if is_halted else self._by_horse(here, is_start)

    def _by_rail(self, here: str, is_start: bool) -> Iterable[tuple[str, int]]:
        holders = self.board.holders
        return (
            (it, 1) for it in self.static.rails.get(here, ()) if holders.get(it) in self._friends
        )

    def _by_air(self, here: str, is_start: bool) -> Iterable[tuple[str, int]]:
        return ((it, 1) for it in self.static.neighbours[here])

    def _seas(self, here: str, is_start: bool) -> list[tuple[str, int]]:
        board, static = self.board, self.static
        if here in self._frozen or (here in static.land and not is_start):
            return []
        near = static.coasts[here] if here in static.land else static.waters[here]
        return [
            (it, 1)
            for it in near
            if it not in self._frozen and is_navigable(board, self.nation, here, it)
        ]

    def _shores(self, here: str) -> tuple[str, ...]:
        return () if here in self._frozen else self.static.shores.get(here, ())

    def _by_ship(self, here: str, is_start: bool) -> Iterable[tuple[str, int]]:
        harbours = ((it, 0) for it in self._shores(here) if self.is_harbour(it))
        return (*self._seas(here, is_start), *harbours)

    def _by_convoy(self, here: str, is_start: bool) -> Iterable[tuple[str, int]]:
        beaches = ((it, 0) for it in self._shores(here) if self.may_enter(here, it))
        return (*self._seas(here, is_start), *beaches)

    def is_harbour(self, zone: str) -> bool:
        zone_data = self.static.land[zone]
        has_berths = zone_data.is_port or bool(self.board.shipyard(zone))
        return has_berths and self.board.holder(zone) in self._friends
