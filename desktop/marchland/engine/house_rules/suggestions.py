"""House rules that suit a map: what Set up for me turns on, and what the editor offers to."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from marchland.engine.house_rule_model import SiteRule, TerrainRule, terrain_key
from marchland.engine.house_rules.region_effects import land_by_zone
from marchland.engine.house_rules.text import site_plural
from marchland.engine.interface.house_rules import Feature, HouseRuleSupport
from marchland.engine.scenario import Scenario
from marchland.mapping.model import MAX_POINTS, Map, SiteKind
from marchland.text import join_words

_MOST_LISTED = 4


class Unused(NamedTuple):
    """Something painted on the map that no rule reads. `field` is its key in the house rules."""

    field: str
    names: list[str]


def suggested_bonuses(map_: Map) -> dict[str, int]:
    """Return a bonus for each zone that has land: a third of its regions plus its border regions."""
    bonuses = {}
    for zone, land in land_by_zone(map_).items():
        inside = set(land)
        borders = sum(
            any(it not in inside and map_.by_id[it].kind == "land" for it in map_.neighbours[id_])
            for id_ in land
        )
        if land:
            bonuses[zone] = min(MAX_POINTS, max(1, round((len(land) + borders) / 3)))
    return bonuses


def _zones_worth_a_bonus(map_: Map) -> list[str]:
    """Return zones that do not overlap, the largest first, of two regions up to half of the land."""
    half = sum(region.kind == "land" for region in map_.regions) / 2
    chosen: list[str] = []
    covered: set[str] = set()
    for zone, land in sorted(land_by_zone(map_).items(), key=lambda it: -len(it[1])):
        if 2 <= len(land) <= half and covered.isdisjoint(land):
            chosen.append(zone)
            covered.update(land)
    return chosen


def with_zone_bonuses(scenario: Scenario) -> Scenario:
    """Turn zone bonuses on. If no zone has a bonus yet, the suitable ones get the suggested one."""
    map_ = scenario.map
    if not any(zone.bonus for zone in map_.zones):
        bonuses = suggested_bonuses(map_)
        chosen = _zones_worth_a_bonus(map_) or bonuses
        zones = (replace(it, bonus=bonuses[it.id]) if it.id in chosen else it for it in map_.zones)
        map_ = replace(map_, zones=tuple(zones)) if chosen else map_
    return replace(scenario, map=map_, house_rules=replace(scenario.house_rules, zone_bonuses=True))


def painted_terrain(map_: Map) -> list[str]:
    """Return the terrain words of the regions that can be entered, the rarest first."""
    counts = Counter(terrain_key(it.terrain) for it in map_.regions if it.kind != "impassable")
    return sorted(filter(None, counts), key=counts.__getitem__)


def effects_taken(support: HouseRuleSupport, group: str) -> list[Feature]:
    """Return the features of `terrain` or of `sites` that a game takes."""
    return [it for it in support.meanings if it.startswith(f"{group}.")]


def terrain_rule(support: HouseRuleSupport, word: str) -> TerrainRule:
    """Return the game's usual rule for a terrain, or else one that helps the defender."""
    return support.usual_terrain.get(
        word, TerrainRule(defence=support.takes("terrain.defence") * 1)
    )


def site_rule(support: HouseRuleSupport, kind: SiteKind) -> SiteRule:
    """Return the game's usual rule for a kind of site, or else one that pays."""
    return support.usual_sites.get(kind, SiteRule(pays=support.takes("sites.pays") * 1))


def unused_parts(scenario: Scenario, support: HouseRuleSupport) -> Iterator[Unused]:
    """Yield the zones, terrain and sites that this game could use, and does not.

    Words and sites with no usual rule, such as plains and cities, are taken for scenery, unless no
    terrain at all has an effect.
    """
    map_, rules = scenario.map, scenario.house_rules
    zones_count = "zones" in rules.map_fields_read()
    if support.takes("zone_bonuses") and not zones_count and any(land_by_zone(map_).values()):
        yield Unused("zone_bonuses", ["zones"])
    ruled = set(map(terrain_key, rules.terrain))
    words = [it for it in painted_terrain(map_) if it not in ruled]
    usual = [it for it in words if it in support.usual_terrain]
    if effects_taken(support, "terrain") and (words := usual or ([] if ruled else words[:1])):
        yield Unused("terrain", words)
    counted = {kind for _, _, it in rules.conditions() for kind in it.sites}
    placed = {site.kind for site in map_.sites} - counted - rules.sites.keys()
    if kinds := [str(it) for it in support.usual_sites if it in placed]:
        yield Unused("sites", kinds)


def describe_unused(unused: Unused) -> str:
    """Return what is unused in words, such as “forts and factories”."""
    names = [site_plural(it) if unused.field == "sites" else it for it in unused.names]
    return join_words(names, most=_MOST_LISTED)


def with_part_used(scenario: Scenario, support: HouseRuleSupport, unused: Unused) -> Scenario:
    """Return the scenario with a rule for something that had none."""
    rules = scenario.house_rules
    if unused.field == "terrain":
        terrain = {word: terrain_rule(support, word) for word in unused.names}
        return replace(scenario, house_rules=replace(rules, terrain=rules.terrain | terrain))
    if unused.field == "sites":
        sites = {kind: it for kind, it in support.usual_sites.items() if kind in unused.names}
        return replace(scenario, house_rules=replace(rules, sites=rules.sites | sites))
    return with_zone_bonuses(scenario)


def with_suggested_rules(scenario: Scenario, support: HouseRuleSupport) -> Scenario:
    """Turn on the usual rules for what the map has. The rules that are there stay as they are."""
    map_ = scenario.map
    for unused in list(unused_parts(scenario, support)):
        is_usual = {
            "zone_bonuses": any(zone.bonus for zone in map_.zones) or _zones_worth_a_bonus(map_),
            "terrain": unused.names[0] in support.usual_terrain,
        }.get(unused.field, True)
        scenario = with_part_used(scenario, support, unused) if is_usual else scenario
    return scenario


def describe_new_rules(before: Scenario, after: Scenario) -> str:
    """Return a sentence on the zone bonuses, terrain and sites that were turned on, or nothing."""
    old, new = before.house_rules, after.house_rules
    names = [
        *(["zone bonuses"] if new.zone_bonuses and not old.zone_bonuses else []),
        *(word for word in new.terrain if word not in old.terrain),
        *(site_plural(kind) for kind in new.sites if kind not in old.sites),
    ]
    return f"House rules are now on for {join_words(names)}." if names else ""
