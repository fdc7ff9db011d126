"""A seat's handicap, which is its savings: they change neither the map nor anybody's forces."""

from msgspec.structs import replace

from marchland.engine.interface.ruleset import Handicap
from marchland.engine.scenario import Scenario
from marchland.rulesets.sc.state import MAX_MONEY

# So many steps of savings are as much as a seat's even share of the map's points.
_STEPS_IN_A_SHARE = 16


def handicap(scenario: Scenario, player_id: str, steps: int) -> Handicap | None:
    player = scenario.by_id[player_id]
    points = sum(region.points for region in scenario.map.regions if region.kind == "land")
    step = max(1, round(points / len(scenario.seats) / _STEPS_IN_A_SHARE))
    money = player.money + steps * step
    if scenario.options.get("savings") == "equal" or not -step < money <= MAX_MONEY:
        return None
    money = max(0, money)
    text = f"{player.title}: savings {player.money} → {money}"
    return Handicap(text, scenario.with_player(replace(player, money=money)))
