"""An army split into detachments for the search, and the assignments that each can be given."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from marchland.rulesets.great_war.actions import Move
from marchland.rulesets.great_war.bots.military import strength
from marchland.rulesets.great_war.bots.military.army_planner import ArmyPlanner
from marchland.rulesets.great_war.rules.war.combat.attack_estimates import target_of
from marchland.rulesets.great_war.rules.war.command import needs_general, officers
from marchland.rulesets.great_war.rules.war.movement.columns import (
    By,
    ForceColumn,
    crosses_continents,
    rail_capacity,
)
from marchland.rulesets.great_war.rules.war.unit_groups import (
    GROUND,
    LINE,
    Units,
    add_counts,
    men,
    subtract_counts,
)
from marchland.rulesets.great_war.tables.catalogue import counts_by_type

# A force is cut into at most this many pieces, and a picket of one unit.
_PIECES = 3
_SMALLEST_PIECE = 3
# A march of several zones is tried only if the weather is this likely to allow it.
_FAIR_ENOUGH = 0.65


class Assignment(NamedTuple):
    """What a detachment does this month.

    `post` is where the troops stand when the battles begin, and `target` what they attack.
    """

    post: str
    target: str = ""
    by: By = "march"
    via: tuple[str, ...] = ()
    needs_general: bool = False


class Detachment(NamedTuple):
    """Units that the search moves as one. `usual` is what the rules of thumb would have them do."""

    origin: str
    units: Units
    usual: Assignment
    assignments: tuple[Assignment, ...]
    defence: float
    men: int
    has_line: bool


# A task for each detachment.
LandPlan = tuple[Assignment, ...]


class OrderOfBattle:
    """The detachments of an `army` that has given its orders. Orders outside the search are `kept`."""

    def __init__(self, army: ArmyPlanner, orders: Sequence[ForceColumn]) -> None:
        self._army, self._board, self._static = army, army.board, army.static
        self._nation, self._fronts = army.nation, army.fronts
        self.detachments: list[Detachment] = []
        self.kept: list[Move] = []
        self._generals = Counter(
            {
                zone: len(officers(army.board, zone, [army.nation], "army"))
                for zone in army.own.forces
            }
        )
        self._trains = rail_capacity(army.board, army.nation)
        for column in orders:
            if all(map(army.board.holder, column.path)):
                self._detach(column.origin, column.units, self._assignment_of(column))
            else:
                self.kept.append(column.order)
                self._generals[column.origin] -= len(column.leaders)
        for zone in filter(army.fronts.friendly_land.__contains__, army.own.forces):
            self._detach(
                zone, strength.with_roles(army.static, army.free(zone), GROUND), Assignment(zone)
            )

    @property
    def usual(self) -> LandPlan:
        return tuple(it.usual for it in self.detachments)

    def is_possible(self, plan: LandPlan) -> bool:
        """Return whether there are generals and trains for it, and a line in every attacking column."""
        lines: dict[tuple[str, Assignment], bool] = {}
        railed = 0
        for piece, assignment in zip(self.detachments, plan, strict=True):
            if assignment.target or assignment.needs_general:
                has_line = piece.has_line or not assignment.target
                lines[piece.origin, assignment] = has_line or lines.get(
                    (piece.origin, assignment), False
                )
            if assignment.by == "rail":
                railed += piece.men
        led = Counter(origin for origin, assignment in lines if assignment.needs_general)
        return railed <= self._trains and all(lines.values()) and led <= self._generals

    def moves(self, plan: LandPlan, planned: Sequence[str]) -> Iterator[Move]:
        """Yield the orders for a plan. The attacks on the `planned` zones use a military plan."""
        columns: dict[tuple[str, Assignment], Units] = {}
        for piece, assignment in zip(self.detachments, plan, strict=True):
            if assignment != Assignment(piece.origin):
                key = piece.origin, assignment
                columns[key] = add_counts(columns.get(key, {}), piece.units)
        yield from self.kept
        unplanned = set(planned)
        for (origin, assignment), units in columns.items():
            has_plan = assignment.needs_general and assignment.target in unplanned
            unplanned -= {assignment.target} if has_plan else set()
            to = assignment.target or assignment.post
            yield Move(
                origin,
                to,
                counts_by_type(units),
                by=assignment.by,
                via=assignment.via,
                plan=has_plan,
            )

    def _assignment_of(self, column: ForceColumn) -> Assignment:
        path = column.path
        if target := target_of(self._board, column):
            path = path[: path.index(target) + 1]
        return self._assignment(column.origin, path, column.order.by)

    def _assignment(self, origin: str, path: tuple[str, ...], by: By) -> Assignment:
        is_led = needs_general(self._board, self._nation, origin, path)
        via = path[:-1] if by == "march" else ()
        if self._board.is_hostile(path[-1], self._nation):
            return Assignment((origin, *path)[-2], path[-1], by, via, is_led)
        return Assignment(path[-1], "", by, via, is_led)

    def _detach(self, origin: str, units: Units, usual: Assignment) -> None:
        static, nation = self._static, self._nation
        for piece in self._pieces(units):
            speed = min(static.type_of(model).speed for model in piece)
            assignments = (usual, Assignment(origin), *self._assignments(origin, speed))
            self.detachments.append(
                Detachment(
                    origin,
                    piece,
                    usual,
                    tuple(dict.fromkeys(assignments)),
                    strength.defence(static, nation, piece),
                    men(static, piece),
                    bool(strength.with_roles(static, piece, LINE)),
                )
            )

    def _pieces(self, units: Units) -> Iterator[Units]:
        """Split units into detachments. The slow are kept apart, so that they hold nobody back."""
        static = self._static
        if slow := {it: n for it, n in units.items() if static.type_of(it).speed < 2}:
            yield slow
        units = subtract_counts(units, slow)
        if line := strength.with_roles(static, units, LINE):
            yield (picket := {max(line, key=line.__getitem__): 1})
            units = subtract_counts(units, picket)
        for left in range(min(_PIECES, 1 + sum(units.values()) // (_SMALLEST_PIECE + 1)), 0, -1):
            if piece := strength.share_of(units, 1 / left):
                yield piece
                units = subtract_counts(units, piece)

    def _assignments(self, origin: str, speed: int) -> Iterator[Assignment]:
        """Yield the possible attacks, and marches and train journeys to the front."""
        fronts, routes = self._fronts, self._army.allocator.routes(self._nation)
        if not speed:
            return
        possible_weather = fronts.possible_weather(origin)
        found, marched = [], set()
        for zone, way in routes.ways("foot", origin, speed).items():
            in_time = sum(way.steps <= speed - it.slows for it in possible_weather) / len(
                possible_weather
            )
            is_timely = len(way.path) == 1 or in_time >= _FAIR_ENOUGH
            is_wanted = zone in fronts.lines or (zone in fronts.facing and fronts.is_in_reach(zone))
            if is_timely and is_wanted and all(it in fronts.friendly_land for it in way.path[:-1]):
                found.append(self._assignment(origin, way.path, "march"))
                marched.add(zone)
        for zone, way in routes.ways("rail", origin).items() if self._trains else ():
            is_far = zone not in marched and zone in fronts.lines
            is_direct = is_far and not crosses_continents(self._static, origin, zone)
            if is_direct and fronts.is_in_range(origin, zone):
                found.append(self._assignment(origin, way.path, "rail"))
        yield from (it for it in found if self._generals[origin] or not it.needs_general)
