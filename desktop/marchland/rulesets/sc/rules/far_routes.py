"""Routes that take several turns."""

from collections.abc import Iterator, Sequence

from marchland.rulesets.sc.actions import Path
from marchland.rulesets.sc.rules.board import Board

# A path for each turn. The first is for the present turn, and is empty if the units have moved.
Legs = tuple[Path, ...]


def far_routes(board: Board, units: Sequence[int]) -> dict[str, Legs]:
    """Return the quickest route to each region for units of one kind that keep together.

    Routes go round enemies, but may end among them. Troops keep to the land, and flyers spend
    each night on their own side's.
    """
    static, first = board.static, board.state.units[units[0]]
    kinds = board.types_among(units)
    graph = {"land": static.land, "sea": static.sea, "air": static.land_and_sea}[kinds[0].kind]
    if first.region not in graph:
        return {}
    flies, player = kinds[0].kind == "air", first.owner
    closed = frozenset[str]().union(*(static.closed[kind.id] for kind in kinds))
    hostile = {region for region in board.stacks if board.enemies(region, player)}
    halts = hostile if flies else hostile.union(static.effects.stops)

    def legs_from(start: str, steps: int) -> Iterator[Path]:
        seen, frontier = {start}, list[Path]([()])
        for _ in range(steps):
            before, frontier = frontier, []
            for path in before:
                for there in graph[path[-1] if path else start]:
                    if there in seen or there in closed:
                        continue
                    seen.add(there)
                    if there not in halts:
                        frontier.append((*path, there))
                    if not flies or there in hostile or board.is_friendly(there, player):
                        yield (*path, there)

    found: dict[str, Legs] = {first.region: ((),)}
    found |= {leg[-1]: (leg,) for leg in legs_from(first.region, min(map(board.steps_left, units)))}
    latest, pace = dict(found), min(kind.move for kind in kinds)
    while latest:
        reached: dict[str, Legs] = {}
        # The farthest camps come first, so that of equal routes the one that sets off fastest wins.
        for camp, legs in reversed(latest.items()):
            for leg in () if camp in hostile else legs_from(camp, pace):
                end, route = leg[-1], (*legs, leg)
                if end not in found and (
                    end not in reached or _steps(route) < _steps(reached[end])
                ):
                    reached[end] = route
        found |= reached
        latest = dict(sorted(reached.items(), key=lambda item: _steps(item[1])))
    del found[first.region]
    return found


def _steps(legs: Legs) -> int:
    return sum(map(len, legs))
