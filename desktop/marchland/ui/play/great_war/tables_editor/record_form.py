"""The page of one record, built from its type, with what differs from the standard marked."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QLabel, QPushButton, QWidget

from marchland.problems import KeyPath
from marchland.rulesets.great_war.tables.nation_data import Condition
from marchland.ui.forms.fields import Field, shape_of
from marchland.ui.play.great_war.tables_editor.conditions_field import ConditionsField
from marchland.ui.play.great_war.tables_editor.field_labels import HEADINGS
from marchland.ui.play.great_war.tables_editor.field_widgets import control_for, show_in
from marchland.ui.play.great_war.tables_editor.labels import RecordField, TableLabels, slots_of
from marchland.ui.widgets.factories import (
    STRETCH,
    button,
    column,
    escape_mnemonics,
    label,
    set_style_property,
    tooltip,
)

_CAPTION_WIDTH, _RESET_WIDTH = 280, 150
_TOP = Qt.AlignmentFlag.AlignTop


class RecordForm(QWidget):
    edited = Signal()

    def __init__(self, labels: TableLabels, path: KeyPath) -> None:
        super().__init__()
        self._labels, self._draft, self._path = labels, labels.draft, path
        self.fields: dict[str, Field] = {}
        self.resets: dict[str, QPushButton] = {}
        self._captions: dict[str, QLabel] = {}
        self._grid = QGridLayout()
        self._grid.setHorizontalSpacing(10)
        self._grid.setColumnStretch(1, 1)
        for slot in slots_of(type(self._draft.at(path))):
            if not slot.has_page:
                self._add(slot)
        self.setLayout(column(self._grid, STRETCH))
        self.setContentsMargins(0, 0, 8, 0)

    def _add(self, slot: RecordField) -> None:
        grid, path = self._grid, (*self._path, slot.name)
        if heading := HEADINGS.get(slot):
            title = label(heading, "heading")
            title.setContentsMargins(0, 12, 0, 0)
            grid.addWidget(title, grid.rowCount(), 0)
        caption = self._captions[slot.name] = label(slot.title, wrap=True)
        caption.setFixedWidth(_CAPTION_WIDTH)
        caption.setContentsMargins(0, 0 if slot.remark else 5, 0, 0)
        words = column(caption, spacing=0)
        if slot.remark:
            words.addWidget(remark := label(slot.remark, "muted", wrap=True))
            remark.setFixedWidth(_CAPTION_WIDTH)
        line = grid.rowCount()
        grid.addLayout(words, line, 0, _TOP)
        field: Field
        if shape_of(slot.hint).base is Condition:
            field = ConditionsField(slot.title, self._labels)
            field.show_value(self._draft.at(path))
            grid.addWidget(field, line + 1, 0, 1, 3)
        else:
            field = control_for(slot, self._labels, self._draft.at(path))
            if slot.name == "briefing":
                grid.addWidget(field, line + 1, 0, 1, 3)
            else:
                grid.addWidget(field, line, 1)
        self.fields[slot.name] = field
        field.edited.connect(partial(self._take, slot.name))
        if (usual := self._draft.standard(path)) is not None:
            said = self._labels.said(slot, usual) or "nothing"
            reset = self.resets[slot.name] = button("", partial(self._reset, slot.name), "chip")
            reset.setText(
                escape_mnemonics(f"Reset to {said}" if len(said) <= 12 else "Reset to standard")
            )
            reset.setToolTip(tooltip(f"The standard is: {said}"))
            grid.addWidget(reset, line, 2, _TOP)
            grid.setColumnMinimumWidth(2, _RESET_WIDTH)
            self._mark(slot.name)

    def _mark(self, name: str) -> None:
        if reset := self.resets.get(name):
            differs = self._draft.differs((*self._path, name))
            set_style_property(self._captions[name], "departs", differs)
            # Showing a widget that has no parent yet would open a window.
            if not differs or reset.parentWidget():
                reset.setVisible(differs)

    def _take(self, name: str) -> None:
        self._draft.put((*self._path, name), self.fields[name].value(), is_typed=True)
        self._mark(name)
        self.edited.emit()

    def _reset(self, name: str) -> None:
        path = (*self._path, name)
        self._draft.put(path, usual := self._draft.standard(path))
        field = self.fields[name]
        show_in(field, RecordField(type(self._draft.at(self._path)), name), self._labels, usual)
        field.setFocus()
        self._mark(name)
        self.edited.emit()
