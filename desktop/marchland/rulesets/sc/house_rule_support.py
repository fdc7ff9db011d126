"""The house rules that the SC game takes, and what each means in its terms."""

from collections.abc import Mapping

from marchland.engine.house_rule_model import SiteRule, TerrainRule
from marchland.engine.interface.house_rules import HouseRuleSupport, Measure
from marchland.engine.scenario import Scenario
from marchland.rulesets.sc.tables import UnitType
from marchland.text import join_words

_ROUGH = TerrainRule(defence=1, stops=True)
_COVER = TerrainRule(defence=1)
_SLOW = TerrainRule(stops=True)


def _describe_units(scenario: Scenario, units: Mapping[str, int]) -> str:
    types: dict[str, UnitType] = {unit.id: unit for unit in scenario.tables.units}

    def phrase(id_: str, count: int) -> str:
        if kind := types.get(id_):
            return kind.counted(count) if count else kind.nouns
        return f"{count} {id_}" if count else id_

    return join_words([phrase(id_, count) for id_, count in units.items()])


HOUSE_RULE_SUPPORT = HouseRuleSupport(
    meanings={
        "teams": "pass through and stand in each other’s land, never fight, and win together",
        "zone_bonuses": "{n} more point{s} a round",
        "terrain.defence": "adds {n} to defence",
        "terrain.stops": "ends the move of a unit that enters",
        "terrain.closed_to": "is closed to {n}",
        "sites.defence": "adds {n} to defence",
        "sites.builds": "can build its holder’s new troops",
        "sites.launches": "can launch its holder’s new ships",
        "sites.pays": "pays {n} point{s} a round",
        "neutral_forces": "defend their region, and never move or attack",
        "victory": "",
        "events": "",
        "events.money": "{n} point{s}",
        "events.regions": "",
        "events.forces": "",
        "events.neutral_forces": "",
        "events.links": "",
    },
    measures=(
        Measure("income", "an income of {n}"),
        Measure("money", "{n} point{s} saved"),
        Measure("headquarters", "{n} headquarters"),
        Measure("units", "{n} unit{s}"),
    ),
    usual_terrain={
        "mountains": _ROUGH,
        "hills": _COVER,
        "jungle": _ROUGH,
        **dict.fromkeys(("forest", "swamp", "marsh", "desert", "tundra"), _SLOW),
    },
    usual_sites={
        "fort": SiteRule(defence=1),
        "factory": SiteRule(builds=True),
        "shipyard": SiteRule(launches=True),
        "deposit": SiteRule(pays=1),
    },
    describe_units=_describe_units,
)
