"""File > Export as: pictures, print, data and a game's story."""

from concurrent.futures import Future
from pathlib import Path

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtWidgets import QDialog, QProgressBar, QWidget

from marchland.engine.game import Game
from marchland.engine.interface.mail import Packet
from marchland.files.data_export import DATA_EXPORTS
from marchland.files.formats import Content, scenario_of
from marchland.files.saving.disk import write_atomically
from marchland.lab.worker_process import WorkerLostError
from marchland.render.export.formats import STORY_ENDINGS, ExportFormat, export_picture
from marchland.render.export.options import DrawingOptions
from marchland.render.export.preview import Preview, preview_of
from marchland.ui import dialogs
from marchland.ui.documents.export_choices import PRINT_AND_PLAY, ExportChoices
from marchland.ui.documents.export_preview import ExportPreview
from marchland.ui.tasks import Task
from marchland.ui.widgets.factories import STRETCH, button, column, framed, label, row
from marchland.ui.widgets.segmented_control import Segmented

_KINDS = {
    "png": ("PNG", "A picture with labels and legend."),
    "svg": ("SVG", "A drawing for other editors and the web, with a named shape for each region."),
    "pdf": ("PDF", "For printing: on one sheet, or as a poster to cut and glue."),
    PRINT_AND_PLAY: ("Print and play", "One PDF with the board, the counters and the rules."),
    "html": (
        "Web page",
        "The story of the whole game in one file, with a slider through the rounds, "
        "their main events and the charts. It also works on a phone.",
    ),
    "gif": ("GIF", "A time-lapse of the whole game, small enough for a chat."),
    "geojson": (
        "GeoJSON",
        "For map programs; in longitude and latitude if the map is of the real world.",
    ),
    "csv": ("CSV", "The regions as a table for a spreadsheet."),
}
# A preview waits this long for the next key or click.
_PAUSE_MS = 150


def export(content: Content, format_: ExportFormat, path: Path) -> None:
    as_data = DATA_EXPORTS.get(format_.ending)
    write_atomically(path, as_data(content) if as_data else export_picture(content, format_))


