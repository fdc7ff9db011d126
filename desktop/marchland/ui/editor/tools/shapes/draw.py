"""The tools that draw a closed outline."""

from collections.abc import Callable
from functools import partial

import shapely

from marchland.geometry.shapes import Point
from marchland.mapping.edits import reshape
from marchland.mapping.edits.draw_land_and_sea import (
    carve_land,
    contents_of,
    draw_land,
    draw_sea,
    fill_outline,
    means_land_inside,
)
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
    """Draws a land region: of new land, clipped to its neighbours, or of the land that is inside."""

    name = "Draw land"
    advice = "Draw in open space to add land, or round land to make it a region with its coast"

    def edit(self, map_: Map, points: list[Point]) -> Edit:
        return draw_land(map_, points)

    def finish(self) -> None:
        """Make the edit, and where the outline could mean either, offer the other reading."""
        before, points = self.document.map, self.points
        super().finish()
        if self.document.map is before:
            return
        inside = contents_of(before, points)
        is_taken = means_land_inside(before, inside)
        # Overlapping a neighbour is how a map is drawn, and is not worth a question each time.
        least = 0 if is_taken else 0.03 if inside.water > inside.blank else 0.25
        if not least < inside.land_share < 0.95:
            return
        if is_taken:
            told, offer = "The land inside is a region, and keeps its coast.", "Add land instead"
            other: Callable[[Map], Edit] = partial(fill_outline, outline=points, kind="land")
        else:
            told, offer = "New land was added.", "Take the land inside instead"
            other = partial(carve_land, outline=points)
        self.alternative_offered.emit(told, {offer: partial(self._redo_as, other)})

    def _redo_as(self, edit: Callable[[Map], Edit]) -> None:
        self.document.history.undo()
        if not self.document.change_map(self.name, edit):
            self.document.history.redo()


class SeaTool(_OutlineTool):
    """Draws a sea region, clipped to the land."""

    name = "Draw sea"
    advice = "Draw roughly over the coast; the sea is clipped to fit. Wholly inland, it floods"

    def edit(self, map_: Map, points: list[Point]) -> Edit:
        return draw_sea(map_, points)


class EnclaveTool(_OutlineTool):
    """Draws a region that takes its land from those under it."""

    name = "Draw enclave"
    advice = "Draw round land to make it a new region; the coast stays as it is"

    def edit(self, map_: Map, points: list[Point]) -> Edit:
        return carve_land(map_, points)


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
            return f"Draw an island or more coast for {name}, or press {ESC} and it joins the nearest land"
        return "Draw an island or more coast; it joins the nearest land region, or the selected one"

    def edit(self, map_: Map, points: list[Point]) -> Edit:
        land = [region for region in map_.regions if region.kind == "land"]
        if not land:
            raise EditError("Draw a region first; an island becomes part of one.")
        outline = shapely.MultiPoint([map_.wrapped(point) for point in points])
        owner = (
            self._selected_land() or min(land, key=lambda region: region.shape.distance(outline)).id
        )
        return reshape.add_island(map_, owner, points)._replace(made=(owner,))
