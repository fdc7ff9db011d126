"""A nation's handicap, which is in its tax yield and the quality of its troops."""

from msgspec.structs import replace

from marchland.engine.interface.ruleset import Handicap
from marchland.engine.scenario import Scenario
from marchland.rulesets.great_war.tables.nation_data import NationData

_WEALTH, _QUALITY = 5, 2


def handicap(scenario: Scenario, nation: str, steps: int) -> Handicap | None:
    tables = scenario.tables
    data: NationData = tables.nations.get(nation, NationData())
    wealth, quality = data.wealth + steps * _WEALTH, data.quality + steps * _QUALITY
    if not (20 <= wealth <= 1000 and 30 <= quality <= 1000):
        return None
    nations = tables.nations | {nation: replace(data, wealth=wealth, quality=quality)}
    text = (
        f"{scenario.by_id[nation].title}: tax yield {data.wealth}% → {wealth}%, "
        f"troop quality {data.quality}% → {quality}%"
    )
    return Handicap(text, replace(scenario, tables=replace(tables, nations=nations)))
