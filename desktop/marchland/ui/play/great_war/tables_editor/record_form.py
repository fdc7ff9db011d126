"""The page of one record, built from its type, with what differs from the standard marked."""

from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QPushButton

from marchland.engine.interface.settings import Setting
from marchland.problems import KeyPath
from marchland.ui.forms.builder import Form
from marchland.ui.forms.fields import Field
from marchland.ui.play.great_war.tables_editor.conditions_field import ConditionsField
from marchland.ui.play.great_war.tables_editor.field_widgets import control_for
from marchland.ui.play.great_war.tables_editor.labels import TableLabels
from marchland.ui.play.great_war.tables_editor.page_layouts import form_settings, has_page, headings
from marchland.ui.widgets.factories import STRETCH, button, column, label, tooltip

_CAPTION_WIDTH, _RESET_WIDTH = 280, 150
_TOP = Qt.AlignmentFlag.AlignTop


class RecordForm(Form):
    """Edits the record at a path of the draft. A field that is not standard has a reset button."""

    def __init__(self, labels: TableLabels, path: KeyPath) -> None:
        def make_field(setting: Setting, has_choices: bool) -> Field:
            if setting.holds_records:
                return ConditionsField(setting.title, labels)
            return control_for(labels.draft.tables.start, setting, has_choices)

        kind = type(record := labels.draft.at(path))
        settings = [it for it in form_settings(kind) if not has_page(it)]
        super().__init__(settings, labels.choices, make_field)
        self._labels, self._draft, self._path = labels, labels.draft, path
        self.resets: dict[str, QPushButton] = {}
        self._grid = QGridLayout()
        self._grid.setHorizontalSpacing(10)
        self._grid.setColumnStretch(1, 1)
        for setting in settings:
            self._add(setting, headings(kind).get(setting.name, ""))
        self.setLayout(column(self._grid, STRETCH))
        self.setContentsMargins(0, 0, 8, 0)
        self.show_record(record)
        for name in self.resets:
            self._mark(name)
        self.edited.connect(self._take)

    def _add(self, setting: Setting, heading: str) -> None:
        grid, name = self._grid, setting.name
        if heading:
            title = label(heading, "heading")
            title.setContentsMargins(0, 12, 0, 0)
            grid.addWidget(title, grid.rowCount(), 0)
        caption = self.caption(name)
        caption.setFixedWidth(_CAPTION_WIDTH)
        caption.setContentsMargins(0, 0 if setting.help else 5, 0, 0)
        words = column(caption, spacing=0)
        if setting.help:
            words.addWidget(remark := label(setting.help, "muted", wrap=True))
            remark.setFixedWidth(_CAPTION_WIDTH)
        line = grid.rowCount()
        grid.addLayout(words, line, 0, _TOP)
        if setting.holds_records or name == "briefing":
            grid.addWidget(self.fields[name], line + 1, 0, 1, 3)
        else:
            grid.addWidget(self.fields[name], line, 1)
        if (usual := self._draft.standard((*self._path, name))) is not None:
            said = self._labels.said(setting, usual) or "nothing"
            text = f"Reset to {said}" if len(said) <= 12 else "Reset to standard"
            reset = self.resets[name] = button(text, partial(self._reset, name, usual), "chip")
            reset.setToolTip(tooltip(f"The standard is: {said}"))
            grid.addWidget(reset, line, 2, _TOP)
            grid.setColumnMinimumWidth(2, _RESET_WIDTH)

    def _mark(self, name: str) -> None:
        if reset := self.resets.get(name):
            self.mark(name, differs := self._draft.differs((*self._path, name)))
            reset.setVisible(differs)

    def _take(self, name: str, value: Any) -> None:
        self._draft.put((*self._path, name), value, is_typed=True)
        self._mark(name)

    def _reset(self, name: str, usual: Any) -> None:
        # Set here first, so that it is a step of undo apart from the typing before it.
        self._draft.put((*self._path, name), usual)
        self.show_value(name, usual)
        self.fields[name].setFocus()
        self.edited.emit(name, usual)
