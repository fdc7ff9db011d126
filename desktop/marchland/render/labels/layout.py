"""Lays out the labels of all regions so that none collide.

Boxes are in pixels at one scale, measured from the map's origin, so panning changes nothing.
Counters are always shown, in a crowd pooled or as chips. Badges, names and points appear as zoom
gives room, and from far away realms and zones are named in their place.
"""

import heapq
from collections import defaultdict
from collections.abc import Iterable
from functools import reduce
from itertools import count, islice
from operator import attrgetter
from typing import Any, cast

import numpy as np
from msgspec import structs
from PySide6.QtCore import QRectF

from marchland.geometry.array_types import Flags
from marchland.geometry.shapes import Bounds, are_identical, indices_by_identity
from marchland.mapping.model import Map, Region, Site, precompute_anchors
from marchland.mapping.terrain_words import terrain_kind
from marchland.render.decorations.clearance import boxes_kept_clear
from marchland.render.labels.areas import Area, areas_of
from marchland.render.labels.armies import pooled_counters
from marchland.render.labels.label import RegionLabel
from marchland.render.labels.lettering import Lettering
from marchland.render.labels.occupancy import Occupancy, PlacementStep
from marchland.render.labels.placement.counters import place_counters, place_leftover_counters
from marchland.render.labels.placement.space import SMALLEST_LABELLED, LabelContent, LabelSpace
from marchland.render.labels.placement.steps import Place, blank_label, placement_steps
from marchland.render.qt_paths import cache_paths
from marchland.render.rule_marks import ZoneMark
from marchland.render.scene import Scene
from marchland.render.spatial_index import BoxIndex, land_locator

# Of a map of more regions than this, only the part near the window is laid out.
_MOST_AT_ONCE = 300
# More leader lines than this would bury the map.
_MOST_LEADERS = 24
# Of more headquarters than this, a far view shows only those of large regions.
_MOST_STARS = 16
_ANCHORS_AT_ONCE = 12
# In pixels across. A view is far once a quarter of the mainland's regions are smaller than this.
_FAR_BELOW = 33
# In a far view, only regions this large keep their names.
_DETAILED_LAND, _DETAILED_SEA = 120, 70
# Halos, shadows and outlines reach this far beyond a label's boxes.
_FRINGE = 6
# Ornaments come after counters and badges. One of more pixels across would fill the grid of boxes.
_ORNAMENT_RANK, _LARGEST_AVOIDED = ((1, 1),), 1500
_ARTWORK_KINDS = ("text", "compass", "scale")
# In pixels across. In a smaller region, a terrain's badge would take the room of the name.
_SMALLEST_WITH_TERRAIN = 60
# Where the style draws the terrain anyway, its badge waits for more room.
_SMALLEST_WITH_TERRAIN_TWICE = 130


def lay_out_labels(scene: Scene, scale: float) -> list[RegionLabel]:
    layout = LabelLayout(scale)
    layout.follow(scene)
    layout.precompute()
    while layout.step():
        pass
    labels = layout.labels
    layout.close()
    return labels


class _Entry:
    """A region's space, its steps, and its label as it was after each of them."""

    def __init__(self, space: LabelSpace) -> None:
        self.space = space
        # Small regions have the least choice, so they choose first.
        self.order = (
            not space.has_star,
            space.region.kind != "land",
            space.size,
            space.region.id,
        )
        self.steps: list[_EntryStep] = []
        for rank, place in placement_steps(space):
            self.steps.append(_EntryStep((rank, self.order), self, place, len(self.steps)))
        self.labels = [blank_label(space)] * (len(self.steps) + 1)
        self.extent: Bounds | None = None


class _EntryStep(PlacementStep):
    __slots__ = ("entry", "number", "place")

    def __init__(self, rank: tuple[Any, ...], entry: _Entry, place: Place, number: int):
        super().__init__(rank)
        self.entry, self.place, self.number = entry, place, number


