"""Finds the regions in an SVG drawing."""

from collections import defaultdict
from collections.abc import Hashable
from functools import cache
from typing import NamedTuple
from xml.etree.ElementTree import Element

import numpy as np
import shapely
from shapely.errors import ShapelyError

from marchland.files.importers.safe_xml import parse_xml
from marchland.files.importers.source import ImportSource, SourceFeature
from marchland.files.importers.svg.document import MOST_ELEMENTS, SvgDrawing, SvgShape
from marchland.files.importers.svg.element_geometry import (
    TANGLED,
    faces_between,
    filled_area,
    refuse_too_many_intersections,
)
from marchland.files.importers.svg.element_names import (
    decode_identifier,
    element_fields,
    id_in,
    is_generated_name,
    name_countries,
    name_in,
    read_text_labels,
)
from marchland.files.size_limits import MAX_REGIONS
from marchland.geometry.shapes import Shape, as_array, canonical
from marchland.mapping.model import Kind
from marchland.problems import MarchlandError
from marchland.text import join_words, pluralise

_KINDS: dict[str, Kind] = {"land": "land", "sea": "sea", "impassable": "impassable"}
_WATER = {"sea", "seas", "ocean", "oceans", "water", "waters", "lake", "lakes", "sea zones"}
_BACKDROPS = {"", "background", "bg", "backdrop", "border", "frame", "canvas", "paper", *_WATER}
_MOST_OVERLAPS = 2_000_000
_PLURALS = {"text": "texts", "copy of another shape": "copies of other shapes"}


class _Area(NamedTuple):
    """A closed shape with its own `fields`, and the named `groups` around it, the nearest last."""

    shape: Shape
    fields: dict[str, str]
    groups: list[tuple[Hashable, dict[str, str]]]
    is_filled: bool


def read_svg(data: bytes, title: str) -> ImportSource:
    root = parse_xml(data, "The drawing", MOST_ELEMENTS)
    if root.tag != "svg":
        raise MarchlandError("The file is XML, but not an SVG drawing.")
    try:
        # Absurd numbers overflow, and the shapes that hold them are left out.
        with np.errstate(all="ignore"):
            drawing = SvgDrawing(root)
            features = [_feature(*region) for region in _regions(_areas(drawing))]
    except ShapelyError:
        raise MarchlandError(TANGLED) from None
    if not features:
        hint = " Import the picture in it instead." if drawing.left_out["picture"] else ""
        raise MarchlandError(f"The drawing has no closed shapes to make regions of.{hint}")
    if len(features) > MAX_REGIONS:
        raise MarchlandError(f"The drawing has more than {MAX_REGIONS:,} regions.")
    name_countries(features)
    drawing.left_out["text"] -= read_text_labels(features, drawing.texts)
    return ImportSource(
        name_in(element_fields(root) | {"id": ""}) or title,
        features,
        "y-down",
        notes=_notes(drawing),
    )


def _areas(drawing: SvgDrawing) -> list[_Area]:
    """Return the shapes that are areas, and not lines, backgrounds or outlines of other shapes."""
    described = cache(element_fields)
    areas: dict[Shape, _Area] = {}
    lines = []
    for drawn in drawing.shapes:
        shape = _enclosed_area(drawn)
        if shape.is_empty:
            lines.append(drawn)
            continue
        # A copy is called what its `use` is called, and is a thing apart from other copies.
        ancestry: list[Element] = list(drawn.ancestry)
        fields = described(ancestry.pop())
        while ancestry and ancestry[-1].tag == "use":
            own = described(ancestry.pop())
            fields = own if name_in(own) else fields | own
        groups: list[tuple[Hashable, dict[str, str]]] = [
            (tuple(ancestry[: depth + 1]), described(group))
            for depth, group in enumerate(ancestry)
            if name_in(described(group)) and not (depth and _is_named_use(ancestry[depth - 1]))
        ]
        area = _Area(shape, fields, groups, drawn.style.get("fill") != "none")
        if twin := areas.get(shape):
            drawing.left_out["copy of another shape"] += 1
            area = area if name_in(fields) and not name_in(twin.fields) else twin
        areas[shape] = area
    refuse_too_many_intersections(as_array(areas), _MOST_OVERLAPS)
    found = _without_outlines(_without_backgrounds(list(areas.values()), drawing), drawing)
    if not found and lines:
        faces = faces_between([each for drawn in lines for each in drawn.strokes])
        return [_Area(face, {}, [], False) for face in faces]
    drawing.left_out["line"] += len(lines)
    return found


def _is_named_use(element: Element) -> bool:
    return element.tag == "use" and bool(name_in(element_fields(element)))


def _enclosed_area(drawn: SvgShape) -> Shape:
    strokes = drawn.strokes
    if drawn.style.get("fill") == "none":
        strokes = [
            each
            for each in strokes
            if np.abs(each[0] - each[-1]).max() <= np.ptp(each, axis=0).max() / 100
        ]
    return filled_area(strokes, drawn.style.get("fill-rule") == "evenodd")


