"""The names by which a workbook knows zones, nations, units and the rest."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from itertools import count

from marchland.engine.interface.turn_sheet_form import WordList
from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.tables.catalogue import counts_by_type
from marchland.rulesets.great_war.text.order_titles import word_title

_ALIASES = {
    "money": ("$", "dollars"),
    "ammo": ("ammunition",),
    "minerals": ("coal",),
    "march": ("foot", "sail", "fly"),
    "rail": ("train", "railway"),
    "sea": ("ship", "by sea", "convoy"),
    "army": ("general",),
    "navy": ("admiral",),
}
# What wargamers call the standard units, besides the beginnings of their ids.
_UNIT_NICKNAMES = {
    "artillery": ("arty", "guns"),
    "aircraft": ("planes", "plane"),
    "airship": ("zeppelin", "zeppelins"),
    "dreadnought": ("battleship", "battleships", "BB"),
    "cruiser": ("CA",),
    "destroyer": ("DD",),
    "submarine": ("subs", "U-boat", "U-boats", "SS"),
}
# Any name of a group stands for a nation that has another of them.
_SAME_NATION = (
    ("United Kingdom", "Britain", "Great Britain", "British Empire", "England", "UK", "GB"),
    ("United States", "USA", "US", "America"),
    ("Ottoman Empire", "Turkey", "Ottomans", "Turks"),
    ("Austria-Hungary", "Austria", "Austrian", "AH", "A-H"),
    ("Netherlands", "Holland"),
    ("Rumania", "Romania", "Roumania"),
    ("Persia", "Iran"),
    ("Siam", "Thailand"),
    ("Abyssinia", "Ethiopia"),
)
_SHORTEST = 3


def _beginnings(word: str) -> list[str]:
    return [word[:end] for end in range(_SHORTEST, len(word)) if word[end - 1].isalpha()]


def _parts(name: str) -> list[str]:
    """Return the parts of a double name such as Alsace-Lorraine or Baden and Württemberg."""
    parts = re.split(r" and (?:the )?|-(?=[A-Z])", name)
    return parts if len(parts) > 1 else []


def _named(what: str, names: Mapping[str, str], aliases: Mapping[str, Sequence[str]]) -> WordList:
    """Return a word list. A name that is also another's name or id gets its id, so it reads back."""
    uses = Counter(word for pair in names.items() for word in {it.casefold() for it in pair})
    titles = {id_: it if uses[it.casefold()] == 1 else f"{it} ({id_})" for id_, it in names.items()}
    # An alias that is another's name would be priced twice by the running totals.
    spare = {id_: [it for it in aliases.get(id_, ()) if it.casefold() not in uses] for id_ in names}
    return WordList(what, titles, {id_: (names[id_], *spare[id_]) for id_ in names})


def fixed_words(field: str, values: Iterable[str]) -> WordList:
    what = {"by": "way", "gives": "good", "gets": "good", "goods": "good"}.get(field, field)
    names = {it: word_title(field, it) for it in values}
    short = {it: _beginnings(it) if what == "good" else [] for it in names}
    return _named(what, names, {it: (*_ALIASES.get(it, ()), *short[it]) for it in names})


class Vocabulary:
    """The titles and aliases that a workbook writes and accepts for each kind of id."""

    def __init__(self, board: Board) -> None:
        self._board, self._static = board, board.static

    @cached_property
    def zone_numbers(self) -> dict[str, int]:
        """Return a number for each zone, in the map's order. A zone whose id is a number keeps it."""
        places = self._static.places
        kept = {zone: int(zone) for zone in places if re.fullmatch("[1-9][0-9]{0,8}", zone)}
        free = (number for number in count(1) if str(number) not in kept)
        return {zone: kept.get(zone) or next(free) for zone in places}

    @cached_property
    def zones(self) -> WordList:
        places = self._static.places
        aliases = {
            zone: [
                str(number),
                f"{number} {places[zone]}",
                f"{places[zone]} {number}",
                f"zone {number}",
            ]
            for zone, number in self.zone_numbers.items()
        }
        for site in self._static.scenario.map.sites:
            if site.name and site.region in aliases:
                aliases[site.region].append(site.name)
        towns = {it.casefold() for names in aliases.values() for it in names}
        for zone, name in places.items():
            aliases[zone] += [it for it in _parts(name) if it.casefold() not in towns]
        return _named("zone", places, aliases)

    @cached_property
    def nations(self) -> WordList:
        static = self._static
        aliases = {
            id_: [
                *filter(None, [static.data[id_].adjective]),
                *(it for group in _SAME_NATION if name in group for it in group),
            ]
            for id_, name in static.names.items()
        }
        return _named("nation", static.names, aliases)

    @cached_property
    def units(self) -> WordList:
        static = self._static
        names = {unit: static.unit_name(unit) for unit in static.units}
        aliases = {
            it: (
                f"{it}s",
                static.units[it].plural or f"{names[it]}s",
                *_UNIT_NICKNAMES.get(it, ()),
                *_beginnings(it),
            )
            for it in names
        }
        return _named("unit", names, aliases)

    @cached_property
    def technologies(self) -> WordList:
        static = self._static
        return _named(
            "technology", {it: static.technology_name(it) for it in static.technologies}, {}
        )

    def leaders(self, nations: Iterable[str]) -> WordList:
        names = [name for it in nations for name in self._board.nations[it].leaders]
        return _named("leader", {it: it for it in names}, {it: it.split()[-1:] for it in names})

    def force(self, units: Mapping[str, int]) -> str:
        """Return units as short text that can be copied into an order."""
        counts = counts_by_type(units)
        return ", ".join(f"{counts[it]} {it}" for it in self._static.units if it in counts)
