"""Sentences with blanks, as data. Each blank carries the edit that a new value makes."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, TypeVar

from marchland.engine.house_rules.edits import with_part_changed, without_part
from marchland.engine.interface.house_rules import fill_phrase
from marchland.engine.scenario import Scenario
from marchland.problems import KeyPath

T = TypeVar("T")
Change = Callable[[Scenario], Scenario]


class MenuItem(NamedTuple):
    """An entry of a blank's menu, or with `items` a submenu. `is_on` gives it a tick or none."""

    text: str
    change: Change | None = None
    is_on: bool | None = None
    items: Sequence["MenuItem"] = ()


class ChoiceBlank(NamedTuple):
    """A blank that is filled from a menu. `name` is what a screen reader calls a blank."""

    name: str
    text: str
    items: Sequence[MenuItem]


class NumberBlank(NamedTuple):
    """A number, shown times `scale`. `least_text` stands for the least value, such as “all”."""

    name: str
    value: int
    least: int
    most: int
    change: Callable[[int], Change]
    scale: int = 1
    least_text: str = ""


class TextBlank(NamedTuple):
    """A blank that is typed in."""

    name: str
    text: str
    longest: int
    change: Callable[[str], Change]


class RegionsBlank(NamedTuple):
    """A blank that is filled on the map: with `exactly` so many regions, or else with any number.

    `change` may raise `EditError` to refuse a region.
    """

    name: str
    text: str
    regions: tuple[str, ...]
    change: Callable[[tuple[str, ...]], Change]
    exactly: int = 0


Blank = ChoiceBlank | NumberBlank | TextBlank | RegionsBlank
Part = str | Blank


class Line(NamedTuple):
    """A clause of a rule, with a `key` of its own there.

    One with an `offer` is not in the rule yet. Taking the offer makes the change `add`, or else
    shows the line with its blanks empty.
    """

    key: str
    parts: Sequence[Part]
    remove: Change | None = None
    offer: str = ""
    add: Change | None = None

    @property
    def blanks(self) -> list[Blank]:
        return [it for it in self.parts if not isinstance(it, str)]


class Sentence(NamedTuple):
    """One rule. `key` is its path, as problems give it, and `regions` are shown on the map.

    `lines` is called only for the selected rule. `note` says what the game ignores of it.
    """

    key: KeyPath
    summary: str
    lines: Callable[[], Iterable[Line]]
    remove: Change
    regions: Callable[[], Iterable[str]] = tuple
    note: str = ""


def update(path: KeyPath, change: Callable[[Any], Any]) -> Change:
    return lambda scenario: with_part_changed(scenario, path, change)


def put(path: KeyPath, value: object) -> Change:
    return update(path, lambda _: value)


def setter(path: KeyPath) -> Callable[[Any], Change]:
    return lambda value: put(path, value)


def drop(path: KeyPath) -> Change:
    return lambda scenario: without_part(scenario, path)


def append(path: KeyPath, item: object) -> Change:
    return update(path, lambda items: (*items, item))


def toggled(items: Sequence[T], item: T) -> tuple[T, ...]:
    return tuple(it for it in items if it != item) if item in items else (*items, item)


def ticks(path: KeyPath, chosen: Sequence[str], titles: dict[str, str]) -> list[MenuItem]:
    """Return menu items that each put a value in a list, or take it out. Unknown ones are there too."""
    return [
        MenuItem(titles.get(it, it), put(path, toggled(chosen, it)), it in chosen)
        for it in dict.fromkeys([*titles, *chosen])
    ]


def around(phrase: str, blank: Blank) -> list[Part]:
    """Return a game's phrase with a blank in place of its `{n}`."""
    value = blank.value * blank.scale if isinstance(blank, NumberBlank) else 0
    before, _, after = phrase.partition("{n}")
    return [fill_phrase(before, value), blank, fill_phrase(after, value)]
