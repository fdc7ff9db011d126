"""The live forecast above the sheet: what each stock will be, and by how much it changes."""

from PySide6.QtWidgets import QFrame, QGridLayout

from marchland.rulesets.great_war.tables.ids import ITEMS
from marchland.rulesets.great_war.text.order_text import amount_text
from marchland.rulesets.great_war.turn_sheet.draft import StockForecast
from marchland.ui.play.great_war.turn_sheet.pages.economy import signed
from marchland.ui.widgets.factories import (
    STRETCH,
    column,
    framed,
    label,
    row,
    set_style_property,
    tooltip,
)


class StockForecastBar(QFrame):
    """A grid of the stocks at the month's end, with their accounts as tooltips."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("card")
        self.figures = {item: (label(role="strong"), label(role="muted")) for item in ITEMS}
        self._cells = {}
        grid = QGridLayout(self)
        grid.setContentsMargins(10, 5, 6, 5)
        grid.setSpacing(2)
        for number, (item, figures) in enumerate(self.figures.items()):
            name = label("Men, 1000s" if item == "men" else item.capitalize(), "muted")
            cell = framed(column(name, row(*figures, STRETCH, spacing=4), spacing=0))
            self._cells[item] = cell
            grid.addWidget(cell, *divmod(number, 4))
            grid.setColumnStretch(number % 4, 1)

    def show_forecast(self, forecast: StockForecast) -> None:
        for item, (left, change) in self.figures.items():
            closing, is_short = forecast.closing[item], item in forecast.shortages
            left.setText(amount_text("money", closing) if item == "money" else f"{closing:,}")
            change.setText("short" if is_short else signed(closing - forecast.opening[item]))
            for figure in (left, change):
                set_style_property(figure, "bad", is_short or closing < 0)
            steps = [
                f"{why}: {signed(it[item])}" for why, it in forecast.changes.items() if item in it
            ]
            lines = [f"Now {forecast.opening[item]:,}", *steps, f"At the month's end {closing:,}"]
            self._cells[item].setToolTip(tooltip("\n".join(lines)))
