"""The state of a game of World War X."""

from typing import Literal

from msgspec import Struct

from marchland.engine.events import Result
from marchland.engine.house_rule_model import HouseRuleState

Item = Literal["terrorist", "base", "ammunition", "mine"]
# Stands for neutral forces where a player's id would.
NEUTRAL = ""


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
    each starting square that is still to be chosen, in order. `armies` defend their square, and on
    one that nobody has claimed they are neutral.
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
    armies: dict[str, int] = {}
    house: HouseRuleState | None = None
