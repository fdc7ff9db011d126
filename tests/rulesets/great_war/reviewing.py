from typing import NamedTuple

from marchland.rulesets.great_war.orders import Sheet
from marchland.rulesets.great_war.sheet.draft import Draft, Forecast, Line


class Review(NamedTuple):
    """`sheet` holds only the accepted orders."""

    accepted: list[Line]
    refused: list[Line]
    sheet: Sheet
    forecast: Forecast


def review(world, view, sheet):
    draft = Draft(world, view, view.viewer, sheet.orders())
    return Review(draft.lines, draft.refused, draft.sheet, draft.forecast())
