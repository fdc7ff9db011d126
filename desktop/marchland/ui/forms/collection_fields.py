"""The controls for several values: a list of choices, a pair, and a number for each choice."""

from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtWidgets import QGridLayout, QWidget

from marchland.engine.interface.settings import Setting, title_of
from marchland.ui.forms.fields import ChoiceField, Choices, Field, NumberField, Picker
from marchland.ui.widgets.elided_text import ElidedLabel
from marchland.ui.widgets.factories import button, column, framed, icon_button, replace_widgets, row
from marchland.ui.widgets.flow_layout import FlowLayout

NUMBER_WIDTH = 104


class SeveralField(Field):
    """Any of the choices, each shown as a chip."""

    def __init__(self, title: str) -> None:
        super().__init__()
        self._chosen: list[Any] = []
        self.picker, self._chips = Picker(), FlowLayout(4)
        self.picker.activated.connect(lambda: self.take(self.picker.currentData()))
        self.picker.setAccessibleName(title)
        self.setFocusProxy(self.picker)
        self.setLayout(column(self.picker, self._chips, spacing=4))

    def value(self) -> tuple[Any, ...]:
        return tuple(self._chosen)

    def show_value(self, value: Any) -> None:
        titles = dict(self.picker.choices)
        self._chosen = [it for it in value if it in titles]
        chips = (button(f"{titles[it]}  ×", partial(self._drop, it), "chip") for it in self._chosen)
        replace_widgets(self._chips, chips)

    def offer(self, choices: Choices) -> None:
        if (choices := [("", "Add…"), *choices]) != self.picker.choices:
            self.picker.show_choices(choices)
            self.show_value(self._chosen)

    def take(self, choice: str) -> bool:
        self.picker.setCurrentIndex(0)
        if is_offered := self.picker.findData(choice) > 0:
            self.show_value(dict.fromkeys([*self._chosen, choice]))
            self.edited.emit()
        return is_offered

    def _drop(self, choice: Any) -> None:
        self.show_value([it for it in self._chosen if it != choice])
        self.edited.emit()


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


def _number_for(setting: Setting, choice: str) -> NumberField:
    return NumberField(replace(setting, title=f"{setting.title}: {choice}"))


class AmountsField(Field):
    """A number for every choice. Those at 0 are left out of the value."""

    def __init__(self, setting: Setting) -> None:
        super().__init__()
        self._setting = replace(setting, minimum=0)
        self.spins: dict[Any, NumberField] = {}
        self._slot = column()
        self.setLayout(self._slot)

    def value(self) -> dict[Any, int]:
        return {key: spin.value() for key, spin in self.spins.items() if spin.value()}

    def show_value(self, value: Any) -> None:
        for key, spin in self.spins.items():
            spin.show_value(value.get(key, 0))

    def offer(self, choices: Choices) -> None:
        if [key for key, _ in choices] == list(self.spins):
            return
        before, grid, page = self.value(), QGridLayout(), QWidget()
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(3)
        across = 2 if all(len(text) < 11 for _, text in choices) else 1
        self.spins = {key: _number_for(self._setting, text) for key, text in choices}
        for number, (key, text) in enumerate(choices):
            spin, (line, place) = self.spins[key], divmod(number, across)
            spin.setFixedWidth(72)
            spin.edited.connect(self.edited)
            grid.addWidget(ElidedLabel(text), line, 2 * place)
            grid.addWidget(spin, line, 2 * place + 1)
        page.setLayout(grid)
        replace_widgets(self._slot, [page])
        self.show_value(before)


class EntriesField(Field):
    """A figure for some of the choices. A 0 may mean something other than no figure."""

    def __init__(self, setting: Setting) -> None:
        super().__init__()
        self._setting = setting
        self._entries: dict[Any, Any] = {}
        self._titles: dict[Any, str] = {}
        self.figures: dict[Any, NumberField] = {}
        self.adder, self._lines = ChoiceField(setting.title), column(spacing=2)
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
        name = self._titles.get(key) or title_of(key)
        figure = self.figures[key] = _number_for(self._setting, name)
        figure.setFixedWidth(NUMBER_WIDTH)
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
