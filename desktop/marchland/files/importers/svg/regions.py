"""Gathers the shapes of an SVG drawing into regions, by their names, groups and classes."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence
from functools import cache
from typing import NamedTuple
from xml.etree.ElementTree import Element

import numpy as np
import shapely

from marchland.files.importers.svg.document import SvgItem
from marchland.files.importers.svg.element_names import (
    decode_identifier,
    element_fields,
    id_in,
    is_generated_name,
    label_in,
    name_in,
)
from marchland.files.importers.svg.keywords import topic_of
from marchland.geometry.shapes import Shape, as_array

# A group, told from other copies of itself by the groups around it.
_Group = tuple[Element, ...]
# Among so many named groups, each is a country and not a continent.
_MANY_PEERS = 30


class SvgRegion(NamedTuple):
    items: list[SvgItem]
    fields: dict[str, str]


def without_copies(items: Sequence[SvgItem]) -> list[SvgItem]:
    """Return one item for each shape: the topmost that has a name, or else a fill."""
    kept: dict[Shape, SvgItem] = {}
    for item in items:
        twin = kept.get(item.shape, item)
        kept[item.shape] = max(item, twin, key=lambda it: (bool(it.name), it.fill != "none"))
    return list(kept.values())


def gather_regions(items: Sequence[SvgItem]) -> list[SvgRegion]:
    """Return the regions in the order of the items. Nameless shapes go by their group, or else class."""
    described = cache(element_fields)
    groups = {item: _named_groups(item, described) for item in items}
    members: defaultdict[_Group, list[SvgItem]] = defaultdict(list)
    for item in items:
        for group in groups[item]:
            members[group].append(item)
    whole = _region_groups(members, items)
    tree = shapely.STRtree(as_array(item.shape for item in items))

    def region(parts: list[SvgItem], fields: dict[str, str], within: list[_Group]) -> SvgRegion:
        found = dict(fields)
        is_export = "data-kind" in fields
        name = (is_export and fields.get("data-name")) or name_in(fields)
        if name and (is_export or label_in(fields) or not topic_of(name)):
            found["name"] = name
        if points := found.pop("data-points", ""):
            found["points"] = points
        if within:
            found["group"] = name_in(described(within[-1][-1]))
        return SvgRegion(parts, found)

    gathered: defaultdict[Hashable, list[SvgItem]] = defaultdict(list)
    grouped: defaultdict[_Group, list[SvgItem]] = defaultdict(list)
    classed: defaultdict[str, list[SvgItem]] = defaultdict(list)
    titled: defaultdict[_Group, list[SvgItem]] = defaultdict(list)
    for item in items:
        if "data-kind" in item.fields:
            gathered[item].append(item)
        elif outermost := next((it for it in groups[item] if it in whole), None):
            titled[outermost].append(item)
        elif name := item.name:
            gathered[name, id_in(item.fields), *groups[item]].append(item)
        elif groups[item] and not topic_of(name_in(described(groups[item][-1][-1]))):
            grouped[groups[item][-1]].append(item)
        else:
            classed["" if name_in(item.fields) else item.fields.get("class", "")].append(item)
    regions = [
        region(parts, parts[0].fields, groups[parts[0]])
        for namesakes in gathered.values()
        for parts in _namesakes_apart(namesakes, tree, len(gathered))
    ]
    for group, parts in grouped.items():
        if len(parts) < len(items) and not _are_neighbours(parts):
            titled[group] += parts
        else:
            for item in parts:
                classed[item.fields.get("class", "")].append(item)
    for group, parts in titled.items():
        around = [it for it in groups[parts[0]] if len(it) < len(group)]
        regions.append(region(parts, described(group[-1]), around))
    # A few classes for many shapes are styles, like `land`; many classes are names.
    are_names = len(classed) > 3 or all(len(parts) == 1 for parts in classed.values())
    for name, parts in classed.items():
        if are_names and not (
            all(map(is_generated_name, name.split())) or topic_of(name) or _are_neighbours(parts)
        ):
            named = parts[0].fields | {"name": decode_identifier(name)}
            regions.append(region(parts, named, groups[parts[0]]))
        else:
            regions += [region([item], item.fields, groups[item]) for item in parts]
    order = {item: number for number, item in enumerate(items)}
    return sorted(_with_coasts_joined(regions), key=lambda it: order[it.items[0]])


def _namesakes_apart(
    items: list[SvgItem], tree: shapely.STRtree, names: int
) -> list[list[SvgItem]]:
    """Divide the shapes with one id among the regions that were given it by mistake.

    Such a region has neighbours, as an island has not, and does not touch its namesake.
    """
    if len(items) < 2 or names < 4 or label_in(items[0].fields):
        return [items]
    mainlands: list[list[SvgItem]] = []
    islands = []
    for item in sorted(items, key=lambda it: -it.shape.area):
        reach = item.shape.area**0.5 / 50
        near = set(tree.geometries[tree.query(item.shape, "dwithin", distance=reach)])
        if mainlands and (len(near) < 2 or any(it[0].shape in near for it in mainlands)):
            islands.append(item)
        else:
            mainlands.append([item])
    for item in islands:
        min(mainlands, key=lambda it: it[0].shape.distance(item.shape)).append(item)
    return mainlands if len(mainlands) > 1 else [items]


def _named_groups(item: SvgItem, described: Callable[[Element], dict[str, str]]) -> list[_Group]:
    """Return the named groups around an item, the nearest last. A copy is called as its `use` is."""
    groups = item.groups
    return [
        groups[: depth + 1]
        for depth, group in enumerate(groups)
        if name_in(described(group))
        and not (depth and groups[depth - 1].tag == "use" and name_in(described(groups[depth - 1])))
    ]


def _region_groups(members: dict[_Group, list[SvgItem]], items: Sequence[SvgItem]) -> set[_Group]:
    """Return the groups that are one region each, although their shapes may have names too."""
    total, beside = len(items), Counter(item.groups for item in items if item.name)
    peers: defaultdict[_Group, list[_Group]] = defaultdict(list)
    for group, parts in members.items():
        if len(parts) < total and not topic_of(name_in(element_fields(group[-1]))):
            peers[group[:-1]].append(group)
    found: set[_Group] = set()
    for parent, groups in peers.items():
        divided = {it for it in groups if _are_neighbours(members[it], fewest=2)}
        if len(groups) >= _MANY_PEERS and len(divided) < len(groups) / 4:
            found.update(it for it in groups if len(members[it]) < total / 4)
        elif len(divided) < len(groups) / 2:
            # A group among named regions is one more, with its islands.
            is_among_regions = beside[parent] >= max(3, len(groups) / 2)
            found.update(
                group
                for group in groups
                if group not in divided
                and group not in peers
                and (is_among_regions or _has_title(element_fields(group[-1])))
                and not any(_has_title(item.fields) for item in members[group])
            )
    return found


def _has_title(fields: dict[str, str]) -> bool:
    return bool(label_in(fields | {"inkscape:label": ""}))


def _are_neighbours(items: list[SvgItem], fewest: int = 3) -> bool:
    """Return whether the shapes mostly touch, as regions do. The parts of one region lie apart."""
    if len(items) < fewest:
        return False
    shapes = as_array(item.shape for item in items)
    sizes = np.asarray(shapely.area(shapes))
    reach = float(np.sqrt(np.median(sizes))) / 100
    first, second = shapely.STRtree(shapes).query(shapes, "dwithin", distance=reach)
    # An island may graze its mainland, but is far smaller.
    touching = np.unique(first[(first != second) & (sizes[second] > sizes[first] / 10)])
    return len(touching) > len(items) / 2 and bool(sizes[touching].sum() > sizes.sum() / 2)


def _with_coasts_joined(regions: list[SvgRegion]) -> list[SvgRegion]:
    """Join a region like `spa/nc` to `spa`, if it is drawn on top of that."""
    by_id = {id_in(it.fields).strip("_"): it for it in regions if "data-kind" not in it.fields}
    kept = []
    for region in regions:
        stem = re.fullmatch(r"_?(.+)(?:[-/_ ][nsew]c|/\w+| ?\(\w+\))", id_in(region.fields))
        whole = by_id.get(stem[1]) if stem else None
        if whole and any(it.shape.contains(region.items[0].centre) for it in whole.items):
            whole.items.extend(region.items)
        else:
            kept.append(region)
    return kept
