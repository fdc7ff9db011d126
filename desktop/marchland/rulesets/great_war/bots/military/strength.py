"""Rough measures of force, quick enough to take for every zone and nation each month."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.static_data import StaticData
from marchland.rulesets.great_war.rules.war.unit_groups import GROUND, level_factor
from marchland.rulesets.great_war.tables.rows import Role

# The points of attack that a nation is thought to keep, for the square root of its industry.
_ARMY_PER_INDUSTRY = 45


class UnitStrength(NamedTuple):
    """One unit's role and its strength in attack, in defence and at sea."""

    role: Role
    attack: float
    defence: float
    afloat: float


@lru_cache(maxsize=1024)
def unit_strength(static: StaticData, model: str) -> UnitStrength:
    kind, level = static.type_of(model), level_factor(static, model)
    ashore = level * (kind.role in GROUND)
    afloat = (kind.attack + kind.torpedoes) * level * (kind.role == "warship")
    return UnitStrength(kind.role, kind.attack * ashore, kind.defence * ashore, afloat)


def attack(static: StaticData, nation: str, units: Mapping[str, int]) -> float:
    fire = sum(unit_strength(static, model).attack * n for model, n in units.items())
    return fire * static.data[nation].quality / 100


def defence(static: StaticData, nation: str, units: Mapping[str, int]) -> float:
    fire = sum(unit_strength(static, model).defence * n for model, n in units.items())
    return fire * static.data[nation].quality / 100


def naval(static: StaticData, units: Mapping[str, int]) -> float:
    return sum(unit_strength(static, model).afloat * n for model, n in units.items())


def with_roles(
    static: StaticData, units: Mapping[str, int], roles: Iterable[str]
) -> dict[str, int]:
    return {model: n for model, n in units.items() if unit_strength(static, model).role in roles}


def defence_factor(board: Board, zone: str) -> float:
    """Return the factor by which terrain, trenches and forts multiply a defence."""
    rules, stacks = board.tables.land, board.stacks.get(zone, {})
    dug = max((stack.dug for stack in stacks.values()), default=0)
    works = dug * rules.entrenchment / 100 + board.fort(zone) * rules.fort
    return 1 + (board.static.land[zone].terrain.cover + works) / 100


def expected_army(board: Board, nation: str) -> float:
    """Return the army that a nation's homeland could keep, which anybody can work out from the map."""
    industry = sum(map(board.industry, board.home(nation)))
    return _ARMY_PER_INDUSTRY * sqrt(industry) * board.static.data[nation].quality / 100


def share_of(units: Mapping[str, int], share: float) -> dict[str, int]:
    """Return about that share of each model, carrying the rounding from one to the next."""
    taken, owed = {}, 0.0
    for model, number in units.items():
        owed += number * min(1, share)
        if count := min(number, int(owed + 0.5)):
            taken[model], owed = count, owed - count
    return taken
