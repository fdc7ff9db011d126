"""The canvas widget: its scene, its tool, and panning and zooming its viewport."""

import math
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import lru_cache
from time import monotonic

import shapely
from PySide6.QtCore import QMarginsF, QPointF, Qt, QTimer, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPolygonF, QResizeEvent
from PySide6.QtWidgets import QWidget

from marchland.geometry.shapes import GRID, Bounds, Point, Shape, bounds_of
from marchland.geometry.topology.border_index import BorderIndex
from marchland.mapping.mainland import mainland_bounds
from marchland.mapping.model import Map
from marchland.mapping.style import Layer
from marchland.render.decorations.artwork import bounds_with_decorations
from marchland.render.layers.background_picture import bounds_of_background
from marchland.render.rule_marks import with_zone_set_outlined
from marchland.render.scene import Scene
from marchland.render.viewport import Viewport
from marchland.ui.canvas.overlay import Overlay
from marchland.ui.canvas.region_notes import paint_region_notes, paint_zone_of
from marchland.ui.canvas.render_cache import RenderCache
from marchland.ui.canvas.tool import Pointer, Tool
from marchland.ui.canvas.wheel import Wheel
from marchland.ui.widgets.emblems import is_hatching_on
from marchland.ui.widgets.style import theme

_SETTLE_MS, _EDITING_MS = 70, 200
# In seconds: how long drawing may keep input waiting, and how long a frame waits to show a change.
_SLICE, _FRAME_BUDGET = 0.003, 0.04
# A map of this many regions opens for play closer than whole, by at most this factor.
_CROWDED, _CLOSEST = 60, 1.35
# In pixels: how far into the canvas the map still reaches when it is panned away.
_KEPT_IN_SIGHT = 80
# In pixels: the room round a fitted map, which is clear of the editor's floating bars.
_FIT_MARGIN = 50
# In pixels: the room that a region's name and counters take round its anchor.
_LABEL_ROOM = 56


