"""Edits along real borders: painting provinces into a region, and splitting regions by them."""

from collections import defaultdict
from collections.abc import Collection, Mapping, MutableMapping, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
import shapely
from msgspec.structs import replace

from marchland.geometry.array_types import Indices
from marchland.geometry.edits.divide_by_cells import (
    Division,
    Holding,
    divide_by_cells,
    holdings_of,
    within_cells,
)
from marchland.geometry.shapes import Shape, polygons_of
from marchland.geometry.topology.faces import coverage_union
from marchland.mapping.atlas.province_groups import Granularity
from marchland.mapping.atlas.real_provinces import RealProvinces, place_names_in
from marchland.mapping.edits.point_shares import points_after_giving, with_a_point_each
from marchland.mapping.edits.region_edits import ids_from_names
from marchland.mapping.edits.result import (
    Edit,
    edit_with_regions,
    edit_with_splits,
    fresh_id,
    indices_of,
)
from marchland.mapping.edits.update_references import links_from_same_shores
from marchland.mapping.model import MAX_POINTS, Map, Region
from marchland.mapping.region_numbers import merged_numbers
from marchland.problems import EditError
from marchland.text import slug

# A scrap is less than these shares of its province and of its region.
_SCRAP_OF_PROVINCE, _SCRAP_OF_REGION = 0.25, 0.03
# Land that painting cuts off, such as Bremen, goes along if it is under so many tolerances across.
_SPECK = 4


class _Piece(NamedTuple):
    """A piece of the region `source`, with its share of the points and numbers."""

    region: Region
    source: str
    label: int
    people: float


def paint_provinces(
    map_: Map,
    real: RealProvinces,
    provinces: Collection[int],
    into: str | None = None,
    renames: bool = False,
    remainders: MutableMapping[Shape, float] | None = None,
) -> Edit:
    """Give the land of real provinces to the region `into`, or to a new one.

    A new region gets a true name, and with `renames` so does `into`. So does a region that loses
    the place that it was named after. `remainders` carries the fractions of points from one call
    to the next, so that many small strokes move as many points as one large one.
    """
    painted, ground = real.cells_of(provinces), _ground_of(map_)
    touched = map_.tree.query(real.cells.polygons[painted], "intersects")[1].tolist()
    givers = sorted(
        set(touched).intersection(ground) - set(indices_of(map_, [into] if into else []))
    )
    labels = np.zeros(len(real.numbers), dtype=np.intp)
    labels[painted] = 1
    holdings = holdings_of(map_.shapes, givers, ground, real.cells)
    giving = {it.shape_index for it in holdings if labels[it.cells].any()}
    holdings = [_without_scraps(it, real, labels) for it in holdings if it.shape_index in giving]
    division = divide_by_cells(map_.shapes, holdings, real.cells, labels)
    for index in [index for index, found in division.labels.items() if len(found) == 2]:
        by_label = dict(zip(division.labels[index], division.pieces[index], strict=True))
        # The first piece keeps the region's identity.
        both = _without_specks(by_label[0], by_label[1], real.cells.tolerance)
        division.labels[index], division.pieces[index] = [0, 1][-len(both) :], both
    split, pieces = _split(map_, real, division)
    given = sorted((it for it in pieces if it.label), key=lambda piece: -piece.region.shape.area)
    if not given:
        if into:
            return Edit(map_, made=(into,))
        raise EditError("The map has no land there to make a region of.")
    kept = {it.source: it for it in pieces if not it.label}
    taker = _joined(split, [*([split.by_id[into]] if into else []), *(it.region for it in given)])
    left = {id_: piece.region for id_, piece in kept.items()}
    gone = {it.source for it in given} - kept.keys()
    if not into or renames:
        names = [it.title for it in map_.regions if it.id not in {into, *gone, *kept}]
        taker = replace(taker, name=real.names_for([taker.shape], names)[0] or taker.name)
    # When Lviv is painted out of “Lviv”, the rest must be called something else.
    moved = {slug(name, "region") for name in (taker.name, *place_names_in(provinces, real.year))}
    for id_ in [id_ for id_, it in left.items() if moved.intersection(_namesakes(it))]:
        names = [it.title for it in (*map_.regions, *left.values(), taker)]
        name = real.names_for([left[id_].shape], names)[0]
        left[id_] = replace(left[id_], name=name or left[id_].name)
    if not into:
        taker = replace(taker, id=fresh_id("new", split.by_id), kind="land", label=None)
    taker = _with_true_terrain(real, taker, map_.by_id[into or given[0].source])
    left = {id_: _with_true_terrain(real, it, map_.by_id[id_]) for id_, it in left.items()}
    remainders = {} if remainders is None else remainders
    points, exact = _painted_points(map_, given, kept, into, taker.id, remainders)
    taker = replace(taker, points=points[taker.id])
    left = {id_: replace(it, points=points[id_]) for id_, it in left.items()}
    remainders.update({it.shape: exact[it.id] - it.points for it in (taker, *left.values())})
    successors: dict[str, tuple[str, ...]] = dict.fromkeys(sorted(gone), (taker.id,))

    def rank(piece: _Piece) -> tuple[float, float]:
        return real.largest_town_in(piece.region.shape), piece.people

    # Units stand in their region's largest town.
    moves = {
        it.source: taker.id
        for it in given
        if it.source in kept and rank(it) > rank(kept[it.source])
    }
    if not into and (main := given[0].source) in kept:
        # As in a split, the new region has the same owner.
        successors[main] = (taker.id, main) if moves.pop(main, None) else (main, taker.id)
    used = {it.region.id for it in pieces} | {into}
    changed = {it.id: it for it in split.regions if it.id not in used} | left | {taker.id: taker}
    holders = {it.source: (*([it.source] if it.source in kept else []), taker.id) for it in given}
    return _finished(map_, changed, successors, holders, (taker.id,), moves)


