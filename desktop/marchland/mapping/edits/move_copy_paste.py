"""Edits of whole regions: move, scale, rotate, copy and paste."""

import math
from collections import Counter
from collections.abc import Callable, Collection, Sequence

import numpy as np
import shapely
from msgspec.structs import replace
from shapely.affinity import affine_transform, translate

from marchland.geometry.edits.overlay import overlay_shapes
from marchland.geometry.edits.pieces import refuse_far_points
from marchland.geometry.repair.coverage_repair import repair_coverage
from marchland.geometry.seam import unwrap_shape, widest_gap_x, wrap_point
from marchland.geometry.shapes import (
    GRID,
    Point,
    Seam,
    Shape,
    as_array,
    polygons_of,
    to_grid,
)
from marchland.geometry.topology.adjacency import segments_of
from marchland.geometry.topology.faces import coverage_union
from marchland.geometry.topology.half_edges import OUTSIDE
from marchland.mapping.edits.result import (
    Edit,
    edit_with_regions,
    fresh_id,
    indices_of,
    reshaped_regions,
)
from marchland.mapping.model import Map, NumberKind, Region, Zone
from marchland.mapping.region_numbers import folded_name, number_names, with_unique_serials
from marchland.problems import EditError
from marchland.text import unique_id


def transform_regions(map_: Map, ids: Collection[str], matrix: Sequence[float]) -> Edit:
    """Move, scale or rotate regions by `(a, b, d, e, xoff, yoff)`. They take the area they land on.

    Regions that lie around the seam are transformed as one piece, on the side where the matrix
    moves them least.
    """
    indices = indices_of(map_, ids)
    if not indices:
        raise EditError("Select the regions to move.")
    a, b, d, e, x, y = matrix
    if not all(map(math.isfinite, matrix)) or a * e == b * d:
        raise EditError("That would leave a region too small to keep.")
    if (a, b, d, e) == (1, 0, 0, 1):
        # Whole steps of the grid keep every shape exactly.
        if (offset := to_grid((x, y))) == (0, 0):
            return Edit(map_, made=tuple(map_.regions[index].id for index in indices))
        x, y = offset

    def mapped(point: Point) -> Point:
        return a * point[0] + b * point[1] + x, d * point[0] + e * point[1] + y

    seam = map_.seam
    shapes, unwrap_point = _unwrap([map_.shapes[index] for index in indices], seam, mapped)
    refuse_far_points([mapped(corner) for corner in _corners(shapes)])
    shapes = [affine_transform(shape, [a, b, d, e, x, y]) for shape in shapes]
    _refuse_misfit(shapes, seam)
    pieces = overlay_shapes(
        map_.shapes,
        dict(zip(indices, shapes, strict=True)),
        seam,
        _seas_after_lifting(map_, indices),
    )
    moved = tuple(map_.regions[index].id for index in indices)
    map_ = with_labels_and_sites_moved(
        map_, moved, lambda point: wrap_point(mapped(unwrap_point(point)), seam)
    )
    return edit_with_regions(map_, reshaped_regions(map_, pieces), {}, moved)


def copy_regions(map_: Map, ids: Collection[str]) -> Map:
    """Return some regions as a map of their own, with their zones, sites, links and blocked borders."""
    regions = [map_.regions[index] for index in indices_of(map_, ids)]
    if not regions:
        raise EditError("Select the regions to copy.")
    shapes, unwrap_point = _unwrap([region.shape for region in regions], map_.seam)
    kept = {region.id for region in regions}
    zones = {zone for region in regions for zone in region.zones}
    clip = Map(
        regions=tuple(
            region if shape is region.shape else replace(region, shape=shape)
            for region, shape in zip(
                regions, repair_coverage(shapes) if map_.wrap else shapes, strict=True
            )
        ),
        number_kinds=map_.number_kinds,
        zones=tuple(zone for zone in map_.zones if zone.id in zones),
        sites=tuple(site for site in map_.sites if site.region in kept),
        links=tuple(link for link in map_.links if kept.issuperset(link.between)),
        blocked=tuple(pair for pair in map_.blocked if kept.issuperset(pair)),
    )
    return with_labels_and_sites_moved(clip, kept, unwrap_point)


def paste(map_: Map, clip: Map, offset: Point) -> Edit:
    """Lay the regions of `clip` over the map. Its zones are matched by name, or else added."""
    if not clip.regions:
        raise EditError("There are no regions to paste.")
    refuse_far_points([offset])
    (x, y), seam = to_grid(offset), map_.seam
    shapes = [translate(shape, x, y) for shape in clip.shapes]
    _refuse_misfit(shapes, seam)
    count = len(map_.regions)
    pieces = overlay_shapes(map_.shapes, dict(enumerate(shapes, count)), seam)
    clip = with_labels_and_sites_moved(
        clip, clip.by_id, lambda at: wrap_point((at[0] + x, at[1] + y), seam)
    )
    zones, zone_ids = _match_zones(map_, clip)
    ids, names = set(map_.by_id), {region.title for region in map_.regions}
    pasted: dict[str, Region] = {}
    for index, region in enumerate(clip.regions, count):
        name = unique_id(region.title, names, " ")
        pasted[region.id] = replace(
            region,
            id=fresh_id(region.id, ids),
            name=name if region.name or name != region.id else "",
            zones=tuple(dict.fromkeys(zone_ids[zone] for zone in region.zones if zone in zone_ids)),
            shape=pieces[index][0],
        )
        ids.add(pasted[region.id].id)
        names.add(name)

    def renamed(pair: tuple[str, str]) -> tuple[str, str]:
        return pasted[pair[0]].id, pasted[pair[1]].id

    made = tuple(region.id for region in pasted.values())
    edited = edit_with_regions(
        map_, [*reshaped_regions(map_, pieces), *pasted.values()], {}, made
    ).map
    sites = (replace(site, region=pasted[site.region].id) for site in clip.sites)
    links = (replace(link, between=renamed(link.between)) for link in clip.links)
    edited = replace(
        edited,
        number_kinds=map_.number_kinds | _new_number_kinds(map_, clip),
        zones=zones,
        sites=(*edited.sites, *sites),
        links=(*edited.links, *links),
        blocked=(*edited.blocked, *map(renamed, clip.blocked)),
    )
    return Edit(with_unique_serials(edited, made), made=made)


