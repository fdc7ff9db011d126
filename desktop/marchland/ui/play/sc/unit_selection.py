"""Which units are picked in a region, and what clicking another region would have them do."""

from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from marchland.rulesets.sc.actions import Fire, Move
from marchland.rulesets.sc.rules import flight, movement, ranged_fire
from marchland.rulesets.sc.rules.board import Board
from marchland.rulesets.sc.rules.far_routes import Legs, far_routes
from marchland.rulesets.sc.tables import UnitType
from marchland.text import pluralise
from marchland.ui.play.sc.action_preview import ActionPreview, preview_fire, preview_moves
from marchland.ui.play.sc.marches import March, march_along

# A volley, or the moves that one click makes: those on the surface first, since flights may roll dice.
MapOrder = Fire | tuple[Move, ...]


class UnitGroup(NamedTuple):
    """Units of one region that are alike in everything that matters for moving them."""

    kind: UnitType
    owner: str
    units: list[int]
    note: str
    can_move: bool
    can_fire: bool
    is_marching: bool

    @property
    def can_act(self) -> bool:
        return self.can_move or self.can_fire


def groups_in(
    board: Board, region: str, mover: str | None, goals: Mapping[int, str]
) -> list[UnitGroup]:
    groups: dict[tuple[str, str, str], UnitGroup] = {}
    for number, unit in board.stacks.get(region, {}).items():
        can_move = unit.owner == mover and not movement.why_cannot_move(board, number)
        note = _note(board, number, mover, can_move=can_move)
        if goal := goals.get(number):
            note = ", ".join(filter(None, [f"bound for {board.static.places[goal]}", note]))
        can_fire = unit.owner == mover and not ranged_fire.why_cannot_fire(board, number)
        group = UnitGroup(
            board.type_of(number), unit.owner, [], note, can_move, can_fire, bool(goal)
        )
        groups.setdefault((unit.owner, unit.type, note), group).units.append(number)
    kinds = list(board.static.types)
    return sorted(
        groups.values(),
        key=lambda g: (g.owner != mover, g.owner, not g.can_act, kinds.index(g.kind.id)),
    )


def _note(board: Board, number: int, mover: str | None, *, can_move: bool) -> str:
    unit, notes = board.state.units[number], []
    if unit.aboard is not None:
        notes.append("aboard")
    elif board.type_of(number).carries:
        cargo = board.cargo(number)
        notes.append(f"with {board.describe_units(cargo)}" if cargo else "empty")
    if unit.owner != mover:
        notes.append(board.static.name_of(unit.owner))
    elif unit.attacked:
        notes.append("has fought")
    elif not can_move:
        notes.append(
            "in battle"
            if board.enemies(unit.region, unit.owner)
            else "has moved"
            if unit.steps
            else ""
        )
    elif unit.steps:
        notes.append(f"{pluralise(board.steps_left(number), 'step')} left")
    return ", ".join(filter(None, notes))


