"""Play by mail: the packet that a player is sent, and what a ruleset provides for it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from marchland.engine.events import Event
from marchland.engine.forms import Form
from marchland.engine.history import Step
from marchland.engine.scenario import Scenario
from marchland.records import Id

# A player, and an action for him to play.
Move = tuple[str, Any]


class Bulletin(Struct, frozen=True, omit_defaults=True):
    """What a player saw of one round, and the regions that have a new owner after it."""

    events: tuple[Event, ...] = ()
    owners: dict[str, str] = {}


class Packet(Struct, frozen=True, kw_only=True):
    """All that one player may know. `setting` is the scenario with its secrets taken out.

    `news` has a bulletin for each round, the last being of the round that is still open.
    """

    game: Id
    player: Id
    view: Any
    news: tuple[Bulletin, ...] = ()
    setting: Scenario


class Mail(ABC):
    """A ruleset's part in play by mail, for rules made from a scenario or from a packet's setting.

    A sheet is the one action in which a player gives a round's orders. As plain data it has a
    list under the `key` of each table of the form.
    """

    view_type: Any
    sheet_type: Any
    # What the head of a workbook calls them.
    player_title = "Player"
    round_title = "Round"

    @abstractmethod
    def __init__(self, rules: Any) -> None: ...

    @abstractmethod
    def seated(self, state: Any) -> Sequence[str]:
        """Those who are still in the game."""

    @abstractmethod
    def setting(self, player: str) -> Scenario: ...

    @abstractmethod
    def news(self, history: Sequence[Step], player: str) -> Sequence[Bulletin]: ...

    @abstractmethod
    def why_unusable(self, packet: Packet) -> str:
        """What is wrong with a packet from a file, beyond its view being a possible state."""

    @abstractmethod
    def form(self, view: Any, news: Sequence[Bulletin]) -> Form: ...

    @abstractmethod
    def sheet(self, round_: int, orders: Sequence[Any]) -> Any: ...

    @abstractmethod
    def refusals(self, view: Any, orders: Sequence[Any]) -> list[str]:
        """For each order, why the rules refuse it beside the others, or else nothing."""

    @abstractmethod
    def describe(self, order: Any) -> str:
        """An accepted order in a line."""

    @abstractmethod
    def delivery(self, state: Any, player: str, sheet: Any, *, hold: bool) -> list[Move]:
        """What hands in a sheet, in place of any earlier one. With `hold` the round stays open."""

    @abstractmethod
    def note(self, player: str, text: str) -> Move:
        """Return the move that writes a note to one player, for the next packet and workbook."""

    @abstractmethod
    def notes_to(self, history: Sequence[Step], player: str) -> list[str]:
        """Return the texts of all notes that were written to a player, oldest first."""

    @abstractmethod
    def closing(self) -> Move:
        """What resolves the round with the sheets that are in."""
