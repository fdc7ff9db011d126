"""The controls for single values: a switch, a number, a text, a colour and a choice."""

from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QCheckBox, QCompleter, QLineEdit, QPlainTextEdit, QWidget

from marchland.engine.interface.settings import Setting
from marchland.render.styles.player_style import PlayerStyle
from marchland.ui.widgets.factories import column
from marchland.ui.widgets.inputs import Combo, DecimalSpin, Spin
from marchland.ui.widgets.named_row import ColourButton

# Each value with its label.
Choices = list[tuple[Any, str]]

# With more choices than this, one can be found by typing a part of it.
_FEW = 24
_UNBOUNDED = 999_999_999


class Field(QWidget):
    """Edits one value, and emits `edited` when the user changes it."""

    edited = Signal()

    def value(self) -> Any:
        """Return the value on show, in the type that the record stores."""
        raise NotImplementedError

    def show_value(self, value: Any) -> None:
        """Show a value, without a signal."""
        raise NotImplementedError

    def offer(self, choices: Choices) -> None:
        """Replace the choices, if the field has any."""

    def take(self, choice: str) -> bool:
        """Choose something that was clicked on the map, and return whether it is on offer."""
        return False

    def _hold(self, control: QWidget, title: str, changed: Any) -> None:
        control.setAccessibleName(title)
        changed.connect(lambda *_: self.edited.emit())
        self.setFocusProxy(control)
        self.setLayout(column(control))


class SwitchField(Field):
    def __init__(self, title: str) -> None:
        super().__init__()
        self.box = QCheckBox()
        self._hold(self.box, title, self.box.clicked)

    def value(self) -> bool:
        return self.box.isChecked()

    def show_value(self, value: Any) -> None:
        self.box.setChecked(value)


class _WholeSpin(Spin):
    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        # Qt selects the figure only after Tab, so 100 typed into a fresh form would make 1001.
        if event.reason() == Qt.FocusReason.OtherFocusReason:
            self.selectAll()


class NumberField(Field):
    """A whole number or one with decimals, by the setting's type and within its range."""

    def __init__(self, setting: Setting) -> None:
        super().__init__()
        # The spin box's lowest value then stands for 0.
        self._least_nonzero = setting.least_nonzero
        least = -_UNBOUNDED if setting.minimum is None else setting.minimum
        least = self._least_nonzero - 1 if self._least_nonzero else least
        most = _UNBOUNDED if setting.maximum is None else min(setting.maximum, _UNBOUNDED)
        self.spin: Spin | DecimalSpin
        if setting.type is int:
            self.spin = _WholeSpin(int(max(least, -_UNBOUNDED)), int(most))
            self.spin.setSingleStep(setting.step or 1)
        else:
            self.spin = DecimalSpin(least, most, 3)
            self.spin.setSingleStep(0.1)
        self.spin.setSpecialValueText(setting.blank)
        self._hold(self.spin, setting.title, self.spin.valueChanged)

    def value(self) -> Any:
        value = self.spin.value()
        return 0 if self._least_nonzero and value < self._least_nonzero else value

    def show_value(self, value: Any) -> None:
        value = min(max(value, self.spin.minimum()), self.spin.maximum())
        self.spin.show_value(value)


class LineField(Field):
    def __init__(self, setting: Setting) -> None:
        super().__init__()
        self.line = QLineEdit(placeholderText=setting.blank)
        if setting.max_length:
            self.line.setMaxLength(setting.max_length)
        self._hold(self.line, setting.title, self.line.textEdited)

    def value(self) -> str:
        return self.line.text()

    def show_value(self, value: Any) -> None:
        if value != self.line.text():
            self.line.setText(value)
            self.line.setCursorPosition(0)


class TextField(Field):
    def __init__(self, title: str, lines: int = 8) -> None:
        super().__init__()
        self.box = QPlainTextEdit(tabChangesFocus=True)
        self.box.setFixedHeight(20 * lines - 10)
        self._hold(self.box, title, self.box.textChanged)

    def value(self) -> str:
        return self.box.toPlainText()

    def show_value(self, value: Any) -> None:
        with QSignalBlocker(self):
            self.box.setPlainText(value)


class ColourField(Field):
    def __init__(self, title: str) -> None:
        super().__init__()
        self.button = ColourButton()
        self.button.chosen.connect(self.show_value)
        self._hold(self.button, title, self.button.chosen)

    def value(self) -> str:
        return self.button.player_style.colour

    def show_value(self, value: Any) -> None:
        self.button.show_style(swatch_style(value))


def swatch_style(colour: str | None) -> PlayerStyle:
    """Return the plain style in which a row's colour is shown; grey if it has none."""
    return PlayerStyle(colour or "#808080", 0)


class Picker(Combo):
    """A list of choices, which can be searched by typing if there are many."""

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
        self.picker = Picker()
        self._hold(self.picker, title, self.picker.currentIndexChanged)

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
