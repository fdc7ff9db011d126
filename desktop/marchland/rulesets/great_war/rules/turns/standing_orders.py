"""Orders that carry over from one month to the next. Policies, shelter and spies stand by themselves."""

from marchland.rulesets.great_war.actions import Court, Order, Sheet
from marchland.rulesets.great_war.rules.turns.month import Month


def save_standing_orders(month: Month, nation: str) -> None:
    """Keep for next month the market orders, and unfinished research and courting."""
    own, sheet = month.nations[nation], month.sheets.get(nation, Sheet(0))
    orders: list[Order] = [
        *sheet.sales,
        *sheet.purchases,
        *(order for order in sheet.research if own.attempts.get(order.technology)),
        *(order for order in sheet.courting if _is_unfinished(month, nation, order)),
    ]
    own.routine = Sheet.of(0, orders) if orders else None


def _is_unfinished(month: Month, nation: str, order: Court) -> bool:
    if order.away_from:
        return (
            month.standing(order.minor, order.away_from) > month.tables.diplomacy.release_standing
        )
    return month.nations[order.minor].controller != nation
