"""The Charts tab of Look back."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from marchland.engine.game import Game
from marchland.engine.timeline import RoundFigures
from marchland.render.styles.player_style import player_styles_of
from marchland.ui.widgets.charts.lines import LineChart, Series
from marchland.ui.widgets.factories import STRETCH, column, label, replace_widgets


class ChartsPage(QWidget):
    """Each of the game's measures at the start of every round. A click goes to that round."""

    step_chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.charts: dict[str, LineChart] = {}
        self._milestones: Sequence[RoundFigures] = ()
        self._parts = column(spacing=2)
        self.setLayout(column(self._parts, STRETCH))

    def show_reading(self) -> None:
        self.charts = {}
        replace_widgets(self._parts, [label("Reading the history…", "muted")])

    def show_milestones(self, game: Game, milestones: Sequence[RoundFigures]) -> None:
        self._milestones, self.charts = milestones, {}
        player_styles = player_styles_of(game.scenario.players)
        parts: list[QWidget] = []
        names = [game.rules.round_name(milestone.round) for milestone in milestones[:-1]]
        names.append("The end" if game.result else "Now")
        for title in dict.fromkeys(title for it in milestones for title in it.measures):
            figures = [milestone.measures.get(title, {}) for milestone in milestones]
            series = [
                Series(seat.title, [it.get(seat.id, 0) for it in figures], player_styles[seat.id])
                for seat in game.scenario.seats
                if any(seat.id in it for it in figures)
            ]
            # One key serves all the charts that have the same lines.
            has_key = all(len(it.series) != len(series) for it in self.charts.values())
            chart = self.charts[title] = LineChart(title, height=132, has_key=has_key)
            chart.last_tick = "End" if game.result else "Now"
            chart.show_series(series, names=names)
            chart.chosen.connect(lambda at: self.step_chosen.emit(self._milestones[at - 1].step))
            heading = label(title, "heading")
            heading.setContentsMargins(0, 10 * bool(parts), 0, 0)
            parts += [heading, chart]
        replace_widgets(self._parts, parts)

    def show_step(self, step: int) -> None:
        steps = [milestone.step for milestone in self._milestones]
        for chart in self.charts.values():
            chart.show_marker(1 + float(np.interp(step, steps, range(len(steps)))))
