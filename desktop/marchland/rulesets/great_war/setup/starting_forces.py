"""The starting forces and leaders of nations that are set up on a drawn map."""

from collections.abc import Mapping, Sequence
from itertools import cycle

from marchland.engine.house_rule_model import MAX_STACK, Forces
from marchland.rulesets.great_war.tables.catalogue import Catalogue
from marchland.rulesets.great_war.tables.nation_data import LeaderData
from marchland.rulesets.great_war.tables.rows import Role

# For a homeland of the usual industry. Each unit type of the role that needs no research gets so many.
_ARMY: dict[Role, int] = {"infantry": 36, "cavalry": 4, "artillery": 6, "aircraft": 1}
_NAVY: dict[Role, int] = {"warship": 3, "submarine": 1, "transport": 3, "merchant": 3}
_GARRISON = 3
# Rank, offence, defence and command: every nation has the same men under other names.
_GENERALS = ((4, 1, 1, 10), (3, 2, 0, 9), (2, 0, 2, 8), (2, 1, 0, 8), (1, 0, 0, 8))
_SURNAMES = """
    Aldren Brandt Corvin Dessaix Eckhart Falkner Garrow Halloran Ibarra Jessop Kestrel Lindqvist
    Marchetti Novak Orlov Perrin Quist Radek Sandoval Thorne Ulmer Varga Wexford Yelland Zeller
    Amory Belmonte Castellan Drummond Esteve Ferrand Grimaldi Holm Iversen Jourdain Kovary Lascelles
"""


def army(catalogue: Catalogue, scale: float) -> dict[str, int]:
    return _of_roles(catalogue, _ARMY, scale)


def navy(catalogue: Catalogue, scale: float) -> dict[str, int]:
    return _of_roles(catalogue, _NAVY, scale)


def garrison(catalogue: Catalogue, zones: int) -> dict[str, int]:
    return _of_roles(catalogue, {"infantry": _GARRISON}, zones)


def spread(units: Mapping[str, int], zones: Sequence[str]) -> Forces:
    """Deal units round the zones, one at a time."""
    forces: Forces = {}
    places = cycle(zones)
    for unit, count in units.items():
        for _ in range(count):
            stack = forces.setdefault(next(places), {})
            stack[unit] = min(MAX_STACK, stack.get(unit, 0) + 1)
    return forces


def leaders(seat: int, posts: Sequence[str], sea: str) -> tuple[LeaderData, ...]:
    surnames = _SURNAMES.split()

    def name(title: str, number: int) -> str:
        lap, index = divmod(seat * (len(_GENERALS) + 1) + number, len(surnames))
        return f"{title} {surnames[index]}" + (f"-{surnames[index - lap]}" if lap else "")

    generals = tuple(
        LeaderData(
            name=name("General", number),
            rank=rank,
            offence=offence,
            defence=defence,
            command=command,
            zone=posts[number % len(posts)],
        )
        for number, (rank, offence, defence, command) in enumerate(_GENERALS)
    )
    admiral = LeaderData(name=name("Admiral", len(generals)), branch="navy", rank=3, zone=sea)
    return (*generals, admiral) if sea else generals


def _of_roles(catalogue: Catalogue, counts: Mapping[Role, int], scale: float) -> dict[str, int]:
    return {
        id_: max(1, round(counts[unit.role] * scale))
        for id_, unit in catalogue.units.items()
        if unit.role in counts and not unit.needs
    }
