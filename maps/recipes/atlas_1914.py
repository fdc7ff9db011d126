"""Rebuilds the atlas's borders of 1914 from the Great War's zones: python maps/recipes/atlas_1914.py"""

import gzip
import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
import shapely
from cartography.gazetteer import keys_of
from cartography.recipe import Table
from great_war.data_files import id_of, places, read
from great_war.zones import LandZone, land_zones
from msgspec.structs import replace

from marchland.geometry.shapes import Shape, ShapeArray, as_array
from marchland.mapping.atlas import data
from marchland.mapping.atlas.data import Country, NamedPart, PastBorders, Province, Town

# In degrees.
_GRID, _SAME_TOWN = 1e-5, 0.15
_SMALLEST_TOWN = 40_000


class Notes(Table, frozen=True):
    factions: dict[str, str]
    names: dict[str, str]
    aliases: dict[str, tuple[str, ...]]
    colonies: dict[str, str]
    islands: dict[str, str]
    island_names: dict[str, str]
    in_europe: tuple[str, ...]
    lands: dict[str, str]
    parts: str
    towns: dict[str, str]


NOTES = msgspec.yaml.decode(Path(__file__).with_suffix(".yaml").read_bytes(), type=Notes)


class Claim(NamedTuple):
    """What a zone has of a province: the part within `outline`, or with none all that is left."""

    zone: LandZone | None
    outline: Shape | None


def claims_by_province() -> list[list[Claim]]:
    rings = read("outlines", dict[str, str])
    wholes, cuts = {}, defaultdict(list)
    for zone in land_zones():
        for key, _, ring in (key.partition("@") for key in zone.land):
            if ring:
                cuts[key].append(Claim(zone, shapely.Polygon(places(rings[ring]))))
            else:
                wholes[key] = zone
    claims = []
    for province, shape in zip(data.provinces(), data.province_shapes(coarse=False), strict=True):
        keys = dict.fromkeys(keys_of(province))
        own = [cut for key in keys for cut in cuts.get(key, ()) if shape.intersects(cut.outline)]
        claims.append([*own, Claim(next((wholes[k] for k in keys if k in wholes), None), None)])
    return claims


def cut_shapes(claims: list[list[Claim]], shapes: ShapeArray) -> dict[tuple[int, int], Shape]:
    """Return the shape of each claim on a province that is cut, or gains corners from a cut."""
    reaches = defaultdict(list)
    for own, shape in zip(claims, shapes, strict=True):
        for outline in (claim.outline for claim in own if claim.outline):
            reaches[outline].append(shape.buffer(0.02))
    lines = shapely.union_all(
        [ring.boundary.intersection(shapely.union_all(near)) for ring, near in reaches.items()]
    )
    cut = [number for number, own in enumerate(claims) if len(own) > 1]
    numbers = sorted({*cut, *shapely.STRtree(shapes).query(lines, "intersects").tolist()})
    edges = shapely.union_all([lines, *shapely.boundary(shapes[numbers])], grid_size=_GRID)
    faces = shapely.get_parts(shapely.polygonize([edges]))
    points, found = shapely.point_on_surface(faces), defaultdict(list)
    for face, at in shapely.STRtree(shapes[numbers]).query(points, "within").T.tolist():
        own = claims[number := numbers[at]]
        index = next(
            n for n, c in enumerate(own) if not c.outline or c.outline.covers(points[face])
        )
        found[number, index].append(faces[face])
    return {key: shapely.union_all(parts) for key, parts in found.items()}


def country_of(zone: LandZone | None, today: Province, nations: dict[str, str]) -> tuple[str, str]:
    """Return the name of the country or colony, and the id of its ruler if it has one."""
    if zone is None:
        ruler = next(
            (id_ for id_, own in NOTES.islands.items() if today.country in own.split()), ""
        )
        return NOTES.island_names.get(today.country, data.countries()[today.country].name), ruler
    owner = NOTES.factions.get(zone.owner, zone.owner)
    groups = [name for name, zones in NOTES.colonies.items() if zone.name in zones.split("; ")]
    name = nations[owner] if zone.is_homeland else [*groups, zone.name][0]
    return name, "" if name == nations[owner] else owner


def countries_of(
    provinces: list[Province],
    zones: list[LandZone | None],
    about: dict[str, tuple[str, str]],
    origins: list[int],
) -> Iterator[Country]:
    """Yield the countries. Income a head is made up, from factories a head."""
    for id_, (name, ruler) in sorted(about.items()):
        own = [n for n, province in enumerate(provinces) if province.country == id_]
        chief = data.provinces()[origins[max(own, key=lambda n: provinces[n].people)]]
        held = {zone.name: zone for n in own if (zone := zones[n])}.values()
        factories = sum(town.works.get("factory", 0) for zone in held for town in zone.towns)
        dollars = 2000 + 12_000 * factories / (sum(zone.millions for zone in held) + 1)
        subregion = data.countries()[chief.country].subregion
        yield Country(id_, name, NOTES.aliases.get(name, ()), subregion, round(dollars), "", ruler)


