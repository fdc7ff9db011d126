"""The last look at a sheet before it is handed in."""

from collections.abc import Iterable, Iterator

from PySide6.QtWidgets import QWidget

from marchland.rulesets.great_war.turn_sheet.advisors import advisor_warnings
from marchland.text import pluralise
from marchland.ui.play.great_war.list_items import item, with_heading
from marchland.ui.play.great_war.turn_sheet.order_sheet_model import OrderSheetModel
from marchland.ui.play.great_war.turn_sheet.section import SheetSection, order_item, refused_items
from marchland.ui.widgets.factories import label


def advice_items(model: OrderSheetModel) -> Iterator[QWidget]:
    for it in advisor_warnings(model.draft):
        yield item(it.text, it.advisor + " advisor" * (it.advisor != "Parliament"), tone="doubtful")


class FinalReview(SheetSection):
    """Lists the refused orders, the advisors' warnings and the orders to be handed in."""

    def details(self) -> Iterable[QWidget]:
        model = self.model
        good = [entry for entry in model.entries if not model.line(entry.order).refusal]
        yield label("Before you hand in", "title")
        yield from refused_items(self.services)
        yield from with_heading("Your advisors say", advice_items(model))
        yield from with_heading(
            pluralise(len(good), "order"),
            (order_item(self.services, entry) for entry in good),
            "The nation will go on as it is.",
        )
