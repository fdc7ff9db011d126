"""The `Rules` interface, by which the engine plays one scenario of a game."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar

from marchland.engine.dice import Dice
from marchland.engine.events import Event, Result
from marchland.engine.interface.house_rules import HouseRuleHost
from marchland.engine.interface.map_position import Position
from marchland.engine.interface.reporter import Reporter
from marchland.engine.interface.threats import Threat
from marchland.engine.scenario import Scenario
from marchland.problems import EditError

State = TypeVar("State")
Action = TypeVar("Action")


class Gamble(NamedTuple):
    """Something that dice decided, with the chance that `player` had beforehand."""

    player: str
    chance: float
    won: bool


class Rules(ABC, Generic[State, Action]):
    """The rules of one scenario, which has passed its check.

    States and actions are msgspec structs. A state holds no None but as a field's default, and
    the order of its dicts means nothing, so that it can be saved, compared and patched as plain data.
    """

    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario

    @abstractmethod
    def start(self, dice: Dice) -> tuple[State, list[Event]]:
        """Return the first state and the events of setting up. All chance comes from `dice`."""

    @abstractmethod
    def to_act(self, state: State) -> tuple[str, ...]:
        """Return who may act now: several players for simultaneous orders, none once it is over."""

    @abstractmethod
    def actions(self, state: State, player: str) -> list[Action]:
        """Return the player's legal actions but resigning; if they are too many, some of each kind.

        The list is empty for a player who is not to act. Bots pass their view as `state`.
        """

    @abstractmethod
    def apply(self, state: State, player: str, action: Action, dice: Dice) -> list[Event]:
        """Play an action: change `state` in place, and return the events.

        Raise `IllegalActionError` before changing anything if the action is not legal. The same
        state, action and dice must always give the same outcome.
        """

    @abstractmethod
    def view(self, state: State, player: str | None) -> State:
        """Return the state as `player`, or with None an onlooker, may know it.

        Without secrets this may be `state` itself, so callers must not change it.
        """

    @abstractmethod
    def round(self, state: State) -> int:
        """Return the number of the round, from 1, of a state or a view."""

    @abstractmethod
    def result(self, state: State) -> Result | None:
        """Return who won and why, or None while the game goes on."""

    @abstractmethod
    def position(self, view: State) -> Position:
        """Return what the map shows of a view: owners, counters and badges."""

    @abstractmethod
    def why_impossible(self, state: State) -> str:
        """Return why a state from a file cannot occur in this scenario; empty if it can.

        Only its types have been checked. Every other method must work on a state that passes.
        """

    def house_rule_host(self, state: State) -> HouseRuleHost | None:
        """Return a state or a view as victories and events see it; None if the game takes neither."""
        return None

    def needs_host(self, view: State, player: str, action: Action) -> bool:
        """Return whether a secret may decide what an action does, so that a guest cannot play it.

        It is asked only in a game that `has_secrets` and is played apart. Any other action is
        played on the guest's view, and again by the host. The answer must follow from the view.
        """
        return True

    def action_text(self, view: State, player: str, action: Action) -> str:
        """Return what people read for one of `actions`; if empty, it is made from its fields."""
        return ""

    def action_regions(self, view: State, player: str, action: Action) -> Sequence[str]:
        """Return the regions that people click, in order, to play one of `actions`.

        With none it is played by a button.
        """
        return ()

    def threats(self, view: State, player: str) -> Sequence[Threat]:
        """Return what each enemy of `player` could reach on its next turn, if nothing else moved.

        A game that does not override this has no Threats button.
        """
        return ()

    def round_name(self, number: int) -> str:
        """Return what players call a round, such as “August 1914”."""
        return f"Round {number}"

    def measures(self, view: State) -> dict[str, dict[str, float]]:
        """Return the figures to chart, such as income, by title and then by player."""
        owners = list(self.position(view).owners.values())
        return {"Territory": {seat.id: owners.count(seat.id) for seat in self.scenario.seats}}

    def gambles(self, event: Event) -> Sequence[Gamble]:
        """Return the chance outcomes in a recorded event, by which luck is judged.

        An event of an older revision may lack the figures; return nothing for it.
        """
        return ()

    def reporter(self) -> Reporter[State]:
        """Return what reads battles and scores for the battle display, the history and the story."""
        return Reporter()

    def as_scenario(self, view: State) -> Scenario:
        """Return a scenario that starts from this view, as far as a scenario can say it.

        Raise `EditError` if there is none.
        """
        raise EditError("This game cannot turn a position into a scenario.")
