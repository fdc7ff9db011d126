"""Makes a playable map of a part of the world."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from marchland.mapping.atlas import data
from marchland.mapping.atlas.buoys import Buoy
from marchland.mapping.atlas.choosing import chosen
from marchland.mapping.atlas.crossings import connected
from marchland.mapping.atlas.ground import Ground, ground_of
from marchland.mapping.atlas.grouping import Grain, Group, grouped, surroundings
from marchland.mapping.atlas.lands import Land, lands_of, points_of, sites_of, zones_of
from marchland.mapping.atlas.naming import Names, land_names
from marchland.mapping.atlas.remarks import remarks_on
from marchland.mapping.atlas.shaping import shaped
from marchland.mapping.atlas.sheet import Box
from marchland.mapping.atlas.waters import with_water
from marchland.mapping.model import Map, Region, Wrap
from marchland.problems import MarchlandError
from marchland.words import counted, listed

__all__ = ["FEWEST_REGIONS", "MOST_REGIONS", "Box", "Grain", "atlas_map", "map_of"]

FEWEST_REGIONS, MOST_REGIONS = 2, 1000
LICENSE = "Made with Natural Earth (public domain). Cities from GeoNames (geonames.org), CC BY 4.0."


class AtlasMap(NamedTuple):
    """`remarks` say, a sentence each, what was left out, joined or added."""

    map: Map
    remarks: list[str]


def atlas_map(area: tuple[str, ...] | Box, grain: Grain) -> AtlasMap:
    """Return a playable map of a box, or of areas named in the catalogue.

    A number as `granularity` gives about that many land regions. The map's description says what
    was left out, joined or added.
    """
    if isinstance(grain, int) and not FEWEST_REGIONS <= grain <= MOST_REGIONS:
        raise MarchlandError(f"The atlas makes {FEWEST_REGIONS} to {MOST_REGIONS} land regions.")
    choice = chosen(area)
    ground = ground_of(choice)
    groups = grouped(ground, grain)
    if sum(group.pieces for group in groups) < FEWEST_REGIONS:
        raise MarchlandError(
            f"By {grain}, that is a single region. Choose more land, or a number of regions."
        )
    map_, lands = _assembled(ground, groups, None)
    title = choice.title or _title(ground)
    description = f"{title}, in {counted(len(lands), 'land region')} drawn from real geography."
    remarks = list(remarks_on(map_, choice, lands))
    return AtlasMap(replace(map_, name=title, description=description), remarks)


def map_of(ground: Ground, groups: Sequence[Group], buoys: Sequence[Buoy] | None = None) -> Map:
    """Return the map that has these groups as its land regions.

    Land in no group is impassable. Without `seeds`, the sea zones follow the real seas.
    """
    return _assembled(ground, groups, buoys)[0]


def _assembled(
    ground: Ground, groups: Sequence[Group], buoys: Sequence[Buoy] | None
) -> tuple[Map, dict[str, Land]]:
    sheet, names = ground.sheet, Names()
    every = [*groups, *surroundings(ground, (n for group in groups for n in group.provinces))]
    lands = lands_of(ground, every, shaped(ground, every), len(groups))
    named = sorted(
        zip(land_names(ground, lands, names), lands, strict=True),
        key=lambda entry: (not entry[1].is_played, entry[0]),
    )
    played = [land for _, land in named if land.is_played]
    regions = [
        Region(id=id_, name=name, kind="land" if land.is_played else "impassable", shape=land.shape)
        for (id_, name), land in named
    ]
    shapes, waters = with_water(sheet, regions, names, buoys)
    regions = [replace(region, shape=shape) for region, shape in zip(regions, shapes, strict=True)]
    zones, memberships = zones_of(played)
    for index, points in enumerate(points_of(ground, played)):
        regions[index] = replace(regions[index], points=points, zones=memberships[index])
    map_ = Map(
        license=LICENSE,
        projection=sheet.projection,
        wrap=Wrap(left=0.0, right=sheet.width) if sheet.wraps else None,
        zones=zones,
        sites=tuple(sites_of(played, regions[: len(played)])),
        regions=(*regions, *waters),
    )
    return connected(map_, sheet), {name: land for (_, name), land in named if land.is_played}


def _title(ground: Ground) -> str:
    """Return a title for a box, from the countries, or else the continents, that fill it."""
    countries: Counter[str] = Counter()
    continents: Counter[str] = Counter()
    for number in sorted(ground.playable):
        province, area = data.provinces()[number], round(ground.shapes[number].area)
        countries[data.countries()[province.country].name] += area
        continents[province.continent] += area
    is_local = sum(area for _, area in countries.most_common(3)) > 0.7 * countries.total()
    areas = countries if is_local else continents
    return listed([name for name, area in areas.most_common(3) if area >= areas.total() / 10])
