"""What a government in the enemy's hands cannot do. Its army fights on, and its works run."""

from marchland.rulesets.great_war import actions as o
from marchland.rulesets.great_war.rules.board import Board

ACTS_OF_STATE = frozenset(
    {
        *(o.DeclareWar, o.Renounce, o.Shelter, o.Flee, o.Announce, o.Court, o.ImproveDiplomacy),
        *(o.Policy, o.Borrow, o.SendAdvisors, o.SendSpy, o.Sabotage, o.Assassinate),
    }
)


def why_barred(board: Board, nation: str, order: o.Order) -> str:
    """Return why a nation's captivity forbids an order, or an empty string if it does not."""
    if not board.nations[nation].is_captured:
        return ""
    is_treaty = isinstance(order, o.Offer) or (isinstance(order, o.Answer) and order.accept)
    if type(order) in ACTS_OF_STATE or (is_treaty and getattr(order, "kind", "") != "peace"):
        return "Your government is in the enemy's hands. Until it is freed it can only make peace."
    return ""