def _without_backgrounds(areas: list[_Area], drawing: SvgDrawing) -> list[_Area]:
    """Drop backgrounds and frames, which are rectangles with other shapes on them."""
    tree = shapely.STRtree([area.shape.point_on_surface() for area in areas])
    page = drawing.page[0] * drawing.page[1]

    def is_background(area: _Area) -> bool:
        shape, name = area.shape, name_in(area.fields).lower()
        box = shape.envelope.area
        if "data-kind" in area.fields or shape.area < (0.7 if name in _WATER else 0.97) * box:
            return False
        held = sum(areas[index].shape.area < shape.area for index in tree.query(shape, "contains"))
        if box >= 0.9 * page:
            return held > 0 or (name in _BACKDROPS and len(drawing.shapes) > len(areas))
        return name in _BACKDROPS and held >= max(2, len(areas) / 2)

    kept = [area for area in areas if not is_background(area)]
    drawing.left_out["background"] += len(areas) - len(kept)
    return kept


def _without_outlines(areas: list[_Area], drawing: SvgDrawing) -> list[_Area]:
    """Drop nameless, unfilled shapes over filled ones, whose borders they only draw."""
    solid = as_array(area.shape for area in areas if area.is_filled)
    tree = shapely.STRtree(solid)

    def is_outline(area: _Area) -> bool:
        if area.is_filled or name_in(area.fields):
            return False
        shared = shapely.intersection(solid[tree.query(area.shape)], area.shape)
        return bool(np.sum(shapely.area(shared)) > area.shape.area / 2)

    kept = [area for area in areas if not is_outline(area)]
    drawing.left_out["outline"] += len(areas) - len(kept)
    return kept


def _regions(areas: list[_Area]) -> list[tuple[list[_Area], dict[str, str]]]:
    """Return the areas of each region, and its fields. Nameless areas go by their group, or else class."""
    regions: list[tuple[list[_Area], dict[str, str]]] = []
    named: defaultdict[Hashable, list[_Area]] = defaultdict(list)
    grouped: defaultdict[Hashable, list[_Area]] = defaultdict(list)
    classed: defaultdict[str, list[_Area]] = defaultdict(list)
    for area in areas:
        if "data-kind" in area.fields:
            named[area.shape].append(area)
        elif name := name_in(area.fields):
            named[name, id_in(area.fields), *(key for key, _ in area.groups)].append(area)
        elif area.groups:
            grouped[area.groups[-1][0]].append(area)
        else:
            classed[area.fields.get("class", "")].append(area)
    regions += [(parts, _region_fields(parts[0].fields, parts[0], 1)) for parts in named.values()]
    for parts in grouped.values():
        if len(parts) < len(areas) and not _is_layer(parts):
            regions.append((parts, _region_fields(parts[0].groups[-1][1], parts[0], 2)))
        else:
            for area in parts:
                classed[area.fields.get("class", "")].append(area)
    # A few classes for many shapes are styles, like `land`; many classes are names.
    are_names = len(classed) > 3 or all(len(parts) == 1 for parts in classed.values())
    for name, parts in classed.items():
        if are_names and not is_generated_name(name) and not _is_layer(parts):
            fields = _region_fields(parts[0].fields, parts[0], 1)
            regions.append((parts, fields | {"name": decode_identifier(name)}))
        else:
            regions += [([area], _region_fields(area.fields, area, 1)) for area in parts]
    order = {id(area): number for number, area in enumerate(areas)}
    return sorted(regions, key=lambda region: order[id(region[0][0])])


def _is_layer(areas: list[_Area]) -> bool:
    """Return whether the areas mostly touch, as regions do. The parts of one region lie apart."""
    if len(areas) < 3:
        return False
    shapes = as_array(area.shape for area in areas)
    sizes = np.asarray(shapely.area(shapes))
    reach = float(np.sqrt(np.median(sizes))) / 100
    first, second = shapely.STRtree(shapes).query(shapes, "dwithin", distance=reach)
    # An island may graze its mainland, but is far smaller.
    touching = np.unique(first[(first != second) & (sizes[second] > sizes[first] / 10)])
    return len(touching) > len(areas) / 2 and bool(sizes[touching].sum() > sizes.sum() / 2)


def _region_fields(fields: dict[str, str], area: _Area, group_depth: int) -> dict[str, str]:
    found = dict(fields)
    if name := ("data-kind" in fields and fields.get("data-name")) or name_in(fields):
        found["name"] = name
    if points := found.pop("data-points", ""):
        found["points"] = points
    if len(area.groups) >= group_depth:
        found["group"] = name_in(area.groups[-group_depth][1])
    return found


def _feature(parts: list[_Area], fields: dict[str, str]) -> SourceFeature:
    shape = canonical(shapely.union_all([part.shape for part in parts]))
    words = {fields.get("group", "").lower(), *fields.get("class", "").lower().split()}
    kind = _KINDS.get(fields.get("data-kind", "").lower(), "sea" if words & _WATER else "land")
    identifier = fields.get("id", "") if "data-kind" in fields else id_in(fields)
    return SourceFeature(shape, fields, id=identifier, kind=kind)


def _notes(drawing: SvgDrawing) -> list[str]:
    left_out = [
        pluralise(count, what, _PLURALS.get(what, ""))
        for what, count in drawing.left_out.items()
        if count
    ]
    notes = [f"Left out of the drawing: {join_words(left_out)}."] if left_out else []
    if count := drawing.flaws["damaged"]:
        notes.append(f"Read {pluralise(count, 'damaged path')} only as far as the mistake.")
    if count := drawing.flaws["clipped"]:
        notes.append(
            f"Ignored {pluralise(count, 'clip or mask', 'clips or masks')}: shapes are whole."
        )
    return notes
