"""The lab's Results tab."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QWidget

from marchland.lab.results.game_lengths import length_bins, range_text
from marchland.lab.results.tally import Tally
from marchland.lab.results.verdict import (
    ending_remark,
    length_remark,
    map_remarks,
    order_remark,
    percent,
)
from marchland.lab.results.win_shares import WinShare
from marchland.render.styles.player_style import PlayerStyle, player_styles_of
from marchland.text import pluralise
from marchland.ui.widgets.charts.bars import Bar, BarChart, ColumnChart
from marchland.ui.widgets.charts.chart import format_value
from marchland.ui.widgets.charts.lines import LineChart, Series
from marchland.ui.widgets.factories import STRETCH, column, label, row
from marchland.ui.widgets.inputs import Combo


def share_chart(name: str) -> BarChart:
    return BarChart(name, percent, "An even share")


def side_styles(tally: Tally) -> dict[str, PlayerStyle]:
    """Return the style of each side, which is its first player's."""
    styles = player_styles_of(tally.simulation.scenario.players)
    return {id_: styles[side[0]] for id_, side in tally.sides.items()}


def share_bars(
    shares: Sequence[WinShare], player_styles: dict[str, PlayerStyle] | None = None
) -> list[Bar]:
    return [
        Bar(
            share.name,
            share.rate,
            share.even,
            share.interval(),
            (player_styles or {}).get(share.id),
            f"{format_value(share.wins)} of {pluralise(share.games, 'game')}",
        )
        for share in shares
    ]


class ResultsSection(QFrame):
    """A heading, what it shows, and a sentence that says what that means."""

    def __init__(self, title: str, *parts: QWidget) -> None:
        super().__init__()
        self._remark = label(role="muted", wrap=True)
        self.heading = row(label(title, "heading"), STRETCH)
        self.setLayout(column(self.heading, *parts, self._remark, spacing=4))

    def set_remark(self, remark: str) -> None:
        """Set the sentence. An empty one hides the section."""
        self._remark.setText(remark)
        self.setVisible(bool(remark))


class ResultsPage(QWidget):
    """The charts. `first` stands above them."""

    # A key of `GamesPage`'s filter.
    games_wanted = Signal(str)

    def __init__(self, *first: QWidget) -> None:
        super().__init__()
        self._tally: Tally | None = None
        self.wins, self.bots = share_chart("Wins by player"), share_chart("Wins by bot")
        self.places = share_chart("Wins by turn order")
        self.lengths = ColumnChart("Game length", height=92)
        self.endings = BarChart("How the games ended")
        self.averages = LineChart("The average game")
        self.measure = Combo()
        self.measure.setAccessibleName("What to chart")
        self.measure.setFixedWidth(124)
        self.measure.activated.connect(self._show_course)
        self._sections = {
            "wins": ResultsSection("Wins", self.wins),
            "bots": ResultsSection("Wins by bot", self.bots),
            "order": ResultsSection("Turn order", self.places),
            "length": ResultsSection("Game length", self.lengths),
            "endings": ResultsSection("How the games ended", self.endings),
            "map": ResultsSection("On the map"),
            "averages": ResultsSection("The average game", self.averages),
        }
        self._sections["averages"].heading.addWidget(self.measure)
        self.wins.picked.connect(self._list_wins)
        self.endings.picked.connect(lambda at: self.games_wanted.emit(self.endings.bars[at].name))
        self.setLayout(column(*first, *self._sections.values(), STRETCH, spacing=14, margin=14))
        self.show_tally(None)

    def show_tally(self, tally: Tally | None) -> None:
        self._tally, sections = tally, self._sections
        if not tally or not tally.games:
            for section in sections.values():
                section.set_remark("")
            return
        self.wins.show_bars(share_bars(tally.by_side(), side_styles(tally)))
        sections["wins"].set_remark("Whiskers: 95% interval. Dashes: an even share.")
        self.bots.show_bars(share_bars(tally.by_bot()))
        sections["bots"].set_remark(
            "A bot’s wins in all of its seats." if self.bots.count() > 1 else ""
        )
        self.places.show_bars(share_bars(tally.by_place() if tally.is_order_drawn else ()))
        sections["order"].set_remark(order_remark(tally))
        self.lengths.show_bars(
            [
                Bar(str(rounds[0]), games, title=f"Games of {range_text(rounds)} rounds")
                for rounds, games in length_bins(tally.lengths())
            ]
        )
        sections["length"].set_remark(length_remark(tally))
        self.endings.show_bars(
            [
                Bar(name, games, note="Click to list them")
                for name, games in tally.by_ending().items()
            ]
        )
        sections["endings"].set_remark(ending_remark(tally))
        sections["map"].set_remark(" ".join(map_remarks(tally).values()))
        self._show_course()

    def _show_course(self) -> None:
        averages = self._tally.mean_measures() if self._tally else {}
        if [self.measure.itemData(at) for at in range(self.measure.count())] != list(averages):
            self.measure.offer((title, title) for title in averages)
        self._sections["averages"].set_remark(
            "By round. A game that is over counts as it ended." if averages else ""
        )
        if self._tally and averages:
            scenario = self._tally.simulation.scenario
            player_styles, lines = (
                player_styles_of(scenario.players),
                averages[self.measure.currentData()],
            )
            series = [
                Series(seat.title, lines[seat.id], player_styles[seat.id])
                for seat in scenario.seats
            ]
            self.averages.show_series(series, first=0, names=["Start"])

    def _list_wins(self, side: int) -> None:
        if self._tally:
            self.games_wanted.emit(f"seat:{self._tally.teams.sides[side][0]}")
