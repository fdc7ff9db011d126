"""Reads a map of Domination: a `.map` file, a picture of its countries' numbers, and its art."""

import re
from collections import defaultdict
from collections.abc import Iterator
from posixpath import basename, dirname
from typing import NamedTuple

import numpy as np

from marchland.files.importers.archive import FileArchive
from marchland.files.importers.feature_collector import first_few
from marchland.files.importers.field_mapping import number_duplicates
from marchland.files.importers.raster.exact_labels import close_gutters, without_strays
from marchland.files.importers.raster.pixel_operations import (
    Labels,
    Picture,
    label_boxes,
    label_sizes,
)
from marchland.files.importers.raster.printed_names import has_printed_names
from marchland.files.importers.raster.vectorise import vectorise
from marchland.files.importers.source import (
    DecodePicture,
    ImportSource,
    SourceFeature,
    SourcePicture,
    SourceZone,
)
from marchland.files.text_decoding import decode_text
from marchland.mapping.model import MAX_POINTS
from marchland.problems import MarchlandError, Problem, ProblemsError
from marchland.text import pluralise, quote_text

# Grey 255 is no country.
_MOST_COUNTRIES = 254
_MOST_PIXELS = 30_000_000
_STAND_IN_RADIUS = 8
# Java's named colours, which the files use.
_COLOURS = {
    "black": "#000000", "blue": "#0000ff", "cyan": "#00ffff", "darkgray": "#404040",
    "gray": "#808080", "green": "#00ff00", "lightgray": "#c0c0c0", "magenta": "#ff00ff",
    "orange": "#ffc800", "pink": "#ffafaf", "red": "#ff0000", "white": "#ffffff",
    "yellow": "#ffff00",
}  # fmt: skip
_INTEGER = r"([-+]?[0-9]{1,9})"
_CONTINENT = re.compile(rf"(.+?) {_INTEGER}(?: (\S+))?")
_COUNTRY = re.compile(rf"{_INTEGER} (.+?) {_INTEGER}(?: {_INTEGER} {_INTEGER})?")
_BORDERS = re.compile(rf"{_INTEGER}(?: {_INTEGER})*")
_LONGEST_LINE, _MOST_LINES = 2000, 20_000


class _Line(NamedTuple):
    number: int
    text: str


class _Country(NamedTuple):
    name: str
    continent: int
    at: tuple[int, int] | None


def is_domination(data: bytes) -> bool:
    return bool(re.search(rb"(?i)\[countries\]", data.replace(b"\0", b"")))


def read_domination(
    data: bytes, archive: FileArchive, name: str, decode_picture: DecodePicture, title: str
) -> ImportSource:
    """Read the `.map` file that is called `name` in `archive`, which holds its pictures."""
    sections = _sections(decode_text(data))
    notes: list[str] = []
    continents = _continents(sections["continents"], notes)
    countries = _countries(sections["countries"], len(continents))
    neighbours = _neighbours(sections["borders"], countries, notes)
    files = _settings(sections["files"])
    if "map" not in files:
        raise MarchlandError("Its [files] name no “map”, which is the picture of its countries.")
    if not (numbers := _file(archive, name, files["map"])):
        raise MarchlandError(
            f"Its countries’ shapes are in {quote_text(files['map'])}, which is not beside it."
        )
    labels = _labels(decode_picture(numbers), countries, notes)
    pairs = {(number, other) for number in countries for other in neighbours[number]}
    shapes = vectorise(close_gutters(labels, pairs))
    if shapeless := [each.name for number, each in countries.items() if number not in shapes]:
        notes.append(f"Left out countries that are not in the picture: {first_few(shapeless)}.")
    art, has_names = _art(_file(archive, name, files.get("pic", "")), decode_picture, labels)
    position = {number: index for index, number in enumerate(shapes)}
    features = [
        SourceFeature(
            shape,
            {"name": countries[number].name}
            | ({"zone": continents[at - 1][0]} if (at := countries[number].continent) else {}),
            label=countries[number].at if has_names else None,
            neighbours=sorted(position[each] for each in neighbours[number] if each in position),
        )
        for number, shape in shapes.items()
    ]
    if not art and "pic" in files:
        notes.append(f"Its art, {quote_text(files['pic'])}, is missing or damaged.")
    height, width = labels.shape
    return ImportSource(
        _settings(sections[""]).get("name", title),
        features,
        "y-down",
        tolerance=0,
        seam=_seam(labels, {pair for pair in pairs if set(pair) <= shapes.keys()}),
        notes=notes,
        zones=dict(continents),
        original=art or SourcePicture(numbers, (0, 0, width, height)),
        art=art,
        art_is_board=art is not None,
        art_has_names=has_names,
    )


