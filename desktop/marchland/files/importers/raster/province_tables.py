"""Reads what a Paradox game keeps beside its province picture: names, seas and crossings."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

from marchland.files.importers.feature_collector import first_few
from marchland.mapping.model import Kind
from marchland.problems import MarchlandError

DEFINITIONS, SETTINGS = "definition.csv", "default.map"

# The lists of `default.map`, in the words of the several games.
_KINDS: dict[str, Kind] = {
    **dict.fromkeys(("sea_starts", "sea_zones", "lakes", "river_provinces", "major_rivers"), "sea"),
    **dict.fromkeys(("impassable_mountains", "impassable_terrain", "wasteland"), "impassable"),
    "impassable_seas": "sea",
}
_LIST = re.compile(r"\b(\w{1,40})\s*=\s*(RANGE|LIST)?\s*\{([^{}]*)\}", re.IGNORECASE)
_SETTING = re.compile(r'^[ \t]*(\w{1,40})[ \t]*=[ \t]*"?([^"{\n]*)', re.MULTILINE)
_NUMBER = re.compile(r"\d{1,9}(?:\.\d{0,20})?(?:[eE]\+?0?\d)?")
_MOST_LISTS = 5000


class Province(NamedTuple):
    number: int
    name: str
    kind: Kind
    terrain: str = ""
    continent: str = ""


class ProvinceTables(NamedTuple):
    """`provinces` are by colour, as 0xRRGGBB. `crossings` and `barriers` are pairs of their numbers."""

    provinces: dict[int, Province]
    crossings: list[tuple[int, int]]
    barriers: list[tuple[int, int]]
    wraps: bool
    notes: list[str]


def read_settings(text: str) -> dict[str, str]:
    """Return the single values of a `default.map`, such as the names of its files."""
    return {key: value.strip() for key, value in _SETTING.findall(_without_comments(text))}


def read_province_tables(text_of: Callable[[str], str]) -> ProvinceTables:
    """Read the tables. `text_of` gives a file's text by its name, or "" if there is none."""
    default = text_of(SETTINGS)
    settings, notes = read_settings(default), list[str]()
    definitions = text_of(settings.get("definitions", "")) or text_of(DEFINITIONS)
    provinces = _provinces(definitions, notes)
    by_number = {province.number: colour for colour, province in provinces.items()}
    for kind, numbers in _listed(default):
        for number in by_number.keys() & numbers if len(numbers) < len(by_number) else by_number:
            if number in numbers:
                provinces[by_number[number]] = provinces[by_number[number]]._replace(kind=kind)
    crossings, barriers = list[tuple[int, int]](), list[tuple[int, int]]()
    faulty = []
    for line, row in _rows(text_of(settings.get("adjacencies", "")) or text_of("adjacencies.csv")):
        if len(ends := _numbers(row[:2])) == 2:
            is_barred = len(row) > 2 and row[2].lower() == "impassable"
            (barriers if is_barred else crossings).append((ends[0], ends[1]))
        # The first line is a heading, and the last is all -1.
        elif line > 1 and not row[0].startswith("-1"):
            faulty.append(str(line))
    if faulty:
        notes.append(f"Left out adjacencies that lack two provinces, on lines {first_few(faulty)}.")
    return ProvinceTables(provinces, crossings, barriers, settings.get("wrap_x") == "yes", notes)


def _without_comments(text: str) -> str:
    return re.sub("#.*", "", text)


def _rows(text: str) -> Iterator[tuple[int, list[str]]]:
    """Yield the line number and cells of each row that is no comment."""
    delimiter = max(";,\t", key=text.count)
    for number, line in enumerate(text.split("\n"), 1):
        try:
            row = [cell.strip() for cell in next(csv.reader([line], delimiter=delimiter))]
        except csv.Error:
            raise MarchlandError(f"Line {number} of one of its tables is damaged.") from None
        if any(row) and not row[0].startswith("#"):
            yield number, row


def _numbers(cells: list[str]) -> list[int]:
    numbers = (float(cell) for cell in cells if _NUMBER.fullmatch(cell))
    return [int(number) for number in numbers if number.is_integer()]


def _provinces(text: str, notes: list[str]) -> dict[int, Province]:
    provinces: dict[int, Province] = {}
    faulty, repeated = [], []
    for line, row in _rows(text):
        numbers = _numbers(row[:4])
        if len(numbers) < 4 or max(numbers[1:]) > 255:
            # A heading has no number, and the games keep spare colours in rows without one.
            faulty += [str(line)] * bool(_numbers(row[:1]))
            continue
        number, colour = numbers[0], int.from_bytes(numbers[1:])
        name, _, terrain, continent = (*row[4:], "", "", "", "")[:4]
        if colour in provinces:
            repeated.append(str(line))
        elif name in ("land", "sea", "lake") and terrain:
            # Hearts of Iron has a province's kind where the other games have its name.
            kind: Kind = "land" if name == "land" else "sea"
            said = (terrain, continent) if kind == "land" else ()
            provinces[colour] = Province(number, "", kind, *said)
        elif number or colour:
            provinces[colour] = Province(number, name.replace("_", " "), "land")
    # Makers who keep their names elsewhere fill the column with "x" or one other word.
    counts = Counter(province.name for province in provinces.values())
    fillers = {"x"} | {name for name, count in counts.items() if count > max(2, len(provinces) / 2)}
    for colour, province in provinces.items():
        if province.name in fillers:
            provinces[colour] = province._replace(name="")
    for lines, fault in ((faulty, "no colour"), (repeated, "an earlier line’s colour")):
        if lines:
            notes.append(f"Left out lines of {DEFINITIONS} that have {fault}: {first_few(lines)}.")
    return provinces


def _listed(text: str) -> Iterator[tuple[Kind, range | set[int]]]:
    """Yield each list of seas or wastes in a `default.map`."""
    for key, form, content in _LIST.findall(_without_comments(text))[:_MOST_LISTS]:
        if key in _KINDS:
            numbers = _numbers(content.split())
            # Crusader Kings II gives its sea zones as ranges without saying so.
            is_range = form.upper() == "RANGE" or (key == "sea_zones" and not form)
            if is_range and len(numbers) == 2:
                yield _KINDS[key], range(numbers[0], numbers[1] + 1)
            else:
                yield _KINDS[key], set(numbers)
