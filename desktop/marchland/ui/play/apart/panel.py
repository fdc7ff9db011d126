"""The card above the side panel that says where the turn is, and the question on joining a game."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from PySide6.QtWidgets import QCheckBox, QDialog, QFrame, QWidget

from marchland.engine.scenario import Scenario
from marchland.ui.widgets.factories import (
    STRETCH,
    button,
    column,
    escape_mnemonics,
    framed,
    label,
    replace_widgets,
    row,
)
from marchland.ui.widgets.flow_layout import FlowLayout

_MOST_NOTES = 3


class Note(NamedTuple):
    """A line of the card in the style `role`, with the buttons under it."""

    text: str
    role: str = ""
    buttons: Mapping[str, Callable[[], object]] = {}


class ApartCard(QFrame):
    """It is hidden while it has nothing to say, as in an ordinary turn."""

    def __init__(self) -> None:
        super().__init__()
        self._lines = column(spacing=4, margin=8)
        self._shown: object = None
        outer = column(framed(self._lines, "card"))
        outer.setContentsMargins(10, 8, 10, 0)
        self.setLayout(outer)

    def show_notes(self, notes: Sequence[Note]) -> None:
        """Show the first few. The others come up as those are dismissed."""
        notes = notes[:_MOST_NOTES]
        if self._shown != (key := [(it.text, list(it.buttons)) for it in notes]):
            self._shown = key
            replace_widgets(self._lines, [part for it in notes for part in _widgets(it)])
        self.setVisible(bool(notes))


def _widgets(note: Note) -> list[QWidget]:
    flow = FlowLayout(spacing=4)
    for text, act in note.buttons.items():
        flow.addWidget(button(text, act, "chip"))
    return [label(note.text, note.role, wrap=True), *([framed(flow)] if note.buttons else [])]


def ask_which_seats(
    parent: QWidget,
    scenario: Scenario,
    offered: Sequence[str],
    likely: Sequence[str],
    caution: str = "",
    *,
    is_doubtful: bool = False,
) -> list[str]:
    """Ask which seats are played at this computer. Return none if the user cancels.

    If joining `is_doubtful`, Enter cancels.
    """
    dialog = QDialog(parent)
    dialog.setWindowTitle("Join the game")
    titles = {it: escape_mnemonics(scenario.by_id[it].title) for it in offered}
    boxes = {it: QCheckBox(title) for it, title in titles.items() if len(offered) > 1}
    text = "Join" if boxes else f"Join as {', '.join(titles.values())}"
    join = button(text, dialog.accept, "" if is_doubtful else "primary")
    cancel = button("Cancel", dialog.reject, "primary" if is_doubtful else "")
    join.setEnabled(not boxes)
    for seat, box in boxes.items():
        box.toggled.connect(lambda: join.setEnabled(any(it.isChecked() for it in boxes.values())))
        box.setChecked(seat in likely)
    dialog.setLayout(
        column(
            label(scenario.title, "title", wrap=True),
            *([label(caution, "warning" if is_doubtful else "", wrap=True)] if caution else []),
            *([label("Which seats are played at this computer?")] if boxes else []),
            *boxes.values(),
            row(STRETCH, cancel, join),
            spacing=10,
            margin=20,
        )
    )
    dialog.setMinimumWidth(380)
    default = cancel if is_doubtful else join
    default.setDefault(True)
    default.setFocus()
    is_joining = dialog.exec()
    dialog.deleteLater()
    return [it for it in offered if is_joining and (not boxes or boxes[it].isChecked())]
