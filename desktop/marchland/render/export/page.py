"""A whole map with its labels and legend, laid out once for any kind of export."""

from dataclasses import replace

from msgspec import structs
from PySide6.QtCore import QMarginsF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from marchland.files.formats import Content, scenario_of
from marchland.render.export.legend import Legend
from marchland.render.export.number_key import NumberKey, key_capacity
from marchland.render.export.options import (
    DEFAULT_DRAWING,
    DrawingOptions,
    drawn_bounds,
    regions_in,
    restyled,
    restyled_scene,
)
from marchland.render.export.small_region_labels import ExportLabels
from marchland.render.layers.base_layer import BaseLayer
from marchland.render.layers.label_layer import paint_labels
from marchland.render.layers.paper import frame_width, paint_frame
from marchland.render.offscreen import scene_of
from marchland.render.scene import Scene
from marchland.render.styles.colour_modes import OWNER, colouring_for, zone_set_of_mode
from marchland.render.styles.region_style import fill_colour
from marchland.render.styles.theme import LIGHT
from marchland.render.viewport import Viewport

# How tall the key may grow, against the map and in pixels.
_KEY_SHARE, _LEAST_KEY_ROOM = 0.4, 150
_WIDTH_FOR_A_REGION = 130
# A small map or a crop is laid out this wide, so that its few names are about as large as on screen.
_LEAST_WIDTH = 900


def aspect_of(content: Content, options: DrawingOptions = DEFAULT_DRAWING) -> float:
    """Return the drawn map's height as a share of its width."""
    map_ = restyled(scenario_of(content).map, options)
    left, top, right, bottom = drawn_bounds(map_, options.crop)
    return (bottom - top) / (right - left)


def natural_width(content: Content, options: DrawingOptions = DEFAULT_DRAWING) -> int:
    """Return a width at which the usual region has room for its name."""
    map_ = scenario_of(content).map
    regions = len(regions_in(map_, drawn_bounds(map_, options.crop)))
    width = _WIDTH_FOR_A_REGION * (regions / max(0.2, aspect_of(content, options))) ** 0.5
    return max(_LEAST_WIDTH, min(12_000, round(width)))


class ExportPage:
    """An export's map, legend and key, in screen pixels, which a painter may scale.

    A map narrower than the page, by `map_width`, stands in its middle, `indent` from the left.
    `scene` has only what an onlooker may see of a game.
    """

    def __init__(
        self,
        content: Content,
        width: int,
        options: DrawingOptions = DEFAULT_DRAWING,
        map_width: int = 0,
    ) -> None:
        self.scene, tints = _scene_for(content, options)
        map_width = map_width or width
        height = max(1, round(map_width * aspect_of(content, options)))
        self.viewport = Viewport(map_width, height).fitted(
            drawn_bounds(self.scene.map, options.crop)
        )
        self.indent = (width - map_width) // 2
        map_ = self.scene.map
        # A crop cuts the map's own frame off, so it gets one along its edges instead.
        self._frame_width = 0
        if self.scene.look.has_frame and drawn_bounds(map_, options.crop) != drawn_bounds(map_):
            self._frame_width = round(frame_width(max(map_width, height)))
            map_ = structs.replace(map_, style=structs.replace(map_.style, frame=False))
        self.base_layer = BaseLayer(replace(self.scene, map=map_))
        inset = self._frame_width
        within_frame = replace(
            self.viewport.panned(-inset, -inset),
            width=max(1, map_width - 2 * inset),
            height=max(1, height - 2 * inset),
        )
        most_keyed = key_capacity(width, max(_LEAST_KEY_ROOM, height * _KEY_SHARE))
        has_legend = "legend" not in options.hidden
        self.marks = ExportLabels(
            self.scene, within_frame, most_keyed * has_legend, options.numbers
        )
        self._legend = Legend(content, self.scene, width, tints) if has_legend else None
        self._key = NumberKey(
            self.marks.key, self.marks.unmarked * has_legend, width, self.scene.theme
        )
        self._key_top = height + (self._legend.height if self._legend else 0)
        self.width, self.height = width, self._key_top + self._key.height

    def paint(self, painter: QPainter, part: QRectF | None = None) -> None:
        """Paint the page, or at least a part of it."""
        area = QRectF(0, 0, self.viewport.width, self.viewport.height)
        part = QRectF(0, 0, self.width, self.height) if part is None else part
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(self.indent, 0)
        painter.setClipRect(area, Qt.ClipOperation.IntersectClip)
        painter.fillRect(area, QColor(self.scene.theme.backdrop))
        if not (seen := area & part.translated(-self.indent, 0)).isEmpty():
            # Each sheet of a poster gets a viewport of its own, and so holds little of the others.
            box = seen.toAlignedRect()
            viewport = self.viewport.panned(-box.x(), -box.y())
            viewport = replace(viewport, width=box.width(), height=box.height())
            painter.save()
            painter.translate(box.topLeft())
            self.base_layer.paint(painter, viewport)
            painter.restore()
            self.paint_numbers(painter)
            painter.save()
            painter.translate(box.topLeft())
            paint_labels(painter, self.scene, self.marks.labels, viewport)
            painter.restore()
            self.paint_frame(painter)
        painter.restore()
        if part.bottom() > area.bottom():
            self.paint_legend(painter)

    def paint_numbers(self, painter: QPainter) -> None:
        """Paint the numbers of the regions that are in the key."""
        painter.save()
        painter.translate(self._frame_width, self._frame_width)
        self.marks.paint_numbers(painter)
        painter.restore()

    def paint_frame(self, painter: QPainter) -> None:
        """Paint the frame of a crop, if the style has one."""
        if inset := self._frame_width:
            area = QRectF(0, 0, self.viewport.width, self.viewport.height)
            within_frame = area.marginsRemoved(QMarginsF() + inset)
            paint_frame(painter, self.scene.theme, within_frame, inset, wraps=False)

    def paint_legend(self, painter: QPainter) -> None:
        """Paint the legend and the key, under the map."""
        if self._legend:
            painter.save()
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._legend.paint(painter, self.viewport.height)
            self._key.paint(painter, self._key_top)
            painter.restore()


def _scene_for(content: Content, options: DrawingOptions) -> tuple[Scene, list[tuple[str, str]]]:
    """Return the scene, and what its tints mean, as the map shows them."""
    scene = restyled_scene(scene_of(content, LIGHT), options)
    if options.numbers:
        names = {it: f"{n} {scene.map.by_id[it].title}" for it, n in options.numbers.items()}
        scene = replace(scene, position=structs.replace(scene.position, captions=names))
    if options.colours == OWNER:
        return scene, []
    tints, meanings = colouring_for(scenario_of(content), options.colours)
    scene = replace(
        scene, tints=tints, position=structs.replace(scene.position, owners={}, pale=frozenset())
    )
    marks = replace(scene.rule_marks, zone_set=zone_set_of_mode(options.colours))
    scene = replace(scene, rule_marks=marks)
    shown = {
        tints[region.id]: fill_colour(scene, region).name()
        for region in sorted(scene.map.regions, key=lambda region: region.kind == "land")
        if region.id in tints
    }
    return scene, [(text, shown.get(colour, colour)) for text, colour in meanings]
