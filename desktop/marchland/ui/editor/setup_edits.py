"""Edits of the scenario as a whole that menus and panels both offer."""

from msgspec.structs import replace

from marchland.engine import player_edits
from marchland.engine.auto_setup import convert_scenario, ready_to_deal
from marchland.engine.scenario import Scenario
from marchland.problems import EditError
from marchland.rulesets import rulesets
from marchland.text import pluralise
from marchland.ui.documents.inactive_setups import InactiveSetups, restore_setup


def with_ruleset(scenario: Scenario, ruleset_id: str, inactive: InactiveSetups) -> Scenario:
    """Change the ruleset. An empty id leaves only the map.

    One that was chosen before gets its setup back. A new one keeps the players and their land.
    """
    if ruleset_id == scenario.ruleset:
        return scenario
    map_ = scenario.map
    if not ruleset_id:
        about = {
            name: getattr(map_, name) or getattr(scenario, name) for name in ("name", "author")
        }
        return Scenario(map=replace(map_, **about))
    if inactive and not scenario.ruleset:
        last = list(inactive.values())[-1]
        return with_ruleset(last, ruleset_id, inactive)
    if ruleset_id in inactive:
        return restore_setup(inactive[ruleset_id], scenario)
    return convert_scenario(scenario, rulesets()[ruleset_id])


def with_text(scenario: Scenario, field: str, text: str) -> Scenario:
    """Return the scenario with a text field set: the map's field, if there is no ruleset."""
    if scenario.ruleset:
        return replace(scenario, **{field: text})
    return replace(scenario, map=replace(scenario.map, **{field: text}))


def with_some_ruleset(scenario: Scenario, inactive: InactiveSetups) -> Scenario:
    """Give a bare map the ruleset that it had last, or else the first."""
    usual = list(inactive)[-1] if inactive else next(iter(rulesets()))
    return with_ruleset(scenario, scenario.ruleset or usual, inactive)


def with_another_player(scenario: Scenario, inactive: InactiveSetups) -> Scenario:
    scenario = with_some_ruleset(scenario, inactive)
    ruleset = rulesets()[scenario.ruleset]
    if len(scenario.seats) >= ruleset.seats[-1]:
        raise EditError(f"{ruleset.name} takes at most {pluralise(ruleset.seats[-1], 'player')}.")
    return player_edits.add_player(scenario)


def set_up(scenario: Scenario, inactive: InactiveSetups, *, afresh: bool) -> Scenario:
    """Supply what the start lacks, or deal a new one. Players are added only if there are too few.

    The usual house rules for the map's zones, terrain and sites are turned on.
    """
    scenario = with_some_ruleset(scenario, inactive)
    ruleset = rulesets()[scenario.ruleset]
    scenario = ready_to_deal(scenario, ruleset)
    return ruleset.propose(scenario) if afresh else ruleset.complete_setup(scenario)
