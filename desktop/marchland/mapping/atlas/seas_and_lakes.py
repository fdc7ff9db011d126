"""Divides the water between the coasts into named seas and lakes."""

import re
from collections.abc import Iterator, Sequence

import numpy as np
import shapely

from marchland.geometry.partition.patches import shared_lengths
from marchland.geometry.partition.power_diagram import cell_borders
from marchland.geometry.repair.coverage_repair import repair_coverage
from marchland.geometry.shapes import Shape, as_array, polygons_of
from marchland.geometry.topology.faces import coverage_union, faces_by_owner, faces_of
from marchland.mapping.atlas import data
from marchland.mapping.atlas.compass import (
    Spread,
    compass_direction,
    has_direction_word,
    offsets_km,
)
from marchland.mapping.atlas.map_extent import MapExtent
from marchland.mapping.atlas.province_groups import MIN_COUNTER_AREA
from marchland.mapping.atlas.region_names import NameRegistry
from marchland.mapping.atlas.sea_zone_seeds import SeaZoneSeed, WaterIndex, choose_seeds
from marchland.mapping.model import Region

# A sea in more zones than this names most of them after their coasts.
_MOST_BY_DIRECTION = 5
_OCEAN = re.compile("Atlantic|Pacific|Indian Ocean")


def add_seas_and_lakes(
    extent: MapExtent,
    lands: Sequence[Region],
    names: NameRegistry,
    seeds: Sequence[SeaZoneSeed] | None,
) -> tuple[list[Shape], list[Region]]:
    """Return the shapes of `lands` with the corners that the seas add, and the water around them."""
    shapes, everything = as_array(land.shape for land in lands), range(len(lands))
    water_index, edge = WaterIndex(extent), extent.frame.boundary
    played = [land for land in lands if land.kind == "land"]
    bodies = [face.polygon for face in faces_of(shapes, everything, edge) if face.owner is None]
    seas = [body for body in bodies if not _is_lake(body, water_index)]
    if seeds is None:
        seeds = choose_seeds(seas, [land.shape for land in played], water_index) if seas else []
    faces = faces_of(shapes, everything, shapely.union(edge, _dividers(seeds, seas, extent)))
    wet = [f.polygon for f in faces if f.owner is None and extent.frame.contains(f.inside)]
    zones = _zones(wet, seeds)
    owned = faces_by_owner(faces)
    whole = repair_coverage(
        [*(coverage_union(owned[index]) for index in everything), *zones.values()]
    )
    waters = dict(zip(zones, whole[len(lands) :], strict=True))
    namer = _Namer(extent, water_index, played, [shape for shape in waters.values() if shape])
    regions = []
    for key, shape in sorted(waters.items(), key=lambda entry: namer.claim(entry[1])):
        if shape.is_empty:
            continue
        given = [seeds[key].name] if key < len(seeds) and seeds[key].name else []
        id_, name = names.take(given or namer.candidates(shape))
        if key >= len(seeds) and _is_lake(shape, water_index):
            regions.append(
                Region(id=id_, name=name, kind="impassable", terrain="water", shape=shape)
            )
        else:
            regions.append(Region(id=id_, name=name, kind="sea", shape=shape))
    return whole[: len(lands)], sorted(regions, key=lambda region: region.id)


def _is_lake(body: Shape, water_index: WaterIndex) -> bool:
    """Return whether it is no place for a fleet: inland, or too small."""
    if body.area < 2 * MIN_COUNTER_AREA:
        return True
    return sum(share for water, share, _ in water_index.under(body) if not water.is_lake) < 0.3


def _dividers(seeds: Sequence[SeaZoneSeed], seas: Sequence[Shape], extent: MapExtent) -> Shape:
    """Return the lines midway between seeds, where they run over water."""
    if len(seeds) < 2 or not seas:
        return shapely.MultiLineString()
    sites = np.array([at for seed in seeds for at in seed.at])
    lines = cell_borders(sites, np.zeros(len(sites)), extent.frame)
    # A little beyond the shore, so that rounding cannot leave a line short of it.
    return lines.intersection(coverage_union(seas).buffer(0.5, join_style="bevel"))


