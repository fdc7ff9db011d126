"""The house rules that Districts takes, and what each means in its terms.

Their numbers count one for one: a point of defence is a point of reserve, which is one digit of a
blow, and a point of bonus, pay or money is a resource point.
"""

from collections.abc import Mapping

from marchland.engine.house_rule_model import SiteRule, TerrainRule
from marchland.engine.interface.house_rules import HouseRuleSupport, Measure
from marchland.engine.interface.map_position import Piece
from marchland.engine.scenario import Scenario
from marchland.text import pluralise

# The game has no units, so forces are counted in points of reserve.
GARRISON = Piece("reserve", "Reserve", "reserve", "land")

_ROUGH_GROUND = ("hills", "forest", "jungle", "swamp", "marsh")


def _describe_units(scenario: Scenario, units: Mapping[str, int]) -> str:
    count = units.get(GARRISON.id, 0)
    return pluralise(count, "reserve point") if count else "reserve"


SUPPORT = HouseRuleSupport(
    meanings={
        "teams": "never fight each other, and win together",
        "zone_bonuses": "{n} more resource point{s}",
        "terrain.defence": "adds {n} to the reserve",
        "sites.defence": "adds {n} to the reserve",
        "sites.pays": "gives {n} more resource point{s}",
        "neutral_forces": "are rebels, who add to their district’s reserve until it is taken",
        "victory": "ends the game while several nations are left",
        "events": "happen before the first turn of a round",
        "events.money": "{n} resource point{s}",
        "events.regions": "change hands without a blow",
        "events.forces": "add to a district’s reserve until it changes hands",
        "events.neutral_forces": "turn a district rebel, and add to its reserve",
        "events.links": "decide which districts can attack each other",
    },
    measures=(Measure("income", "{n} resource point{s}"), Measure("reserve", "{n} reserve")),
    usual_terrain={"mountains": TerrainRule(defence=2)}
    | dict.fromkeys(_ROUGH_GROUND, TerrainRule(defence=1)),
    usual_sites={"fort": SiteRule(defence=1), "deposit": SiteRule(pays=2)},
    describe_units=_describe_units,
)
