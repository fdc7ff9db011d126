"""Capturing regions and headquarters, leaving the game, and winning it."""

from collections.abc import Sequence

from marchland.engine.events import Event, Result
from marchland.rulesets.sc.rules.board import Board


def update_owner(board: Board, region: str) -> None:
    """Give a land region to the only player with units in it. Flyers capture nothing."""
    state, static = board.state, board.static
    if state.result or region not in static.land or not (stack := board.stacks.get(region)):
        return
    present, loser = {unit.owner for unit in stack.values()}, state.owners.get(region)
    if len(present) != 1 or loser in present:
        return
    takers = [number for number in stack if board.type_of(number).kind != "air"]
    if not takers:
        return
    (taker,) = present
    state.owners[region] = taker
    points = static.points[region]
    was = f"Taken from {static.names[loser]}" if loser else "It was neutral"
    board.events.append(
        Event(
            "capture",
            taker,
            f"{board.describe_units(takers)} took {static.places[region]}",
            f"{was.removesuffix('.')}. Income +{points}" if points else was,
            (region,),
            figures={"points": points},
        )
    )
    if loser and region in state.homelands:
        _homeland_fell(board, loser, region)
        _check_victory(board)


def _homeland_fell(board: Board, loser: str, region: str) -> None:
    held = board.held_homelands(loser)
    if not held:
        _remove_player(board, loser, "is out", "Its last headquarters fell")
    elif board.state.powers[loser].headquarters == region:
        move_headquarters(board, loser, held[0], f"{board.static.places[region]} fell")


def move_headquarters(board: Board, player: str, region: str, why: str = "") -> None:
    board.state.powers[player].headquarters = region
    text = f"{board.static.names[player]} moved its headquarters to {board.static.places[region]}"
    board.events.append(Event("headquarters", player, text, why, (region,)))


def resign(board: Board, player: str) -> None:
    for region in board.held_homelands(player):
        del board.state.homelands[region]
    _remove_player(board, player, "resigned", "Its headquarters is destroyed")
    _check_victory(board)


def _remove_player(board: Board, player: str, what: str, why: str) -> None:
    state = board.state
    del state.powers[player]
    state.owners = {region: owner for region, owner in state.owners.items() if owner != player}
    vacated = sorted({state.units[number].region for number in board.units_of(player)})
    for number in list(board.units_of(player)):
        if number in state.units:
            board.destroy(number)
    text = f"{board.static.names[player]} {what}"
    board.events.append(Event("out", player, text, f"{why}; its land is neutral"))
    for region in vacated:
        update_owner(board, region)


def _check_victory(board: Board) -> None:
    state = board.state
    if state.phase == "homeland":
        if len(state.powers) == 1:
            declare_winners(board, list(state.powers), "Everyone else resigned")
        return
    needed = board.static.options["headquarters_to_win"]
    for player in state.order:
        held = len(board.held_homelands(player))
        if held == len(state.homelands):
            declare_winners(board, [player], "Holds every headquarters")
        elif needed and held >= needed:
            declare_winners(board, [player], f"First to hold {needed} headquarters")


def declare_winners(board: Board, winners: Sequence[str], reason: str) -> None:
    """End the game with these winners, unless it is over already."""
    state = board.state
    if state.result:
        return
    state.phase, state.result = "over", Result(tuple(winners), reason)
    for winner in winners:
        verb = "wins" if len(winners) == 1 else "shares the win"
        board.events.append(
            Event("victory", winner, f"{board.static.names[winner]} {verb}", reason)
        )
