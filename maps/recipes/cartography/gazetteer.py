"""The atlas's tables of names: parts of the world, physical regions, and the basins of the oceans."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

import msgspec
import shapefile  # type: ignore[import-untyped,import-not-found,unused-ignore]
import shapely
from shapely.geometry import shape

from cartography.recipe import RecipeError, Table
from marchland.geometry.shapes import Point, Shape
from marchland.mapping.atlas.data import NamedPart, Province

_DISTRICT_TITLE = re.compile(r" \(.*\)| Economic Region")


class Names(Table, frozen=True):
    parts: dict[str, str]
    aliases: dict[str, tuple[str, ...]]
    districts: dict[str, str]
    nameless_districts: frozenset[str]
    features: str
    oceans: dict[str, dict[str, Point]]


def read_names(path: Path) -> Names:
    return msgspec.yaml.decode(path.read_bytes(), type=Names)


def keys_of(province: Province) -> list[str]:
    """What a recipe may call a province, narrowest first."""
    within = (province.name, province.district.lstrip("?"))
    return [province.code, *(f"{province.country}/{name}" for name in within), province.country]


def keys_in(text: str) -> Iterator[str]:
    for word in text.split():
        first, *others = word.replace("_", " ").split(",")
        yield first
        yield from (f"{first[:3]}{other}" for other in others)


def parts_of(provinces: Sequence[Province], names: Names) -> list[NamedPart]:
    by_key, by_district = defaultdict(list), defaultdict(list)
    for number, province in enumerate(provinces):
        for key in keys_of(province):
            by_key[key].append(number)
        if province.district:
            by_district[province.country, province.district].append(number)
    parts = []
    for name, text in names.parts.items():
        if unknown := [key for key in keys_in(text) if key not in by_key]:
            raise RecipeError(f"Not in the atlas, for {name}: {unknown}.")
        members = sorted({number for key in keys_in(text) for number in by_key[key]})
        parts.append(NamedPart(name, tuple(members), names.aliases.get(name, ())))
    for (country, district), members in by_district.items():
        is_fit = district[0] != "?" and country not in names.nameless_districts
        name = names.districts.get(district, _DISTRICT_TITLE.sub("", district)) if is_fit else ""
        parts.append(NamedPart(name, tuple(members)))
    return parts


def features_of(path: Path, names: Names) -> dict[str, Shape]:
    """Return the physical regions by name; of several with one name, the largest."""
    found = defaultdict(list)
    with shapefile.Reader(str(path)) as reader:
        for record, outline in zip(reader.iterRecords(), reader.iterShapes(), strict=True):
            if outline and outline.points:
                found[record["NAME_EN"]].append(shape(outline.__geo_interface__))
    features = {}
    for entry in names.features.split("; "):
        source, _, name = entry.partition(" = ")
        if source not in found:
            raise RecipeError(f"No such physical region: {source}.")
        largest = max(found[source], key=shapely.area).simplify(0.08)
        features[name or source] = shapely.make_valid(largest, method="structure")
    return features


def basins_of(ocean: Shape, marks: dict[str, Point]) -> Iterator[tuple[str, Shape]]:
    sites = [(x + turn, y) for x, y in marks.values() for turn in (-360, 0, 360)]
    cells = shapely.get_parts(shapely.voronoi_polygons(shapely.MultiPoint(sites), ordered=True))
    for name, own in zip(marks, cells.reshape(-1, 3), strict=True):
        yield name, ocean.intersection(shapely.union_all(own))
