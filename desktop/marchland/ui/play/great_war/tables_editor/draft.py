"""The working copy of a scenario's tables, addressed by key path."""

import dataclasses
from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec.structs import replace

from marchland.engine.interface.settings import Setting, settings_of
from marchland.engine.player_edits import remove_unit_type
from marchland.engine.scenario import Scenario
from marchland.problems import KeyPath, Problem
from marchland.record_types import Record
from marchland.render.styles.symbol_names import suggested_symbol
from marchland.render.styles.symbols import unit_symbols
from marchland.rulesets.great_war.setup.scenario_check import check_scenario, table_problems
from marchland.rulesets.great_war.setup.scenario_warnings import table_warnings
from marchland.rulesets.great_war.tables.expand import (
    ROW_TABLES,
    STANDARD_GOALS,
    condense_tables,
    expand_tables,
)
from marchland.rulesets.great_war.tables.model import Tables
from marchland.rulesets.great_war.tables.nation_data import (
    Goal,
    LeaderData,
    NationData,
    Passage,
    TreatyData,
    WarData,
)
from marchland.rulesets.great_war.tables.remove_references import remove_references
from marchland.text import slug, unique_id

_STANDARD = expand_tables(Tables())


def _step(value: Any, key: str | int) -> Any:
    if isinstance(value, Record):
        return getattr(value, str(key), None)
    if isinstance(value, tuple):
        return value[key] if isinstance(key, int) and key < len(value) else None
    return value.get(key) if isinstance(value, dict) else None


def _with(value: Any, path: KeyPath, new: Any) -> Any:
    if not path:
        return new
    key: Any = path[0]
    inner = _with(_step(value, key), path[1:], new)
    if isinstance(value, Record):
        return replace(value, **{key: inner})
    return (
        value | {key: inner}
        if isinstance(value, dict)
        else (*value[:key], inner, *value[key + 1 :])
    )


