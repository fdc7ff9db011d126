"""Validates a sheet that is handed in. Only the nation's view decides, so a refusal leaks nothing."""

from marchland.problems import IllegalActionError
from marchland.rulesets.great_war.actions import Sheet
from marchland.rulesets.great_war.rules.static_data import StaticData
from marchland.rulesets.great_war.rules.turns.order_handler import require
from marchland.rulesets.great_war.state import View
from marchland.rulesets.great_war.text.order_text import order_text
from marchland.rulesets.great_war.turn_sheet.draft import SheetDraft, normalise_order


def standing_sheet(static: StaticData, view: View) -> Sheet:
    """Return the sheet that a month opens with: last month's standing orders that are still valid."""
    routine = view.nations[view.viewer].routine
    return (
        SheetDraft(static, view, view.viewer, routine.orders()).sheet
        if routine
        else Sheet(view.month)
    )


def validate_sheet(static: StaticData, view: View, sheet: Sheet) -> None:
    require(sheet.month == view.month, f"This sheet is not for {static.calendar.name(view.month)}.")
    if sheet != Sheet(view.month):
        for order, _, refusal, _ in SheetDraft(static, view, view.viewer, sheet.orders()).refused:
            text = order_text(static, normalise_order(static, order))
            raise IllegalActionError(f"{refusal} The order was: {text}.")
