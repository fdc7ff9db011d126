"""The card that ends a game."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QHideEvent, QLinearGradient, QPainter, QPainterPath, QPaintEvent

from marchland.engine.client import PlayerClient
from marchland.engine.story.highlights import Placing, Story
from marchland.render.styles.player_style import NEUTRAL_STYLE, player_styles_of
from marchland.render.styles.theme import with_opacity
from marchland.render.time_lapse import frame_size
from marchland.text import pluralise
from marchland.ui.play.display.floating_card import FloatingCard
from marchland.ui.play.display.result_text import final_standings, reason_text, winner_text
from marchland.ui.play.ending.finishing_order import FinishingOrder
from marchland.ui.play.ending.highlight_tile import HighlightTile
from marchland.ui.play.ending.time_lapse_view import TimeLapseView
from marchland.ui.play.turn_screen import Standings
from marchland.ui.shell.mode_context import ModeContext
from marchland.ui.widgets.elided_text import ElidedLabel
from marchland.ui.widgets.emblems import emblem_label
from marchland.ui.widgets.factories import STRETCH, button, column, in_scroll_area, label, row

_WIDTH, _MARGIN, _TABLE_WIDTH, _GAP = 860, 20, 300, 22
# What all but the time-lapse's map takes of the card's height, and that map's greatest height.
_AROUND_MAP, _MAP_HEIGHT = 346, 340
# On a smaller canvas the card has only the result and the finishing order.
_LEAST_WIDTH, _LEAST_MAP_HEIGHT, _PLAIN_WIDTH = 640, 120, 440
_MOST_EMBLEMS = 6


class ResultCard(FloatingCard):
    """Who won and why, how everyone finished, and the game as a time-lapse with its highlights.

    `dice` is a line on the rolls and where they came from. Without a `story` it is plain.
    """

    closed = Signal()

    def __init__(
        self,
        context: ModeContext,
        client: PlayerClient,
        story: Story | None,
        standings: Standings,
        dice: str,
        rematch: Callable[[], object] | None,
    ) -> None:
        canvas, commands = context.canvas, context.commands
        width = min(_WIDTH, canvas.width() - _MARGIN)
        map_height = min(_MAP_HEIGHT, canvas.height() - _AROUND_MAP)
        is_full = story is not None and width >= _LEAST_WIDTH and map_height >= _LEAST_MAP_HEIGHT
        super().__init__(canvas, width if is_full else min(width, _PLAIN_WIDTH), depth=0.45)
        assert client.result
        winners, styles = client.result.winners, player_styles_of(client.scenario.players)
        self._colours = [styles[id_].colour for id_ in winners] or [NEUTRAL_STYLE.colour]
        ranked = enumerate(final_standings(client, standings).rows, 1)
        placings = story.placings if story else [Placing(id_, place) for place, id_ in ranked]
        self.order = FinishingOrder(client, placings, standings)
        table = in_scroll_area(self.order)
        table.setStyleSheet("QScrollArea, QScrollArea > * > QWidget { background: transparent; }")
        self.time_lapse: TimeLapseView | None = None
        self.tiles: list[HighlightTile] = []
        body = row(spacing=_GAP)
        if story and is_full:
            room = QSize(width - 2 * _MARGIN - _TABLE_WIDTH - _GAP, map_height)
            size = frame_size(canvas.scene.map, room)
            self.time_lapse = view = TimeLapseView(
                canvas.scene, story, size.width(), size.height(), is_animated=canvas.is_animated
            )
            height = view.sizeHint().height() + map_height - size.height()
            table.setFixedHeight(max(40, height - view.caption.sizeHint().height() - 6))
            body.addWidget(view, alignment=Qt.AlignmentFlag.AlignVCenter)
            body.addLayout(column(table, view.caption), 1)
            for it in story.highlights:
                when = "" if it.round is None else story.rounds[it.round].name
                self.tiles.append(
                    HighlightTile(it, when, styles.get(it.player, NEUTRAL_STYLE).colour)
                )
                if it.round is not None:
                    self.tiles[-1].pressed.connect(partial(view.show_round, it.round, it.regions))
        else:
            table.setFixedHeight(
                max(60, min(self.order.sizeHint().height(), canvas.height() - 230))
            )
            body.addWidget(table)
        sides = len(client.referee.teams.winner_names(winners))
        facts = ElidedLabel(f"{pluralise(client.round, 'round')} · {dice}", "muted")
        export = commands["file.export_story"].trigger
        next_games = [button("New game", commands["game.new"].trigger)]
        if rematch:
            next_games.append(button("Rematch", rematch, "primary"))
            next_games[-1].setToolTip("The same seats and options, with new dice")
        self.setLayout(
            column(
                row(
                    ElidedLabel(winner_text(client), "banner" if sides < 3 else "title"),
                    *(emblem_label(styles[id_]) for id_ in winners[:_MOST_EMBLEMS]),
                ),
                label(reason_text(client), wrap=True),
                8,
                body,
                8,
                row(*self.tiles, spacing=10) if is_full else facts,
                6,
                row(
                    facts if is_full else STRETCH,
                    button("See the map", self.closed.emit),
                    button("Look back", commands["mode.review"].trigger),
                    *([button("Export the story…", export)] if is_full else []),
                    *next_games,
                ),
                spacing=4,
                margin=_MARGIN,
            )
        )
        canvas.resized.connect(self._close_if_cut_off)
        self.show()
        if self.time_lapse and canvas.is_animated:
            self.time_lapse.run()

    def _close_if_cut_off(self) -> None:
        """Close in a window that has shrunk. It is laid out for the new size when opened again."""
        if not self.canvas.rect().contains(self.geometry()):
            self.closed.emit()

    def hideEvent(self, event: QHideEvent) -> None:
        if self.time_lapse:
            self.time_lapse.stop()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Head the card with the winners' colours."""
        super().paintEvent(event)
        outline, width = QPainterPath(), self.width() / len(self._colours)
        outline.addRoundedRect(QRectF(self.rect()), 9, 9)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setClipPath(outline)
            for place, colour in enumerate(self._colours):
                glow = QLinearGradient(0, 0, 0, 100)
                stops = (0, 1), (0.07, 1), (0.071, 0.24), (1, 0)
                glow.setStops([(at, with_opacity(colour, opacity)) for at, opacity in stops])
                painter.fillRect(QRectF(place * width, 0, width, 100), glow)
