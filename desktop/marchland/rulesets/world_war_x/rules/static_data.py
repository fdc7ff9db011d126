"""What stays the same through a game: the land, the nations, the prices and the options."""

import re

from marchland.engine.house_rule_model import MAX_STACK, HouseRuleState
from marchland.engine.house_rules.referee import HouseRuleReferee
from marchland.engine.interface.options import with_defaults
from marchland.engine.scenario import Scenario
from marchland.rulesets.world_war_x.house_rule_support import HOUSE_RULES, TROOPS_PER_POINT
from marchland.rulesets.world_war_x.options import OPTIONS
from marchland.rulesets.world_war_x.rules.land_graph import LandGraph
from marchland.rulesets.world_war_x.state import NEUTRAL, Item
from marchland.rulesets.world_war_x.tables import PLAIN_NATION, Tables


class StaticData:
    """The fixed data of any scenario, playable or not.

    `places` and `names` have the titles of regions and players. `land` is as the map has it, before
    any event. `step_costs` has the squares that take more than one step to enter.
    """

    def __init__(self, scenario: Scenario) -> None:
        self.tables: Tables = scenario.tables
        self.options = with_defaults(OPTIONS, scenario.options)
        self.land = LandGraph(scenario.map)
        self.places = {region.id: region.title for region in scenario.map.regions}
        self.names = {player.id: player.title for player in scenario.players}
        self.initials = initials_of(self.names)
        nations, is_evened = self.tables.by_id, self.options["even_nations"]
        self.nations = {
            player.id: nations.get(player.nation, PLAIN_NATION).in_play(is_evened=is_evened)
            for player in scenario.players
        }
        self.prices: dict[Item, int] = {
            "terrorist": self.tables.terrorist_price,
            "mine": self.tables.mine_price,
            "ammunition": self.tables.ammunition_price,
            "base": self.tables.base_price,
        }
        self.house = HouseRuleReferee(scenario, HOUSE_RULES)
        # The highest roll enters any terrain, so that none can shut a pawn in.
        self.step_costs = {
            region: min(steps, self.tables.move_die)
            for region, steps in self.house.effects.steps.items()
        }
        self.most_armies = min(MAX_STACK, max(1, self.tables.largest_bonus // TROOPS_PER_POINT))
        self._relinked_land = self.land

    def land_now(self, memory: HouseRuleState | None) -> LandGraph:
        """Return the land as events have connected it."""
        map_, land = self.house.scenario_now(memory).map, self._relinked_land
        if map_ is self.land.map:
            return self.land
        if map_ is not land.map:
            land = self._relinked_land = LandGraph(map_)
        return land

    def name_of(self, player: str) -> str:
        """Return the name of a side in a war, which may be the neutral forces."""
        return "Neutral" if player == NEUTRAL else self.names[player]


def initials_of(names: dict[str, str]) -> dict[str, str]:
    """Return two letters for each player, since one capital is hard to tell from a small letter."""
    initials: dict[str, str] = {}
    for number, (player, name) in enumerate(names.items(), 1):
        words = re.findall(r"[^\W_]+", name.upper()) or ["X"]
        first, rest = words[0][0], [*(word[0] for word in words[1:]), *"".join(words)[1:]]
        choices = (first + second for second in (*(rest or [""]), str(number)))
        initials[player] = next(
            (choice for choice in choices if choice not in initials.values()), f"{first}-{number}"
        )
    return initials
