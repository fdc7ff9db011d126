"""The land that pawns move on: its graph, its coast, and straight lines across it."""

import math
from collections import defaultdict
from collections.abc import Container
from functools import cached_property

from marchland.geometry.label_anchors import anchor_of
from marchland.geometry.shapes import GRID, Point, as_array
from marchland.geometry.topology.adjacency import border_lengths, lengths_across_seam, segments_of
from marchland.mapping.graph import components, graph_of
from marchland.mapping.model import Map

# Less than the corner of a hexagon, and enough to follow a row of drawn regions.
_WIDEST_BEND = math.radians(40)


class LandGraph:
    """The land regions of a map, and how they connect."""

    def __init__(self, map_: Map) -> None:
        self.map = map_
        self.graph = graph_of(map_, "land")
        self._centres: dict[str, Point] = {}

    @cached_property
    def bodies(self) -> list[list[str]]:
        """The stretches of land that a pawn cannot leave, largest first."""
        return components(self.graph)

    @cached_property
    def mainland(self) -> frozenset[str]:
        return frozenset(self.bodies[0] if self.bodies else ())

    @cached_property
    def coast(self) -> tuple[str, ...]:
        """Where nations start: mainland beside water or the map's edge, in the map's order.

        A mainland that has neither is walled in, and starts are along the wall.
        """
        if not self.mainland:
            return ()
        regions = self.map.regions
        lengths = border_lengths(self.map.shapes, self.map.seam)
        if self.map.seam:
            across = lengths_across_seam(segments_of(as_array(self.map.shapes)), *self.map.seam)
            lengths |= {pair: length for pair, length in across.items() if pair[0] == pair[1]}

        def beside(beyond: Container[int]) -> tuple[str, ...]:
            """Return the mainland regions that touch one of `beyond`, or the map's edge."""
            inland: defaultdict[int, float] = defaultdict(float)
            for (first, second), length in lengths.items():
                inland[first] += 0 if second in beyond else length
                inland[second] += 0 if first in beyond else length
            return tuple(
                region.id
                for index, region in enumerate(regions)
                if region.id in self.mainland and region.shape.length - inland[index] > GRID / 2
            )

        water = {index for index, region in enumerate(regions) if region.is_water}
        return beside(water) or beside({i for i, r in enumerate(regions) if r.kind != "land"})

    def straight_line(self, start: str, first: str, steps: int) -> list[str]:
        """Return up to `steps` squares from `start` through `first`, keeping to that heading."""
        line, heading = [start, first], self._heading(start, first)
        while len(line) <= steps:
            bends = {
                other: abs(math.remainder(self._heading(line[-1], other) - heading, math.tau))
                for other in self.graph[line[-1]]
                if other not in line
            }
            if min(bends.values(), default=math.pi) > _WIDEST_BEND:
                break
            line.append(min(bends, key=bends.__getitem__))
        return line[1:]

    def _heading(self, origin: str, goal: str) -> float:
        for region in (origin, goal):
            # Not the region's own anchor: moving a label must not change the game.
            if region not in self._centres:
                self._centres[region] = anchor_of(self.map.by_id[region].shape).point
        here = self._centres[origin]
        there = self.map.nearest_repetition(self._centres[goal], here)
        return math.atan2(there[1] - here[1], there[0] - here[0])
