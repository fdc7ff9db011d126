"""Lays out the labels of all regions so that none collide.

Boxes are in pixels at one scale, measured from the map's origin, so panning changes nothing.
Counters are always shown, in a crowd as chips. Badges, names and points appear as zoom gives room.
"""

import heapq
from collections import defaultdict
from collections.abc import Callable, Iterable
from copy import copy
from itertools import count, islice
from typing import Any, cast

import numpy as np
from PySide6.QtCore import QRectF

from marchland.geometry.noise import Flags
from marchland.geometry.shapes import Bounds, places_in
from marchland.mapping.model import Map, Site, find_anchors
from marchland.render.boxes import Boxes, Locator
from marchland.render.label import Label
from marchland.render.occupancy import Occupancy, Turn
from marchland.render.paths import paths_of
from marchland.render.scene import Scene
from marchland.render.spot import SMALLEST_LABELLED, Load, Spot

# Of a map of more regions than this, only the part near the window is laid out.
_MOST_AT_ONCE = 300
# More leader lines than this would bury the map.
_MOST_LEADERS = 24
_ANCHORS_AT_ONCE = 12
# Halos, shadows and outlines reach this far beyond a label's boxes.
_FRINGE = 6


def lay_out(scene: Scene, scale: float) -> list[Label]:
    layout = Layout(scale)
    layout.follow(scene)
    layout.hurry()
    while layout.step():
        pass
    labels = layout.labels
    layout.close()
    return labels


class _Entry:
    """A region's placer, its steps, and its label as it was after each of them."""

    def __init__(self, spot: Spot) -> None:
        self.spot = spot
        # Small regions have the least choice, so they choose first.
        self.order = (not spot.is_seat, spot.region.kind != "land", spot.size, spot.region.id)
        self.turns: list[_Step] = []
        for rank, place in spot.stages():
            self.turns.append(_Step((rank, self.order), self, place, len(self.turns)))
        self.labels = [spot.blank()] * (len(self.turns) + 1)
        self.extent: Bounds | None = None


class _Step(Turn):
    __slots__ = ("entry", "number", "place")

    def __init__(
        self, rank: tuple[Any, ...], entry: _Entry, place: Callable[[], None], number: int
    ):
        super().__init__(rank)
        self.entry, self.place, self.number = entry, place, number


