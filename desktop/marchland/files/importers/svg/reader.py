"""Reads an SVG drawing: its layers, and the regions, sites, routes and art that they give."""

from collections import Counter
from dataclasses import replace
from xml.etree.ElementTree import Element

import numpy as np
import shapely
from shapely.errors import ShapelyError

from marchland.files.importers.safe_xml import parse_xml
from marchland.files.importers.source import ImportSource, Role, Roles, SourceFeature
from marchland.files.importers.svg.borders import divide_ground
from marchland.files.importers.svg.colours import add_colours_beneath, find_zones, mark_seas
from marchland.files.importers.svg.document import MOST_ELEMENTS, SvgDrawing, SvgItem
from marchland.files.importers.svg.element_geometry import TANGLED
from marchland.files.importers.svg.element_names import (
    element_fields,
    id_in,
    name_countries,
    name_in,
)
from marchland.files.importers.svg.item_kinds import LINES
from marchland.files.importers.svg.keywords import class_topics, topic_of
from marchland.files.importers.svg.layer_roles import choose_roles, items_taken_as
from marchland.files.importers.svg.layers import SvgLayer, count_items, find_layers
from marchland.files.importers.svg.pictures import picture_of
from marchland.files.importers.svg.regions import SvgRegion, gather_regions, without_copies
from marchland.files.importers.svg.routes import find_routes, find_sites, touching_outlines
from marchland.files.importers.svg.text_labels import read_text_labels
from marchland.files.size_limits import MAX_REGIONS
from marchland.geometry.shapes import Shape, as_array, canonical
from marchland.mapping.model import Kind
from marchland.problems import MarchlandError
from marchland.text import join_words, pluralise

_KINDS: dict[str, Kind] = {"land": "land", "sea": "sea", "impassable": "impassable"}
_LayerRoles = dict[SvgLayer, Role]


def read_svg(data: bytes, title: str, roles: Roles | None = None) -> ImportSource:
    root = parse_xml(data, "The drawing", MOST_ELEMENTS)
    if root.tag != "svg":
        raise MarchlandError("The file is XML, but not an SVG drawing.")
    title = name_in(element_fields(root) | {"id": ""}) if _has_title(root) else title
    try:
        # Absurd numbers overflow, and the shapes that hold them are left out.
        with np.errstate(all="ignore"):
            return _read(SvgDrawing(root), title, roles or {})
    except ShapelyError:
        raise MarchlandError(TANGLED) from None


def _has_title(root: Element) -> bool:
    name = name_in(element_fields(root) | {"id": ""})
    return bool(name) and not topic_of(name)


def _read(drawing: SvgDrawing, title: str, chosen: Roles) -> ImportSource:
    if not any(item.strokes for item in drawing.items):
        has_picture = any(item.tag == "image" for item in drawing.items)
        hint = " Import the picture in it instead." if has_picture else ""
        raise MarchlandError(f"The drawing has no closed shapes to make regions of.{hint}")
    page = _page(drawing)
    roles = choose_roles(find_layers(drawing.items, page), chosen, page)
    features = _features(drawing, roles, page)
    if len(features) > MAX_REGIONS:
        raise MarchlandError(f"The drawing has more than {MAX_REGIONS:,} regions.")
    source = ImportSource(title, features, "y-down")
    source.layers = [layer.described(role) for layer, role in roles.items()]
    shown = [item for item in drawing.items if item.opacity]
    source.original = picture_of(drawing, shown, page.bounds)
    if art := set(items_taken_as(roles, "art")):
        source.art = picture_of(drawing, (it for it in drawing.items if it in art), page.bounds)
    if features:
        _describe(source, drawing, roles, [item for item in shown if item.strokes], page)
    source.notes = _notes(drawing, roles) + source.notes
    return source


def _page(drawing: SvgDrawing) -> Shape:
    """Return what a browser shows, or a box around all shapes if that is not known or is blank."""
    points = np.concatenate([stroke for item in drawing.items for stroke in item.strokes])
    low, high = points.min(axis=0), points.max(axis=0)
    page = drawing.page
    if not page or (low >= page[2:]).any() or (high <= page[:2]).any():
        margin = (high - low).max() / 10 or 1
        page = (*(low - margin), *(high + margin))
    box = shapely.box(*page)
    shapely.prepare(box)
    return box


def _features(drawing: SvgDrawing, roles: _LayerRoles, page: Shape) -> list[SourceFeature]:
    taken = {
        item: layer
        for layer, role in roles.items()
        if layer.kind not in LINES
        and (role == "regions" or (role == "sea" and layer.kind != "dot"))
        for item in layer.items
    }
    items = without_copies([item for item in drawing.items if item in taken])
    drawing.left_out["repeated shape"] += len(taken) - len(items)
    features = []
    for region in gather_regions(items):
        layer = taken[region.items[0]]
        feature = _feature(region, "sea" if roles[layer] == "sea" else layer.topic)
        is_whole = "data-kind" in feature.fields or layer.kind == "shape off the page"
        if not is_whole and not page.covers(feature.shape):
            feature.shape = canonical(feature.shape.intersection(page))
        if not feature.shape.is_empty:
            features.append(feature)
    if borders := items_taken_as(roles, "regions", *LINES):
        return _divided(features, borders, items_taken_as(roles, "names"), page)
    return features


