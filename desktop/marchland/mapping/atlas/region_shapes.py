"""Turns groups of provinces into a coverage that is simple enough to play on."""

import math
from collections.abc import Sequence
from contextlib import suppress

import numpy as np
import shapely

from marchland.geometry.partition.patches import shared_lengths
from marchland.geometry.partition.split_shape import split
from marchland.geometry.repair.coverage_repair import repair_coverage
from marchland.geometry.shapes import Shape, as_array
from marchland.geometry.topology.faces import coverage_union, faces_by_owner, faces_of
from marchland.mapping.atlas import data
from marchland.mapping.atlas.projected_provinces import ProjectedProvinces
from marchland.mapping.atlas.province_groups import ProvinceGroup
from marchland.problems import EditError

# In map units, on a map whose regions are large.
_TOLERANCE = 2.4
_POND = 260
_EXCLAVE = 150
# Within one country, an exclave goes if it is less than this share of a usual region.
_INNER_EXCLAVE = 0.2


def group_shapes(
    projected: ProjectedProvinces, groups: Sequence[ProvinceGroup]
) -> list[list[Shape]]:
    """Return the shapes of each group's regions. A group of only tiny islands has none."""
    wholes = as_array(
        data.union_of(projected.shapes[n] for n in group.provinces) for group in groups
    )
    faces = faces_of(wholes, range(len(groups)), projected.extent.frame.boundary)
    polygons = [face.polygon for face in faces]
    usual = np.median(shapely.area(wholes) / [group.pieces for group in groups])
    fineness = min(1, math.sqrt(usual) / 70)
    owners = _without_specks(polygons, [face.owner for face in faces], fineness**2)
    countries = [
        {data.provinces(projected.year)[n].country for n in group.provinces} for group in groups
    ]
    owners = _without_exclaves(polygons, owners, countries, float(usual) * _INNER_EXCLAVE)
    owned = faces_by_owner(face._replace(owner=n) for face, n in zip(faces, owners, strict=True))
    present = [index for index in range(len(groups)) if owned[index]]
    # With the water in the coverage, no coast is simplified across another or off the frame.
    simple = shapely.coverage_simplify(
        as_array(coverage_union(owned[index]) for index in (*present, None) if owned[index]),
        _TOLERANCE * fineness,
        simplify_boundary=False,
    )
    shapes = repair_coverage(list(simple[: len(present)]))
    sources = list(present)
    for position, index in enumerate(present):
        if groups[index].pieces > 1:
            extra = _divide(shapes, position, groups[index].pieces)
            shapes += extra
            sources += [index] * len(extra)
    pieces: list[list[Shape]] = [[] for _ in groups]
    for index, shape in zip(sources, shapes, strict=True):
        if not shape.is_empty:
            pieces[index].append(shape)
    return pieces


def _without_specks(
    polygons: list[Shape], owners: list[int | None], scale: float
) -> list[int | None]:
    """Return the owners with ponds and small exclaves given to the land that surrounds most of them."""
    shared, areas = shared_lengths(polygons), shapely.area(as_array(polygons)).tolist()
    order = sorted(range(len(polygons)), key=lambda index: -areas[index])
    seen: set[int | None] = {None}
    for index in order:
        is_main = owners[index] not in seen
        seen.add(owners[index])
        if not is_main and areas[index] < scale * (_POND if owners[index] is None else _EXCLAVE):
            around = {
                other: length
                for other, length in shared[index].items()
                if owners[other] is not None
                and (owners[index] is None or areas[other] > areas[index])
            }
            if around:
                owners[index] = owners[max(around, key=around.__getitem__)]
    return owners


def _without_exclaves(
    polygons: list[Shape], owners: list[int | None], countries: list[set[str]], least: float
) -> list[int | None]:
    shared, seen = shared_lengths(polygons), set()
    for index in sorted(range(len(polygons)), key=lambda index: -polygons[index].area):
        owner = owners[index]
        around = {owners[other]: length for other, length in shared[index].items()}
        if (
            owner is not None
            and owner in seen
            and polygons[index].area < least
            and owner not in around
        ):
            takers = [n for n in around if n is not None and countries[n] == countries[owner]]
            if takers and None not in around:
                owners[index] = max(takers, key=around.__getitem__)
        seen.add(owner)
    return owners


def _divide(shapes: list[Shape], index: int, count: int) -> list[Shape]:
    """Split a shape. Leave the first piece and changed neighbours in `shapes`, and return the rest."""
    near = sorted(shapely.STRtree(shapes).query(shapes[index], "dwithin", distance=1).tolist())
    for seed in range(3):
        with suppress(EditError):
            pieces = split([shapes[n] for n in near], near.index(index), count, True, seed)
            for position, (first, *_) in pieces.items():
                shapes[near[position]] = first
            return pieces[near.index(index)][1:]
    return []
