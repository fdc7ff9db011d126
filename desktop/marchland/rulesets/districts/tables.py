"""The nations, and the numbers of the rules."""

from typing import Annotated

from msgspec import Meta

from marchland.engine import scenario
from marchland.engine.interface.settings import setting, supplied, written
from marchland.record_types import Colour, Id, Record

MAX_DIGIT = 9
MAX_RESERVE = 99
MAX_ROUNDS = 99
MAX_PENALTY = 9999

Digit = Annotated[int, Meta(ge=0, le=MAX_DIGIT)]
Reserve = Annotated[int, Meta(ge=0, le=MAX_RESERVE)]
Rounds = Annotated[int, Meta(ge=1, le=MAX_ROUNDS)]


class NationType(Record, frozen=True, kw_only=True):
    """A row of the table of nations."""

    id: Annotated[Id, setting("Id")]
    name: Annotated[str, setting("Name", blank="The id")] = ""
    colour: Annotated[Colour, setting("Colour")] = "#808080"
    attack: Annotated[Digit, setting("Attack", "It caps a blow that is no crit")]

    @property
    def title(self) -> str:
        return self.name or self.id


WRITTEN_NATIONS = (
    NationType(id="sweden", name="Sweden", colour="#bd261f", attack=5),
    NationType(id="germany", name="Germany", colour="#4fc0e8", attack=6),
    NationType(id="paraguay", name="Paraguay", colour="#8fd14f", attack=4),
    NationType(id="united-states", name="United States", colour="#f0cf1d", attack=5),
    NationType(id="turkey", name="Turkey", colour="#9a52b9", attack=9),
    NationType(id="iceland", name="Iceland under the Faroe Islands", colour="#e37e12", attack=8),
    NationType(id="finland", name="Finland", colour="#0454cb", attack=5),
    NationType(id="canada", name="Canada", colour="#17804a", attack=4),
)


class Tables(scenario.Tables, frozen=True, kw_only=True):
    """The numbers of the rules, and the nations to choose from."""

    # fmt: off
    nations: Annotated[tuple[NationType, ...], written("Nations", "It replaces the whole list",
        noun="nation")] = WRITTEN_NATIONS
    crit_from: Annotated[Digit, written("Least third digit for a crit")] = 5
    damage_rounds: Annotated[Rounds, written("Further rounds that damage lasts")] = 1
    ceasefire_rounds: Annotated[Rounds, written("Rounds of a ceasefire")] = 5
    ceasefire_bonus: Annotated[Reserve, written("Reserve that it adds")] = 1
    penalty: Annotated[int, Meta(ge=0, le=MAX_PENALTY), written("Resources lost for breaking it")] = 2
    penalty_rounds: Annotated[Rounds, written("Rounds of that penalty",
        "After the round of the breach")] = 5
    default_reserve: Annotated[Reserve, supplied("Reserve where the map gives none")] = 3
    calm_rounds: Annotated[Rounds, supplied("Rounds before the floor rises")] = 10
    rise_every: Annotated[Rounds, supplied("Rounds between two rises")] = 1
    # fmt: on
