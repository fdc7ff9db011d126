"""Works out the CSS properties of SVG elements, as a browser does."""

import colorsys
import re
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from typing import Any
from xml.etree.ElementTree import Element

import cssselect2  # type: ignore[import-untyped]
import tinycss2  # type: ignore[import-untyped]
from tinycss2 import color4

from marchland.files.importers.svg.element_geometry import parse_numbers
from marchland.problems import MarchlandError

Style = dict[str, str]
# A block's ordinary declarations, and its important ones.
_Block = tuple[Style, Style]

INHERITED = (
    "fill", "fill-rule", "fill-opacity", "stroke", "stroke-width", "stroke-opacity", "stroke-dasharray",
    "stroke-linecap", "stroke-linejoin", "font-family", "font-style", "font-weight", "font-size",
    "text-anchor", "color", "visibility",
)  # fmt: skip
_OWN = (
    "display",
    "opacity",
    "transform",
    "clip-path",
    "mask",
    "filter",
    "stop-color",
    "stop-opacity",
)
_PROPERTIES = frozenset((*INHERITED, *_OWN))
_FONT_UNITS = {"pt": 4 / 3, "mm": 96 / 25.4, "rem": 16}
_VARIABLE = re.compile(r"var\(\s*(--[\w-]+)\s*(?:,(.*))?\)")
_EMBEDDED_FILE = re.compile(r"base64,[\w+/=\s]+")
_LONGEST_SHEETS = 2_000_000
_MOST_STEPS = 3_000_000
_MOST_VARIABLES = 200
_TOO_COMPLEX = "The drawing’s style sheets are too complex to be read."


def declared_styles(root: Element) -> dict[Element, Style]:
    """Return what attributes, style sheets and `style` say of each element. No sheet is fetched."""
    matches = _matching_blocks(root)
    parse_inline = cache(_parse_block)
    styles = {}
    for element in root.iter():
        style = {key: value.strip() for key, value in element.items() if key in _PROPERTIES}
        blocks = [*matches.get(element, ()), parse_inline(element.get("style", "")[:10_000])]
        for importance in (0, 1):
            for block in blocks:
                style |= block[importance]
        styles[element] = style
    return styles


def computed_style(declared: Style, outer: Style) -> Style:
    """Return an element's style, given its parent's. `font-size` is a number of user units."""
    style = {key: value for key, value in outer.items() if key not in _OWN}
    style |= {key: value for key, value in declared.items() if key.startswith("--")}
    if len(style) > len(_PROPERTIES) + _MOST_VARIABLES:
        style = {key: value for key, value in style.items() if key in _PROPERTIES}
    for key, value in declared.items():
        for _ in range(4):
            if variable := _VARIABLE.fullmatch(value):
                value = style.get(variable[1], variable[2] or "inherit").strip()
        if value and value not in ("inherit", "unset"):
            style[key] = _font_size(value, outer) if key == "font-size" else value
    return style


def paint_of(style: Style, key: str) -> tuple[str, float]:
    """Return a `fill` or `stroke` as `#rrggbb`, `url(…)` or `none`, and its opacity."""
    paint = style.get(key, "black" if key == "fill" else "none")
    if paint.lower() == "currentcolor":
        paint = style.get("color", "black")
    colour, alpha = _parse_paint(paint)
    alpha *= opacity_of(style, f"{key}-opacity")
    return (colour, alpha) if alpha else ("none", 0)


def opacity_of(style: Style, key: str) -> float:
    text = style.get(key, "1")
    number = next(iter(parse_numbers(text)), 1) / (100 if text.endswith("%") else 1)
    return min(max(number, 0), 1)


def hue_lightness_saturation(colour: str) -> tuple[float, float, float]:
    """Return the hue of `#rrggbb` in degrees, and its lightness and saturation from 0 to 1."""
    hue, lightness, saturation = colorsys.rgb_to_hls(*(n / 255 for n in bytes.fromhex(colour[1:])))
    return hue * 360, lightness, saturation


