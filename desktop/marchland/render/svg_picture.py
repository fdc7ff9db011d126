"""Draws a user's SVG as a picture, without loading anything that it refers to."""

import base64
from xml.etree.ElementTree import tostring

from PySide6.QtCore import QByteArray, QSize, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from marchland.engine.picture_data import picture_header
from marchland.files.importers.safe_xml import parse_xml
from marchland.problems import MarchlandError

_EMBEDDED_KINDS = ("data:image/png", "data:image/jpeg", "data:image/jpg")


def render_svg(data: bytes, longest_side: int, most_elements: int) -> QImage:
    """Return the drawing on a clear ground, or raise `MarchlandError`."""
    renderer = QSvgRenderer(QByteArray(_self_contained(data, most_elements)))
    if not renderer.isValid() or renderer.viewBoxF().isEmpty():
        raise MarchlandError("it is not an SVG drawing that can be shown")
    size = renderer.viewBoxF().size()
    size.scale(longest_side, longest_side, Qt.AspectRatioMode.KeepAspectRatio)
    image = QImage(size.toSize().expandedTo(QSize(1, 1)), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        renderer.render(painter)
    return image


def _self_contained(data: bytes, most_elements: int) -> bytes:
    """Return an SVG written anew from its elements, so with no linked style sheet or entity.

    One that shows another file is refused, since Qt would load that.
    """
    root = parse_xml(data, "its SVG", most_elements)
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
