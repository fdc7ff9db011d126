"""The state of a game of Districts. `until` is a last round, inclusive."""

from typing import Annotated

from msgspec import Struct

from marchland.engine.events import Result
from marchland.engine.house_rule_model import HouseRuleState
from marchland.record_types import added_in


class Damage(Struct, frozen=True):
    """What a blow took from a district's reserve, until it heals."""

    amount: int
    until: int


class Ceasefire(Struct, frozen=True):
    """A ceasefire in force between two nations."""

    between: tuple[str, str]
    until: int


class State(Struct, omit_defaults=True):
    """All that changes in a game. Land that is not in `owners` is rebel.

    `alive` is the part of `order` that is still in the game. `offers` maps who asked for a
    ceasefire to who was asked. `penalties` holds the last round of each penalty of a player.
    `last_chance`: the player to move began this turn below a floor.

    `breaches` has, for each nation that has broken a ceasefire, whom it betrayed. No rule reads it.

    Only house rules fill `house` and these two: `garrisons` adds to a district's reserve until it
    changes hands, and `grants` to a nation's resources for good. Both may be negative.
    """

    round: int
    order: list[str]
    alive: list[str]
    player: str
    owners: dict[str, str]
    damage: dict[str, list[Damage]]
    offers: dict[str, str]
    ceasefires: list[Ceasefire]
    penalties: dict[str, list[int]]
    last_chance: bool = False
    result: Result | None = None
    garrisons: dict[str, int] = {}
    grants: dict[str, int] = {}
    house: HouseRuleState | None = None
    breaches: Annotated[dict[str, list[str]], added_in(2)] = {}
