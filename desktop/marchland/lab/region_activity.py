"""Records who held, visited and fought over each region in one game."""

from collections import Counter
from collections.abc import Container, Iterable
from dataclasses import dataclass, field
from typing import Any

from marchland.engine.events import Event
from marchland.engine.interface.rules import Rules


@dataclass
class RegionActivity:
    """One game's activity, sampled as each round begins and at the end."""

    # How often each (region, player) was seen held, in `len(measures)` looks.
    held: Counter[tuple[str, str]] = field(default_factory=Counter)
    # Each (region, round) that saw fighting.
    fights: set[tuple[str, int]] = field(default_factory=set)
    visited: set[str] = field(default_factory=set)
    measures: list[dict[str, dict[str, float]]] = field(default_factory=list)
    _owners: dict[str, str] | None = None

    def note_round(self, rules: Rules[Any, Any], state: object) -> None:
        self.held.update(self._look(rules, state).items())
        self.measures.append(rules.measures(state))

    def note_events(self, events: Iterable[Event], fight_kinds: Container[str]) -> None:
        for event in events:
            self.visited.update(event.regions)
            if event.kind in fight_kinds and event.regions:
                self.fights.add((event.regions[-1], len(self.measures)))

    def note_end(self, rules: Rules[Any, Any], state: object) -> None:
        self.note_round(rules, state)
        self._owners = None

    def _look(self, rules: Rules[Any, Any], state: object) -> dict[str, str]:
        position = rules.position(state)
        self.visited.update(region for region, stack in position.counters.items() if stack)
        if self._owners is not None:
            self.visited.update(
                region for region, _ in position.owners.items() ^ self._owners.items()
            )
        self._owners = position.owners
        return position.owners