class LabelLayout:
    """An incremental layout: when the scene changes, it redoes only the steps that the change can reach.

    Once `step` has nothing left to do, the labels are what a new layout would arrive at. `damage`
    collects the boxes in which they have changed, for its reader to empty.
    """

    def __init__(self, scale: float) -> None:
        self._scale = scale
        self.damage: list[Bounds] = []
        self._scene: Scene | None = None
        self._window: Bounds | None = None
        self._entries: dict[str, _Entry] = {}
        self._waiting: list[tuple[Any, int, _EntryStep]] = []
        self._tickets = count()
        self._taken = Occupancy(None)
        self._ornaments = _ornament_steps()
        self._pending: dict[str, LabelContent] = {}
        self._leftover: set[_Entry] = set()
        self._is_far = False
        # By the id of the region that places the name, and the ids of all regions in them.
        self._areas: dict[str, Area] = {}
        self._in_areas: set[str] = set()
        self._placed: tuple[list[_Entry], BoxIndex] | None = None

    @property
    def is_done(self) -> bool:
        return not self._waiting and not self._pending

    @property
    def labels(self) -> list[RegionLabel]:
        return [e.labels[-1] for e in sorted(self._entries.values(), key=lambda e: e.order)]

    def labels_within(self, bounds: Bounds) -> list[RegionLabel]:
        if self._placed is None:
            placed = [entry for entry in self._entries.values() if entry.extent]
            self._placed = placed, BoxIndex([entry.extent for entry in placed if entry.extent])
        placed, boxes = self._placed
        seen = sorted(
            (placed[i] for i in boxes.intersecting(bounds).tolist()), key=lambda e: e.order
        )
        return [entry.labels[-1] for entry in seen]

    def follow(self, scene: Scene, window: Bounds | None = None) -> None:
        """Queue the work that a new scene or window needs.

        Of a large map, only the regions with counters or in `window`, in pixels, are labelled.
        """
        earlier, map_ = self._scene, scene.map
        window = window if len(map_.regions) > _MOST_AT_ONCE else None
        if scene is earlier and window == self._window:
            return
        is_still = window == self._window
        self._scene, self._window = scene, window
        if not earlier or earlier.map.wrap != map_.wrap:
            self._drop([*self._entries, *self._pending])
            earlier = None
            seam = map_.seam
            self._taken = Occupancy(seam and (seam[0] * self._scale, seam[1] * self._scale))
            self._ornaments = _ornament_steps()
        self._avoid_ornaments(scene)
        changed = None
        if not earlier or earlier.map is not map_:
            changed = self._changed_regions(map_, earlier.map if earlier else None)
        is_same = earlier and _label_inputs(earlier) == _label_inputs(scene)
        if not (earlier and is_same and _have_same_areas(earlier.map, map_, changed)):
            regrouped = self._find_areas(scene)
            changed = None if changed is None or regrouped is None else changed | regrouped
        if not (is_still and is_same):
            changed = None
        contents = self._contents(scene, changed)
        held = self._entries.keys() | self._pending.keys() if changed is None else changed
        self._drop(id_ for id_ in held if id_ not in contents)
        entries = self._entries
        news = {
            k: v for k, v in contents.items() if k not in entries or entries[k].space.content != v
        }
        self._drop(news)
        self._pending |= news
        if earlier:
            old, new = earlier.position, scene.position
            restyled = (old.contested ^ new.contested) | (old.headquarters ^ new.headquarters)
            # A headquarters flies its owner's flag.
            restyled |= {it for it in new.headquarters if old.owners.get(it) != new.owners.get(it)}
            for id_ in restyled & self._entries.keys():
                self.damage += filter(None, [self._entries[id_].extent])

    def _avoid_ornaments(self, scene: Scene) -> None:
        """Take the room of titles, texts, compasses and scales, so that names keep off them."""
        for kinds, step in self._ornaments.items():
            scaled = np.reshape(boxes_kept_clear(scene, kinds), (-1, 4)) * self._scale
            is_small = (scaled[:, 2:] - scaled[:, :2]).max(axis=1) < _LARGEST_AVOIDED
            self._taken.begin(step)
            self._taken.claim(list(map(tuple, scaled[is_small].tolist())), force=True)
            self._queue(self._taken.end())

    def _changed_regions(self, map_: Map, earlier: Map | None) -> set[str] | None:
        """Return the regions whose labels the change of map can touch, or None if that is any."""
        self._locator, self._sizes = (
            land_locator(map_, self._scale),
            np.sqrt(map_.areas) * self._scale,
        )
        if not earlier or earlier.sites != map_.sites:
            self._sites: defaultdict[str, tuple[Site, ...]] = defaultdict(tuple)
            for site in map_.sites:
                self._sites[site.region] += (site,)
        if not earlier:
            self._is_island = _islands(map_)
            return None
        was = indices_by_identity(earlier.regions, map_.regions)
        new = np.flatnonzero(was < 0).tolist()
        gone = np.delete(np.arange(len(earlier.regions)), was[was >= 0]).tolist()
        was_island = np.append(self._is_island, False)[was]
        self._is_island = _islands(map_)
        changed = {earlier.regions[index].id for index in gone}
        flipped = np.flatnonzero(was_island != self._is_island).tolist()
        changed.update(map_.regions[index].id for index in (*new, *flipped))
        if len(boxes := _where_land_changed((earlier, gone), (map_, new))):
            left, top = boxes[:, :2].min(axis=0).tolist()
            right, bottom = boxes[:, 2:].max(axis=0).tolist()
            upset = [
                id_
                for id_, entry in self._entries.items()
                for x, y in entry.space.probed_points
                if top <= y <= bottom and left <= map_.wrapped((x, y))[0] <= right
            ]
            self._drop(upset)
            changed.update(upset)
        return changed if earlier.sites == map_.sites else None

    def _find_areas(self, scene: Scene) -> set[str] | None:
        """Update the areas. Return the regions whose labels that changes, or None if that is any."""
        sizes = self._sizes[scene.map.is_land & ~self._is_island]
        small = np.sort(sizes)[len(sizes) // 4] / scene.look.label_size if len(sizes) else np.inf
        was_far, hosts, members = self._is_far, set(self._areas), self._in_areas
        self._is_far = bool(small < _FAR_BELOW) and not scene.keeps_detail
        is_named = (self._is_far or small < SMALLEST_LABELLED) and "names" not in scene.hidden
        areas = areas_of(scene, self._scale) if is_named else []
        self._areas = {area.regions[0]: area for area in areas}
        self._in_areas = {it for area in areas for it in area.regions} if self._is_far else set()
        changed = hosts | self._areas.keys() | (members ^ self._in_areas)
        # Any edit may regroup the counters that a far view pools.
        is_pooling = self._is_far and scene.position.counters
        return changed if was_far == self._is_far and not is_pooling else None

    def _land_at(self, x: float, y: float) -> Region | None:
        return self._locator.region_at(x, y)

    def _contents(self, scene: Scene, only: set[str] | None) -> dict[str, LabelContent]:
        map_, position, marks, hidden = scene.map, scene.position, scene.rule_marks, scene.hidden
        counters = {} if "counters" in hidden else position.counters
        pools: dict[str, int] = {}
        if self._is_far and counters:
            counters, pools = pooled_counters(map_, position, self._scale / scene.look.label_size)
        sites = {} if "sites" in hidden else self._sites
        zones: defaultdict[str, tuple[ZoneMark, ...]] = defaultdict(tuple)
        shows_badges, rule_badges = "badges" not in hidden, scene.rule_badges
        game_badges = position.badges if shows_badges else {}
        for zone in marks.zones if shows_badges else ():
            zones[zone.regions[0].id] += (zone,)

        def indices(*ids: str) -> list[int]:
            return [map_.index[id_] for id_ in ids if id_ in map_.index]

        shows_points = position.shows_points and "points" not in hidden
        shows_names = position.shows_names and "names" not in hidden and not scene.has_printed_names
        is_shown = self._is_island | (self._sizes >= SMALLEST_LABELLED)
        is_shown &= bool(shows_points or shows_names or sites)
        marked = (*position.homelands, *game_badges, *position.captions, *rule_badges, *zones)
        is_shown[indices(*marked)] = True
        if marks.site_kinds or scene.pinned_sites:
            kept = (
                it
                for it in map_.sites
                if it.kind in marks.site_kinds or it.at in scene.pinned_sites
            )
            is_shown[indices(*(site.region for site in kept))] = True
        if self._window:
            is_shown &= _in_window(map_, np.divide(self._window, self._scale).tolist())
        is_shown[indices(*(id_ for id_, some in counters.items() if some), *self._areas)] = True
        shown, contents = np.flatnonzero(is_shown), {}
        if only is not None:
            shown = np.intersect1d(shown, indices(*only)).astype(int)
        lettering, has_artwork = Lettering.of(scene.look), _has_artwork(scene)
        starred = frozenset() if "owners" in hidden else position.homelands
        if self._is_far and len(starred) > _MOST_STARS:
            roomy = np.flatnonzero(self._sizes >= SMALLEST_LABELLED).tolist()
            starred &= {map_.regions[index].id for index in roomy}
        draws_terrain = scene.look.base != "plain" and not scene.board and "terrain" not in hidden
        for index, is_island, size in zip(
            shown.tolist(),
            self._is_island[shown].tolist(),
            self._sizes[shown].tolist(),
            strict=True,
        ):
            id_ = (region := map_.regions[index]).id
            is_land = region.kind == "land"
            least = _DETAILED_LAND if is_land else _DETAILED_SEA
            has_detail = not self._is_far or size >= least * lettering.size
            new, active, others = [], [], []
            for site in sites.get(id_, ()):
                if site.at in scene.pinned_sites:
                    new.append(site)
                elif is_land and site.kind in marks.site_kinds:
                    active.append(site)
                elif not self._is_far:
                    others.append(site)
            badges = rule_badges.get(id_, ())
            is_drawn = badges and draws_terrain and terrain_kind(region.terrain)
            if size < (_SMALLEST_WITH_TERRAIN_TWICE if is_drawn else _SMALLEST_WITH_TERRAIN):
                badges = tuple(it for it in badges if it.tone != "plain")
            contents[id_] = LabelContent(
                region,
                counters.get(id_, ()),
                game_badges.get(id_, ()) + badges,
                position.captions.get(id_, ""),
                tuple(others),
                id_ in starred,
                is_island,
                shows_points and not self._is_far,
                shows_names and (has_detail or (is_land and id_ not in self._in_areas)),
                tuple(active),
                zones.get(id_, ()),
                tuple(new),
                self._areas.get(id_),
                lettering,
                self._is_far,
                has_artwork,
                pools.get(id_, 0),
                scene.keeps_detail,
            )
        return contents

    def _drop(self, ids: Iterable[str]) -> None:
        for id_ in ids:
            self._pending.pop(id_, None)
            if not (entry := self._entries.pop(id_, None)):
                continue
            self._show(entry, None)
            self._count(entry, is_leftover=False)
            for step in entry.steps:
                self._queue(self._taken.withdraw(step))
            entry.steps = []

    def _queue(self, steps: Iterable[PlacementStep]) -> None:
        for step in steps:
            if not step.is_waiting:
                assert isinstance(step, _EntryStep)
                step.is_waiting = True
                heapq.heappush(self._waiting, (step.rank, next(self._tickets), step))

    def precompute(self) -> None:
        """Compute anchors and paths in bulk, which is quicker but cannot be interrupted."""
        regions = [content.region for content in self._pending.values()]
        precompute_anchors(regions)
        cache_paths([region.shape for region in regions])

    def close(self) -> None:
        """Break the layout's reference cycles, which would otherwise wait for a full garbage collection."""
        for entry in self._entries.values():
            entry.steps = []
        self._entries, self._waiting, self._placed = {}, [], None
        self._leftover.clear()
        self._taken.clear()

    def step(self) -> bool:
        """Do the next placement step. Return False if none was left."""
        if self._pending and self._scene:
            if not len(self._pending) % _ANCHORS_AT_ONCE:
                coming = islice(reversed(self._pending.values()), _ANCHORS_AT_ONCE)
                precompute_anchors(content.region for content in coming)
            id_, content = self._pending.popitem()
            index = (map_ := self._scene.map).index[id_]
            bounds, size = map_.borders.boxes[index].tolist(), float(self._sizes[index])
            space = LabelSpace(content, bounds, size, self._scale, self._taken.claim, self._land_at)
            self._entries[id_] = entry = _Entry(space)
            self._queue(entry.steps[:1])
            return True
        if not self._waiting:
            return False
        step = heapq.heappop(self._waiting)[2]
        step.is_waiting, entry, after = False, step.entry, step.number + 1
        if not entry.steps:
            return True
        label = entry.space.label = structs.replace(entry.labels[step.number])
        self._taken.begin(step)
        entry.space.is_crowded = len(self._leftover) > _MOST_LEADERS
        step.place(entry.space)
        if step.place is place_counters:
            self._count(entry, is_leftover=not label.counters)
        self._queue(self._taken.end())
        was, entry.labels[after] = entry.labels[after], label
        self._queue(entry.steps[after : after + 1])
        if after == len(entry.steps) and label != was:
            self._show(entry, _extent_of(label))
        return True

    def _count(self, entry: _Entry, *, is_leftover: bool) -> None:
        """Record whether a region's counters lack room. How many do decides between leaders and chips."""
        was_crowd = len(self._leftover) > _MOST_LEADERS
        (self._leftover.add if is_leftover else self._leftover.discard)(entry)
        if was_crowd != (len(self._leftover) > _MOST_LEADERS):
            self._queue(
                step
                for other in self._leftover
                for step in other.steps
                if step.place is place_leftover_counters
            )

    def _show(self, entry: _Entry, extent: Bounds | None) -> None:
        self.damage += filter(None, (entry.extent, extent))
        entry.extent, self._placed = extent, None


def _ornament_steps() -> dict[tuple[str, ...], PlacementStep]:
    """Return the steps that take the room of decorations, by their kinds. No name covers a title."""
    return {
        ("title",): PlacementStep(_ORNAMENT_RANK),
        _ARTWORK_KINDS: PlacementStep(_ORNAMENT_RANK, is_artwork=True),
    }


def _have_same_areas(old: Map, new: Map, changed: set[str] | None) -> bool:
    """Return whether maps that differ only in the `changed` regions are grouped alike."""
    if old is new:
        return True
    if changed is None or old.zones != new.zones or not are_identical(old.shapes, new.shapes):
        return False
    facts = attrgetter("kind", "terrain", "zones")
    return (
        (old.index is new.index)
        and (old.links, old.blocked) == (new.links, new.blocked)
        and all(facts(old.by_id[id_]) == facts(new.by_id[id_]) for id_ in changed)
    )


def _has_artwork(scene: Scene) -> bool:
    kinds = ("title", *_ARTWORK_KINDS)
    return any(it.kind in kinds for it in scene.map.decorations)


def _label_inputs(scene: Scene) -> tuple[object, ...]:
    """Return all of a scene but its map that the layout depends on."""
    return (
        scene.position,
        scene.rule_marks,
        scene.player_styles,
        scene.hidden,
        scene.has_printed_names,
        scene.keeps_detail,
        scene.pinned_sites,
        Lettering.of(scene.look),
        _has_artwork(scene),
    )


def _extent_of(label: RegionLabel) -> Bounds | None:
    if not (boxes := label.boxes + [box for box, _ in label.chips]):
        return None
    boxes += [QRectF(leader.x2(), leader.y2(), 1, 1) for leader in label.leaders]
    left, top, right, bottom = cast(Bounds, reduce(QRectF.united, boxes).getCoords())
    return left - _FRINGE, top - _FRINGE, right + _FRINGE, bottom + _FRINGE


def _islands(map_: Map) -> Flags:
    """Flag the land with only water around it, where its name can stand however small it is."""
    is_land = map_.is_land.copy()
    is_dry, others = is_land.copy(), np.flatnonzero(~is_land)
    is_dry[others] = [not map_.regions[index].is_water for index in others.tolist()]
    first, second = map_.neighbour_pairs
    is_land[first[is_dry[second]]] = False
    return is_land


def _where_land_changed(*sides: tuple[Map, list[int]]) -> np.ndarray:
    """Return the boxes of the land that only one of two maps has, among the regions that differ."""
    lands = [
        {id(map_.shapes[i]): i for i in indices if map_.regions[i].kind == "land"}
        for map_, indices in sides
    ]
    return np.concatenate(
        [
            map_.borders.boxes[[index for shape, index in own.items() if shape not in other]]
            for (map_, _), own, other in zip(sides, lands, lands[::-1], strict=True)
        ]
    )


def _in_window(map_: Map, window: list[float]) -> Flags:
    left, top, right, bottom = map_.borders.boxes.T
    if map_.wrap:
        # Each box goes to the first of its repetitions that is not wholly left of the window.
        step = map_.wrap.right - map_.wrap.left
        shift = np.ceil((window[0] - right) / step) * step
        left, right = left + shift, right + shift
    return np.asarray(
        (left <= window[2]) & (right >= window[0]) & (top <= window[3]) & (bottom >= window[1])
    )
