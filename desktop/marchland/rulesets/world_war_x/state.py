"""The state of a game of World War X."""

from typing import Literal

from msgspec import Struct

from marchland.engine.events import Result

Item = Literal["terrorist", "base", "ammunition", "mine"]


class Square(Struct, omit_defaults=True):
    """A claimed square. One that is not conquered is a camp."""

    owner: str
    conquered: bool = False
    base: bool = False


class Power(Struct, omit_defaults=True):
    """A nation still in the game. Allies have the same `side`, which names their purse.

    `training` has the turns that each new terrorist still needs. `offered` is the round of its last offer.
    """

    side: str
    pawn: str = ""
    terrorists: int = 0
    training: list[int] = []
    ammunition: int = 0
    offered: int = 0


class War(Struct, omit_defaults=True):
    """The war on the square of the present player's pawn. Both sides have 0 troops until they muster.

    The muster also notes the `chance` that the attacker had before it, in millionths.
    """

    defender: str
    attack: int = 0
    defence: int = 0
    defender_is_next: bool = False
    chance: int = 0


class Offer(Struct, omit_defaults=True):
    """An alliance of two nations, or with no `between` the end of the game. `waiting` must still agree."""

    proposer: str
    waiting: list[str]
    between: list[str] = []


class State(Struct, omit_defaults=True):
    """All that changes in a game. `player` has the turn, even while another answers an offer.

    `mines` lists for each mine who knows of it, and nobody if all do. `to_place` has a player for
    each starting square that is still to be chosen, in order.
    """

    round: int
    phase: Literal["place", "roll", "move", "war", "act", "over"]
    order: list[str]
    player: str
    powers: dict[str, Power]
    purses: dict[str, int]
    squares: dict[str, Square]
    mines: dict[str, list[str]]
    to_place: list[str] = []
    roll: int = 0
    war: War | None = None
    offer: Offer | None = None
    result: Result | None = None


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
