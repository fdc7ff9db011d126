"""Records a painting as SVG elements, without the repetition of Qt's own output."""

import re
from base64 import b64decode, b64encode
from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import numpy as np
from PySide6.QtCore import QBuffer, QRect
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgGenerator

from marchland.render.decorations.drawing import BASELINE
from marchland.render.export.png_encoder import png_bytes
from marchland.render.styles.fonts import css_families
from marchland.render.styles.player_style import HATCH_TILE

NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
XLINK = "http://www.w3.org/1999/xlink"
_HREF = f"{{{XLINK}}}href"
ElementTree.register_namespace("xlink", XLINK)
# Values that go without saying, given `_INHERITED`.
_DEFAULTS = {
    ("vector-effect", "none"),
    ("fill-opacity", "1"),
    ("stroke-opacity", "1"),
    ("stroke-linecap", "round"),
    ("stroke-linejoin", "round"),
    ("transform", "matrix(1,0,0,1,0,0)"),
}
_INHERITED = {"stroke-linecap": "round", "stroke-linejoin": "round"}
# In characters. A shorter shape costs less than a reference to it.
_SHORTEST_SHARED = 60
_SHAPE_KEYS = ("d", "points", _HREF)


class _SpacingRecorder(QPainter):
    """Notes the letter spacing of each text by its words and size, since Qt leaves it out of SVG."""

    def __init__(self, generator: QSvgGenerator) -> None:
        super().__init__(generator)
        self.spacings: dict[tuple[str | None, str | None], float] = {}

    def drawText(self, *arguments: Any) -> Any:
        if (face := self.font()).letterSpacing():
            self.spacings[arguments[-1], str(face.pixelSize())] = face.letterSpacing()
        return super().drawText(*arguments)


def record_painting(
    paint: Callable[[QPainter], None], area: QRect, halo: str, ids: Iterator[str]
) -> str:
    """Return the markup of a group with what `paint` paints.

    Text stays text, and so do its halos of that colour. Clips and shared shapes get their ids from `ids`.
    """
    buffer, generator = QBuffer(), QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)
    generator.setOutputDevice(buffer)
    generator.setViewBox(area)
    with (painter := _SpacingRecorder(generator)):
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint(painter)
    drawn = ElementTree.fromstring(NOT_IN_XML.sub("", bytes(buffer.data().data()).decode()))
    for element in drawn.iter():
        element.tag = element.tag.rpartition("}")[2]
    definitions, group = Element("defs"), drawn.find("g")
    assert group is not None
    for each in drawn.iter("defs"):
        definitions.extend(each)
    _drop_empty_groups(group)
    for text in group.iter("text"):
        if spacing := painter.spacings.get((text.text, text.get("font-size"))):
            text.set("letter-spacing", f"{spacing:g}")
    for parent in group.iter("g"):
        for before, after in pairwise(parent):
            _outline_with_text(before, after, halo)
    for text in group.iter("text"):
        _keep_centred(text)
    for element in group.iter():
        _drop_needless_attributes(element)
    for picture in group.iter("image"):
        picture.set(_HREF, _with_palette(picture.attrib[_HREF]))
    group.attrib = {"fill-rule": "evenodd", **_INHERITED}
    _rename_definitions(definitions, group, ids)
    definitions.extend(_share_repeated_shapes(group, ids))
    if len(definitions):
        group.insert(0, definitions)
    return ElementTree.tostring(group, encoding="unicode")


def _drop_empty_groups(group: Element) -> None:
    """Qt writes a group for every change of pen or brush, whether or not it then draws."""
    for child in group.findall("g"):
        _drop_empty_groups(child)
    group[:] = [it for it in group if it.tag != "defs" and (len(it) or it.tag != "g")]


