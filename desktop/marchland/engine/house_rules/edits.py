"""Edits of a scenario's house rules and teams."""

from collections.abc import Callable, Iterable
from typing import Any

from msgspec.structs import replace

from marchland.engine.house_rule_model import MAX_STACK, Forces, HouseRules
from marchland.engine.house_rules.teams import Teams
from marchland.engine.interface.ruleset import Ruleset
from marchland.engine.player_edits import occupied_regions
from marchland.engine.scenario import Scenario
from marchland.problems import EditError, KeyPath
from marchland.text import quote_text

# A region, a unit type and a count.
ForceEntry = tuple[str, str, int]


def with_part_changed(scenario: Scenario, path: KeyPath, change: Callable[[Any], Any]) -> Scenario:
    """Return the scenario with `change` applied to what lies at `path` in its house rules."""

    def changed(value: Any, steps: KeyPath) -> Any:
        if not steps:
            return change(value)
        step, rest = steps[0], steps[1:]
        if isinstance(value, dict):
            return value | {step: changed(value[step], rest)}
        if isinstance(step, int):
            return (*value[:step], changed(value[step], rest), *value[step + 1 :])
        return replace(value, **{step: changed(getattr(value, step), rest)})

    return replace(scenario, house_rules=changed(scenario.house_rules, path))


def without_part(scenario: Scenario, path: KeyPath) -> Scenario:
    """Return the scenario without an item of its house rules, or with a field back at its default."""
    step = path[-1]

    def without(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: it for key, it in value.items() if key != step}
        if isinstance(step, int):
            return (*value[:step], *value[step + 1 :])
        return replace(value, **{step: getattr(type(value)(), step)})

    return with_part_changed(scenario, path[:-1], without)


def force_entries(forces: Forces) -> list[ForceEntry]:
    return [(region, *stack) for region, units in forces.items() for stack in units.items()]


def forces_of(entries: Iterable[ForceEntry]) -> Forces:
    """Return forces from entries. Those of one region and unit type are added up."""
    forces: Forces = {}
    for region, unit, count in entries:
        stack = forces.setdefault(region, {})
        stack[unit] = max(-MAX_STACK, min(MAX_STACK, stack.get(unit, 0) + count))
    return forces


def with_team(scenario: Scenario, players: Iterable[str], team: str) -> Scenario:
    """Put players in a team, or in none. The rules of a team that ends go to its last members."""
    before, moved = Teams(scenario).members, set(players)
    seated = tuple(replace(it, team=team) if it.id in moved else it for it in scenario.players)
    named = {it.id for it in seated} | {it.team for it in seated}
    ended = {name: members for name, members in before.items() if name not in named}

    def expanded(names: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(member for name in names for member in ended.get(name, (name,)))

    rules = scenario.house_rules.with_conditions(
        lambda it: replace(it, players=expanded(it.players))
    )
    rules = replace(
        rules,
        victory=tuple(replace(it, for_=expanded(it.for_)) for it in rules.victory),
        events=tuple(replace(it, for_=expanded(it.for_)) for it in rules.events),
    ).with_names_changed({name: members[0] for name, members in ended.items()})
    return replace(scenario, players=seated, house_rules=rules)


def with_team_renamed(scenario: Scenario, old: str, new: str) -> Scenario:
    """Rename a team, also in the rules. Raise `EditError` if the name is empty or taken."""
    if (new := new.strip()) == old:
        return scenario
    if not new:
        raise EditError("A team needs a name.")
    teams = {it.team.casefold() for it in scenario.players if it.team != old}
    if new in scenario.by_id or new.casefold() in teams:
        raise EditError(f"{quote_text(new)} already names a player or another team.")
    players = tuple(replace(it, team=new) if it.team == old else it for it in scenario.players)
    # Where a player's id is also the team's name, the rules mean the player.
    names = {} if old in scenario.by_id else {old: new}
    return replace(
        scenario, players=players, house_rules=scenario.house_rules.with_names_changed(names)
    )


def with_rules_converted(scenario: Scenario, ruleset: Ruleset, source: Scenario) -> Scenario:
    """Give a scenario the house rules of one for another game, on the same map.

    Rules about players who did not come along go, and unknown units become the game's first.
    """
    named = {it.id for it in scenario.players} | {it.team for it in scenario.players}
    gone = {name for it in source.players for name in (it.id, it.team)} - named - {""}
    rules: HouseRules = source.house_rules.with_names_changed(dict.fromkeys(gone, ""))
    takes, regions = ruleset.house_rules.takes, scenario.map.by_id

    def converted(forces: Forces, *, is_neutral: bool) -> Forces:
        pieces = ruleset.house_rule_pieces(scenario, is_neutral)
        known, usual = {it.id for it in pieces}, {it.stands_on: it.id for it in reversed(pieces)}
        return forces_of(
            (region, new, count)
            for region, unit, count in force_entries(forces)
            if (new := unit if unit in known else usual.get(regions[region].kind))
        )

    if takes("neutral_forces"):
        rules = replace(rules, neutral_forces=converted(rules.neutral_forces, is_neutral=True))
    if takes("events"):
        events = (
            replace(
                it,
                forces=converted(it.forces, is_neutral=False),
                neutral_forces=converted(it.neutral_forces, is_neutral=True),
            )
            for it in rules.events
        )
        rules = replace(rules, events=tuple(events))
    if takes("terrain.closed_to"):
        units = {it.id for it in ruleset.pieces(scenario)}
        terrain = {
            word: replace(it, closed_to=tuple(unit for unit in it.closed_to if unit in units))
            for word, it in rules.terrain.items()
        }
        rules = replace(rules, terrain=terrain)
    return replace(scenario, house_rules=rules.without_neutrals_in(occupied_regions(scenario)))
