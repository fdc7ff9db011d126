"""A rule in the tab: closed it is a sentence to read, and open it has its blanks."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QFrame, QLayout, QMenu, QWidget

from marchland.problems import KeyPath
from marchland.ui.editor.house_rules.blank_widgets import (
    LINE_HEIGHT,
    BlankWidget,
    popup_menu,
    widget_type,
)
from marchland.ui.editor.house_rules.blanks import Line, NumberBlank, RegionsBlank, Sentence, update
from marchland.ui.editor.house_rules.rule_editor import BlankKey, RuleEditor
from marchland.ui.shell.region_search import find_regions
from marchland.ui.widgets.factories import (
    STRETCH,
    button,
    column,
    escape_mnemonics,
    framed,
    icon_button,
    label,
    row,
)
from marchland.ui.widgets.flow_layout import FlowLayout
from marchland.ui.widgets.pending_input import commit_pending_input

_LONGEST_SUMMARY = 240


class ClosedCard(QFrame):
    """A rule as players will read it. A click, or Enter, opens it, and Delete deletes it."""

    chosen = Signal()
    delete_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("link-row")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.summary, self._note = label(wrap=True), label(role="warning", wrap=True)
        self.setLayout(column(self.summary, self._note, spacing=2, margin=6))

    def show_sentence(self, sentence: Sentence) -> None:
        text = sentence.summary
        self.summary.setText(
            text if len(text) <= _LONGEST_SUMMARY else f"{text[:_LONGEST_SUMMARY]}…"
        )
        self._note.setText(sentence.note)
        self._note.setVisible(bool(sentence.note))
        self.setAccessibleName(f"{text} {sentence.note}".strip())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.chosen.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self.chosen.emit()
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.delete_wanted.emit()
        else:
            super().keyPressEvent(event)


class OpenCard(QFrame):
    """The selected rule. Its widgets outlive each edit, so that the focus and typing stay put."""

    close_wanted = Signal()
    delete_wanted = Signal()

    def __init__(self, editor: RuleEditor) -> None:
        super().__init__()
        self.setObjectName("rule")
        self._editor = editor
        self._widgets: dict[object, Any] = {}
        self._lines = column(spacing=4)
        self._note = label(role="warning", wrap=True)
        self._by_name = button("By name…", self._find, "chip")
        self._done = button("Done", editor.finish_picking, "chip")
        prompt = label("Click on the map", "muted")
        self._picking = framed(row(prompt, STRETCH, self._by_name, self._done, spacing=4))
        self._add = button("Add…", self._offer_lines, "chip")
        self._add.setAccessibleName("Add to this rule")
        self._earlier = button("Move up", self._move_up, "chip")
        self._delete = button("Delete", self.delete_wanted.emit, "chip")
        self._delete.setAccessibleName("Delete this rule")
        actions = row(self._add, self._earlier, STRETCH, self._delete, spacing=4)
        self.setLayout(column(self._lines, self._note, self._picking, actions, spacing=8, margin=8))
        self.tab_order: list[QWidget] = []

    def blank_widget(self, key: BlankKey | None) -> BlankWidget | None:
        blank = self._editor.blank(key)
        return self._widgets.get((key, widget_type(blank))) if blank else None

    def show_sentence(self, sentence: Sentence) -> None:
        editor, unused, focused = self._editor, self._widgets, self.window().focusWidget()
        self._widgets, self.tab_order = {}, []

        def kept(key: object, make: Callable[[], QWidget]) -> Any:
            if (widget := unused.pop(key, None)) is None:
                widget = make()
                widget.setParent(self)
                widget.setFixedHeight(LINE_HEIGHT)
            self._widgets[key] = widget
            return widget

        _clear(self._lines)
        layouts = [self._layout_of(line, kept) for line in editor.lines]
        # Before they are in the card's layout, which would be worked out again for each.
        for widget in self._widgets.values():
            widget.show()
        for layout in layouts:
            self._lines.addLayout(layout)
        self.setAccessibleName(sentence.summary)
        self._note.setText(sentence.note)
        self._note.setVisible(bool(sentence.note))
        self._picking.setVisible(bool(editor.picking))
        self._add.setVisible(bool(editor.offers))
        self._earlier.setVisible(_can_move_up(sentence.key))
        self.tab_order += [self._by_name, self._done, self._add, self._earlier, self._delete]
        for first, second in pairwise(self.tab_order):
            self.setTabOrder(first, second)
        if focused in unused.values():
            self.take_focus()
        for widget in unused.values():
            widget.blockSignals(True)
            widget.hide()
            widget.deleteLater()

    def _layout_of(
        self, line: Line, kept: Callable[[object, Callable[[], QWidget]], Any]
    ) -> QLayout:
        flow = FlowLayout(3)
        for place, part in enumerate(line.parts):
            if isinstance(part, str):
                for number, word in enumerate(part.split()):
                    flow.addWidget(kept((line.key, place, number, word), partial(label, word)))
                continue
            key, kind = (line.key, part.name), widget_type(part)
            widget = kept((key, kind), partial(self._new_blank, kind, key))
            widget.show_blank(part)
            flow.addWidget(widget)
            self.tab_order.append(widget)
        layout = row(flow, spacing=0)
        layout.setStretch(0, 1)
        if line.remove:
            remove = partial(self._remove_line, line.key)
            cross = kept((line.key, "×"), partial(icon_button, "close", "Remove this part", remove))
            layout.addWidget(cross, alignment=Qt.AlignmentFlag.AlignTop)
            self.tab_order.append(cross)
        return layout

    def _new_blank(self, kind: type[BlankWidget], key: BlankKey) -> BlankWidget:
        widget = kind(self._editor, key)
        widget.setProperty("role", "blank")
        return widget

    def take_focus(self) -> None:
        """Give the keys to the first blank, or else to a button."""
        next(it for it in self.tab_order if it.isVisibleTo(self)).setFocus()

    def begin_line(self, key: str) -> None:
        """Go to what a new line needs first: an empty blank for regions, or the first to type in."""
        editor = self._editor
        if any(it.key == key for it in editor.offers):
            editor.open_line(key)
        blanks = [it for line in editor.lines if line.key == key for it in line.blanks]
        empty = [it for it in blanks if isinstance(it, RegionsBlank) and not it.regions]
        typed = [it for it in blanks if hasattr(it, "change") and not isinstance(it, RegionsBlank)]
        # A share that reads “all” is seldom changed.
        needed = [it for it in typed if not (isinstance(it, NumberBlank) and it.least_text)]
        wanted = empty or needed or typed or (blanks if len(blanks) == 1 else [])
        if wanted and (widget := self.blank_widget((key, wanted[0].name))):
            widget.begin()
        else:
            self.take_focus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Escape:
            super().keyPressEvent(event)
        elif self._editor.picking:
            self._editor.finish_picking()
        else:
            commit_pending_input()
            self.close_wanted.emit()

    def _offer_lines(self) -> None:
        def fill(menu: QMenu) -> None:
            for line in self._editor.offers:
                action = menu.addAction(escape_mnemonics(line.offer))
                action.triggered.connect(lambda _=False, line=line: self._add_line(line))

        popup_menu(self._add, fill)

    def _add_line(self, line: Line) -> None:
        self._editor.pick(None)
        if line.add is None or self._editor.apply(line.add):
            self.begin_line(line.key)

    def _remove_line(self, key: str) -> None:
        line = next((it for it in self._editor.lines if it.key == key), None)
        self._editor.pick(None)
        if line and line.remove:
            self._editor.apply(line.remove)
        self._editor.open_line("")

    def _move_up(self) -> None:
        group, number = self._editor.selected[0], int(self._editor.selected[1])

        def swapped(rules: tuple[object, ...]) -> tuple[object, ...]:
            return (*rules[: number - 1], rules[number], rules[number - 1], *rules[number + 1 :])

        self._editor.apply(update((group,), swapped), "Move rule")
        self._editor.select((group, number - 1))

    def _find(self) -> None:
        scenario = self._editor.document.scenario
        owners = {region: player.id for player in scenario.players for region in player.owned}
        find_regions(self.window(), scenario, owners, self._editor.fill)


def _can_move_up(key: KeyPath) -> bool:
    """Ways to win and events are tested in their order."""
    return key[0] in ("victory", "events") and key[1] != 0


def _clear(layout: QLayout) -> None:
    """Delete the layouts inside a layout, and leave their widgets as they are."""
    while item := layout.takeAt(0):
        if inner := item.layout():
            _clear(inner)
            inner.deleteLater()
