"""What a map shows of house rules: zones, terrain, sites, goals, and ways opened or closed."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np

from marchland.engine.house_rule_model import terrain_key
from marchland.engine.house_rules.region_effects import ZoneBonus
from marchland.engine.house_rules.status import HouseRuleStatus
from marchland.engine.interface.map_position import Badge
from marchland.mapping.model import Link, Region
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

    `zones_of` has each region's numbers in `zones`. `ways` are links with “opened” or “closed”.
    `notes` gives the sentences on a region, for when it is pointed at.
    """

    zones: tuple[ZoneMark, ...] = ()
    zones_of: Mapping[str, tuple[int, ...]] = field(default_factory=dict)
    badges: Mapping[str, tuple[Badge, ...]] = field(default_factory=dict)
    site_kinds: frozenset[str] = frozenset()
    ways: tuple[tuple[Link, str], ...] = ()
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
    zones_of: dict[str, tuple[int, ...]] = {}
    for number, zone in enumerate(status.zones):
        for id_ in zone.land:
            zones_of[id_] = (*zones_of.get(id_, ()), number)
    links = {frozenset(link.between): link for link in map_.links}
    ways = ((status.memory.opened, "opened"), (status.memory.closed, "closed"))
    marks = RuleMarks(
        tuple(_zone_mark(status, zone) for zone in status.zones),
        zones_of,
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


def _zone_mark(status: HouseRuleStatus, zone: ZoneBonus) -> ZoneMark:
    map_, scales = status.referee.scenario.map, status.referee.support.scales
    held = Counter(status.holders[it] for it in zone.land if it in status.holders)
    holders = [player for player, count in held.most_common() for _ in range(count)]
    holders += [""] * (len(zone.land) - len(holders))
    bonus = f"+{zone.bonus * scales.get('zone_bonuses', 1):,}" if zone.bonus else ""
    indices = np.array([map_.index[id_] for id_ in zone.land])
    boxes, areas = map_.borders.boxes[indices], map_.areas[indices]
    centres = (boxes[:, :2] + boxes[:, 2:]) / 2
    distances = np.hypot(*(centres - centres.mean(axis=0)).T)
    order = np.lexsort((distances, areas < areas.mean() / 2))
    return ZoneMark(
        ZoneTag(" ".join(zone.title.split()), bonus, zone.id in status.goal_zones, tuple(holders)),
        tuple(map_.regions[index] for index in indices[order].tolist()),
    )
