"""Turns the state of a game into a scenario that starts from it."""

from collections import Counter

from msgspec.structs import replace

from marchland.engine.scenario import MAX_STACK, Forces, Player, Scenario
from marchland.problems import EditError
from marchland.rulesets.sc.rules.board import Board


def as_scenario(board: Board) -> Scenario:
    """Return a scenario that starts from this state.

    A scenario has one homeland a player, no passengers and no enemies in one region. So captured
    homelands become plain land, passengers go to the nearest own land, and of units that share a
    region only its owner's stay, or at sea the strongest side's: the rest go back.
    """
    state, scenario = board.state, board.static.scenario
    if state.phase in ("homeland", "place"):
        raise EditError("The game is still being set up. Choose a later position.")
    if len(state.powers) < 2:
        raise EditError("Only one player is left. Choose an earlier position.")
    first = state.order.index(state.player) if state.phase == "move" else 0
    order = [id_ for id_ in state.order[first:] + state.order[:first] if id_ in state.powers]
    forces = _forces(board)
    options = scenario.options | {"homelands": "fixed", "placement": "fixed", "turn_order": "seats"}
    if limit := board.static.options["round_limit"]:
        options["round_limit"] = max(1, limit - state.round + (state.phase == "move"))
    if board.static.options["headquarters_to_win"] > len(order):
        del options["headquarters_to_win"]
    players = tuple(_player(board, scenario.by_id[id_], forces[id_]) for id_ in order)
    return replace(scenario, options=options, players=players)


def _player(board: Board, player: Player, forces: Forces) -> Player:
    state, power = board.state, board.state.powers[player.id]
    seat = power.headquarters
    if board.static.chooses_homelands:
        homeland = [region for region, home in state.chosen.items() if home == seat]
    else:
        homeland = list(board.static.scenario.by_id[state.homelands[seat]].homeland)
    owned = [region for region in board.static.land if state.owners.get(region) == player.id]
    return replace(
        player,
        money=power.money,
        headquarters=seat,
        homeland=tuple(region for region in owned if region == seat or region in homeland),
        regions=tuple(region for region in owned if region != seat and region not in homeland),
        forces=forces,
    )


def _forces(board: Board) -> dict[str, Forces]:
    state, static = board.state, board.static
    holders = dict(state.owners)
    for region, stack in sorted(board.stacks.items()):
        worth = Counter[str]()
        for number, unit in stack.items():
            if board.type_of(number).stands_on == ("sea" if region in static.sea else "land"):
                worth[unit.owner] += board.type_of(number).price
        if worth:
            holders.setdefault(region, worth.most_common(1)[0][0])
    forces: dict[str, Forces] = {player: {} for player in state.powers}
    for number, unit in sorted(state.units.items()):
        is_ship = board.type_of(number).kind == "sea"
        element, home = (
            static.sea if is_ship else static.land,
            state.powers[unit.owner].headquarters,
        )
        free = unit.owner if is_ship else ""
        near = (
            region
            for region in static.nearest_first(unit.base or unit.region)
            if region in element and holders.get(region, free) == unit.owner
        )
        if place := next(near, "" if is_ship else home):
            holders[place] = unit.owner
            counts = forces[unit.owner].setdefault(place, {})
            counts[unit.type] = min(MAX_STACK, counts.get(unit.type, 0) + 1)
    return forces
