"""The texts of all widgets as Qt would draw them, with markup and shortcut marks taken as such."""

import re

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QTextDocumentFragment
from PySide6.QtGui import Qt as GuiQt
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QComboBox,
    QGroupBox,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QTabBar,
    QTextEdit,
    QWidget,
)


def from_html(text):
    return QTextDocumentFragment.fromHtml(text).toPlainText()


def guessed(text):
    return from_html(text) if text and GuiQt.mightBeRichText(text) else text


def _without_marks(text):
    return re.sub("&(.)", r"\1", text)


def _of_label(label):
    read = {Qt.PlainText: str, Qt.RichText: from_html}.get(label.textFormat(), guessed)
    return _without_marks(read(label.text())) if label.buddy() else read(label.text())


def _of_model(model):
    for row in range(model.rowCount()):
        column = 0
        while (index := model.index(row, column)).isValid():
            yield str(index.data() or "")
            yield guessed(index.data(Qt.ToolTipRole) or "")
            column += 1


def _of_widget(widget):
    yield guessed(widget.toolTip())
    yield widget.windowTitle()
    match widget:
        case QLabel():
            yield _of_label(widget)
        case QAbstractButton():
            yield _without_marks(widget.text())
        case QGroupBox():
            yield _without_marks(widget.title())
        case QTabBar():
            yield from (_without_marks(widget.tabText(it)) for it in range(widget.count()))
        case QLineEdit():
            yield from (widget.text(), widget.placeholderText())
        case QTextEdit() | QPlainTextEdit():
            yield widget.toPlainText()
        case QComboBox() | QAbstractItemView() if widget.model():
            yield from _of_model(widget.model())


def texts_in(window):
    """With the kind of each widget. Hidden ones count, and so do tooltips, menus and dialogs."""
    for widget in (window, *window.findChildren(QWidget)):
        for text in filter(None, _of_widget(widget)):
            yield f"{type(widget).__name__} in {type(widget.parent()).__name__}", text
    for action in window.findChildren(QAction):
        yield "QAction", _without_marks(action.text())
