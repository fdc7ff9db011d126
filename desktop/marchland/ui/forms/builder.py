"""Builds a form from settings: picks each one's field, and lays fields out with their captions."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QLabel, QWidget

from marchland.engine.interface.settings import Setting, title_of
from marchland.ui.forms.collection_fields import AmountsField, EntriesField, PairField, SeveralField
from marchland.ui.forms.fields import (
    ChoiceField,
    Choices,
    ColourField,
    Field,
    LineField,
    NumberField,
    SwitchField,
    TextField,
)
from marchland.ui.widgets.factories import (
    column,
    escape_mnemonics,
    label,
    row,
    set_style_property,
    tooltip,
)

_SWITCH_WIDTH = 20


def fixed_choices(setting: Setting) -> Choices | None:
    """Return the words that a setting's type allows, or None if it names none."""
    return list(setting.choices.items()) or None


def has_field(setting: Setting) -> bool:
    """Whether `field_for` can edit a setting with no choices but its fixed ones."""
    if setting.is_nullable and not setting.is_colour:
        return False
    if setting.holder == "one":
        return setting.type in (bool, int, float, str)
    return bool(setting.choices) and (setting.holder != "dict" or setting.type in (int, float))


def field_for(setting: Setting, has_choices: bool = False) -> Field:
    """Return the control for a setting. `has_choices` says that ids will be offered for it."""
    match setting.holder:
        case "list":
            return SeveralField(setting.title)
        case "pair":
            return PairField(setting.title)
        case "dict":
            return AmountsField(setting) if setting.omits_zero else EntriesField(setting)
    if has_choices or setting.choices:
        return ChoiceField(setting.title)
    if setting.is_colour:
        return ColourField(setting.title)
    if setting.type is bool:
        return SwitchField(setting.title)
    if setting.type is str:
        return TextField(setting.title, setting.lines) if setting.lines > 1 else LineField(setting)
    return NumberField(setting)


def show_in(field: Field, setting: Setting, choices: Choices | None, value: Any) -> None:
    """Offer the choices and show the value. An id that names nothing is offered too, and so kept."""
    if choices is not None:
        is_one = setting.holder == "one"
        if is_one and (setting.refers_to or setting.blank) and not setting.is_required:
            choices = [("", setting.blank or "None"), *choices]
        known = dict(choices)
        absent = (it for it in ([value] if is_one else dict.fromkeys(value)) if it not in known)
        field.offer(
            [*choices, *((it, f"{title_of(it)} (absent)" if it else "None") for it in absent)]
        )
    field.show_value(value)


class Form(QWidget):
    """A field for each setting. Its owner arranges them, with `lines` or `grid`."""

    # The name of a setting, and its new value.
    edited = Signal(str, object)

    def __init__(
        self,
        settings: Iterable[Setting],
        choices: Callable[[Setting], Choices | None] = fixed_choices,
        make_field: Callable[[Setting, bool], Field] = field_for,
    ) -> None:
        super().__init__()
        self.settings, self._choices_of = {it.name: it for it in settings}, choices
        self.fields: dict[str, Field] = {}
        self._captions: dict[str, QLabel] = {}
        for name, setting in self.settings.items():
            field = self.fields[name] = make_field(setting, choices(setting) is not None)
            field.setToolTip(_tooltip(setting))
            field.edited.connect(partial(self._report, name))

    def _report(self, name: str) -> None:
        self.edited.emit(name, self.fields[name].value())

    def show_value(self, name: str, value: Any) -> None:
        setting = self.settings[name]
        show_in(self.fields[name], setting, self._choices_of(setting), value)

    def show_record(self, record: Any) -> None:
        for name in self.fields:
            self.show_value(name, getattr(record, name))

    def mark(self, name: str, differs: bool) -> None:
        """Show a caption in bold while its value differs from the standard."""
        if caption := self._captions.get(name):
            set_style_property(caption, "departs", differs)

    def caption(self, name: str) -> QLabel:
        setting = self.settings[name]
        caption = self._captions[name] = label(setting.title, wrap=True)
        caption.setToolTip(_tooltip(setting))
        return caption

    def titled(self, name: str) -> Field:
        """Return a field for a place with no caption. A switch gets its title as its text."""
        if isinstance(field := self.fields[name], SwitchField):
            field.box.setText(escape_mnemonics(self.settings[name].title))
        return field

    def line(self, name: str, width: int) -> QBoxLayout:
        """Return a caption with its field at the right, `width` wide unless it needs more or less."""
        field, caption = self.fields[name], self.caption(name)
        field.setMinimumHeight(24)
        if isinstance(field, NumberField | ChoiceField | SwitchField):
            field.setFixedWidth(_SWITCH_WIDTH if isinstance(field, SwitchField) else width)
            line = row(caption, field)
            line.setStretch(0, 1)
            return line
        return column(caption, field, spacing=2)

    def lines(self, names: Iterable[str], width: int, heading: str = "") -> QBoxLayout:
        head = [label(heading, "heading")] if heading else []
        return column(*head, *(self.line(name, width) for name in names), spacing=4)

    def grid(self, names: list[str], width: int, *, is_by_rows: bool = False) -> QGridLayout:
        """Return lines in two columns, filled down the first or else row by row."""
        grid = QGridLayout()
        grid.setHorizontalSpacing(30)
        for place, name in enumerate(names):
            at = divmod(place, 2) if is_by_rows else divmod(place, (len(names) + 1) // 2)[::-1]
            grid.addLayout(self.line(name, width), *at, Qt.AlignmentFlag.AlignTop)
        for half in range(2):
            grid.setColumnStretch(half, 1)
        return grid


def _tooltip(setting: Setting) -> str:
    text = setting.description.replace("`", "")
    is_bounded = setting.minimum is not None and setting.maximum is not None
    if is_bounded and not setting.least_nonzero:
        text += f" From {setting.minimum:,.10g} to {setting.maximum:,.10g}."
    return tooltip(text.strip())