def is_blue(paint: str) -> bool:
    if not paint.startswith("#"):
        return False
    hue, lightness, saturation = hue_lightness_saturation(paint)
    return 175 <= hue <= 250 and saturation > 0.2 and lightness > 0.2


@lru_cache(maxsize=1024)
def _parse_paint(paint: str) -> tuple[str, float]:
    if paint.startswith("url("):
        return paint, 1
    if paint.lower() == "none":
        return "none", 0
    try:
        colour = color4.parse_color(paint[:100]).to("srgb")
        levels = bytes(round(255 * min(max(level or 0, 0), 1)) for level in colour.coordinates)
    except (AttributeError, NotImplementedError, ValueError, ArithmeticError):
        return "#000000", 1
    return f"#{levels.hex()}", colour.alpha


def _font_size(text: str, outer: Style) -> str:
    inherited = float(outer.get("font-size", 16))
    units = _FONT_UNITS | {"em": inherited, "%": inherited / 100}
    numbers = parse_numbers(text)
    return str(numbers[0] * units.get(text.lstrip("0123456789."), 1) if numbers else inherited)


def _parse_block(content: Any) -> _Block:
    block: _Block = ({}, {})
    for each in tinycss2.parse_blocks_contents(content, skip_comments=True, skip_whitespace=True):
        if each.type != "declaration":
            continue
        value = tinycss2.serialize(it for it in each.value if it.type != "comment").strip()
        if each.name.startswith("--"):
            block[each.important][each.name] = value
        elif each.lower_name in _PROPERTIES:
            block[each.important][each.lower_name] = value
    return block


def _style_rules(rules: Iterable[Any]) -> Iterable[Any]:
    """Yield the rules that hold on any screen."""
    for rule in rules:
        if rule.type == "qualified-rule":
            yield rule
        elif rule.type == "at-rule" and rule.content:
            media = tinycss2.serialize(rule.prelude).lower().replace(",", " ").split()
            is_screen = {"screen", "all"} & set(media) and not {"and", "not"} & set(media)
            if rule.lower_at_keyword == "layer" or (rule.lower_at_keyword == "media" and is_screen):
                yield from _style_rules(tinycss2.parse_rule_list(rule.content))


def _matching_blocks(root: Element) -> dict[Element, list[_Block]]:
    """Return the blocks whose selectors match each element, the weakest first."""
    sheets = [_EMBEDDED_FILE.sub("", sheet.text or "") for sheet in root.iter("style")]
    if not sheets:
        return {}
    if sum(map(len, sheets)) > _LONGEST_SHEETS:
        raise MarchlandError(_TOO_COMPLEX)
    steps = 0

    def count_steps(more: int) -> None:
        nonlocal steps
        steps += more
        if steps > _MOST_STEPS:
            raise MarchlandError(_TOO_COMPLEX)

    class CountingWrapper(cssselect2.ElementWrapper):  # type: ignore[misc]
        """Counts what selectors look at, since a short one can take exponential time."""

        def __getattribute__(self, name: str) -> Any:
            found = super().__getattribute__(name)
            if name in ("ancestors", "previous_siblings", "etree_siblings", "etree_children"):
                count_steps(1 + len(found) // 20 * (name != "etree_children"))
            return found

    def counted(test: Callable[[Any], bool]) -> Callable[[Any], bool]:
        def run(element: Any) -> bool:
            count_steps(1)
            return test(element)

        return run

    matcher = cssselect2.Matcher()
    for rule in (rule for text in sheets for rule in _style_rules(tinycss2.parse_stylesheet(text))):
        if not any(block := _parse_block(rule.content)):
            continue
        try:
            selectors = cssselect2.compile_selector_list(rule.prelude)
        except (cssselect2.SelectorError, SyntaxError, NotImplementedError):
            continue
        for selector in selectors:
            if not selector.pseudo_element:
                selector.test = counted(selector.test)
                matcher.add_selector(selector, block)
    return {
        each.etree_element: [match[-1] for match in matcher.match(each)]
        for each in CountingWrapper.from_xml_root(root).iter_subtree()
    }
