"""The base class of the dialogs that make a new map."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QDialog, QLabel, QLayout, QProgressBar, QWidget

from marchland.mapping.model import Map
from marchland.text import pluralise
from marchland.ui import dialogs
from marchland.ui.start.new_map_worker import PREVIEW_SIZE, NewMapResult
from marchland.ui.tasks import Task
from marchland.ui.widgets.factories import STRETCH, button, column, framed, label, row

_DELAY_MS, _SETTINGS_WIDTH, _REMARKS_HEIGHT = 250, 340, 76


class NewMapDialog(QDialog):
    """Settings beside a preview of the map that they give, which is made in another process.

    `create` returns False if the user backs out, and the dialog then stays as it is.
    """

    def __init__(self, parent: QWidget, title: str, create: Callable[[Map], object]) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._title, self._create = label(role="title", wrap=True), create
        self.set_title(title)
        self.new_map: NewMapResult | None = None
        self._is_wanted = False
        self._view: QWidget | None = None
        self.task = Task(self, "process")
        self.task.succeeded.connect(self._take_result)
        self.task.failed.connect(lambda cause: self.show_error(cause, self.failure_heading()))
        self.finished.connect(self.task.cancel)
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._timer.timeout.connect(self.start_task)
        self.finished.connect(self._timer.stop)
        self.picture = QLabel()
        self.picture.setFixedSize(*PREVIEW_SIZE)
        self.picture.setScaledContents(True)
        self.picture.setObjectName("card")
        self._summary = label(role="muted")
        # Under the picture, for a dialog that shows it.
        self.remarks = dialogs.read_only_text("")
        self.remarks.setAccessibleName("Left out, joined or added")
        self.remarks.setTabChangesFocus(True)
        self.remarks.setFixedHeight(_REMARKS_HEIGHT)
        self.remarks.hide()
        self._heading, self._cause = label(role="title", wrap=True), label(wrap=True)
        self._cause.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        # Buttons that offer a way on, under the cause.
        self.remedies = row()
        self._error = framed(
            column(self._heading, self._cause, row(self.remedies, STRETCH), spacing=14)
        )
        self.picture.setLayout(column(STRETCH, self._error, STRETCH, margin=90))
        self._progress = QProgressBar(maximum=0, textVisible=False)
        self._progress.setFixedWidth(160)
        self._button = button("Create", self.accept, "primary")
        self._button.setDefault(True)

    def start_task(self) -> None:
        """Restart `task` with a function that returns a `NewMapResult` for the present settings."""
        raise NotImplementedError

    def show_details(self, new_map: NewMapResult) -> None:
        """Show whatever else the result holds besides the map. It is called for each result."""

    def failure_heading(self) -> str:
        return "This map cannot be made"

    def set_title(self, title: str) -> None:
        self.setWindowTitle(title)
        self._title.setText(title)

    def start(self, settings: QLayout, view: QWidget | None = None) -> None:
        """Lay out the settings, start the first preview and open. Call it last in `__init__`.

        A `view` shows the map in place of the picture, and grows with the dialog.
        """
        self._view = view
        left = framed(column(self._title, settings, spacing=10))
        left.setFixedWidth(_SETTINGS_WIDTH)
        buttons = row(
            self._summary, self._progress, STRETCH, button("Cancel", self.reject), self._button
        )
        right = column(self.picture, self.remarks, STRETCH, buttons, spacing=12)
        if view:
            view.setMinimumSize(*PREVIEW_SIZE)
            right.insertWidget(0, view, stretch=1)
        self.setLayout(row(left, right, spacing=18, margin=18))
        self.update_preview()
        self.open()

    def update_preview(self) -> None:
        """Make the map again at once."""
        self._timer.stop()
        self._show_state(None, "Working…")
        self.start_task()

    def schedule_preview(self) -> None:
        """Make the map again after a short delay. Call it when a setting changes."""
        self._timer.start()
        self._show_state(None, "Working…")

    def show_error(self, error_text: str, heading: str = "") -> None:
        """Say in place of the picture why there is no map."""
        self._is_wanted = False
        self._heading.setText(heading)
        self._heading.setVisible(bool(heading))
        self.picture.clear()
        self._show_state(None, "", error_text)

    def _take_result(self, result: object) -> None:
        if not self._timer.isActive() and not self.task.is_running:
            self.show_result(result)

    def show_result(self, new_map: Any) -> None:
        """Show what the task returned for the present settings."""
        picture = QPixmap()
        picture.loadFromData(new_map.png)
        self.picture.setPixmap(picture)
        kinds = [region.kind for region in new_map.map.regions]
        counts = {
            "land region": kinds.count("land"),
            "sea": kinds.count("sea"),
            "impassable region": kinds.count("impassable"),
            "zone": len(new_map.map.zones),
        }
        self._show_state(new_map, ", ".join(pluralise(n, noun) for noun, n in counts.items() if n))
        self.show_details(new_map)
        if self._is_wanted:
            self.accept()

    def _show_state(self, new_map: NewMapResult | None, summary: str, error_text: str = "") -> None:
        self.new_map = new_map
        self.remarks.clear()
        self._summary.setText(summary)
        self._cause.setText(error_text)
        self._error.setVisible(bool(error_text))
        if self._view:
            # With both showing for a moment, the dialog would grow to hold them.
            shown, hidden = (self.picture, self._view) if error_text else (self._view, self.picture)
            hidden.hide()
            shown.show()
        self._progress.setVisible(not new_map and not error_text)
        self._button.setEnabled(not error_text)

    def accept(self) -> None:
        """Create the map now, or as soon as it is ready."""
        self._is_wanted = self.new_map is None
        if self.new_map and self._create(self.new_map.map) is not False:
            super().accept()
