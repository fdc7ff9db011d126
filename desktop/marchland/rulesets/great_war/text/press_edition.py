"""Edits the World Press: merges similar stories, and ranks them to choose the lead.

It reads no more of an event than a packet holds, so players by mail get the same paper.
"""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from marchland.engine.events import Event
from marchland.rulesets.great_war.rules.static_data import StaticData
from marchland.rulesets.great_war.text.news import (
    PressSection,
    nations_in,
    press_by_section,
    story_figures,
)
from marchland.text import join_words

# A story's weight, and what each power that it is about adds. The first kind that fits counts.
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
# The least weight of front-page news: a treaty between two powers has it.
_FRONT_PAGE = 40


def press_edition(static: StaticData, events: Iterable[Event]) -> dict[PressSection, list[Event]]:
    """Return a month's stories by section, with similar ones merged."""
    return {
        section: _merge_similar(static, stories)
        if section in ("diplomatic", "military")
        else stories
        for section, stories in press_by_section(events).items()
    }


def _merge_similar(static: StaticData, stories: Sequence[Event]) -> list[Event]:
    """Merge the stories that differ only in the nation with which their headlines end."""
    groups: dict[object, list[Event]] = {}
    for story in stories:
        opening = story.text.removesuffix(_ending(static, story))
        # A story with no ending stands alone, as does one whose nation has since been renamed.
        key = (story.kind, opening, story.detail) if opening != story.text else id(story)
        groups.setdefault(key, []).append(story)
    return [_merged(static, group) if group[1:] else group[0] for group in groups.values()]


def _ending(static: StaticData, story: Event) -> str:
    nations = (it for it in nations_in(story, ("ending",)) if it in static.names)
    return next(map(static.the_nation, nations), "")


def _merged(static: StaticData, stories: Sequence[Event]) -> Event:
    names = [*dict.fromkeys(_ending(static, it) for it in stories)]
    text = stories[0].text.removesuffix(names[0]) + join_words(names)
    figures = story_figures(nation for it in stories for nation in nations_in(it))
    return replace(stories[0], text=text, figures=figures)


def sort_by_importance(static: StaticData, stories: Iterable[Event]) -> list[Event]:
    return sorted(stories, key=lambda story: _weight(static, story), reverse=True)


def lead_story(static: StaticData, stories: Iterable[Event]) -> Event | None:
    """Return the most important story. Prices and the game master's notes never lead."""
    return next((it for it in sort_by_importance(static, stories) if _weight(static, it)[0]), None)


def front_page(static: StaticData, events: Iterable[Event]) -> list[Event]:
    """Return a month's weighty stories, the most important first."""
    stories = (it for section in press_edition(static, events).values() for it in section)
    return sort_by_importance(
        static, (it for it in stories if _weight(static, it)[0] >= _FRONT_PAGE)
    )


def _weight(static: StaticData, story: Event) -> tuple[int, int]:
    """Return a story's importance, and as a tie-break the industry of the powers in it."""
    base, each = next((it for kind, it in _WEIGHTS.items() if story.kind.startswith(kind)), (0, 0))
    nations, (page, _, topic) = nations_in(story), story.kind.partition(".")
    powers = [it for it in nations if it in static.seats]
    # An old game's stories do not say whom they are about, so a political one counts in full.
    count = min(2, len(powers)) if nations else 2 * (page != "military")
    if page == "events" and topic in static.events and static.events[topic].is_historical:
        base = _HISTORICAL
    if story.figures.get("taken"):
        base += _TAKEN + _worth(static, story.regions[-1:])
    elif story.kind == "military.occupation":
        base += _worth(static, story.regions)
    industry = sum(static.land[zone].industry for it in powers for zone in static.homelands[it])
    return base + each * count, industry


def _worth(static: StaticData, zones: Sequence[str]) -> int:
    has_city = any(static.land[it].city for it in zones if it in static.land)
    return _CITY * has_city + _CAPITAL * any(it in static.capitals.values() for it in zones)