def _sections(text: str) -> defaultdict[str, list[_Line]]:
    """Return the lines under each heading, without comments. Those above the first are under ""."""
    if text.count("\n") > _MOST_LINES:
        raise MarchlandError(f"It has more than {_MOST_LINES:,} lines.")
    sections: defaultdict[str, list[_Line]] = defaultdict(list)
    heading = ""
    for number, raw in enumerate(text.split("\n"), 1):
        line = " ".join(raw.split())
        if line.startswith("[") and "]" in line:
            heading = line[1 : line.index("]")].strip().lower()
        elif line and not line.startswith(";"):
            sections[heading].append(_Line(number, line))
    return sections


def _settings(lines: list[_Line]) -> dict[str, str]:
    parts = (line.text.partition(" ") for line in lines)
    return {key.lower(): value for key, _, value in parts if value}


def _refusal(line: _Line, message: str) -> ProblemsError:
    return ProblemsError([Problem(message, line=line.number)])


def _matches(
    lines: list[_Line], pattern: re.Pattern[str], form: str
) -> Iterator[tuple[_Line, re.Match[str]]]:
    for line in lines:
        text = line.text.partition(" ;")[0]
        if len(text) > _LONGEST_LINE or not (match := pattern.fullmatch(text)):
            raise _refusal(line, f"{quote_text(line.text[:60])} should be {form}.")
        yield line, match


def _spaced(names: list[str]) -> list[str]:
    """Return the names with their spaces, which a file spells as underscores or else as hyphens."""
    space = "_" if any("_" in name or " " in name for name in names) else "-"
    return [name.replace(space, " ").strip() or name for name in names]


def _continents(lines: list[_Line], notes: list[str]) -> list[tuple[str, SourceZone]]:
    rows = [row for _, row in _matches(lines, _CONTINENT, "a continent’s name, bonus and colour")]
    names = number_duplicates(_spaced([row[1] for row in rows]), " ")
    bonuses = [min(max(int(row[2]), 0), MAX_POINTS) for row in rows]
    if cut := [names[n] for n, row in enumerate(rows) if int(row[2]) != bonuses[n]]:
        notes.append(f"A bonus is from 0 to {MAX_POINTS:,}, which changed {first_few(cut)}.")
    return [
        (name, SourceZone(bonus, _colour(row[3] or "")))
        for name, bonus, row in zip(names, bonuses, rows, strict=True)
    ]


def _colour(word: str) -> str | None:
    if match := re.fullmatch(r"(?:#|0x)([0-9a-f]{1,6})", word.lower()):
        return f"#{match[1]:0>6}"
    return _COLOURS.get(word.lower().replace("_", "").replace("grey", "gray"))


def _countries(lines: list[_Line], continents: int) -> dict[int, _Country]:
    rows = list(_matches(lines, _COUNTRY, "a country’s number, name, continent, x and y"))
    countries: dict[int, _Country] = {}
    for (line, row), name in zip(rows, _spaced([row[2] for _, row in rows]), strict=True):
        number, continent = int(row[1]), int(row[3])
        if number in countries or not 1 <= number <= _MOST_COUNTRIES:
            raise _refusal(line, f"A country needs a number of its own, 1 to {_MOST_COUNTRIES}.")
        if not 0 <= continent <= continents:
            raise _refusal(line, f"There is no continent {continent}.")
        at = (int(row[4]), int(row[5])) if row[4] else None
        countries[number] = _Country(name, continent, at)
    if not countries:
        raise MarchlandError("It lists no countries.")
    return countries


