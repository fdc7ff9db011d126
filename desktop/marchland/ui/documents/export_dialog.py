"""File > Export as: pictures, print and data."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QProgressBar, QWidget

from marchland.files.data_export import DATA_EXPORTS
from marchland.files.formats import Content, scenario_of
from marchland.files.saving.disk import write_atomically
from marchland.render.export.formats import ExportFormat, export_picture
from marchland.render.export.pdf import PAPERS
from marchland.render.styles.colour_modes import OWNER, colour_modes, colouring_for
from marchland.ui import dialogs
from marchland.ui.tasks import Task
from marchland.ui.widgets.factories import STRETCH, button, column, framed, label, row
from marchland.ui.widgets.inputs import Combo, Spin
from marchland.ui.widgets.segmented_control import Segmented

_KINDS = {
    "png": "A picture with labels and legend.",
    "svg": "A drawing for other editors and the web, with a named shape for each region.",
    "pdf": "For printing: on one sheet, or as a poster to cut and join.",
    "geojson": "For map programs; in longitude and latitude if the map is of the real world.",
    "csv": "The regions as a table for a spreadsheet.",
}


def export(content: Content, format_: ExportFormat, path: Path) -> None:
    as_data = DATA_EXPORTS.get(format_.ending)
    write_atomically(path, as_data(content) if as_data else export_picture(content, format_))


class ExportDialog(QDialog):
    """Accepted once the file at `path` is written."""

    def __init__(self, parent: QWidget, content: Content, suggested: Path) -> None:
        super().__init__(parent)
        self.setWindowTitle("Export as")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._content, self.path = content, suggested
        self._task = Task(self, "process")
        self._task.succeeded.connect(self.accept)
        self._task.failed.connect(self._show_state)
        self.finished.connect(self._task.cancel)
        self.kind = Segmented(
            {kind: "GeoJSON" if kind == "geojson" else kind.upper() for kind in _KINDS}
        )
        self.kind.chosen.connect(self._choose)
        self.pixels, self.across = Spin(16, 32_000), Spin(1, 12)
        self.pixels.setValue(2400)
        self.paper = Segmented({paper: paper.capitalize() for paper in PAPERS})
        self.paper.chosen.connect(self.paper.show_choice)
        self.paper.show_choice("a4")
        scenario = scenario_of(content)
        self.colours = Combo(
            (key, "Nothing" if key == OWNER and not scenario.players else text)
            for key, text in colour_modes(scenario.map).items()
            if key == OWNER or colouring_for(scenario, key).tints
        )
        self.colours.setFixedWidth(160)
        for field, name in (
            (self.colours, "Colour by"),
            (self.pixels, "Width in pixels"),
            (self.across, "Sheets across"),
        ):
            field.setAccessibleName(name)
        self._colouring = framed(row(label("Colour by"), self.colours, STRETCH))
        self._settings = {
            "png": framed(row(label("Width in pixels"), self.pixels, STRETCH)),
            "pdf": framed(row(self.paper, 10, label("Sheets across"), self.across, STRETCH)),
        }
        self._about, self._error = (
            label(role="muted", wrap=True),
            label(role="warning", wrap=True),
        )
        self._progress = QProgressBar(maximum=0, textVisible=False)
        self._export = button("Export…", self._start, "primary")
        self._export.setDefault(True)
        buttons = row(self._progress, STRETCH, button("Cancel", self.reject), self._export)
        self.setLayout(
            column(
                label("Export as", "title"),
                self.kind,
                self._about,
                *self._settings.values(),
                self._colouring,
                self._error,
                STRETCH,
                buttons,
                spacing=10,
                margin=20,
            )
        )
        self.resize(500, 310)
        self._choose("png")
        self.open()

    def _choose(self, kind: str) -> None:
        self.kind.show_choice(kind)
        self._about.setText(_KINDS[kind])
        for name, settings in self._settings.items():
            settings.setVisible(name == kind)
        self._colouring.setVisible(kind not in DATA_EXPORTS)
        self._show_state()

    def _start(self) -> None:
        format_ = ExportFormat(
            self.kind.choice or "png",
            self.pixels.value(),
            self.paper.choice or "a4",
            self.across.value(),
            self.colours.currentData(),
        )
        if path := dialogs.ask_where_to_save(
            self, "Export", self.path.with_suffix(f".{format_.ending}")
        ):
            self.path = path
            self._task.run(export, self._content, format_, path)
            self._show_state()

    def _show_state(self, error_text: str = "") -> None:
        self._error.setText(error_text)
        self._progress.setVisible(self._task.is_running)
        self._export.setEnabled(not self._task.is_running)