def _painted_points(
    map_: Map,
    given: Sequence[_Piece],
    kept: Mapping[str, _Piece],
    into: str | None,
    taker: str,
    remainders: Mapping[Shape, float],
) -> tuple[dict[str, int], dict[str, float]]:
    """Return the whole and the exact points of the taker, and of what is left of the givers."""

    def worth(region: Region) -> float:
        return region.points + remainders.get(region.shape, 0)

    points = {taker: map_.by_id[into].points if into else 0}
    exact = {taker: worth(map_.by_id[into]) if into else 0}
    for piece in given:
        source = map_.by_id[piece.source]
        if rest := kept.get(source.id):
            points[source.id] = source.points
            exact[source.id] = worth(source) * rest.people / (rest.people + piece.people)
        else:
            points[taker] += source.points
        exact[taker] += worth(source) - exact.get(source.id, 0)
    points = points_after_giving(points, exact, taker)
    if not into:
        points |= with_a_point_each({id_: it for id_, it in points.items() if it or id_ == taker})
        if all(it.region.kind != "land" for it in given):
            points[taker] = points[taker] or 1
    points[taker] = min(MAX_POINTS, points[taker])
    return points, exact


def split_along_borders(
    map_: Map, real: RealProvinces, ids: Collection[str], granularity: Granularity
) -> Edit:
    """Divide land anew into its countries, its provinces or about a number of groups, with true names.

    A region's units go to the new region that has most of its land.
    """
    ground = _ground_of(map_)
    if not (indices := sorted(set(indices_of(map_, ids)).intersection(ground))):
        raise EditError("Click the land to split.")
    if any(map_.regions[index].kind == "land" for index in indices):
        indices = [index for index in indices if map_.regions[index].kind == "land"]
    if not (holdings := holdings_of(map_.shapes, indices, ground, real.cells)):
        raise EditError("There is no real land there.")
    land = coverage_union(it.polygon for it in holdings)
    held = set(real.numbers[np.concatenate([it.cells for it in holdings])].tolist())
    labels = np.full(len(real.numbers), -1)
    for label, group in enumerate(
        real.groups_of(held & real.provinces_in(land).keys() or held, granularity)
    ):
        labels[real.cells_of(group)] = label
    holdings = [within_cells(it, np.flatnonzero(labels >= 0), real.cells) for it in holdings]
    split, pieces = _split(map_, real, divide_by_cells(map_.shapes, holdings, real.cells, labels))
    groups = defaultdict(list)
    # A region's largest piece has its id, and those come first.
    for piece in sorted(pieces, key=lambda it: (it.region.id != it.source, -it.region.shape.area)):
        groups[piece.label].append(piece)
    sources = {piece.source for piece in pieces}
    if len(groups) == len(pieces) == len(sources):
        whole = "one country" if granularity == "countries" else "one province"
        raise EditError(
            f"{pieces[0].region.title} is all {whole}, or nearly."
            if len(pieces) == 1
            else "These regions already follow those borders."
        )
    made = {label: _joined(split, [it.region for it in group]) for label, group in groups.items()}
    reshaped = [
        label
        for label, (first, *more) in groups.items()
        if more or sum(it.source == first.source for it in pieces) > 1
    ]
    taken = [it.title for it in map_.regions if it.id not in sources]
    taken += [made[label].title for label in made if label not in reshaped]
    for label, name in zip(
        reshaped, real.names_for([made[it].shape for it in reshaped], taken), strict=True
    ):
        region = replace(made[label], name=name or made[label].name)
        made[label] = _with_true_terrain(real, region, map_.by_id[groups[label][0].source])
    worthy = {
        label: made[label].points
        for label, group in groups.items()
        if any(map_.by_id[it.source].points for it in group)
    }
    for label, points in with_a_point_each(worthy).items():
        made[label] = replace(made[label], points=points)
    successors: dict[str, tuple[str, ...]] = defaultdict(tuple)
    holders: dict[str, tuple[str, ...]] = defaultdict(tuple)
    for piece in pieces:
        holders[piece.source] += (made[piece.label].id,)
        if piece.region.id == piece.source or piece is groups[piece.label][0]:
            successors[piece.source] += (made[piece.label].id,)
    used = {it.region.id for it in pieces}
    changed = {
        it.id: it for it in (*(r for r in split.regions if r.id not in used), *made.values())
    }
    return _finished(map_, changed, dict(successors), holders, tuple(it.id for it in made.values()))


