"""Divides a connected graph into connected pieces of given worths."""

from collections.abc import Callable, Mapping, Sequence
from random import Random

from marchland.mapping.graph import Graph, steps_from

# The search makes as many attempts as come to about this many districts.
_EFFORT = 1500
_MOST_ATTEMPTS = 16
_SWEEPS = 12
# What an uneven count of districts and a long border weigh against uneven worth.
_SIZE = 0.15
_BORDER = 0.03

Pieces = list[list[str]]


def partition_graph(
    graph: Graph,
    worth: Mapping[str, float],
    shares: Sequence[float],
    unfairness: Callable[[Pieces], float],
) -> Pieces:
    """Return a connected piece for each share of the worth: of several attempts, the least unfair.

    A good district should be worth about 1.
    """
    random = Random(len(graph))
    attempts = (
        _Attempt(graph, worth, shares, random).pieces()
        for _ in range(max(1, min(_MOST_ATTEMPTS, _EFFORT // len(graph))))
    )
    return min(attempts, key=unfairness)


class _Attempt:
    def __init__(
        self, graph: Graph, worth: Mapping[str, float], shares: Sequence[float], random: Random
    ) -> None:
        self._graph, self._worth, self._random = graph, worth, random
        self._holder: dict[str, int] = {}
        # By how much each piece is above its share.
        self._surplus = [-share for share in shares]
        self._sizes = [0] * len(shares)

    def pieces(self) -> Pieces:
        self._grow()
        for _ in range(_SWEEPS):
            if not sum(map(self._trade, self._random.sample(list(self._graph), len(self._graph)))):
                break
        found: Pieces = [[] for _ in self._sizes]
        for district in self._graph:
            found[self._holder[district]].append(district)
        return found

    def _give(self, district: str, piece: int) -> None:
        if (old := self._holder.get(district)) is not None:
            self._surplus[old] -= self._worth[district]
            self._sizes[old] -= 1
        self._holder[district] = piece
        self._surplus[piece] += self._worth[district]
        self._sizes[piece] += 1

    def _grow(self) -> None:
        """Grow pieces from seeds far apart: the neediest takes the free district nearest its seed."""
        seeds = [self._random.choice(list(self._graph))]
        while len(seeds) < len(self._sizes):
            steps = steps_from(self._graph, seeds)
            # Not always the very farthest, which tends to be the tip of a peninsula.
            far = [district for district in steps if steps[district]]
            seeds.append(self._random.choice(far[-max(1, len(far) // 5) :]))
        self._random.shuffle(seeds)
        queues = [[seed] for seed in seeds]
        growing = list(range(len(seeds)))
        for piece, seed in enumerate(seeds):
            self._give(seed, piece)
            queues[piece] = list(self._graph[seed])
        while growing:
            piece = min(growing, key=lambda n: self._surplus[n] + _SIZE * self._sizes[n])
            if not queues[piece]:
                growing.remove(piece)
            elif (district := queues[piece].pop(0)) not in self._holder:
                self._give(district, piece)
                queues[piece] += [r for r in self._graph[district] if r not in self._holder]

    def _trade(self, district: str) -> bool:
        """Hand the district to a neighbouring piece if that evens things out."""
        giver, worth = self._holder[district], self._worth[district]
        around = [self._holder[other] for other in self._graph[district]]

        def gain(taker: int) -> float:
            return (
                worth * (self._surplus[giver] - self._surplus[taker] - worth)
                + _SIZE**2 * (self._sizes[giver] - self._sizes[taker] - 1)
                + _BORDER * (around.count(taker) - around.count(giver))
            )

        taker = max((piece for piece in around if piece != giver), key=gain, default=None)
        if taker is None or gain(taker) <= 1e-9 or not self._can_spare(district):
            return False
        self._give(district, taker)
        return True

    def _can_spare(self, district: str) -> bool:
        """Return whether its piece stays in one part without it."""
        piece = self._holder[district]
        apart = {other for other in self._graph[district] if self._holder[other] == piece}
        if not apart:
            return False
        queue = [apart.pop()]
        seen = {district, *queue}
        for here in queue:
            if not apart:
                break
            fresh = [r for r in self._graph[here] if self._holder[r] == piece and r not in seen]
            seen.update(fresh)
            apart.difference_update(fresh)
            queue += fresh
        return not apart