def _feature(region: SvgRegion, topic: str | None) -> SourceFeature:
    fields, largest = region.fields, max(region.items, key=lambda item: item.shape.area)
    shape = canonical(shapely.union_all([item.shape for item in region.items]))
    if "data-kind" in fields:
        kind = _KINDS.get(fields["data-kind"].lower(), "land")
        return SourceFeature(shape, fields, id=fields.get("id", ""), kind=kind)
    if largest.opacity and largest.fill.startswith("#"):
        fields["colour"] = largest.fill
    topics = {topic, topic_of(name_in(fields)), topic_of(fields.get("group", ""))}
    topics |= class_topics(fields) | class_topics(largest.fields)
    kind = (
        "impassable" if "impassable" in topics else "sea" if topics & {"sea", "lakes"} else "land"
    )
    if name := name_in(fields) if kind != "land" else "":
        fields.setdefault("name", name)
    return SourceFeature(shape, fields, id=id_in(fields).strip("_"), kind=kind)


def _divided(
    features: list[SourceFeature], borders: list[SvgItem], labels: list[SvgItem], page: Shape
) -> list[SourceFeature]:
    """Return the areas between the borders. Those off a drawing's land are its seas."""
    faces = divide_ground([feature.shape for feature in features], borders, labels, page)
    pieces = Counter(face.holder for face in faces)
    divided = []
    for shape, holder in faces:
        if holder is None:
            divided.append(SourceFeature(shape, kind="sea" if features else "land"))
        elif pieces[holder] == 1:
            divided.append(replace(features[holder], shape=shape))
        else:
            whole = features[holder].fields
            fields = {"group": whole.get("name", ""), "colour": whole.get("colour", "")}
            fields = {key: value for key, value in fields.items() if value}
            divided.append(SourceFeature(shape, fields, kind=features[holder].kind))
    return divided


def _describe(
    source: ImportSource, drawing: SvgDrawing, roles: _LayerRoles, shown: list[SvgItem], page: Shape
) -> None:
    """Add names, seas, sites, routes and zones to the source's features."""
    features, texts = source.features, items_taken_as(roles, "names")
    shapes = as_array(feature.shape for feature in features)
    name_countries(features)
    drawing.left_out["text"] += len(texts) - read_text_labels(features, texts)
    bare = [it for it in features if "colour" not in it.fields and "data-kind" not in it.fields]
    dots = {item for layer in roles if layer.kind == "dot" for item in layer.items}
    add_colours_beneath(bare, [item for item in shown if item not in dots])
    marks = as_array(item.shape.centroid for item in items_taken_as(roles, "sea", "dot"))
    for index in shapely.STRtree(shapes).query(marks, "within")[1].tolist():
        features[index].kind = "sea"
    mark_seas(features)
    source.sites = find_sites(items_taken_as(roles, "sites"), list(shapes))
    source.routes = find_routes(items_taken_as(roles, "routes"), list(shapes))
    outlines = items_taken_as(roles, "regions", "shape")
    if all(feature.kind == "land" for feature in features):
        source.routes += touching_outlines(
            [it for it in outlines if it.opacity and it.fill == "none"]
        )
    source.zones = find_zones(features, source.routes)
    if source.zones:
        source.notes.append(
            f"Found {pluralise(len(source.zones), 'zone')}, and gave each a bonus by its size and borders."
        )
    # Regions that are only outlines, or hidden, get their looks from the art under them.
    colours = {feature.fields.get("colour") for feature in bare}
    has_picture = bool(items_taken_as(roles, "art", "picture"))
    source.art_is_board = len(bare) > len(features) / 2 and (len(colours) > 1 or has_picture)
    source.unused_share = _unused_share(list(shapes), items_taken_as(roles, "art", "shape"), page)


def _unused_share(shapes: list[Shape], others: list[SvgItem], page: Shape) -> float:
    left, top, right, bottom = page.bounds
    x, y = np.meshgrid(np.linspace(left, right, 32), np.linspace(top, bottom, 32))
    tree = shapely.STRtree(np.asarray(shapely.points(x.ravel(), y.ravel())))
    used = set(tree.query(as_array(shapes), "intersects")[1].tolist())
    drawn = used.union(tree.query(as_array(it.shape for it in others), "intersects")[1].tolist())
    return 1 - len(used) / len(drawn) if drawn else 0


def _notes(drawing: SvgDrawing, roles: _LayerRoles) -> list[str]:
    counts = Counter({(what, False): count for what, count in drawing.left_out.items()})
    for layer, role in roles.items():
        if role in ("art", "nothing"):
            counts[layer.kind, layer.is_hidden] += len(layer.items)
    left_out = [count_items(count, *what) for what, count in counts.items() if count]
    notes = [f"Left out of the regions: {join_words(left_out)}."] if left_out else []
    if count := drawing.flaws["damaged"]:
        notes.append(f"Read {pluralise(count, 'damaged path')} only as far as the mistake.")
    if count := drawing.flaws["clipped"]:
        notes.append(
            f"Ignored {pluralise(count, 'clip or mask', 'clips or masks')}: shapes are whole."
        )
    return notes
