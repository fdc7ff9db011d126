"""Scores the names of real places as names for a region.

A name fits if the place fills the region and the region holds the place, by area and by people
alike, and if the region's chief town lies in the place. It is true only if the place is most of
the region as the map draws it.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

import numpy as np
import shapely

from marchland.geometry.shapes import Point, Shape
from marchland.mapping.atlas import data
from marchland.mapping.atlas.compass import (
    Spread,
    compass_direction,
    has_direction_word,
    offsets_km,
    square_kilometres,
)
from marchland.mapping.atlas.land_regions import LandRegion, people_in, towns_in
from marchland.mapping.atlas.projected_provinces import ProjectedProvinces
from marchland.text import slug

_SHORT_NAMES = {"United Kingdom": "Britain", "United States": "USA"}
_NOT_LANDS = {"European Union", "Latin America"}
_UNWIELDY = {"Austria-Hungary", "Ottoman Empire"}
_LONGEST = 28
# What each kind of name is worth when it fits perfectly.
_COUNTRY, _PART, _PROVINCE, _FEATURE, _PAIR, _BY_DIRECTION, _TOWN = (
    1.1,
    1,
    0.98,
    0.8,
    0.74,
    0.66,
    0.42,
)
# A bare name needs this share of its place in the region, and should fill this share of it.
_HELD, _FILLED = 0.6, 0.5
# The share of a region's shape that any name must cover. A little is lost to simpler borders.
_MOSTLY, _ALL = 0.53, 0.999
# A town with this share of the people of the largest is as good as the largest.
_RIVAL = 0.7
_VAST_KILOMETRES = 400
# What is left of a name's worth if the chief town lies elsewhere.
_WITHOUT_CHIEF_TOWN = 0.35


class Candidate(NamedTuple):
    """A name, and how well it fits, up to about 1. With `ground`, the label must stand on that."""

    name: str
    fit: float
    ground: Sequence[Shape] = ()


class _Place(NamedTuple):
    name: str
    provinces: frozenset[int]
    worth: float
    year: data.Year


class _Fit(NamedTuple):
    """The share of the region that a place fills, and of the place that the region holds.

    Those weigh people too; `covered` and `area_held` are the same shares by area alone.
    """

    place: _Place
    filled: float
    held: float
    has_chief_town: bool
    covered: float
    area_held: float
    ground: tuple[Shape, ...]
    countries: int


class NameCandidates:
    """Proposes and scores names for the land regions of one map."""

    def __init__(self, projected: ProjectedProvinces, lands: Sequence[LandRegion]) -> None:
        self._projected = projected
        played = [land for land in lands if land.is_played]
        self._people = dict(zip(map(id, played), people_in(projected, played), strict=True))
        villages = towns_in(projected, played, data.villages(projected.year))
        self._villages = dict(zip(map(id, played), villages, strict=True))
        self._outlines = data.parse_outlines(feature.outline for feature in data.features())
        self._features, self._owners = projected.extent.project_shapes(self._outlines)
        self._tree = shapely.STRtree(self._features)

    def candidates(self, land: LandRegion) -> Iterator[Candidate]:
        """Yield the names that are true of a land."""
        fits = list(self._fits(land))
        middle = self._middle(land)
        for fit in fits:
            for name, worth in _named_after(fit, middle) if fit.place.name else ():
                if name != fit.place.name and self._misleads(name, fit.place, middle):
                    continue
                scale = fit.place.worth * (1 if fit.has_chief_town else _WITHOUT_CHIEF_TOWN)
                yield Candidate(name, worth * scale, fit.ground if fit.covered < _ALL else ())
        yield from _pairs(fits)
        yield from self._physical(land, middle)
        width = land.shape.area**0.5 / self._projected.extent.units(_VAST_KILOMETRES)
        people = sum(self._people[id(land)].values()) + 1
        areas = land.areas_by(lambda province: province.country)
        # Villages have today's names.
        villages = [] if land.year and land.towns else self._villages[id(land)]
        for rank, (town, _) in enumerate([*land.towns, *villages][:8]):
            weight = min(0.3, 0.5 * town.people / people) + 0.05 * town.is_capital
            # A town does not speak for other countries, and says little of a vast region.
            country = data.provinces(land.year)[town.province].country
            own = areas[country] / areas.total()
            if own < _ALL and town.name == data.countries(land.year)[country].name:
                continue
            worth = (_TOWN + weight) * own**1.5 * min(1, 0.75 / width**0.5)
            worth *= 0.4 if land.year and not land.towns else 1
            yield Candidate(town.name, worth * (1 if rank == 0 else 0.75 - 0.02 * rank))

    def _misleads(self, name: str, place: _Place, middle: Point) -> bool:
        """Return whether a direction is true of a whole place, but not of what the map has of it.

        On a map of Europe, the land by the Urals is not Western Russia.
        """
        shown = place.provinces & self._projected.playable
        if len(shown) > 0.9 * len(place.provinces):
            return False
        return _spread(place._replace(provinces=shown)).contradicts(name.split()[0], middle)

    def last_resorts(self, land: LandRegion) -> Iterator[str]:
        """Yield names for a land with no town or name of its own: its bearing from the nearest towns."""
        province = data.provinces(land.year)[land.province].name
        known = (*data.towns(land.year), *data.villages(land.year))
        towns = [town for town in known if town.province in land.provinces]
        if towns:
            away = -offsets_km(np.array([town.at for town in towns]), self._middle(land))
            for index in np.hypot(*away.T).argsort(kind="stable")[:4].tolist():
                yield f"{compass_direction(*away[index].tolist())} of {towns[index].name}"
        yield province

    def _middle(self, land: LandRegion) -> Point:
        extent, parts = self._projected.extent, shapely.get_parts(land.shape)
        centres, areas = shapely.get_coordinates(shapely.centroid(parts)), shapely.area(parts)
        if extent.wraps:
            # A map of the world swells the islands near the poles.
            areas *= np.cos(np.radians(extent.places(centres)[:, 1])) ** 2
        is_one = areas.max() > 0.85 * areas.sum()
        x, y = centres[areas.argmax()] if is_one else np.average(centres, axis=0, weights=areas)
        return extent.place_at((float(x), float(y)))

    def _fits(self, land: LandRegion) -> Iterator[_Fit]:
        projected, people = self._projected, self._people[id(land)]
        provinces, drawn = data.provinces(land.year), sum(land.provinces.values()) or 1
        areas = {
            n: provinces[n].square_kilometres * projected.shown[n] * a / projected.areas[n]
            for n, a in land.provinces.items()
        }
        all_area, all_people = sum(areas.values()), sum(people.values())
        chief = {t.province for t, _ in land.towns if t.people >= _RIVAL * land.towns[0][0].people}
        for place in dict.fromkeys(place for n in areas for place in _places_of(n, land.year)):
            shared = sorted(place.provinces & areas.keys())
            area, folk = sum(areas[n] for n in shared), sum(people[n] for n in shared)
            whole_area, whole_people = _size(place)
            countries: Counter[str] = Counter()
            for number in shared:
                countries[provinces[number].country] += round(areas[number])
            yield _Fit(
                place,
                _blend(area / all_area, (folk + 1) / (all_people + 1)),
                _blend(area / whole_area, (folk + 1) / (whole_people + 1)),
                not chief or not chief.isdisjoint(shared),
                sum(land.provinces[number] for number in shared) / drawn,
                min(1, area / whole_area),
                tuple(projected.shapes[number] for number in shared),
                sum(part > area / 8 for part in countries.values()),
            )

    def _physical(self, land: LandRegion, middle: Point) -> Iterator[Candidate]:
        """Yield the names of deserts, ranges and islands."""
        areas: Counter[int] = Counter()
        cities = [at for town, at in land.towns[:1] if town.people > 100_000]
        settled = set()
        for index in sorted(self._tree.query(land.shape).tolist()):
            shape, owner = self._features[index], int(self._owners[index])
            areas[owner] += round(shape.intersection(land.shape).area)
            if all(shape.dwithin(shapely.Point(at), 3) for at in cities):
                settled.add(owner)
        # The map's scale here, which on a cylinder grows towards the poles.
        square = shapely.box(middle[0] - 0.01, middle[1] - 0.01, middle[0] + 0.01, middle[1] + 0.01)
        corners = self._projected.extent.points(shapely.get_coordinates(square))
        scale = square_kilometres(square) / shapely.Polygon(corners).area
        for owner in sorted(settled):
            name, outline = data.features()[owner].name, self._outlines[owner : owner + 1]
            filled = areas[owner] / land.shape.area
            held = min(1, areas[owner] * scale / square_kilometres(outline[0]))
            ground = tuple(self._features[self._owners == owner])
            if filled > _MOSTLY and held > 0.4:
                yield Candidate(name, _FEATURE * filled**0.6 * held**0.5, ground)
            if filled > 0.6 and 0.04 < held < 0.8:
                for with_direction, worth in _by_direction(name, Spread.of(outline), middle, held):
                    yield Candidate(with_direction, worth * filled * _FEATURE, ground)


def _blend(area: float, people: float) -> float:
    return float((min(1, area) * min(1, people)) ** 0.5)


def _named_after(fit: _Fit, middle: Point) -> Iterator[tuple[str, float]]:
    if fit.covered < _MOSTLY:
        return
    if fit.held > _HELD:
        # With a third of it elsewhere, Western Maharashtra is better than Maharashtra.
        worth = fit.filled * fit.held**1.3 * (1 if fit.held > 0.72 else 0.75)
        yield fit.place.name, worth if fit.filled > _FILLED else 0.75 * worth
    elif fit.countries > 1 and fit.held > _HELD / 3:
        # Southern Africa is a fair name for a large piece of it, if there is no better.
        yield fit.place.name, 0.6 * fit.filled * fit.held**0.5
    if fit.filled > 0.62 and 0.04 < fit.held < 0.8:
        # A piece of Spain alone is Northern Spain sooner than Northern Iberia.
        aptness = 0.75 if fit.countries == 1 and _is_international(fit.place) else 1
        # Most of Egypt's land, with few of its people, is Southern Egypt and not Central.
        held = max(fit.held, fit.area_held)
        for name, worth in _by_direction(fit.place.name, _spread(fit.place), middle, held):
            yield name, worth * fit.filled * aptness


def _pairs(fits: Iterable[_Fit]) -> Iterator[Candidate]:
    halves = [
        fit
        for fit in fits
        if fit.held > 0.7
        and max(fit.filled, fit.covered) > 0.12
        and fit.place.name
        and " and " not in fit.place.name
    ]
    for one, other in combinations(sorted(halves, key=lambda fit: -fit.filled), 2):
        name, filled = f"{one.place.name} and {other.place.name}", one.filled + other.filled
        if (
            len(name) <= _LONGEST
            and one.covered + other.covered > _MOSTLY
            and one.place.name != other.place.name
            and one.place.provinces.isdisjoint(other.place.provinces)
            and (one.has_chief_town or other.has_chief_town)
        ):
            worth = _PAIR * min(one.place.worth, other.place.worth) ** 2
            worth *= filled * min(one.held, other.held)
            yield Candidate(name, worth, one.ground + other.ground)


def _by_direction(
    name: str, spread: Spread, middle: Point, held: float
) -> Iterator[tuple[str, float]]:
    name = _SHORT_NAMES.get(name, name)
    if has_direction_word(name) or " and " in name or " of " in name or name in _UNWIELDY:
        return
    for word, error in spread.direction_words(middle, held):
        with_direction = f"{word} {name}"
        # The north of Ireland is not Northern Ireland, nor the south of Sudan South Sudan.
        if len(with_direction) <= _LONGEST and _stem(with_direction) not in _official_names():
            yield with_direction, _BY_DIRECTION * (1 - 0.3 * error) * min(1, held / 0.22) ** 0.6


def _stem(name: str) -> str:
    return slug(re.sub(r"ern\b", "", name), "")


@cache
def _official_names() -> frozenset[str]:
    names = (each.name for table in (data.countries().values(), data.provinces()) for each in table)
    return frozenset(
        map(_stem, [*filter(has_direction_word, names), "Northern Ireland", "Northern Cyprus"])
    )


@cache
def _places_of(number: int, year: data.Year) -> list[_Place]:
    province = data.provinces(year)[number]
    country = data.countries(year)[province.country]
    return [
        _Place(country.name, data.provinces_by_country(year)[country.id], _COUNTRY, year),
        *(_part(index, year) for index in data.parts_by_province(year)[number]),
        # Provinces have today's names.
        _Place("" if year else province.name, frozenset([number]), _PROVINCE, year),
    ]


@cache
def _part(index: int, year: data.Year) -> _Place:
    part = data.parts(year)[index]
    name = "" if part.name in _NOT_LANDS else part.name
    return _Place(name, frozenset(part.provinces), _PART, year)


@cache
def _is_international(place: _Place) -> bool:
    return len({data.provinces(place.year)[number].country for number in place.provinces}) > 1


def _homeland(place: _Place) -> list[int]:
    provinces = data.provinces(place.year)
    return sorted([n for n in place.provinces if not provinces[n].remote] or place.provinces)


@cache
def _size(place: _Place) -> tuple[float, float]:
    """Return square kilometres and people."""
    provinces = [data.provinces(place.year)[number] for number in _homeland(place)]
    return sum(p.square_kilometres for p in provinces), sum(p.people for p in provinces)


@lru_cache(maxsize=2000)
def _spread(place: _Place) -> Spread:
    return Spread.of(data.province_shapes(place.year, coarse=True)[_homeland(place)])
