"""What a scenario's victories read from an SC game, and what its events do to it."""

from collections.abc import Mapping, Sequence

from marchland.engine.events import Event
from marchland.engine.house_rule_model import MAX_STACK
from marchland.engine.interface.house_rules import HouseRuleHost
from marchland.rulesets.sc.rules.board import Board
from marchland.rulesets.sc.rules.conquest import lose_homeland, update_owner
from marchland.rulesets.sc.state import MAX_MONEY, MAX_STARTING_UNITS, NEUTRAL

# The measures that collecting and buying change.
CHANGED_BY_BUYING = frozenset({"money", "units"})


class ScHouseRuleHost(HouseRuleHost):
    """A board as house rules see it. Once the game is over, events change nothing."""

    def __init__(self, board: Board) -> None:
        super().__init__(board.state)
        self._board = board

    def round(self) -> int:
        return self._board.state.round

    def survivors(self) -> list[str]:
        state = self._board.state
        return [player for player in state.order if player in state.powers]

    def holders(self) -> Mapping[str, str]:
        return self._board.state.owners

    def measure(self, test: str, player: str) -> int:
        board = self._board
        match test:
            case "income":
                return board.income(player)
            case "money":
                return board.state.powers[player].money
            case "headquarters":
                return len(board.held_homelands(player))
        return sum(unit.owner == player for unit in board.state.units.values())

    def add_money(self, player: str, amount: int) -> int:
        if self._board.state.result:
            return 0
        power = self._board.state.powers[player]
        amount = max(-power.money, min(amount, max(0, MAX_MONEY - power.money)))
        power.money += amount
        return amount

    def hand_over(self, region: str, player: str) -> Sequence[Event] | None:
        """Give a region to a player, as if it were captured. Other sides' units leave it."""
        board, state = self._board, self._board.state
        if state.result:
            return None
        first, loser = len(board.events), state.owners.get(region)
        state.owners[region] = player
        for owner in dict.fromkeys(state.units[n].owner for n in board.enemies(region, player)):
            self._withdraw(region, owner)
        if loser and region in state.homelands:
            lose_homeland(board, loser, region)
        return self._take_events(first)

    def _withdraw(self, region: str, owner: str) -> None:
        """Send units to their owner's nearest land. Neutrals, and those with no land left, disband."""
        board, static = self._board, self._board.static
        units = board.own(region, owner)
        by_distance = (*static.nearest_first(region), *static.land)
        refuge = next((r for r in by_distance if board.state.owners.get(r) == owner), None)
        if owner == NEUTRAL or not refuge:
            for number in units:
                board.destroy(number)
            return
        text = f"{board.describe_units(units)} withdrew to {static.places[refuge]}"
        board.events.append(
            Event("move", owner, text, f"From {static.places[region]}", (region, refuge))
        )
        board.put(units, refuge)

    def add_forces(
        self, region: str, player: str, units: Mapping[str, int]
    ) -> tuple[Mapping[str, int], Sequence[Event]]:
        """Add or remove units. New ones take an empty region, and contest an occupied one."""
        board, static = self._board, self._board.static
        first, changed = len(board.events), dict[str, int]()
        element = static.scenario.map.by_id[region].kind
        for kind in static.types.values():
            if kind.id not in units or kind.stands_on != element or board.state.result:
                continue
            present = [n for n in board.own(region, player) if board.type_of(n) is kind]
            room = min(MAX_STACK - len(present), MAX_STARTING_UNITS - len(board.state.units))
            count = changed[kind.id] = max(-len(present), min(units[kind.id], max(0, room)))
            for _ in range(count):
                board.add(kind.id, player, region)
            # Empty ships go before loaded ones.
            for number in sorted(present, key=board.worth)[:-count] if count < 0 else ():
                board.destroy(number)
        update_owner(board, region)
        return changed, self._take_events(first)

    def _take_events(self, first: int) -> list[Event]:
        """Remove the latest events from the board, to be told after the event that caused them."""
        events = self._board.events[first:]
        del self._board.events[first:]
        return events
