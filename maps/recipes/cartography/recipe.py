"""What a recipe file holds. Places are [longitude, latitude]; lengths are in map units."""

from pathlib import Path

import msgspec
from msgspec import Struct

from marchland.geometry.shapes import Point
from marchland.mapping.model import Link, Projection, Zone


class RecipeError(Exception):
    """The recipe and the geography do not make a sound map."""


class Table(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    pass


class Entry(Table, frozen=True, kw_only=True):
    name: str
    impassable: bool = False
    label: Point | None = None


class Land(Entry, frozen=True, kw_only=True):
    """`provinces` names countries (`FRA`), their regions or provinces (`FRA/Bretagne`) and ISO
    3166-2 codes (`DE-BY`); the narrowest mention wins. A place in `parts` takes the one polygon
    under it from a province that lies on both sides of a strait.
    """

    points: int = 0
    zones: tuple[str, ...] = ()
    provinces: tuple[str, ...]
    parts: tuple[Point, ...] = ()


class Water(Entry, frozen=True, kw_only=True):
    """The water around the places in `at`, as far as the coasts and the dividers."""

    at: tuple[Point, ...]


class Detail(Table, frozen=True, kw_only=True):
    narrowest_water: float
    narrowest_land: float
    smallest_island: float
    tolerance: float
    channel_width: float
    shortest_border: float


class Recipe(Table, frozen=True, kw_only=True):
    """A divider runs through `capes`, which move to the coast, and `buoys`, which stay put.
    It may end in `north`, `south`, `east` or `west`, to go straight on to the frame.
    """

    name: str
    author: str
    description: str
    license: str
    projection: Projection
    size: tuple[float, float]
    detail: Detail
    zones: tuple[Zone, ...] = ()
    links: tuple[Link, ...] = ()
    land: dict[str, Land]
    left_out: tuple[str, ...] = ()
    channels: dict[str, tuple[Point, ...]] = {}
    water: dict[str, Water] = {}
    capes: dict[str, Point] = {}
    buoys: dict[str, Point] = {}
    dividers: tuple[tuple[str, ...], ...] = ()


def read_recipe(path: Path) -> Recipe:
    try:
        return msgspec.yaml.decode(path.read_bytes(), type=Recipe)
    except msgspec.DecodeError as error:
        raise RecipeError(f"{path}: {error}") from error
