"""Checks of a scenario: the problems that keep it from being played."""

from collections import Counter
from collections.abc import Collection, Iterator
from itertools import combinations
from typing import Any

from marchland.engine.scenario import Player, Scenario
from marchland.problems import KeyPath, Problem, errors_in
from marchland.record_types import Record
from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.state_check import MAX_UNITS
from marchland.rulesets.great_war.rules.static_data import StaticData
from marchland.rulesets.great_war.setup.initial_state import initial_state
from marchland.rulesets.great_war.tables.catalogue import Catalogue
from marchland.rulesets.great_war.tables.dates import parse_month
from marchland.rulesets.great_war.tables.ids import ALLIANCES, references
from marchland.rulesets.great_war.tables.model import Tables
from marchland.rulesets.great_war.tables.nation_data import (
    Condition,
    Goal,
    Passage,
    TreatyData,
    WarData,
)
from marchland.text import did_you_mean, quote_text

_TABLES: KeyPath = ("tables",)


def table_problems(tables: Tables) -> Iterator[Problem]:
    """Yield the faults in the tables, which no edit of the map or players can cause or cure."""
    catalogue = Catalogue(tables)
    known: dict[str, Collection[str]] = {
        "unit": catalogue.units,
        "technology": catalogue.technologies,
        "weather": catalogue.weather,
    }
    for what, id_, path in references(tables, _TABLES):
        if what in known and id_ not in known[what]:
            yield Problem(
                f"There is no {what} {quote_text(id_)}.{did_you_mean(id_, known[what])}", path=path
            )
    for record, path in _records(tables, _TABLES):
        yield from (Problem(fault, path=(*path, key)) for key, fault in _faults(record))
    for id_ in tables.units:
        if "+" in id_:
            yield Problem("The id of a unit cannot hold a “+”.", path=(*_TABLES, "units", id_))
    needs = [(id_, unit.needs) for id_, unit in catalogue.units.items()]
    needs += [(id_, row.needs) for id_, row in catalogue.technologies.items()]
    for id_, needed in needs:
        if needed in tables.without and needed not in catalogue.technologies:
            message = f"{quote_text(id_)} needs {quote_text(needed)}, so leave out both or neither."
            yield Problem(message, path=(*_TABLES, "without"))
    for id_, data in tables.nations.items():
        path = (*_TABLES, "nations", id_)
        for name, level in data.technologies.items():
            if name in catalogue.technologies and level > (
                most := catalogue.technologies[name].levels
            ):
                message = f"The last level of {quote_text(name)} is {most}."
                yield Problem(message, path=(*path, "technologies", name))
        for key, names in (
            ("leaders", Counter(leader.name for leader in data.leaders)),
            ("goals", Counter(goal.id for goal in data.goals)),
        ):
            for name in (name for name, count in names.items() if count > 1):
                yield Problem(f"Two {key} are called {quote_text(name)}.", path=(*path, key))


def _records(value: Any, path: KeyPath) -> Iterator[tuple[Record, KeyPath]]:
    if isinstance(value, Record):
        yield value, path
        value = {name: getattr(value, name) for name in value.__struct_fields__ if name != "extra"}
    if isinstance(value, dict | tuple):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            if isinstance(item, Record | dict | tuple):
                yield from _records(item, (*path, key))


def _faults(record: Record) -> Iterator[tuple[str, str]]:
    """Yield each fault of a record, with the key at fault."""
    key = {Tables: "start", Goal: "by", Condition: "date", Passage: "opens"}.get(type(record))
    is_needed = key == "start" or (isinstance(record, Condition) and record.test == "date")
    if key and (getattr(record, key) or is_needed) and parse_month(getattr(record, key)) is None:
        yield key, f"Write a month as 1914-08, not {quote_text(getattr(record, key))}."
    if isinstance(record, TreatyData):
        if len(set(record.between)) != len(record.between) or len(record.between) < 2:
            yield "between", "A treaty is between two or more different nations."
        if (record.gives or record.gets) and record.kind != "trade":
            yield "kind", "Only a trade treaty has goods."
    if isinstance(record, WarData) and record.attacker == record.defender:
        yield "defender", "A nation cannot be at war with itself."


