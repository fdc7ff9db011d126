"""The base class of tools that paint a value onto regions."""

import shapely
from PySide6.QtCore import Qt

from marchland.engine.scenario import Scenario
from marchland.mapping.model import Region
from marchland.problems import EditError
from marchland.ui.canvas.tool import Pointer
from marchland.ui.documents.document import Document
from marchland.ui.editor.tools.edit_tool import EditTool


class RegionBrush(EditTool):
    """Calls `apply` for each region clicked or dragged over, as one step of undo."""

    cursor = Qt.CursorShape.PointingHandCursor
    name: str

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._painted: set[str] = set()
        self._gesture = object()
        self._kind = ""
        self._last: Pointer | None = None

    def apply(
        self, scenario: Scenario, region: Region, pointer: Pointer, *, erases: bool
    ) -> Scenario:
        """Return the scenario with the region painted, or with `erases` (right click, Ctrl) cleared.

        Raise `EditError` to refuse: a click shows its message, and a drag skips the region.
        """
        raise NotImplementedError

    def click(self, pointer: Pointer) -> None:
        self._begin(pointer)
        self._touch(pointer, erases=pointer.control, explains=True)

    def right_click(self, pointer: Pointer) -> None:
        if pointer.region is None:
            self.open_menu(pointer)
            return
        self._begin(pointer)
        self._touch(pointer, erases=True, explains=True)

    def begin_drag(self, pointer: Pointer) -> None:
        self._begin(pointer)
        self.drag(pointer)

    def drag(self, pointer: Pointer) -> None:
        """Paint every region between this event and the last, since a quick drag skips some."""
        map_, last, self._last = self.document.map, self._last or pointer, pointer
        way = shapely.LineString([last.point, map_.nearest_repetition(pointer.point, last.point)])
        crossed = [
            map_.regions[index].id for index in map_.tree.query(way, predicate="crosses").tolist()
        ]
        for region in (*sorted(crossed), pointer.region):
            self._touch(pointer._replace(region=region), erases=pointer.control, explains=False)
        self.hover(pointer)

    def _begin(self, pointer: Pointer) -> None:
        self._painted, self._gesture, self._last = set(), object(), pointer
        self._kind = ""

    def _touch(self, pointer: Pointer, *, erases: bool, explains: bool) -> None:
        """A drag passes in silence over what it cannot paint."""
        if pointer.region is None or pointer.region in self._painted:
            return
        self._painted.add(pointer.region)
        region = self.document.map.by_id[pointer.region]
        # A stroke over land that grazes a bay does not mean the sea.
        self._kind = self._kind or region.kind
        if region.kind != self._kind:
            return

        def make(scenario: Scenario) -> Scenario:
            try:
                return self.apply(scenario, region, pointer, erases=erases)
            except EditError:
                if explains:
                    raise
                return scenario

        self.document.change(self.name, make, self._gesture)