def _zones(patches: list[Shape], seeds: Sequence[SeaZoneSeed]) -> dict[int, Shape]:
    """Return the sea zones by seed number. Water that no seed reaches has higher numbers."""
    if not patches:
        return {}
    shared, tree = shared_lengths(patches), shapely.STRtree(patches)
    owners = {
        int(tree.query_nearest(shapely.Point(at)).min()): number
        for number, seed in enumerate(seeds)
        for at in seed.at
    }
    while free := [index for index in range(len(patches)) if index not in owners]:
        # A bay that the land hides from its seed joins the sea that it opens on most widely.
        candidates = [
            (n, index, other)
            for index in free
            for other, n in shared[index].items()
            if other in owners
        ]
        if candidates:
            _, index, other = max(candidates)
            owners[index] = owners[other]
        else:
            owners[free[0]] = len(seeds) + free[0]
    return {
        number: coverage_union(
            patches[index] for index in sorted(owners) if owners[index] == number
        )
        for number in sorted(set(owners.values()))
    }


class _Namer:
    def __init__(
        self,
        extent: MapExtent,
        water_index: WaterIndex,
        lands: Sequence[Region],
        zones: Sequence[Shape],
    ) -> None:
        self._extent, self._lands = extent, lands
        self._tree = shapely.STRtree([land.shape for land in lands])
        self._under = {id(zone): water_index.under(zone) for zone in zones}
        self._zones = zones

    def claim(self, zone: Shape) -> float:
        """Return a sort key that is lowest for the zone with the best right to its name."""
        return -max((share * part for _, share, part in self._under.get(id(zone), ())), default=0)

    def candidates(self, zone: Shape) -> Iterator[str]:
        under = self._under[id(zone)]
        fitting = sorted(under, key=lambda entry: -entry[1] * entry[2])
        held = [water for water, share, part in fitting if part > 0.5 and share > 0.25]
        if len(held) == 2 and all(water.name.startswith("Lake ") for water in held):
            yield f"Lakes {held[0].name[5:]} and {held[1].name[5:]}"
        # Where zones are wider than basins, people look for the ocean's name.
        yield from (
            water.name
            for water, share, part in fitting
            if _OCEAN.search(water.name) and part > 0.35 and share > 0.12 and len(under) > 2
        )
        yield from (water.name for water in held)
        nearest = self._lands[int(self._tree.query_nearest(zone).min())]
        if not under:
            yield f"{nearest.name} Waters"
            return
        sea = under[0][0]
        fellows = sum(entry[0] == sea for z in self._zones for entry in self._under[id(z)][:1])
        if fellows == 1:
            yield sea.name
        middle = self._extent.place_at((zone.centroid.x, zone.centroid.y))
        spread = Spread.of(data.parse_outlines([sea.outline]))
        words = [
            word for word, _ in sorted(spread.direction_words(middle, 1 / 4), key=lambda e: e[1])
        ]
        short = "Mediterranean" if sea.name == "Mediterranean Sea" else sea.name
        by_direction = [
            f"{short} ({word.removesuffix('ern')})"
            if has_direction_word(short)
            else f"{word} {short}"
            for word in words
        ]
        if fellows <= _MOST_BY_DIRECTION:
            yield from by_direction[:1]
        yield from (water.name for water, share, part in fitting if part > 0.6 and share > 0.15)
        # A coast's name is for what remains when the sea's own is on the map.
        yield sea.name
        shores = [self._lands[index] for index in sorted(self._tree.query(zone, "intersects"))]
        # A far islet of a region does not make a sea its coast.
        lengths = {
            land.name: max(polygons_of(land.shape), key=shapely.area).intersection(zone).length
            for land in shores
            if len(land.name) < 20 and not {"Coast", "and", "of"} & set(land.name.split())
        }
        for name in sorted(filter(lengths.get, lengths), key=lambda name: -lengths[name])[:2]:
            yield f"Off {name}" if has_direction_word(name) else f"{name} Coast"
        yield from by_direction
        shore = self._extent.place_at((nearest.shape.centroid.x, nearest.shape.centroid.y))
        direction = compass_direction(*offsets_km(np.array([middle]), shore)[0].tolist())
        yield from (f"Off {nearest.name}", f"Sea {direction} of {nearest.name}")
        yield from (f"{short} ({land.name})" for land in (nearest, *shores))
