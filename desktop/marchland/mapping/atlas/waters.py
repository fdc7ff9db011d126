"""Divides the water between the coasts into named seas and lakes."""

import re
from collections.abc import Iterator, Sequence

import numpy as np
import shapely

from marchland.geometry.cells import cell_borders
from marchland.geometry.faces import by_owner, faces_of, united
from marchland.geometry.joining import joined
from marchland.geometry.patches import shared_lengths
from marchland.geometry.shapes import Shape, as_array, polygons_of
from marchland.mapping.atlas import data
from marchland.mapping.atlas.buoys import Buoy, Chart, buoys_for
from marchland.mapping.atlas.compass import Spread, has_wind, offsets, wind_towards
from marchland.mapping.atlas.grouping import CLICKABLE
from marchland.mapping.atlas.naming import Names
from marchland.mapping.atlas.sheet import Sheet
from marchland.mapping.model import Region

# A sea in more zones than this names most of them after their coasts.
_MOST_BY_WIND = 5
_OCEAN = re.compile("Atlantic|Pacific|Indian Ocean")


def with_water(
    sheet: Sheet, lands: Sequence[Region], names: Names, buoys: Sequence[Buoy] | None
) -> tuple[list[Shape], list[Region]]:
    """Return the shapes of `lands` with the corners that the seas add, and the water around them."""
    shapes, everything = as_array(land.shape for land in lands), range(len(lands))
    chart, edge = Chart(sheet), sheet.frame.boundary
    played = [land for land in lands if land.kind == "land"]
    bodies = [face.polygon for face in faces_of(shapes, everything, edge) if face.owner is None]
    seas = [body for body in bodies if not _is_lake(body, chart)]
    if buoys is None:
        buoys = buoys_for(seas, [land.shape for land in played], chart) if seas else []
    faces = faces_of(shapes, everything, shapely.union(edge, _dividers(buoys, seas, sheet)))
    wet = [f.polygon for f in faces if f.owner is None and sheet.frame.contains(f.inside)]
    zones = _zones(wet, buoys)
    owned = by_owner(faces)
    whole = joined([*(united(owned[index]) for index in everything), *zones.values()])
    waters = dict(zip(zones, whole[len(lands) :], strict=True))
    namer = _Namer(sheet, chart, played, [shape for shape in waters.values() if shape])
    regions = []
    for key, shape in sorted(waters.items(), key=lambda entry: namer.claim(entry[1])):
        if shape.is_empty:
            continue
        given = [buoys[key].name] if key < len(buoys) and buoys[key].name else []
        id_, name = names.take(given or namer.offers(shape))
        if key >= len(buoys) and _is_lake(shape, chart):
            regions.append(
                Region(id=id_, name=name, kind="impassable", terrain="water", shape=shape)
            )
        else:
            regions.append(Region(id=id_, name=name, kind="sea", shape=shape))
    return whole[: len(lands)], sorted(regions, key=lambda region: region.id)


def _is_lake(body: Shape, chart: Chart) -> bool:
    """Return whether it is no place for a fleet: inland, or too small."""
    if body.area < 2 * CLICKABLE:
        return True
    return sum(share for water, share, _ in chart.under(body) if not water.is_lake) < 0.3


def _dividers(buoys: Sequence[Buoy], seas: Sequence[Shape], sheet: Sheet) -> Shape:
    """Return the lines midway between seeds, where they run over water."""
    if len(buoys) < 2 or not seas:
        return shapely.MultiLineString()
    sites = np.array([at for buoy in buoys for at in buoy.at])
    lines = cell_borders(sites, np.zeros(len(sites)), sheet.frame)
    # A little beyond the shore, so that rounding cannot leave a line short of it.
    return lines.intersection(united(seas).buffer(0.5, join_style="bevel"))


def _zones(patches: list[Shape], buoys: Sequence[Buoy]) -> dict[int, Shape]:
    """Return the sea zones by seed number. Water that no seed reaches has higher numbers."""
    if not patches:
        return {}
    shared, tree = shared_lengths(patches), shapely.STRtree(patches)
    owners = {
        int(tree.query_nearest(shapely.Point(at)).min()): number
        for number, buoy in enumerate(buoys)
        for at in buoy.at
    }
    while free := [index for index in range(len(patches)) if index not in owners]:
        # A bay that the land hides from its seed joins the sea that it opens on most widely.
        offers = [
            (n, index, other)
            for index in free
            for other, n in shared[index].items()
            if other in owners
        ]
        if offers:
            _, index, other = max(offers)
            owners[index] = owners[other]
        else:
            owners[free[0]] = len(buoys) + free[0]
    return {
        number: united(patches[index] for index in sorted(owners) if owners[index] == number)
        for number in sorted(set(owners.values()))
    }


class _Namer:
    def __init__(
        self, sheet: Sheet, chart: Chart, lands: Sequence[Region], zones: Sequence[Shape]
    ) -> None:
        self._sheet, self._lands = sheet, lands
        self._tree = shapely.STRtree([land.shape for land in lands])
        self._under = {id(zone): chart.under(zone) for zone in zones}
        self._zones = zones

    def claim(self, zone: Shape) -> float:
        """Return a sort key that is lowest for the zone with the best right to its name."""
        return -max((share * part for _, share, part in self._under.get(id(zone), ())), default=0)

    def offers(self, zone: Shape) -> Iterator[str]:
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
        middle = self._sheet.place_at((zone.centroid.x, zone.centroid.y))
        spread = Spread.of(data.parsed([sea.outline]))
        words = [word for word, _ in sorted(spread.words(middle, 1 / 4), key=lambda e: e[1])]
        short = "Mediterranean" if sea.name == "Mediterranean Sea" else sea.name
        by_wind = [
            f"{short} ({word.removesuffix('ern')})" if has_wind(short) else f"{word} {short}"
            for word in words
        ]
        if fellows <= _MOST_BY_WIND:
            yield from by_wind[:1]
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
            yield f"Off {name}" if has_wind(name) else f"{name} Coast"
        yield from by_wind
        shore = self._sheet.place_at((nearest.shape.centroid.x, nearest.shape.centroid.y))
        wind = wind_towards(*offsets(np.array([middle]), shore)[0].tolist())
        yield from (f"Off {nearest.name}", f"Sea {wind} of {nearest.name}")
        yield from (f"{short} ({land.name})" for land in (nearest, *shores))
