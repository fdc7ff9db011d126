"""A scenario's regions as rows of text, to and from a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from marchland.engine import player_edits
from marchland.engine.map_changes import set_region_kind
from marchland.engine.scenario import Scenario
from marchland.files.spreadsheet.number_columns import (
    ExactNumber,
    read_column,
    values_by_decimal_mark,
)
from marchland.mapping.edits.region_edits import change_regions
from marchland.mapping.edits.zone_sets import LONGEST_SET_NAME, zone_sets_of
from marchland.mapping.edits.zones import find_or_add_zone
from marchland.mapping.model import MAX_POINTS, Map, Region
from marchland.mapping.region_numbers import folded_name, number_names, standard_name
from marchland.problems import EditError
from marchland.text import did_you_mean, join_words, quote_text


class RegionColumn(NamedTuple):
    """A column. `field` is one of a region's own, or "numbers" for the named number `title`."""

    title: str
    field: str

    @property
    def is_editable(self) -> bool:
        return self.field not in ("id", "neighbours", "area")


class RegionCell(NamedTuple):
    region: str
    column: RegionColumn
    text: str


class UnclearNumbersError(EditError):
    """A column that can be read once its decimal mark is known."""


_OWN = [
    RegionColumn(name.capitalize(), name)
    for name in ("name", "kind", "points", "terrain", "zones", "owner")
]
_DERIVED = [RegionColumn(name.capitalize(), name) for name in ("neighbours", "area", "id")]
_SET_PREFIX = "Zones: "
_NUMERIC = ("points", "numbers")
# What a spreadsheet would run as a formula, or what begins with the mark that prevents that.
_NEEDS_GUARD = re.compile(r"'*\s*[=+\-@]")


def region_columns(scenario: Scenario, more_numbers: Iterable[str] = ()) -> list[RegionColumn]:
    names = dict.fromkeys([*number_names(scenario.map), *more_numbers])
    sets = [RegionColumn(_SET_PREFIX + it, "zones") for it in zone_sets_of(scenario.map) if it]
    return [*_OWN, *sets, *(RegionColumn(name, "numbers") for name in names), *_DERIVED]


def _new_column(title: str) -> RegionColumn:
    """Return the column of a heading that the map lacks: a zone set, or else a named number."""
    word, colon, name = title.partition(":")
    if colon and word.strip().casefold() == "zones" and (name := name.strip()):
        return RegionColumn(_SET_PREFIX + name[:LONGEST_SET_NAME], "zones")
    return RegionColumn(standard_name(title), "numbers")


def _set_of(column: RegionColumn) -> str:
    """Return the zone set that a column of zones shows."""
    return column.title.partition(_SET_PREFIX)[2]


def cell_value(scenario: Scenario, region: Region, column: RegionColumn) -> str | float:
    match column.field:
        case "numbers":
            return region.numbers.get(column.title, "")
        case "zones":
            name = _set_of(column)
            titles = {it.id: it.title for it in scenario.map.zones if it.set == name}
            return ", ".join(titles[id_] for id_ in region.zones if id_ in titles)
        case "owner":
            return owner.title if (owner := scenario.owners.get(region.id)) else ""
        case "neighbours":
            return len(scenario.map.neighbours[region.id])
        case "area":
            return round(region.shape.area, 2 if region.shape.area < 100 else None)
    value: str | float = getattr(region, column.field)
    return value


def cell_text(value: str | float) -> str:
    return value if isinstance(value, str) else repr(value).removesuffix(".0")


def typed_text(text: str) -> str:
    """Return what was typed in a cell. A number in the form that the table shows is never in doubt."""
    text = text.strip()
    return (
        ExactNumber(text) if text in map(cell_text, values_by_decimal_mark(text).values()) else text
    )


def escape_formula(value: str | float) -> str:
    """Return a cell's text, with an apostrophe in front if a spreadsheet would run it."""
    return f"'{value}" if isinstance(value, str) and _NEEDS_GUARD.match(value) else cell_text(value)


