"""What the atlas can make maps of."""

from functools import cache

from marchland.geometry.shapes import Shape
from marchland.mapping.atlas import data
from marchland.problems import MarchlandError
from marchland.words import quoted, slug, suggestion

WORLD = "World"
_CONTINENTS = ("Africa", "Asia", "Europe", "North America", "Oceania", "South America")
_ALIASES = {"earth": WORLD, "globe": WORLD, "australasia": "Oceania"}


def continents() -> list[str]:
    return list(_CONTINENTS)


def countries() -> list[str]:
    return sorted((country.name for country in data.countries().values()), key=_key)


def outlines() -> list[Shape]:
    """Coarse shapes in longitude and latitude, in the order of `countries`."""
    ordered = sorted(data.countries().values(), key=lambda country: _key(country.name))
    return list(data.parsed(country.outline for country in ordered))


def proper_name(typed: str) -> str:
    """The world, continent or country that a name, alias or ISO code stands for."""
    if name := _names().get(_key(typed)):
        return name
    hint = suggestion(typed, [WORLD, *_CONTINENTS, *countries()])
    raise MarchlandError(
        f"The atlas has no {quoted(typed)}.{hint or ' Name the world, a continent or a country.'}"
    )


def _key(name: str) -> str:
    return slug(name, "").removeprefix("the-").replace("-", "")


@cache
def _names() -> dict[str, str]:
    known = data.countries().values()
    aliases = {_key(alias): country.name for country in known for alias in country.aliases}
    return aliases | _ALIASES | {_key(name): name for name in (WORLD, *_CONTINENTS, *countries())}
