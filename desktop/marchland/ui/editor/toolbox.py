from collections.abc import Sequence

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QFrame, QPushButton, QWidget

from marchland.ui.commands import Commands
from marchland.ui.style import icon
from marchland.ui.widgets.basic import button, column, label


class Toolbox(QFrame):
    """The tools by name and icon, floating at the left of the canvas."""

    def __init__(
        self, canvas: QWidget, commands: Commands, groups: dict[str, Sequence[str]]
    ) -> None:
        super().__init__(canvas)
        self.setObjectName("floating")
        self.buttons: dict[str, QPushButton] = {}
        parts = column(spacing=1, margin=4)
        for heading, tools in groups.items():
            title = label(heading, "heading")
            title.setContentsMargins(8, 6, 0, 2)
            parts.addWidget(title)
            for tool in tools:
                action = commands[f"tool.{tool}"]
                widget = self.buttons[tool] = button(f" {action.text()}", action.trigger, "tool")
                widget.setIcon(icon(tool))
                widget.setIconSize(QSize(18, 18))
                widget.setCheckable(True)
                widget.setToolTip(f"{action.text()} ({action.shortcut().toString()})")
                parts.addWidget(widget)
        self.setLayout(parts)
        self.adjustSize()
        self.move(8, 8)
        self.hide()

    def show_tool(self, current: str) -> None:
        for tool, widget in self.buttons.items():
            widget.setChecked(tool == current)
