"""Real names for regions, each used once."""

from collections.abc import Iterable, Iterator, Sequence
from statistics import mode

import shapely
from msgspec.structs import replace

from marchland.geometry.label_anchors import anchor_of
from marchland.geometry.shapes import Shape, as_array, polygons_of, to_grid
from marchland.mapping.atlas import data
from marchland.mapping.atlas.land_regions import LandRegion
from marchland.mapping.atlas.name_candidates import NameCandidates
from marchland.mapping.atlas.projected_provinces import ProjectedProvinces
from marchland.mapping.model import Region
from marchland.text import slug, unique_id

_FEW_PROVINCES = 3


class NameRegistry:
    """Hands out names, and the ids that go with them."""

    def __init__(self) -> None:
        self._ids: set[str] = set()

    def is_free(self, name: str) -> bool:
        return slug(name, "region") not in self._ids

    def take(self, candidates: Iterable[str]) -> tuple[str, str]:
        """Reserve the first candidate that is free, or else the first with a number.

        Return its id and name.
        """
        tried = []
        for name in candidates:
            tried.append(name)
            if self.is_free(name):
                break
        else:
            number = unique_id(slug(tried[0], "region"), self._ids).rpartition("-")[2]
            name = f"{tried[0]} {number}"
        id_ = unique_id(slug(name, "region"), self._ids)
        self._ids.add(id_)
        return id_, name


def land_names(
    projected: ProjectedProvinces, lands: Sequence[LandRegion], names: NameRegistry
) -> list[tuple[str, str]]:
    """Return an id and a name for each land. Each name goes to the land that it fits best.

    A land that is only partly the place of its name gets that place as its `namesake`.
    """
    taken = {index: names.take([land.name]) for index, land in enumerate(lands) if land.name}
    if open_ := [n for n, land in enumerate(lands) if land.is_played and n not in taken]:
        scorer = NameCandidates(projected, lands)
        candidates = [(each, n) for n in open_ for each in scorer.candidates(lands[n])]
        candidates.sort(key=lambda e: (-e[0].fit * _brevity(e[0].name), e[1], e[0].name))
        for candidate, index in candidates:
            if index not in taken and names.is_free(candidate.name):
                taken[index] = names.take([candidate.name])
                lands[index].namesake = candidate.ground
        for index in open_:
            if index not in taken:
                taken[index] = names.take(scorer.last_resorts(lands[index]))
    played = {land.country for land in lands if land.is_played}
    for index in sorted(range(len(lands)), key=lambda n: -lands[n].shape.area):
        if index not in taken:
            taken[index] = names.take(_scenery_names(lands[index], played))
    return [taken[index] for index in range(len(lands))]


def label_within(region: Region, ground: Sequence[Shape]) -> Region:
    """Return the region with its label on `ground`, which is the place that it is named after."""
    shapes = as_array(ground)
    if not len(shapes) or shapely.contains_xy(shapes, *region.anchor.point).any():
        return region
    shared = polygons_of(data.union_of(shapes).intersection(region.shape))
    if not shared:
        return region
    return replace(region, label=to_grid(anchor_of(max(shared, key=shapely.area)).point))


def _brevity(name: str) -> float:
    """Return a factor that penalises long names, which find no room on the map."""
    return 1 - 0.012 * max(0, len(name) - 14)


def _scenery_names(land: LandRegion, played: set[str]) -> Iterator[str]:
    country, province = (
        data.countries(land.year)[land.country].name,
        data.provinces(land.year)[land.province],
    )
    numbers = data.provinces_by_country(land.year)[province.country]
    home = mode(data.provinces(land.year)[number].continent for number in sorted(numbers))
    count = len(numbers & land.provinces.keys())
    if province.remote or (province.continent != home and count <= _FEW_PROVINCES):
        yield (count > 1 and province.district) or province.name
    if land.country not in played:
        yield country
    place = province.district if land.year and province.district else province.name
    yield from (f"Rest of {country}", place, f"{place} ({country})")
