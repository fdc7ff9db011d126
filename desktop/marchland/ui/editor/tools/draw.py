from marchland.geometry.shapes import Point
from marchland.mapping.edits import Edit, draw_region
from marchland.mapping.model import Kind, Map
from marchland.ui.canvas.overlay import Overlay
from marchland.ui.document import Document
from marchland.ui.editor.tools.stroke import StrokeTool


class DrawTool(StrokeTool):
    """Draws a region of one kind, showing what is left after clipping and whom it will border."""

    closes = True

    def __init__(self, document: Document, kind: Kind) -> None:
        super().__init__(document)
        self._kind = kind
        self.name = f"Draw {kind}"

    def edit(self, map_: Map, points: list[Point]) -> Edit:
        return draw_region(map_, points, self._kind)

    def hint(self) -> str:
        if self.points:
            return (
                "Finish on the first point or with Enter. Backspace takes a point back, Esc cancels"
            )
        if not self.document.map.regions:
            return "Drag to draw your first region freehand, or click its corners one by one"
        naming = (
            "Enter names it, digits set its points. " if len(self.document.selection) == 1 else ""
        )
        return f"{naming}Drag or click out the next outline; overlap a neighbour and it is clipped to fit"

    def paint_under(self, overlay: Overlay) -> None:
        if not self.points:
            super().paint_under(overlay)
        elif self.preview:
            drawn = self.preview.map.by_id[self.preview.made[0]]
            overlay.neighbour_lines(drawn.anchor.point, self.preview.map.neighbours[drawn.id])
            overlay.shape(
                drawn.shape, overlay.theme.sea if self._kind == "sea" else overlay.theme.land, 0.85
            )
            overlay.shape(drawn.shape, overlay.theme.accent, 0.1, 2)
