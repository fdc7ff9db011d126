"""Functions that make labels, buttons and layouts in the app's style."""

import html
from collections.abc import Callable, Iterable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QToolButton,
    QWidget,
)

from marchland.ui.widgets.pending_input import commit_pending_input
from marchland.ui.widgets.style import icon

STRETCH = None
Part = QWidget | QLayout | int | None


def label(text: str = "", role: str = "", *, wrap: bool = False) -> QLabel:
    widget = QLabel()
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setText(text.upper() if role == "heading" else text)
    widget.setProperty("role", role)
    widget.setWordWrap(wrap)
    if wrap:
        # Without this, one long word would widen the whole panel.
        widget.setMinimumWidth(1)
    return widget


def number_label(text: str, width: int, role: str = "") -> QLabel:
    """Return a right-aligned label of fixed width, for a column of numbers."""
    cell = label(text, role)
    cell.setFixedWidth(width)
    cell.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
    return cell


def escape_mnemonics(text: str) -> str:
    """Escape `&`, which buttons and menus take for a shortcut mark."""
    return text.replace("&", "&&")


def tooltip(text: str) -> str:
    """Return text escaped for a tooltip, which would otherwise read it as HTML."""
    return f"<qt>{html.escape(text).replace(chr(10), '<br>')}</qt>" if text else ""


class _SingleClick(QObject):
    """Drops the second half of a double click, which would remove the next row too."""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        return event.type() == QEvent.Type.MouseButtonDblClick


def button(text: str, clicked: Callable[[], object] | None = None, role: str = "") -> QPushButton:
    widget = QPushButton(escape_mnemonics(text))
    widget.setProperty("role", role)
    widget.setAutoDefault(False)
    # A click leaves the keys with the map.
    widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    widget.clicked.connect(lambda: commit_pending_input())
    if clicked:
        widget.clicked.connect(lambda: clicked())
    if text.startswith("Remove"):
        widget.installEventFilter(_SingleClick(widget))
    return widget


def icon_button(name: str, text: str, clicked: Callable[[], object]) -> QToolButton:
    widget = QToolButton()
    if name == "close":
        widget.installEventFilter(_SingleClick(widget))
    widget.setIcon(icon(name))
    widget.setToolTip(tooltip(text))
    widget.setAccessibleName(text)
    widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    widget.clicked.connect(lambda: commit_pending_input())
    widget.clicked.connect(lambda: clicked())
    return widget


def _box(
    direction: QBoxLayout.Direction, parts: Iterable[Part], spacing: int, margin: int
) -> QBoxLayout:
    layout = QBoxLayout(direction)
    layout.setSpacing(spacing)
    layout.setContentsMargins(margin, margin, margin, margin)
    for part in parts:
        if isinstance(part, QWidget):
            layout.addWidget(part)
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        elif part is STRETCH:
            layout.addStretch()
        else:
            layout.addSpacing(part)
    return layout


def row(*parts: Part, spacing: int = 6, margin: int = 0) -> QBoxLayout:
    """Return a horizontal layout. A number among the parts is a gap of that many pixels."""
    return _box(QBoxLayout.Direction.LeftToRight, parts, spacing, margin)


def column(*parts: Part, spacing: int = 6, margin: int = 0) -> QBoxLayout:
    return _box(QBoxLayout.Direction.TopToBottom, parts, spacing, margin)


def framed(layout: QLayout, name: str = "") -> QFrame:
    """Return a frame that holds a layout. `name` picks a look from the style sheet."""
    frame = QFrame()
    frame.setObjectName(name)
    frame.setLayout(layout)
    return frame


def in_scroll_area(widget: QWidget, parent: QWidget | None = None) -> QScrollArea:
    """Return a scroll area that holds a widget. Naming its parent spares a large one a restyling."""
    area = QScrollArea(parent)
    area.setWidgetResizable(True)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(widget)
    return area


def replace_widgets(layout: QLayout, widgets: Iterable[QWidget]) -> None:
    """Replace the widgets of a layout that holds nothing else."""
    while item := layout.takeAt(0):
        if old := item.widget():
            old.hide()
            old.deleteLater()
    for widget in widgets:
        layout.addWidget(widget)
        # Qt would show it only later, and the panel would flicker.
        if layout.parentWidget():
            widget.show()


def set_style_property(widget: QWidget, name: str, value: bool) -> None:
    """Set a property that the style sheet looks at."""
    if widget.property(name) != value:
        widget.setProperty(name, value)
        widget.style().unpolish(widget)
        widget.style().polish(widget)
