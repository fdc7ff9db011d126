"""The rows that the pages of the sheet and the desk are made of."""

from collections.abc import Callable, Iterable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from marchland.engine.events import Event
from marchland.ui.widgets.factories import (
    STRETCH,
    button,
    column,
    framed,
    label,
    row,
    set_style_property,
)
from marchland.ui.widgets.flow_layout import FlowLayout

Actions = Mapping[str, Callable[[], object]]


def chips(actions: Actions) -> QWidget:
    flow = FlowLayout(4)
    for text, act in actions.items():
        flow.addWidget(button(text, act, "chip"))
    return framed(flow)


def item(
    text: str,
    detail: str = "",
    *ends: QWidget,
    lead: QWidget | None = None,
    tone: str = "",
    actions: Actions | None = None,
) -> QWidget:
    """Return a list row: `lead`, the texts with `actions` under them, and `ends` to the right.

    `tone` is good, doubtful or bad.
    """
    first = label(text, wrap=True)
    if tone:
        set_style_property(first, tone, True)
    words = column(first, spacing=1)
    if detail:
        words.addWidget(label(detail, "muted", wrap=True))
    if actions:
        words.addSpacing(3)
        words.addWidget(chips(actions))
    parts = row(*([lead] if lead else []), words, *ends, spacing=4)
    parts.setStretchFactor(words, 1)
    for part in (lead, *ends):
        if part:
            parts.setAlignment(part, Qt.AlignmentFlag.AlignTop)
    return framed(parts)


def with_heading(title: str, items: Iterable[QWidget], otherwise: str = "") -> list[QWidget]:
    """Return a heading and its items, or the text `otherwise`. With neither, return nothing."""
    found = list(items) or ([label(otherwise, "muted", wrap=True)] if otherwise else [])
    heading = label(title, "heading")
    heading.setContentsMargins(0, 8, 0, 0)
    return [heading, *found] if found else []


def event_item(event: Event, centre_on: Callable[[str], object], tone: str = "") -> QWidget:
    place = event.regions[-1:]
    ends = [button("Show", lambda: centre_on(place[0]), "chip")] if place else []
    rolled = ""
    if "chance" in event.figures and event.figures.get("sides") == 100 and event.faces:
        rolled = f" Rolled {event.faces[0]}, needing {event.figures['chance']} or less."
    return item(event.text, f"{event.detail}{rolled}".strip(), *ends, tone=tone)


def split_row(*parts: QWidget) -> QWidget:
    """Return a row with the first widget to the left and the others to the right."""
    return framed(row(parts[0], STRETCH, *parts[1:], spacing=4))
