"""The tool with which a click on an imported area merges it, drops it, or makes it sea or land."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent

from marchland.text import pluralise
from marchland.ui.canvas.overlay import Overlay
from marchland.ui.canvas.tool import Pointer, Tool
from marchland.ui.canvas.widget import Canvas

CLICK_ACTIONS = {"merge": "Merge", "kind": "Sea or land", "drop": "Drop"}


class CorrectionTool(Tool):
    """Asks for the correction that `action` names. To merge, click two areas or drag across several."""

    # A `CorrectionKind` and the ids of the regions.
    corrected = Signal(str, list)
    cursor = Qt.CursorShape.PointingHandCursor

    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas)
        self._canvas = canvas
        self.action = "merge"
        self._pointer: Pointer | None = None
        self._marked: list[str] = []
        self._path: list[Pointer] = []
        self.drag_pans = False

    def choose_action(self, action: str) -> None:
        self.action = action
        self.cancel()

    def hover(self, pointer: Pointer | None) -> None:
        self._pointer = pointer
        self.changed.emit()

    def click(self, pointer: Pointer) -> None:
        if pointer.region is None or pointer.region in self._marked:
            self.cancel()
            return
        self._marked.append(pointer.region)
        if self.action != "merge" or len(self._marked) > 1:
            self._finish()
        self.changed.emit()

    def double_click(self, pointer: Pointer) -> None:
        """Do nothing more, or the second click would undo the first or drop what lay under it."""

    def begin_drag(self, pointer: Pointer) -> None:
        self.drag(pointer)

    def drag(self, pointer: Pointer) -> None:
        self._pointer = pointer
        self._path.append(pointer)
        if pointer.region and pointer.region not in self._marked:
            self._marked.append(pointer.region)
        self.changed.emit()

    def end_drag(self, pointer: Pointer) -> None:
        if self._path:
            self.drag(pointer)
            self._path = []
            if self.action != "merge" or len(self._marked) > 1:
                self._finish()

    def _finish(self) -> None:
        by_id = self._canvas.scene.map.by_id
        regions = [id_ for id_ in self._marked if id_ in by_id]
        self.cancel()
        if regions:
            other_kind = "land" if by_id[regions[0]].kind == "sea" else "sea"
            self.corrected.emit(other_kind if self.action == "kind" else self.action, regions)

    def key(self, event: QKeyEvent) -> bool:
        is_used = event.key() == Qt.Key.Key_Escape and bool(self._marked)
        if is_used:
            self.cancel()
        return is_used

    def cancel(self) -> None:
        self._marked, self._path = [], []
        self.changed.emit()

    def paint_over(self, overlay: Overlay) -> None:
        overlay.regions(self._marked, overlay.theme.accent, 0.4, 2)
        if self._pointer and self._pointer.region:
            overlay.regions([self._pointer.region], overlay.theme.accent, 0.18, 2)

    def paint_once(self, overlay: Overlay) -> None:
        map_ = overlay.scene.map
        if not self._pointer or not (region := map_.by_id.get(self._pointer.region or "")):
            return
        is_sea = region.kind == "sea"
        if self._path:
            hint = f"Let go to change {pluralise(len(self._marked), 'area')}"
        elif self.action == "kind":
            hint = f"Click to make it {'land' if is_sea else 'sea'}"
        elif self.action == "drop":
            hint = "Click to leave it out"
        elif self._marked and self._marked[0] in map_.by_id and region.id not in self._marked:
            hint = f"Click to merge it with {map_.title_of(self._marked[0])}"
        else:
            hint = "Click it and another, or drag across several, to merge them"
        facts = (
            f"{region.kind.capitalize()}, {pluralise(len(map_.neighbours[region.id]), 'neighbour')}"
        )
        overlay.callout(self._pointer.screen, region.title, [facts, hint])