def _neighbours(
    lines: list[_Line], countries: dict[int, _Country], notes: list[str]
) -> dict[int, set[int]]:
    stated = set()
    for line, row in _matches(lines, _BORDERS, "a country’s number and those of its neighbours"):
        first, *others = numbers = list(map(int, row[0].split()))
        if unknown := [number for number in numbers if number not in countries]:
            raise _refusal(line, f"There is no country {unknown[0]}.")
        stated |= {(first, other) for other in others if other != first}
    if not stated and len(countries) > 1:
        raise MarchlandError("It lists no [borders].")
    if one_way := sorted(pair for pair in stated if pair[::-1] not in stated):
        listing = first_few([f"{countries[a].name} to {countries[b].name}" for a, b in one_way])
        notes.append(f"Made {pluralise(len(one_way), 'one-way border')} two-way: {listing}.")
    neighbours: dict[int, set[int]] = {number: set() for number in countries}
    for first, second in stated:
        neighbours[first].add(second)
        neighbours[second].add(first)
    return neighbours


def _file(archive: FileArchive, map_name: str, wanted: str) -> bytes:
    """Return the file of that name, from beside the map if there are several, or nothing."""
    wanted = basename(wanted.replace("\\", "/")).lower()
    found = [name for name in archive.names if basename(name).lower() == wanted]
    found.sort(key=lambda name: dirname(name) != dirname(map_name))
    return archive.read(found[0]) if found else b""


def _art(
    data: bytes, decode_picture: DecodePicture, labels: Labels
) -> tuple[SourcePicture | None, bool]:
    """Return the art, which lies on the countries pixel for pixel, and whether it names them."""
    try:
        pixels = decode_picture(data)
    except MarchlandError:
        return None, False
    height, width = pixels.shape[:2]
    return SourcePicture(data, (0, 0, width, height)), has_printed_names(labels, pixels[..., :3])


def _labels(pixels: Picture, countries: dict[int, _Country], notes: list[str]) -> Labels:
    """Return each pixel's country, which is its blue. One without pixels gets a disc at its place."""
    height, width = pixels.shape[:2]
    if height * width > _MOST_PIXELS:
        raise MarchlandError(f"At {width} × {height} pixels its picture is too large.")
    known = np.zeros(256, dtype=np.int32)
    known[list(countries)] = list(countries)
    labels = without_strays(known[pixels[..., 2]] * (pixels[..., 3] > 0))
    drawn = set(np.flatnonzero(label_sizes(labels)).tolist())
    missing = [number for number in countries if number not in drawn]
    if 2 * len(missing) > len(countries):
        raise MarchlandError(
            "Most of its countries are not in its “map” picture, where each must be painted in the"
            " grey of its number."
        )
    y, x = np.ogrid[:height, :width]
    placed = []
    for number in missing:
        if (at := countries[number].at) and 0 <= at[0] < width and 0 <= at[1] < height:
            labels[(x - at[0]) ** 2 + (y - at[1]) ** 2 <= _STAND_IN_RADIUS**2] = number
            placed.append(countries[number].name)
    if placed:
        notes.append(f"Drew a disc for countries that are not in the picture: {first_few(placed)}.")
    return labels


def _seam(labels: Labels, pairs: set[tuple[int, int]]) -> tuple[float, float] | None:
    """Return the picture's sides if a connection leaves by one and comes back by the other."""
    width, boxes = labels.shape[1], label_boxes(labels)
    wraps = any(boxes[east, 0] - boxes[west, 2] > 0.7 * width for west, east in pairs)
    return (0, width) if wraps else None
