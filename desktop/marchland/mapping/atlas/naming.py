"""Real names for regions, each used once."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from marchland.geometry.shapes import Shape, bounds_of
from marchland.mapping.atlas import data
from marchland.mapping.atlas.ground import Ground
from marchland.mapping.atlas.lands import Land
from marchland.words import slug, unused

_WINDS = ("East", "Southeast", "South", "Southwest", "West", "Northwest", "North", "Northeast")
_WINDY = re.compile(r"^((North|South|East|West)\w*|Central) ")
_SHORT_NAMES = {"United Kingdom": "Britain", "United States": "USA"}
# Made of a wind and a country, but the names of other places.
_TAKEN_BY_OTHERS = {"Northern Ireland", "Western Australia", "Northern Macedonia"}
_LONGEST_PAIR = 26
# A country in more regions than this names them after its provinces, not after the winds.
_MOST_BY_WIND = 4


class Names:
    """Hands out names, and the ids that go with them."""

    def __init__(self) -> None:
        self._ids: set[str] = set()

    def take(self, offers: Iterable[str]) -> tuple[str, str]:
        """The id and the name of the first offer that is free, or else of the first, numbered."""
        tried = []
        for name in offers:
            tried.append(name)
            if slug(name, "region") not in self._ids:
                break
        else:
            number = unused(slug(tried[0], "region"), self._ids).rpartition("-")[2]
            name = f"{tried[0]} {number}"
        id_ = unused(slug(name, "region"), self._ids)
        self._ids.add(id_)
        return id_, name


def winds(shape: Shape, among: Sequence[Shape]) -> list[str]:
    """Words for where `shape` lies among its fellows, the most fitting first."""
    left, top, right, bottom = bounds_of(each.centroid for each in among) or shape.bounds
    x, y = shape.centroid.x - (left + right) / 2, shape.centroid.y - (top + bottom) / 2
    eighths = math.atan2(y, x) / math.tau * 8

    def error(wind: int) -> float:
        return abs((eighths - wind + 4) % 8 - 4) + (0.7 if len(among) < 5 else 0.1) * (wind % 2)

    words = [_WINDS[wind] for wind in sorted(range(8), key=error)[:2]]
    is_central = len(among) > 2 and math.hypot(x, y) < 0.2 * max(right - left, bottom - top)
    return ["Central", *words] if is_central else words


def land_names(ground: Ground, lands: Sequence[Land], names: Names) -> list[tuple[str, str]]:
    """Whole countries choose first, so that the country and not the state is Georgia."""
    namer = _Namer(ground, lands)
    order = sorted(
        range(len(lands)),
        key=lambda n: (not lands[n].name, not namer.countries_in(lands[n]), not lands[n].is_played),
    )
    taken = {index: names.take(namer.offers(lands[index])) for index in order}
    return [taken[index] for index in range(len(lands))]


class _Namer:
    def __init__(self, ground: Ground, lands: Sequence[Land]) -> None:
        self._ground = ground
        self._countries: Counter[str] = Counter()
        self._districts: Counter[tuple[str, str]] = Counter()
        self._fellows: defaultdict[str | int, list[Shape]] = defaultdict(list)
        for land in lands:
            if land.is_played:
                self._fellows[land.country].append(land.shape)
                self._fellows[land.province].append(land.shape)
            for number, area in land.provinces.items():
                province = data.provinces()[number]
                self._countries[province.country] += math.ceil(area)
                self._districts[province.country, province.district] += math.ceil(area)

    def countries_in(self, land: Land) -> list[str]:
        """The countries that lie almost wholly in `land`, if they have most of its area or people."""
        areas = land.areas_by(lambda province: province.country)
        whole = [id_ for id_, area in areas.most_common() if area > 0.75 * self._countries[id_]]
        if sum(areas[id_] for id_ in whole) > 0.6 * areas.total():
            return whole
        # Korea with a corner of China is Korea.
        people = {
            n: self._ground.people[n] * area / self._ground.shapes[n].area
            for n, area in land.provinces.items()
        }
        held = sum(count for n, count in people.items() if data.provinces()[n].country in whole)
        is_large = (
            sum(areas[id_] for id_ in whole) > (0.33 if len(whole) < 2 else 0.5) * areas.total()
        )
        return whole if is_large and held > 0.45 * sum(people.values()) else []

    def offers(self, land: Land) -> Iterator[str]:
        if land.name:
            yield land.name
        country, province = data.countries()[land.country].name, data.provinces()[land.province]
        area = sum(land.provinces.values())
        if whole := self.countries_in(land):
            yield from self._unions(land, whole)
        if not land.is_played:
            yield from [province.name] if province.remote else []
            yield from (country, f"Rest of {country}")
        is_whole = land.provinces[land.province] > 0.6 * self._ground.shapes[land.province].area
        if is_whole and land.provinces[land.province] > 0.7 * area:
            yield province.name
        districts = land.areas_by(
            lambda each: each.district if each.country == land.country else ""
        )
        district, held = districts.most_common(1)[0]
        if district[:1] not in "?" and held > 0.6 * max(
            area, self._districts[land.country, district]
        ):
            yield district
        fellows = self._fellows[land.country]
        is_mixed = land.provinces[land.province] < 0.5 * area
        country = _SHORT_NAMES.get(country, country)
        if (
            is_mixed
            and 1 < len(fellows) <= _MOST_BY_WIND
            and len(country) < 14
            and not _WINDY.match(country)
        ):
            wind = winds(land.shape, fellows)[0]
            name = f"{wind}{'' if wind == 'Central' else 'ern'} {country}"
            if name not in _TAKEN_BY_OTHERS and self._is_all_here(land.country):
                yield name
        yield from self._local(land)
        yield f"{province.name} ({country})"

    def _is_all_here(self, country: str) -> bool:
        """A box that shows only the east of India has no Southwestern India."""
        home = [
            n
            for n, each in enumerate(data.provinces())
            if each.country == country and not each.remote
        ]
        return sum(number in self._ground.shapes for number in home) > 0.8 * len(home)

    def _unions(self, land: Land, whole: list[str]) -> Iterator[str]:
        areas = land.areas_by(lambda province: province.country)
        first, *others = (data.countries()[id_].name for id_ in whole)
        if areas[whole[0]] < 0.72 * sum(areas[id_] for id_ in whole):
            for name, members in sorted(data.gazetteer().unions.items(), key=lambda u: len(u[1])):
                held = sum(areas[id_] for id_ in sorted(members))
                if held > 0.75 * sum(areas[id_] for id_ in whole) and held > 0.5 * sum(
                    self._countries[id_] for id_ in sorted(members)
                ):
                    yield name
            if others and len(pair := f"{first} and {others[0]}") <= _LONGEST_PAIR:
                yield pair
        yield first

    def _local(self, land: Land) -> Iterator[str]:
        """Its weightiest province, or else a town, or else its place in a divided province."""
        shapes, people = self._ground.shapes, self._ground.people
        whole = [
            number
            for number, area in land.provinces.items()
            if area > 0.6 * shapes[number].area and area > 0.06 * land.shape.area
        ]
        if land.province not in whole and land.towns:
            whole = [n for n in whole if land.provinces[n] > 0.8 * land.provinces[land.province]]
        for number in sorted(whole, key=lambda n: -land.provinces[n] * (people[n] + 1)):
            name = data.provinces()[number].name
            # West Java with its neighbours is Java.
            if land.provinces[number] < 0.6 * land.shape.area:
                stem = _WINDY.sub("", name)
                if sum(stem in data.provinces()[n].name for n in land.provinces) > 1:
                    yield stem
            if land.provinces[number] > 0.15 * land.shape.area or not land.towns:
                yield name
        name, fellows = data.provinces()[land.province].name, self._fellows[land.province]
        by_wind = [f"{wind} {name}" for wind in winds(land.shape, fellows)]
        has_wind = _WINDY.match(name)
        if 1 < len(fellows) <= 3 and len(name) < 13 and not has_wind:
            yield by_wind[0]
        yield from (town.name for town, _ in land.towns[:5])
        yield from [name] if has_wind or len(fellows) < 2 else []
        yield from by_wind
        yield name