class ExportDialog(QDialog):
    """Accepted once the file at `path` is written. One process draws the previews and the export.

    `game`, with its history, is what a web page or a GIF tells of. Without it they are not offered.
    """

    def __init__(
        self,
        parent: QWidget,
        content: Content,
        game: Game | None,
        on_screen: DrawingOptions,
        suggested: Path,
        kind: str,
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle("Export as")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._content, self._suggested, self.path = content, suggested, suggested
        self._game, self._is_exporting = game, False
        self._task = Task(self, "process")
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._draw_preview)
        # The format and size of the preview that is shown or being drawn.
        self._previewed: tuple[ExportFormat, int, int] | None = None
        self.finished.connect(self._stop)
        scenario = scenario_of(content)
        kinds = [it for it in _KINDS if it != PRINT_AND_PLAY or scenario.ruleset or it == kind]
        kinds = [it for it in kinds if game or it not in STORY_ENDINGS]
        self.kind = Segmented({it: _KINDS[it][0] for it in kinds})
        self.kind.chosen.connect(self._choose)
        self.choices, self.preview = ExportChoices(scenario, on_screen), ExportPreview()
        self.choices.changed.connect(self._pause.start)
        self.preview.resized.connect(self._pause.start)
        self.preview.cropped.connect(self.choices.crop_to)
        self._about, self._summary = label(role="muted", wrap=True), label(role="muted", wrap=True)
        self._secrecy = label(role="muted", wrap=True)
        self._error = label(role="warning", wrap=True)
        self._progress = QProgressBar(maximum=0, textVisible=False)
        self._export = button("Export…", self._start, "primary")
        self._export.setDefault(True)
        side = framed(
            column(self._about, self.choices, STRETCH, self._secrecy, self._error, spacing=10)
        )
        side.setFixedWidth(320)
        foot = row(self._summary, self._progress, button("Cancel", self.reject), self._export)
        foot.setStretch(0, 1)
        self.setLayout(
            column(
                row(label("Export as", "title"), 16, self.kind, STRETCH),
                row(self.preview, side, spacing=16),
                foot,
                spacing=12,
                margin=20,
            )
        )
        self.resize(QSize(1020, 600).boundedTo(parent.window().size() - QSize(40, 70)))
        self._choose(kind)
        self.open()

    @property
    def _source(self) -> Content:
        return self._game if self._game and self.kind.choice in STORY_ENDINGS else self._content

    def _choose(self, kind: str) -> None:
        self.kind.show_choice(kind)
        self._about.setText(_KINDS[kind][1])
        self.choices.show_kind(kind)
        self.choices.setVisible(kind not in DATA_EXPORTS)
        self._secrecy.setText(_secrecy_note(self._source, is_story=kind in STORY_ENDINGS))
        self._secrecy.setVisible(kind != PRINT_AND_PLAY)
        self._show_state()
        self._pause.start()

    def _draw_preview(self) -> None:
        """Start a preview of the present choices. While one is being drawn, the next waits for it."""
        wanted = (self.choices.export_format, *self.preview.pixel_size)
        if wanted[0].ending in DATA_EXPORTS:
            self._previewed = None
            self.preview.show_text("This file holds data, and no picture.")
            self._summary.clear()
        elif wanted != self._previewed:
            self.preview.mark_stale()
            if not self.preview.preview:
                self.preview.show_text("Drawing…")
            if not self._task.is_running:
                self._previewed, source = wanted, self._source
                shown = source.without_later_steps() if isinstance(source, Game) else source
                self._task.run(preview_of, shown, *wanted, then=self._show_preview)
        elif not self._task.is_running and self.preview.preview:
            self._show_picture(self.preview.preview)

    def _show_preview(self, outcome: "Future[Preview]") -> None:
        if error := self._error_of(outcome):
            self.preview.show_text(error)
            self._summary.clear()
        elif self._previewed:
            self._show_picture(outcome.result())
        self._draw_preview()

    def _show_picture(self, preview: Preview) -> None:
        can_crop = self.kind.choice != PRINT_AND_PLAY
        self.preview.show_preview(preview, can_crop=can_crop)
        self._summary.setText(f"{preview.summary}.{' Drag on the picture to crop it.' * can_crop}")

    def _error_of(self, outcome: "Future[Preview] | Future[None]") -> str:
        error = outcome.exception()
        if isinstance(error, WorkerLostError) and not self._task.is_running:
            self._task.cancel()  # The next call gets a new process.
        return str(error or "")

    def _start(self) -> None:
        format_ = self.choices.export_format
        stem = self._suggested.stem + "-print-and-play" * format_.is_print_and_play
        suggested = self.path.with_name(f"{stem}.{format_.ending}")
        if path := dialogs.ask_where_to_save(self, "Export", suggested):
            self.path, self._is_exporting = path, True
            self._task.run(export, self._source, format_, path, then=self._finish)
            self._show_state()

    def _finish(self, outcome: "Future[None]") -> None:
        self._is_exporting = False
        if error := self._error_of(outcome):
            self._show_state(error)
            self._draw_preview()
        else:
            self.accept()

    def _stop(self) -> None:
        self._pause.stop()
        self._task.cancel()

    def _show_state(self, error_text: str = "") -> None:
        self._error.setText(error_text)
        self._progress.setVisible(self._is_exporting)
        self._export.setEnabled(not self._is_exporting)


def _secrecy_note(content: Content, *, is_story: bool) -> str:
    """Return whose knowledge an export shows, where that may differ from what somebody expects."""
    if isinstance(content, Packet):
        return f"It shows what {content.setting.by_id[content.player].title} knows."
    if not isinstance(content, Game) or not (
        content.ruleset.has_secret_orders
        or any(event.audience for step in content.history for event in step.events)
    ):
        return ""
    if is_story and content.result:
        return "The game is over, so it also tells what was secret."
    return "It shows what an onlooker sees, and no player’s secrets."
