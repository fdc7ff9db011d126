"""A map, scenario or game as a PNG file."""

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage, QImageWriter, QPainter

from marchland.files.formats import Content, scenario_of
from marchland.problems import MarchlandError
from marchland.render.export.page import ExportPage, aspect_of
from marchland.render.styles.colour_modes import OWNER

_MAX_PIXELS, _MAX_SIDE = 400_000_000, 32_000
# Outside these widths a picture is the same drawing at another density, so that the names of a large
# one stay readable in print, and the legend of a small one stays small.
_NARROWEST, _WIDEST = 640, 1600
# Of 100. More takes twice as long and saves a few per cent.
_COMPRESSION = 35
_WIDTH_FOR_A_REGION = 130


def png_of(content: Content, width: int, colours: str = OWNER) -> bytes:
    height = width * aspect_of(content)
    _refuse_too_large(width, height)
    page = ExportPage(content, min(max(width, _NARROWEST), natural_width(content)), colours)
    density = width / page.width
    _refuse_too_large(width, page.height * density)
    image = QImage(width, max(1, round(page.height * density)), QImage.Format.Format_RGB32)
    if image.isNull():
        raise MarchlandError(f"There is not enough memory for a picture {width} pixels wide.")
    image.setDevicePixelRatio(max(1, density))
    image.fill("white")
    with QPainter(image) as painter:
        painter.scale(min(1, density), min(1, density))
        page.paint(painter)
    return png_bytes(image)


def _refuse_too_large(width: int, height: float) -> None:
    if width * height > _MAX_PIXELS or max(width, height) > _MAX_SIDE:
        raise MarchlandError(
            f"At a width of {width} the picture would be too large. Choose a smaller one."
        )


def png_bytes(image: QImage) -> bytes:
    buffer = QBuffer()
    writer = QImageWriter(buffer, b"png")
    writer.setCompression(_COMPRESSION)
    writer.write(image)
    return bytes(buffer.data().data())


def natural_width(content: Content) -> int:
    """Return a width at which the usual region has room for its name."""
    regions = len(scenario_of(content).map.regions)
    return max(
        _WIDEST,
        min(12_000, round(_WIDTH_FOR_A_REGION * (regions / max(0.2, aspect_of(content))) ** 0.5)),
    )
