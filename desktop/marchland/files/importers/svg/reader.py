"""Reads an SVG drawing: its layers, and the regions, sites, routes and art that they give."""

from collections import Counter
from copy import copy
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely
from shapely.errors import ShapelyError

from marchland.files.importers.safe_xml import parse_xml
from marchland.files.importers.source import ImportSource, Role, Roles, SourcePicture
from marchland.files.importers.svg.colours import add_colours_beneath, mark_seas
from marchland.files.importers.svg.document import MOST_ELEMENTS, SvgDrawing, SvgItem
from marchland.files.importers.svg.element_geometry import TANGLED
from marchland.files.importers.svg.element_names import (
    CAPTION,
    drop_shared_word,
    element_fields,
    name_countries,
    name_in,
)
from marchland.files.importers.svg.features import find_features
from marchland.files.importers.svg.keywords import topic_of
from marchland.files.importers.svg.layer_roles import choose_roles, items_taken_as
from marchland.files.importers.svg.layers import SvgLayer, count_items, find_layers
from marchland.files.importers.svg.pictures import picture_of
from marchland.files.importers.svg.pieces import join_pieces
from marchland.files.importers.svg.routes import find_routes, find_sites, touching_outlines
from marchland.files.importers.svg.text_labels import name_groups_by_captions, read_text_labels
from marchland.files.importers.svg.zones import find_zones
from marchland.files.size_limits import MAX_REGIONS
from marchland.geometry.shapes import Shape, as_array
from marchland.problems import MarchlandError
from marchland.text import join_words, pluralise

_LayerRoles = dict[SvgLayer, Role]
_MARKS = ("dot", "letter", "symbol")


class _Parsed(NamedTuple):
    """All that does not depend on the roles of the layers."""

    drawing: SvgDrawing
    title: str
    page: Shape
    layers: list[SvgLayer]
    original: SourcePicture


def read_svg(data: bytes, title: str, roles: Roles | None = None) -> ImportSource:
    try:
        # Absurd numbers overflow, and the shapes that hold them are left out.
        with np.errstate(all="ignore"):
            return _read(_parse(data), title, roles or {})
    except ShapelyError:
        raise MarchlandError(TANGLED) from None


@lru_cache(maxsize=1)
def _parse(data: bytes) -> _Parsed:
    """Parse a drawing. The last is kept, since the dialog reads it again at each change of a role."""
    root = parse_xml(data, "The drawing", MOST_ELEMENTS)
    if root.tag != "svg":
        raise MarchlandError("The file is XML, but not an SVG drawing.")
    title = name_in(element_fields(root) | {"id": ""})
    drawing = SvgDrawing(root)
    if not any(item.strokes for item in drawing.items):
        has_picture = any(item.tag == "image" for item in drawing.items)
        hint = " Import the picture in it instead." if has_picture else ""
        raise MarchlandError(f"The drawing has no closed shapes to make regions of.{hint}")
    page = _page(drawing)
    name_groups_by_captions(drawing.items)
    layers = find_layers(drawing.items, page)
    original = picture_of(drawing, (item for item in drawing.items if item.opacity), page.bounds)
    title = "" if topic_of(title) else title
    return _Parsed(drawing, title, page, layers, original)


def _read(parsed: _Parsed, title: str, chosen: Roles) -> ImportSource:
    drawing, page = copy(parsed.drawing), parsed.page
    drawing.left_out = drawing.left_out.copy()
    roles = choose_roles(parsed.layers, chosen, page)
    features = find_features(drawing, roles, page)
    if len(features) > MAX_REGIONS:
        raise MarchlandError(f"The drawing has more than {MAX_REGIONS:,} regions.")
    source = ImportSource(parsed.title or title, features, "y-down", original=parsed.original)
    source.layers = [layer.described(role) for layer, role in roles.items()]
    ground = items_taken_as(roles, "regions", "shape") + items_taken_as(roles, "sea", "shape")
    if art := set(items_taken_as(roles, "art")):
        art.update(item for item in ground if item.opacity and item.fill != "none")
        source.art = picture_of(drawing, (it for it in drawing.items if it in art), page.bounds)
    if features:
        painted = [it for layer in roles if layer.kind not in _MARKS for it in layer.items]
        shown = {item for item in painted if item.opacity and item.strokes}
        _describe(source, drawing, roles, [item for item in drawing.items if item in shown], page)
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


def _describe(
    source: ImportSource, drawing: SvgDrawing, roles: _LayerRoles, shown: list[SvgItem], page: Shape
) -> None:
    """Add names, seas, sites, routes and zones to the source's features."""
    features, texts = source.features, items_taken_as(roles, "names")
    shapes = as_array(feature.shape for feature in features)
    drop_shared_word(features)
    name_countries(features)
    sites = items_taken_as(roles, "sites")
    captioned = {it.groups for it in sites if it.groups and CAPTION in it.groups[-1].attrib}
    texts = [text for text in texts if text.groups not in captioned]
    drawing.left_out["text"] += len(texts) - read_text_labels(features, texts)
    bare = [it for it in features if "colour" not in it.fields and "data-kind" not in it.fields]
    add_colours_beneath(bare, shown)
    marks = as_array(item.shape.centroid for item in items_taken_as(roles, "sea", "dot"))
    for index in shapely.STRtree(shapes).query(marks, "within")[1].tolist():
        features[index].kind = "sea"
    is_stated = any(feature.kind == "sea" for feature in features)
    mark_seas(features)
    looks = {feature.fields.get("colour") for feature in features}
    if len(looks) == 1 and not is_stated and any(feature.kind == "sea" for feature in features):
        source.doubts.append("Only their names tell its seas from its land, so some may be missed.")
    source.sites = find_sites(sites, list(shapes))
    source.routes, wraps = find_routes(items_taken_as(roles, "routes"), list(shapes))
    if wraps:
        left, _, right, _ = shapely.total_bounds([page, *shapes]).tolist()
        source.seam = (left, right)
    outlines = items_taken_as(roles, "regions", "shape")
    if all(feature.kind == "land" for feature in features):
        source.routes += touching_outlines(
            [it for it in outlines if it.opacity and it.fill == "none"]
        )
    join_pieces(source)
    source.zones = find_zones(source.features, source.routes)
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
