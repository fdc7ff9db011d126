"""The base class of tools that drag a label, a site or the picture."""

from contextlib import suppress

from marchland.mapping.edits.result import Edit
from marchland.mapping.model import Map
from marchland.problems import EditError
from marchland.ui.canvas.tool import Pointer
from marchland.ui.documents.document import Document
from marchland.ui.editor.tools.edit_tool import EditTool


class DragTool(EditTool):
    """Drags something that the map itself draws, showing each step as a draft."""

    uses_crosshair = True
    name: str

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._is_dragging = False
        self._last_good: Edit | None = None
        document.changed.connect(self.cancel)

    def grab(self, pointer: Pointer) -> bool:
        """Remember what is under the pointer, and return whether there is anything to drag."""
        raise NotImplementedError

    def drag_edit(self, map_: Map, pointer: Pointer) -> Edit:
        """Return the edit that moves the grabbed thing to the pointer, or raise `EditError`."""
        raise NotImplementedError

    @property
    def is_busy(self) -> bool:
        return self._is_dragging

    def begin_drag(self, pointer: Pointer) -> None:
        self._is_dragging = self.grab(pointer)

    def drag(self, pointer: Pointer) -> None:
        """Preview the move. Where the thing cannot go, it stays at the last valid place."""
        if self._is_dragging:
            with suppress(EditError):
                self._last_good = self.drag_edit(self.document.map, pointer)
                self.document.show_draft(self._last_good)

    def end_drag(self, pointer: Pointer) -> None:
        if self._is_dragging:
            self.document.change_map(
                self.name, lambda map_: self._last_good or self.drag_edit(map_, pointer)
            )
        self.cancel()

    def cancel(self) -> None:
        if self._is_dragging:
            self._is_dragging, self._last_good = False, None
            self.document.show_draft(None)