def start_problems(scenario: Scenario) -> Iterator[Problem]:
    """Yield the faults without whose cure the map cannot be read: no capital, or owned water."""
    regions = scenario.map.by_id
    for number, player in enumerate(scenario.players):
        path = ("players", number)
        if not player.headquarters:
            yield Problem(f"{player.title} needs a capital: give it a headquarters.", path=path)
        for zone in player.owned:
            if regions[zone].kind != "land":
                message = f"{player.title} cannot own {regions[zone].title}, which is not land."
                yield Problem(message, path=path, regions=(zone,))


def check_scenario(scenario: Scenario) -> Iterator[Problem]:
    found = [*table_problems(scenario.tables), *start_problems(scenario)]
    if not found:
        static = StaticData(scenario)
        found += _unknown_names(static)
        found += (
            it for at, player in enumerate(scenario.players) for it in _forces(static, at, player)
        )
        found += _relations(static)
        if not errors_in(found):
            found += _postings(Board(static, initial_state(static)))
    return iter(found)


def _unknown_names(static: StaticData) -> Iterator[Problem]:
    """Yield a problem for each id in the tables that names nothing.

    What the tables say of a player who was removed does no harm, nor a test of a dropped event.
    """
    warned = set()
    for it in references(static.tables, _TABLES):
        if static.knows(it) or it[:2] in warned or it.id in static.tables.without:
            continue
        message = f"There is no {it.what} {quote_text(it.id)}."
        if it.what == "nation":
            warned.add(it[:2])
            hint = did_you_mean(it.id, static.names) or " What the tables say of it is ignored."
            yield Problem(message + hint, "warning", it.path)
        else:
            known = static.events if it.what == "event" else static.places
            yield Problem(message + did_you_mean(it.id, known), path=it.path)


def _forces(static: StaticData, number: int, player: Player) -> Iterator[Problem]:
    if sum(sum(units.values()) for units in player.forces.values()) > MAX_UNITS // 2:
        message = f"{player.title} has more than {MAX_UNITS // 2:,} units."
        yield Problem(message, path=("players", number, "forces"))
    for zone, units in player.forces.items():
        path, place = ("players", number, "forces", zone), static.scenario.map.title_of(zone)
        for unit in (unit for unit, count in units.items() if count):
            if unit not in static.units or static.units[unit].is_works:
                yield Problem(f"There is no unit {quote_text(unit)}.", path=path, regions=(zone,))
            elif not (
                zone in static.waters or static.coasts.get(zone)
                if static.units[unit].is_ship
                else zone in static.land
            ):
                message = (
                    f"{player.title} cannot have {static.count_text(unit, units[unit])} in {place}."
                )
                yield Problem(message, path=path, regions=(zone,))


def _relations(static: StaticData) -> Iterator[Problem]:
    wars = {frozenset((war.attacker, war.defender)) for war in static.tables.wars}
    alliances: dict[frozenset[str], str] = {}
    for number, treaty in enumerate(static.tables.treaties):
        for pair in combinations(filter(static.names.__contains__, treaty.between), 2):
            both, key = f"{static.names[pair[0]]} and {static.the_nation(pair[1])}", frozenset(pair)
            path = (*_TABLES, "treaties", number)
            if key in wars:
                yield Problem(f"{both} cannot have a treaty while they are at war.", path=path)
            if treaty.kind in ALLIANCES and alliances.setdefault(key, treaty.kind) != treaty.kind:
                yield Problem(f"{both} cannot have both kinds of alliance.", path=path)


def _postings(board: Board) -> Iterator[Problem]:
    static = board.static
    for number, player in enumerate(static.scenario.players):
        for zone, units in player.forces.items():
            if (
                any(units.values())
                and board.holder(zone)
                and not board.is_friendly(zone, player.id)
            ):
                message = (
                    f"{player.title} has units in {static.the_zone(zone)}, which is not a friend's land. "
                    "They will withdraw in the first month."
                )
                yield Problem(message, "warning", ("players", number, "forces", zone), (zone,))