class Layout:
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
        self._waiting: list[tuple[Any, int, _Step]] = []
        self._tickets = count()
        self._taken = Occupancy(None)
        self._arriving: dict[str, Load] = {}
        self._homeless: set[_Entry] = set()
        self._placed: tuple[list[_Entry], Boxes] | None = None

    @property
    def is_done(self) -> bool:
        return not self._waiting and not self._arriving

    @property
    def labels(self) -> list[Label]:
        return [e.labels[-1] for e in sorted(self._entries.values(), key=lambda e: e.order)]

    def labels_within(self, bounds: Bounds) -> list[Label]:
        if self._placed is None:
            placed = [entry for entry in self._entries.values() if entry.extent]
            self._placed = placed, Boxes([entry.extent for entry in placed if entry.extent])
        placed, boxes = self._placed
        seen = sorted((placed[i] for i in boxes.meeting(bounds).tolist()), key=lambda e: e.order)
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
            self._drop([*self._entries, *self._arriving])
            earlier = None
            seam = map_.seam
            self._taken = Occupancy(seam and (seam[0] * self._scale, seam[1] * self._scale))
        changed = None
        if not earlier or earlier.map is not map_:
            changed = self._survey(map_, earlier.map if earlier else None)
        if not (is_still and earlier and earlier.position == scene.position):
            changed = None
        loads = self._loads(scene, changed)
        held = self._entries.keys() | self._arriving.keys() if changed is None else changed
        self._drop(id_ for id_ in held if id_ not in loads)
        entries = self._entries
        news = {k: v for k, v in loads.items() if k not in entries or entries[k].spot.load != v}
        self._drop(news)
        self._arriving |= news
        if earlier:
            old, new = earlier.position, scene.position
            restyled = (old.contested ^ new.contested) | (old.headquarters ^ new.headquarters)
            for id_ in restyled & self._entries.keys():
                self.damage += filter(None, [self._entries[id_].extent])

    def _survey(self, map_: Map, earlier: Map | None) -> set[str] | None:
        """Return the regions whose labels the change of map can touch, or None if that is any."""
        self._locator, self._sizes = Locator(map_, self._scale), np.sqrt(map_.areas) * self._scale
        if not earlier or earlier.sites != map_.sites:
            self._sites: defaultdict[str, tuple[Site, ...]] = defaultdict(tuple)
            for site in map_.sites:
                self._sites[site.region] += (site,)
        if not earlier:
            self._is_island = _islands(map_)
            return None
        was = places_in(earlier.regions, map_.regions)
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
                for x, y in entry.spot.asked
                if top <= y <= bottom and left <= map_.wrapped((x, y))[0] <= right
            ]
            self._drop(upset)
            changed.update(upset)
        return changed if earlier.sites == map_.sites else None

    def _is_land(self, x: float, y: float) -> bool:
        region = self._locator.region_at(x, y)
        return region is not None and region.kind == "land"

    def _loads(self, scene: Scene, only: set[str] | None) -> dict[str, Load]:
        map_, position = scene.map, scene.position
        is_shown = self._is_island | (self._sizes >= SMALLEST_LABELLED)
        marked = (*position.homelands, *position.badges, *position.captions)
        is_shown[[map_.index[id_] for id_ in marked if id_ in map_.index]] = True
        if self._window:
            is_shown &= _in_window(map_, np.divide(self._window, self._scale).tolist())
        occupied = (id_ for id_, counters in position.counters.items() if counters)
        is_shown[[map_.index[id_] for id_ in occupied if id_ in map_.index]] = True
        shown, loads = np.flatnonzero(is_shown), {}
        if only is not None:
            shown = np.intersect1d(
                shown, [map_.index[id_] for id_ in only if id_ in map_.index]
            ).astype(int)
        common = position.shows_points, position.shows_names
        for index, is_island in zip(shown.tolist(), self._is_island[shown].tolist(), strict=True):
            id_ = (region := map_.regions[index]).id
            loads[id_] = Load(
                region,
                position.counters.get(id_, ()),
                position.badges.get(id_, ()),
                position.captions.get(id_, ""),
                self._sites.get(id_, ()),
                id_ in position.homelands,
                is_island,
                *common,
            )
        return loads

    def _drop(self, ids: Iterable[str]) -> None:
        for id_ in ids:
            self._arriving.pop(id_, None)
            if not (entry := self._entries.pop(id_, None)):
                continue
            self._show(entry, None)
            self._count(entry, is_homeless=False)
            for turn in entry.turns:
                self._queue(self._taken.withdraw(turn))
            entry.turns = []

    def _queue(self, turns: Iterable[Turn]) -> None:
        for turn in turns:
            if not turn.is_waiting:
                assert isinstance(turn, _Step)
                turn.is_waiting = True
                heapq.heappush(self._waiting, (turn.rank, next(self._tickets), turn))

    def hurry(self) -> None:
        """Compute anchors and paths in bulk, which is quicker but cannot be interrupted."""
        regions = [load.region for load in self._arriving.values()]
        find_anchors(regions)
        paths_of([region.shape for region in regions])

    def close(self) -> None:
        """Break the layout's reference cycles, which would otherwise wait for a full garbage collection."""
        for entry in self._entries.values():
            entry.turns = []
        self._entries, self._waiting, self._placed = {}, [], None
        self._homeless.clear()
        self._taken.clear()

    def step(self) -> bool:
        """Do the next placement step. Return False if none was left."""
        if self._arriving and self._scene:
            if not len(self._arriving) % _ANCHORS_AT_ONCE:
                coming = islice(reversed(self._arriving.values()), _ANCHORS_AT_ONCE)
                find_anchors(load.region for load in coming)
            id_, load = self._arriving.popitem()
            index = (map_ := self._scene.map).index[id_]
            bounds, size = map_.borders.boxes[index].tolist(), float(self._sizes[index])
            spot = Spot(load, bounds, size, self._scale, self._taken.claim, self._is_land)
            self._entries[id_] = entry = _Entry(spot)
            self._queue(entry.turns[:1])
            return True
        if not self._waiting:
            return False
        turn = heapq.heappop(self._waiting)[2]
        turn.is_waiting, entry, after = False, turn.entry, turn.number + 1
        if not entry.turns:
            return True
        label = entry.spot.label = copy(entry.labels[turn.number])
        self._taken.begin(turn)
        entry.spot.is_in_a_crowd = len(self._homeless) > _MOST_LEADERS
        turn.place()
        if not turn.number and entry.spot.load.counters:
            self._count(entry, is_homeless=not label.counters)
        self._queue(self._taken.end())
        was, entry.labels[after] = entry.labels[after], label
        self._queue(entry.turns[after : after + 1])
        if after == len(entry.turns) and label != was:
            self._show(entry, _extent_of(label))
        return True

    def _count(self, entry: _Entry, *, is_homeless: bool) -> None:
        """Record whether a region's counters lack room. How many do decides between leaders and chips."""
        was_crowd = len(self._homeless) > _MOST_LEADERS
        (self._homeless.add if is_homeless else self._homeless.discard)(entry)
        if was_crowd != (len(self._homeless) > _MOST_LEADERS):
            self._queue(other.turns[1] for other in self._homeless)

    def _show(self, entry: _Entry, extent: Bounds | None) -> None:
        self.damage += filter(None, (entry.extent, extent))
        entry.extent, self._placed = extent, None


def _extent_of(label: Label) -> Bounds | None:
    if not (boxes := label.boxes + [box for box, _ in label.chips]):
        return None
    whole = (
        boxes[0]
        if label.leader is None
        else QRectF(label.leader, label.leader).adjusted(0, 0, 1, 1)
    )
    for box in boxes:
        whole = whole.united(box)
    left, top, right, bottom = cast(Bounds, whole.getCoords())
    return left - _FRINGE, top - _FRINGE, right + _FRINGE, bottom + _FRINGE


def _islands(map_: Map) -> Flags:
    """Flag the land with only water around it, where its name can stand however small it is."""
    is_land = np.array([region.kind == "land" for region in map_.regions], dtype=bool)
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
        turn = map_.wrap.right - map_.wrap.left
        shift = np.ceil((window[0] - right) / turn) * turn
        left, right = left + shift, right + shift
    return np.asarray(
        (left <= window[2]) & (right >= window[0]) & (top <= window[3]) & (bottom >= window[1])
    )
