"""The land zones of January 1914. Each is one line of a table:

    Name: TERRAIN CLIMATE MILLIONS | LAND | SITES

LAND names countries (`FRA`), districts (`FRA/Brittany`) and ISO 3166-2 codes (`DE-BY`), and the
narrowest mention wins. `PL-WP@prussia` takes the part inside an outline, before any whole is given.

SITES are parted by semicolons. Each is a town, its longitude and latitude, and what stands there:
`Kiel@10.13,54.32 port=1 fort=2`. With no town, as in `supplies=2`, it lies in the open country.
"""

from functools import cache
from typing import NamedTuple

from cartography.recipe import RecipeError, Table

from great_war.data_files import id_of, places, read
from marchland.geometry.shapes import Point

TERRAINS = ("plains", "forest", "hills", "mountains", "desert", "marsh", "tundra", "jungle")
CLIMATES = ("arctic", "cold", "temperate", "mediterranean", "arid", "tropical")
RESOURCES = ("oil", "minerals", "supplies")
_WORKS = ("capital", "city", "factory", "shipyard", "port", "fort", *RESOURCES)


class Town(NamedTuple):
    name: str
    at: Point | None
    works: dict[str, int]


class LandZone(NamedTuple):
    name: str
    owner: str
    is_homeland: bool
    terrain: str
    climate: str
    millions: float
    land: tuple[str, ...]
    towns: tuple[Town, ...]

    @property
    def id(self) -> str:
        return id_of(self.name)


class _Holdings(Table, frozen=True, kw_only=True):
    homeland: dict[str, str]
    colonies: dict[str, str] = {}


@cache
def land_zones() -> tuple[LandZone, ...]:
    """Return every land zone, in the order of their numbers."""
    return tuple(
        _zone(name, line, owner, is_homeland=lines is holdings.homeland)
        for table in ("zones-europe", "zones-overseas")
        for owner, holdings in read(table, dict[str, _Holdings]).items()
        for lines in (holdings.homeland, holdings.colonies)
        for name, line in lines.items()
    )


def _zone(name: str, line: str, owner: str, *, is_homeland: bool) -> LandZone:
    try:
        nature, land, sites = line.split("|")
        terrain, climate, millions = nature.split()
        people = float(millions)
        towns = tuple(_town(text) for text in sites.split(";") if text.strip())
    except ValueError as error:
        raise RecipeError(f"{name}: {error}") from error
    if terrain not in TERRAINS or climate not in CLIMATES:
        raise RecipeError(f"{name}: there is no {terrain} {climate}.")
    keys = tuple(key.replace("_", " ") for key in land.split())
    return LandZone(name, owner, is_homeland, terrain, climate, people, keys, towns)


def _town(text: str) -> Town:
    words, works = [], {}
    for word in text.split():
        work, _, amount = word.partition("=")
        if work in _WORKS:
            works[work] = int(amount or 0)
        else:
            words.append(word)
    name, _, at = " ".join(words).partition("@")
    return Town(name, places(at.replace(",", " "))[0] if at else None, works)
