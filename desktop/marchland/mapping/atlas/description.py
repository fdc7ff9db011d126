"""Writes the description of an atlas map: what it leaves out, joins or adds."""

from collections import Counter
from collections.abc import Iterator, Mapping

import shapely

from marchland.mapping.atlas import data
from marchland.mapping.atlas.area_selection import AreaSelection
from marchland.mapping.atlas.compass import square_kilometres
from marchland.mapping.atlas.land_regions import LandRegion
from marchland.mapping.model import Map
from marchland.text import join_words

_MOST_NAMED = 30
_NOTABLE_SQUARE_KILOMETRES = 60


def description_lines(
    map_: Map, selection: AreaSelection, lands: Mapping[str, LandRegion]
) -> Iterator[str]:
    """Yield the lines of the description. `lands` are those that are played on, by name."""
    kept = {number for land in lands.values() for number in land.provinces}
    if missing := [
        *_left_out(selection.asked - kept, kept, selection.year),
        *_far_islands(selection, kept),
    ]:
        yield f"Left out as too far off or too small: {join_words(missing, most=_MOST_NAMED)}."
    if joined := list(_joined(lands, kept, selection)):
        yield f"Joined to a neighbour: {join_words(joined, most=_MOST_NAMED)}."
    for link in map_.links:
        if way := {"rail": "railway", "sea-lane": "sea lane"}.get(link.kind):
            ends = join_words([map_.by_id[id_].name for id_ in link.between])
            yield f"A {way} links {ends}, which nothing else connects."


def _left_out(numbers: frozenset[int], kept: set[int], year: data.Year) -> list[str]:
    """Name these provinces, each by the widest name that is true: countries first, then the largest."""
    areas: Counter[str] = Counter()
    for number in sorted(numbers):
        province = data.provinces(year)[number]
        parts = (data.parts(year)[index] for index in data.parts_by_province(year)[number])
        whole = [part for part in parts if part.name and numbers.issuperset(part.provinces)]
        country = data.provinces_by_country(year)[province.country]
        if kept.isdisjoint(country) and numbers >= country:
            name = data.countries(year)[province.country].name
        else:
            name = whole[0].name if whole else province.name
            if name == data.countries(year)[province.country].name:
                name = f"part of {name}"
        areas[name] += round(province.square_kilometres)
    nations = {country.name for country in data.countries(year).values()}
    return sorted(areas, key=lambda name: (name not in nations, -areas[name]))


def _far_islands(selection: AreaSelection, kept: set[int]) -> Iterator[str]:
    numbers, year = sorted(selection.asked & kept), selection.year
    if not numbers:
        return
    parts, owners = shapely.get_parts(
        data.province_shapes(year, coarse=True)[numbers], return_index=True
    )
    middles = selection.extent.points(shapely.get_coordinates(shapely.centroid(parts)))
    is_off = ~shapely.contains_xy(selection.extent.frame, *middles.T)
    for owner in sorted(set(owners[is_off].tolist())):
        islands = shapely.MultiPolygon(list(parts[is_off & (owners == owner)]))
        if square_kilometres(islands) > _NOTABLE_SQUARE_KILOMETRES:
            yield f"part of {data.provinces(year)[numbers[owner]].name}"


def _joined(
    lands: Mapping[str, LandRegion], kept: set[int], selection: AreaSelection
) -> Iterator[str]:
    """Yield the countries that neither lead a region nor are in its name, with where most of each went."""
    year = selection.year
    shares: dict[str, Counter[str]] = {}
    for name, land in lands.items():
        for country, area in land.areas_by(lambda province: province.country).items():
            shares.setdefault(country, Counter())[name] = area
    leading = {land.country for land in lands.values()}
    for id_ in sorted(shares.keys() - leading, key=lambda id_: (-shares[id_].total(), id_)):
        country, region = data.countries(year)[id_].name, shares[id_].most_common(1)[0][0]
        if country in region.split(" and "):
            continue
        here, whole = (
            [data.provinces(year)[number] for number in sorted(numbers)]
            for numbers in (
                kept & data.provinces_by_country(year)[id_],
                data.provinces_by_country(year)[id_],
            )
        )
        if sum(each.people for each in here) > sum(each.people for each in whole) / 2:
            yield f"{country} (in {region})"
        elif selection.asked:
            yield f"{max(here, key=lambda each: each.people).name} (in {region})"
