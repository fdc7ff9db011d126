"""Makes a playable map of a part of the world."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from marchland.mapping.atlas import data
from marchland.mapping.atlas.area_selection import select_area
from marchland.mapping.atlas.catalogue import area_named
from marchland.mapping.atlas.description import description_lines
from marchland.mapping.atlas.land_regions import (
    CONTINENTS,
    COUNTRIES,
    LandRegion,
    lands_of,
    points_of,
    sites_of,
    zones_of,
)
from marchland.mapping.atlas.map_extent import LonLatBox
from marchland.mapping.atlas.projected_provinces import ProjectedProvinces, project_provinces
from marchland.mapping.atlas.province_groups import (
    Granularity,
    ProvinceGroup,
    group_provinces,
    group_surroundings,
)
from marchland.mapping.atlas.region_names import NameRegistry, label_within, land_names
from marchland.mapping.atlas.region_shapes import group_shapes
from marchland.mapping.atlas.sea_zone_seeds import SeaZoneSeed
from marchland.mapping.atlas.seas_and_lakes import add_seas_and_lakes
from marchland.mapping.atlas.straits_and_canals import add_crossings
from marchland.mapping.edits.zone_sets import colour_zone_set
from marchland.mapping.landforms import terrain_in
from marchland.mapping.model import Map, Region, Wrap
from marchland.mapping.style import MapStyle
from marchland.problems import MarchlandError
from marchland.text import join_words, pluralise

FEWEST_REGIONS, MOST_REGIONS = 2, 1000
LICENSE = "Made with Natural Earth (public domain). Cities from GeoNames (geonames.org), CC BY 4.0."


class AtlasOptions(NamedTuple):
    """How to divide the land. `detail` has steps of more detail, or of less, by a country's name.

    With `keeps_borders`, no region crosses a country's border. `year` is that of the borders.
    """

    detail: Mapping[str, int] = {}
    keeps_borders: bool = False
    year: data.Year = None


class AtlasMap(NamedTuple):
    """`remarks` say, a sentence each, what was left out, joined or added."""

    map: Map
    remarks: list[str]


_USUAL = AtlasOptions()


def atlas_map(
    area: tuple[str, ...] | LonLatBox, granularity: Granularity, options: AtlasOptions = _USUAL
) -> AtlasMap:
    """Return a playable map of a box, or of areas named in the catalogue.

    A number as `granularity` gives about that many land regions.
    """
    if isinstance(granularity, int) and not FEWEST_REGIONS <= granularity <= MOST_REGIONS:
        raise MarchlandError(f"The atlas makes {FEWEST_REGIONS} to {MOST_REGIONS} land regions.")
    selection = select_area(area, options.year)
    projected = project_provinces(selection)
    detail = _detail_by_id(projected, options.detail)
    groups = group_provinces(projected, granularity, detail, keeps_borders=options.keeps_borders)
    if sum(group.pieces for group in groups) < FEWEST_REGIONS:
        asked = "With less detail" if isinstance(granularity, int) else f"By {granularity}"
        raise MarchlandError(
            f"{asked}, that is a single region. Choose more land, or a number of regions."
        )
    map_, lands = _assemble(projected, groups, None)
    title = (selection.title or _title(projected)) + (f" in {options.year}" if options.year else "")
    description = f"{title}, in {pluralise(len(lands), 'land region')} drawn from real geography."
    remarks = list(description_lines(map_, selection, lands))
    if options.keeps_borders and isinstance(granularity, int) and len(lands) > granularity:
        remarks.insert(0, f"To keep every country's border takes {len(lands)} regions.")
    regions = tuple(
        label_within(
            replace(it, terrain=terrain_in(it.shape, projected.extent.places)),
            lands[it.name].namesake,
        )
        if it.name in lands
        else it
        for it in map_.regions
    )
    # The first set is the one that is shown, and a single continent shows nothing.
    first = CONTINENTS if sum(zone.set == CONTINENTS for zone in map_.zones) > 1 else COUNTRIES
    zones = tuple(sorted(map_.zones, key=lambda zone: zone.set != first))
    map_ = replace(map_, name=title, description=description, regions=regions, zones=zones)
    for zone_set in (CONTINENTS, COUNTRIES):
        map_ = colour_zone_set(map_, zone_set).map
    return AtlasMap(map_, remarks)


def _detail_by_id(projected: ProjectedProvinces, detail: Mapping[str, int]) -> dict[str, int]:
    steps: Counter[str] = Counter()
    for typed, count in detail.items():
        area = area_named(typed, projected.year)
        if area.kind != "country":
            when = f" in {projected.year}" if projected.year else ""
            raise MarchlandError(f"Detail goes by countries, and {area.name} is not one{when}.")
        if area.provinces.isdisjoint(projected.playable):
            raise MarchlandError(f"{area.name} is not on this map, so its detail cannot change.")
        steps[data.provinces(projected.year)[min(area.provinces)].country] += count
    return steps


def map_from_groups(
    projected: ProjectedProvinces,
    groups: Sequence[ProvinceGroup],
    seeds: Sequence[SeaZoneSeed] | None = None,
) -> Map:
    """Return the map that has these groups as its land regions.

    Land in no group is impassable. Without `seeds`, the sea zones follow the real seas.
    """
    return _assemble(projected, groups, seeds)[0]


def _assemble(
    projected: ProjectedProvinces,
    groups: Sequence[ProvinceGroup],
    seeds: Sequence[SeaZoneSeed] | None,
) -> tuple[Map, dict[str, LandRegion]]:
    extent, names = projected.extent, NameRegistry()
    every = [
        *groups,
        *group_surroundings(projected, (n for group in groups for n in group.provinces)),
    ]
    lands = lands_of(projected, every, group_shapes(projected, every), len(groups))
    named = sorted(
        zip(land_names(projected, lands, names), lands, strict=True),
        key=lambda entry: (not entry[1].is_played, entry[0]),
    )
    played = [land for _, land in named if land.is_played]
    regions = [
        Region(id=id_, name=name, kind="land" if land.is_played else "impassable", shape=land.shape)
        for (id_, name), land in named
    ]
    shapes, waters = add_seas_and_lakes(extent, regions, names, seeds)
    regions = [replace(region, shape=shape) for region, shape in zip(regions, shapes, strict=True)]
    zones, memberships = zones_of(played)
    for index, points in enumerate(points_of(projected, played)):
        regions[index] = replace(regions[index], points=points, zones=memberships[index])
    map_ = Map(
        license=LICENSE,
        style=MapStyle(base="relief"),
        projection=extent.projection,
        wrap=Wrap(left=0.0, right=extent.width) if extent.wraps else None,
        zones=zones,
        sites=tuple(sites_of(played, regions[: len(played)])),
        regions=(*regions, *waters),
    )
    return add_crossings(map_, extent), {name: land for (_, name), land in named if land.is_played}


def _title(projected: ProjectedProvinces) -> str:
    """Return a title for a box, from the countries, or else the continents, that fill it."""
    countries: Counter[str] = Counter()
    continents: Counter[str] = Counter()
    for number in sorted(projected.playable):
        province, area = (
            data.provinces(projected.year)[number],
            round(projected.shapes[number].area),
        )
        countries[data.countries(projected.year)[province.country].name] += area
        continents[province.continent] += area
    is_local = sum(area for _, area in countries.most_common(3)) > 0.7 * countries.total()
    areas = countries if is_local else continents
    return join_words([name for name, area in areas.most_common(3) if area >= areas.total() / 10])
