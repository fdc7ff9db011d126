from typing import NamedTuple

from marchland.rulesets.great_war.actions import Sheet
from marchland.rulesets.great_war.turn_sheet.draft import DraftLine, SheetDraft, StockForecast


class Review(NamedTuple):
    """`sheet` holds only the accepted orders."""

    accepted: list[DraftLine]
    refused: list[DraftLine]
    sheet: Sheet
    forecast: StockForecast


def review(static, view, sheet):
    draft = SheetDraft(static, view, view.viewer, sheet.orders())
    return Review(draft.lines, draft.refused, draft.sheet, draft.forecast())
