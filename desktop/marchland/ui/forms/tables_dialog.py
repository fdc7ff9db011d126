"""The dialog that edits a ruleset's tables, built from their declarations."""

from collections.abc import Mapping
from functools import partial
from typing import Any

import msgspec
from msgspec.structs import replace
from PySide6.QtCore import QSize
from PySide6.QtWidgets import QLayout, QStackedWidget, QWidget

from marchland.engine.interface.ruleset import Ruleset
from marchland.engine.interface.settings import Setting, settings_of
from marchland.engine.scenario import Scenario
from marchland.engine.table_edits import with_tables
from marchland.ui.documents.document import Document
from marchland.ui.forms.builder import Form, field_for, has_field
from marchland.ui.forms.fields import Field
from marchland.ui.forms.row_fields import RowGrid, RowList, RowsField, has_rows
from marchland.ui.forms.tables_dialog_base import TablesDialogBase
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

_FAULTS_SHOWN = 3


def editable_settings(ruleset: Ruleset) -> list[Setting]:
    """Return the keys of a ruleset's tables that `TablesDialog` can edit."""
    return [it for it in settings_of(ruleset.tables_type).values() if has_field(it) or has_rows(it)]


class TablesDialog(TablesDialogBase):
    """Edits the single settings and the lists of rows of any tables. A game may adjust its look.

    Each list has a tab, and the single settings have one. They stand beside a `RowGrid` instead.
    """

    title = "Tables"
    remark = ""
    wanted_size = QSize(800, 440)
    rows_field: type[RowsField] = RowList
    # Tables that a button brings back, by its text.
    presets: Mapping[str, Any] = {}

    def __init__(self, document: Document, parent: QWidget) -> None:
        super().__init__(document, parent, self.title)
        assert document.ruleset
        self._ruleset, self._tables = document.ruleset, document.scenario.tables
        self._defaults = self._ruleset.default_tables()
        self._presets = self.presets or {"Restore the defaults": self._defaults}
        self.form = Form(editable_settings(self._ruleset), make_field=self._field_for)
        self.form.edited.connect(lambda name, value: self._change({name: value}))
        self.fields = self.form.fields
        self._faults = label(role="warning", wrap=True)
        self.ok = button("OK", self.accept, "primary")
        self.ok.setDefault(True)
        self.ok.setMinimumWidth(80)
        head, foot = row(label(self.title, "title"), STRETCH), row()
        page = column(head, spacing=10, margin=18)
        left_out = settings_of(self._ruleset.tables_type).keys() - self.fields.keys()
        if remark := self.remark or "The rest is changed in the scenario’s file." * bool(left_out):
            page.addWidget(label(remark, "muted", wrap=True))
        self.form.setLayout(self._body(head, foot))
        page.addWidget(self.form, 1)
        page.addWidget(self._faults)
        for text, tables in self._presets.items():
            foot.addWidget(button(text, partial(self._show, tables)))
        page.addLayout(row(foot, STRETCH, button("Cancel", self.reject), self.ok))
        self.setLayout(page)
        self.resize(self.wanted_size.boundedTo(parent.window().size() - QSize(40, 70)))
        self._show(self._tables)

    def _field_for(self, setting: Setting, has_choices: bool) -> Field:
        if not setting.holds_records:
            return field_for(setting, has_choices)
        sources = (self._tables, *self._presets.values())
        return self.rows_field(
            setting, (it.id for one in sources for it in getattr(one, setting.name))
        )

    def _body(self, head: QLayout, foot: QLayout) -> QLayout:
        lists = {name: it for name, it in self.fields.items() if isinstance(it, RowsField)}
        singles = [it for it in self.fields if it not in lists]
        if issubclass(self.rows_field, RowGrid):
            body = row(*lists.values(), spacing=24)
            for field in lists.values():
                foot.addWidget(field.adder)
            if singles:
                numbers = framed(column(lines := self.form.lines(singles, 72, "Numbers"), STRETCH))
                lines.setSpacing(6)
                numbers.setFixedWidth(330)
                body.addWidget(numbers)
            return body
        pages: dict[str, QWidget] = {it.setting.title: it for it in lists.values()}
        if singles:
            pages["Numbers"] = in_scroll_area(framed(column(self.form.grid(singles, 132), STRETCH)))
        stack, tabs = QStackedWidget(), Segmented({title: title for title in pages})
        for widget in pages.values():
            stack.addWidget(widget)
        tabs.chosen.connect(tabs.show_choice)
        tabs.chosen.connect(lambda title: stack.setCurrentWidget(pages[title]))
        tabs.show_choice(next(iter(pages)))
        tabs.setParent(self)
        tabs.setVisible(len(pages) > 1)
        head.addWidget(tabs)
        return column(stack)

    def _show(self, tables: Any) -> None:
        self.form.show_record(tables)
        self._change({name: getattr(tables, name) for name in self.fields})

    def _change(self, values: Mapping[str, Any]) -> None:
        self._tables = tables = replace(self._tables, **values)
        for name, value in values.items():
            self.form.mark(name, value != getattr(self._defaults, name))
        try:
            # A type may have limits that no field keeps to, such as a pattern.
            msgspec.convert(msgspec.to_builtins(tables), type(tables))
            faults = [it.message for it in self._ruleset.broken_tables(tables)]
        except msgspec.ValidationError as error:
            faults = [f"A value cannot be saved: {error}"]
        self._faults.setText("\n".join(faults[:_FAULTS_SHOWN]))
        self._faults.setVisible(bool(faults))
        self.ok.setEnabled(not faults)

    def edited(self) -> Scenario:
        return with_tables(self._ruleset, self._document.scenario, self._tables)

    def is_valid(self) -> bool:
        return self.ok.isEnabled()
