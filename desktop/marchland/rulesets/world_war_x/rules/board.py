"""Queries over a state, and the few changes that every rule makes through one place."""

from typing import Any

from marchland.engine.events import Event
from marchland.problems import IllegalActionError
from marchland.rulesets.world_war_x.rules.land_graph import LandGraph
from marchland.rulesets.world_war_x.rules.static_data import StaticData
from marchland.rulesets.world_war_x.state import NEUTRAL, Offer, State
from marchland.text import possessive, quote_text

# The bank pays no more into a purse than this, which keeps it a number that can be saved and shown.
_FULL_PURSE = 10**11


def refuse_if(reason: str) -> None:
    if reason:
        raise IllegalActionError(reason)


class Board:
    """Answers questions about a state, and gathers the events of an action that changes it."""

    def __init__(self, static: StaticData, state: State) -> None:
        self.static, self.state = static, state
        self.events: list[Event] = []

    @property
    def offers_wait(self) -> bool:
        """Whether, by the house rule, each nation answers an offer on its own turn."""
        return bool(0 < self.static.options["offers_wait_from"] <= self.state.round)

    @property
    def due_offer(self) -> Offer | None:
        """The offer that must be answered before play goes on, if any."""
        offer = self.state.offer
        is_later = offer and self.offers_wait and offer.waiting[0] != self.state.player
        return None if is_later else offer

    def add_event(self, kind: str, player: str, text: str, detail: str = "", **more: Any) -> None:
        """Add an event to those of the action."""
        self.events.append(Event(kind, player, text, detail, **more))

    @property
    def land(self) -> LandGraph:
        """The land with its present connections."""
        return self.static.land_now(self.state.house)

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

    def team(self, player: str) -> list[str]:
        """Return those of the player's team who are still in the game, in turn order."""
        team = self.static.house.teams.side(player)
        return [other for other in self.survivors if other in team]

    def are_friends(self, first: str, second: str) -> bool:
        return self.state.powers[first].side == self.state.powers[second].side

    def is_hostile(self, region: str, player: str) -> bool:
        """Return whether the square is a rival's or has neutral forces."""
        if (square := self.state.squares.get(region)) is None:
            return region in self.state.armies
        return not self.are_friends(square.owner, player)

    def is_neutral(self, region: str) -> bool:
        return region in self.state.armies and region not in self.state.squares

    def is_empty(self, region: str) -> bool:
        return region not in self.state.squares and region not in self.state.armies

    def defender(self, region: str) -> str:
        """Return who fights for a square that is not empty."""
        square = self.state.squares.get(region)
        return square.owner if square else NEUTRAL

    def holders(self) -> dict[str, str]:
        return {region: square.owner for region, square in self.state.squares.items()}

    def cash(self, player: str) -> int:
        return self.state.purses[self.state.powers[player].side]

    def pay(self, player: str, amount: int) -> None:
        self.state.purses[self.state.powers[player].side] += amount

    def pay_from_bank(self, player: str, amount: int) -> int:
        """Pay as much of an amount as the purse can hold, and return that."""
        amount = min(amount, max(0, _FULL_PURSE - self.cash(player)))
        self.pay(player, amount)
        return amount

    def score(self, player: str) -> tuple[int, int, int]:
        """Return conquered squares, camps and cash: the order in which they decide the game."""
        held = [s.conquered for s in self.state.squares.values() if s.owner == player]
        return sum(held), len(held) - sum(held), self.cash(player)

    def team_score(self, player: str) -> tuple[int, int, int]:
        """Return the score of a survivor's team, which has one purse."""
        scores = [self.score(mate) for mate in self.team(player)]
        return sum(it[0] for it in scores), sum(it[1] for it in scores), self.cash(player)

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
        self.state.armies.pop(region, None)

    def describe_square(self, region: str) -> str:
        """Return text such as `Iraq’s camp`, `Iraq’s conquered square`, `neutral` or `empty`."""
        if not (square := self.state.squares.get(region)):
            return "neutral" if region in self.state.armies else "empty"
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
