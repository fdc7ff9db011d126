"""Ceasefires: offering, accepting, breaking and running out."""

from marchland.engine.events import Event
from marchland.rulesets.districts.rules.board import Board
from marchland.rulesets.districts.rules.static_data import StaticData
from marchland.rulesets.districts.state import Ceasefire, State
from marchland.text import pluralise, possessive, quote_text


def why_not_offer(board: Board, player: str, other: str) -> str:
    names = board.static.names
    if other not in names:
        return f"There is no nation {quote_text(other)}."
    if other == player:
        return "A ceasefire takes two nations."
    if board.static.teams.are_friends(player, other):
        return f"{names[other]} is a team-mate, and team-mates need no ceasefire."
    if other not in board.state.alive:
        return f"{names[other]} is out of the game."
    return why_in_ceasefire(board, player)


def why_not_accept(board: Board, player: str, other: str) -> str:
    if board.state.offers.get(other) != player:
        name = board.static.names.get(other, quote_text(other))
        return f"{name} has no offer open to {board.static.names[player]}."
    return why_in_ceasefire(board, player) or why_in_ceasefire(board, other)


def why_in_ceasefire(board: Board, player: str) -> str:
    if not (pact := board.ceasefire_of(player)):
        return ""
    names = board.static.names
    return (
        f"{names[player]} has a ceasefire with {names[board.partners[player]]} until the end of "
        f"round {pact.until}, and may have only one."
    )


def offer(static: StaticData, state: State, other: str) -> Event:
    state.offers[state.player] = other
    return Event(
        "offer",
        state.player,
        f"{static.names[state.player]} offered {static.names[other]} a ceasefire",
        f"It stands until the end of {possessive(static.names[other])} next turn",
    )


def accept(static: StaticData, state: State, other: str) -> Event:
    player, until = state.player, state.round + static.tables.ceasefire_rounds - 1
    del state.offers[other]
    state.ceasefires.append(Ceasefire((other, player), until))
    bonus = (
        f"All their districts have +{static.tables.ceasefire_bonus} reserve"
        if Board(static, state).share_a_border(player, other)
        else "They share no border, so there is no bonus"
    )
    return Event(
        "ceasefire",
        player,
        f"{static.names[player]} accepted {possessive(static.names[other])} ceasefire",
        f"Until the end of round {until}. {bonus}",
        figures={"until": until},
    )


def end_ceasefire(state: State, player: str) -> None:
    state.ceasefires = [pact for pact in state.ceasefires if player not in pact.between]


def breach(static: StaticData, state: State, victim: str) -> Event:
    player, until = state.player, state.round + static.tables.penalty_rounds
    end_ceasefire(state, player)
    state.penalties.setdefault(player, []).append(until)
    state.breaches = state.breaches | {player: [*state.breaches.get(player, ()), victim]}
    return Event(
        "breach",
        player,
        f"{static.names[player]} broke its ceasefire with {static.names[victim]}",
        f"It has {pluralise(static.tables.penalty, 'resource point')} less "
        f"until the end of round {until}",
        figures={"until": until},
    )


def lapse_offers(static: StaticData, state: State) -> list[Event]:
    """Drop the offers that the player to move has left unanswered."""
    player, names = state.player, static.names
    spurned = Board(static, state).offers_to(player)
    for other in spurned:
        del state.offers[other]
    return [
        Event("lapse", player, f"{names[player]} let {possessive(names[other])} offer lapse")
        for other in spurned
    ]


def expire(static: StaticData, state: State) -> list[Event]:
    """End the ceasefires and penalties whose last round is past."""
    events, names = [], static.names
    for pact in [pact for pact in state.ceasefires if pact.until < state.round]:
        first, second = pact.between
        end_ceasefire(state, first)
        text = f"The ceasefire of {names[first]} and {names[second]} ran out"
        events.append(Event("expiry", first, text))
    for player in (player for player in state.order if player in state.penalties):
        running = [until for until in state.penalties[player] if until >= state.round]
        if running != state.penalties.pop(player):
            events.append(Event("pardon", player, f"{names[player]} has served a penalty"))
        if running:
            state.penalties[player] = running
    return events
