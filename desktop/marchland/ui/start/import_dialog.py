"""The dialog that imports a map from another format."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from marchland.files.importers.source import FieldChoices
from marchland.mapping.model import Map
from marchland.ui import dialogs
from marchland.ui.start.new_map_dialog import NewMapDialog
from marchland.ui.start.new_map_worker import NewMapResult, import_with_preview
from marchland.ui.widgets.factories import STRETCH, button, column, framed, label, row
from marchland.ui.widgets.inputs import Combo

# The label of each choice, and what choosing no field means.
_CHOICES = {
    "name": ("Names from", "Numbered"),
    "points": ("Points from", "One each"),
    "zone": ("Zones from", "No zones"),
    "decimal_mark": ("Decimal mark", "Not known"),
}
_FIELD_WIDTH, _WIDEST_LIST = 240, 520


class ImportDialog(NewMapDialog):
    """Which of a file's fields give names, points and zones, and what was repaired or left out."""

    def __init__(self, parent: QWidget, path: Path, create: Callable[[Map], object]) -> None:
        super().__init__(parent, f"Import {path.name}", create)
        self._path, self._has_fields = path, False
        self.fields = {key: Combo() for key in _CHOICES}
        self._report = dialogs.read_only_text("")
        self._report.setAccessibleName("Repaired or left out")
        self._report.setTabChangesFocus(True)
        settings, self._rows = column(), dict[str, QWidget]()
        for key, field in self.fields.items():
            field.setFixedWidth(_FIELD_WIDTH)
            field.setAccessibleName(_CHOICES[key][0])
            field.activated.connect(self.schedule_preview)
            self._rows[key] = framed(row(label(_CHOICES[key][0]), STRETCH, field))
            settings.addWidget(self._rows[key])
        settings.addLayout(column(8, label("Repaired or left out", "heading"), self._report))
        self._settings = framed(settings)
        self._forget_fields()
        self.remedies.addWidget(button("Choose another file…", self._choose_another))
        self.start(column(self._settings))

    def start_task(self) -> None:
        chosen = (
            FieldChoices(*(field.currentData() for field in self.fields.values()))
            if self._has_fields
            else None
        )
        self.task.restart(import_with_preview, self._path, chosen)

    def show_details(self, new_map: NewMapResult) -> None:
        self._settings.setEnabled(True)
        for key, field in self.fields.items():
            field.offer([("", _CHOICES[key][1]), *new_map.offers[key].items()])
            field.choose(getattr(new_map.choices, key))
            field.setEnabled(bool(new_map.offers[key]))
            needed = field.view().sizeHintForColumn(0) + 40
            field.view().setMinimumWidth(min(needed, _WIDEST_LIST))
        self._rows["decimal_mark"].setVisible(bool(new_map.offers["decimal_mark"]))
        if not self._has_fields:
            self.fields["name"].setFocus()
        self._has_fields = True
        self._report.setPlainText("\n\n".join(new_map.report) or "Nothing.")

    def failure_heading(self) -> str:
        return f"{self._path.name} cannot be imported"

    def _choose_another(self) -> None:
        if path := dialogs.ask_what_to_import(self, self._path.parent):
            self._path = path
            self.set_title(f"Import {path.name}")
            self._forget_fields()
            self.schedule_preview()

    def _forget_fields(self) -> None:
        self._has_fields = False
        for field in self.fields.values():
            field.offer([])
        self._rows["decimal_mark"].hide()
        self._report.clear()
        self._settings.setEnabled(False)
