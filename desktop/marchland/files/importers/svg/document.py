"""Walks an SVG document as a browser would, and collects what is drawn and where."""

import math
import re
from collections import Counter, defaultdict
from typing import NamedTuple
from xml.etree.ElementTree import Element

import numpy as np

from marchland.files.importers.svg.element_geometry import (
    SHAPE_TAGS,
    element_outline,
    parse_length,
    parse_numbers,
    parse_transform,
)
from marchland.files.size_limits import MAX_BYTES, MAX_DEPTH, MAX_REGIONS, MAX_VERTICES
from marchland.geometry.array_types import Floats
from marchland.geometry.shapes import Point
from marchland.problems import MarchlandError

Style = dict[str, str]

_INHERITED = ("fill", "fill-rule", "stroke", "visibility")
_PROPERTIES = (*_INHERITED, "display", "opacity", "transform", "clip-path", "mask")
_CONTAINERS = ("g", "a", "svg", "switch")
_TEMPLATES = ("defs", "symbol", "clipPath", "mask", "pattern", "marker")
# A region may be drawn as many islands, each an element.
MOST_ELEMENTS = 10 * MAX_REGIONS
_FARTHEST = 1e12
# For `bytes.translate`, which counts numbers many times quicker than a pattern does.
_DIGITS_AS_ZEROS = bytes(ord("0" if chr(code) in "0123456789." else " ") for code in range(256))
_TOO_MANY_POINTS = f"The drawing has more than {MAX_VERTICES:,} points."


class SvgShape(NamedTuple):
    """A drawn shape. `lineage` runs from its outermost group to its own element."""

    strokes: list[Floats]
    style: Style
    ancestry: tuple[Element, ...]


