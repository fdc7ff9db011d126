"""Sorts events by where they are read. A kind is `page.topic`: a press section or a private page."""

from collections.abc import Iterable
from typing import Literal

from marchland.engine.client import SeenStep
from marchland.engine.events import Event
from marchland.engine.history import Step

PressSection = Literal[
    "events", "general", "diplomatic", "economic", "military", "battles", "master"
]
SECTIONS: dict[PressSection, str] = {
    "events": "Random Events",
    "general": "General News",
    "diplomatic": "Diplomatic News",
    "economic": "Economic News",
    "military": "Military News",
    "battles": "Battle Results",
    "master": "GM Notes",
}
PrivatePage = Literal["note", "alert", "message", "spy"]
# The kinds of event that close a month, and that take the last one back.
MONTH_END, ROLLED_BACK = "month.end", "month.rolled-back"
# The figures of a land battle's story: what its attackers and defenders lost, in thousands.
LOSS_FIGURES = ("attacker_men", "defender_men")


def page_of(event: Event) -> str:
    """Return an event's press section or private page, or else `books`, `desk` or `month`.

    Those three are not for reading as news.
    """
    return event.kind.partition(".")[0]


def press_by_section(events: Iterable[Event]) -> dict[PressSection, list[Event]]:
    """Return a month's public events by section of the World Press. `text` is the headline."""
    sections: dict[str, list[Event]] = {section: [] for section in SECTIONS}
    for event in events:
        if not event.audience:
            sections.get(page_of(event), []).append(event)
    return {section: sections[section] for section in SECTIONS}


def events_by_month(events: Iterable[Event]) -> list[list[Event]]:
    """Return a game's events as a list for each month. The last is of the month still open.

    What a game master wrote during a month is in it, and a month that he rolled back is left out.
    """
    months: list[list[Event]] = [[]]
    for event in events:
        if event.kind == ROLLED_BACK and len(months) > 1:
            months[-2:] = [[it for it in (*months[-2], *months[-1]) if is_from_game_master(it)]]
        months[-1].append(event)
        if event.kind == MONTH_END:
            months.append([])
    return months


def month_ends(history: Iterable[Step | SeenStep]) -> dict[int, int]:
    """Return the history step at which each month ends: the later one, if it was resolved again."""
    return {
        event.figures.get("month", 0): number
        for number, step in enumerate(history)
        for event in step.events
        if event.kind == MONTH_END
    }


def is_from_game_master(event: Event) -> bool:
    """Return whether a game master wrote an event, or it records what he did."""
    return event.kind.endswith(".master")


def story_figures(about: Iterable[str], ending: str = "") -> dict[str, int]:
    """Return the figures that say whom a story is about, and whose name ends its headline."""
    return {f"about/{it}": 1 for it in about if it} | ({f"ending/{ending}": 1} if ending else {})


def nations_in(story: Event, roles: tuple[str, ...] = ("about", "ending")) -> list[str]:
    """Return the nations of `story_figures`. Stories from before revision 3 have none."""
    keys = (key.partition("/") for key in story.figures)
    return [*dict.fromkeys(nation for role, slash, nation in keys if slash and role in roles)]


def capitalise(text: str) -> str:
    return text[:1].upper() + text[1:]


def roll_figures(odds: int, face: int) -> dict[str, int]:
    """Return the figures of an event that a percentile roll decided."""
    return {"sides": 100, "chance": odds, "won": int(face <= odds)}
