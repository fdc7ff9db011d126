"""Writes items of an SVG drawing as a plain SVG of their own, which refers to no other file."""

import re
from collections.abc import Iterable
from xml.etree.ElementTree import Element, SubElement, tostring

from marchland.files.importers.source import SourcePicture
from marchland.files.importers.svg.document import SvgDrawing, SvgItem, link_of
from marchland.files.importers.svg.element_geometry import SHAPE_TAGS, parse_length
from marchland.files.importers.svg.styles import INHERITED, Style, computed_style, paint_of
from marchland.geometry.shapes import Bounds

_ACROSS, _DOWN = (
    ("x", "x1", "x2", "cx", "rx", "r", "width"),
    ("y", "y1", "y2", "cy", "ry", "height"),
)
_GRADIENTS = ("linearGradient", "radialGradient")
_DEFINED = {*_GRADIENTS, "stop", "pattern", "g", "image", "filter", "feGaussianBlur", *SHAPE_TAGS}
_REFERENCE = re.compile(r"""url\(\s*["']?#([^"')\s]+)""")
_EMBEDDED = re.compile(r"\s*data:image/(png|jpe?g|gif|webp);base64,")


def picture_of(drawing: SvgDrawing, items: Iterable[SvgItem], box: Bounds) -> SourcePicture:
    """Return the items with their styles and transforms worked out, since QtSvg knows little CSS."""
    left, top, right, bottom = box
    size = {"width": f"{right - left:.9g}", "height": f"{bottom - top:.9g}"}
    view = " ".join([f"{left:.9g}", f"{top:.9g}", *size.values()])
    names = {"xmlns": "http://www.w3.org/2000/svg", "xmlns:xlink": "http://www.w3.org/1999/xlink"}
    root = Element("svg", size | names, viewBox=view)
    writer = _Writer(drawing, root)
    for item in items:
        writer.add(item)
    return SourcePicture(tostring(root, encoding="utf-8"), box)


class _Writer:
    def __init__(self, drawing: SvgDrawing, root: Element) -> None:
        self._drawing, self._root = drawing, root
        self._defs = SubElement(root, "defs")
        self._ids: dict[Element, str] = {}

    def add(self, item: SvgItem) -> None:
        element = item.ancestry[-1]
        matrix = " ".join(f"{number:.9g}" for number in item.matrix[:2].T.flat)
        placed = {"transform": f"matrix({matrix})"}
        if 0 < item.opacity < 1:
            placed["opacity"] = f"{item.opacity:.3f}"
        for words, (x, y), style in item.lines:
            attributes = placed | self._painted(style) | {"x": f"{x:.9g}", "y": f"{y:.9g}"}
            SubElement(self._root, "text", attributes).text = words
        if item.lines or (item.tag == "image" and not _EMBEDDED.match(link_of(element))):
            return
        for keys, whole in zip((_ACROSS, _DOWN), self._drawing.size, strict=True):
            given = (key for key in keys if key in element.attrib)
            placed |= {key: f"{parse_length(element, key, whole):.9g}" for key in given}
        placed |= {key: element.attrib[key] for key in ("d", "points") if key in element.attrib}
        if item.tag == "image":
            placed["xlink:href"] = link_of(element).strip()
        if blur := self._define(item.style.get("filter", "")):
            placed["filter"] = blur
        SubElement(self._root, item.tag, placed | self._painted(item.style))

    def _painted(self, style: Style, may_refer: bool = True) -> dict[str, str]:
        painted = {key: style[key] for key in INHERITED if "(" not in style.get(key, "(")}
        painted = {k: v for k, v in painted.items() if k not in ("visibility", "color")}
        for key in ("fill", "stroke"):
            paint, opacity = paint_of(style, key)
            if paint.startswith("url("):
                paint = (may_refer and self._define(paint)) or "none"
            painted |= {key: paint, f"{key}-opacity": f"{opacity:.3g}"}
        return painted

    def _define(self, reference: str) -> str:
        """Copy the gradient, pattern or blur that `url(#…)` names, and return the reference to the copy."""
        found = _REFERENCE.match(reference)
        element = self._drawing.by_id.get(found[1]) if found else None
        if element is None or element.tag not in (*_GRADIENTS, "pattern", "filter"):
            return ""
        if element.tag == "filter" and [child.tag for child in element] != ["feGaussianBlur"]:
            return ""
        if element not in self._ids:
            self._ids[element] = f"d{len(self._ids)}"
            # It takes what it lacks from those that it links to.
            merged = Element(element.tag)
            linked: Element | None = element
            for _ in range(5):
                if linked is not None:
                    merged.attrib = linked.attrib | merged.attrib
                    merged.extend([] if len(merged) else list(linked))
                    linked = self._drawing.target(linked)
            self._copy(merged, self._defs, {}).set("id", self._ids[element])
        return f"url(#{self._ids[element]})"

    def _copy(self, element: Element, parent: Element, outer: Style) -> Element:
        style = computed_style(self._drawing.declared.get(element, {}), outer)
        attributes = {
            key: value
            for key, value in (element.attrib | style).items()
            if re.fullmatch(r"[a-zA-Z][\w-]*", key)
            and key not in ("id", "style", "class", "href", "xmlns")
            and not key.startswith("on")
            and not re.search(r"url|\\", value, re.IGNORECASE)
        }
        if element.tag in SHAPE_TAGS:
            attributes |= self._painted(style, may_refer=False)
        if element.tag == "image" and _EMBEDDED.match(link_of(element)):
            attributes["xlink:href"] = link_of(element).strip()
        copy = SubElement(parent, element.tag, attributes)
        for child in element:
            if child.tag in _DEFINED:
                self._copy(child, copy, style)
        return copy
