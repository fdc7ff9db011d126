"""The order of play: everyone moves, everyone collects, everyone buys."""

from marchland.engine.dice import Dice
from marchland.engine.events import Event
from marchland.rulesets.sc.rules.board import Board
from marchland.rulesets.sc.rules.conquest import declare_winners
from marchland.rulesets.sc.rules.economy import collect_income
from marchland.rulesets.sc.rules.house_rules import CHANGED_BY_BUYING, ScHouseRuleHost
from marchland.text import join_words, pluralise


def next_turn(board: Board, dice: Dice) -> None:
    """End the present player's turn, and begin the next turn, phase or round."""
    state = board.state
    if state.phase == "buy" and board.buys_first() and state.player in state.powers:
        state.phase = "move"
        return
    for unit in state.units.values():
        unit.shots = 0
        if unit.owner == state.player:
            unit.steps, unit.stopped, unit.attacked = 0, False, False
    later = state.order[state.order.index(state.player) + 1 :]
    state.player = next(player for player in (*later, *state.order) if player in state.powers)
    if state.player in later:
        state.phase = "buy" if board.buys_first() else state.phase
    elif board.is_buying_round:
        _next_round(board, dice)
    elif state.round == board.static.options["round_limit"]:
        if not _end_round(board):
            _score(board)
    elif not (_is_decided(board) and _end_round(board)):
        state.phase = "buy"
        collect_income(board)
        if board.static.options["richest_first"]:
            _order_by_income(board)
        if board.buys_first(1):
            _next_round(board, dice)


def _order_by_income(board: Board) -> None:
    """Put the richest first. It is done before the buying, so that all know whom to guard against."""
    state = board.state
    before = [player for player in state.order if player in state.powers]
    state.order = sorted(state.order, key=board.income, reverse=True)
    after = [player for player in state.order if player in state.powers]
    state.player = after[0]
    if after != before:
        first, *later = (board.static.names[player] for player in after)
        text = f"{first} goes first next round"
        board.events.append(Event("order", after[0], text, f"Then {join_words(later)}"))


def _next_round(board: Board, dice: Dice) -> None:
    if not _end_round(board):
        board.state.round += 1
        begin_round(board, dice)


def begin_round(board: Board, dice: Dice) -> None:
    """Announce the round, play the scenario's events, and give the first player the turn."""
    state = board.state
    state.phase, state.player = "buy" if board.buys_first() else "move", _first_player(board)
    board.events.append(Event("round", "", f"Round {state.round}", figures={"round": state.round}))
    events = board.static.house.begin_round(ScHouseRuleHost(board), dice)
    board.events += events
    state.player = _first_player(board)


def _first_player(board: Board) -> str:
    return next(player for player in board.state.order if player in board.state.powers)


def _end_round(board: Board) -> bool:
    """Test the scenario's ways to win, and return whether one of them ended the game."""
    if result := board.static.house.end_round(ScHouseRuleHost(board)):
        declare_winners(board, result.winners, result.reason)
    return bool(result)


def _is_decided(board: Board) -> bool:
    """Return whether somebody wins this round whatever is bought, so that nobody need buy."""
    house = board.static.house
    tests = {condition.test for victory in house.victories for condition in victory.when}
    return tests.isdisjoint(CHANGED_BY_BUYING) and any(
        progress.rounds_left == 1 for progress in house.progress(ScHouseRuleHost(board))
    )


def _score(board: Board) -> None:
    state, sides = board.state, board.static.sides
    incomes = {
        player: sum(map(board.income, sides[player]))
        for player in state.order
        if player in state.powers
    }
    best = max(incomes.values())
    winners = [player for player, income in incomes.items() if income == best]
    declare_winners(
        board, winners, f"Highest income, {best}, after {pluralise(state.round, 'round')}"
    )
