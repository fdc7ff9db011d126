"""The tools that draw a closed outline."""

import shapely

from marchland.geometry.shapes import Point
from marchland.mapping.edits import reshape
from marchland.mapping.edits.region_edits import draw_region
from marchland.mapping.edits.result import Edit
from marchland.mapping.model import Map
from marchland.problems import EditError
from marchland.ui.canvas.overlay import Overlay
from marchland.ui.editor.tools.stroke_tool import StrokeTool
from marchland.ui.shell.key_names import BACKSPACE, ENTER, ESC


class _OutlineTool(StrokeTool):
    """Shows what is left of the outline after clipping, and whom it will border."""

    closes = True
    advice: str

    def hint(self) -> str:
        if self.points:
            return f"Go on, and finish at the start or with {ENTER}. {BACKSPACE} steps back, {ESC} cancels"
        if not self.document.map.regions:
            return "Drag to draw your first region freehand, or click its corners one by one"
        naming = (
            f"{ENTER} names it, digits set its points. "
            if len(self.document.selection) == 1
            else ""
        )
        return naming + self.advice

    def paint_under(self, overlay: Overlay) -> None:
        if not self.points:
            super().paint_under(overlay)
        elif self.preview and self.preview.made:
            drawn, theme = self.preview.map.by_id[self.preview.made[0]], overlay.theme
            neighbours = [
                r for r in self.preview.map.neighbours[drawn.id] if r in self.document.map.by_id
            ]
            is_tracing = self.document.map.background is not None
            overlay.shape(
                drawn.shape,
                theme.sea if drawn.is_water else theme.land,
                0.3 if is_tracing else 0.9,
            )
            overlay.shape(drawn.shape, theme.accent, 0.06, 2)
            overlay.neighbour_lines(drawn.anchor.point, neighbours)


class LandTool(_OutlineTool):
    """Draws a land region, clipped to its neighbours."""

    name = "Draw land"
    advice = "Drag or click out an outline; overlap a neighbour and it is clipped to fit"

    def edit(self, map_: Map, points: list[Point]) -> Edit:
        return draw_region(map_, points, "land")


class SeaTool(_OutlineTool):
    """Draws a sea region, clipped to its neighbours."""

    name = "Draw sea"
    advice = "Draw roughly over the coast; the sea is clipped to fit"

    def edit(self, map_: Map, points: list[Point]) -> Edit:
        return draw_region(map_, points, "sea")


class EnclaveTool(_OutlineTool):
    """Draws a region that takes its area from those under it."""

    name = "Draw enclave"
    advice = "Draw a new region over others; it takes the ground from them"

    def edit(self, map_: Map, points: list[Point]) -> Edit:
        return reshape.draw_enclave(map_, points)


class LakeTool(_OutlineTool):
    """Draws an impassable lake in the land."""

    name = "Draw lake"
    advice = "Draw a lake in the land; nothing can cross it"

    def edit(self, map_: Map, points: list[Point]) -> Edit:
        return reshape.draw_lake(map_, points)


class IslandTool(_OutlineTool):
    """Adds to the selected land region, or with none selected to the nearest."""

    name = "Add island"
    advice = ""

    def _selected_land(self) -> str | None:
        selection, by_id = self.document.selection, self.document.map.by_id
        return selection[0] if len(selection) == 1 and by_id[selection[0]].kind == "land" else None

    def hint(self) -> str:
        if self.points:
            return super().hint()
        if region := self._selected_land():
            name = self.document.map.title_of(region)
            return f"Draw an island for {name}, or press {ESC} and it joins the nearest land"
        return "Draw an island; it joins the nearest land region, or the one that you select first"

    def edit(self, map_: Map, points: list[Point]) -> Edit:
        land = [region for region in map_.regions if region.kind == "land"]
        if not land:
            raise EditError("Draw a region first; an island becomes part of one.")
        outline = shapely.MultiPoint([map_.wrapped(point) for point in points])
        owner = (
            self._selected_land() or min(land, key=lambda region: region.shape.distance(outline)).id
        )
        return reshape.add_island(map_, owner, points)._replace(made=(owner,))
