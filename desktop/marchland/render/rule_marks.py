"""What a map shows of house rules: zones, terrain, sites, goals, and ways opened or closed."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np

from marchland.engine.house_rule_model import terrain_key
from marchland.engine.house_rules.region_effects import ZoneBonus, land_by_zone
from marchland.engine.house_rules.status import HouseRuleStatus
from marchland.engine.interface.map_position import Badge
from marchland.mapping.model import Link, Map, Region
from marchland.mapping.terrain_words import terrain_kind

GOAL_BADGE = Badge("", "marks/goal", "goal")
# A victory that counts more sites than this marks them as sites alone, or goals would bury the map.
_MOST_SITE_GOALS = 12


class ZoneTag(NamedTuple):
    """A zone's label. `holders` has a player, or "", for each of its regions, the leader's first."""

    title: str
    bonus: str
    is_goal: bool
    holders: tuple[str, ...]


class ZoneMark(NamedTuple):
    """A zone to outline and label. Its `regions` are its land, roomy and central ones first."""

    tag: ZoneTag
    regions: tuple[Region, ...]


@dataclass(frozen=True)
class RuleMarks:
    """The marks of house rules, all empty in a game without any.

    `zones_of` has each region's numbers in `zones`, or past them for zones with no tag.
    `ways` are links with “opened” or “closed”.
    `notes` gives the sentences on a region, for when it is pointed at. With a `zone_set`, only
    its zones are named from far away.
    """

    zones: tuple[ZoneMark, ...] = ()
    zones_of: Mapping[str, tuple[int, ...]] = field(default_factory=dict)
    badges: Mapping[str, tuple[Badge, ...]] = field(default_factory=dict)
    site_kinds: frozenset[str] = frozenset()
    ways: tuple[tuple[Link, str], ...] = ()
    zone_set: str | None = None
    notes: Callable[[str], Sequence[str]] | None = field(default=None, compare=False)


def terrain_badge(word: str) -> Badge:
    """Return the badge of a terrain: its symbol, or for an unusual word its first letters."""
    kind = terrain_kind(word)
    symbol = "forest" if kind == "jungle" else kind
    return Badge("", f"marks/{symbol}") if symbol else Badge(word[:3].capitalize())


def rule_marks_of(status: HouseRuleStatus) -> RuleMarks:
    referee, map_ = status.referee, status.referee.scenario.map
    conditions = [it for victory in referee.victories for it in victory.when]
    goals = [region for it in conditions for region in it.regions]
    for condition in (it for it in conditions if it.sites):
        if len(places := referee.tester.places(condition)) <= _MOST_SITE_GOALS:
            goals += (region for (region,) in places)
    badges: dict[str, tuple[Badge, ...]] = dict.fromkeys(goals, (GOAL_BADGE,))
    for region in map_.regions if status.terrain_effects else ():
        if (word := terrain_key(region.terrain)) in status.terrain_effects:
            badges[region.id] = (*badges.get(region.id, ()), terrain_badge(word))
    links = {frozenset(link.between): link for link in map_.links}
    ways = ((status.memory.opened, "opened"), (status.memory.closed, "closed"))
    marks = RuleMarks(
        tuple(_zone_mark(status, zone) for zone in status.zones),
        _zone_numbers(zone.land for zone in status.zones),
        badges,
        frozenset(status.site_effects).union(*(it.sites for it in conditions)),
        tuple(
            (links.get(frozenset(pair)) or Link(kind="sea-lane", between=pair), change)
            for pairs, change in ways
            for pair in pairs
            # A closed border is drawn as any blocked one.
            if change == "opened" or frozenset(pair) in links
        ),
    )
    return marks if marks == RuleMarks() else replace(marks, notes=status.region_notes)


def with_zone_set_outlined(
    marks: RuleMarks, map_: Map, name: str, owners: Mapping[str, str]
) -> RuleMarks:
    """Return the marks with the zones of one set outlined, in place of those of the house rules.

    A zone of one region is outlined but has no tag, unless a house rule gives it one.
    """
    land = land_by_zone(map_)
    ruled = {(it.tag.title, frozenset(r.id for r in it.regions)): it for it in marks.zones}
    tagged, untagged = [], []
    for zone in (it for it in map_.zones if it.set == name and land[it.id]):
        ids, title = land[zone.id], " ".join(zone.title.split())
        if mark := ruled.get((title, frozenset(ids))):
            tagged.append(mark)
        elif len(ids) > 1:
            tagged.append(_mark_of(map_, ids, ZoneTag(title, "", False, _holders(ids, owners))))
        else:
            untagged.append(ids)
    lands = [*([it.id for it in mark.regions] for mark in tagged), *untagged]
    return replace(marks, zones=tuple(tagged), zones_of=_zone_numbers(lands), zone_set=name)


def _zone_numbers(lands: Iterable[Iterable[str]]) -> dict[str, tuple[int, ...]]:
    """Return, by region, the positions of the zones that it is in."""
    numbers: dict[str, tuple[int, ...]] = {}
    for number, land in enumerate(lands):
        for id_ in land:
            numbers[id_] = (*numbers.get(id_, ()), number)
    return numbers


def _holders(land: Sequence[str], owners: Mapping[str, str]) -> tuple[str, ...]:
    held = Counter(owners[it] for it in land if it in owners)
    holders = [player for player, count in held.most_common() for _ in range(count)]
    return (*holders, *[""] * (len(land) - len(holders)))


def _zone_mark(status: HouseRuleStatus, zone: ZoneBonus) -> ZoneMark:
    scale = status.referee.support.scales.get("zone_bonuses", 1)
    tag = ZoneTag(
        " ".join(zone.title.split()),
        f"+{zone.bonus * scale:,}" if zone.bonus else "",
        zone.id in status.goal_zones,
        _holders(zone.land, status.holders),
    )
    return _mark_of(status.referee.scenario.map, zone.land, tag)


def _mark_of(map_: Map, land: Sequence[str], tag: ZoneTag) -> ZoneMark:
    indices = np.array([map_.index[id_] for id_ in land])
    boxes, areas = map_.borders.boxes[indices], map_.areas[indices]
    centres = (boxes[:, :2] + boxes[:, 2:]) / 2
    distances = np.hypot(*(centres - centres.mean(axis=0)).T)
    order = np.lexsort((distances, areas < areas.mean() / 2))
    return ZoneMark(tag, tuple(map_.regions[index] for index in indices[order].tolist()))
