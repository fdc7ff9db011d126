"""A month's public news, with the map as the month left it."""

from collections.abc import Sequence
from typing import NamedTuple

from marchland.engine.events import Event
from marchland.engine.game import Game
from marchland.engine.interface.map_position import Position
from marchland.engine.timeline import Timeline
from marchland.rulesets.great_war.rules.static_data import StaticData
from marchland.rulesets.great_war.text.news import events_by_month, month_ends


class PressIssue(NamedTuple):
    """One month's issue of the World Press."""

    static: StaticData
    month: int
    events: Sequence[Event]
    position: Position

    @property
    def title(self) -> str:
        return f"{self.static.tables.newspaper}, {self.static.calendar.name(self.month)}"


def months_of(game: Game, reader: str | None) -> list[list[Event]]:
    """Return the events that `reader` may see, grouped by month."""
    return events_by_month(
        it for step in game.history for it in step.events if it.is_seen_by(reader)
    )


class PressArchive:
    """The back issues of a game. Only what an onlooker sees goes into them."""

    def __init__(self, game: Game, static: StaticData) -> None:
        self.static, self._rules, self._timeline = static, game.rules, Timeline(game)
        *self._months, since = months_of(game, None)
        if self._months and game.result:
            self._months[-1] += since
        self._steps = month_ends(game.history)

    def __len__(self) -> int:
        return len(self._months)

    def issue(self, month: int) -> PressIssue:
        self._timeline.seek(self._steps.get(month, self._timeline.last))
        position = self._rules.position(self._rules.view(self._timeline.state, None))
        return PressIssue(self.static, month, self._months[month - 1], position)
