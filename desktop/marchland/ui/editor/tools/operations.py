"""Edits that take a few settings. The map shows the outcome until it is applied or cancelled."""

from collections.abc import Callable
from itertools import cycle

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QCheckBox, QWidget

from marchland.mapping.edits import Edit, merge_regions
from marchland.mapping.model import Map
from marchland.mapping.palette import COLOURS
from marchland.mapping.seas import fill_seas
from marchland.mapping.splitting import split_evenly
from marchland.problems import EditError
from marchland.ui.canvas.overlay import Overlay
from marchland.ui.canvas.tool import Pointer
from marchland.ui.document import Document
from marchland.ui.editor.tools.base import EditTool
from marchland.ui.keys import ENTER, ESC
from marchland.ui.widgets.basic import button, framed, label, row
from marchland.ui.widgets.inputs import Spin, slider

_DELAY_MS = 120


class _Operation(EditTool):
    drag_pans = is_for_one_job = True
    name: str

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.seed = 0
        self.outcome: Edit | None = None
        self._objection = ""
        self._is_in_use = False
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._timer.timeout.connect(self._work_out)
        self.apply = button("Apply  ↵", self._apply, "primary")
        document.selection_changed.connect(self.reconsider)

    def edit(self, map_: Map) -> Edit:
        raise NotImplementedError

    def summary(self, outcome: Edit) -> str:
        raise NotImplementedError

    def offer(self, *controls: QWidget) -> None:
        cancel = button("Cancel", self.finished.emit)
        self.options = framed(
            row(6, label(self.name, "strong"), 4, *controls, 4, cancel, self.apply)
        )
        self.options.installEventFilter(self)

    def count_field(self, least: int, most: int, value: int, name: str) -> Spin:
        field = Spin(least, most)
        field.setValue(value)
        field.setAccessibleName(name)
        field.valueChanged.connect(self.reconsider)
        return field

    def reshuffle(self) -> None:
        self.seed += 1
        self.reconsider()

    def begin(self) -> None:
        self._is_in_use = True
        self._work_out()
        if self.options and (count := self.options.findChild(Spin)):
            count.setFocus()
            count.selectAll()

    def reconsider(self) -> None:
        if self._is_in_use:
            self._timer.start()

    def _work_out(self) -> None:
        self._timer.stop()
        QApplication.setOverrideCursor(Qt.CursorShape.BusyCursor)
        try:
            self.outcome, self._objection = self.edit(self.document.map), ""
        except EditError as error:
            self.outcome, self._objection = None, str(error)
        finally:
            QApplication.restoreOverrideCursor()
        self.apply.setEnabled(self.outcome is not None)
        self.document.show_draft(self.outcome)
        self.changed.emit()

    def _apply(self) -> None:
        if self._timer.isActive():
            self._work_out()
        if outcome := self.outcome:
            self.document.change_map(self.name, lambda _: outcome)
            self.finished.emit()

    @property
    def is_busy(self) -> bool:
        return self._is_in_use

    def take_back(self) -> None:
        self.finished.emit()

    def cancel(self) -> None:
        self._is_in_use, self.outcome = False, None
        self._timer.stop()
        self.document.show_draft(None)

    def hint(self) -> str:
        return (
            f"{self.summary(self.outcome)}. {ENTER} applies, {ESC} cancels"
            if self.outcome
            else self._objection
        )

    def click(self, pointer: Pointer) -> None:
        # The region under the pointer may be one that only the preview has.
        region = self.document.map.region_at(pointer.point)
        self.pick(pointer._replace(region=region.id if region else None))

    def key(self, event: QKeyEvent) -> bool:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._apply()
        elif event.key() == Qt.Key.Key_Escape:
            self.finished.emit()
        else:
            return False
        return True

    def eventFilter(self, watched: object, event: object) -> bool:
        """Enter and Esc work from the settings too."""
        return (
            isinstance(event, QKeyEvent) and event.type() == event.Type.KeyPress and self.key(event)
        )

    def paint_under(self, overlay: Overlay) -> None:
        for region, colour in zip(
            self.outcome.made if self.outcome else (), cycle(COLOURS.values())
        ):
            overlay.regions([region], colour, 0.2, 1.2)


class SplitTool(_Operation):
    name = "Split evenly"

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.count = self.count_field(2, 200, 4, "Pieces")
        self.natural = QCheckBox("Natural borders")
        self.natural.setChecked(True)
        self.natural.toggled.connect(self.reconsider)
        self.offer(self.count, label("pieces"), self.natural, button("Try another", self.reshuffle))

    def edit(self, map_: Map) -> Edit:
        """Several regions, such as a country's, are merged and then split anew."""
        selection = self.document.selection
        if not selection:
            raise EditError("Click the region to split")
        merged = (
            merge_regions(map_, selection) if len(selection) > 1 else Edit(map_, made=selection)
        )
        split = split_evenly(
            merged.map,
            merged.made[0],
            self.count.value(),
            natural=self.natural.isChecked(),
            seed=self.seed,
        )
        return split._replace(
            successors={**dict.fromkeys(selection, split.made), **split.successors}
        )

    def summary(self, outcome: Edit) -> str:
        areas = [outcome.map.by_id[region].shape.area for region in outcome.made]
        mean = sum(areas) / len(areas)
        spread = max(abs(area / mean - 1) for area in areas)
        return f"{len(areas)} pieces, within {max(spread, 0.01):.0%} of their mean area, sharing its points"


class SeasTool(_Operation):
    name = "Fill the seas"

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.count = self.count_field(1, 200, 8, "Sea zones")
        self.offer(
            label("about"), self.count, label("zones"), button("Try another", self.reshuffle)
        )

    def edit(self, map_: Map) -> Edit:
        return fill_seas(map_, self.count.value(), seed=self.seed)

    def summary(self, outcome: Edit) -> str:
        return f"New sea zones: {len(outcome.map.regions) - len(self.document.map.regions)}"


class BordersTool(_Operation):
    """Simplifies, smooths or roughens the borders of the selection, or with none of the whole map."""

    def __init__(
        self, document: Document, name: str, finish: Callable[[Map, list[str], float], Edit]
    ) -> None:
        super().__init__(document)
        self.name, self._finish = name, finish
        self.strength = slider("Strength", 1, 20)
        self.strength.setValue(10)
        self.strength.valueChanged.connect(self.reconsider)
        self.offer(label("a little", "muted"), self.strength, label("a lot", "muted"))

    def edit(self, map_: Map) -> Edit:
        regions = list(self.document.selection) or [r.id for r in map_.regions if r.kind == "land"]
        return self._finish(
            map_, regions, self.strength.value() / self.strength.maximum()
        )._replace(made=())

    def summary(self, outcome: Edit) -> str:
        return (
            "The borders of the selection"
            if self.document.selection
            else "All land borders and coasts, as nothing is selected"
        )

    def paint_under(self, overlay: Overlay) -> None:
        self.paint_selection(overlay)
