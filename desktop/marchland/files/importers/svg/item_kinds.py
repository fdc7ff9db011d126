"""Sorts the items of an SVG drawing into areas, lines, dots, backgrounds and other kinds."""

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
from marchland.files.importers.svg.symbols import find_dots, find_letters, find_symbols
from marchland.geometry.shapes import Shape, as_array

# In the singular, as the user reads them.
ItemKind = Literal[
    "shape", "line", "dashed line", "blue line", "dot", "text", "picture", "background", "box", "detail",
    "symbol", "letter", "traced outline", "shape off the page",
]  # fmt: skip
LINES: tuple[ItemKind, ...] = ("line", "dashed line", "blue line")

# Shares of the page's area.
_LARGEST_DETAIL, _LARGEST_SPECK = 2e-4, 1e-7
_MOST_OVERLAPS, _MOST_INSETS, _FEWEST_TREES = 2_000_000, 5, 1000


def item_kinds(layers: Sequence[Sequence[SvgItem]], page: Shape) -> dict[SvgItem, ItemKind]:
    """Return the kind of each item, which also depends on the others in its layer."""
    kinds: dict[SvgItem, ItemKind] = dict.fromkeys(_relief(layers), "symbol")
    kinds |= {it: _plain_kind(it, page) for layer in layers for it in layer if it not in kinds}
    shapes = [item for item, kind in kinds.items() if kind == "shape"]
    refuse_too_many_intersections(as_array({item.shape for item in shapes}), _MOST_OVERLAPS)
    refuse_too_many_intersections(as_array(item.shape for item in shapes), 10 * _MOST_OVERLAPS)

    def undecided(items: Sequence[SvgItem]) -> list[SvgItem]:
        return [it for it in items if kinds[it] == "shape" and "data-kind" not in it.fields]

    has_lines = any(kind in LINES for kind in kinds.values())
    kinds |= dict.fromkeys(_backgrounds(undecided(shapes), shapes, page, has_lines), "background")
    lines = [item for item, kind in kinds.items() if kind in LINES]
    kinds |= dict.fromkeys(find_letters(undecided(shapes), page), "letter")
    kinds |= dict.fromkeys(find_symbols(undecided(shapes), page), "symbol")
    kinds |= dict.fromkeys(find_dots(undecided(shapes), lines, layers, page), "dot")
    kinds |= dict.fromkeys(_boxes([it for it in undecided(shapes) if it.opacity]), "box")
    for layer in layers:
        kinds |= _stacked_kinds(undecided(layer), page)
    return kinds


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


def _relief(layers: Sequence[Sequence[SvgItem]]) -> list[SvgItem]:
    """Return the trees and hills of a drawing that has thousands, which are too slow to measure."""
    found: list[SvgItem] = []
    for layer in layers:
        copies = [item for item in layer if item.strokes and item.is_copy]
        # The cells of a board are copies too, but all of one size.
        sizes = {round(float(item.matrix[0, 0]), 6) for item in copies}
        found += copies if len(copies) > _FEWEST_TREES and len(sizes) > 10 else []
    return found


def _plain_kind(item: SvgItem, page: Shape) -> ItemKind:
    if not item.strokes:
        return "text" if item.lines else "picture"
    if item.shape.is_empty or (item.fill == "none" and _is_mostly_open(item)):
        return _line_kind(item)
    if "data-kind" in item.fields:
        return "shape"
    if not page.intersects(item.shape) or page.touches(item.shape):
        return "shape off the page"
    if _is_traced_outline(item.shape, page):
        return "traced outline"
    # Browsers fill a path that does not say otherwise, but a bent line is no area.
    topics = {topic_of(name_in(item.fields)), *class_topics(item.fields)}
    if topics & {"borders", "routes"} and any((it[0] != it[-1]).any() for it in item.strokes):
        return _line_kind(item)
    around = {topic_of(name_in(element_fields(group))) for group in item.groups[-2:]}
    if around & {"borders", "routes"} and not item.name and _is_wide_open(item):
        return _line_kind(item)
    is_art = topic_of(name_in(item.fields)) == "art" and not item.name
    return "detail" if is_art or "decoration" in item.fields.get("class", "").split() else "shape"


def _line_kind(item: SvgItem) -> ItemKind:
    if is_blue(paint_of(item.style, "stroke")[0]):
        return "blue line"
    return "line" if item.style.get("stroke-dasharray", "none") in ("none", "0") else "dashed line"


def _is_mostly_open(item: SvgItem) -> bool:
    length = sum(np.hypot(*np.diff(stroke, axis=0).T).sum() for stroke in item.strokes)
    return bool(item.shape.length < length / 2) and not item.name


def _is_wide_open(item: SvgItem) -> bool:
    return any(np.abs(it[0] - it[-1]).max() > np.ptp(it, axis=0).max() / 2 for it in item.strokes)


