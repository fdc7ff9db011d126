"""What terrain, sites and zones do in each region, worked out once for a scenario."""

from collections.abc import Mapping
from typing import NamedTuple

from marchland.engine.house_rule_model import HouseRules, terrain_key
from marchland.engine.scenario import Scenario
from marchland.mapping.model import Map


class Modifier(NamedTuple):
    """An amount with its cause, a terrain or a kind of site, so that odds can say why."""

    cause: str
    amount: int


class ZoneBonus(NamedTuple):
    """A zone that pays `bonus` to whoever holds all of its `land`."""

    id: str
    title: str
    bonus: int
    land: tuple[str, ...]

    def holder(self, holders: Mapping[str, str]) -> str:
        """Return the one player who holds all of it, if any."""
        first = holders.get(self.land[0], "")
        return first if first and all(holders.get(it) == first for it in self.land) else ""


def land_by_zone(map_: Map) -> dict[str, tuple[str, ...]]:
    """Return the land regions of each zone."""
    land: dict[str, list[str]] = {zone.id: [] for zone in map_.zones}
    for region in map_.regions:
        for zone in region.zones if region.kind == "land" else ():
            land.setdefault(zone, []).append(region.id)
    return {zone: tuple(regions) for zone, regions in land.items()}


class RegionEffects:
    """The effects by region. A region that has none is in no table, so all are empty without rules.

    Each kind of site counts once in a region for defence, and every site pays.
    """

    def __init__(self, scenario: Scenario) -> None:
        self.defence_causes: dict[str, list[Modifier]] = {}
        self.pay_causes: dict[str, list[Modifier]] = {}
        self.stops: set[str] = set()
        self.steps: dict[str, int] = {}
        self.closed_to: dict[str, frozenset[str]] = {}
        self.builds: list[str] = []
        self.launches: list[str] = []
        rules, map_ = scenario.house_rules, scenario.map
        self._add_terrain(rules, map_)
        self._add_sites(rules, map_)
        self.defence = _totals(self.defence_causes)
        self.pays = _totals(self.pay_causes)
        land = land_by_zone(map_) if rules.zone_bonuses else {}
        self.zones = [
            ZoneBonus(zone.id, zone.title, zone.bonus, land[zone.id])
            for zone in map_.zones
            if zone.bonus and land.get(zone.id)
        ]

    def _add_terrain(self, rules: HouseRules, map_: Map) -> None:
        by_word = {terrain_key(word): rule for word, rule in rules.terrain.items()}
        for region in map_.regions if by_word else ():
            if not (region.terrain and (rule := by_word.get(word := terrain_key(region.terrain)))):
                continue
            if rule.defence:
                self.defence_causes[region.id] = [Modifier(word, rule.defence)]
            if rule.stops:
                self.stops.add(region.id)
            if rule.steps > 1:
                self.steps[region.id] = rule.steps
            if rule.closed_to:
                self.closed_to[region.id] = frozenset(rule.closed_to)

    def _add_sites(self, rules: HouseRules, map_: Map) -> None:
        for site in map_.sites:
            region = site.region
            if not (rule := rules.sites.get(site.kind)) or map_.by_id[region].kind != "land":
                continue
            defence = Modifier(site.kind, rule.defence)
            if rule.defence and defence not in self.defence_causes.get(region, ()):
                self.defence_causes.setdefault(region, []).append(defence)
            if rule.pays:
                self.pay_causes.setdefault(region, []).append(Modifier(site.kind, rule.pays))
            for is_on, regions in ((rule.builds, self.builds), (rule.launches, self.launches)):
                if is_on and region not in regions:
                    regions.append(region)

    def zones_held(self, holders: Mapping[str, str], player: str) -> list[ZoneBonus]:
        """Return the zones whose bonus a player collects."""
        return [zone for zone in self.zones if zone.holder(holders) == player]

    def why_defended(self, region: str, scale: int = 1) -> str:
        """Return the causes of a region's defence, such as “mountains +1, fort +1”, or nothing."""
        causes = self.defence_causes.get(region, ())
        return ", ".join(f"{cause} +{amount * scale:,}" for cause, amount in causes)


def _totals(causes: dict[str, list[Modifier]]) -> dict[str, int]:
    return {region: sum(it.amount for it in modifiers) for region, modifiers in causes.items()}
