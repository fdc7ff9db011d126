"""The card that tells the players what a scenario's events did."""

from collections.abc import Collection

from PySide6.QtCore import Qt

from marchland.engine.client import PlayerClient, SeenStep
from marchland.engine.events import Event
from marchland.engine.house_rules.event_effects import SCENARIO_EVENT
from marchland.engine.house_rules.text import full_stop
from marchland.ui.canvas.widget import Canvas
from marchland.ui.play.display.floating_card import FloatingCard
from marchland.ui.widgets.factories import (
    STRETCH,
    button,
    column,
    framed,
    in_scroll_area,
    label,
    replace_widgets,
    row,
)

_WIDTH, _MARGIN, _MOST_HEIGHT = 440, 12, 240
# Among bots alone nobody puts the card away.
_MOST_KEPT = 20


class NewsCard(FloatingCard):
    """Shows what has happened lately, until a person closes it, acts on the map or ends a turn.

    It takes neither the keys nor a turn, so bots play on beneath it.
    """

    def __init__(self, canvas: Canvas, client: PlayerClient) -> None:
        super().__init__(canvas, _WIDTH, depth=0)
        self._client = client
        self._has_events = bool(client.scenario.house_rules.events)
        # Each event with the index of its step.
        self._news: list[tuple[int, Event]] = []
        self._shown: object = None
        self._items = column(spacing=4)
        self._content = framed(self._items)
        self._area = in_scroll_area(self._content)
        self._area.setStyleSheet(
            "QScrollArea, QScrollArea > * > QFrame { background: transparent; }"
        )
        heading = row(label("News", "heading"), STRETCH, button("Close", self._close, "chip"))
        self.setLayout(column(heading, self._area, spacing=2, margin=_MARGIN))
        self.hide()
        history = client.history if self._has_events else ()
        following = client.to_act
        for number in reversed(range(len(history))):
            step = history[number]
            self._news[:0] = self._news_in(number, step)
            if self._dismisses(step, following):
                break
            following = (step.player,)

    def _dismisses(self, step: SeenStep, following: Collection[str]) -> bool:
        """Whether a step shows that a person has seen the card. A screen may roll for one unasked."""
        player = self._client.scenario.by_id.get(step.player)
        is_on_map = any(event.regions for event in step.events)
        return bool(player and not player.bot and (is_on_map or player.id not in following))

    def _news_in(self, number: int, step: SeenStep) -> list[tuple[int, Event]]:
        return [(number, event) for event in step.events if event.kind == SCENARIO_EVENT]

    def follow(self, step: SeenStep | None) -> None:
        """Take in the step just played, or with None an undo or a change of seats."""
        if not self._has_events:
            return
        steps = len(self._client.history)
        is_read = step and self._dismisses(step, self._client.to_act)
        self._news = [] if is_read else [it for it in self._news if it[0] < steps]
        self._news += self._news_in(steps - 1, step) if step else []

    def refresh(self) -> None:
        del self._news[:-_MOST_KEPT]
        # An event that repeats is told once, the latest first.
        events = list({(it.text, it.detail): it for _, it in reversed(self._news)}.values())
        self.setVisible(bool(events) and not self._client.result)
        if events == self._shown:
            return
        self._shown, labels = events, []
        for event in events:
            labels.append(label(event.text, "strong", wrap=True))
            if event.detail:
                labels.append(label(full_stop(event.detail), "muted", wrap=True))
        replace_widgets(self._items, labels)
        height = self._content.heightForWidth(_WIDTH - 2 * _MARGIN - 2)
        self._area.setFixedHeight(max(0, min(height, _MOST_HEIGHT)))
        bars = Qt.ScrollBarPolicy
        self._area.setVerticalScrollBarPolicy(
            bars.ScrollBarAsNeeded if height > _MOST_HEIGHT else bars.ScrollBarAlwaysOff
        )

    def _close(self) -> None:
        self._news = []
        self.hide()
