"""Groups of unit roles, and arithmetic on counts and bodies of units."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.static_data import StaticData
from marchland.rulesets.great_war.tables.ids import split_model
from marchland.rulesets.great_war.tables.rows import AIR_ROLES
from marchland.text import possessive

# Only the line can take ground.
LINE = ("infantry", "militia", "cavalry", "tank")
GUNS = ("artillery", "gas", "siege-gun")
GROUND = (*LINE, *GUNS)
ARMY = (*GROUND, *AIR_ROLES)
SURFACE = ("warship", "transport")
NAVY = (*SURFACE, "submarine")

Units = dict[str, int]


class Body(NamedTuple):
    """Some of a nation's units in a zone, by model."""

    nation: str
    zone: str
    units: Units


def of_roles(static: StaticData, units: Mapping[str, int], *roles: str) -> Units:
    """Return the units of these roles, sorted so that sums and dice never depend on dict order."""
    return {it: n for it, n in sorted(units.items()) if n and static.type_of(it).role in roles}


def count_roles(static: StaticData, units: Mapping[str, int], *roles: str) -> int:
    return sum(n for model, n in units.items() if static.type_of(model).role in roles)


def unit_count(bodies: Iterable[Body]) -> int:
    return sum(sum(body.units.values()) for body in bodies)


def add_counts(*forces: Mapping[str, int]) -> Units:
    total: Units = {}
    for force in forces:
        for model, number in force.items():
            total[model] = total.get(model, 0) + number
    return total


def subtract_counts(units: Mapping[str, int], gone: Mapping[str, int]) -> Units:
    return {it: n - gone.get(it, 0) for it, n in units.items() if n > gone.get(it, 0)}


def men(static: StaticData, units: Mapping[str, int]) -> int:
    """Return the men in these units, in thousands."""
    return sum(static.type_of(model).men * number for model, number in units.items())


def level_factor(static: StaticData, model: str) -> float:
    """Return the factor by which a unit's technology level multiplies its fire."""
    return 1 + split_model(model)[1] * static.tables.research.level_bonus / 100


def sum_stat(static: StaticData, units: Mapping[str, int], figure: str) -> float:
    """Return the sum of one column of the unit table, such as `attack`, with technology levels."""
    figures = (
        getattr(static.type_of(it), figure) * level_factor(static, it) * n
        for it, n in units.items()
    )
    return round(float(sum(figures)), 6)


def bodies_in(board: Board, zone: str, nations: Iterable[str], *roles: str) -> list[Body]:
    here = board.stacks.get(zone, {})
    found = (
        Body(nation, zone, of_roles(board.static, here[nation].units, *roles))
        for nation in sorted(here.keys() & nations)
    )
    return [body for body in found if body.units]


def bodies_of_roles(static: StaticData, bodies: Iterable[Body], *roles: str) -> list[Body]:
    kept = (body._replace(units=of_roles(static, body.units, *roles)) for body in bodies)
    return [body for body in kept if body.units]


def adjective(static: StaticData, nation: str) -> str:
    return static.data[nation].adjective or possessive(static.names[nation])