def _namesakes(region: Region) -> list[str]:
    """Return the places that a region is named after: two for “Austria and Bohemia”."""
    return [slug(name, "") for name in (region.name, *region.name.split(" and "))]


def _with_true_terrain(real: RealProvinces, region: Region, source: Region) -> Region:
    """Return the region with its real terrain, unless its source had one of the map maker's own."""
    if source.terrain and source.terrain == real.terrain_of(source.shape):
        return replace(region, terrain=real.terrain_of(region.shape))
    return region


def _ground_of(map_: Map) -> list[int]:
    return [index for index, region in enumerate(map_.regions) if not region.is_water]


def _without_scraps(holding: Holding, real: RealProvinces, is_painted: Indices) -> Holding:
    """Return a holding without the corners of unpainted provinces that painting would cut off."""
    cells, is_left = holding.cells, is_painted[holding.cells] == 0
    if is_left.all() or not is_left.any():
        return holding
    polygons = real.cells.polygons[cells]
    areas = shapely.area(shapely.intersection(polygons[is_left], holding.polygon))
    is_main = is_left.copy()
    is_main[is_left] = (areas > _SCRAP_OF_PROVINCE * shapely.area(polygons[is_left])) | (
        areas > _SCRAP_OF_REGION * holding.polygon.area
    )
    attached = shapely.STRtree(polygons).query(polygons[is_main], "intersects")[1]
    return within_cells(holding, np.concatenate([cells[~is_left], cells[attached]]), real.cells)


def _without_specks(rest: Shape, painted: Shape, tolerance: float) -> list[Shape]:
    """Return the rest of a region, if more than specks is left, and the painted part with the specks."""
    if rest.area < min(_SCRAP_OF_REGION * painted.area, (2 * tolerance) ** 2):
        return [coverage_union([*polygons_of(painted), *polygons_of(rest)])]
    main, *others = sorted(polygons_of(rest), key=lambda part: -part.area)
    specks = [
        it
        for it in others
        if it.area < (_SPECK * tolerance) ** 2 and it.intersection(painted).length
    ]
    if not specks:
        return [rest, painted]
    kept = [main, *(it for it in others if it not in specks)]
    return [coverage_union(kept), coverage_union([*polygons_of(painted), *specks])]


def _split(map_: Map, real: RealProvinces, division: Division) -> tuple[Map, list[_Piece]]:
    """Return the map with each piece as a region, and those pieces."""
    people_in = cache(real.people_in)
    edit = edit_with_splits(map_, division.pieces, people_in)
    pieces = []
    for index, labels in division.labels.items():
        source = map_.regions[index].id
        for id_, label in zip(edit.successors.get(source, (source,)), labels, strict=True):
            region = edit.map.by_id[id_]
            pieces.append(
                _Piece(region, source, label, people_in(region.shape) if labels[1:] else 0)
            )
    return edit.map, pieces


def _joined(map_: Map, regions: Sequence[Region]) -> Region:
    """Return the first region with the land, the points and the amounts of them all."""
    if len(regions) == 1:
        return regions[0]
    return replace(
        regions[0],
        shape=coverage_union(part for it in regions for part in polygons_of(it.shape)),
        points=min(MAX_POINTS, sum(it.points for it in regions)),
        numbers=merged_numbers(map_, regions),
    )


def _finished(
    map_: Map,
    regions: Mapping[str, Region],
    successors: Mapping[str, tuple[str, ...]],
    holders: Mapping[str, tuple[str, ...]],
    made: tuple[str, ...],
    unit_moves: Mapping[str, str] = {},
) -> Edit:
    """Return the edit that leaves these regions, old ones first. `holders` have each one's old land."""
    ordered = [regions[id_] for id_ in map_.by_id if id_ in regions]
    ordered += [region for id_, region in regions.items() if id_ not in map_.by_id]
    joined = replace(map_, regions=tuple(ordered))
    edit = edit_with_regions(map_, joined.regions, successors, made)
    edit = edit._replace(map=replace(edit.map, links=links_from_same_shores(map_, joined, holders)))
    # Ids suit the names that were given, so that no `lombardy` is Venetia.
    named = [
        it.id for it in ordered if it.id not in map_.by_id or it.name != map_.by_id[it.id].name
    ]
    renaming = ids_from_names(edit.map, named)
    ids = {old: new for old, (new,) in renaming.successors.items()}

    def renamed(old: Sequence[str]) -> tuple[str, ...]:
        return tuple(ids.get(id_, id_) for id_ in old)

    heirs = {id_: (id_,) for id_ in ids if id_ in map_.by_id} | dict(successors)
    return Edit(
        renaming.map,
        {id_: renamed(each) for id_, each in heirs.items()},
        renamed(made),
        {ids.get(old, old): ids.get(new, new) for old, new in unit_moves.items()},
    )