class Canvas(QWidget):
    """Shows a scene under one tool. `Gestures` gives it mouse and keys."""

    resized = Signal()
    tool_changed = Signal()
    # Asks for the keyboard's pointer to go to a region.
    key_pointer_wanted = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.scene = Scene(Map(), theme())
        self.viewport = Viewport(1, 1)
        self.tool = self._idle_tool = Tool(self)
        self.wheel = Wheel()
        self.left_inset = 0
        # What floats in the bottom right corner while it is visible.
        self.corner_widget: QWidget | None = None
        self.is_animated = True
        # Paints on the base layer, under whatever the tool paints.
        self.underlay: Callable[[Overlay], None] | None = None
        # Each paints over what the tool paints under the labels, whichever tool that is.
        self.marks: list[Callable[[Overlay], None]] = []
        # Paints over the labels, under whatever the tool paints there.
        self.effects: Callable[[Overlay], None] | None = None
        self._pointer: Pointer | None = None
        self._cache = RenderCache()
        self._hidden: frozenset[Layer] = frozenset()
        self._outlined_set: str | None = None
        self._given_scene = self.scene
        self._keeps_fit = True
        # Whether the view that is kept fitted leaves out far islands.
        self._fits_mainland = False
        self._settle = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._settle.timeout.connect(self.update)
        # It fires whenever no input waits.
        self._idle = QTimer(self, interval=0)
        self._idle.timeout.connect(self._draw_slice)
        self._next_frame = 0.0
        # While edits follow each other, what is drawn ahead would at once be outdated.
        self._editing = QTimer(self, singleShot=True, interval=_EDITING_MS)
        self._editing.timeout.connect(self._idle.start)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMinimumSize(300, 320)
        self.setAccessibleName("Map")

    def show_scene(self, scene: Scene) -> None:
        if scene.map.bounds != self.scene.map.bounds:
            self._keeps_fit = False
        self.scene = self._given_scene = scene
        name = self._outlined_set
        if name is not None and any(zone.set == name for zone in scene.map.zones):
            marks = with_zone_set_outlined(scene.rule_marks, scene.map, name, scene.position.owners)
            self.scene = replace(scene, rule_marks=marks)
        self.update()

    def outline_zone_set(self, name: str | None) -> None:
        """Outline and name the zones of this set in every scene that is shown; with None, of none."""
        self._outlined_set = name
        self.show_scene(self._given_scene)

    def hide_layers(self, layers: frozenset[Layer]) -> None:
        """Leave these layers out of every scene that is shown."""
        self._hidden = layers
        self.update()

    def set_tool(self, tool: Tool | None) -> None:
        """Make a tool the current one, or with None a tool that does nothing."""
        tool = tool or self._idle_tool
        if tool is self.tool:
            return
        if self.tool is not self._idle_tool:
            self.tool.changed.disconnect(self.update)
        self.tool.deactivate()
        self.tool.hover(None)
        self.tool = tool
        if tool is not self._idle_tool:
            tool.changed.connect(self.update)
        self.setCursor(tool.cursor)
        self.tool_changed.emit()
        self.update()

    def hover(self, pointer: Pointer | None) -> None:
        """Tell the tool where the pointer is, and show the house rules of the region there."""
        self._pointer = pointer
        self.tool.hover(pointer)
        if self.scene.rule_marks.notes:
            self.update()

    def pointer_at(self, screen: QPointF, modifiers: Qt.KeyboardModifier) -> Pointer:
        point = self.scene.map.wrapped(self.viewport.to_map(screen))
        region, counter = self._cache.counter_at(point)
        if region not in self.scene.map.by_id:
            under = self.scene.map.region_at(point)
            region, counter = under.id if under else None, None
        is_in_sight = self.rect().contains(screen.toPoint())
        pixel = 1 / self.viewport.scale
        return Pointer(screen, point, region, pixel, modifiers, counter, is_in_sight)

    def to_screen(self, point: Point) -> QPointF:
        """Return a map point's place on screen; on a map that wraps, the one nearest the middle."""
        return self.viewport.to_screen(
            self.scene.map.nearest_repetition(point, self.viewport.to_map(self.viewport.middle))
        )

    def pan(self, by: QPointF) -> None:
        self._move_view(self.viewport.panned(by.x(), by.y()))

    def zoom(self, factor: float, about: QPointF | None = None) -> None:
        whole = self._whole_map().scale
        farthest = whole / 1.5 if self.scene.map.wrap else min(whole / 4, 0.2)
        wanted = min(max(self.viewport.scale * factor, farthest), max(whole * 60, 20))
        about = self.viewport.middle if about is None else about
        self._move_view(self.viewport.zoomed(wanted / self.viewport.scale, about))

    def fit(self, *, mainland: bool = False) -> None:
        """Show the whole map, or all but its far islands, and go on so as the window is resized."""
        bounds = mainland_bounds(self.scene.map) if mainland else None
        self.set_viewport(self._fitted(bounds, _FIT_MARGIN) if bounds else self._whole_map())
        self._keeps_fit, self._fits_mainland = True, mainland

    def set_left_inset(self, left_inset: int) -> None:
        """Say how much of the left side something floating covers."""
        if left_inset != self.left_inset:
            self.left_inset = left_inset
            if self._keeps_fit:
                self.fit(mainland=self._fits_mainland)

    def zoom_to_regions(self, regions: Iterable[str], most: float = _CLOSEST) -> None:
        """From the whole map, come as close as keeps `regions` in sight and the canvas full of map."""
        map_ = self.scene.map
        self.fit(mainland=True)
        anchors = shapely.MultiPoint([map_.by_id[region].anchor.point for region in regions])
        if not map_.bounds or len(map_.regions) < _CROWDED or not anchors.envelope.area:
            return
        close = self.viewport.fitted(anchors.bounds, margin=44)
        factor = min(close.scale / self.viewport.scale, most)
        if factor > 1:
            close = close.zoomed(factor * self.viewport.scale / close.scale, close.middle)
            self.set_viewport(close.kept_within(map_.bounds))

    def reveal(self, regions: Iterable[str]) -> None:
        """Bring regions into sight, moving no more than that takes."""
        shown = [self.scene.map.by_id[id_] for id_ in regions if id_ in self.scene.map.by_id]
        if not (bounds := bounds_of(region.shape for region in shown)):
            return
        sight = self.rect().adjusted(self.left_inset, 0, 0, 0).toRectF().adjusted(12, 12, -12, -12)
        size = max(bounds[2] - bounds[0], bounds[3] - bounds[1]) * self.viewport.scale
        if size > 16 and all(sight.contains(self.to_screen(r.anchor.point)) for r in shown):
            return
        self.centre_on(bounds)

    def include(self, regions: Iterable[str]) -> None:
        """Pan, and if need be zoom out, as little as shows the labels of all these regions."""
        by_id, view = self.scene.map.by_id, self.viewport
        points = [self.to_screen(by_id[it].anchor.point) for it in regions if it in by_id]
        box = QPolygonF(points).boundingRect()
        seen = self.rect().toRectF().marginsRemoved(QMarginsF() + _LABEL_ROOM / 2)
        if all(map(seen.contains, points)):
            return
        width, height = self.width() - 2 * _LABEL_ROOM, self.height() - 2 * _LABEL_ROOM
        factor = min(1, width / (box.width() or 1), height / (box.height() or 1))
        spare_x, spare_y = (width - box.width() * factor) / 2, (height - box.height() * factor) / 2
        away = view.middle - box.center()
        view = view.zoomed(factor, box.center()).panned(
            away.x() - max(-spare_x, min(spare_x, away.x())),
            away.y() - max(-spare_y, min(spare_y, away.y())),
        )
        map_ = self.scene.map
        is_framed = map_.fills_its_frame and not map_.wrap
        self.set_viewport(view.kept_within(map_.bounds) if is_framed and map_.bounds else view)

    def centre_on(self, bounds: Bounds) -> None:
        """Centre on a place, and zoom if it would be too small to see or too large to fit."""
        left, top, right, bottom = bounds
        extent = max(right - left, bottom - top, GRID)
        roomy = (left, top, max(right, left + GRID), max(bottom, top + GRID))
        fitted = self.viewport.fitted(roomy, margin=self.left_inset + 40)
        if fitted.scale < self._whole_map().scale:
            self.fit()
            return
        scale = min(fitted.scale, max(self.viewport.scale, 60 / extent))
        centred, map_ = fitted.zoomed(scale / fitted.scale, fitted.middle), self.scene.map
        is_free = map_.wrap or self.left_inset
        self.set_viewport(
            centred if is_free or not map_.bounds else centred.kept_within(map_.bounds)
        )

    def _whole_map(self) -> Viewport:
        map_ = self.scene.map
        traced = self.scene.picture
        drawn = bounds_with_decorations(self.scene, map_.bounds)
        boxes = (drawn, bounds_of_background(traced) if traced else None)
        if not (bounds := bounds_of(shapely.box(*box) for box in boxes if box)):
            return Viewport(self.width(), self.height())
        # A map that fills its frame needs no margin, unless the editor's bars would cover its land.
        fills = map_.fills_its_frame and len(map_.regions) >= _CROWDED
        is_covered = self.left_inset and not map_.projection
        return self._fitted(bounds, 0 if fills and not is_covered else _FIT_MARGIN)

    def _fitted(self, bounds: Bounds, margin: int) -> Viewport:
        room = Viewport(self.width() - self.left_inset, self.height())
        return replace(room.fitted(bounds, margin), width=self.width()).panned(self.left_inset, 0)

    def set_viewport(self, viewport: Viewport) -> None:
        """Jump to a viewport and redraw at once, not as part of a gesture."""
        self._move_view(viewport)
        self._settle.stop()

    def _move_view(self, viewport: Viewport) -> None:
        """Move the cached pictures now. Those at a new scale are drawn when the movement pauses."""
        self.viewport, self._keeps_fit = self._with_map_in_sight(viewport), False
        self._settle.start()
        self._editing.stop()
        self.update()

    def _with_map_in_sight(self, viewport: Viewport) -> Viewport:
        """Keep to the convex hull of what there is, so that the view can cross blank space within it."""
        map_, middle = self.scene.map, viewport.to_map(viewport.middle)
        traced = self.scene.picture
        if not (map_.regions or traced) or map_.region_at(middle):
            return viewport
        parts = [_hull_of(map_.borders), shapely.MultiPoint(self.tool.unfinished_line())]
        if drawn := bounds_with_decorations(self.scene, None):
            parts.append(shapely.box(*drawn))
        if traced:
            parts.append(shapely.box(*bounds_of_background(traced)))
        hull = shapely.GeometryCollection(parts).convex_hull
        if map_.wrap:
            _, top, _, bottom = hull.bounds
            west, _, east, _ = viewport.bounds()
            hull = shapely.box(west, top, east, bottom)
        cover = self.corner_widget
        corner = QPointF(cover.pos()) if cover and cover.isVisible() else None
        return viewport.showing_some_of(hull, _KEPT_IN_SIGHT, self.left_inset, corner)

    def resizeEvent(self, event: QResizeEvent) -> None:
        old = self.viewport
        if self._keeps_fit:
            self.fit(mainland=self._fits_mainland)
        else:
            resized = replace(old, width=self.width(), height=self.height())
            self._move_view(resized.centred_on(old.to_map(old.middle)))
        self.resized.emit()

    @property
    def is_fully_drawn(self) -> bool:
        """Whether what is in sight has been drawn in full."""
        self._update_cache()
        return self._cache.is_fully_drawn

    def finish_drawing(self) -> None:
        """Draw in full what is in sight, however long that takes."""
        self._settle.stop()
        if not self.is_fully_drawn:
            self._cache.work(math.inf)
            self.update()

    def _update_cache(self) -> Viewport:
        """Give the cache the scene and viewport, and return the viewport moved onto whole pixels."""
        scene, wanted = self.scene, (theme(), self._hidden, is_hatching_on())
        if (scene.window_theme, scene.hidden, scene.is_hatched) != wanted:
            self.scene = replace(
                scene, window_theme=wanted[0], hidden=wanted[1], is_hatched=wanted[2]
            )
        density, exact = self.devicePixelRatioF(), self.viewport
        x, y = (round(value * density) / density for value in (exact.x, exact.y))
        viewport = replace(exact, x=x, y=y)
        self._cache.set_view(self.scene, viewport, density, is_moving=self._settle.isActive())
        return viewport

    def _draw_slice(self) -> None:
        cache = self._cache
        if self.isVisible() and cache.has_work:
            # What a pan uncovers is shown as it comes, but not at the cost of a frame a slice.
            has_changed = cache.work(_SLICE)
            if has_changed and (not cache.has_work or monotonic() > self._next_frame):
                self.update()
        elif not self.isVisible() or self._editing.isActive() or cache.work_ahead(_SLICE):
            self._idle.stop()

    def paintEvent(self, event: QPaintEvent) -> None:
        cache, viewport = self._cache, self._update_cache()
        if cache.is_outdated:
            cache.work(_FRAME_BUDGET)
            self._editing.start()
        self._idle.start()
        began = monotonic()
        with QPainter(self) as painter:
            cache.paint_base_layer(painter)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.underlay:
                self.underlay(Overlay(painter, self.scene, viewport))
            repetitions = viewport.repetitions(self.scene.map.wrap, spare=1)
            overlays = [
                Overlay(painter, self.scene, it, cache.region_of_counter_at, cache.label_boxes)
                for it in repetitions
            ]
            for overlay in overlays:
                if self._pointer and self._pointer.region:
                    paint_zone_of(overlay, self._pointer.region)
                self.tool.paint_under(overlay)
                for paint in self.marks:
                    paint(overlay)
            cache.paint_label_tiles(painter)
            for overlay in overlays:
                if self.effects:
                    self.effects(overlay)
                self.tool.paint_over(overlay)
            if self._pointer:
                shown = (it for it in self.children() if isinstance(it, QWidget) and it.isVisible())
                cards = [it.geometry().toRectF() for it in shown]
                paint_region_notes(Overlay(painter, self.scene, viewport), self._pointer, cards)
            self.tool.paint_once(Overlay(painter, self.scene, viewport))
        # Slow frames, as with thousands of regions selected, must leave most of the time for tiles.
        self._next_frame = began + max(_FRAME_BUDGET, 4 * (monotonic() - began))


@lru_cache(maxsize=1)
def _hull_of(borders: BorderIndex) -> Shape:
    return shapely.GeometryCollection(list(borders.shapes)).convex_hull
