"""The tools that turn a gap or an island into a region with one click."""

from PySide6.QtCore import Qt

from marchland.geometry.shapes import Shape, polygons_of
from marchland.mapping.edits import reshape
from marchland.mapping.model import Kind
from marchland.ui.canvas.overlay import Overlay
from marchland.ui.canvas.tool import Pointer
from marchland.ui.documents.document import Document
from marchland.ui.editor.tools.edit_tool import EditTool
from marchland.ui.widgets.segmented_control import Segmented


class _PartTool(EditTool):
    """Lights the part under the pointer that a click would make a region."""

    uses_crosshair = True
    cursor = Qt.CursorShape.PointingHandCursor
    drag_pans = True

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._part: Shape | None = None
        document.changed.connect(lambda: self.hover(None))

    def part_at(self, pointer: Pointer) -> Shape | None:
        """Return the shape that a click here would make a region, if any."""
        raise NotImplementedError

    def hover(self, pointer: Pointer | None) -> None:
        if not (pointer and self._part and self._part.contains(pointer.as_shape)):
            self._part = self.part_at(pointer) if pointer else None
        super().hover(pointer)

    def paint_under(self, overlay: Overlay) -> None:
        super().paint_under(overlay)
        if self._part:
            overlay.shape(self._part, overlay.theme.target, 0.35, 2)


class GapTool(_PartTool):
    """Makes a region of an enclosed gap."""

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._kind: Kind = "land"
        self.options = self._kinds = Segmented(
            {"land": "As land", "sea": "As sea", "impassable": "Impassable"}
        )
        self._kinds.chosen.connect(self._choose)
        self._choose("land")

    def _choose(self, kind: Kind) -> None:
        self._kind = kind
        self._kinds.show_choice(kind)

    def hint(self) -> str:
        return "Click a gap that regions enclose to make it a region"

    def part_at(self, pointer: Pointer) -> Shape | None:
        return None if pointer.region else reshape.gap_at(self.document.map, pointer.point)

    def click(self, pointer: Pointer) -> None:
        self.document.change_map(
            "Fill gap", lambda map_: reshape.fill_gap(map_, pointer.point, self._kind)
        )


class DetachTool(_PartTool):
    """Makes a region of one part of another."""

    def hint(self) -> str:
        return "Click an island to make it a region of its own"

    def part_at(self, pointer: Pointer) -> Shape | None:
        region = self.document.map.region_at(pointer.point)
        parts = polygons_of(region.shape) if region else []
        return next(
            (part for part in parts if len(parts) > 1 and part.intersects(pointer.as_shape)), None
        )

    def click(self, pointer: Pointer) -> None:
        self.document.change_map(
            "Detach island", lambda map_: reshape.detach_part(map_, pointer.point)
        )
