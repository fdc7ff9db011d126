"""A map, scenario or game as a picture."""

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QColor, QGuiApplication, QImage, QImageWriter, QPainter

from marchland.files.formats import Content, position_of, scenario_of
from marchland.problems import MarchlandError
from marchland.render.ground import paint_ground
from marchland.render.labels import paint_labels
from marchland.render.layout import lay_out
from marchland.render.livery import liveries_of
from marchland.render.outlines import Outlines
from marchland.render.scene import Scene
from marchland.render.theme import LIGHT, Theme
from marchland.render.viewport import Viewport

_MAX_PIXELS = 250_000_000
# A wider picture is the same drawing at a higher density, so its names stay readable in print.
_NATURAL_WIDTH = 1600


def start_offscreen() -> None:
    if QGuiApplication.instance() is None:
        QGuiApplication(["marchland", "-platform", "offscreen"])


def scene_of(content: Content, theme: Theme) -> Scene:
    scenario = scenario_of(content)
    return Scene(scenario.map, theme, position_of(content), liveries_of(scenario.players))


def blank_image(viewport: Viewport, density: float, colour: str | QColor) -> QImage:
    width, height = round(viewport.width * density), round(viewport.height * density)
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(density)
    image.fill(QColor(colour))
    return image


def thumbnail_of(content: Content, width: int, height: int, *, crops: bool = True) -> QImage:
    """The map without labels, cropped to fill the picture unless that would lose much of it."""
    scene, viewport = scene_of(content, LIGHT), Viewport(width, height)
    image = blank_image(viewport, 1, LIGHT.backdrop)
    if bounds := scene.map.bounds:
        viewport = viewport.fitted(bounds)
        cover = (
            max(width / (bounds[2] - bounds[0]), height / (bounds[3] - bounds[1])) / viewport.scale
        )
        viewport = viewport.zoomed(cover if crops and cover < 1.4 else 0.94, viewport.middle)
        with QPainter(image) as painter:
            paint_ground(painter, scene, Outlines(scene.map), viewport)
    return image


def png_of(content: Content, width: int) -> bytes:
    scene = scene_of(content, LIGHT)
    if not (bounds := scene.map.bounds):
        raise MarchlandError("The map has no regions, so there is nothing to draw.")
    aspect = (bounds[3] - bounds[1]) / (bounds[2] - bounds[0])
    if width * width * aspect > _MAX_PIXELS or width * aspect > 32_000:
        raise MarchlandError(
            f"At a width of {width} the picture would be too large. Choose a smaller one."
        )
    natural = min(width, _NATURAL_WIDTH)
    viewport = Viewport(natural, max(1, round(natural * aspect))).fitted(bounds)
    image = blank_image(viewport, width / natural, LIGHT.backdrop)
    with QPainter(image) as painter:
        paint_ground(painter, scene, Outlines(scene.map), viewport)
        paint_labels(painter, scene, lay_out(scene, viewport.scale), viewport)
    return png_bytes(image)


def png_bytes(image: QImage) -> bytes:
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image.convertToFormat(QImage.Format.Format_RGB32))
    return bytes(buffer.data().data())
