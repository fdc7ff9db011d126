"""What the other players could do on their next turn."""

from collections import Counter
from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from marchland.rulesets.sc.bots.analysis.distances import Distances, RegionsInRange
from marchland.rulesets.sc.bots.analysis.standings import rounds_left
from marchland.rulesets.sc.bots.analysis.unit_roles import UnitRoles
from marchland.rulesets.sc.bots.parameters import BotParameters
from marchland.rulesets.sc.rules.board import Board
from marchland.rulesets.sc.rules.odds import SIDES
from marchland.rulesets.sc.rules.threats.enemy_turn import budget
from marchland.rulesets.sc.state import NEUTRAL
from marchland.rulesets.sc.tables import UnitType

# Savings beyond this many units are not going to be spent at once.
_MOST_RECRUITS = 100


class Force(NamedTuple):
    """Like enemy units in one region. Passengers have the `sailing` range of their ship."""

    owner: str
    region: str
    kind: UnitType
    size: int
    sailing: int | None


class Threats:
    """The enemy forces and the regions that each could reach.

    Units in the way are ignored: the first attackers may clear a road for the rest.
    """

    def __init__(
        self,
        board: Board,
        distances: Distances,
        roles: UnitRoles,
        player: str,
        parameters: BotParameters,
    ) -> None:
        self._distances, self._roles = distances, roles
        self._cover = board.static.effects.defence
        state, types, side = board.state, board.static.types, board.static.sides[player]
        tally = Counter(
            [
                (unit.owner, region, unit.type, unit.aboard and board.type_of(unit.aboard).move)
                for region, stack in board.stacks.items()
                for unit in stack.values()
                if unit.owner not in side
            ]
        )
        self.forces = [
            Force(owner, region, types[kind], size, sailing)
            for (owner, region, kind, sailing), size in tally.items()
        ]
        if parameters.share_tied_down:
            self.forces = [
                force._replace(size=force.size - int(force.size * parameters.share_tied_down))
                if force.region in state.homelands
                else force
                for force in self.forces
            ]
        seat = state.order.index(player)
        # Those who buy before they next move.
        self.buyers = state.order[:seat] if state.phase == "move" else state.order[seat + 1 :]
        if parameters.minds_round_limit and rounds_left(board) == 0:
            # They never move again.
            self.forces = [it for it in self.forces if it.owner not in self.buyers]
            self.buyers = []
        if board.buys_first():
            has_later_round = not parameters.minds_round_limit or rounds_left(board) != 0
            self.buyers = state.order[seat + 1 :] + state.order[:seat] * has_later_round
        # Where else the forces that are still to be bought may appear, by their index.
        self._factories: dict[int, list[str]] = {}
        for rival in self.buyers:
            if rival not in side and (power := state.powers.get(rival)):
                money = budget(board, rival)
                if size := min(money // roles.striker.price, _MOST_RECRUITS):
                    self.forces.append(Force(rival, power.headquarters, roles.striker, size, None))
                    if factories := board.working_sites(board.static.effects.builds, rival):
                        self._factories[len(self.forces) - 1] = factories
        # Flyers keep away from the regions in which the player has guns that never run out.
        guns = {id_ for id_, kind in types.items() if kind.anti_air and not kind.shots}
        units = state.units.values() if guns else ()
        self._covered = {u.region for u in units if u.type in guns and u.owner in side}
        self._ranges: dict[int, list[tuple[Force, RegionsInRange]]] = {}
        self._against: dict[tuple[str, int], list[Force]] = {}

    @cached_property
    def _faces(self) -> dict[str, int]:
        total, cover = dict[str, int](), self._cover
        for force, area in self._ranges_in(1):
            if faces := self._roles.faces[force.kind.id]:
                size = force.size
                for region in area:
                    hitting = max(0, faces - cover[region]) if region in cover else faces
                    total[region] = total.get(region, 0) + size * hitting
        return total

    def danger(self, region: str) -> float:
        """Return how many units standing there the enemy could expect to destroy."""
        return self._faces.get(region, 0) / SIDES

    def against(self, region: str, turns: int = 1) -> list[Force]:
        """Return the forces that could reach a region, with their attack less its defence bonus."""
        if (region, turns) not in self._against:
            forces = [force for force, area in self._ranges_in(turns) if region in area]
            if cover := self._cover.get(region):
                forces = [
                    it._replace(kind=replace(it.kind, attack=it.kind.attack - cover))
                    for it in forces
                ]
            self._against[region, turns] = forces
        return self._against[region, turns]

    def _ranges_in(self, turns: int) -> list[tuple[Force, RegionsInRange]]:
        if turns not in self._ranges:
            self._ranges[turns] = [(force, self._range(force, turns)) for force in self.forces]
            for index, factories in self._factories.items():
                force, area = self._ranges[turns][index]
                others = (self._range(force._replace(region=it), turns) for it in factories)
                self._ranges[turns][index] = force, set(area).union(*others)
        return self._ranges[turns]

    def _range(self, force: Force, turns: int) -> RegionsInRange:
        if force.kind.mine or force.owner == NEUTRAL:
            return ()
        if force.kind.kind == "air":
            flight_range = self._distances.flight_range(force.region, force.kind.move * turns)
            return set(flight_range) - self._covered if self._covered else flight_range
        if force.sailing is None and force.kind.fires and force.kind.move * turns <= 1:
            return self._distances.flight_range(force.region, 1)
        if force.sailing is None:
            return self._distances.range_of(force.kind, force.region, turns)
        return self._distances.beaches(force.region, force.sailing * turns)


def attacks_of(forces: list[Force]) -> list[int]:
    """Return each unit's attack, with half of its bonus, since only some targets bring that."""
    attacks: list[int] = []
    for force in forces:
        bonus = force.kind.bonus
        attacks += [force.kind.attack + (max(bonus.values()) // 2 if bonus else 0)] * force.size
    return attacks
