"""The graph of neighbouring regions: distances and connected components."""

from collections.abc import Iterable, Mapping, Sequence

from marchland.mapping.model import Kind, Map

Graph = Mapping[str, Sequence[str]]


def graph_of(map_: Map, *kinds: Kind) -> dict[str, tuple[str, ...]]:
    """Return the neighbours among regions of the given kinds only."""
    kept = {region.id for region in map_.regions if region.kind in kinds}
    return {
        region: tuple(other for other in others if other in kept)
        for region, others in map_.neighbours.items()
        if region in kept
    }


def steps_from(graph: Graph, sources: Iterable[str]) -> dict[str, int]:
    """Return the fewest steps from any of `sources` to each region that can be reached, nearest first."""
    steps = dict.fromkeys(sources, 0)
    queue = list(steps)
    for region in queue:
        for other in graph[region]:
            if other not in steps:
                steps[other] = steps[region] + 1
                queue.append(other)
    return steps


def components(graph: Graph) -> list[list[str]]:
    """Return the groups of regions that can reach each other, largest first."""
    groups: list[list[str]] = []
    seen: set[str] = set()
    for region in graph:
        if region not in seen:
            groups.append(list(steps_from(graph, [region])))
            seen.update(groups[-1])
    return sorted(groups, key=len, reverse=True)