def to_clipboard(rows: Iterable[Sequence[str | float]]) -> str:
    """Return the rows as tab-separated text."""
    out = io.StringIO()
    csv.writer(out, delimiter="\t", lineterminator="\n").writerows(
        map(escape_formula, row) for row in rows
    )
    return out.getvalue()


def from_clipboard(text: str, columns: Sequence[RegionColumn]) -> list[list[str]]:
    """Split pasted text into cells: at tabs, or at commas or semicolons if a heading shows that."""
    text = text.lstrip("\ufeff")
    try:
        for delimiter in "\t" if "\t" in text else ",;\t":
            rows = list(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter))
            rows = [[cell.strip() for cell in row] or [""] for row in rows]
            if _heading_at(rows, columns) is not None:
                break
    except csv.Error as error:
        raise EditError(f"The clipboard does not hold a table ({error}).") from None
    return [[c[1:] if c[:1] == "'" and _NEEDS_GUARD.match(c) else c for c in row] for row in rows]


def _heading_at(rows: Sequence[Sequence[str]], columns: Sequence[RegionColumn]) -> int | None:
    """Return the first of the top rows that names the regions' column and another."""
    titles = {column.title.casefold() for column in columns}
    for number, row in enumerate(rows[:5]):
        cells = {cell.casefold() for cell in row if cell}
        if cells & {"id", "name"} and len(cells) > 1 and (number == 0 or len(cells & titles) > 1):
            return number
    return None


def cells_by_heading(scenario: Scenario, rows: Sequence[Sequence[str]]) -> list[RegionCell] | None:
    """Return the cells of rows under a heading, for regions named by id or else by name.

    A heading that is not known makes a named number, spelt as a game reads it if one does.
    None if the rows have no heading.
    """
    known = region_columns(scenario)
    if (top := _heading_at(rows, known)) is None:
        return None
    by_title = {folded_name(column.title): column for column in reversed(known)}
    # A file may have given a map both `Oil` and `oil`.
    exact = {column.title: column for column in known if column.field == "numbers"}
    columns = [by_title.setdefault(folded_name(title), _new_column(title)) for title in rows[top]]
    columns = [
        exact.get(title, column) if column.field == "numbers" else column
        for title, column in zip(rows[top], columns, strict=True)
    ]
    key = next(columns.index(c) for c in (by_title["id"], by_title["name"]) if c in columns)
    regions: dict[str, list[str]] = {}
    for region in scenario.map.regions:
        regions.setdefault(
            region.id if columns[key].field == "id" else region.title.casefold(), []
        ).append(region.id)
    cells = []
    for number, row in enumerate(rows[top + 1 :], top + 2):
        if not any(row):
            continue
        name = row[key] if key < len(row) else ""
        found = regions.get(name if columns[key].field == "id" else name.casefold(), [])
        if len(found) != 1:
            cause = "Several regions are called" if found else "There is no region"
            hint = " Paste the Id column too." if found else did_you_mean(name, regions)
            raise EditError(f"Row {number}: {cause} {quote_text(name)}.{hint}")
        cells += [
            RegionCell(found[0], column, text)
            for index, (column, text) in enumerate(zip(columns, row, strict=False))
            if index != key and column.title
        ]
    return cells


def with_cells(scenario: Scenario, cells: Iterable[RegionCell], decimal_mark: str = "") -> Scenario:
    """Set all of the cells or, with `EditError` naming the first bad one, none.

    Derived columns are skipped. `decimal_mark` is for columns of numbers that do not show theirs.
    """
    before, changes = scenario, dict[str, dict[str, Any]]()
    cells = _with_exact_numbers(scenario, list(cells), decimal_mark)
    # Kinds go first: a change of kind clears points and owner, which the same paste may then set.
    for region, column, text in sorted(cells, key=lambda cell: cell.column.field != "kind"):
        old = before.map.by_id[region]
        if not column.is_editable or text == cell_text(cell_value(before, old, column)):
            continue
        try:
            scenario = _with_cell(
                scenario,
                before.map,
                RegionCell(region, column, text),
                changes.setdefault(region, {}),
            )
        except EditError as error:
            raise EditError(f"{column.title} of {old.title}: {error}") from None
    owners = {id_: fields.pop("owner") for id_, fields in changes.items() if "owner" in fields}
    scenario = player_edits.with_owners(scenario, owners) if owners else scenario
    return scenario.after(change_regions(scenario.map, changes))


