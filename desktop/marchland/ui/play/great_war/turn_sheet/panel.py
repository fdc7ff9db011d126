"""The turn sheet of one nation for one month."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from marchland.engine.events import Event
from marchland.render.styles.player_style import player_styles_of
from marchland.rulesets.great_war import actions as o
from marchland.rulesets.great_war.text.order_text import order_text
from marchland.text import pluralise
from marchland.ui.play.great_war.list_items import Actions, item
from marchland.ui.play.great_war.turn_sheet.final_review import FinalReview
from marchland.ui.play.great_war.turn_sheet.order_costs import with_remedy
from marchland.ui.play.great_war.turn_sheet.order_form import OrderForm
from marchland.ui.play.great_war.turn_sheet.order_sheet_model import OrderSheetModel
from marchland.ui.play.great_war.turn_sheet.pages import PAGES
from marchland.ui.play.great_war.turn_sheet.pages.forces import ForcesSection
from marchland.ui.play.great_war.turn_sheet.pages.notes import NewsSection
from marchland.ui.play.great_war.turn_sheet.section import SheetSection, SheetServices
from marchland.ui.play.great_war.turn_sheet.stock_forecast import StockForecastBar
from marchland.ui.play.great_war.unit_selection import UnitSelection
from marchland.ui.play.turn_screen import Prompt
from marchland.ui.shell.key_names import ESC, SHIFT_CLICK
from marchland.ui.shell.mode_context import ModeContext
from marchland.ui.widgets.factories import (
    STRETCH,
    button,
    column,
    framed,
    in_scroll_area,
    replace_widgets,
    row,
)
from marchland.ui.widgets.segmented_control import Segmented

_IN_ORDER = [section for sections in PAGES.values() for section in sections]


class SheetPanel(QWidget):
    """Shows one section or order form at a time, under the forecast of stocks.

    The main button opens the final review, where it reads `ending` and emits `finished`.
    """

    changed = Signal()
    finished = Signal(object)

    def __init__(
        self,
        model: OrderSheetModel,
        months: Sequence[Sequence[Event]],
        context: ModeContext,
        open_press: Callable[[], object],
        ending: str,
    ) -> None:
        super().__init__()
        model.setParent(self)
        self.model, self._context, self._ending = model, context, ending
        self.selection = UnitSelection(model)
        player_styles = player_styles_of(model.static.scenario.players)
        self._services = SheetServices(
            model,
            self.selection,
            months,
            player_styles,
            self.open_form,
            self.centre_on,
            open_press,
            self._refuse,
        )
        self.form: OrderForm | None = None
        self._sections: dict[type[SheetSection], SheetSection] = {}
        self._last_on_page = {page: sections[0] for page, sections in PAGES.items()}
        self._kind: type[SheetSection] = NewsSection
        self._before_review: type[SheetSection] = NewsSection
        self.stocks = StockForecastBar()
        self.pages = Segmented({page: page for page in PAGES})
        self.pages.chosen.connect(lambda page: self.turn_to(self._last_on_page[page]))
        self._tabs, self._body = row(spacing=4), column()
        self._body.setContentsMargins(12, 2, 8, 12)
        self._area = in_scroll_area(framed(self._body))
        head = column(self.stocks, self.pages, row(self._tabs, STRETCH))
        head.setContentsMargins(12, 8, 12, 0)
        self._offer = column()
        self.setLayout(column(head, self._area, self._offer))
        model.changed.connect(self._refresh)
        model.displaced.connect(context.notice.tell)
        self.selection.changed.connect(self.changed)
        self.turn_to(NewsSection)

    @property
    def section(self) -> SheetSection:
        if self._kind not in self._sections:
            self._sections[self._kind] = made = self._kind(self._services)
            self._body.addWidget(made)
        return self._sections[self._kind]

    def turn_to(self, kind: type[SheetSection]) -> None:
        self._drop_form()
        # Qt would pass the focus on to some control of the new section, and scroll to it.
        if self._area.isAncestorOf(self.window().focusWidget()):
            self._context.canvas.setFocus()
        if kind is FinalReview and self._kind is not FinalReview:
            self._before_review = self._kind
        self._kind = kind
        page = next((page for page, sections in PAGES.items() if kind in sections), None)
        self.pages.show_choice(page)
        siblings = PAGES[page] if page and len(PAGES[page]) > 1 else ()
        if page:
            self._last_on_page[page] = kind
        replace_widgets(self._tabs, map(self._tab, siblings))
        self._area.verticalScrollBar().setValue(0)
        self._refresh()

    def _tab(self, kind: type[SheetSection]) -> QWidget:
        tab = button(kind.title, lambda: self.turn_to(kind), "tool")
        tab.setCheckable(True)
        tab.setChecked(kind is self._kind)
        return tab

    def turn_page(self, direction: int) -> None:
        at = _IN_ORDER.index(self._before_review if self._kind is FinalReview else self._kind)
        self.turn_to(_IN_ORDER[(at + direction) % len(_IN_ORDER)])
        self._focus_section()

    def _focus_section(self) -> None:
        """Focus the section's first control, to spare keyboard users tabbing through the window."""
        for control in self.section.findChildren(QWidget):
            takes_tab = control.focusPolicy() & Qt.FocusPolicy.TabFocus
            if takes_tab and control.isEnabled() and control.isVisibleTo(self.section):
                control.setFocus(Qt.FocusReason.TabFocusReason)
                return

    def _refuse(self, refusal: str, order: o.Order, instead_of: o.Order | None) -> None:
        """Say why an order is refused, or offer to buy the goods that it lacks."""
        model = self.model
        purchases = model.purchases_for(order, instead_of)
        text = with_remedy(model, refusal, purchases)
        if not purchases:
            self._context.notice.warn(text)
            return
        actions: Actions = {
            "Buy what it lacks": partial(model.give, order, instead_of, purchases=purchases),
            "Leave it": partial(replace_widgets, self._offer, ()),
        }
        offer = item(order_text(model.static, order), text, actions=actions)
        replace_widgets(self._offer, [framed(column(offer, margin=10), "card")])

    def _refresh(self) -> None:
        replace_widgets(self._offer, ())
        self.stocks.show_forecast(self.model.forecast)
        if self.form:
            self._drop_form()
        shown = self.section
        shown.refresh()
        for section in self._sections.values():
            section.setVisible(section is shown)
        self.changed.emit()

    def open_form(
        self, kind: type[o.Order], instead_of: o.Order | None = None, /, **preset: Any
    ) -> None:
        self._drop_form()
        replace_widgets(self._offer, ())
        if zone := self.selection.zone:
            preset = {
                it: zone for it in ("zone", "origin") if it in kind.__struct_fields__
            } | preset
        self.form = OrderForm(self.model, kind, preset, instead_of)
        self.form.closed.connect(self._close_form)
        self.section.hide()
        self._body.addWidget(self.form)
        self.form.show()
        self.form.setFocus()
        self.changed.emit()

    def _drop_form(self) -> None:
        if self.form:
            self._context.canvas.setFocus()
            self.form.hide()
            self.form.deleteLater()
        self.form = None

    def _close_form(self) -> None:
        if self.form:
            self._refresh()

    def centre_on(self, zone: str) -> None:
        self._context.canvas.reveal([zone])
        self._context.animator.flash([zone], self._context.canvas.scene.theme.ink)
        if self._kind is ForcesSection:
            self.choose(zone)

    def choose(self, zone: str) -> None:
        self.selection.choose(zone)
        if self._kind is not ForcesSection or self.form:
            self.turn_to(ForcesSection)
        self._area.verticalScrollBar().setValue(0)

    @property
    def is_commanding(self) -> bool:
        """Whether a click on the map would send the chosen force."""
        return self._kind is ForcesSection and not self.form and self.selection.is_ready

    def step_back(self) -> bool:
        """Close the form, leave the review or deselect, as Esc does. Return False if none applies."""
        if self.form:
            self._close_form()
        elif self._kind is FinalReview:
            self.turn_to(self._before_review)
        elif self.selection.zone:
            self.selection.choose("")
        else:
            return False
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Escape or not self.step_back():
            super().keyPressEvent(event)

    def prompt(self) -> Prompt:
        model, static = self.model, self.model.static
        who, month = static.names[model.nation], static.calendar.name(model.view.month)
        if self.form:
            return Prompt(
                who, f"{month} · Fill in the order, or click on the map", self.form.confirm.text()
            )
        if self._kind is FinalReview:
            return Prompt(who, f"{month} · Look the sheet over. Esc goes back", self._ending)
        hint = (
            f"{pluralise(len(model.entries), 'order')} so far. Use the pages, or click your forces"
        )
        if self.is_commanding:
            hint = f"Click a lit zone, or {SHIFT_CLICK} to go by any way. {ESC} lets go"
        return Prompt(who, f"{month} · {hint}", "Finish the sheet")

    def proceed(self) -> None:
        if self.form:
            self.form.give()
        elif self._kind is FinalReview:
            self.finished.emit(self.model.draft.sheet)
        else:
            # A number that is still being typed counts.
            self._context.canvas.setFocus()
            self.turn_to(FinalReview)
            self._context.input_guard.arm()
