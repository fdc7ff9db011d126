"""The tool that redraws part of a border."""

from marchland.geometry.shapes import Point
from marchland.mapping.edits.reshape import redraw_border
from marchland.mapping.edits.result import Edit
from marchland.mapping.model import Map
from marchland.ui.canvas.overlay import Overlay
from marchland.ui.editor.tools.stroke_tool import StrokeTool
from marchland.ui.shell.key_names import BACKSPACE, ENTER, ESC


class RedrawTool(StrokeTool):
    """Replaces a stretch of border or coast with a stroke."""

    name = "Redraw border"
    closes = False

    def edit(self, map_: Map, points: list[Point]) -> Edit:
        return redraw_border(map_, points)

    def hint(self) -> str:
        if self.points:
            return (
                f"End on the same border and press {ENTER}. "
                f"{BACKSPACE} takes a point back, {ESC} cancels"
            )
        return "Draw a new course that leaves a border or coast and comes back to it"

    def paint_under(self, overlay: Overlay) -> None:
        if self.preview:
            overlay.reshaped(self.preview.map)
