"""The widgets that stand for a sentence's blanks."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSignalBlocker, QSize, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QValidator
from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from marchland.ui.editor.house_rules.blanks import (
    Blank,
    Change,
    ChoiceBlank,
    MenuItem,
    NumberBlank,
    RegionsBlank,
    TextBlank,
)
from marchland.ui.editor.house_rules.rule_editor import BlankKey, RuleEditor
from marchland.ui.widgets.elided_text import ElidedEdit
from marchland.ui.widgets.factories import escape_mnemonics, tooltip
from marchland.ui.widgets.inputs import Spin
from marchland.ui.widgets.pending_input import commit_pending_input

LINE_HEIGHT = 24
_WIDEST = 236


def popup_menu(under: QWidget, fill: Callable[[QMenu], object]) -> None:
    """Open a menu below a widget."""
    menu = QMenu(under.window())
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    fill(menu)
    menu.popup(under.mapToGlobal(under.rect().bottomLeft()))


def _add_items(items: Sequence[MenuItem], apply: Callable[[Change], object], menu: QMenu) -> None:
    for item in items:
        if item.change is None:
            _add_items(item.items, apply, menu.addMenu(escape_mnemonics(item.text)))
            continue
        action = menu.addAction(escape_mnemonics(item.text))
        action.setCheckable(item.is_on is not None)
        action.setChecked(bool(item.is_on))
        action.triggered.connect(lambda _=False, change=item.change: apply(change))


class BlankButton(QPushButton):
    """A blank that opens a menu, or starts and ends picking on the map."""

    def __init__(self, editor: RuleEditor, key: BlankKey) -> None:
        super().__init__()
        self._editor, self._key = editor, key
        self.setAutoDefault(False)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(self.begin)

    def show_blank(self, blank: ChoiceBlank | RegionsBlank) -> None:
        self.ensurePolished()
        line = " ".join(blank.text.split())
        shown = self.fontMetrics().elidedText(line, Qt.TextElideMode.ElideRight, _WIDEST - 16)
        self.setText(escape_mnemonics(shown))
        self.setToolTip(tooltip(line if shown != line else ""))
        self.setAccessibleName(f"{blank.name}: {blank.text}")
        self.setCheckable(isinstance(blank, RegionsBlank))
        self.setChecked(self._editor.picking == self._key)

    def begin(self) -> None:
        commit_pending_input()
        blank, was_picking = self._editor.blank(self._key), self._editor.picking == self._key
        if isinstance(blank, ChoiceBlank):
            popup_menu(self, partial(_add_items, blank.items, self._editor.apply))
        elif blank:
            self._editor.pick(None if was_picking else self._key)


class BlankSpin(Spin):
    """A number as wide as its digits. It counts once it is entered or left."""

    def __init__(self, editor: RuleEditor, key: BlankKey) -> None:
        super().__init__(0, 0)
        self._editor, self._key = editor, key
        self._visit = object()
        self.setButtonSymbols(self.ButtonSymbols.NoButtons)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setKeyboardTracking(False)
        self.setCorrectionMode(self.CorrectionMode.CorrectToNearestValue)
        self.valueChanged.connect(self._commit)
        self.lineEdit().textChanged.connect(lambda: self.updateGeometry())

    def show_blank(self, blank: NumberBlank) -> None:
        self.setAccessibleName(blank.name)
        limits = blank.least * blank.scale, max(blank.most, blank.value) * blank.scale
        with QSignalBlocker(self):
            if limits != (self.minimum(), self.maximum()):
                self.setRange(*limits)
            if blank.least_text != self.specialValueText():
                self.setSpecialValueText(blank.least_text)
        self.setSingleStep(blank.scale)
        self.show_value(blank.value * blank.scale)

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        """Let “all” be typed, letter by letter."""
        word = self.specialValueText()
        if text and text != word and word.startswith(text):
            return QValidator.State.Intermediate, text, position
        return super().validate(text, position)

    def sizeHint(self) -> QSize:
        return QSize(max(28, self.fontMetrics().horizontalAdvance(self.text()) + 18), LINE_HEIGHT)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._visit = object()
        # After the click that gave the focus, which would put a cursor among the digits.
        if event.reason() == Qt.FocusReason.MouseFocusReason:
            QTimer.singleShot(0, self, self.selectAll)

    def begin(self) -> None:
        self.setFocus()
        self.selectAll()

    def _commit(self, shown: int) -> None:
        if isinstance(blank := self._editor.blank(self._key), NumberBlank):
            value = max(blank.least, round(shown / blank.scale))
            self._editor.apply(blank.change(value), merge_key=self._visit)
            self.show_value(value * blank.scale)


class BlankEdit(ElidedEdit):
    """A text that counts once it is entered or left."""

    def __init__(self, editor: RuleEditor, key: BlankKey) -> None:
        super().__init__()
        self._editor, self._key = editor, key
        self._is_long = False
        self.editingFinished.connect(self._commit)

    def show_blank(self, blank: TextBlank) -> None:
        self.setAccessibleName(blank.name)
        self.setMaxLength(blank.longest)
        self._is_long = blank.longest > 1000
        if not self.isModified() and self.text() != blank.text:
            self.setText(blank.text)
            self.setCursorPosition(0)

    def sizeHint(self) -> QSize:
        return QSize(_WIDEST if self._is_long else 96, LINE_HEIGHT)

    def begin(self) -> None:
        self.setFocus()
        self.selectAll()

    def _commit(self) -> None:
        if self.isModified() and isinstance(blank := self._editor.blank(self._key), TextBlank):
            self.setModified(False)
            if not self._editor.apply(blank.change(self.text())):
                self.setText(blank.text)


BlankWidget = BlankButton | BlankSpin | BlankEdit


def widget_type(blank: Blank) -> type[BlankWidget]:
    if isinstance(blank, NumberBlank):
        return BlankSpin
    return BlankEdit if isinstance(blank, TextBlank) else BlankButton
