"""The tree of the editor's pages, which can be searched."""

from collections.abc import Iterator

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QCheckBox, QLineEdit, QTreeWidget, QTreeWidgetItem, QWidget

from marchland.engine.interface.settings import Setting
from marchland.problems import KeyPath
from marchland.record_types import Record
from marchland.render.styles.fonts import font
from marchland.rulesets.great_war.tables.expand import ROW_TABLES
from marchland.ui.play.great_war.tables_editor.labels import TableLabels
from marchland.ui.play.great_war.tables_editor.page_layouts import form_settings, has_page
from marchland.ui.widgets.factories import column, tooltip
from marchland.ui.widgets.search_popup import fold_case_and_accents


def pages_under(labels: TableLabels, path: KeyPath) -> Iterator[KeyPath]:
    if isinstance(value := labels.draft.at(path), Record):
        return (
            (*path, setting.name) for setting in form_settings(type(value)) if has_page(setting)
        )
    return ((*path, key) for key in labels.draft.keys(path))


class PageTree(QWidget):
    """The searchable tree of pages. Those that differ from the standard are bold."""

    chosen = Signal(object)

    def __init__(self, labels: TableLabels) -> None:
        super().__init__()
        self._labels, self._draft = labels, labels.draft
        self.items: dict[KeyPath, QTreeWidgetItem] = {}
        self.search = QLineEdit(
            placeholderText="Find a nation, row or number", clearButtonEnabled=True
        )
        self.search.setAccessibleName("Find")
        self.only_changed = QCheckBox("Only tables that are not standard")
        self.tree = QTreeWidget()
        self.tree.setProperty("role", "contents")
        self.tree.setHeaderHidden(True)
        self.tree.setIndentation(14)
        self.tree.setUniformRowHeights(True)
        self.tree.setObjectName("plain-list")
        self.tree.setAccessibleName("Pages")
        self.tree.currentItemChanged.connect(self._choose)
        self.search.textChanged.connect(self._narrow)
        self.search.returnPressed.connect(self._choose_first)
        self.only_changed.toggled.connect(self._narrow)
        self.setLayout(column(self.search, self.tree, self.only_changed))
        self.setFixedWidth(270)
        self.rebuild()

    def rebuild(self) -> None:
        unfolded = {path for path, item in self.items.items() if item.isExpanded()}
        scrolled = self.tree.verticalScrollBar().value()

        def grow(path: KeyPath, parent: QTreeWidgetItem) -> None:
            item = self.items[path] = QTreeWidgetItem(parent)
            self._label(path)
            for page in pages_under(self._labels, path):
                grow(page, item if path else parent)
            item.setExpanded(path in unfolded)

        with QSignalBlocker(self.tree):
            self.items = {}
            self.tree.clear()
            grow((), self.tree.invisibleRootItem())
            if self.search.text() or self.only_changed.isChecked():
                self._narrow()
        self.tree.doItemsLayout()
        self.tree.verticalScrollBar().setValue(scrolled)

    def nearest(self, path: KeyPath) -> KeyPath:
        """Return the path of the page that shows the value at `path`."""
        while path not in self.items:
            path = path[:-1]
        return path

    def point_at(self, path: KeyPath) -> None:
        with QSignalBlocker(self):
            self.tree.setCurrentItem(self.items[path])
            self.tree.scrollToItem(self.items[path])

    def relabel(self, path: KeyPath) -> None:
        for length in range(len(path) + 1):
            self._label(path[:length])

    def _differs(self, path: KeyPath) -> bool:
        if not path:
            return any(self._draft.differs((setting.name,)) for setting in self._settings(path))
        is_own_row = len(path) == 2 and path[0] in (*ROW_TABLES, "common_goals")
        return self._draft.differs(path) or (is_own_row and self._draft.standard(path) is None)

    def _settings(self, path: KeyPath) -> list[Setting]:
        value = self._draft.at(path)
        settings = form_settings(type(value)) if isinstance(value, Record) else []
        return [setting for setting in settings if not has_page(setting)]

    def _label(self, path: KeyPath) -> None:
        item, title = self.items[path], self._labels.title(path)
        if len(path) == 2 and path[0] == "nations":
            player = self._draft.scenario.by_id.get(str(path[1]))
            title += " (no such player)" if not player else " (minor)" * player.minor
        item.setText(0, title)
        item.setToolTip(0, tooltip(title))
        item.setFont(0, font(13, bold=self._differs(path)))

    def _fits(self, text: str) -> bool:
        return all(
            word in fold_case_and_accents(text)
            for word in fold_case_and_accents(self.search.text()).split()
        )

    def found_field(self, path: KeyPath) -> str:
        """Return the first field on a page of settings that matches the search, or ""."""
        settings = self._settings(path) if len(path) < 2 and self.search.text().strip() else ()
        return next((it.name for it in settings if self._fits(f"{it.title} {it.name}")), "")

    def _is_wanted(self, path: KeyPath) -> bool:
        if self.only_changed.isChecked() and not self._differs(path):
            return False
        return self._fits(self.items[path].text(0)) or bool(self.found_field(path))

    def _narrow(self) -> None:
        is_searching = bool(self.search.text().strip())
        wanted = set(filter(self._is_wanted, self.items))
        above = {path[:length] for path in wanted for length in range(1, len(path))}
        with QSignalBlocker(self):
            for path, item in self.items.items():
                is_inside = any(path[:length] in wanted for length in range(1, len(path)))
                is_inside &= not self.only_changed.isChecked()
                item.setHidden(not (path in wanted or path in above or is_inside))
                item.setExpanded(path in above and (is_searching or self.only_changed.isChecked()))

    def _choose_first(self) -> None:
        """Open the best match: a title that starts with the text, so Belgium before its goals."""
        typed = fold_case_and_accents(self.search.text()).strip()
        if found := list(filter(self._is_wanted, self.items)):
            self.chosen.emit(
                min(
                    found,
                    key=lambda it: (
                        not fold_case_and_accents(self.items[it].text(0)).startswith(typed)
                    ),
                )
            )

    def _choose(self, item: QTreeWidgetItem | None) -> None:
        for path, candidate in self.items.items():
            if candidate is item:
                self.chosen.emit(path)
                return
