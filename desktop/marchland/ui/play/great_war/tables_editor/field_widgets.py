"""A control for each type of field in the tables, besides those that orders have too."""

from collections import Counter
from functools import partial
from typing import Any, get_args

from msgspec import Meta
from msgspec.structs import fields
from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QLineEdit, QWidget

from marchland.rulesets.great_war.tables import dates
from marchland.rulesets.great_war.tables.field_types import Date, Year
from marchland.rulesets.great_war.tables.rows import Climate, RandomEvent
from marchland.ui.forms.fields import (
    ChoiceField,
    Field,
    SeveralField,
    SwitchField,
    TextField,
    shape_of,
)
from marchland.ui.play.great_war.tables_editor.labels import RecordField, TableLabels, plain
from marchland.ui.play.great_war.turn_sheet.order_choices import Choices
from marchland.ui.widgets.elided_text import ElidedLabel
from marchland.ui.widgets.factories import (
    STRETCH,
    column,
    framed,
    icon_button,
    replace_widgets,
    row,
)
from marchland.ui.widgets.inputs import Combo, DecimalSpin, Spin

_FIGURE_WIDTH = 104
_FACES = Meta(ge=1, le=100)


def control_for(slot: RecordField, labels: TableLabels, value: Any) -> Field:
    shape, parts = shape_of(slot.hint), get_args(slot.hint)
    field: Field
    if labels.choices(slot) is None:
        field = _plain_control(slot, labels)
    elif slot.record is Climate:
        field = FacesField(slot.title, int, _FACES)
    elif shape.holder == "dict":
        field = EntriesField(slot.title, shape_of(parts[1]).base, shape.bounds)
    elif shape.holder == "list":
        field = SeveralField(slot.title) if parts[1] is ... else PairField(slot.title)
    else:
        field = ChoiceField(slot.title)
    show_in(field, slot, labels, value)
    return field


def show_in(field: Field, slot: RecordField, labels: TableLabels, value: Any) -> None:
    """An id that names nothing is offered too, so that it is not lost unseen."""
    if (choices := labels.choices(slot)) is not None:
        shape = shape_of(slot.hint)
        is_one = shape.holder == "one"
        if is_one and (shape.names or slot.blank) and _is_optional(slot):
            choices = [("", slot.blank or "None"), *choices]
        known = dict(choices)
        absent = (it for it in ([value] if is_one else dict.fromkeys(value)) if it not in known)
        field.offer([*choices, *((it, f"{plain(it)} (absent)" if it else "None") for it in absent)])
    field.show_value(value)


def _is_optional(slot: RecordField) -> bool:
    return not next(it for it in fields(slot.record) if it.name == slot.name).required


def _plain_control(slot: RecordField, labels: TableLabels) -> Field:
    shape = shape_of(slot.hint)
    if slot.hint == Date:
        return DateField(slot.title, slot.blank, labels.draft.tables.start)
    if shape.base is bool:
        switch = SwitchField(slot.title)
        switch.box.setText("")
        return switch
    if shape.base in (int, float):
        return FigureField(slot.title, shape.base, shape.bounds)
    if shape.base is not str or shape.holder != "one":
        raise TypeError(f"No control edits {slot.hint}.")
    if slot.name == "briefing" or slot == (RandomEvent, "text"):
        text = TextField(slot.title)
        text.box.setFixedHeight(130 if slot.name == "briefing" else 70)
        return text
    return LineField(slot.title, shape.bounds.max_length)


class FigureField(Field):
    def __init__(self, title: str, kind: type, bounds: Meta) -> None:
        super().__init__()
        self._kind = kind
        self.spin = DecimalSpin(bounds.ge or 0, bounds.le or 0, 0 if kind is int else 3)
        self.spin.setSingleStep(1 if kind is int else 0.1)
        self.spin.setFixedWidth(_FIGURE_WIDTH)
        self.spin.setToolTip(f"From {self.spin.minimum():.10g} to {self.spin.maximum():,.10g}")
        self.spin.setAccessibleName(title)
        self.spin.valueChanged.connect(lambda: self.edited.emit())
        self.setFocusProxy(self.spin)
        self.setLayout(row(self.spin, STRETCH, spacing=0))

    def value(self) -> Any:
        return self._kind(self.spin.value())

    def show_value(self, value: Any) -> None:
        self.spin.show_value(value)


