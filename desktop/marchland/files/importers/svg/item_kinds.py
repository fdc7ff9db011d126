"""Sorts the items of an SVG drawing into areas, lines, dots, backgrounds and other kinds."""

import math
from collections import defaultdict
from collections.abc import Sequence
from typing import Literal

import numpy as np
import shapely

from marchland.files.importers.svg.document import SvgItem
from marchland.files.importers.svg.element_geometry import refuse_too_many_intersections
from marchland.files.importers.svg.element_names import element_fields, name_in
from marchland.files.importers.svg.keywords import class_topics, topic_of
from marchland.files.importers.svg.styles import is_blue, paint_of
from marchland.geometry.shapes import Shape, as_array

# In the singular, as the user reads them.
ItemKind = Literal[
    "shape", "line", "dashed line", "blue line", "dot", "text", "picture", "background", "box", "detail",
    "shape off the page",
]  # fmt: skip
LINES: tuple[ItemKind, ...] = ("line", "dashed line", "blue line")

# Shares of the page's diagonal and area.
_WIDEST_DOT, _ALL_DOTS, _LARGEST_DETAIL = 0.035, 0.1, 2e-4
_MOST_OVERLAPS = 2_000_000


def item_kinds(layers: Sequence[Sequence[SvgItem]], page: Shape) -> dict[SvgItem, ItemKind]:
    """Return the kind of each item, which also depends on the others in its layer."""
    kinds = {item: _plain_kind(item, page) for layer in layers for item in layer}
    shapes = [item for item, kind in kinds.items() if kind == "shape"]
    refuse_too_many_intersections(as_array({item.shape for item in shapes}), _MOST_OVERLAPS)
    refuse_too_many_intersections(as_array(item.shape for item in shapes), 10 * _MOST_OVERLAPS)

    def undecided(items: Sequence[SvgItem]) -> list[SvgItem]:
        return [it for it in items if kinds[it] == "shape" and "data-kind" not in it.fields]

    has_lines = any(kind in LINES for kind in kinds.values())
    kinds |= dict.fromkeys(_backgrounds(undecided(shapes), shapes, page, has_lines), "background")
    ground = [item for item in shapes if kinds[item] == "shape"]
    lines = [item for item, kind in kinds.items() if kind in LINES]
    marks = _marks(undecided(shapes), page)
    kinds |= dict.fromkeys(_dots(marks, ground, lines, layers), "dot")
    kinds |= dict.fromkeys(_boxes([it for it in undecided(shapes) if it.opacity]), "box")
    for layer in layers:
        kinds |= _stacked_kinds(undecided(layer), page)
    return kinds


def own_name(item: SvgItem) -> str:
    """Return the item's name, unless that is only a word like `land`."""
    name = name_in(item.fields)
    return "" if topic_of(name) and "data-kind" not in item.fields else name


def held_shapes(holders: Sequence[SvgItem], items: Sequence[SvgItem]) -> list[list[SvgItem]]:
    """Return for each holder the smaller items whose centres lie in it."""
    tree = shapely.STRtree(as_array(item.centre for item in items))
    held: list[list[SvgItem]] = [[] for _ in holders]
    sizes = [item.shape.area for item in items]
    shapes = as_array(holder.shape for holder in holders)
    room = np.asarray(shapely.area(shapes)) * 0.98
    for holder, item in tree.query(shapes, "contains").T.tolist():
        if sizes[item] < room[holder]:
            held[holder].append(items[item])
    return held


def _plain_kind(item: SvgItem, page: Shape) -> ItemKind:
    if not item.strokes:
        return "text" if item.lines else "picture"
    if item.shape.is_empty:
        return _line_kind(item)
    if "data-kind" in item.fields:
        return "shape"
    if not page.intersects(item.shape) or page.touches(item.shape):
        return "shape off the page"
    # Browsers fill a path that does not say otherwise, but a bent line is no area.
    topics = {topic_of(name_in(item.fields)), *class_topics(item.fields)}
    if topics & {"borders", "routes"} and any((it[0] != it[-1]).any() for it in item.strokes):
        return _line_kind(item)
    is_art = topic_of(name_in(item.fields)) == "art" and not own_name(item)
    return "detail" if is_art or "decoration" in item.fields.get("class", "").split() else "shape"


def _line_kind(item: SvgItem) -> ItemKind:
    if is_blue(paint_of(item.style, "stroke")[0]):
        return "blue line"
    return "line" if item.style.get("stroke-dasharray", "none") in ("none", "0") else "dashed line"


def _is_rectangle(shape: Shape) -> bool:
    return bool(shape.area >= 0.97 * shape.envelope.area)


