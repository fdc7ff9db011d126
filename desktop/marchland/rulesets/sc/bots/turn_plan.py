"""The plan that a bot builds up: moves are tried on a copy of the state, under the real rules."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from marchland.engine.dice import ScriptedDice
from marchland.rulesets.sc.actions import Action, Move, Path
from marchland.rulesets.sc.bots.analysis.distances import Distances
from marchland.rulesets.sc.bots.analysis.objectives import Objectives
from marchland.rulesets.sc.bots.analysis.standings import rivalries, rounds_left
from marchland.rulesets.sc.bots.analysis.threats import Threats
from marchland.rulesets.sc.bots.analysis.unit_roles import UnitRoles
from marchland.rulesets.sc.bots.parameters import BotParameters
from marchland.rulesets.sc.rules import flight
from marchland.rulesets.sc.rules.board import Board
from marchland.rulesets.sc.rules.movement import apply_move, move_units, why_cannot_move
from marchland.rulesets.sc.state import NEUTRAL, State
from marchland.rulesets.sc.tables import UnitType


class SlidingValue(NamedTuple):
    """A setting that slides from one value to the other as the game drags on."""

    patient: float
    impatient: float

    def at(self, round_: float) -> float:
        worn = (round_ - _PATIENT_UNTIL) / (_IMPATIENT_FROM - _PATIENT_UNTIL)
        return self.patient + (self.impatient - self.patient) * max(0, min(1, worn))


# Patience runs out between these rounds, so that even rivals do not stare at each other for ever.
_PATIENT_UNTIL = 12
_IMPATIENT_FROM = 40
# A stack may stand where it outnumbers its expected losses by this much, for it can then hit back.
_MARGIN = SlidingValue(patient=1.5, impatient=0.6)
# The accepted chance of losing the headquarters to an all-out attack.
_HOME_RISK = SlidingValue(patient=0.04, impatient=0.25)
# The share by which the land and units of a runaway leader count for more, and others' for less.
_LEANING = 0.35


class PlanIsOverError(Exception):
    """Ends a plan whose last action rolls dice on the way or may put a player out."""


class TurnPlan:
    """The actions planned so far, and the state that they lead to.

    `idle` has the units that can move and have no job yet; `guard_posts` has each guard's post.
    `garrisons` has the regions with neutral units. `clock` is the round by which patience is
    reckoned: later than the real one when a rival is about to win. `rounds_left` follow this one
    under a round limit.
    """

    def __init__(
        self,
        distances: Distances,
        roles: UnitRoles,
        view: State,
        player: str,
        parameters: BotParameters,
    ) -> None:
        self.distances, self.roles, self.player = distances, roles, player
        self.parameters = parameters
        self.static = distances.static
        # Only the player's own units and the owners of regions change before a plan is over.
        self.state = replace(
            view,
            owners=dict(view.owners),
            powers={name: replace(power) for name, power in view.powers.items()},
            units={n: replace(u) if u.owner == player else u for n, u in view.units.items()},
        )
        self.board = board = Board(self.static, self.state)
        self.home = view.powers[player].headquarters
        self.actions: list[Action] = []
        self.side = side = self.static.sides[player]
        self.hostile = {unit.region for unit in view.units.values() if unit.owner not in side}
        self.garrisons = frozenset([u.region for u in view.units.values() if u.owner == NEUTRAL])
        self.objectives = Objectives(board, player)
        self.values = self.objectives.values
        self.rounds_left = rounds_left(board) if parameters.minds_round_limit else None
        haste = self.objectives.haste
        self.clock = max(
            view.round, haste and _PATIENT_UNTIL + haste * (_IMPATIENT_FROM - _PATIENT_UNTIL)
        )
        self.own_units = sorted([n for n, unit in view.units.items() if unit.owner == player])
        self.kinds = {n: self.static.types[unit.type] for n, unit in view.units.items()}
        self.idle = {
            number: None
            for number in self.own_units
            if board.steps_left(number) > 0
            and not (view.units[number].region in self.hostile and why_cannot_move(board, number))
        }
        self.guard_posts: dict[int, str] = {}
        self._owners_before = view.owners
        self._margin = _MARGIN.at(self.clock) * parameters.caution
        self.home_risk = _HOME_RISK.at(self.clock) * parameters.daring
        self._moves, self._income = 0, (-1, 0)
        self._columns: dict[tuple[str, Path], int] = {}
        self._routes: dict[tuple[str, str, int, bool], Mapping[str, Path]] = {}

    @cached_property
    def threats(self) -> Threats:
        return Threats(self.board, self.distances, self.roles, self.player, self.parameters)

    @cached_property
    def rivalries(self) -> dict[str, float]:
        """Return how much more, or less, it matters to harm each rival, from -1 to 1."""
        if not (scale := self.parameters.rivalry):
            return {}
        return {rival: scale * it for rival, it in rivalries(self.board, self.player).items()}

    def weight_of(self, owner: str | None) -> float:
        """Return the factor on the worth of harming a rival."""
        return 1 + _LEANING * self.rivalries.get(owner, 0) if owner else 1

    @cached_property
    def decisive_regions(self) -> list[str]:
        """Return the side's regions in reach of a rival who could win by them, now or next round."""
        return self.objectives.decisive_regions(
            lambda region: {force.owner for force in self.threats.against(region)}
        )

    @property
    def harbours(self) -> tuple[str, ...]:
        return self.board.launch_seas(self.player, self.home)

    @property
    def income(self) -> int:
        """Return the player's income, with the land taken so far."""
        if self._income[0] != self._moves:
            self._income = self._moves, self.board.income(self.player)
        return self._income[1]

    def region_of(self, number: int) -> str:
        return self.state.units[number].region

    def is_safe(self, region: str, strength: int) -> bool:
        return strength >= self.threats.danger(region) * self._margin

    @property
    def is_patient(self) -> bool:
        return self.clock < _IMPATIENT_FROM

    @property
    def is_poor(self) -> bool:
        """Whether the income, with the land taken so far, is short of an attacker a round."""
        return self.income < self.roles.striker.price

    @property
    def has_grown(self) -> bool:
        """Whether this plan takes any land."""
        return self.state.owners != self._owners_before

    def is_open(self, region: str) -> bool:
        """Return whether a land region is there for the taking."""
        return self.state.owners.get(region) not in self.side and region not in self.hostile

    def worth(self, region: str) -> float:
        """Return what taking a land region gains each round."""
        owner = self.state.owners.get(region)
        if owner in self.side:
            return 0
        if not owner:
            return self.values[region]
        return self.values[region] * self.parameters.worth_of_rival_land * self.weight_of(owner)

    def worth_of_kill(self, number: int) -> float:
        """Return what destroying an enemy unit gains. Neutrals on land are no threat."""
        unit = self.state.units[number]
        is_harmless = unit.owner == NEUTRAL and unit.region in self.static.land
        if is_harmless and self.is_patient:
            return 0
        return self.board.worth(number) * self.weight_of(unit.owner)

    def march_costs(self, kind: UnitType, goal: str) -> dict[str, int]:
        return self.distances.march_costs(kind, goal, self.garrisons)

    def idle_of(self, kind: str) -> list[int]:
        return [number for number in self.idle if self.kinds[number].kind == kind]

    def move_groups(self, units: Iterable[int]) -> list[list[int]]:
        """Group the units that have the same choice of moves."""
        groups: dict[tuple[str, str, int], list[int]] = {}
        for number in units:
            unit = self.state.units[number]
            groups.setdefault((unit.region, unit.type, unit.steps), []).append(number)
        return list(groups.values())

    def routes(self, number: int) -> Mapping[str, Path]:
        """Return where a unit can go without boarding. Unless it is a passenger, it can also stay."""
        unit = self.state.units[number]
        key = unit.region, unit.type, unit.steps, unit.stopped
        if (found := self._routes.get(key)) is None:
            found = self._routes[key] = self._find_routes(number)
        return found

    def _find_routes(self, number: int) -> Mapping[str, Path]:
        unit, kind = self.state.units[number], self.kinds[number]
        origin, closed = unit.region, self.static.closed[unit.type]
        if unit.aboard is not None:
            return {it: (it,) for it in self.distances.shores[origin] if it not in closed}
        # Flyers are sent by `fly`; here they can only stay.
        reach = 0 if kind.kind == "air" or unit.stopped else kind.move - unit.steps
        blocked = self.hostile.intersection(self.distances.within(origin, max(0, reach - 1)))
        if kind.dives:
            blocked = {it for it in blocked if not self.board.can_pass_enemies(number, it)}
        return self.distances.routes(origin, reach, closed, frozenset(blocked))

    def assign(self, units: Iterable[int]) -> None:
        """Mark units as no longer idle."""
        for number in units:
            self.idle.pop(number, None)

    def release(self, units: Iterable[int]) -> None:
        """Make units idle again, if they have steps left."""
        self.idle |= dict.fromkeys(filter(self.board.steps_left, units))

    def send(self, units: Iterable[int], target: str) -> None:
        self.dispatch({number: self.routes(number)[target] for number in units})

    def dispatch(self, orders: Mapping[int, Path]) -> None:
        """Give units their job for the turn, with one move for all that go the same way."""
        self.assign(orders)
        columns: dict[tuple[str, Path], list[int]] = {}
        for number, path in orders.items():
            if path:
                columns.setdefault((self.region_of(number), path), []).append(number)
        for (_, path), units in columns.items():
            self.move(units, path)

    def move(self, units: Sequence[int], path: Path) -> None:
        action = Move(tuple(sorted(units)), path)
        self._record(action)
        state = self.state
        if any(r in state.homelands and self.is_open(r) for r in path) or self._gives_up_homeland(
            units
        ):
            raise PlanIsOverError
        self._moves += 1
        apply_move(self.board, self.player, action)

    def fly(self, units: Sequence[int], path: Path) -> None:
        action = Move(tuple(sorted(units)), path)
        self.assign(units)
        self.actions.append(action)
        if flight.anti_air_along(self.board, self.player, path) or self._gives_up_homeland(units):
            raise PlanIsOverError
        self._moves += 1
        move_units(self.board, self.player, action, ScriptedDice(()))

    def _record(self, move: Move) -> None:
        """Add a move to the plan; troops join any that already went the same way."""
        column = self.region_of(move.units[0]), move.path
        if move.path[-1] in self.static.sea:
            # Who can land where depends on the order of what ships do.
            self._columns = {c: i for c, i in self._columns.items() if c[0] in self.static.land}
        elif (index := self._columns.get(column)) is not None:
            earlier = self.actions[index]
            assert isinstance(earlier, Move)
            self.actions[index] = Move(tuple(sorted(earlier.units + move.units)), move.path)
            return
        else:
            self._columns[column] = len(self.actions)
        self.actions.append(move)

    def _gives_up_homeland(self, units: Sequence[int]) -> bool:
        """Return whether leaving could hand a contested homeland to one of those who stay."""
        origin = self.region_of(units[0])
        return origin in self.hostile and origin in self.state.homelands
