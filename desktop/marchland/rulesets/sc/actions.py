"""The actions of the SC game."""

from msgspec import Struct

Path = tuple[str, ...]


class _Action(Struct, frozen=True, tag_field="do", omit_defaults=True):
    pass


class ChooseHomeland(_Action, frozen=True, tag="choose-homeland"):
    """Add a region to the player's homeland. The first is the headquarters."""

    region: str


class Place(_Action, frozen=True, tag="place"):
    """Put starting units, counted by type, in a region."""

    region: str
    units: dict[str, int]


class Move(_Action, frozen=True, tag="move"):
    """Move units of one region along `path`, which leaves out where they are.

    A land unit's step into a sea is boarding, and its step out of one is landing.
    """

    units: tuple[int, ...]
    path: tuple[str, ...]


class Duel(_Action, frozen=True, tag="duel"):
    """Attack one enemy unit with one unit in the same region."""

    attacker: int
    defender: int


class FightAll(_Action, frozen=True, tag="fight-all"):
    """Roll every attack that is due in a region."""

    region: str


class Fire(_Action, frozen=True, tag="fire"):
    """Fire into a neighbouring region, `at` one type of unit or else at any."""

    units: tuple[int, ...]
    region: str
    at: str = ""


class EndTurn(_Action, frozen=True, tag="end-turn"):
    """End the player's moves. While placing, also place the units that are left."""


class MoveHeadquarters(_Action, frozen=True, tag="move-headquarters"):
    """Build in another homeland that the player holds."""

    region: str


class Buy(_Action, frozen=True, tag="buy"):
    """Buy units by type, which ends the player's buying. Ships appear in `sea`.

    For a type that is placed when bought, `sites` has a region for each unit. Other troops
    may be given a factory each in the same way.
    """

    units: dict[str, int] = {}
    sea: str = ""
    sites: dict[str, tuple[str, ...]] = {}


class Resign(_Action, frozen=True, tag="resign"):
    """Leave the game."""


Action = (
    ChooseHomeland
    | Place
    | Move
    | Duel
    | FightAll
    | Fire
    | EndTurn
    | MoveHeadquarters
    | Buy
    | Resign
)
