"""Finds likely mistakes in a map, such as gaps, slivers and unreachable regions, and offers fixes."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import islice
from typing import NamedTuple

import numpy as np
import shapely

from marchland.geometry.seam import connected_parts
from marchland.geometry.shapes import GRID, Bounds, Shape, as_array, bounds_of
from marchland.geometry.topology.border_index import BorderIndex
from marchland.geometry.topology.gaps import gaps_in
from marchland.mapping.checks import map_warnings
from marchland.mapping.edits import quick_fixes
from marchland.mapping.edits.region_edits import change_regions
from marchland.mapping.edits.reshape import fill_gap
from marchland.mapping.edits.result import Edit
from marchland.mapping.model import Kind, Map
from marchland.problems import Problem
from marchland.text import quote_text

MOST_OF_A_KIND = 20
# In pixels, roughly, when the map fills the window.
_SHORTEST_BORDER = 4
_COUNTER_SIDE = 22


class Finding(NamedTuple):
    """A problem, with `where` to show it. `fix` is None if only the user can say what was meant."""

    problem: Problem
    where: Bounds
    fix_name: str = ""
    fix: Callable[[Map], Edit] | None = None


def lint_map(map_: Map) -> list[Finding]:
    """Return at most `MOST_OF_A_KIND` findings of each kind; the rest appear as those are fixed."""
    if not map_.regions:
        return []
    areas = map_.areas
    # A map of very many regions is played zoomed in, so the usual region sets the scale there.
    pixel = min(math.sqrt(areas.sum()) / 1000, math.sqrt(np.median(areas)) / 60)
    kinds = (
        _unreachable(map_),
        _land_without_points(map_),
        _gaps(map_, pixel),
        _slivers(map_, pixel),
        _small_regions(map_, pixel),
        _repeated_names(map_),
        _short_borders(map_, pixel),
    )
    return [finding for kind in kinds for finding in islice(kind, MOST_OF_A_KIND)]


def _warning(message: str, regions: Iterable[str]) -> Problem:
    return Problem(message, "warning", regions=tuple(regions))


def _bounds_of_regions(map_: Map, ids: Sequence[str]) -> Bounds:
    return bounds_of(map_.by_id[region].shape for region in ids) or (0, 0, 0, 0)


def _is_thin(shape: Shape, pixel: float) -> bool:
    return bool(2 * shape.area < shape.length * pixel)


def _is_small(shape: Shape, pixel: float) -> bool:
    return shape.area < (_COUNTER_SIDE * pixel) ** 2 or _is_thin(shape, pixel)


def _unreachable(map_: Map) -> Iterator[Finding]:
    for problem in map_warnings(map_):
        fix = partial(quick_fixes.link_to_nearest, ids=problem.regions)
        yield Finding(
            problem, _bounds_of_regions(map_, problem.regions), "Link to the nearest", fix
        )


def _land_without_points(map_: Map) -> Iterator[Finding]:
    """Report if most land gives no points, as after splitting a continent that had one."""
    land = [region for region in map_.regions if region.kind == "land"]
    barren = [region.id for region in land if not region.points]
    if len(barren) > max(2, len(land) / 2):
        problem = _warning(f"{len(barren)} of the {len(land)} land regions give no points.", barren)
        fix = partial(change_regions, changes={region: {"points": 1} for region in barren})
        yield Finding(problem, _bounds_of_regions(map_, barren), "Give each a point", fix)


@lru_cache(maxsize=1)
def _gaps_between(borders: BorderIndex) -> list[Shape]:
    """Return the gaps, cached: finding them is most of the work, and most edits change no shape."""
    return gaps_in(borders.shapes, borders.seam)


def _gaps(map_: Map, pixel: float) -> Iterator[Finding]:
    for gap in _gaps_between(map_.borders):
        if not (beside := quick_fixes.regions_beside(map_, gap)):
            continue
        ids = [region.id for region in beside]
        if _is_small(gap, pixel):
            problem = _warning(f"There is a small gap beside {beside[0].title}.", ids)
            yield Finding(
                problem, gap.bounds, "Fill the gap", partial(quick_fixes.close_gap, gap=gap)
            )
        else:
            inside = gap.point_on_surface()
            kind: Kind = "sea" if beside[0].kind == "sea" else "land"
            fix = partial(fill_gap, point=(inside.x, inside.y), kind=kind)
            problem = _warning(f"There is a hole in the map beside {beside[0].title}.", ids)
            yield Finding(problem, gap.bounds, "Make it a region", fix)


def _slivers(map_: Map, pixel: float) -> Iterator[Finding]:
    parts, owners = shapely.get_parts(as_array(map_.shapes), return_index=True)
    is_thin = 2 * shapely.area(parts) < shapely.length(parts) * pixel
    for index in np.unique(owners[is_thin]).tolist():
        region = map_.regions[index]
        for part in sorted(connected_parts(region.shape, map_.seam), key=shapely.area)[:-1]:
            if not _is_thin(part, pixel):
                continue
            beside = quick_fixes.regions_beside(map_, part, region)
            # An islet is meant, however small.
            if beside and (region.is_water or not all(each.is_water for each in beside)):
                message = f"{region.title} has a stray sliver beside {beside[0].title}."
                fix = partial(quick_fixes.give_to_neighbour, region_id=region.id, part=part)
                yield Finding(
                    _warning(message, [region.id]), part.bounds, "Give it to the neighbour", fix
                )


def _small_regions(map_: Map, pixel: float) -> Iterator[Finding]:
    areas, lengths = map_.areas, shapely.length(as_array(map_.shapes))
    is_small = (areas < (_COUNTER_SIDE * pixel) ** 2) | (2 * areas < lengths * pixel)
    for region in (map_.regions[index] for index in np.flatnonzero(is_small).tolist()):
        # Whoever has placed a region's label has seen how small it is.
        if region.kind != "impassable" and not region.label:
            problem = _warning(f"{region.title} is too small to hold a counter.", [region.id])
            if sum(other.kind == region.kind for other in map_.regions) > 1:
                fix = partial(quick_fixes.merge_with_neighbour, region_id=region.id)
                yield Finding(problem, region.shape.bounds, "Merge with a neighbour", fix)
            else:
                yield Finding(problem, region.shape.bounds)


def _repeated_names(map_: Map) -> Iterator[Finding]:
    named = defaultdict(list)
    for region in map_.regions:
        named[region.title.casefold()].append(region.id)
    for ids in named.values():
        if len(ids) > 1:
            problem = _warning(
                f"{len(ids)} regions are called {quote_text(map_.title_of(ids[0]))}.", ids
            )
            fix = partial(quick_fixes.number_repeated_names, ids=ids)
            yield Finding(problem, _bounds_of_regions(map_, ids), "Number them", fix)


def _short_borders(map_: Map, pixel: float) -> Iterator[Finding]:
    settled = {frozenset(pair) for pair in (*map_.blocked, *(link.between for link in map_.links))}
    pairs, lengths = map_.borders.lengths()
    for indices in pairs[lengths < _SHORTEST_BORDER * pixel].tolist():
        first, second = (map_.regions[index] for index in indices)
        pair = first.id, second.id
        if "impassable" not in (first.kind, second.kind) and frozenset(pair) not in settled:
            message = f"The border between {first.title} and {second.title} is too short to see."
            parts = shapely.get_parts(first.shape.intersection(second.shape))
            where = bounds_of(parts[shapely.length(parts) > GRID / 2]) or _bounds_of_regions(
                map_, pair
            )
            fix = partial(quick_fixes.block_border, pair=pair)
            yield Finding(_warning(message, pair), where, "Block that border", fix)
