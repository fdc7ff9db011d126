"""Guesses what each layer of an SVG drawing is: above all, which one divides the ground."""

import math
from collections.abc import Sequence

import numpy as np
import shapely

from marchland.files.importers.source import Role, Roles
from marchland.files.importers.svg.borders import divide_ground
from marchland.files.importers.svg.document import SvgItem
from marchland.files.importers.svg.element_names import element_fields, name_in
from marchland.files.importers.svg.item_kinds import LINES, held_shapes
from marchland.files.importers.svg.keywords import topic_of
from marchland.files.importers.svg.layers import SvgLayer
from marchland.files.importers.svg.routes import route_share
from marchland.geometry.shapes import Shape, as_array
from marchland.problems import MarchlandError

_NOT_GROUND = ("art", "names", "routes", "sites")
# A hidden layer must be over twice as good as one that shows.
_HIDDEN_WEIGHT, _CALLED_REGIONS_WEIGHT = 0.45, 1.5


def choose_roles(layers: list[SvgLayer], chosen: Roles, page: Shape) -> dict[SvgLayer, Role]:
    """Return the role of each layer: the one that the user chose, or else a guess."""
    fixed = {it: chosen[it.name] for it in layers if chosen.get(it.name) in it.roles}
    roles: dict[SvgLayer, Role] = {it: "nothing" if it.is_hidden else "art" for it in layers}
    texts = [it for it in layers if it.kind == "text" and it.topic != "art"]
    shown = [it for it in texts if not it.is_hidden]
    roles |= {it: "names" for it in texts if it in shown or it.topic == "names" or not shown}
    roles |= {it: "nothing" for it in layers if it.kind == "shape off the page"}
    roles |= _ground_roles(layers, fixed)
    roles |= _coast_roles(layers, roles, fixed)
    traced = [it for it in layers if it.kind == "traced outline" and not it.is_hidden]
    if traced and _area(items_taken_as(roles, "regions")) < page.area / 20:
        roles |= {it: "art" for it in layers if roles[it] == "regions"}
        roles[traced[0]] = "regions"
    try:
        roles |= _line_roles(layers, roles | fixed, page)
    except MarchlandError:
        # Lines that are too tangled to be borders are roads or hatching, if there is other ground.
        if "regions" not in roles.values():
            raise
    dots = [it for it in layers if it.kind == "dot" and not it.is_hidden]
    if "regions" not in roles.values() and "sea" not in roles.values():
        roles |= dict.fromkeys(dots, "regions")
    else:
        roles |= _dot_roles(layers)
    return roles | fixed


def items_taken_as(roles: dict[SvgLayer, Role], role: Role, *kinds: str) -> list[SvgItem]:
    """Return the items of the layers with this role, and of these kinds if any are given."""
    layers = (it for it in roles if roles[it] == role and (not kinds or it.kind in kinds))
    return [item for layer in layers for item in layer.items]


def _effective_count(shapes: Sequence[Shape]) -> float:
    """Return how many equal shapes would divide the ground as finely. Specks add next to nothing."""
    sizes = np.asarray(shapely.area(as_array(shapes)))
    shares = sizes[sizes > 0] / sizes.sum()
    return float(np.exp(-(shares * np.log(shares)).sum())) if len(shares) else 0


def _area(items: Sequence[SvgItem]) -> float:
    """Return the area of the shapes. One that is drawn again, as for a glow, counts once."""
    return float(sum(shape.area for shape in {item.shape for item in items}))


def _named_share(items: Sequence[SvgItem]) -> float:
    """Return the share of the ground whose shapes have names, or are all that a named group holds."""

    def is_named(item: SvgItem) -> bool:
        if item.name or not item.groups:
            return bool(item.name)
        name = name_in(fields := element_fields(item.groups[-1]))
        return bool(name) and not topic_of(name) and ("title" in fields or len(item.groups[-1]) < 3)

    return _area(list(filter(is_named, items))) / (_area(items) or 1)


