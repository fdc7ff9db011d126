"""The tests that every game's conditions have, and how far a side is from passing each."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from marchland.engine.conditions import condition_holds
from marchland.engine.house_rule_model import Condition
from marchland.engine.house_rules.region_effects import land_by_zone
from marchland.engine.house_rules.teams import Teams
from marchland.engine.interface.house_rules import HouseRuleHost, HouseRuleSupport
from marchland.engine.scenario import Scenario

# Each test with the keys that it reads besides `amount`. A game's `measures` are further tests.
COMMON_TESTS: Mapping[str, tuple[str, ...]] = {
    "holds": ("regions", "map_zones"),
    "holds-sites": ("sites",),
    "holds-any": (),
    "knocked-out": ("players",),
    "round": (),
}


class Count(NamedTuple):
    """How much of what a test counts a side has, and how much it needs."""

    have: int
    need: int


class ConditionTester:
    """Tests the conditions of one scenario. What a team's players hold counts together."""

    def __init__(self, scenario: Scenario, support: HouseRuleSupport) -> None:
        self.teams = Teams(scenario, support)
        self._map = scenario.map
        self._measures = {measure.test for measure in support.measures}
        self._zone_land = (
            land_by_zone(scenario.map)
            if scenario.house_rules.victory or scenario.house_rules.events
            else {}
        )
        self._places: dict[int, list[tuple[str, ...]]] = {
            id(condition): self._find_places(condition)
            for _, _, condition in scenario.house_rules.conditions()
        }

    def places(self, condition: Condition) -> list[tuple[str, ...]]:
        """Return what a condition asks to hold: the regions of each region, zone or site in it."""
        known = self._places.get(id(condition))
        return self._find_places(condition) if known is None else known

    def _find_places(self, condition: Condition) -> list[tuple[str, ...]]:
        if condition.test == "holds":
            zones = (self._zone_land.get(zone, ()) for zone in dict.fromkeys(condition.map_zones))
            return [*((region,) for region in dict.fromkeys(condition.regions)), *zones]
        if condition.test == "holds-sites":
            return [
                (site.region,)
                for site in self._map.sites
                if site.kind in condition.sites and self._map.by_id[site.region].kind == "land"
            ]
        return []

    def subject(self, condition: Condition, player: str) -> tuple[str, ...]:
        """Return the side that a condition of this player is about."""
        return self.teams.with_team_mates(self.teams.named(condition.of or player))

    def count(self, host: HouseRuleHost, condition: Condition, side: Collection[str]) -> Count:
        """Return how near a side is to passing the test. One that counts nothing never passes."""
        test, amount = condition.test, condition.amount
        if test == "round":
            return Count(host.round(), amount)
        if test == "knocked-out":
            players, alive = self.teams.named(*condition.players), host.survivors()
            return Count(sum(it not in alive for it in players), amount or len(players) or 1)
        if test in self._measures:
            figures = (host.measure(test, it) for it in host.survivors() if it in side)
            return Count(sum(figures), amount or 1)
        holders = host.holders()
        if test == "holds-any":
            return Count(sum(holder in side for holder in holders.values()), amount or 1)
        places = self.places(condition)
        held = sum(bool(it) and all(holders.get(region) in side for region in it) for it in places)
        return Count(held, amount or len(places) or 1)

    def holds_now(self, host: HouseRuleHost, condition: Condition, player: str) -> bool:
        """Return whether a condition holds at this moment, whatever its `rounds`."""

        def passes(name: str, it: Condition) -> bool:
            have, need = self.count(host, it, self.subject(it, name))
            return have >= need

        return condition_holds(condition, player, passes)
