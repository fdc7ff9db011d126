"""A whole map with its labels and legend, laid out once for any kind of export."""

from dataclasses import replace

from msgspec import structs
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from marchland.files.formats import Content, scenario_of
from marchland.problems import MarchlandError
from marchland.render.export.legend import Legend
from marchland.render.export.number_key import NumberKey, key_capacity
from marchland.render.export.small_region_labels import ExportLabels
from marchland.render.layers.base_layer import BaseLayer
from marchland.render.layers.label_layer import paint_labels
from marchland.render.offscreen import scene_of
from marchland.render.scene import Scene
from marchland.render.styles.colour_modes import OWNER, colouring_for
from marchland.render.styles.region_style import fill_colour
from marchland.render.styles.theme import LIGHT
from marchland.render.viewport import Viewport

_MARGIN = 0.03
# How tall the key may grow, against the map and in pixels.
_KEY_SHARE, _LEAST_KEY_ROOM = 0.4, 150


def aspect_of(content: Content) -> float:
    """Return the map's height as a share of its width."""
    left, top, right, bottom = _bounds(content)
    return (bottom - top) / (right - left)


def _bounds(content: Content) -> tuple[float, float, float, float]:
    map_ = scenario_of(content).map
    if not map_.bounds:
        raise MarchlandError("The map has no regions, so there is nothing to draw.")
    left, top, right, bottom = map_.bounds
    if not map_.fills_its_frame:
        # Names hang over the coast.
        margin = max(right - left, bottom - top) * _MARGIN
        left, top, right, bottom = left - margin, top - margin, right + margin, bottom + margin
    return (
        (map_.wrap.left, top, map_.wrap.right, bottom) if map_.wrap else (left, top, right, bottom)
    )


class ExportPage:
    """An export's map, legend and key, in screen pixels, which a painter may scale.

    A map narrower than the page, by `map_width`, stands in its middle. `colours` is a key of
    `colour_modes`.
    """

    def __init__(
        self, content: Content, width: int, colours: str = OWNER, map_width: int = 0
    ) -> None:
        self.scene, tints = _coloured_scene(content, colours)
        map_width = map_width or width
        height = max(1, round(map_width * aspect_of(content)))
        self.viewport = Viewport(map_width, height).fitted(_bounds(content))
        self._base_layer = BaseLayer(self.scene)
        most_keyed = key_capacity(width, max(_LEAST_KEY_ROOM, height * _KEY_SHARE))
        self.marks = ExportLabels(self.scene, self.viewport, most_keyed)
        self._legend = Legend(content, self.scene, width, tints)
        self._key = NumberKey(self.marks.key, self.marks.unmarked, width)
        self.width, self.height = width, height + self._legend.height + self._key.height

    def paint(self, painter: QPainter, *, fills: bool = True) -> None:
        """Paint the page. Without `fills`, paint only what lies on the regions."""
        area = QRectF(0, 0, self.viewport.width, self.viewport.height)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.save()
        if indent := (self.width - self.viewport.width) // 2:
            painter.translate(indent, 0)
            painter.setClipRect(area, Qt.ClipOperation.IntersectClip)
        if fills:
            painter.fillRect(area, QColor(LIGHT.backdrop))
        self._base_layer.paint(painter, self.viewport, fills=fills)
        self.marks.paint_numbers(painter)
        paint_labels(painter, self.scene, self.marks.labels, self.viewport)
        painter.restore()
        self._legend.paint(painter, area.bottom())
        self._key.paint(painter, area.bottom() + self._legend.height)
        painter.restore()


def _coloured_scene(content: Content, colours: str) -> tuple[Scene, list[tuple[str, str]]]:
    """Return the scene, and what its tints mean, as the map shows them."""
    scene = scene_of(content, LIGHT)
    if colours == OWNER:
        return scene, []
    tints, meanings = colouring_for(scenario_of(content), colours)
    scene = replace(
        scene, tints=tints, position=structs.replace(scene.position, owners={}, pale=frozenset())
    )
    shown = {
        tints[region.id]: fill_colour(scene, region).name()
        for region in sorted(scene.map.regions, key=lambda region: region.kind == "land")
        if region.id in tints
    }
    return scene, [(text, shown.get(colour, colour)) for text, colour in meanings]