def _outline_with_text(halo: Element, lettering: Element, colour: str) -> None:
    """Turn a halo's path into text, so that it fits its letters in a viewer with another typeface."""
    tags = [child.tag for child in (*halo, *lettering)]
    is_halo = halo.get("stroke") == colour and halo.get("transform") == lettering.get("transform")
    if tags == ["path", "text"] and is_halo and halo.get("fill") == "none":
        text = lettering[0]
        attributes = {key: value for key, value in text.items() if key != "stroke"}
        halo[0] = Element("text", attributes | {"fill": "none", "aria-hidden": "true"})
        halo[0].text = text.text


def _keep_centred(text: Element) -> None:
    """Keep a decoration's text in its place and width, in a viewer with another typeface.

    Qt writes no alignment or spacing, so such a text is known by being centred on its origin.
    """
    x, y, size = (float(text.attrib[key]) for key in ("x", "y", "font-size"))
    if x < 0 and abs(y - BASELINE * size) < 0.001:
        text.attrib |= {"x": "0", "text-anchor": "middle"}
        if len(text.text or "") > 1:
            text.set("textLength", f"{-2 * x:g}")


def _drop_needless_attributes(element: Element) -> None:
    is_text, has_no_stroke = element.tag == "text", element.get("stroke") == "none"
    element.attrib = {
        key: css_families(value) if key == "font-family" else value
        for key, value in element.items()
        if (is_text or ((key, value) not in _DEFAULTS and not key.startswith("font-")))
        and not (has_no_stroke and key.startswith("stroke-"))
    }
    if not is_text:
        element.text = None
    element.tail = "\n" if element.tag == "g" else None


def _rename_definitions(definitions: Element, group: Element, ids: Iterator[str]) -> None:
    """Give the definitions in use new ids, which no region has, and drop the others."""
    by_reference = {f"url(#{it.get('id')})": it for it in definitions}
    used: dict[Element, str] = {}
    for element in group.iter():
        for key, value in element.items():
            if (definition := by_reference.get(value)) is not None:
                used[definition] = used.get(definition) or next(ids)
                element.set(key, f"url(#{used[definition]})")
                if definition.tag == "pattern":
                    _scale_hatching(definition, element)
    for definition, id_ in used.items():
        definition.set("id", id_)
    definitions[:] = used


def _scale_hatching(pattern: Element, user: Element) -> None:
    """Give a texture the size of a hatching's tile. Qt leaves the brush's transform out."""
    zoom = float(user.get("transform", "matrix(1,").removeprefix("matrix(").partition(",")[0])
    pattern.set(
        "patternTransform", f"scale({HATCH_TILE / float(pattern.attrib['width']) / zoom:g})"
    )


def _with_palette(address: str) -> str:
    """Return a PNG's data address with a palette if it has few colours, which is far smaller."""
    head, _, data = address.partition(",")
    image = QImage.fromData(b64decode(data)).convertToFormat(QImage.Format.Format_ARGB32)
    colours, indices = np.unique(np.frombuffer(image.constBits(), np.uint32), return_inverse=True)
    if len(colours) > 256:
        return address
    pixels, width = indices.astype(np.uint8), image.width()
    image = QImage(pixels.data, width, image.height(), width, QImage.Format.Format_Indexed8)
    image.setColorTable(colours.tolist())
    return f"{head},{b64encode(png_bytes(image)).decode()}"


def _share_repeated_shapes(group: Element, ids: Iterator[str]) -> list[Element]:
    """Turn shapes and pictures that recur, such as symbols, into references. Return what they refer to."""
    alike = defaultdict(list)
    for element in group.iter():
        if any(len(element.get(key, "")) >= _SHORTEST_SHARED for key in _SHAPE_KEYS):
            alike[element.tag, tuple(element.items())].append(element)
    shared = []
    for (tag, attributes), elements in alike.items():
        if len(elements) > 1:
            shared.append(Element(tag, dict(attributes), id=(id_ := next(ids))))
            for element in elements:
                element.tag, element.attrib = "use", {_HREF: f"#{id_}"}
    return shared
