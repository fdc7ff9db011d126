"""The `Reporter` interface: a game's battles and scores, in terms that need none of its rules."""

from collections.abc import Hashable, Mapping, Sequence
from types import MappingProxyType
from typing import Generic, NamedTuple, TypeVar

from marchland.engine.events import Event
from marchland.engine.interface.map_position import Counter

State = TypeVar("State")
Score = tuple[float, ...]


class Army(NamedTuple):
    """One side as a battle began. `units` are by number; troops that are only counted have none."""

    player: str
    strength: int
    units: Mapping[int, Counter] = MappingProxyType({})


class Exchange(NamedTuple):
    """One roll of a battle, by `side` 0, the attacker, or 1.

    `changes` is what it adds to each side's strength. `fallen` are the units that it destroys, and
    `dueling` those that meet in it.
    """

    event: Event
    side: int
    changes: tuple[int, int]
    fallen: tuple[int, ...] = ()
    dueling: tuple[int, ...] = ()


class BattleReport(NamedTuple):
    """A battle, or as much of it as one step fought.

    One with no `exchanges` is not shown roll by roll. `size` compares it with others of its game.
    """

    region: str
    armies: tuple[Army, Army]
    events: tuple[Event, ...]
    exchanges: tuple[Exchange, ...] = ()
    is_over: bool = True
    size: int = 0

    def strengths(self, exchanges: int) -> tuple[int, int]:
        """Return both sides' strength after so many exchanges."""
        first, second = (
            army.strength + sum(it.changes[side] for it in self.exchanges[:exchanges])
            for side, army in enumerate(self.armies)
        )
        return first, second


class Reporter(Generic[State]):
    """Reads battles and scores from views and recorded events, so that old games need no more.

    This one, the default, knows of none.
    """

    # What the first figure of a score counts, as in “ahead on income”.
    score_name = "territory"

    def scores(self, view: State) -> Mapping[str, Score] | None:
        """Return what ranks each player who is still in the game; None to rank all by territory."""
        return None

    def battle_key(self, event: Event) -> Hashable | None:
        """Return what the events of one battle share, or None for an event of no battle."""
        return None

    def summary(self, events: Sequence[Event]) -> Event:
        """Return one event that stands for those of a battle, which may be unfinished."""
        return events[-1]

    def report(self, events: Sequence[Event], before: State, after: State) -> BattleReport | None:
        """Return the report of one step's events with one `battle_key`, from the views around it."""
        return None