def _new_number_kinds(map_: Map, clip: Map) -> dict[str, NumberKind]:
    """Return what `clip` declares of the numbers that it brings to the map."""
    known = set(map(folded_name, (*map_.number_kinds, *number_names(map_))))
    new = set(map(folded_name, number_names(clip))) - known
    return {name: kind for name, kind in clip.number_kinds.items() if folded_name(name) in new}


def unwrapped_shapes(map_: Map, ids: Collection[str]) -> list[Shape]:
    """Return the regions' shapes as they are moved: in one piece, also where they lie around the seam."""
    return _unwrap([map_.by_id[region].shape for region in ids], map_.seam)[0]


def _corners(shapes: Sequence[Shape]) -> list[Point]:
    left, top, right, bottom = shapely.total_bounds(as_array(shapes)).tolist()
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def _refuse_misfit(shapes: Sequence[Shape], seam: Seam) -> None:
    corners = _corners(shapes)
    refuse_far_points(corners)
    if seam and corners[1][0] - corners[0][0] > seam[1] - seam[0] + GRID / 2:
        raise EditError("That is wider than the map, and would wrap onto itself.")


def _unwrap(
    shapes: list[Shape], seam: Seam, mapped: Callable[[Point], Point] = lambda point: point
) -> tuple[list[Shape], Callable[[Point], Point]]:
    """Return shapes that lie around the seam moved to one side of it, and the same move for a point."""
    gap_x = widest_gap_x(shapes, seam)
    if seam is None or gap_x is None:
        return shapes, lambda point: point
    width, y = seam[1] - seam[0], _corners(shapes)[0][1]
    by_west, by_east = (math.dist(mapped((x, y)), (x, y)) for x in seam)
    shifts = (0.0, -width) if by_west < by_east - GRID else (width, 0.0)
    return (
        [unwrap_shape(shape, gap_x, *shifts) for shape in shapes],
        lambda point: (point[0] + shifts[point[0] >= gap_x], point[1]),
    )


def with_labels_and_sites_moved(
    map_: Map, ids: Collection[str], move: Callable[[Point], Point]
) -> Map:
    """Return the map with the labels and sites of some regions moved, but not their shapes."""

    def moved(point: Point) -> Point:
        refuse_far_points([after := move(point)])
        return point if after == point else to_grid(after)

    regions = tuple(
        replace(region, label=label)
        if region.label and region.id in ids and (label := moved(region.label)) != region.label
        else region
        for region in map_.regions
    )
    sites = tuple(
        replace(site, at=moved(site.at)) if site.region in ids else site for site in map_.sites
    )
    return replace(map_, regions=regions, sites=sites)


def _seas_after_lifting(map_: Map, lifted: Sequence[int]) -> dict[int, Shape]:
    """Return the seas that close over the islands among the `lifted` regions, as they then are."""
    land = [map_.shapes[index] for index in lifted if map_.regions[index].kind != "sea"]
    gained: dict[int, list[Shape]] = {}
    for island in polygons_of(
        coverage_union(part for shape in land for part in polygons_of(shape))
    ):
        near = [index for index in map_.tree.query(island).tolist() if index not in lifted]
        if not any(map_.regions[index].kind == "sea" for index in near):
            continue
        coast = shapely.Polygon(island.exterior)
        ends, owner, other = segments_of(as_array([coast, *(map_.shapes[index] for index in near)]))
        shores: Counter[int] = Counter()
        shared = (owner == 0) & (other != OUTSIDE)
        lengths = np.hypot(*(ends[shared, 0] - ends[shared, 1]).T)
        for number, length in zip(other[shared].tolist(), lengths.tolist(), strict=True):
            shores[near[number - 1]] += length
        if shores.total() > coast.length / 2 and all(
            map_.regions[index].kind == "sea" for index in shores
        ):
            gained.setdefault(shores.most_common(1)[0][0], []).append(island)
    return {
        sea: coverage_union([*polygons_of(map_.shapes[sea]), *parts])
        for sea, parts in gained.items()
    }


def _match_zones(map_: Map, clip: Map) -> tuple[tuple[Zone, ...], dict[str, str]]:
    """Return the map's zones with those it lacks added, and the id there of each zone of `clip`."""
    zones, ids = list(map_.zones), {}
    for zone in clip.zones:
        namesakes = [
            own
            for own in zones
            if own.title.casefold() == zone.title.casefold()
            and (own.set == zone.set or not (own.set and zone.set))
        ]
        match = max(namesakes, key=lambda own: own.set == zone.set, default=None)
        if match is None:
            zone_id = fresh_id(zone.id, {own.id for own in zones})
            match = zone if zone_id == zone.id else replace(zone, id=zone_id, name=zone.title)
            zones.append(match)
        ids[zone.id] = match.id
    return tuple(zones), ids
