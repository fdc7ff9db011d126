"""The order of play, recovery, collapse and the end."""

from marchland.engine.events import Event, Result
from marchland.rulesets.districts.rules import diplomacy
from marchland.rulesets.districts.rules.board import Board
from marchland.rulesets.districts.rules.static_data import StaticData
from marchland.rulesets.districts.state import State
from marchland.text import pluralise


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
    )


def round_event(static: StaticData, number: int) -> Event:
    floor = static.floor_in(number)
    raised = f" · floor {floor}" if floor > static.resource_floor else ""
    return Event("round", "", f"Round {number}{raised}", figures={"round": number})


def begin_turn(static: StaticData, state: State) -> list[Event]:
    shortfall = Board(static, state).shortfall_text(state.player)
    state.last_chance = bool(shortfall)
    text = f"{static.names[state.player]} has one turn to recover"
    return [Event("alarm", state.player, text, f"It has {shortfall}")] if shortfall else []


def end_turn(static: StaticData, state: State) -> list[Event]:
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
    state.player = next(other for other in (*later, *state.order) if other in state.alive)
    if state.player not in later:
        events += _next_round(static, state)
    return events + begin_turn(static, state)


def _next_round(static: StaticData, state: State) -> list[Event]:
    state.round += 1
    state.damage = {
        district: lasting
        for district, blows in state.damage.items()
        if (lasting := [blow for blow in blows if blow.until >= state.round])
    }
    return [*diplomacy.expire(static, state), round_event(static, state.round)]


def eliminate(static: StaticData, state: State, player: str, text: str, cause: str) -> list[Event]:
    """Take a nation out of the game. Whatever it still holds turns rebel."""
    districts = tuple(Board(static, state).holdings[player])
    for district in districts:
        del state.owners[district]
    state.alive.remove(player)
    diplomacy.end_ceasefire(state, player)
    state.offers = {by: to for by, to in state.offers.items() if player not in (by, to)}
    state.penalties.pop(player, None)
    rebels = f"{pluralise(len(districts), 'district')} turned rebel" if districts else ""
    events = [Event("out", player, text, ". ".join(filter(None, (cause, rebels))), districts)]
    if len(state.alive) == 1:
        winner, reason = state.alive[0], "The last nation left"
        state.result, state.last_chance = Result((winner,), reason), False
        events.append(Event("result", winner, f"{static.names[winner]} wins", reason))
    return events
