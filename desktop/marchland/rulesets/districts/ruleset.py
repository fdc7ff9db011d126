"""The `Ruleset` of Districts, which ties its parts to the engine."""

from collections.abc import Iterator, Sequence
from types import MappingProxyType

from marchland.engine.cosmetic_edits import without_cosmetic_fields
from marchland.engine.interface.map_position import Piece, Position
from marchland.engine.interface.rulebook import Chapter
from marchland.engine.interface.ruleset import Handicap, NationChoice, RegionNumber, Ruleset
from marchland.engine.random_bot import RandomBot
from marchland.engine.scenario import Scenario
from marchland.mapping.checks import repeated_ids
from marchland.problems import Problem
from marchland.rulesets.districts.actions import Action
from marchland.rulesets.districts.bots.easy import EasyBot
from marchland.rulesets.districts.bots.steady import SteadyBot
from marchland.rulesets.districts.bots.strong import StrongBot
from marchland.rulesets.districts.house_rule_support import GARRISON, SUPPORT
from marchland.rulesets.districts.odds_command import ODDS_COMMAND
from marchland.rulesets.districts.options import OPTIONS
from marchland.rulesets.districts.rulebook import rulebook
from marchland.rulesets.districts.rules.board import Board
from marchland.rulesets.districts.rules.combat import ATTACK_EVENT_KINDS
from marchland.rulesets.districts.rules.game_rules import DistrictsRules
from marchland.rulesets.districts.rules.map_position import position_of
from marchland.rulesets.districts.rules.static_data import RESERVE, StaticData
from marchland.rulesets.districts.rules.turns import initial_state
from marchland.rulesets.districts.setup.auto_setup import complete, propose
from marchland.rulesets.districts.setup.handicap import handicap
from marchland.rulesets.districts.setup.scenario_check import check_scenario, nation_problems
from marchland.rulesets.districts.state import State
from marchland.rulesets.districts.tables import MAX_RESERVE, Tables
from marchland.text import pluralise


class DistrictsRuleset(Ruleset):
    """Districts."""

    id = "districts"
    name = "Districts"
    summary = (
        "One decision a turn, post numbers for dice, and a floor below which nations collapse."
    )
    credit = "From a game played on an image board. Its author is unknown."
    revision = 1
    seats = range(2, 9)
    options = OPTIONS
    region_numbers = (RegionNumber(RESERVE, "Reserve", MAX_RESERVE),)
    ignored_map_fields = frozenset({"zones", "sites", "terrain", "shape"})
    house_rules = SUPPORT
    tables_type = Tables
    state_type = State
    action_type = Action
    state_notes = frozenset({"breaches"})
    bots = MappingProxyType(
        {"steady": SteadyBot, "strong": StrongBot, "easy": EasyBot, "random": RandomBot}
    )
    odds = ODDS_COMMAND
    screens = "marchland.ui.play.districts:SCREENS"
    fight_kinds = ATTACK_EVENT_KINDS

    def default_tables(self) -> Tables:
        return Tables()

    def rule_inputs(self, scenario: Scenario) -> object:
        return without_cosmetic_fields(scenario.tables)

    def pieces(self, scenario: Scenario) -> Sequence[Piece]:
        return ()

    def house_rule_pieces(self, scenario: Scenario, is_neutral: bool) -> Sequence[Piece]:
        return (GARRISON,)

    def nations(self, scenario: Scenario) -> Sequence[NationChoice]:
        return [
            NationChoice(
                nation.id, nation.title, pluralise(nation.attack, "attack point"), nation.colour
            )
            for nation in scenario.tables.nations
        ]

    def broken_tables(self, tables: Tables) -> Iterator[Problem]:
        return repeated_ids(
            (nation.id for nation in tables.nations), "nation", ("tables", "nations")
        )

    def broken_start(self, scenario: Scenario) -> Iterator[Problem]:
        return nation_problems(scenario)

    def check(self, scenario: Scenario) -> Iterator[Problem]:
        return check_scenario(scenario)

    def propose(self, scenario: Scenario) -> Scenario:
        return propose(scenario)

    def complete_setup(self, scenario: Scenario) -> Scenario:
        return complete(scenario)

    def rules(self, scenario: Scenario) -> DistrictsRules:
        return DistrictsRules(scenario)

    def rulebook(self, scenario: Scenario) -> Sequence[Chapter]:
        return rulebook(scenario)

    def handicap(self, scenario: Scenario, player_id: str, steps: int) -> Handicap | None:
        return handicap(scenario, player_id, steps)

    def opening_position(self, scenario: Scenario) -> Position:
        static = StaticData(scenario)
        return position_of(Board(static, initial_state(static, list(static.names))))


RULESET = DistrictsRuleset()
