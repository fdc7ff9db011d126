"""The dialog that generates a grid or a random continent."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from marchland.mapping import generators
from marchland.mapping.model import Map
from marchland.ui.start.new_map_dialog import NewMapDialog
from marchland.ui.start.new_map_worker import generate_with_preview
from marchland.ui.widgets.factories import STRETCH, button, column, label, row
from marchland.ui.widgets.inputs import Spin


class MapGenerator(NamedTuple):
    """A map generator. `fields` has the least, default and greatest of each argument, by label."""

    title: str
    make: Callable[..., Map]
    fields: Mapping[str, tuple[int, int, int]]


GENERATORS = {
    "continent": MapGenerator(
        "Random continent",
        generators.random_continent,
        {"Land regions": (4, 30, 300), "Seed": (0, 1, 999_999)},
    ),
    "hexes": MapGenerator(
        "Hex grid", generators.hex_grid, {"Columns": (1, 10, 60), "Rows": (1, 8, 60)}
    ),
    "squares": MapGenerator(
        "Square grid",
        generators.square_grid,
        {"Columns": (1, 10, 60), "Rows": (1, 8, 60)},
    ),
}


class GeneratorDialog(NewMapDialog):
    """A spin box for each of a generator's arguments."""

    def __init__(
        self, parent: QWidget, generator: MapGenerator, create: Callable[[Map], object]
    ) -> None:
        super().__init__(parent, generator.title, create)
        self._generator = generator
        self.fields: dict[str, Spin] = {}
        settings = column()
        for name, (least, usual, most) in generator.fields.items():
            field = self.fields[name] = Spin(least, most)
            field.setValue(usual)
            field.setFixedWidth(120)
            field.setAccessibleName(name)
            field.valueChanged.connect(self.schedule_preview)
            settings.addLayout(row(label(name), STRETCH, field))
        if seed := self.fields.get("Seed"):
            settings.addWidget(button("Try another", seed.stepUp))
        settings.addStretch()
        self.start(settings)

    def start_task(self) -> None:
        self.task.restart(
            generate_with_preview,
            self._generator.make,
            *(field.value() for field in self.fields.values()),
        )
