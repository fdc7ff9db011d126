"""The course of a turn: roll, move, perhaps a war, then one purchase or one item."""

from marchland.engine.dice import Dice
from marchland.rulesets.world_war_x.rules import game_end, income, military_store, movement, war
from marchland.rulesets.world_war_x.rules.board import Board
from marchland.rulesets.world_war_x.rules.house_rules import WorldWarHost
from marchland.text import pluralise


def advance(board: Board, dice: Dice) -> None:
    """Advance to the next thing that somebody has to decide. Call it after every action.

    An alliance, a ruling or a resignation can come at any time, and take the point from a move or a
    war.
    """
    state = board.state
    if state.result or board.due_offer or _is_decided(board):
        return
    if state.phase == "place":
        state.player = (state.to_place or board.survivors)[0]
        if not state.to_place:
            _begin_round(board, dice)
    elif state.player not in state.powers:
        _next_turn(board, dice)
    else:
        _skip_what_is_void(board, state.player, dice)


def _skip_what_is_void(board: Board, player: str, dice: Dice) -> None:
    state, name = board.state, board.static.names[player]
    if state.phase == "move" and not movement.routes(board, player, state.roll):
        detail = f"There is no way to go {pluralise(state.roll, 'step')}"
        board.add_event("stuck", player, f"{name} cannot move", detail)
        state.phase, state.roll = "act", 0
    if state.war:
        region = war.battlefield(board)
        if not (board.is_hostile(region, player) and board.defender(region) == state.war.defender):
            board.add_event(
                "peace", player, f"The war for {board.static.places[region]} is called off"
            )
            state.phase, state.war = "act", None
    if state.phase == "act" and next(military_store.legal_actions(board, player), None) is None:
        end_turn(board, dice)


def end_turn(board: Board, dice: Dice) -> None:
    player = board.state.player
    if any(board.score(player)[:2]):
        military_store.train(board, player)
    else:
        game_end.eliminate(board, player, "is out", "It had no land at the end of its turn")
    if not _is_decided(board):
        _next_turn(board, dice)


def _is_decided(board: Board) -> bool:
    """End the game if only one side is left, and return whether it is over."""
    if len(board.sides) == 1:
        game_end.declare_winners(board, "only allies were left")
    return board.state.result is not None


def _next_turn(board: Board, dice: Dice) -> None:
    state = board.state
    state.phase, state.roll, state.war = "roll", 0, None
    later = state.order[state.order.index(state.player) + 1 :]
    state.player = next(player for player in (*later, *state.order) if player in state.powers)
    if state.player in later:
        income.collect_income(board, state.player)
    elif result := board.static.house.end_round(WorldWarHost(board)):
        game_end.end_game(board, result)
    elif 0 < board.static.options["round_limit"] <= state.round:
        game_end.declare_winners(board, "time ran out")
    else:
        state.round += 1
        _begin_round(board, dice)


def _begin_round(board: Board, dice: Dice) -> None:
    state, limit = board.state, board.static.options["round_limit"]
    state.phase = "roll"
    text = f"Round {state.round}" + (f" of {limit}" if limit else "")
    board.add_event("round", "", text, figures={"round": state.round})
    board.events += board.static.house.begin_round(WorldWarHost(board), dice)
    income.collect_income(board, state.player)
