"""The `Ruleset` of World War X, which ties its parts to the engine."""

from collections.abc import Iterator, Sequence
from types import MappingProxyType

from msgspec.structs import replace

from marchland.engine.cosmetic_edits import without_cosmetic_fields
from marchland.engine.interface.map_position import Piece, Position
from marchland.engine.interface.options import with_defaults
from marchland.engine.interface.rulebook import Chapter
from marchland.engine.interface.ruleset import Handicap, NationChoice, Ruleset
from marchland.engine.random_bot import RandomBot
from marchland.engine.scenario import Scenario
from marchland.problems import Problem
from marchland.rulesets.world_war_x.actions import Action
from marchland.rulesets.world_war_x.bots.easy import EasyBot
from marchland.rulesets.world_war_x.bots.steady import SteadyBot
from marchland.rulesets.world_war_x.bots.strong import StrongBot
from marchland.rulesets.world_war_x.house_rule_support import HOUSE_RULES
from marchland.rulesets.world_war_x.odds_command import ODDS_COMMAND
from marchland.rulesets.world_war_x.options import OFFERS_WAIT, OPTIONS
from marchland.rulesets.world_war_x.rulebook import rulebook
from marchland.rulesets.world_war_x.rules.game_rules import WorldWarRules
from marchland.rulesets.world_war_x.rules.game_start import starting_board
from marchland.rulesets.world_war_x.rules.map_position import position_of
from marchland.rulesets.world_war_x.rules.pieces import (
    ARMY,
    EVENT_PIECES,
    MINE,
    PIECES,
    squares_with,
)
from marchland.rulesets.world_war_x.rules.static_data import StaticData
from marchland.rulesets.world_war_x.setup.auto_setup import complete, propose
from marchland.rulesets.world_war_x.setup.handicap import handicap
from marchland.rulesets.world_war_x.setup.scenario_check import check_scenario
from marchland.rulesets.world_war_x.state import State
from marchland.rulesets.world_war_x.tables import Tables, summary_of, table_problems


class WorldWarRuleset(Ruleset):
    """World War X."""

    id = "world-war-x"
    name = "World War X"
    summary = "Roll, move and camp; dice wars, terrorists and nukes. Most conquered squares wins."
    credit = "By Maghion Syaoran Light, 2010"
    revision = 1
    seats = range(2, 9)
    options = OPTIONS
    short_waits = OFFERS_WAIT
    ignored_map_fields = frozenset({"zones", "sites", "numbers", "points"})
    house_rules = HOUSE_RULES
    tables_type = Tables
    state_type = State
    action_type = Action
    bots = MappingProxyType(
        {"steady": SteadyBot, "strong": StrongBot, "easy": EasyBot, "random": RandomBot}
    )
    odds = ODDS_COMMAND
    screens = "marchland.ui.play.world_war_x:SCREENS"
    fight_kinds = frozenset({"war", "terror", "nuke"})

    def default_tables(self) -> Tables:
        return Tables()

    def rule_inputs(self, scenario: Scenario) -> object:
        return without_cosmetic_fields(scenario.tables)

    def has_secrets(self, scenario: Scenario) -> bool:
        return bool(with_defaults(OPTIONS, scenario.options)["hidden_mines"])

    def public_scenario(self, scenario: Scenario, player: str | None) -> Scenario:
        """Leave out the mines that the others start with, if mines are hidden."""
        if self.has_secrets(scenario):
            for other in scenario.players:
                if other.id != player and squares_with(other, MINE):
                    forces = {
                        region: rest
                        for region, placed in other.forces.items()
                        if (rest := {it: n for it, n in placed.items() if it != MINE.id})
                    }
                    scenario = scenario.with_player(replace(other, forces=forces))
        return scenario

    def pieces(self, scenario: Scenario) -> Sequence[Piece]:
        return PIECES

    def house_rule_pieces(self, scenario: Scenario, is_neutral: bool) -> Sequence[Piece]:
        return (ARMY,) if is_neutral else EVENT_PIECES

    def last_round(self, scenario: Scenario) -> int:
        return int(with_defaults(OPTIONS, scenario.options)["round_limit"])

    def nations(self, scenario: Scenario) -> Sequence[NationChoice]:
        tables: Tables = scenario.tables
        return [
            NationChoice(nation.id, nation.title, summary_of(nation, tables), nation.colour or "")
            for nation in tables.nations
        ]

    def broken_tables(self, tables: Tables) -> Iterator[Problem]:
        return table_problems(tables)

    def broken_start(self, scenario: Scenario) -> Iterator[Problem]:
        return iter(())

    def check(self, scenario: Scenario) -> Iterator[Problem]:
        return check_scenario(scenario)

    def propose(self, scenario: Scenario) -> Scenario:
        return propose(scenario)

    def complete_setup(self, scenario: Scenario) -> Scenario:
        return complete(scenario)

    def rules(self, scenario: Scenario) -> WorldWarRules:
        return WorldWarRules(scenario)

    def rulebook(self, scenario: Scenario) -> Sequence[Chapter]:
        return rulebook(scenario)

    def handicap(self, scenario: Scenario, player_id: str, steps: int) -> Handicap | None:
        return handicap(scenario, player_id, steps)

    def opening_position(self, scenario: Scenario) -> Position:
        static = StaticData(scenario)
        board = starting_board(scenario, static, list(static.names))
        return position_of(board)


RULESET = WorldWarRuleset()