def _share_on(items: Sequence[SvgItem], ground: Sequence[SvgItem]) -> float:
    """Return the share of the items' area that lies on the ground, by a few points in each."""
    largest = sorted(items, key=lambda item: -item.shape.area)[:200]
    tree = shapely.STRtree([item.shape for item in ground])
    covered = 0.0
    for item in largest:
        left, top, right, bottom = item.shape.bounds
        x, y = np.meshgrid(np.linspace(left, right, 9)[1:-1], np.linspace(top, bottom, 9)[1:-1])
        inside = shapely.contains_xy(item.shape, x, y)
        points = [item.centre, *np.asarray(shapely.points(x[inside], y[inside]))]
        covered += item.shape.area * len(set(tree.query(points, "intersects")[0])) / len(points)
    return covered / (_area(largest) or 1)


def _ground_roles(layers: list[SvgLayer], fixed: dict[SvgLayer, Role]) -> dict[SvgLayer, Role]:
    """Take the layer that divides the ground best, and then those that cover other ground."""
    shapes = [it for it in layers if it.kind == "shape"]
    candidates = [it for it in shapes if it.topic not in _NOT_GROUND] or shapes
    widest = max((_area(it.items) for it in candidates), default=0) or 1

    def score(layer: SvgLayer) -> float:
        if any("data-kind" in item.fields for item in layer.items):
            return math.inf if not layer.is_hidden else 0
        stacked = {item for held in held_shapes(layer.items, layer.items) for item in held}
        flat = list({item.shape for item in layer.items if item not in stacked})
        ground = sum(shape.area for shape in flat)
        return float(
            math.log1p(_effective_count(flat))
            * math.sqrt(ground / widest)
            * (ground / (_area(layer.items) or 1))
            * (1 + _named_share(layer.items))
            * (_HIDDEN_WEIGHT if layer.is_hidden else 1)
            * (_CALLED_REGIONS_WEIGHT if layer.topic == "regions" else 1)
        )

    taken = [it for it, role in fixed.items() if role == "regions" and it.kind == "shape"]
    waters = [it for it in candidates if it.topic in ("sea", "lakes") and not it.is_hidden]
    for layer in sorted((it for it in candidates if it not in waters), key=score, reverse=True):
        if layer not in taken and (not taken or _adds_ground(layer, taken)):
            taken.append(layer)
    ground = [item for layer in taken for item in layer.items]
    seas = [
        it
        for it in waters
        if _named_share(it.items) > 0.5 or (it.topic == "sea" and _share_on(it.items, ground) < 0.9)
    ]
    roles: dict[SvgLayer, Role] = dict.fromkeys(taken, "regions")
    return roles | dict.fromkeys(seas, "sea")


def _coast_roles(
    layers: list[SvgLayer], roles: dict[SvgLayer, Role], fixed: dict[SvgLayer, Role]
) -> dict[SvgLayer, Role]:
    """Take the coast instead of nameless tints, such as climates, that the borders do not follow."""
    ground = items_taken_as(roles, "regions", "shape")
    coasts = [it for it in layers if it.kind == "shape" and it.topic == "land"]
    coasts = [it for it in coasts if roles[it] == "art" and _area(it.items) > 0.7 * _area(ground)]
    has_borders = any(
        it.kind in LINES and it.topic == "borders" for it in layers if not it.is_hidden
    )
    tints = [it for it in layers if roles[it] == "regions"]
    is_meant = any(it in fixed or it.topic == "regions" for it in tints)
    if not (coasts and has_borders) or is_meant or _named_share(ground) > 0.5:
        return {}
    found: dict[SvgLayer, Role] = dict.fromkeys(tints, "art")
    return found | {coasts[0]: "regions"}


def _adds_ground(layer: SvgLayer, taken: list[SvgLayer]) -> bool:
    ground = [item for each in taken for item in each.items]
    is_named = _named_share(layer.items) > 0.5
    if layer.is_hidden != taken[0].is_hidden:
        return False
    if _share_on(layer.items, ground) > 0.4:
        # An enclave, or land that is drawn over its seas.
        fills = [item.fill for item in layer.items if item.opacity == 1]
        is_solid = len(fills) == len(layer.items) and "none" not in fills
        is_small = len(layer.items) <= 5 and _area(layer.items) < _area(ground) / 20
        return is_named and is_solid and is_small and not taken[0].is_hidden
    typical = _area(ground) / _effective_count([item.shape for item in ground])
    is_alike = bool(
        {item.fill for item in layer.items} & {item.fill for item in ground} - {"#000000"}
    )
    return is_named or is_alike or max(item.shape.area for item in layer.items) > typical / 10


