"""A map, scenario or game as a PNG file."""

from PySide6.QtGui import QImage, QPainter

from marchland.files.formats import Content
from marchland.problems import MarchlandError
from marchland.render.export.options import DEFAULT_DRAWING, DrawingOptions
from marchland.render.export.page import ExportPage, aspect_of, natural_width
from marchland.render.export.png_encoder import png_bytes
from marchland.render.export.shown_regions import with_shown_regions

_MAX_PIXELS, _MAX_SIDE = 400_000_000, 32_000
# Below this width and above its natural one, a picture is the same drawing at another density, so
# that the names of a large one stay readable in print, and the legend of a small one small.
_NARROWEST = 640


def png_page(content: Content, width: int, options: DrawingOptions) -> ExportPage:
    """Return the layout of a picture that is `width` pixels wide."""
    _refuse_too_large(width, width * aspect_of(content, options))
    page = ExportPage(
        content, min(max(width, _NARROWEST), natural_width(content, options)), options
    )
    _refuse_too_large(width, page.height * width / page.width)
    return page


def png_of(content: Content, width: int, options: DrawingOptions = DEFAULT_DRAWING) -> bytes:
    page = png_page(content, width, options)
    density = width / page.width
    image = QImage(width, max(1, round(page.height * density)), QImage.Format.Format_RGB32)
    if image.isNull():
        raise MarchlandError(f"There is not enough memory for a picture {width} pixels wide.")
    image.setDevicePixelRatio(max(1, density))
    image.fill("white")
    with QPainter(image) as painter:
        painter.scale(min(1, density), min(1, density))
        page.paint(painter)
    if options.is_monochrome:
        image.convertTo(QImage.Format.Format_Grayscale8)
    return with_shown_regions(png_bytes(image), page, density, options.crop is not None)


def _refuse_too_large(width: int, height: float) -> None:
    if width * height > _MAX_PIXELS or max(width, height) > _MAX_SIDE:
        raise MarchlandError(
            f"At a width of {width} the picture would be too large. Choose a smaller one."
        )
