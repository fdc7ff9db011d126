"""Small changes that help or hinder a seat, for the balance lab to try."""

from collections.abc import Iterator

from msgspec.structs import replace

from marchland.engine.interface.ruleset import BalanceTweak
from marchland.engine.player_edits import add_units
from marchland.engine.scenario import Scenario
from marchland.rulesets.great_war.tables.catalogue import Catalogue
from marchland.rulesets.great_war.tables.nation_data import NationData

_MORALE, _WEALTH, _QUALITY, _POINTS = 5, 20, 10, 5


def balance_tweaks_for(
    scenario: Scenario, nation: str, *, stronger: bool
) -> Iterator[BalanceTweak]:
    tables, player, sign = scenario.tables, scenario.by_id[nation], 1 if stronger else -1
    data: NationData = tables.nations.get(nation, NationData())

    def changed(text: str, data: NationData) -> BalanceTweak:
        nations = tables.nations | {nation: data}
        return BalanceTweak(
            f"{player.title}: {text}", replace(scenario, tables=replace(tables, nations=nations))
        )

    if 10 <= (morale := data.morale + sign * _MORALE) <= 100:
        yield changed(f"starting morale {data.morale:g} → {morale:g}", replace(data, morale=morale))
    catalogue = Catalogue(tables)
    unit = catalogue.with_role("infantry")
    counts = {zone: units[unit] for zone, units in player.forces.items() if units.get(unit)}
    if zone := max(counts, key=counts.__getitem__, default=""):
        count = min(counts[zone], max(1, sum(counts.values()) // 10))
        what = f"{'add' if stronger else 'remove'} {catalogue.count_text(unit, count)}"
        text = f"{player.title}: {what} in {scenario.map.title_of(zone)}"
        yield BalanceTweak(text, add_units(scenario, zone, nation, unit, sign * count))
    if 20 <= (wealth := data.wealth + sign * _WEALTH) <= 1000:
        yield changed(f"tax yield {data.wealth}% → {wealth}%", replace(data, wealth=wealth))
    if 30 <= (quality := data.quality + sign * _QUALITY) <= 1000:
        yield changed(f"troop quality {data.quality}% → {quality}%", replace(data, quality=quality))
    if data.goals and all(0 < goal.points + sign * _POINTS <= 1000 for goal in data.goals):
        goals = tuple(replace(goal, points=goal.points + sign * _POINTS) for goal in data.goals)
        text = f"each of its own goals is worth {_POINTS} points {'more' if stronger else 'less'}"
        yield changed(text, replace(data, goals=goals))
