"""Marches: standing orders that take units to a far region over several turns."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

import msgspec

from marchland.engine.client import PlayerClient
from marchland.rulesets.sc.actions import Move
from marchland.rulesets.sc.rules import movement
from marchland.rulesets.sc.rules.board import Board
from marchland.rulesets.sc.rules.far_routes import Legs, far_routes


class _Stored(msgspec.Struct, frozen=True):
    """A march in a player's draft. It holds only for units that stand in one of its `camps`.

    So undoing its first move calls it off, and undoing a later one does not.
    """

    units: tuple[int, ...]
    goal: str
    camps: tuple[str, ...]


class _Draft(msgspec.Struct):
    marches: list[_Stored] = []


class March(NamedTuple):
    """Units of one kind in `region` with their route to `goal`, which is empty if it is barred."""

    units: tuple[int, ...]
    region: str
    goal: str
    legs: Legs

    @property
    def move(self) -> Move | None:
        """What is left to do in this turn."""
        return Move(self.units, self.legs[0]) if self.legs and self.legs[0] else None

    @property
    def regions(self) -> list[str]:
        return [self.region, *(region for leg in self.legs for region in leg)]


def march_along(board: Board, units: Iterable[int], legs: Legs) -> March:
    """Return the march on a route. It halts before enemies at its goal: attacking is not routine."""
    units, goal = tuple(units), legs[-1][-1]
    first = board.state.units[units[0]]
    if board.enemies(goal, first.owner):
        last = () if board.type_of(units[0]).kind == "air" else legs[-1][:-1]
        legs = (*legs[:-1], last) if last else legs[:-1]
    return March(units, first.region, goal, legs)


class Marches:
    """The marches of the player to move. They are kept in the player's draft, and saved with it."""

    def __init__(self, client: PlayerClient) -> None:
        self._client = client

    def _load(self) -> list[_Stored]:
        try:
            return msgspec.convert(self._client.draft or {}, _Draft).marches
        except msgspec.ValidationError:
            return []

    def _store(self, marches: list[_Stored]) -> None:
        if marches != self._load():
            plain = msgspec.json.decode(msgspec.json.encode(_Draft(marches)))
            self._client.save_draft(plain)

    def under_way(self, board: Board) -> list[March]:
        """Return the marches that have not arrived, each with its route as the board stands."""
        found, state = [], board.state
        for stored in self._load():
            alive = {n: state.units[n] for n in stored.units if n in state.units}
            region = next((unit.region for unit in alive.values()), "")
            units = tuple(
                n
                for n, unit in alive.items()
                if (unit.owner, unit.region) == (self._client.player, region)
            )
            if not units or region not in stored.camps or region == stored.goal:
                continue
            if stored.goal not in board.static.places:
                continue
            if not (legs := far_routes(board, units).get(stored.goal)):
                found.append(March(units, region, stored.goal, ()))
            elif any((march := march_along(board, units, legs)).legs):
                found.append(march)
        return found

    def begin(self, marches: Iterable[March]) -> None:
        """Give these orders, and make their moves of this turn."""
        for march in marches:
            self.call_off(march.units)
            camp = march.move.path[-1] if march.move else march.region
            self._store([*self._load(), _Stored(march.units, march.goal, (camp,))])
            if march.move:
                self._client.play(march.move)

    def call_off(self, units: Collection[int]) -> None:
        kept = (
            _Stored(tuple(n for n in it.units if n not in units), it.goal, it.camps)
            for it in self._load()
        )
        self._store([march for march in kept if march.units])

    def go_on(self, board: Board) -> list[March]:
        """Make this turn's move of every march. Return those that are barred, which are called off."""
        player, marches = self._client.player, self.under_way(board)
        going = [
            march
            for march in marches
            if march.legs
            and (not march.move or not any(movement.why_cannot_move(board, n) for n in march.units))
        ]
        self._store([_Stored(it.units, it.goal, (it.region, *it.legs[0][-1:])) for it in going])
        for march in going:
            if march.move and self._client.player == player:
                self._client.play(march.move)
        return [march for march in marches if march not in going]
