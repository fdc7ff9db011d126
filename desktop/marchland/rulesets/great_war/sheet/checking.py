"""Validates a sheet that is handed in. Only the nation's view decides, so a refusal leaks nothing."""

from marchland.problems import IllegalActionError
from marchland.rulesets.great_war.orders import Sheet
from marchland.rulesets.great_war.phrases import order_text
from marchland.rulesets.great_war.procedure import require
from marchland.rulesets.great_war.sheet.draft import Draft, well_formed
from marchland.rulesets.great_war.state import View
from marchland.rulesets.great_war.world import World


def carried_over(world: World, view: View) -> Sheet:
    """Return the sheet that a month opens with: last month's standing orders that are still valid."""
    routine = view.nations[view.viewer].routine
    return Draft(world, view, view.viewer, routine.orders()).sheet if routine else Sheet(view.month)


def require_good(world: World, view: View, sheet: Sheet) -> None:
    require(sheet.month == view.month, f"This sheet is not for {world.calendar.name(view.month)}.")
    if sheet != Sheet(view.month):
        for order, _, refusal in Draft(world, view, view.viewer, sheet.orders()).refused:
            text = order_text(world, well_formed(world, order))
            raise IllegalActionError(f"{refusal} The order was: {text}.")
