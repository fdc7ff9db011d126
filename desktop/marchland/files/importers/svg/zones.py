"""Finds the continents of an SVG drawing by its groups and colours, and names them."""

import re
from collections import Counter, defaultdict

import numpy as np
import shapely

from marchland.files.importers.field_mapping import number_duplicates
from marchland.files.importers.source import SourceFeature, SourceZone
from marchland.files.importers.svg.keywords import topic_of
from marchland.files.importers.svg.styles import hue_lightness_saturation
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
# Words in the names of regions that tell which of the Earth's continents a zone is.
_CONTINENTS = {
    "North America": "alaska alberta california canada greenland mexico ontario quebec yukon",
    "South America": "argentina bolivia brasil brazil chile colombia peru venezuela",
    "Europe": "britain europe france germany iceland italy poland scandinavia spain ukraine",
    "Africa": "africa congo egypt ethiopia madagascar nigeria sahara",
    "Asia": "asia china india japan kamchatka mongolia siam siberia",
    "Australia": "australia guinea indonesia zealand",
}
_MOST_ZONES = 15
# For each region of a zone, and again for each that must be defended.
_BONUS_SHARE = 0.4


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
        titles = [
            key if field == "group" else _zone_name([land[n] for n in sorted(indices)], key)
            for key, indices in members.items()
        ]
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


def _zone_name(regions: list[SourceFeature], colour: str) -> str:
    """Name a zone for its continent, else for its largest named region, and else for its colour."""
    named = [it for it in regions if re.search(r"[^\W\d]{3}", it.fields.get("name", ""))]
    words = [word for it in named for word in re.findall(r"\w+", it.fields["name"].lower())]
    votes = Counter(
        name for word in words for name, it in _CONTINENTS.items() if word in it.split()
    )
    for name, count in votes.most_common(1):
        if count >= max(2, len(regions) / 3):
            return name
    if named:
        return "Greater " + max(named, key=lambda it: it.shape.area).fields["name"]
    return f"{_colour_name(colour)} lands"


def _colour_name(colour: str) -> str:
    hue, lightness, saturation = hue_lightness_saturation(colour)
    if saturation < 0.15:
        return "Grey"
    name = next((name for limit, name in _HUES.items() if hue <= limit), "Red")
    return "Brown" if name == "Orange" and lightness < 0.4 else name
