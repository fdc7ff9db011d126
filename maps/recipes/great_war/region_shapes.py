"""Draws the shapes of the zones and the seas, as regions without other data."""

from collections.abc import Collection
from typing import NamedTuple

import shapely
from cartography.coasts import generalise_land
from cartography.map_frame import MapFrame
from cartography.recipe import Detail, Recipe, Table
from msgspec.structs import replace

from great_war.data_files import id_of, places, read
from great_war.zone_pieces import zone_pieces
from great_war.zones import land_zones
from marchland.geometry.partition.patches import shared_lengths
from marchland.geometry.repair.coverage_repair import repair_coverage
from marchland.geometry.shapes import GRID, Shape, ShapeArray, as_array, canonical, polygons_of
from marchland.geometry.topology.faces import coverage_union, faces_by_owner, faces_of
from marchland.mapping.atlas.cleanup import clean_up
from marchland.mapping.atlas.map_extent import LonLatBox, MapExtent, lon_lat_shapes
from marchland.mapping.atlas.region_names import NameRegistry
from marchland.mapping.atlas.sea_zone_seeds import SeaZoneSeed
from marchland.mapping.atlas.seas_and_lakes import add_seas_and_lakes
from marchland.mapping.model import Map, Region, Wrap

_LARGER_AT_TOP = 4


class Waters(Table, frozen=True, kw_only=True):
    """A strait or canal is its name and the two zones that it joins."""

    seas: dict[str, str]
    icebound: tuple[str, ...]
    channels: dict[str, str]
    swollen: dict[str, float]
    wastes: dict[str, str]
    straits: tuple[tuple[str, str, str], ...]
    canals: tuple[tuple[str, str, str], ...]


class MapLayout(NamedTuple):
    """What a map shows, and how finely. `scenery` is not played; lines are simpler off `focus`."""

    extent: MapExtent
    detail: Detail
    smallest_lake: float
    scenery: Collection[str] = ()
    focus: LonLatBox | None = None
    far_tolerance: float = 0


def waters() -> Waters:
    return read("waters", Waters)


def draw_regions(layout: MapLayout) -> Map:
    extent, known = layout.extent, waters()
    lands = _lands(layout, known)
    seeds = [
        SeaZoneSeed(afloat, name)
        for name, text in known.seas.items()
        if name not in layout.scenery
        and (
            afloat := tuple(
                (x, y)
                for x, y in extent.points(places(text)).tolist()
                if 0 < x < extent.width and 0 < y < extent.height
            )
        )
    ]
    names = NameRegistry()
    for land in lands:
        names.take([land.name])
    shapes, wet = add_seas_and_lakes(extent, lands, names, seeds)
    order = {name: number for number, name in enumerate(known.seas)}
    seas = sorted((sea for sea in wet if sea.name in order), key=lambda sea: order[sea.name])
    played = {seed.name for seed in seeds}
    regions = [
        *(replace(land, shape=shape) for land, shape in zip(lands, shapes, strict=True)),
        *(sea for sea in seas if sea.name in played),
        *(replace(r, kind="impassable", terrain="water") for r in wet if r.name not in played),
    ]
    wrap = Wrap(left=0.0, right=extent.width) if extent.wraps else None
    return clean_up(Map(projection=extent.projection, wrap=wrap, regions=_simpler(regions, layout)))


def _lands(layout: MapLayout, known: Waters) -> list[Region]:
    lists = {zone.name: zone.land for zone in land_zones()}
    lists |= {name: tuple(keys.split()) for name, keys in known.wastes.items()}
    shapes = {
        name: _projected(pieces, layout.extent)
        for name, pieces in zone_pieces(lists, coarse=layout.extent.wraps).items()
    }
    shapes = {name: shape for name, shape in shapes.items() if not shape.is_empty}
    for name, kilometres in known.swollen.items():
        if name in shapes:
            shapes[name] = _widened(name, shapes, layout.extent.units(kilometres), layout.detail)
    size = (layout.extent.width, layout.extent.height)
    frame = MapFrame(layout.extent.projection, size)
    recipe = Recipe(
        **dict.fromkeys(("name", "author", "description", "license"), ""),  # type: ignore[arg-type]
        projection=layout.extent.projection,
        size=size,
        detail=layout.detail,
        land={},
        channels={name: places(line) for name, line in known.channels.items()},
    )
    simple = _without_ponds(generalise_land(list(shapes.values()), recipe, frame), layout)
    idle = {*layout.scenery, *known.wastes}
    return [
        Region(
            id=id_of(name), name=name, kind="impassable" if name in idle else "land", shape=shape
        )
        for name, shape in zip(shapes, simple, strict=True)
        if not shape.is_empty
    ]


def _without_ponds(shapes: ShapeArray, layout: MapLayout) -> list[Shape]:
    """Small lakes, and the fjords that smoothing has cut off, go to their longest shore."""
    faces = faces_of(shapes, range(len(shapes)), layout.extent.frame.boundary)
    shared = shared_lengths([face.polygon for face in faces])
    for index, face in enumerate(faces):
        if face.owner is None and _is_pond(face.polygon, layout):
            shore = max(shared[index], key=shared[index].__getitem__)
            faces[index] = face._replace(owner=faces[shore].owner)
    owned = faces_by_owner(faces)
    return repair_coverage([coverage_union(owned[index]) for index in range(len(shapes))])


def _is_pond(water: Shape, layout: MapLayout) -> bool:
    """At the seam a scrap of water is part of a sea; at the top it is cut off by the frame."""
    left, top, right, _ = water.bounds
    if layout.extent.wraps and (left == 0 or right == layout.extent.width):
        return False
    return water.area < layout.smallest_lake * (_LARGER_AT_TOP if top == 0 else 1)


def _projected(pieces: list[Shape], extent: MapExtent) -> Shape:
    whole = shapely.union_all([part for piece in pieces for part in polygons_of(piece)])
    # Land beyond the frame is kept, so that smoothing does not take the frame for a coast.
    margin = 0 if extent.wraps else 20
    (left, top), scale = extent.projection.origin, extent.projection.scale
    origin = (left - margin * scale, top + margin * scale)
    wider = MapExtent(
        replace(extent.projection, origin=origin),
        extent.meridian,
        extent.width + 2 * margin,
        extent.height + 2 * margin,
    )
    parts = shapely.transform(wider.project_shapes(as_array([whole]))[0], lambda xy: xy - margin)
    return canonical(shapely.union_all(parts, grid_size=GRID))


def _widened(name: str, shapes: dict[str, Shape], by: float, detail: Detail) -> Shape:
    """Wider to seaward, and clear of every shore that it did not touch before."""
    own = shapes[name]
    near = [s for other, s in shapes.items() if other != name and s.dwithin(own, 2 * by)]
    clear = [s if s.dwithin(own, GRID) else s.buffer(detail.channel_width) for s in near]
    return canonical(own.buffer(by).difference(shapely.union_all(clear), grid_size=GRID))


def _simpler(regions: list[Region], layout: MapLayout) -> tuple[Region, ...]:
    if not layout.focus:
        return tuple(regions)
    focus = shapely.union_all(layout.extent.project_shapes(lon_lat_shapes(layout.focus))[0])
    shapes = as_array(region.shape for region in regions)
    far = ~shapely.contains(focus, shapely.point_on_surface(shapes))
    shapes[far] = shapely.coverage_simplify(
        shapes[far], layout.far_tolerance, simplify_boundary=False
    )
    return tuple(
        replace(region, shape=canonical(shape))
        for region, shape in zip(regions, repair_coverage(list(shapes)), strict=True)
    )