class UnitSelection:
    """The units picked in one region, and in `moves` their order for each region in reach.

    All units that can act start picked, but for one guard in a headquarters that has several, and
    for those that are passing through on a march, whose `goals` are given by unit.
    While `guns_fire`, picked guns fire at an enemy next door, at the type `aim` if there is one.
    """

    def __init__(
        self,
        board: Board,
        region: str,
        mover: str | None,
        goals: Mapping[int, str] = MappingProxyType({}),
    ) -> None:
        self.board, self.region, self._mover = board, region, mover
        self.groups = groups_in(board, region, mover, goals)
        self.guns_fire, self.aim = True, ""
        self.pick_usual(lambda kind: True)

    def counts_of(self, is_wanted: Callable[[UnitType], bool]) -> list[int]:
        """Return the counts that pick every unit of the wanted types that can act."""
        return [len(it.units) if it.can_act and is_wanted(it.kind) else 0 for it in self.groups]

    def half_counts(self) -> list[int]:
        """Return the counts that pick half of each type, and half of all rounded up."""
        counts, total = list[int](), 0
        for whole in self.counts_of(lambda kind: True):
            total += whole
            counts.append((total + 1) // 2 - sum(counts))
        return counts

    def pick_counts(self, counts: Sequence[int]) -> None:
        self.counts = list(counts)
        self._plan()

    def pick_usual(self, is_wanted: Callable[[UnitType], bool]) -> None:
        """Pick the wanted types, without a last guard or those on a march unless they are all."""
        every = self.counts_of(is_wanted)
        idle = [0 if it.is_marching else n for it, n in zip(self.groups, every, strict=True)]
        self.counts = idle if any(idle) else every
        if self._would_empty_headquarters(self.picked) and len(self.picked) > 1:
            picked = (index for index, count in enumerate(self.counts) if count)
            self.counts[min(picked, key=self._cost_as_a_guard)] -= 1
        self._plan()

    def _cost_as_a_guard(self, index: int) -> tuple[bool, int, int]:
        kind = self.groups[index].kind
        return kind.kind == "air" or kind.fires, kind.price, -kind.defence

    @property
    def picked(self) -> list[int]:
        return [number for _, units in self._picks() for number in units]

    def _picks(self) -> list[tuple[UnitGroup, list[int]]]:
        pairs = zip(self.groups, self.counts, strict=True)
        return [(group, group.units[:count]) for group, count in pairs if count]

    @property
    def target_types(self) -> list[UnitType]:
        """The types that the guns here could fire at."""
        guns = [number for group in self.groups if group.can_fire for number in group.units]
        kinds = self.board.static.types.values()
        return [kind for kind in kinds if ranged_fire.fire_orders(self.board, guns, kind.id)]

    def pick(self, group: int, count: int) -> None:
        self.counts[group] = count
        self._plan()

    def set_guns(self, *, fire: bool, aim: str) -> None:
        self.guns_fire, self.aim = fire, aim
        self._plan()

    def _plan(self) -> None:
        """An order for each region that any picked unit can reach, by as many of them as can go."""
        board, ways = self.board, dict[str, list[Move]]()
        self._far_routes: dict[tuple[int, ...], dict[str, Legs]] = {}
        guns = [number for group, units in self._picks() if group.can_fire for number in units]
        for group, units in self._picks():
            for target, path in movement.routes(board, units[:1]).items():
                holds_back = group.can_fire and self.guns_fire and self.aim
                if not (holds_back and board.enemies(target, group.owner)):
                    ways.setdefault(target, []).append(Move(tuple(units), path))
        self.moves: dict[str, MapOrder] = {target: self._joined(ways[target]) for target in ways}
        for volley in ranged_fire.fire_orders(board, guns, self.aim) if self.guns_fire else ():
            self.moves[volley.region] = volley

    def _joined(self, moves: list[Move]) -> tuple[Move, ...]:
        """Merge moves to one region into as few as the rules allow."""
        board, target, joined = self.board, moves[0].path[-1], list[Move]()
        # Flyers that could not get past the guns go only if nothing else does.
        moves = [
            move for move in moves if any(flight.arrival_chances(board, move).values())
        ] or moves
        for flies in (False, True):
            alike = [m for m in moves if (board.type_of(m.units[0]).kind == "air") == flies]
            units = [number for move in alike for number in move.units]
            if not flies and self.region in board.static.land and target in board.static.sea:
                units.sort(key=lambda number: -board.type_of(number).price)
                del units[len(board.free_berths(target, self._mover or "")) :]
            path = movement.routes(board, units).get(target) if units else None
            joined += [Move(tuple(units), path)] if path else alike
        return tuple(joined)

    def order_for(self, target: str, *, just_one: bool) -> MapOrder:
        order = self.moves[target]
        if not just_one:
            return order
        if isinstance(order, Fire):
            return Fire(order.units[:1], order.region, order.at)
        return (Move(order[0].units[:1], order[0].path),)

    def marches_to(self, target: str) -> list[March]:
        """Return the marches of the picked units to a region that none can reach in this turn."""
        if target in self.moves or target == self.region:
            return []
        by_kind: dict[str, tuple[int, ...]] = {}
        for group, units in self._picks():
            if group.can_move:
                by_kind[group.kind.kind] = (*by_kind.get(group.kind.kind, ()), *units)
        marches = []
        for alike in by_kind.values():
            if alike not in self._far_routes:
                self._far_routes[alike] = far_routes(self.board, alike)
            if legs := self._far_routes[alike].get(target):
                marches.append(march_along(self.board, alike, legs))
        return [march for march in marches if any(march.legs)]

    def preview_marches(self, marches: Sequence[March]) -> ActionPreview:
        board, goal = self.board, marches[0].goal
        turns = pluralise(max(len(march.legs) for march in marches), "turn")
        leaving = [number for march in marches for number in march.units]
        lines = [board.describe_units(leaving)]
        if board.enemies(goal, self._mover or ""):
            lines.append("They halt before it, and leave the attack to you")
        title = f"Send to {board.static.places[goal]}: {turns}"
        return ActionPreview(title, lines, self._guard_warnings(leaving))

    def why_not(self, target: str) -> str:
        board = self.board
        own = self.picked or [
            n for group in self.groups if group.owner == self._mover for n in group.units
        ]
        if not own:
            return ""
        guns = tuple(number for number in own if not ranged_fire.why_cannot_fire(board, number))
        if self.guns_fire and len(guns) == len(own) and board.enemies(target, self._mover or ""):
            return ranged_fire.why_no_shot(board, Fire(guns, target, self.aim))
        # Speak for the unit that came nearest to being able: the right kind, with most steps.
        kind = "sea" if target in board.static.sea else "land"
        best = max(
            own, key=lambda number: (board.type_of(number).kind == kind, board.steps_left(number))
        )
        return movement.why_out_of_reach(board, [best], target)

    def _would_empty_headquarters(self, leaving: Sequence[int]) -> bool:
        if not self._mover or self.region not in self.board.held_homelands(self._mover):
            return False
        side = self.board.static.sides[self._mover]
        present = sum(len(self.board.own(self.region, mate)) for mate in side)
        return bool(leaving) and len(leaving) == present

    def preview(self, order: MapOrder) -> ActionPreview:
        board = self.board
        if isinstance(order, Fire):
            preview = preview_fire(board, order)
            if any(not group.can_fire for group, _ in self._picks()):
                preview.lines.append("Only the guns act on this click; the rest can follow")
            return preview
        preview = preview_moves(board, order)
        leaving = [number for move in order for number in move.units]
        if board.enemies(order[0].path[-1], self._mover or ""):
            # Flyers come back from an attack.
            leaving = [number for number in leaving if board.type_of(number).kind != "air"]
        preview.warnings.extend(self._guard_warnings(leaving))
        return preview

    def _guard_warnings(self, leaving: Sequence[int]) -> list[str]:
        warning = f"This leaves the headquarters in {self.board.static.places[self.region]} empty."
        return [warning] if self._would_empty_headquarters(leaving) else []
