"""The lab's Games tab."""

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtWidgets import QListView, QWidget

from marchland.lab.playout import Outcome
from marchland.lab.results.tally import Tally
from marchland.text import join_words, pluralise
from marchland.ui.widgets.factories import button, column, label
from marchland.ui.widgets.inputs import Combo

Index = QModelIndex | QPersistentModelIndex
_TOP = QModelIndex()


class _Games(QAbstractListModel):
    """The games that pass a filter. It grows without losing the selection."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.tally: Tally | None = None
        self.places: list[int] = []
        self._filter, self._seen = "", 0

    def follow(self, tally: Tally | None, filter_: str) -> None:
        if tally is not self.tally or filter_ != self._filter:
            self.beginResetModel()
            self.tally, self._filter, self.places, self._seen = tally, filter_, [], 0
            self.endResetModel()
        fresh = enumerate(tally.outcomes[self._seen :] if tally else (), self._seen)
        if added := [at for at, outcome in fresh if self._passes(outcome)]:
            self.beginInsertRows(_TOP, len(self.places), len(self.places) + len(added) - 1)
            self.places += added
            self.endInsertRows()
        self._seen = tally.games if tally else 0

    def _passes(self, outcome: Outcome) -> bool:
        winners = outcome.result.winners if outcome.result else ()
        return self._filter in ("", outcome.ending_label, *(f"seat:{id_}" for id_ in winners))

    def rowCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.places)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role != Qt.ItemDataRole.DisplayRole or not self.tally:
            return None
        at = self.places[index.row()]
        outcome = self.tally.outcomes[at]
        winners = self.tally.teams.winner_names(outcome.result.winners) if outcome.result else []
        ending = f"{join_words(winners, most=2)} won" if winners else outcome.ending_label
        return f"{self.tally.simulation.first + at + 1}. {ending}, {pluralise(outcome.rounds, 'round')}"


class GamesPage(QWidget):
    """A filtered list of the simulated games, from which one can be replayed."""

    # A game's number in its simulation.
    replay_wanted = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self._games = _Games(self)
        self._offered: list[tuple[str, str]] = []
        self.filter = Combo()
        self.filter.setAccessibleName("Which games")
        self.filter.activated.connect(lambda: self.show_tally(self._games.tally))
        self.list = QListView()
        self.list.setObjectName("plain-list")
        self.list.setAccessibleName("Games")
        self.list.setUniformItemSizes(True)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setModel(self._games)
        self.list.activated.connect(self._watch)
        self.list.selectionModel().currentChanged.connect(self._show_choice)
        self._detail = label(role="muted", wrap=True)
        self._detail.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.watch = button("Watch this game", self._watch)
        self.setLayout(column(self.filter, self.list, self._detail, self.watch, margin=14))

    def show_tally(self, tally: Tally | None) -> None:
        choices = [("", "All games")]
        if tally:
            choices += [
                (f"seat:{first}", f"Won by {tally.teams.side_name(first)}")
                for first, *_ in tally.teams.sides
            ]
            choices += [(ending, ending) for ending in tally.by_ending()]
        if choices != self._offered:
            self._offered = choices
            self.filter.offer(choices)
        self._games.follow(tally, self.filter.currentData())
        if not self.list.currentIndex().isValid():
            self.list.setCurrentIndex(self._games.index(0))
        self._show_choice()

    def show_only(self, filter_: str) -> None:
        self.filter.choose(filter_)
        self.show_tally(self._games.tally)

    def _show_choice(self) -> None:
        tally, index = self._games.tally, self.list.currentIndex()
        self.watch.setEnabled(index.isValid())
        if not tally or not index.isValid():
            self._detail.setText("There are no such games.")
            return
        outcome = tally.outcomes[self._games.places[index.row()]]
        first = tally.simulation.scenario.by_id[outcome.order[0]].title if outcome.order else ""
        lines = [
            outcome.result.reason if outcome.result else outcome.failure,
            f"{first} went first" if first else "",
            f"Saved as {outcome.saved}" if outcome.saved else "",
        ]
        self._detail.setText("\n".join(filter(None, lines)))

    def _watch(self) -> None:
        if (tally := self._games.tally) and (index := self.list.currentIndex()).isValid():
            self.replay_wanted.emit(tally.simulation.first + self._games.places[index.row()])
