"""The house rules that World War X takes, and what their small numbers are in troops and dollars."""

from collections.abc import Mapping

from marchland.engine.house_rule_model import SiteRule, TerrainRule
from marchland.engine.interface.house_rules import HouseRuleSupport, Measure
from marchland.engine.scenario import Scenario
from marchland.rulesets.world_war_x.rules.pieces import ARMY, EVENT_PIECES
from marchland.text import join_words, pluralise

# What a point of defence or an army is worth, and a point of a zone's bonus or a site's pay.
TROOPS_PER_POINT = 1000
DOLLARS_PER_POINT = 100


def _describe_units(scenario: Scenario, units: Mapping[str, int]) -> str:
    nouns = {piece.id: piece.name.lower() for piece in EVENT_PIECES}

    def describe(unit: str, count: int) -> str:
        if unit == ARMY.id:
            return f"{count * TROOPS_PER_POINT:,} troops" if count else "troops"
        noun = nouns.get(unit, unit)
        return pluralise(count, noun) if count else f"{noun}s"

    return join_words([describe(unit, count) for unit, count in units.items()])


HOUSE_RULES = HouseRuleSupport(
    meanings={
        "teams": "are allies from the start, add up their squares, and win together",
        "zone_bonuses": "${n} a round",
        "terrain.defence": "gives the defender {n} more troops",
        "terrain.steps": "takes {n} step{s} to enter",
        "sites.defence": "gives the defender {n} more troops",
        "sites.pays": "pays ${n} a round",
        "neutral_forces": "block their square until somebody wins a war for it",
        "victory": "",
        "events": "",
        "events.money": "${n}",
        "events.regions": "",
        "events.forces": "",
        "events.neutral_forces": "",
        "events.links": "",
    },
    scales={
        "zone_bonuses": DOLLARS_PER_POINT,
        "terrain.defence": TROOPS_PER_POINT,
        "sites.defence": TROOPS_PER_POINT,
        "sites.pays": DOLLARS_PER_POINT,
    },
    measures=(
        Measure("income", "an income of ${n}"),
        Measure("money", "${n}"),
        Measure("conquered", "{n} conquered square{s}"),
    ),
    usual_terrain={
        **dict.fromkeys(("mountains", "mountain"), TerrainRule(defence=2, steps=2)),
        **dict.fromkeys(("hills", "hill", "forest", "woods"), TerrainRule(defence=1)),
        **dict.fromkeys(("swamp", "marsh", "jungle"), TerrainRule(defence=1, steps=2)),
        **dict.fromkeys(("desert", "tundra"), TerrainRule(steps=2)),
    },
    usual_sites={"fort": SiteRule(defence=2), "deposit": SiteRule(pays=2)},
    describe_units=_describe_units,
)
