"""Which units are picked in a region, and what clicking another region would have them do."""

from collections.abc import Sequence
from typing import NamedTuple

from marchland.rulesets.sc import combat, movement
from marchland.rulesets.sc.board import Board
from marchland.rulesets.sc.odds import Odds, percent
from marchland.rulesets.sc.state import Move
from marchland.rulesets.sc.units import UnitType
from marchland.words import counted


class Group(NamedTuple):
    """Units of one region that are alike in everything that matters for moving them."""

    kind: UnitType
    owner: str
    units: list[int]
    note: str
    can_move: bool


class Forecast(NamedTuple):
    title: str
    lines: list[str]
    warnings: list[str]


def groups_in(board: Board, region: str, mover: str | None) -> list[Group]:
    groups: dict[tuple[str, str, str], Group] = {}
    for number, unit in board.stacks.get(region, {}).items():
        can_move = unit.owner == mover and not movement.why_stuck(board, number)
        note = _note(board, number, mover, can_move=can_move)
        group = Group(board.type_of(number), unit.owner, [], note, can_move)
        groups.setdefault((unit.owner, unit.type, note), group).units.append(number)
    kinds = list(board.world.types)
    return sorted(
        groups.values(),
        key=lambda g: (g.owner != mover, g.owner, not g.can_move, kinds.index(g.kind.id)),
    )


def _note(board: Board, number: int, mover: str | None, *, can_move: bool) -> str:
    unit, notes = board.state.units[number], []
    if unit.aboard is not None:
        notes.append("aboard")
    elif board.type_of(number).carries:
        cargo = board.cargo(number)
        notes.append(f"with {board.described(cargo)}" if cargo else "empty")
    if unit.owner != mover:
        notes.append(board.world.names[unit.owner])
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
        notes.append(f"{counted(board.steps_left(number), 'step')} left")
    return ", ".join(filter(None, notes))


class Orders:
    """All movable units start picked, but for one guard in a headquarters that has several."""

    def __init__(self, board: Board, region: str, mover: str | None) -> None:
        self.board, self.region, self._mover = board, region, mover
        self.groups = groups_in(board, region, mover)
        self.counts = [len(group.units) if group.can_move else 0 for group in self.groups]
        if self._would_empty_headquarters(self.picked) and len(self.picked) > 1:
            movable = (index for index, count in enumerate(self.counts) if count)
            self.counts[min(movable, key=lambda index: self.groups[index].kind.price)] -= 1
        self._plan()

    @property
    def picked(self) -> list[int]:
        return [
            n
            for group, count in zip(self.groups, self.counts, strict=True)
            for n in group.units[:count]
        ]

    def pick(self, group: int, count: int) -> None:
        self.counts[group] = count
        self._plan()

    def _plan(self) -> None:
        """A move to each region that any picked unit can reach, by as many of them as can go."""
        board, going = self.board, dict[str, list[int]]()
        for group, count in zip(self.groups, self.counts, strict=True):
            for target in movement.routes(board, group.units[:1]) if count else ():
                going.setdefault(target, []).extend(group.units[:count])
        self.moves: dict[str, Move] = {}
        for target, units in going.items():
            if self._mover and self.region in board.world.land and target in board.world.sea:
                units.sort(key=lambda number: -board.type_of(number).price)
                del units[len(board.berths(target, self._mover)) :]
            self.moves[target] = Move(tuple(units), movement.routes(board, units)[target])

    def move_to(self, target: str, *, just_one: bool) -> Move:
        move = self.moves[target]
        return Move(move.units[:1], move.path) if just_one else move

    def why_not(self, target: str) -> str:
        board = self.board
        own = self.picked or [
            n for group in self.groups if group.owner == self._mover for n in group.units
        ]
        if not own:
            return ""
        # Speak for the unit that came nearest to being able: the right kind, with most steps.
        kind = "sea" if target in board.world.sea else "land"
        best = max(
            own, key=lambda number: (board.type_of(number).kind == kind, board.steps_left(number))
        )
        return movement.why_out_of_reach(board, [best], target)

    def _would_empty_headquarters(self, leaving: Sequence[int]) -> bool:
        if not self._mover or self.region not in self.board.held_homelands(self._mover):
            return False
        return bool(leaving) and len(leaving) == len(self.board.own(self.region, self._mover))

    def forecast(self, move: Move) -> Forecast:
        board, world, target = self.board, self.board.world, move.path[-1]
        player, place, units = (
            board.state.units[move.units[0]].owner,
            world.places[target],
            board.described(move.units),
        )
        taken = [
            region
            for region in move.path
            if region in world.land
            and board.state.owners.get(region) != player
            and not board.enemies(region, player)
        ]
        lines, warnings = [units], []
        if board.enemies(target, player):
            battle = combat.battle_in(board, target, player, move.units)
            title, lines = (
                f"Attack {place}: {chance_of(combat.odds_of(board, battle))}",
                battle_lines(board, battle),
            )
            if hopeless := combat.hopeless(board, move.units, battle.defenders):
                warnings.append(
                    f"{board.described(hopeless)} cannot hit anything there, and may be lost."
                )
        elif self.region in world.land and target in world.sea:
            title, lines = f"Board in {place}", [units, "They can land next turn"]
        elif self.region in world.sea:
            title = f"Sail to {place}" if target in world.sea else f"Land in {place}"
        else:
            title = f"Take {place}" if target in taken else f"Move to {place}"
        if taken:
            by_the_way = [world.places[region] for region in taken if region != target]
            gain = f"Income +{sum(world.points[region] for region in taken)}"
            lines.append(f"{gain}, with {', '.join(by_the_way)} on the way" if by_the_way else gain)
        if self._would_empty_headquarters(move.units):
            warnings.append(f"This leaves the headquarters in {world.places[self.region]} empty.")
        return Forecast(title, lines, warnings)


def chance_of(odds: Odds | None) -> str:
    return percent(odds.win) if odds else "?"


def battle_lines(board: Board, battle: combat.Battle) -> list[str]:
    odds = combat.odds_of(board, battle)
    lines = [
        f"{board.described(battle.attackers)} against {board.described(battle.defenders)}",
        f"Expect to lose {float(odds.attackers_lost):.1f} and destroy {float(odds.defenders_lost):.1f}"
        if odds
        else "Too large a battle to work out exactly",
    ]
    if len(battle.attackers) < len(battle.defenders):
        lines.append("Too few to win: each unit attacks only once")
    return lines