def parts_of(provinces: list[Province], origins: list[int]) -> Iterator[NamedPart]:
    by_zone = defaultdict(list)
    for number, province in enumerate(provinces):
        by_zone[province.district].append(number)
    lands = {zone.name: zone.name for zone in land_zones()} | NOTES.lands
    for name, zones in lands.items():
        if members := sorted(number for zone in zones.split("; ") for number in by_zone[zone]):
            yield NamedPart(name, tuple(members))
    today = {part.name: set(part.provinces) for part in reversed(data.parts())}
    for name in NOTES.parts.split("; "):
        if name not in lands:
            yield NamedPart(name, tuple(n for n, old in enumerate(origins) if old in today[name]))


def towns_of(provinces: list[Province], shapes: ShapeArray) -> list[Town]:
    """Return the towns of the zones, and below them in size today's under their old names."""
    towns, people = [], Counter[str]()
    for zone in land_zones():
        people[zone.name] = round(zone.millions * 1e6)
        own = [n for n, each in enumerate(provinces) if each.district == zone.name and shapes[n]]
        for town in zone.towns:
            if own and town.name and town.at:
                home = own[int(shapely.distance(shapes[own], shapely.Point(town.at)).argmin())]
                share = 0.12 if {"capital", "city"} & town.works.keys() else 0.03
                works = town.works.get("factory", 0) + town.works.get("port", 0) / 2
                size = round(share * min(people[zone.name], 8e6) + 50_000 * works)
                is_capital = "capital" in town.works and zone.owner not in NOTES.factions
                towns.append(Town(town.name, town.at, size, home, is_capital))
    known, tree = shapely.multipoints([town.at for town in towns]), shapely.STRtree(shapes)
    for place in (place for place in data.towns() if place.people > _SMALLEST_TOWN):
        name, point = NOTES.towns.get(place.name, place.name), shapely.Point(place.at)
        if name and not point.dwithin(known, _SAME_TOWN):
            home = int(tree.query_nearest(point).min())
            most = 0.02 * min(people[provinces[home].district], 8e6) + 1000
            size = round(most * math.tanh(place.people / 10 / most))
            towns.append(Town(name, place.at, size, home, False))
    return sorted(towns, key=lambda town: -town.people)


def borders() -> PastBorders:
    claims, today = claims_by_province(), data.provinces()
    fine, coarse = (cut_shapes(claims, data.province_shapes(coarse=c)) for c in (False, True))
    # The largest piece of a province keeps its number.
    keys, extra = [], []
    for number, own in enumerate(claims):
        found = [
            (number, n) for n in range(len(own)) if (number, n) in fine or (number, n) in coarse
        ]
        found.sort(key=lambda key: -fine[key].area if key in fine else 0)
        keys.append(found[0] if found else (number, len(own) - 1))
        extra += found[1:]
    keys += extra
    origins, zones = [number for number, _ in keys], [claims[n][index].zone for n, index in keys]
    changed = []
    for cut in (fine, coarse):
        touched = {number for number, _ in cut}
        changed.append(
            {
                n: cut.get(key, shapely.MultiPolygon())
                for n, key in enumerate(keys)
                if key[0] in touched or n >= len(today)
            }
        )
    whole = data.province_shapes(coarse=False)
    shapes = as_array(changed[0].get(n, whole[old]) for n, old in enumerate(origins))
    shares = (shapely.area(shapes) / shapely.area(whole[origins])).tolist()
    now: defaultdict[str, float] = defaultdict(float)
    for old, zone, share in zip(origins, zones, shares, strict=True):
        now[zone.name if zone else ""] += today[old].people * share
    tables = (read(name, dict[str, dict[str, Any]]) for name in ("powers", "minors"))
    nations = {id_: row["name"] for table in tables for id_, row in table.items()} | NOTES.names
    provinces, about = [], {}
    for old, zone, share in zip(origins, zones, shares, strict=True):
        name, ruler = country_of(zone, today[old], nations)
        about[id_of(name)] = name, ruler and id_of(nations[ruler])
        growth = zone.millions * 1e6 / (now[zone.name] + 1) if zone else 0.25
        provinces.append(
            replace(
                today[old],
                country=id_of(name),
                district=zone.name if zone else "",
                continent="Europe"
                if zone and zone.name in NOTES.in_europe
                else today[old].continent,
                people=round(today[old].people * share * growth),
                square_kilometres=round(today[old].square_kilometres * share, 2) or 0.01,
            )
        )
    texts = [{n: shapely.to_wkt(s, rounding_precision=5) for n, s in c.items()} for c in changed]
    return PastBorders(
        list(countries_of(provinces, zones, about, origins)),
        provinces,
        dict(list(enumerate(origins))[len(today) :]),
        texts[0],
        texts[1],
        list(parts_of(provinces, origins)),
        towns_of(provinces, shapes),
    )


if __name__ == "__main__":
    packed = gzip.compress(msgspec.json.encode(borders()), mtime=0)
    (data.FOLDER / "borders-1914.json.gz").write_bytes(packed)
