"""Writes the marks of labels as SVG: names as text, and each other mark once, to be referred to."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import lru_cache
from typing import cast
from xml.sax.saxutils import escape

from PySide6.QtCore import QPoint, QRectF
from PySide6.QtGui import QFont, QPainter

from marchland.render.labels.mark_cache import Mark, PaintMark
from marchland.render.labels.marks import HALO_OPACITY, HALO_REACH, baseline_of, paint_text
from marchland.render.styles.fonts import css_families

# Returns the markup of what a function paints.
Record = Callable[[Callable[[QPainter], None]], str]
# The words, font, colour and halo of a `paint_text` mark.
_Text = tuple[str, QFont, str, str | None]
_HALO = (
    f'stroke-opacity="{HALO_OPACITY}" stroke-width="{2 * HALO_REACH:g}"'
    ' stroke-linejoin="round" aria-hidden="true"'
)


def marks_as_svg(
    marks: Iterable[Mark], origin: QPoint, record: Record, ids: Iterator[str]
) -> Iterator[str]:
    """Yield the lines of a group that shows the marks, whose boxes are measured from `origin`."""
    shared: dict[Hashable, str] = {}
    yield f'<g transform="translate({origin.x()},{origin.y()})">'
    for paint, box, details in marks:
        if paint is paint_text:
            yield _text(box, *cast(_Text, details))
            continue
        key = paint, round(box.width(), 3), box.height(), details
        if key not in shared:
            shared[key] = next(ids)
            yield f'<defs><g id="{shared[key]}">{_drawing(record, *key)}</g></defs>'
        yield f'<use xlink:href="#{shared[key]}" x="{box.x():.7g}" y="{box.y():.7g}"/>'
    yield "</g>"


def _drawing(
    record: Record, paint: PaintMark, width: float, height: float, details: tuple[Hashable, ...]
) -> str:
    return record(lambda painter: paint(painter, QRectF(0, 0, width, height), *details))


def _text(box: QRectF, text: str, face: QFont, colour: str, halo: str | None) -> str:
    """Return a text over its halo, which is text too, so that it fits in any viewer's typeface."""
    x, y = baseline_of(box, text, face)
    start, end = f'<text x="{x}" y="{y}"', f">{escape(text)}</text>"
    under = f'{start} fill="none" stroke="{halo}" {_HALO}{end}' if halo else ""
    return f'<g {_font_attributes(face)}>{under}{start} fill="{colour}"{end}</g>'


@lru_cache(maxsize=256)
def _font_attributes(face: QFont) -> str:
    words = [f'font-family="{css_families(face.family())}" font-size="{face.pixelSize()}"']
    if face.weight() != QFont.Weight.Normal:
        words.append(f'font-weight="{face.weight().value}"')
    if face.italic():
        words.append('font-style="italic"')
    if face.letterSpacing():
        words.append(f'letter-spacing="{face.letterSpacing():g}"')
    return " ".join(words)
