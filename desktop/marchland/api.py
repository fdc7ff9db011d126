"""The public Python API: the names in `__all__`, as docs/api.md describes them. All else is private."""

import os
from pathlib import Path

from marchland.engine.dice import Dice
from marchland.engine.events import Event, Result
from marchland.engine.game import Game
from marchland.engine.house_rule_model import HouseRuleState
from marchland.engine.house_rules.referee import HouseRuleReferee
from marchland.engine.interface.house_rules import HouseRuleHost, HouseRuleSupport, Measure
from marchland.engine.interface.mail import Packet
from marchland.engine.interface.map_position import Counter, Piece, Position
from marchland.engine.interface.migration import Migration
from marchland.engine.interface.odds_command import Flag, OddsAnswer, OddsCommand
from marchland.engine.interface.options import Option, TableSwitch
from marchland.engine.interface.rules import Rules
from marchland.engine.interface.ruleset import Ruleset
from marchland.engine.random_bot import RandomBot
from marchland.engine.scenario import Player, Scenario, Tables
from marchland.files import storage
from marchland.files.readers.check_file import check_file
from marchland.mapping.model import Map, Region
from marchland.problems import EditError, IllegalActionError, MarchlandError, Problem, ProblemsError
from marchland.rulesets import rulesets as _rulesets

__all__ = [
    "Counter",
    "Dice",
    "EditError",
    "Event",
    "Flag",
    "Game",
    "HouseRuleHost",
    "HouseRuleReferee",
    "HouseRuleState",
    "HouseRuleSupport",
    "IllegalActionError",
    "Map",
    "MarchlandError",
    "Measure",
    "Migration",
    "OddsAnswer",
    "OddsCommand",
    "Option",
    "Piece",
    "Player",
    "Position",
    "Problem",
    "ProblemsError",
    "RandomBot",
    "Region",
    "Result",
    "Rules",
    "Ruleset",
    "Scenario",
    "TableSwitch",
    "Tables",
    "check",
    "load",
    "save",
    "start",
]  # fmt: skip


def load(file: str | os.PathLike[str]) -> Map | Scenario | Game:
    """Return what a path or a shipped id holds. Raises `ProblemsError` if it cannot be opened."""
    content = storage.load(os.fspath(file)).content
    if isinstance(content, Packet):
        raise ProblemsError([Problem("A packet opens only in the app.", file=os.fspath(file))])
    return content


def check(file: str | os.PathLike[str]) -> list[Problem]:
    """Return every error and warning that `marchland check` gives."""
    return check_file(os.fspath(file))


def save(content: Map | Scenario | Game, path: str | os.PathLike[str]) -> None:
    """Write one self-contained file. On `ProblemsError` the old file is as it was."""
    storage.save(content, Path(path))


def start(scenario: Scenario, seed: int) -> Game:
    """Start a new game. Raises `ProblemsError` if the scenario is not fit to play."""
    if not isinstance(scenario, Scenario) or scenario.ruleset not in _rulesets():
        raise ProblemsError([Problem("A game needs a scenario whose ruleset is installed.")])
    return Game.start(_rulesets()[scenario.ruleset], scenario, seed)
