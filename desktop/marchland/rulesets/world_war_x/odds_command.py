"""The command `marchland odds world-war-x`: its flags and its answer."""

from collections.abc import Mapping
from typing import Any

from marchland.engine.interface.odds_command import Flag, OddsAnswer, OddsCommand
from marchland.engine.scenario import Scenario
from marchland.problems import MarchlandError
from marchland.rulesets.world_war_x.rules.odds import mustered_odds, war_odds
from marchland.rulesets.world_war_x.tables import Tables


def _answer(flags: Mapping[str, Any], scenario: Scenario | None) -> OddsAnswer:
    tables: Tables = scenario.tables if scenario else Tables()
    bonuses = flags["attack-bonus"], flags["defend-bonus"]
    troops = flags["attack-troops"], flags["defend-troops"]
    if max(bonuses) > tables.largest_bonus:
        raise MarchlandError(f"A bonus can be at most {tables.largest_bonus:,} troops.")
    if max(troops) > tables.largest_army:
        raise MarchlandError(f"A side can have at most {tables.largest_army:,} troops.")
    if any(troops) and (not all(troops) or any(bonuses)):
        raise MarchlandError(
            "For a war that is already mustered, give the troops of both sides and no bonus."
        )
    if all(troops):
        odds = mustered_odds(tables, troops[0] - flags["mine"] * tables.mine_losses, troops[1])
    else:
        odds = war_odds(tables, *bonuses, mine=flags["mine"])
    figures: dict[str, float | str] = {"win": float(odds.win), "earnings": float(odds.earnings)}
    if all(troops):
        figures["win_exact"] = str(odds.win)
    exact = f" ({odds.win})" if all(troops) and odds.win.denominator < 10**12 else ""
    return OddsAnswer(
        f"The attacker wins: {float(odds.win):.2%}{exact}\n"
        f"The winner earns on average: ${float(odds.earnings):,.2f}",
        figures,
    )


ODDS_COMMAND = OddsCommand(
    (
        Flag("attack-bonus", "the attacker's extra troops, 1000 for the USA", int, "TROOPS"),
        Flag("defend-bonus", "the defender's extra troops, with terrain and forts", int, "TROOPS"),
        Flag("mine", "the square has a mine", bool),
        Flag("attack-troops", "the attacker's troops, if already mustered", int, "TROOPS"),
        Flag("defend-troops", "the defender's troops, if already mustered", int, "TROOPS"),
    ),
    _answer,
)
