"""Tracks which room on a map is taken, for labels that are placed one after another."""

from collections import defaultdict, deque
from collections.abc import Callable, Sequence
from typing import Any

_CELL = 64
_PADDING = 3
# In pixels: no label strays further than this beyond the edge of a map that wraps.
_OVERHANG = 700

Box = tuple[float, float, float, float]
# A column times `_ROWS`, plus a row. Cells that share a number only cost time.
Cell = int
_ROWS = 1 << 20


class PlacementStep:
    """One placement of a part of a label. It sees only what steps of a lower `rank` have taken.

    One that `is_artwork` holds room that a name may cover if it has no other.
    """

    __slots__ = ("boxes", "is_artwork", "is_waiting", "rank", "watched")

    def __init__(self, rank: tuple[Any, ...], *, is_artwork: bool = False) -> None:
        self.rank, self.is_artwork = rank, is_artwork
        self.boxes: tuple[Box, ...] = ()
        self.watched: tuple[Cell, ...] = ()
        self.is_waiting = False


class Occupancy:
    """A grid of the boxes taken, and of where each step looked, to tell which steps a change affects.

    `edges` are those of a map that wraps, where a box also stands a map's width to either side.
    """

    def __init__(self, edges: tuple[float, float] | None) -> None:
        self._edges = edges
        self._taken: defaultdict[Cell, list[tuple[*Box, PlacementStep]]] = defaultdict(list)
        self._watching: defaultdict[Cell, list[PlacementStep]] = defaultdict(list)
        self._step = PlacementStep(())
        # The step of the highest rank so far. In a new layout that is always the current one.
        self._latest = self._step
        self._claimed: list[Box] = []
        self._obstacles: deque[Box] = deque(maxlen=6)

    def clear(self) -> None:
        self._taken.clear()
        self._watching.clear()
        self._step = self._latest = PlacementStep(())

    def begin(self, step: PlacementStep) -> None:
        self._step, self._claimed = step, []
        if step.rank > self._latest.rank:
            self._latest = step
        self._obstacles.clear()

    def claim(
        self,
        boxes: Sequence[Box],
        is_suitable: Callable[[], bool] | None = None,
        *,
        force: bool = False,
        over_artwork: bool = False,
    ) -> bool:
        """Take the boxes if all are free, or by `force`. `is_suitable` is a further, slower test."""
        if not force and not self._are_free(boxes, over_artwork):
            return False
        if is_suitable and not is_suitable():
            return False
        wanted = [
            (left - _PADDING, top, right + _PADDING, bottom) for left, top, right, bottom in boxes
        ]
        self._claimed += wanted
        if self._edges:
            first, last = self._edges
            for left, top, right, bottom in wanted:
                for shift in (first - last, last - first):
                    if first - _OVERHANG < right + shift and left + shift < last + _OVERHANG:
                        self._claimed.append((left + shift, top, right + shift, bottom))
        return True

    def _are_free(self, boxes: Sequence[Box], over_artwork: bool) -> bool:
        # A step tries places side by side, so what was in the way of one is likely in the next's.
        for west, north, east, south in self._obstacles:
            for left, top, right, bottom in boxes:
                if west < right and left < east and north < bottom and top < south:
                    return False
        step = self._step
        for box in boxes:
            left, top, right, bottom = box
            for cell in _cells(box):
                if cell not in step.watched:
                    step.watched += (cell,)
                    self._watching[cell].append(step)
                for west, north, east, south, other in self._taken.get(cell, ()):
                    is_hit = west < right and left < east and north < bottom and top < south
                    if not is_hit or other.rank >= step.rank:
                        continue
                    if not other.is_artwork:
                        self._obstacles.appendleft((west, north, east, south))
                    if not (over_artwork and other.is_artwork):
                        return False
            for west, north, east, south in self._claimed:
                if west < right and left < east and north < bottom and top < south:
                    return False
        return True

    def end(self) -> list[PlacementStep]:
        """Finish the current step, and return the later steps that must be redone."""
        return self._hold(self._step, tuple(self._claimed))

    def withdraw(self, step: PlacementStep) -> list[PlacementStep]:
        for cell in step.watched:
            self._watching[cell].remove(step)
        step.watched = ()
        return self._hold(step, ())

    def _hold(self, step: PlacementStep, boxes: tuple[Box, ...]) -> list[PlacementStep]:
        if boxes == step.boxes:
            return []
        cells = {cell for box in step.boxes for cell in _cells(box)}
        for cell in cells:
            self._taken[cell] = [entry for entry in self._taken[cell] if entry[-1] is not step]
        for box in boxes:
            entry = (*box, step)
            for cell in _cells(box):
                self._taken[cell].append(entry)
                cells.add(cell)
        step.boxes = boxes
        if step is self._latest:
            return []
        return [other for cell in cells for other in self._watching[cell] if other.rank > step.rank]


def _cells(box: Box) -> Sequence[Cell]:
    west, north = int(box[0] // _CELL), int(box[1] // _CELL)
    east, south = int(box[2] // _CELL), int(box[3] // _CELL)
    first, down = west * _ROWS + north, south - north
    if west == east:
        return range(first, first + down + 1)
    if not down:
        return range(first, east * _ROWS + north + 1, _ROWS)
    return [
        column * _ROWS + row for column in range(west, east + 1) for row in range(north, south + 1)
    ]
