"""Expands a scenario's tables to hold every standard row in full, and condenses them again."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, get_args

from msgspec.structs import replace

from marchland.engine.interface.settings import settings_of
from marchland.record_types import Record
from marchland.rulesets.great_war.tables import rows, standard_rows
from marchland.rulesets.great_war.tables.model import Tables, merge_rows
from marchland.rulesets.great_war.tables.nation_data import NationData
from marchland.rulesets.great_war.tables.standard_events import EVENTS
from marchland.rulesets.great_war.tables.standard_technologies import TECHNOLOGIES
from marchland.rulesets.great_war.tables.standard_units import UNITS


class RowTable(NamedTuple):
    """Describes one table of rows.

    `names` is what a reference to a row is called. Only an optional table can lose a standard row.
    """

    standard: Mapping[Any, Any]
    row: type[Record]
    names: str = ""
    is_optional: bool = False


ROW_TABLES = {
    "units": RowTable(UNITS, rows.UnitType, "unit", is_optional=True),
    "technologies": RowTable(TECHNOLOGIES, rows.Technology, "technology", is_optional=True),
    "events": RowTable(EVENTS, rows.RandomEvent, "event", is_optional=True),
    "terrain": RowTable(standard_rows.TERRAIN, rows.Terrain),
    "weather": RowTable(standard_rows.WEATHER, rows.Weather, "weather"),
    "climates": RowTable(standard_rows.CLIMATES, rows.Climate),
    "bands": RowTable(standard_rows.BANDS, rows.Band),
    "market": RowTable(standard_rows.MARKET, rows.Market),
}
STANDARD_GOALS = {goal.id: goal for goal in standard_rows.COMMON_GOALS}
_OPTIONAL = (*UNITS, *TECHNOLOGIES, *EVENTS, *STANDARD_GOALS)


def field_hints(record: type[Record]) -> dict[str, Any]:
    return {name: it.hint for name, it in settings_of(record).items()}


def expand_tables(tables: Tables, nations: Iterable[str] = ()) -> Tables:
    """Return the tables with whole rows. `without` keeps only the ids of the scenario's own goals."""
    whole: dict[str, Any] = {
        key: merge_rows(
            it.standard, getattr(tables, key), it.row(), tables.without * it.is_optional
        )
        for key, it in ROW_TABLES.items()
    }
    goals = STANDARD_GOALS | {goal.id: goal for goal in tables.common_goals}
    dropped = STANDARD_GOALS.keys() & tables.without
    return replace(
        tables,
        nations=tables.nations
        | {id_: NationData() for id_ in nations if id_ not in tables.nations},
        common_goals=tuple(goal for id_, goal in goals.items() if id_ not in dropped),
        without=tuple(id_ for id_ in tables.without if id_ not in _OPTIONAL),
        **whole,
    )


def condense_tables(whole: Tables) -> Tables:
    """Return only what differs from the standard, so that the file stays short."""
    goals = {goal.id for goal in whole.common_goals}
    gone = [id_ for id_ in STANDARD_GOALS if id_ not in goals]
    for key, table in ROW_TABLES.items():
        gone += (id_ for id_ in table.standard if id_ not in getattr(whole, key))
    without = tuple(dict.fromkeys((*gone, *whole.without)))
    changes: dict[str, Any] = {
        key: _changes(key, getattr(whole, key), without) for key in ROW_TABLES
    }
    return replace(
        whole,
        nations={id_: data for id_, data in whole.nations.items() if data != NationData()},
        common_goals=tuple(it for it in whole.common_goals if it != STANDARD_GOALS.get(it.id)),
        without=without,
        **changes,
    )


def _changes(key: str, whole: Mapping[str, Record], without: tuple[str, ...]) -> dict[str, Any]:
    table, change = ROW_TABLES[key], get_args(field_hints(Tables)[key])[1]
    changes = {}
    for id_, row in whole.items():
        usual = table.standard.get(id_) or table.row()
        # A unit and a technology may share an id. The one that stays must then be named.
        if row != usual or id_ not in table.standard or (table.is_optional and id_ in without):
            given = {name: getattr(row, name) for name in row.__struct_fields__}
            differing = {name: it for name, it in given.items() if it != getattr(usual, name)}
            changes[id_] = change(**differing)
    return changes