class LineField(Field):
    def __init__(self, title: str, longest: int | None) -> None:
        super().__init__()
        self.line = QLineEdit()
        if longest:
            self.line.setMaxLength(longest)
        self.line.textEdited.connect(lambda: self.edited.emit())
        self._hold(self.line, title)

    def value(self) -> str:
        return self.line.text()

    def show_value(self, value: Any) -> None:
        self.line.setText(value)
        self.line.setCursorPosition(0)


class DateField(Field):
    """`blank` is what no date means, if there may be none."""

    def __init__(self, title: str, blank: str, usual: str) -> None:
        super().__init__()
        self._usual = usual
        self.month = Combo([(0, blank)] * bool(blank) + list(enumerate(dates.MONTH_NAMES, 1)))
        self.year = Spin(0, int(shape_of(Year).bounds.le or 0))
        self.month.setAccessibleName(title)
        self.year.setAccessibleName(f"{title}: year")
        self.month.setFixedWidth(180)
        self.year.setFixedWidth(80)
        self.month.currentIndexChanged.connect(self._follow)
        self.year.valueChanged.connect(self._follow)
        self.setFocusProxy(self.month)
        self.setLayout(row(self.month, self.year, STRETCH))

    def _follow(self) -> None:
        self.year.setEnabled(bool(self.month.currentData()))
        self.edited.emit()

    def value(self) -> str:
        month = self.month.currentData()
        return f"{self.year.value()}-{month:02}" if month else ""

    def show_value(self, value: Any) -> None:
        calendar = dates.Calendar(value or self._usual)
        with QSignalBlocker(self):
            self.month.choose(calendar.of_year(1) if value else 0)
            self.year.setValue(calendar.year(1))
            self._follow()


class PairField(Field):
    def __init__(self, title: str) -> None:
        super().__init__()
        self.ends = ChoiceField(title), ChoiceField(f"{title}: and")
        for end in self.ends:
            end.edited.connect(self.edited)
        self.setFocusProxy(self.ends[0])
        self.setLayout(row(*self.ends))

    def value(self) -> tuple[Any, ...]:
        return tuple(end.value() for end in self.ends)

    def show_value(self, value: Any) -> None:
        for end, it in zip(self.ends, value, strict=True):
            end.show_value(it)

    def offer(self, choices: Choices) -> None:
        for end in self.ends:
            end.offer(choices)


class EntriesField(Field):
    """A figure for some of the choices. A 0 may mean something other than no figure."""

    def __init__(self, title: str, kind: type, bounds: Meta) -> None:
        super().__init__()
        self._title, self._kind, self._bounds = title, kind, bounds
        self._entries: dict[Any, Any] = {}
        self._titles: dict[Any, str] = {}
        self.figures: dict[Any, FigureField] = {}
        self.adder, self._lines = ChoiceField(title), column(spacing=2)
        self.adder.picker.activated.connect(lambda: self._add(self.adder.value()))
        self.setFocusProxy(self.adder)
        self.setLayout(column(self._lines, self.adder, spacing=2))

    def offer(self, choices: Choices) -> None:
        self._titles = dict(choices)
        self.adder.offer([("", "Add…"), *choices])

    def value(self) -> Any:
        return dict(self._entries)

    def show_value(self, value: Any) -> None:
        self._show(dict(value))

    def _show(self, entries: dict[Any, Any]) -> None:
        self._entries, self.figures = entries, {}
        replace_widgets(self._lines, [self._line(key) for key in entries])

    def _line(self, key: Any) -> QWidget:
        name = self._titles.get(key) or plain(key)
        figure = self.figures[key] = FigureField(f"{self._title}: {name}", self._kind, self._bounds)
        figure.setFixedWidth(_FIGURE_WIDTH)
        figure.show_value(self._entries[key])
        figure.edited.connect(partial(self._set, key))
        remove = icon_button("close", f"Take out {name}", partial(self._drop, key))
        return framed(row(figure, ElidedLabel(name), remove))

    def _set(self, key: Any) -> None:
        self._entries[key] = self.figures[key].value()
        self.edited.emit()

    def _add(self, key: Any) -> None:
        self.adder.show_value("")
        if key:
            self._show({**self._entries, key: self._entries.get(key, 1)})
            self.figures[key].setFocus()
            self.figures[key].spin.selectAll()
            self.edited.emit()

    def _drop(self, key: Any) -> None:
        self._show({it: figure for it, figure in self._entries.items() if it != key})
        self.edited.emit()


class FacesField(EntriesField):
    """A die as the number of faces that show each choice."""

    def value(self) -> Any:
        return tuple(Counter(self._entries).elements())

    def show_value(self, value: Any) -> None:
        self._show(dict(Counter(value)))
