"""Splits one shape of a coverage, islands and all, into pieces of equal area."""

import math
from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import numpy as np
import shapely
from shapely.affinity import translate

from marchland.geometry.edits.move_without_crossing import MoveLimits
from marchland.geometry.edits.pieces import ShapePieces, finish_edit
from marchland.geometry.edits.simplify_smooth_roughen import filter_borders, roughen
from marchland.geometry.noise import seeded_generator
from marchland.geometry.partition.border_optimiser import OptimiserSettings, optimise_borders
from marchland.geometry.partition.equal_area import ExtraWeight, divide_equally, holding_pieces
from marchland.geometry.partition.patches import inner_borders, junctions_of
from marchland.geometry.shapes import GRID, Seam, Shape, as_array, polygons_of
from marchland.geometry.topology.faces import coverage_union, faces_around, faces_by_owner
from marchland.geometry.topology.frame import frame_of
from marchland.problems import EditError

SMALLEST_PIECE = (30 * GRID) ** 2
# An island stays whole, or keeps to itself, if that puts no piece further than this from the mean.
_LEEWAY = 0.1


class _Attachment(NamedTuple):
    """Polygons that will go with a piece of a larger landmass, and where their weight counts on it."""

    extra_weight: ExtraWeight
    polygons: list[Shape]


def split(
    coverage: Sequence[Shape], index: int, count: int, natural: bool, seed: int, seam: Seam = None
) -> ShapePieces:
    """Split the shape at `index` into `count` pieces. With `natural`, roughen the new borders."""
    shapes = as_array(coverage)
    too_small = EditError(f"The region is too small or too thin to split into {count} pieces.")
    if shapes[index].area < count * SMALLEST_PIECE:
        raise too_small
    plan = _plan_pieces(coverage, index, count, seed, seam)
    patches = [patch for group in plan for patch in group]
    group_of = [number for number, group in enumerate(plan) for _ in group]
    lines = inner_borders(patches)
    # The plan was rounded alone. Rounding it again with the neighbours gives them its new corners.
    indices, faces = faces_around(
        shapes, lines, shapely.union(lines, shapes[index].point_on_surface())
    )
    own = [face for face in faces if face.owner == index]
    nearest = shapely.STRtree(patches).query_nearest(
        [face.inside for face in own], all_matches=False
    )
    groups = defaultdict(list)
    for face, patch in zip(own, nearest[1].tolist(), strict=True):
        groups[group_of[patch]].append(face.polygon)
    if len(groups) != count:
        raise too_small
    owned = faces_by_owner(faces)
    pieces = {other: [coverage_union(owned[other])] for other in indices}
    pieces[index] = list(map(coverage_union, groups.values()))
    if natural:
        pieces[index] = _roughen_pieces(pieces[index], seed)
    pieces[index].sort(key=lambda piece: -piece.area)
    return finish_edit(shapes, pieces)


def _roughen_pieces(pieces: list[Shape], seed: int) -> list[Shape]:
    border_filter = partial(roughen, seed=seed)
    changed = filter_borders(
        pieces, lambda sides: len(sides) == 2, border_filter, 0.45, MoveLimits(frame_of([]))
    )
    return [changed.get(number, piece) for number, piece in enumerate(pieces)]


def _plan_pieces(
    coverage: Sequence[Shape], index: int, count: int, seed: int, seam: Seam
) -> list[list[Shape]]:
    """Return the polygons of each piece.

    Each landmass, smallest first, makes what pieces it can and hands the rest to the nearest larger.
    """
    parts = sorted(polygons_of(coverage[index]), key=lambda part: part.area)
    shapely.prepare(parts)
    random, junctions = seeded_generator(seed), junctions_of(coverage)
    mean = coverage[index].area / count
    settings = OptimiserSettings(min_length=math.sqrt(mean) / 14, reach=0.07, inertia=0.8)
    attachments: defaultdict[int, list[_Attachment]] = defaultdict(list)
    plan: list[list[Shape]] = []
    area_left = coverage[index].area
    for number, part in enumerate(parts):
        extra_weights = [attachment.extra_weight for attachment in attachments[number]]
        weight = part.area + sum(extra_weight.area for extra_weight in extra_weights)
        own, hands_on = count - len(plan), False
        if number < len(parts) - 1:
            own, hands_on = _share(weight, part.area, area_left, count - len(plan), mean)
        if hands_on:
            host, here, there = _crossing(parts, number, seam)
            # The piece that is handed on is short of what it will get on the other side.
            extra_weights.append(
                ExtraWeight(here, (own + 1) * area_left / (count - len(plan)) - weight)
            )
        pieces = divide_equally(part, own + hands_on, extra_weights, random)
        if not pieces:
            return [[coverage[index]]]
        tidy = optimise_borders(part, pieces, junctions, settings)
        # Optimising may move a border past the point where an island weighs, so each keeps its piece.
        successors = shapely.STRtree(tidy).nearest(shapely.point_on_surface(pieces)).tolist()
        held = [successors[holder] for holder in holding_pieces(pieces, extra_weights)]
        groups = [[piece] for piece in tidy]
        for attachment, holder in zip(attachments[number], held, strict=False):
            groups[holder] += attachment.polygons
        if hands_on:
            polygons = groups.pop(held[-1])
            attachments[host].append(
                _Attachment(ExtraWeight(there, sum(patch.area for patch in polygons)), polygons)
            )
        plan += groups
        area_left -= sum(patch.area for group in groups for patch in group)
    return plan


def _share(
    weight: float, area: float, area_left: float, pieces_left: int, mean: float
) -> tuple[int, bool]:
    """Return how many pieces a landmass of `area` makes with its islands, and whether area is left over."""
    whole = min(round(weight / mean), pieces_left - 1)
    if whole:
        sizes = weight / whole, (area_left - weight) / (pieces_left - whole)
        if all(abs(size / mean - 1) <= _LEEWAY for size in sizes):
            return whole, False
        # Cutting up an islet would even out nothing.
        if area < mean / 4 and weight > mean * (1 - _LEEWAY):
            return 1, False
    return min(int(weight * pieces_left / area_left), pieces_left - 1), True


def _crossing(parts: Sequence[Shape], number: int, seam: Seam) -> tuple[int, Shape, Shape]:
    """Return the nearest of the later `parts`, and the two ends of the shortest way there."""
    later = as_array(parts[number + 1 :])
    found = []
    for shift in (0, seam[0] - seam[1], seam[1] - seam[0]) if seam else (0,):
        part = translate(parts[number], shift)
        at_least = shapely.distance(part.envelope, shapely.envelope(later))
        bound = shapely.shortest_line(later[at_least.argmin()], part).length
        near = np.flatnonzero(at_least <= bound + GRID)
        for host, way in zip(near.tolist(), shapely.shortest_line(later[near], part), strict=True):
            found.append((way.length, host, shift, way))
    _, host, shift, way = min(found, key=lambda crossing: crossing[0])
    there, (x, y) = way.coords
    return number + 1 + host, shapely.Point(x - shift, y), shapely.Point(there)
