"""Lists and looks up the areas that the atlas can make maps of."""

from collections import defaultdict
from collections.abc import Sequence
from difflib import get_close_matches
from functools import cache
from typing import Literal, NamedTuple

import shapely

from marchland.geometry.shapes import Point, Shape
from marchland.mapping.atlas import data
from marchland.problems import MarchlandError
from marchland.text import did_you_mean, quote_text, slug

WORLD = "World"
_CONTINENTS = ("Africa", "Asia", "Europe", "North America", "Oceania", "South America")
_DOUBLE_CONTINENTS = {"Americas": ("North America", "South America"), "Eurasia": ("Europe", "Asia")}
_ALIASES = {"earth": WORLD, "globe": WORLD, "australasia": "Oceania"}
_MOST_WORDS = 8


class AtlasArea(NamedTuple):
    """A named set of provinces. A `part` is any that is no continent or country, even a single one."""

    name: str
    kind: Literal["continent", "country", "part"]
    provinces: frozenset[int]


def continents() -> list[str]:
    return list(_CONTINENTS)


def countries(year: data.Year = None) -> list[str]:
    return sorted((country.name for country in data.countries(year).values()), key=_key)


def groups() -> list[str]:
    """Return the parts of the world that hold several countries, such as Scandinavia."""
    return sorted(
        part.name
        for part in data.parts()
        if len({data.provinces()[number].country for number in part.provinces}) > 1
    )


def outlines() -> list[Shape]:
    """Return coarse shapes in longitude and latitude, in the order of `countries`."""
    ordered = sorted(data.countries().values(), key=lambda country: _key(country.name))
    return list(data.parse_outlines(country.outline for country in ordered))


def shapes_of(name: str, year: data.Year = None) -> list[Shape]:
    """Return the provinces of an area, in longitude and latitude."""
    return list(data.province_shapes(year, coarse=True)[sorted(area_named(name, year).provinces)])


def names_in(names: Sequence[str], year: data.Year) -> list[str]:
    """Return what these areas are called in a year, without those that it does not know."""
    known = _areas(year)
    return list(dict.fromkeys(known[key].name for key in map(_key, names) if key in known))


def country_at(place: Point, within: Sequence[str], year: data.Year = None) -> str:
    """Return the country nearest to a longitude and latitude, of those in the named areas or of all."""
    numbers = sorted({n for area in areas_named(within or [WORLD], year) for n in area.provinces})
    shapes = data.province_shapes(year, coarse=True)[numbers]
    nearest = shapely.STRtree(shapes).nearest(shapely.Point((place[0] + 180) % 360 - 180, place[1]))
    return data.countries(year)[data.provinces(year)[numbers[nearest]].country].name


def search_areas(typed: str, year: data.Year = None) -> list[str]:
    """Return the areas whose names hold `typed`, or else are spelt much like it, the likeliest first."""
    key = _key(typed)
    found = [(known, area) for known, area in _areas(year).items() if key in known]
    found.sort(key=lambda e: (e[0] != key, e[1].kind == "part", not e[0].startswith(key)))
    # A code or an alias counts only from its start.
    names = [area.name for known, area in found if known.startswith(key) or key in _key(area.name)]
    names = names or [
        _areas(year)[known].name for known in get_close_matches(key, _areas(year), 5, 0.75)
    ]
    return list(dict.fromkeys(names))


def area_named(typed: str, year: data.Year = None) -> AtlasArea:
    """Return the area with this name, alias or ISO code."""
    if area := _areas(year).get(_key(typed)):
        return area
    if _key(typed).startswith("antarc"):
        raise MarchlandError("The atlas leaves out Antarctica.")
    parts = sorted({part.name for part in data.parts(year)})
    hint = did_you_mean(typed, [WORLD, *_CONTINENTS, *countries(year), *parts])
    advice = " Name the world, a continent, a country, or a part such as Scandinavia or Texas."
    raise MarchlandError(f"The atlas has no {quote_text(typed)}.{hint or advice}")


def areas_named(typed: Sequence[str], year: data.Year = None) -> list[AtlasArea]:
    """Return the named areas. A name may span several items, as `south korea` does on a command line."""
    words = [word for item in typed for word in item.split(",") if _key(word)]
    areas, start = [], 0
    while start < len(words):
        end = _end_of_name(words, start, year)
        if end is None:
            # The unknown name runs on to the next known one.
            later = (n for n in range(start + 1, len(words)) if _end_of_name(words, n, year))
            end = next(later, len(words))
        name = " ".join(words[start:end])
        # Alone, it is the code of Andorra.
        if name.strip() != "and" or len(words) == 1:
            areas.append(area_named(name, year))
        start = end
    return list(dict.fromkeys(areas))


def _end_of_name(words: Sequence[str], start: int, year: data.Year) -> int | None:
    ends = range(min(len(words), start + _MOST_WORDS), start, -1)
    return next((end for end in ends if _key(" ".join(words[start:end])) in _areas(year)), None)


def _key(name: str) -> str:
    return slug(name, "").removeprefix("the-").replace("-", "")


@cache
def _areas(year: data.Year) -> dict[str, AtlasArea]:
    """Return all areas by key. Of two with one name, a continent beats a country, and that a part.

    In an earlier year, a name that it does not have means the land that has the name today.
    """
    provinces = data.provinces(year)
    named = [(WORLD, AtlasArea(WORLD, "continent", frozenset(range(len(provinces)))))]
    for name, members in ({name: (name,) for name in _CONTINENTS} | _DOUBLE_CONTINENTS).items():
        numbers = frozenset(n for n, each in enumerate(provinces) if each.continent in members)
        named.append((name, AtlasArea(name, "continent", numbers)))
    named += [(alias, dict(named)[name]) for alias, name in _ALIASES.items()]
    nations = {
        country: AtlasArea(country.name, "country", data.provinces_by_country(year)[country.id])
        for country in data.countries(year).values()
    }
    named += [(area.name, area) for area in nations.values()]
    named += [(alias, area) for country, area in nations.items() for alias in country.aliases]
    for part in data.parts(year):
        area = AtlasArea(part.name, "part", frozenset(part.provinces))
        named += [(name, area) for name in (part.name, *part.aliases) if name]
    if year:
        cut_from = defaultdict(list)
        for number, origin in data.past_borders(year).origins.items():
            cut_from[origin].append(number)
        for key, area in _areas(None).items():
            pieces = area.provinces.union(*(cut_from[n] for n in area.provinces & cut_from.keys()))
            named.append((key, AtlasArea(area.name, "part", pieces)))
    else:
        for number in sorted(range(len(provinces)), key=lambda n: -provinces[n].people):
            name = provinces[number].name
            named.append((name, AtlasArea(name, "part", frozenset([number]))))
    areas: dict[str, AtlasArea] = {}
    for name, area in named:
        areas.setdefault(_key(name), area)
    return areas
