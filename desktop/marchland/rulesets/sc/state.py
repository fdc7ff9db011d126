"""A position in the SC game, and the actions that change it."""

from typing import Literal

from msgspec import Struct

from marchland.engine.events import Result


class Unit(Struct, omit_defaults=True):
    """The last three fields are about the present turn.

    `stopped`: its move is over, by boarding, landing or meeting the enemy. `attacked`: it has duelled.
    """

    type: str
    owner: str
    region: str
    aboard: int | None = None
    steps: int = 0
    stopped: bool = False
    attacked: bool = False


class Power(Struct, omit_defaults=True):
    """A player still in the game. `bought` is the last purchase, for ordering the same again."""

    headquarters: str
    money: int
    bought: dict[str, int] = {}


class State(Struct, omit_defaults=True):
    """`homelands` maps each headquarters region that still stands to the player it began with."""

    round: int
    phase: Literal["move", "buy", "over"]
    order: list[str]
    player: str
    powers: dict[str, Power]
    homelands: dict[str, str]
    owners: dict[str, str]
    units: dict[int, Unit]
    next_unit: int
    result: Result | None = None


class _Action(Struct, frozen=True, tag_field="do", omit_defaults=True):
    pass


class Move(_Action, frozen=True, tag="move"):
    """Move units of one region along `path`, which leaves out where they are.

    A land unit's step into a sea is boarding, and its step out of one is landing.
    """

    units: tuple[int, ...]
    path: tuple[str, ...]


class Duel(_Action, frozen=True, tag="duel"):
    attacker: int
    defender: int


class FightAll(_Action, frozen=True, tag="fight-all"):
    region: str


class EndTurn(_Action, frozen=True, tag="end-turn"):
    pass


class MoveHeadquarters(_Action, frozen=True, tag="move-headquarters"):
    region: str


class Buy(_Action, frozen=True, tag="buy"):
    """Buy units by type, which ends the player's buying. Ships appear in `sea`."""

    units: dict[str, int] = {}
    sea: str = ""


class Resign(_Action, frozen=True, tag="resign"):
    pass


Action = Move | Duel | FightAll | EndTurn | MoveHeadquarters | Buy | Resign
