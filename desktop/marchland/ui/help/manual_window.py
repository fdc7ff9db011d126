"""The manual in a window that can stay beside the map: contents, search and the page."""

from PySide6.QtCore import QSignalBlocker, QSize, Qt, QUrl
from PySide6.QtGui import QDesktopServices, QFont, QKeySequence
from PySide6.QtWidgets import QDialog, QLineEdit, QListWidget, QListWidgetItem, QWidget

from marchland.ui.help.manual_pages import (
    ManualLocation,
    ManualSection,
    page_groups,
    pages,
    search,
)
from marchland.ui.help.markdown_view import MarkdownView
from marchland.ui.widgets.factories import STRETCH, button, column, label, row

_CONTENTS_WIDTH = 230


class ManualWindow(QDialog):
    """The manual's non-modal window."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Marchland’s manual")
        # Where each row of the contents leads; the heading of a group leads nowhere.
        self._listed: list[ManualLocation | None] = []
        # Where links were followed from, each with how far it was scrolled.
        self._trail: list[tuple[ManualLocation, int]] = []
        self.search = QLineEdit(placeholderText="Search the manual", clearButtonEnabled=True)
        self.search.setAccessibleName("Search the manual")
        self.search.setFixedWidth(_CONTENTS_WIDTH)
        self.search.textChanged.connect(self._list)
        self.search.returnPressed.connect(self._next_entry)
        self.contents = QListWidget()
        self.contents.setWordWrap(True)
        self.contents.setObjectName("plain-list")
        self.contents.setAccessibleName("Contents")
        self.contents.setFixedWidth(_CONTENTS_WIDTH)
        self.contents.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.contents.currentRowChanged.connect(self._choose)
        self._nothing = label("No page has all these words.", "muted")
        self.view = MarkdownView()
        self.view.anchorClicked.connect(self._follow)
        self.back = button("Back", self._go_back)
        self.back.setShortcut(QKeySequence.StandardKey.Back)
        self.back.setEnabled(False)
        self.addAction("Search", QKeySequence.StandardKey.Find).triggered.connect(self._to_search)
        left = column(self.search, self._nothing, self.contents)
        buttons = row(self.back, STRETCH, button("Close", self.accept))
        self.setLayout(column(row(left, self.view, spacing=12), buttons, spacing=10, margin=16))
        self.resize(QSize(1060, 700).boundedTo(parent.window().size() - QSize(40, 70)))
        self._list()

    @property
    def _words(self) -> list[str]:
        return self.search.text().casefold().split()

    def _to_search(self) -> None:
        self.search.setFocus()
        self.search.selectAll()

    def _list(self) -> None:
        words = self._words
        self._listed = []
        self.contents.clear()
        if words:
            self._add_sections(search(words))
        else:
            for title, group in page_groups().items():
                self._add_heading(title)
                self._add_sections([pages()[page][0] for page in group])
        self._nothing.setVisible(not self._listed)
        if words or not self.view.page:
            self._next_entry()
        else:
            self.view.setExtraSelections([])
            self._mark_page()

    def _add_heading(self, title: str) -> None:
        item = QListWidgetItem(title, self.contents)
        item.setFlags(Qt.ItemFlag.NoItemFlags)
        font = self.contents.font()
        font.setWeight(QFont.Weight.DemiBold)
        item.setFont(font)
        item.setTextAlignment(Qt.AlignmentFlag.AlignBottom)
        item.setSizeHint(QSize(0, 2 * self.contents.fontMetrics().height()))
        self._listed.append(None)

    def _add_sections(self, sections: list[ManualSection]) -> None:
        for place, title, _ in sections:
            above = f"{pages()[place.page][0].title} › " if place.anchor else ""
            self.contents.addItem(above + title)
            self._listed.append(place)

    def _next_entry(self) -> None:
        """Go to the next page or find, and from the last to the first."""
        rows = [row for row, place in enumerate(self._listed) if place]
        if rows:
            current = self.contents.currentRow()
            self.contents.setCurrentRow(next((row for row in rows if row > current), rows[0]))

    def _choose(self, number: int) -> None:
        if 0 <= number < len(self._listed) and (place := self._listed[number]):
            self._show(place)

    def _show(self, place: ManualLocation) -> None:
        if place.page != self.view.page:
            self.view.show_page(place.page)
        self.view.go_to(place.anchor, [word for word in self._words if len(word) > 1])

    def _mark_page(self) -> None:
        pages_listed = [place.page if place else None for place in self._listed]
        with QSignalBlocker(self.contents):
            page = self.view.page
            self.contents.setCurrentRow(pages_listed.index(page) if page in pages_listed else -1)

    def _follow(self, link: QUrl) -> None:
        here = self.view.page
        if link.scheme() or not here:
            QDesktopServices.openUrl(link)
            return
        target = (here.parent / link.path()).resolve() if link.path() else here
        if target.is_file():
            self._trail.append((ManualLocation(here), self.view.verticalScrollBar().value()))
            self._arrive(ManualLocation(target, link.fragment()))

    def _go_back(self) -> None:
        place, top = self._trail.pop()
        self._arrive(place)
        self.view.scroll_to(top)

    def _arrive(self, place: ManualLocation) -> None:
        self._show(place)
        self._mark_page()
        self.back.setEnabled(bool(self._trail))
