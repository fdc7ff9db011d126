"""The state of an SC game."""

from typing import Literal

from msgspec import Struct

from marchland.engine.events import Result
from marchland.engine.house_rule_model import HouseRuleState

# The owner of units that belong to no player.
NEUTRAL = ""
# The most that a scenario can start with, and that its events can add up to.
MAX_STARTING_UNITS = 5000
MAX_MONEY = 1_000_000


class Unit(Struct, omit_defaults=True):
    """One unit on the map. The last five fields are about the present turn.

    `stopped`: its move is over, by boarding, landing or meeting the enemy. `attacked`: it has
    duelled. `base`: where a flyer that is out on an attack took off. `shots`: those that it has
    fired at flyers, if it has only so many.
    """

    type: str
    owner: str
    region: str
    aboard: int | None = None
    steps: int = 0
    stopped: bool = False
    attacked: bool = False
    base: str = ""
    shots: int = 0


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
    house: HouseRuleState | None = None
