"""Split evenly, Fill the seas and the border filters: edits with settings and a live preview."""

from collections.abc import Callable
from functools import partial
from itertools import cycle

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCheckBox, QWidget

from marchland.mapping.edits.even_split import split_evenly
from marchland.mapping.edits.region_edits import merge_regions
from marchland.mapping.edits.result import Edit
from marchland.mapping.edits.sea_zones import fill_seas
from marchland.mapping.model import Map
from marchland.mapping.palette import COLOURS
from marchland.problems import EditError
from marchland.render.layers.base_layer import precompute
from marchland.ui.canvas.overlay import Overlay
from marchland.ui.canvas.tool import Pointer
from marchland.ui.documents.document import Document
from marchland.ui.editor.tools.edit_tool import EditTool
from marchland.ui.progress_dialog import TaskProgressBar, wait_with_progress
from marchland.ui.shell.key_names import ENTER, ESC
from marchland.ui.tasks import Task
from marchland.ui.widgets.factories import button, framed, label, row
from marchland.ui.widgets.inputs import Spin, slider

_DELAY_MS = 120
# A preview that is ready within this many seconds shows no progress.
_QUICK_SECONDS = 0.05


def _ready_to_draw(edit_function: Callable[[Map], Edit], map_: Map) -> Edit:
    edit = edit_function(map_)
    precompute(edit.map)
    return edit


class Operation(EditTool):
    """A one-shot tool that previews its edit until it is applied or cancelled."""

    drag_pans = is_one_shot = True
    name: str

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.seed = 0
        self.outcome: Edit | None = None
        self._error = ""
        self._is_in_use = False
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._timer.timeout.connect(self._start_preview)
        self._task = Task(self)
        self._task.succeeded.connect(self._show_outcome)
        self._task.failed.connect(partial(self._show_outcome, None))
        self._progress = TaskProgressBar(self._task)
        self._progress.setFixedWidth(60)
        self._progress.hide()
        self._task.stopped.connect(self._progress.hide)
        self.apply = button("Apply  ↵", self._apply, "primary")
        document.selection_changed.connect(self.schedule_preview)

    def edit_function(self) -> Callable[[Map], Edit]:
        """Return the function that makes the edit with the present settings. It runs in a thread."""
        raise NotImplementedError

    def summary(self, outcome: Edit) -> str:
        """Return a phrase for the top bar that describes the previewed edit."""
        raise NotImplementedError

    def set_controls(self, *controls: QWidget) -> None:
        cancel = button("Cancel", self.finished.emit)
        self.options = framed(
            row(6, label(self.name, "strong"), 4, *controls, 4, cancel, self.apply, self._progress)
        )
        self.options.installEventFilter(self)

    def count_field(self, least: int, most: int, value: int, name: str) -> Spin:
        field = Spin(least, most)
        field.setValue(value)
        field.setAccessibleName(name)
        field.valueChanged.connect(self.schedule_preview)
        return field

    def reshuffle(self) -> None:
        self.seed += 1
        self.schedule_preview()

    def activate(self) -> None:
        self._is_in_use = True
        self._start_preview()
        if self.options and (count := self.options.findChild(Spin)):
            count.setFocus()
            count.selectAll()

    def schedule_preview(self) -> None:
        if self._is_in_use:
            self._task.cancel()
            self._timer.start()

    def _start_preview(self) -> None:
        self._timer.stop()
        self._task.restart(_ready_to_draw, self.edit_function(), self.document.map)
        if not self._task.wait(_QUICK_SECONDS):
            self._progress.show()
            self.apply.setEnabled(True)
            self.changed.emit()

    def _show_outcome(self, outcome: Edit | None, error_text: str = "") -> None:
        self.outcome, self._error = outcome, error_text
        self.apply.setEnabled(outcome is not None)
        self.document.show_draft(outcome)
        self.changed.emit()

    def _apply(self) -> None:
        if self._timer.isActive():
            self._start_preview()
        if not wait_with_progress(self.name, self._task):
            self.finished.emit()
        elif outcome := self.outcome:
            self.document.change_map(self.name, lambda _: outcome)
            self.finished.emit()

    @property
    def is_busy(self) -> bool:
        return self._is_in_use

    def undo_step(self) -> None:
        self.finished.emit()

    def cancel(self) -> None:
        self._is_in_use, self.outcome = False, None
        self._timer.stop()
        self._task.cancel()
        self.document.show_draft(None)

    def hint(self) -> str:
        if self._task.is_running:
            return f"Working… {ESC} cancels"
        return (
            f"{self.summary(self.outcome)}. {ENTER} applies, {ESC} cancels"
            if self.outcome
            else self._error
        )

    def click(self, pointer: Pointer) -> None:
        # The region under the pointer may be one that only the preview has.
        region = self.document.map.region_at(pointer.point)
        self.select_at(pointer._replace(region=region.id if region else None))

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


