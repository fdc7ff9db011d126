"""Makes features of the layers that are taken as regions, as far as a browser shows them."""

from collections import defaultdict
from dataclasses import replace

import numpy as np
import shapely

from marchland.files.importers.source import Role, SourceFeature
from marchland.files.importers.svg.borders import divide_ground
from marchland.files.importers.svg.document import SvgDrawing, SvgItem
from marchland.files.importers.svg.element_names import id_in, name_in
from marchland.files.importers.svg.item_kinds import LINES
from marchland.files.importers.svg.keywords import class_topics, topic_of
from marchland.files.importers.svg.layer_roles import items_taken_as
from marchland.files.importers.svg.layers import SvgLayer
from marchland.files.importers.svg.regions import SvgRegion, gather_regions, without_copies
from marchland.files.importers.svg.styles import paint_of
from marchland.geometry.shapes import Shape, as_array, canonical
from marchland.mapping.model import Kind

_KINDS: dict[str, Kind] = {"land": "land", "sea": "sea", "impassable": "impassable"}


def find_features(
    drawing: SvgDrawing, roles: dict[SvgLayer, Role], page: Shape
) -> list[SourceFeature]:
    """Return the features, and add to what the drawing has `left_out`."""
    taken = {
        item: layer
        for layer, role in roles.items()
        if layer.kind not in (*LINES, "traced outline")
        and (role == "regions" or (role == "sea" and layer.kind != "dot"))
        for item in layer.items
    }
    items = without_copies([item for item in drawing.items if item in taken])
    drawing.left_out["repeated shape"] += len(taken) - len(items)
    shown = _shown_parts(items)
    drawing.left_out["covered shape"] += len(items) - len(shown)
    # A page that cuts off only a little is a slip, and the shapes stay whole.
    beyond = sum(it.difference(page).area for it in shown.values() if not page.covers(it))
    is_cropped = beyond > sum(shape.area for shape in shown.values()) / 10
    features = []
    for region in gather_regions(list(shown)):
        layer = taken[region.items[0]]
        shape = canonical(shapely.union_all([shown[item] for item in region.items]))
        is_whole = "data-kind" in region.fields or layer.kind == "shape off the page"
        if is_cropped and not is_whole and not page.covers(shape):
            shape = canonical(shape.intersection(page))
        if not shape.is_empty:
            features.append(
                _feature(region, shape, "sea" if roles[layer] == "sea" else layer.topic)
            )
    for outline in items_taken_as(roles, "regions", "traced outline"):
        features += map(SourceFeature, _holes(outline.shape))
    if borders := items_taken_as(roles, "regions", *LINES):
        return _divided(features, borders, items_taken_as(roles, "names"), page)
    return features


def _shown_parts(items: list[SvgItem]) -> dict[SvgItem, Shape]:
    """Return what later shapes leave of each, as when a sea is drawn roughly under the coast.

    A shape that lies under a single other is an enclave, and stays.
    """
    shown = {item: item.shape for item in items}
    solid = [it for it in items if it.opacity * paint_of(it.style, "fill")[1] == 1]
    solid = [it for it in solid if "data-kind" not in it.fields]
    shapes = as_array(item.shape for item in solid)
    sizes = np.asarray(shapely.area(shapes))
    # Shrinking them first leaves out the many that only share a border.
    rough = np.asarray(shapely.simplify(shapes, np.sqrt(sizes) / 100))
    cores = np.asarray(shapely.buffer(rough, -np.sqrt(sizes) / 20, quad_segs=1))
    tree = shapely.STRtree(shapes)
    for index, core in enumerate(cores):
        if not (tree.query(core, "intersects") > index).any():
            continue
        above = tree.query(shapes[index], "intersects")
        above = shapes[above[above > index]]
        larger = above[shapely.area(above) > 1.5 * sizes[index]]
        if (shapely.area(shapely.intersection(larger, shapes[index])) > 0.97 * sizes[index]).any():
            continue
        rest = canonical(shapes[index].difference(shapely.union_all(above)))
        if rest.area < 0.03 * sizes[index]:
            del shown[solid[index]]
        else:
            shown[solid[index]] = rest
    return shown


def _holes(outline: Shape) -> list[Shape]:
    """Return the areas that an outline encloses, without the insides of letters."""
    holes = [shapely.Polygon(it) for part in shapely.get_parts(outline) for it in part.interiors]
    smallest = sum(hole.area for hole in holes) / 5000
    return [hole for hole in holes if hole.area > smallest]


def _feature(region: SvgRegion, shape: Shape, topic: str | None) -> SourceFeature:
    fields, largest = region.fields, max(region.items, key=lambda item: item.shape.area)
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
    """Return the areas between the borders. Those off a filled coast are seas."""
    faces = divide_ground([feature.shape for feature in features], borders, labels, page)
    pieces: defaultdict[int | None, list[Shape]] = defaultdict(list)
    for shape, holder in faces:
        pieces[holder].append(shape)
    is_land_filled = any("colour" in it.fields and it.kind == "land" for it in features)
    divided = []
    for index, feature in enumerate(features):
        parts = pieces[index]
        whole = canonical(shapely.union_all(parts))
        if len(shapely.get_parts(whole)) < len(shapely.get_parts(parts)):
            fields = {"group": feature.fields.get("name"), "colour": feature.fields.get("colour")}
            given = {key: value for key, value in fields.items() if value}
            divided += [SourceFeature(part, dict(given), kind=feature.kind) for part in parts]
        elif parts:
            # No line cuts it, so it keeps its name and its islands.
            divided.append(replace(feature, shape=whole))
    kind: Kind = "sea" if is_land_filled else "land"
    return divided + [SourceFeature(shape, kind=kind) for shape in pieces[None]]
