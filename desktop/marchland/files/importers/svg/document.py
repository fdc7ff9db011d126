"""Walks an SVG document as a browser would, and collects what is drawn and where."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import NamedTuple
from xml.etree.ElementTree import Element

import numpy as np
import shapely

from marchland.files.importers.svg.element_geometry import (
    SHAPE_TAGS,
    element_outline,
    filled_area,
    parse_length,
    parse_numbers,
    parse_transform,
)
from marchland.files.importers.svg.element_names import element_fields, is_serial, name_in
from marchland.files.importers.svg.keywords import topic_of
from marchland.files.importers.svg.styles import (
    Style,
    computed_style,
    declared_styles,
    opacity_of,
    paint_of,
)
from marchland.files.size_limits import MAX_BYTES, MAX_DEPTH, MAX_REGIONS, MAX_VERTICES
from marchland.geometry.array_types import Floats
from marchland.geometry.shapes import Bounds, Point, Shape
from marchland.problems import MarchlandError

_CONTAINERS = ("g", "a", "svg", "switch")
_TEMPLATES = ("defs", "symbol", "clipPath", "mask", "pattern", "marker")
# A region may be drawn as many islands, each an element.
MOST_ELEMENTS = 10 * MAX_REGIONS
_FARTHEST = 1e12
# For `bytes.translate`, which counts numbers many times quicker than a pattern does.
_DIGITS_AS_ZEROS = bytes(ord("0" if chr(code) in "0123456789." else " ") for code in range(256))
_TOO_MANY_POINTS = f"The drawing has more than {MAX_VERTICES:,} points."


class TextLine(NamedTuple):
    """A line of a text, anchored `at` a point in the text's own coordinates."""

    words: str
    at: Point
    style: Style


@dataclass(eq=False)
class SvgItem:
    """A shape, text or picture. `ancestry` runs from its outermost group to its own element.

    `opacity` includes that of its groups, and is 0 if it is hidden in any way.
    """

    ancestry: tuple[Element, ...]
    style: Style
    matrix: Floats
    opacity: float
    strokes: list[Floats] = field(default_factory=list)
    lines: list[TextLine] = field(default_factory=list)

    @property
    def tag(self) -> str:
        return self.ancestry[-1].tag

    @property
    def is_copy(self) -> bool:
        return any(each.tag == "use" for each in self.ancestry[-3:])

    @cached_property
    def fill(self) -> str:
        return paint_of(self.style, "fill")[0]

    @cached_property
    def stroke_width(self) -> float:
        width = next(iter(parse_numbers(self.style.get("stroke-width", ""))), 1)
        return width * math.sqrt(abs(np.linalg.det(self.matrix)))

    @cached_property
    def fields(self) -> dict[str, str]:
        """What the file says of it. A copy is called what its `use` is called."""
        fields = element_fields(self.ancestry[-1])
        for use in reversed(self.ancestry[len(self.groups) : -1]):
            own = element_fields(use)
            fields = own if name_in(own) else fields | own
        return fields

    @cached_property
    def name(self) -> str:
        """Its name, unless that is only a word like `land`, or a serial number."""
        name = name_in(self.fields)
        return (
            ""
            if (topic_of(name) or is_serial(self.fields)) and "data-kind" not in self.fields
            else name
        )

    @cached_property
    def groups(self) -> tuple[Element, ...]:
        groups = self.ancestry[:-1]
        while groups and groups[-1].tag == "use":
            groups = groups[:-1]
        return groups

    @cached_property
    def shape(self) -> Shape:
        """The area that it fills, or that its closed strokes enclose."""
        strokes = self.strokes
        if self.fill == "none":
            strokes = [
                each
                for each in strokes
                if np.abs(each[0] - each[-1]).max() <= np.ptp(each, axis=0).max() / 100
            ]
        return filled_area(strokes, self.style.get("fill-rule") == "evenodd")

    @cached_property
    def centre(self) -> shapely.Point:
        """A point inside a shape, or the middle of a text as far as it is known without its font."""
        if not self.lines:
            return self.shape.point_on_surface()
        middles = []
        for words, (x, y), style in self.lines:
            # A size that is not stated is often in a web page's style sheet.
            size = float(style.get("font-size", 0))
            ahead = {"middle": 0, "end": -1}.get(style.get("text-anchor", ""), 1)
            middles.append((x + ahead * len(words) * size / 4, y - size / 3, 1))
        return shapely.Point((self.matrix @ np.mean(middles, axis=0))[:2])


