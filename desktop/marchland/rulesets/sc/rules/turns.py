"""The order of play: everyone moves, everyone collects, everyone buys."""

from marchland.engine.events import Event
from marchland.rulesets.sc.rules.board import Board
from marchland.rulesets.sc.rules.conquest import declare_winners
from marchland.rulesets.sc.rules.economy import collect_income
from marchland.text import pluralise


def next_turn(board: Board) -> None:
    """End the present player's turn, and begin the next turn, phase or round."""
    state = board.state
    for unit in state.units.values():
        if unit.owner == state.player:
            unit.steps, unit.stopped, unit.attacked = 0, False, False
    later = state.order[state.order.index(state.player) + 1 :]
    state.player = next(player for player in (*later, *state.order) if player in state.powers)
    if state.player in later:
        return
    if state.phase == "buy":
        state.phase, state.round = "move", state.round + 1
        board.events.append(round_event(state.round))
    elif state.round == board.static.options["round_limit"]:
        _score(board)
    else:
        state.phase = "buy"
        collect_income(board)


def round_event(number: int) -> Event:
    return Event("round", "", f"Round {number}", figures={"round": number})


def _score(board: Board) -> None:
    state = board.state
    incomes = {player: board.income(player) for player in state.order if player in state.powers}
    best = max(incomes.values())
    winners = [player for player, income in incomes.items() if income == best]
    declare_winners(
        board, winners, f"Highest income, {best}, after {pluralise(state.round, 'round')}"
    )
