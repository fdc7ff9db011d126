"""The tables in `assets/atlas`. Shapes are WKT in longitude and latitude, cut at ±180°."""

import gzip
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from typing import Literal, TypeVar

import msgspec
import shapely
from msgspec import Struct

from marchland.geometry.shapes import Point, Shape, ShapeArray, as_array
from marchland.resources import ASSETS

FOLDER = ASSETS / "atlas"
_Row = TypeVar("_Row")
# The year of the borders. None is today.
Year = Literal[1914] | None
YEARS: tuple[Year, ...] = (1914,)


class Country(Struct, frozen=True, array_like=True):
    """A row of the table of countries. A colony has the id of its `ruler`."""

    id: str
    name: str
    aliases: tuple[str, ...]
    subregion: str
    dollars_a_head: int
    outline: str
    ruler: str = ""


class Province(Struct, frozen=True, array_like=True):
    """A row of the table of provinces.

    `district` is a larger part of the country. A `remote` province never widens a map.
    """

    name: str
    code: str
    country: str
    district: str
    continent: str
    people: int
    remote: bool
    square_kilometres: float


class NamedPart(Struct, frozen=True, array_like=True):
    """Provinces that belong together, such as Wales or the Balkans. Not every part has a name."""

    name: str
    provinces: tuple[int, ...]
    aliases: tuple[str, ...] = ()


class PhysicalFeature(Struct, frozen=True, array_like=True):
    """A desert, a range, an island or the like."""

    name: str
    outline: str


class Town(Struct, frozen=True, array_like=True, gc=False):
    """A town or village. `province` is an index into `provinces()`."""

    name: str
    at: Point
    people: int
    province: int
    is_capital: bool


class WaterBody(Struct, frozen=True, array_like=True):
    """A named sea or lake. It may be `part_of` a greater water, as a basin is of its ocean."""

    name: str
    is_lake: bool
    outline: str
    part_of: str = ""


class NamedCrossing(Struct, frozen=True):
    """A strait between two shores, or a canal or narrows between two seas."""

    name: str
    ends: tuple[Point, Point]


class Gazetteer(Struct, frozen=True):
    """The named crossings of the world."""

    straits: tuple[NamedCrossing, ...]
    canals: tuple[NamedCrossing, ...]
    narrows: tuple[NamedCrossing, ...]


class PastBorders(Struct, frozen=True):
    """The tables of an earlier year.

    Provinces have today's numbers. Where a border of that year cuts one, the further pieces follow
    at the end, and `origins` says which each is cut from. The shapes are those that differ.
    """

    countries: list[Country]
    provinces: list[Province]
    origins: dict[int, int]
    fine: dict[int, str]
    coarse: dict[int, str]
    parts: list[NamedPart]
    towns: list[Town]


def _read(name: str, kind: type[_Row]) -> _Row:
    return msgspec.json.decode(
        gzip.decompress((FOLDER / f"{name}.json.gz").read_bytes()), type=kind
    )


def parse_outlines(outlines: Iterable[str]) -> ShapeArray:
    return as_array(shapely.from_wkt(as_array(outlines)))


def union_of(shapes: Iterable[Shape]) -> Shape:
    """Return the union of provinces. It is ten times as quick where their borders match exactly."""
    parts = shapely.get_parts(as_array(shapes))
    with suppress(shapely.errors.GEOSException):
        if len(parts) and (whole := shapely.coverage_union_all(parts)).is_valid:
            return whole
    return shapely.union_all(parts)


@cache
def past_borders(year: int) -> PastBorders:
    return _read(f"borders-{year}", PastBorders)


@cache
def countries(year: Year = None) -> dict[str, Country]:
    rows = past_borders(year).countries if year else _read("countries", list[Country])
    return {country.id: country for country in rows}


@cache
def provinces(year: Year = None) -> list[Province]:
    return past_borders(year).provinces if year else _read("provinces", list[Province])


def province_shapes(year: Year = None, *, coarse: bool) -> ShapeArray:
    return _province_shapes(year, coarse)


@cache
def _province_shapes(year: Year, coarse: bool) -> ShapeArray:
    if not year:
        return parse_outlines(_read("shapes-coarse" if coarse else "shapes-fine", list[str]))
    past = past_borders(year)
    shapes = as_array([*_province_shapes(None, coarse), *(None for _ in past.origins)])
    changed = past.coarse if coarse else past.fine
    shapes[list(changed)] = parse_outlines(changed.values())
    return shapes


@cache
def towns(year: Year = None) -> list[Town]:
    """Return the towns, largest first."""
    return past_borders(year).towns if year else _read("towns", list[Town])


@cache
def villages(year: Year = None) -> list[Town]:
    """Return smaller places, for where towns are far apart. They have today's names in any year."""
    return [*towns(None), *villages(None)] if year else _read("villages", list[Town])


@cache
def parts(year: Year = None) -> list[NamedPart]:
    return past_borders(year).parts if year else _read("parts", list[NamedPart])


@cache
def parts_by_province(year: Year = None) -> list[list[int]]:
    holders: list[list[int]] = [[] for _ in provinces(year)]
    for index, part in enumerate(parts(year)):
        for number in part.provinces:
            holders[number].append(index)
    return holders


@cache
def provinces_by_country(year: Year = None) -> dict[str, frozenset[int]]:
    members = defaultdict(list)
    for number, province in enumerate(provinces(year)):
        members[province.country].append(number)
    return {country: frozenset(numbers) for country, numbers in members.items()}


@cache
def features() -> list[PhysicalFeature]:
    return _read("features", list[PhysicalFeature])


@cache
def waters() -> list[WaterBody]:
    return _read("waters", list[WaterBody])


@cache
def gazetteer() -> Gazetteer:
    return _read("gazetteer", Gazetteer)
