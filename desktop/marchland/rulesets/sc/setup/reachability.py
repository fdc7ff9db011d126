"""Which land an army can ever get to. Ships are built only at home, and a home sea may be a lake."""

from collections.abc import Iterable

from marchland.engine.house_rule_model import HouseRuleState
from marchland.engine.house_rules.referee import HouseRuleReferee
from marchland.engine.scenario import Player, Scenario
from marchland.mapping.graph import components, graph_of
from marchland.mapping.model import Map
from marchland.rulesets.sc.house_rule_support import HOUSE_RULE_SUPPORT
from marchland.rulesets.sc.rules.static_data import harbours_of


def with_ways_opened(scenario: Scenario) -> Map:
    """Return the map with every connection that an event can open."""
    map_, events = scenario.map, scenario.house_rules.events
    pairs = {(min(pair), max(pair)) for event in events for pair in event.opens}
    opened = sorted((a, b) for a, b in pairs if a != b and b not in map_.neighbours[a])
    referee = HouseRuleReferee(scenario, HOUSE_RULE_SUPPORT)
    return referee.scenario_now(HouseRuleState(opened=opened)).map


class Reachability:
    """The landmasses and bodies of water of a map. `body` has the number of each region's."""

    def __init__(self, map_: Map) -> None:
        self._map = map_
        landmasses, waters = components(graph_of(map_, "land")), components(graph_of(map_, "sea"))
        self.body = {region: n for n, group in enumerate(landmasses + waters) for region in group}
        self._shores = {
            self.body[water[0]]: {
                self.body[other]
                for sea in water
                for other in map_.neighbours[sea]
                if other in self.body
            }
            for water in waters
        }

    def over_water(self, seas: Iterable[str]) -> set[int]:
        return {shore for sea in seas for shore in self._shores.get(self.body.get(sea, -1), ())}

    def from_shipyard(self, region: str) -> set[int]:
        return self.over_water(self._map.neighbours[region])

    def from_home(self, player: Player) -> set[int]:
        """Return the bodies that what is built at a player's headquarters can get to."""
        return {self.body[player.headquarters]} | self.over_water(harbours_of(self._map, player))
