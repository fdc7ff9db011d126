"""Edits the World Press: merges similar stories, and ranks them to choose the lead.

It reads no more of an event than a packet holds, so players by mail get the same paper.
"""

import re
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from marchland.engine.events import Event
from marchland.rulesets.great_war.news import Section, front_page
from marchland.rulesets.great_war.world import World
from marchland.words import listed

# A story's weight, and what each power in its headline adds. The first kind that fits counts.
_WEIGHTS = {
    "general.result": (1000, 0),
    "diplomatic.surrender": (55, 60),
    "military.surrender": (55, 60),
    "general.overthrow": (40, 45),
    "general.capture": (40, 45),
    "general.assassination": (30, 20),
    "diplomatic.war": (30, 25),
    "diplomatic.peace": (15, 30),
    "diplomatic.": (20, 10),
    "battles.land": (35, 0),
    "battles.sea": (45, 0),
    "battles.": (20, 0),
    "military.occupation": (30, 0),
    "general.weather": (5, 0),
    "general.ice": (5, 0),
    "general.": (20, 0),
    "events.": (15, 0),
    "military.": (10, 10),
}
_HISTORICAL, _TAKEN, _CITY, _CAPITAL = 70, 15, 10, 15


def edition(world: World, events: Iterable[Event]) -> dict[Section, list[Event]]:
    """Return a month's stories by section, with similar ones merged."""
    return {
        section: _run_together(world, stories) if section in ("diplomatic", "military") else stories
        for section, stories in front_page(events).items()
    }


def _run_together(world: World, stories: Sequence[Event]) -> list[Event]:
    """Merge the stories that differ only in the nation with which their headlines end."""
    names = sorted((f" {world.the(it)}" for it in world.names), key=len, reverse=True)
    groups: dict[object, tuple[Event, list[str]]] = {}
    for story in stories:
        name = next((it for it in names if story.text.endswith(it)), "")
        opening = story.text.removesuffix(name)
        is_open = name and not story.regions and not opening.endswith(" and")
        key = (story.kind, opening, story.detail) if is_open else id(story)
        groups.setdefault(key, (story, []))[1].append(name[1:])
    return [
        replace(first, text=first.text.removesuffix(nations[0]) + listed([*dict.fromkeys(nations)]))
        for first, nations in groups.values()
    ]


def by_weight(world: World, stories: Iterable[Event]) -> list[Event]:
    return sorted(stories, key=lambda story: _weight(world, story), reverse=True)


def lead_of(world: World, stories: Iterable[Event]) -> Event | None:
    """Return the most important story. Prices and the game master's notes never lead."""
    return next((it for it in by_weight(world, stories) if _weight(world, it)[0]), None)


def _weight(world: World, story: Event) -> tuple[int, int]:
    """Return a story's importance, and as a tie-break the industry of the powers that it names."""
    base, each = next((it for kind, it in _WEIGHTS.items() if story.kind.startswith(kind)), (0, 0))
    powers = [it for it in world.seats if re.search(_as_a_word(world.names[it]), story.text)]
    page, _, topic = story.kind.partition(".")
    if page == "events" and topic in world.events and world.events[topic].is_historical:
        base = _HISTORICAL
    if story.figures.get("taken"):
        base += _TAKEN + _worth(world, story.regions[-1:])
    elif story.kind == "military.occupation":
        base += _worth(world, story.regions)
    industry = sum(world.land[zone].industry for it in powers for zone in world.homelands[it])
    return base + each * min(2, len(powers)), industry


def _as_a_word(name: str) -> str:
    return rf"(?<!\w){re.escape(name)}(?!\w)"


def _worth(world: World, zones: Sequence[str]) -> int:
    has_city = any(world.land[it].city for it in zones if it in world.land)
    return _CITY * has_city + _CAPITAL * any(it in world.capitals.values() for it in zones)
