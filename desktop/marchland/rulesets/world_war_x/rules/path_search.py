"""Paths of an exact length that visit no square twice."""

from collections.abc import Callable, Mapping
from types import MappingProxyType

from marchland.mapping.graph import Graph

Path = tuple[str, ...]
# The steps that it takes to enter a square, where that is more than one.
StepCosts = Mapping[str, int]
_LEVEL: StepCosts = MappingProxyType({})


def path_steps(path: Path, costs: StepCosts) -> int:
    return sum(costs.get(square, 1) for square in path) if costs else len(path)


def shortest_paths(
    graph: Graph, start: str, most: int, may_cross: Callable[[str], bool], costs: StepCosts = _LEVEL
) -> dict[str, Path]:
    """Return a shortest path to each square within `most` steps. Paths leave out `start`."""
    paths: dict[str, Path] = {start: ()}
    # A square costs the same from every side, so the first way found to it is a shortest.
    by_distance: list[list[str]] = [[start], *([] for _ in range(most))]
    for distance, squares in enumerate(by_distance[:-1]):
        for square in squares:
            for other in graph[square] if square == start or may_cross(square) else ():
                if other not in paths and (total := distance + costs.get(other, 1)) <= most:
                    paths[other] = (*paths[square], other)
                    by_distance[total].append(other)
    del paths[start]
    return paths


def exact_paths(
    graph: Graph,
    start: str,
    steps: int,
    may_cross: Callable[[str], bool],
    costs: StepCosts = _LEVEL,
) -> dict[str, Path]:
    """Return a path of exactly `steps` to each square that has one. Paths leave out `start`.

    Trying every path takes the number of neighbours to the power of `steps`. This is Monien's
    method instead: keep one path to each square for each length, and look for another only when a
    later step needs a square that it uses. The work grows in line with the borders in reach.
    """
    # The squares that a walk can reach in so many steps, if it may cross itself.
    layers: list[dict[str, None]] = [{} for _ in range(steps + 1)]
    crossable: list[dict[str, None]] = [{start: None}]
    for taken in range(steps):
        for square in {to: None for at in crossable[-1] for to in graph[at] if to != start}:
            if (total := taken + costs.get(square, 1)) <= steps:
                layers[total][square] = None
        crossable.append({square: None for square in layers[taken + 1] if may_cross(square)})
    known: dict[tuple[str, int, frozenset[str]], Path | None] = {}

    def avoiding(goal: str, length: int, banned: frozenset[str]) -> Path | None:
        """Bans only the squares that are in the way, so that many callers share one answer."""
        blocked = frozenset[str]()
        while path := witness(goal, length, blocked):
            clash = next((square for square in path if square in banned), None)
            if clash is None:
                return path
            blocked |= {clash}
        return None

    def witness(goal: str, length: int, blocked: frozenset[str]) -> Path | None:
        if not (earlier := length - costs.get(goal, 1)):
            return (goal,)
        if (key := (goal, length, blocked)) not in known:
            banned = blocked | {goal}
            heads = (
                avoiding(before, earlier, banned)
                for before in graph[goal]
                if before in crossable[earlier] and before not in blocked
            )
            known[key] = next(((*head, goal) for head in heads if head), None)
        return known[key]

    return {goal: path for goal in layers[-1] if (path := witness(goal, steps, frozenset()))}
