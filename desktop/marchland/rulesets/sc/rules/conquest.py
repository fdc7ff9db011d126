"""Capturing regions and headquarters, leaving the game, and winning it."""

from collections.abc import Sequence

from marchland.engine.events import Event, Result
from marchland.rulesets.sc.rules.board import Board
from marchland.rulesets.sc.state import NEUTRAL


def update_owner(board: Board, region: str) -> None:
    """Give a land region to the only side with units in it. Flyers capture nothing.

    Of team-mates it goes to the one who is to act, or else to the one with the oldest unit there.
    """
    state, static = board.state, board.static
    if state.result or region not in static.land or not (stack := board.stacks.get(region)):
        return
    loser, side = state.owners.get(region), static.sides[next(iter(stack.values())).owner]
    if loser in side or not {unit.owner for unit in stack.values()}.issubset(side):
        return
    troops = [number for number in stack if board.type_of(number).kind != "air"]
    if not troops:
        return
    if NEUTRAL in side:
        _fall_to_neutrals(board, region)
        return
    claimants = [stack[number].owner for number in troops]
    taker = state.owners[region] = state.player if state.player in claimants else claimants[0]
    takers = [number for number in troops if stack[number].owner == taker]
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
        lose_homeland(board, loser, region)


def _fall_to_neutrals(board: Board, region: str) -> None:
    """Take a region from its owner. A headquarters always has one, so it only stays contested."""
    state, static = board.state, board.static
    if region in state.owners and region not in state.homelands:
        loser = state.owners.pop(region)
        text = f"{static.names[loser]} lost {static.places[region]} to neutral forces"
        board.events.append(Event("uprising", loser, text, regions=(region,)))


def lose_homeland(board: Board, loser: str, region: str) -> None:
    """Play out what follows when a headquarters region has changed hands."""
    held = board.held_homelands(loser)
    if not held:
        _remove_player(board, loser, "is out", "Its last headquarters fell")
    elif board.state.powers[loser].headquarters == region:
        move_headquarters(board, loser, held[0], f"{board.static.places[region]} fell")
    _check_victory(board)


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
    # Team-mates keep the land that they stand in.
    side = board.static.sides[player]
    vacated = sorted({unit.region for unit in state.units.values() if unit.owner in side})
    state.owners = {region: owner for region, owner in state.owners.items() if owner != player}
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
        if len({board.static.sides[player] for player in state.powers}) == 1:
            declare_winners(board, list(state.powers), "Everyone else resigned")
        return
    needed = board.static.options["headquarters_to_win"]
    for player in state.order:
        held = len(board.side_homelands(player))
        if held == len(state.homelands):
            declare_winners(board, [player], "Holds every headquarters")
        elif needed and held >= needed:
            declare_winners(board, [player], f"First to hold {needed} headquarters")


def declare_winners(board: Board, winners: Sequence[str], reason: str) -> None:
    """End the game with these winners and their team-mates, unless it is over already."""
    state = board.state
    if state.result:
        return
    winners = board.static.house.teams.with_team_mates(winners)
    state.phase, state.result = "over", Result(winners, reason)
    for winner in winners:
        verb = "wins" if len(winners) == 1 else "shares the win"
        board.events.append(
            Event("victory", winner, f"{board.static.names[winner]} {verb}", reason)
        )
