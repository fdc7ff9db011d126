from msgspec import Struct
from msgspec.structs import replace

from marchland import api


class State(Struct):
    owners: dict[str, str]
    turn: int = 0


class Claim(Struct, tag="claim", tag_field="do"):
    region: str


class Wait(Struct, tag="wait", tag_field="do"):
    pass


ROUNDS = api.Option(key="rounds", label="Rounds", help="How long it lasts.", default=10)


class LandGrabRules(api.Rules):
    @property
    def last_round(self):
        return self.scenario.options.get(ROUNDS.key, ROUNDS.default)

    def start(self, dice):
        return State({r: seat.id for seat in self.scenario.seats for r in seat.owned}), []

    def round(self, state):
        return min(state.turn // len(self.scenario.seats) + 1, self.last_round)

    def to_act(self, state):
        seats = self.scenario.seats
        return () if self.result(state) else (seats[state.turn % len(seats)].id,)

    def actions(self, state, player):
        if player not in self.to_act(state):
            return []
        map_ = self.scenario.map
        own = [region for region, owner in state.owners.items() if owner == player]
        near = {other for region in own for other in map_.neighbours[region]}
        free = sorted(r for r in near - set(state.owners) if map_.by_id[r].kind == "land")
        return [Claim(region) for region in free] or [Wait()]

    def apply(self, state, player, action, dice):
        if action not in self.actions(state, player):
            raise api.IllegalActionError("On your turn, claim free land next to your own.")
        state.turn += 1
        if isinstance(action, Wait):
            return []
        region, face = self.scenario.map.by_id[action.region], dice.roll(6)
        if is_won := face > region.points:
            state.owners[region.id] = player
        text = (
            f"{self.scenario.by_id[player].title} {'takes' if is_won else 'misses'} {region.title}"
        )
        return [api.Event("claim", player, text, regions=(region.id,), faces=(face,))]

    def result(self, state):
        if state.turn < self.last_round * len(self.scenario.seats):
            return None
        held = {s.id: list(state.owners.values()).count(s.id) for s in self.scenario.seats}
        winners = tuple(seat for seat, count in held.items() if count == max(held.values()))
        return api.Result(winners, "Holds the most regions")

    def view(self, state, player):
        return state  # This game has no secrets.

    def position(self, view):
        return api.Position(owners=dict(view.owners))

    def why_impossible(self, state):
        regions, players = self.scenario.map.by_id, self.scenario.by_id
        is_known = all(r in regions and owner in players for r, owner in state.owners.items())
        return "" if is_known else "It names an unknown region or player."


class LandGrab(api.Ruleset):
    id = "land-grab"
    name = "Land grab"
    summary = "Claim free land. Whoever ends with most of it wins."
    revision = 1
    seats = range(2, 7)
    options = (ROUNDS,)
    state_type = State
    action_type = Claim | Wait
    bots = {"random": api.RandomBot}

    def rules(self, scenario):
        return LandGrabRules(scenario)

    def check(self, scenario):
        for number, player in enumerate(scenario.players):
            if not player.owned:
                yield api.Problem(f"{player.title} needs a region.", path=("players", number))

    def propose(self, scenario):
        land = [region.id for region in scenario.map.regions if region.kind == "land"]
        if not (gap := len(land) // len(scenario.players)):
            raise api.EditError("Each player needs a land region.")
        players = tuple(
            replace(player, headquarters="", homeland=(), regions=(land[number * gap],))
            for number, player in enumerate(scenario.players)
        )
        return replace(scenario, players=players)
