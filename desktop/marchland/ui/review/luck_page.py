"""The Luck tab of Look back."""

from collections import Counter

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from marchland.engine import luck
from marchland.engine.game import Game
from marchland.render.styles.player_style import PlayerStyle, player_styles_of
from marchland.text import pluralise
from marchland.ui.widgets.charts.bars import Bar, BarChart, ColumnChart
from marchland.ui.widgets.factories import STRETCH, column, label, replace_widgets
from marchland.ui.widgets.inputs import Combo

_MOST_DICE = 3
_UNUSUAL = 0.025


class LuckPage(QWidget):
    """What the dice gave each player over the whole game, beside what fair dice give."""

    def __init__(self) -> None:
        super().__init__()
        self._game: Game | None = None
        self._viewer: str | None = None
        self._luck: dict[str, luck.Luck] = {}
        self.whose = Combo()
        self.whose.setAccessibleName("Whose luck")
        self.whose.activated.connect(self._show_luck)
        self._parts = column(spacing=4)
        self.setLayout(column(self.whose, self._parts, STRETCH))

    def load_game(self, game: Game, viewer: str | None) -> None:
        self._game, self._viewer, self._luck = game, viewer, {}
        seats = game.scenario.seats
        self.whose.offer([("", "Everyone"), *((seat.id, seat.title) for seat in seats)])
        if self.isVisible():
            self._show_luck()

    def showEvent(self, event: QShowEvent) -> None:
        self._show_luck()

    def _show_luck(self) -> None:
        if not (game := self._game):
            return
        self._luck = self._luck or luck.luck_of(game.rules, game.history, self._viewer)
        chosen, player_styles = self.whose.currentData(), player_styles_of(game.scenario.players)
        own = self._luck[chosen]
        parts = self._results(game, [chosen] if chosen else list(self._luck), player_styles)
        if chosen and own.gambles:
            parts.append(label(_luck_text(own), wrap=True))
        dice = sorted(own.faces.items(), key=lambda die: -die[1].total())
        # Drawing lots takes one roll each of many sizes.
        dice = [die for die in dice[:_MOST_DICE] if die is dice[0] or die[1].total() >= 10]
        for sides, faces in dice:
            parts += _faces(sides, faces, player_styles.get(chosen))
        replace_widgets(self._parts, parts or [label("No dice have been rolled yet.", "muted")])

    def _results(
        self, game: Game, players: list[str], player_styles: dict[str, PlayerStyle]
    ) -> list[QWidget]:
        shown = {id_: own for id_ in players if (own := self._luck[id_]).gambles}
        if not shown:
            return []
        chart = BarChart("Rolls won")
        chart.show_bars(
            [
                Bar(
                    game.scenario.by_id[id_].title,
                    own.won,
                    own.expected,
                    None,
                    player_styles[id_],
                    _luck_text(own),
                )
                for id_, own in shown.items()
            ]
        )
        chart.picked.connect(lambda index: self._turn_to(list(shown)[index]))
        note = label("The dashed mark is what the odds promised.", "muted", wrap=True)
        return [_heading("Rolls won"), chart, note]

    def _turn_to(self, player: str) -> None:
        self.whose.choose(player)
        self._show_luck()


def _heading(text: str) -> QWidget:
    heading = label(text, "heading")
    heading.setContentsMargins(0, 10, 0, 0)
    return heading


def _luck_text(own: luck.Luck) -> str:
    share = own.luckier_than()
    facts = f"Won {own.won} of {len(own.gambles)}, where {own.expected:.1f} were to be expected."
    if 0.25 <= share <= 0.75:
        return f"{facts} That is ordinary luck."
    word, rank = ("Luckier", share) if share > 0.5 else ("Unluckier", 1 - share)
    return f"{facts} {word} than {min(99, round(rank * 100))} games in 100."


def _faces(sides: int, faces: Counter[int], player_style: PlayerStyle | None) -> list[QWidget]:
    bars, rolls = luck.histogram_of(sides, faces), pluralise(faces.total(), "roll")
    title = (
        f"Last digits of {rolls}" if luck.is_shown_by_last_digit(sides) else f"{rolls} of 1–{sides}"
    )
    chart = ColumnChart(title)
    chart.show_bars(
        [Bar(bar.name, bar.rolled, bar.expected, player_style=player_style) for bar in bars]
    )
    return [_heading(title), chart, label(_evenness(luck.chi_squared_p_value(bars)), wrap=True)]


def _evenness(chance: float | None) -> str:
    if chance is None:
        return "Too few rolls to judge the dice by."
    games = "under 1" if chance < 0.01 else min(99, round(chance * 100))
    verdict = "Unusual" if chance < _UNUSUAL else "Nothing odd"
    return f"{verdict}: fair dice fall more unevenly in {games} of 100 games."
