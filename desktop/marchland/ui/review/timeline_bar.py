"""The timeline slider and its playback buttons."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QFrame, QSlider, QToolButton

from marchland.ui.shell.command_binding import Commands
from marchland.ui.shell.key_names import shortcut_name
from marchland.ui.widgets.factories import icon_button, number_label, row
from marchland.ui.widgets.jump_slider import JumpSlider
from marchland.ui.widgets.style import icon


class TimelineBar(QFrame):
    """The strip under the map that moves through a game."""

    def __init__(self, commands: Commands) -> None:
        super().__init__()
        self.setObjectName("transport")

        def key(name: str, text: str) -> QToolButton:
            id_ = f"review.{name.replace('-', '_')}"
            return icon_button(name, f"{text} ({shortcut_name(id_)})", commands[id_].trigger)

        self._run = key("run", "Watch or pause")
        self.slider: QSlider = JumpSlider(Qt.Orientation.Horizontal)
        self.slider.setAccessibleName("Timeline")
        self.slider.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._place = number_label("", 130, "muted")
        parts = row(
            key("round-back", "One round back"),
            key("step-back", "One step back"),
            self._run,
            key("step-on", "One step on"),
            key("round-on", "One round on"),
            10,
            self.slider,
            self._place,
            spacing=0,
        )
        parts.setContentsMargins(8, 3, 12, 3)
        self.setLayout(parts)

    def show_place(self, step: int, last: int) -> None:
        with QSignalBlocker(self.slider):
            self.slider.setRange(0, last)
            self.slider.setPageStep(max(1, last // 20))
            self.slider.setValue(step)
        self._place.setText(f"Step {step:,} of {last:,}")

    def show_running(self, is_running: bool) -> None:
        self._run.setIcon(icon("pause" if is_running else "run"))
