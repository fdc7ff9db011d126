from msgspec.structs import replace
from PySide6.QtWidgets import QFrame, QLayout

from marchland.files.formats import position_of
from marchland.render.colouring import OWNER, colouring, colourings_for
from marchland.render.livery import Livery, liveries_of
from marchland.render.looks import TINT_STRENGTH
from marchland.render.scene import Scene
from marchland.render.theme import mixed
from marchland.ui.document import Document
from marchland.ui.editor.brush import Brush
from marchland.ui.stage import Stage
from marchland.ui.style import theme
from marchland.ui.widgets.basic import Combo, column, framed, label, refill, row
from marchland.ui.widgets.elided import ElidedLabel
from marchland.ui.widgets.emblems import emblem_label

_LONGEST_LEGEND = 9


class Appearance(QFrame):
    """Puts the document on the canvas, coloured as chosen here, and shows the legend in a corner."""

    def __init__(self, stage: Stage, document: Document, brush: Brush) -> None:
        super().__init__(stage.canvas)
        self.setObjectName("floating")
        self._stage, self._document, self._brush = stage, document, brush
        self.choice = Combo()
        self.choice.setAccessibleName("Colour by")
        self.choice.setFixedWidth(96)
        self.choice.activated.connect(lambda: self.colour_by(self.choice.currentData()))
        self._key = OWNER
        self._legend: list[tuple[str, Livery]] = []
        self._entries = column(spacing=1)
        parts = column(
            self._entries, row(4, label("Colour by", "muted"), self.choice), spacing=4, margin=4
        )
        parts.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self.setLayout(parts)
        self.hide()
        for signal in (document.changed, document.draft_changed, brush.changed):
            signal.connect(self.refresh)
        stage.canvas.resized.connect(self._keep_in_corner)
        stage.commands.bind("view.graph", self.refresh)
        for key in colourings_for(document.map):
            stage.commands.bind(f"colour.{key}", lambda key=key: self.colour_by(key))  # type: ignore[misc]

    def colour_by(self, key: str) -> None:
        self._key = key
        self.refresh()

    def refresh(self) -> None:
        if self.isHidden():
            return
        scenario = self._document.draft or self._document.scenario
        ways = colourings_for(scenario.map)
        key = self._key = self._key if self._key in ways else OWNER
        self.choice.offer(ways.items())
        self.choice.choose(key)
        zone, position = self._brush.zone, position_of(scenario)
        tints, legend = colouring(scenario, key, zone.id if zone else "")
        liveries = liveries_of(scenario.players)
        self._stage.canvas.show_scene(
            Scene(
                scenario.map,
                theme(),
                position if key == OWNER else replace(position, owners={}),
                liveries,
                tints,
                shows_background=True,
                shows_graph=self._stage.commands["view.graph"].isChecked(),
            )
        )
        marks = (
            liveries.values()
            if key == OWNER
            else [
                Livery(mixed(theme().land, colour, TINT_STRENGTH).name(), 0) for _, colour in legend
            ]
        )
        self._show_legend([(text, mark) for (text, _), mark in zip(legend, marks, strict=True)])

    def _show_legend(self, legend: list[tuple[str, Livery]]) -> None:
        if legend != self._legend:
            self._legend = legend
            lines = [
                framed(row(emblem_label(mark), ElidedLabel(text)))
                for text, mark in legend[:_LONGEST_LEGEND]
            ]
            more = len(legend) - len(lines)
            refill(
                self._entries, [*lines, *([label(f" and {more} more", "muted")] if more else [])]
            )
        self._keep_in_corner()

    def _keep_in_corner(self) -> None:
        canvas = self._stage.canvas
        self.adjustSize()
        self.move(canvas.width() - self.width() - 8, canvas.height() - self.height() - 8)

    def resizeEvent(self, event: object) -> None:
        self._keep_in_corner()
