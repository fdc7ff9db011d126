"""A player's legal actions, with the texts and regions by which people choose among them."""

import logging
import re
from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy
from functools import cached_property
from typing import Any, TypeVar

import msgspec

from marchland.engine.interface.rules import Rules
from marchland.engine.scenario import Scenario

Answer = TypeVar("Answer")


class ActionMenu:
    """The legal actions of one view. Where an optional member of the rules fails, its default serves.

    `on_fault` gets a sentence about the first failure of each member.
    """

    def __init__(
        self, rules: Rules[Any, Any], view: Any, player: str, on_fault: Callable[[str], object]
    ) -> None:
        # A view may be the game's own state, which a faulty member must not be able to change.
        self._rules, self._view, self._player = rules, deepcopy(view), player
        self._on_fault = on_fault
        self._failed: set[str] = set()
        self.scenario = rules.scenario
        self.items = [MenuItem(self, action) for action in rules.actions(self._view, player)]

    def starting_with(self, clicked: Sequence[str]) -> list["MenuItem"]:
        """Return the actions whose regions begin with those clicked so far."""
        return [item for item in self.items if item.regions[: len(clicked)] == tuple(clicked)]

    def ask(self, member: str, action: object, check: Callable[[Any], Answer]) -> Answer | None:
        """Return an optional member's checked answer about an action, or None if it fails."""
        try:
            return check(getattr(self._rules, member)(self._view, self._player, deepcopy(action)))
        except Exception as error:  # Another package's fault must not stop the game.
            if member not in self._failed:
                self._failed.add(member)
                logging.getLogger("marchland").warning("%s failed.", member, exc_info=True)
                self._on_fault(f"This ruleset’s {member} failed: {type(error).__name__}: {error}.")
            return None


class MenuItem:
    """A legal action, with its text and the regions to click for it."""

    def __init__(self, menu: ActionMenu, action: object) -> None:
        self._menu, self.action = menu, action
        self.regions = menu.ask("action_regions", action, self._checked_regions) or ()

    @cached_property
    def text(self) -> str:
        text = self._menu.ask("action_text", self.action, lambda it: msgspec.convert(it, str))
        return " ".join((text or "").split()) or default_text(self.action, self._menu.scenario)

    @property
    def named_regions(self) -> Sequence[str]:
        """The regions to click or, without any, those that the action's fields name."""
        known = self._menu.scenario.map.by_id
        return self.regions or [word for word in _words_in(self.action) if word in known]

    def _checked_regions(self, answer: object) -> tuple[str, ...]:
        regions = msgspec.convert(answer, tuple[str, ...])
        for region in regions:
            if region not in self._menu.scenario.map.by_id:
                raise ValueError(f"the map has no region {region!r}")
        return regions


def default_text(action: object, scenario: Scenario) -> str:
    """Return an action as words, such as “Claim Berlin” or “Move: source Rome, target Milan”."""

    def describe(value: object) -> str:
        match value:
            case msgspec.Struct():
                return default_text(value, scenario)
            case str():
                named = scenario.map.by_id.get(value) or scenario.by_id.get(value)
                return named.title if named else value
            case bool():
                return "yes" if value else "no"
            case dict():
                return ", ".join(f"{describe(key)} {describe(it)}" for key, it in value.items())
            case list() | tuple() | set() | frozenset():
                return ", ".join(map(describe, value))
        plain = msgspec.to_builtins(value)
        return "" if plain is None else str(plain)

    assert isinstance(action, msgspec.Struct)
    tag = action.__struct_config__.tag
    verb = _spaced(tag if isinstance(tag, str) else type(action).__name__).capitalize()
    values = msgspec.structs.asdict(action)
    fields = {name: text for name, value in values.items() if (text := describe(value))}
    if len(values) == 1 and not any(isinstance(value, bool) for value in values.values()):
        return " ".join((verb, *fields.values()))
    details = ", ".join(f"{_spaced(name)} {text}" for name, text in fields.items())
    return f"{verb}: {details}" if details else verb


def _spaced(identifier: str) -> str:
    """Return `EndTurn`, `end-turn` or `end_turn` as “end turn”."""
    return re.sub(r"[-_]+|(?<=[a-z])(?=[A-Z])", " ", identifier).strip().lower()


def _words_in(value: object) -> Iterator[str]:
    match value:
        case str():
            yield value
        case msgspec.Struct():
            yield from _words_in(msgspec.structs.astuple(value))
        case dict():
            yield from _words_in(list(value.items()))
        case list() | tuple() | set() | frozenset():
            for item in value:
                yield from _words_in(item)
