"""A state of Districts, as a scenario's victories and events read and change it."""

from collections.abc import Mapping, Sequence

from marchland.engine.events import Event
from marchland.engine.interface.house_rules import HouseRuleHost
from marchland.rulesets.districts.house_rule_support import GARRISON
from marchland.rulesets.districts.options import MAX_FLOOR
from marchland.rulesets.districts.rules.board import Board
from marchland.rulesets.districts.rules.ownership import transfer
from marchland.rulesets.districts.rules.static_data import StaticData
from marchland.rulesets.districts.state import State


class DistrictsHost(HouseRuleHost):
    """Money is lasting resource points, and forces are a district's garrison."""

    state: State

    def __init__(self, static: StaticData, state: State) -> None:
        super().__init__(state)
        self._static = static

    def round(self) -> int:
        return self.state.round

    def survivors(self) -> Sequence[str]:
        return self.state.alive

    def holders(self) -> Mapping[str, str]:
        return self.state.owners

    def measure(self, test: str, player: str) -> int:
        board = Board(self._static, self.state)
        return board.resources[player] if test == "income" else board.reserve_gauge(player).total

    def add_money(self, player: str, amount: int) -> int:
        grants = self.state.grants
        amount = max(amount, -self.measure("income", player))
        before = grants.pop(player, 0)
        if after := max(-MAX_FLOOR, min(MAX_FLOOR, before + amount)):
            grants[player] = after
        return after - before

    def hand_over(self, region: str, player: str) -> Sequence[Event] | None:
        if self.state.result:
            return None
        cause = f"Its last district went to {self._static.names[player]}"
        return transfer(self._static, self.state, region, player, cause)

    def add_forces(
        self, region: str, player: str, units: Mapping[str, int]
    ) -> tuple[Mapping[str, int], Sequence[Event]]:
        """Change a garrison. Rebels first seize the district, but a nation's side must hold it."""
        static, state = self._static, self.state
        count, owner = units.get(GARRISON.id, 0), state.owners.get(region, "")
        if state.result or not count or region not in static.points:
            return {}, ()
        if player and not static.teams.are_friends(player, owner):
            return {}, ()
        events: list[Event] = []
        if owner and not player:
            text = f"{static.places[region]} rose against {static.names[owner]}"
            events.append(Event("uprising", owner, text, "It turned rebel", (region,)))
            events += transfer(static, state, region, "", "Its last district turned rebel")
        before = state.garrisons.pop(region, 0)
        reserve = static.reserves[region] + before
        change = max(-reserve, min(count, max(0, static.highest_takeable - reserve)))
        if before + change:
            state.garrisons[region] = before + change
        return {GARRISON.id: change}, events
