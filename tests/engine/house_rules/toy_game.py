"""The least game that takes every house rule, for testing them apart from any real one."""

from collections import Counter
from types import SimpleNamespace

from msgspec import convert
from msgspec.structs import replace

from marchland.engine.dice import ScriptedDice
from marchland.engine.house_rule_model import HouseRules
from marchland.engine.house_rules.referee import HouseRuleReferee
from marchland.engine.interface.house_rules import HouseRuleHost, HouseRuleSupport, Measure
from marchland.engine.scenario import Player, Scenario
from marchland.mapping.model import Site, Zone
from tests.builders import grid_map

SUPPORT = HouseRuleSupport(
    meanings={
        "teams": "win together",
        "zone_bonuses": "{n} coin{s} a round",
        "terrain.defence": "adds {n} to defence",
        "sites.defence": "adds {n} to defence",
        "sites.pays": "pays {n} coin{s}",
        "neutral_forces": "defend",
        "victory": "",
        "events": "",
        "events.money": "{n} coin{s}",
        "events.regions": "",
        "events.forces": "",
        "events.neutral_forces": "",
        "events.links": "",
    },
    measures=[Measure("money", "{n} coin{s}")],
)


def toy_scenario(teams=None, **rules):
    """Red holds a and b, which are the north; blue holds e and green f. c and d are mountains."""
    map_ = grid_map("a b c", "d e f")
    regions = tuple(
        replace(
            it,
            name=it.id.upper(),
            zones=("north",) if it.id in "ab" else (),
            terrain="Mountains" if it.id in "cd" else "",
        )
        for it in map_.regions
    )
    kinds = [("city", "a"), ("city", "e"), ("capital", "f"), ("fort", "c"), ("fort", "c")]
    sites = tuple(Site(kind=k, region=r, at=map_.by_id[r].anchor.point) for k, r in kinds)
    north = Zone(id="north", name="North", bonus=3)
    players = tuple(
        Player(id=id_, name=id_.title(), regions=tuple(land), team=(teams or {}).get(id_, ""))
        for id_, land in {"red": "ab", "blue": "e", "green": "f"}.items()
    )
    return Scenario(
        map=replace(map_, regions=regions, sites=sites, zones=(north,)),
        players=players,
        house_rules=convert(rules, HouseRules),
    )


class ToyGame(HouseRuleHost):
    def __init__(self, teams=None, **rules):
        super().__init__(SimpleNamespace(house=None))
        scenario = toy_scenario(teams, **rules)
        self.referee = HouseRuleReferee(scenario, SUPPORT)
        self.number, self.alive = 1, list(scenario.by_id)
        self.owners = {region: it.id for it in scenario.players for region in it.owned}
        self.money, self.units = Counter(), Counter()

    def round(self):
        return self.number

    def survivors(self):
        return self.alive

    def holders(self):
        return self.owners

    def measure(self, test, player):
        return self.money[player]

    def add_money(self, player, amount):
        amount = max(amount, -self.money[player])
        self.money[player] += amount
        return amount

    def hand_over(self, region, player):
        self.owners[region] = player
        return []

    def add_forces(self, region, player, units):
        changed = {unit: max(n, -self.units[region, player, unit]) for unit, n in units.items()}
        self.units.update({(region, player, unit): n for unit, n in changed.items()})
        return changed, []

    def begin(self, *faces):
        dice = ScriptedDice(faces)
        events = self.referee.begin_round(self, dice)
        assert not dice.faces
        return [(it.text, it.detail) for it in events]

    def end(self):
        result = self.referee.end_round(self)
        self.number += 1
        return result and result.winners
