"""Crowd mode: who is posting, and the posts that have not counted."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from marchland.engine.events import Event
from marchland.rulesets.districts.actions import Decision, Post
from marchland.rulesets.districts.rules import forum_post_dice
from marchland.rulesets.districts.rules.crowd_mode import LONGEST_NAME
from marchland.ui.play.districts.post_number_view import NumberView
from marchland.ui.widgets.elided_text import ElidedLabel
from marchland.ui.widgets.factories import (
    button,
    column,
    framed,
    label,
    replace_widgets,
    row,
    tooltip,
)
from marchland.ui.widgets.flow_layout import FlowLayout

_MOST_POSTS, _MOST_POSTERS = 3, 6


class CrowdPanel(QWidget):
    """The poster's name and the failed posts. It lasts the whole game, to keep its settings."""

    named = Signal()
    thread_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.author = QLineEdit(placeholderText="Anonymous", maxLength=LONGEST_NAME)
        self.author.setAccessibleName("Poster’s name")
        self.author.installEventFilter(self)
        self.repeat = QCheckBox("Until it counts")
        self.repeat.setToolTip("Post the same proposal again and again, until a number qualifies")
        self.repeat.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._rule = label(role="muted", wrap=True)
        paste = button("Paste a thread…", self.thread_wanted.emit, "chip")
        paste.setToolTip("Take the post numbers and proposals from a copied thread")
        rule = row(self._rule, paste)
        rule.setStretch(0, 1)
        self._posters: list[str] = []
        self._chips, self._posts = FlowLayout(4), column(spacing=1)
        self._chip_row = framed(self._chips)
        self._chip_row.hide()
        self.setLayout(
            column(
                row(label("Post as"), self.author, self.repeat),
                self._chip_row,
                rule,
                self._posts,
                spacing=4,
            )
        )

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Enter ends the name. It must not reach the main button, which would post."""
        if isinstance(event, QKeyEvent) and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if event.type() == QEvent.Type.KeyPress:
                self.named.emit()
            event.accept()
            return True
        return False

    def post_of(self, proposal: Decision) -> Post:
        """Return the post of a proposal, and remember its author for the name buttons."""
        author = self.author.text().strip()
        if author and author not in self._posters:
            self._posters = [*self._posters, author][-_MOST_POSTERS:]
            chips = [button(n, partial(self.author.setText, n), "chip") for n in self._posters]
            for chip in chips:
                chip.setMaximumWidth(140)
                chip.setToolTip(tooltip("Post under this name"))
            replace_widgets(self._chips, chips)
            self._chip_row.setVisible(len(chips) > 1)
        return Post(proposal, author, self.repeat.isChecked())

    def show_posts(self, round_: int, posts: Sequence[Event]) -> None:
        """Show this turn's failed posts, which are given latest first."""
        digit, place = forum_post_dice.round_digit(round_), forum_post_dice.round_place(round_)
        self._rule.setText(f"A post counts on dubs, or if it ends in {digit}{'x' * place}.")
        lines = []
        for post in posts[:_MOST_POSTS]:
            digits = NumberView(is_brief=True)
            digits.show_event(post, is_crowd=True)
            lines.append(
                framed(row(label("…", "muted"), digits, ElidedLabel(post.text, "muted"), spacing=2))
            )
        replace_widgets(self._posts, lines)
