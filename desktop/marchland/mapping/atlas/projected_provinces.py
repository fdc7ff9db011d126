"""Projects the provinces onto a map's extent."""

import math
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import shapely

from marchland.geometry.shapes import Shape
from marchland.geometry.topology.adjacency import border_lengths
from marchland.mapping.atlas import data
from marchland.mapping.atlas.area_selection import AreaSelection
from marchland.mapping.atlas.map_extent import MapExtent
from marchland.problems import MarchlandError

# From this many metres to a map unit, the coarse shapes show all that can be seen.
COARSE_SCALE = 2800
# In map units squared.
_SMALLEST_ISLAND = 45


@dataclass(frozen=True)
class ProjectedProvinces:
    """The provinces in map coordinates, all by province number.

    `playable` are those of the area, and the rest surround it. `shown` is the share of each
    province that is within the extent. `named` has the provinces of each area that was asked for.
    """

    extent: MapExtent
    shapes: dict[int, Shape]
    borders: dict[int, dict[int, float]]
    playable: frozenset[int]
    people: dict[int, float]
    shown: dict[int, float]
    year: data.Year = None
    named: tuple[frozenset[int], ...] = ()

    @cached_property
    def areas(self) -> dict[int, float]:
        return dict(
            zip(self.shapes, shapely.area(list(self.shapes.values())).tolist(), strict=True)
        )

    @cached_property
    def outlines(self) -> dict[int, Shape]:
        """Rough shapes, for measuring distances."""
        rough = shapely.simplify(list(self.shapes.values()), 3, preserve_topology=False)
        return {
            n: each or self.shapes[n].centroid for n, each in zip(self.shapes, rough, strict=True)
        }

    def connected_pieces(self, numbers: Collection[int]) -> list[list[int]]:
        """Return these provinces in sets that hang together by land, the largest first."""
        left, pieces = set(numbers), []
        for start in numbers:
            if start in left:
                left.remove(start)
                pieces.append(piece := [start])
                for number in piece:
                    near = [other for other in self.borders[number] if other in left]
                    left.difference_update(near)
                    piece.extend(near)
        return sorted(pieces, key=lambda piece: -sum(self.areas[number] for number in piece))


def project_provinces(selection: AreaSelection, sunk: Collection[int] = ()) -> ProjectedProvinces:
    """Project and clip the provinces. Those in `sunk` are left under water."""
    extent, year = selection.extent, selection.year
    source = data.province_shapes(year, coarse=extent.projection.scale > COARSE_SCALE)
    parts, owner_array = extent.project_shapes(source)
    owners: list[int] = owner_array.tolist()
    lengths = border_lengths(list(parts)) if owners else {}
    landmass = _landmasses(len(parts), list(lengths))
    areas = np.bincount(landmass, shapely.area(parts))[landmass] if owners else np.zeros(0)
    is_inside = np.isin(owner_array, list(selection.provinces))
    # On a map of atolls, specks are all there is.
    kept = areas >= min(_SMALLEST_ISLAND, areas[is_inside].max(initial=0) / 20)
    kept &= ~np.isin(owner_array, list(sunk))
    pieces = defaultdict(list)
    for index in np.flatnonzero(kept).tolist():
        pieces[owners[index]].append(parts[index])
    shapes: dict[int, Shape] = {n: shapely.MultiPolygon(pieces[n]) for n in sorted(pieces)}
    borders: dict[int, dict[int, float]] = {number: {} for number in shapes}
    for (first, second), length in lengths.items():
        one, other = owners[first], owners[second]
        if kept[first] and kept[second] and one != other:
            borders[one][other] = borders[other][one] = borders[one].get(other, 0) + length
    playable = selection.provinces & shapes.keys()
    if sum(shapes[number].area for number in playable) < _SMALLEST_ISLAND * 20:
        raise MarchlandError("There is too little land there for a map. Choose a closer view.")
    shown = {n: _share(shapes[n], source[n], extent) for n in shapes}
    people = {n: data.provinces(year)[n].people * share for n, share in shown.items()}
    return ProjectedProvinces(
        extent, shapes, borders, frozenset(playable), people, shown, year, selection.named
    )


def _share(shown: Shape, whole: Shape, extent: MapExtent) -> float:
    """Return roughly how much of a province is within the extent."""
    left, top, right, bottom = shown.bounds
    if min(left, top, extent.width - right, extent.height - bottom) > 1:
        return 1
    area = whole.area * math.cos(math.radians(whole.centroid.y)) * extent.units(111.2) ** 2
    return float(min(1, shown.area / area))


def _landmasses(count: int, pairs: list[tuple[int, int]]) -> list[int]:
    """Return, for each polygon, the number of one polygon that stands for all it is joined to."""
    leaders = list(range(count))

    def leader(index: int) -> int:
        while leaders[index] != index:
            leaders[index] = index = leaders[leaders[index]]
        return index

    for first, second in pairs:
        leaders[leader(first)] = leader(second)
    return [leader(index) for index in range(count)]
