"""The tool that moves a region's label."""

from marchland.geometry.shapes import Point
from marchland.mapping.edits.result import Edit
from marchland.mapping.edits.sites_and_links import place_label
from marchland.mapping.model import Map
from marchland.ui.canvas.overlay import Overlay
from marchland.ui.canvas.tool import Pointer
from marchland.ui.editor.tools.drag_tool import DragTool

_GRAB_PIXELS = 40


class LabelsTool(DragTool):
    """Drags a label within its region. A right click restores automatic placement."""

    name = "Move label"
    _region = ""
    _offset: Point = (0, 0)

    def hint(self) -> str:
        return "Drag a label within its region. Right-click lets it place itself again"

    def grab(self, pointer: Pointer) -> bool:
        """A label that is grabbed from far away jumps to the pointer."""
        if pointer.region:
            x, y = self.document.map.by_id[pointer.region].anchor.point
            dx, dy = x - pointer.point[0], y - pointer.point[1]
            is_near = max(abs(dx), abs(dy)) <= _GRAB_PIXELS * pointer.pixel
            self._region, self._offset = pointer.region, (dx, dy) if is_near else (0, 0)
        return pointer.region is not None

    def drag_edit(self, map_: Map, pointer: Pointer) -> Edit:
        return place_label(
            map_,
            self._region,
            (pointer.point[0] + self._offset[0], pointer.point[1] + self._offset[1]),
        )

    def right_click(self, pointer: Pointer) -> None:
        if (region := pointer.region) and self.document.map.by_id[region].label:
            self.document.change_map("Free label", lambda map_: place_label(map_, region, None))
        else:
            super().right_click(pointer)

    def paint_under(self, overlay: Overlay) -> None:
        overlay.regions(
            [self._region] if self.is_busy else self.hovered, overlay.theme.accent, 0.08, 1.5
        )