def _backgrounds(
    candidates: list[SvgItem], shapes: list[SvgItem], page: Shape, has_lines: bool
) -> list[SvgItem]:
    """Return backgrounds, frames and oceans, which have most other shapes on them."""
    large = [item for item in candidates if item.shape.envelope.area > page.area / 10]
    found = []
    for item, held in zip(large, held_shapes(large, shapes), strict=True):
        topics = {topic_of(name_in(item.fields)), *class_topics(item.fields)}
        topics |= {topic_of(name_in(element_fields(group))) for group in item.groups[-1:]}
        is_called_so = bool(topics & {"background", "sea"}) and not own_name(item)
        is_page = item.shape.envelope.area >= 0.9 * page.area
        holds_most = len(held) >= max(2, len(shapes) / 2)
        if _is_rectangle(item.shape) and "land" not in topics:
            is_plain = not own_name(item)
            is_background = (is_page and (bool(held) or (is_plain and has_lines))) or (
                is_plain and holds_most and _covered_share(item, held) > 0.15
            )
        else:
            # A frame, or an ocean with the land cut out of it.
            is_background = is_page and not own_name(item) and item.shape.area < page.area / 20
            is_background = is_background and len(item.strokes) == 2
        if is_background or (is_called_so and (holds_most or (is_page and len(shapes) > 1))):
            found.append(item)
    return found


def _covered_share(holder: SvgItem, held: list[SvgItem]) -> float:
    return float(sum(shape.area for shape in {item.shape for item in held}) / holder.shape.area)


def _marks(shapes: list[SvgItem], page: Shape) -> list[SvgItem]:
    """Return the small circles and copied symbols, unless they fill the page as a board's cells do."""
    widest = _WIDEST_DOT * math.dist(page.bounds[:2], page.bounds[2:])

    def is_mark(item: SvgItem) -> bool:
        left, top, right, bottom = item.shape.bounds
        if max(right - left, bottom - top) > widest:
            return False
        if any(each.tag == "use" for each in item.ancestry[-3:]):
            return True
        hull = item.shape.convex_hull
        is_round = 4 * math.pi * hull.area > 0.95 * hull.length**2
        return bool(is_round and np.ptp(item.strokes[0], axis=0).max() > 0.5 * (right - left))

    marks = list(filter(is_mark, shapes))
    return marks if sum(item.shape.area for item in marks) < _ALL_DOTS * page.area else []


def _dots(
    marks: list[SvgItem],
    ground: list[SvgItem],
    lines: list[SvgItem],
    layers: Sequence[Sequence[SvgItem]],
) -> set[SvgItem]:
    """Return the marks that are dots. One that lies apart, among shapes, is an island."""
    larger = set(ground).difference(marks)
    strokes = [shapely.LineString(stroke) for item in lines for stroke in item.strokes]
    tree = shapely.STRtree([*(item.shape for item in larger), *strokes])
    hulls = shapely.convex_hull(as_array(item.shape for item in marks))
    dots = {marks[index] for index in tree.query(hulls, "intersects")[0].tolist()}
    for layer in layers:
        if (larger or lines) and larger.isdisjoint(layer):
            dots |= set(layer).intersection(marks)
    return dots


def _boxes(shapes: list[SvgItem]) -> list[SvgItem]:
    """Return the nameless rectangles of legends and captions, on a map that is not of rectangles."""
    boxes = [item for item in shapes if _is_rectangle(item.shape) and not own_name(item)]
    others = as_array(item.shape for item in shapes if not _is_rectangle(item.shape))
    if np.sum(shapely.area(others)) <= sum(item.shape.area for item in boxes):
        return []
    tree = shapely.STRtree(others)

    def is_box(item: SvgItem) -> bool:
        if item.tag != "rect" and (name_in(item.fields) or _in_named_group(item)):
            return False
        # A rectangular region has neighbours along its sides, but none under it.
        near = others[tree.query(item.shape, "dwithin", distance=item.shape.length / 400)]
        return len(near) < 2 or bool(shapely.contains(near, item.centre).any())

    return list(filter(is_box, boxes))


def _in_named_group(item: SvgItem) -> bool:
    names = (name_in(element_fields(group)) for group in item.groups[-2:])
    return any(name and not topic_of(name) for name in names)


def _stacked_kinds(shapes: list[SvgItem], page: Shape) -> dict[SvgItem, ItemKind]:
    """Return the kinds of one layer's shapes that only underlie, outline or adorn the others."""
    kinds: dict[SvgItem, ItemKind] = {}
    under: defaultdict[SvgItem, list[SvgItem]] = defaultdict(list)
    for holder, held in zip(shapes, held_shapes(shapes, shapes), strict=True):
        share = _covered_share(holder, held)
        is_ocean = len(held) > max(5, 0.8 * len(shapes)) and share > 0.15
        if (len(held) > 2 and share > 0.85) or (is_ocean and not own_name(holder)):
            is_outline = holder.fill == "none"
            kinds[holder] = _line_kind(holder) if is_outline else "background"
        else:
            for item in held:
                under[item].append(holder)
    solid = [item for item in shapes if item.fill != "none" and item not in kinds]
    tree = shapely.STRtree([item.shape for item in solid])
    for item in shapes:
        if item in kinds or own_name(item):
            continue
        if item.fill == "none":
            if len(tree.query(item.centre, "within")):
                kinds[item] = _line_kind(item)
        elif holders := [it for it in under[item] if it.shape.contains(item.shape)]:
            is_small = item.shape.area < _LARGEST_DETAIL * page.area
            is_on_named = any(map(own_name, holders))
            if (is_small or is_on_named) and not (len(item.groups) > 1 and _in_named_group(item)):
                kinds[item] = "detail"
    return kinds
