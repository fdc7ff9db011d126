"""A bot for any ruleset, which picks among the listed actions."""

from collections.abc import Sequence
from random import Random
from typing import Any

from marchland.engine.interface.rules import Rules


class RandomBot:
    """A bot that picks a kind of action and then one of it, so long lists do not crowd out short ones."""

    def __init__(self, rules: Rules[Any, Any]) -> None:
        self._rules = rules

    def plan(self, view: Any, player: str, random: Random) -> Sequence[Any]:
        kinds: dict[type, list[Any]] = {}
        for action in self._rules.actions(view, player):
            kinds.setdefault(type(action), []).append(action)
        weights = [len(actions) ** 0.5 for actions in kinds.values()]
        return [random.choice(random.choices(list(kinds.values()), weights)[0])]
