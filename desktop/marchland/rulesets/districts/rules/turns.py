"""The order of play, rounds, recovery and collapse."""

from marchland.engine.dice import Dice
from marchland.engine.events import Event
from marchland.rulesets.districts.rules import diplomacy
from marchland.rulesets.districts.rules.board import Board
from marchland.rulesets.districts.rules.house_rules import DistrictsHost
from marchland.rulesets.districts.rules.ownership import eliminate, end_game
from marchland.rulesets.districts.rules.static_data import StaticData
from marchland.rulesets.districts.state import State


def initial_state(static: StaticData, order: list[str]) -> State:
    return State(
        round=1,
        order=order,
        alive=list(order),
        player=order[0] if order else "",
        owners=dict(static.first_owners),
        damage={},
        offers={},
        ceasefires=[],
        penalties={},
        garrisons=dict(static.first_garrisons),
    )


def _round_event(static: StaticData, number: int) -> Event:
    floor = static.floor_in(number)
    raised = f" · floor {floor}" if floor > static.resource_floor else ""
    return Event("round", "", f"Round {number}{raised}", figures={"round": number})


def begin_round(static: StaticData, state: State, dice: Dice) -> list[Event]:
    """Play the scenario's events, and begin the turn of the first nation that is left."""
    events = [_round_event(static, state.round)]
    events += static.house.begin_round(DistrictsHost(static, state), dice)
    state.player = next(player for player in state.order if player in state.alive)
    return events if state.result else events + _begin_turn(static, state)


def _begin_turn(static: StaticData, state: State) -> list[Event]:
    shortfall = Board(static, state).shortfall_text(state.player)
    state.last_chance = bool(shortfall)
    text = f"{static.names[state.player]} has one turn to recover"
    return [Event("alarm", state.player, text, f"It has {shortfall}")] if shortfall else []


def end_turn(static: StaticData, state: State, dice: Dice) -> list[Event]:
    """Judge a nation on its last chance, and begin the next turn."""
    if state.result:
        return []
    player, events = state.player, diplomacy.lapse_offers(static, state)
    if state.last_chance and player in state.alive:
        name = static.names[player]
        if shortfall := Board(static, state).shortfall_text(player):
            events += eliminate(static, state, player, f"{name} collapsed", f"It had {shortfall}")
        else:
            events.append(Event("recovery", player, f"{name} recovered"))
    if state.result:
        return events
    later = state.order[state.order.index(player) + 1 :]
    if following := next((other for other in later if other in state.alive), None):
        state.player = following
        return events + _begin_turn(static, state)
    if result := static.house.end_round(DistrictsHost(static, state)):
        return [*events, end_game(static, state, result)]
    return events + _next_round(static, state, dice)


def _next_round(static: StaticData, state: State, dice: Dice) -> list[Event]:
    state.round += 1
    state.damage = {
        district: lasting
        for district, blows in state.damage.items()
        if (lasting := [blow for blow in blows if blow.until >= state.round])
    }
    return diplomacy.expire(static, state) + begin_round(static, state, dice)