def _line_roles(
    layers: list[SvgLayer], roles: dict[SvgLayer, Role], page: Shape
) -> dict[SvgLayer, Role]:
    """Take lines as routes if they cross from shore to shore, and as borders if they make the regions."""
    ground = items_taken_as(roles, "regions", "shape")
    shapes = [item.shape for item in ground]
    lines = [it for it in layers if it.kind in LINES and it.topic not in ("art", "names", "sites")]
    found: dict[SvgLayer, Role] = {}
    for layer in lines:
        if missing := _unclosed_regions(layer, ground, page):
            found[layer] = "regions"
            shapes += missing
    found |= {
        it: "routes"
        for it in lines
        if it not in found
        if it.topic == "routes"
        or (not it.is_hidden and it.topic != "borders" and route_share(it.items, shapes) > 0.6)
    }
    borders = [it for it in lines if it not in found and not it.is_hidden]
    borders = [it for it in borders if it.topic == "borders"] or borders
    if ground or any(it.kind != "blue line" for it in borders):
        borders = [it for it in borders if it.kind != "blue line" or it.topic == "borders"]
    before, is_named = _effective_count(shapes), _named_share(ground) > 0.5
    is_slight = _area(ground) < page.area / 20
    if not borders or "regions" in found.values() or (is_named and before >= 4 and not is_slight):
        return found
    strokes = [item for layer in borders for item in layer.items]
    labels = items_taken_as(roles, "names")
    if is_slight:
        faces = [face.shape for face in divide_ground([], strokes, labels, page)]
        if sum(face.area for face in faces) > 5 * _area(ground) and len(faces) > before:
            # The shapes are ornaments on a map of lines.
            found |= {it: "art" for it in layers if it.kind == "shape" and roles[it] == "regions"}
            return found | dict.fromkeys(borders, "regions")
    faces = [face.shape for face in divide_ground(shapes, strokes, labels, page)]
    if faces and _effective_count(faces) > before * (2.5 if is_named else 1.4):
        found |= dict.fromkeys(borders, "regions")
    return found


def _unclosed_regions(layer: SvgLayer, ground: list[SvgItem], page: Shape) -> list[Shape]:
    """Return the regions that are drawn in several strokes, among others that are closed outlines."""
    peers = [it for it in ground if it.fill == "none" and it.groups == layer.items[0].groups]
    if layer.is_hidden or layer.kind != "line" or len(peers) <= len(layer.items):
        return []
    tree = shapely.STRtree([item.shape for item in ground])
    smallest = min(item.shape.area for item in peers) / 2
    faces = (face.shape for face in divide_ground([], layer.items, [], page))
    return [it for it in faces if it.area > smallest and not len(tree.query(it.centroid, "within"))]


def _dot_roles(layers: list[SvgLayer]) -> dict[SvgLayer, Role]:
    """Take dots as sites, unless they are the joints of lines. Those of a layer `sea` mark the seas."""
    lines = [item for it in layers if it.kind in LINES for item in it.items]
    ends = shapely.STRtree(
        [shapely.Point(it[n]) for item in lines for it in item.strokes for n in (0, -1)]
    )
    roles: dict[SvgLayer, Role] = {}
    for layer in sorted(layers, key=lambda it: it.is_hidden):
        if layer.topic == "sites" and layer.kind in ("dot", "symbol", "shape", "box"):
            if not (layer.is_hidden and "sites" in roles.values()):
                roles[layer] = "sites"
        elif layer.kind == "dot" and layer.topic == "routes":
            roles[layer] = "nothing"
        elif layer.kind == "dot" and layer.topic == "sea":
            roles[layer] = "sea"
        elif layer.kind == "dot" and not layer.is_hidden and layer.topic not in _NOT_GROUND:
            hulls = shapely.convex_hull(as_array(item.shape for item in layer.items))
            if len(set(ends.query(hulls, "intersects")[0])) < len(hulls) / 2:
                roles[layer] = "sites"
    return roles
