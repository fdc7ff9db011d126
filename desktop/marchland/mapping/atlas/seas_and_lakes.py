"""Divides the water between the coasts into named seas and lakes."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations

import numpy as np
import shapely

from marchland.geometry.label_anchors import anchor_of
from marchland.geometry.partition.patches import shared_lengths
from marchland.geometry.partition.power_diagram import cell_borders
from marchland.geometry.repair.coverage_repair import repair_coverage
from marchland.geometry.shapes import Point, Shape, as_array, polygons_of
from marchland.geometry.topology.faces import coverage_union, faces_by_owner, faces_of
from marchland.mapping.atlas import data
from marchland.mapping.atlas.clusters import MIN_COUNTER_AREA
from marchland.mapping.atlas.compass import (
    Spread,
    compass_direction,
    has_direction_word,
    offsets_km,
)
from marchland.mapping.atlas.map_extent import MapExtent
from marchland.mapping.atlas.region_names import NameRegistry, label_within
from marchland.mapping.atlas.sea_zone_seeds import SeaZoneSeed, WaterIndex, choose_seeds
from marchland.mapping.model import Region

# A sea in more zones than this names most of them after their coasts.
_MOST_BY_DIRECTION = 5
# The share of a zone that a water must fill to give it its name.
_MOSTLY = 0.5
_LONGEST = 34
_MEDITERRANEAN = "Mediterranean Sea"
# The middle of a zone named after a coast is within this share of its width from land.
_COASTAL = 0.5
# In standard deviations from the middle of an ocean.
_TO_ONE_SIDE = 0.3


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
        given = seeds[key].name if key < len(seeds) else ""
        if key >= len(seeds) and _is_lake(shape, water_index):
            id_, name = names.take(namer.lake_names(shape))
            regions.append(
                Region(id=id_, name=name, kind="impassable", terrain="water", shape=shape)
            )
        else:
            candidates = {given: ()} if given else namer.sea_names(shape)
            id_, name = names.take(candidates)
            sea = Region(id=id_, name=name, kind="sea", shape=shape)
            ground = [s for water in candidates.get(name, ()) for s in water_index.shapes_of(water)]
            regions.append(label_within(sea, ground))
    return whole[: len(lands)], sorted(regions, key=lambda region: region.id)


def _is_lake(body: Shape, water_index: WaterIndex) -> bool:
    """Return whether it is no place for a fleet: inland, or too small."""
    if body.area < 2 * MIN_COUNTER_AREA:
        return True
    return not water_index.has_sea(body, 0.3)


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

    def lake_names(self, lake: Shape) -> Iterator[str]:
        under = self._under[id(lake)]
        fitting = sorted(under, key=lambda entry: -entry[1] * entry[2])
        held = [water for water, share, part in fitting if part > 0.5 and share > 0.25]
        if len(held) == 2 and all(water.name.startswith("Lake ") for water in held):
            yield f"Lakes {held[0].name[5:]} and {held[1].name[5:]}"
        yield from (water.name for water in held)
        if not under:
            yield f"{self._nearest(lake).name} Waters"
            return
        first, *others = self._names_after(lake, under[0][0].name)
        yield first
        yield from (water.name for water, share, part in fitting if part > 0.6 and share > 0.15)
        yield under[0][0].name
        yield from self._coast_names(lake, self._shores(lake))
        yield from others
        yield from self._last_resorts(lake, self._nearest(lake), under[0][0].name)

    def sea_names(self, zone: Shape) -> dict[str, tuple[str, ...]]:
        """Return the names that are true of a zone, best first, each with the waters that it names."""
        under = self._under[id(zone)]
        if not under:
            return {f"{self._nearest(zone).name} Waters": ()}
        shares, oceans = self._shares(zone)
        # Coasts are drawn more simply than they are, so some of a zone is no real water.
        most = _MOSTLY * min(1, sum(shares.values()))
        whole = {water.name for water, _, part in under if part > 0.5}
        main = [name for table in (shares, oceans) for name in table if table[name] > most]
        found: list[tuple[str, tuple[str, ...]]] = [(n, (n,)) for n in main if n in whole]
        by_direction = []
        for water in main:
            first, *others = self._names_after(zone, water)
            if water in oceans and water != _MEDITERRANEAN:
                # The West Pacific has no sharp edge, so it need only be where the label stands.
                ocean = water.split()[-1]
                found += [(n, (n,)) for n in shares if n.endswith(ocean) and shares[n] > most / 2]
                sides = self._ocean_side(zone, water) if has_direction_word(water) else others
                found += [(name, (water,)) for name in (first, *sides)]
            else:
                plain = [water] if has_direction_word(water) else [first, *others]
                found += [(name, (water,)) for name in plain]
            by_direction += [(name, (water,)) for name in others]
        parents = {water.name: water.part_of for water, _, _ in under}
        for table in (shares, oceans | {n: shares[n] for n in shares if not parents[n]}):
            for one, other in combinations(sorted(table, key=lambda n: -table[n])[:3], 2):
                is_true = table[one] + table[other] > most and table[other] > most / 4
                if is_true and (name := _paired(one, other)):
                    found.append((name, (one, other)))
        centre = shapely.Point(anchor_of(zone).point)
        shores = [
            s for s in self._shores(zone) if s.shape.dwithin(centre, _COASTAL * zone.area**0.5)
        ]
        coasts: list[tuple[str, tuple[str, ...]]] = [
            (n, ()) for n in self._coast_names(zone, shores)
        ]
        # On a map of the world, a zone is far longer than any one coast.
        found += by_direction + coasts if self._extent.wraps else coasts + by_direction
        if not self._shores(zone):
            found.append((f"Around the {next(iter(shares))}", ()))
        last_resorts = self._last_resorts(zone, self._nearest(centre), main[0] if main else "Sea")
        found += [(name, ()) for name in last_resorts]
        # Of two entries with one name, the first counts.
        waters = dict(reversed(found))
        return {name: waters[name] for name, _ in found}

    def _shares(self, zone: Shape) -> tuple[dict[str, float], dict[str, float]]:
        """Return the share of a zone that each water fills, most first, and that each ocean does."""
        shares: defaultdict[str, float] = defaultdict(float)
        oceans: defaultdict[str, float] = defaultdict(float)
        for water, share, _ in self._under[id(zone)]:
            shares[water.name] += share
            if water.part_of:
                oceans[water.part_of] += share
        return dict(sorted(shares.items(), key=lambda entry: -entry[1])), oceans

    def _nearest(self, zone: Shape) -> Region:
        return self._lands[int(self._tree.query_nearest(zone).min())]

    def _middle(self, shape: Shape) -> Point:
        return self._extent.place_at((shape.centroid.x, shape.centroid.y))

    def _names_after(self, zone: Shape, water: str) -> list[str]:
        """Return the name that a zone should have as part of a water, then all with a direction."""
        words = sorted(
            _spread(water).direction_words(self._middle(zone), 1 / 4), key=lambda e: e[1]
        )
        short = _short(water)
        by_direction = [
            f"{short} ({word.removesuffix('ern')})"
            if has_direction_word(short)
            else f"{word} {short}"
            for word, _ in words
        ]
        fellows = sum(e[0].name == water for z in self._zones for e in self._under[id(z)][:1])
        is_one_of_few = 1 < fellows <= _MOST_BY_DIRECTION and by_direction
        return [by_direction[0] if is_one_of_few else water, *by_direction]

    def _ocean_side(self, zone: Shape, ocean: str) -> Iterator[str]:
        """Yield a name such as Northwest Atlantic, if the zone and its label lie well to one side."""
        half, _, name = ocean.partition(" ")
        spread = _spread(ocean)
        places = np.array([self._middle(zone), self._extent.place_at(anchor_of(zone).point)])
        east = offsets_km(places, spread.middle)[:, 0] / spread.deviations[0]
        for side, offsets in (("east", east), ("west", -east)):
            if half in ("North", "South") and offsets.min() > _TO_ONE_SIDE:
                yield f"{half}{side} {name}"

    def _shores(self, zone: Shape) -> list[Region]:
        return [self._lands[index] for index in sorted(self._tree.query(zone, "intersects"))]

    def _coast_names(self, zone: Shape, shores: list[Region]) -> Iterator[str]:
        # A far islet of a region does not make a sea its coast.
        lengths = {
            land.name: max(polygons_of(land.shape), key=shapely.area).intersection(zone).length
            for land in shores
            if len(land.name) < 20 and not {"Coast", "and", "of"} & set(land.name.split())
        }
        for name in sorted(filter(lengths.get, lengths), key=lambda name: -lengths[name])[:2]:
            yield f"Off {name}" if has_direction_word(name) else f"{name} Coast"

    def _last_resorts(self, zone: Shape, nearest: Region, water: str) -> Iterator[str]:
        away = offsets_km(np.array([self._middle(zone)]), self._middle(nearest.shape))
        direction = compass_direction(*away[0].tolist())
        yield from (f"Off {nearest.name}", f"Sea {direction} of {nearest.name}")
        yield from (f"{_short(water)} ({land.name})" for land in (nearest, *self._shores(zone)))


@cache
def _spread(water: str) -> Spread:
    outlines = [each.outline for each in data.waters() if water in (each.name, each.part_of)]
    return Spread.of(data.parse_outlines(outlines))


def _short(water: str) -> str:
    return "Mediterranean" if water == _MEDITERRANEAN else water


def _paired(one: str, other: str) -> str:
    """Return a name for two waters together, or "" if it would be too long."""
    one, other = _short(one), _short(other)
    if {one.split()[0], other.split()[0]} == {"North", "South"} and one[5:] == other[5:]:
        return f"Central{one[5:]}"
    if one.endswith(" Sea") and other.endswith(" Sea"):
        one, other = one.removesuffix(" Sea"), f"{other}s"
    return name if len(name := f"{one} and {other}") <= _LONGEST else ""
