"""Where an event is read. Its kind is `page.topic`: a section of the press, or a private page."""

from collections.abc import Iterable
from typing import Literal

from marchland.engine.events import Event

Section = Literal["events", "general", "diplomatic", "economic", "military", "battles", "master"]
SECTIONS: dict[Section, str] = {
    "events": "Random Events",
    "general": "General News",
    "diplomatic": "Diplomatic News",
    "economic": "Economic News",
    "military": "Military News",
    "battles": "Battle Results",
    "master": "GM Notes",
}
Page = Literal["note", "alert", "message", "spy"]


def page_of(event: Event) -> str:
    """A `Section`, a `Page`, or else `books`, `desk` or `month`, which are not for reading as news."""
    return event.kind.partition(".")[0]


def front_page(events: Iterable[Event]) -> dict[Section, list[Event]]:
    """The World Press of a month: each section's items, with the headline in `text`."""
    sections: dict[str, list[Event]] = {section: [] for section in SECTIONS}
    for event in events:
        if not event.audience:
            sections.get(page_of(event), []).append(event)
    return {section: sections[section] for section in SECTIONS}


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
