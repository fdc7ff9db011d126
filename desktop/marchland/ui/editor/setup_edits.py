"""Edits of the scenario as a whole that menus and panels both offer."""

from msgspec.structs import replace

from marchland.engine import player_edits
from marchland.engine.house_rules.edits import with_rules_converted
from marchland.engine.house_rules.suggestions import with_suggested_rules
from marchland.engine.scenario import Scenario
from marchland.problems import EditError
from marchland.rulesets import rulesets
from marchland.text import pluralise
from marchland.ui.documents.inactive_setups import InactiveSetups, convert_player, restore_setup

_LAND_FOR_EACH_PLAYER = 6
_USUAL_PLAYERS = 4
_SHIPPED_AUTHOR = "Marchland"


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
    ruleset = rulesets()[ruleset_id]
    converted = replace(
        scenario,
        name=scenario.name or map_.name,
        author=scenario.author or ("" if map_.author == _SHIPPED_AUTHOR else map_.author),
        ruleset=ruleset_id,
        options={},
        tables=ruleset.default_tables(),
        players=tuple(
            convert_player(player, ruleset_id) for player in scenario.seats[: ruleset.seats[-1]]
        ),
    )
    return with_rules_converted(converted, ruleset, scenario)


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
    land = sum(region.kind == "land" for region in scenario.map.regions)
    suitable = 0 if scenario.players else min(_USUAL_PLAYERS, land // _LAND_FOR_EACH_PLAYER)
    while len(scenario.seats) < max(ruleset.seats[0], suitable):
        scenario = player_edits.add_player(scenario)
    scenario = with_suggested_rules(scenario, ruleset.house_rules)
    return ruleset.propose(scenario) if afresh else ruleset.complete_setup(scenario)
