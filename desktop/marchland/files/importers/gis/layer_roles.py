"""Guesses what each layer of a geographic file is for, and makes one `ImportSource` of them."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import shapely

from marchland.files.importers.feature_collector import first_few, tidy_name
from marchland.files.importers.field_mapping import (
    guess_field_choices,
    guess_island_field,
    number_duplicates,
)
from marchland.files.importers.gis.azgaar import adapt_azgaar
from marchland.files.importers.gis.layer import Layer, plain_name
from marchland.files.importers.gis.water import is_water_layer, mark_water
from marchland.files.importers.source import (
    ImportSource,
    Role,
    Roles,
    SourceFeature,
    SourceLayer,
    SourceSite,
)
from marchland.geometry.shapes import as_array
from marchland.mapping.model import SiteKind
from marchland.text import pluralise, quote_text

_MOST_LISTED = 30
# Where an area is sampled, as shares of its width and height.
_PROBES = np.linspace(0.07, 0.93, 6)
# More points than these would bury the map.
_FEW_SITES, _SITES_A_REGION = 100, 3
_ROUTES = re.compile(r"route|link|connection|ferr(y|ies)|crossing|lanes?\b", re.IGNORECASE)
_NO_ROUTES = re.compile(r"river|stream|border|boundar|coast|contour|grid|graticule", re.IGNORECASE)
_LABELS = re.compile(r"label|names|centroid", re.IGNORECASE)
# What Google's programs call a shape until somebody names it.
_UNTITLED = re.compile(r"(Point|Polygon) \d+|Untitled (Placemark|Polygon)|")
_SITE_KINDS: dict[SiteKind, str] = {
    "capital": r"\bcapitals?\b",
    "port": r"\b(ports?|harbou?rs?)\b",
    "fort": r"\b(forts?|fortress(es)?|castles?)\b",
    "factory": r"\bfactor(y|ies)\b",
}


@dataclass(eq=False)
class _Part:
    """The areas, the points or the lines of a layer, which take one role together."""

    name: str
    kind: str
    layer: Layer
    features: list[SourceFeature]
    role: Role = "nothing"

    @property
    def roles(self) -> tuple[Role, ...]:
        if self.kind == "point":
            return "sites", "names", "nothing"
        if self.kind == "area":
            return "regions", "sea", "nothing"
        return ("regions", "sea", "routes", "nothing") if self.areas() else ("routes", "nothing")

    def areas(self) -> list[SourceFeature]:
        """Return its areas, or what its closed lines enclose."""
        if self.kind != "line":
            return self.features if self.kind == "area" else []
        return [
            SourceFeature(shapely.MultiPolygon(rings), line.fields, line.id)
            for line in self.features
            if (
                rings := [
                    shapely.Polygon(part.coords)
                    for part in shapely.get_parts(line.shape)
                    if part.is_closed and len(part.coords) > 3
                ]
            )
        ]


def combine_layers(layers: Sequence[Layer], title: str, roles: Roles) -> ImportSource:
    """Return the layers as one source, each in the role that `roles` gives it or that suits it."""
    parts = _parts(layers)
    chosen = [part for part in parts if roles.get(part.name) in part.roles]
    for part in chosen:
        part.role = roles[part.name]
    free = [part for part in parts if part not in chosen]
    spaces = {layer: layer.space() for layer in layers}
    taken = _take_areas(parts, free, spaces)
    source = ImportSource(title, [], spaces[taken[0].layer] if taken else "y-up")
    if taken and taken[0].layer.is_geographic and source.space != "degrees":
        source.notes.append("It claims to be in degrees but is not, so it was taken as flat.")
    for part in sorted(taken, key=parts.index):
        for feature in part.areas():
            feature.kind = "sea" if part.role == "sea" else "land"
            if len(taken) > 1:
                feature.fields.setdefault("layer", part.name)
            source.features.append(feature)
    for part in parts:
        if not taken or spaces[part.layer] != source.space:
            part.role = "nothing"
        elif part in free and part not in taken:
            part.role = _guess_role(part, source.features)
        _add_marks(part, source)
    used = [part.layer for part in parts if part.role != "nothing"]
    unused_layers = {part.layer for part in parts} - {*used} if used else set()
    source.notes += [note for it in layers if it not in unused_layers for note in it.report()]
    if unused := [
        f"{quote_text(it.name)} ({_contents(it)})" for it in parts if it.role == "nothing"
    ]:
        source.notes.append(f"Left out {pluralise(len(unused), 'layer')}: {first_few(unused)}.")
    if any("regions" in part.roles for part in parts) and (len(parts) > 1 or roles):
        listed = sorted(parts, key=lambda part: -len(part.features))[:_MOST_LISTED]
        source.layers = [
            SourceLayer(it.name, it.role, it.roles, _contents(it))
            for it in parts
            if it in listed or it in chosen
        ]
    elif parts and not taken:
        source.notes.insert(0, "It has only points or lines.")
    mark_water(source)
    adapt_azgaar(source)
    if not source.suggested and (field := guess_island_field(source.features)):
        source.suggested = guess_field_choices(source)._replace(name=field, merge_by=field)
    return source


def _parts(layers: Sequence[Layer]) -> list[_Part]:
    parts = []
    for layer in layers:
        kinds = [kind for kind, features in layer.features.items() if features]
        for kind in kinds:
            name = tidy_name(layer.name)
            if not name or kind != kinds[0]:
                name = f"{name} ({kind}s)" if name else f"{kind.title()}s"
            parts.append(_Part(name, kind, layer, layer.features[kind]))
    for part, name in zip(parts, number_duplicates([it.name for it in parts], " "), strict=True):
        part.name = name
    return parts


def _contents(part: _Part) -> str:
    return pluralise(len(part.features), part.kind)


def _take_areas(parts: list[_Part], free: list[_Part], spaces: Mapping[Layer, str]) -> list[_Part]:
    """Return the chosen layers of areas, the finest, and those that cover other ground.

    Files often hold the same land several times over: as counties, as states and as a nation.
    """
    taken = [part for part in parts if part.role in ("regions", "sea")]
    taken = [part for part in taken if spaces[part.layer] == spaces[taken[0].layer]]
    for part in parts:
        if part not in taken and part.role in ("regions", "sea"):
            part.role = "nothing"
    kind = "area" if any(part.kind == "area" for part in parts) else "line"
    offered = [part for part in free if part.kind == kind and "regions" in part.roles]
    for part in sorted(offered, key=_precedence):
        land = [feature for it in taken if it.role == "regions" for feature in it.areas()]
        is_water = bool(land) and is_water_layer(part.name)
        if taken and spaces[part.layer] != spaces[taken[0].layer]:
            continue
        # A sea may be drawn loosely under the land, but a survey's many ponds are no regions.
        if (is_water and len(part.features) <= len(land)) or not _repeats(part.areas(), land):
            part.role = "sea" if is_water else "regions"
            taken.append(part)
    return taken


def _precedence(part: _Part) -> tuple[bool, float]:
    """Rank land before water, and then by count, or by small areas where people drew a few each."""
    areas = part.areas()
    size = float(shapely.area(as_array(it.shape for it in areas)).mean())
    return is_water_layer(part.name), size if part.layer.is_drawn else -len(areas)


def _repeats(areas: list[SourceFeature], taken: list[SourceFeature]) -> bool:
    """Return whether most of the ground of `areas` is already taken."""
    if not taken:
        return False
    parts = shapely.get_parts(as_array(feature.shape for feature in areas))
    parts = parts[np.argsort(-shapely.area(parts))[:50]]
    tree = shapely.STRtree([feature.shape for feature in taken])
    covered = 0.0
    for part in parts:
        left, low, right, high = part.bounds
        x, y = np.meshgrid(left + _PROBES * (right - left), low + _PROBES * (high - low))
        inside = shapely.contains_xy(part, x, y)
        points = [part.point_on_surface(), *shapely.points(x[inside], y[inside])]
        covered += part.area * len(np.unique(tree.query(points, "intersects")[0])) / len(points)
    return bool(covered > shapely.area(parts).sum() / 2)


def _guess_role(part: _Part, areas: list[SourceFeature]) -> Role:
    if part.kind == "line":
        is_routes = part.layer.is_drawn or _ROUTES.search(part.name)
        return "routes" if is_routes and not _NO_ROUTES.search(part.name) else "nothing"
    if part.kind == "area":
        return "nothing"
    names, known = ([plain_name(it.fields) for it in some] for some in (part.features, areas))
    is_unnamed = 2 * sum(bool(_UNTITLED.fullmatch(name)) for name in known) > len(known)
    is_one_each = abs(len(names) - len(known)) <= len(known) / 5
    if is_unnamed and any(names) and (is_one_each or _LABELS.search(part.name)):
        return "names"
    are_labels = _LABELS.search(part.name) or 2 * len({*names} & {*known} - {""}) > len(names)
    is_crowd = len(names) > max(_FEW_SITES, _SITES_A_REGION * len(areas))
    return "nothing" if are_labels or is_crowd else "sites"


def _add_marks(part: _Part, source: ImportSource) -> None:
    """Add a layer's points or lines to the source, as its role says."""
    if part.role == "routes":
        lines = shapely.get_parts(as_array(feature.shape for feature in part.features))
        source.routes += [(it.coords[0], it.coords[-1]) for it in lines if not it.is_closed]
    elif part.role == "sites":
        words = part.name.replace("_", " ").lower()
        kinds = [it for it in _SITE_KINDS if re.search(_SITE_KINDS[it], words)]
        kind: SiteKind = kinds[0] if kinds else "city"
        for feature in part.features:
            name = "" if _UNTITLED.fullmatch(name := plain_name(feature.fields)) else name
            points = shapely.get_coordinates(feature.shape).tolist()
            source.sites += [SourceSite((x, y), name, kind) for x, y in points]
    elif part.role == "names":
        tree = shapely.STRtree([feature.shape for feature in source.features])
        pairs = tree.query(as_array(feature.shape for feature in part.features), "intersects")
        # Of areas that lie on each other, the smallest is meant. An area's first point names it.
        meant = dict(sorted(pairs.T.tolist(), key=lambda pair: -tree.geometries[pair[1]].area))
        for point, area in sorted(meant.items(), reverse=True):
            if name := plain_name(part.features[point].fields):
                source.features[area].fields["name"] = name
