"""Paints a scenario's map and gives it house rules at random, from all that its game takes."""

from random import Random
from typing import get_args

from msgspec.structs import replace

from marchland.engine.house_rule_model import (
    Condition,
    HouseRules,
    ScenarioEvent,
    SiteRule,
    TerrainRule,
    Victory,
)
from marchland.engine.player_edits import occupied_regions
from marchland.engine.scenario_check import scenario_problems
from marchland.mapping.model import Site, SiteKind, Zone
from marchland.problems import errors_in
from marchland.rulesets import rulesets

TERRAINS = ("mountains", "Swamp", "dark forest")
ZONES = ("north", "south", "isles")
TRIES = 20


def with_random_house_rules(scenario, seed):
    """A game may refuse some rules, such as terrain that shuts a player in. Then it draws again."""
    ruleset, random = rulesets()[scenario.ruleset], Random(seed)
    for _ in range(TRIES):
        drawn = _Draw(scenario, ruleset, random).scenario()
        if not (errors := errors_in(scenario_problems(drawn, ruleset))):
            return drawn
    raise AssertionError(errors)


class _Draw:
    def __init__(self, scenario, ruleset, random):
        self.base, self.ruleset, self.random = scenario, ruleset, random
        self.land = [it.id for it in scenario.map.regions if it.kind == "land"]
        self.seats = [it.id for it in scenario.seats]
        self.mates = self.some(self.seats, len(self.seats) - 1) if random.random() < 0.6 else ()
        self.names = [*self.seats, *(["allies"] if self.mates else [])]
        self.map = self.painted(scenario.map)

    def some(self, items, most):
        return tuple(self.random.sample(items, self.random.randint(1, min(most, len(items)))))

    def often(self, value, otherwise, chance=0.4):
        return value if self.random.random() < chance else otherwise

    def painted(self, map_):
        random, zone_of = self.random, {}
        for zone, middle in zip(ZONES, random.sample(self.land, len(ZONES)), strict=True):
            zone_of |= dict.fromkeys(map_.neighbours[middle][:2], zone) | {middle: zone}
        regions = tuple(
            replace(
                it,
                zones=(zone_of[it.id],) if it.id in zone_of else (),
                terrain=self.often(random.choice(TERRAINS), "") if it.kind == "land" else "",
            )
            for it in map_.regions
        )
        sites = tuple(
            Site(kind=kind, region=region, at=map_.by_id[region].anchor.point)
            for kind in get_args(SiteKind)
            for region in self.some(self.land, 3)
        )
        zones = tuple(Zone(id=zone, bonus=random.randint(0, 5)) for zone in ZONES)
        return replace(map_, regions=regions, zones=zones, sites=sites)

    def condition(self):
        random = self.random
        choices = [
            {"test": "round", "amount": random.randint(1, 6)},
            {"test": "holds", "regions": self.some(self.land, 3), "amount": random.randint(0, 1)},
            {"test": "holds", "map_zones": self.some(ZONES, 2)},
            {"test": "holds-sites", "sites": ("city", "capital"), "amount": random.randint(0, 2)},
            {"test": "holds-any", "amount": random.randint(1, len(self.land))},
            {"test": "knocked-out", "players": self.some(self.seats, 1)},
            *(
                {"test": it.test, "amount": 4 ** random.randint(0, 5)}
                for it in self.ruleset.house_rules.measures
            ),
        ]
        return Condition(
            **random.choice(choices),
            of=self.often(random.choice(self.names), "", 0.2),
            unless=random.random() < 0.2,
            rounds=self.often(random.randint(1, 3), 0),
        )

    def forces(self, regions, is_neutral, least):
        forces = {}
        pieces = self.ruleset.house_rule_pieces(self.base, is_neutral)
        for region in self.some(regions, 3) if regions else ():
            if fitting := [it for it in pieces if it.stands_on == self.map.by_id[region].kind]:
                forces[region] = {self.random.choice(fitting).id: self.random.randint(least, 4)}
        return forces

    def event(self):
        random, often, everywhere = self.random, self.often, list(self.map.by_id)
        here = random.choice(everywhere)
        pairs = [
            tuple(random.sample(everywhere, 2)),
            *((here, it) for it in self.map.neighbours[here]),
        ]
        return ScenarioEvent(
            when=often((self.condition(),), ()),
            for_=often(self.some(self.names, 2), (), 0.7),
            chance=often(random.randint(10, 90), 100),
            repeats=random.random() < 0.5,
            money=often(random.choice([-1_000_000, -5, 3, 20]), 0),
            regions=often(self.some(self.land, 3), ()),
            forces=often(self.forces(everywhere, False, -4), {}, 0.6),
            neutral_forces=often(self.forces(everywhere, True, 1), {}),
            opens=often(self.some(pairs, 2), ()),
            closes=often(self.some(pairs, 6), ()),
            text=often("<b>News</b>: {n} = 100%", ""),
        )

    def scenario(self):
        random, often = self.random, self.often
        units = [it.id for it in self.ruleset.pieces(self.base)]
        free = sorted(set(self.map.by_id) - occupied_regions(self.base))
        rules = HouseRules(
            zone_bonuses=random.random() < 0.8,
            terrain={
                word.lower(): TerrainRule(
                    defence=random.randint(0, 3),
                    stops=random.random() < 0.3,
                    steps=random.randint(1, 3),
                    closed_to=often(self.some(units, 2), (), 0.3) if units else (),
                )
                for word in TERRAINS
            },
            sites={
                kind: SiteRule(
                    defence=often(2, 0),
                    builds=often(True, False),
                    launches=often(True, False),
                    pays=often(2, 0),
                )
                for kind in self.some(get_args(SiteKind), 5)
            },
            neutral_forces=self.forces(free, True, 1),
            victory=tuple(
                # Not before round 3, so that there is a game to test.
                Victory(
                    for_=often(self.some(self.names, 2), ()),
                    when=(self.condition(), Condition(test="round", amount=random.randint(3, 12))),
                )
                for _ in range(random.randint(0, 3))
            ),
            events=tuple(self.event() for _ in range(random.randint(1, 6))),
        )
        players = tuple(
            replace(it, team="allies" if it.id in self.mates else "") for it in self.base.players
        )
        return replace(self.base, map=self.map, players=players, house_rules=rules)
