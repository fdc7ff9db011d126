"""The tool that cuts regions with a line."""

from itertools import cycle

from marchland.geometry.shapes import Point
from marchland.mapping.edits.region_edits import cut_regions
from marchland.mapping.edits.result import Edit
from marchland.mapping.model import Map
from marchland.problems import EditError
from marchland.ui.canvas.overlay import Overlay
from marchland.ui.editor.tools.stroke_tool import StrokeTool
from marchland.ui.shell.key_names import BACKSPACE, ENTER, ESC


class CutTool(StrokeTool):
    """Cuts what the line crosses. A line that crosses land leaves the seas around it whole."""

    name = "Cut"
    closes = False

    def edit(self, map_: Map, points: list[Point]) -> Edit:
        try:
            return cut_regions(map_, points, [r.id for r in map_.regions if r.kind == "land"])
        except EditError:
            return cut_regions(map_, points)

    def hint(self) -> str:
        if self.points:
            return (
                f"End beyond the far border and press {ENTER}. "
                f"{BACKSPACE} takes a point back, {ESC} cancels"
            )
        return "Drag a line right across a region, or click along it, from outside to outside"

    def paint_under(self, overlay: Overlay) -> None:
        if not self.points:
            self.paint_selection(overlay)
        elif self.preview:
            colours = cycle([overlay.theme.accent, overlay.theme.target, overlay.theme.success])
            for piece in self.preview.made:
                overlay.shape(self.preview.map.by_id[piece].shape, next(colours), 0.3, 1.5)
