from PySide6.QtWidgets import QWidget

from marchland.engine.scenario import Scenario
from marchland.render.livery import liveries_of
from marchland.ui.play.turn_screen import Standings
from marchland.ui.widgets.basic import STRETCH, column, figure, framed, label, refill, restyle, row
from marchland.ui.widgets.elided import ElidedLabel
from marchland.ui.widgets.emblems import emblem_label

_COLUMN = 43


class StandingsPanel(QWidget):
    """The players in turn order, with the one to act shaded."""

    def __init__(self) -> None:
        super().__init__()
        self._rows = column(spacing=0)
        self._shown: object = None
        self.setLayout(self._rows)

    def show_standings(self, scenario: Scenario, standings: Standings, actor: str | None) -> None:
        if self._shown == (shown := (scenario.players, standings, actor)):
            return
        self._shown = shown
        liveries = liveries_of(scenario.players)
        header = row(
            label("Players", "heading"),
            STRETCH,
            *(figure(name, _COLUMN, "muted") for name in standings.columns),
            spacing=4,
        )
        header.setContentsMargins(0, 0, 6, 3)
        lines = [framed(header)]
        for id_, figures in standings.rows.items():
            player = scenario.by_id[id_]
            name = ElidedLabel(player.title, "strong" if id_ == actor else "")
            name.setEnabled(figures is not None)
            cells = (
                [figure("out", _COLUMN, "muted")]
                if figures is None
                else [figure(str(value), _COLUMN) for value in figures]
            )
            parts = row(
                emblem_label(liveries[id_]),
                name,
                label("bot" if player.bot else "", "muted"),
                *cells,
                spacing=4,
            )
            parts.setContentsMargins(3, 3, 6, 3)
            lines.append(framed(parts, "row"))
            restyle(lines[-1], "chosen", id_ == actor)
        refill(self._rows, lines)
