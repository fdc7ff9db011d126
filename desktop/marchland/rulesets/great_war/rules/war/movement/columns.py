"""A move order with its units, leaders and path settled, and the speed of each means of travel."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from marchland.problems import IllegalActionError
from marchland.rulesets.great_war.actions import Move
from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.static_data import StaticData
from marchland.rulesets.great_war.rules.war.command import FAR, Officer
from marchland.rulesets.great_war.rules.war.movement.pathfinding import Means
from marchland.rulesets.great_war.rules.war.unit_groups import (
    ARMY,
    GROUND,
    Body,
    Units,
    count_roles,
)
from marchland.rulesets.great_war.tables.rows import SHIP_ROLES

By = Literal["march", "rail", "sea"]
# The zones that a leader covers in a month without troops or a train.
LEADER_SPEED = 4


@dataclass
class ForceColumn:
    """The force that one move order sends.

    `author` wrote the order. `ships` carry and guard a convoy. `shortfall` says what it lacks.
    """

    author: str
    order: Move
    nation: str
    means: Means
    units: Units
    path: tuple[str, ...] = ()
    leaders: list[Officer] = field(default_factory=list)
    ships: list[Body] = field(default_factory=list)
    has_plan: bool = False
    shortfall: str = ""

    @property
    def origin(self) -> str:
        return self.order.origin

    def officers(self, branch: str) -> list[Officer]:
        return [it for it in self.leaders if it.leader.branch == branch]


def means_of(static: StaticData, order: Move, units: Mapping[str, int]) -> Means:
    has_army, has_ships = count_roles(static, units, *ARMY), count_roles(static, units, *SHIP_ROLES)
    if order.by == "rail":
        if has_ships:
            raise IllegalActionError("Ships cannot go by rail.")
        return "rail"
    if has_ships and not has_army:
        return "ship"
    if order.by == "sea" or (not units and {order.origin, order.to} & static.waters.keys()):
        return "convoy"
    if has_ships:
        raise IllegalActionError("Troops and ships go together only in a move by sea.")
    ground = count_roles(static, units, *GROUND)
    if units and not ground:
        return "air"
    return "horse" if units and ground == count_roles(static, units, "cavalry") else "foot"


def speed_of(board: Board, nation: str, means: Means, units: Mapping[str, int]) -> int:
    """Return the steps in a month of fair weather. For a convoy, `units` are its ships."""
    if means == "rail" or (means == "convoy" and not units):
        return FAR
    kinds = [board.static.type_of(model) for model in units]
    speed = min((kind.speed for kind in kinds), default=LEADER_SPEED)
    burns_coal = any(kind.is_ship and kind.fuel == "minerals" for kind in kinds)
    if burns_coal and "minerals" in board.nations[nation].shortages:
        return min(speed, board.tables.sea.short_range)
    return speed


def why_stalled(board: Board, nation: str, units: Mapping[str, int]) -> str:
    """Return why units cannot move under their own power (7.3)."""
    static, shortages = board.static, board.nations[nation].shortages
    for model in units:
        kind, name = static.type_of(model), static.describe_units({model: units[model]})
        if not kind.speed:
            return f"{name} cannot move."
        if kind.fuel in shortages and not (kind.is_ship and kind.fuel == "minerals"):
            return f"{name} cannot move while {kind.fuel} is short."
    return ""


def rail_capacity(board: Board, nation: str) -> int:
    """Return the thousands of men that its railways move this month (10.4)."""
    found, rules = board.nations[nation], board.tables.land
    if "minerals" in found.shortages:
        return 0
    capacity = board.static.data[nation].infrastructure * rules.rail_men
    capacity = capacity * (100 + board.effect(nation, "rail")) // 100
    return capacity * rules.derailed // 100 if found.derailed >= board.state.month else capacity


def crosses_continents(static: StaticData, origin: str, to: str) -> bool:
    ends = {static.land[origin].continent, static.land[to].continent}
    return len(ends - {""}) == 2
