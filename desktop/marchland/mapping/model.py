"""A map and its parts."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import pairwise
from typing import Annotated, Literal

import numpy as np
import shapely
from msgspec import Meta
from msgspec.structs import replace

from marchland.geometry.array_types import Flags, Floats, Indices
from marchland.geometry.label_anchors import Anchor, anchor_of, anchors_of
from marchland.geometry.parallel import apply_in_two_threads
from marchland.geometry.seam import nearest_copy, wrap_point
from marchland.geometry.shapes import (
    MAX_COORDINATE,
    Bounds,
    Measures,
    Point,
    Seam,
    Shape,
    as_array,
    measures_of,
    to_grid,
)
from marchland.geometry.topology.border_index import BorderIndex, border_index
from marchland.mapping.style import Coordinate, Decoration, MapStyle
from marchland.record_types import Colour, Id, Record, TitledRecord, added_in

MAX_POINTS = 9999
_SHAPE_CACHES = (
    "shapes",
    "measures",
    "bounds",
    "index",
    "borders",
    "neighbour_pairs",
    "neighbours",
    "tree",
)

Kind = Literal["land", "sea", "impassable"]
SiteKind = Literal["capital", "city", "factory", "shipyard", "port", "fort", "deposit"]
LinkKind = Literal["strait", "canal", "sea-lane", "rail"]
NumberKind = Literal["amount", "rating", "serial"]


class Region(Record, frozen=True, kw_only=True, dict=True):
    """An area of a map: its shape, and what games read from it."""

    id: Id
    name: str = ""
    kind: Kind = "land"
    points: Annotated[int, Meta(ge=0, le=MAX_POINTS)] = 0
    terrain: str = ""
    zones: tuple[Id, ...] = ()
    numbers: dict[str, float] = {}
    label: tuple[Coordinate, Coordinate] | None = None
    shape: Shape

    @property
    def title(self) -> str:
        return self.name or self.id

    @property
    def is_water(self) -> bool:
        return self.kind == "sea" or (self.kind == "impassable" and self.terrain == "water")

    @cached_property
    def anchor(self) -> Anchor:
        """Where the label goes: at `label` if that is inside, else where there is most room."""
        if self.label and self.shape.contains(point := shapely.Point(self.label)):
            return Anchor(self.label, self.shape.boundary.distance(point))
        return anchor_of(self.shape)


def precompute_anchors(regions: Iterable[Region]) -> None:
    """Compute and cache the anchors of many regions at once, which is far quicker than one by one."""
    if open_ := [r for r in regions if not r.label and "anchor" not in vars(r)]:
        shapes = as_array(region.shape for region in open_)
        anchors = apply_in_two_threads(lambda half: as_array(anchors_of(half)), shapes, least=100)
        for region, anchor in zip(open_, anchors, strict=True):
            vars(region)["anchor"] = anchor


class Zone(Record, frozen=True, kw_only=True):
    """A named group of regions. The regions say which zones they are in.

    Zones of one kind, such as the continents, have the same `set`, which is that kind's name.
    `bonus` goes to whoever holds all of its land, in a scenario whose house rules say so.
    """

    id: Id
    name: str = ""
    set: Annotated[str, Meta(max_length=200), added_in(2)] = ""
    colour: Colour | None = None
    bonus: Annotated[int, Meta(ge=0, le=MAX_POINTS), added_in(2)] = 0

    @property
    def title(self) -> str:
        return self.name or self.id


class Site(Record, frozen=True, kw_only=True):
    """A point of interest in a region, such as a city, a port or a deposit."""

    kind: SiteKind
    name: str = ""
    region: Id
    at: tuple[Coordinate, Coordinate]
    resource: str = ""
    amount: Annotated[float, Meta(ge=0)] = 0


class Link(Record, frozen=True, kw_only=True):
    """A connection that makes neighbours of two regions that share no border."""

    kind: LinkKind = "strait"
    name: str = ""
    between: tuple[Id, Id]


class Projection(Record, frozen=True, kw_only=True):
    """Where a map lies on the Earth.

    The map point (x, y) is at (origin x + x * scale, origin y - y * scale) in `crs`.
    """

    crs: str
    scale: Annotated[float, Meta(gt=0)]
    origin: tuple[float, float]


class Wrap(Record, frozen=True, kw_only=True):
    """The two upright lines that are one and the same on a map that wraps."""

    left: Coordinate
    right: Coordinate


class Background(Record, frozen=True, kw_only=True):
    """A picture to trace. `at` is its top left corner, and `image` a JPEG or PNG file in base64.

    A `board` is also shown in play and in exports. If it `has_names`, none are drawn over it.
    """

    at: tuple[Coordinate, Coordinate]
    width: Annotated[float, Meta(gt=0, le=MAX_COORDINATE)]
    opacity: Annotated[float, Meta(ge=0, le=1)] = 0.8
    locked: bool = False
    board: Annotated[bool, added_in(2)] = False
    has_names: Annotated[bool, added_in(2)] = False
    image: str


class Map(TitledRecord, frozen=True, kw_only=True, dict=True):
    """Regions that form a coverage, and what refers to them. Edits share unchanged regions.

    `squared_paper` is the side of the squares, if the map is shown in pencil on such paper.
    `number_kinds` says how the regions' named numbers are split and merged.
    """

    style: Annotated[MapStyle, added_in(2)] = MapStyle()
    squared_paper: Annotated[float, Meta(ge=0, le=MAX_COORDINATE)] = 0
    projection: Projection | None = None
    wrap: Wrap | None = None
    number_kinds: Annotated[dict[str, NumberKind], added_in(2)] = {}
    zones: tuple[Zone, ...] = ()
    links: tuple[Link, ...] = ()
    blocked: tuple[tuple[Id, Id], ...] = ()
    sites: tuple[Site, ...] = ()
    regions: tuple[Region, ...] = ()
    decorations: Annotated[tuple[Decoration, ...], added_in(2)] = ()
    background: Background | None = None

    @cached_property
    def by_id(self) -> dict[str, Region]:
        return {region.id: region for region in self.regions}

    @cached_property
    def shapes(self) -> tuple[Shape, ...]:
        return tuple([region.shape for region in self.regions])

    @cached_property
    def measures(self) -> Measures:
        return measures_of(as_array(self.shapes))

    @cached_property
    def bounds(self) -> Bounds | None:
        if not self.regions:
            return None
        left, top, right, bottom = self.measures.boxes.T
        (west, north), (east, south) = map(np.nanmin, (left, top)), map(np.nanmax, (right, bottom))
        return float(west), float(north), float(east), float(south)

    @cached_property
    def fills_its_frame(self) -> bool:
        """Whether the regions cover their bounding box, as land and sea together do."""
        left, top, right, bottom = self.bounds or (0, 0, 1, 1)
        return bool(self.areas.sum() > 0.98 * (right - left) * (bottom - top))

    @cached_property
    def seam(self) -> Seam:
        return to_grid((self.wrap.left, self.wrap.right)) if self.wrap else None

    @cached_property
    def index(self) -> dict[str, int]:
        """Each region's position in `regions`."""
        return {region.id: number for number, region in enumerate(self.regions)}

    @property
    def areas(self) -> Floats:
        return self.measures.areas

    @cached_property
    def is_land(self) -> Flags:
        return np.array([region.kind == "land" for region in self.regions], dtype=bool)

    @cached_property
    def borders(self) -> BorderIndex:
        return border_index(self.shapes, self.seam)

    @cached_property
    def neighbour_pairs(self) -> Indices:
        """Positions in `regions`, as two sorted rows that hold each pair both ways round."""
        count = max(1, len(self.regions))

        def codes(pairs: Indices) -> Indices:
            first, second = pairs.reshape(-1, 2).T
            return np.concatenate([first * count + second, second * count + first])

        def positions(pairs: Iterable[tuple[str, str]]) -> Indices:
            return np.array([self.index[id_] for pair in pairs for id_ in pair], dtype=np.intp)

        linked = positions(link.between for link in self.links)
        joined = np.sort(np.concatenate([codes(self.borders.pairs), codes(linked)]))
        is_kept = (np.diff(joined, prepend=-1) > 0) & ~np.isin(
            joined, codes(positions(self.blocked))
        )
        return np.stack(np.divmod(joined[is_kept], count))

    @cached_property
    def neighbours(self) -> dict[str, tuple[str, ...]]:
        """Shared borders, plus links, minus blocked borders; each in the map's order."""
        ids, (first, second) = [region.id for region in self.regions], self.neighbour_pairs
        others = tuple(as_array(ids)[second].tolist())
        limits = np.searchsorted(first, np.arange(len(ids) + 1)).tolist()
        return dict(zip(ids, [others[a:b] for a, b in pairwise(limits)], strict=True))

    def neighbours_of(self, region_id: str) -> tuple[str, ...]:
        """Return one region's `neighbours`, without working out those of all."""
        (first, second), index = self.neighbour_pairs, self.index[region_id]
        start, stop = np.searchsorted(first, (index, index + 1)).tolist()
        return tuple(self.regions[other].id for other in second[start:stop].tolist())

    @cached_property
    def tree(self) -> shapely.STRtree:
        """A spatial index whose results are positions in `regions`."""
        return shapely.STRtree(as_array(self.shapes))

    def with_same_shapes(self, regions: tuple[Region, ...]) -> "Map":
        """Return the map with regions of the same ids and shapes, keeping the caches that still hold."""
        changed = replace(self, regions=regions)
        vars(changed).update({key: vars(self)[key] for key in _SHAPE_CACHES if key in vars(self)})
        return changed

    def with_changed_regions(self, changed: Sequence[Region]) -> "Map":
        """Like `with_same_shapes`, for a few regions that take the place of those with their ids."""
        regions, is_land = list(self.regions), self.is_land.copy()
        for region in changed:
            index = self.index[region.id]
            regions[index], is_land[index] = region, region.kind == "land"
        map_ = self.with_same_shapes(tuple(regions))
        vars(map_).update(is_land=is_land, by_id=self.by_id | {it.id: it for it in changed})
        return map_

    def clear_caches(self) -> None:
        """Free the cached properties. They are computed again when they are needed."""
        vars(self).clear()

    def region_at(self, point: Point) -> Region | None:
        hits = self.tree.query(shapely.Point(self.wrapped(point)), predicate="intersects")
        return self.regions[int(hits.min())] if len(hits) else None

    def wrapped(self, point: Point) -> Point:
        """Return the same place between the edges of a map that wraps."""
        return wrap_point(point, self.seam)

    def nearest_repetition(self, point: Point, other: Point) -> Point:
        """Return the same place in whichever repetition of a wrapping map is nearest to `other`."""
        return nearest_copy(point, other, self.seam)

    def title_of(self, region_id: str) -> str:
        return self.by_id[region_id].title
