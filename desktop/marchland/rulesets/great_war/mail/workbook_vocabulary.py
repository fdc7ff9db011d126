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
    "march": ("foot", "sail", "fly"),
    "army": ("general",),
    "navy": ("admiral",),
}


def _named(what: str, names: Mapping[str, str], aliases: Mapping[str, Sequence[str]]) -> WordList:
    """Return a word list. A name that is also another's name or id gets its id, so it reads back."""
    uses = Counter(word for pair in names.items() for word in {it.casefold() for it in pair})
    titles = {id_: it if uses[it.casefold()] == 1 else f"{it} ({id_})" for id_, it in names.items()}
    return WordList(what, titles, {id_: (names[id_], *aliases.get(id_, ())) for id_ in names})


def fixed_words(field: str, values: Iterable[str]) -> WordList:
    what = {"by": "way", "gives": "good", "gets": "good", "goods": "good"}.get(field, field)
    return _named(what, {it: word_title(field, it) for it in values}, _ALIASES)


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
        return _named("zone", places, aliases)

    @cached_property
    def nations(self) -> WordList:
        return _named("nation", self._static.names, {})

    @cached_property
    def units(self) -> WordList:
        static = self._static
        names = {unit: static.unit_name(unit) for unit in static.units}
        plurals = {it: (f"{it}s", static.units[it].plural or f"{names[it]}s") for it in names}
        return _named("unit", names, plurals)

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
