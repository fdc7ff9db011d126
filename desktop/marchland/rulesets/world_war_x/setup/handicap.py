"""A seat's handicap, which is its savings: the nations keep their powers."""

from msgspec.structs import replace

from marchland.engine.interface.ruleset import Handicap
from marchland.engine.scenario import Scenario
from marchland.rulesets.world_war_x.tables import MOST_MONEY, Tables, dollars


def handicap(scenario: Scenario, player_id: str, steps: int) -> Handicap | None:
    tables: Tables = scenario.tables
    player, step = scenario.by_id[player_id], max(1, tables.terrorist_price // 2)
    if not -step < (money := player.money + steps * step) <= MOST_MONEY:
        return None
    money = max(0, money)
    text = f"{player.title}: savings {dollars(player.money)} → {dollars(money)}"
    return Handicap(text, scenario.with_player(replace(player, money=money)))
