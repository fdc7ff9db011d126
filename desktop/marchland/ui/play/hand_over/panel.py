"""The side panel of the hand-over, and the short recap of a player who keeps the laptop."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QFrame, QWidget

from marchland.engine.client import PlayerClient
from marchland.engine.scenario import Player
from marchland.render.styles.player_style import PlayerStyle, player_styles_of
from marchland.render.styles.theme import text_colour_on
from marchland.ui.play.hand_over.recap import Recap, RecapLine
from marchland.ui.widgets.emblems import emblem_label
from marchland.ui.widgets.factories import (
    STRETCH,
    button,
    column,
    framed,
    icon_button,
    in_scroll_area,
    label,
    replace_widgets,
    row,
    set_style_property,
)

PointAt = Callable[[Sequence[str]], object]


class _LineRow(QFrame):
    """A line of the recap, beside the mark of whoever did it."""

    clicked = Signal()

    def __init__(self, line: RecapLine, style: PlayerStyle) -> None:
        super().__init__()
        words = column(label(line.text, "strong" if line.is_personal else "", wrap=True), spacing=0)
        if line.detail:
            words.addWidget(label(line.detail, "muted", wrap=True))
        mark = emblem_label(style)
        parts = row(mark, words, margin=2)
        parts.setAlignment(mark, Qt.AlignmentFlag.AlignTop)
        self.setLayout(parts)
        if line.regions:
            self.setObjectName("link-row")
            self.setCursor(Qt.CursorShape.PointingHandCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.clicked.emit()


def _rows(client: PlayerClient, lines: Sequence[RecapLine], point_at: PointAt) -> Iterator[QWidget]:
    styles = player_styles_of(client.scenario.players)
    for line in lines:
        widget = _LineRow(line, styles[line.player])
        widget.clicked.connect(partial(point_at, line.regions))
        yield widget


def personal_part(client: PlayerClient, recap: Recap, point_at: PointAt) -> Iterator[QWidget]:
    """Yield the widgets that say what the reader lost and gained, and what was done to them."""
    for text, tone in ((recap.losses, "bad"), (recap.gains, "good")):
        if text:
            sentence = label(text, "strong", wrap=True)
            set_style_property(sentence, tone, True)
            yield sentence
    yield from _rows(client, [line for line in recap.lines if line.is_personal], point_at)


class HandOverPanel(QWidget):
    """Names the next player in their colour, above what happened since their last turn."""

    def __init__(
        self, client: PlayerClient, player: Player, recap: Recap, point_at: PointAt
    ) -> None:
        super().__init__()
        self._task = label("", "strong")
        self._round = client.rules.round_name(client.round)
        self.show_task("")
        banner = framed(
            column(
                label(player.title, "banner", wrap=True),
                self._task,
                spacing=2,
                margin=16,
            ),
            "hand-over",
        )
        banner.setStyleSheet(
            f"#hand-over {{ background: {player.colour}; }}"
            f"QLabel {{ color: {text_colour_on(player.colour).name()}; }}"
        )
        self.replay = button("Replay", role="chip")
        parts = column(spacing=5, margin=16)
        if recap.turns:
            has_played = any(step.player == player.id for step in client.history[1:])
            since = "Since your last turn" if has_played else "So far"
            parts.addLayout(row(label(since, "heading"), STRETCH, self.replay))
            for widget in personal_part(client, recap, point_at):
                parts.addWidget(widget)
            if has_played and not recap.is_personal:
                parts.addWidget(label("Nobody attacked you, and you lost nothing.", wrap=True))
        if others := [line for line in recap.lines if not line.is_personal]:
            parts.addSpacing(8)
            parts.addWidget(label("Elsewhere", "heading"))
            for widget in _rows(client, others, point_at):
                parts.addWidget(widget)
        parts.addStretch()
        self.setLayout(column(banner, in_scroll_area(framed(parts)), spacing=0))

    def show_task(self, status: str) -> None:
        """Say what the turn is for, by a prompt's status such as “to buy”."""
        task = status if status.startswith("to ") else ""
        self._task.setText(f"{f'Your turn {task}'.strip()} · {self._round}")


class RecapCard(QFrame):
    """What was done to a player who keeps the laptop. It is hidden while it has no lines."""

    shown = Signal(bool)

    def __init__(self, replay: Callable[[], object]) -> None:
        super().__init__()
        self.setObjectName("card")
        self._lines = column(spacing=4)
        area = in_scroll_area(framed(column(self._lines, STRETCH)))
        area.setStyleSheet("QScrollArea, QScrollArea > * > QFrame { background: transparent; }")
        area.setMinimumHeight(1)
        heading = row(
            label("Since your last turn", "heading"),
            STRETCH,
            button("Replay", replay, "chip"),
            icon_button("close", "Show the history", partial(self.show_lines, [])),
            spacing=2,
        )
        self.setLayout(column(heading, area, spacing=2, margin=7))
        self.hide()

    def show_lines(self, lines: Sequence[QWidget]) -> None:
        replace_widgets(self._lines, lines)
        self.setVisible(bool(lines))
        self.shown.emit(bool(lines))
