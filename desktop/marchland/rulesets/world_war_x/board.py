"""Queries over a state, and the few changes that every rule makes through one place."""

import re
from typing import Any

from marchland.engine.events import Event
from marchland.engine.options import with_defaults
from marchland.engine.scenario import Scenario
from marchland.problems import IllegalActionError
from marchland.rulesets.world_war_x.land import Land
from marchland.rulesets.world_war_x.options import OPTIONS
from marchland.rulesets.world_war_x.state import Item, State
from marchland.rulesets.world_war_x.tables import PLAIN, Tables
from marchland.words import possessive, quoted


class World:
    """The fixed data of any scenario, playable or not.

    `places` and `names` have the titles of regions and players.
    """

    def __init__(self, scenario: Scenario) -> None:
        self.tables: Tables = scenario.tables
        self.options = with_defaults(OPTIONS, scenario.options)
        self.land = Land(scenario.map)
        self.places = {region.id: region.title for region in scenario.map.regions}
        self.names = {player.id: player.title for player in scenario.players}
        self.initials = initials_of(self.names)
        nations = self.tables.by_id
        self.nations = {player.id: nations.get(player.nation, PLAIN) for player in scenario.players}
        self.prices: dict[Item, int] = {
            "terrorist": self.tables.terrorist_price,
            "mine": self.tables.mine_price,
            "ammunition": self.tables.ammunition_price,
            "base": self.tables.base_price,
        }


def initials_of(names: dict[str, str]) -> dict[str, str]:
    """Return two letters for each player, since one capital is hard to tell from a small letter."""
    initials: dict[str, str] = {}
    for number, (player, name) in enumerate(names.items(), 1):
        words = re.findall(r"[^\W_]+", name.upper()) or ["X"]
        first, rest = words[0][0], [*(word[0] for word in words[1:]), *"".join(words)[1:]]
        choices = (first + second for second in (*(rest or [""]), str(number)))
        initials[player] = next(
            (choice for choice in choices if choice not in initials.values()), f"{first}-{number}"
        )
    return initials


def refuse_if(reason: str) -> None:
    if reason:
        raise IllegalActionError(reason)


class Board:
    """Answers questions about a state, and gathers the events of an action that changes it."""

    def __init__(self, world: World, state: State) -> None:
        self.world, self.state = world, state
        self.events: list[Event] = []

    def tell(self, kind: str, player: str, text: str, detail: str = "", **more: Any) -> None:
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
        return bool(self.state.round <= self.world.options["truce_rounds"])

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

    def holding(self, region: str) -> str:
        """Return text such as `Iraq’s camp`, `Iraq’s conquered square` or `empty`."""
        if not (square := self.state.squares.get(region)):
            return "empty"
        kind = "conquered square" if square.conquered else "camp"
        return f"{possessive(self.world.names[square.owner])} {kind}"

    def why_not_land(self, region: str) -> str:
        if region not in self.world.places:
            return f"There is no square {quoted(region)}."
        return (
            "" if region in self.world.land.graph else f"{self.world.places[region]} is not land."
        )

    def why_not_playing(self, player: str) -> str:
        if player not in self.world.names:
            return f"There is no player {quoted(player)}."
        return "" if player in self.state.powers else f"{self.world.names[player]} is out."
