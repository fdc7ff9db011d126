"""Turns the state of a game into a scenario that starts from it."""

from collections import Counter

from msgspec.structs import replace

from marchland.engine.house_rule_model import MAX_STACK, Forces
from marchland.engine.house_rules.from_position import with_remaining_house_rules
from marchland.engine.scenario import Player, Scenario
from marchland.problems import EditError
from marchland.rulesets.sc.rules.board import Board
from marchland.rulesets.sc.rules.house_rules import ScHouseRuleHost
from marchland.rulesets.sc.state import MAX_MONEY, NEUTRAL


def as_scenario(board: Board) -> Scenario:
    """Return a scenario that starts from this state.

    A scenario has one homeland a player, no passengers and no enemies in one region. So captured
    homelands become plain land, passengers go to the nearest own land, and of units that share a
    region only its owner's stay, or at sea the strongest side's: the rest go back. Neutral
    units have nowhere to go, so in a player's land they are left out.
    """
    state, static = board.state, board.static
    if state.phase in ("homeland", "place"):
        raise EditError("The game is still being set up. Choose a later position.")
    if len(state.powers) < 2:
        raise EditError("Only one player is left. Choose an earlier position.")
    if len({static.sides[player] for player in state.powers}) < 2:
        raise EditError("Only one team is left. Choose an earlier position.")
    # While the players buy, the new scenario starts with the next round.
    ahead = Board(static, replace(state, round=state.round + board.is_buying_round))
    scenario = with_remaining_house_rules(static.house, ScHouseRuleHost(ahead))
    first = 0 if board.is_buying_round else state.order.index(state.player)
    order = [id_ for id_ in state.order[first:] + state.order[:first] if id_ in state.powers]
    forces = _forces(board)
    options = scenario.options | {"homelands": "fixed", "placement": "fixed", "turn_order": "seats"}
    if limit := board.static.options["round_limit"]:
        options["round_limit"] = max(1, limit - state.round + (not board.is_buying_round))
    if board.static.options["buy_first_from"]:
        options["buy_first_from"] = 1
    if board.static.options["headquarters_to_win"] > len(order):
        del options["headquarters_to_win"]
    players = tuple(_player(board, scenario.by_id[id_], forces[id_]) for id_ in order)
    rules = replace(scenario.house_rules, neutral_forces=forces[NEUTRAL])
    return replace(scenario, options=options, players=players, house_rules=rules)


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
        money=min(power.money, MAX_MONEY),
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
        if NEUTRAL in worth:
            holders.setdefault(region, NEUTRAL)
        elif worth:
            holders.setdefault(region, worth.most_common(1)[0][0])
    forces: dict[str, Forces] = {owner: {} for owner in (*state.powers, NEUTRAL)}
    for number, unit in sorted(state.units.items()):
        is_ship, side = board.type_of(number).kind == "sea", static.sides[unit.owner]
        element, free = (static.sea, unit.owner) if is_ship else (static.land, None)
        near = static.nearest_first(unit.base or unit.region) if unit.owner else [unit.region]
        places = (it for it in near if it in element and holders.get(it, free) in side)
        home = state.powers[unit.owner].headquarters if unit.owner and not is_ship else ""
        if place := next(places, home):
            holders.setdefault(place, unit.owner)
            counts = forces[unit.owner].setdefault(place, {})
            counts[unit.type] = min(MAX_STACK, counts.get(unit.type, 0) + 1)
    return forces
