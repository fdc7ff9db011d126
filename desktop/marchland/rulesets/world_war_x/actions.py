"""The actions of World War X."""

from msgspec import Struct

from marchland.rulesets.world_war_x.state import Item, Square


class _Action(Struct, frozen=True, tag_field="do", omit_defaults=True):
    pass


class Place(_Action, frozen=True, tag="place"):
    """Choose a starting square on the coast."""

    region: str


class RollToMove(_Action, frozen=True, tag="roll"):
    """Roll for the length of the move."""


class Move(_Action, frozen=True, tag="move"):
    """Move the pawn to a square. Only that square matters, so the rules find the path."""

    region: str


class Fight(_Action, frozen=True, tag="fight"):
    """Fight the war to its end, or with `once` just the muster or the next blow."""

    once: bool = False


class Buy(_Action, frozen=True, tag="buy"):
    """Buy an item. A base or a mine needs its `region`."""

    item: Item
    region: str = ""


class Terrorise(_Action, frozen=True, tag="terrorise"):
    """Use a terrorist to turn a conquered square into a camp."""

    region: str


class Nuke(_Action, frozen=True, tag="nuke"):
    """Fire a nuke at a square."""

    region: str


class EndTurn(_Action, frozen=True, tag="end-turn"):
    """End the turn without buying or using an item."""


class OfferAlliance(_Action, frozen=True, tag="offer-alliance"):
    """Propose an alliance. Whoever is to act may do so for any two nations."""

    first: str
    second: str


class OfferEnd(_Action, frozen=True, tag="offer-end"):
    """Propose to end the game now."""


class Answer(_Action, frozen=True, tag="answer"):
    """Accept or refuse the open offer."""

    agrees: bool


class Ruling(_Action, frozen=True, tag="ruling"):
    """The referee's edit. The three numbers are added to what `nation` has.

    With a `region`, that becomes `square`, or empty, and `mine` lays or lifts a mine unless it is None.
    """

    reason: str = ""
    nation: str = ""
    cash: int = 0
    terrorists: int = 0
    ammunition: int = 0
    region: str = ""
    square: Square | None = None
    mine: bool | None = None


class Resign(_Action, frozen=True, tag="resign"):
    """Leave the game."""


Action = (
    Place
    | RollToMove
    | Move
    | Fight
    | Buy
    | Terrorise
    | Nuke
    | EndTurn
    | OfferAlliance
    | OfferEnd
    | Answer
    | Ruling
    | Resign
)
