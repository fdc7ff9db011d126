"""The Great War's entry point for the rest of the program."""

from collections.abc import Iterator, Sequence
from types import MappingProxyType

from msgspec.structs import replace

from marchland.engine.cosmetic_edits import without_cosmetic_fields
from marchland.engine.events import Event
from marchland.engine.interface.map_position import Piece, Position
from marchland.engine.interface.rulebook import Chapter
from marchland.engine.interface.ruleset import Handicap, RegionNumber, Ruleset
from marchland.engine.random_bot import RandomBot
from marchland.engine.scenario import Scenario
from marchland.problems import Problem
from marchland.rulesets.great_war.bots.steady import SteadyBot
from marchland.rulesets.great_war.bots.strong import StrongBot
from marchland.rulesets.great_war.mail.game_mail import GreatWarMail
from marchland.rulesets.great_war.options import OPTIONS
from marchland.rulesets.great_war.rulebook import economy, government
from marchland.rulesets.great_war.rulebook.war import chapters
from marchland.rulesets.great_war.rules.game_rules import Action, GreatWarRules
from marchland.rulesets.great_war.rules.map_position import pieces_of
from marchland.rulesets.great_war.rules.public_scenario_and_events import (
    public_event,
    public_scenario,
)
from marchland.rulesets.great_war.rules.static_data import StaticData
from marchland.rulesets.great_war.rules.zone_data import reads_points
from marchland.rulesets.great_war.setup.auto_setup import complete, propose
from marchland.rulesets.great_war.setup.handicap import handicap
from marchland.rulesets.great_war.setup.scenario_check import (
    check_scenario,
    start_problems,
    table_problems,
)
from marchland.rulesets.great_war.setup.scenario_warnings import map_warnings, table_warnings
from marchland.rulesets.great_war.state import State
from marchland.rulesets.great_war.tables.catalogue import Catalogue
from marchland.rulesets.great_war.tables.expand import expand_tables
from marchland.rulesets.great_war.tables.model import Tables
from marchland.rulesets.great_war.tables.nation_data import LeaderData, NationData
from marchland.rulesets.great_war.tables.remove_references import without_nation
from marchland.rulesets.great_war.text.starting_facts import starting_facts


class GreatWarRuleset(Ruleset):
    """Declares the game's types, options, bots, checks and screens."""

    id = "great-war"
    name = "Dawn of the Great War 1914"
    summary = "Economy, diplomacy, spies, research and war, in secret orders a month at a time."
    credit = "By R. Lacy, 2001"
    revision = 4
    seats = range(2, 41)
    options = OPTIONS
    region_numbers = (
        RegionNumber("population", "Millions of people", 10_000, decimals=2),
        RegionNumber("port_trade", "Port trade", 10_000),
    )
    ignored_map_fields = frozenset({"shape"})
    tables_type = Tables
    state_type = State
    action_type = Action
    bots = MappingProxyType({"steady": SteadyBot, "strong": StrongBot, "random": RandomBot})
    screens = "marchland.ui.play.great_war:SCREENS"
    mail = GreatWarMail
    has_secret_orders = True
    has_minors = True
    has_guest_forces = True
    fight_kinds = frozenset({"battles.land", "battles.sea"})

    def default_tables(self) -> Tables:
        return Tables()

    def rule_inputs(self, scenario: Scenario) -> object:
        whole, blank = expand_tables(scenario.tables), without_cosmetic_fields(NationData())
        nations = {
            id_: it for id_, it in whole.nations.items() if without_cosmetic_fields(it) != blank
        }
        # A leader's name is his id in the state and in orders.
        return without_cosmetic_fields(
            replace(whole, nations=nations), lambda it: type(it) is LeaderData
        )

    def public_scenario(self, scenario: Scenario, player: str | None) -> Scenario:
        return public_scenario(scenario, player)

    def public_event(self, event: Event, player: str | None) -> Event:
        return public_event(event, player)

    def pieces(self, scenario: Scenario) -> Sequence[Piece]:
        return pieces_of(Catalogue(scenario.tables))

    def broken_tables(self, tables: Tables) -> Iterator[Problem]:
        return table_problems(tables)

    def broken_start(self, scenario: Scenario) -> Iterator[Problem]:
        return start_problems(scenario)

    def check(self, scenario: Scenario) -> Iterator[Problem]:
        yield from check_scenario(scenario)
        yield from table_warnings(scenario.tables)
        yield from map_warnings(scenario)

    def without_player(self, scenario: Scenario, player_id: str) -> Scenario:
        return without_nation(scenario, player_id)

    def opening_position(self, scenario: Scenario) -> Position:
        position = super().opening_position(scenario)
        return replace(position, shows_points=reads_points(scenario.map))

    def starting_facts(self, scenario: Scenario) -> dict[str, list[tuple[str, str]]]:
        return starting_facts(scenario)

    def propose(self, scenario: Scenario) -> Scenario:
        return propose(scenario)

    def complete_setup(self, scenario: Scenario) -> Scenario:
        return complete(scenario)

    def rules(self, scenario: Scenario) -> GreatWarRules:
        return GreatWarRules(scenario)

    def rulebook(self, scenario: Scenario) -> Sequence[Chapter]:
        # The page is shown in the editor too, where the players may not be fit to play.
        static = StaticData(replace(scenario, players=()))
        return [
            *government.opening_chapters(static),
            *economy.chapters(static),
            *chapters(static),
            *government.closing_chapters(static),
        ]

    def handicap(self, scenario: Scenario, player_id: str, steps: int) -> Handicap | None:
        return handicap(scenario, player_id, steps)


RULESET = GreatWarRuleset()
