"""The tools by name at the left of the canvas, and the strip of the present tool's settings."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QCheckBox, QDoubleSpinBox, QFrame, QLayout, QPushButton, QWidget

from marchland.ui.canvas.widget import Canvas
from marchland.ui.editor.snapping import Snapper
from marchland.ui.editor.tools.edit_tool import EditTool
from marchland.ui.shell.command_binding import Commands
from marchland.ui.shell.key_names import shortcut_name
from marchland.ui.widgets.factories import button, column, framed, in_scroll_area, label, row
from marchland.ui.widgets.segmented_control import Segmented
from marchland.ui.widgets.style import icon

# Each entry is a button's text and its tools. Where it has several, the strip chooses among them.
ToolFamily = tuple[str, Mapping[str, str]]
GROUPS: dict[str, Sequence[ToolFamily]] = {
    "Shape": [
        ("Select", {"select": "Box", "lasso": "Lasso"}),
        ("Draw land", {"land": "Region", "island": "Island", "enclave": "Enclave", "lake": "Lake"}),
        ("Draw sea", {"sea": ""}),
        ("Paint provinces", {"provinces": ""}),
        ("Cut", {"cut": "With a line", "detach": "Detach an island"}),
        ("Fill a gap", {"gap": ""}),
        ("Redraw border", {"redraw": ""}),
        ("Edit points", {"vertex": ""}),
        ("Move", {"move": ""}),
        ("Picture", {"picture": ""}),
        ("Decorate", {"decorate": ""}),
    ],
    "Meaning": [
        ("Brush", {"brush": "Points", "zone": "Zone", "terrain": "Terrain", "kind": "Kind"}),
        ("Sites", {"sites": ""}),
        ("Links", {"links": ""}),
        ("Labels", {"labels": ""}),
    ],
    "Setup": [
        ("Homeland", {"homeland": ""}),
        ("Headquarters", {"headquarters": ""}),
        ("Owner", {"owner": ""}),
        ("Units", {"units": ""}),
    ],
}
_FAMILIES = [family for families in GROUPS.values() for family in families]
_MARGIN = 8


class Toolbox(QFrame):
    """The tool buttons that float at the left of the canvas."""

    def __init__(self, canvas: Canvas, commands: Commands) -> None:
        super().__init__(canvas)
        self.setObjectName("floating")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self._canvas = canvas
        self._buttons: list[tuple[QPushButton, Mapping[str, str]]] = []
        self._brush = "brush"
        parts = column(spacing=0)
        for heading, families in GROUPS.items():
            title = label(heading, "heading")
            title.setContentsMargins(8, 7, 0, 3)
            parts.addWidget(title)
            for text, tools in families:
                first = next(iter(tools))
                # The other buttons are named for their first tool, but “Brush” means the one last used.
                command = "brush.last" if first == "brush" else f"tool.{first}"
                widget = button(f" {text}", commands[command].trigger, "tool")
                widget.setIcon(icon(first))
                widget.setIconSize(QSize(18, 18))
                widget.setCheckable(True)
                widget.setToolTip(f"{text} ({shortcut_name(command)})")
                commands.watch_enabled(f"tool.{first}", widget.setEnabled)
                self._buttons.append((widget, tools))
                parts.addWidget(widget)
        self._list = framed(parts)
        self.setLayout(column(in_scroll_area(self._list), margin=4))
        self.hide()
        self._fit()
        canvas.resized.connect(self._fit)
        commands.bind("brush.last", lambda: commands[f"tool.{self._brush}"].trigger())

    def _fit(self) -> None:
        self._list.ensurePolished()
        wanted = self._list.sizeHint() + QSize(19, 10)
        self.setGeometry(
            _MARGIN, _MARGIN, wanted.width(), min(wanted.height(), self._canvas.height() - 56)
        )

    def show_tool(self, current: str) -> None:
        for widget, tools in self._buttons:
            widget.setChecked(current in tools)
            if current in tools and "brush" in tools:
                self._brush = current


class OptionStrip(QFrame):
    """The current tool's settings, above the map. It hides for a tool that has none."""

    def __init__(
        self, toolbox: Toolbox, commands: Commands, snapper: Snapper, tools: Mapping[str, EditTool]
    ) -> None:
        super().__init__(toolbox.parentWidget())
        self.setObjectName("floating")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self._toolbox, self._tools, self._snapper = toolbox, tools, snapper
        self._switches = [Segmented(tools) for _, tools in _FAMILIES if len(tools) > 1]
        for switch in self._switches:
            switch.chosen.connect(lambda tool: commands[f"tool.{tool}"].trigger())
        self.grid = QCheckBox("Grid")
        self.grid.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.grid.clicked.connect(commands["view.grid"].trigger)
        self.step = QDoubleSpinBox(
            minimum=0.1, maximum=100_000, decimals=1, value=snapper.step, singleStep=5
        )
        self.step.setAccessibleName("Grid step")
        self.step.setFixedWidth(76)
        self.step.valueChanged.connect(lambda step: snapper.set_grid(snapper.has_grid, step))
        self.real_borders = QCheckBox("Real borders")
        self.real_borders.setChecked(snapper.has_real_borders)
        self.real_borders.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.real_borders.setToolTip("Show real borders and rivers, snap to them and follow them")
        self.real_borders.toggled.connect(snapper.set_real_borders)
        self._grid_part = framed(row(4, self.real_borders, self.grid, self.step, 2))
        commands.watch_enabled("view.real_borders", self.real_borders.setVisible)
        self._parts: list[QWidget] = [
            *self._switches,
            *(t.options for t in tools.values() if t.options),
            self._grid_part,
        ]
        layout = row(*self._parts, margin=4)
        layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self.setLayout(layout)
        snapper.changed.connect(self._show_grid)
        self._show_grid()
        self.hide()

    def show_tool(self, name: str) -> None:
        tool = self._tools[name]
        shown: list[QWidget | None] = [tool.options, self._grid_part if tool.snaps else None]
        for switch in self._switches:
            switch.show_choice(name)
            shown.append(switch if name in switch.buttons else None)
        for part in self._parts:
            part.setVisible(part in shown)
        self.move(self._toolbox.geometry().right() + _MARGIN, _MARGIN)
        self.setVisible(any(shown))

    def _show_grid(self) -> None:
        self.grid.setChecked(self._snapper.has_grid)
        self.step.setVisible(self._snapper.has_grid)
