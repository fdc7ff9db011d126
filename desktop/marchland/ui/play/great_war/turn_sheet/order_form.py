"""The form of one order, built from its type, with its cost or its refusal as it is filled in."""

from collections.abc import Mapping
from itertools import pairwise
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QFormLayout, QWidget

from marchland.engine.interface.settings import Setting, settings_of
from marchland.rulesets.great_war import actions as o
from marchland.rulesets.great_war.rules.turns.order_handler import Cost
from marchland.rulesets.great_war.text.order_titles import ORDER_TITLES, field_title, word_title
from marchland.ui.forms.builder import Form, fixed_choices
from marchland.ui.forms.fields import Choices, SwitchField
from marchland.ui.play.great_war.turn_sheet import order_choices
from marchland.ui.play.great_war.turn_sheet.order_costs import cost_text, with_remedy
from marchland.ui.play.great_war.turn_sheet.order_remarks import remark_on
from marchland.ui.play.great_war.turn_sheet.order_sheet_model import OrderSheetModel
from marchland.ui.widgets.factories import STRETCH, button, column, label, row


class OrderForm(Form):
    closed = Signal()

    def __init__(
        self,
        model: OrderSheetModel,
        kind: type[o.Order],
        preset: Mapping[str, Any],
        instead_of: o.Order | None = None,
    ) -> None:
        settings = [_worded(kind, it) for it in settings_of(kind).values()]
        defaults = {it.name: it.default for it in settings if not it.is_required}
        values = {it.name: "" for it in settings} | defaults | dict(preset)
        super().__init__(settings, lambda it: _choices(model, kind, it, values))
        self._model, self.kind, self._instead_of = model, kind, instead_of
        self._defaults, self._values = defaults, values
        self._rows = QFormLayout()
        self._rows.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        # Typing asks for more checks than are worth making.
        self._checker = QTimer(self, singleShot=True, interval=0)
        self._checker.timeout.connect(self._check)
        for name, field in self.fields.items():
            caption = "" if isinstance(field, SwitchField) else self.settings[name].title
            self._rows.addRow(caption, self.titled(name))
        self.edited.connect(self._follow)
        self.verdict, self.refusal = (
            label(role="strong", wrap=True),
            label(role="warning", wrap=True),
        )
        self.confirm = button("Change it" if instead_of else "Add it", self.give, "primary")
        self.buy = button("Buy what it lacks", self._buy_and_give)
        self._cancel = button("Cancel", self.closed.emit)
        self._purchases: list[o.Buy] = []
        self.setLayout(
            column(
                label(ORDER_TITLES[kind].title, "title"),
                label(ORDER_TITLES[kind].help, "muted", wrap=True),
                self._rows,
                self.verdict,
                self.refusal,
                row(STRETCH, self._cancel, self.buy, self.confirm),
                STRETCH,
                spacing=8,
            )
        )
        self._settle(self._defaults | dict(preset))
        self._check()
        self.setFocusProxy(next(iter(self.fields.values())))

    def _settle(self, wanted: Mapping[str, Any]) -> None:
        """Refresh the choices, twice, since what a field offers may depend on one below it."""
        for name, field in [*self.fields.items()] * 2:
            if (offered := self._choices_of(self.settings[name])) is not None:
                field.offer(offered)
            if wanted.get(name) is not None:
                field.show_value(wanted[name])
            self._values[name] = field.value()
        for name, field in self.fields.items():
            is_shown = order_choices.is_shown(self._model, self.kind, name, self._values)
            self._rows.setRowVisible(field, is_shown)
            if not is_shown:
                self._values[name] = self._defaults[name]
        self._order_tab_stops()

    def _order_tab_stops(self) -> None:
        """Make Tab go down the form. Qt puts the controls that come with new choices last."""
        controls = (
            it
            for field in self.fields.values()
            for it in field.findChildren(QWidget)
            if it.focusPolicy() & Qt.FocusPolicy.TabFocus and it.window() is self.window()
        )
        stops = [it for it in controls if not it.focusProxy()]
        for first, second in pairwise([*stops, self._cancel, self.buy, self.confirm]):
            self.setTabOrder(first, second)

    def _follow(self) -> None:
        self._settle({})
        self._checker.start()

    @property
    def order(self) -> o.Order:
        return self.kind(**self._values)

    def _check(self) -> None:
        required = (it for it in self.settings.values() if it.is_required)
        lacking = next((it.title for it in required if self._choices_of(it) == []), None)
        cost: Cost = {}
        self._purchases = []
        if lacking:
            refusal = f"There is nothing to choose under “{lacking}”."
        else:
            _, cost, refusal, goods = self._model.check_order(self.order, self._instead_of)
            if goods:
                self._purchases = self._model.purchases_for(self.order, self._instead_of)
        if not refusal:
            price = cost_text(self.order, cost)
            self.verdict.setText(f"{price} {remark_on(self._model, self.order)}".strip())
        self.verdict.setVisible(not refusal)
        self.refusal.setText(with_remedy(self._model, refusal, self._purchases))
        self.buy.setVisible(bool(self._purchases))
        self.refusal.setVisible(bool(refusal))
        self.confirm.setEnabled(not refusal)

    def take_from_map(self, zone: str) -> bool:
        """Into the field that has the keys, or else the last one that can take the zone or its holder."""
        fields = [name for name, field in self.fields.items() if field.isVisible()][::-1]
        fields.sort(key=lambda name: (name == "via", not self.fields[name].hasFocus()))
        holder = self._model.board.holder(zone)
        return any(
            self.fields[name].take(holder if names == "nation" else zone)
            for name in fields
            if (names := self.settings[name].refers_to).endswith("zone")
            or (names == "nation" and holder)
        )

    def _buy_and_give(self) -> None:
        self._check()
        if self._purchases:
            self._model.give(self.order, self._instead_of, purchases=self._purchases)
            self.closed.emit()

    def give(self) -> None:
        self._check()
        if self.confirm.isEnabled():
            self._model.give(self.order, self._instead_of)
            self.closed.emit()


def _worded(kind: type[o.Order], setting: Setting) -> Setting:
    """Return an order's field with the words of the turn sheet."""
    return replace(
        setting,
        title=field_title(setting.name),
        choices={word: word_title(setting.name, word) for word in setting.choices},
        blank=order_choices.BLANKS.get((kind, setting.name), ""),
        lines=8,
        omits_zero=True,
    )


def _choices(
    model: OrderSheetModel, kind: type[o.Order], setting: Setting, values: Mapping[str, Any]
) -> Choices | None:
    found = order_choices.choices_for(model, kind, setting.name, setting.refers_to, values)
    if found is None:
        return fixed_choices(setting)
    return [("", setting.blank), *found] if setting.blank else found
