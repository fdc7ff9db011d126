"""New maps from a few numbers, with a preview."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QDialog, QLabel, QWidget

from marchland.mapping import generators
from marchland.mapping.model import Map
from marchland.problems import EditError
from marchland.render.picture import thumbnail_of
from marchland.ui.widgets.basic import STRETCH, Spin, button, column, label, row

_PREVIEW = (620, 420)


class Generator(NamedTuple):
    """`fields` gives the least, usual and greatest value of each argument of `make`, by its label."""

    title: str
    caption: str
    make: Callable[..., Map]
    fields: Mapping[str, tuple[int, int, int]]


GENERATORS = {
    "continent": Generator(
        "Random continent",
        "With seas, names and points",
        generators.random_continent,
        {"Land regions": (4, 30, 300), "Seed": (0, 1, 999_999)},
    ),
    "hexes": Generator(
        "Hex grid", "Of any size", generators.hex_grid, {"Columns": (1, 10, 60), "Rows": (1, 8, 60)}
    ),
    "squares": Generator(
        "Square grid",
        "Of any size",
        generators.square_grid,
        {"Columns": (1, 10, 60), "Rows": (1, 8, 60)},
    ),
}


class GeneratorDialog(QDialog):
    def __init__(
        self, parent: QWidget, generator: Generator, create: Callable[[Map], object]
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(generator.title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._generator, self._create = generator, create
        self._map: Map | None = None
        self._timer = QTimer(self, singleShot=True, interval=200)
        self._timer.timeout.connect(self._make)
        self._picture = QLabel()
        self._picture.setTextFormat(Qt.TextFormat.PlainText)
        self._picture.setFixedSize(*_PREVIEW)
        self._picture.setScaledContents(True)
        self.fields: dict[str, Spin] = {}
        settings = row(spacing=8)
        for name, (least, usual, most) in generator.fields.items():
            field = self.fields[name] = Spin(least, most)
            field.setValue(usual)
            field.setAccessibleName(name)
            field.valueChanged.connect(lambda: self._timer.start())
            settings.addLayout(row(label(name), field, 6))
        if seed := self.fields.get("Seed"):
            settings.addWidget(button("Try another", seed.stepUp))
        settings.addStretch()
        create_button = button("Create", self.accept, "primary")
        create_button.setDefault(True)
        buttons = row(STRETCH, button("Cancel", self.reject), create_button)
        self.setLayout(
            column(
                label(generator.title, "title"),
                settings,
                self._picture,
                buttons,
                spacing=12,
                margin=18,
            )
        )
        self._timer.start(0)
        self._timer.setInterval(200)
        self.open()

    def _make(self) -> None:
        self._timer.stop()
        try:
            self._map = self._generator.make(*(field.value() for field in self.fields.values()))
        except EditError as error:
            self._map = None
            self._picture.setText(str(error))
        else:
            self._picture.setPixmap(
                QPixmap.fromImage(
                    thumbnail_of(self._map, 2 * _PREVIEW[0], 2 * _PREVIEW[1], crops=False)
                )
            )

    def accept(self) -> None:
        if self._timer.isActive():
            self._make()
        if self._map:
            super().accept()
            self._create(self._map)
