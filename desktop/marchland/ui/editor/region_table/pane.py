"""The table of regions with its filter and clipboard commands."""

from functools import partial

from PySide6.QtCore import QEvent, QItemSelection, QItemSelectionModel, QObject, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit, QTableView, QWidget

from marchland.files.spreadsheet import region_table
from marchland.files.spreadsheet.number_columns import COMMA, POINT
from marchland.files.spreadsheet.region_table import RegionCell, UnclearNumbersError
from marchland.mapping.edits.region_edits import ids_from_names
from marchland.mapping.region_numbers import folded_name, standard_name
from marchland.problems import EditError
from marchland.text import pluralise, quote_text
from marchland.ui.documents.document import Document
from marchland.ui.editor.region_table.model import RegionsModel
from marchland.ui.editor.region_table.number_kind_menu import NumberKindMenu
from marchland.ui.progress_dialog import run_with_progress
from marchland.ui.shell.mode_context import ModeContext
from marchland.ui.widgets.factories import STRETCH, button, column, framed, icon_button, label, row

_Key = QKeySequence.StandardKey
_WIDTHS = {"name": 160, "zones": 170, "owner": 110, "id": 130, "neighbours": 104}


class TablePane(QWidget):
    """The regions as a table that can be sorted, filtered, edited, copied and pasted into."""

    def __init__(self, context: ModeContext, document: Document) -> None:
        super().__init__()
        self._context, self._document = context, document
        self._is_following = False
        self.model = RegionsModel(document, self)
        self.view = QTableView()
        self.view.setAccessibleName("Regions")
        self.view.setModel(self.model)
        self.view.setWordWrap(False)
        self.view.verticalHeader().hide()
        self.view.verticalHeader().setDefaultSectionSize(24)
        self.view.horizontalHeader().setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        self.view.setSortingEnabled(True)
        self.view.installEventFilter(self)
        self.kind_menu = NumberKindMenu(self.view, self.model, document)
        self.view.selectionModel().selectionChanged.connect(self._select_on_map)
        self.model.modelReset.connect(self._size_columns)
        self._count = label(role="muted")
        self.filter = QLineEdit(placeholderText="Filter", clearButtonEnabled=True)
        self.filter.textChanged.connect(self.model.filter_by)
        self.new_number = QLineEdit(placeholderText="New number column, such as oil")
        self.new_number.returnPressed.connect(self._add_number)
        for field in (self.filter, self.new_number):
            field.setFixedWidth(220)
        close = icon_button("close", "Close the table", context.commands["view.table"].trigger)
        renew_ids = button("Ids from names", self._renew_ids)
        renew_ids.setToolTip("Make the ids, by which files name regions, match the names")
        bar = row(
            self.filter,
            self._count,
            self.new_number,
            STRETCH,
            renew_ids,
            button("Copy table", self._copy_all),
            button("Paste", self._paste),
            close,
            margin=6,
        )
        # Not a notice, which the next one, such as “Saved”, would replace.
        self._invalid_text = label(role="warning", wrap=True)
        invalid = row(self._invalid_text, button("Discard", self._discard_invalid), margin=6)
        invalid.setStretch(0, 1)
        self._invalid = framed(invalid)
        self.setLayout(column(bar, self.view, self._invalid, spacing=0))
        self._invalid.hide()
        self.model.invalid_changed.connect(self._show_invalid)
        self.setMinimumHeight(130)
        document.changed.connect(self._follow)
        document.selection_changed.connect(self._show_selection)

    def reset_for_new_document(self) -> None:
        self.filter.clear()
        self.model.forget_empty_numbers()
        self._discard_invalid()

    def _renew_ids(self) -> None:
        ids = tuple(self.model.ids)
        self._document.change_map("Ids from names", lambda map_: ids_from_names(map_, ids))

    def _discard_invalid(self) -> None:
        self.model.discard_invalid(self.model.invalid)

    def _show_invalid(self) -> None:
        if invalid := list(self.model.invalid.values()):
            cells = "this cell" if len(invalid) == 1 else f"{len(invalid)} cells"
            self._invalid_text.setText(
                f"{invalid[-1].reason} What you typed in {cells} is not saved until you correct it."
            )
        self._invalid.setVisible(bool(invalid))
        self.view.viewport().update()

    def showEvent(self, event: object) -> None:
        self._follow()
        self._show_selection()

    def _follow(self) -> None:
        if self.isVisible():
            self.model.follow_document()

    def _size_columns(self) -> None:
        shown, total = len(self.model.ids), len(self._document.map.regions)
        self._count.setText(f"{shown} of {total}" if shown < total else "")
        for number, each in enumerate(self.model.columns):
            self.view.setColumnWidth(number, _WIDTHS.get(each.field, 84))

    def _chosen(self) -> tuple[list[int], list[int]]:
        indexes = self.view.selectionModel().selectedIndexes()
        return sorted({index.row() for index in indexes}), sorted(
            {index.column() for index in indexes}
        )

    def _select_on_map(self) -> None:
        if not self._is_following and (rows := self._chosen()[0]):
            self._document.select(self.model.ids[number] for number in rows)
            self._context.canvas.reveal(self._document.selection)

    def _show_selection(self) -> None:
        if not self.isVisible():
            return
        model, selected = self.model, set(self._document.selection)
        rows = [number for number, region in enumerate(model.ids) if region in selected]
        if rows == self._chosen()[0]:
            return
        selection = QItemSelection()
        for number in rows:
            selection.select(model.index(number, 0), model.index(number, len(model.columns) - 1))
        self._is_following = True
        self.view.selectionModel().select(
            selection, QItemSelectionModel.SelectionFlag.ClearAndSelect
        )
        self._is_following = False
        if rows:
            self.view.scrollTo(model.index(rows[0], 0))

    def _add_number(self) -> None:
        name = standard_name(self.new_number.text().strip())
        if folded_name(name) in (folded_name(each.title) for each in self.model.columns):
            self._context.notice.warn(f"There is a column {quote_text(name)} already.")
        elif name:
            self.model.add_number(name)
            self.new_number.clear()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """In the table, keys that mean something on the map mean what they do in a spreadsheet."""
        if not isinstance(event, QKeyEvent) or event.type() == QEvent.Type.KeyRelease:
            return False
        keys = {
            _Key.Copy: self._copy,
            _Key.Paste: self._paste,
            _Key.Delete: self._clear,
            _Key.Cut: self._cut,
        }
        act = next((act for key, act in keys.items() if event.matches(key)), None)
        # A MacBook's only delete key is Qt's Backspace.
        if event.key() == Qt.Key.Key_Backspace:
            act = self._clear
        if event.type() == QEvent.Type.ShortcutOverride:
            is_typing = (
                event.text().isprintable()
                and event.text()
                and not event.modifiers() & Qt.KeyboardModifier.ControlModifier
            )
            event.setAccepted(
                bool(
                    act
                    or is_typing
                    or event.matches(_Key.SelectAll)
                    or event.key() == Qt.Key.Key_F2
                )
            )
            return True
        if act:
            act()
        return act is not None

    def _copy(self) -> None:
        rows, columns = self._chosen()
        values = ([self.model.value(number, each) for each in columns] for number in rows)
        QGuiApplication.clipboard().setText(region_table.to_clipboard(values))

    def _cut(self) -> None:
        self._copy()
        self._clear()

    def _copy_all(self) -> None:
        model = self.model
        values = (
            [model.value(number, each) for each in range(len(model.columns))]
            for number in range(len(model.ids))
        )
        QGuiApplication.clipboard().setText(
            region_table.to_clipboard([[c.title for c in model.columns], *values])
        )
        self._context.notice.tell(
            f"Copied {pluralise(len(model.ids), 'row')} with headings. Pasted back, they are matched by Id."
        )

    def _clear(self) -> None:
        cells = [cell for cell in self._cells_from([[""]]) if cell.column.field != "kind"]
        self.model.discard_invalid((cell.region, cell.column) for cell in cells)
        clear = partial(region_table.with_cells, cells=cells)
        self._document.change("Clear cells", clear, in_thread=True)

    def _paste(self) -> None:
        try:
            text = QGuiApplication.clipboard().text()
            rows = region_table.from_clipboard(text, self.model.columns)
            cells = region_table.cells_by_heading(self._document.scenario, rows)
            if cells is None and not (rows and self._chosen()[0]):
                raise EditError(
                    "Select the cell to paste at, or paste rows with a heading that has Id or Name."
                )
            self._paste_cells(self._cells_from(rows) if cells is None else cells)
        except EditError as error:
            self._context.notice.warn(str(error))

    def _paste_cells(self, cells: list[RegionCell]) -> None:
        """Ask for the decimal mark if a column does not show it."""
        before = self._document.scenario
        try:
            pasted = run_with_progress(
                "Paste cells", lambda: region_table.with_cells(before, cells)
            )
        except UnclearNumbersError as error:
            marks = {"Point": POINT, "Comma": COMMA}
            self._context.notice.warn(
                f"{error} Which is the decimal mark?",
                {name: partial(self._paste_with_mark, cells, it) for name, it in marks.items()},
            )
        else:
            if pasted is not None and self._document.scenario is before:
                self._document.change("Paste cells", lambda _: pasted)

    def _paste_with_mark(self, cells: list[RegionCell], decimal_mark: str) -> None:
        # The map may have changed while the question was waiting.
        cells = [cell for cell in cells if cell.region in self._document.map.by_id]
        paste = partial(region_table.with_cells, cells=cells, decimal_mark=decimal_mark)
        self._document.change("Paste cells", paste, in_thread=True)

    def _cells_from(self, rows: list[list[str]]) -> list[RegionCell]:
        """One value fills the selection; a block goes down and to the right from its first cell."""
        model = self.model
        if len(rows) == 1 and len(rows[0]) == 1:
            indexes = self.view.selectionModel().selectedIndexes()
            return [
                RegionCell(model.ids[i.row()], model.columns[i.column()], rows[0][0])
                for i in indexes
            ]
        (top, *_), (left, *_) = self._chosen()
        if top + len(rows) > len(model.ids) or left + max(map(len, rows)) > len(model.columns):
            raise EditError("The pasted cells would reach beyond the table.")
        return [
            RegionCell(model.ids[top + down], model.columns[left + right], text)
            for down, texts in enumerate(rows)
            for right, text in enumerate(texts)
        ]
