"""The nations, and the numbers of the rules."""

from typing import Annotated

from msgspec import Meta

from marchland.engine import scenario
from marchland.records import Colour, Id, Record

MAX_DIGIT = 9
MAX_RESERVE = 99
MAX_ROUNDS = 99
MAX_PENALTY = 9999

Digit = Annotated[int, Meta(ge=0, le=MAX_DIGIT)]
Reserve = Annotated[int, Meta(ge=0, le=MAX_RESERVE)]
Rounds = Annotated[int, Meta(ge=1, le=MAX_ROUNDS)]


class NationType(Record, frozen=True, kw_only=True):
    """A row of the table of nations."""

    id: Id
    name: str = ""
    colour: Colour = "#808080"
    attack: Digit

    @property
    def title(self) -> str:
        return self.name or self.id


WRITTEN_NATIONS = (
    NationType(id="sweden", name="Sweden", colour="#d23b30", attack=5),
    NationType(id="germany", name="Germany", colour="#4fc0e8", attack=6),
    NationType(id="paraguay", name="Paraguay", colour="#8fd14f", attack=4),
    NationType(id="united-states", name="United States", colour="#f0cf1d", attack=5),
    NationType(id="turkey", name="Turkey", colour="#8f4bc0", attack=9),
    NationType(id="iceland", name="Iceland under the Faroe Islands", colour="#ee8420", attack=8),
    NationType(id="finland", name="Finland", colour="#2a56c6", attack=5),
    NationType(id="canada", name="Canada", colour="#17804a", attack=4),
)


class Tables(scenario.Tables, frozen=True, kw_only=True):
    """The nations and numbers. The last three fields are supplied; other defaults are as written."""

    nations: tuple[NationType, ...] = WRITTEN_NATIONS
    crit_from: Digit = 5
    damage_rounds: Rounds = 1
    ceasefire_rounds: Rounds = 5
    ceasefire_bonus: Reserve = 1
    penalty: Annotated[int, Meta(ge=0, le=MAX_PENALTY)] = 2
    penalty_rounds: Rounds = 5
    default_reserve: Reserve = 3
    calm_rounds: Rounds = 10
    rise_every: Rounds = 1
