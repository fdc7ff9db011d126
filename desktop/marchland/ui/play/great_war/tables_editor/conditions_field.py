"""The conditions of a goal or an event, each as a sentence with the fields that its test reads."""

from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from marchland.engine.interface.settings import settings_of
from marchland.rulesets.great_war.tables.condition_tests import TESTS
from marchland.rulesets.great_war.tables.nation_data import Condition
from marchland.ui.forms.builder import show_in
from marchland.ui.forms.fields import ChoiceField, Field
from marchland.ui.play.great_war.tables_editor.field_widgets import control_for
from marchland.ui.play.great_war.tables_editor.labels import TableLabels
from marchland.ui.widgets.factories import (
    STRETCH,
    button,
    column,
    framed,
    icon_button,
    label,
    replace_widgets,
    row,
)


def fields_read_by(test: Any) -> tuple[str, ...]:
    """Return the names of the fields that a condition's test reads."""
    text = TESTS[test]
    return (*text.reads, "amount") if text.amount_title else text.reads


class ConditionsField(Field):
    """Edits a list of conditions, with a card for each."""

    def __init__(self, title: str, labels: TableLabels) -> None:
        super().__init__()
        self._labels = labels
        self._conditions: list[Condition] = []
        self.cards: list[dict[str, Field]] = []
        self._slot, self.adder = column(), button("Add a condition", self._add)
        self.adder.setAccessibleDescription(title)
        self.setFocusProxy(self.adder)
        self.setLayout(column(self._slot, row(self.adder, STRETCH)))

    def value(self) -> tuple[Condition, ...]:
        return tuple(self._conditions)

    def show_value(self, value: Any) -> None:
        self._conditions, self.cards = list(value), []
        replace_widgets(self._slot, [self._card(at, it) for at, it in enumerate(self._conditions)])

    def _card(self, at: int, condition: Condition) -> QWidget:
        settings, text = settings_of(Condition), TESTS[condition.test]

        def control(name: str) -> Field:
            choices = self._labels.choices(setting := settings[name])
            field = control_for(self._labels.draft.tables.start, setting, choices is not None)
            show_in(field, setting, choices, getattr(condition, name))
            return field

        must, test = ChoiceField(settings["unless"].title), ChoiceField(settings["test"].title)
        must.offer([(False, "must"), (True, "must not")])
        must.show_value(condition.unless)
        must.setFixedWidth(104)
        test.offer([(id_, it.phrase) for id_, it in TESTS.items()])
        test.show_value(condition.test)
        fields = {"of": control("of"), "unless": must, "test": test}
        fields["of"].setFixedWidth(180)
        remove = icon_button("close", "Take out this condition", partial(self._remove, at))
        lines = column(row(*fields.values(), remove), margin=8)
        for name in fields_read_by(condition.test):
            fields[name] = control(name)
            title, remark = settings[name].title, ""
            if name == "amount":
                title, remark = text.amount_title, text.amount_help
            if name == "nations" and not condition.nations:
                title += " (optional)"
            caption = label(title)
            caption.setFixedWidth(180)
            line = row(caption, fields[name])
            if remark:
                line.addWidget(label(remark, "muted"), 1)
            elif name == "amount":
                line.addStretch()
            lines.addLayout(line)
        for name, field in fields.items():
            field.edited.connect(partial(self._set, at, name))
        self.cards.append(fields)
        return framed(lines, "card")

    def _set(self, at: int, name: str) -> None:
        old, value = self._conditions[at], self.cards[at][name].value()
        self._conditions[at] = replace(old, **{name: value})
        if name == "test":
            # An amount means something else under each test.
            kept = {it: getattr(old, it) for it in ("of", "unless", *TESTS[value].reads)}
            if value == "date":
                kept["date"] = self._labels.draft.tables.start
            self._conditions[at] = Condition(test=value, **kept)
            self.show_value(self._conditions)
            self.cards[at]["test"].setFocus()
        self.edited.emit()

    def _add(self) -> None:
        self.show_value([*self._conditions, Condition(test="holds")])
        self.cards[-1]["test"].setFocus()
        self.edited.emit()

    def _remove(self, at: int) -> None:
        self.show_value(self._conditions[:at] + self._conditions[at + 1 :])
        self.edited.emit()
