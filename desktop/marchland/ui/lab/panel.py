"""The lab's side panel."""

from PySide6.QtWidgets import QProgressBar, QStackedWidget, QWidget

from marchland.lab.results.exports import ENDINGS
from marchland.ui.lab.games_page import GamesPage
from marchland.ui.lab.results_page import ResultsPage
from marchland.ui.lab.settings_page import SettingsPage
from marchland.ui.lab.verdict_cards import FixCard, SearchCard, VerdictCard
from marchland.ui.shell.key_names import ESC
from marchland.ui.widgets.elided_text import ElidedLabel
from marchland.ui.widgets.factories import (
    STRETCH,
    button,
    column,
    framed,
    in_scroll_area,
    label,
    row,
)
from marchland.ui.widgets.segmented_control import Segmented

_STEPS = 1000
_EXPORTS = {".html": "Web page", ".csv": "CSV", ".json": "JSON"}


class LabPanel(QWidget):
    """The lab's three tabs, between its progress and its exports."""

    def __init__(self) -> None:
        super().__init__()
        self.run, self.done = button("Run"), button("Close")
        self.done.setToolTip(f"Back to editing ({ESC})")
        self.status = ElidedLabel(role="muted")
        self.progress = QProgressBar(textVisible=False, maximum=_STEPS)
        self.progress.setAccessibleName("Progress")
        self.warning = label(role="warning", wrap=True)
        self.verdict, self.search, self.fix = VerdictCard(), SearchCard(), FixCard()
        self.results = ResultsPage(self.warning, self.search, self.fix, self.verdict)
        self.games, self.settings = GamesPage(), SettingsPage()
        self.exports = {ending: button(_EXPORTS[ending]) for ending in ENDINGS}
        self.tabs = Segmented({"results": "Results", "games": "Games", "settings": "Settings"})
        self._pages, self._scroller = QStackedWidget(), in_scroll_area(self.results)
        for page in (self._scroller, self.games, in_scroll_area(self.settings)):
            self._pages.addWidget(page)
        title = row(label("Balance lab", "title"), STRETCH, self.run, self.done)
        top = column(title, self.status, self.progress, 2, self.tabs, spacing=5)
        top.setContentsMargins(14, 10, 14, 0)
        footer = row(label("Export", "muted"), STRETCH, *self.exports.values())
        footer.setContentsMargins(14, 7, 14, 7)
        parts = column(top, self._pages, framed(footer, "footer"), spacing=0)
        parts.setStretchFactor(self._pages, 1)
        self.setLayout(parts)
        self.tabs.chosen.connect(self.show_tab)
        self.results.games_wanted.connect(self._list_games)
        self.show_tab("results")

    def show_tab(self, name: str) -> None:
        self.tabs.show_choice(name)
        self._pages.setCurrentIndex(list(self.tabs.buttons).index(name))
        self._scroller.verticalScrollBar().setValue(0)

    def show_progress(self, status: str, done: float | None) -> None:
        """`done` is None when nothing is running."""
        self.status.setText(status)
        self.progress.setVisible(done is not None)
        self.progress.setValue(round((done or 0) * _STEPS))
        self.run.setText("Run" if done is None else "Stop")

    def _list_games(self, filter_: str) -> None:
        self.games.show_only(filter_)
        self.show_tab("games")
