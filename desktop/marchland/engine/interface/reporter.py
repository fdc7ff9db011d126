"""The `Reporter` interface: a game's battles and scores, in terms that need none of its rules."""

from collections.abc import Hashable, Mapping, Sequence
from types import MappingProxyType
from typing import Generic, NamedTuple, TypeVar

from marchland.engine.events import Event
from marchland.engine.interface.map_position import Counter

State = TypeVar("State")
Score = tuple[float, ...]


class Army(NamedTuple):
    """One side as a battle began. `units` are by number; troops that are only counted have none.

    Those are drawn with `symbol`.
    """

    player: str
    strength: int
    units: Mapping[int, Counter] = MappingProxyType({})
    symbol: str = "infantry"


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
    # What to call an army that is no player's.
    nobody: str = "Neutral"

    @property
    def has_dice(self) -> bool:
        return any(exchange.event.faces for exchange in self.exchanges)

    def strengths(self) -> list[tuple[int, int]]:
        """Return both sides' strength at the start, and after each exchange."""
        pairs = [(self.armies[0].strength, self.armies[1].strength)]
        for first, second in (exchange.changes for exchange in self.exchanges):
            pairs.append((pairs[-1][0] + first, pairs[-1][1] + second))
        return pairs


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
        """Return one event that stands for those of a battle, which may be unfinished.

        The figure `taken` says that its text tells of the region's capture.
        """
        return events[-1]

    def news(self, events: Sequence[Event]) -> Sequence[Event]:
        """Return what else of a step belongs in the game's story, the weightiest first."""
        return ()

    def report(self, events: Sequence[Event], before: State, after: State) -> BattleReport | None:
        """Return the report of one step's events with one `battle_key`, from the views around it."""
        return None

    def without_fallen(self, view: State, report: BattleReport) -> State:
        """Return the view from which the step's next battle starts, if units can be in both."""
        return view
