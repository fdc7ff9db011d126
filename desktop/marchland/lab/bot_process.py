"""What a `Worker` runs to think for the bots of one game."""

from random import Random
from typing import Any

from marchland.engine.interface.ruleset import Bot
from marchland.engine.scenario import Scenario
from marchland.rulesets import rulesets

_bots: dict[str, Bot] = {}


def seat_bots(scenario: Scenario) -> None:
    """Make the scenario's bots. It is called once, so that the map is not sent with every turn."""
    ruleset = rulesets()[scenario.ruleset]
    rules = ruleset.rules(scenario)
    _bots.update({name: make(rules) for name, make in ruleset.bots.items()})


def plan(bot: str, view: Any, player: str, random: Random) -> list[Any]:
    return list(_bots[bot].plan(view, player, random))
