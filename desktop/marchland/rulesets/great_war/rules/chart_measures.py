"""The figures that the charts show for each nation."""

from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.economy import bank, production
from marchland.rulesets.great_war.rules.politics import goals
from marchland.rulesets.great_war.rules.politics.conditions import count_units
from marchland.rulesets.great_war.state import View


def measures(board: Board) -> dict[str, dict[str, float]]:
    """Return each nation's figures by title. From a view, only those that the viewer knows exactly."""
    seats, state = board.static.seats, board.state
    known = [it for it in seats if not isinstance(state, View) or it == state.viewer]
    figures: dict[str, dict[str, float]] = {
        "Territory": {it: len(board.lands[it]) for it in seats},
        "Industry": {it: production.industry(board, it) for it in seats},
        "Victory points": {it: goals.victory_points(board, it) for it in known},
        "Land units": {it: count_units(board, it, "") for it in known},
        "Money": {it: bank.wealth(board.nations[it]) for it in known},
        "Morale": {it: board.nations[it].morale for it in known},
    }
    return {title: values for title, values in figures.items() if values}