def _with_exact_numbers(
    scenario: Scenario, cells: list[RegionCell], decimal_mark: str
) -> list[RegionCell]:
    """Return the cells with every number rewritten as the table shows it, column by column."""
    exact: dict[RegionCell, RegionCell] = {}
    for column in dict.fromkeys(it.column for it in cells if it.column.field in _NUMERIC):
        own = [cell for cell in cells if cell.column == column]
        numbers = read_column([cell.text for cell in own], decimal_mark)
        # A cell that comes back as the table wrote it shows that the point is the decimal mark.
        if numbers.ambiguity and any(_is_unchanged_fraction(scenario, cell) for cell in own):
            numbers = read_column([*(cell.text for cell in own), "0.5"])
        if numbers.ambiguity:
            raise UnclearNumbersError(f"{column.title}: {numbers.ambiguity}")
        for cell, value in zip(own, numbers.values, strict=False):
            if value is not None:
                exact[cell] = cell._replace(text=ExactNumber(cell_text(value)))
    return [exact.get(cell, cell) for cell in cells]


def _is_unchanged_fraction(scenario: Scenario, cell: RegionCell) -> bool:
    shown = cell_text(cell_value(scenario, scenario.map.by_id[cell.region], cell.column))
    return "." in shown and cell.text == shown


def _number(text: str) -> float:
    if not isinstance(text, ExactNumber):
        raise EditError(f"{quote_text(text)} is not a number.")
    return float(text)


def _with_cell(
    scenario: Scenario, before: Map, cell: RegionCell, fields: dict[str, Any]
) -> Scenario:
    """Apply one cell. Most are only noted in `fields`, so a paste copies map and players once."""
    region, column, text = cell
    match column.field:
        case "kind":
            if text.casefold() not in ("land", "sea", "impassable"):
                raise EditError(f"write land, sea or impassable, not {quote_text(text)}.")
            return set_region_kind(scenario, [region], text.casefold())
        case "owner":
            fields["owner"] = _owner_named(scenario, region, text)
        case "zones":
            map_, own, zones = scenario.map, _set_of(column), []
            old = fields.get("zones", before.by_id[region].zones)
            for name in filter(None, map(str.strip, re.split("[,;]", text))):
                map_, zone = find_or_add_zone(map_, name, own, in_any_set=not own)
                zones.append(zone)
            sets = {own, *(zone.set for zone in zones)}
            replaced = {zone.id for zone in map_.zones if zone.set in sets}
            kept = (id_ for id_ in old if id_ not in replaced)
            fields["zones"] = tuple(dict.fromkeys([*kept, *(zone.id for zone in zones)]))
            return replace(scenario, map=map_)
        case "points":
            points = _number(text) if text else 0.0
            if not points.is_integer() or not 0 <= points <= MAX_POINTS:
                raise EditError(
                    f"write a whole number from 0 to {MAX_POINTS}, not {quote_text(text)}."
                )
            fields["points"] = int(points)
        case "numbers":
            numbers = fields.setdefault("numbers", dict(scenario.map.by_id[region].numbers))
            if text:
                numbers[column.title] = _number(text)
            else:
                numbers.pop(column.title, None)
        case _:
            fields[column.field] = text
    return scenario


def _owner_named(scenario: Scenario, region: str, name: str) -> str:
    """Return the id of the player who is to own the region, or "" for nobody."""
    if not name:
        return ""
    for player in scenario.players:
        if name.casefold() in (player.title.casefold(), player.id.casefold()):
            if scenario.map.by_id[region].kind != "land":
                raise EditError("only land has an owner.")
            return player.id
    players = join_words([player.title for player in scenario.players], "or")
    raise EditError(
        f"there is no player {quote_text(name)}. "
        + (f"Use {players}." if players else "Add one first.")
    )
