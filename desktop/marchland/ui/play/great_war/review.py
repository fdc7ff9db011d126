"""The last look at a sheet before it is handed in."""

from collections.abc import Iterable, Iterator

from PySide6.QtWidgets import QWidget

from marchland.rulesets.great_war.sheet.advisors import advice
from marchland.ui.play.great_war.paperwork import Paperwork
from marchland.ui.play.great_war.parts import headed, item
from marchland.ui.play.great_war.section import Section, order_item
from marchland.ui.widgets.basic import label
from marchland.words import counted


def advice_items(paper: Paperwork) -> Iterator[QWidget]:
    for it in advice(paper.draft):
        yield item(it.text, it.advisor + " advisor" * (it.advisor != "Parliament"), tone="doubtful")


class Review(Section):
    """Lists the refused orders, the advisors' warnings and the orders to be handed in."""

    def report(self) -> Iterable[QWidget]:
        paper = self.paper
        refused = [entry for entry in paper.entries if paper.line(entry.order).refusal]
        good = [entry for entry in paper.entries if not paper.line(entry.order).refusal]
        yield label("Before you hand in", "title")
        yield from headed("Will be left out", (order_item(self.office, it) for it in refused))
        yield from headed("Your advisors say", advice_items(paper))
        yield from headed(
            counted(len(good), "order"),
            (order_item(self.office, entry) for entry in good),
            "The nation will go on as it is.",
        )
