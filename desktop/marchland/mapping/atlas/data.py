"""The tables in `assets/atlas`. Shapes are WKT in longitude and latitude, cut at ±180°."""

import gzip
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from typing import TypeVar

import msgspec
import shapely
from msgspec import Struct

from marchland.geometry.shapes import Point, ShapeArray, as_array
from marchland.resources import ASSETS

FOLDER = ASSETS / "atlas"
_Row = TypeVar("_Row")


class Country(Struct, frozen=True, array_like=True):
    """A row of the table of countries."""

    id: str
    name: str
    aliases: tuple[str, ...]
    subregion: str
    dollars_a_head: int
    outline: str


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
    """A named sea or lake."""

    name: str
    is_lake: bool
    outline: str


class NamedCrossing(Struct, frozen=True):
    """A strait between two shores, or a canal or narrows between two seas."""

    name: str
    ends: tuple[Point, Point]


class Gazetteer(Struct, frozen=True):
    """The named crossings of the world."""

    straits: tuple[NamedCrossing, ...]
    canals: tuple[NamedCrossing, ...]
    narrows: tuple[NamedCrossing, ...]


def _read(name: str, kind: type[_Row]) -> _Row:
    return msgspec.json.decode(
        gzip.decompress((FOLDER / f"{name}.json.gz").read_bytes()), type=kind
    )


def parse_outlines(outlines: Iterable[str]) -> ShapeArray:
    return as_array(shapely.from_wkt(as_array(outlines)))


@cache
def countries() -> dict[str, Country]:
    return {country.id: country for country in _read("countries", list[Country])}


@cache
def provinces() -> list[Province]:
    return _read("provinces", list[Province])


@cache
def province_shapes(*, coarse: bool) -> ShapeArray:
    return parse_outlines(_read("shapes-coarse" if coarse else "shapes-fine", list[str]))


@cache
def towns() -> list[Town]:
    """Return the towns, largest first."""
    return _read("towns", list[Town])


@cache
def villages() -> list[Town]:
    """Return smaller places, for where towns are far apart, largest first."""
    return _read("villages", list[Town])


@cache
def parts() -> list[NamedPart]:
    return _read("parts", list[NamedPart])


@cache
def parts_by_province() -> list[list[int]]:
    holders: list[list[int]] = [[] for _ in provinces()]
    for index, part in enumerate(parts()):
        for number in part.provinces:
            holders[number].append(index)
    return holders


@cache
def provinces_by_country() -> dict[str, frozenset[int]]:
    members = defaultdict(list)
    for number, province in enumerate(provinces()):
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
