"""Reads a scenario, with the options, tables and units that its ruleset declares."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace

from marchland.engine import scenario as scenarios
from marchland.engine.house_rule_model import Forces, HouseRules
from marchland.engine.interface.map_position import Piece
from marchland.engine.interface.ruleset import Ruleset
from marchland.engine.scenario import Scenario
from marchland.files.migrations import RULESET_VERSION, migration_since, ruleset_version
from marchland.files.readers.pictures import read_pictures, resolve_pictures
from marchland.files.yaml.convert import UNREADABLE, Converter
from marchland.files.yaml.nodes import (
    ListNode,
    MappingNode,
    Node,
    ScalarNode,
    field_name,
    is_blank,
    is_null,
    to_data,
)
from marchland.files.yaml.parse import repeated_key
from marchland.mapping.checks import near_duplicates
from marchland.mapping.model import Map
from marchland.mapping.palette import unused_colour
from marchland.problems import MarchlandError, Problem
from marchland.rulesets import rulesets
from marchland.text import did_you_mean, join_words, quote_text

# Stands in for a map that cannot be read, so that the rest is still checked.
_NO_MAP = Map()


def read_scenario(reader: Converter, read_map: Callable[[Node], Any], node: Node) -> Any:
    if (body := reader.body(node, "scenario")) is UNREADABLE:
        return UNREADABLE
    ruleset = _ruleset(reader, body)
    if ruleset and (body := _migrated(reader, body, ruleset)) is UNREADABLE:
        return UNREADABLE
    readers: dict[str, Callable[[Node], Any]] = {
        "map": lambda given: _NO_MAP if (map_ := read_map(given)) is UNREADABLE else map_,
        "pictures": lambda given: read_pictures(reader, given),
    }
    if ruleset:
        readers["tables"] = lambda tables: reader.read(tables, ruleset.tables_type, "tables")
        readers["options"] = lambda options: _options(reader, options, ruleset)
    scenario = reader.read(body, Scenario, "scenario", readers)
    if scenario is UNREADABLE:
        return UNREADABLE
    if scenario.map is not _NO_MAP:
        reader.report(scenarios.broken_references(scenario), body)
    ids = ((player.id, ("players", n, "id")) for n, player in enumerate(scenario.players))
    reader.report(near_duplicates(ids, "player"), body)
    given = body.get("tables")
    if not ruleset or (scenario.tables is None and isinstance(given, MappingNode)):
        return UNREADABLE
    scenario = resolve_pictures(reader, scenario, body)
    tables = scenario.tables or ruleset.default_tables()
    scenario = replace(scenario, ruleset=ruleset.id, tables=tables)
    reader.report(ruleset.broken_tables(tables), body)
    return _with_seat_colours(
        _with_known_units(reader, scenario, ruleset, body), body.get("players")
    )


def _with_seat_colours(scenario: Scenario, given: Node | None) -> Scenario:
    """Give an unused colour to each seat that names none."""
    nodes = given.items if isinstance(given, ListNode) else []
    for player, node in zip(scenario.players, nodes, strict=False):
        if isinstance(node, MappingNode) and is_blank(node.get("colour")) and not player.minor:
            colour = unused_colour(other.colour for other in scenario.players)
            scenario = scenario.with_player(replace(player, colour=colour))
    return scenario


def _ruleset(reader: Converter, body: MappingNode) -> Ruleset | None:
    given, known = body.get("ruleset"), rulesets()
    name = given.text.strip().casefold() if isinstance(given, ScalarNode) else ""
    if name not in known:
        lead = (
            f"There is no ruleset {quote_text(name)}." if name else "This scenario has no ruleset."
        )
        reader.error(given or body, f"{lead} Use {join_words(list(known), 'or')}.")
    return known.get(name)


def migration_due(reader: Converter, scenario: MappingNode, ruleset: Ruleset) -> Any:
    """Return a `Migration`, None if the ruleset's data is up to date, or `UNREADABLE`."""
    subject = f"This file holds {ruleset.name} in"
    version = reader.version(scenario.get(RULESET_VERSION), ruleset_version(ruleset), subject)
    return version if version is UNREADABLE else migration_since(ruleset, version)


def _migrated(reader: Converter, body: MappingNode, ruleset: Ruleset) -> Any:
    if (migration := migration_due(reader, body, ruleset)) is UNREADABLE:
        return UNREADABLE
    body = body.without(RULESET_VERSION)
    if not migration:
        return body
    rest = reader.migrated(body.without("map"), migration.scenario)
    if rest is not UNREADABLE:
        rest.pairs += [pair for pair in body.pairs if field_name(pair[0].text) == "map"]
    return rest


def _options(reader: Converter, node: Node, ruleset: Ruleset) -> Any:
    if not isinstance(node, MappingNode):
        return reader.error(node, "“options” needs keys with values.")
    declared = {option.key: option for option in ruleset.options}
    chosen: dict[str, Any] = {}
    keys: dict[str, ScalarNode] = {}
    for key, value in node.pairs:
        name = field_name(key.text)
        if name not in declared:
            reader.warn_of_unknown(key, declared)
            chosen[key.text] = to_data(value, verbatim=True)
        elif keys.setdefault(name, key) is not key:
            reader.problems.append(repeated_key(key, keys[name]))
        elif not is_blank(value) and not is_null(value):
            try:
                chosen[name] = declared[name].parse(
                    value.text if isinstance(value, ScalarNode) else "…"
                )
            except MarchlandError as error:
                reader.error(value, str(error))
    return chosen


def _with_known_units(
    reader: Converter, scenario: Scenario, ruleset: Ruleset, body: MappingNode
) -> Scenario:
    """Resolve the units in `forces`, which may be typed in any letter case, by name or by id."""
    pieces = ruleset.pieces(scenario)
    ids = {piece.id for piece in pieces}
    players = []
    for number, player in enumerate(scenario.players):
        forces: Forces = {}
        for region, units in player.forces.items():
            stack = forces[region] = {}
            for typed, count in units.items():
                unit = _unit_id(typed, pieces)
                if unit and unit not in stack:
                    stack[unit] = count
                    continue
                fault = f"There is no unit {quote_text(typed)}.{did_you_mean(typed, sorted(ids))}"
                path = ("players", number, "forces", region, typed)
                message = f"The unit {quote_text(unit)} is given twice here." if unit else fault
                reader.report([Problem(message, path=path)], body)
        players.append(replace(player, forces=forces, bot=player.bot.casefold()))
    return replace(scenario, players=tuple(players), house_rules=_respelt_rules(scenario, ruleset))


def _unit_id(typed: str, pieces: Sequence[Piece]) -> str:
    """Return the id of the piece that is typed by id or by name, singular or plural; or nothing."""
    spelt = {word.casefold(): piece.id for piece in pieces for word in (piece.name, piece.id)}
    word = typed.casefold()
    is_exact = any(piece.id == typed for piece in pieces)
    return typed if is_exact else spelt.get(word) or spelt.get(word.removesuffix("s"), "")


def _respelt_rules(scenario: Scenario, ruleset: Ruleset) -> HouseRules:
    """Return the house rules with units and tests in their proper spelling. The check reports the rest."""
    rules = scenario.house_rules
    pieces = [
        *ruleset.house_rule_pieces(scenario, False),
        *ruleset.house_rule_pieces(scenario, True),
    ]
    units = {typed: _unit_id(typed, pieces) or typed for typed in rules.named_units()}
    return rules.with_units_changed(units).with_conditions(
        lambda it: replace(it, test=field_name(it.test).replace("_", "-"))
    )
