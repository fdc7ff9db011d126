"""The form of one order, built from its type, with its cost or its refusal as it is filled in."""

from collections.abc import Mapping
from typing import Any, get_type_hints

from msgspec import structs
from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QFormLayout, QWidget

from marchland.rulesets.great_war import actions as o
from marchland.rulesets.great_war.rules.turns.order_handler import Cost
from marchland.rulesets.great_war.text.order_text import goods_text
from marchland.rulesets.great_war.text.order_titles import ORDER_TITLES, field_title
from marchland.ui.forms.fields import (
    NumberField,
    SwitchField,
    field_for,
    fixed_choices,
    shape_of,
)
from marchland.ui.play.great_war.turn_sheet import order_choices
from marchland.ui.play.great_war.turn_sheet.order_sheet_model import OrderSheetModel
from marchland.ui.widgets.factories import STRETCH, button, column, label, row


class OrderForm(QWidget):
    closed = Signal()

    def __init__(
        self,
        model: OrderSheetModel,
        kind: type[o.Order],
        preset: Mapping[str, Any],
        instead_of: o.Order | None = None,
    ) -> None:
        super().__init__()
        self._model, self.kind, self._instead_of = model, kind, instead_of
        hints = get_type_hints(kind, include_extras=True)
        self._shapes = {name: shape_of(hints[name]) for name in kind.__struct_fields__}
        self._defaults = {it.name: _default(it) for it in structs.fields(kind) if not it.required}
        self._values = dict.fromkeys(self._shapes, "") | self._defaults | dict(preset)
        self.fields = {
            name: field_for(field_title(name), shape, self._choices(name) is not None)
            for name, shape in self._shapes.items()
        }
        for name, field in self.fields.items():
            if isinstance(field, NumberField):
                field.spin.setSpecialValueText(order_choices.BLANKS.get((kind, name), ""))
        self._rows = QFormLayout()
        self._rows.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        # Typing asks for more checks than are worth making.
        self._checker = QTimer(self, singleShot=True, interval=0)
        self._checker.timeout.connect(self._check)
        for name, field in self.fields.items():
            self._rows.addRow("" if isinstance(field, SwitchField) else field_title(name), field)
            field.edited.connect(self._follow)
        self.verdict, self.refusal = (
            label(role="strong", wrap=True),
            label(role="warning", wrap=True),
        )
        self.confirm = button("Change it" if instead_of else "Add it", self.give, "primary")
        self.setLayout(
            column(
                label(ORDER_TITLES[kind].title, "title"),
                label(ORDER_TITLES[kind].help, "muted", wrap=True),
                self._rows,
                self.verdict,
                self.refusal,
                row(STRETCH, button("Cancel", self.closed.emit), self.confirm),
                STRETCH,
                spacing=8,
            )
        )
        self._settle(self._defaults | dict(preset))
        self._check()
        self.setFocusProxy(next(iter(self.fields.values())))

    def _choices(self, name: str) -> order_choices.Choices | None:
        shape = self._shapes[name]
        found = order_choices.choices_for(self._model, self.kind, name, shape.names, self._values)
        if found is None:
            return fixed_choices(name, shape)
        blank = order_choices.BLANKS.get((self.kind, name))
        return [("", blank), *found] if blank else found

    def _settle(self, wanted: Mapping[str, Any]) -> None:
        """Twice, since what a field offers may depend on one below it."""
        for name, field in [*self.fields.items()] * 2:
            if (offered := self._choices(name)) is not None:
                field.offer(offered)
            if name in wanted:
                field.show_value(wanted[name])
            self._values[name] = field.value()
        for name, field in self.fields.items():
            is_shown = order_choices.is_shown(self._model, self.kind, name, self._values)
            self._rows.setRowVisible(field, is_shown)
            if not is_shown:
                self._values[name] = self._defaults[name]

    def _follow(self) -> None:
        self._settle({})
        self._checker.start()

    @property
    def order(self) -> o.Order:
        return self.kind(**self._values)

    def _check(self) -> None:
        required = (name for name in self._shapes if name not in self._defaults)
        lacking = next((it for it in required if self._choices(it) == []), None)
        cost: Cost = {}
        if lacking:
            refusal = f"There is nothing to choose under “{field_title(lacking)}”."
        else:
            _, cost, refusal = self._model.check_order(self.order, self._instead_of)
        if not refusal:
            price = f"Costs {goods_text(cost)}." if any(cost.values()) else ""
            self.verdict.setText(
                f"{price} {order_choices.remark_on(self._model, self.order)}".strip()
            )
        self.verdict.setVisible(not refusal)
        self.refusal.setText(order_choices.with_remedy(refusal))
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
            if (names := self._shapes[name].names).endswith("zone")
            or (names == "nation" and holder)
        )

    def give(self) -> None:
        self._check()
        if self.confirm.isEnabled():
            self._model.give(self.order, self._instead_of)
            self.closed.emit()


def _default(field: structs.FieldInfo) -> Any:
    return field.default_factory() if callable(field.default_factory) else field.default
