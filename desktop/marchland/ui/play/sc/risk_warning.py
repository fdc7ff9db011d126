"""The warning that a headquarters may fall before its player moves again."""

from copy import deepcopy

from marchland.problems import IllegalActionError
from marchland.rulesets.sc.actions import Buy
from marchland.rulesets.sc.rules import economy
from marchland.rulesets.sc.rules.board import Board
from marchland.rulesets.sc.rules.threats.summary import worst_risk
from marchland.ui.play.display.threat_view import how_often

# Less than one face of the die, so that no single roll puts a player out unwarned.
_LEAST_CHANCE = 0.1


def risk_warning(board: Board, purchase: Buy | None = None) -> str:
    """Return the warning for the player to act, after a purchase if given; empty if the risk is small."""
    player, static = board.state.player, board.static
    if purchase is not None:
        board = Board(static, deepcopy(board.state))
        try:
            economy.buy(board, player, purchase)
        except IllegalActionError:
            return ""
    risk = worst_risk(board, player)
    if not risk or (risk.threat.chance or 0) < _LEAST_CHANCE:
        return ""
    threat = risk.threat
    even_so = f", even if you buy {risk.defenders}" if risk.defenders else ""
    is_last = len(board.held_homelands(player)) == 1
    return (
        f"{static.places[threat.region]} falls {how_often(threat)}{even_so}"
        f"{', and then you are out' * is_last}. "
        f"{static.names[threat.enemy]} can attack it with {threat.means}."
    )
