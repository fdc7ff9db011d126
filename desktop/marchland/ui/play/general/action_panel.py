"""The buttons of the actions that no click on the map plays."""

from collections import Counter
from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from marchland.engine.action_menu import MenuItem
from marchland.ui.widgets.factories import button, column, label, replace_widgets

# More than this would push the standings and the history out of the panel.
_MOST_BUTTONS = 12


class ActionButton(QPushButton):
    """A button whose text wraps, since a ruleset's texts may be of any length."""

    # Whether it now has the pointer or the focus.
    pointed_at = Signal(bool)

    def __init__(self, text: str) -> None:
        super().__init__()
        self.setAccessibleName(text)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        caption = label(text, wrap=True)
        caption.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        parts = column(caption)
        parts.setContentsMargins(10, 5, 10, 5)
        self.setLayout(parts)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Enter, QEvent.Type.FocusIn):
            self.pointed_at.emit(True)
        elif event.type() in (QEvent.Type.Leave, QEvent.Type.FocusOut):
            self.pointed_at.emit(False)
        elif isinstance(event, QKeyEvent) and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            # With the focus here, Enter presses this button and not the main one.
            if event.type() == QEvent.Type.KeyPress:
                self.click()
            event.accept()
            return True
        return super().event(event)


class ActionPanel(QWidget):
    """A heading, a note and a button for each action. Of very many, the rest are searched for."""

    chosen = Signal(object)
    search_wanted = Signal()
    # The regions of the action that is pointed at, or none.
    previewed = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._parts = column(spacing=4)
        self.setLayout(self._parts)

    def show_actions(
        self,
        heading: str,
        note: str,
        items: Sequence[MenuItem] = (),
        others: Sequence[tuple[str, Callable[[], object]]] = (),
    ) -> None:
        """Show a button for each of `items`, and below them `others`, by text and handler."""
        parts: list[QWidget] = [label(heading, "heading", wrap=True)]
        if note:
            parts.append(label(note, "muted", wrap=True))
        parts += map(self._button, _some_of_each_kind(items))
        if len(items) > _MOST_BUTTONS:
            parts.append(button(f"Search all {len(items):,}…", self.search_wanted.emit))
        for text, handler in others:
            parts.append(other := ActionButton(text))
            other.clicked.connect(lambda _=False, act=handler: act())
        replace_widgets(self._parts, parts)
        self.previewed.emit(())

    def _button(self, item: MenuItem) -> ActionButton:
        widget = ActionButton(item.text)
        widget.clicked.connect(lambda: self.chosen.emit(item))
        widget.pointed_at.connect(lambda on: self.previewed.emit(item.named_regions if on else ()))
        return widget


def _some_of_each_kind(items: Sequence[MenuItem]) -> Sequence[MenuItem]:
    """Return as many as get a button, in their order, so that “End turn” is not lost among moves."""
    if len(items) <= _MOST_BUTTONS:
        return items
    counts: Counter[type] = Counter()
    ranks = []
    for index, item in enumerate(items):
        counts[type(item.action)] += 1
        ranks.append((counts[type(item.action)], index))
    return [items[index] for index in sorted(it for _, it in sorted(ranks)[: _MOST_BUTTONS - 1])]
