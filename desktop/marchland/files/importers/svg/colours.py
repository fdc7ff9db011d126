"""Tells seas and zones from the colours, names and groups of an SVG drawing's regions."""

from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np
import shapely

from marchland.files.importers.field_mapping import number_duplicates
from marchland.files.importers.source import SourceFeature, SourceZone
from marchland.files.importers.svg.document import SvgItem
from marchland.files.importers.svg.keywords import is_sea_name, topic_of
from marchland.files.importers.svg.styles import hue_lightness_saturation, is_blue, paint_of
from marchland.geometry.shapes import Point, as_array

# Each holds up to this hue.
_HUES = {
    15: "Red",
    50: "Orange",
    70: "Yellow",
    165: "Green",
    255: "Blue",
    315: "Purple",
    345: "Pink",
}
_SAME_HUE = 7
_MOST_ZONES = 15
# For each region of a zone, and again for each that must be defended.
_BONUS_SHARE = 0.4


def add_colours_beneath(features: list[SourceFeature], painted: Sequence[SvgItem]) -> None:
    """Give each feature with no `colour` that of the topmost shape there. Shades of a hue are one."""
    solid = [it for it in painted if it.opacity * paint_of(it.style, "fill")[1] > 0.5]
    solid = [it for it in solid if it.fill.startswith("#")]
    bare = [feature for feature in features if "colour" not in feature.fields]
    tree = shapely.STRtree(as_array(feature.shape.point_on_surface() for feature in bare))
    pairs = tree.query(as_array(item.shape for item in solid), "contains").T.tolist()
    found = {feature: solid[item].fill for item, feature in sorted(pairs)}
    shades: dict[str, str] = {}
    for colour, _ in Counter(found.values()).most_common(200):
        shades[colour] = next((it for it in shades.values() if _is_shade(it, colour)), colour)
    for feature, colour in found.items():
        bare[feature].fields["colour"] = shades.get(colour, colour)


def _is_shade(one: str, other: str) -> bool:
    (hue, _, saturation), (other_hue, _, other_saturation) = map(
        hue_lightness_saturation, (one, other)
    )
    apart = abs(hue - other_hue)
    return min(saturation, other_saturation) > 0.3 and min(apart, 360 - apart) < _SAME_HUE


def mark_seas(features: list[SourceFeature]) -> None:
    """Make seas of the regions of a colour that has the names of seas, or is the blue around the land."""
    by_colour: defaultdict[str, list[SourceFeature]] = defaultdict(list)
    for feature in features:
        if "data-kind" not in feature.fields:
            by_colour[feature.fields.get("colour", "")].append(feature)
    shapes = as_array(feature.shape for feature in features)
    frame = shapely.box(*shapely.total_bounds(shapes))
    is_full = np.sum(shapely.area(shapes)) > 0.9 * frame.area
    blues = list(filter(is_blue, by_colour))
    is_stated = any(feature.kind == "sea" for feature in features)
    is_named = sum("name" in feature.fields for feature in features) > 0.8 * len(features)
    for colour, alike in by_colour.items():
        named = [it for it in alike if is_sea_name(it.fields.get("name", ""))]
        # One `Red Sea` or `Bay of Plenty` among provinces is a province.
        if (
            len(by_colour) > 1 and len(named) >= max(1 if colour in blues else 2, 0.4 * len(alike))
        ) or (colour in blues and is_named and not any("name" in it.fields for it in alike)):
            seas = alike
        elif blues == [colour] and is_full and not is_stated and _surround(alike, frame):
            seas = alike if len(by_colour) > 1 else []
        else:
            seas = named if len(named) >= max(2, len(alike) / 20) and not is_stated else []
        for feature in seas:
            feature.kind = "sea" if feature.kind == "land" else feature.kind


def _surround(features: list[SourceFeature], frame: shapely.Polygon) -> bool:
    """Return whether the features take up over a third of the frame's edge."""
    edge = shapely.line_interpolate_point(frame.exterior, np.linspace(0, 1, 100), normalized=True)
    tree = shapely.STRtree([feature.shape for feature in features])
    return len(set(tree.query(edge, "dwithin", distance=frame.length / 400)[0])) > 33


def find_zones(
    features: list[SourceFeature], routes: list[tuple[Point, Point]]
) -> dict[str, SourceZone]:
    """Fill in `zone`, if groups or colours plainly divide all the land into continents."""
    land = [it for it in features if it.kind == "land" and "data-kind" not in it.fields]
    for field, fewest in (("group", 2), ("colour", 3)):
        members: defaultdict[str, set[int]] = defaultdict(set)
        for index, feature in enumerate(land):
            members[feature.fields.get(field, "")].add(index)
        is_even = all(2 <= len(it) <= 0.6 * len(land) for it in members.values())
        if not (fewest <= len(members) <= _MOST_ZONES and is_even and len(land) >= 6):
            continue
        neighbours = _neighbours(land, routes)
        if "" in members or any(map(topic_of, members)):
            continue
        if field == "colour" and not _are_continents(members, neighbours):
            continue
        titles = list(members) if field == "group" else list(map(_colour_name, members))
        zones = {}
        for title, indices in zip(number_duplicates(titles, " "), members.values(), strict=True):
            exposed = sum(not neighbours[index] <= indices for index in indices)
            colours = {land[index].fields.get("colour") for index in indices}
            is_own = len(colours) == 1 and len({it.fields.get("colour") for it in land}) > 1
            bonus = max(1, round(_BONUS_SHARE * (len(indices) + exposed)))
            zones[title] = SourceZone(bonus, colours.pop() if is_own else None)
            for index in indices:
                land[index].fields["zone"] = title
        return zones
    return {}


def _neighbours(land: list[SourceFeature], routes: list[tuple[Point, Point]]) -> list[set[int]]:
    shapes = as_array(feature.shape for feature in land)
    tree, reach = shapely.STRtree(shapes), float(np.sqrt(np.median(shapely.area(shapes)))) / 30
    pairs = tree.query(shapes, "dwithin", distance=reach).T.tolist()
    pairs += [tree.nearest(shapely.points(route)).tolist() for route in routes]
    neighbours: list[set[int]] = [set() for _ in land]
    for one, other in pairs:
        neighbours[one].add(other)
        neighbours[other].add(one)
    return neighbours


def _are_continents(members: dict[str, set[int]], neighbours: list[set[int]]) -> bool:
    """Return whether each colour is all of a piece, islands aside, as those of a chart are not."""
    hues = {round(hue_lightness_saturation(colour)[0] / 30) for colour in members}
    for indices in members.values():
        apart = {index for index in indices if len(neighbours[index]) > 1}
        edge = {apart.pop()} if apart else set()
        while edge:
            edge = apart & set().union(*(neighbours[index] for index in edge))
            apart -= edge
        if apart:
            return False
    return len(hues) > 2


def _colour_name(colour: str) -> str:
    hue, lightness, saturation = hue_lightness_saturation(colour)
    if saturation < 0.15:
        return "Grey"
    name = next((name for limit, name in _HUES.items() if hue <= limit), "Red")
    return "Brown" if name == "Orange" and lightness < 0.4 else name
