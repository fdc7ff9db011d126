"""The controls for a list of records with ids: a grid of all, or a list beside one's form."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QSignalBlocker, QTimer
from PySide6.QtWidgets import QGridLayout, QListWidget, QListWidgetItem, QWidget

from marchland.engine.interface.settings import Setting, settings_of
from marchland.mapping.palette import unused_colour
from marchland.text import slug, unique_id
from marchland.ui.forms.builder import Form, field_for, fixed_choices, has_field, show_in
from marchland.ui.forms.fields import Choices, Field, LineField, swatch_style
from marchland.ui.widgets.emblems import EMBLEM_SIZE, emblem
from marchland.ui.widgets.factories import (
    STRETCH,
    button,
    column,
    framed,
    icon_button,
    in_scroll_area,
    label,
    row,
)


def has_rows(setting: Setting) -> bool:
    """Whether a setting is a list of records that a `RowsField` can make and edit."""
    if setting.holder != "list" or setting.is_nullable or not setting.holds_records:
        return False
    columns = settings_of(setting.type)
    required = (it for it in columns.values() if it.is_required)
    is_plain = all(has_field(it) and it.holder == "one" for it in required)
    return is_plain and "id" in columns and columns["id"].type is str and not columns["id"].choices


class RowsField(Field):
    """Adds, changes and removes records, and keeps their references to each other in step.

    A row whose id is not among the `known` gets one from its name, so that the file reads well.
    """

    # What a new row has besides its name and colour.
    new_values: Mapping[str, Any] = {}

    def __init__(self, setting: Setting, known: Iterable[str]) -> None:
        super().__init__()
        self.setting, self.columns = setting, settings_of(setting.type)
        self.noun = setting.noun or "row"
        self.rows: list[Any] = []
        self._known = set(known)
        self.adder = button(f"Add a {self.noun}", self._add)

    def _refresh(self, selected: int, *, is_new: bool = False) -> None:
        """Show the rows again after some came or went. A new one takes the keys, in its name."""
        raise NotImplementedError

    def value(self) -> tuple[Any, ...]:
        ids = {id_: id_ for id_ in self._known}
        for it in self.rows:
            ids.setdefault(it.id, unique_id(slug(getattr(it, "name", ""), self.noun), ids.values()))
        return tuple(replace(self._referring(it, ids), id=ids[it.id]) for it in self.rows)

    def show_value(self, value: Any) -> None:
        self.rows = list(value)
        self._refresh(0)
        self.adder.setEnabled(len(self.rows) != self.setting.max_rows)

    def _referring(self, record: Any, ids: Mapping[str, str]) -> Any:
        """Return a row with its references renamed. One that becomes "" is dropped."""
        for name in (it.name for it in self.columns.values() if it.refers_to == self.noun):
            if isinstance(old := getattr(record, name), dict):
                new: Any = {ids.get(id_, id_): it for id_, it in old.items() if ids.get(id_, id_)}
            else:
                new = ids.get(old, old)
            record = replace(record, **{name: new})
        return record

    def set(self, index: int, name: str, value: Any) -> None:
        self.rows[index] = replace(self.rows[index], **{name: value})
        self.edited.emit()

    def _add(self) -> None:
        values = {it.name: _least_value(it) for it in self.columns.values() if it.is_required}
        values["id"] = unique_id("new", {*self._known, *(it.id for it in self.rows)})
        if "name" in self.columns:
            values["name"] = unique_id(f"New {self.noun}", {it.name for it in self.rows}, " ")
        for name in (it.name for it in self.columns.values() if it.is_colour):
            values[name] = unused_colour(getattr(it, name) for it in self.rows)
        self.rows.append(self.setting.type(**values | dict(self.new_values)))
        self._reshape(len(self.rows) - 1, is_new=True)

    def _remove(self, index: int) -> None:
        gone = self.rows.pop(index).id
        self.rows = [self._referring(it, {gone: ""}) for it in self.rows]
        self._reshape(min(index, len(self.rows) - 1))

    def _reshape(self, selected: int, *, is_new: bool = False) -> None:
        self._refresh(selected, is_new=is_new)
        self.adder.setEnabled(len(self.rows) != self.setting.max_rows)
        self.edited.emit()


def _least_value(setting: Setting) -> Any:
    return next(iter(setting.choices), setting.type(setting.minimum or setting.type()))


def _title(record: Any) -> str:
    return str(getattr(record, "name", "") or record.id)


def _start_typing(field: Field | None) -> None:
    if isinstance(field, LineField):
        field.setFocus()
        field.line.selectAll()


class RowGrid(RowsField):
    """A line for each row, with a field for each column. Its owner places `adder`."""

    # Each column's width, or 0 for a share of the rest.
    widths: Mapping[str, int] = {}

    def __init__(self, setting: Setting, known: Iterable[str]) -> None:
        super().__init__(setting, known)
        self.cells: dict[tuple[str, str], Any] = {}
        self._area = in_scroll_area(framed(column()))
        self.setLayout(column(self._area))

    def cell(self, index: int, name: str) -> QWidget:
        """Return the widget in one cell, which changes the row with `set`."""
        setting, record = self.columns[name], self.rows[index]
        field = field_for(replace(setting, blank=record.id) if name == "name" else setting)
        show_in(field, setting, fixed_choices(setting), getattr(record, name))
        field.edited.connect(lambda: self.set(index, name, field.value()))
        return field

    def _refresh(self, selected: int, *, is_new: bool = False) -> None:
        grid, self.cells = QGridLayout(), {}
        grid.setContentsMargins(0, 0, 4, 0)
        for place, (name, width) in enumerate(self.widths.items()):
            title = self.columns[name].title if name in self.columns else name
            grid.addWidget(label(title, "heading"), 0, place)
            grid.setColumnStretch(place, not width)
        for index, record in enumerate(self.rows):
            cells = {name: self.cell(index, name) for name in self.widths}
            remove = partial(self._remove, index)
            cells["remove"] = icon_button("close", f"Remove this {self.noun}", remove)
            for place, (name, cell) in enumerate(cells.items()):
                (cell.focusProxy() or cell).setAccessibleName(f"{name} of {_title(record)}")
                if width := self.widths.get(name, 0):
                    cell.setFixedWidth(width)
                self.cells[record.id, name] = cell
                grid.addWidget(cell, index + 1, place)
        grid.setRowStretch(len(self.rows) + 1, 1)
        bar = self._area.verticalScrollBar()
        scrolled = bar.value()
        self._area.takeWidget().deleteLater()
        self._area.setWidget(framed(grid))
        bar.setValue(scrolled)
        if is_new:
            _start_typing(first := self.cells[self.rows[selected].id, "name"])
            QTimer.singleShot(0, first, partial(self._area.ensureWidgetVisible, first))


class RowList(RowsField):
    """A list of the rows, and the form of the one that is selected."""

    def __init__(self, setting: Setting, known: Iterable[str]) -> None:
        super().__init__(setting, known)
        self.list = QListWidget()
        self.list.setObjectName("plain-list")
        self.list.setAccessibleName(setting.title)
        self.list.setIconSize(EMBLEM_SIZE)
        self.list.currentRowChanged.connect(self._show_row)
        self._remover = button("Remove", lambda: self._remove(self.list.currentRow()))
        shown = (it for it in self.columns.values() if it.name != "id" and has_field(it))
        form = self.form = Form(shown, self._choices)
        form.edited.connect(self._set_selected)
        head = [it for it in ("colour", "name") if it in form.fields]
        texts = [
            name
            for name, it in form.fields.items()
            if isinstance(it, LineField) and name not in head
        ]
        rest = [it for it in form.fields if it not in (*head, *texts)]
        self._summary = label(role="muted", wrap=True)
        named, numbers = row(*map(form.titled, head)), form.grid(rest, 112, is_by_rows=True)
        form.setLayout(
            column(named, numbers, form.lines(texts, 0), self._summary, STRETCH, spacing=10)
        )
        chooser = framed(column(self.list, row(self.adder, self._remover)))
        chooser.setFixedWidth(200)
        self.setLayout(row(chooser, in_scroll_area(form), spacing=18))

    def summary(self, record: Any) -> str:
        """Return a row in words, to stand under its form."""
        return ""

    def _choices(self, setting: Setting) -> Choices | None:
        if setting.refers_to != self.noun:
            return fixed_choices(setting)
        return [
            (it.id, _title(it)) for at, it in enumerate(self.rows) if at != self.list.currentRow()
        ]

    def _refresh(self, selected: int, *, is_new: bool = False) -> None:
        with QSignalBlocker(self.list):
            self.list.clear()
            for record in self.rows:
                item = QListWidgetItem(_title(record), self.list)
                if "colour" in self.columns:
                    item.setIcon(emblem(swatch_style(record.colour)))
            self.list.setCurrentRow(selected)
        self._show_row()
        if is_new:
            _start_typing(self.form.fields.get("name"))

    def _show_row(self) -> None:
        self.form.setVisible(bool(self.rows))
        self._remover.setEnabled(bool(self.rows))
        if self.rows:
            self.form.show_record(record := self.rows[self.list.currentRow()])
            self._summary.setText(self.summary(record))
            if isinstance(name := self.form.fields.get("name"), LineField):
                name.line.setPlaceholderText(record.id)

    def _set_selected(self, name: str, value: Any) -> None:
        self.set(index := self.list.currentRow(), name, value)
        self._refresh(index)
