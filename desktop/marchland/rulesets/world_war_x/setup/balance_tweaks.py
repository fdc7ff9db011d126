"""Small changes that help or hinder one seat."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from marchland.engine.interface.ruleset import BalanceTweak
from marchland.engine.scenario import Player, Scenario
from marchland.problems import errors_in
from marchland.rulesets.world_war_x.setup.scenario_check import check_scenario
from marchland.rulesets.world_war_x.tables import (
    MOST_MONEY,
    MOST_OF_A_KIND,
    PLAIN_NATION,
    Tables,
    dollars,
    table_problems,
)
from marchland.text import unique_id


def balance_tweaks(scenario: Scenario, player_id: str, *, stronger: bool) -> list[BalanceTweak]:
    return [
        tweak
        for tweak in _candidates(scenario, scenario.by_id[player_id], 1 if stronger else -1)
        if not errors_in([*table_problems(tweak.scenario.tables), *check_scenario(tweak.scenario)])
    ]


def _candidates(scenario: Scenario, player: Player, sign: int) -> Iterator[BalanceTweak]:
    tables: Tables = scenario.tables
    nation, more = tables.by_id.get(player.nation, PLAIN_NATION), "more" if sign > 0 else "fewer"
    cash, troops = tables.terrorist_price, tables.troops_per_pip
    money = f"{dollars(cash)} {'more' if sign > 0 else 'less'}"
    steps = [
        ("terrorists", 1, MOST_OF_A_KIND, f"1 {more} trained terrorist"),
        ("territories", 1, MOST_OF_A_KIND, f"1 {more} starting square"),
        ("bases", 1, MOST_OF_A_KIND, f"1 {more} nuclear base"),
        ("troops", troops, tables.largest_bonus, f"{troops:,} {more} troops in every war"),
    ]
    if 0 <= (savings := player.money + sign * cash) <= MOST_MONEY:
        richer = scenario.with_player(replace(player, money=savings))
        yield BalanceTweak(f"{player.title}: {money}", richer)
    else:
        steps.insert(0, ("cash", cash, MOST_MONEY, money))
    for field, step, most, text in steps:
        if 0 <= (value := getattr(nation, field) + sign * step) <= most:
            yield BalanceTweak(
                f"{player.title}: {text}", _with_power(scenario, player, {field: value})
            )


def _with_power(scenario: Scenario, player: Player, change: dict[str, Any]) -> Scenario:
    """Change the player's nation. One that is shared is copied first, so nobody else is changed."""
    tables: Tables = scenario.tables
    old = tables.by_id.get(player.nation, PLAIN_NATION)
    new = replace(old, **change)
    if old is PLAIN_NATION or sum(other.nation == old.id for other in scenario.players) > 1:
        new = replace(new, id=unique_id(player.id, tables.by_id), name=player.title)
    nations = tuple((tables.by_id | {new.id: new}).values())
    seated = scenario.with_player(replace(player, nation=new.id))
    return replace(seated, tables=replace(tables, nations=nations))
