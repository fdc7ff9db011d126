"""The side panel of Look back."""

from PySide6.QtWidgets import QStackedWidget, QWidget

from marchland.ui.play.display.history_list import HistoryList
from marchland.ui.review.charts_page import ChartsPage
from marchland.ui.review.luck_page import LuckPage
from marchland.ui.shell.command_binding import Commands
from marchland.ui.widgets.factories import button, column, framed, in_scroll_area, label, row
from marchland.ui.widgets.inputs import Combo
from marchland.ui.widgets.segmented_control import Segmented


class ReviewPanel(QWidget):
    """The side panel while looking back: three pages, and what can be made of a position."""

    def __init__(self, commands: Commands) -> None:
        super().__init__()
        self.history, self.charts, self.luck = HistoryList(), ChartsPage(), LuckPage()
        self._pages = {
            "history": self.history,
            "charts": in_scroll_area(self.charts),
            "luck": in_scroll_area(self.luck),
        }
        self._stack = QStackedWidget()
        for page in self._pages.values():
            self._stack.addWidget(page)
        self.tabs = Segmented({"history": "History", "charts": "Charts", "luck": "Luck"})
        self.tabs.chosen.connect(self.show_tab)
        self.viewer = Combo()
        self.viewer.setAccessibleName("As seen by")
        self.viewer_row = framed(row(label("As seen by", "muted"), self.viewer))
        self.branching = framed(
            row(
                button("Play on from here", commands["review.branch"].trigger),
                button("Make a scenario", commands["review.scenario"].trigger),
            )
        )
        sharing = row(
            button("Export the story…", commands["file.export_story"].trigger),
            button("Copy picture", commands["edit.copy_picture"].trigger),
        )
        self.setLayout(
            column(
                self.tabs,
                self.viewer_row,
                self._stack,
                self.branching,
                sharing,
                spacing=10,
                margin=12,
            )
        )
        self.show_tab("history")

    def show_tab(self, page: str) -> None:
        self.tabs.show_choice(page)
        self._stack.setCurrentWidget(self._pages[page])
