"""The table of how the players finished."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from marchland.engine.client import PlayerClient
from marchland.engine.story.highlights import Placing
from marchland.render.styles.player_style import player_styles_of
from marchland.ui.play.turn_screen import Standings
from marchland.ui.widgets.elided_text import ElidedLabel
from marchland.ui.widgets.emblems import emblem_label
from marchland.ui.widgets.factories import label

_FIRST_FIGURE = 3
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class FinishingOrder(QWidget):
    """Each player's place, with the game's own figures or the round in which it fell."""

    def __init__(
        self, client: PlayerClient, placings: Sequence[Placing], standings: Standings
    ) -> None:
        super().__init__()
        styles, columns = player_styles_of(client.scenario.players), max(1, len(standings.columns))
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 4, 0)
        grid.setHorizontalSpacing(9)
        grid.setVerticalSpacing(12 if len(placings) < 9 else 5)
        grid.addWidget(label("Finishing order", "heading"), 0, 0, 1, _FIRST_FIGURE)
        for place, title in enumerate(standings.columns, _FIRST_FIGURE):
            grid.addWidget(label(title, "muted"), 0, place, _RIGHT)
        for line, placing in enumerate(placings, 1):
            role = "strong" if placing.place == 1 else ""
            grid.addWidget(label(str(placing.place), role or "muted"), line, 0, _RIGHT)
            grid.addWidget(emblem_label(styles[placing.player]), line, 1)
            grid.addWidget(ElidedLabel(client.scenario.by_id[placing.player].title, role), line, 2)
            if fell_in := placing.fell_in:
                when = fell_in.name.replace("Round", "round") if fell_in.number else "the setup"
                fate = label(f"out in {when}", "muted")
                grid.addWidget(fate, line, _FIRST_FIGURE, 1, columns, _RIGHT)
                continue
            for place, figure in enumerate(standings.rows.get(placing.player) or (), _FIRST_FIGURE):
                grid.addWidget(label(str(figure), role), line, place, _RIGHT)
        grid.setColumnStretch(2, 1)
        grid.setRowStretch(len(placings) + 1, 1)
