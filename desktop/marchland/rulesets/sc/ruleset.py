"""The SC game as the rest of the program meets it."""

from collections.abc import Iterator, Sequence
from types import MappingProxyType

from marchland.engine.position import Piece
from marchland.engine.random_bot import RandomBot
from marchland.engine.ruleset import Ruleset
from marchland.engine.scenario import Scenario
from marchland.mapping.checks import repeated_ids
from marchland.problems import Problem
from marchland.rulesets.sc.bots.steady import SteadyBot
from marchland.rulesets.sc.checks import missing_headquarters, setup_problems
from marchland.rulesets.sc.odds_command import ODDS_COMMAND
from marchland.rulesets.sc.options import OPTIONS
from marchland.rulesets.sc.proposal import propose
from marchland.rulesets.sc.rules import ScRules
from marchland.rulesets.sc.state import Action, State
from marchland.rulesets.sc.units import WRITTEN_UNITS, Tables, symbol_of


class ScRuleset(Ruleset):
    id = "sc"
    name = "The SC game"
    summary = "Armies and fleets, one-die duels, and headquarters to capture."
    revision = 1
    seats = range(2, 9)
    options = OPTIONS
    tables_type = Tables
    state_type = State
    action_type = Action
    bots = MappingProxyType({"steady": SteadyBot, "random": RandomBot})
    odds = ODDS_COMMAND
    screens = "marchland.ui.play.sc:SCREENS"

    def default_tables(self) -> Tables:
        return Tables(units=WRITTEN_UNITS)

    def pieces(self, scenario: Scenario) -> Sequence[Piece]:
        return [
            Piece(unit.id, unit.title, symbol_of(unit), unit.kind) for unit in scenario.tables.units
        ]

    def broken_tables(self, tables: Tables) -> Iterator[Problem]:
        yield from repeated_ids((unit.id for unit in tables.units), "unit", ("tables", "units"))
        for index, unit in enumerate(tables.units):
            if unit.carries and unit.kind != "sea":
                message = f"Only a ship can carry units, and {unit.title} is not one."
                yield Problem(message, path=("tables", "units", index, "carries"))

    def broken_start(self, scenario: Scenario) -> Iterator[Problem]:
        return missing_headquarters(scenario)

    def check(self, scenario: Scenario) -> Iterator[Problem]:
        return setup_problems(scenario)

    def propose(self, scenario: Scenario) -> Scenario:
        return propose(scenario)

    def rules(self, scenario: Scenario) -> ScRules:
        return ScRules(scenario)


RULESET = ScRuleset()