class SvgDrawing:
    """The shapes and texts that an SVG document draws.

    `left_out` counts what is not a shape, and `flaws` what is not quite as a browser shows it.
    """

    def __init__(self, root: Element) -> None:
        self.shapes: list[SvgShape] = []
        self.texts: list[tuple[Point, str]] = []
        self.left_out: Counter[str] = Counter()
        self.flaws: Counter[str] = Counter()
        box = _view_box(root)
        size = parse_length(root, "width", 1000, 1000), parse_length(root, "height", 1000, 1000)
        self.page: Point = (box[2], box[3]) if box else size
        self._by_id = {element.get("id"): element for element in root.iter()}
        self._rules = _rules_in(root)
        self._elements = self._vertices = self._characters = self._numbers = 0
        self._count_work(root, ())
        style = self._style(root, {})
        for child in root:
            self._visit(child, np.eye(3), style, ())

    def _target(self, use: Element) -> Element | None:
        link = next((value for key, value in use.items() if key.endswith("href")), "")
        return self._by_id.get(link[1:]) if link.startswith("#") else None

    def _count_work(self, element: Element, ancestry: tuple[Element, ...]) -> None:
        """Count elements and points, to refuse copies of copies before any is drawn."""
        self._elements += 1
        self._characters += sum(map(len, element.attrib.values())) + len(element.text or "")
        if self._elements > MOST_ELEMENTS or self._characters > MAX_BYTES:
            raise MarchlandError("The drawing has too many shapes, counting the copies it makes.")
        outline = f" {element.get('d') or element.get('points', '')}".encode()
        self._numbers += outline.translate(_DIGITS_AS_ZEROS).count(b" 0")
        if self._numbers > 2 * MAX_VERTICES:
            raise MarchlandError(_TOO_MANY_POINTS)
        if len(ancestry) > MAX_DEPTH:
            raise MarchlandError(f"The drawing’s copies are nested more than {MAX_DEPTH} deep.")
        ancestry = (*ancestry, element)
        target = self._target(element) if element.tag == "use" else None
        for child in element if target is None or target in ancestry else [target]:
            self._count_work(child, ancestry)

    def _style(self, element: Element, outer: Style) -> Style:
        own = {key: element.attrib[key].strip() for key in _PROPERTIES if key in element.attrib}
        classes = [f".{name}" for name in element.get("class", "").split()]
        tagged = [element.tag + name for name in classes]
        for selector in ("*", element.tag, *classes, *tagged, f"#{element.get('id')}"):
            own |= self._rules.get(selector, {})
        own |= _declarations(element.get("style", ""))
        inherited = {key: outer[key] for key in _INHERITED if key in outer}
        return inherited | {key: value for key, value in own.items() if value != "inherit"}

    def _visit(
        self, element: Element, matrix: Floats, outer: Style, ancestry: tuple[Element, ...]
    ) -> None:
        tag, style = element.tag, self._style(element, outer)
        is_copied = bool(ancestry) and ancestry[-1].tag == "use"
        if "decoration" in element.get("class", "").split():
            return self._leave_out(element, "decoration")
        if tag in _TEMPLATES and not (tag == "symbol" and is_copied):
            return self._leave_out(element, "template")
        is_invisible = style.get("visibility") in ("hidden", "collapse") and not len(element)
        is_clear = parse_numbers(style.get("opacity", "")) == [0]
        if style.get("display") == "none" or is_invisible or is_clear:
            return self._leave_out(element, "hidden shape")
        if "transform" in style:
            matrix = matrix @ parse_transform(style["transform"])
        if style.get("clip-path", "none") != "none" or style.get("mask", "none") != "none":
            self.flaws["clipped"] += 1
        ancestry = (*ancestry, element)
        if tag in SHAPE_TAGS:
            self._add_shape(matrix, style, ancestry)
        elif tag in ("text", "flowRoot"):
            self._add_text(element, matrix)
        elif tag == "image":
            self.left_out["picture"] += 1
        elif tag == "use":
            target = self._target(element)
            if target is None or target in ancestry:
                self.left_out["broken reference"] += 1
            else:
                self._visit(target, matrix @ self._shift(element), style, ancestry)
        elif tag in _CONTAINERS or tag == "symbol":
            if tag in ("svg", "symbol"):
                matrix = matrix @ self._viewport(element, ancestry[-2] if is_copied else element)
            children = list(element)
            if tag == "switch":
                children = [each for each in children if each.tag != "foreignObject"][:1]
            for child in children:
                self._visit(child, matrix, style, ancestry)
        return None

    def _leave_out(self, element: Element, why: str) -> None:
        self.left_out[why] += sum(each.tag in SHAPE_TAGS for each in element.iter())

    def _shift(self, element: Element) -> Floats:
        x, y = parse_length(element, "x", self.page[0]), parse_length(element, "y", self.page[1])
        return np.array([[1, 0, x], [0, 1, y], [0, 0, 1]], dtype=float)

    def _viewport(self, element: Element, sizer: Element) -> Floats:
        """Return the matrix that fits a nested drawing or a symbol into the room that it is given."""
        if not (box := _view_box(element)):
            return self._shift(element)
        width, height = (
            parse_length(sizer, key, whole, parse_length(element, key, whole, whole))
            for key, whole in zip(("width", "height"), self.page, strict=True)
        )
        across, down = width / box[2], height / box[3]
        fit = element.get("preserveAspectRatio", "")
        if "none" not in fit:
            across = down = max(across, down) if "slice" in fit else min(across, down)
        x = (width - box[2] * across) * (0 if "xMin" in fit else 1 if "xMax" in fit else 0.5)
        y = (height - box[3] * down) * (0 if "YMin" in fit else 1 if "YMax" in fit else 0.5)
        fitted = [[across, 0, x - box[0] * across], [0, down, y - box[1] * down], [0, 0, 1]]
        return np.asarray(self._shift(element) @ np.array(fitted))

    def _add_text(self, element: Element, matrix: Floats) -> None:
        self.left_out["text"] += 1
        placed = next((each for each in element.iter() if "x" in each.attrib), element)
        x, y, _ = (matrix @ self._shift(placed))[:, 2].tolist()
        words = " ".join(" ".join(element.itertext()).split())
        if words and math.isfinite(x + y):
            self.texts.append(((x, y), words))

    def _add_shape(self, matrix: Floats, style: Style, ancestry: tuple[Element, ...]) -> None:
        is_unpainted = style.get("fill") == "none" and style.get("stroke") == "none"
        if style.get("visibility") in ("hidden", "collapse") or is_unpainted:
            self.left_out["hidden shape"] += 1
            return
        scale = max(float(np.abs(matrix[:2, :2]).max()), 1e-12)
        error = max(1e-12, max(self.page) / 10_000 / scale)
        outline = element_outline(ancestry[-1], self.page, error)
        self._vertices += sum(map(len, outline.strokes))
        if self._vertices > MAX_VERTICES:
            raise MarchlandError(_TOO_MANY_POINTS)
        strokes = [each @ matrix[:2, :2].T + matrix[:2, 2] for each in outline.strokes]
        strokes = [each for each in strokes if len(each) > 1]
        if not strokes or not all((np.abs(each) < _FARTHEST).all() for each in strokes):
            self.left_out["empty or unreadable shape"] += 1
            return
        self.flaws["damaged"] += outline.is_damaged
        self.shapes.append(SvgShape(strokes, style, ancestry))


def _view_box(element: Element) -> list[float]:
    box = parse_numbers(element.get("viewBox", ""))
    return box if len(box) == 4 and min(box[2:]) > 0 else []


def _declarations(text: str) -> Style:
    pairs = (declaration.partition(":") for declaration in text.split(";"))
    return {
        key.strip(): value.replace("!important", "").strip()
        for key, _, value in pairs
        if key.strip() in _PROPERTIES
    }


def _rules_in(root: Element) -> dict[str, Style]:
    """Return style rules by selector. Only those for one tag, class or id are ever looked up."""
    rules: defaultdict[str, Style] = defaultdict(dict)
    for sheet in root.iter("style"):
        text = re.sub(r"/\*.*?(?:\*/|\Z)", "", sheet.text or "", flags=re.DOTALL)
        for rule in text.split("}"):
            selectors, _, body = rule.rpartition("{")
            declared = _declarations(body)
            for selector in selectors.split(","):
                rules[selector.strip()] |= declared
    return rules