class TablesDraft:
    """The tables with every standard row filled in, with undo and checks."""

    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.tables = self._first = expand_tables(scenario.tables, scenario.by_id)
        self._past: list[tuple[Tables, KeyPath]] = []
        self._run: KeyPath | None = None

    @property
    def is_changed(self) -> bool:
        return self.tables != self._first

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    def at(self, path: KeyPath) -> Any:
        """Return the value at a path, or None if there is none."""
        value: Any = self.tables
        for key in path:
            value = _step(value, key)
        return value

    def standard(self, path: KeyPath) -> Any:
        """Return the standard value at a path, or None where only a scenario can give one."""
        value: Any = _STANDARD
        match path:
            case ("nations", _, str(field)):
                usual = getattr(NationData(), field)
                return usual if usual or isinstance(usual, int) else None
            case ("nations" | "treaties" | "wars" | "passages" | "without", *_):
                return None
            case ("common_goals", int(), *rest):
                value, path = STANDARD_GOALS.get(self.at(path[:2]).id), tuple(rest)
        for key in path:
            value = _step(value, key)
        return value

    def differs(self, path: KeyPath) -> bool:
        usual = self.standard(path)
        return usual is not None and usual != self.at(path)

    def put(self, path: KeyPath, value: Any, *, is_typed: bool = False) -> None:
        """Set the value at a path. Successive typing into one field undoes as one step."""
        if value != self.at(path):
            if not (is_typed and self._run == path):
                self._past.append((self.tables, path))
            self.tables, self._run = _with(self.tables, path, value), path if is_typed else None

    def undo(self) -> KeyPath:
        """Undo the last change, and return its path."""
        (self.tables, path), self._run = self._past.pop(), None
        return path

    def keys(self, path: KeyPath) -> list[Any]:
        """Return the keys of a table's rows. Seats come before minors."""
        rows = self.at(path)
        if path == ("nations",):
            minors = sorted(
                (it for it in self.scenario.players if it.minor), key=lambda it: it.title
            )
            players = (player.id for player in (*self.scenario.seats, *minors))
            return list(dict.fromkeys((*players, *rows)))
        return list(rows if isinstance(rows, dict) else range(len(rows)))

    def row_type(self, path: KeyPath) -> Any:
        return self.setting(path).type

    def setting(self, path: KeyPath) -> Setting:
        """Return the declaration of the field at a path."""
        holder: Record = self.at(path[:-1])
        return settings_of(type(holder))[str(path[-1])]

    def _suggested_symbol(self, name: str) -> str:
        """Return the symbol that a new unit's name suggests, unless another unit has it."""
        taken = {unit.symbol or id_ for id_, unit in self.tables.units.items()}
        return suggested_symbol(name, set(unit_symbols()) - taken)

    def add(self, path: KeyPath, name: str = "", like: Any = None) -> KeyPath:
        """Append a new row, or a copy of `like`, to a table and return its path."""
        rows, row = self.at(path), like or self._blank(self.row_type(path))
        if isinstance(rows, dict):
            id_ = self._id_for(str(path[0]), name)
            titled = (it for it in ("name", "headline") if hasattr(row, it))
            if path == ("units",) and (symbol := self._suggested_symbol(name)):
                row = replace(row, symbol=symbol)
            self.put(path, rows | {id_: replace(row, **dict.fromkeys(titled, name))})
            return (*path, id_)
        if isinstance(row, Goal):
            own = (goal for it in self.tables.nations.values() for goal in it.goals)
            rivals = own if path == ("common_goals",) else self.tables.common_goals
            taken = {*STANDARD_GOALS, *self.tables.without, *(it.id for it in (*rows, *rivals))}
            row = replace(row, id=unique_id(row.id, taken))
        elif isinstance(row, LeaderData):
            nation = self.at(path[:-1])
            names = {it.name for it in (*nation.leaders, *nation.later_leaders)}
            row = replace(row, name=unique_id(row.name, names, " "))
        self.put(path, (*rows, row))
        return (*path, len(rows))

    def _blank(self, kind: Any) -> Any:
        first, second, *_ = *self.scenario.by_id, "", ""
        seas = [*(it.id for it in self.scenario.map.regions if it.kind == "sea"), "", ""]
        return {
            Goal: Goal(id="goal", text="A new goal"),
            LeaderData: LeaderData(name="New leader"),
            TreatyData: TreatyData(kind="defensive-alliance", between=()),
            WarData: WarData(attacker=first, defender=second),
            Passage: Passage(between=(seas[0], seas[1])),
        }.get(kind) or kind()

    def _id_for(self, key: str, name: str) -> str:
        """Return an unused id for a row. The map names terrain by word, and climate by zone id."""
        id_ = name.casefold() if key == "terrain" else slug(name, "new")
        if key == "climates":
            zones = {zone.title.casefold(): zone.id for zone in self.scenario.map.zones}
            id_ = zones.get(name.casefold(), id_)
        return unique_id(id_, {*self.at((key,)), *ROW_TABLES[key].standard, *self.tables.without})

    def may_remove(self, path: KeyPath) -> bool:
        if path[:-1] == ("nations",):
            return path[1] not in self.scenario.by_id
        table = ROW_TABLES.get(str(path[0]))
        return not table or table.is_optional or path[1] not in table.standard

    def remove(self, path: KeyPath) -> None:
        """Remove a row and every reference to it."""
        rows, key = self.at(path[:-1]), path[-1]
        if isinstance(key, int):
            self.put(path[:-1], rows[:key] + rows[key + 1 :])
            return
        self.put(path[:-1], {id_: row for id_, row in rows.items() if id_ != key})
        what = "nation" if path[0] == "nations" else ROW_TABLES[str(path[0])].names
        self.tables = remove_references(self.tables, what, key)

    def left_out(self, path: KeyPath) -> dict[str, Any]:
        """Return the standard rows that have been removed from a table."""
        if path == ("common_goals",):
            kept = {goal.id for goal in self.tables.common_goals}
            return {id_: goal for id_, goal in STANDARD_GOALS.items() if id_ not in kept}
        usual = self.standard(path) or {}
        return {id_: row for id_, row in usual.items() if id_ not in self.at(path)}

    def bring_back(self, path: KeyPath, id_: str) -> None:
        rows, row = self.at(path), self.left_out(path)[id_]
        self.put(path, rows | {id_: row} if isinstance(rows, dict) else (*rows, row))

    def result(self) -> Scenario:
        """Return the scenario with the edited tables, less placed units whose type is gone."""
        scenario = self.scenario
        if not self.is_changed:
            return scenario
        for unit in self._first.units.keys() - self.tables.units.keys():
            scenario = remove_unit_type(scenario, unit)
        return replace(scenario, tables=condense_tables(self.tables))

    def blockers(self) -> list[Problem]:
        """Return the problems with which the saved file would not open again."""
        tables = condense_tables(self.tables)
        found = [*self._nameless(), *map(self._located, table_problems(tables))]
        if not found:
            try:
                msgspec.convert(msgspec.to_builtins(tables), Tables)
            except msgspec.ValidationError as error:
                found.append(Problem(f"A value cannot be saved: {error}", path=("tables",)))
        return found

    def problems(self) -> list[Problem]:
        """Return the blockers, or else the errors and warnings that this dialog can cure."""
        if found := self.blockers():
            return found
        scenario = self.result()
        return [
            self._located(it)
            for it in (*check_scenario(scenario), *table_warnings(scenario.tables))
            if it.path[:1] == ("tables",) or (it.severity == "error" and "forces" in it.path)
        ]

    def _located(self, problem: Problem) -> Problem:
        """Return a problem with its path in the draft. A file omits the standard common goals."""
        match problem.path:
            case ("tables", "common_goals", int(number), *rest):
                saved = self.result().tables.common_goals[number]
                at = (
                    self.tables.common_goals.index(saved)
                    if saved in self.tables.common_goals
                    else 0
                )
                return dataclasses.replace(problem, path=("tables", "common_goals", at, *rest))
        return problem

    def _nameless(self) -> Iterator[Problem]:
        lists: list[KeyPath] = [("common_goals",)]
        for nation in self.tables.nations:
            lists += (("nations", nation, key) for key in ("goals", "leaders", "later_leaders"))
        for path in lists:
            for number, row in enumerate(self.at(path)):
                key = "id" if isinstance(row, Goal) else "name"
                if not getattr(row, key).strip():
                    yield Problem("It needs a name.", path=("tables", *path, number, key))
