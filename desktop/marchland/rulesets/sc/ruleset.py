"""The `Ruleset` of the SC game, which ties its parts to the engine."""

from collections.abc import Iterator, Sequence
from types import MappingProxyType

from marchland.engine.cosmetic_edits import without_cosmetic_fields
from marchland.engine.interface.map_position import Piece
from marchland.engine.interface.rulebook import Chapter
from marchland.engine.interface.ruleset import Handicap, Ruleset
from marchland.engine.random_bot import RandomBot
from marchland.engine.scenario import Scenario
from marchland.mapping.checks import repeated_ids
from marchland.problems import Problem
from marchland.rulesets.sc.actions import Action
from marchland.rulesets.sc.bots.easy import EasyBot
from marchland.rulesets.sc.bots.steady import SteadyBot
from marchland.rulesets.sc.bots.strong import StrongBot
from marchland.rulesets.sc.house_rule_support import HOUSE_RULE_SUPPORT
from marchland.rulesets.sc.odds_command import ODDS_COMMAND
from marchland.rulesets.sc.options import BUY_FIRST, FURTHER_UNITS, OPTIONS
from marchland.rulesets.sc.rulebook import rulebook
from marchland.rulesets.sc.rules.game_rules import ScRules
from marchland.rulesets.sc.rules.static_data import harbours_of
from marchland.rulesets.sc.setup.auto_setup import propose, setups
from marchland.rulesets.sc.setup.handicap import handicap
from marchland.rulesets.sc.setup.scenario_check import check_scenario, missing_headquarters
from marchland.rulesets.sc.state import State
from marchland.rulesets.sc.tables import WRITTEN_UNITS, Tables, symbol_of
from marchland.rulesets.sc.unit_traits import trait_conflicts


class ScRuleset(Ruleset):
    """The SC game."""

    id = "sc"
    name = "The SC game"
    summary = "Armies and fleets, one-die duels, and headquarters to capture."
    revision = 3
    seats = range(2, 9)
    options = OPTIONS
    short_waits = BUY_FIRST
    table_switches = (FURTHER_UNITS,)
    ignored_map_fields = frozenset({"zones", "sites", "terrain", "numbers", "shape"})
    house_rules = HOUSE_RULE_SUPPORT
    tables_type = Tables
    state_type = State
    action_type = Action
    bots = MappingProxyType(
        {"steady": SteadyBot, "strong": StrongBot, "easy": EasyBot, "random": RandomBot}
    )
    odds = ODDS_COMMAND
    fight_kinds = frozenset({"duel", "fire", "flak", "sweep"})
    screens = "marchland.ui.play.sc:SCREENS"

    def default_tables(self) -> Tables:
        return Tables(units=WRITTEN_UNITS)

    def rule_inputs(self, scenario: Scenario) -> object:
        # Shapes decide only which sea is nearest to a landlocked headquarters.
        tables, map_ = without_cosmetic_fields(scenario.tables), scenario.map
        if scenario.options.get("homelands") == "chosen":
            return tables, map_.shapes
        return tables, [harbours_of(map_, it) for it in scenario.seats if it.headquarters]

    def pieces(self, scenario: Scenario) -> Sequence[Piece]:
        return [
            Piece(
                unit.id,
                unit.title,
                symbol_of(unit),
                unit.stands_on,
                counted_as=(unit.noun, unit.nouns),
            )
            for unit in scenario.tables.units
        ]

    def last_round(self, scenario: Scenario) -> int:
        return int(scenario.options.get("round_limit", 0))

    def broken_tables(self, tables: Tables) -> Iterator[Problem]:
        yield from repeated_ids((unit.id for unit in tables.units), "unit", ("tables", "units"))
        types = {unit.id: unit for unit in tables.units}
        for index, unit in enumerate(tables.units):
            for field, fault in trait_conflicts(unit, types):
                yield Problem(fault, path=("tables", "units", index, field))

    def broken_start(self, scenario: Scenario) -> Iterator[Problem]:
        return missing_headquarters(scenario)

    def check(self, scenario: Scenario) -> Iterator[Problem]:
        return check_scenario(scenario)

    def propose(self, scenario: Scenario) -> Scenario:
        return propose(scenario)

    def complete_setup(self, scenario: Scenario) -> Scenario:
        return next(setups(scenario))

    def setups(self, scenario: Scenario) -> Sequence[Scenario]:
        return list(setups(scenario))

    def rulebook(self, scenario: Scenario) -> Sequence[Chapter]:
        return rulebook(scenario)

    def handicap(self, scenario: Scenario, player_id: str, steps: int) -> Handicap | None:
        return handicap(scenario, player_id, steps)

    def rules(self, scenario: Scenario) -> ScRules:
        return ScRules(scenario)


RULESET = ScRuleset()
