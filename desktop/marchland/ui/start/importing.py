from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from marchland.files.importing.source import Choices
from marchland.mapping.model import Map
from marchland.ui.dialogs import readable
from marchland.ui.start.new_map_dialog import NewMapDialog
from marchland.ui.start.previews import Made, imported
from marchland.ui.widgets.basic import STRETCH, Combo, column, label, row

# The label of each choice, and what choosing no field means.
_CHOICES = {
    "name": ("Names from", "Numbered"),
    "points": ("Points from", "One each"),
    "zone": ("Zones from", "No zones"),
}


class ImportDialog(NewMapDialog):
    """Which of a file's fields give names, points and zones, and what was repaired or left out."""

    def __init__(self, parent: QWidget, path: Path, create: Callable[[Map], object]) -> None:
        super().__init__(parent, f"Import {path.name}", create)
        self._path, self._has_fields = path, False
        self.fields = {key: Combo() for key in _CHOICES}
        self._report = readable("")
        settings = column()
        for key, field in self.fields.items():
            field.setFixedWidth(200)
            field.setAccessibleName(_CHOICES[key][0])
            field.activated.connect(self.reconsider)
            settings.addLayout(row(label(_CHOICES[key][0]), STRETCH, field))
        settings.addLayout(column(8, label("Repaired or left out", "heading"), self._report))
        self.start(settings)

    def request(self) -> None:
        chosen = (
            Choices(*(field.currentData() for field in self.fields.values()))
            if self._has_fields
            else None
        )
        self.job.run(imported, self._path, chosen)

    def present(self, made: Made) -> None:
        self._has_fields = True
        for key, field in self.fields.items():
            field.offer([("", _CHOICES[key][1]), *((name, name) for name in made.fields)])
            field.choose(getattr(made.choices, key))
        self._report.setPlainText("\n\n".join(made.report) or "Nothing.")
