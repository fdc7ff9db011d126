"""What zones and sites pay, under house rules."""

from marchland.engine.house_rules.region_effects import Modifier
from marchland.rulesets.world_war_x.house_rule_support import DOLLARS_PER_POINT
from marchland.rulesets.world_war_x.rules.board import Board
from marchland.rulesets.world_war_x.tables import dollars


def payments(board: Board, player: str) -> list[Modifier]:
    """Return the dollars that each of the player's zones and sites pays a round."""
    effects, places = board.static.house.effects, board.static.places
    if not (effects.zones or effects.pays):
        return []
    holders = board.holders()
    points = [(f"all of {it.title}", it.bonus) for it in effects.zones_held(holders, player)]
    points += [
        (f"the {kind} on {places[region]}", amount)
        for region, sites in effects.pay_causes.items()
        if holders.get(region) == player
        for kind, amount in sites
    ]
    return [Modifier(cause, amount * DOLLARS_PER_POINT) for cause, amount in points]


def income_of(board: Board, player: str) -> int:
    return sum(payment.amount for payment in payments(board, player))


def collect_income(board: Board, player: str) -> None:
    """Pay the player whose turn begins. So every rival has had a turn to break a bonus."""
    if due := payments(board, player):
        total = board.pay_from_bank(player, sum(payment.amount for payment in due))
        board.add_event(
            "income",
            player,
            f"{board.static.names[player]} collected {dollars(total)}",
            ", ".join(f"{dollars(amount)} for {cause}" for cause, amount in due),
            figures={"income": total},
        )