class SvgDrawing:
    """The items of an SVG document, hidden or not, from the back to the front.

    `page` is what a browser shows, if the file says. `left_out` counts what is no item, and `flaws`
    what is not quite as a browser shows it.
    """

    def __init__(self, root: Element) -> None:
        self.items: list[SvgItem] = []
        self.left_out: Counter[str] = Counter()
        self.flaws: Counter[str] = Counter()
        x, y, width, height = _view_box(root) or (
            0,
            0,
            parse_length(root, "width", 0),
            parse_length(root, "height", 0),
        )
        has_page = min(width, height) > 0 and max(abs(x), abs(y), width, height) < _FARTHEST
        self.page: Bounds | None = (x, y, x + width, y + height) if has_page else None
        self.size: Point = (width, height) if has_page else (1000, 1000)
        self.by_id = {element.get("id"): element for element in root.iter()}
        self._is_export = any("data-kind" in element.attrib for element in root.iter())
        self._elements = self._vertices = self._characters = self._numbers = 0
        self._outline = lru_cache(maxsize=256)(element_outline)
        self._count_work(root, ())
        self.declared = declared_styles(root)
        style = computed_style(self.declared[root], {})
        for child in root:
            self._visit(child, np.eye(3), style, 1, ())

    def target(self, element: Element) -> Element | None:
        link = link_of(element)
        return self.by_id.get(link[1:]) if link.startswith("#") else None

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
        target = self.target(element) if element.tag == "use" else None
        for child in element if target is None or target in ancestry else [target]:
            self._count_work(child, ancestry)

    def _visit(
        self,
        element: Element,
        matrix: Floats,
        outer: Style,
        opacity: float,
        ancestry: tuple[Element, ...],
    ) -> None:
        tag, style = element.tag, computed_style(self.declared[element], outer)
        is_copied = bool(ancestry) and ancestry[-1].tag == "use"
        if self._is_export and "decoration" in element.get("class", "").split():
            return self._leave_out(element, "decoration")
        if tag in _TEMPLATES and not (tag == "symbol" and is_copied):
            return self._leave_out(element, "template")
        opacity *= opacity_of(style, "opacity") * (style.get("display") != "none")
        if "transform" in style:
            matrix = matrix @ parse_transform(style["transform"])
        if style.get("clip-path", "none") != "none" or style.get("mask", "none") != "none":
            self.flaws["clipped"] += opacity > 0
        ancestry = (*ancestry, element)
        is_visible = style.get("visibility") not in ("hidden", "collapse")
        item = SvgItem(ancestry, style, matrix, opacity * is_visible)
        if tag in SHAPE_TAGS:
            self._add_shape(item)
        elif tag in ("text", "flowRoot"):
            self._add_text(item)
        elif tag == "image":
            self.items.append(item)
        elif tag == "use":
            target = self.target(element)
            if target is None or target in ancestry:
                self.left_out["broken reference"] += 1
            else:
                self._visit(target, matrix @ self._shift(element), style, opacity, ancestry)
        elif tag in _CONTAINERS or tag == "symbol":
            if tag in ("svg", "symbol"):
                matrix = matrix @ self._viewport(element, ancestry[-2] if is_copied else element)
            children = list(element)
            if tag == "switch":
                children = [each for each in children if each.tag != "foreignObject"]
                children = sorted(children, key=lambda each: "systemLanguage" in each.attrib)[:1]
            for child in children:
                self._visit(child, matrix, style, opacity, ancestry)
        return None

    def _leave_out(self, element: Element, why: str) -> None:
        self.left_out[why] += sum(each.tag in SHAPE_TAGS for each in element.iter())

    def _shift(self, element: Element) -> Floats:
        x, y = parse_length(element, "x", self.size[0]), parse_length(element, "y", self.size[1])
        return np.array([[1, 0, x], [0, 1, y], [0, 0, 1]], dtype=float)

    def _viewport(self, element: Element, sizer: Element) -> Floats:
        """Return the matrix that fits a nested drawing or a symbol into the room that it is given."""
        if not (box := _view_box(element)):
            return self._shift(element)
        width, height = (
            parse_length(sizer, key, whole, parse_length(element, key, whole, whole))
            for key, whole in zip(("width", "height"), self.size, strict=True)
        )
        across, down = width / box[2], height / box[3]
        fit = element.get("preserveAspectRatio", "")
        if "none" not in fit:
            across = down = max(across, down) if "slice" in fit else min(across, down)
        x = (width - box[2] * across) * (0 if "xMin" in fit else 1 if "xMax" in fit else 0.5)
        y = (height - box[3] * down) * (0 if "YMin" in fit else 1 if "YMax" in fit else 0.5)
        fitted = [[across, 0, x - box[0] * across], [0, down, y - box[1] * down], [0, 0, 1]]
        return np.asarray(self._shift(element) @ np.array(fitted))

    def _add_text(self, item: SvgItem) -> None:
        lines: list[TextLine] = []
        for run in self._text_runs(item.ancestry[-1], item.style, (0, 0)):
            if lines and lines[-1].at[1] == run.at[1] and lines[-1].words.strip():
                lines[-1] = lines[-1]._replace(words=lines[-1].words + run.words)
            else:
                lines.append(run)
        tidy = (line._replace(words=" ".join(line.words.split())) for line in lines)
        item.lines = [line for line in tidy if line.words]
        if item.lines and (np.abs(shapely.get_coordinates(item.centre)) < _FARTHEST).all():
            self.items.append(item)

    def _text_runs(self, element: Element, style: Style, at: Point) -> Iterator[TextLine]:
        """Yield the pieces of a text, each with the start of the line that it is on."""
        size = float(style.get("font-size", 16))
        frame = element.find("flowRegion/rect")
        placed = element if frame is None else frame
        x, y = (parse_length(placed, key, self.size[n], at[n]) for n, key in enumerate("xy"))
        if element.tag == "textPath" and (path := self.target(element)) is not None:
            x, y = self._middle_of(path) or at
            style = style | {"text-anchor": "middle"}
        y += parse_length(element, "dy", size) * (size / 16 if "em" in element.get("dy", "") else 1)
        at = (x, y + size * (element.tag == "flowPara"))
        yield TextLine(element.text or "", at, style)
        for child in element:
            if child.tag in ("tspan", "textPath", "a", "flowPara", "flowSpan"):
                for run in self._text_runs(child, computed_style(self.declared[child], style), at):
                    at = run.at
                    yield run
            yield TextLine(child.tail or "", at, style)

    def _middle_of(self, path: Element) -> Point | None:
        strokes = element_outline(path, self.size, max(self.size) / 1000).strokes
        self._count_vertices(strokes)
        if not strokes or len(strokes[0]) < 2 or not (np.abs(strokes[0]) < _FARTHEST).all():
            return None
        middle = shapely.LineString(strokes[0]).interpolate(0.5, normalized=True)
        x, y, _ = parse_transform(path.get("transform", "")) @ (middle.x, middle.y, 1)
        return float(x), float(y)

    def _count_vertices(self, strokes: list[Floats]) -> None:
        self._vertices += sum(map(len, strokes))
        if self._vertices > MAX_VERTICES:
            raise MarchlandError(_TOO_MANY_POINTS)

    def _add_shape(self, item: SvgItem) -> None:
        matrix = item.matrix
        if item.fill == "none" and item.style.get("stroke") == "none":
            item.opacity = 0
        scale = max(float(np.abs(matrix[:2, :2]).max()), 1e-12)
        error = max(1e-12, max(self.size) / 10_000 / scale)
        if item.is_copy and error < _FARTHEST:
            # Copies of about the same size share one outline.
            error = 2 ** math.floor(math.log2(error))
        outline = self._outline(item.ancestry[-1], self.size, error)
        self._count_vertices(outline.strokes)
        strokes = [each @ matrix[:2, :2].T + matrix[:2, 2] for each in outline.strokes]
        item.strokes = [each for each in strokes if len(each) > 1]
        if not item.strokes or not all((np.abs(each) < _FARTHEST).all() for each in item.strokes):
            self.left_out["empty or unreadable shape"] += 1
            return
        self.flaws["damaged"] += outline.is_damaged
        self.items.append(item)


def link_of(element: Element) -> str:
    return next((value for key, value in element.items() if key.endswith("href")), "")


def _view_box(element: Element) -> list[float]:
    box = parse_numbers(element.get("viewBox", ""))
    return box if len(box) == 4 and min(box[2:]) > 0 else []
