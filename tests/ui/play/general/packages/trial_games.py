"""Rulesets from outside with what Land grab lacks: moves, long lists, secrets and faults."""

from land_grab import LandGrab, LandGrabRules, State, Wait
from msgspec import Struct

from marchland import api


class March(Struct, tag="march", tag_field="do"):
    source: str
    target: str


class Build(Struct, tag="build", tag_field="do"):
    region: str
    what: str


class Bid(Struct, tag="bid", tag_field="do"):
    amount: int


class MarchRules(LandGrabRules):
    """A player acts until it waits. No action rolls a die."""

    def actions(self, state, player):
        own = [region for region, owner in state.owners.items() if owner == player]
        near = self.scenario.map.neighbours
        return [
            *(March(a, b) for a in own for b in near[a] if b not in state.owners),
            *(Build(region, what) for region in own for what in ("fort", "<b>R&D</b>")),
            *map(Bid, range(500)),
            Wait(),
        ]

    def action_regions(self, view, player, action):
        if isinstance(action, March):
            return action.source, action.target
        return [action.region] if isinstance(action, Build) else ()

    def apply(self, state, player, action, dice):
        state.turn += isinstance(action, Wait)
        if isinstance(action, March):
            state.owners[action.target] = player
        return [api.Event("order", player, repr(action))]


class Marches(LandGrab):
    id = name = "marches"
    action_type = March | Build | Bid | Wait
    bots = {}

    def rules(self, scenario):
        return MarchRules(scenario)


class AuctionState(State):
    bids: dict[str, int] = {}


class AuctionRules(LandGrabRules):
    """All bid at once and in secret. A bid of -1 in a view is one that is hidden."""

    def start(self, dice):
        return AuctionState(super().start(dice)[0].owners), []

    def to_act(self, state):
        seats = () if self.result(state) else self.scenario.seats
        return tuple(seat.id for seat in seats if seat.id not in state.bids)

    def actions(self, state, player):
        return [Bid(1), Bid(2)] if player in self.to_act(state) else []

    def apply(self, state, player, action, dice):
        state.bids[player] = action.amount
        events = [api.Event("bid", player, f"You bid {action.amount}", audience=(player,))]
        if len(state.bids) == len(self.scenario.seats):
            events.append(api.Event("sum", player, f"The bids make {sum(state.bids.values())}"))
            state.turn, state.bids = state.turn + len(state.bids), {}
        return events

    def view(self, state, player):
        bids = {id_: bid if id_ == player else -1 for id_, bid in state.bids.items()}
        return AuctionState(state.owners, state.turn, bids)


class Auction(LandGrab):
    id = name = "auction"
    state_type, action_type = AuctionState, Bid

    def rules(self, scenario):
        return AuctionRules(scenario)


class FaultyRules(LandGrabRules):
    def action_text(self, view, player, action):
        view.owners.clear()
        action.region = "spoilt"
        raise KeyError("oops")

    def action_regions(self, view, player, action):
        return ["atlantis"]


class Faulty(LandGrab):
    id = name = "faulty"

    def rules(self, scenario):
        return FaultyRules(scenario)
