"""A control for each type of field that an order has."""

from functools import partial
from typing import Annotated, Any, Literal, NamedTuple, get_args, get_origin

from msgspec import Meta
from PySide6.QtCore import QSignalBlocker, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QCheckBox, QCompleter, QGridLayout, QPlainTextEdit, QWidget

from marchland.engine.interface.settings import RefersTo
from marchland.rulesets.great_war.text.order_titles import word_title
from marchland.ui.play.great_war.turn_sheet.order_choices import Choices
from marchland.ui.widgets.factories import button, column, escape_mnemonics, label, replace_widgets
from marchland.ui.widgets.flow_layout import FlowLayout
from marchland.ui.widgets.inputs import Combo, Spin

# With more choices than this, one can be found by typing a part of it.
_FEW = 24


class FieldType(NamedTuple):
    """A field's type taken apart. For a list or a dict, the rest describes its items or keys."""

    holder: Literal["one", "list", "dict"]
    base: Any
    names: str
    bounds: Meta


def shape_of(hint: Any) -> FieldType:
    origin, parts = get_origin(hint), get_args(hint)
    if origin is Annotated:
        inner = shape_of(parts[0])
        if isinstance(parts[1], RefersTo):
            return inner._replace(names=parts[1].what)
        return inner._replace(bounds=parts[1]) if inner.holder == "one" else inner
    if origin is tuple:
        return shape_of(parts[0])._replace(holder="list")
    if origin is dict:
        return shape_of(parts[0])._replace(holder="dict", bounds=shape_of(parts[1]).bounds)
    return FieldType("one", hint, "", Meta())


def fixed_choices(field: str, shape: FieldType) -> Choices | None:
    words = get_args(shape.base) if get_origin(shape.base) is Literal else None
    return None if words is None else [(word, word_title(field, word)) for word in words]


class Field(QWidget):
    edited = Signal()

    def value(self) -> Any:
        raise NotImplementedError

    def show_value(self, value: Any) -> None:
        """Without a signal."""
        raise NotImplementedError

    def offer(self, choices: Choices) -> None: ...

    def take(self, choice: str) -> bool:
        """Something clicked on the map. Whether it is among the choices."""
        return False

    def _hold(self, control: QWidget, title: str) -> None:
        control.setAccessibleName(title)
        self.setFocusProxy(control)
        self.setLayout(column(control, spacing=4))


def field_for(title: str, shape: FieldType, has_choices: bool) -> Field:
    if shape.holder != "one":
        return SeveralField(title) if shape.holder == "list" else AmountsField(title, shape.bounds)
    if has_choices:
        return ChoiceField(title)
    if shape.base is bool:
        return SwitchField(title)
    return NumberField(title, shape.bounds) if shape.base is int else TextField(title)


class _Picker(Combo):
    def __init__(self) -> None:
        super().__init__()
        self.choices: Choices = []
        self.setMaxVisibleItems(16)

    def show_choices(self, choices: Choices) -> None:
        if choices != self.choices:
            self.choices = choices
            self.offer(choices)
            if len(choices) > _FEW and not self.isEditable():
                self._allow_typing()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        # Typing searches the list afresh. The click that gave the focus would undo this if done now.
        if line := self.lineEdit():
            QTimer.singleShot(0, line, line.selectAll)

    def _allow_typing(self) -> None:
        self.setEditable(True)
        self.setInsertPolicy(Combo.InsertPolicy.NoInsert)
        if completer := self.completer():
            completer.setFilterMode(Qt.MatchFlag.MatchContains)
            completer.setCompletionMode(QCompleter.CompletionMode.PopupCompletion)
        if line := self.lineEdit():
            self.activated.connect(lambda: QTimer.singleShot(0, line, line.selectAll))
            # Text that names nothing must not stay on show as if it were the choice.
            line.editingFinished.connect(lambda: line.setText(self.itemText(self.currentIndex())))


class ChoiceField(Field):
    def __init__(self, title: str) -> None:
        super().__init__()
        self.picker = _Picker()
        self.picker.currentIndexChanged.connect(lambda: self.edited.emit())
        self._hold(self.picker, title)

    def value(self) -> Any:
        return "" if (found := self.picker.currentData()) is None else found

    def show_value(self, value: Any) -> None:
        with QSignalBlocker(self):
            self.picker.choose(value)

    def offer(self, choices: Choices) -> None:
        with QSignalBlocker(self):
            self.picker.show_choices(choices)

    def take(self, choice: str) -> bool:
        if is_offered := self.picker.findData(choice) >= 0:
            self.picker.choose(choice)
        return is_offered


class SeveralField(Field):
    def __init__(self, title: str) -> None:
        super().__init__()
        self._chosen: list[Any] = []
        self.picker, self._chips = _Picker(), FlowLayout(4)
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


class AmountsField(Field):
    def __init__(self, title: str, bounds: Meta) -> None:
        super().__init__()
        self._title, self._most = title, int(bounds.le or 0)
        self.spins: dict[Any, Spin] = {}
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
        self.spins = {key: Spin(0, self._most) for key, _ in choices}
        for number, (key, text) in enumerate(choices):
            spin, (line, place) = self.spins[key], divmod(number, across)
            spin.setAccessibleName(f"{self._title}: {text}")
            spin.setFixedWidth(72)
            spin.valueChanged.connect(lambda: self.edited.emit())
            grid.addWidget(label(text), line, 2 * place)
            grid.addWidget(spin, line, 2 * place + 1)
        page.setLayout(grid)
        replace_widgets(self._slot, [page])
        self.show_value(before)


class SwitchField(Field):
    def __init__(self, title: str) -> None:
        super().__init__()
        self.box = QCheckBox(escape_mnemonics(title))
        self.box.clicked.connect(lambda: self.edited.emit())
        self._hold(self.box, title)

    def value(self) -> bool:
        return self.box.isChecked()

    def show_value(self, value: Any) -> None:
        self.box.setChecked(value)


class _Number(Spin):
    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        # Qt selects the figure only after Tab, so 100 typed into a fresh form would make 1001.
        if event.reason() == Qt.FocusReason.OtherFocusReason:
            self.selectAll()


class NumberField(Field):
    def __init__(self, title: str, bounds: Meta) -> None:
        super().__init__()
        self.spin = _Number(int(bounds.ge or 0), int(bounds.le or 0))
        self.spin.valueChanged.connect(lambda: self.edited.emit())
        self._hold(self.spin, title)

    def value(self) -> int:
        return self.spin.value()

    def show_value(self, value: Any) -> None:
        self.spin.show_value(value)


class TextField(Field):
    def __init__(self, title: str) -> None:
        super().__init__()
        self.box = QPlainTextEdit(tabChangesFocus=True)
        self.box.setFixedHeight(150)
        self.box.textChanged.connect(self.edited)
        self._hold(self.box, title)

    def value(self) -> str:
        return self.box.toPlainText()

    def show_value(self, value: Any) -> None:
        with QSignalBlocker(self):
            self.box.setPlainText(value)
