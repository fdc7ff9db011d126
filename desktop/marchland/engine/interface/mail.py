"""Play by mail: the packet that a player is sent, and what a ruleset provides for it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from marchland.engine.events import Event
from marchland.engine.history import Step
from marchland.engine.interface.turn_sheet_form import TurnSheetForm
from marchland.engine.scenario import Scenario
from marchland.record_types import Id

# A player, and an action for him to play.
PlayerAction = tuple[str, Any]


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

    A sheet is the one action in which a player gives a round's orders. As plain data it has a list
    under the `key` of each table of the form.
    """

    view_type: Any
    sheet_type: Any
    # What the head of a workbook calls them.
    player_title = "Player"
    round_title = "Round"

    @abstractmethod
    def __init__(self, rules: Any) -> None:
        """Take the `Rules` that this ruleset made."""

    @abstractmethod
    def active_players(self, state: Any) -> Sequence[str]:
        """Return the players who are still in the game, and so are sent a packet."""

    @abstractmethod
    def news(self, history: Sequence[Step], player: str) -> Sequence[Bulletin]:
        """Return a bulletin for each round so far, with only what this player may know."""

    @abstractmethod
    def why_unusable(self, packet: Packet) -> str:
        """Return what is wrong with a packet from a file, whose view is possible; empty if nothing."""

    @abstractmethod
    def form(self, view: Any, news: Sequence[Bulletin]) -> TurnSheetForm:
        """Return the layout of the viewer's turn sheet. Its order tables must not depend on `news`."""

    @abstractmethod
    def make_sheet(self, round_: int, orders: Sequence[Any]) -> Any:
        """Return the action that gives these orders for a round. With none it is a blank sheet."""

    @abstractmethod
    def check(self, view: Any, orders: Sequence[Any]) -> list[tuple[Any, str]]:
        """Return each order with any “all” worked out, and why the rules refuse it beside the others.

        The reason is empty if they accept it.
        """

    @abstractmethod
    def describe(self, order: Any) -> str:
        """Return an accepted order as one line of text."""

    @abstractmethod
    def submit_actions(
        self, state: Any, player: str, sheet: Any, *, hold: bool
    ) -> list[PlayerAction]:
        """Return the actions that hand in a sheet in place of any earlier one.

        With `hold` the round stays open, even if this is the last sheet.
        """

    @abstractmethod
    def note(self, player: str, text: str) -> PlayerAction:
        """Return the move that writes a note to one player, for the next packet and workbook."""

    @abstractmethod
    def notes_to(self, history: Sequence[Step], player: str) -> list[str]:
        """Return the texts of all notes that were written to a player, oldest first."""

    @abstractmethod
    def resolve_action(self) -> PlayerAction:
        """Return the action that resolves the round with the sheets that are in."""
