"""Commits what is still being typed, before a command or a button acts on the data."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QComboBox, QLineEdit, QWidget


def commit_pending_input() -> None:
    """Make the focused field commit its text, as it would if the user left it, and give the keys back.

    Shortcuts, menus and our buttons take no focus, so Qt would leave a cell editor or a spin box open.
    """
    window = QApplication.activeWindow()
    field: QWidget | None = window.focusWidget() if window else None
    if field is None or not isinstance(field, QLineEdit | QAbstractSpinBox | QComboBox):
        return
    field.clearFocus()
    if window and window.focusWidget() is None:
        # A cell editor has closed by now, and its table takes the keys.
        heir = field if field.isVisible() else field.parentWidget()
        if heir:
            heir.setFocus(Qt.FocusReason.OtherFocusReason)
