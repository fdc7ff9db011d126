"""A month's public news, with the map as the month left it."""

from collections.abc import Sequence
from typing import NamedTuple

from marchland.engine.client import PlayerClient
from marchland.engine.events import Event
from marchland.engine.interface.map_position import Position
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


def months_of(client: PlayerClient) -> Sequence[Sequence[Event]]:
    """Return the events that a client's player may see, by month. The last month is still open."""
    if client.is_by_mail:
        return [bulletin.events for bulletin in client.news]
    return events_by_month(it for step in client.history for it in step.events)


class PressArchive:
    """The back issues that a client can read."""

    def __init__(self, client: PlayerClient, static: StaticData) -> None:
        self._client, self._static = client, static
        *self._months, since = months_of(client)
        if self._months and client.result:
            self._months[-1] = [*self._months[-1], *since]
        self._steps = month_ends(client.history)

    def __len__(self) -> int:
        return len(self._months)

    def issue(self, month: int) -> PressIssue:
        return PressIssue(self._static, month, self._months[month - 1], self._position(month))

    def _position(self, month: int) -> Position:
        if month in self._steps:
            return self._client.position_at(self._steps[month])
        owners = dict(self._static.first_owners)
        for bulletin in self._client.news[:month]:
            owners |= bulletin.owners
        return Position(owners=owners)
