"""Removes every reference to a nation, unit, technology, event or weather from the tables."""

from typing import Annotated, Any, get_args, get_origin

from msgspec.structs import replace

from marchland.engine.interface.settings import RefersTo
from marchland.engine.player_edits import remove_player
from marchland.engine.scenario import Scenario
from marchland.record_types import Record
from marchland.rulesets.great_war.tables.expand import condense_tables, expand_tables, field_hints
from marchland.rulesets.great_war.tables.model import Tables
from marchland.rulesets.great_war.tables.nation_data import Condition, Goal, TreatyData, WarData
from marchland.rulesets.great_war.tables.rows import RandomEvent
from marchland.rulesets.great_war.tables.standard_events import EVENTS

# Their `amount` is not a count of `nations`.
_MEASURED = ("standing", "outnumbers", "gained-zones")


def without_nation(scenario: Scenario, nation: str) -> Scenario:
    tables = condense_tables(remove_references(expand_tables(scenario.tables), "nation", nation))
    return replace(remove_player(scenario, nation), tables=tables)


def remove_references(whole: Tables, what: str, id_: str) -> Tables:
    """Return expanded tables with no reference to an id.

    Treaties, wars, goals and events that would mean something else without it go too.
    """

    def is_it(value: Any, hint: Any) -> bool:
        return (
            value == id_ and get_origin(hint) is Annotated and get_args(hint)[1] == RefersTo(what)
        )

    def strip(value: Any, hint: Any) -> Any:
        parts = get_args(hint)
        match value:
            # Standard events name nations that a scenario need not have.
            case RandomEvent() if what == "nation" and value in EVENTS.values():
                return value
            case Record():
                hints = field_hints(type(value))
                fields = {name: strip(getattr(value, name), it) for name, it in hints.items()}
                return if_still_meant(value, replace(value, **fields))
            case dict():
                kept = {k: strip(it, parts[1]) for k, it in value.items() if not is_it(k, parts[0])}
                return {key: it for key, it in kept.items() if it is not None}
            case tuple():
                items = (strip(it, parts[0]) for it in value if not is_it(it, parts[0]))
                return tuple(it for it in items if it is not None)
        return "" if is_it(value, hint) else value

    def if_still_meant(old: Any, new: Record) -> Any:
        if new == old:
            return old
        emptied = {
            name for name in field_hints(type(new)) if getattr(old, name) and not getattr(new, name)
        }
        match new:
            case Condition() if not emptied and new.test not in _MEASURED and new.nations:
                return replace(new, amount=min(new.amount, len(new.nations)))
            case Condition() | WarData():
                return None if emptied else new
            case TreatyData():
                return new if len(new.between) > 1 else None
            case Goal() | RandomEvent():
                asked = (*old.when, *getattr(old, "needs", ()))
                # Nothing is true of what is gone, so a test that had to fail now always does.
                is_hopeless = any(not it.unless and not strip(it, Condition) for it in asked)
                return None if is_hopeless or emptied & {"needs", "nations", "others"} else new
        return new

    stripped: Tables = strip(whole, Tables)
    return stripped