def _is_traced_outline(shape: Shape, page: Shape) -> bool:
    """Return whether it is a net of borders that is filled and not stroked, as tracing a picture gives."""
    if shape.envelope.area < page.area / 5 or shape.area > shape.envelope.area / 5:
        return False
    parts = shapely.get_parts(shape)
    enclosed = np.sum(shapely.area(shapely.polygons(shapely.get_exterior_ring(parts))))
    return bool(np.sum(shapely.get_num_interior_rings(parts)) > 2 and enclosed > 3 * shape.area)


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
        is_called_so = bool(topics & {"background", "sea"}) and not item.name
        is_page = item.shape.envelope.area >= 0.9 * page.area
        holds_most = len(held) >= max(2, len(shapes) / 2)
        if _is_rectangle(item.shape) and "land" not in topics:
            is_plain = not item.name
            is_background = (is_page and (bool(held) or (is_plain and has_lines))) or (
                is_plain and holds_most and _covered_share(item, held) > 0.15
            )
        else:
            # A frame, or an ocean with the land cut out of it.
            is_background = is_page and not item.name and item.shape.area < page.area / 20
            is_background = is_background and len(item.strokes) == 2
            is_background = is_background or (not item.name and _is_ring_around(item, shapes))
        is_background = is_background or (bool(held) and item.shape.covers(page))
        if is_background or (is_called_so and (holds_most or (is_page and len(shapes) > 1))):
            found.append(item)
    return found


def _is_ring_around(item: SvgItem, shapes: list[SvgItem]) -> bool:
    """Return whether it is a thin frame with nearly all other shapes in it."""
    filled = shapely.union_all(
        shapely.polygons(shapely.get_exterior_ring(shapely.get_parts(item.shape)))
    )
    if item.shape.area > filled.area / 4:
        return False
    inside = np.sum(shapely.contains(filled, as_array(it.centre for it in shapes)))
    return bool(inside > max(5, 0.8 * len(shapes)))


def _covered_share(holder: SvgItem, held: list[SvgItem]) -> float:
    return float(sum(shape.area for shape in {item.shape for item in held}) / holder.shape.area)


def _boxes(shapes: list[SvgItem]) -> list[SvgItem]:
    """Return the nameless rectangles of legends and captions, on a map that is not of rectangles."""
    boxes = [item for item in shapes if _is_rectangle(item.shape) and not item.name]
    others = as_array(item.shape for item in shapes if not _is_rectangle(item.shape))
    if np.sum(shapely.area(others)) <= 4 * sum(item.shape.area for item in boxes):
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
    holdings = dict(zip(shapes, held_shapes(shapes, shapes), strict=True))
    kinds |= dict.fromkeys(_panels(holdings), "background")
    kinds |= dict.fromkeys(_insets(holdings), "detail")
    count = len(shapes) - len(kinds)
    for holder, held in holdings.items():
        if holder in kinds:
            continue
        held = [item for item in held if item not in kinds]
        share = _covered_share(holder, held)
        is_ocean = len(held) > max(5, 0.8 * count) and share > 0.15
        if (len(held) > 2 and share > 0.85) or (is_ocean and not holder.name):
            is_outline = holder.fill == "none"
            kinds[holder] = _line_kind(holder) if is_outline else "background"
        else:
            for item in held:
                under[item].append(holder)
    solid = [item for item in shapes if item.fill != "none" and item not in kinds]
    tree = shapely.STRtree([item.shape for item in solid])
    for item in shapes:
        if item in kinds or item.name:
            continue
        if item.fill == "none":
            if len(tree.query(item.centre, "within")):
                kinds[item] = _line_kind(item)
        elif item.shape.area < _LARGEST_SPECK * page.area and not _in_named_group(item):
            kinds[item] = "detail"
        elif holders := [it for it in under[item] if it.shape.contains(item.shape)]:
            is_small = item.shape.area < _LARGEST_DETAIL * page.area
            is_on_named = any(it.name for it in holders)
            if (is_small or is_on_named) and not (len(item.groups) > 1 and _in_named_group(item)):
                kinds[item] = "detail"
    return kinds


def _panels(holdings: dict[SvgItem, list[SvgItem]]) -> list[SvgItem]:
    """Return the rectangles among which nearly all other shapes are shared out, as in a diagram."""
    panels = [it for it, held in holdings.items() if len(held) > 2 and _is_rectangle(it.shape)]
    held = {item for panel in panels for item in holdings[panel]}
    return panels if len(panels) > 1 and len(held) > 0.8 * (len(holdings) - len(panels)) else []


def _insets(holdings: dict[SvgItem, list[SvgItem]]) -> list[SvgItem]:
    """Return the paler insides of regions, if many regions are painted as a band around one."""

    def insides(holder: SvgItem) -> list[SvgItem]:
        held, band = holdings[holder], holder.shape
        if len(held) > _MOST_INSETS or not 0.1 < _covered_share(holder, held) < 0.95:
            return []
        return [it for it in held if it.shape.intersection(band).area > 0.9 * it.shape.area]

    banded = list(filter(None, map(insides, holdings)))
    is_style = len(banded) >= max(4, len(holdings) / 5)
    return [item for held in banded for item in held] if is_style else []
