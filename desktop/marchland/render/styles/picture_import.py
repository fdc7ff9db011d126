"""Turns a user's picture file into the small PNG that a scenario keeps as a symbol or flag."""

import base64
from pathlib import Path
from xml.etree.ElementTree import tostring

from PySide6.QtCore import QBuffer, QByteArray, QSize, Qt
from PySide6.QtGui import QBitmap, QImage, QImageWriter, QPainter, QRegion
from PySide6.QtSvg import QSvgRenderer

from marchland.engine.picture_data import MAX_PICTURE_SIDE, picture_from_base64, picture_header
from marchland.files.importers.safe_xml import parse_xml
from marchland.files.saving.disk import read_bytes
from marchland.problems import MarchlandError
from marchland.render.layers.background_picture import PICTURE_ENDINGS, decode_raster

SYMBOL_ENDINGS = (*PICTURE_ENDINGS, ".svg")
_EMBEDDED_KINDS = ("data:image/png", "data:image/jpeg", "data:image/jpg")
_MOST_SVG_ELEMENTS = 20_000
# Larger than what is kept, since clear margins are cut off.
_SVG_SIZE = QSize(512, 512)
_KEEP_RATIO = Qt.AspectRatioMode.KeepAspectRatio


def import_picture(path: Path) -> str:
    """Return a file as a picture within the limits, without its clear margins and its metadata."""
    data = read_bytes(path)
    try:
        if path.suffix.lower() == ".svg":
            image = _render_svg(_self_contained_svg(data))
        else:
            image = decode_raster(data)
        image = _trimmed(image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied))
    except MarchlandError as error:
        raise MarchlandError(
            f"{path.name} cannot be used: {str(error).removesuffix('.')}."
        ) from None
    limit = QSize(MAX_PICTURE_SIDE, MAX_PICTURE_SIDE)
    size = image.size().scaled(limit, _KEEP_RATIO).boundedTo(image.size()).expandedTo(QSize(1, 1))
    image = image.scaled(size, mode=Qt.TransformationMode.SmoothTransformation)
    # A new image has none of the old one's texts or colour profile.
    bare = QImage(size, image.format())
    bare.fill(0)
    with QPainter(bare) as painter:
        painter.drawImage(bare.rect(), image)
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(bare)
    return picture_from_base64(base64.b64encode(buffer.data().data()).decode())


def _trimmed(image: QImage) -> QImage:
    box = QRegion(QBitmap.fromImage(image.createAlphaMask())).boundingRect()
    if box.isEmpty():
        raise MarchlandError("nothing shows in it")
    return image.copy(box)


def _self_contained_svg(data: bytes) -> bytes:
    """Return an SVG written anew from its elements, so with no linked style sheet or entity.

    One that shows another file is refused, since Qt would load that.
    """
    root = parse_xml(data, "its SVG", _MOST_SVG_ELEMENTS)
    for element in root.iter():
        links = [it for name, it in element.items() if name.rpartition(":")[2] == "href"]
        is_image = element.tag.lower() in ("image", "feimage")
        if is_image and not all(map(_is_embedded_raster, links)):
            raise MarchlandError("it shows another file, which is never loaded. Save it as a PNG")
        element.attrib = {name: it for name, it in element.items() if ":" not in name}
        element.attrib.pop("href", None)
        if links and (is_image or links[0].startswith("#")):
            element.set("xlink:href", links[0])
    root.set("xmlns", "http://www.w3.org/2000/svg")
    root.set("xmlns:xlink", "http://www.w3.org/1999/xlink")
    return bytes(tostring(root))


def _is_embedded_raster(link: str) -> bool:
    kind, _, text = link.partition(";base64,")
    try:
        data = base64.b64decode("".join(text.split()), validate=True)
    except ValueError:
        return False
    return kind in _EMBEDDED_KINDS and picture_header(data) is not None


def _render_svg(source: bytes) -> QImage:
    renderer = QSvgRenderer(QByteArray(source))
    if not renderer.isValid() or renderer.viewBoxF().isEmpty():
        raise MarchlandError("it is not an SVG drawing that can be shown")
    size = renderer.viewBoxF().size().scaled(_SVG_SIZE.toSizeF(), _KEEP_RATIO).toSize()
    image = QImage(size.expandedTo(QSize(1, 1)), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        renderer.render(painter)
    return image
