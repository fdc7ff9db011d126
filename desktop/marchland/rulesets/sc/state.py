"""The state of an SC game."""

from typing import Literal

from msgspec import Struct

from marchland.engine.events import Result

Path = tuple[str, ...]


class Unit(Struct, omit_defaults=True):
    """One unit on the map. The last four fields are about the present turn.

    `stopped`: its move is over, by boarding, landing or meeting the enemy. `attacked`: it has
    duelled. `base`: where a flyer that is out on an attack took off.
    """

    type: str
    owner: str
    region: str
    aboard: int | None = None
    steps: int = 0
    stopped: bool = False
    attacked: bool = False
    base: str = ""


class Power(Struct, omit_defaults=True):
    """A player still in the game. `bought` is the last purchase, for ordering the same again.

    `headquarters` is empty until it is chosen, and `reserve` has the starting units not yet placed.
    """

    headquarters: str
    money: int
    bought: dict[str, int] = {}
    reserve: dict[str, int] = {}


class State(Struct, omit_defaults=True):
    """All that changes in a game.

    `homelands` maps each headquarters region that still stands to the player it began with. Where
    players choose their homelands, `chosen` maps each region of one to its headquarters.
    """

    round: int
    phase: Literal["homeland", "place", "move", "buy", "over"]
    order: list[str]
    player: str
    powers: dict[str, Power]
    homelands: dict[str, str]
    owners: dict[str, str]
    units: dict[int, Unit]
    next_unit: int
    result: Result | None = None
    chosen: dict[str, str] = {}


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

    For a type that is placed when bought, `sites` has a region for each unit.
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