class SplitTool(Operation):
    """Splits the selection into pieces of equal area."""

    name = "Split evenly"

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.count = self.count_field(2, 200, 4, "Pieces")
        self.natural = QCheckBox("Natural borders")
        self.natural.setChecked(True)
        self.natural.toggled.connect(self.schedule_preview)
        self.set_controls(
            self.count, label("pieces"), self.natural, button("Try another", self.reshuffle)
        )

    def edit_function(self) -> Callable[[Map], Edit]:
        """Several regions, such as a country's, are merged and then split anew."""
        selection, count = self.document.selection, self.count.value()
        natural, seed = self.natural.isChecked(), self.seed

        def edit(map_: Map) -> Edit:
            if not selection:
                raise EditError("Click the region to split")
            merged = (
                merge_regions(map_, selection) if len(selection) > 1 else Edit(map_, made=selection)
            )
            split = split_evenly(merged.map, merged.made[0], count, natural=natural, seed=seed)
            return split._replace(
                successors={**dict.fromkeys(selection, split.made), **split.successors}
            )

        return edit

    def summary(self, outcome: Edit) -> str:
        areas = [outcome.map.by_id[region].shape.area for region in outcome.made]
        mean = sum(areas) / len(areas)
        spread = max(abs(area / mean - 1) for area in areas)
        return f"{len(areas)} pieces, within {max(spread, 0.01):.0%} of their mean area, sharing its points"


class SeasTool(Operation):
    """Fills the uncovered area with sea zones."""

    name = "Fill the seas"

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.count = self.count_field(1, 200, 8, "Sea zones")
        self.set_controls(
            label("about"), self.count, label("zones"), button("Try another", self.reshuffle)
        )

    def edit_function(self) -> Callable[[Map], Edit]:
        count, seed = self.count.value(), self.seed
        return lambda map_: fill_seas(map_, count, seed=seed)

    def summary(self, outcome: Edit) -> str:
        return f"New sea zones: {len(outcome.map.regions) - len(self.document.map.regions)}"


class BordersTool(Operation):
    """Simplifies, smooths or roughens the borders of the selection, or with none of the whole map."""

    def __init__(
        self, document: Document, name: str, finish: Callable[[Map, list[str], float], Edit]
    ) -> None:
        super().__init__(document)
        self.name, self._finish = name, finish
        self.strength = slider("Strength", 1, 20)
        self.strength.setValue(10)
        self.strength.valueChanged.connect(self.schedule_preview)
        self.set_controls(label("a little", "muted"), self.strength, label("a lot", "muted"))

    def edit_function(self) -> Callable[[Map], Edit]:
        land = (region.id for region in self.document.map.regions if region.kind == "land")
        regions = list(self.document.selection or land)
        strength = self.strength.value() / self.strength.maximum()
        return lambda map_: self._finish(map_, regions, strength)._replace(made=())

    def summary(self, outcome: Edit) -> str:
        return (
            "The borders of the selection"
            if self.document.selection
            else "All land borders and coasts, as nothing is selected"
        )

    def paint_under(self, overlay: Overlay) -> None:
        self.paint_selection(overlay)
