"""Queries over a state, and the few changes that every rule makes through one place."""

from typing import Any

from marchland.engine.events import Event
from marchland.problems import IllegalActionError
from marchland.rulesets.world_war_x.rules.static_data import StaticData
from marchland.rulesets.world_war_x.state import State
from marchland.text import possessive, quote_text


def refuse_if(reason: str) -> None:
    if reason:
        raise IllegalActionError(reason)


class Board:
    """Answers questions about a state, and gathers the events of an action that changes it."""

    def __init__(self, static: StaticData, state: State) -> None:
        self.static, self.state = static, state
        self.events: list[Event] = []

    def add_event(self, kind: str, player: str, text: str, detail: str = "", **more: Any) -> None:
        """Add an event to those of the action."""
        self.events.append(Event(kind, player, text, detail, **more))

    @property
    def survivors(self) -> list[str]:
        return [player for player in self.state.order if player in self.state.powers]

    @property
    def sides(self) -> list[list[str]]:
        return [list(side) for side in dict.fromkeys(tuple(self.side(p)) for p in self.survivors)]

    @property
    def is_truce(self) -> bool:
        return bool(self.state.round <= self.static.options["truce_rounds"])

    def side(self, player: str) -> list[str]:
        """Return the player and its allies, in turn order."""
        return [other for other in self.survivors if self.are_friends(player, other)]

    def are_friends(self, first: str, second: str) -> bool:
        return self.state.powers[first].side == self.state.powers[second].side

    def is_hostile(self, region: str, player: str) -> bool:
        square = self.state.squares.get(region)
        return square is not None and not self.are_friends(square.owner, player)

    def cash(self, player: str) -> int:
        return self.state.purses[self.state.powers[player].side]

    def pay(self, player: str, amount: int) -> None:
        self.state.purses[self.state.powers[player].side] += amount

    def score(self, player: str) -> tuple[int, int, int]:
        """Return conquered squares, camps and cash: the order in which they decide the game."""
        held = [s.conquered for s in self.state.squares.values() if s.owner == player]
        return sum(held), len(held) - sum(held), self.cash(player)

    def has_working_base(self, player: str) -> bool:
        return any(
            s.base and s.conquered and s.owner == player for s in self.state.squares.values()
        )

    def knows_of_mine(self, player: str | None, region: str) -> bool:
        if (knowers := self.state.mines.get(region)) is None:
            return False
        side = self.side(player) if player in self.state.powers and player else ()
        return not knowers or any(knower in side for knower in knowers)

    def clear(self, region: str) -> None:
        self.state.squares.pop(region, None)
        self.state.mines.pop(region, None)

    def describe_square(self, region: str) -> str:
        """Return text such as `Iraq’s camp`, `Iraq’s conquered square` or `empty`."""
        if not (square := self.state.squares.get(region)):
            return "empty"
        kind = "conquered square" if square.conquered else "camp"
        return f"{possessive(self.static.names[square.owner])} {kind}"

    def why_not_land(self, region: str) -> str:
        if region not in self.static.places:
            return f"There is no square {quote_text(region)}."
        return (
            "" if region in self.static.land.graph else f"{self.static.places[region]} is not land."
        )

    def why_not_playing(self, player: str) -> str:
        if player not in self.static.names:
            return f"There is no player {quote_text(player)}."
        return "" if player in self.state.powers else f"{self.static.names[player]} is out."
