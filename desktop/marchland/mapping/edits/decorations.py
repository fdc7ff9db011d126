"""Adds, changes and removes a map's decorations."""

import math
from collections.abc import Iterable, Sequence
from itertools import groupby

from msgspec.structs import replace

from marchland.geometry.shapes import GRID, MAX_COORDINATE, Point, to_grid
from marchland.mapping.edits.result import Edit
from marchland.mapping.model import Map
from marchland.mapping.style import LINE_KINDS, Decoration
from marchland.problems import EditError


def add_decoration(map_: Map, decoration: Decoration) -> Edit:
    """Return the edit that puts a decoration on top of the others."""
    return _with_decorations(map_, (*map_.decorations, _tidied(map_, decoration)))


def change_decoration(map_: Map, index: int, decoration: Decoration) -> Edit:
    old = map_.decorations
    return _with_decorations(map_, (*old[:index], _tidied(map_, decoration), *old[index + 1 :]))


def remove_decoration(map_: Map, index: int) -> Edit:
    return _with_decorations(map_, map_.decorations[:index] + map_.decorations[index + 1 :])


def transformed(decoration: Decoration, matrix: Sequence[float]) -> Decoration:
    """Return a decoration moved, turned and scaled evenly, as by `affine_transform`."""
    a, b, d, e, dx, dy = matrix
    turn = math.degrees(math.atan2(d, a)) if not decoration.follows_path else 0
    return replace(
        decoration,
        path=tuple((a * x + b * y + dx, d * x + e * y + dy) for x, y in decoration.path),
        size=decoration.size * math.hypot(a, d),
        angle=(decoration.angle + turn + 180) % 360 - 180,
    )


def wrapped_path(map_: Map, path: Sequence[Point]) -> tuple[Point, ...]:
    """Return a path moved by whole turns of a wrapping map, so that its middle lies on the map."""
    middle = (min(path)[0] + max(path)[0]) / 2
    shift = map_.wrapped((middle, 0))[0] - middle
    return tuple(to_grid((x + shift, y)) for x, y in path)


def _tidied(map_: Map, decoration: Decoration) -> Decoration:
    """Return the decoration with rounded figures, or raise `EditError` if no file could hold it."""
    path = tuple(point for point, _ in groupby(wrapped_path(map_, decoration.path)))
    if len(path) < 2 and decoration.kind in LINE_KINDS:
        raise EditError("A line needs two points or more.")
    size = max(GRID, round(decoration.size, 2))
    if max(size, *(abs(value) for point in path for value in point)) > MAX_COORDINATE:
        raise EditError("That is too large, or too far from the map.")
    return replace(decoration, path=path, size=size, angle=round(decoration.angle, 1) + 0.0)


def _with_decorations(map_: Map, decorations: Iterable[Decoration]) -> Edit:
    edited = replace(map_, decorations=tuple(decorations))
    # None of the map's caches depends on decorations.
    vars(edited).update(vars(map_))
    return Edit(edited)
